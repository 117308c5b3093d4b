title = Checkmate
summary = A check with no answer ends the game.
recap = Checkmate is a check with no answer. There is no escape, no capture and no block. The player who gave checkmate wins.

what-mate-is = One rook puts the king in check, and the other closes rank 7. Black has no answer at all. That is checkmate, and White wins!

rook-on-the-back-rank = The black king is on the back rank, behind his pawns. Follow the arrow and give checkmate.
    .hint = Attack the king along his own rank.
    .done = The king's own pawns are in his way. He is not captured: the game is over now.

three-questions = Can the king escape? Can the attacker be captured, or blocked? If none of these can be done, it is checkmate.

a-way-out = You are Black, and your king is attacked. Which is it, check or checkmate?
    .hint = Look at every square beside the king.
    .done = It is only check. The king can escape to h7.

a-block-saves = Your white king has no square at all. Which is it, check or checkmate?
    .hint = There are three ways out of check. Can the bishop help?
    .done = It is only check, because the bishop can get in the way on f1.

the-guarded-queen = The white queen is beside your king. Which is it, check or checkmate?
    .hint = May your king capture the queen?
    .done = It is checkmate. The queen closes every square, and the white king defends her.

the-lone-queen = The black queen is beside your king. Which is it, check or checkmate?
    .hint = Is the queen defended?
    .done = It is only check. The queen is undefended, and your king can capture her.

queen-with-a-helper = Give checkmate with the queen in one move.
    .hint = Put the queen beside the king, on a square where she is defended.
    .done = The pawn defends the queen. The king may not capture her, and he has nowhere to go.

two-rooks = You are Black. The white king is on the edge of the board. Give checkmate in one move.
    .hint = One rook has closed the g-file. Leave it there, and use the other one.
    .done = One rook attacks the king on the h-file, and the other closes the g-file.

rook-and-opposition = The kings face each other. Give checkmate with the rook in one move.
    .hint = Your king closes the three squares in front of the black king. What has he left?
    .done = Your king closes d7, e7 and f7, and the rook attacks the back rank. The opposition is a great help!

bishop-mates = Give checkmate with the bishop in one move.
    .hint = The black king has no square at all. Which diagonal goes into the corner?
    .done = The bishop attacks the king on the long diagonal. Your own king closes g7 and g8.

knight-mates = The white king's own pieces are all around him. Give checkmate with the knight in one move.
    .hint = The knight can attack the king from two squares. Which one is safe?
    .done = The king has no room, and a knight cannot be blocked.

pawn-mates = The smallest piece can win the game. Give checkmate with the pawn.
    .hint = Where must the pawn go to attack the corner?
    .done = The pawn attacks the king. Your own king defends the pawn and closes g8.

king-uncovers-mate = A king cannot attack the other king, but he can open a line. Move the black king and give checkmate.
    .hint = Give a discovered check, but keep g2 closed.
    .done = The rook attacks the white king. Your king closes g2 and h2, and the bishop closes g1.

the-right-check = Both rooks can put the king in check. Choose the right one, and give checkmate in one move.
    .hint = Which squares on the back rank does the knight reach?
    .done = The knight cannot capture the rook on e8, or block it. If the other rook went to c8, the knight would capture it.

the-pinned-defender = A black pawn is pinned. Make use of that, and give checkmate in one move.
    .hint = The pawn on g7 may not leave the bishop's diagonal.
    .done = The pawn may not capture the queen, because its king would be in check from the bishop.

the-quickest-mate = White has made two bad moves. You are Black. Give checkmate in one move.
    .hint = A diagonal is now open all the way to the white king.
    .done = That is the quickest checkmate of all. The king has no square, and no piece can get in the way.

stop-the-mate = Black wants to give checkmate on e1. Play a move that stops it.
    .hint = Give your king a way to escape, or defend e1.
    .done = If the rook goes to e1 now, you will have an answer. Always keep an eye on your own back rank.
    .wrong-a2a3 = That gives your king no way to escape. The rook can still give checkmate on e1.
    .wrong-a2a4 = That gives your king no way to escape. The rook can still give checkmate on e1.
    .wrong-b2b3 = That gives your king no way to escape. The rook can still give checkmate on e1.
    .wrong-b2b4 = That gives your king no way to escape. The rook can still give checkmate on e1.
    .wrong-g1h1 = Your king has no way to escape in the corner either. The rook can still give checkmate on e1.

ladder-in-two = Give checkmate in two moves. Black will move after your first move.
    .hint = Rank 6 is closed. Drive the king back to the edge with the other rook.
    .done = One rook closes a rank and the other attacks the king. It is like climbing a ladder.

two-on-the-file = White has only one rook to defend the back rank. You are Black. Give checkmate in two moves.
    .hint = If White captures your first rook, the second will be ready.
    .done = You had two attackers, and White had only one defender. The second rook captured the defender.

a-quiet-move-first = Give checkmate in two moves with the black pieces. Do not start with a check this time.
    .hint = Bring your king closer first, to close the way of escape.
    .done = Your king closed the way out, and then the rook gave checkmate.

queen-sacrifice = Sometimes it is worth giving a piece away. That is called a sacrifice. Make a sacrifice, and then give checkmate with the second move.
    .hint = Lure the rook to the square beside its king. Then the knight will have its chance.
    .done = You lost the queen, but you won the game. Checkmate is better than any number of points!
