### The command line. Words between backticks are typed as they stand.

help-window =
    `ficheall [--lesson ID[/STEP]] [--projector] [--lessons DIR] [--data-dir DIR] [FILE]`
        Opens the window. `FILE` is a lesson or a `PGN` file.
help-explain =
    `ficheall explain [--json] FEN MOVE`
        Says whether a move is legal, and if not, why. With `-`, reads lines of `FEN;MOVE`.
help-coach =
    `ficheall coach [--json] FEN MOVE`
        Gives the coach's opinion of a move in a game. With `-`, reads lines of `FEN;MOVE`.
help-check =
    `ficheall check [--json] [PATH…]`
        Audits lesson files or folders, or the course itself.
help-everywhere = With every command: `--lang ga|en|both`, `--help`, `--version`.

usage-see-help = For help, run `ficheall --help`.
usage-unknown-flag = This command does not take `{ $flag }`.
usage-missing-value = `{ $flag }` is needed, with a value after it.
usage-bad-value = `{ $flag }` does not take `{ $value }`. It takes `{ $known }`.
usage-arguments = This command needs `{ $known }`. Put quotation marks around anything with a space in it.
usage-no-arguments = This command takes only options that start with `-`.

explain-legal = The move is legal.
explain-illegal = The move is illegal.
explain-bad-line = Write each line as `FEN;MOVE`.
explain-long-line = The line is too long. The limit is 4096 characters.
coach-silent = The coach has nothing to say about that move.
stdout-failed = The output was not written. { $why }
check-summary = Lessons: { $lessons }. Exercises: { $exercises }. Problems: { $n }.

## Opening the window

usage-unknown-command = `{ $value }` is neither a command nor a file.
usage-unknown-lesson = `{ $value }` is not in the course. These are the choices: `{ $known }`.
window-no-display = The window cannot be opened, because there is no display (`{ $detail }`). The other commands work without one: see `ficheall --help`.
window-no-graphics = The window cannot be opened, because `OpenGL 2` graphics are not available (`{ $detail }`). Install a newer graphics driver, or use the web version.
