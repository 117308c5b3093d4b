title = The Chess Pieces
summary = Set up the two armies, and make your first move.
recap = Each side has 16 pieces, and the queen starts on her own colour. White moves first, and then each player in turn. The king is never captured.

count-the-army = There are two armies on the board. One player is called White and the other is called Black. How many pieces does White have in all?
    .hint = Count every piece on rank 1 and on rank 2, the small ones too.
    .done = Each side has 16 pieces. That is eight pawns and eight other pieces: two knights, two bishops, two rooks, a queen and a king.

two-kings = The king's crown has a cross. The queen's crown has points. Tap the white king and the black king.
    .hint = Look for the cross on top of the piece.
    .done = Each side has only one king. They both start on file e.

name-the-piece = The black pieces are mixed up. Which piece has a ring around it?
    .hint = Look at its top. Does it have a crown, or a hat, or a horse's head?
    .done = It is a bishop: look at the pointed hat. The pawn is smaller, and it has a round head.

starting-position = This is the starting position. From the corner inwards come rook, knight and bishop, and the king and queen are in the middle. The pawns stand in front of them.

place-the-pawns = Three of the white pawns are missing. Tap the right squares to put them back.
    .hint = There should be a pawn in front of each of the other pieces.
    .done = The eight white pawns make a wall on rank 2. Black has another wall on rank 7.

place-from-the-corner = Put the rook, the knight and the bishop back on rank 1. Choose a piece below, and then tap its square.
    .hint = The two sides of the rank are alike, as in a mirror.
    .done = The rook in the corner, the knight beside it, and then the bishop.

queen-on-her-colour = The queen starts on her own colour. Put the white queen and the white king on rank 1.
    .hint = There are two gaps on the rank. Which square is light, like the white queen?
    .done = The white queen stands on d1, a light square. The king stands beside her, on e1.

black-queen-square = You are Black now. Tap the square where the black queen starts.
    .hint = Queen on her own colour!
    .done = The black queen stands on d8, a dark square. The two queens face each other on file d.

spot-the-mistake = Someone has made a mistake! Two white pieces are in the wrong place. Tap them both.
    .hint = The same kind of piece should be at the bottom and at the top of each file.
    .done = The knight should be on b1, beside the rook. The bishop should be on c1.

place-the-whole-rank = You are Black. Put the eight black pieces on rank 8, each in its own place.
    .hint = Start in the corners and work inwards. Remember the queen's colour.
    .done = That is the starting position. The two armies are ready for the game!

white-moves-first = White always moves first. Drag the pawn from e2 to e4. Or tap it, and then tap e4.
    .hint = Start with the piece at the tail of the arrow.
    .done = You moved a piece to an empty square. That is a move!
    .wrong-e2e3 = The pawn went only as far as e3. Move it to the tip of the arrow, to e4.

black-replies = You are Black, and White has made a move. Now it is your turn. Move the pawn from d7 to d5.
    .hint = Find file d. You only move your own pieces.
    .done = Each player makes one move in turn. You may not skip your turn.
    .wrong-d7d6 = The pawn went only as far as d6. Move it to the tip of the arrow, to d5.

whose-turn = White has made one move and Black has made one move. Who moves now?
    .choice-1 = White
    .choice-2 = Black
    .choice-3 = Whoever is quicker
    .hint = Who moved first? Who moved after that?
    .done = It is White to move again. White, Black, White, Black: that is how the game goes to the end.

first-capture = You can capture a piece of the other colour, and take it off the board. Capture the black pawn: move your pawn from e4 to d5.
    .hint = Put your own piece on the square where the black piece is.
    .done = That is a capture. The black pawn is gone, and your own pawn is in its place.
    .wrong-e4e5 = You did not capture anything. Put your pawn in the place of the black pawn, on d5.

capture-back = You are Black, and White has captured your pawn. Capture the white pawn on d5 with your queen.
    .hint = Your queen is still on her own colour, on file d.
    .done = Your queen is on d5 now, in the pawn's place. There are never two pieces on the same square.

own-piece = A move that follows the rules is a legal move. The rook would like to go from a1 to a2. Is that move legal?
    .hint = What colour is the piece on a2?
    .done = You cannot capture your own piece. A piece goes to an empty square, or it captures a piece of the other colour.

king-stays = The king is the most important piece. Every other piece can be captured, but the king is never captured. Both kings stay on the board to the end of the game.

always-on-the-board = A long game is over, and Black has only one piece left. Which piece is it?
    .choice-1 = The queen
    .choice-2 = A rook
    .choice-3 = The king
    .choice-4 = A pawn
    .hint = Which piece cannot be captured?
    .done = It is the king, because the king is never captured. In the next lessons, you will practise without the kings.
