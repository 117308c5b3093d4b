//! Opening a data folder with one learner and with 300, each of whom has finished the course.

use std::rc::Rc;

use super::typical;
use crate::curriculum::Curriculum;
use crate::i18n::View;
use crate::platform::folder::Folder;
use crate::print::report;
use crate::progress::{Class, FIRST_LEARNER, Record};

fn finished(curriculum: &Curriculum) -> Record {
    let mut record = Record::default();
    for lesson in &curriculum.lessons {
        for step in lesson.exercises() {
            record.miss(&lesson.id, &step.id);
            record.solve(&lesson.id, &step.id, 2);
            record.refuse("blocked");
        }
    }
    record
}

pub fn run() {
    let curriculum = Curriculum::built_in();
    let record = finished(&curriculum);
    for size in [1, 300] {
        let Ok(folder) = tempfile::tempdir() else {
            return println!("no temporary folder");
        };
        let open = || Class::open(Rc::new(Folder::new(folder.path().to_owned())));
        let mut class = open();
        let names: Vec<String> = (0..size)
            .map(|number| format!("Seán Ó Súilleabháin {number}"))
            .collect();
        class.roster.change(move |roster| roster.add(&names, 1));
        let ids = class.ids();
        if let Some(fault) = ids
            .iter()
            .find_map(|id| class.merge_all([(id.as_str(), &record)]).1.pop())
        {
            return println!("{fault:?}");
        }
        let start = typical(21, || {
            let mut class = open();
            (
                Curriculum::built_in(),
                class.ids().first().map(|id| class.take(id)),
            )
        });
        let mut guest = class.take(FIRST_LEARNER);
        let save = typical(21, || guest.change(|record| record.refuse("pinned")));
        let overview = typical(21, || report::csv(&class.summary(&curriculum).0, View::Ga));
        println!(
            "{size} learners: start and choose one {start:.1?}, save {save:.1?}, overview and CSV {overview:.1?}"
        );
    }
}
