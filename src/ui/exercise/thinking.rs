//! The tutor's work on a gesture, spread over as many frames as it takes.

use eframe::egui::Ui;

use crate::i18n::{Text, say};
use crate::rules::Move;
use crate::task::Task;
use crate::tutor::{Event, Feedback, Tutor};
use crate::ui::kit;

/// Seconds before the wait is put into words, which would otherwise only flash.
const PATIENCE: f64 = 0.3;

/// The tutor afterwards, the event, and what came of it.
type Outcome = (Tutor, Event, Feedback);

/// Works on a copy of the tutor, so that dropping it leaves no trace.
pub struct Thinking {
    task: Task<Outcome>,
    /// The learner's move, which stands on the board while it is judged.
    pub mv: Option<Move>,
    words: Text,
    since: Option<f64>,
    is_slow: bool,
}

impl Thinking {
    pub fn about(event: Event, mut tutor: Tutor) -> Self {
        let (mv, words) = match event {
            Event::Move(attempt) => (
                tutor.position().attempt(attempt).ok(),
                say!("play-thinking"),
            ),
            Event::Hint => (None, say!("play-seeking-hint")),
            _ => (None, say!("play-thinking")),
        };
        Self::new(mv, words, async move {
            let feedback = tutor.handle_in_slices(event).await;
            (tutor, event, feedback)
        })
    }

    pub fn about_the_answer(mut tutor: Tutor) -> Self {
        Self::new(None, say!("play-thinking"), async move {
            let (event, feedback) = tutor.reveal().await;
            (tutor, event, feedback)
        })
    }

    fn new(mv: Option<Move>, words: Text, work: impl Future<Output = Outcome> + 'static) -> Self {
        Self {
            task: Task::new(work),
            mv,
            words,
            since: None,
            is_slow: false,
        }
    }

    /// Does this frame's share.
    pub fn go_on(&mut self, ui: &Ui) -> Option<Outcome> {
        let now = ui.input(|input| input.time);
        self.is_slow = now - *self.since.get_or_insert(now) >= PATIENCE;
        ui.ctx().request_repaint();
        kit::in_this_frame(ui, || self.task.step())
    }

    /// What to say of a wait that has grown long enough to notice.
    pub fn words(&self) -> Option<&Text> {
        self.is_slow.then_some(&self.words)
    }
}
