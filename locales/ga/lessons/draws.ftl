title = Cluiche Cothrom
summary = Na bealaí a gcríochnaíonn cluiche gan bhuaiteoir.
recap = Bíonn cluiche cothrom ann trí leamhsháinn, trí chomhaontú, nó mura bhfuil go leor píosaí fágtha. Is féidir é a éileamh má tharlaíonn an suíomh céanna trí huaire, nó faoi riail an chaoga beart.

bare-kings = Níl fágtha anseo ach an dá rí, agus ní féidir le haon duine marbhsháinn a dhéanamh. Gan go leor píosaí, bíonn cluiche cothrom ann láithreach.

lone-bishop = Tá rí agus easpag ag Bán in aghaidh an rí dhuibh. An bhfuil go leor píosaí ag Bán chun marbhsháinn a dhéanamh?
    .hint = Fanann an t-easpag ar dhath amháin. An féidir gach cearnóg a dhúnadh?
    .done = Ní féidir le rí agus easpag marbhsháinn a dhéanamh ar rí aonair, fiú sa chúinne. Cluiche cothrom atá ann.

lone-knight = Tá rí agus ridire ag Dubh, agus tá an rí bán sa chúinne. An bhfuil go leor píosaí ag Dubh chun marbhsháinn a dhéanamh?
    .hint = Samhlaigh sáinn ón ridire. An mbeadh cearnóg fágtha ag an rí bán?
    .done = Is féidir leis an ridire an rí a chur i sáinn, ach bíonn bealach éalaithe ag an rí i gcónaí. Cluiche cothrom atá ann.

lone-pawn = Níl ag Bán ach rí agus ceithearnach. An leor iad sin chun marbhsháinn a dhéanamh?
    .hint = Cad a tharlaíonn ar an gcéim dheireanach?
    .done = Is féidir banríon nó caiseal a dhéanamh den cheithearnach, agus is leor ceachtar acu. Leanann an cluiche ar aghaidh.

take-the-last-pawn = Is tusa Dubh, agus níl agat ach an rí. Faigh cluiche cothrom le beart amháin.
    .hint = Cé acu is contúirtí, an t-easpag nó an ceithearnach?
    .done = Tá an ceithearnach deireanach imithe. Ní leor rí agus easpag chun marbhsháinn a dhéanamh ar rí aonair.

bishop-for-pawn = Tá an ceithearnach dubh ag dul chun banríona. Faigh cluiche cothrom le beart amháin.
    .hint = Is fiú d'easpag a thabhairt uait anseo.
    .done = Is cuma má tá d'easpag faoi ionsaí. Gan an ceithearnach, ní féidir le haon duine marbhsháinn a dhéanamh.

fork-the-rook = Is leor rí agus caiseal chun marbhsháinn a dhéanamh. Gabh an caiseal bán in dhá bheart chun cluiche cothrom a fháil.
    .hint = Ionsaigh an rí agus an caiseal le chéile.
    .done = Shábháil an gabhal thú. Níl fágtha ach an dá rí agus ridire.

agreement = Is féidir leat cluiche cothrom a thairiscint do do chéile imeartha. Má ghlacann sé leis, tá an cluiche thart. Sin cluiche cothrom trí chomhaontú.

offer-refused = Tairgeann Bán cluiche cothrom, ach ní ghlacann Dubh leis. Cad a tharlaíonn?
    .choice-1 = Bíonn cluiche cothrom ann
    .choice-2 = Leanann an cluiche ar aghaidh
    .choice-3 = Cailleann Bán
    .hint = Cé mhéad duine a bhíonn i gcomhaontú?
    .done = Caithfidh an bheirt acu aontú. Tá cead agat diúltú i gcónaí.

three-times = Má tharlaíonn an suíomh céanna trí huaire, is féidir leat cluiche cothrom a éileamh. Ní gá dó tarlú trí huaire as a chéile. Comhair an chéad uair freisin!

only-twice = Bhog an dá chaiseal amach agus ar ais uair amháin. An féidir cluiche cothrom a éileamh anois?
    .hint = Cé mhéad uair a bhí an suíomh seo ar an gclár?
    .done = Níl anseo ach an dara huair. Caithfidh an suíomh tarlú trí huaire.

not-in-a-row = Bhog na caisil amach agus ar ais. Ansin rinne na ríthe an rud céanna. An féidir cluiche cothrom a éileamh anois?
    .hint = Cé mhéad uair a chonaic tú an suíomh seo? Cuir an chéad uair san áireamh.
    .done = Tá an suíomh seo ar an gclár den tríú huair. Is cuma cé na bearta a rinneadh idir an dá linn.

claim-repetition = Is tusa Dubh, agus tá tú chun deiridh. Déan an beart a thugann an suíomh céanna ar ais den tríú huair. Ansin éiligh cluiche cothrom.
    .hint = Cá raibh do ridire ar dtús?
    .done = Tharla an suíomh trí huaire, agus d'éiligh tú cluiche cothrom. Mura n-éilíonn aon duine é, leanann an cluiche ar aghaidh.

same-position = Ní leor na píosaí a bheith ar na cearnóga céanna. Caithfidh an seal a bheith ag an imreoir céanna. Caithfidh na cearta céanna a bheith ann: caisliú agus en passant.

other-side-to-move = Tá na ríthe ar e3 agus e6 den tríú huair. Ba le Bán an imirt an chéad dá uair, ach is le Dubh anois í. An féidir cluiche cothrom a éileamh?
    .hint = An ag an imreoir céanna a bhí an seal gach uair?
    .done = Ní hé an suíomh céanna é, mar is ag an imreoir eile atá an seal.

castling-right-lost = Tá na píosaí ar na cearnóga seo den tríú huair. Bhí cead caislithe ag Bán an chéad uair. An féidir cluiche cothrom a éileamh?
    .hint = An bhfuil cead caislithe ag Bán fós?
    .done = Chaill Bán an cead caislithe nuair a bhog an caiseal. Mar sin, níor tharla an suíomh seo ach faoi dhó.

perpetual-check = Tá Bán i bhfad chun deiridh. Ach tá a bhanríon in ann an rí dubh a chur i sáinn arís agus arís eile, gan stad. Síorsháinn a thugtar air sin.

first-perpetual = Déan féin é. Cuir an rí dubh i sáinn le gach beart, go dtí go dtarlóidh an suíomh céanna trí huaire.
    .hint = Ionsaigh an rí ar threas g, agus ansin ar an bhfiarthrasnán.
    .done = Ní bhfuair Dubh seans a chuid caiseal a úsáid. Shábháil an tsíorsháinn thú.

black-perpetual = Is tusa Dubh, agus tá Bán ar tí marbhsháinn a dhéanamh. Sábháil an cluiche le síorsháinn.
    .hint = Cuir an rí i sáinn ar chéim 1, agus ansin ar threas h.
    .done = Bhí an rí bán i sáinn gach uair, agus ní raibh am ag Bán marbhsháinn a dhéanamh.

why-perpetual-draws = Ní riail ar leith í an tsíorsháinn. Mura n-aontaíonn na himreoirí, cén riail a thugann an cluiche cothrom duit?
    .choice-1 = Leamhsháinn
    .choice-2 = Gan go leor píosaí
    .choice-3 = An suíomh céanna trí huaire
    .hint = Téann an rí anonn is anall idir na cearnóga céanna.
    .done = Tagann an suíomh céanna ar ais, agus is féidir cluiche cothrom a éileamh an tríú huair. Is minic a aontaíonn na himreoirí roimhe sin.

fifty-moves = Rinne gach imreoir caoga beart anseo, gan aon rud a ghabháil agus gan ceithearnach a bhogadh. Is féidir cluiche cothrom a éileamh. Sin riail an chaoga beart.

claim-fifty = Is tusa Dubh, agus tá beart amháin eile uait le haghaidh riail an chaoga beart. Déan beart nach gcuireann an comhaireamh ar ceal. Ansin éiligh cluiche cothrom.
    .hint = Tosaíonn an comhaireamh arís má bhogann ceithearnach.
    .done = Sin caoga beart an duine gan aon ghabháil ná beart ceithearnaigh.
    .wrong-h5h4 = Bhog tú ceithearnach, agus mar sin tosaíonn an comhaireamh arís.

no-claim-needed = Uaireanta ní gá aon rud a éileamh. Bíonn cluiche cothrom ann má tharlaíonn suíomh cúig huaire, nó tar éis 75 beart an duine gan aon ghabháil ná beart ceithearnaigh.

five-times = Bhog na caisil amach agus ar ais ceithre huaire, agus níor éiligh aon duine cluiche cothrom. Cad a deir na rialacha anois?
    .hint = Cé mhéad uair a bhí an suíomh seo ar an gclár? Cuir an chéad uair san áireamh.
    .done = Tharla an suíomh céanna cúig huaire. Tá an cluiche thart, agus ní gá aon rud a éileamh.

seventy-five-moves = Rinne gach imreoir 75 beart gan aon rud a ghabháil agus gan ceithearnach a bhogadh. Cad a deir na rialacha anois?
    .hint = Tá siad imithe i bhfad thar chaoga beart. An gá aon rud a éileamh?
    .done = Tá an cluiche thart cheana féin. Tar éis 75 beart an duine, ní gá cluiche cothrom a éileamh.

resigning = Má tá tú cinnte go gcaillfidh tú, is féidir leat éirí as. Ansin tá an bua ag do chéile imeartha, más féidir leis marbhsháinn a dhéanamh fós. Ach lorg leamhsháinn nó síorsháinn ar dtús!

resigning-loses = Éiríonn Dubh as, cé nach bhfuil a rí i sáinn. Cad é toradh an chluiche?
    .choice-1 = Tá an bua ag Bán
    .choice-2 = Cluiche cothrom
    .choice-3 = Tá an bua ag Dubh
    .hint = An ionann éirí as agus cluiche cothrom a thairiscint?
    .done = Tá an bua ag Bán. Dá mbeadh an rí bán ina aonar, ní fhéadfadh Bán marbhsháinn a dhéanamh, agus bheadh cluiche cothrom ann.
