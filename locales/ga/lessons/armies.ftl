title = Na Píosaí Fichille
summary = Leag amach an dá arm, agus déan do chéad bheart.
recap = Tá 16 píosa ag gach taobh, agus tosaíonn an bhanríon ar a dath féin. Bogann Bán ar dtús, agus ansin gach imreoir ar a sheal. Ní ghabhtar an rí riamh.

count-the-army = Tá dhá arm ar an gclár. Tugtar Bán ar imreoir amháin agus Dubh ar an imreoir eile. Cé mhéad píosa atá ag Bán ar fad?
    .hint = Comhair gach píosa ar chéim 1 agus ar chéim 2, na cinn bheaga freisin.
    .done = Tá 16 píosa ag gach taobh. Sin ocht gceithearnach agus ocht bpíosa eile: dhá ridire, dhá easpag, dhá chaiseal, banríon agus rí.

two-kings = Tá cros ar choróin an rí. Tá spící ar choróin na banríona. Brúigh ar an rí bán agus ar an rí dubh.
    .hint = Cuardaigh an chros ar bharr an phíosa.
    .done = Níl ach rí amháin ag gach taobh. Tosaíonn an bheirt acu ar threas e.

name-the-piece = Tá na píosaí dubha trína chéile. Cén píosa a bhfuil fáinne timpeall air?
    .hint = Féach ar a bharr. An bhfuil coróin air, nó hata, nó ceann capaill?
    .done = Is easpag é: féach ar an hata biorach. Tá an ceithearnach níos lú, agus tá ceann cruinn air.

starting-position = Seo an suíomh tosaigh. Ón gcúinne isteach, tá caiseal, ridire agus easpag, agus tá an rí agus an bhanríon sa lár. Seasann na ceithearnaigh os a gcomhair.

place-the-pawns = Tá trí cinn de na ceithearnaigh bhána ar iarraidh. Brúigh ar na cearnóga cearta chun na ceithearnaigh a chur ar ais.
    .hint = Ba cheart ceithearnach a bheith os comhair gach píosa eile.
    .done = Déanann na hocht gceithearnach bhána balla ar chéim 2. Tá balla eile ag Dubh ar chéim 7.

place-from-the-corner = Cuir an caiseal, an ridire agus an t-easpag ar ais ar chéim 1. Roghnaigh píosa anseo thíos, agus ansin brúigh ar a chearnóg.
    .hint = Tá an dá thaobh den chéim cosúil le chéile, mar a bheadh i scáthán.
    .done = An caiseal sa chúinne, an ridire in aice leis, agus ansin an t-easpag.

queen-on-her-colour = Tosaíonn an bhanríon ar a dath féin. Cuir an bhanríon bhán agus an rí bán ar chéim 1.
    .hint = Tá dhá bhearna ar an gcéim. Cén chearnóg atá geal, cosúil leis an mbanríon bhán?
    .done = Seasann an bhanríon bhán ar d1, cearnóg gheal. Seasann an rí in aice léi, ar e1.

black-queen-square = Is tusa Dubh anois. Brúigh ar an gcearnóg ar a dtosaíonn an bhanríon dhubh.
    .hint = Banríon ar a dath féin!
    .done = Seasann an bhanríon dhubh ar d8, cearnóg dhorcha. Bíonn an dá bhanríon os comhair a chéile ar threas d.

spot-the-mistake = Rinne duine éigin botún! Tá dhá phíosa bhána san áit mhícheart. Brúigh ar an dá cheann.
    .hint = Ba cheart an sórt céanna píosa a bheith ag bun agus ag barr gach treasa.
    .done = Ba cheart don ridire a bheith ar b1, in aice leis an gcaiseal. Ba cheart don easpag a bheith ar c1.

place-the-whole-rank = Is tusa Dubh. Cuir na hocht bpíosa dhubha ar chéim 8, gach ceann ina áit féin.
    .hint = Tosaigh sna cúinní agus oibrigh isteach. Cuimhnigh ar dhath na banríona.
    .done = Sin an suíomh tosaigh. Tá an dá arm réidh don chluiche!

white-moves-first = Bogann Bán ar dtús i gcónaí. Tarraing an ceithearnach ó e2 go e4. Nó brúigh air, agus ansin brúigh ar e4.
    .hint = Tosaigh leis an bpíosa ag bun na saighde.
    .done = Bhog tú píosa go cearnóg fholamh. Sin beart!
    .wrong-e2e3 = Ní dheachaigh an ceithearnach ach go e3. Bog go barr na saighde é, go e4.

black-replies = Is tusa Dubh, agus rinne Bán beart. Is é do sheal é anois. Bog an ceithearnach ó d7 go d5.
    .hint = Aimsigh treas d. Ní bhogann tú ach do chuid píosaí féin.
    .done = Déanann gach imreoir beart amháin ar a sheal. Níl cead agat do sheal a ligean tharat.
    .wrong-d7d6 = Ní dheachaigh an ceithearnach ach go d6. Bog go barr na saighde é, go d5.

whose-turn = Tá beart amháin déanta ag Bán agus beart amháin ag Dubh. Cé a bhogann anois?
    .choice-1 = Bán
    .choice-2 = Dubh
    .choice-3 = An té is tapúla
    .hint = Cé a bhog ar dtús? Cé a bhog ina dhiaidh sin?
    .done = Is le Bán an imirt arís. Bán, Dubh, Bán, Dubh: sin mar a théann an cluiche go dtí an deireadh.

first-capture = Is féidir leat píosa den dath eile a ghabháil, agus é a bhaint den chlár. Gabh an ceithearnach dubh: bog do cheithearnach ó e4 go d5.
    .hint = Cuir do phíosa féin ar an gcearnóg ar a bhfuil an píosa dubh.
    .done = Sin gabháil. Tá an ceithearnach dubh imithe, agus tá do cheithearnach féin ina áit.
    .wrong-e4e5 = Níor ghabh tú aon rud. Cuir do cheithearnach in áit an cheithearnaigh dhuibh, ar d5.

capture-back = Is tusa Dubh, agus ghabh Bán do cheithearnach. Gabh an ceithearnach bán ar d5 le do bhanríon.
    .hint = Tá do bhanríon fós ar a dath féin, ar threas d.
    .done = Tá do bhanríon ar d5 anois, in áit an cheithearnaigh. Ní bhíonn dhá phíosa ar an gcearnóg chéanna riamh.

own-piece = Beart a leanann na rialacha, sin beart dleathach. Ba mhaith leis an gcaiseal dul ó a1 go a2. An bhfuil an beart sin dleathach?
    .hint = Cén dath atá ar an bpíosa ar a2?
    .done = Ní féidir leat do phíosa féin a ghabháil. Téann píosa go cearnóg fholamh, nó gabhann sé píosa den dath eile.

king-stays = Is é an rí an píosa is tábhachtaí. Is féidir gach píosa eile a ghabháil, ach ní ghabhtar an rí riamh. Fanann an dá rí ar an gclár go deireadh an chluiche.

always-on-the-board = Tá cluiche fada thart, agus níl ach píosa amháin fágtha ag Dubh. Cén píosa é?
    .choice-1 = An bhanríon
    .choice-2 = Caiseal
    .choice-3 = An rí
    .choice-4 = Ceithearnach
    .hint = Cén píosa nach féidir a ghabháil?
    .done = Is é an rí é, mar ní ghabhtar an rí riamh. Sna chéad cheachtanna eile, beidh tú ag cleachtadh gan na ríthe.
