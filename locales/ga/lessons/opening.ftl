title = Na Trí Phrionsabal Órga
summary = Conas tús maith a chur le cluiche.
recap = Cuir ceithearnach sa lár agus coinnigh ann é. Forbair do chuid píosaí i dtreo an láir. Coinnigh do rí slán: is é an caisliú an bealach is fearr.

the-opening = An oscailt a thugtar ar thús an chluiche. Tús maith, leath na hoibre! Cabhróidh trí phrionsabal órga leat.

who-can-move = Is le Bán an chéad bheart. Brúigh ar gach ceithearnach agus píosa bán atá in ann bogadh anois.
    .hint = Cé na cinn a bhfuil cearnóg fholamh rompu? Cé atá in ann léim?
    .done = Níl ach na ceithearnaigh agus na ridirí in ann bogadh ar dtús. Tá bac ar na píosaí eile.

find-the-centre = Brúigh ar na ceithre chearnóg atá i gceartlár an chláir.
    .hint = Féach ar threas d agus ar threas e, leath bealaigh idir an dá arm.
    .done = Sin é an lár: d4, e4, d5 agus e5.

knight-in-the-centre = Níl ach dhá bheart ag an ridire sa chúinne. Cé mhéad beart atá ag an ridire ar d4?
    .hint = Téigh timpeall an ridire agus comhair gach léim.
    .done = Ocht mbeart! De ghnáth, bíonn níos mó cumhachta ag píosa sa lár ná ar an imeall.

first-principle = An chéad phrionsabal: cuir ceithearnach sa lár agus coinnigh ann é.

centre-pawn = Déan an chéad bheart. Cuir ceithearnach sa lár.
    .hint = Is féidir le ceithearnach dul dhá chearnóg ar a chéad bheart.
    .done = Tá áit sa lár ag do cheithearnach, agus tá bealach amach ag easpag agus ag an mbanríon.

safe-centre-pawn = Is tusa Dubh. Cuir ceithearnach sa lár, ar chearnóg nach bhfuil faoi ionsaí.
    .hint = Cé na cearnóga atá faoi ionsaí ag an gceithearnach ar d4?
    .done = Tá do cheithearnach slán ar d5, agus tá do bhanríon á chosaint.
    .wrong-e7e5 = Is féidir leis an gceithearnach ar d4 é a ghabháil, agus níl aon chosaint aige.

keep-it-there = Tá an ridire bán ag ionsaí do cheithearnaigh ar e5. Cosain an ceithearnach le ridire.
    .hint = Cé acu ridire atá in ann dul go cearnóg atá léim amháin ó e5?
    .done = Tá an ceithearnach cosanta, agus tá píosa nua sa chluiche agat.
    .wrong-d7d6 = Is cosaint mhaith í sin freisin. Ach úsáid ridire an uair seo.
    .wrong-f7f6 = Osclaíonn sé sin bealach chuig do rí. Úsáid ridire.
    .wrong-g8f6 = Is beart maith é sin, ach ní chosnaíonn sé e5. Bain triail as an ridire eile.
    .wrong-d8e7 = Cosnaíonn sé sin an ceithearnach, ach úsáid ridire an uair seo.
    .wrong-d8f6 = Cosnaíonn sé sin an ceithearnach, ach úsáid ridire an uair seo.
    .wrong-f8d6 = Cosnaíonn sé sin an ceithearnach, ach úsáid ridire an uair seo.

second-principle = An dara prionsabal: tabhair do chuid píosaí amach i dtreo an láir. Forbairt a thugtar air sin. Tosaigh leis na ridirí agus leis na heaspaig.

open-diagonal = D'oscail an ceithearnach ar e4 bealach don easpag ar f1. Brúigh ar gach cearnóg ar féidir leis an easpag sin dul chuici.
    .hint = Lean an fiarthrasnán trí e2 go himeall an chláir.
    .done = Ní raibh aon bheart ag an easpag ar dtús. Tá cúig cinn aige anois.

toward-the-centre = Tá tú chun an ridire ar g1 a fhorbairt. Cé acu cearnóg is fearr dó?
    .choice-1 = h3, ar an imeall
    .choice-2 = f3, i dtreo an láir
    .hint = Cén áit a mbeidh sé in ann an lár a ionsaí?
    .done = Ó f3, ionsaíonn an ridire d4 agus e5. Ó h3, ní shroicheann sé an lár ar chor ar bith.

develop-a-piece = Forbair ridire nó easpag go cearnóg shábháilte. Fan amach ón imeall.
    .hint = Tóg píosa ón gcéim chúil agus tabhair i dtreo an láir é.
    .done = Tá píosa amuigh agat anois, réidh le dul ag obair.

a-new-piece = Is tusa Dubh, agus tá ridire amháin amuigh agat. Forbair ridire nó easpag nár bhog fós. Fan amach ón imeall.
    .hint = Féach ar na píosaí atá fós ar thaobh an rí.
    .done = Tá dhá phíosa amuigh agat. San oscailt, is fearr de ghnáth píosa nua a fhorbairt ná an ceann céanna a bhogadh arís.
    .wrong-c6d4 = Bhí an ridire sin amuigh cheana. Tabhair seans do phíosa eile.
    .wrong-c6a5 = Bhí an ridire sin amuigh cheana. Tabhair seans do phíosa eile.
    .wrong-c6b4 = Bhí an ridire sin amuigh cheana. Tabhair seans do phíosa eile.

chase-the-queen = Tháinig an bhanríon dhubh amach go luath. Forbair ridire agus ionsaigh í leis an mbeart céanna.
    .hint = Cé acu ridire atá in ann dul go cearnóg atá léim amháin ón mbanríon?
    .done = Tá do ridire amuigh, agus caithfidh Dubh an bhanríon a bhogadh arís. Sin an fáth nach dtugtar amach go luath í de ghnáth.
    .wrong-g1f3 = Is forbairt mhaith í sin, ach ní ionsaíonn an ridire sin an bhanríon.
    .wrong-c2c4 = Ionsaíonn an ceithearnach an bhanríon, ach ní fhorbraíonn sé sin píosa ar bith. Úsáid ridire.

third-principle = An tríú prionsabal: sábháilteacht an rí. Is é an caisliú an chosaint is fearr dó. Bíonn trí cheithearnach mar bhalla roimhe ansin.

clear-and-castle = Caisligh ar thaobh an rí in dhá bheart. Tabhair an t-easpag go cearnóg shábháilte ar dtús. Ní bhogfaidh Dubh.
    .hint = Caithfidh na cearnóga idir an rí agus an caiseal a bheith folamh.
    .done = D'oscail an fhorbairt an bealach don chaisliú. Tá do rí slán anois.

open-king = Rinne Dubh dearmad ar shábháilteacht an rí. Is tusa Bán. Déan marbhsháinn i mbeart amháin!
    .hint = Tá fiarthrasnán oscailte chuig an rí dubh.
    .done = Bhog Dubh na ceithearnaigh a bhí ag cosaint an rí. Níl aon rud in ann bac a chur ar do bhanríon.

missing-principle = Is tusa Dubh. Tá ceithearnach sa lár agat, agus tá trí phíosa amuigh. Lean an tríú prionsabal anois: tabhair aire do do rí.
    .hint = Tá do rí fós ar threas e. Cá mbeadh sé níos sábháilte?
    .done = Ceithearnach sa lár, píosaí amuigh agus an rí slán: sin na trí phrionsabal!
    .other = Tá do rí fós gan foscadh. Is é an caisliú an chosaint is fearr dó.
    .wrong-d7d6 = Is beart maith é sin freisin. Ach tabhair aire do do rí an uair seo.
    .wrong-e8f8 = Ní bheadh cead agat caisliú tar éis an bhirt sin. Bog an rí dhá chearnóg i dtreo an chaisil.
    .wrong-e8e7 = Ní bheadh cead agat caisliú tar éis an bhirt sin. Bog an rí dhá chearnóg i dtreo an chaisil.

who-opened-better = Tá ceithre bheart déanta ag gach imreoir. Cé a lean na trí phrionsabal órga?
    .choice-1 = Bán
    .choice-2 = Dubh
    .choice-3 = An bheirt acu
    .hint = Féach ar an lár, ar na píosaí agus ar an dá rí.
    .done = Tá ceithearnach sa lár ag Dubh, tá dhá phíosa forbartha aige, agus tá a rí slán. Níor imir Bán ach ar an imeall.
