title = The Chessboard
summary = Your own kingdom: 64 squares, light and dark.
recap = The chessboard has 64 squares. Every second one is light. Each player has a light corner at the right hand: light on the right!

king-and-queen = This is the chessboard, your own kingdom! The king and the queen rule here, and they have rings around them. Tap them both.
    .hint = Look at the white pieces at the bottom of the board.
    .done = Those are the king and the queen. Chess is an old game. The names of the pieces come from the king's court in the Middle Ages.

stone-towers = The king and the queen live in great castles, called rooks. A rook looks like a tower. Tap the two white rooks.
    .hint = Look at the edge of the board, left and right.
    .done = The Irish name, caiseal, means a stone fort. There is one on each side of the kingdom.

advisers = The bishops give advice to the king and the queen. Each bishop wears a tall pointed hat. Tap the two white bishops.
    .hint = You have to be close to someone to whisper in their ear.
    .done = One bishop stands beside the king, and the other beside the queen.

horsemen = The knights defend the kingdom. Tap the two white knights.
    .hint = A knight rides a horse.
    .done = The knight has a horse's head. The small pieces in front are pawns. They are foot soldiers, and they defend the kingdom too.

light-squares = The board is made of squares. Some are light and others are dark. Tap three light squares.
    .hint = There are two colours on the board. Which is lighter?
    .done = Those are light squares. The ones beside them are dark squares.

light-or-dark = Look at the square with a ring on it. Is it light or dark?
    .hint = Compare it with the square beside it.
    .done = It is dark. There is a light square on each side of it, because the colour changes from square to square.

squares-in-a-line = The arrow goes from one side of the board to the other. How many squares are in that line?
    .hint = Count the light squares and the dark squares, from edge to edge.
    .done = There are eight squares in the line: four light and four dark.

all-the-squares = There are eight lines like that on the board. How many squares are there in all?
    .choice-1 = 16
    .choice-2 = 32
    .choice-3 = 64
    .choice-4 = 100
    .hint = Count in eights: 8, 16, 24, and so on.
    .done = Eight lines, with eight squares in each line: that is 64 squares. Half are light and half are dark.

four-corners = The board has four corners. Tap the square in each corner.
    .hint = Two edges meet at a corner.
    .done = That is two light corners and two dark corners.

light-on-the-right = You are sitting at the bottom of the board, behind the white pieces. Tap the corner that is beside your right hand.
    .hint = There are two corners on your own side of the board. Which is on the right?
    .done = That corner is light. That is how the board is always placed: light on the right!

from-the-black-side = Now you are sitting behind the black pieces. Look at the corner beside your right hand. Is it light or dark?
    .hint = Look at the square under the piece, at the bottom right.
    .done = Light on the right again! Each player has a light corner on the right.

across-the-table = Your friend is sitting opposite you, behind the white pieces. Tap the corner that is beside his right hand.
    .hint = He is facing you. Remember: he has light on the right too.
    .done = His right hand is opposite your left hand. That corner is light too.

wrong-way-round = This board is the right way round. But suppose that another board has a dark corner beside your right hand. What should you do?
    .choice-1 = Start playing
    .choice-2 = Turn the board
    .choice-3 = Sit on the far side
    .hint = What colour should that corner be? Is your friend's corner the same colour?
    .done = Turn the board to its next side, and you will have a light corner on the right. If you go to the far side, the right corner will still be dark.
