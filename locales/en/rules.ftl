### The rules in words: why a move is illegal, and names for squares and moves.

refusal-no-piece = There is no piece on { $square }.
refusal-wrong-side = { $side ->
       *[white] It is White's turn. Move a white piece.
        [black] It is Black's turn. Move a black piece.
    }
refusal-wrong-shape = { $piece ->
       *[pawn] That is not how the pawn moves. It goes one square straight ahead, or two squares on its first move.
        [knight] That is not how the knight moves. It goes two squares one way and one square to the side.
        [bishop] That is not how the bishop moves. It only goes diagonally.
        [rook] That is not how the rook moves. It goes in a straight line, along its file or its rank.
        [queen] That is not how the queen moves. She goes in a straight line: along a file, along a rank or diagonally.
        [king] That is not how the king moves. He goes one square, in any direction.
    }
refusal-blocked = { PIECE($by, form: "The") } on { $square } is in the way. { PIECE($piece, form: "The") } cannot jump over a piece.
refusal-own-piece = Your own { PIECE($piece) } is on { $square }. You cannot capture your own piece.
refusal-pawn-backward = A pawn never goes backward. It only moves forward.
refusal-pawn-double-step-late = This pawn has already moved. A pawn goes two squares only on its first move.
refusal-pawn-captures-straight = There is a piece in the way on { $square }. A pawn does not capture straight ahead: it captures diagonally.
refusal-pawn-nothing-to-capture = There is nothing to capture on { $square }. A pawn goes diagonally only to capture a piece.
refusal-en-passant-late = The pawn on { $square } can be captured en passant only straight after it goes two squares. There is nothing to capture on { $to }.
refusal-promotion-missing = You must promote the pawn on the last rank. Choose a queen, a rook, a bishop or a knight.
refusal-promotion-wrong = A pawn cannot become a king, and it cannot stay a pawn. Choose a queen, a rook, a bishop or a knight.
refusal-promotion-early = Only a pawn that reaches the last rank is promoted.
refusal-captures-king = The king is never captured. He stays on the board until the end of the game.
refusal-king-into-attack = { $square } is attacked by { PIECE($by, form: "the") } on { $at }. The king may not go to an attacked square.
refusal-king-takes-defended = { PIECE($by, form: "The") } on { $at } is defending { PIECE($target, form: "the") }. The king may not capture a defended piece.
refusal-king-stays-on-line = The king would still be on the line of { PIECE($by, form: "the") }. He would be attacked on { $square } too.
refusal-pinned-still-guards = A piece guards squares even when it is pinned.
refusal-kings-adjacent = The two kings may not stand side by side. There must be at least one square between them.
refusal-pinned = Your { PIECE($piece) } is pinned. If you made that move, your king would be attacked by { PIECE($by, form: "the") } on { $at }.
refusal-en-passant-exposes = If you captured the pawn en passant, the line would open. Your king would be attacked by { PIECE($by, form: "the") } on { $at }.
refusal-check-unanswered = Your king is in check from { PIECE($by, form: "the") } on { $at }. He would still be in check after that move.
refusal-castles-onto-rook = The king does not go onto the rook's square. To castle, he moves two squares, to { $square }.
refusal-castles-king-moved = Castling is not allowed, because the king has already moved. It makes no difference if he came back.
refusal-castles-rook-moved = Castling is not allowed on that side, because the rook on { $square } has already moved.
refusal-castles-no-rook = Your rook is not on { $square }. You can castle only with a rook that has not moved from its corner.
refusal-castles-right-lost = Castling is not allowed on that side, because the king or the rook on { $square } has already moved.
refusal-castles-blocked = { PIECE($by, form: "The") } on { $square } is between the king and the rook. The way must be clear to castle.
refusal-castles-in-check = The king is in check from { PIECE($by, form: "the") } on { $at }. Castling is not allowed while the king is in check.
refusal-castles-through-attack = { $square } is attacked by { PIECE($by, form: "the") } on { $at }. The king may not cross that square to castle.
refusal-castles-into-attack = { $square } is attacked by { PIECE($by, form: "the") } on { $at }. The king would be in check after castling.
refusal-how-to-castle = To castle, move the king two squares, to { $square }.
refusal-how-en-passant = To capture that pawn en passant, go diagonally to { $square }, behind it.

## Squares and moves

list-and = { $first } and { $last }
piece-name = { PIECE($piece, form: "title") }
points = { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
square-empty = { $square }, empty
square-with-piece = { $square }, { PIECE($man) }
square-marked = { $name }, { $mark ->
       *[star] star
        [flag] flag
        [dot] dot
        [cross] cross
        [tick] found
        [warning] warning
        [ring] ring
        [arrow] arrow
        [check] in check
    }
position-entry = { $name }.
position-empty = The board is empty.
spoken-move = { PIECE($man, form: "The") } goes from { $from } to { $to }.
spoken-capture = { PIECE($man, form: "The") } captures a { PIECE($target) } on { $to }.
spoken-castle = { SIDE($side) } castles { $wing ->
       *[kingside] kingside.
        [queenside] queenside.
    }
spoken-en-passant = { SIDE($side) } captures a pawn en passant on { $to }.
spoken-promotion = The pawn becomes a { PIECE($piece) }.
spoken-check = Check!
spoken-checkmate = Checkmate!
spoken-stalemate = Stalemate!
