title = Luach na bPíosaí
summary = Comhair na pointí sula ngabhann tú píosa.
recap = Ceithearnach 1, ridire 3, easpag 3, caiseal 5, banríon 9. Sula ngabhann tú píosa, féach an bhfuil cosaint aige. Is treoir iad na luachanna, ní riail.

five-values = Seo luach na bpíosaí i bpointí: ceithearnach 1, ridire 3, easpag 3, caiseal 5, banríon 9. Ní chuirtear uimhir ar an rí.

worth-three = Brúigh ar gach píosa ar fiú trí phointe é, bán nó dubh.
    .hint = Tá an luach céanna ar dhá chineál píosa.
    .done = Is fiú trí phointe an ridire agus trí phointe an t-easpag, cé nach mbogann siad ar an gcaoi chéanna.

pawn-or-rook = Tá dhá phíosa faoi ionsaí ag an ridire. Gabh an ceann is mó luach.
    .hint = Cé mhéad pointe is fiú gach ceann acu?
    .done = Is fiú cúig phointe an caiseal. Ní fiú ach pointe amháin an ceithearnach.

best-of-three = Is leatsa an bhanríon dhubh. Gabh an píosa is mó luach.
    .hint = Aimsigh gach gabháil ar dtús. Féach ar na fiarthrasnáin freisin.
    .done = Is fearr caiseal (5) ná ridire (3) nó ceithearnach (1).

look-at-every-piece = Tá gabháil ag gach ceann de do thrí phíosa. Roghnaigh an ghabháil a thugann an méid is mó pointí duit.
    .hint = Ná déan an chéad ghabháil a fheiceann tú. Féach ar gach píosa, ceann ar cheann.
    .done = Naoi bpointe! Is fiú níos mó an bhanríon ná an caiseal agus an ridire le chéile.

count-the-material = Tugtar maoin ar do chuid píosaí go léir. Comhair na pointí ar an dá thaobh. Cé aige a bhfuil níos mó maoine?
    .hint = Comhair na pointí, ní na píosaí.
    .done = Tá cúig phointe ag Bán. Tá níos mó píosaí ag Dubh, ach níl aige ach trí phointe.

queen-or-two-rooks = Tá banríon ag Bán agus dhá chaiseal ag Dubh. Cé aige a bhfuil níos mó pointí?
    .hint = Cuir luach an dá chaiseal le chéile.
    .done = Is fiú deich bpointe an dá chaiseal. Sin pointe amháin níos mó ná an bhanríon.

different-armies = Níl na píosaí céanna ag an dá thaobh. Cé atá chun tosaigh ar phointí, nó an bhfuil siad cothrom?
    .hint = Comhair taobh amháin ar dtús. Ná déan dearmad ar na ceithearnaigh.
    .done = Tá ocht bpointe ag gach taobh. Bán: 5 + 1 + 1 + 1. Dubh: 3 + 3 + 1 + 1.

a-defended-piece = Cosnaíonn an ceithearnach an ridire. Má ghabhann an bhanríon an ridire, gabhann an ceithearnach í. Faigheann Bán trí phointe, ach cailleann sé naoi gcinn!

defended-from-afar = Féach ar an ridire atá san fháinne. An bhfuil sé cosanta?
    .hint = Dá ngabhfadh an caiseal é, an bhféadfadh píosa dubh an caiseal a ghabháil?
    .done = Cosnaíonn an t-easpag ar b8 é, feadh an fhiarthrasnáin.

defender-in-the-way = Tá do chaiseal dubh ag ionsaí an easpaig. An bhfuil an t-easpag cosanta?
    .hint = An féidir leis an gcaiseal bán nó leis an gceithearnach gabháil a dhéanamh ar d5?
    .done = Tá an t-easpag gan chosaint. Tá an ceithearnach sa bhealach ar an gcaiseal bán, agus ní ghabhann ceithearnach píosa atá díreach os a chomhair.

find-the-undefended = Brúigh ar gach píosa dubh atá gan chosaint. Féach ar na ceithearnaigh freisin.
    .hint = Féach ar gach píosa, ceann ar cheann. An bhfuil píosa dubh eile á chosaint?
    .done = Níl cosaint ar bith ag an gcaiseal, ag an easpag ná ag an gceithearnach ar e6. Is furasta píosaí mar sin a chailleadh.

the-free-piece = Is féidir leis an mbanríon an caiseal nó an ridire a ghabháil. Déan an ghabháil is fearr.
    .hint = Cé acu píosa atá gan chosaint?
    .done = Bhí an ridire gan chosaint. Sin trí phointe saor in aisce.
    .wrong-d1d6 = Cosnaíonn an ceithearnach an caiseal. Gheofá cúig phointe, ach chaillfeá naoi gcinn.

an-exchange = Gabhann Bán caiseal, agus ansin gabhann Dubh caiseal. Tugtar malartú air sin. Is malartú maith é má fhaigheann tú níos mó ná mar a chailleann tú.

bishop-for-knight = Má ghabhann d'easpag an ridire, gabhfaidh an ceithearnach an t-easpag. Cén toradh a bheidh ar an malartú duitse?
    .hint = Cuir luach an easpaig i gcomparáid le luach an ridire.
    .done = Faigheann tú trí phointe agus cailleann tú trí phointe. Is malartú cothrom é.

rook-for-bishop = Is tusa Dubh. Cén toradh a bheidh ar an malartú má ghabhann do chaiseal an t-easpag?
    .hint = An bhfuil cosaint ag an easpag? Comhair an méid a gheobhaidh tú agus an méid a chaillfidh tú.
    .done = Faigheann tú trí phointe, ach gabhann an ceithearnach do chaiseal. Sin dhá phointe caillte agat.

defended-but-worth-it = Uaireanta is fiú píosa a ghabháil cé go bhfuil cosaint aige. Déan an ghabháil is fearr leis an ridire dubh.
    .hint = Má chailleann tú an ridire, bain trí phointe den mhéid a fuair tú.
    .done = Faigheann tú cúig phointe agus cailleann tú trí cinn. Sin dhá phointe gnóthaithe agat, agus is fearr sin ná ceithearnach.
    .wrong-e4g5 = Sin pointe amháin saor in aisce. Tá níos mó le fáil ón ngabháil eile.

smallest-first = Is féidir leis an mbanríon nó leis an gceithearnach an ridire a ghabháil. Gabh é leis an bpíosa ceart.
    .hint = Tá cosaint ag an ridire. Cé acu píosa ab fhearr leat a chailleadh?
    .done = Nuair a bhíonn cosaint ag píosa, is fearr de ghnáth é a ghabháil leis an bpíosa is lú luach.
    .wrong-d1d5 = Ghabhfadh an ceithearnach dubh do bhanríon. Sin naoi bpointe caillte agat.

defend-the-pawn = Tá an ridire bán ag ionsaí do cheithearnaigh, agus ní féidir leis an gceithearnach bogadh. Cosain é.
    .hint = Cuir do ridire san áit a bhféadfadh sé gabháil a dhéanamh ar e5.
    .done = Má ghabhann Bán an ceithearnach anois, caillfidh sé ridire. Sin trí phointe ar phointe amháin.

two-against-one = Tá dhá chaiseal agat ar threas d, agus níl ach cosantóir amháin ag an ridire. Cén toradh a bheidh ar an malartú má ghabhann tú é?
    .hint = Má ghabhann Dubh do chéad chaiseal, cad a dhéanfaidh an dara ceann?
    .done = Faigheann tú an ridire. Má ghabhann Dubh caiseal, gabhann tusa caiseal freisin. Sin trí phointe gnóthaithe agat.

a-guide-not-a-rule = Is treoir iad na luachanna, ní riail. Tá ceithearnach dubh beagnach ar an gcéim dheireanach. Déan an ghabháil is fearr.
    .hint = Cad a dhéanfaidh Dubh sa chéad bheart eile?
    .done = De ghnáth, ní fiú ach pointe amháin an ceithearnach. Ach bhí an ceann seo ar tí a bheith ina bhanríon!
    .wrong-b5g5 = Faigheann tú trí phointe, ach téann an ceithearnach go b1. Beidh banríon ag Dubh ansin.
