title = An Bhanríon
summary = Caiseal agus easpag in aon phíosa amháin.
recap = Bogann an bhanríon chomh fada agus is mian léi ar threas, ar chéim nó ar fiar. Ní léimeann sí thar phíosa ar bith. Is fiú naoi bpointe í.

meet-the-queen = Seo í an bhanríon, an píosa is láidre ar an gclár. Tá banríon amháin ag gach imreoir. Tosaíonn sí ar threas d, ar a dath féin.

find-the-queens = Tá na píosaí réidh don chluiche. Brúigh ar an dá bhanríon.
    .hint = Seasann an bhanríon in aice leis an rí, ar a dath féin.
    .done = Tá an bhanríon bhán ar chearnóg gheal, d1. Tá an bhanríon dhubh ar chearnóg dhorcha, d8.

rook-and-bishop = Bogann an bhanríon ar nós caisil nó ar nós easpaig. Téann sí chomh fada agus is mian léi ar threas, ar chéim nó ar fiar.

follow-the-arrows = Lean na saigheada leis an mbanríon. Stop ar gach réalta.
    .hint = Téigh suas an treas ar dtús, ar nós caisil.
    .done = Is féidir léi bogadh ar nós caisil i mbeart amháin agus ar nós easpaig sa chéad bheart eile.

a-star-every-move = Is leatsa an bhanríon dhubh anois. Bailigh na ceithre réalta. An féidir leat réalta a fháil le gach beart?
    .hint = Cuardaigh réalta atá ar aon líne leis an mbanríon.
    .done = Téann an bhanríon ar aghaidh, siar, i leataobh agus ar fiar.

no-knight-move = Ba mhaith leis an mbanríon dul ó d4 go e6 i mbeart amháin. An bhfuil an beart sin dleathach?
    .hint = An bhfuil an dá chearnóg ar an treas céanna, ar an gcéim chéanna nó ar an bhfiarthrasnán céanna?
    .done = Is beart ridire é sin. Ní féidir leis an mbanríon bogadh ar nós ridire.

anywhere-in-two = Níl an réalta seo ar aon líne leis an mbanríon. Bailigh í in dhá bheart.
    .hint = Téigh ar dtús go cearnóg atá ar aon líne leis an réalta.
    .done = Ar chlár folamh, is leor dhá bheart don bhanríon chun cearnóg ar bith a shroicheadh.

squares-from-the-centre = Ó e4, bheadh ceithre chearnóg déag ag caiseal agus trí chearnóg déag ag easpag. Cé mhéad cearnóg atá ag an mbanríon?
    .hint = Tá bearta an chaisil agus bearta an easpaig aici. Cuir le chéile iad.
    .done = 14 + 13 = 27. Níl an oiread sin cearnóg ag aon phíosa eile.

stops-and-captures = Ní léimeann an bhanríon. Stopann sí roimh phíosa dá cuid féin. Is féidir léi an chéad namhaid ar an líne a ghabháil.

no-jumping = Seo tús an chluiche. Ba mhaith leis an mbanríon bhán dul go h5. An bhfuil an beart sin dleathach?
    .hint = Féach ar gach cearnóg idir d1 agus h5.
    .done = Tá an ceithearnach ar e2 sa bhealach uirthi. Caithfidh seisean bogadh ar dtús.

where-can-she-go = Brúigh ar gach cearnóg ar féidir leis an mbanríon dhubh dul chuici. Ná déan dearmad ar an ngabháil.
    .hint = Lean an treas, an chéim agus an fiarthrasnán go dtí an chéad phíosa.
    .done = Stopann sí roimh a cuid píosaí féin, ach is féidir léi an ridire bán a ghabháil.

capture-four = Gabh na trí cheithearnach agus an ridire leis an mbanríon. Ní bhogfaidh siad.
    .hint = Roghnaigh an t-ord ar dtús. Is féidir gabháil a dhéanamh le gach beart.
    .done = Gabhann an bhanríon píosaí ar an gcaoi chéanna a mbogann sí. Fanann sí ar chearnóg an phíosa a ghabh sí.

who-is-in-reach = Brúigh ar gach píosa dubh is féidir leis an mbanríon a ghabháil anois.
    .hint = Féach i ngach treo. Ní féidir léi ach an chéad phíosa ar gach líne a shroicheadh.
    .done = Tá trí phíosa faoi ionsaí aici. Tá píosaí eile sa bhealach go d8 agus go h4, agus níl b5 ar aon líne léi.

out-through-the-gap = Tá a cuid píosaí féin sa bhealach ar an mbanríon dhubh. Aimsigh an bhearna agus bailigh an dá réalta léi.
    .hint = Tá an fiarthrasnán oscailte, ach ní féidir léi léim thar an gceithearnach ar e4.
    .done = Bíonn línte oscailte ag teastáil ón mbanríon, mar ní féidir léi léim.

worth-nine = Is fiú naoi bpointe an bhanríon. Sin níos mó ná caiseal agus easpag le chéile. Níl sna pointí ach treoir, ach tabhair aire mhaith do do bhanríon!

her-value = Cé mhéad pointe is fiú an píosa atá san fháinne?
    .hint = Is í seo an píosa is láidre ar an gclár.
    .done = Is fiú naoi bpointe an bhanríon, mar tá níos mó beart aici ná ag aon phíosa eile.

answer-the-threat = Tá an ridire ag iarraidh do bhanríon a ghabháil. Is bagairt é sin. Bog go cearnóg shábháilte í.
    .hint = Sula mbogann tú í, féach an bhfuil an chearnóg nua faoi ionsaí.
    .done = Tá sí slán. Tar éis gach birt, féach an bhfuil bagairt ar do bhanríon.

safe-road = Tabhair an bhanríon go h8. Ná stop ar chearnóg atá faoi ionsaí.
    .hint = Tá an ridire sa bhealach ar an bhfiarthrasnán. Bain triail as imeall an chláir.
    .done = Is féidir le píosa ar bith an bhanríon a ghabháil. Sin an fáth a roghnaíonn sí a bealach go cúramach.

fork-two-pieces = Ionsaigh an caiseal agus an ridire in éineacht, le beart amháin. Tugtar gabhal air sin.
    .hint = Cuardaigh cearnóg atá ar aon líne leis an gcaiseal, agus leis an ridire freisin.
    .done = Sin dhá bhagairt in éineacht. Ionsaíonn an bhanríon an caiseal ar líne amháin agus an ridire ar líne eile.
    .other = Ón gcearnóg sin, níl an bhanríon ag ionsaí an dá phíosa. Caithfidh sí a bheith ar aon líne le gach ceann acu.

the-right-order = Gabh gach píosa bán leis an mbanríon dhubh. Ná stop ar chearnóg atá faoi ionsaí.
    .hint = Tosaigh le píosa is féidir leat a ghabháil gan do bhanríon a chailleadh.
    .done = Bhí an t-ord tábhachtach. Ní raibh sé sábháilte c4 a ghabháil fad a bhí an ridire nó an ceithearnach ar b3 ann.

game-queen-eight = Buann Bán má ghabhann sé gach ceithearnach, nó mura féidir le Dubh bogadh. Buann Dubh má shroicheann ceithearnach céim 1, nó má ghabhtar an bhanríon.
    .title = Banríon in aghaidh Ocht gCeithearnach
