title = Leamhsháinn
summary = Níl an rí i sáinn, ach níl aon bheart ann.
recap = Mura bhfuil tú i sáinn agus mura bhfuil aon bheart dleathach agat, is leamhsháinn í. Cluiche cothrom atá ann, is cuma cé aige a bhfuil níos mó píosaí.

no-move = Is le Dubh an imirt. Níl a rí i sáinn, ach níl aon bheart dleathach aige. Leamhsháinn a thugtar air sin.

closed-squares = Is tusa Dubh. Féach ar na cearnóga in aice le do rí. Brúigh ar gach ceann atá faoi ionsaí.
    .hint = Lean línte na banríona, díreach agus ar fiar.
    .done = Tá na trí chearnóg faoi ionsaí, ach níl an rí féin faoi ionsaí. Is leamhsháinn í.

mate-or-stalemate = Tá an rí i sáinn anseo: sin marbhsháinn, agus tá an bua ag Bán. Ach ní bhíonn an bua ag aon duine i leamhsháinn. Cluiche cothrom a bhíonn ann.

edge-mate = Is le Dubh an imirt, ach níl aon bheart aige. An marbhsháinn nó leamhsháinn í?
    .hint = An bhfuil an rí dubh féin faoi ionsaí?
    .done = Tá an rí i sáinn ag an mbanríon agus níl aon bhealach éalaithe aige. Is marbhsháinn í.

pawn-stalemate = Is le Bán an imirt. Tá ceithearnach díreach os comhair a rí. An leamhsháinn í seo, nó rud éigin eile?
    .hint = Ní ionsaíonn ceithearnach díreach ar aghaidh.
    .done = Níl an rí i sáinn. Dúnann an ceithearnach d1 agus f1, agus dúnann an rí dubh na cearnóga eile. Is leamhsháinn í.

uneven-armies = Tá arm mór ag Bán, ach tá Dubh i leamhsháinn. Cé aige a bhfuil an bua?
    .choice-1 = Ag Bán
    .choice-2 = Ag Dubh
    .choice-3 = Níl an bua ag aon duine
    .hint = An bhfuil marbhsháinn déanta ag aon duine?
    .done = Is cluiche cothrom í an leamhsháinn i gcónaí. Is cuma cé mhéad píosa atá ag Bán.

every-man-counts = Ní féidir leis an rí dubh bogadh, ach ní leamhsháinn í. Brúigh ar an gceithearnach dubh atá in ann bogadh.
    .hint = Lorg ceithearnach a bhfuil cearnóg fholamh roimhe.
    .done = Tá beart ag an gceithearnach ar d5, agus mar sin leanann an cluiche ar aghaidh. Is leor beart dleathach amháin.

queen-too-close = Is le Bán an imirt. An leamhsháinn í seo, nó rud éigin eile?
    .hint = An bhfuil an rí faoi ionsaí? An bhfuil an bhanríon cosanta?
    .done = Tá an rí i sáinn, ach tá sé in ann an bhanríon a ghabháil. Níl ann ach sáinn.

blocked-pawns = Is le Bán an imirt. An leamhsháinn í seo, nó rud éigin eile?
    .hint = Féach ar an rí, agus ansin ar gach ceithearnach bán.
    .done = Níl an rí i sáinn agus ní féidir leis bogadh. Tá bac ar gach ceithearnach bán freisin. Is leamhsháinn í.

hidden-capture = Is le Bán an imirt. An leamhsháinn í seo, nó rud éigin eile?
    .hint = Ní díreach ar aghaidh amháin a théann ceithearnach.
    .done = Níl an rí i sáinn, agus is féidir le Bán an ceithearnach ar c5 a ghabháil. Leanann an cluiche ar aghaidh.

pinned-defender = Is le Dubh an imirt. An leamhsháinn í seo, nó rud éigin eile?
    .hint = Cad a tharlódh dá mbogfadh an t-easpag?
    .done = Tá an t-easpag i dteannta, agus níl aon chearnóg ag an rí. Níl sé i sáinn, agus mar sin is leamhsháinn í.

make-stalemate = Déan botún d'aon ghnó an uair seo. Cuir Dubh i leamhsháinn le beart amháin.
    .hint = Tá cearnóg amháin fágtha ag an rí dubh. Dún í, ach ná cuir i sáinn é.
    .done = Níl an rí i sáinn agus níl aon chearnóg aige. I gcluiche ceart, bheadh an bua caite uait agat!

leave-a-square = Nuair atá tú chun tosaigh, bí cúramach! Bheadh leamhsháinn ann dá rachadh an bhanríon go b6. Fág beart ag do chéile imeartha, nó cuir a rí i sáinn.

careful-queen = Is tusa Dubh. Déan beart ar bith nach gcuireann Bán i leamhsháinn. Ná caill do bhanríon!
    .hint = Tá cearnóg amháin ag an rí bán anois. Cinntigh go mbeidh beart aige fós.
    .done = Tá beart fós ag Bán, agus níl do bhanríon i mbaol. Leanann an cluiche ar aghaidh.

give-him-room = Tá bac ar an gceithearnach dubh anois, agus níl aon chearnóg ag an rí dubh. Seachain an leamhsháinn, agus ná caill do bhanríon.
    .hint = Má fhanann do bhanríon san áit a bhfuil sí, ní bheidh aon bheart ag Dubh.
    .done = Tá beart ag Dubh arís. Nuair a bhíonn bac ar na ceithearnaigh, bíonn cearnóg ag teastáil ón rí.

mate-not-stalemate = Is tusa Dubh. Déan marbhsháinn i mbeart amháin, agus seachain an leamhsháinn.
    .hint = Ní leor na cearnóga a dhúnadh. Caithfidh tú an rí féin a ionsaí.
    .done = Níl aon bheart ag Bán, agus tá a rí i sáinn. Tá an bua agat!
    .wrong-c6c2 = Leamhsháinn! Níl aon bheart ag an rí bán, ach níl sé i sáinn.

rook-not-queen = Ardaigh an ceithearnach, ach roghnaigh go cúramach. Déan marbhsháinn in dhá bheart.
    .hint = Dhúnfadh banríon gach cearnóg. Cén píosa a d'fhágfadh a6 ag an rí?
    .done = D'fhág an caiseal cearnóg amháin ag an rí, agus ansin rinne sé marbhsháinn. Bhí an foardú níos fearr ná banríon!
    .wrong-c7c8q = Leamhsháinn! Dúnann an bhanríon a6 freisin, agus níl an rí i sáinn.
    .wrong-c7c8n = Ní leor rí agus an píosa sin chun marbhsháinn a dhéanamh ar rí aonair. Roghnaigh píosa níos láidre.
    .wrong-c7c8b = Ní leor rí agus an píosa sin chun marbhsháinn a dhéanamh ar rí aonair. Roghnaigh píosa níos láidre.

stalemate-saves = Is féidir leis an leamhsháinn tú a shábháil! Níl aon bheart ag an rí bán, agus mar sin tugann Bán a chaiseal uaidh d'aon ghnó. Sin íobairt mhaith!

give-up-the-queen = Is tusa Dubh, agus níl aon bheart ag do rí. Déan íobairt, ionas go mbeidh tú féin i leamhsháinn.
    .hint = Cuir an rí bán i sáinn sa chaoi go gcaithfidh Bán do bhanríon a ghabháil.
    .done = Níl agat anois ach an rí, agus níl aon bheart aige. Cluiche cothrom atá ann!
