title = Promoting a Pawn
summary = Turn your pawn into a queen.
recap = On the last rank a pawn becomes a queen, rook, bishop or knight. The queen is usually the best choice.

last-rank = When a pawn reaches the last rank, it becomes a new piece. That is called promotion.

first-queen = Move the pawn to b8 and choose the queen.
    .hint = The pawn has only one square to go.
    .done = The pawn was worth one point, but the queen is worth nine. We say that the pawn has queened.

black-last-rank = You are Black. Where do black pawns promote? Tap every square on that rank.
    .hint = Look at the rank that is farthest from you.
    .done = Black pawns promote on rank 1, and white ones on rank 8.

whole-journey = Take the black pawn to the last rank and make it a queen. Do not waste a move!
    .hint = Remember the pawn's first move.
    .done = Five moves are enough if you start with two squares.

four-choices = You have four choices: queen, rook, bishop or knight. The pawn cannot become a king, and it cannot be left as it is.

never-a-king = The pawn is going to e8. Which choice do you not have?
    .choice-1 = A rook
    .choice-2 = A knight
    .choice-3 = A king
    .choice-4 = A bishop
    .hint = Think of the most important piece. Can you have two?
    .done = Each player only ever has one king. Choose a queen, rook, bishop or knight.

never-still-a-pawn = You are Black, and your pawn is going to b1. When do you choose the new piece?
    .choice-1 = At once
    .choice-2 = On my next turn
    .choice-3 = Whenever I like
    .hint = Can a pawn stay on the last rank?
    .done = Promotion is part of the same move. A pawn never stays on the last rank.

capture-and-promote = A knight is in your pawn's way. Find another way to make it a queen.
    .hint = A pawn captures diagonally.
    .done = You can capture a piece and promote a pawn in a single move.

safe-square = You have two pawns. Make one of them a queen, on a square that is not attacked.
    .hint = Follow the bishop's diagonals to the last rank.
    .done = Your new queen is safe. Always look to see whether the square is attacked before you promote.

promote-with-check = You are Black. Promote the pawn and give check with the new piece.
    .hint = Which pieces attack diagonally?
    .done = The new piece attacks at once. A queen or a bishop does the job here.

promote-out-of-check = Your black king is in check. Capture the attacker.
    .hint = The king is not all that you have.
    .done = The rook is captured, your king is safe and you have a new piece!

more-queens = Is your queen still on the board? It does not matter! Every pawn that you have can become a queen.

nine-queens = You start with one queen and eight pawns. If you promote every pawn, how many queens can you have?
    .choice-1 = One
    .choice-2 = Two
    .choice-3 = Eight
    .choice-4 = Nine
    .hint = Count the pawns, and do not forget the first queen.
    .done = The first queen and eight new ones: that makes nine queens at most.

second-queen-mates = Promote the pawn and checkmate in one move.
    .hint = Your queen has closed rank 7. Attack the king on rank 8.
    .done = The new piece attacks the king, and the queen on d7 does not let him escape.

underpromotion = Sometimes another piece is better than a queen: that is underpromotion. Here the new knight attacks both the king and the queen. That is a fork!

knight-fork = You are Black. Promote the pawn and attack both the king and the queen with the new piece.
    .hint = The queen cannot jump. Which piece can?
    .done = A fork! The king must move, and then your knight will capture the queen.
    .wrong-c2c1q = A queen on c1 attacks neither the king nor the white queen. Try another piece.
    .wrong-c2c1r = A rook on c1 attacks neither the king nor the queen. Try another piece.
    .wrong-c2c1b = A bishop on c1 attacks neither the king nor the queen. Try another piece.

knight-mates = The white king has little room. Checkmate in one move.
    .hint = Which piece would attack h2 from the last rank?
    .done = A knight cannot be blocked, and the king has no escape. A queen would not do the job!
    .wrong-f2f1q = The queen is a strong piece, but she does not give check from f1.

clear-the-way = Checkmate in two moves. Give check first, and then promote the pawn.
    .hint = Lure the black rook to a square that your pawn attacks.
    .done = You gave up your rook, but the pawn captured the black rook and the new piece won the game.
