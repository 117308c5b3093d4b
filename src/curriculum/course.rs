//! A course file: its chapters, their lessons and its plan. `docs/lesson-files.md` gives the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::plan::{PARTS, TeachingPlan, Week};
use super::{Curriculum, chapters, glossary};
use crate::explain::problem;
use crate::i18n::{self, Lang, Text, say};
use crate::lesson::{Lesson, Problem};

/// Lessons in chapters, and the weeks in which a class takes them.
#[derive(Debug, Default, PartialEq)]
pub struct Course {
    pub id: String,
    pub title: Text,
    pub chapters: Vec<Chapter>,
    pub plan: TeachingPlan,
    order: u32,
    /// What is wrong with its own files, each with its line.
    faults: Vec<(usize, Text)>,
}

/// Lessons under one heading. Its id is unique across the courses.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub id: String,
    pub lessons: Vec<String>,
    #[serde(skip)]
    pub title: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    order: u32,
    chapter: Vec<Chapter>,
    #[serde(default)]
    week: Vec<Week>,
}

/// The messages of a course that nothing has asked for yet, in each language.
struct Messages {
    unused: [BTreeMap<String, String>; 2],
    faults: Vec<Text>,
}

impl Messages {
    fn new(sources: [&str; 2]) -> Self {
        let mut faults = Vec::new();
        let unused = Lang::ALL.map(|lang| {
            let (messages, faulty) = i18n::plain_messages(lang, sources[lang as usize].to_owned());
            faults.extend(
                faulty
                    .into_iter()
                    .map(|line| say!("problem-bad-fluent", lang = lang.code(), line = line)),
            );
            messages
        });
        Self { unused, faults }
    }

    fn take(&mut self, id: &str) -> Text {
        let [ga, en] = Lang::ALL.map(|lang| {
            let text = self.unused[lang as usize].remove(id);
            let missing = || say!("problem-missing-translation", key = id, lang = lang.code());
            self.faults.extend(text.is_none().then(missing));
            text
        });
        Text::either(ga, en).unwrap_or_default()
    }

    fn into_faults(self) -> impl Iterator<Item = Text> {
        let unused = self.unused.into_iter().flat_map(BTreeMap::into_keys);
        self.faults
            .into_iter()
            .chain(unused.map(|id| say!("problem-unused-text", key = id)))
    }
}

pub(super) fn in_order(courses: impl IntoIterator<Item = Course>) -> Vec<Course> {
    let mut courses: Vec<Course> = courses.into_iter().collect();
    courses.sort_by_key(|course| course.order);
    courses
}

impl Chapter {
    pub(super) fn is_asked_for_by(&self, lesson: &Lesson) -> bool {
        lesson
            .chapter
            .as_ref()
            .is_some_and(|asked| asked.eq_ignore_ascii_case(&self.id))
    }
}

impl Course {
    /// `texts` are its Irish and English Fluent files.
    pub(super) fn read(id: &str, source: &str, texts: [&str; 2]) -> Self {
        let CourseFile {
            order,
            chapter: mut chapters,
            week: mut weeks,
        } = match toml::from_str(source) {
            Ok(file) => file,
            Err(error) => {
                let line = source
                    .bytes()
                    .take(error.span().map_or(0, |at| at.start))
                    .filter(|it| *it == b'\n')
                    .count();
                let why = problem::bad_toml(
                    source.lines().nth(line).unwrap_or_default(),
                    error.message(),
                );
                return Self {
                    id: id.to_owned(),
                    faults: vec![(line + 1, why)],
                    ..Self::default()
                };
            }
        };
        let mut messages = Messages::new(texts);
        for chapter in &mut chapters {
            chapter.title = messages.take(&format!("chapter-{}", chapter.id));
        }
        for (number, week) in (1..).zip(&mut weeks) {
            week.number = number;
            week.title = messages.take(&format!("week-{number}"));
            week.aim = messages.take(&format!("week-{number}.aim"));
            week.parts = PARTS.map(|part| messages.take(&format!("week-{number}.{part}")));
        }
        let plan = match weeks.is_empty() {
            true => TeachingPlan::default(),
            false => TeachingPlan {
                title: messages.take("plan-title"),
                about: messages.take("plan-about"),
                weeks,
            },
        };
        let title = messages.take("title");
        let faults = messages.into_faults().map(|why| (1, why)).collect();
        Self {
            id: id.to_owned(),
            title,
            chapters,
            plan,
            order,
            faults,
        }
    }

    /// The faults of its files, whatever it names that does not exist, and ids that stand twice.
    pub(super) fn problems(&self, curriculum: &Curriculum) -> Vec<Problem> {
        let all = || chapters(curriculum.courses).map(|(_, chapter)| chapter);
        let listed = || self.chapters.iter().flat_map(|chapter| &chapter.lessons);
        let weeks = || self.plan.weeks.iter();
        let lessons = listed()
            .chain(weeks().flat_map(Week::lesson_ids))
            .filter(|id| curriculum.find(id).is_none());
        let words = weeks()
            .flat_map(|week| &week.words)
            .filter(|id| glossary::find(id).is_none());
        let is_game = |id: &String| {
            curriculum
                .lessons
                .iter()
                .flat_map(|it| &it.games)
                .any(|game| game.id == *id)
        };
        let games = weeks()
            .flat_map(|week| &week.games)
            .filter(|id| !is_game(id));
        let missing = lessons
            .chain(words)
            .chain(games)
            .map(|id| say!("problem-no-such-part", value = id));
        let chapter_ids = self.chapters.iter().map(|chapter| &chapter.id);
        let twice = chapter_ids
            .filter(|id| all().filter(|chapter| chapter.id == **id).count() > 1)
            .chain(listed().filter(|id| {
                all()
                    .flat_map(|it| &it.lessons)
                    .filter(|other| other == id)
                    .count()
                    > 1
            }))
            .map(|id| say!("problem-duplicate-id", value = id));
        let faults = self
            .faults
            .iter()
            .cloned()
            .chain(missing.chain(twice).map(|why| (1, why)));
        faults
            .map(|(line, message)| Problem {
                file: format!("courses/{}.toml", self.id),
                line,
                message,
            })
            .collect()
    }
}
