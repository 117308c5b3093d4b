### The forms of each piece's name. A sentence asks for one with { PIECE($piece, form: "the") }.
### .the: with the article. .of: genitive. .after: after ar, ag or leis. .your: after do.
### .title: standing alone. .he: its pronoun. $man is a piece with its colour.

side-white = Bán
side-black = Dubh

piece-king = rí
    .title = Rí
    .the = an rí
    .of = an rí
    .after = an rí
    .your = do rí
    .he = sé
piece-white-king = rí bán
    .the = an rí bán
piece-black-king = rí dubh
    .the = an rí dubh

piece-queen = banríon
    .title = Banríon
    .the = an bhanríon
    .of = na banríona
    .after = an mbanríon
    .your = do bhanríon
    .he = sí
piece-white-queen = banríon bhán
    .the = an bhanríon bhán
piece-black-queen = banríon dhubh
    .the = an bhanríon dhubh

piece-rook = caiseal
    .title = Caiseal
    .the = an caiseal
    .of = an chaisil
    .after = an gcaiseal
    .your = do chaiseal
    .he = sé
piece-white-rook = caiseal bán
    .the = an caiseal bán
piece-black-rook = caiseal dubh
    .the = an caiseal dubh

piece-bishop = easpag
    .title = Easpag
    .the = an t-easpag
    .of = an easpaig
    .after = an easpag
    .your = d'easpag
    .he = sé
piece-white-bishop = easpag bán
    .the = an t-easpag bán
piece-black-bishop = easpag dubh
    .the = an t-easpag dubh

piece-knight = ridire
    .title = Ridire
    .the = an ridire
    .of = an ridire
    .after = an ridire
    .your = do ridire
    .he = sé
piece-white-knight = ridire bán
    .the = an ridire bán
piece-black-knight = ridire dubh
    .the = an ridire dubh

piece-pawn = ceithearnach
    .title = Ceithearnach
    .the = an ceithearnach
    .of = an cheithearnaigh
    .after = an gceithearnach
    .your = do cheithearnach
    .he = sé
piece-white-pawn = ceithearnach bán
    .the = an ceithearnach bán
piece-black-pawn = ceithearnach dubh
    .the = an ceithearnach dubh
