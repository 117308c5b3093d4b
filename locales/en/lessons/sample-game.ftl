title = A Sample Game
summary = Play a whole game, from first move to checkmate.
recap = Get a hold on the centre, develop your pieces and keep your king safe. Before you capture a piece, look for the threat. Checkmate is better than material!

take-the-centre = Now play a whole game, move by move. You are White. Start with the centre.

take-the-centre-1 = Put the pawn that is in front of your king in the centre.
    .hint = It can move two squares.
    .done = You have a hold on the centre, and your queen and a bishop are free. Black brings a knight to c6. It is no mistake, but a learner does better with a centre pawn.
    .other = A different move was played in this game. Move the pawn on e2 two squares.
    .wrong-d2d4 = That is a good move too. But this game starts with the pawn on e2.
    .wrong-e2e3 = That is the right pawn, but e3 is not in the centre. Go one square more.
    .wrong-g1f3 = That is a good move too. But this game starts with a pawn in the centre.

take-the-centre-2 = Black has no pawn in the centre. Put a second pawn in the centre.
    .hint = Your queen will defend the pawn that is in front of her.
    .done = You have the centre, and the bishop on c1 is free. Black answers sensibly with a pawn on e5. That frees Black's queen and bishop.
    .other = A different move was played in this game. Put a pawn beside the one on e4, in the centre.
    .wrong-g1f3 = That is a good move too. But here you have a chance to put a second pawn in the centre.
    .wrong-d2d3 = That defends e4, but d3 is not in the centre. Go one square more.
    .wrong-e4e5 = The knight could capture the pawn on e5. Use another pawn.

take-the-centre-3 = Move a pawn forward and attack the knight on c6.
    .hint = A pawn attacks diagonally. Which square does it need?
    .done = That is a threat: the knight is worth three points, and the pawn only one. The knight escapes to e7.
    .other = A different move was played in this game. Attack the knight with the pawn on d4.
    .wrong-d4e5 = That is a good move too. But in this game White chases the knight away.
    .wrong-g1f3 = That is good development, but it does not attack the knight on c6.
    .wrong-f1b5 = Use a pawn, not a bishop. A knight usually has to run from a pawn, even when it is defended.

take-the-centre-4 = Attack the pawn on e5 with another pawn.
    .hint = Look at the f-file.
    .done = A bold move, but a risky one. Black does not capture your pawn, as Black's own pawn would leave the centre. Black defends e5 with a pawn on d6, freeing the bishop on c8.
    .other = A different move was played in this game. Move the pawn on f2 two squares.
    .wrong-g1f3 = That is a good move too. But in this game White attacks e5 with a pawn.
    .wrong-f2f3 = That defends e4, but it does not attack e5. Go one square more.
    .wrong-b1c3 = That is good development, but it does not attack e5.

why-the-knight-ran = Suppose that the knight had not run from c6. You capture it, and Black captures your pawn. How do you do in the exchange?
    .hint = Compare the value of the knight with the value of the pawn.
    .done = You gain three points and lose one. That is why the knight ran.

is-e5-defended = Back to the game. Your pawn on f4 is attacking e5. Is the pawn on e5 defended?
    .hint = Look at Black's last move.
    .done = The pawn on d6 defends it. If you capture the one on e5, Black can put another pawn in the centre.

freed-bishop = Look at the board as Black sees it. Tap every square that the bishop on c8 can go to now.
    .hint = Now d7 is empty. Follow the diagonal.
    .done = One move did two things: it defended e5 and opened a path for the bishop.

bring-out-the-pieces = You are White again. You have two pawns in the centre. It is time to develop your pieces.

bring-out-the-pieces-1 = Develop a knight and attack e5 with it.
    .hint = Look at the knight on the kingside.
    .done = Now e5 is attacked twice. Black brings a bishop to g4. If your knight moves, the bishop can capture your queen.
    .other = A different move was played in this game. Bring the knight on g1 toward the centre.
    .wrong-b1c3 = That is good development, but that knight does not attack e5.
    .wrong-f4e5 = That is a good move too. But in this game White develops a knight first.
    .wrong-g1h3 = The knight does not reach e5 from the edge. Bring it toward the centre.

bring-out-the-pieces-2 = Develop the other knight, and defend e4 and d5 with it.
    .hint = Which square is one jump from both e4 and d5?
    .done = Both your knights are out. Black moves the same knight for the third time, to g6, and attacks f4. Black's other knight is not out yet.
    .other = A different move was played in this game. Bring the knight on b1 toward the centre.
    .wrong-f3e5 = Careful! If that knight moves, the bishop will capture your queen.
    .wrong-b1d2 = The knight does not defend d5 from that square, and it is in your bishop's way.
    .wrong-h2h3 = That is a good move too. But develop the other knight first.

bring-out-the-pieces-3 = Attack the bishop on g4 with a pawn.
    .hint = A small move on the edge of the board is enough.
    .done = The bishop has a choice to make: run or capture. It captures your knight on f3, and now it is attacking your queen.
    .other = A different move was played in this game. Attack the bishop with the pawn on h2.
    .wrong-f4f5 = That is a very strong move! But in this game White attacks the bishop.
    .wrong-f1b5 = That is a good move too. But keep that check for later, and attack the bishop.
    .wrong-h2h4 = The pawn went too far. It does not attack g4 from h4.

queen-behind-the-knight = Suppose that White had moved the knight from f3 instead of attacking the bishop. You are Black. Make the best capture.
    .hint = What was behind the knight?
    .done = You captured the queen: nine points! That is why the knight stayed on f3.

bishop-for-knight = In the game, the black bishop captured the knight on f3. If White then captures the bishop, how does Black do in the exchange?
    .hint = What is a bishop worth? What is a knight worth?
    .done = The bishop is worth three points, and so is the knight. It is an even exchange.

offer-the-queen = You are White again, and your queen is attacked. You could capture the bishop. But White has a trick in this game!

offer-the-queen-1 = Check the black king with a bishop.
    .hint = The diagonal from a4 to e8 is open.
    .done = Black must answer the check, and so cannot capture your queen yet. Black blocks the bishop with a pawn on c6.
    .other = A different move was played in this game. Give check with the bishop on f1.
    .wrong-d1f3 = That is a good move too. But in this game White gives check first.
    .wrong-g2f3 = That leaves your king with little cover. The black queen could check him from h4.

offer-the-queen-2 = Capture the pawn on c6 with a pawn. Leave your queen where she is!
    .hint = You have a pawn in the centre that is attacking c6.
    .done = A sacrifice! Black captures your queen, but that is a big mistake. Black missed the threat, and should have checked your king from h4.
    .other = A different move was played in this game. Capture the pawn on c6 with the one on d5.
    .wrong-d1f3 = Black would then capture your bishop on b5, and you would be a piece behind.
    .wrong-g2f3 = Black would then capture your bishop on b5, and you would be a piece behind.
    .wrong-b5c6 = The pawn on b7 would capture your bishop. Capture with a pawn.

offer-the-queen-3 = Your pawn on c6 is in your bishop's way. Capture with that pawn, and the king will be in check.
    .hint = A pawn captures diagonally. What is it attacking?
    .done = A discovered check: the pawn moved, but it is the bishop that attacks the king! The king runs to e7.
    .other = A different move was played in this game. Capture the pawn on b7.
    .wrong-c6c7 = That is check, but the queen would block it on d7. The capture on b7 is much stronger.
    .wrong-e1d1 = A bishop is not enough for your queen. You have a much stronger attack on the king.
    .wrong-c3d1 = A bishop is not enough for your queen. You have a much stronger attack on the king.

find-the-checker = Look at that discovered check again, as Black sees it. Tap the piece that is attacking the black king.
    .hint = The pawn moved. Which line did it open?
    .done = The bishop on b5 did not move, but the pawn opened the diagonal for it.

other-defence = In the game the black king ran. Find the other answer that Black had: block the check.
    .hint = Which piece can go between the bishop and the king?
    .done = Now your queen is pinned, and the pawn will capture the rook on a8. White would win all the same.

count-the-material = Back to the game. Count the material on both sides. Who has more points?
    .hint = Who still has a queen?
    .done = White has lost a queen and a knight, and Black has lost only two pawns. But look where the black king is!

hunt-the-king = You are White. The black king is in danger, and his own pieces are in his way. Finish the game in two moves!

hunt-the-king-1 = Check the king with your knight.
    .hint = There is an empty square in the centre that is one jump from the king.
    .done = The knight cannot be captured or blocked. The king has only one square, and he goes to e6.
    .other = A different move was played in this game. Attack the king with the knight on c3.
    .wrong-b7a8q = The black queen would capture your new queen. There is a checkmate if you start with the knight.
    .wrong-e1d1 = Leave that bishop. Checkmate is better than a piece!
    .wrong-c3d1 = Leave that bishop. Checkmate is better than a piece!

hunt-the-king-2 = Checkmate in one move.
    .hint = The smallest soldier in the army is enough.
    .done = You won the game with a pawn, and with no queen at all!
    .other = That is not checkmate. Give check with a pawn.
    .wrong-d5c7 = That is check, but the queen can capture the knight.
    .wrong-b7a8q = A new queen is nice, but there is a checkmate on the board right now.
    .wrong-b5d7 = That is check, but Black can capture the bishop.

no-way-out = Why can the black king not escape to e7 or f6? Tap the white piece that closes both those squares.
    .hint = Which piece is one jump from both squares?
    .done = The knight closes e7 and f6, and the bishop closes d7. The pawn on e4 defends both the knight and the pawn on f5.

why-black-lost = Black had more material at the end. Why did Black lose?
    .choice-1 = Black had no pawn in the centre
    .choice-2 = Black did not keep the king safe
    .choice-3 = Black lost the queen
    .hint = Think of the third golden principle.
    .done = Black captured the queen instead of looking after the king. Material is worth nothing after checkmate.
