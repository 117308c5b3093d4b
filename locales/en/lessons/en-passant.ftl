title = En Passant
summary = Capture a pawn as it passes by.
recap = If a pawn moves two squares to stand beside your pawn, you may capture it en passant. You may do so only on the very next move.

passing-pawn = The black pawn moves two squares and stops beside the white one. White captures it as though it had moved only one square!

first-capture = That capture is called en passant. Do it yourself: move your pawn diagonally to d6.
    .hint = Go to the square that the black pawn passed over.
    .done = Your pawn is on d6, and the black pawn is gone from d5.

french-name = En passant is a French term, and it means “in passing”. Say it like this: “on-passon”.

landing-square = The black pawn has moved two squares. Where will your pawn go to capture it en passant? Tap that square.
    .hint = Where would the black pawn be if it had moved one square?
    .done = Your pawn goes to g6, although that square is empty. The pawn on g5 is taken off the board.

black-captures = Now you are Black. Capture the white pawn en passant.
    .hint = Go diagonally, behind the white pawn.
    .done = Black makes this capture from rank 4. White makes it from rank 5.

why-the-rule = Long ago a pawn moved only one square. In Europe it was allowed to go two squares, to speed the game up. But then it could slip past its neighbour!

no-slipping-past = The white pawn passed over a3, a square that is attacked. Why is there an en passant rule?
    .choice-1 = To protect the king
    .choice-2 = So that a pawn cannot slip past its neighbour
    .choice-3 = So that a pawn can go backward
    .hint = What would happen if the white pawn stopped on a3?
    .done = Without this rule the white pawn would get away. With it, its neighbour gets one chance to capture it.

single-step = Look at the move that Black made, from d6 to d5. Can you capture that pawn en passant?
    .hint = How many squares did the black pawn move?
    .done = It moved only one square. It cannot be captured en passant unless it goes two squares in a single move.

next-file-only = You are Black. Tap every pawn that can capture the white pawn en passant.
    .hint = Who is right beside the white pawn?
    .done = The pawns on c4 and e4 are right beside it. The other two are too far from it.

pawns-only = The black pawn has moved two squares. If your bishop goes to d6, what will happen to that pawn?
    .choice-1 = It will be captured
    .choice-2 = It will stay on d5
    .hint = Who made the capture every time so far?
    .done = Only a pawn can capture en passant. The bishop can go to d6, but it captures nothing.

too-late = The black pawn moved two squares, and then both kings moved. Can you capture it en passant now?
    .hint = What was Black's last move?
    .done = You are too late. You must make the capture at once, on the very next move.

which-neighbour = Two black pawns are beside your pawn. Only one of them can be captured en passant. Capture that one.
    .hint = Which pawn has just moved?
    .done = It was the pawn on the f-file that had just moved. It was too late to capture the other one.

your-choice = You do not have to capture en passant if you have another move. Tap every square that the black pawn can go to.
    .hint = It has an ordinary move, and it has a capture too.
    .done = It can go forward to f3 or capture en passant on g3. It is up to you.

pinned-pawn = You are Black, and the white pawn has moved two squares. Can you capture it en passant?
    .hint = What is between the rook and your king?
    .done = Your pawn is pinned. En passant is an illegal move if it leaves your king in check.

both-pawns-leave = Look closely at rank 5. Can you capture the black pawn en passant?
    .hint = Picture the board after the capture. What would be left on rank 5?
    .done = Both pawns would leave rank 5 together. Then the rook would have your king in check.

only-answer = Your black king is in check, but it is not checkmate! Find the only legal move that you have.
    .hint = How many squares did the attacker move?
    .done = The attacker is gone. When you have no other legal move, you must make this capture.

mate-in-passing = Two pawns are between your rook and the black king. Checkmate in one move.
    .hint = Which move takes two pawns off the same rank?
    .done = Both pawns left rank 5, and the rook's line was opened.
    .wrong-a5d5 = Your own pawn is still in the rook's way.
