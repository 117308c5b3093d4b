title = Check
summary = An attack on the king, and three ways out.
recap = A king is in check when he is attacked. You must save him at once. Move the king, capture the attacker or block the check.

what-check-is = The rook goes to e1 and attacks the black king. An attack on the king is called check. The black king is in check.

check-with-the-bishop = Put the black king in check with the bishop.
    .hint = Look for an open diagonal that goes all the way to the king.
    .done = The bishop on b5 attacks the king.

is-it-check = You are Black. Is your king in check?
    .hint = Follow the bishop's line and the rook's line. Do they reach the king?
    .done = He is not in check. One pawn is in the bishop's way, and another is in the rook's way.

who-gives-check = Your white king is in check. Tap the piece that is attacking him.
    .hint = Start at the king and look outward along every line.
    .done = The diagonal from h4 to e1 is open. Pawns are in the way of the bishop and the rook.

check-with-the-knight = Put the white king in check with the knight. Do not lose the knight.
    .hint = The knight can attack the king from two squares. Only one of them is safe.
    .done = It is a fork too! The king has to move, and then you can capture the rook.

check-with-a-pawn = Even a pawn can attack a king. Put the black king in check with a pawn.
    .hint = A pawn attacks diagonally. Remember the special move that it has at the start.
    .done = The king may not capture the pawn, because the pawn on f3 defends it.

three-ways = You must answer a check at once. There are three ways: move the king, capture the attacker or block the check with another piece.

move-away = The rook is attacking your king. Escape: move the king to a safe square.
    .hint = The king has to leave the rook's rank.
    .done = The king escaped to h2. The rook does not reach that square.

no-step-back = Your black king is in check. May he step back to e7?
    .hint = Picture the king on e7. Would anything be between him and the rook?
    .done = He would still be on the rook's file. The king cannot hide behind himself!

capture-the-attacker = Your black king is in check. Capture the piece that is attacking him.
    .hint = Find the attacker first. Which of your pieces can reach it?
    .done = The rook is gone, and the check with it. The king did not need to move.

block-the-check = Block the check. Put a piece between the rook and your king.
    .hint = Which piece is able to go to the e-file?
    .done = The bishop is in the way now. The rook no longer reaches the king.

check-comes-first = You are Black. May your rook capture the queen?
    .hint = Look at your own king first.
    .done = The white rook has your king in check. You must answer the check, even when there is a queen to capture.

find-all-three = The bishop has your king in check. Find the three ways out, one by one: move the king, capture the bishop and block it.
    .hint = Where is there a safe square? Who can capture the bishop? Who can get in its way?
    .done = The king can go to f1, and the queen can capture the bishop. You can block on d2 or on c3.

choose-the-best = You have five legal moves here. Play the best one.
    .hint = Which answer gives you points as well?
    .done = The bishop was undefended. Your king is safe, and you have three extra points.
    .wrong-e1f1 = The king is safe, but the bishop is still on the board. There is a better move.
    .wrong-f3d2 = That blocks the check, but you get no points.
    .wrong-d1d2 = That blocks the check, but the bishop can capture your rook.
    .wrong-b3c3 = That blocks the check, but the bishop can capture your queen.

no-block-for-a-knight = The knight has your black king in check. Can this check be blocked?
    .choice-1 = Yes, with the rook
    .choice-2 = No
    .choice-3 = Yes, with a pawn
    .hint = What does a knight do when a piece is in its way?
    .done = The knight jumps, so it can never be blocked. You have to move the king or capture the knight.

save-king-and-queen = The knight is attacking your king and your queen. Save them both with one move.
    .hint = If the king moves, you will lose the queen. What other way is there?
    .done = The bishop captured the knight, and both attacks are over. Do not move the king without thinking!

a-pin = If the knight moved, its own king would be in check from the bishop. The knight is pinned. It may not leave that line.

find-the-pinned = You are Black. Tap the two pieces of yours that are pinned.
    .hint = Look for a piece that stands alone between your king and a white piece.
    .done = The knight on c6 is pinned by the bishop on b5. Your bishop on e7 is pinned by the rook.

along-the-pin = Your white rook is pinned, but it may move along the line. Tap every square that it can go to.
    .hint = Do not open the line to your king. There is a piece to capture too.
    .done = It can move up and down the e-file, and even capture the black rook. It cannot go sideways.

pinned-but-guarding = The white knight is pinned by your bishop. May your black king go to d5?
    .hint = The knight cannot move, but which squares does it attack?
    .done = The knight attacks d5, even though it is pinned. A king may never go to a square that is attacked.

uncover-a-check = Move one piece out of the way, so that another piece puts the white king in check. That is called a discovered check.
    .hint = Follow the bishop's diagonal. What is in its way?
    .done = The pawn moved, but it is the bishop that attacks the king.

double-check = Two pieces are attacking your king at once. That is a double check. Save your king.
    .hint = If you capture one attacker, the other will still be there.
    .done = There is only one answer to a double check: the king has to move.
