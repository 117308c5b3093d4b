title = An Caiseal
summary = Suas, síos agus trasna, i líne dhíreach.
recap = Bogann an caiseal ar threas nó ar chéim, chomh fada agus is mian leis, ach ní léimeann sé. Gabhann sé píosaí ar an gcaoi chéanna. Is fiú cúig phointe é.

starting-squares = Tá dhá chaiseal ag gach taobh. Tosaíonn siad ar an gcéim chúil, an chéim is gaire don imreoir. Cuir na ceithre chaiseal ina n-áit.
    .hint = Seasann túir ar imeall na ríochta, taobh amuigh de na ridirí.
    .done = Tosaíonn na caisil sna cúinní: na cinn bhána ar a1 agus ar h1, agus na cinn dhubha ar a8 agus ar h8.

up-and-across = Bogann an caiseal suas, síos nó trasna, chomh fada agus is mian leis. Lean na saigheada, agus bailigh an dá réalta.
    .hint = Téigh suas an treas ar dtús, agus ansin trasna na céime.
    .done = Beart amháin ar threas, agus beart amháin ar chéim. Ní féidir leis an gcaiseal casadh i lár birt.

four-directions = Déanann treas agus céim an chaisil cros mhór. Tá ponc ar gach cearnóg ar féidir leis bogadh chuici. Sin ceithre chearnóg déag.

from-the-corner = Tá an caiseal dubh sa chúinne. Cé mhéad beart difriúil is féidir leis a dhéanamh?
    .hint = Comhair na cearnóga folmha ar a threas, agus ansin ar a chéim.
    .done = Seacht gcinn ar an treas agus seacht gcinn ar an gcéim: sin 14. Ar chlár folamh, tá an caiseal chomh láidir sa chúinne is atá sé sa lár.

not-diagonally = Ba mhaith leis an gcaiseal dul ó c2 go f5 le beart amháin. An bhfuil an beart sin dleathach?
    .hint = An bhfuil an dá chearnóg ar an treas céanna, nó ar an gcéim chéanna?
    .done = Sin fiarthrasnán, bóthar an easpaig. Ní théann an caiseal ar fiar riamh.

anywhere-in-two = Níl an réalta ar do threas ná ar do chéim. Bailigh í le dhá bheart.
    .hint = Téigh go dtí treas na réalta, nó go dtí a céim, ar dtús.
    .done = Ar chlár folamh, ní theastaíonn níos mó ná dhá bheart ón gcaiseal chun cearnóg ar bith a shroicheadh, geal nó dorcha.

plan-the-route = Bailigh na cúig réalta. Déan iarracht ceann a bhailiú le gach beart.
    .hint = Ní gá tosú leis an réalta is gaire. Tá cead agat dul thar réalta agus teacht ar ais.
    .done = Má théann tú go b7 ar dtús agus ar ais go b4, bíonn réalta ar do líne gach uair.

stops-before-a-friend = Ní léimeann an caiseal. Caithfidh sé stopadh roimh do phíosa féin. Brúigh ar gach cearnóg ar féidir leis an gcaiseal dubh bogadh chuici.
    .hint = Lean an treas agus an chéim go dtí go mbuailfidh tú le píosa.
    .done = Níl ach ceithre chearnóg aige. Tá an ceithearnach agus an t-easpag sa bhealach air. Is maith leis an gcaiseal línte oscailte.

open-the-door = Tá do ridire sa bhealach ar do chaiseal. Bailigh an réalta le dhá bheart. Tá cead agat an dá phíosa a bhogadh.
    .hint = Cén píosa atá in ann an treas a oscailt?
    .done = Nuair a léimeann an ridire as an mbealach, bíonn an treas ar fad ag an gcaiseal.

first-capture = Gabhann an caiseal an chéad phíosa den dath eile ar a bhealach. Gabh an ridire, agus ansin an t-easpag.
    .hint = Tá an dá phíosa ar an gcéim chéanna le do chaiseal.
    .done = Ní ghabhann an caiseal ach píosa amháin le gach beart. Stopann sé san áit a raibh an píosa sin.

which-captures = Is tusa Dubh. Brúigh ar gach píosa bán is féidir le do chaiseal a ghabháil le beart amháin.
    .hint = Féach suas, síos, ar chlé agus ar dheis. Stop ag an gcéad phíosa i ngach treo.
    .done = Tá an bealach glan go d3 agus go a5. Tá an bealach dúnta go d1 agus go h5, agus tá e4 ar fhiarthrasnán.

capture-trail = Gabh na cúig phíosa dhubha. Déan iarracht ceann a ghabháil le gach beart.
    .hint = Níl ach píosa amháin ar aon líne leis an easpag. Fág an t-easpag go dtí an deireadh.
    .done = Má thosaíonn tú ar c6, bíonn píosa eile ar do threas nó ar do chéim gach uair.

who-attacks = Brúigh ar gach píosa dubh atá ag ionsaí an chaisil bháin.
    .hint = Bogann gach píosa ar a bhealach féin. Cé acu atá in ann léim?
    .done = Tá líne ghlan ag an gcaiseal ar e8, agus tá an ridire L amháin uait. Tá ceithearnach sa bhealach ar an easpag.

escape-the-threat = Ba mhaith leis an easpag bán do chaiseal a ghabháil: sin bagairt. Éalaigh! Bog an caiseal go cearnóg nach bhfuil faoi ionsaí.
    .hint = Féach ar an ridire bán freisin. Cén áit ar féidir leis léim?
    .done = Tá do chaiseal slán. Nuair a éalaíonn tú ó bhagairt amháin, bí cinnte nach bhfuil ceann eile romhat.

safe-route = Tabhair do chaiseal go g7. Ná stop ar chearnóg atá faoi ionsaí.
    .hint = Lean fiarthrasnáin an easpaig go himeall an chláir. Tá cead agat dul trasna orthu.
    .done = Bhí a7 agus g1 faoi ionsaí ag an easpag. Mar sin, bhí trí bheart ar a laghad ag teastáil.

five-points = Is fiú cúig phointe an caiseal. Cé aige a bhfuil níos mó pointí anseo?
    .hint = Cuir pointí an easpaig agus pointí an ridire le chéile.
    .done = Tá sé phointe ag Dubh agus cúig phointe ag Bán. Is láidre caiseal ná easpag nó ridire, ach is láidre an dá cheann sin le chéile.

richest-capture = Tá trí ghabháil ag do chaiseal dubh. Gabh an píosa is mó luach.
    .hint = Cé mhéad pointe is fiú gach píosa? Féach i bhfad uait freisin.
    .done = Is fiú cúig phointe an caiseal. Ní fiú ach trí phointe an ridire, agus pointe amháin an ceithearnach.

defender-first = Gabh na trí phíosa dhubha le do chaiseal. Ná stop ar chearnóg atá faoi ionsaí.
    .hint = Tá cosaint ag dhá cheann acu. Tosaigh leis an bpíosa atá gan chosaint.
    .done = Bhí an t-easpag ag cosaint an ridire, agus bhí an ridire ag cosaint an cheithearnaigh. B'éigean duit an t-easpag a ghabháil ar dtús.

game-rook-five = Buann an caiseal má ghabhann sé na cúig cheithearnach, nó mura bhfuil beart acu. Buann siadsan má ghabhann siad é, nó má shroicheann ceann acu céim 1 gan a bheith faoi ionsaí.
    .title = Caiseal in aghaidh Cúig Cheithearnach
