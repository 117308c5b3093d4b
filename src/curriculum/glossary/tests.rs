use crate::curriculum::glossary;
use crate::i18n::Lang;
use crate::words::question;

#[test]
fn every_term_is_whole_and_has_a_picture_and_a_fair_exercise() {
    assert!(glossary::all().len() > 60);
    for term in glossary::all() {
        assert!(
            term.part("meaning").is_some() && term.part("example").is_some(),
            "{}",
            term.id
        );
        let diagram = term.diagram();
        assert!(
            term.id == "board"
                || term.id == "coordinates"
                || diagram.board.occupied().any()
                || !diagram.marks.is_empty(),
            "{}",
            term.id
        );
        let crate::lesson::Goal::Question(asked) = term.exercise(&[]).goal else {
            panic!()
        };
        assert_eq!(
            (
                asked.choices.len(),
                question::choice(&asked.choices[asked.answer]).ga
            ),
            (3, term.word().ga)
        );
    }
}

#[test]
fn terms_are_spotted_in_every_mutation() {
    let spotted = |text| {
        glossary::spot(text, Lang::Ga)
            .into_iter()
            .map(|(range, term)| format!("{}={}", &text[range], term.id))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        spotted("Leis an mbanríon, an t-easpag agus na gceithearnach."),
        ["mbanríon=queen", "t-easpag=bishop", "gceithearnach=pawn"]
    );
    assert_eq!(
        spotted("Na hEaspaig, an tsáinn, an chaisil, d'fhiarthrasnán"),
        [
            "hEaspaig=bishop",
            "tsáinn=check",
            "chaisil=rook",
            "d'fhiarthrasnán=diagonal"
        ]
    );
    assert_eq!(
        spotted("An rí bán ar an gcearnóg gheal, ag Bán"),
        ["rí=king", "gcearnóg gheal=light-square", "Bán=white"]
    );
}

#[test]
fn search_ignores_case_fadas_and_mutation() {
    for query in ["BANRION", " banríon", "mbanrion", "banri\u{301}on", "Queen"] {
        assert!(glossary::find("queen").unwrap().matches(query), "{query}");
        assert!(!glossary::find("rook").unwrap().matches(query), "{query}");
    }
    assert!(glossary::find("rook").unwrap().matches("caislean"));
}
