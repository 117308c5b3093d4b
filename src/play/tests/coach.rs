use super::*;
use crate::tutor::{Event, Tutor};
use crate::words::play::{moment_step, moment_title, remark};

/// What the coach says of the last move, in English.
fn said(table: &Table) -> String {
    let history = table.game().history();
    let (position, mv) = history.last().unwrap();
    table.remark(history.len() - 1).map(|found| remark(position, *mv, found).1.text.en).unwrap_or_default()
}

#[test]
fn the_coach_names_each_mistake_and_principle() {
    for (moves, expected) in [
        ("f3 e5 g4", "The queen can go to h4 now. That would be checkmate."),
        ("f3 e5 g4 a6", "You had checkmate there: the queen from d8 to h4."),
        ("e4 e5 Ba6", "You would lose 3 points."),
        ("e4 e5 Ba6 h6", "You could have captured the bishop on a6"),
        ("e4 e5 Ba6 Nxa6", "Good move! You gain 3 points."),
        ("e4 e5 Qh5", "Your queen is out early"),
        ("Nh3", "Your knight is on the edge"),
        ("e4 e5 Ke2", "now you may not castle"),
        ("a3 a6 b3 b6 h3", "You have no pawn in the centre"),
        ("e4 e5 a3 a6 b3 b6 h3 h6 d3", "You still have pieces on the back rank"),
        (
            "e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6 d3 d6 a3 a6 h3 h6 Bd2 Bd7 Rb1 Rb8 Qe2",
            "Your king is still in the centre",
        ),
    ] {
        assert!(said(&chess(moves)).contains(expected), "{moves}: {}", said(&chess(moves)));
    }
    assert!(said(&played(from("7k/8/8/8/8/8/8/K5Q1 w", &[]), TWO_PEOPLE, "Qg6")).contains("You were ahead"));
    let race = played(from("8/8/8/8/8/7p/8/1R6 w", &[Win::PromoteSafely]), TWO_PEOPLE, "Rb3 h2 Rb4");
    assert!(said(&race).contains("go to h1 now and win the game"), "{}", said(&race));
}

#[test]
fn the_coach_does_not_blame_a_sound_or_helpless_move() {
    for moves in [
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6",
        // The principle has been mentioned once.
        "Nh3 e6 Na3",
        // Taking the queen allows mate.
        "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5",
    ] {
        assert_eq!(said(&chess(moves)), "", "{moves}");
    }
    assert_eq!(said(&played(from("7k/8/8/8/8/8/2n5/R3K3 w", &[]), TWO_PEOPLE, "Kd2")), "");
    assert_eq!(said(&played(Kind::Chess, against(Level::One), "e4 Nh6")), "");
    let mut advised = chess("e4 e5");
    let mv = notation::parse(advised.position(), "Ba6").unwrap();
    advised.advise(mv);
    advised.attempt(mv.into()).unwrap();
    assert_eq!(said(&advised), "");
}

#[test]
fn the_gravest_moments_come_in_the_order_of_the_game() {
    let moves = "e4 e5 Ba6 Nxa6 Qg4 h6 Qxd7+ Bxd7 f3 Nc5 g4 Qh4+ Ke2 Bb5+ Ke3 Qe1+";
    let moments = played(Kind::Chess, against(Level::One), moves).moments();
    let played: Vec<String> = moments.iter().map(|moment| notation::uci(moment.played)).collect();
    assert_eq!(played[..2], ["f1a6", "g4d7"]);
    assert!(played.len() <= 3);
}

#[test]
fn every_moment_refuses_the_move_played_and_yields_to_its_hint() {
    let mut titles = std::collections::BTreeSet::new();
    let games = (0..).zip(minis().into_iter().chain([Kind::Chess]));
    let games =
        games.map(|(seed, kind)| play_out(Table::new(kind, TWO_PEOPLE, 0), Level::One, Level::Two, seed));
    for table in games.chain([chess("f3 e5 g4 a6"), chess("e4 e5 Ba6 h6")]) {
        for moment in table.moments() {
            let mut tutor = Tutor::new(moment_step(&moment));
            tutor.handle(Event::Move(moment.played.into()));
            assert!(!tutor.is_solved(), "{moment:?}");
            tutor.handle(tutor.best_event().unwrap());
            assert!(tutor.is_solved(), "{moment:?}");
            titles.insert(moment_title(&moment).en);
        }
    }
    assert!(titles.len() >= 5, "{titles:?}");
}

#[test]
fn a_queen_given_away_is_blamed_although_a_pawn_had_to_go() {
    let before = "a4 Nh6 Nh3 d5 e3 Bxh3 Qh5 Qd6 Ke2 Qg6 Qxg6 Bf5";
    assert_eq!(said(&chess(&format!("{before} Qg3"))), "");
    let table = chess(&format!("{before} Qf6"));
    assert!(said(&table).contains("You would lose 9 points."), "{}", said(&table));
    let mut tutor = Tutor::new(moment_step(table.moments().last().unwrap()));
    assert!(tutor.prompt().text.en.contains("as little as you can"));
    tutor.handle(Event::Move(notation::parse_uci("g6g3").unwrap()));
    assert!(tutor.is_solved());
}
