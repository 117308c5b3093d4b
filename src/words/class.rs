//! A class's learners, their difficulties and their files, in words.

use super::{optional, problem, say};
use crate::progress::{BrokenRule, Damage, Fault, Learner, MAX_BYTES, MAX_LEARNERS, Refused, Stuck, Trouble};
use crate::text::Text;

pub fn name(learner: Option<&Learner>) -> Text {
    learner.map_or_else(|| say!("class-guest"), |learner| Text::same(learner.label()))
}

/// The short name of a refusal. A code from another version stands for itself.
pub fn rule(code: &str) -> Text {
    optional(&format!("broken-{code}")).unwrap_or_else(|| Text::same(code))
}

pub fn how_often(rule: &BrokenRule) -> Text {
    say!("class-how-often", n = rule.times, total = rule.learners)
}

pub fn stuck(stuck: &Stuck) -> Text {
    say!("class-stuck-at", lesson = &stuck.lesson.title, number = stuck.page(), n = stuck.misses)
}

pub fn damage(damage: Damage) -> Text {
    match damage {
        Damage::CutShort => say!("class-file-cut-short"),
        Damage::NotJson => say!("class-file-not-json"),
        Damage::WrongValue => say!("class-file-wrong-value"),
    }
}

pub fn fault((trouble, path): &Fault) -> Text {
    let why = match trouble {
        Trouble::Unreadable { line, damage } => {
            let why = self::damage(*damage).then(&say!("class-file-damaged"));
            return say!("problem-located", path = path, line = *line, why = why);
        }
        Trouble::Newer => say!("class-file-newer"),
        Trouble::CannotRead(error) if error.kind() == std::io::ErrorKind::FileTooLarge => {
            problem::too_large(MAX_BYTES)
        }
        Trouble::CannotRead(error) => problem::io(error),
        Trouble::CannotSave(error) => say!("class-file-unsaved").then(&problem::io(error)),
    };
    say!("class-file-fault", path = path, why = why)
}

pub fn refused(refused: Refused, path: &str) -> Text {
    let why = match refused {
        Refused::File(trouble) => return fault(&(trouble, path.to_owned())),
        Refused::NotProgress => say!("class-file-not-progress"),
        Refused::TooManyLearners => say!("class-too-many", most = MAX_LEARNERS),
    };
    say!("class-file-fault", path = path, why = why)
}
