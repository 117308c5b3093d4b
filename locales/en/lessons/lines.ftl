title = File, Rank and Diagonal
summary = The lines of the board, and the name of every square.
recap = A file goes up and down, a rank goes across, and a diagonal goes slantwise. The name of each square is a letter and a number, for example e4.

first-file = A line that goes up and down the board is a file. The arrow is on file e. Tap every square on that file.
    .hint = Follow the arrow from bottom to top.
    .done = There are eight files on the board. Each one has a letter, at the bottom of the board.

file-letter = Which file is the ring on?
    .choice-1 = File b
    .choice-2 = File c
    .choice-3 = File d
    .choice-4 = File f
    .hint = Go straight down from the ring, and read the letter at the bottom of the board.
    .done = The ring is on file c. The file's letter is written at the bottom of the line.

first-rank = A line that goes across the board is a rank. The arrow is on rank 4. Tap every square on that rank.
    .hint = Follow the arrow from left to right.
    .done = There are eight ranks on the board. Each one has a number, from 1 to 8.

rank-number = There is no arrow this time. Tap any three squares on rank 7.
    .hint = Find the number at the side of the board, and go across from it.
    .done = That is rank 7, the second line from the top. The numbers start on the side of the white pieces.

long-diagonal = A line that goes slantwise is a diagonal. Tap every square on the diagonal under the arrow.
    .hint = The squares touch at their corners.
    .done = Those squares are all dark. A diagonal only ever has one colour.

short-diagonal = A short diagonal goes from one ring to the other. Tap every square on it, including the rings.
    .hint = Start at a ring, and stay on the same colour.
    .done = It has only four squares. Every file and every rank has eight squares, but most diagonals are shorter.

which-line = The three rings are on the same line. What kind of line is it?
    .choice-1 = A file
    .choice-2 = A rank
    .choice-3 = A diagonal
    .hint = Does the line go up, across or slantwise?
    .done = It is a rank, because it goes across the board. The three rings are on rank 5.

square-names = Every square has a name: first the letter of the file, and then the number of the rank. This is e4, on file e and on rank 4.

find-a-square = Tap c3. That square is where file c and rank 3 meet.
    .hint = Start at the letter. Go up to the right number.
    .done = That is c3. The letter and the number are called coordinates. They are like the address of a house.

name-a-square = What is the name of the square with a ring on it?
    .hint = First read the letter at the bottom of the board. Then read the number at the side.
    .done = File g and rank 6: that is g6. The letter always comes before the number.

diagonals-cross = One diagonal goes from a1 to h8. Another goes from a7 to g1. Tap the square that is on both.
    .hint = Find a7, and go down slantwise until you meet the arrow.
    .done = The two diagonals meet on d4. No other square is on both.

black-side-corner = Now you are on the side of the black pieces. The letters and the numbers run the other way. Tap a1.
    .hint = Read the coordinates at the edge of the board. Where is file a now?
    .done = Now a1 is at the top right. A square's name never changes, no matter where you sit.

black-side-name = You are still on the side of the black pieces. What is the name of the square with a ring on it?
    .hint = From this side, file h is on the left and rank 8 is at the bottom.
    .done = That is f6. From the other side, c3 is in that place on the screen. It pays to read the coordinates!

black-side-three = Find three squares from the side of the black pieces. Tap b7, e5 and h3.
    .hint = Find them one by one: first the letter, and then the number.
    .done = From this side, the big numbers are near you and the small numbers are far away.

no-labels = The coordinates are hidden! You are on the side of the white pieces again, and there is a ring on a1. Tap d5.
    .hint = Say the letters as you go across from the ring. Then count up.
    .done = File d is the fourth from the left. The square d5 is on it, on the fifth rank.

no-labels-black = You are on the side of the black pieces, with no coordinates. What is the name of the square with a ring on it?
    .hint = The corner beside your right hand is a8. Start there.
    .done = The ring is on the third file from the right, file c. It is on the second rank from you, rank 7.
