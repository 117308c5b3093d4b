title = The Queen
summary = A rook and a bishop in one piece.
recap = The queen moves as far as she likes along a file, a rank or a diagonal. She never jumps over a piece. She is worth nine points.

meet-the-queen = This is the queen, the strongest piece on the board. Each player has one queen. She starts on file d, on her own colour.

find-the-queens = The pieces are ready for the game. Tap the two queens.
    .hint = The queen stands beside the king, on her own colour.
    .done = The white queen is on a light square, d1. The black queen is on a dark square, d8.

rook-and-bishop = The queen moves like a rook or like a bishop. She goes as far as she likes along a file, a rank or a diagonal.

follow-the-arrows = Follow the arrows with the queen. Stop on every star.
    .hint = Go up the file first, like a rook.
    .done = She can move like a rook on one move and like a bishop on the next.

a-star-every-move = Now you have the black queen. Collect the four stars. Can you get a star with every move?
    .hint = Look for a star that is in line with the queen.
    .done = The queen goes forward, back, sideways and diagonally.

no-knight-move = The queen would like to go from d4 to e6 in one move. Is that move legal?
    .hint = Are the two squares on the same file, the same rank or the same diagonal?
    .done = That is a knight's move. The queen cannot move like a knight.

anywhere-in-two = This star is not in line with the queen. Collect it in two moves.
    .hint = First go to a square that is in line with the star.
    .done = On an empty board, two moves are enough for the queen to reach any square.

squares-from-the-centre = From e4, a rook would have 14 squares and a bishop 13. How many squares does the queen have?
    .hint = She has the rook's moves and the bishop's moves. Add them together.
    .done = 14 + 13 = 27. No other piece has that many squares.

stops-and-captures = The queen does not jump. She stops before a piece of her own. She can capture the first enemy on the line.

no-jumping = This is the start of the game. The white queen would like to go to h5. Is that move legal?
    .hint = Look at every square between d1 and h5.
    .done = The pawn on e2 is in her way. It has to move first.

where-can-she-go = Tap every square that the black queen can go to. Do not forget the capture.
    .hint = Follow the file, the rank and the diagonal as far as the first piece.
    .done = She stops before her own pieces, but she can capture the white knight.

capture-four = Capture the three pawns and the knight with the queen. They will not move.
    .hint = Choose the order first. Every move can be a capture.
    .done = The queen captures the way she moves. She stays on the square of the piece she captured.

who-is-in-reach = Tap every black piece that the queen can capture now.
    .hint = Look in every direction. She can reach only the first piece on each line.
    .done = She attacks three pieces. Other pieces are in the way to d8 and h4, and b5 is not in line with her.

out-through-the-gap = The black queen's own pieces are in her way. Find the gap and collect the two stars with her.
    .hint = The diagonal is open, but she cannot jump over the pawn on e4.
    .done = The queen needs open lines, because she cannot jump.

worth-nine = The queen is worth nine points. That is more than a rook and a bishop together. Points are only a guide, but take good care of your queen!

her-value = How many points is the piece in the ring worth?
    .hint = This is the strongest piece on the board.
    .done = The queen is worth nine points, because she has more moves than any other piece.

answer-the-threat = The knight wants to capture your queen. That is a threat. Move her to a safe square.
    .hint = Before you move her, see whether the new square is attacked.
    .done = She is safe. After every move, look for a threat to your queen.

safe-road = Take the queen to h8. Do not stop on a square that is attacked.
    .hint = The knight is in the way on the diagonal. Try the edge of the board.
    .done = Any piece can capture the queen. That is why she picks her road with care.

fork-two-pieces = Attack the rook and the knight together, with one move. That is called a fork.
    .hint = Look for a square that is in line with the rook, and with the knight too.
    .done = That is two threats at once. The queen attacks the rook on one line and the knight on another.
    .other = From that square, the queen is not attacking both pieces. She has to be in line with each of them.

the-right-order = Capture every white piece with the black queen. Do not stop on a square that is attacked.
    .hint = Start with a piece that you can capture without losing your queen.
    .done = The order mattered. It was not safe to capture on c4 while the knight or the pawn on b3 was there.

game-queen-eight = White wins by capturing every pawn, or if Black cannot move. Black wins if a pawn reaches rank 1, or if the queen is captured.
    .title = Queen against Eight Pawns
