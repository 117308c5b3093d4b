title = The Knight
summary = The only piece that jumps.
recap = The knight moves in an L shape: two squares, and then one to the side. It jumps over pieces, and it captures the piece that it lands on. It is worth three points.

starting-squares = Each side has two knights. Put the two white knights on the squares where they start.
    .hint = A knight stands beside a rook.
    .done = The white knights start on b1 and g1. The black ones start on b8 and g8.

l-shape = The knight moves in an L shape: two squares one way, and one square to the side. Put it on the star, without stopping on the way.
    .hint = The whole L is one move. Tap the knight, and then the star.
    .done = One, two, and turn! That is the knight's move.

l-any-way = The L can go across or backward too. Collect the three stars.
    .hint = Say “one, two, and turn” with each move.
    .done = The knight is not like the pawn: it may go backward.

eight-squares = The knight is in the centre of the board. Tap every square that it can move to.
    .hint = Go two squares up, down, left or right. You can turn two ways each time.
    .done = Eight squares! They make a circle around the knight.

in-the-corner = The black knight is in the corner. How many different moves can it make?
    .hint = The L has to stay on the board.
    .done = It has only two moves, to f7 and to g6. The knight is much stronger in the centre.

not-an-l = The knight would like to go from c3 to e5. Is that move legal?
    .hint = Count the squares up, and then the squares to the side.
    .done = That is two squares up and two squares to the side. The knight goes only one square to the side.

changes-colour = The black knight is on a light square. If it makes one move, where will it be?
    .choice-1 = Always on a light square
    .choice-2 = Always on a dark square
    .choice-3 = It depends on the move
    .hint = Make a few Ls in your head, and look at the colours.
    .done = The knight goes to the other colour with every move. If you are still on the same colour, you did not make an L.

over-the-wall = The knight is the only piece that jumps over other pieces. Jump over your pawns with the knight.
    .hint = Make the L as usual. It does not matter what is in the way.
    .done = The pawns did not move at all. A wall does not stop a knight!
    .other = You moved a pawn. There is no need to clear the way: the knight can jump.

friend-on-the-square = You are Black. Your knight cannot land on your own piece. Tap every square that it can move to.
    .hint = Find the end of each L. Is that square empty?
    .done = Your own pawns are on a5 and d6. That leaves c5 and d8.

capture-on-landing = The knight captures the piece that it lands on. Jump over the pawns, and capture the rook.
    .hint = The rook is at the end of one L.
    .done = The rook is gone, but the pawns are still there. The knight does not capture the pieces that it jumps over.

near-is-not-enough = You are Black. Tap every white piece that your knight can capture in one move.
    .hint = Never mind the pieces that are in the way. Where does the knight land?
    .done = The rook and the bishop are each at the end of an L. The knight cannot capture a piece that is right beside it.

capture-trail = Capture the four pawns. Try to capture one with every move.
    .hint = There are two captures at first. Follow each route in your head before you move.
    .done = If you start on b3, there is another pawn at the end of each L. It pays to make a plan!

next-door = The star is beside your black knight. Collect it in three moves.
    .hint = You have to go away from the star first. Which squares are one L away from it?
    .done = The knight needs three moves to go next door! Every jump is the same length.

under-attack = A piece is under attack if the other side can capture it. Tap the two black pieces that are attacking your knight.
    .hint = Remember how each piece captures. The black pawns go down the board.
    .done = The pawn on d5 attacks diagonally, and the knight on f6 attacks in an L shape. The pawn on e5 cannot capture a piece that is straight in front of it.

safe-landing = Each square with a cross is under attack: the pawn can capture a piece there. Take your knight to e4. Do not stop on a square that is under attack.
    .hint = The knight has three moves. Which of them is safe?
    .done = There is a short way through c3 too, but the pawn could capture your knight there.

three-points = The knight is worth three points. The pawn is worth one point. Who has more points here?
    .hint = Count the points, not the pieces.
    .done = White has three points and Black has two. One knight is usually better than two pawns.

past-the-guards = Take your black knight to d5. Do not stop on a square that is under attack. There are no crosses to help you!
    .hint = First find the squares that are under attack. The white pawns go towards rank 8.
    .done = Both e7 and f6 were under attack, and you had to go around. Look before you leap!

game-knight-three = The knight wins if it captures all three pawns, or if they have no move. They win if one of them reaches rank 1 without being under attack, or if they capture the knight.
    .title = Knight against Three Pawns
