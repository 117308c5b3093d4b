title = Caisliú
summary = Baile sábháilte don rí le beart amháin.
recap = Téann an rí dhá chearnóg, agus an caiseal thairis. Níl cead caisliú má bhog ceachtar acu, nó má tá píosa eatarthu. Ná caisligh as sáinn, thar chearnóg faoi ionsaí ná isteach i sáinn.

a-safe-home = Tugann an caisliú baile sábháilte don rí. Téann an rí dhá chearnóg i dtreo an chaisil. Téann an caiseal thairis, go dtí an chearnóg a thrasnaigh an rí.

castle-kingside = Caisligh ar thaobh an rí. Bog an rí dhá chearnóg, go g1. Leanfaidh an caiseal é.
    .hint = Is leis an rí a thosaíonn an caisliú, ní leis an gcaiseal.
    .done = Seo an t-aon bheart ina mbogann tú dhá phíosa. Seo an t-aon uair a théann an rí níos faide ná cearnóg amháin.

black-castles = Is tusa Dubh anois. Caisligh ar thaobh an rí.
    .hint = Bog an rí dhá chearnóg i dtreo an chaisil.
    .done = Tá do rí ar g8, taobh thiar de thrí cheithearnach. Tá an caiseal ar f8, réidh le himirt.

the-long-side = Is féidir caisliú ar thaobh na banríona freisin. Téann an rí dhá chearnóg arís, go c1. Téann an caiseal thairis go d1.

castle-queenside = Tá an dá thaobh oscailte. Caisligh ar thaobh na banríona.
    .hint = Sin an taobh ar a dtosaíonn an bhanríon. Ní théann an rí ach dhá chearnóg.
    .done = Chuaigh an rí dhá chearnóg, agus chuaigh an caiseal trí cinn.

where-they-land = Tá Dubh chun caisliú ar thaobh na banríona. Brúigh ar an dá chearnóg ar a mbeidh an rí agus an caiseal.
    .hint = Comhair dhá chearnóg ón rí. Stopann an caiseal ar an gcearnóg a thrasnaíonn an rí.
    .done = Beidh an rí ar c8 agus an caiseal ar d8. Ní théann an rí chomh fada le b8.

clear-and-unmoved = Níl cead caisliú má tá píosa idir an rí agus an caiseal. Níl cead caisliú ach oiread má bhog an rí nó an caiseal sin cheana.

a-piece-between = Tá c1 agus d1 folamh. An bhfuil cead ag Bán caisliú ar thaobh na banríona?
    .hint = Féach ar gach cearnóg idir an rí agus an caiseal.
    .done = Tá an ridire ar b1 sa bhealach. Caithfidh gach cearnóg idir an rí agus an caiseal a bheith folamh.

clear-the-way = Bog an t-easpag agus an ridire as an mbealach, agus ansin caisligh. Is leor trí bheart, agus ní bhogfaidh Dubh.
    .hint = Beart amháin don easpag agus beart amháin don ridire. Ná bog an rí ná an caiseal go fóill.
    .done = Sin mar a dhéantar é i gcluiche: na píosaí amach ar dtús, agus ansin an caisliú.

clear-the-long-way = Is tusa Dubh. Réitigh an bealach agus caisligh ar thaobh na banríona. Is leor ceithre bheart, agus ní bhogfaidh Bán.
    .hint = Tá trí phíosa le bogadh den chéim chúil. Lig don easpag dul amach roimh an mbanríon.
    .done = Bíonn beart sa bhreis ag teastáil ar an taobh seo, mar tá an bhanríon sa bhealach freisin.

king-came-back = Chuaigh an rí bán go e2 agus tháinig sé ar ais. An bhfuil cead ag Bán caisliú ar thaobh an rí anois?
    .hint = Ní leor féachaint ar an gclár. Cuimhnigh ar na bearta a rinneadh.
    .done = Má bhogann an rí uair amháin, ní féidir leis caisliú sa chluiche sin. Is cuma má thagann sé ar ais.

the-other-rook = Bhog ceann de do chaisil dhubha go g8 agus ar ais. Caisligh ar an taobh atá ceadaithe fós.
    .hint = Cé acu caiseal nár bhog riamh?
    .done = Níor bhog an rí ná an caiseal atá ar a8. Nuair a bhogann caiseal, ní chailleann tú an caisliú ach ar a thaobh féin.

three-safe-squares = Níl cead caisliú nuair atá do rí i sáinn. Níl cead aige cearnóg atá faoi ionsaí a thrasnú, ná stopadh uirthi. Caithfidh na trí chearnóg seo a bheith sábháilte.

not-out-of-check = Níor bhog an rí dubh ná a chaiseal fós. An bhfuil cead ag Dubh caisliú ar thaobh an rí?
    .hint = Féach ar an gcearnóg ar a bhfuil an rí anois.
    .done = Tá an rí i sáinn ag an gcaiseal bán. Ní féidir éalú ó sháinn leis an gcaisliú.

not-through-attack = Níl an rí bán i sáinn, agus tá g1 sábháilte. An bhfuil cead ag Bán caisliú ar thaobh an rí?
    .hint = Cén chearnóg a thrasnaíonn an rí? Lean fiarthrasnán an easpaig.
    .done = Tá f1 faoi ionsaí ag an easpag. Níl cead ag an rí an chearnóg sin a thrasnú.

shut-out-the-bishop = Tá an t-easpag ag cur stop leis an gcaisliú. Cuir bac air, agus ansin caisligh. Is leor dhá bheart, agus ní bhogfaidh Dubh.
    .hint = Cuir ceithearnach idir an t-easpag agus f1.
    .done = Chuir an ceithearnach bac ar an easpag. Bhí f1 sábháilte ansin, agus bhí cead agat caisliú.

not-into-attack = Féach go géar ar an mbanríon dhubh. An bhfuil cead ag Bán caisliú ar thaobh an rí?
    .hint = Cá stopfadh an rí? An mbeadh sé sábháilte ansin?
    .done = Tá g1 faoi ionsaí ag an mbanríon. Bheadh an rí ag dul isteach i sáinn.

b1-is-attacked = Tá b1 faoi ionsaí ag an mbanríon freisin. An bhfuil cead ag Bán caisliú ar thaobh na banríona?
    .hint = Ní bhaineann an riail ach le cearnóga an rí. An dtéann sé go b1?
    .done = Tá cead aige, mar tá e1, d1 agus c1 sábháilte. Is é an caiseal a thrasnaíonn b1, agus is cuma faoi sin.

the-rook-is-attacked = Tá an t-easpag ag ionsaí an chaisil dhuibh. An bhfuil cead ag Dubh caisliú ar thaobh an rí?
    .hint = Féach ar thrí chearnóg an rí. An bhfuil aon cheann díobh faoi ionsaí?
    .done = Tá cead aige, mar tá e8, f8 agus g8 sábháilte. Is cuma má tá an caiseal faoi ionsaí.

after-a-check = Bhí an rí bán i sáinn, ach chuir ceithearnach bac ar an tsáinn. An bhfuil cead ag Bán caisliú ar thaobh an rí anois?
    .hint = Ar bhog an rí? An bhfuil sé i sáinn anois?
    .done = Tá cead aige. Tá an tsáinn thart, agus níor bhog an rí ná an caiseal.

find-the-legal-side = Is tusa Dubh. Níl cead agat caisliú ach ar thaobh amháin. Caisligh ar an taobh sin.
    .hint = Lean línte na bpíosaí bána. Cé acu a ionsaíonn cearnóg ar bhealach an rí?
    .done = Ionsaíonn an t-easpag f8, ar bhealach an rí. Ionsaíonn an caiseal bán b8, ach ní théann an rí ansin.

the-safer-home = Tá cead agat caisliú ar an dá thaobh. Smaoinigh ar shábháilteacht an rí. Caisligh ar an taobh is sábháilte.
    .hint = Cá bhfuil balla ceithearnach a thabharfaidh foscadh don rí?
    .done = Tá trí cheithearnach mar bhalla os comhair an rí. Ar an taobh eile, tá na ceithearnaigh imithe rófhada.
    .other = Ní caisliú é sin. Bog an rí dhá chearnóg i dtreo caisil.
    .wrong-e1g1 = Tá sé sin dleathach, ach níl foscadh ag an rí ansin. Tá na ceithearnaigh i bhfad uaidh. Is féidir leis an mbanríon an ceithearnach ar c2 a ghabháil freisin.

castle-with-check = Cuir an rí dubh i sáinn agus ionsaigh an caiseal dubh, le beart amháin.
    .hint = Tá beart amháin ann a bhogann dhá phíosa.
    .done = Tá an rí dubh i sáinn ag do chaiseal, agus tá do rí ag ionsaí an chaisil dhuibh. Dhá ionsaí le caisliú amháin!
    .wrong-a1d1 = Is sáinn í sin, ach níl aon phíosa ag ionsaí an chaisil dhuibh. Caithfidh do rí cabhrú freisin.
