### What is wrong with a file, a FEN or a written move.

problem-located = { $path }:{ $line }: { $why }
problem-in-step = `{ $step }`: { $why }
problem-too-large = The file is too large. The limit is { $most } MB.
problem-not-text = This is not a text file. Save it as plain text (`UTF-8`).
problem-mixed-encodings = Two encodings are mixed in the file. Type the accented letters on this line again, and save it as `UTF-8`.
problem-io-not-found = There is no such file or folder.
problem-io-denied = Permission to use that file or folder is denied.
problem-io-full = There is no space left.
problem-io-exists = A file with that name exists already. It was not changed.
problem-io-folder = That is a folder, not a file.
problem-io-other = The system gave an error: `{ $detail }`
problem-no-lessons = There is no lesson file (`.toml`) in this folder.

## Lesson files

problem-curly-quotes = This line has curly quotes (“ ”) from a word processor. Put straight ones (") in their place.
problem-code-fence = This line is a code fence that came with the text when it was copied. It is no part of the lesson. Delete it.
problem-toml = This is not valid `TOML`: `{ $detail }`
problem-toml-quotes = This is not valid `TOML`. Text must stand between two quotation marks (").
problem-toml-duplicate-key = This key is given twice (a duplicate key).
problem-bad-fluent = There is a fault on line { $line } of the lesson's `Fluent` file (`{ $lang }`).
problem-newer-format = This lesson was written for a newer version of Ficheall. This version reads only `format = 1`.
problem-no-steps = The lesson has no `[[step]]`.
problem-missing-key = The key `{ $key }` is missing.
problem-missing-text = Text is missing: `{ $key }`.
problem-missing-translation = The text `{ $key }` is missing in one language (`{ $lang }`).
problem-unused-text = The lesson does not use the text `{ $key }`.
problem-unknown-key = Unknown key: `{ $key }`.
problem-did-you-mean = Did you mean `{ $key }`?
problem-unknown-value = Unknown value for `{ $key }`: `{ $value }`. These are the choices: `{ $known }`.
problem-no-such-part = There is no `{ $value }`.
problem-lesson-in-no-course = This lesson is in no course.
problem-unknown-word = `{ $value }` is not in the glossary.
problem-unknown-picture = There is no picture named `{ $value }`.
problem-wrong-type = { $kind ->
       *[string] The key `{ $key }` needs text between quotation marks.
        [flag] The key `{ $key }` needs `true` or `false`.
        [number] The key `{ $key }` needs a whole number, without quotation marks.
        [list] The key `{ $key }` needs a list, such as `["e4", "d5"]`.
        [tables] Write `{ $key }` between double brackets, as in `[[step]]`.
        [text] The key `{ $key }` needs text, such as `{"{"} ga = "…", en = "…" {"}"}`.
    }
problem-out-of-range = `{ $key }` must be between { $least } and { $most }.
problem-bad-id = `{ $value }` cannot be used as an `id`. Use letters, digits and hyphens, 80 at most.
problem-duplicate-id = Duplicate `id`: `{ $value }` is already used in this lesson.
problem-duplicate-lesson = Duplicate `id`: another lesson already has `{ $value }`.
problem-bad-square = `{ $value }` is not the name of a square. Write a letter and a number, such as e4.
problem-bad-arrow = Two different squares, such as `e2e4`, are needed in place of `{ $value }`.
problem-bad-select = `{ $value }` is not understood. Examples: `file e`, `rank 4`, `moves d4`.
problem-bad-target = There is no enemy piece to capture on { $square }.
problem-empty-square = A piece is needed on { $square }, but the square is empty.
problem-many-stars = There are too many stars. The limit is { $most }.
problem-setup-moves-piece = There is a piece on { $square } in `fen` that is not in the same place in `position`.
problem-choices = A question needs between two and six choices.
problem-senseless-question = That question has no answer in this position.
problem-unplayable-game = This game cannot be played. It needs pieces on both sides, a legal move and a way to win.

## What the solver finds

problem-impossible = This exercise is impossible: it has no solution.
problem-solved-already = This exercise is already solved: there is nothing to do.
problem-mated-already = The game is already over: the side to move is checkmated.
problem-over-budget = The search reached its budget without proving the exercise. Use fewer pieces, stars or moves.
problem-not-in-check = The king is not in check, so there is nothing to escape.
problem-no-stalemate = No move stalemates here, so there is nothing to avoid.
problem-no-enemy-king = This exercise is impossible: the other side has no king.

## FEN and moves

problem-bad-fen = The `FEN` is faulty. { $why }
fen-board = It needs eight ranks of eight squares each, written with `KQRBNP`, `kqrbnp`, digits and `/`.
fen-turn = Write `w` or `b` for the side to move.
fen-castling-field = Write letters from `KQkq`, or `-`, for castling.
fen-en-passant-field = Write a square, or `-`, for en passant.
fen-counters = The last two fields must be numbers.
fen-extra-fields = It has extra parts that do not belong to standard chess.
fen-two-kings = { SIDE($side) } has more than one king.
fen-pawn-on-back-rank = There is a pawn on { $square }. A pawn never stands on rank 1 or rank 8.
fen-waiting-side-in-check = { SIDE($side) } is already in check, but it is the other side's turn.
problem-bad-move = `{ $value }` cannot be played. { $why }
move-unreadable = It is not a move. Write a move such as `Nf3` or `g1f3`, with the English letters.
move-no-such-piece = { SIDE($side) } has no { PIECE($piece) } to make that move.
move-ambiguous = More than one piece can make that move. Give its file or its rank.
