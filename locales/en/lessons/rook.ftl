title = The Rook
summary = Up, down and across, in a straight line.
recap = The rook moves along a file or a rank, as far as it likes, but it does not jump. It captures in the same way. It is worth five points.

starting-squares = Each side has two rooks. They start on the back rank, the rank nearest to the player. Put the four rooks in their places.
    .hint = Towers stand at the edge of the kingdom, outside the knights.
    .done = The rooks start in the corners: the white ones on a1 and h1, and the black ones on a8 and h8.

up-and-across = The rook moves up, down or across, as far as it likes. Follow the arrows, and collect both stars.
    .hint = First go up the file, and then across the rank.
    .done = One move on a file, and one move on a rank. The rook cannot turn in the middle of a move.

four-directions = The rook's file and rank make a big cross. There is a dot on every square that it can move to. That is fourteen squares.

from-the-corner = The black rook is in the corner. How many different moves can it make?
    .hint = Count the empty squares on its file, and then on its rank.
    .done = Seven on the file and seven on the rank: that is 14. On an empty board, the rook is as strong in the corner as it is in the centre.

not-diagonally = The rook would like to go from c2 to f5 in one move. Is that move legal?
    .hint = Are the two squares on the same file, or on the same rank?
    .done = That is a diagonal, the bishop's road. The rook never goes diagonally.

anywhere-in-two = The star is not on your file or on your rank. Collect it in two moves.
    .hint = First go to the star's file, or to its rank.
    .done = On an empty board, the rook needs no more than two moves to reach any square, light or dark.

plan-the-route = Collect the five stars. Try to collect one with every move.
    .hint = You do not have to start with the nearest star. You may pass over a star and come back.
    .done = If you go to b7 first and back to b4, there is a star on your line each time.

stops-before-a-friend = The rook does not jump. It has to stop before your own piece. Tap every square that the black rook can move to.
    .hint = Follow the file and the rank until you meet a piece.
    .done = It has only four squares. The pawn and the bishop are in its way. The rook likes open lines.

open-the-door = Your knight is in your rook's way. Collect the star in two moves. You may move both pieces.
    .hint = Which piece can open the file?
    .done = When the knight jumps out of the way, the rook has the whole file.

first-capture = The rook captures the first piece of the other colour in its path. Capture the knight, and then the bishop.
    .hint = Both pieces are on the same rank as your rook.
    .done = The rook captures only one piece with each move. It stops where that piece was.

which-captures = You are Black. Tap every white piece that your rook can capture in one move.
    .hint = Look up, down, left and right. Stop at the first piece in each direction.
    .done = The way is clear to d3 and to a5. The ways to d1 and h5 are blocked, and e4 is on a diagonal.

capture-trail = Capture the five black pieces. Try to capture one with every move.
    .hint = Only one piece is in line with the bishop. Leave the bishop until the end.
    .done = If you start on c6, there is another piece on your file or your rank each time.

who-attacks = Tap every black piece that is attacking the white rook.
    .hint = Each piece moves in its own way. Which of them can jump?
    .done = The rook on e8 has a clear line, and the knight is one L away from you. A pawn is in the bishop's way.

escape-the-threat = The white bishop wants to capture your rook: that is a threat. Escape! Move the rook to a square that is not under attack.
    .hint = Look at the white knight too. Where can it jump?
    .done = Your rook is safe. When you escape from one threat, make sure that there is not another ahead of you.

safe-route = Take your rook to g7. Do not stop on a square that is under attack.
    .hint = Follow the bishop's diagonals to the edge of the board. You may cross them.
    .done = Both a7 and g1 were under attack from the bishop. So at least three moves were needed.

five-points = The rook is worth five points. Who has more points here?
    .hint = Add the bishop's points and the knight's points together.
    .done = Black has six points and White has five. A rook is stronger than a bishop or a knight, but those two together are stronger.

richest-capture = Your black rook has three captures. Capture the piece that is worth the most points.
    .hint = How many points is each piece worth? Look far away too.
    .done = The rook is worth five points. The knight is worth only three, and the pawn one.

defender-first = Capture the three black pieces with your rook. Do not stop on a square that is under attack.
    .hint = Two of them are defended. Start with the piece that is undefended.
    .done = The bishop was defending the knight, and the knight was defending the pawn. You had to capture the bishop first.

game-rook-five = The rook wins if it captures all five pawns, or if they have no move. They win if one of them reaches rank 1 without being under attack, or if they capture the rook.
    .title = Rook against Five Pawns
