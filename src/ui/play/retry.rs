//! A game's moments as exercises.

use eframe::egui::Ui;

use crate::diagram::Diagram;
use crate::i18n::{Text, say};
use crate::play::Moment;
use crate::study::queue::{Moments, Queue};
use crate::ui::board::{BoardView, Input};
use crate::ui::kit::{self, Stage, Style};
use crate::ui::lesson::QueueView;
use crate::ui::{Cx, Screen};
use crate::words;

/// Another try at each of a finished game's mistakes.
pub struct Retry {
    moments: QueueView<Moments>,
    /// Shows the position until its exercise is ready.
    board: BoardView,
}

impl Retry {
    pub fn new(moments: &[Moment], index: usize) -> Self {
        let source = Moments::new(moments.to_vec(), words::play::moment_step);
        Self {
            moments: QueueView::new(Queue::new(source, index)),
            board: BoardView::default(),
        }
    }
}

impl Screen for Retry {
    fn title(&self, _: &Cx) -> Text {
        say!("play-moments")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.moments
            .fill(ui, cx.learner.record.get(), cx.library.curriculum());
        let queue = &self.moments.queue;
        if let Some(moment) = queue.wanted().and_then(|at| queue.source().all.get(at)) {
            let stage = Stage::new(ui);
            let diagram = Diagram {
                view: moment.game.position().turn(),
                ..Diagram::of(moment.game.start())
            };
            self.board.show(ui, stage.board, &diagram, Input::None);
            kit::one_line(ui, stage.panel, &say!("play-thinking"), Style::Heading);
            return;
        }
        self.board = BoardView::default();
        let (done, total) = (queue.index() + 1, queue.source().all.len());
        let label = if done < total {
            say!("app-next")
        } else {
            say!("play-back-to-game")
        };
        self.moments.show(ui, cx, label, |ui, _, _, _| {
            let place = say!("exercise-tally", done = done, total = total);
            kit::text(ui, &place, Style::Strong);
        });
        if self.moments.queue.wanted() == Some(total) {
            cx.nav.back();
        }
    }
}
