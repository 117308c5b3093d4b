title = Sáinn
summary = Ionsaí ar an rí, agus trí bhealach as.
recap = Tá rí i sáinn nuair atá sé faoi ionsaí. Caithfidh tú é a shábháil láithreach. Bog an rí, gabh an t-ionsaitheoir nó cuir bac ar an tsáinn.

what-check-is = Téann an caiseal go e1 agus ionsaíonn sé an rí dubh. Tugtar sáinn ar ionsaí ar an rí. Tá an rí dubh i sáinn.

check-with-the-bishop = Cuir an rí dubh i sáinn leis an easpag.
    .hint = Cuardaigh fiarthrasnán oscailte a théann chomh fada leis an rí.
    .done = Tá an rí faoi ionsaí ag an easpag ar b5.

is-it-check = Is tusa Dubh. An bhfuil do rí i sáinn?
    .hint = Lean líne an easpaig agus líne an chaisil. An sroicheann siad an rí?
    .done = Níl sé i sáinn. Tá ceithearnach sa bhealach ar an easpag, agus ceann eile sa bhealach ar an gcaiseal.

who-gives-check = Tá do rí bán i sáinn. Brúigh ar an bpíosa atá á ionsaí.
    .hint = Tosaigh ag an rí agus féach amach uaidh ar gach líne.
    .done = Tá an fiarthrasnán ó h4 go e1 oscailte. Tá ceithearnaigh sa bhealach ar an easpag agus ar an gcaiseal.

check-with-the-knight = Cuir an rí bán i sáinn leis an ridire. Ná caill an ridire.
    .hint = Is féidir leis an ridire an rí a ionsaí ó dhá chearnóg. Níl ach ceann amháin acu sábháilte.
    .done = Is gabhal é freisin! Caithfidh an rí bogadh, agus ansin is féidir leat an caiseal a ghabháil.

check-with-a-pawn = Is féidir le ceithearnach féin rí a ionsaí. Cuir an rí dubh i sáinn le ceithearnach.
    .hint = Ionsaíonn ceithearnach ar fiar. Cuimhnigh ar an mbeart speisialta atá aige ag an tús.
    .done = Níl cead ag an rí an ceithearnach a ghabháil, mar cosnaíonn an ceithearnach ar f3 é.

three-ways = Caithfidh tú sáinn a fhreagairt láithreach. Tá trí bhealach ann: bog an rí, gabh an t-ionsaitheoir nó cuir bac ar an tsáinn le píosa eile.

move-away = Tá an caiseal ag ionsaí do rí. Éalaigh: bog an rí go cearnóg shábháilte.
    .hint = Caithfidh an rí céim an chaisil a fhágáil.
    .done = D'éalaigh an rí go h2. Ní shroicheann an caiseal an chearnóg sin.

no-step-back = Tá do rí dubh i sáinn. An bhfuil cead aige dul siar go e7?
    .hint = Samhlaigh an rí ar e7. An mbeadh aon rud idir é agus an caiseal?
    .done = Bheadh sé ar threas an chaisil fós. Ní féidir leis an rí dul i bhfolach taobh thiar de féin!

capture-the-attacker = Tá do rí dubh i sáinn. Gabh an píosa atá á ionsaí.
    .hint = Aimsigh an t-ionsaitheoir ar dtús. Cé acu de do chuid píosaí a shroicheann é?
    .done = Tá an caiseal imithe, agus an tsáinn leis. Níor ghá don rí bogadh.

block-the-check = Cuir bac ar an tsáinn. Cuir píosa idir an caiseal agus do rí.
    .hint = Cén píosa atá in ann dul go treas e?
    .done = Tá an t-easpag sa bhealach anois. Ní shroicheann an caiseal an rí a thuilleadh.

check-comes-first = Is tusa Dubh. An bhfuil cead ag do chaiseal an bhanríon a ghabháil?
    .hint = Féach ar do rí féin ar dtús.
    .done = Tá do rí i sáinn ag an gcaiseal bán. Caithfidh tú an tsáinn a fhreagairt, fiú má tá banríon le gabháil.

find-all-three = Tá do rí i sáinn ag an easpag. Aimsigh na trí bhealach as, ceann ar cheann: bog an rí, gabh an t-easpag agus cuir bac air.
    .hint = Cá bhfuil cearnóg shábháilte? Cé atá in ann an t-easpag a ghabháil? Cé atá in ann dul sa bhealach air?
    .done = Is féidir leis an rí dul go f1, agus is féidir leis an mbanríon an t-easpag a ghabháil. Is féidir píosa a chur sa bhealach ar d2 nó ar c3.

choose-the-best = Tá cúig bheart dhleathacha agat anseo. Imir an ceann is fearr.
    .hint = Cén freagra a thugann pointí duit freisin?
    .done = Bhí an t-easpag gan chosaint. Tá do rí slán, agus tá trí phointe sa bhreis agat.
    .wrong-e1f1 = Tá an rí slán, ach tá an t-easpag ar an gclár fós. Tá beart níos fearr ann.
    .wrong-f3d2 = Cuireann sé sin bac ar an tsáinn, ach ní fhaigheann tú pointe ar bith.
    .wrong-d1d2 = Cuireann sé sin bac ar an tsáinn, ach is féidir leis an easpag do chaiseal a ghabháil.
    .wrong-b3c3 = Cuireann sé sin bac ar an tsáinn, ach is féidir leis an easpag do bhanríon a ghabháil.

no-block-for-a-knight = Tá do rí dubh i sáinn ag an ridire. An féidir bac a chur ar an tsáinn seo?
    .choice-1 = Is féidir, leis an gcaiseal
    .choice-2 = Ní féidir
    .choice-3 = Is féidir, le ceithearnach
    .hint = Cad a dhéanann ridire nuair a bhíonn píosa sa bhealach air?
    .done = Léimeann an ridire, agus mar sin ní féidir bac a chur air riamh. Caithfidh tú an rí a bhogadh nó an ridire a ghabháil.

save-king-and-queen = Tá an ridire ag ionsaí do rí agus do bhanríona. Sábháil an bheirt acu le beart amháin.
    .hint = Má bhogann an rí, caillfidh tú an bhanríon. Cén bealach eile atá ann?
    .done = Ghabh an t-easpag an ridire, agus tá deireadh leis an dá ionsaí. Ná bog an rí gan smaoineamh!

a-pin = Dá mbogfadh an ridire, bheadh a rí féin i sáinn ag an easpag. Tá an ridire i dteannta. Níl cead aige an líne sin a fhágáil.

find-the-pinned = Is tusa Dubh. Brúigh ar an dá phíosa de do chuid atá i dteannta.
    .hint = Cuardaigh píosa atá ina aonar idir do rí agus píosa bán.
    .done = Tá an ridire ar c6 i dteannta ag an easpag ar b5. Tá d'easpag ar e7 i dteannta ag an gcaiseal.

along-the-pin = Tá do chaiseal bán i dteannta, ach tá cead aige bogadh ar an líne. Brúigh ar gach cearnóg ar féidir leis dul chuici.
    .hint = Ná hoscail an líne go dtí do rí. Tá píosa le gabháil freisin.
    .done = Is féidir leis bogadh suas agus síos treas e, agus an caiseal dubh a ghabháil fiú. Ní féidir leis dul i leataobh.

pinned-but-guarding = Tá an ridire bán i dteannta ag d'easpag. An bhfuil cead ag do rí dubh dul go d5?
    .hint = Ní féidir leis an ridire bogadh, ach cé na cearnóga a ionsaíonn sé?
    .done = Ionsaíonn an ridire d5, cé go bhfuil sé i dteannta. Níl cead ag rí dul go cearnóg atá faoi ionsaí, riamh.

uncover-a-check = Bog píosa amháin as an mbealach, ionas go gcuirfidh píosa eile an rí bán i sáinn. Tugtar sáinn nochta air sin.
    .hint = Lean fiarthrasnán an easpaig. Cad atá sa bhealach air?
    .done = Bhog an ceithearnach, ach is é an t-easpag atá ag ionsaí an rí.

double-check = Tá dhá phíosa ag ionsaí do rí in éineacht. Sin sáinn dhúbailte. Sábháil do rí.
    .hint = Má ghabhann tú ionsaitheoir amháin, beidh an ceann eile ann fós.
    .done = Níl ach freagra amháin ar sháinn dhúbailte: caithfidh an rí bogadh.
