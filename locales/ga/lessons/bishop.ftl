title = An tEaspag
summary = Téann sé ar fiar, agus fanann sé ar dhath amháin.
recap = Bogann an t-easpag ar fiar, chomh fada agus is mian leis, ach ní léimeann sé. Fanann sé ar an dath céanna i gcónaí. Is fiú trí phointe é.

starting-squares = Tá dhá easpag ag gach taobh. Is tusa Dubh. Brúigh ar an dá chearnóg ar a dtosaíonn na heaspaig dhubha.
    .hint = Ón gcúinne isteach: caiseal, ridire, easpag.
    .done = Tosaíonn siad ar c8 agus ar f8, agus na cinn bhána ar c1 agus ar f1. Bíonn easpag amháin ar chearnóg gheal agus ceann ar chearnóg dhorcha.

along-the-diagonal = Bogann an t-easpag ar fiar, chomh fada agus is mian leis. Bailigh an réalta le beart amháin.
    .hint = Lean an fiarthrasnán an bealach ar fad.
    .done = Cúig chearnóg le beart amháin! Téann an t-easpag i bhfad nuair a bhíonn an bealach glan.

four-directions = Ón lár, is féidir leis an easpag dul i gceithre threo, siar nó ar aghaidh. Tá ponc ar gach cearnóg ar féidir leis stopadh uirthi.

zigzag = Is tusa Dubh. Bailigh na trí réalta le d'easpag. Ní gá dó dul go himeall an chláir.
    .hint = Stop ar réalta, agus ansin féach ar an bhfiarthrasnán eile.
    .done = Is féidir leis an easpag treo nua a roghnú le gach beart, siar nó ar aghaidh.

from-the-edge = Tá an t-easpag ar imeall an chláir. Brúigh ar gach cearnóg ar féidir leis bogadh chuici.
    .hint = Tá dhá fhiarthrasnán aige, ceann fada agus ceann gearr.
    .done = Seacht gcearnóg atá aige anseo. Bíonn trí chearnóg déag aige sa lár!

no-turning = Ba mhaith leis an easpag dul ó c1 go c5 le beart amháin. An bhfuil an beart sin dleathach?
    .hint = Cén sórt líne a leanann an tsaighead?
    .done = Tá an dá chearnóg ar an dath céanna, ach níl siad ar an bhfiarthrasnán céanna. Ní théann easpag díreach suas ná síos.

two-diagonals = Is féidir leis an easpag c5 a shroicheadh le dhá bheart. Bailigh an réalta.
    .hint = Aimsigh cearnóg atá ar fhiarthrasnán leis an easpag agus ar fhiarthrasnán leis an réalta.
    .done = Tá dhá bhealach ghearra ann: trí a3 nó trí e3. Sin iad na háiteanna a dtagann na fiarthrasnáin le chéile.

one-colour = Cé mhéad beart a theastaíonn ón easpag dubh chun an fáinne a shroicheadh?
    .choice-1 = Dhá bheart
    .choice-2 = Trí bheart
    .choice-3 = Ní shroichfidh sé go deo é
    .hint = Cén dath atá ar an gcearnóg faoin easpag? Agus faoin bhfáinne?
    .done = Tá an t-easpag ar chearnóg dhorcha, agus tá an fáinne ar chearnóg gheal. Fanann easpag ar an dath céanna ar feadh an chluiche.

bishop-pair = Tá dhá easpag agat anois. Bailigh na ceithre réalta.
    .hint = Féach ar an dath faoi gach réalta. Cén t-easpag atá ar an dath sin?
    .done = Tá na cearnóga geala ag easpag amháin, agus na cearnóga dorcha ag an gceann eile. Le chéile, sroicheann siad gach cearnóg.

stops-before-a-friend = Ní léimeann an t-easpag. Caithfidh sé stopadh roimh do phíosa féin. Brúigh ar gach cearnóg ar féidir leis an easpag dubh bogadh chuici.
    .hint = Lean gach fiarthrasnán go dtí go mbuailfidh tú le píosa nó leis an imeall.
    .done = Níl ach ceithre chearnóg aige. Tá an ceithearnach ar d4 agus an ridire ar h6 sa bhealach air.

first-capture = Gabhann an t-easpag píosaí ar fiar freisin. Gabh an caiseal.
    .hint = Cén fiarthrasnán a théann ón easpag go dtí an caiseal?
    .done = Stopann an t-easpag san áit a raibh an caiseal. Sin deireadh an bhirt.

first-in-the-path = Ní ghabhann an t-easpag ach an chéad phíosa ar a bhealach. Brúigh ar gach píosa dubh is féidir leis a ghabháil anois.
    .hint = Féach sna ceithre threo. Cén píosa is gaire don easpag i ngach treo?
    .done = Tá an bealach glan go f6 agus go b2. Tá ceithearnach os comhair gach caisil: ceann dubh ar f6 agus ceann bán ar c5.

through-a-gap = Ba mhaith leis an easpag dubh dul ó b7 go g2. An bhfuil an beart sin dleathach?
    .hint = Féach ar na cearnóga a dtéann an tsaighead tríothu.
    .done = Tá gach cearnóg ar an mbealach folamh. Ní chuireann na píosaí ar an dá thaobh stop leis an easpag.

capture-trail = Gabh na ceithre phíosa bhána le d'easpag. Déan iarracht ceann a ghabháil le gach beart.
    .hint = Tá rogha agat ar dtús. Cén ghabháil a thugann go dtí na píosaí eile thú, ceann i ndiaidh a chéile?
    .done = Má ghabhann tú an ceithearnach ar b4 ar dtús, bíonn píosa eile ar d'fhiarthrasnán gach uair.

three-points = Is fiú trí phointe an t-easpag. Cé aige a bhfuil níos mó pointí anseo?
    .hint = Cé mhéad pointe is fiú an ridire? Ná déan dearmad ar na ceithearnaigh.
    .done = Tá ceithre phointe ag gach taobh. Bogann an t-easpag agus an ridire ar bhealaí difriúla, ach tá an luach céanna orthu.

safe-route = Tabhair d'easpag go f7. Ná stop ar chearnóg atá faoi ionsaí. Tá cead agat dul thar chearnóg mar sin.
    .hint = Cé na cearnóga atá faoi ionsaí ag an dá ridire?
    .done = Bhí b3 agus h5 faoi ionsaí, agus b'éigean duit dul timpeall.

defended-or-not = Tá an ceithearnach ag cosaint ceann de na ridirí. Má ghabhann tú an ridire sin, gabhfaidh an ceithearnach d'easpag. Gabh an ridire atá gan chosaint.
    .hint = Cé na cearnóga atá faoi ionsaí ag an gceithearnach?
    .done = Bhí an ridire ar g6 gan chosaint, agus tá d'easpag slán. Tá an ceithearnach ag cosaint an ridire eile.
    .wrong-e4c6 = Cosnaíonn an ceithearnach ar b7 an ridire sin. Tá sé in ann d'easpag a ghabháil anois.

defender-first = Gabh na trí cheithearnach le d'easpag dubh. Ná stop ar chearnóg atá faoi ionsaí.
    .hint = Cén ceithearnach atá gan chosaint? Téigh timpeall chuige ar dtús.
    .done = Bhí an ceithearnach ar c3 gan chosaint. Nuair a bhí sé imithe, bhí an chéad cheann eile gan chosaint freisin.

game-bishop-three = Buann an t-easpag má ghabhann sé na trí cheithearnach, nó mura bhfuil beart acu. Buann siadsan má ghabhann siad é, nó má shroicheann ceann acu céim 1 gan a bheith faoi ionsaí.
    .title = Easpag in aghaidh Trí Cheithearnach
