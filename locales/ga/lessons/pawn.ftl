title = An Ceithearnach
summary = Bogann sé díreach ar aghaidh, ach gabhann sé píosaí ar fiar.
recap = Bogann an ceithearnach cearnóg amháin ar aghaidh, nó dhá chearnóg ar a chéad bheart. Chun píosa a ghabháil, téann sé cearnóg amháin ar aghaidh ar fiar. Is fiú pointe amháin é.

starting-ranks = Tá ocht gceithearnach ag gach taobh. Tosaíonn na cinn bhána ar chéim 2. Cén chéim ar a dtosaíonn na cinn dhubha?
    .choice-1 = Céim 6
    .choice-2 = Céim 7
    .choice-3 = Céim 8
    .hint = Léigh an uimhir in aice leis na ceithearnaigh dhubha.
    .done = Tosaíonn siad ar chéim 7. Fágann sin céim 8 do na píosaí dubha eile, taobh thiar díobh.

one-step = Bogann an ceithearnach cearnóg amháin díreach ar aghaidh. Bog faoi dhó é chun an réalta a bhailiú.
    .hint = Lean na saigheada, cearnóg amháin ag an am.
    .done = Is saighdiúir coise é an ceithearnach. Siúlann sé go mall!

double-step = Ar a chéad bheart, tá cead ag ceithearnach dul dhá chearnóg ar aghaidh. Bailigh an réalta le beart amháin.
    .hint = Tá an ceithearnach fós ar chéim 2. Ní gá dó stopadh ar an mbealach.
    .done = Tá an rogha sin ag gach ceithearnach ar a chéad bheart féin: cearnóg amháin nó dhá chearnóg.

black-goes-forward = Is tusa Dubh. Téann do cheithearnach i dtreo chéim 1. Bailigh an réalta le dhá bheart.
    .hint = Níor bhog an ceithearnach seo fós. Cén rogha atá aige?
    .done = Dhá chearnóg ar an gcéad bheart, agus cearnóg amháin ag an am ina dhiaidh sin.

double-step-gone = Bhog an ceithearnach seo ó g2 go g3 cheana. Anois ba mhaith leis dul go g5. An bhfuil an beart sin dleathach?
    .hint = An é seo a chéad bheart?
    .done = Sin beart mídhleathach: briseann sé riail. Tar éis a chéad bhirt, fiú beart gearr, ní théann ceithearnach ach cearnóg amháin.

never-backward = Is tusa Dubh. Ba mhaith le do cheithearnach dul ó e5 go e6. An bhfuil an beart sin dleathach?
    .hint = Cén treo ina dtéann ceithearnaigh dhubha?
    .done = Ní théann ceithearnach siar ná i leataobh riamh. Smaoinigh go maith sula mbogann tú é!

stop-on-each-star = Caithfidh tú stopadh ar réalta chun í a bhailiú. Bailigh an dá réalta.
    .hint = Má théann tú thar réalta, ní féidir leat teacht ar ais.
    .done = Ní gá dul dhá chearnóg ar an gcéad bheart. Uaireanta is fearr an beart gearr.

no-jumping = Níor bhog an ceithearnach seo fós. Ba mhaith leis dul ó c2 go c4. An bhfuil an beart sin dleathach?
    .hint = An bhfuil an bealach glan?
    .done = Ní léimeann ceithearnach thar phíosa ar bith. Caithfidh an dá chearnóg os a chomhair a bheith folamh.

short-sword = Tá claíomh gearr ag an gceithearnach. Chun píosa a ghabháil, téann sé cearnóg amháin ar aghaidh ar fiar, ar chlé nó ar dheis. Gabh an ridire.
    .hint = Ná téigh díreach ar aghaidh. Lean an tsaighead.
    .done = Tá do cheithearnach ar threas nua anois. Ní théann sé ar fiar ach amháin chun píosa a ghabháil.
    .wrong-d4d5 = Shiúil an ceithearnach thar an ridire. Téigh ar fiar chun é a ghabháil.

three-in-front = Tá trí phíosa os comhair do cheithearnaigh. Brúigh ar gach píosa is féidir leis a ghabháil.
    .hint = Ní ghabhann ceithearnach píosaí sa treo ina siúlann sé.
    .done = Tá sé in ann an caiseal nó an ridire a ghabháil. Tá an t-easpag sa bhealach air, ach ní ghabhann ceithearnach píosa atá díreach os a chomhair.

face-to-face = Tá an dá cheithearnach seo os comhair a chéile. Cé acu atá in ann bogadh?
    .choice-1 = An ceann bán
    .choice-2 = An ceann dubh
    .choice-3 = An dá cheann
    .choice-4 = Níl ceachtar acu
    .hint = An bhfuil cearnóg fholamh os a gcomhair? An bhfuil aon rud le gabháil ar fiar?
    .done = Tá an dá cheann i bhfostú. Tá an bealach dúnta, agus níl aon rud le gabháil ar fiar.

who-can-move = Is tusa Dubh. Brúigh ar gach ceithearnach dubh atá in ann beart a dhéanamh.
    .hint = Is beart í an ghabháil freisin. Féach ar aghaidh, agus ansin féach ar fiar.
    .done = Tá an bealach glan ag an gceithearnach ar c7. Tá an ceann ar e5 in ann an ridire a ghabháil. Tá an dá cheann eile i bhfostú.

capture-trail = Gabh na trí phíosa bhána le do cheithearnach dubh. Ní bhogfaidh siadsan.
    .hint = Mura bhfuil aon rud le gabháil, siúil ar aghaidh agus féach arís.
    .done = Ar fiar chun píosa a ghabháil, díreach ar aghaidh chun siúl. Rinne tú an dá rud.

change-file = Tá an réalta ar threas eile. Faigh bealach chuici, agus bailigh í.
    .hint = Caithfidh tú píosa a ghabháil chun treas a athrú. Cén píosa atá ar an treas ceart?
    .done = Ghabh tú an t-easpag, agus thug sé sin go treas f thú. Bhí an ridire ar an taobh mícheart.

share-the-work = Tá dhá cheithearnach agat anois. Gabh an ridire agus an t-easpag. Smaoinigh sula mbogann tú!
    .hint = Níl ach ceithearnach amháin in ann an t-easpag a ghabháil. Cé acu?
    .done = Bhí an dá cheithearnach in ann an ridire a ghabháil. Ach bhí an ceann ar e4 ag teastáil don easpag.

first-promotion = Ar an gcéim dheireanach, déantar píosa níos láidre den cheithearnach. Bog go céim 8 é, agus roghnaigh píosa nua.
    .hint = Lean ar aghaidh go barr an chláir.
    .done = Sin ardú! Is féidir banríon, caiseal, easpag nó ridire a roghnú. Is í an bhanríon an píosa is láidre.

find-the-way-through = Is tusa Dubh, agus is í céim 1 an chéim dheireanach duitse. Faigh bealach trí na píosaí bána, agus ardaigh do cheithearnach.
    .hint = Tá dhá ghabháil ann ar dtús. Beidh tú i bhfostú má dhéanann tú an ceann mícheart.
    .done = Bhí an bealach dúnta ar threas d. D'oscail dhá ghabháil an bealach go céim 1.

one-point = Léiríonn pointí cé chomh láidir is atá píosa. Is fiú pointe amháin gach ceithearnach. Cé aige a bhfuil níos mó pointí anseo?
    .hint = Comhair na ceithearnaigh ar gach taobh.
    .done = Tá ceithre phointe ag Dubh agus trí phointe ag Bán. Ní riail iad na pointí: níl iontu ach treoir.

game-pawn-race = Sroich an chéim dheireanach ar dtús, agus beidh an bua agat. Buann tú freisin má ghabhann tú gach ceithearnach, nó mura bhfuil beart ag an taobh eile. Tá en passant ceadaithe: gabháil speisialta a fhoghlaimeoidh tú ar ball.
    .title = Rás na gCeithearnach
