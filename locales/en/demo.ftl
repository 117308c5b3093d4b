### The demonstration board.

## Making an exercise

maker-goal-mate = Checkmate
maker-goal-check = Give check
maker-goal-escape = Escape check
maker-goal-best-capture = Best capture
maker-goal-rescue = Save a piece
maker-goal-capture = Capture them all
maker-goal-stars = Stars
maker-goal-promote = Promotion
maker-goal-castle = Castling
maker-goal-en-passant = En passant
maker-goal-move = My own move
maker-goal-tap = Find squares
maker-goal-state = Check or not?
maker-goal-show = Only explain
maker-task-check = Put the king in check.
maker-task-escape = Your king is in check. Save him.
maker-task-best-capture = Find the best capture.
maker-task-rescue = One of your pieces is under attack. Save it.
maker-task-capture = Capture the other side's pieces.
maker-task-stars = Collect the stars.
maker-task-promote = Promote a pawn.
maker-task-castle = Castle. If pieces are in the way, move them first.
maker-task-en-passant = Capture the pawn en passant.
maker-task-move = Find the best move.
maker-task-tap = Tap the right squares.
maker-task-state = Look at the king. Is he in check, and is there a move to make?
maker-task-show = Look at this position.
maker-no-mate = { SIDE($side) } cannot force checkmate here in three moves or fewer.
maker-whose-move = It is { SIDE($side) }'s move.
maker-needs-double-step = First move a pawn two squares by the rules, to stand beside a pawn of the other side.
maker-needs-stars = Tap squares to put stars on them.
maker-needs-rings = Tap the right squares to ring them. The learner will not see the rings.
maker-needs-arrows = Draw an arrow for each right move. The learner will not see the arrows.
