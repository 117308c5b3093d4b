title = Castling
summary = A safe home for the king in one move.
recap = The king goes two squares, and the rook goes over him. You may not castle if either has moved, or if a piece is between them. Never castle out of check, across an attacked square or into check.

a-safe-home = Castling gives the king a safe home. The king goes two squares toward the rook. The rook goes over him, to the square that the king crossed.

castle-kingside = Castle on the kingside. Move the king two squares, to g1. The rook will follow him.
    .hint = Castling starts with the king, not with the rook.
    .done = This is the only move in which you move two pieces. It is the only time that the king goes further than one square.

black-castles = You are Black now. Castle on the kingside.
    .hint = Move the king two squares toward the rook.
    .done = Your king is on g8, behind three pawns. The rook is on f8, ready to play.

the-long-side = You can castle on the queenside too. The king goes two squares again, to c1. The rook goes over him to d1.

castle-queenside = Both sides are open. Castle on the queenside.
    .hint = That is the side on which the queen starts. The king goes only two squares.
    .done = The king went two squares, and the rook went three.

where-they-land = Black is going to castle on the queenside. Tap the two squares on which the king and the rook will be.
    .hint = Count two squares from the king. The rook stops on the square that the king crosses.
    .done = The king will be on c8 and the rook on d8. The king does not go as far as b8.

clear-and-unmoved = You may not castle if a piece is between the king and the rook. Nor may you castle if the king or that rook has already moved.

a-piece-between = The squares c1 and d1 are empty. May White castle on the queenside?
    .hint = Look at every square between the king and the rook.
    .done = The knight on b1 is in the way. Every square between the king and the rook has to be empty.

clear-the-way = Move the bishop and the knight out of the way, and then castle. Three moves are enough, and Black will not move.
    .hint = One move for the bishop and one for the knight. Do not move the king or the rook yet.
    .done = That is how it is done in a game: pieces out first, and then castling.

clear-the-long-way = You are Black. Clear the way and castle on the queenside. Four moves are enough, and White will not move.
    .hint = Three pieces have to leave the back rank. Let the bishop out before the queen.
    .done = It takes an extra move on this side, because the queen is in the way too.

king-came-back = The white king went to e2 and came back. May White castle on the kingside now?
    .hint = Looking at the board is not enough. Remember the moves that were made.
    .done = If the king moves even once, he cannot castle in that game. It does not matter if he comes back.

the-other-rook = One of your black rooks moved to g8 and back. Castle on the side that is still allowed.
    .hint = Which rook has never moved?
    .done = Neither the king nor the rook on a8 had moved. When a rook moves, you lose castling only on its own side.

three-safe-squares = You may not castle while your king is in check. He may not cross a square that is attacked, or stop on one. These three squares have to be safe.

not-out-of-check = Neither the black king nor his rook has moved yet. May Black castle on the kingside?
    .hint = Look at the square that the king is on now.
    .done = The white rook has the king in check. You cannot escape from check by castling.

not-through-attack = The white king is not in check, and g1 is safe. May White castle on the kingside?
    .hint = Which square does the king cross? Follow the bishop's diagonal.
    .done = The bishop attacks f1. The king may not cross that square.

shut-out-the-bishop = The bishop is stopping you from castling. Block it, and then castle. Two moves are enough, and Black will not move.
    .hint = Put a pawn between the bishop and f1.
    .done = The pawn blocked the bishop. Then f1 was safe, and you were allowed to castle.

not-into-attack = Look closely at the black queen. May White castle on the kingside?
    .hint = Where would the king stop? Would he be safe there?
    .done = The queen attacks g1. The king would be going into check.

b1-is-attacked = The queen attacks b1 too. May White castle on the queenside?
    .hint = The rule is only about the king's squares. Does he go to b1?
    .done = He may, because e1, d1 and c1 are safe. It is the rook that crosses b1, and that does not matter.

the-rook-is-attacked = The bishop is attacking the black rook. May Black castle on the kingside?
    .hint = Look at the king's three squares. Is any of them attacked?
    .done = He may, because e8, f8 and g8 are safe. It does not matter if the rook is attacked.

after-a-check = The white king was in check, but a pawn blocked the check. May White castle on the kingside now?
    .hint = Did the king move? Is he in check now?
    .done = He may. The check is over, and neither the king nor the rook has moved.

find-the-legal-side = You are Black. You may castle on only one side. Castle on that side.
    .hint = Follow the lines of the white pieces. Which of them attacks a square on the king's path?
    .done = The bishop attacks f8, on the king's path. The white rook attacks b8, but the king does not go there.

the-safer-home = You may castle on both sides. Think about the king's safety. Castle on the safer side.
    .hint = Where is there a wall of pawns to shelter the king?
    .done = Three pawns stand like a wall in front of the king. On the other side, the pawns have gone too far.
    .other = That is not castling. Move the king two squares toward a rook.
    .wrong-e1g1 = That is legal, but the king has no shelter there. The pawns are far from him. The queen can capture the pawn on c2 as well.

castle-with-check = Put the black king in check and attack the black rook, with one move.
    .hint = There is one move that moves two pieces.
    .done = Your rook has the black king in check, and your king attacks the black rook. Two attacks from castling once!
    .wrong-a1d1 = That is check, but nothing attacks the black rook. Your king has to help too.
