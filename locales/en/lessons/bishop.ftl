title = The Bishop
summary = It goes diagonally, and it stays on one colour.
recap = The bishop moves diagonally, as far as it likes, but it does not jump. It always stays on the same colour. It is worth three points.

starting-squares = Each side has two bishops. You are Black. Tap the two squares where the black bishops start.
    .hint = From the corner inwards: rook, knight, bishop.
    .done = They start on c8 and f8, and the white ones on c1 and f1. One bishop is on a light square and one is on a dark square.

along-the-diagonal = The bishop moves diagonally, as far as it likes. Collect the star in one move.
    .hint = Follow the diagonal all the way.
    .done = Five squares in one move! The bishop goes far when the way is clear.

four-directions = From the centre, the bishop can go in four directions, backward or forward. There is a dot on every square that it can stop on.

zigzag = You are Black. Collect the three stars with your bishop. It does not have to go to the edge of the board.
    .hint = Stop on a star, and then look along the other diagonal.
    .done = The bishop can choose a new direction with each move, backward or forward.

from-the-edge = The bishop is at the edge of the board. Tap every square that it can move to.
    .hint = It has two diagonals, a long one and a short one.
    .done = It has seven squares here. In the centre it has thirteen!

no-turning = The bishop would like to go from c1 to c5 in one move. Is that move legal?
    .hint = What kind of line does the arrow follow?
    .done = The two squares are the same colour, but they are not on the same diagonal. A bishop does not go straight up or down.

two-diagonals = The bishop can reach c5 in two moves. Collect the star.
    .hint = Find a square that is on a diagonal with the bishop and on a diagonal with the star.
    .done = There are two short ways: through a3 or through e3. Those are the places where the diagonals meet.

one-colour = How many moves does the black bishop need to reach the ring?
    .choice-1 = Two moves
    .choice-2 = Three moves
    .choice-3 = It will never reach it
    .hint = What colour is the square under the bishop? And under the ring?
    .done = The bishop is on a dark square, and the ring is on a light square. A bishop stays on the same colour for the whole game.

bishop-pair = You have two bishops now. Collect the four stars.
    .hint = Look at the colour under each star. Which bishop is on that colour?
    .done = One bishop has the light squares, and the other has the dark squares. Together they reach every square.

stops-before-a-friend = The bishop does not jump. It has to stop before your own piece. Tap every square that the black bishop can move to.
    .hint = Follow each diagonal until you meet a piece or the edge.
    .done = It has only four squares. The pawn on d4 and the knight on h6 are in its way.

first-capture = The bishop captures diagonally too. Capture the rook.
    .hint = Which diagonal goes from the bishop to the rook?
    .done = The bishop stops where the rook was. That is the end of the move.

first-in-the-path = The bishop captures only the first piece in its path. Tap every black piece that it can capture now.
    .hint = Look in all four directions. Which piece is nearest to the bishop in each direction?
    .done = The way is clear to f6 and to b2. There is a pawn in front of each rook: a black one on f6 and a white one on c5.

through-a-gap = The black bishop would like to go from b7 to g2. Is that move legal?
    .hint = Look at the squares that the arrow goes through.
    .done = Every square on the way is empty. The pieces on either side do not stop the bishop.

capture-trail = Capture the four white pieces with your bishop. Try to capture one with every move.
    .hint = You have a choice at first. Which capture takes you to the other pieces, one after another?
    .done = If you capture the pawn on b4 first, there is another piece on your diagonal each time.

three-points = The bishop is worth three points. Who has more points here?
    .hint = How many points is the knight worth? Do not forget the pawns.
    .done = Each side has four points. The bishop and the knight move in different ways, but they have the same value.

safe-route = Take your bishop to f7. Do not stop on a square that is under attack. You may pass over such a square.
    .hint = Which squares are under attack from the two knights?
    .done = Both b3 and h5 were under attack, and you had to go around.

defended-or-not = The pawn is defending one of the knights. If you capture that knight, the pawn will capture your bishop. Capture the knight that is undefended.
    .hint = Which squares are under attack from the pawn?
    .done = The knight on g6 was undefended, and your bishop is safe. The pawn is defending the other knight.
    .wrong-e4c6 = The pawn on b7 defends that knight. It can capture your bishop now.

defender-first = Capture the three pawns with your black bishop. Do not stop on a square that is under attack.
    .hint = Which pawn is undefended? Go around to that one first.
    .done = The pawn on c3 was undefended. Once it was gone, the next one was undefended too.

game-bishop-three = The bishop wins if it captures all three pawns, or if they have no move. They win if one of them reaches rank 1 without being under attack, or if they capture the bishop.
    .title = Bishop against Three Pawns
