title = The Pawn
summary = It moves straight ahead, but it captures diagonally.
recap = The pawn moves one square forward, or two on its first move. To capture a piece, it goes one square diagonally forward. It is worth one point.

starting-ranks = Each side has eight pawns. The white ones start on rank 2. Which rank do the black ones start on?
    .choice-1 = Rank 6
    .choice-2 = Rank 7
    .choice-3 = Rank 8
    .hint = Read the number beside the black pawns.
    .done = They start on rank 7. That leaves rank 8 for the other black pieces, behind them.

one-step = The pawn moves one square straight ahead. Move it twice to collect the star.
    .hint = Follow the arrows, one square at a time.
    .done = The pawn is a foot soldier. It walks slowly!

double-step = On its first move, a pawn may move two squares. Collect the star in one move.
    .hint = The pawn is still on rank 2. It does not have to stop on the way.
    .done = Every pawn has that choice on its own first move: one square or two.

black-goes-forward = You are Black. Your pawn goes towards rank 1. Collect the star in two moves.
    .hint = This pawn has not moved yet. What choice does it have?
    .done = Two squares on the first move, and one square at a time after that.

double-step-gone = This pawn has already moved from g2 to g3. Now it would like to go to g5. Is that move legal?
    .hint = Is this its first move?
    .done = That is an illegal move: it breaks a rule. After its first move, even a short one, a pawn goes only one square.

never-backward = You are Black. Your pawn would like to go from e5 to e6. Is that move legal?
    .hint = Which way do black pawns go?
    .done = A pawn never goes backward or sideways. Think well before you move it!

stop-on-each-star = You have to stop on a star to collect it. Collect both stars.
    .hint = If you go past a star, you cannot come back.
    .done = You do not have to go two squares on the first move. Sometimes the short move is better.

no-jumping = This pawn has not moved yet. It would like to go from c2 to c4. Is that move legal?
    .hint = Is the way clear?
    .done = A pawn does not jump over any piece. Both squares in front of it must be empty.

short-sword = The pawn has a short sword. To capture a piece, it goes one square diagonally forward, to the left or to the right. Capture the knight.
    .hint = Do not go straight ahead. Follow the arrow.
    .done = Your pawn is on a new file now. It goes diagonally only to capture a piece.
    .wrong-d4d5 = The pawn walked past the knight. Go diagonally to capture it.

three-in-front = There are three pieces in front of your pawn. Tap every piece that it can capture.
    .hint = A pawn does not capture in the direction in which it walks.
    .done = It can capture the rook or the knight. The bishop is in its way, but a pawn does not capture a piece that is straight in front of it.

face-to-face = These two pawns are face to face. Which of them can move?
    .choice-1 = The white one
    .choice-2 = The black one
    .choice-3 = Both
    .choice-4 = Neither
    .hint = Is there an empty square in front of them? Is there anything to capture diagonally?
    .done = Both are stuck. The way is closed, and there is nothing to capture diagonally.

who-can-move = You are Black. Tap every black pawn that can make a move.
    .hint = A capture is a move too. Look ahead, and then look diagonally.
    .done = The pawn on c7 has a clear way. The one on e5 can capture the knight. The other two are stuck.

capture-trail = Capture the three white pieces with your black pawn. They will not move.
    .hint = If there is nothing to capture, walk forward and look again.
    .done = Diagonally to capture, straight ahead to walk. You did both.

change-file = The star is on another file. Find a way to it, and collect it.
    .hint = You have to capture a piece to change file. Which piece is on the right file?
    .done = You captured the bishop, and that took you to file f. The knight was on the wrong side.

share-the-work = You have two pawns now. Capture the knight and the bishop. Think before you move!
    .hint = Only one pawn can capture the bishop. Which one?
    .done = Both pawns could capture the knight. But the one on e4 was needed for the bishop.

first-promotion = On the last rank, the pawn becomes a stronger piece. Move it to rank 8, and choose a new piece.
    .hint = Keep going to the top of the board.
    .done = That is promotion! You can choose a queen, a rook, a bishop or a knight. The queen is the strongest piece.

find-the-way-through = You are Black, and rank 1 is the last rank for you. Find a way through the white pieces, and promote your pawn.
    .hint = There are two captures at first. You will be stuck if you make the wrong one.
    .done = The way was closed on file d. Two captures opened the way to rank 1.

one-point = Points show how strong a piece is. Each pawn is worth one point. Who has more points here?
    .hint = Count the pawns on each side.
    .done = Black has four points and White has three. Points are not a rule: they are only a guide.

game-pawn-race = Reach the last rank first, and you win. You also win if you capture every pawn, or if the other side has no move. En passant is allowed: a special capture that you will learn later.
    .title = The Pawn Race
