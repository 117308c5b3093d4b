//! A course's plan: its weeks, and what is said of each.

use serde::Deserialize;

use super::Curriculum;
use super::glossary::{self, Term};
use crate::diagram::{Diagram, Mark, Tone};
use crate::i18n::{Text, say};
use crate::lesson::{Lesson, MiniGame};
use crate::rules::{Position, notation};

/// What is said of a week after its aim. The heading of each is the message `plan-PART`.
pub const PARTS: [&str; 4] = ["show", "mistakes", "exercises", "game"];

/// The weeks in which a class takes a course. It has none where the course has no plan.
#[derive(Debug, Default, PartialEq)]
pub struct TeachingPlan {
    pub title: Text,
    pub about: Text,
    pub weeks: Vec<Week>,
}

/// One week's hour.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Week {
    /// From 1.
    #[serde(skip)]
    pub number: usize,
    #[serde(skip)]
    pub title: Text,
    #[serde(skip)]
    pub aim: Text,
    /// The text of each of `PARTS`.
    #[serde(skip)]
    pub(super) parts: [Text; PARTS.len()],
    lessons: Vec<String>,
    pub(super) words: Vec<String>,
    #[serde(default)]
    pub(super) games: Vec<String>,
    /// One for each point of the part `show`.
    show: Vec<Aid>,
}

/// What goes on the screen for one point: a position, a lesson or nothing.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aid {
    fen: String,
    /// Squares for a ring, or pairs of them for an arrow, with spaces between.
    marks: String,
    pub lesson: Option<String>,
}

impl Aid {
    pub fn position(&self) -> Option<Position> {
        self.fen.parse().ok()
    }

    pub fn diagram(&self) -> Option<Diagram> {
        let mark = |word: &str| match word.parse() {
            Ok(at) => Some(Mark::Ring(at, Tone::Guide)),
            Err(_) => notation::parse_uci(word)
                .map(|arrow| Mark::Arrow(arrow.from, arrow.to, Tone::Guide)),
        };
        let marks = self
            .marks
            .split_whitespace()
            .map(mark)
            .collect::<Option<_>>()?;
        Some(Diagram {
            marks,
            ..Diagram::of(&self.position()?)
        })
    }
}

/// One thing to do, with the minutes that it takes where the text opens with them.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanPoint {
    pub minutes: Option<u32>,
    pub text: Text,
    pub aid: Aid,
}

impl TeachingPlan {
    pub fn week(&self, number: usize) -> Option<&Week> {
        self.weeks.get(number.checked_sub(1)?)
    }
}

impl Week {
    /// "Week 4".
    pub fn name(&self) -> Text {
        say!("plan-week", number = self.number)
    }

    pub(super) fn lesson_ids(&self) -> impl Iterator<Item = &String> {
        self.lessons
            .iter()
            .chain(self.show.iter().flat_map(|aid| &aid.lesson))
    }

    /// One of `PARTS`.
    pub fn points(&self, part: &str) -> Vec<PlanPoint> {
        let Some((_, Text { ga, en })) = PARTS
            .iter()
            .zip(&self.parts)
            .find(|(name, _)| **name == part)
        else {
            return Vec::new();
        };
        let mut aids = self.show.iter().filter(|_| part == "show").cloned();
        let point = |(ga, en)| {
            let ((minutes, ga), (_, en)) = (timed(ga), timed(en));
            PlanPoint {
                minutes,
                text: Text { ga, en },
                aid: aids.next().unwrap_or_default(),
            }
        };
        ga.lines().zip(en.lines()).map(point).collect()
    }

    pub fn lessons<'a>(&'a self, curriculum: &'a Curriculum) -> impl Iterator<Item = &'a Lesson> {
        self.lessons
            .iter()
            .filter_map(|id| curriculum.find(id))
            .map(AsRef::as_ref)
    }

    pub fn words(&self) -> impl Iterator<Item = &'static Term> {
        self.words.iter().filter_map(|id| glossary::find(id))
    }

    /// The closing games that the app has, each with its lesson.
    pub fn games<'a>(
        &'a self,
        curriculum: &'a Curriculum,
    ) -> impl Iterator<Item = (&'a Lesson, &'a MiniGame)> {
        let all = || {
            curriculum
                .lessons
                .iter()
                .flat_map(|lesson| lesson.games.iter().map(|game| (&**lesson, game)))
        };
        self.games
            .iter()
            .filter_map(move |id| all().find(|(_, game)| game.id == *id))
    }
}

fn timed(line: &str) -> (Option<u32>, String) {
    let split = line
        .split_once(". ")
        .and_then(|(time, rest)| Some((time.split_once(' ')?.0.parse().ok()?, rest)));
    split.map_or_else(
        || (None, line.to_owned()),
        |(minutes, rest)| (Some(minutes), rest.to_owned()),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weeks() -> impl Iterator<Item = &'static Week> {
        crate::curriculum::courses()
            .iter()
            .flat_map(|course| &course.plan.weeks)
    }

    #[test]
    fn each_point_to_show_has_its_board_or_one_of_the_weeks_lessons() {
        assert!(weeks().count() >= 10);
        for week in weeks() {
            assert_eq!(
                week.points("show").len(),
                week.show.len(),
                "week {}",
                week.number
            );
            for aid in &week.show {
                assert_eq!(aid.diagram().is_none(), aid.fen.is_empty(), "{aid:?}");
                assert!(
                    aid.lesson.iter().all(|id| week.lessons.contains(id)),
                    "{aid:?}"
                );
            }
        }
    }

    /// The text is the authority: a piece or a mark on a square that the week never names is a slip.
    #[test]
    fn a_board_uses_only_squares_that_the_text_has_named_by_then() {
        for week in weeks() {
            let mut said = Text::default();
            for point in week.points("show") {
                said = said.then(&point.text);
                let Some(board) = point
                    .aid
                    .position()
                    .map(|position| position.board().occupied())
                else {
                    continue;
                };
                let pieces = board
                    .into_iter()
                    .filter(|_| board.count() < 32)
                    .map(|at| at.to_string());
                let rings = point
                    .aid
                    .marks
                    .split(' ')
                    .filter(|word| word.len() == 2)
                    .map(str::to_owned);
                for square in pieces.chain(rings) {
                    assert!(
                        said.ga.contains(&square) && said.en.contains(&square),
                        "{square}: {point:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn each_week_fills_an_hour_with_the_same_points_in_both_languages() {
        for week in weeks() {
            let mut minutes = 0;
            for (part, Text { ga, en }) in PARTS.into_iter().zip(&week.parts) {
                let times = |text: &str| text.lines().map(|line| timed(line).0).collect::<Vec<_>>();
                assert_eq!(times(ga), times(en), "week {} {part}", week.number);
                minutes += week
                    .points(part)
                    .iter()
                    .filter_map(|point| point.minutes)
                    .sum::<u32>();
            }
            assert_eq!(minutes, 60, "week {}", week.number);
        }
    }
}
