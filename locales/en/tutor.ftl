### What the tutor says in any lesson.

tutor-praise = { $which ->
       *[first] Well done!
        [second] Wonderful!
        [third] Excellent!
        [fourth] That's it!
    }
tutor-not-that = That is not the answer.
tutor-shorter-way = There is a shorter way: { $n ->
        [one] { $n } move
       *[other] { $n } moves
    }.
tutor-dead-end = The exercise cannot be finished from this position. Take back your move and try another way.
tutor-astray = Take back your move: there is a much shorter way.
tutor-castling-lost = If the king or the rook moves, you may not castle with it afterwards.
tutor-pawn-cannot-return = A pawn cannot go back.
tutor-also-right = That move is right too. We will go on another way.
exercise-play-out = Play against the computer
tutor-another-way = Now find another way.
tutor-claim-now = Claim the draw now.
tutor-castled = { $wing ->
       *[kingside] Kingside castling!
        [queenside] Queenside castling!
    }
tutor-en-passant = Captured en passant!
word-question = What is the Irish for “{ $english }”?
word-hint = This is what the right word means.

## A legal move that misses the goal

miss-attacked = { PIECE($by, form: "The") } can capture { PIECE($target, form: "your") } on { $square }.
miss-not-capture = That move captures nothing. Look for a piece to capture.
miss-even-trade = That is an even exchange: you lose as much as you gain. There is a better capture.
miss-smaller-gain = That capture wins { $n ->
        [one] { $n } point
       *[other] { $n } points
    }. There is a better one.
miss-not-check = The king is not in check after that move. None of your pieces attacks him.
miss-king-escapes = That is check, but the king escapes to { $square }.
miss-checker-taken = That is check, but { PIECE($by, form: "the") } can capture { PIECE($target, form: "your") }.
miss-check-blocked = That is check, but { PIECE($by, form: "the") } can go to { $square } and block it.
miss-stalemate = That is stalemate. The king is not in check, but { SIDE($side) } has no legal move. The game would be a draw.
miss-defended = { PIECE($by, form: "The") } goes to { $square }, and then you will not have checkmate in time.
miss-way-found = You have found that way already. Find another way.
miss-not-en-passant = That move is legal, but it is not en passant. Capture the pawn that has just gone two squares.
miss-not-castling = That move is legal, but it is not castling. To castle, move the king two squares toward the rook.
miss-other-side = You castled on the other side. { $wing ->
       *[kingside] Castle kingside this time.
        [queenside] Castle queenside this time.
    }
miss-other-promotion = That promotion is legal, but a { PIECE($piece) } is wanted this time.
miss-not-centre = That move does not put a pawn in the centre. These are the four centre squares: d4, e4, d5 and e5.
miss-not-developing = That move does not bring a new knight or bishop out from the back rank.
miss-on-the-edge = That piece is on the edge of the board. It has more squares near the centre.
miss-no-claim = No draw can be claimed after that move. The same position has not stood three times, and the fifty-move rule does not apply.
miss-check-is-no-stalemate = The king is in check there. In stalemate the king is not in check.
miss-can-still-move = That is not stalemate. { PIECE($by, form: "The") } can still go to { $square }.
miss-no-draw = { PIECE($by, form: "The") } goes to { $square }, and then you do not have a draw.
miss-checks-run-out = That is check, but { PIECE($by, form: "the") } goes to { $square }. You will not be able to bring the position back quickly then.
miss-ended = There would not be enough pieces left for checkmate. The game would be a draw.
miss-not-this-move = That move is legal, but a different move is wanted here. Read the task again, or ask for a hint.
way-used = { $way ->
       *[move] You moved the king out of the way.
        [capture] You captured the attacker.
        [block] You blocked the check.
    }
way-asked = That is legal, but { $way ->
       *[move] move the king this time.
        [capture] capture the attacker this time.
        [block] put a piece in the way this time.
    }

## Setting up

setup-home = { $piece ->
       *[pawn] The white pawns start on rank 2, and the black ones on rank 7.
        [knight] The knights start beside the rooks, on the b-file and the g-file.
        [bishop] The bishops start beside the king and the queen, on the c-file and the f-file.
        [rook] The rooks start in the corners.
        [queen] The queen starts on her own colour, on the d-file.
        [king] The king starts beside the queen, on the e-file.
    }
setup-other-side = { $side ->
       *[white] The white pieces start on ranks 1 and 2.
        [black] The black pieces start on ranks 7 and 8.
    }
setup-not-there = { PIECE($man, form: "The") } does not go on { $square }. Read the task again.

## Hints

hint-idea = { $goal ->
        [tap] Look at the squares one by one.
        [setup] Start in the corners and work toward the middle.
        [stars] Plan the whole journey before you move.
        [reach] Find the squares that are attacked, and avoid them.
        [capture] Which piece can you capture first?
        [promote] Which pawn has a way to the last rank?
        [castle] The king goes two squares toward the rook.
        [best-capture] Count the points. Is that piece defended?
        [rescue] Which of your pieces is attacked?
        [check] Which line to the king is open?
        [escape] Move the king, capture the attacker or block it.
        [en-passant] Which pawn has just gone two squares?
        [avoid-stalemate] Leave the other side a legal move.
        [mate] Look at every check. Where would the king go?
        [stalemate] Take every square from the king, but do not check him.
        [draw] Think of stalemate, or of capturing the last pieces.
        [perpetual] Check the king with every move.
       *[move] Read the task again, and look at every piece.
    }
hint-piece = Move { PIECE($piece, form: "the") } on { $square }.
hint-line = Look at the squares under the arrow.
hint-place-file = Put a { PIECE($man) } on the { $file }-file.
hint-fewer-choices = There are only two choices left now.
hint-move = Move { PIECE($piece, form: "the") } from { $from } to { $to }.
hint-promotion = Choose a { PIECE($piece) }.
hint-tap = Tap { $square }.
hint-place = Put { PIECE($man, form: "the") } on { $square }.
hint-choose = This is the answer: “{ $answer }”
hint-over-budget = There are too many ways to search from this position. Take back your move, and ask for a hint again.

## Choices. Each stands alone, so that it answers any wording of its question.

choice-light = Light
choice-dark = Dark
choice-legal = It is legal
choice-illegal = It is not legal
choice-defended = Defended
choice-undefended = Undefended
choice-gain = It wins points
choice-even = An even exchange
choice-loss = It loses points
choice-white = White
choice-level = They are level
choice-black = Black
choice-in-check = He is in check
choice-not-in-check = He is not in check
choice-check = Check
choice-checkmate = Checkmate
choice-stalemate = Stalemate
choice-play-on = None of them
choice-may-castle = Castling is allowed
choice-has-moved = No: the king or rook has moved
choice-piece-between = No: a piece is between them
choice-castles-in-check = No: the king is in check
choice-castles-through = No: the king would cross an attacked square
choice-castles-into = No: the king would go into check
choice-can-mate = There are enough pieces
choice-cannot-mate = There are not enough pieces
choice-no-draw = There is no draw to be had
choice-repetition = A claim: the same position three times
choice-fifty-moves = A claim: the fifty-move rule
choice-drawn = It is a draw already

## Facts that the rules prove

fact-square = That square is on the { $file }-file and on rank { $rank }: it is { $square }.
fact-colour = { $shade ->
       *[light] That is a light square.
        [dark] That is a dark square.
    }
fact-piece = There is a { PIECE($man) } on { $square }.
fact-value = { PIECE($piece, form: "The") } is worth { $n ->
        [one] { $n } point
       *[other] { $n } points
    }.
fact-count = Count the rings on the board. The answer is { $n }.
fact-count-rings = Count the rings on the board.
fact-may-go = { PIECE($piece, form: "The") } may go to { $square }.
fact-defended = { PIECE($by, form: "The") } on { $at } is defending { PIECE($piece, form: "the") }.
fact-undefended = No piece is defending { PIECE($piece, form: "the") } on { $square }.
fact-gain = When all the captures are made, { SIDE($side) } has won { $n ->
        [one] { $n } point
       *[other] { $n } points
    }.
fact-even = When all the captures are made, both sides have lost the same.
fact-loss = When all the captures are made, { SIDE($side) } has lost { $n ->
        [one] { $n } point
       *[other] { $n } points
    }.
fact-points = { SIDE($side) } has { $n ->
        [one] { $n } point
       *[other] { $n } points
    }.
fact-in-check = { PIECE($by, form: "The") } on { $at } is attacking the king.
fact-not-in-check = No piece is attacking the king.
fact-check = { SIDE($side) } is in check, but there is a way out: { PIECE($piece, form: "the") } can go to { $square }.
fact-check-capture = { SIDE($side) } is in check, but { PIECE($piece, form: "the") } can capture { PIECE($target, form: "the") } on { $square }.
fact-checkmate = { SIDE($side) } is in check, and there is no way out. That is checkmate.
fact-play-on = { SIDE($side) } is not in check, and { PIECE($piece, form: "the") } can go to { $square }.
fact-stalemate = The king is not in check, but { SIDE($side) } has no legal move. That is stalemate.
fact-may-castle = Neither the king nor the rook on { $square } has moved, the way is clear, and the king's three squares are safe.
fact-can-mate = There are still enough pieces on the board for { SIDE($side) } to give checkmate.
fact-cannot-mate = { SIDE($side) } does not have enough pieces to checkmate, whatever is played.
fact-dead = Neither side has enough pieces to checkmate. The game is over.
fact-repetition = The same position is on the board for the third time.
fact-fifty-moves = Each side has made fifty moves with no capture and no pawn move.
fact-fivefold = The same position is on the board for the fifth time. The game is over, without any claim.
fact-seventy-five = Each side has made 75 moves with no capture and no pawn move. The game is over, without any claim.
fact-no-claim = { $times ->
        [2] This position has stood only twice.
       *[1] This position has stood only once.
    }
fact-quiet-moves = Moves with no capture and no pawn move: { $n } of 50 each.
fact-not-the-same = It is not the same position unless the same side is to move, and the same moves are allowed.
fact-not-wanted = That is not the right square.
fact-off-diagonal = { $square } is not on that diagonal. A diagonal is a slanting line, and every square on it has the same colour.
fact-off-centre = { $square } is not one of the four squares in the very middle of the board.
fact-no-attack = That { PIECE($piece) } cannot capture anything on { $square }.
fact-no-check = That { PIECE($piece) } is not attacking the king.
fact-in-the-way = { PIECE($by, form: "The") } on { $square } is in the way.
fact-pinned = { PIECE($piece, form: "The") } on { $square } is pinned: the king would be attacked by { PIECE($by, form: "the") } on { $at }.
fact-own-piece = { PIECE($piece, form: "The") } cannot go to { $square }, because a piece of the same colour is there.
fact-still-in-check = The king would still be in check from { PIECE($by, form: "the") } on { $at }.
fact-not-pinned = { PIECE($piece, form: "The") } on { $square } is not pinned. If it moved, the king would not be in check.
fact-cannot-move = { PIECE($piece, form: "The") } on { $square } has no legal move.
