title = The Draw
summary = The ways in which a game ends with no winner.
recap = A game is drawn by stalemate, by agreement, or if too few pieces are left. You can claim a draw if the same position occurs three times, or under the fifty-move rule.

bare-kings = Only the two kings are left here, and nobody can give checkmate. With too few pieces, the game is drawn at once.

lone-bishop = White has a king and a bishop against the black king. Does White have enough pieces to checkmate?
    .hint = The bishop stays on one colour. Can every square be closed?
    .done = A king and a bishop cannot checkmate a lone king, even in the corner. It is a draw.

lone-knight = Black has a king and a knight, and the white king is in the corner. Does Black have enough pieces to checkmate?
    .hint = Picture a check from the knight. Would the white king have a square left?
    .done = The knight can give check, but the king always has an escape. It is a draw.

lone-pawn = White has only a king and a pawn. Are they enough to give checkmate?
    .hint = What happens on the last rank?
    .done = The pawn can become a queen or a rook, and either is enough. The game goes on.

take-the-last-pawn = You are Black, and you have only the king. Get a draw in one move.
    .hint = Which is more dangerous, the bishop or the pawn?
    .done = The last pawn is gone. A king and a bishop are not enough to checkmate a lone king.

bishop-for-pawn = The black pawn is on its way to queen. Get a draw in one move.
    .hint = It is worth giving up your bishop here.
    .done = It does not matter that your bishop is attacked. Without the pawn, nobody can give checkmate.

fork-the-rook = A king and a rook are enough to checkmate. Capture the white rook in two moves to get a draw.
    .hint = Attack the king and the rook together.
    .done = The fork saved you. Only the two kings and a knight are left.

agreement = You can offer your opponent a draw. If the offer is accepted, the game is over. That is a draw by agreement.

offer-refused = White offers a draw, but Black does not accept. What happens?
    .choice-1 = The game is drawn
    .choice-2 = The game goes on
    .choice-3 = White loses
    .hint = How many people does it take to agree?
    .done = Both players must agree. You are always allowed to refuse.

three-times = If the same position occurs three times, you can claim a draw. It need not be three times in a row. Count the first time too!

only-twice = Both rooks moved out and back once. Can a draw be claimed now?
    .hint = How many times has this position been on the board?
    .done = This is only the second time. The position must occur three times.

not-in-a-row = The rooks moved out and back. Then the kings did the same. Can a draw be claimed now?
    .hint = How many times have you seen this position? Include the first time.
    .done = This position is on the board for the third time. It does not matter which moves were made in between.

claim-repetition = You are Black, and you are behind. Make the move that brings back the same position for the third time. Then claim a draw.
    .hint = Where was your knight at first?
    .done = The position occurred three times, and you claimed a draw. If nobody claims it, the game goes on.

same-position = Having the pieces on the same squares is not enough. The same player must be to move. The castling and en passant rights must be the same.

other-side-to-move = The kings are on e3 and e6 for the third time. It was White's move the first two times, but now it is Black's. Can a draw be claimed?
    .hint = Was it the same player's turn each time?
    .done = It is not the same position, because it is the other player's turn.

castling-right-lost = The pieces are on these squares for the third time. White was allowed to castle the first time. Can a draw be claimed?
    .hint = Is White still allowed to castle?
    .done = White lost the right to castle when the rook moved. So this position has occurred only twice.

perpetual-check = White is far behind. But the queen can check the black king again and again, without stopping. That is called perpetual check.

first-perpetual = Do it yourself. Give check on every move, until the same position occurs three times.
    .hint = Attack the king on the g-file, and then on the diagonal.
    .done = Black never got a chance to use the rooks. Perpetual check saved you.

black-perpetual = You are Black, and White is about to checkmate. Save the game with perpetual check.
    .hint = Give check on rank 1, and then on the h-file.
    .done = The white king was in check every time, and White had no time to checkmate.

why-perpetual-draws = Perpetual check is not a rule of its own. If the players do not agree, which rule gives you the draw?
    .choice-1 = Stalemate
    .choice-2 = Too few pieces
    .choice-3 = The same position three times
    .hint = The king goes back and forth between the same squares.
    .done = The same position comes back, and a draw can be claimed the third time. The players often agree before that.

fifty-moves = Each player has made fifty moves here with no capture and no pawn move. A draw can be claimed. That is the fifty-move rule.

claim-fifty = You are Black, and you need one more move for the fifty-move rule. Make a move that does not cancel the count. Then claim a draw.
    .hint = The count starts again if a pawn moves.
    .done = That makes fifty moves each with no capture and no pawn move.
    .wrong-h5h4 = You moved a pawn, so the count starts again.

no-claim-needed = Sometimes no claim is needed. The game is drawn if a position occurs five times, or after 75 moves each with no capture or pawn move.

five-times = The rooks moved out and back four times, and nobody claimed a draw. What do the rules say now?
    .hint = How many times has this position been on the board? Include the first time.
    .done = The same position occurred five times. The game is over, and nothing needs to be claimed.

seventy-five-moves = Each player has made 75 moves with no capture and no pawn move. What do the rules say now?
    .hint = They have gone far past fifty moves. Does anything need to be claimed?
    .done = The game is already over. After 75 moves each, there is no need to claim a draw.

resigning = If you are sure that you will lose, you can resign. Then your opponent wins, if they could still give checkmate. But look for stalemate or perpetual check first!

resigning-loses = Black resigns, although the king is not in check. What is the result of the game?
    .choice-1 = White wins
    .choice-2 = A draw
    .choice-3 = Black wins
    .hint = Is resigning the same as offering a draw?
    .done = White wins. If the white king were alone, White could not give checkmate, and it would be a draw.
