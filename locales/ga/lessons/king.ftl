title = An Rí
summary = Cearnóg amháin, agus í sábháilte i gcónaí.
recap = Bogann an rí cearnóg amháin i dtreo ar bith. Ní théann sé riamh go cearnóg atá faoi ionsaí. Ní sheasann an dá rí taobh le taobh riamh.

meet-the-king = Seo é an rí, an píosa is tábhachtaí ar an gclár. Tá rí amháin ag gach imreoir. Tosaíonn an rí bán ar e1 agus an rí dubh ar e8.

kings-and-queens-home = Tá an dá rí agus an dá bhanríon ar iarraidh. Cuir ar a gcearnóga féin iad.
    .hint = Cuir an bhanríon ar a dath féin. Seasann an rí in aice léi.
    .done = Tá an dá rí ar threas e agus an dá bhanríon ar threas d.

one-square = Bogann an rí cearnóg amháin i dtreo ar bith. Téann sé ar aghaidh, siar, i leataobh nó ar fiar.

follow-the-arrows = Lean na saigheada leis an rí. Stop ar gach réalta.
    .hint = Ní bhogann an rí ach cearnóg amháin ag an am.
    .done = Tá na treonna céanna ag an rí is atá ag an mbanríon, ach ní théann sé ach cearnóg amháin.

in-the-corner = Tá an rí dubh sa chúinne. Brúigh ar gach cearnóg ar féidir leis dul chuici.
    .hint = Féach ar na cearnóga atá díreach in aice leis, ar fiar freisin.
    .done = Níl ach trí chearnóg aige sa chúinne. Bíonn ocht gcearnóg aige i lár an chláir.

the-short-way = Bailigh an dá réalta leis an rí dubh. Téigh an bealach is giorra.
    .hint = Le beart amháin ar fiar, athraíonn an rí treas agus céim in éineacht.
    .done = Tá an rí mall, ach is aicearra é an fiarthrasnán.

the-king-captures = Gabhann an rí píosaí ar an gcaoi chéanna a mbogann sé. Gabh an ridire agus an dá cheithearnach leis.
    .hint = Tosaigh leis an bpíosa atá in aice leis an rí.
    .done = Ní ghabhann an rí ach píosa atá díreach in aice leis.

never-into-attack = Níl cead ag an rí dul go cearnóg atá faoi ionsaí. Is beart mídhleathach é sin, agus caithfear é a tharraingt siar. Anseo, tá treas d dúnta ag an gcaiseal.

the-far-bishop = Ba mhaith leis an rí dul go e2. An bhfuil an beart sin dleathach?
    .hint = Lean fiarthrasnán an easpaig go dtí an deireadh.
    .done = Tá e2 faoi ionsaí ag an easpag, cé go bhfuil sé i bhfad ón gcearnóg sin. Is beart mídhleathach é.

closed-squares = Féach ar na cearnóga in aice leis an rí dubh. Brúigh ar gach ceann nach bhfuil cead aige dul chuici.
    .hint = Féach ar threas an chaisil ar dtús, agus ansin ar léimeanna an ridire.
    .done = Tá d4, d5 agus d6 dúnta ag an gcaiseal. Tá f4 agus f6 dúnta ag an ridire.

in-front-of-a-pawn = Ba mhaith leis an rí dul go e5, díreach os comhair an cheithearnaigh. An bhfuil an beart sin dleathach?
    .hint = Cuimhnigh ar an gcaoi a ngabhann ceithearnach píosa.
    .done = Is beart dleathach é. Tá d5 agus f5 faoi ionsaí ag an gceithearnach, ach tá e5 sábháilte.

which-capture = Tá dhá phíosa bhána in aice le do rí. Níl cead aige ach ceann amháin díobh a ghabháil. Gabh an ceann sin.
    .hint = Samhlaigh an rí ar gach ceann den dá chearnóg. An mbeadh sé faoi ionsaí ann?
    .done = Tá an rí slán ar e5. Ar c5, bheadh sé faoi ionsaí ag an gceithearnach ar b4.

past-the-guards = Tabhair an rí go e6. Ná téigh go cearnóg atá faoi ionsaí.
    .hint = Aimsigh cearnóg ar chéim 4 nach bhfuil faoi ionsaí.
    .done = Ní féidir leis an rí rith thar an gcontúirt. Caithfidh gach cearnóg ar a bhealach a bheith sábháilte.

kings-keep-apart = Ionsaíonn rí gach cearnóg in aice leis. Mar sin, ní sheasann an dá rí taobh le taobh riamh. Tá e4 agus e5 dúnta ar an mbeirt acu anseo.

corner-to-corner = Ba mhaith leis an rí dubh dul go f5. An bhfuil an beart sin dleathach?
    .hint = Ionsaíonn an rí bán ar fiar freisin.
    .done = Tá f5 in aice leis an rí bán. Níl cead ag na ríthe a bheith le hais a chéile, fiú ar fiar.

opposition = Tá na ríthe os comhair a chéile, agus cearnóg amháin eatarthu. Tugtar an freasúra air sin. Ní riail é, ach bealach chun an rí eile a choinneáil siar.

the-wall-between = Seo an freasúra. Brúigh ar na cearnóga atá dúnta ar an dá rí.
    .hint = Cé na cearnóga atá in aice leis an dá rí ag an am céanna?
    .done = Tá d5, e5 agus f5 mar a bheadh balla ann. Ní féidir le ceachtar den dá rí dul ar aghaidh.

take-the-opposition = Glac an freasúra. Cuir an rí dubh os comhair an rí bháin, agus fág cearnóg amháin eatarthu.
    .hint = Caithfidh an dá rí a bheith ar an treas céanna.
    .done = Anois ní féidir leis an rí bán dul ar aghaidh. Tá b5, c5 agus d5 dúnta air.
    .other = Ní hé sin an freasúra. Caithfidh an dá rí a bheith ar an treas céanna, agus cearnóg amháin eatarthu.

round-the-king = Tabhair an rí bán go f7. Ní bhogfaidh an rí dubh, ach fan amach uaidh.
    .hint = Téigh timpeall air. Fág cearnóg idir an dá rí i gcónaí.
    .done = Dúnann rí gach cearnóg timpeall air. Sin an fáth a raibh ort dul an bealach fada.

break-the-chain = Gabh na trí cheithearnach leis an rí dubh. Cuimhnigh: níl cead aige dul go cearnóg atá faoi ionsaí.
    .hint = Cén ceithearnach atá gan chosaint? Tosaigh leis sin.
    .done = Bhí na ceithearnaigh ar c3 agus ar d4 cosanta. Bhí ort tosú ar chúl, ar b2.

no-number = Is fiú naoi bpointe an bhanríon. Cé mhéad pointe is fiú an rí?
    .choice-1 = Pointe amháin
    .choice-2 = Deich bpointe
    .choice-3 = Ní chuirtear uimhir air
    .hint = An féidir cluiche iomlán fichille a imirt gan do rí?
    .done = Ní ghabhtar an rí riamh, agus ní féidir imirt gan é. Mar sin, ní chuirtear luach air i bpointí.

game-kings-and-pawns = Chun buachan, tabhair ceithearnach go dtí an chéim dheireanach, nó gabh gach ceithearnach ar an taobh eile. Má ionsaítear do rí, sábháil láithreach é.
    .title = Ríthe agus Ceithearnaigh
