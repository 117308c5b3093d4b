title = En Passant
summary = Gabh ceithearnach atá ag dul thar bráid.
recap = Má bhogann ceithearnach dhá chearnóg agus má stopann sé in aice le do cheithearnach, is féidir é a ghabháil en passant. Níl an cead sin agat ach ar an gcéad bheart eile.

passing-pawn = Bogann an ceithearnach dubh dhá chearnóg, agus stopann sé in aice leis an gceann bán. Gabhann Bán é, amhail is nár bhog sé ach cearnóg amháin!

first-capture = En passant a thugtar ar an ngabháil sin. Déan féin í: bog do cheithearnach ar fiar go d6.
    .hint = Téigh go dtí an chearnóg a ndeachaigh an ceithearnach dubh thairsti.
    .done = Tá do cheithearnach ar d6, agus tá an ceithearnach dubh imithe ó d5.

french-name = Is téarma Fraincise é en passant, agus ciallaíonn sé “ag dul thar bráid”. Abair mar seo é: “on-passon”.

landing-square = Bhog an ceithearnach dubh dhá chearnóg. Cá rachaidh do cheithearnach chun é a ghabháil en passant? Brúigh ar an gcearnóg sin.
    .hint = Cá mbeadh an ceithearnach dubh dá mbogfadh sé cearnóg amháin?
    .done = Téann do cheithearnach go g6, cé go bhfuil an chearnóg sin folamh. Baintear an ceithearnach ar g5 den chlár.

black-captures = Is tusa Dubh anois. Gabh an ceithearnach bán en passant.
    .hint = Téigh ar fiar, taobh thiar den cheithearnach bán.
    .done = Is ó chéim 4 a dhéanann Dubh an ghabháil seo. Is ó chéim 5 a dhéanann Bán í.

why-the-rule = Fadó, ní bhogadh ceithearnach ach cearnóg amháin. San Eoraip, tugadh cead dó dul dhá chearnóg chun an cluiche a bhrostú. Ach ansin bhí sé in ann éalú thar a chomharsa!

no-slipping-past = Chuaigh an ceithearnach bán thar a3, cearnóg atá faoi ionsaí. Cén fáth a bhfuil riail en passant ann?
    .choice-1 = Chun an rí a chosaint
    .choice-2 = Ionas nach n-éalóidh ceithearnach thar a chomharsa
    .choice-3 = Ionas go mbeidh ceithearnach in ann dul siar
    .hint = Cad a tharlódh dá stopfadh an ceithearnach bán ar a3?
    .done = Gan an riail seo, d'éalódh an ceithearnach bán. Leis an riail, bíonn seans amháin ag a chomharsa é a ghabháil.

single-step = Féach ar an mbeart a rinne Dubh, ó d6 go d5. An féidir leat an ceithearnach sin a ghabháil en passant?
    .hint = Cé mhéad cearnóg a bhog an ceithearnach dubh?
    .done = Níor bhog sé ach cearnóg amháin. Ní féidir é a ghabháil en passant mura dtéann sé dhá chearnóg in aon bheart amháin.

next-file-only = Is tusa Dubh. Brúigh ar gach ceithearnach atá in ann an ceithearnach bán a ghabháil en passant.
    .hint = Cé atá díreach in aice leis an gceithearnach bán?
    .done = Tá na ceithearnaigh ar c4 agus e4 díreach in aice leis. Tá an dá cheann eile rófhada uaidh.

pawns-only = Bhog an ceithearnach dubh dhá chearnóg. Má théann d'easpag go d6, cad a tharlóidh don cheithearnach sin?
    .choice-1 = Gabhfar é
    .choice-2 = Fanfaidh sé ar d5
    .hint = Cé a rinne an ghabháil gach uair go dtí seo?
    .done = Níl ach ceithearnach in ann gabháil en passant a dhéanamh. Is féidir leis an easpag dul go d6, ach ní ghabhann sé aon rud.

too-late = Bhog an ceithearnach dubh dhá chearnóg, agus ansin bhog an dá rí. An féidir leat é a ghabháil en passant anois?
    .hint = Cad é an beart deireanach a rinne Dubh?
    .done = Tá tú ródhéanach. Caithfidh tú an ghabháil a dhéanamh láithreach, ar an gcéad bheart eile.

which-neighbour = Tá dhá cheithearnach dhubha in aice le do cheithearnach. Ní féidir ach ceann amháin acu a ghabháil en passant. Gabh an ceann sin.
    .hint = Cé acu ceithearnach atá díreach tar éis bogadh?
    .done = Is é an ceithearnach ar threas f a bhí díreach tar éis bogadh. Bhí sé ródhéanach an ceann eile a ghabháil.

your-choice = Ní gá duit gabháil en passant a dhéanamh má tá beart eile agat. Brúigh ar gach cearnóg ar féidir leis an gceithearnach dubh dul chuici.
    .hint = Tá gnáthbheart aige, agus tá gabháil aige freisin.
    .done = Is féidir leis dul ar aghaidh go f3, nó gabháil en passant a dhéanamh ar g3. Fút féin atá sé.

pinned-pawn = Is tusa Dubh, agus bhog an ceithearnach bán dhá chearnóg. An féidir leat é a ghabháil en passant?
    .hint = Cad atá idir an caiseal agus do rí?
    .done = Tá do cheithearnach i dteannta. Is beart mídhleathach é en passant má fhágann sé do rí i sáinn.

both-pawns-leave = Féach go géar ar chéim 5. An féidir leat an ceithearnach dubh a ghabháil en passant?
    .hint = Samhlaigh an clár tar éis na gabhála. Cad a bheadh fágtha ar chéim 5?
    .done = D'imeodh an dá cheithearnach ó chéim 5 le chéile. Ansin bheadh do rí i sáinn ag an gcaiseal.

only-answer = Tá do rí dubh i sáinn, ach ní marbhsháinn í! Aimsigh an t-aon bheart dleathach atá agat.
    .hint = Cé mhéad cearnóg a bhog an t-ionsaitheoir?
    .done = Tá an t-ionsaitheoir imithe. Nuair nach bhfuil aon bheart dleathach eile agat, caithfidh tú an ghabháil seo a dhéanamh.

mate-in-passing = Tá dhá cheithearnach idir do chaiseal agus an rí dubh. Déan marbhsháinn i mbeart amháin.
    .hint = Cén beart a bhaineann dhá cheithearnach den chéim chéanna?
    .done = D'imigh an dá cheithearnach ó chéim 5, agus osclaíodh líne an chaisil.
    .wrong-a5d5 = Tá do cheithearnach féin fós sa bhealach ar an gcaiseal.
