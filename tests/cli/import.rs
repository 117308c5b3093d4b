//! `new` and `import`.

use serde_json::Value;

use super::paper::Desk;

const STUDY: &str = include_str!("../fixtures/study.pgn");

fn import(desk: &Desk, file: &str, status: i32) -> Value {
    let said = desk.run(&["import", "--json", file, "-o", "."], status);
    serde_json::from_str(said.lines().next().unwrap()).unwrap()
}

#[test]
fn a_new_lesson_passes_check_and_replaces_nothing_unasked() {
    let desk = Desk::new();
    desk.run(&["new", "rook.toml"], 0);
    assert!(
        desk.text("rook.toml").contains("id = \"rook-2\""),
        "the course has a lesson `rook`"
    );
    desk.run(&["check", "rook.toml"], 0);
    desk.write("rook.toml", "mine");
    desk.run(&["new", "rook.toml"], 1);
    assert_eq!(desk.text("rook.toml"), "mine");
    desk.run(&["new", "--force", "rook.toml"], 0);
    desk.run(&["check", "rook.toml"], 0);
    assert!(desk.run(&["new", "rook.txt"], 2).contains(".toml"));
    assert_eq!(desk.files(), 1);
}

#[test]
fn a_study_passes_check_and_an_edited_lesson_survives_the_next_import() {
    let desk = Desk::new();
    desk.write("Dé Luain.pgn", STUDY);
    assert_eq!(
        import(&desk, "Dé Luain.pgn", 0)["games"][0]["final_fen"],
        "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1"
    );
    import(&desk, "Dé Luain.pgn", 0);
    assert_eq!(desk.files(), 2, "the same lesson is not written twice");
    let with_comment = desk.text("de-luain-1.toml") + "# mine\n";
    let reworded = with_comment.replace("Maith thú!", "Ar fheabhas!");
    for (edited, files) in [(with_comment, 2), (reworded, 3)] {
        desk.write("de-luain-1.toml", &edited);
        import(&desk, "Dé Luain.pgn", 0);
        assert_eq!(
            (desk.text("de-luain-1.toml"), desk.files()),
            (edited, files)
        );
    }
    desk.run(&["check", "."], 0);
}

#[test]
fn a_study_saved_by_windows_gives_the_same_lesson() {
    let lesson = |bytes: Vec<u8>| {
        let desk = Desk::new();
        desk.write("study.pgn", bytes);
        import(&desk, "study.pgn", 0);
        desk.text("study-1.toml")
    };
    let windows = format!(
        "\u{feff}{}",
        STUDY.replace('\n', "\r\n").replace('é', "e\u{301}")
    );
    let clean = lesson(STUDY.into());
    assert_eq!(
        lesson(windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        clean
    );
    assert_eq!(lesson(windows.into()), clean);
}

#[test]
fn a_bad_game_is_named_with_its_move_and_the_others_are_imported() {
    let desk = Desk::new();
    desk.write("club.pgn", "1. e4 e5 *\n\n1. e4 e5 2. Ke3 *\n\n1. d4 *\n");
    let games = import(&desk, "club.pgn", 1)["games"].clone();
    let error = games[1]["error"].as_str().unwrap();
    assert!(
        ["club.pgn:3", "Game 2", "2. Ke3"]
            .iter()
            .all(|part| error.contains(part)),
        "{error}"
    );
    assert!(games[0]["final_fen"].is_string() && games[2]["final_fen"].is_string());
    assert_eq!(desk.files(), 3);
    desk.run(&["check", "."], 0);
}

#[test]
fn lists_of_positions_become_exercises_whatever_the_file_is_called() {
    let mate = "7k/6pp/8/8/8/8/8/1R4K1 w";
    for list in [
        format!("{mate} KQ e6 0 1;\n8/8/8/8 w - -"),
        format!("{mate} - - bm Rb8#; id \"1\";\n{mate} - - bm Ra8#;"),
        "a;1k2r3/ppp5/8/8/8/8/PPP4p/1K1R4 b - - 0 1;e8e2 d1d8;600\nb;?;e2e4 e7e5;600".to_owned(),
    ] {
        let desk = Desk::new();
        desk.write("list.txt", &list);
        let said = import(&desk, "list.txt", 1);
        assert!(
            said["games"][0]["final_fen"].is_string() && said["exercises"] == 1,
            "{said}"
        );
        assert!(
            said["games"][1]["error"]
                .as_str()
                .unwrap()
                .contains("list.txt:2"),
            "{said}"
        );
        assert!(
            desk.run(&["check", "--json", "."], 0)
                .contains(r#""goal":"mate""#)
        );
        let again = desk.run(&["import", "list.txt", "-o", "."], 1);
        assert!(
            ["`.`: 0.", "there already: 1.", "Exercises: 1."]
                .iter()
                .all(|it| again.contains(it)),
            "{again}"
        );
    }
}

#[test]
fn a_file_without_games_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("empty.pgn", "");
    for file in ["empty.pgn", "missing.pgn"] {
        assert!(
            import(&desk, file, 1)["error"]
                .as_str()
                .unwrap()
                .contains(file)
        );
    }
    desk.run(&["import", "empty.pgn"], 2);
    assert_eq!(desk.files(), 1);
}
