//! The commented lesson that `ficheall new` writes.

use super::write::{inline, quoted};
use crate::i18n::{View, say, without_backticks};

/// `# name` stands for the comment `new-name`, and `@name` for the text `new-name`.
const TEMPLATE: &str = r#"# about

format = 1
# id
id = @id
# texts
title = @title
summary = @summary

# show
[[step]]
id = "look"
goal = "show"
# fen
fen = "8/8/8/8/3R4/8/8/8 w - - 0 1"
arrows = ["d4d8", "d4h4"]
text = @show-text

# stars
[[step]]
id = "stars"
goal = "stars"
fen = "8/8/8/8/8/8/8/R7 w - - 0 1"
stars = ["a5", "e5", "e8"]
text = @stars-text

# mate
[[step]]
id = "back-rank"
goal = "mate"
moves = 1
fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
text = @mate-text
# optional
hint = @mate-hint
done = @mate-done

# question
[[step]]
id = "what-now"
goal = "question"
ask = "state"
fen = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"
text = @question-text

# goals
"#;

pub fn template(id: &str, view: View) -> String {
    let expand = |line: &str| match (line.strip_prefix("# "), line.split_once('@')) {
        (Some(name), _) => {
            let comment = without_backticks(&say!(&format!("new-{name}")).joined(view, "\n"));
            comment.lines().map(|line| format!("# {line}\n")).collect()
        }
        (_, Some((key, "id"))) => format!("{key}{}\n", quoted(id)),
        (_, Some((key, name))) => format!("{key}{}\n", inline(&say!(&format!("new-{name}")))),
        _ => format!("{line}\n"),
    };
    TEMPLATE.lines().map(expand).collect()
}
