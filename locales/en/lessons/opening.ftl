title = The Three Golden Principles
summary = How to start a game well.
recap = Put a pawn in the centre and keep it there. Develop your pieces toward the centre. Keep your king safe: castling is the best way.

the-opening = The start of the game is called the opening. A good start is half the work! Three golden principles will help you.

who-can-move = White has the first move. Tap every white pawn and piece that can move now.
    .hint = Which ones have an empty square in front? Who can jump?
    .done = Only the pawns and the knights can move at first. The other pieces are blocked.

find-the-centre = Tap the four squares in the very middle of the board.
    .hint = Look at the d-file and the e-file, halfway between the two armies.
    .done = That is the centre: d4, e4, d5 and e5.

knight-in-the-centre = The knight in the corner has only two moves. How many moves does the knight on d4 have?
    .hint = Go around the knight and count every jump.
    .done = Eight moves! A piece is usually stronger in the centre than on the edge.

first-principle = The first principle: put a pawn in the centre and keep it there.

centre-pawn = Make the first move. Put a pawn in the centre.
    .hint = A pawn can move two squares on its first move.
    .done = Your pawn has a place in the centre, and a bishop and the queen have a way out.

safe-centre-pawn = You are Black. Put a pawn in the centre, on a square that is not attacked.
    .hint = Which squares does the pawn on d4 attack?
    .done = Your pawn is safe on d5, and your queen is defending it.
    .wrong-e7e5 = The pawn on d4 can capture it, and it has no defender.

keep-it-there = The white knight is attacking your pawn on e5. Defend the pawn with a knight.
    .hint = Which knight can go to a square that is one jump from e5?
    .done = The pawn is defended, and you have a new piece in the game.
    .wrong-d7d6 = That is a good defence too. But use a knight this time.
    .wrong-f7f6 = That opens a path to your king. Use a knight.
    .wrong-g8f6 = That is a good move, but it does not defend e5. Try the other knight.
    .wrong-d8e7 = That defends the pawn, but use a knight this time.
    .wrong-d8f6 = That defends the pawn, but use a knight this time.
    .wrong-f8d6 = That defends the pawn, but use a knight this time.

second-principle = The second principle: bring your pieces out toward the centre. That is called development. Start with the knights and the bishops.

open-diagonal = The pawn on e4 has opened a path for the bishop on f1. Tap every square that this bishop can go to.
    .hint = Follow the diagonal through e2 to the edge of the board.
    .done = The bishop had no move at first. Now it has five.

toward-the-centre = You are going to develop the knight on g1. Which square is better for it?
    .choice-1 = h3, on the edge
    .choice-2 = f3, toward the centre
    .hint = From where can it attack the centre?
    .done = From f3 the knight attacks d4 and e5. From h3 it does not reach the centre at all.

develop-a-piece = Develop a knight or a bishop to a safe square. Stay away from the edge.
    .hint = Take a piece from the back rank and bring it toward the centre.
    .done = Now you have a piece out, ready to go to work.

a-new-piece = You are Black, and you have one knight out. Develop a knight or bishop that has not moved yet. Stay away from the edge.
    .hint = Look at the pieces that are still on the kingside.
    .done = You have two pieces out. In the opening it is usually better to develop a new piece than to move the same one again.
    .wrong-c6d4 = That knight was already out. Give another piece a chance.
    .wrong-c6a5 = That knight was already out. Give another piece a chance.
    .wrong-c6b4 = That knight was already out. Give another piece a chance.

chase-the-queen = The black queen has come out early. Develop a knight and attack her with the same move.
    .hint = Which knight can go to a square that is one jump from the queen?
    .done = Your knight is out, and Black will have to move the queen again. That is why she is not usually brought out early.
    .wrong-g1f3 = That is good development, but that knight does not attack the queen.
    .wrong-c2c4 = The pawn attacks the queen, but that develops no piece. Use a knight.

third-principle = The third principle: king safety. Castling is his best protection. Then three pawns stand like a wall in front of him.

clear-and-castle = Castle kingside in two moves. Bring the bishop to a safe square first. Black will not move.
    .hint = The squares between the king and the rook must be empty.
    .done = Development opened the way for castling. Now your king is safe.

open-king = Black has forgotten about king safety. You are White. Checkmate in one move!
    .hint = A diagonal to the black king is open.
    .done = Black moved the pawns that were protecting the king. Nothing can block your queen.

missing-principle = You are Black. You have a pawn in the centre, and three pieces are out. Now follow the third principle: look after your king.
    .hint = Your king is still on the e-file. Where would he be safer?
    .done = A pawn in the centre, pieces out and the king safe: those are the three principles!
    .other = Your king still has no shelter. Castling is his best protection.
    .wrong-d7d6 = That is a good move too. But look after your king this time.
    .wrong-e8f8 = You would not be allowed to castle after that move. Move the king two squares toward the rook.
    .wrong-e8e7 = You would not be allowed to castle after that move. Move the king two squares toward the rook.

who-opened-better = Each player has made four moves. Who has followed the three golden principles?
    .choice-1 = White
    .choice-2 = Black
    .choice-3 = Both of them
    .hint = Look at the centre, the pieces and the two kings.
    .done = Black has a pawn in the centre, two pieces developed and a safe king. White has played only on the edge.
