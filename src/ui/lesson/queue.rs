//! The open exercise of a queue on screen. Lessons, puzzles, the review and a game's moments share it.

use eframe::egui::Ui;

use crate::curriculum::Curriculum;
use crate::i18n::Text;
use crate::progress::Record;
use crate::study::queue::{Answer, Entry, Queue, Source};
use crate::ui::exercise::{ExerciseOutput, ExerciseView, Forward};
use crate::ui::{Cx, kit, play};

/// A queue, and the view of its open exercise.
pub struct QueueView<S> {
    pub queue: Queue<S>,
    /// With the opening that it was made for.
    view: Option<(u64, ExerciseView)>,
}

impl<S: Source> QueueView<S> {
    pub fn new(queue: Queue<S>) -> Self {
        Self { queue, view: None }
    }

    /// Gives the queue this frame's share of time to open what is wanted. A screen does this first.
    pub fn fill(&mut self, ui: &Ui, record: &Record, curriculum: &Curriculum) {
        if self.queue.wanted().is_some() {
            kit::in_this_frame(ui, || self.queue.fill(record, curriculum).then_some(()));
            ui.ctx().request_repaint();
        }
    }

    /// Fills the screen if an exercise is open. `label` is for the button that goes on once it is solved.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        label: Text,
        header: impl FnOnce(&mut Ui, &mut ExerciseView, &Queue<S>, &Record),
    ) {
        let queue = &mut self.queue;
        let Some(Entry::Exercise(step, _)) = queue.entry() else {
            return;
        };
        self.view.take_if(|(made, _)| *made != queue.openings());
        let fresh = || (queue.openings(), ExerciseView::new((**step).clone()));
        let (_, view) = self.view.get_or_insert_with(fresh);
        let can_go_back = queue.can_go_back();
        let forward = Forward { label, can_go_back };
        let output: ExerciseOutput = view.show(ui, &cx.sounds(), &forward, |ui, view| {
            header(ui, view, queue, cx.learner.record.get());
        });
        if let Some(feedback) = &output.feedback {
            let answer = Answer {
                tutor: view.tutor(),
                feedback,
                solved: output.solved,
            };
            queue.credit(&answer, &mut cx.learner.record, cx.host.today());
        }
        if output.forward {
            queue.forward(&mut cx.learner.record);
        } else if output.back {
            queue.back();
        }
        if queue.wanted().is_some() {
            ui.ctx().request_repaint();
        }
        if let Some((position, side)) = output.play_out {
            play::play_out(cx, position, side);
        }
    }
}
