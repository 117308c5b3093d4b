use super::*;
use crate::rules::{Color, notation};
use crate::testing::mutate;

const MATE: &str = "7k/6pp/8/8/8/8/8/1R4K1 w - -";
const FORK: &str = "4k1r1/p7/8/8/4N3/8/P7/4K3 w - -";
const PUZZLE: &str = "4r2k/6pp/8/8/8/8/p5PP/3R3K b - - 0 30";

/// Each position's name, its comment and its first moves; or the line and the cause of its fault.
fn read(text: &str) -> Vec<String> {
    let pgn = Pgn::read(text.as_bytes()).unwrap();
    let describe = |entry: &GameEntry| match (pgn.record(entry), &entry.outcome) {
        (Some(record), Ok(_)) => {
            let start = record.node(GameTree::START);
            let moves: Vec<String> = start.children.iter().map(|at| record.label(*at)).collect();
            format!(
                "{}|{}|{}",
                entry.tags.chapter,
                start.comment,
                moves.join(",")
            )
        }
        (_, fault) => format!("{:?}", fault.as_ref().err().map(|fault| fault.line)),
    };
    pgn.games.iter().map(describe).collect()
}

#[test]
fn stale_fields_and_a_closing_semicolon_are_dropped_and_true_ones_kept() {
    for stale in ["KQkq - 0 1", "- e6 0 1", "- e3", "- - 0 1;", "K - ; "] {
        let position: Position = format!("7k/6pp/8/8/8/8/8/1R4K1 w {stale}").parse().unwrap();
        assert_eq!(position.fen(), format!("{MATE} 0 1"));
    }
    let position: Position = "4k3/8/8/3pP3/8/8/8/4K2R w KQkq d6 0 2".parse().unwrap();
    assert_eq!(position.fen(), "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 2");
}

#[test]
fn a_promotion_is_read_however_it_is_spelt() {
    let position: Position = "3r4/4P3/8/8/8/2k5/8/K7 w".parse().unwrap();
    let uci = |text: &str| notation::parse(&position, text).map(notation::uci);
    for queen in [
        "e8Q", "e8♕", "e8=♛", "e8/Q", "e8q", "e7-e8Q", "e7e8q", "e8Q!",
    ] {
        assert_eq!(uci(queen).as_deref(), Ok("e7e8q"), "{queen}");
    }
    assert_eq!(uci("exd8N").as_deref(), Ok("e7d8n"));
    assert!(uci("e8K").is_err());
}

#[test]
fn epd_gives_its_moves_its_name_and_its_comment() {
    let file = format!(
        "# a suite\n\n{MATE} bm Rb8#; id \"one; two\";\n{FORK} bm Nf6+, Nd6+; am Kf2; c0 \"Buaigh é.\"; acd 9;\n\
         # {MATE} bm Rb2;\n{MATE} bm Rb8 id 'x'\n{FORK} 0 1 ; pv 1. Nf6+ Kf7 2. Nxg8;\n{MATE} bm Ra8;\n"
    );
    let wanted = [
        "one; two|a suite|1. ♜b8#!",
        "|Buaigh é.|1. ♞f6+!,1. ♞d6+!,1. ♚f2?",
        "x||1. ♜b8#!",
        "||1. ♞f6+",
        "Some(8)",
    ];
    assert_eq!(read(&file), wanted);
    let pgn = Pgn::read(format!("{MATE} dm 1; hmvc 7; fmvn 31;").as_bytes()).unwrap();
    assert_eq!(
        pgn.games[0].outcome.as_ref().unwrap().fen(),
        format!("{MATE} 7 31")
    );
    assert_eq!(pgn.games[0].tags.mate_in, Some(1));
}

#[test]
fn a_caption_stays_with_its_fen_wherever_it_is_written() {
    for file in [
        format!("A haon\n{MATE}\nA dó\n{FORK} 0 1"),
        format!("{MATE}\nA haon\n{FORK}\nA dó\n"),
        format!("1. A haon\n\n{MATE}\n\n2. A dó\n\n{FORK}\n"),
        format!("1) {MATE} 0 1 ; A haon\n2) {FORK} - A dó"),
        format!("A haon: {MATE}\r\n\r\n\r\nA dó,\"{FORK}\""),
        format!("# A haon\nFEN: {MATE};\n// A dó\n\t{FORK}  "),
    ] {
        assert_eq!(read(&file), ["A haon||", "A dó||"], "{file}");
    }
}

#[test]
fn a_solution_is_read_and_a_damaged_fen_is_no_caption() {
    let file = format!(
        "Áine – Brian, 1/2/2020\n{MATE} 1 0\n1. Rb8#\n\n{FORK}\nFreagra: Nf6+ Kf7 Nxg8\n\n7k/6pp/8/8/8/8/1R4K1 w - -\n\
         7k/6pp/8/8/8/8/8/1R4K1 x - - 0 1\n{MATE}\n1. Ra8#\n{MATE}\nRb8 is mate"
    );
    let wanted = [
        "Áine – Brian, 1/2/2020||1. ♜b8#",
        "||1. ♞f6+",
        "Some(8)",
        "Some(9)",
        "Some(11)",
        "|Rb8 is mate|",
    ];
    assert_eq!(read(&file), wanted);
}

#[test]
fn a_puzzle_table_reads_the_same_however_a_spreadsheet_saved_it() {
    let row = format!(
        "a1b2q,{PUZZLE},e8e2 d1d8 e2e8 d8e8,700,80,90,12,mate mateIn2,https://example.org/a/b#3,"
    );
    for file in [
        format!(
            "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n{row}\n"
        ),
        row.clone(),
        format!(
            "sep=;\r\nFadhbanna;;\r\n;;\r\n{}\r\n;;;\r\n",
            row.replace(',', ";")
        ),
        row.replace(',', "\t"),
        format!("\"{}\"", row.replace(',', "\",\"")),
        format!("\"{row}\";;;"),
        format!("Moves,FEN\ne8e2 d1d8 e2e8 d8e8,{PUZZLE}"),
    ] {
        let pgn = Pgn::read(file.as_bytes()).unwrap();
        let [entry] = &pgn.games[..] else {
            panic!("{file}")
        };
        assert!(entry.outcome.as_ref().unwrap().is_checkmate(), "{file}");
        assert_eq!(entry.tags.solver, Some(Color::White));
    }
    assert_eq!(
        Pgn::read(b"PuzzleId,FEN,Moves\n").err(),
        Some(FileError::NoGames)
    );
    let damaged = [
        row.replace(PUZZLE, "?"),
        row.replace("d1d8", "d1d9"),
        row.replace("e8e2 d1d8 e2e8 d8e8", ""),
    ];
    assert_eq!(
        read(&format!("{row}\n{}", damaged.join("\n")))[1..],
        ["Some(2)", "Some(3)", "Some(4)"]
    );
}

#[test]
fn a_game_that_quotes_a_fen_is_still_a_game() {
    assert_eq!(
        read(&format!("1. e4 {{Compare\n{MATE}}} e5 *")),
        ["||1. e4"]
    );
}

#[test]
fn damaged_lists_never_panic_and_each_position_reopens_as_it_was_listed() {
    let mut random = fastrand::Rng::with_seed(8);
    let lists = [
        format!(
            "Teideal é\n{MATE} 0 1\n1. Rb8#\n\n{FORK} bm Nf6+; id \"é\"; c0 \"“x”\";\n{MATE} – é"
        ),
        format!("id,FEN,Moves\na,{PUZZLE},e8e2 d1d8,700\né;{PUZZLE};e8e2 d1d8;700"),
    ];
    for round in 0..1000 {
        let bytes = mutate(
            &lists[round % 2],
            &["\n", "\n\n", ";", "\"", "é", "/", " id ", "#", "{", "("],
            &mut random,
        );
        let Ok(pgn) = Pgn::read(&bytes) else { continue };
        for entry in &pgn.games {
            assert_eq!(
                pgn.record(entry).map(|game| game.end().position.clone()),
                entry.outcome.clone().ok()
            );
        }
    }
}
