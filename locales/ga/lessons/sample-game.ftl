title = Cluiche Samplach
summary = Imir cluiche iomlán, ón gcéad bheart go marbhsháinn.
recap = Faigh greim ar an lár, forbair do chuid píosaí agus coinnigh do rí slán. Sula ngabhann tú píosa, lorg an bhagairt. Is fearr marbhsháinn ná maoin!

take-the-centre = Imir cluiche iomlán anois, beart ar bheart. Is tusa Bán. Tosaigh leis an lár.

take-the-centre-1 = Cuir an ceithearnach atá os comhair do rí sa lár.
    .hint = Is féidir leis dul dhá chearnóg.
    .done = Tá greim agat ar an lár, agus tá bealach ag do bhanríon agus ag easpag. Tugann Dubh ridire go c6. Ní botún é, ach is fearr d'fhoghlaimeoir ceithearnach a chur sa lár.
    .other = Imríodh beart eile sa chluiche seo. Bog an ceithearnach ar e2 dhá chearnóg.
    .wrong-d2d4 = Is beart maith é sin freisin. Ach tosaíonn an cluiche seo leis an gceithearnach ar e2.
    .wrong-e2e3 = Sin an ceithearnach ceart, ach níl e3 sa lár. Téigh cearnóg amháin níos faide.
    .wrong-g1f3 = Is beart maith é sin freisin. Ach tosaíonn an cluiche seo le ceithearnach sa lár.

take-the-centre-2 = Níl aon cheithearnach sa lár ag Dubh. Cuir an dara ceithearnach sa lár.
    .hint = Cosnóidh do bhanríon an ceithearnach atá os a comhair.
    .done = Tá an lár agat, agus tá bealach ag an easpag ar c1. Freagraíonn Dubh go ciallmhar le ceithearnach ar e5. Osclaíonn sé sin bealach dá bhanríon agus dá easpag.
    .other = Imríodh beart eile sa chluiche seo. Cuir ceithearnach in aice leis an gceann ar e4, sa lár.
    .wrong-g1f3 = Is beart maith é sin freisin. Ach tá seans agat anseo an dara ceithearnach a chur sa lár.
    .wrong-d2d3 = Cosnaíonn sé sin e4, ach níl d3 sa lár. Téigh cearnóg amháin níos faide.
    .wrong-e4e5 = Bheadh an ridire in ann an ceithearnach a ghabháil ar e5. Úsáid ceithearnach eile.

take-the-centre-3 = Bog ceithearnach ar aghaidh agus ionsaigh an ridire ar c6.
    .hint = Ionsaíonn ceithearnach ar fiar. Cén chearnóg atá uaidh?
    .done = Sin bagairt: is fiú trí phointe an ridire, agus ní fiú ach pointe amháin an ceithearnach. Éalaíonn an ridire go e7.
    .other = Imríodh beart eile sa chluiche seo. Ionsaigh an ridire leis an gceithearnach ar d4.
    .wrong-d4e5 = Is beart maith é sin freisin. Ach sa chluiche seo, cuireann Bán an ruaig ar an ridire.
    .wrong-g1f3 = Is forbairt mhaith í sin, ach ní ionsaíonn sí an ridire ar c6.
    .wrong-f1b5 = Úsáid ceithearnach, ní easpag. De ghnáth, caithfidh ridire teitheadh ó cheithearnach, fiú má tá cosaint aige.

take-the-centre-4 = Ionsaigh an ceithearnach ar e5 le ceithearnach eile.
    .hint = Féach ar threas f.
    .done = Beart dána, ach tá baol ann. Ní ghabhann Dubh do cheithearnach, mar d'fhágfadh a cheithearnach féin an lár. Cosnaíonn sé e5 le ceithearnach ar d6, agus tá bealach ag an easpag ar c8.
    .other = Imríodh beart eile sa chluiche seo. Bog an ceithearnach ar f2 dhá chearnóg.
    .wrong-g1f3 = Is beart maith é sin freisin. Ach sa chluiche seo, is le ceithearnach a ionsaíonn Bán e5.
    .wrong-f2f3 = Cosnaíonn sé sin e4, ach ní ionsaíonn sé e5. Téigh cearnóg amháin níos faide.
    .wrong-b1c3 = Is forbairt mhaith í sin, ach ní ionsaíonn sí e5.

why-the-knight-ran = Cuir i gcás nár theith an ridire ó c6. Gabhann tú é, agus gabhann Dubh do cheithearnach. Conas a éiríonn leat sa mhalartú?
    .hint = Cuir luach an ridire i gcomparáid le luach an cheithearnaigh.
    .done = Faigheann tú trí phointe agus cailleann tú pointe amháin. Sin an fáth ar theith an ridire.

is-e5-defended = Ar ais go dtí an cluiche. Tá do cheithearnach ar f4 ag ionsaí e5. An bhfuil an ceithearnach ar e5 cosanta?
    .hint = Féach ar an mbeart deireanach a rinne Dubh.
    .done = Cosnaíonn an ceithearnach ar d6 é. Má ghabhann tú an ceann ar e5, beidh Dubh in ann ceithearnach eile a chur sa lár.

freed-bishop = Féach ar an gclár mar a fheiceann Dubh é. Brúigh ar gach cearnóg ar féidir leis an easpag ar c8 dul chuici anois.
    .hint = Tá d7 folamh anois. Lean an fiarthrasnán.
    .done = Rinne beart amháin dhá rud: chosain sé e5 agus d'oscail sé bealach don easpag.

bring-out-the-pieces = Is tusa Bán arís. Tá dhá cheithearnach sa lár agat. Tá sé in am do chuid píosaí a fhorbairt.

bring-out-the-pieces-1 = Forbair ridire agus ionsaigh e5 leis.
    .hint = Féach ar an ridire ar thaobh an rí.
    .done = Tá dhá ionsaí agat ar e5 anois. Tugann Dubh easpag go g4. Má bhogann do ridire, beidh an t-easpag in ann do bhanríon a ghabháil.
    .other = Imríodh beart eile sa chluiche seo. Tabhair an ridire ar g1 i dtreo an láir.
    .wrong-b1c3 = Is forbairt mhaith í sin, ach ní ionsaíonn an ridire sin e5.
    .wrong-f4e5 = Is beart maith é sin freisin. Ach sa chluiche seo, forbraíonn Bán ridire ar dtús.
    .wrong-g1h3 = Ní shroicheann an ridire e5 ón imeall. Tabhair i dtreo an láir é.

bring-out-the-pieces-2 = Forbair an ridire eile, agus cosain e4 agus d5 leis.
    .hint = Cén chearnóg atá léim amháin ó e4 agus ó d5?
    .done = Tá an dá ridire amuigh agat. Bogann Dubh an ridire céanna den tríú huair, go g6, agus ionsaíonn sé f4. Níl a ridire eile amuigh fós.
    .other = Imríodh beart eile sa chluiche seo. Tabhair an ridire ar b1 i dtreo an láir.
    .wrong-f3e5 = Bí cúramach! Má bhogann an ridire sin, gabhfaidh an t-easpag do bhanríon.
    .wrong-b1d2 = Ní chosnaíonn an ridire d5 ón gcearnóg sin, agus tá sé sa bhealach ar d'easpag.
    .wrong-h2h3 = Is beart maith é sin freisin. Ach forbair an ridire eile ar dtús.

bring-out-the-pieces-3 = Ionsaigh an t-easpag ar g4 le ceithearnach.
    .hint = Is leor beart beag ar imeall an chláir.
    .done = Tá rogha le déanamh ag an easpag: teitheadh nó gabháil. Gabhann sé do ridire ar f3, agus anois tá sé ag ionsaí do bhanríona.
    .other = Imríodh beart eile sa chluiche seo. Ionsaigh an t-easpag leis an gceithearnach ar h2.
    .wrong-f4f5 = Sin beart an-láidir! Ach sa chluiche seo, ionsaíonn Bán an t-easpag.
    .wrong-f1b5 = Is beart maith é sin freisin. Ach coinnigh an tsáinn sin go fóill, agus ionsaigh an t-easpag.
    .wrong-h2h4 = Chuaigh an ceithearnach rófhada. Ní ionsaíonn sé g4 ó h4.

queen-behind-the-knight = Cuir i gcás gur bhog Bán an ridire ó f3 in áit an t-easpag a ionsaí. Is tusa Dubh. Déan an ghabháil is fearr.
    .hint = Cad a bhí taobh thiar den ridire?
    .done = Ghabh tú an bhanríon: naoi bpointe! Sin an fáth ar fhan an ridire ar f3.

bishop-for-knight = Sa chluiche, ghabh an t-easpag dubh an ridire ar f3. Má ghabhann Bán an t-easpag ansin, conas a éiríonn le Dubh sa mhalartú?
    .hint = Cad is fiú easpag? Cad is fiú ridire?
    .done = Is fiú trí phointe an t-easpag, agus is fiú trí phointe an ridire. Malartú cothrom atá ann.

offer-the-queen = Is tusa Bán arís, agus tá do bhanríon faoi ionsaí. D'fhéadfá an t-easpag a ghabháil. Ach tá cleas ag Bán sa chluiche seo!

offer-the-queen-1 = Cuir an rí dubh i sáinn le heaspag.
    .hint = Tá an fiarthrasnán ó a4 go e8 oscailte.
    .done = Caithfidh Dubh an tsáinn a fhreagairt, agus mar sin ní féidir leis do bhanríon a ghabháil fós. Cuireann sé bac ar an easpag le ceithearnach ar c6.
    .other = Imríodh beart eile sa chluiche seo. Cuir an rí i sáinn leis an easpag ar f1.
    .wrong-d1f3 = Is beart maith é sin freisin. Ach sa chluiche seo, cuireann Bán an rí i sáinn ar dtús.
    .wrong-g2f3 = Fágann sé sin do rí gan mórán cosanta. Bheadh an bhanríon dhubh in ann é a chur i sáinn ó h4.

offer-the-queen-2 = Gabh an ceithearnach ar c6 le ceithearnach. Fág do bhanríon san áit a bhfuil sí!
    .hint = Tá ceithearnach sa lár agat atá ag ionsaí c6.
    .done = Íobairt! Gabhann Dubh do bhanríon, ach is botún mór é sin. Ní fhaca sé an bhagairt, agus b'fhearr dó do rí a chur i sáinn ó h4.
    .other = Imríodh beart eile sa chluiche seo. Gabh an ceithearnach ar c6 leis an gceann ar d5.
    .wrong-d1f3 = Ghabhfadh Dubh d'easpag ar b5 ansin, agus bheifeá píosa chun deiridh.
    .wrong-g2f3 = Ghabhfadh Dubh d'easpag ar b5 ansin, agus bheifeá píosa chun deiridh.
    .wrong-b5c6 = Ghabhfadh an ceithearnach ar b7 d'easpag. Déan an ghabháil le ceithearnach.

offer-the-queen-3 = Tá do cheithearnach ar c6 sa bhealach ar d'easpag. Déan gabháil leis an gceithearnach sin, agus beidh an rí i sáinn.
    .hint = Gabhann an ceithearnach píosaí ar fiar. Cad atá faoi ionsaí aige?
    .done = Sáinn nochta: bhog an ceithearnach, ach is é an t-easpag atá ag ionsaí an rí! Teitheann an rí go e7.
    .other = Imríodh beart eile sa chluiche seo. Gabh an ceithearnach ar b7.
    .wrong-c6c7 = Is sáinn í sin, ach chuirfeadh an bhanríon bac uirthi ar d7. Tá an ghabháil ar b7 i bhfad níos láidre.
    .wrong-e1d1 = Ní leor easpag in áit do bhanríona. Tá ionsaí i bhfad níos láidre agat ar an rí.
    .wrong-c3d1 = Ní leor easpag in áit do bhanríona. Tá ionsaí i bhfad níos láidre agat ar an rí.

find-the-checker = Féach ar an tsáinn nochta sin arís, mar a fheiceann Dubh í. Brúigh ar an bpíosa atá ag ionsaí an rí dhuibh.
    .hint = Bhog an ceithearnach. Cén líne a d'oscail sé?
    .done = Níor bhog an t-easpag ar b5, ach d'oscail an ceithearnach an fiarthrasnán dó.

other-defence = Sa chluiche, theith an rí dubh. Aimsigh an freagra eile a bhí ag Dubh: cuir bac ar an tsáinn.
    .hint = Cén píosa atá in ann dul idir an t-easpag agus an rí?
    .done = Tá do bhanríon i dteannta anois, agus gabhfaidh an ceithearnach an caiseal ar a8. Bheadh an bua ag Bán mar sin féin.

count-the-material = Ar ais go dtí an cluiche. Comhair an mhaoin ar an dá thaobh. Cé aige a bhfuil níos mó pointí?
    .hint = Cé aige a bhfuil banríon fós?
    .done = Tá banríon agus ridire caillte ag Bán, agus níl ach dhá cheithearnach caillte ag Dubh. Ach féach cá bhfuil an rí dubh!

hunt-the-king = Is tusa Bán. Tá an rí dubh i mbaol, agus tá a chuid píosaí féin sa bhealach air. Críochnaigh an cluiche in dhá bheart!

hunt-the-king-1 = Cuir an rí i sáinn le do ridire.
    .hint = Tá cearnóg fholamh sa lár atá léim amháin ón rí.
    .done = Ní féidir an ridire a ghabháil ná bac a chur air. Níl ach cearnóg amháin ag an rí, agus téann sé go e6.
    .other = Imríodh beart eile sa chluiche seo. Ionsaigh an rí leis an ridire ar c3.
    .wrong-b7a8q = Ghabhfadh an bhanríon dhubh do bhanríon nua. Tá marbhsháinn le fáil má thosaíonn tú leis an ridire.
    .wrong-e1d1 = Fág an t-easpag sin. Is fearr marbhsháinn ná píosa!
    .wrong-c3d1 = Fág an t-easpag sin. Is fearr marbhsháinn ná píosa!

hunt-the-king-2 = Déan marbhsháinn i mbeart amháin.
    .hint = Is leor an saighdiúir is lú san arm.
    .done = Bhuaigh tú an cluiche le ceithearnach, agus gan banríon ar bith agat!
    .other = Ní marbhsháinn í sin. Cuir an rí i sáinn le ceithearnach.
    .wrong-d5c7 = Is sáinn í sin, ach is féidir leis an mbanríon an ridire a ghabháil.
    .wrong-b7a8q = Tá banríon nua go deas, ach tá marbhsháinn ar an gclár anois díreach.
    .wrong-b5d7 = Is sáinn í sin, ach is féidir le Dubh an t-easpag a ghabháil.

no-way-out = Cén fáth nach féidir leis an rí dubh éalú go e7 ná go f6? Brúigh ar an bpíosa bán a dhúnann an dá chearnóg sin.
    .hint = Cén píosa atá léim amháin ón dá chearnóg?
    .done = Dúnann an ridire e7 agus f6, agus dúnann an t-easpag d7. Cosnaíonn an ceithearnach ar e4 an ridire agus an ceithearnach ar f5.

why-black-lost = Bhí níos mó maoine ag Dubh ag an deireadh. Cén fáth ar chaill sé?
    .choice-1 = Ní raibh aon cheithearnach sa lár aige
    .choice-2 = Níor choinnigh sé a rí slán
    .choice-3 = Chaill sé a bhanríon
    .hint = Smaoinigh ar an tríú prionsabal órga.
    .done = Ghabh Dubh an bhanríon in áit aire a thabhairt dá rí. Ní fiú faic an mhaoin tar éis marbhsháinne.
