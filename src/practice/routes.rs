//! Routes for one piece on a practice board: first stars alone, then past guards.

use fastrand::Rng;

use super::scene::own;
use super::{Wish, step};
use crate::i18n::say;
use crate::lesson::{Aim, Goal, Route, Step};
use crate::progress::Skill;
use crate::rules::{Bitboard, Board, Color, File, Game, Position, Rank, Role, Square, attacks};
use crate::solver::shortest;

/// Tries after which the guards need no longer lengthen the way: a lone rook never hinders a rook.
const PATIENCE: u32 = 200;

pub fn route(role: Role, wish: &Wish, rng: &mut Rng) -> Option<Step> {
    let (board, route) = if role == Role::Pawn { pawn_path(wish, rng) } else { tour(role, wish, rng) }?;
    let start = Position::new(board, wish.learner, Bitboard::EMPTY).ok()?;
    let task = match route.aim {
        Aim::Reach(_) => say!("puzzle-route.reach", piece = role),
        _ => say!("puzzle-route.stars", piece = role),
    };
    let text = if route.safe { task.then(&say!("puzzle-route.safely")) } else { task };
    let text =
        if start.them().any() { say!("puzzle-you-are", side = wish.learner).then(&text) } else { text };
    Some(step(Game::new(start), Goal::Route(route), text))
}

fn par(board: &Board, learner: Color, route: &Route) -> Option<u32> {
    let start = Position::new(board.clone(), learner, Bitboard::EMPTY).ok()?;
    shortest(route, &route.start(&start)).ok().map(|plan| plan.par)
}

/// A queen would guard too much, and a king may not be captured.
const GUARDS: [Role; 4] = [Role::Knight, Role::Knight, Role::Bishop, Role::Rook];
const LEVELS_WITHOUT_GUARDS: u8 = 2;

/// The highest level that these pieces allow.
pub fn top_level(roles: &[Role]) -> u8 {
    let has_guards = roles.iter().any(|role| *role == Role::Pawn || GUARDS.contains(role));
    if has_guards { Skill::TOP_LEVEL } else { LEVELS_WITHOUT_GUARDS }
}

/// Shuffled.
fn enemies(wish: &Wish, pawns: usize, rng: &mut Rng) -> Vec<Role> {
    let mut men = GUARDS.to_vec();
    men.extend(std::iter::repeat_n(Role::Pawn, pawns));
    men.retain(|role| wish.roles.contains(role));
    rng.shuffle(&mut men);
    men
}

fn tour(role: Role, wish: &Wish, rng: &mut Rng) -> Option<(Board, Route)> {
    let (piece, from) = (role.of(wish.learner), own(wish.learner, Square::new(rng.u32(..24))));
    let mut alone = Board::empty();
    alone.set_piece_at(from, piece);
    let (mut board, enemies) = (alone.clone(), enemies(wish, 4, rng));
    let guards = enemies.len().min(wish.by_level([0, 0, 2, 3, 4]));
    for role in enemies.into_iter().take(guards) {
        let at = own(wish.learner, Square::new(rng.u32(24..56)));
        board.set_piece_at(at, role.of(!wish.learner));
    }
    let guarded = (board.by_color(!wish.learner).into_iter())
        .fold(Bitboard::EMPTY, |all, guard| all.with(guard) | board.attacks_from(guard));
    (!guarded.contains(from)).then_some(())?;
    let in_range = |at: &Square| match role {
        Role::Bishop => at.is_light() == from.is_light(),
        Role::King | Role::Knight => at.distance(from) <= u32::from(wish.level) + 1,
        _ => true,
    };
    let open: Bitboard = (!guarded).without(from).into_iter().filter(in_range).collect();
    let hindering = guards > 0 && wish.tries < PATIENCE;
    let to_a_flag = hindering && (wish.level == 3 || wish.theme.is_multiple_of(3));
    let count = if to_a_flag { 1 } else { wish.by_level([2, 3, 4, 3, 4]) };
    let stars: Bitboard = (0..count).filter_map(|_| rng.choice(open)).collect();
    (stars.count() == count).then_some(())?;
    let aim = if to_a_flag { Aim::Reach(stars.first()?) } else { Aim::Stars(stars) };
    let route = Route { aim, safe: guards > 0 };
    let (count, unguarded) = (count as u32, par(&alone, wish.learner, &route)?);
    let wanted = match wish.level {
        1 => count..=count + 1,
        _ if hindering => (unguarded + 1).max(3)..=u32::from(wish.level) + 5,
        _ => count + 1..=count + 3,
    };
    (unguarded <= *wanted.end() && wanted.contains(&par(&board, wish.learner, &route)?))
        .then_some((board, route))
}

/// A pawn cannot turn back, so its way is laid first. It stops short of promotion.
fn pawn_path(wish: &Wish, rng: &mut Rng) -> Option<(Board, Route)> {
    let (side, mut enemies) = (wish.learner, enemies(wish, 8, rng));
    let mut at = own(side, Square::from_coords(File::new(rng.u32(1..7)), Rank::Second));
    let (mut board, mut stars, mut near) = (Board::empty(), Bitboard::EMPTY, Bitboard::EMPTY);
    board.set_piece_at(at, side.pawn());
    let (steps, mut path) = (wish.by_level([3, 4, 4, 5, 5]), Bitboard::from(at));
    for step in 1..=steps {
        let (ahead, beside) = (at.offset(side.fold_wb(8, -8))?, attacks::pawn_attacks(side, at));
        near |= beside.with(ahead);
        at = if rng.u8(..6) < wish.by_level([2, 3, 3, 4, 4]) { rng.choice(beside)? } else { ahead };
        path.add(at);
        if at != ahead {
            board.set_piece_at(at, enemies.pop()?.of(!side));
        }
        // The fewer the stars, the further ahead the learner must look.
        if step == steps || rng.u8(..6) < wish.by_level([4, 3, 2, 1, 0]) {
            stars.add(at);
        }
    }
    for _ in 0..wish.by_level([1, 1, 2, 3, 5]) {
        board.set_piece_at(rng.choice(near & !path)?, enemies.pop()?.of(!side));
    }
    Some((board, Route { aim: Aim::Stars(stars), safe: false }))
}
