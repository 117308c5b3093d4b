### A class on shared computers.

help-report =
    `ficheall report [--data-dir DIR] [--lessons DIR] [--force] -o FILE.csv`
        Writes the class's progress to a file for a spreadsheet.

## The overview and the report

class-guest = Guest
class-everyone = The whole class
class-name = Name
class-lessons-done = Lessons finished
class-exercises-done = Exercises done
class-stars = Stars
class-current = Latest lesson
class-stuck = Needs help
class-worst-rule = Most common mistake
class-note = Note
class-lesson-column = { $lesson } (out of { $total })
class-stuck-at = { $lesson }, exercise { $number }: { $n ->
        [one] { $n } mistake
       *[other] { $n } mistakes
    }.
class-how-often = Mistakes: { $n }. Learners: { $total }.
class-unreadable = This learner's file cannot be read.

## Files

class-file-fault = `{ $path }`: { $why }
class-file-damaged = The file is damaged, or it does not belong to this app. It was not changed.
class-file-newer = The file was made by a newer version of this app. It was not changed.
class-file-unsaved = The change was not saved.
class-file-not-progress = There is no progress in this file.
class-too-many = A class cannot have more than { $most } learners.

## A short name for each way of breaking the rules

broken-no-piece = Moving from an empty square
broken-wrong-side = Moving a piece of the other colour
broken-wrong-shape = Moving a piece the wrong way
broken-blocked = Jumping over a piece
broken-own-piece = Capturing a piece of the same colour
broken-pawn-backward = Moving a pawn backwards
broken-pawn-double-step-late = Two squares with a pawn that has moved
broken-pawn-captures-straight = Capturing straight ahead with a pawn
broken-pawn-nothing-to-capture = Moving a pawn diagonally without capturing
broken-en-passant-late = Capturing en passant too late
broken-promotion-missing = Not promoting the pawn
broken-promotion-wrong = Promoting to a piece that is not allowed
broken-promotion-early = Promoting before the last rank
broken-captures-king = Capturing the king
broken-king-into-attack = Moving the king into attack
broken-kings-adjacent = Putting the kings side by side
broken-pinned = Moving a pinned piece
broken-check-unanswered = Leaving the king in check
broken-castles-onto-rook = Castling onto the rook's square
broken-castles-king-moved = Castling with a king that has moved
broken-castles-rook-moved = Castling with a rook that has moved
broken-castles-right-lost = Castling after the king or rook has moved
broken-castles-blocked = Castling with a piece in the way
broken-castles-in-check = Castling while in check
broken-castles-through-attack = Castling through an attacked square
broken-castles-into-attack = Castling onto an attacked square

## The pictures

avatar-fox = Fox
avatar-owl = Owl
avatar-frog = Frog
avatar-cat = Cat
avatar-seal = Seal
avatar-hare = Hare
avatar-bee = Bee
avatar-dog = Dog
avatar-robin = Robin
avatar-deer = Deer
avatar-sheep = Sheep
avatar-badger = Badger
