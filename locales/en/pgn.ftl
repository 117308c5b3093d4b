### PGN files, the lessons that are made from them, and the lesson that `ficheall new` writes.

help-import =
    `ficheall import [--json] FILE.pgn -o DIR`
        Turns games or a study into lessons. It changes no file that is there already.
help-new =
    `ficheall new [--force] FILE.toml`
        Writes a sample lesson, with notes in it, for you to edit.
file-failed = { $path }: { $why }

## What is wrong with a PGN file

pgn-game = Game { $number }
pgn-in-game = { $name }: { $why }
pgn-in-named-game = { $name } ({ $title }): { $why }
pgn-no-games = There is no game in this file.
pgn-too-many-games = The file has too many games. The limit is { $most }.
pgn-too-many-moves = The game has too many moves. The limit is { $most }.
pgn-too-deep = Too many variations lie inside one another. The limit is { $most }.
pgn-null-move-in-check = A turn cannot be passed while the king is in check.
pgn-stray = `{ $value }` is out of place.
pgn-bad-tag = The header `{ $value }` is not understood. Write it like this: `[White "Name"]`.
pgn-variant = `{ $value }` is a chess variant. Only standard chess is read.
pgn-bad-drawing = No arrow or ring can be made of `{ $value }`. Examples: `Ge2e4`, `Rd5`.
pgn-open-comment = A comment is opened here with `{"{"}` and never closed with `{"}"}`.
pgn-open-variation = A variation is opened here with a bracket and never closed.

## Imported lessons

import-summary = Games read: { $games }. Faulty games: { $n }. Lessons in `{ $path }`: { $lessons }.
import-too-large = The game is too long for a lesson. The limit is { $most } MB.
import-play = Play this move. { $sentence }
import-find = { SIDE($side) } to move. Find the next move.
import-mate = { $n ->
        [one] Checkmate in one move.
       *[other] Checkmate in { $n } moves.
    }
import-variation = Here is another way:
import-end = This is the final position.

## The lesson to start from

new-needs-toml = End the name `{ $path }` with `.toml`.
new-written = `{ $path }` is written. Edit it, and then audit it with `ficheall check`.
new-about =
    This is a sample lesson. Change it in a text editor, not in a word processor.
    Every line that starts with `#` is a note.
    To audit it: `ficheall check FILE.toml`
    To open it: `ficheall FILE.toml`
new-id = The children's progress is kept under each `id`. Do not change them once the lesson is in use.
new-texts = Write each text in Irish (`ga`), in English (`en`) or in both.
new-title = My own lesson
new-summary = Move the rook and give checkmate with it.
new-show = Each part of the lesson starts with `[[step]]`. `show` only explains something.
new-fen = This is the position. Set it up on the demonstration board and copy the `FEN`. Kings are optional.
new-show-text = The rook moves in a straight line.
new-stars = The learner stops on every star. The computer finds the shortest way.
new-stars-text = Collect the stars with the rook.
new-mate = You need not write the answer: every checkmate counts. The learner has the side to move (`w` or `b`).
new-mate-text = Checkmate in one move.
new-optional = The hint (`hint`) and the word of praise (`done`) may be left out.
new-mate-hint = The black king's own pawns are in his way.
new-mate-done = The king is in check, and he has no escape.
new-question = This is a question. The choices and the answer come from the rules.
new-question-text = Black to move. What is on the board?
new-goals =
    Other goals: `tap`, `setup`, `reach`, `capture`, `promote`, `castle`, `check`, `escape`, `move`, `game`.
    All of them are described in `docs/lesson-files.md`.

## Going through games

viewer-games = Games: { $total }
viewer-faulty = Games that cannot be read: { $total }
viewer-search = Search for a name or an event
viewer-none-found = There is no such game in this file.
viewer-other-file = Open another file
viewer-start = The position at the start
viewer-result = Result: { $value }
viewer-pass = { SIDE($side) } passes.
viewer-next-game = Next game
viewer-ways = Choose the next move
viewer-in-variation = This is a variation.
viewer-leave-variation = Back to the game
viewer-with-variations = Go through every variation
viewer-not-in-game = That move is not in this game. Try it on the demonstration board.
viewer-make-lesson = Make this a lesson
viewer-make-lessons = Make these into lessons
viewer-too-many = This file has more than { $most } games. Open a game to make it a lesson.
viewer-lessons-made = Lessons added to the course: { $total }.
viewer-open-lesson = Open the lesson
viewer-flip-short = Flip
viewer-board-short = Board
viewer-lesson-short = Lesson
