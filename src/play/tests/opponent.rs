use super::*;
use crate::play::selfplay::refereed;
use crate::play::{Idea, Outcome};
use crate::rules::{Ending, Square};

fn answer(level: Level, state: &GameState, seed: u32) -> String {
    notation::uci(
        level
            .think(state.game(), state.wins(), seed)
            .finish()
            .unwrap(),
    )
}

#[test]
fn self_play_agrees_with_shakmaty() {
    for seed in 0..6 {
        assert_eq!(
            refereed(
                Level::One,
                if seed < 2 { Level::One } else { Level::Two },
                seed
            )
            .err(),
            None
        );
    }
}

#[test]
fn a_seed_fixes_the_move_and_seeds_differ() {
    let answers = || {
        (0..12)
            .map(|seed| answer(Level::Three, &chess(""), seed))
            .collect::<Vec<_>>()
    };
    let first = answers();
    assert_eq!(first, answers());
    assert!(first.iter().any(|mv| *mv != first[0]));
}

#[test]
fn a_long_search_comes_in_slices() {
    let mut thinking =
        played(from("8/5pk1/8/8/2r5/8/5PK1/R7 w", &[]), TWO_PEOPLE, "").think_of_hint();
    assert!((0..5).all(|_| thinking.step().is_none()));
    assert!(
        played(GameKind::Chess, against(Level::Five), "e4 e5")
            .think()
            .is_none()
    );
}

#[test]
fn level_one_spares_the_learner_and_the_others_mate() {
    let state = chess("f3 e5 g4");
    assert!((0..30).all(|seed| answer(Level::One, &state, seed) != "d8h4"));
    assert!(
        Level::ALL[1..]
            .iter()
            .all(|level| answer(*level, &state, 1) == "d8h4")
    );
}

#[test]
fn level_two_is_sometimes_greedy_as_a_beginner_is() {
    let state = played(
        from("6k1/5pp1/4p2p/3p4/8/7P/5PP1/3Q2K1 w", &[]),
        TWO_PEOPLE,
        "",
    );
    let greedy = (0..40)
        .filter(|seed| answer(Level::Two, &state, *seed) == "d1d5")
        .count();
    assert!((5..30).contains(&greedy), "{greedy}");
}

#[test]
fn level_five_mates_with_king_and_rook() {
    let state = played(from("8/8/8/8/8/2K5/5k2/4R3 w", &[]), TWO_PEOPLE, "");
    let outcome = play_out(state, Level::Five, Level::Three, 1).outcome();
    assert_eq!(
        outcome,
        Some(Outcome::Ended(Ending::Checkmate {
            winner: Color::White
        }))
    );
}

#[test]
fn each_side_of_every_mini_game_can_beat_level_one() {
    assert!(minis().len() >= 6);
    for kind in minis() {
        for side in Color::ALL {
            let (white, black) = side.fold_wb((Level::Four, Level::One), (Level::One, Level::Four));
            let game = |seed| {
                play_out(
                    GameState::new(kind.clone(), TWO_PEOPLE, 0),
                    white,
                    black,
                    seed,
                )
            };
            let wins =
                (0..8).filter(|seed| game(*seed).outcome().and_then(Outcome::winner) == Some(side));
            // Level 4 errs on purpose, and now and then that loses a race.
            assert!(wins.count() >= 6, "{} as {side}", kind.id());
        }
    }
}

#[test]
fn a_hint_finds_the_mate_and_names_its_idea() {
    let mut state = chess("f3 e5 g4");
    let mv = state.think_of_hint().finish().unwrap();
    assert_eq!(
        (notation::uci(mv).as_str(), state.advise(mv)),
        ("d8h4", Idea::Win)
    );
    for (moves, advice, idea) in [
        ("", "e4", Idea::Centre),
        ("e4 e5", "Nf3", Idea::Develop),
        ("e4 e5 Nf3", "Nc6", Idea::Rescue(Square::E5)),
        ("e4 e5 Bc4 Nc6 Qh5", "g6", Idea::StopWin),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O", Idea::Castle),
    ] {
        let mut state = chess(moves);
        let mv = notation::parse(state.position(), advice).unwrap();
        assert_eq!(state.advise(mv), idea, "{moves}");
    }
}

#[test]
fn a_race_is_always_won_with_a_queen() {
    let state = GameState::new(from("8/P7/8/7p/8/8/8/8 w", &[Win::Promote]), TWO_PEOPLE, 0);
    for (seed, level) in (0..20).zip(Level::ALL.into_iter().cycle()) {
        let mv = level
            .think(state.game(), state.wins(), seed)
            .finish()
            .unwrap();
        assert_eq!(notation::uci(mv), "a7a8q");
    }
}
