### The forms of each piece's name. A sentence asks for one with { PIECE($piece, form: "the") }.
### $man is a piece with its colour.

side-white = White
side-black = Black

piece-king = king
    .title = King
    .the = the king
    .The = The king
    .your = your king
piece-white-king = white king
    .the = the white king
    .The = The white king
piece-black-king = black king
    .the = the black king
    .The = The black king

piece-queen = queen
    .title = Queen
    .the = the queen
    .The = The queen
    .your = your queen
piece-white-queen = white queen
    .the = the white queen
    .The = The white queen
piece-black-queen = black queen
    .the = the black queen
    .The = The black queen

piece-rook = rook
    .title = Rook
    .the = the rook
    .The = The rook
    .your = your rook
piece-white-rook = white rook
    .the = the white rook
    .The = The white rook
piece-black-rook = black rook
    .the = the black rook
    .The = The black rook

piece-bishop = bishop
    .title = Bishop
    .the = the bishop
    .The = The bishop
    .your = your bishop
piece-white-bishop = white bishop
    .the = the white bishop
    .The = The white bishop
piece-black-bishop = black bishop
    .the = the black bishop
    .The = The black bishop

piece-knight = knight
    .title = Knight
    .the = the knight
    .The = The knight
    .your = your knight
piece-white-knight = white knight
    .the = the white knight
    .The = The white knight
piece-black-knight = black knight
    .the = the black knight
    .The = The black knight

piece-pawn = pawn
    .title = Pawn
    .the = the pawn
    .The = The pawn
    .your = your pawn
piece-white-pawn = white pawn
    .the = the white pawn
    .The = The white pawn
piece-black-pawn = black pawn
    .the = the black pawn
    .The = The black pawn
