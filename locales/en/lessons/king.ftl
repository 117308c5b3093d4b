title = The King
summary = One square, and always a safe one.
recap = The king moves one square in any direction. He never goes to a square that is attacked. The two kings never stand side by side.

meet-the-king = This is the king, the most important piece on the board. Each player has one king. The white king starts on e1 and the black king on e8.

kings-and-queens-home = The two kings and the two queens are missing. Put them on their own squares.
    .hint = Put the queen on her own colour. The king stands beside her.
    .done = The two kings are on file e and the two queens on file d.

one-square = The king moves one square in any direction. He goes forward, back, sideways or diagonally.

follow-the-arrows = Follow the arrows with the king. Stop on every star.
    .hint = The king goes only one square at a time.
    .done = The king has the same directions as the queen, but he goes only one square.

in-the-corner = The black king is in the corner. Tap every square that he can go to.
    .hint = Look at the squares right beside him, diagonally too.
    .done = He has only three squares in the corner. In the middle of the board he has eight.

the-short-way = Collect the two stars with the black king. Take the shortest way.
    .hint = With one diagonal move, the king changes file and rank together.
    .done = The king is slow, but the diagonal is a short cut.

the-king-captures = The king captures the way he moves. Capture the knight and the two pawns with him.
    .hint = Start with the piece that is beside the king.
    .done = The king captures only a piece that is right beside him.

never-into-attack = The king may not go to a square that is attacked. That is an illegal move, and it must be taken back. Here the rook has closed file d.

the-far-bishop = The king would like to go to e2. Is that move legal?
    .hint = Follow the bishop's diagonal to the end.
    .done = The bishop attacks e2, even though it is far from that square. It is an illegal move.

closed-squares = Look at the squares beside the black king. Tap every one that he may not go to.
    .hint = Look at the rook's file first, and then at the knight's jumps.
    .done = The rook closes d4, d5 and d6. The knight closes f4 and f6.

in-front-of-a-pawn = The king would like to go to e5, right in front of the pawn. Is that move legal?
    .hint = Remember how a pawn captures.
    .done = It is a legal move. The pawn attacks d5 and f5, but e5 is safe.

which-capture = Two white pieces are beside your king. He may capture only one of them. Capture that one.
    .hint = Picture the king on each of the two squares. Would he be attacked there?
    .done = The king is safe on e5. On c5, the pawn on b4 would attack him.

past-the-guards = Take the king to e6. Do not go to a square that is attacked.
    .hint = Find a square on rank 4 that is not attacked.
    .done = The king cannot run past danger. Every square on his way has to be safe.

kings-keep-apart = A king attacks every square beside him. So the two kings never stand side by side. Here e4 and e5 are closed to both of them.

corner-to-corner = The black king would like to go to f5. Is that move legal?
    .hint = The white king attacks diagonally too.
    .done = The square f5 is beside the white king. The kings may not be next to each other, even diagonally.

opposition = The kings face each other, with one square between them. That is called the opposition. It is not a rule, but a way to hold the other king back.

the-wall-between = This is the opposition. Tap the squares that are closed to both kings.
    .hint = Which squares are beside both kings at the same time?
    .done = The squares d5, e5 and f5 are like a wall. Neither king can go forward.

take-the-opposition = Take the opposition. Put the black king facing the white king, and leave one square between them.
    .hint = The two kings have to be on the same file.
    .done = Now the white king cannot go forward. The squares b5, c5 and d5 are closed to him.
    .other = That is not the opposition. The two kings have to be on the same file, with one square between them.

round-the-king = Take the white king to f7. The black king will not move, but keep away from him.
    .hint = Go round him. Always leave a square between the two kings.
    .done = A king closes every square around him. That is why you had to take the long way.

break-the-chain = Capture the three pawns with the black king. Remember: he may not go to a square that is attacked.
    .hint = Which pawn is undefended? Start with that one.
    .done = The pawns on c3 and d4 were defended. You had to start at the back, on b2.

no-number = The queen is worth nine points. How many points is the king worth?
    .choice-1 = One point
    .choice-2 = Ten points
    .choice-3 = He is not given a number
    .hint = Can you play a whole game of chess without your king?
    .done = The king is never captured, and you cannot play without him. So he has no value in points.

game-kings-and-pawns = To win, bring a pawn to the last rank, or capture every pawn on the other side. If your king is attacked, save him at once.
    .title = Kings and Pawns
