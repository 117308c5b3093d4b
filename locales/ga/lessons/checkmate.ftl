title = Marbhsháinn
summary = Sáinn gan freagra: sin deireadh an chluiche.
recap = Is sáinn gan freagra í an mharbhsháinn. Ní féidir éalú, gabháil a dhéanamh ná bac a chur. Tá an bua ag an imreoir a rinne an mharbhsháinn.

what-mate-is = Cuireann caiseal amháin an rí i sáinn, agus dúnann an ceann eile céim 7. Níl freagra ar bith ag Dubh. Sin marbhsháinn, agus tá an bua ag Bán!

rook-on-the-back-rank = Tá an rí dubh ar an gcéim chúil, taobh thiar dá chuid ceithearnach. Lean an tsaighead agus déan marbhsháinn.
    .hint = Ionsaigh an rí ar a chéim féin.
    .done = Tá a chuid ceithearnach féin sa bhealach ar an rí. Ní ghabhtar é: tá an cluiche thart anois.

three-questions = An féidir leis an rí éalú? An féidir an t-ionsaitheoir a ghabháil, nó bac a chur air? Mura féidir ceann ar bith díobh a dhéanamh, is marbhsháinn í.

a-way-out = Is tusa Dubh, agus tá do rí faoi ionsaí. Cé acu atá ann, sáinn nó marbhsháinn?
    .hint = Féach ar gach cearnóg in aice leis an rí.
    .done = Níl ann ach sáinn. Is féidir leis an rí éalú go h7.

a-block-saves = Níl cearnóg ar bith ag do rí bán. Cé acu atá ann, sáinn nó marbhsháinn?
    .hint = Tá trí bhealach as sáinn. An féidir leis an easpag cabhrú?
    .done = Níl ann ach sáinn, mar is féidir leis an easpag dul sa bhealach ar f1.

the-guarded-queen = Tá an bhanríon bhán in aice le do rí. Cé acu atá ann, sáinn nó marbhsháinn?
    .hint = An bhfuil cead ag do rí an bhanríon a ghabháil?
    .done = Is marbhsháinn í. Dúnann an bhanríon gach cearnóg, agus cosnaíonn an rí bán í.

the-lone-queen = Tá an bhanríon dhubh in aice le do rí. Cé acu atá ann, sáinn nó marbhsháinn?
    .hint = An bhfuil cosaint ag an mbanríon?
    .done = Níl ann ach sáinn. Tá an bhanríon gan chosaint, agus is féidir le do rí í a ghabháil.

queen-with-a-helper = Déan marbhsháinn leis an mbanríon i mbeart amháin.
    .hint = Cuir an bhanríon in aice leis an rí, san áit a mbeidh cosaint aici.
    .done = Cosnaíonn an ceithearnach an bhanríon. Níl cead ag an rí í a ghabháil, agus níl áit aige le dul.

two-rooks = Is tusa Dubh. Tá an rí bán ar imeall an chláir. Déan marbhsháinn i mbeart amháin.
    .hint = Tá treas g dúnta ag caiseal amháin. Fág ansin é, agus bain úsáid as an gceann eile.
    .done = Ionsaíonn caiseal amháin an rí ar threas h, agus dúnann an ceann eile treas g.

rook-and-opposition = Tá na ríthe os comhair a chéile. Déan marbhsháinn leis an gcaiseal i mbeart amháin.
    .hint = Dúnann do rí na trí chearnóg os comhair an rí dhuibh. Cad atá fágtha aige?
    .done = Dúnann do rí d7, e7 agus f7, agus ionsaíonn an caiseal an chéim chúil. Is mór an chabhair é an freasúra!

bishop-mates = Déan marbhsháinn leis an easpag i mbeart amháin.
    .hint = Níl cearnóg ar bith ag an rí dubh. Cén fiarthrasnán a théann isteach sa chúinne?
    .done = Ionsaíonn an t-easpag an rí ar an bhfiarthrasnán fada. Dúnann do rí féin g7 agus g8.

knight-mates = Tá a chuid píosaí féin thart ar an rí bán. Déan marbhsháinn leis an ridire i mbeart amháin.
    .hint = Is féidir leis an ridire an rí a ionsaí ó dhá chearnóg. Cé acu ceann atá sábháilte?
    .done = Níl spás ag an rí, agus ní féidir bac a chur ar ridire.

pawn-mates = Is féidir leis an bpíosa is lú an cluiche a bhuachan. Déan marbhsháinn leis an gceithearnach.
    .hint = Cá gcaithfidh an ceithearnach dul chun an cúinne a ionsaí?
    .done = Ionsaíonn an ceithearnach an rí. Cosnaíonn do rí féin an ceithearnach, agus dúnann sé g8.

king-uncovers-mate = Ní féidir le rí an rí eile a ionsaí, ach is féidir leis líne a oscailt. Bog an rí dubh agus déan marbhsháinn.
    .hint = Déan sáinn nochta, ach coinnigh g2 dúnta.
    .done = Ionsaíonn an caiseal an rí bán. Dúnann do rí g2 agus h2, agus dúnann an t-easpag g1.

the-right-check = Is féidir leis an dá chaiseal an rí a chur i sáinn. Roghnaigh an ceann ceart, agus déan marbhsháinn i mbeart amháin.
    .hint = Cé na cearnóga ar an gcéim chúil a shroicheann an ridire?
    .done = Ní féidir leis an ridire an caiseal ar e8 a ghabháil, ná bac a chur air. Dá rachadh an caiseal eile go c8, ghabhfadh an ridire é.

the-pinned-defender = Tá ceithearnach dubh i dteannta. Bain úsáid as sin, agus déan marbhsháinn i mbeart amháin.
    .hint = Níl cead ag an gceithearnach ar g7 fiarthrasnán an easpaig a fhágáil.
    .done = Níl cead ag an gceithearnach an bhanríon a ghabháil, mar bheadh a rí i sáinn ag an easpag.

the-quickest-mate = Tá dhá dhrochbheart déanta ag Bán. Is tusa Dubh. Déan marbhsháinn i mbeart amháin.
    .hint = Tá fiarthrasnán oscailte anois chomh fada leis an rí bán.
    .done = Sin an mharbhsháinn is tapúla ar fad. Níl cearnóg ag an rí, agus ní féidir le píosa ar bith dul sa bhealach.

stop-the-mate = Tá Dubh ag iarraidh marbhsháinn a dhéanamh ar e1. Imir beart a chuireann stop leis sin.
    .hint = Tabhair bealach éalaithe do do rí, nó cosain e1.
    .done = Má théann an caiseal go e1 anois, beidh freagra agat. Coinnigh súil ar do chéim chúil féin i gcónaí.
    .wrong-a2a3 = Ní thugann sé sin bealach éalaithe do do rí. Is féidir leis an gcaiseal marbhsháinn a dhéanamh ar e1 fós.
    .wrong-a2a4 = Ní thugann sé sin bealach éalaithe do do rí. Is féidir leis an gcaiseal marbhsháinn a dhéanamh ar e1 fós.
    .wrong-b2b3 = Ní thugann sé sin bealach éalaithe do do rí. Is féidir leis an gcaiseal marbhsháinn a dhéanamh ar e1 fós.
    .wrong-b2b4 = Ní thugann sé sin bealach éalaithe do do rí. Is féidir leis an gcaiseal marbhsháinn a dhéanamh ar e1 fós.
    .wrong-g1h1 = Níl bealach éalaithe ag do rí sa chúinne ach oiread. Is féidir leis an gcaiseal marbhsháinn a dhéanamh ar e1 fós.

ladder-in-two = Déan marbhsháinn in dhá bheart. Bogfaidh Dubh tar éis do chéad bhirt.
    .hint = Tá céim 6 dúnta. Cuir an rí siar go dtí an t-imeall leis an gcaiseal eile.
    .done = Dúnann caiseal amháin céim agus ionsaíonn an ceann eile an rí. Tá sé cosúil le dréimire a dhreapadh.

two-on-the-file = Níl ach caiseal amháin ag Bán chun an chéim chúil a chosaint. Is tusa Dubh. Déan marbhsháinn in dhá bheart.
    .hint = Má ghabhann Bán do chéad chaiseal, beidh an dara ceann réidh.
    .done = Bhí dhá ionsaitheoir agat, agus ní raibh ach cosantóir amháin ag Bán. Ghabh an dara caiseal an cosantóir.

a-quiet-move-first = Déan marbhsháinn in dhá bheart leis na píosaí dubha. Ná tosaigh le sáinn an uair seo.
    .hint = Tabhair do rí níos gaire ar dtús, chun an bealach éalaithe a dhúnadh.
    .done = Dhún do rí an bealach amach, agus ansin rinne an caiseal an mharbhsháinn.

queen-sacrifice = Uaireanta is fiú píosa a thabhairt uait. Tugtar íobairt air sin. Déan íobairt, agus ansin déan marbhsháinn leis an dara beart.
    .hint = Meall an caiseal go dtí an chearnóg in aice lena rí. Ansin beidh seans ag an ridire.
    .done = Chaill tú an bhanríon, ach bhuaigh tú an cluiche. Is fearr marbhsháinn ná pointí ar bith!
