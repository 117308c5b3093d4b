use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, EnPassantMode, Position as _};

use super::notation::{self, MoveError};
use super::*;

fn at(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn perft(position: &Position, depth: u32) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        moves.len()
    } else {
        moves
            .iter()
            .map(|mv| perft(&position.after(*mv), depth - 1))
            .sum()
    }
}

fn played(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(at(fen));
    for text in moves.split_whitespace() {
        game.play(notation::parse(game.position(), text).unwrap());
    }
    game
}

#[test]
fn perft_matches_the_standard_positions() {
    for (fen, depth, nodes) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            4,
            197_281,
        ),
        (
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
            3,
            97_862,
        ),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
            4,
            422_333,
        ),
        (
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
            3,
            62_379,
        ),
        (
            "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
            3,
            89_890,
        ),
    ] {
        assert_eq!(perft(&at(fen), depth), nodes, "{fen}");
    }
}

fn accepted(position: &Position) -> Vec<String> {
    let pairs = Square::ALL
        .into_iter()
        .flat_map(|from| Square::ALL.map(|to| Attempt::new(from, to)));
    let mut moves: Vec<String> = pairs
        .flat_map(|attempt| match position.attempt(attempt) {
            Err(Refusal::PromotionMissing) => Role::ALL
                .map(|role| Attempt {
                    promotion: Some(role),
                    ..attempt
                })
                .to_vec(),
            Err(_) => vec![],
            Ok(_) => vec![attempt],
        })
        .filter_map(|attempt| position.attempt(attempt).ok())
        .map(notation::uci)
        .collect();
    moves.sort();
    moves
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    let mut moves: Vec<String> = moves.into_iter().map(notation::uci).collect();
    moves.sort();
    moves
}

#[test]
fn every_from_to_pair_agrees_with_shakmaty_in_random_games() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..12 {
        let (mut ours, mut oracle) = (Position::start(), Chess::default());
        while !oracle.is_game_over() && oracle.fullmoves().get() < 120 {
            let legal = sorted(oracle.legal_moves());
            assert_eq!(
                ours.fen(),
                Fen::from_position(&oracle, EnPassantMode::Legal).to_string()
            );
            assert_eq!(accepted(&ours), legal, "{}", ours.fen());
            assert_eq!(sorted(ours.legal_moves()), legal, "{}", ours.fen());
            for color in Color::ALL {
                assert_eq!(
                    ours.can_mate(color),
                    !oracle.has_insufficient_material(color),
                    "{}",
                    ours.fen()
                );
            }
            let moves = oracle.legal_moves();
            let special = moves
                .iter()
                .find(|mv| (mv.is_castle() || mv.is_en_passant()) && rng.bool());
            let mv = *special.unwrap_or(&moves[rng.usize(..moves.len())]);
            let san = SanPlus::from_move_and_play_unchecked(&mut oracle, mv).to_string();
            assert_eq!(notation::san(&ours, mv), san);
            for text in [san, notation::uci(mv), notation::figurine(&ours, mv)] {
                assert_eq!(
                    notation::parse(&ours, &text),
                    Ok(mv),
                    "{text} in {}",
                    ours.fen()
                );
            }
            ours = ours.after(mv);
        }
        assert_eq!(ours.is_checkmate(), oracle.is_checkmate());
    }
}

#[test]
fn referee_and_generator_agree_where_one_side_moves_alone() {
    let mut rng = fastrand::Rng::with_seed(2);
    for fen in [
        "r1b5/pp1p4/8/8/8/8/PP1P3P/RN1Q4 w",
        "4k3/pp6/8/8/8/8/P6P/RB1Q2N1 w",
        "r2q4/p7/8/8/8/8/P7/R3K3 w Q",
    ] {
        let mut position = at(fen);
        for _ in 0..40 {
            let moves = position.legal_moves();
            assert_eq!(
                accepted(&position),
                sorted(moves.clone()),
                "{}",
                position.fen()
            );
            assert!(
                moves
                    .iter()
                    .all(|mv| mv.capture() != Some(Role::King) && !mv.is_en_passant())
            );
            position = position
                .after(moves[rng.usize(..moves.len())])
                .with_turn(Color::White);
        }
    }
}

#[test]
fn each_refusal_names_its_evidence() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
    for (fen, uci, expected) in [
        (start, "e4e5", "no-piece e4"),
        (start, "e7e5", "wrong-side e7"),
        (start, "g1g3", "wrong-shape"),
        (start, "e2e2", "wrong-shape"),
        (start, "a1a8", "blocked a2"),
        (start, "g1e2", "own-piece e2"),
        (start, "e2d3", "pawn-nothing-to-capture d3"),
        (start, "e2e4q", "promotion-early"),
        (start, "e1g1", "castles-blocked f1"),
        ("8/8/8/8/4P3/8/8/8 w", "e4e3", "pawn-backward"),
        ("8/8/8/8/4P3/8/8/8 w", "e4e6", "pawn-double-step-late"),
        ("8/8/8/4p3/4P3/8/8/8 w", "e4e5", "pawn-captures-straight e5"),
        ("8/8/8/3pP3/8/8/8/8 w", "e5d6", "en-passant-late d5"),
        ("8/4P3/8/8/8/8/8/8 w", "e7e8", "promotion-missing"),
        ("8/4P3/8/8/8/8/8/8 w", "e7e8k", "promotion-wrong"),
        ("8/8/4k3/8/4K3/8/8/8 w", "e4e5", "kings-adjacent e6"),
        ("8/8/8/r3K3/8/8/8/8 w", "e5f5", "king-into-attack a5 f5"),
        ("4k3/8/8/8/1b6/8/3N4/4K3 w", "d2f3", "pinned b4 e1"),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6", "e5d6", "pinned h5 a5"),
        ("4k3/8/8/8/1b6/8/7P/4K3 w", "h2h3", "check-unanswered b4 e1"),
        ("4r3/8/8/8/8/8/8/4K2R w K", "e1g1", "castles-in-check e8 e1"),
        (
            "5r2/8/8/8/8/8/8/4K2R w K",
            "e1g1",
            "castles-through-attack f8 f1",
        ),
        (
            "6r1/8/8/8/8/8/8/4K2R w K",
            "e1g1",
            "castles-into-attack g8 g1",
        ),
        ("8/8/8/8/8/8/8/R3K2R w Q", "e1g1", "castles-rook-moved h1"),
        (
            "8/8/8/8/8/8/8/R3K2R w -",
            "e1g1",
            "castles-right-lost e1 h1",
        ),
        ("8/8/8/8/8/8/8/R3K2R w KQ", "e1h1", "castles-onto-rook h1"),
        ("8/8/8/8/8/8/8/4K3 w", "e1g1", "wrong-shape"),
    ] {
        let refusal = at(fen)
            .attempt(notation::parse_uci(uci).unwrap())
            .unwrap_err();
        let evidence: String = refusal
            .squares()
            .iter()
            .map(|square| format!(" {square}"))
            .collect();
        assert_eq!(
            format!("{}{evidence}", refusal.code()),
            expected,
            "{uci} in {fen}"
        );
    }
}

#[test]
fn history_tells_a_moved_king_from_a_moved_rook() {
    let refusal = |moves| {
        played("4k3/8/8/8/8/8/8/4K2R w K", moves)
            .position()
            .castle(CastlingSide::KingSide)
    };
    assert_eq!(
        refusal("Ke2 Ke7 Ke1 Ke8"),
        Err(Refusal::CastlesKingMoved { king: Square::E1 })
    );
    assert_eq!(
        refusal("Rh2 Ke7 Rh1 Ke8"),
        Err(Refusal::CastlesRookMoved { corner: Square::H1 })
    );
}

#[test]
fn a_king_left_in_check_on_a_practice_board_is_not_captured() {
    let position = played("4k3/8/8/8/8/8/8/R7 w", "Ra8")
        .position()
        .with_turn(Color::White);
    assert_eq!(
        position.attempt(Attempt::new(Square::A8, Square::E8)),
        Err(Refusal::CapturesKing { at: Square::E8 })
    );
}

#[test]
fn games_end_or_may_be_claimed_when_the_laws_say() {
    let shuffle =
        |times: usize| played(&Position::start().fen(), &"Nf3 Nf6 Ng1 Ng8 ".repeat(times));
    assert_eq!(
        (shuffle(1).claim(), shuffle(2).claim()),
        (None, Some(Claim::Repetition))
    );
    assert_eq!(
        (shuffle(3).ending(), shuffle(4).ending()),
        (None, Some(Ending::FivefoldRepetition))
    );
    assert_eq!(
        played("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Ke7 Rh1 Ke8").occurrences(),
        1
    );
    let rook = |clock: u32, mv| played(&format!("6k1/8/6K1/8/8/8/8/R7 w - - {clock} 90"), mv);
    assert_eq!(
        (rook(98, "Ra2").claim(), rook(99, "Ra2").claim()),
        (None, Some(Claim::FiftyMoves))
    );
    assert_eq!(rook(149, "Ra2").ending(), Some(Ending::SeventyFiveMoves));
    assert_eq!(
        rook(149, "Ra8").ending(),
        Some(Ending::Checkmate {
            winner: Color::White
        })
    );
    assert_eq!(
        played("7k/5K2/6Q1/8/8/8/8/8 b", "").ending(),
        Some(Ending::Stalemate)
    );
    assert_eq!(
        played("7k/8/5K2/8/8/2B5/8/8 w", "").ending(),
        Some(Ending::InsufficientMaterial)
    );
    assert_eq!(played("8/8/8/8/8/2B5/8/8 w", "").ending(), None);
}

#[test]
fn exchanges_count_recaptures_and_pins() {
    let won = |fen: &str, mv: &str| at(fen).exchange(notation::parse(&at(fen), mv).unwrap());
    assert_eq!(won("8/8/2p5/3p4/8/8/8/3Q4 w", "Qxd5"), -8);
    assert_eq!(won("8/8/2p5/3r4/8/4N3/8/3Q4 w", "Nxd5"), 3);
    assert_eq!(won("2k5/8/2p5/3p4/8/8/8/2RQ4 w", "Qxd5"), 1);
}

#[test]
fn a_promotion_counts_against_what_the_reply_takes() {
    let punished = |fen: &str, mv: &str| {
        at(fen)
            .punishment(notation::parse(&at(fen), mv).unwrap())
            .is_some()
    };
    assert!(!punished(
        "2r3k1/pR2P1r1/P7/7Q/4P2P/2p4P/8/2B1K2R w",
        "e8=Q+"
    ));
    assert!(punished("2r3k1/4P3/8/8/8/8/8/4K3 w", "e8=Q+"));
}

#[test]
fn a_pawn_taken_en_passant_is_lost_where_it_stands() {
    let position = at("4k3/8/8/8/2p5/8/1P6/4K3 w");
    let mv = notation::parse(&position, "b4").unwrap();
    assert_eq!(position.exchange(mv), -1);
    assert_eq!(
        position.punishment(mv).map(Position::victim_square),
        Some(Square::B4)
    );
}

#[test]
fn typed_moves_are_forgiven_but_never_guessed() {
    let position = at("4k3/8/8/3pP3/8/8/8/RN2KN1R w KQ d6");
    let read = |text| notation::parse(&position, text).map(notation::uci);
    for (text, uci) in [
        ("exd6 e.p.", "e5d6"),
        ("♘c3!?", "b1c3"),
        ("B1C3", "b1c3"),
        (" e5-e6 ", "e5e6"),
        ("Nb1-c3", "b1c3"),
    ] {
        assert_eq!(read(text), Ok(uci.to_owned()), "{text}");
    }
    assert_eq!(read("Nd2"), Err(MoveError::Ambiguous));
    assert_eq!(read("Nxc3"), Err(MoveError::NothingToCapture(Square::C3)));
    assert!(matches!(
        read("0-0"),
        Err(MoveError::Refused(
            _,
            Refusal::CastlesBlocked { at: Square::F1 }
        ))
    ));
    for text in ["Sf3", "Nc3z", "", "é", "e9"] {
        assert_eq!(read(text), Err(MoveError::Unreadable), "{text}");
    }
}

#[test]
fn faulty_fens_say_what_is_wrong() {
    for (fen, error) in [
        ("", FenError::Board),
        ("8/8/8 w", FenError::Board),
        ("8/8/8/8/8/8/8/8 x", FenError::Turn),
        ("8/8/8/8/8/8/8/KK6 w", FenError::TwoKings(Color::White)),
        ("P7/8/8/8/8/8/8/8 w", FenError::PawnOnBackRank(Square::A8)),
        (
            "k7/8/8/8/8/8/8/R7 w",
            FenError::WaitingSideInCheck(Color::Black),
        ),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(error), "{fen}");
    }
    assert_eq!(
        at(" 8/8/8/8/8/8/8/4K3\u{a0} B  – –  0 0 ").fen(),
        "8/8/8/8/8/8/8/4K3 b - - 0 1"
    );
}

#[test]
fn mangled_fens_never_panic_and_those_accepted_round_trip() {
    let mut rng = fastrand::Rng::with_seed(3);
    let alphabet: Vec<char> = "KQRBNPkqrbnp12345678/ -wae[]~+é9".chars().collect();
    let mut accepted = 0;
    for _ in 0..5000 {
        let mut fen: Vec<char> = "r3k2r/pp6/8/3pP3/8/8/6PP/R3K2R w KQkq d6 4294967295 4294967295"
            .chars()
            .collect();
        for _ in 0..rng.usize(1..3) {
            let index = rng.usize(..fen.len());
            fen[index] = alphabet[rng.usize(..alphabet.len())];
        }
        if let Ok(position) = String::from_iter(fen).parse::<Position>() {
            accepted += 1;
            assert_eq!(at(&position.fen()).key(), position.key());
            assert!(
                position
                    .legal_moves()
                    .iter()
                    .all(|mv| position.after(*mv).turn() != position.turn())
            );
        }
    }
    assert!(accepted > 100);
}
