//! What an author says in words instead of with a sign. Only the plainest forms are understood.

/// The words of each sentence, in lower case, with a space at either end.
fn sentences(comment: &str) -> impl Iterator<Item = String> {
    comment.split(['.', '!', '?', '\n']).map(|sentence| {
        let words: Vec<&str> = sentence
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty())
            .collect();
        format!(" {} ", words.join(" ").to_lowercase())
    })
}

fn has_any(sentence: &str, phrases: &[&str]) -> bool {
    phrases
        .iter()
        .any(|phrase| sentence.contains(&format!(" {phrase} ")))
}

/// "Also good", with nothing that takes it back.
pub fn approves(comment: &str) -> bool {
    let praise = [
        "also good",
        "also wins",
        "also works",
        "just as good",
        "equally good",
        "lán chomh maith",
    ];
    let doubts = ["not", "t", "but", "looks", "seems", "if", "níl", "ach"];
    sentences(comment)
        .next()
        .is_some_and(|first| has_any(&first, &praise))
        && !sentences(comment).any(|sentence| has_any(&sentence, &doubts))
}

/// "Any legal move draws", with nothing that narrows it.
pub fn allows_any_move(comment: &str) -> bool {
    let starts = [
        " any move ",
        " any legal move ",
        " either move ",
        " either legal move ",
    ];
    let limits = [
        "but", "except", "other", "of", "by", "with", "that", "which", "loses",
    ];
    sentences(comment)
        .any(|it| starts.iter().any(|start| it.starts_with(start)) && !has_any(&it, &limits))
}
