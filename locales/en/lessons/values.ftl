title = The Value of the Pieces
summary = Count the points before you capture.
recap = Pawn 1, knight 3, bishop 3, rook 5, queen 9. Before you capture a piece, see whether it is defended. The values are a guide, not a rule.

five-values = Here is the value of the pieces in points: pawn 1, knight 3, bishop 3, rook 5, queen 9. The king is not given a number.

worth-three = Tap every piece that is worth three points, white or black.
    .hint = Two kinds of piece have the same value.
    .done = The knight is worth three points and so is the bishop, though they do not move the same way.

pawn-or-rook = The knight is attacking two pieces. Capture the one that is worth more.
    .hint = How many points is each of them worth?
    .done = The rook is worth five points. The pawn is worth only one.

best-of-three = You have the black queen. Capture the piece that is worth the most.
    .hint = Find every capture first. Look along the diagonals too.
    .done = A rook (5) is better than a knight (3) or a pawn (1).

look-at-every-piece = Each of your three pieces has a capture. Choose the capture that gives you the most points.
    .hint = Do not make the first capture you see. Look at each piece, one by one.
    .done = Nine points! The queen is worth more than the rook and the knight together.

count-the-material = All your pieces together are called material. Count the points on both sides. Who has more material?
    .hint = Count the points, not the pieces.
    .done = White has five points. Black has more pieces, but only three points.

queen-or-two-rooks = White has a queen and Black has two rooks. Who has more points?
    .hint = Add up the value of the two rooks.
    .done = The two rooks are worth ten points. That is one point more than the queen.

different-armies = The two sides do not have the same pieces. Who is ahead on points, or are they level?
    .hint = Count one side first. Do not forget the pawns.
    .done = Each side has eight points. White: 5 + 1 + 1 + 1. Black: 3 + 3 + 1 + 1.

a-defended-piece = The pawn defends the knight. If the queen captures the knight, the pawn captures her. White gets three points, but loses nine!

defended-from-afar = Look at the knight in the ring. Is it defended?
    .hint = If the rook captured it, could a black piece capture the rook?
    .done = The bishop on b8 defends it, along the diagonal.

defender-in-the-way = Your black rook is attacking the bishop. Is the bishop defended?
    .hint = Can the white rook or the pawn make a capture on d5?
    .done = The bishop is undefended. The pawn is in the white rook's way, and a pawn does not capture a piece that is straight in front of it.

find-the-undefended = Tap every black piece that is undefended. Look at the pawns too.
    .hint = Look at each piece, one by one. Is another black piece defending it?
    .done = Nothing defends the rook, the bishop or the pawn on e6. Pieces like that are easy to lose.

the-free-piece = The queen can capture the rook or the knight. Make the better capture.
    .hint = Which piece is undefended?
    .done = The knight was undefended. That is three points for free.
    .wrong-d1d6 = The pawn defends the rook. You would get five points, but lose nine.

an-exchange = White captures a rook, and then Black captures a rook. That is called an exchange. It is a good exchange if you get more than you lose.

bishop-for-knight = If your bishop captures the knight, the pawn will capture the bishop. How will the exchange turn out for you?
    .hint = Compare the bishop's value with the knight's.
    .done = You get three points and you lose three points. It is an even exchange.

rook-for-bishop = You are Black. How will the exchange turn out if your rook captures the bishop?
    .hint = Is the bishop defended? Count what you will get and what you will lose.
    .done = You get three points, but the pawn captures your rook. That is two points lost.

defended-but-worth-it = Sometimes a piece is worth capturing even though it is defended. Make the best capture with the black knight.
    .hint = If you lose the knight, take three points from what you got.
    .done = You get five points and lose three. That is two points gained, and that is better than a pawn.
    .wrong-e4g5 = That is one point for free. The other capture gives more.

smallest-first = The queen or the pawn can capture the knight. Capture it with the right piece.
    .hint = The knight is defended. Which piece would you rather lose?
    .done = When a piece is defended, it is usually best to capture it with the piece that is worth least.
    .wrong-d1d5 = The black pawn would capture your queen. That is nine points lost.

defend-the-pawn = The white knight is attacking your pawn, and the pawn cannot move. Defend it.
    .hint = Put your knight where it could make a capture on e5.
    .done = If White captures the pawn now, he will lose a knight. That is three points for one.

two-against-one = You have two rooks on file d, and the knight has only one defender. How will the exchange turn out if you capture it?
    .hint = If Black captures your first rook, what will the second one do?
    .done = You get the knight. If Black captures a rook, you capture a rook too. That is three points gained.

a-guide-not-a-rule = The values are a guide, not a rule. A black pawn is nearly on the last rank. Make the best capture.
    .hint = What will Black do on the next move?
    .done = A pawn is usually worth only one point. But this one was about to become a queen!
    .wrong-b5g5 = You get three points, but the pawn goes to b1. Then Black will have a queen.
