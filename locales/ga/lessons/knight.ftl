title = An Ridire
summary = An t-aon phíosa a léimeann.
recap = Bogann an ridire i gcruth L: dhá chearnóg, agus ansin ceann i leataobh. Léimeann sé thar phíosaí, agus gabhann sé an píosa ar a dtuirlingíonn sé. Is fiú trí phointe é.

starting-squares = Tá dhá ridire ag gach taobh. Cuir an dá ridire bhána ar na cearnóga ar a dtosaíonn siad.
    .hint = Seasann ridire in aice le caiseal.
    .done = Tosaíonn na ridirí bána ar b1 agus ar g1. Tosaíonn na cinn dhubha ar b8 agus ar g8.

l-shape = Bogann an ridire i gcruth L: dhá chearnóg i dtreo amháin, agus cearnóg amháin i leataobh. Cuir ar an réalta é, gan stopadh ar an mbealach.
    .hint = Is beart amháin é an L ar fad. Brúigh ar an ridire, agus ansin ar an réalta.
    .done = A haon, a dó, agus cas! Sin beart an ridire.

l-any-way = Is féidir leis an L dul trasna nó siar freisin. Bailigh na trí réalta.
    .hint = Abair “a haon, a dó, agus cas” le gach beart.
    .done = Ní hionann an ridire agus an ceithearnach: tá cead aige dul siar.

eight-squares = Tá an ridire i lár an chláir. Brúigh ar gach cearnóg ar féidir leis bogadh chuici.
    .hint = Téigh dhá chearnóg suas, síos, ar chlé nó ar dheis. Is féidir casadh ar dhá bhealach gach uair.
    .done = Ocht gcearnóg! Déanann siad ciorcal timpeall an ridire.

in-the-corner = Tá an ridire dubh sa chúinne. Cé mhéad beart difriúil is féidir leis a dhéanamh?
    .hint = Caithfidh an L fanacht ar an gclár.
    .done = Níl ach dhá bheart aige, go f7 agus go g6. Bíonn an ridire i bhfad níos láidre sa lár.

not-an-l = Ba mhaith leis an ridire dul ó c3 go e5. An bhfuil an beart sin dleathach?
    .hint = Comhair na cearnóga suas, agus ansin na cearnóga i leataobh.
    .done = Sin dhá chearnóg suas agus dhá chearnóg i leataobh. Ní théann an ridire ach cearnóg amháin i leataobh.

changes-colour = Tá an ridire dubh ar chearnóg gheal. Má dhéanann sé beart amháin, cá mbeidh sé?
    .choice-1 = Ar chearnóg gheal i gcónaí
    .choice-2 = Ar chearnóg dhorcha i gcónaí
    .choice-3 = Braitheann sé ar an mbeart
    .hint = Déan cúpla L i do cheann, agus féach ar na dathanna.
    .done = Téann an ridire go dtí an dath eile le gach beart. Má tá tú ar an dath céanna fós, ní L a rinne tú.

over-the-wall = Is é an ridire an t-aon phíosa a léimeann thar phíosaí eile. Léim thar do chuid ceithearnach leis an ridire.
    .hint = Déan an L mar is gnách. Is cuma cad atá sa bhealach.
    .done = Níor bhog na ceithearnaigh ar chor ar bith. Ní chuireann balla stop le ridire!
    .other = Bhog tú ceithearnach. Ní gá an bealach a réiteach: is féidir leis an ridire léim.

friend-on-the-square = Is tusa Dubh. Ní féidir le do ridire tuirlingt ar do phíosa féin. Brúigh ar gach cearnóg ar féidir leis bogadh chuici.
    .hint = Aimsigh deireadh gach L. An bhfuil an chearnóg sin folamh?
    .done = Tá do chuid ceithearnach féin ar a5 agus ar d6. Fágann sin c5 agus d8.

capture-on-landing = Gabhann an ridire an píosa ar a dtuirlingíonn sé. Léim thar na ceithearnaigh, agus gabh an caiseal.
    .hint = Tá an caiseal ag deireadh L amháin.
    .done = Tá an caiseal imithe, ach tá na ceithearnaigh fós ann. Ní ghabhann an ridire na píosaí a léimeann sé tharstu.

near-is-not-enough = Is tusa Dubh. Brúigh ar gach píosa bán is féidir le do ridire a ghabháil le beart amháin.
    .hint = Ná bac leis na píosaí atá sa bhealach. Cá dtuirlingíonn an ridire?
    .done = Tá an caiseal agus an t-easpag ag deireadh L. Ní féidir leis an ridire píosa atá díreach in aice leis a ghabháil.

capture-trail = Gabh na ceithre cheithearnach. Déan iarracht ceann a ghabháil le gach beart.
    .hint = Tá dhá ghabháil ann ar dtús. Lean gach bealach i do cheann sula mbogann tú.
    .done = Má thosaíonn tú ar b3, bíonn ceithearnach eile ag deireadh gach L. Is fiú plean a dhéanamh!

next-door = Tá an réalta in aice le do ridire dubh. Bailigh í le trí bheart.
    .hint = Caithfidh tú imeacht ón réalta ar dtús. Cé na cearnóga atá L amháin uaithi?
    .done = Teastaíonn trí bheart ón ridire chun dul go dtí an chearnóg béal dorais! Bíonn an fad céanna i ngach léim.

under-attack = Tá píosa faoi ionsaí má tá an taobh eile in ann é a ghabháil. Brúigh ar an dá phíosa dhubha atá ag ionsaí do ridire.
    .hint = Cuimhnigh ar an gcaoi a ndéanann gach píosa gabháil. Téann na ceithearnaigh dhubha síos an clár.
    .done = Ionsaíonn an ceithearnach ar d5 ar fiar, agus ionsaíonn an ridire ar f6 i gcruth L. Ní féidir leis an gceithearnach ar e5 píosa atá díreach os a chomhair a ghabháil.

safe-landing = Tá gach cearnóg a bhfuil cros uirthi faoi ionsaí: tá an ceithearnach in ann píosa a ghabháil ansin. Tabhair do ridire go e4. Ná stop ar chearnóg atá faoi ionsaí.
    .hint = Tá trí bheart ag an ridire. Cé acu atá sábháilte?
    .done = Tá bealach gearr trí c3 freisin, ach bheadh an ceithearnach in ann do ridire a ghabháil ansin.

three-points = Is fiú trí phointe an ridire. Is fiú pointe amháin an ceithearnach. Cé aige a bhfuil níos mó pointí anseo?
    .hint = Comhair na pointí, ní na píosaí.
    .done = Tá trí phointe ag Bán agus dhá phointe ag Dubh. Is fearr ridire amháin ná dhá cheithearnach, de ghnáth.

past-the-guards = Tabhair do ridire dubh go d5. Ná stop ar chearnóg atá faoi ionsaí. Níl aon chros ann chun cabhrú leat!
    .hint = Aimsigh na cearnóga atá faoi ionsaí ar dtús. Téann na ceithearnaigh bhána i dtreo chéim 8.
    .done = Bhí e7 agus f6 faoi ionsaí, agus b'éigean duit dul timpeall. Féach romhat sula léimeann tú!

game-knight-three = Buann an ridire má ghabhann sé na trí cheithearnach, nó mura bhfuil beart acu. Buann siadsan má ghabhann siad é, nó má shroicheann ceann acu céim 1 gan a bheith faoi ionsaí.
    .title = Ridire in aghaidh Trí Cheithearnach
