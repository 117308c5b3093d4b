title = Ceithearnach a Ardú
summary = Déan banríon de do cheithearnach.
recap = Ar an gcéim dheireanach, déantar banríon, caiseal, easpag nó ridire den cheithearnach. Is í an bhanríon an rogha is fearr de ghnáth.

last-rank = Nuair a shroicheann ceithearnach an chéim dheireanach, déantar píosa nua de. Ardú a thugtar air sin.

first-queen = Bog an ceithearnach go b8 agus roghnaigh an bhanríon.
    .hint = Níl ach cearnóg amháin le dul ag an gceithearnach.
    .done = B'fhiú pointe amháin an ceithearnach, ach is fiú naoi bpointe an bhanríon. Deirtear go ndeachaigh sé chun banríona.

black-last-rank = Is tusa Dubh. Cá n-ardaítear na ceithearnaigh dhubha? Brúigh ar gach cearnóg ar an gcéim sin.
    .hint = Féach ar an gcéim is faide uait.
    .done = Ardaítear na ceithearnaigh dhubha ar chéim 1, agus na cinn bhána ar chéim 8.

whole-journey = Tabhair an ceithearnach dubh go dtí an chéim dheireanach agus déan banríon de. Ná cuir beart amú!
    .hint = Cuimhnigh ar chéad bheart an cheithearnaigh.
    .done = Is leor cúig bheart má thosaíonn tú le dhá chearnóg.

four-choices = Tá ceithre rogha agat: banríon, caiseal, easpag nó ridire. Ní féidir rí a dhéanamh den cheithearnach, agus ní féidir é a fhágáil mar atá sé.

never-a-king = Tá an ceithearnach ag dul go e8. Cén rogha nach bhfuil agat?
    .choice-1 = Caiseal
    .choice-2 = Ridire
    .choice-3 = Rí
    .choice-4 = Easpag
    .hint = Smaoinigh ar an bpíosa is tábhachtaí. An féidir dhá cheann a bheith agat?
    .done = Ní bhíonn ach rí amháin ag gach imreoir. Roghnaigh banríon, caiseal, easpag nó ridire.

never-still-a-pawn = Is tusa Dubh, agus tá do cheithearnach ag dul go b1. Cathain a roghnaíonn tú an píosa nua?
    .choice-1 = Láithreach
    .choice-2 = Ar an gcéad seal eile
    .choice-3 = Am ar bith is mian liom
    .hint = An féidir le ceithearnach fanacht ar an gcéim dheireanach?
    .done = Is cuid den bheart céanna é an t-ardú. Ní fhanann ceithearnach ar an gcéim dheireanach riamh.

capture-and-promote = Tá ridire sa bhealach ar do cheithearnach. Aimsigh bealach eile chun banríon a dhéanamh de.
    .hint = Gabhann an ceithearnach píosaí ar fiar.
    .done = Is féidir píosa a ghabháil agus ceithearnach a ardú in aon bheart amháin.

safe-square = Tá dhá cheithearnach agat. Déan banríon de cheann amháin, ar chearnóg nach bhfuil faoi ionsaí.
    .hint = Lean fiarthrasnáin an easpaig go dtí an chéim dheireanach.
    .done = Tá do bhanríon nua slán. Féach i gcónaí an bhfuil an chearnóg faoi ionsaí sula n-ardaíonn tú ceithearnach.

promote-with-check = Is tusa Dubh. Ardaigh an ceithearnach agus cuir an rí bán i sáinn leis an bpíosa nua.
    .hint = Cé na píosaí a ionsaíonn ar fiar?
    .done = Ionsaíonn an píosa nua láithreach. Déanann banríon nó easpag an gnó anseo.

promote-out-of-check = Tá do rí dubh i sáinn. Gabh an t-ionsaitheoir.
    .hint = Ní hé an rí amháin atá agat.
    .done = Tá an caiseal gafa, tá do rí slán agus tá píosa nua agat!

more-queens = An bhfuil do bhanríon fós ar an gclár? Is cuma! Is féidir banríon a dhéanamh de gach ceithearnach atá agat.

nine-queens = Tosaíonn tú le banríon amháin agus ocht gceithearnach. Má ardaíonn tú gach ceithearnach, cé mhéad banríon is féidir a bheith agat?
    .choice-1 = Ceann amháin
    .choice-2 = Dhá cheann
    .choice-3 = Ocht gcinn
    .choice-4 = Naoi gcinn
    .hint = Comhair na ceithearnaigh, agus ná déan dearmad ar an gcéad bhanríon.
    .done = An chéad bhanríon agus ocht gcinn nua: sin naoi mbanríon ar a mhéad.

second-queen-mates = Ardaigh an ceithearnach agus déan marbhsháinn i mbeart amháin.
    .hint = Tá céim 7 dúnta ag do bhanríon. Ionsaigh an rí ar chéim 8.
    .done = Ionsaíonn an píosa nua an rí, agus ní ligeann an bhanríon ar d7 dó éalú.

underpromotion = Uaireanta is fearr píosa eile ná banríon: foardú a thugtar air sin. Anseo tá an rí agus an bhanríon faoi ionsaí ag an ridire nua. Sin gabhal!

knight-fork = Is tusa Dubh. Ardaigh an ceithearnach agus ionsaigh an rí agus an bhanríon leis an bpíosa nua.
    .hint = Ní féidir leis an mbanríon léim. Cén píosa atá in ann é sin a dhéanamh?
    .done = Gabhal! Caithfidh an rí bogadh, agus ansin gabhfaidh do ridire an bhanríon.
    .wrong-c2c1q = Ní ionsaíonn banríon ar c1 an rí ná an bhanríon bhán. Bain triail as píosa eile.
    .wrong-c2c1r = Ní ionsaíonn caiseal ar c1 an rí ná an bhanríon. Bain triail as píosa eile.
    .wrong-c2c1b = Ní ionsaíonn easpag ar c1 an rí ná an bhanríon. Bain triail as píosa eile.

knight-mates = Níl mórán spáis ag an rí bán. Déan marbhsháinn i mbeart amháin.
    .hint = Cén píosa a d'ionsódh h2 ón gcéim dheireanach?
    .done = Ní féidir bac a chur ar ridire, agus níl aon bhealach éalaithe ag an rí. Ní dhéanfadh banríon an gnó!
    .wrong-f2f1q = Is láidir an píosa í an bhanríon, ach ní chuireann sí an rí i sáinn ó f1.

clear-the-way = Déan marbhsháinn in dhá bheart. Cuir an rí i sáinn ar dtús, agus ansin ardaigh an ceithearnach.
    .hint = Meall an caiseal dubh go cearnóg atá faoi ionsaí ag do cheithearnach.
    .done = Thug tú do chaiseal uait, ach ghabh an ceithearnach an caiseal dubh agus bhuaigh an píosa nua an cluiche.
