### What the tutor says in any lesson.

tutor-praise = { $which ->
       *[first] Maith thú!
        [second] Go hiontach!
        [third] Ar fheabhas!
        [fourth] Sin é!
    }
tutor-not-that = Ní hé sin an freagra.
tutor-shorter-way = Tá bealach níos giorra ann: { $n ->
        [one] { $n } bheart
        [two] { $n } bheart
        [few] { $n } bheart
        [many] { $n } mbeart
       *[other] { $n } beart
    }.
tutor-dead-end = Ní féidir an cleachtadh a chríochnú ón suíomh seo. Tarraing siar do bheart agus bain triail as bealach eile.
tutor-astray = Tarraing siar do bheart: tá bealach i bhfad níos giorra ann.
tutor-castling-lost = Má bhogann an rí nó an caiseal, ní bheidh cead agat caisliú leis ina dhiaidh sin.
tutor-pawn-cannot-return = Ní féidir le ceithearnach dul siar.
tutor-also-right = Tá an beart sin ceart freisin. Leanfaimid ar aghaidh ar bhealach eile.
exercise-play-out = Imir in aghaidh an ríomhaire
tutor-another-way = Aimsigh bealach eile anois.
tutor-claim-now = Éiligh cluiche cothrom anois.
tutor-castled = { $wing ->
       *[kingside] Caisliú ar thaobh an rí!
        [queenside] Caisliú ar thaobh na banríona!
    }
tutor-en-passant = Gabháil en passant!
word-question = Cén Ghaeilge atá ar “{ $english }”?
word-hint = Seo an chiall atá leis an bhfocal ceart.

## A legal move that misses the goal

miss-attacked = Is féidir leis { PIECE($by, form: "after") } { PIECE($target, form: "your") } a ghabháil ar { $square }.
miss-not-capture = Ní ghabhann an beart sin aon rud. Cuardaigh píosa le gabháil.
miss-even-trade = Malartú cothrom é sin: cailleann tú an oiread céanna is a ghnóthaíonn tú. Tá gabháil níos fearr ann.
miss-smaller-gain = Gnóthaíonn an ghabháil sin { $n ->
        [one] { $n } phointe
        [two] { $n } phointe
        [few] { $n } phointe
        [many] { $n } bpointe
       *[other] { $n } pointe
    }. Tá gabháil níos fearr ann.
miss-not-check = Níl an rí i sáinn tar éis an bhirt sin. Níl aon phíosa de do chuid á ionsaí.
miss-king-escapes = Tá an rí i sáinn, ach éalaíonn sé go { $square }.
miss-checker-taken = Tá an rí i sáinn, ach is féidir leis { PIECE($by, form: "after") } { PIECE($target, form: "your") } a ghabháil.
miss-check-blocked = Tá an rí i sáinn, ach is féidir leis { PIECE($by, form: "after") } dul go { $square } agus bac a chur ar an tsáinn.
miss-stalemate = Sin leamhsháinn. Níl an rí i sáinn, ach níl beart dleathach ar bith ag { SIDE($side) }. Cluiche cothrom a bheadh ann.
miss-defended = Téann { PIECE($by, form: "the") } go { $square }, agus ansin ní bheidh marbhsháinn agat in am.
miss-way-found = D'aimsigh tú an bealach sin cheana. Aimsigh bealach eile.
miss-not-en-passant = Tá an beart sin dleathach, ach ní gabháil en passant é. Gabh an ceithearnach atá díreach tar éis dul dhá chearnóg.
miss-not-castling = Tá an beart sin dleathach, ach ní caisliú é. Chun caisliú, bog an rí dhá chearnóg i dtreo an chaisil.
miss-other-side = Chaisligh tú ar an taobh eile. { $wing ->
       *[kingside] Caisligh ar thaobh an rí an uair seo.
        [queenside] Caisligh ar thaobh na banríona an uair seo.
    }
miss-other-promotion = Tá an t-ardú sin dleathach, ach is { PIECE($piece) } atá ag teastáil an uair seo.
miss-not-centre = Ní chuireann an beart sin ceithearnach sa lár. Seo iad na ceithre chearnóg sa lár: d4, e4, d5 agus e5.
miss-not-developing = Ní thugann an beart sin ridire ná easpag nua amach ón gcéim chúil.
miss-on-the-edge = Tá an píosa sin ar imeall an chláir. Bíonn níos mó cearnóg aige in aice leis an lár.
miss-no-claim = Ní féidir cluiche cothrom a éileamh tar éis an bhirt sin. Níl an suíomh céanna ann trí huaire, agus ní bhaineann riail an chaoga beart leis.
miss-check-is-no-stalemate = Tá an rí i sáinn ansin. Ní bhíonn an rí i sáinn nuair a bhíonn leamhsháinn ann.
miss-can-still-move = Ní leamhsháinn í sin. Is féidir leis { PIECE($by, form: "after") } dul go { $square } fós.
miss-no-draw = Téann { PIECE($by, form: "the") } go { $square }, agus ansin níl cluiche cothrom agat.
miss-checks-run-out = Tá an rí i sáinn, ach téann { PIECE($by, form: "the") } go { $square }. Ní bheidh tú in ann an suíomh a thabhairt ar ais go tapa ansin.
miss-ended = Ní bheadh go leor píosaí fágtha le haghaidh marbhsháinne. Cluiche cothrom a bheadh ann.
miss-not-this-move = Tá an beart sin dleathach, ach tá beart eile ag teastáil anseo. Léigh an tasc arís, nó iarr leid.
way-used = { $way ->
       *[move] Bhog tú an rí as an mbealach.
        [capture] Ghabh tú an t-ionsaitheoir.
        [block] Chuir tú bac ar an tsáinn.
    }
way-asked = Tá sé sin dleathach, ach { $way ->
       *[move] bog an rí an uair seo.
        [capture] gabh an t-ionsaitheoir an uair seo.
        [block] cuir píosa sa bhealach an uair seo.
    }

## Setting up

setup-home = { $piece ->
       *[pawn] Tosaíonn na ceithearnaigh bhána ar chéim 2, agus na cinn dhubha ar chéim 7.
        [knight] Tosaíonn na ridirí in aice leis na caisil, ar threas b agus ar threas g.
        [bishop] Tosaíonn na heaspaig in aice leis an rí agus leis an mbanríon, ar threas c agus ar threas f.
        [rook] Tosaíonn na caisil sna cúinní.
        [queen] Tosaíonn an bhanríon ar a dath féin, ar threas d.
        [king] Tosaíonn an rí in aice leis an mbanríon, ar threas e.
    }
setup-other-side = { $side ->
       *[white] Tosaíonn na píosaí bána ar chéim 1 agus ar chéim 2.
        [black] Tosaíonn na píosaí dubha ar chéim 7 agus ar chéim 8.
    }
setup-not-there = Ní ar { $square } a chuirtear { PIECE($man, form: "the") }. Léigh an tasc arís.

## Hints

hint-idea = { $goal ->
        [tap] Féach ar na cearnóga ceann ar cheann.
        [setup] Tosaigh sna cúinní agus oibrigh i dtreo an láir.
        [stars] Pleanáil an turas ar fad sula mbogann tú.
        [reach] Aimsigh na cearnóga atá faoi ionsaí, agus seachain iad.
        [capture] Cén píosa is féidir leat a ghabháil ar dtús?
        [promote] Cén ceithearnach a bhfuil bealach aige go dtí an chéim dheireanach?
        [castle] Téann an rí dhá chearnóg i dtreo an chaisil.
        [best-capture] Comhair na pointí. An bhfuil an píosa sin cosanta?
        [rescue] Cén píosa de do chuid atá faoi ionsaí?
        [check] Cén líne atá oscailte chuig an rí?
        [escape] Bog an rí, gabh an t-ionsaitheoir nó cuir bac air.
        [en-passant] Cén ceithearnach atá díreach tar éis dul dhá chearnóg?
        [avoid-stalemate] Fág beart dleathach ag an taobh eile.
        [mate] Féach ar gach sáinn. Cá rachadh an rí?
        [stalemate] Bain gach cearnóg den rí, ach ná cuir i sáinn é.
        [draw] Smaoinigh ar leamhsháinn, nó ar na píosaí deireanacha a ghabháil.
        [perpetual] Cuir an rí i sáinn le gach beart.
       *[move] Léigh an tasc arís, agus féach ar gach píosa.
    }
hint-piece = Bog { PIECE($piece, form: "the") } atá ar { $square }.
hint-line = Féach ar na cearnóga atá faoin tsaighead.
hint-place-file = Cuir { PIECE($man) } ar threas { $file }.
hint-fewer-choices = Níl ach dhá rogha fágtha anois.
hint-move = Bog { PIECE($piece, form: "the") } ó { $from } go { $to }.
hint-promotion = Roghnaigh { PIECE($piece) }.
hint-tap = Brúigh ar { $square }.
hint-place = Cuir { PIECE($man, form: "the") } ar { $square }.
hint-choose = Seo é an freagra: “{ $answer }”
hint-over-budget = Tá an iomarca bealaí le cuardach ón suíomh seo. Tarraing siar do bheart, agus iarr leid arís.

## Choices. Each stands alone, so that it answers any wording of its question.

choice-light = Geal
choice-dark = Dorcha
choice-legal = Tá sé dleathach
choice-illegal = Níl sé dleathach
choice-defended = Cosanta
choice-undefended = Gan chosaint
choice-gain = Gnóthaítear pointí
choice-even = Malartú cothrom
choice-loss = Cailltear pointí
choice-white = Bán
choice-level = Tá siad cothrom
choice-black = Dubh
choice-in-check = Tá sé i sáinn
choice-not-in-check = Níl sé i sáinn
choice-check = Sáinn
choice-checkmate = Marbhsháinn
choice-stalemate = Leamhsháinn
choice-play-on = Níl ceann ar bith acu ann
choice-may-castle = Tá cead caisliú
choice-has-moved = Níl: bhog an rí nó an caiseal
choice-piece-between = Níl: tá píosa eatarthu
choice-castles-in-check = Níl: tá an rí i sáinn
choice-castles-through = Níl: thrasnódh an rí cearnóg faoi ionsaí
choice-castles-into = Níl: rachadh an rí isteach i sáinn
choice-can-mate = Tá go leor píosaí ann
choice-cannot-mate = Níl go leor píosaí ann
choice-no-draw = Níl cluiche cothrom le fáil
choice-repetition = Éileamh: an suíomh céanna trí huaire
choice-fifty-moves = Éileamh: riail an chaoga beart
choice-drawn = Is cluiche cothrom é cheana

## Facts that the rules prove

fact-square = Tá an chearnóg sin ar threas { $file } agus ar chéim { $rank }: sin { $square }.
fact-colour = { $shade ->
       *[light] Is cearnóg gheal í sin.
        [dark] Is cearnóg dhorcha í sin.
    }
fact-piece = Is { PIECE($man) } atá ar { $square }.
fact-value = Is fiú { $n ->
        [one] { $n } phointe
        [two] { $n } phointe
        [few] { $n } phointe
        [many] { $n } bpointe
       *[other] { $n } pointe
    } { PIECE($piece, form: "the") }.
fact-count = Comhair na fáinní ar an gclár. Is é { $n } an freagra.
fact-count-rings = Comhair na fáinní ar an gclár.
fact-may-go = Tá cead ag { PIECE($piece, form: "after") } dul go { $square }.
fact-defended = Tá { PIECE($by, form: "the") } ar { $at } ag cosaint { PIECE($piece, form: "of") }.
fact-undefended = Níl aon phíosa ag cosaint { PIECE($piece, form: "of") } ar { $square }.
fact-gain = Nuair a bhíonn gach gabháil déanta, bíonn { $n ->
        [one] { $n } phointe
        [two] { $n } phointe
        [few] { $n } phointe
        [many] { $n } bpointe
       *[other] { $n } pointe
    } gnóthaithe ag { SIDE($side) }.
fact-even = Nuair a bhíonn gach gabháil déanta, bíonn an méid céanna caillte ag an dá thaobh.
fact-loss = Nuair a bhíonn gach gabháil déanta, bíonn { $n ->
        [one] { $n } phointe
        [two] { $n } phointe
        [few] { $n } phointe
        [many] { $n } bpointe
       *[other] { $n } pointe
    } caillte ag { SIDE($side) }.
fact-points = Tá { $n ->
        [one] { $n } phointe
        [two] { $n } phointe
        [few] { $n } phointe
        [many] { $n } bpointe
       *[other] { $n } pointe
    } ag { SIDE($side) }.
fact-in-check = Tá { PIECE($by, form: "the") } ar { $at } ag ionsaí an rí.
fact-not-in-check = Níl aon phíosa ag ionsaí an rí.
fact-check = Tá { SIDE($side) } i sáinn, ach tá bealach amach ann: is féidir leis { PIECE($piece, form: "after") } dul go { $square }.
fact-check-capture = Tá { SIDE($side) } i sáinn, ach is féidir leis { PIECE($piece, form: "after") } { PIECE($target, form: "the") } a ghabháil ar { $square }.
fact-checkmate = Tá { SIDE($side) } i sáinn, agus níl bealach ar bith amach ann. Sin marbhsháinn.
fact-play-on = Níl { SIDE($side) } i sáinn, agus is féidir leis { PIECE($piece, form: "after") } dul go { $square }.
fact-stalemate = Níl an rí i sáinn, ach níl beart dleathach ar bith ag { SIDE($side) }. Sin leamhsháinn.
fact-may-castle = Níor bhog an rí ná an caiseal atá ar { $square }, tá an bealach glan, agus tá trí chearnóg an rí sábháilte.
fact-can-mate = Tá go leor píosaí ar an gclár fós le go bhféadfadh { SIDE($side) } marbhsháinn a dhéanamh.
fact-cannot-mate = Níl go leor píosaí ag { SIDE($side) } chun marbhsháinn a dhéanamh, is cuma cad a imrítear.
fact-dead = Níl go leor píosaí ag ceachtar den dá thaobh chun marbhsháinn a dhéanamh. Tá an cluiche thart.
fact-repetition = Tá an suíomh céanna ar an gclár den tríú huair.
fact-fifty-moves = Tá caoga beart an duine déanta gan ghabháil agus gan ceithearnach a bhogadh.
fact-fivefold = Tá an suíomh céanna ar an gclár den chúigiú huair. Tá an cluiche thart, gan éileamh ar bith.
fact-seventy-five = Tá 75 beart an duine déanta gan ghabháil agus gan ceithearnach a bhogadh. Tá an cluiche thart, gan éileamh ar bith.
fact-no-claim = { $times ->
        [2] Níor tharla an suíomh seo ach faoi dhó.
       *[1] Níor tharla an suíomh seo ach uair amháin.
    }
fact-quiet-moves = Bearta gan ghabháil agus gan ceithearnach a bhogadh: { $n } as 50 an duine.
fact-not-the-same = Ní hé an suíomh céanna é mura bhfuil an imirt ag an taobh céanna, agus na bearta céanna ceadaithe.
fact-not-wanted = Ní hí sin an chearnóg cheart.
fact-off-diagonal = Níl { $square } ar an bhfiarthrasnán sin. Is líne ar fiar é fiarthrasnán, agus bíonn an dath céanna ar gach cearnóg air.
fact-off-centre = Níl { $square } ar cheann de na ceithre chearnóg i gceartlár an chláir.
fact-no-attack = Ní féidir leis { PIECE($piece, form: "after") } sin aon rud a ghabháil ar { $square }.
fact-no-check = Níl { PIECE($piece, form: "the") } sin ag ionsaí an rí.
fact-in-the-way = Tá { PIECE($by, form: "the") } ar { $square } sa bhealach.
fact-pinned = Tá { PIECE($piece, form: "the") } ar { $square } i dteannta: bheadh an rí faoi ionsaí ag { PIECE($by, form: "after") } ar { $at }.
fact-own-piece = Ní féidir leis { PIECE($piece, form: "after") } dul go { $square }, mar tá píosa den dath céanna ann.
fact-still-in-check = Bheadh an rí fós i sáinn ag { PIECE($by, form: "after") } ar { $at }.
fact-not-pinned = Níl { PIECE($piece, form: "the") } ar { $square } i dteannta. Dá mbogfadh { PIECE($piece, form: "he") }, ní bheadh an rí i sáinn.
fact-cannot-move = Níl beart dleathach ar bith ag { PIECE($piece, form: "after") } ar { $square }.
