### The page around the web build, and typed moves.
### The `page-` messages go into the site's page when it is built, and have no variables.

page-description = Learn chess through Irish, move by move.
page-loading = One moment. The board is being set up.
page-no-webgl = This browser cannot draw the board, because `WebGL` is not switched on in it. Try another browser, or ask your teacher for help.
page-no-script = `JavaScript` is switched off in this browser. Switch it on to use Ficheall.
page-too-old = This browser is too old. Update it, or try another. An `iPad` needs `iPadOS` 15.1 or later.
page-not-loaded = Ficheall could not be downloaded. Check that you have an internet connection.
page-not-started = Ficheall could not start. Try again, or try another browser.
page-crashed = Something went wrong, and Ficheall stopped. The work that was saved is safe.
page-retry = Try again

web-unreadable-file = This file cannot be read: { $path }

typed-label = Type a move, a square or the name of a button
typed-help = For example: `e2e4`, knight f3, e4 or hint. Then press `Enter`.
typed-no-button = There is no button of that name here.
typed-not-now = No move can be made now. Type the name of a button.
typed-not-a-square = That is not a square. Type a letter and a number, for example e4.

## Storage in a browser, and the files of the teacher's lessons

web-storage-blocked = This browser does not let us save anything. You can carry on, but your work will be lost when you close the page.
web-storage-full = There is no room left in this browser. You can carry on, but new work will be lost when you close the page.
web-storage-advice = The work is kept in this browser only, so export it often. `Safari` may delete it if Ficheall is not opened for a week. On an `iPad`, the app on the home screen does not see the work that is in `Safari`.
own-files = The files
own-files-help = Export a lesson to open it on another device.
own-no-files = No lesson of your own is saved here yet.
own-delete-ask = Do you want to delete this file: `{ $path }`?
own-delete-detail = It cannot be brought back. The learners' progress is kept.
web-own-intro = Set up a position on the demonstration board and make it an exercise, or open a lesson file. Your lessons are kept in this browser.

## The licence, on the About page

notices-title = The licences
notices-source-at = The source code is available free of charge here: { $path }
notices-source-ask = You have a right to the source code. Ask whoever gave you this copy.
notices-in-english = These legal texts are in English only.
