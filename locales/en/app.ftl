### The interface around the lessons.

app-name = Ficheall
app-back = Back
app-next = Next
app-home = Home
app-close = Close
app-cancel = Cancel
app-change-language = Change the language
app-language-name = { $view ->
       *[ga] Gaeilge
        [en] English
        [both] Both
    }
app-language-short = { $view ->
       *[ga] `GA`
        [en] `EN`
        [both] `GA+EN`
    }
app-stars = Stars: { $n } of { $total }.
app-saved = The file was saved: { $path }
app-file-failed = { $path }: { $why }
app-unknown-file = { $path }: Only these files can be opened: a lesson (`.toml`), games (`.pgn`), positions (`.epd`, `.fen`, `.csv`) or progress (`.json`).
app-no-dialog = This computer has no window for choosing a file.
app-drag-instead = Drag the file into this window.
app-no-such-page = There is no such lesson or page.

storage-unreadable = This file cannot be read: { $path }, line { $line }. { $why } It will be left as it is. You can carry on, but nothing will be saved in it until you move it out of the folder.
storage-newer = A newer version of Ficheall wrote this file: { $path }. It will be left as it is. You can carry on, but nothing will be saved in it.
storage-cannot-read = This file cannot be read: { $path }. { $why } You can carry on.
storage-cannot-save = Saving is not possible here: { $path }. { $why } You can carry on, but new work will be lost when Ficheall is closed.
storage-away = This folder cannot be reached: { $path }. Carry on, but do not close Ficheall. The work will be saved when the folder is back.
storage-busy = Another window is using these files: { $path }. Carry on, but do not close Ficheall. The work will be saved when the files are free.
storage-io-away = The folder cannot be reached at the moment.
storage-io-busy = Another window is using the files. Try again.
storage-saved = Everything is saved now.
storage-close = The work is not saved
    .detail = If you close Ficheall now, the new work will be lost.
    .yes = Close Ficheall

## Home

home-welcome = Welcome!
home-tagline = Learn chess through Irish, move by move.
home-start = Start here
home-carry-on = Carry on
home-stars = You have collected { $n ->
        [one] { $n } star
       *[other] { $n } stars
    }.
home-all-done = You have done the whole course!
home-play = Play
home-practice = Practice
home-faulty-lessons = One of your own lessons has a fault. The other lessons work.
home-own-lessons = The teacher's lessons

## A lesson

board-name = The chessboard
board-flip = Flip the board
board-promote = Choose the new piece
exercise-hint = Hint
exercise-take-back = Take back
exercise-restart = Restart
exercise-previous = Previous
exercise-skip = Skip for now
exercise-go-back = Take back the move
exercise-claim = Claim a draw
exercise-why = Why is there no escape?
exercise-replay = Show the moves again
exercise-tally = { $done } of { $total }
exercise-moves = Moves: { $done }. The shortest way: { $total }.
exercise-for-three-stars = For three stars, start again and do it by yourself, with no mistake.
exercise-occurrences = Times this position has stood: { $n } of 3.
exercise-tray-piece = { PIECE($man) }: { $n }
lesson-trial = Trying out: { $title }
lesson-page-of = Page { $done } of { $total }.
lesson-word-of = Word { $done } of { $total }
lesson-recap = Remember this
lesson-new-words = The new words
lesson-complete = You have finished the lesson!
lesson-partly-done = That is the end of the lesson
lesson-left = { $n ->
        [one] { $n } exercise is
       *[other] { $n } exercises are
    } left.
lesson-finish-rest = Do what is left
lesson-play-game = Play a little game with this piece.
lesson-next = Next lesson: { $title }
lesson-again = Do it again

## Glossary and phrases

glossary-title = Glossary
glossary-search = Search for a word, in Irish or in English
glossary-nothing = That word is not in the glossary.
glossary-link = Glossary: { $word }
glossary-example = Example
glossary-english = English: { $word }
glossary-gender = { $gender ->
       *[firinscneach] Masculine noun
        [baininscneach] Feminine noun
        [briathar] Verb
    }
glossary-genitive = Genitive: { $word }
glossary-plural = Plural: { $word }
glossary-synonyms = Also said: { $word }
phrases-title = Phrases
phrases-intro = Say these when you are playing with a friend.

## Settings

settings-title = Settings
settings-text-size = Text size
settings-size = { $size ->
       *[usual] Usual
        [large] Large
        [largest] Very large
    }
settings-theme = Colours
settings-theme-name = { $theme ->
       *[light] Light
        [dark] Dark
        [strong] High contrast
    }
settings-motion = Motion
settings-motion-full = Usual motion
settings-motion-reduced = Reduced motion
settings-sound = Sound
settings-sound-on = On
settings-sound-off = Off
settings-keys = The keyboard
settings-keys-list =
    `Tab`: the next button, or the board.
    The arrows: move around the board.
    `Enter`: press a button or a square.
    `L` or `F2`: change the language.
    `H`: hint. `U`: take back. `R`: restart.
    `N`: next. `F`: flip the board.
about-title = About Ficheall
about-version = Ficheall { $version }
about-irish = This Irish was written by an AI model. It has not yet been checked by a fluent speaker. If you see a mistake, tell your teacher.
about-privacy = No account is needed. Your work stays on this device, and nothing is sent to anyone.
about-sources = The course follows the chapters of the booklet “Conas Ficheall a Imirt”. The forms of the words come from `BuNaMo` (Foras na Gaeilge, `ODbL`). The typefaces are `Noto Sans` and `DejaVu`.
about-licence = Ficheall is free software, under the `GNU GPL`, version 3 or later. It comes with no warranty.

## The teacher

teacher-title = Teacher
teacher-intro = You do not need to be a chess player to teach chess. Start with the plan.
teacher-plan = Ten-week plan
    .detail = What to show and say each week.
teacher-projector = Projector mode
    .detail = Any lesson on the big screen.
teacher-demo = Demonstration board
    .detail = Any position, with arrows and with games.
teacher-print = On paper
    .detail = Worksheets, a poster and certificates.
teacher-class = The class
    .detail = What each child has done, and who needs help.
teacher-own-lessons = Your own lessons
    .detail = Add exercises of your own to the course.
teacher-own-intro = Set up a position on the demonstration board and make it an exercise, or open a lesson file. Your lessons are kept here: { $path }
teacher-open-lesson = Open a lesson file
own-checking = The teacher's lessons that are ready: { $done } of { $total }.
own-clash = You already have a lesson with the same `id`: “{ $title }”.
own-keep-both = Keep both
own-replace = Replace it with the new one
projector-intro = Choose a lesson. `PageDown` or the space bar goes forward, and the answer is shown move by move. Nobody's progress is changed. These are the buttons at the foot of the screen, and the keys that go with them.
projector-key = { $name } (`{ $key }`)
projector-reveal = Show the answer
projector-finish = Finish
projector-leave = Leave projector mode
projector-blank = Black screen
projector-unblank = Show the lesson again
