//! An export as a whole backup: filling it with the teacher's material, and taking in any number of them.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use crate::authoring::ids::slug;
use crate::authoring::{Added, Clash, Library, Shelf};
use crate::curriculum::LessonSource;
use crate::decode::decode;
use crate::demo::SavedPositions;
use crate::i18n::Text;
use crate::lesson::{self, Lesson};
use crate::progress::{
    Class, Document, Export, FIRST_LEARNER, Fault, LessonFile, Match, Record, Roster, Settings,
    Storage,
};

/// Word for word, unless its texts are in Fluent files, which do not travel.
fn lesson_file(source: &LessonSource, lesson: Option<&Arc<Lesson>>) -> Option<LessonFile> {
    let text = match lesson.filter(|lesson| (source.texts)(&lesson.id).is_some()) {
        Some(lesson) => lesson::write(lesson),
        None => decode(source.bytes.as_ref().ok()?).ok()?,
    };
    Some(LessonFile {
        name: source.file.rsplit(['/', '\\']).next()?.to_owned(),
        text,
    })
}

/// Adds all that the device holds or, to one child's export, the lessons that the child has worked in.
pub fn pack(
    export: &mut Export,
    is_whole: bool,
    storage: &Rc<dyn Storage>,
    library: &Library,
) -> Option<Fault> {
    let is_used = |id: &String| {
        export
            .only_record()
            .is_some_and(|record| record.lessons.contains_key(id))
    };
    let wanted = library
        .sources()
        .filter(|(_, lesson)| is_whole || lesson.is_some_and(|it| is_used(&it.id)));
    export.own_lessons = wanted
        .filter_map(|(source, lesson)| lesson_file(source, lesson))
        .collect();
    if !is_whole {
        return None;
    }
    let positions: Document<SavedPositions> = Document::open(storage.clone(), SavedPositions::FILE);
    export.positions.clone_from(&positions.get().positions);
    let settings: Document<Settings> = Document::open(storage.clone(), Settings::FILE);
    export.settings = Some(settings.get().clone()).filter(|it| *it != Settings::default());
    positions.fault()
}

/// One exported file on its way in.
pub struct ExportFile {
    pub name: String,
    pub export: Export,
    /// The learner who gets the file's only record, whatever name is on it.
    pub owner: Option<String>,
}

impl ExportFile {
    pub fn is_nameless(&self) -> bool {
        self.export.learners.is_empty() && self.export.guest.is_some()
    }
}

/// What importing would do, for the teacher to agree to.
#[derive(Default)]
pub struct ImportPreview {
    /// Each counted once, however many files have them.
    pub learners: usize,
    pub newcomers: usize,
    /// Those who are matched by their name alone, and the newcomers if they are other children.
    pub namesakes: Vec<String>,
    pub newcomers_apart: usize,
    /// The titles of the teacher's lessons whose id another lesson in the files has.
    pub clashes: Vec<Text>,
}

/// What came in.
#[derive(Default)]
pub struct Receipt {
    /// The ids of those who had work in the files.
    pub learners: HashSet<String>,
    pub lessons: usize,
    pub positions: usize,
    pub faults: Vec<Fault>,
}

fn unowned(parcels: &[ExportFile]) -> Vec<&Export> {
    parcels
        .iter()
        .filter(|parcel| parcel.owner.is_none())
        .map(|parcel| &parcel.export)
        .collect()
}

fn sound_lesson(file: &LessonFile) -> Option<Arc<Lesson>> {
    let reading = LessonSource::new(&file.name, file.text.as_bytes()).read();
    reading.lesson.filter(|_| reading.problems.is_empty())
}

/// Fourteen devices carry the same lessons, and each is read once.
fn distinct_lessons(parcels: &[ExportFile]) -> Vec<&LessonFile> {
    let mut seen: HashSet<&str> = HashSet::new();
    let all = parcels.iter().flat_map(|parcel| &parcel.export.own_lessons);
    all.filter(|file| seen.insert(&file.text)).collect()
}

pub fn preview(parcels: &[ExportFile], roster: &Roster, shelf: &Shelf) -> ImportPreview {
    let exports = unowned(parcels);
    let matches = |apart: bool| {
        Export::match_all(&exports, roster, apart)
            .into_iter()
            .flatten()
    };
    let newcomers = |apart: bool| matches(apart).filter(|found| *found == Match::New).count();
    let matched = || {
        exports
            .iter()
            .flat_map(|export| &export.learners)
            .map(|it| &it.learner)
            .zip(matches(false))
    };
    let ids: HashSet<String> = matched()
        .map(|(theirs, found)| found.id(theirs).to_owned())
        .collect();
    let namesakes = matched().filter(|(_, found)| matches!(found, Match::Namesake(_)));
    let namesakes: BTreeSet<String> = namesakes.map(|(theirs, _)| theirs.label()).collect();
    let lessons = distinct_lessons(parcels)
        .into_iter()
        .filter_map(sound_lesson);
    let clashing: BTreeSet<String> = lessons
        .filter(|it| shelf.covering(it).is_none())
        .map(|it| it.id.clone())
        .collect();
    ImportPreview {
        learners: ids.len(),
        newcomers: newcomers(false),
        namesakes: namesakes.into_iter().collect(),
        newcomers_apart: newcomers(true),
        clashes: clashing
            .iter()
            .filter_map(|id| shelf.replaceable(id).cloned())
            .collect(),
    }
}

/// Keeps the files' lessons, and moves the work in each to the id that it has here. Returns how many are new.
pub fn unpack_lessons(
    parcels: &mut [ExportFile],
    clash: Clash,
    shelf: &mut Shelf,
) -> Result<usize, Text> {
    let mut renamed: HashMap<String, (String, String)> = HashMap::new();
    let (mut written, mut count): (HashSet<String>, usize) = Default::default();
    for file in distinct_lessons(parcels) {
        let Some(lesson) = sound_lesson(file) else {
            let stem = slug(file.name.trim_end_matches(".toml"));
            count += usize::from(shelf.create(&stem, file.text.as_bytes())?.1);
            continue;
        };
        let wanted = lesson.id.clone();
        // One file's lesson never replaces another's.
        let clash = if written.contains(&wanted) {
            Clash::KeepBoth
        } else {
            clash
        };
        let added = match shelf.covering(&lesson) {
            Some(id) => Added::Repeat(id),
            None => shelf.add_file(&lesson, file.text.as_bytes(), clash)?,
        };
        let id = added.id().unwrap_or(&wanted).to_owned();
        count += usize::from(!matches!(added, Added::Repeat(_)));
        written.insert(id.clone());
        renamed.insert(file.text.clone(), (wanted, id));
    }
    for ExportFile { export, .. } in parcels {
        let mut moves: Vec<_> = export
            .own_lessons
            .iter()
            .filter_map(|file| renamed.get(&file.text))
            .collect();
        // `a-2` has to move on before `a` can take its id.
        moves.sort_by_key(|(from, _)| Reverse(from.len()));
        moves
            .into_iter()
            .for_each(|(from, to)| export.rename_lesson(from, to));
    }
    Ok(count)
}

/// Takes in the learners and the saved positions. The settings come too on a device that has never been used.
pub fn unpack(
    parcels: &[ExportFile],
    namesakes_differ: bool,
    class: &mut Class,
    storage: &Rc<dyn Storage>,
) -> Receipt {
    let mut receipt = Receipt::default();
    let is_unused =
        !class.exists() && class.with(FIRST_LEARNER, |record| *record.get() == Record::default());
    let mut matches =
        Export::match_all(&unowned(parcels), class.roster.get(), namesakes_differ).into_iter();
    for ExportFile { export, owner, .. } in parcels {
        let (arrived, faults) = match owner.as_ref().zip(export.only_record()) {
            Some((id, record)) => class.merge_all([(id.as_str(), record)]),
            None => class.import(export, &matches.next().unwrap_or_default()),
        };
        receipt.learners.extend(arrived);
        receipt.faults.extend(faults);
    }
    let theirs: Vec<_> = parcels
        .iter()
        .flat_map(|parcel| parcel.export.positions.clone())
        .collect();
    if !theirs.is_empty() {
        let mut positions: Document<SavedPositions> =
            Document::open(storage.clone(), SavedPositions::FILE);
        let before = positions.get().positions.len();
        receipt.faults.extend(
            positions
                .change_if_saved(move |ours| ours.merge(&theirs))
                .err(),
        );
        receipt.positions = positions.get().positions.len().saturating_sub(before);
    }
    if let Some(theirs) = parcels
        .iter()
        .find_map(|it| it.export.settings.clone())
        .filter(|_| is_unused)
    {
        Document::open(storage.clone(), Settings::FILE).change(move |ours: &mut Settings| {
            if *ours == Settings::default() {
                ours.clone_from(&theirs);
            }
        });
    }
    receipt
}
