title = Stalemate
summary = The king is not in check, but there is no move.
recap = If you are not in check and have no legal move, it is stalemate. The game is a draw, no matter who has more pieces.

no-move = It is Black's move. The king is not in check, but Black has no legal move. That is called stalemate.

closed-squares = You are Black. Look at the squares beside your king. Tap each one that is attacked.
    .hint = Follow the queen's lines, straight and diagonal.
    .done = All three squares are attacked, but the king himself is not. It is stalemate.

mate-or-stalemate = Here the king is in check: that is checkmate, and White wins. But nobody wins in stalemate. The game is a draw.

edge-mate = It is Black's move, but Black has no move. Is it checkmate or stalemate?
    .hint = Is the black king himself attacked?
    .done = The queen has the king in check and he has no escape. It is checkmate.

pawn-stalemate = It is White's move. A pawn is right in front of the king. Is this stalemate, or something else?
    .hint = A pawn does not attack straight ahead.
    .done = The king is not in check. The pawn closes d1 and f1, and the black king closes the other squares. It is stalemate.

uneven-armies = White has a big army, but Black is in stalemate. Who wins?
    .choice-1 = White
    .choice-2 = Black
    .choice-3 = Nobody wins
    .hint = Has anybody given checkmate?
    .done = Stalemate is always a draw. It does not matter how many pieces White has.

every-man-counts = The black king cannot move, but it is not stalemate. Tap the black pawn that can move.
    .hint = Look for a pawn with an empty square in front of it.
    .done = The pawn on d5 has a move, so the game goes on. One legal move is enough.

queen-too-close = It is White's move. Is this stalemate, or something else?
    .hint = Is the king attacked? Is the queen defended?
    .done = The king is in check, but he can capture the queen. It is only check.

blocked-pawns = It is White's move. Is this stalemate, or something else?
    .hint = Look at the king, and then at each white pawn.
    .done = The king is not in check and cannot move. Every white pawn is blocked too. It is stalemate.

hidden-capture = It is White's move. Is this stalemate, or something else?
    .hint = A pawn does not only go straight ahead.
    .done = The king is not in check, and White can capture the pawn on c5. The game goes on.

pinned-defender = It is Black's move. Is this stalemate, or something else?
    .hint = What would happen if the bishop moved?
    .done = The bishop is pinned, and the king has no square. He is not in check, so it is stalemate.

make-stalemate = Make a mistake on purpose this time. Stalemate Black in one move.
    .hint = The black king has one square left. Close it, but do not give check.
    .done = The king is not in check and has no square. In a real game you would have thrown away the win!

leave-a-square = When you are ahead, be careful! It would be stalemate if the queen went to b6. Leave your opponent a move, or give check.

careful-queen = You are Black. Make any move that does not stalemate White. Do not lose your queen!
    .hint = The white king has one square now. Make sure that he will still have a move.
    .done = White still has a move, and your queen is not in danger. The game goes on.

give-him-room = The black pawn is blocked now, and the black king has no square. Avoid stalemate, and do not lose your queen.
    .hint = If your queen stays where she is, Black will have no move.
    .done = Black has a move again. When the pawns are blocked, the king needs a square.

mate-not-stalemate = You are Black. Checkmate in one move, and avoid stalemate.
    .hint = Closing the squares is not enough. You must attack the king himself.
    .done = White has no move, and the king is in check. You win!
    .wrong-c6c2 = Stalemate! The white king has no move, but he is not in check.

rook-not-queen = Promote the pawn, but choose carefully. Checkmate in two moves.
    .hint = A queen would close every square. Which piece would leave a6 to the king?
    .done = The rook left the king one square, and then gave checkmate. Underpromotion was better than a queen!
    .wrong-c7c8q = Stalemate! The queen closes a6 too, and the king is not in check.
    .wrong-c7c8n = A king and that piece are not enough to checkmate a lone king. Choose a stronger piece.
    .wrong-c7c8b = A king and that piece are not enough to checkmate a lone king. Choose a stronger piece.

stalemate-saves = Stalemate can save you! The white king has no move, so White gives up the rook on purpose. That is a good sacrifice!

give-up-the-queen = You are Black, and your king has no move. Make a sacrifice, so that you will be in stalemate yourself.
    .hint = Give check in such a way that White has to capture your queen.
    .done = Now you have only the king, and he has no move. It is a draw!
