use super::*;
use crate::rules::notation::{self, MoveError};
use crate::rules::{Color, Square};
use crate::testing::mutate;

const STUDY: &str = include_str!("../../../tests/fixtures/study.pgn");

fn read(text: &str) -> Pgn {
    Pgn::read(text.as_bytes()).unwrap()
}

fn record(text: &str) -> GameTree {
    let pgn = read(text);
    assert_eq!(pgn.games.len(), 1, "{text}");
    pgn.record(&pgn.games[0])
        .unwrap_or_else(|| panic!("{text}: {:?}", pgn.games[0].outcome))
}

fn ends(text: &str) -> Vec<Option<String>> {
    read(text)
        .games
        .iter()
        .map(|game| game.outcome.as_ref().ok().map(Position::fen))
        .collect()
}

fn fault(text: &str) -> GameError {
    *read(text).games.remove(0).outcome.expect_err(text)
}

#[test]
fn a_game_reads_the_same_however_it_is_typed() {
    let clean =
        ends("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. d4 exd4 6. e5 d5 7. exd6 Qxd6 *");
    assert_eq!(
        clean,
        [Some(
            "r1b1k2r/ppp2ppp/2nq1n2/2b5/2Bp4/5N2/PPP2PPP/RNBQ1RK1 w kq - 0 8".to_owned()
        )]
    );
    for typed in [
        "1.e4 e5 2.♘f3 ♞c6 3.♗c4 ♝c5 4.0-0 Nf6 5.d4!? exd4 6.e5 d5 7.exd6 e.p. Qxd6",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4N Bc5!N 4. O-O N Nf6N?! 5. d4→ exd4 6. e5 d5 7. exd6 Qxd6",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 0–0 Nf6 d4 exd4 e5 d5 exd6e.p. Qxd6 ½–½",
        "1 e2e4 1…e7-e5 2\u{a0}Ng1-f3 $1 Nc6$14 3.  Bc4 ! 3. ... Bc5 += 4. O-O± Nf6 ;note\r5. d4 exd4\r%skip\r6. e5 d5 7. exd6 Qxd6*",
        "\u{feff}[event  \"A \"B\"\" ]\r\n\r\n[White \"C\\\"] [Variant \"Standard\"]\r\n1. e4 (1. d4 (1. c4) d5 1-0) e5 2. Nf3 \
         {[%clk 0:01:00]} Nc6 3. Bc4 Bc5 4. O-O Nf6 5. d4 exd4 6. e5 d5 7. exd6 Qxd6 1-0 {resigned}\r\n",
    ] {
        assert_eq!(ends(typed), clean, "{typed}");
    }
}

#[test]
fn a_set_position_may_be_written_loosely() {
    for fen in [
        "6k1/5ppp/8/8/8/8/8/R3K3 w - -",
        "6k1/5ppp/8/8/8/8/8/R3K3  w  -  - 0 0",
    ] {
        assert!(
            record(&format!("[FEN \"{fen}\"]\n0. Ra8#"))
                .end()
                .position
                .is_checkmate()
        );
    }
}

#[test]
fn comments_arrows_and_variations_stay_with_their_moves() {
    let pgn = read(STUDY);
    let game = pgn.record(&pgn.games[1]).unwrap();
    let line: Vec<usize> = game.line_from(GameTree::START).collect();
    assert_eq!(game.node(line[0]).comment, "Is é f7 an chearnóg is laige.");
    assert_eq!(
        game.node(line[0]).drawn,
        [Drawn {
            from: Square::F7,
            to: Square::F7,
            ink: MarkColour::Green
        }]
    );
    assert!(!game.node(line[1]).is_annotated());
    assert_eq!(
        game.node(line[5]).drawn[0],
        Drawn {
            from: Square::H5,
            to: Square::F7,
            ink: MarkColour::Red
        }
    );
    let labels: Vec<String> = game
        .node(line[5])
        .children
        .iter()
        .map(|at| game.label(*at))
        .collect();
    assert_eq!(labels, ["3... ♞f6??", "3... g6!"]);
    assert_eq!(game.node(game.node(line[5]).children[1]).children.len(), 2);
    assert_eq!(pgn.games[2].tags.orientation, Some(Color::Black));
    assert!(pgn.games[2].outcome.as_ref().unwrap().is_checkmate());
}

#[test]
fn wrapped_comments_are_joined_and_a_preface_goes_with_its_variation() {
    let game = record("1. e4 {one\ntwo} ({Or} 1. d4 {this.\n\nNext})");
    assert_eq!(
        [&game.node(1).comment, &game.node(2).comment],
        ["one two", "Or this.\nNext"]
    );
}

#[test]
fn a_comment_after_a_result_closes_its_game_and_a_diagram_sign_is_not_shown() {
    let comments = |text: &str| {
        let pgn = read(text);
        let of = |game: GameTree| {
            game.nodes()
                .iter()
                .map(|node| node.comment.clone())
                .collect::<Vec<_>>()
                .join("|")
        };
        pgn.games
            .iter()
            .map(|entry| of(pgn.record(entry).unwrap()))
            .collect::<Vec<String>>()
    };
    assert_eq!(
        comments("1. e4 {a [#]} 1-0\n\n{b}\n\n[Event \"B\"]\n1. d4 *\n{c}"),
        ["|a b", "|c"]
    );
    assert_eq!(comments("1. e4 *\n{a}\n\n{b}\n1. d4 *"), ["|a", "b|"]);
    assert_eq!(
        comments("{[%tqu \"En\",\"Cén beart?\",\"\",\"\",\"e2e4\",\"\",10]} 1. e4"),
        ["Cén beart?|"]
    );
    assert_eq!(
        comments(&format!("{{{}}} *", "é".repeat(MAX_TEXT)))[0]
            .chars()
            .count(),
        MAX_TEXT
    );
}

#[test]
fn a_bad_game_names_its_move_and_spares_the_others() {
    let pgn = read(
        "[Event \"A\"]\n1. e4 e5 2. Ke3 Nc6 *\n[Event \"B\"]\n1. d4 d5\n2. Sf3 Nf6\n[Event \"C\"]\n1. c4 *",
    );
    let written = |index: usize| match pgn.games[index].outcome.clone().map_err(|fault| *fault) {
        Err(GameError {
            line,
            cause: Cause::Move { written, error, .. },
        }) => Some((line, written, error == MoveError::Unreadable)),
        _ => None,
    };
    assert_eq!(written(0), Some((2, "2. Ke3".to_owned(), false)));
    assert_eq!(written(1), Some((5, "2. Sf3".to_owned(), true)));
    assert!(pgn.games[2].outcome.is_ok());
}

#[test]
fn nothing_that_is_not_understood_is_skipped() {
    for junk in [
        "Nf3x", "e9", "wins", "}", "]", "<a>", "$", "$999", "e.p.", "#", "2-0", "N@f3", "é", "1/2",
        "(2. Ke7)",
    ] {
        assert_eq!(ends(&format!("1. e4 e5 {junk} 2. Nc3 *")), [None], "{junk}");
    }
}

#[test]
fn each_fault_has_its_own_cause() {
    let deep = |levels: usize| format!("1. e4 {}{}", "(1. d4 ".repeat(levels), ")".repeat(levels));
    assert_eq!(record(&deep(MAX_DEPTH)).nodes().len(), MAX_DEPTH + 2);
    for (text, cause) in [
        (
            "[FEN \"8/8/8/8/8/8/8/8[] w\"]\n[Variant \"Crazyhouse\"]\n*",
            Cause::Variant("Crazyhouse".into()),
        ),
        ("[Event “A”]\n1. e4", Cause::CurlyQuotes),
        ("[Event A]\n1. e4", Cause::BadTag("[Event A]".into())),
        ("[FEN \"8/8 w\"]", Cause::Fen(FenError::Board)),
        (
            "1. e4 f5 2. Qh5+ --",
            Cause::NullMoveInCheck {
                written: "2... --".into(),
            },
        ),
        ("1. e4 (1. d4", Cause::OpenVariation),
        ("1. e4 )", Cause::Stray(")".into())),
        ("1. e4 {[%cal Ge2e9]}", Cause::BadDrawing("Ge2e9".into())),
        (
            &format!("1. e4 {{{}}}", "é".repeat(MAX_TEXT + 1)),
            Cause::TooLong,
        ),
        (
            &format!("1. e4 {}", "{abc} ".repeat(MAX_TEXT / 3)),
            Cause::TooLong,
        ),
        (
            &format!("[Event \"{}\"]", "a".repeat(MAX_TEXT + 1)),
            Cause::TooLong,
        ),
        (
            &format!("1. e4 {}", "(1. d4) ".repeat(MAX_BRANCHES)),
            Cause::TooManyBranches,
        ),
        (&deep(100_000), Cause::TooDeep),
        (&"-- ".repeat(MAX_MOVES + 1), Cause::TooManyMoves),
    ] {
        assert_eq!(fault(text).cause, cause);
    }
    assert_eq!(Pgn::read(b" {nothing} ").err(), Some(FileError::NoGames));
    assert_eq!(
        Pgn::read(&vec![b' '; MAX_BYTES + 1]).err(),
        Some(FileError::TooLarge)
    );
}

#[test]
fn games_are_told_apart_without_results_or_headers() {
    let loaded = |text: &str| {
        ends(text)
            .iter()
            .map(Option::is_some)
            .collect::<Vec<bool>>()
    };
    assert_eq!(
        loaded("1. e4 e5\n\n1. d4 d5 2. c4\n1. c4 * 1. f4"),
        [true; 4]
    );
    assert_eq!(loaded("1. e4 {a}\n1... e5 (\n1... c5) 2. Nf3"), [true]);
    assert_eq!(
        loaded("[Event \"A\"]\n\n[Event \"B\"]\n\n1. e4\n[White \"C\"]"),
        [true; 3]
    );
    assert_eq!(
        loaded("[Event \"A\"]\n1. e4 {oops *\n\n[Event \"B\"]\n1. d4 {fine} *"),
        [false, true]
    );
    assert_eq!(
        loaded("[Event \"A\"]\n1. e4 (1. d4 *\n\n[Event \"B\"]\n1. d4 *"),
        [false, true]
    );
}

#[test]
fn random_games_read_back_move_for_move() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..20 {
        let (mut position, mut text) = (Position::start(), String::new());
        for _ in 0..200 {
            let Some(mv) = random.choice(position.legal_moves()) else {
                break;
            };
            let write = if random.bool() {
                notation::san
            } else {
                notation::figurine
            };
            text += &format!("{} ", write(&position, mv));
            position = position.after(mv);
        }
        assert_eq!(record(&text).end().position, position);
    }
}

#[test]
fn damaged_files_never_panic_and_each_game_reopens_as_it_was_listed() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut faults = 0;
    for _ in 0..1000 {
        let bytes = mutate(
            STUDY,
            &[
                "(", ")", "{", "}", "[%cal ", "\n[", "\"", "\n1. ", "*", "$", "--", "…", "\\",
            ],
            &mut random,
        );
        let Ok(pgn) = Pgn::read(&bytes) else { continue };
        for entry in &pgn.games {
            assert_eq!(
                pgn.record(entry).map(|game| game.end().position.clone()),
                entry.outcome.clone().ok()
            );
            faults += entry
                .outcome
                .as_ref()
                .err()
                .map(|fault| crate::explain::pgn::cause(fault))
                .iter()
                .count();
        }
    }
    assert!(faults > 100);
}

#[test]
fn a_long_game_line_or_word_is_read_in_many_slices() {
    const FEN: &str = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    let long = |part: &str| part.repeat(200_000 / part.len());
    let files = [
        (long("-- "), None),
        (format!("1. e4{}e5", long(" ")), None),
        (format!("[Picture \"{}\"] 1. e4", long("x")), None),
        (format!("%{}\n1. e4", long("x")), None),
        (format!("1. e4 {{{}}}", long("x")), Some(Cause::TooLong)),
        (format!("1. e4 {{{}", long("x\n")), Some(Cause::OpenComment)),
        (format!("{FEN}{}", long("\n")), None),
        (format!("{FEN} {}", long("x")), Some(Cause::TooLong)),
    ];
    for (place, (file, cause)) in files.into_iter().enumerate() {
        // Without the decoding, which has slices of its own.
        let mut task = crate::task::Task::new(async move {
            let format = Format::of(&file).await;
            format.read(&file, 1).await.unwrap().record.err()
        });
        let (slices, fault) = (1..).find_map(|n| Some((n, task.step()?))).unwrap();
        assert_eq!(fault.map(|fault| fault.cause), cause, "{place}");
        let longest = if place == 7 {
            pace::LONGEST_LINE
        } else {
            2 * pace::SLICE
        };
        assert!(slices > 200_000 / longest, "{place}: {slices}");
    }
}
