//! A game's moments as exercises.

use eframe::egui::Ui;

use crate::diagram::Diagram;
use crate::i18n::{Text, say};
use crate::play::{Alternatives, Moment};
use crate::task::Task;
use crate::ui::board::{BoardView, Input};
use crate::ui::exercise::{ExerciseView, Forward};
use crate::ui::kit::{self, Stage, Style};
use crate::ui::{Cx, Screen};
use crate::words;

pub struct Retry {
    moments: Vec<Moment>,
    index: usize,
    /// An exercise opens once the search has been through every move that might be tried.
    search: Option<Task<Alternatives>>,
    view: Option<ExerciseView>,
    /// Shows the position until then.
    board: BoardView,
}

impl Retry {
    pub fn new(moments: &[Moment], index: usize) -> Self {
        let search = moments.get(index).map(Moment::think_of_alternatives);
        Self {
            moments: moments.to_vec(),
            index,
            search,
            view: None,
            board: BoardView::default(),
        }
    }
}

impl Screen for Retry {
    fn title(&self, _: &Cx) -> Text {
        say!("play-moments")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(moment) = self.moments.get(self.index) else {
            return cx.nav.back();
        };
        if let Some(alternatives) = self
            .search
            .as_mut()
            .and_then(|search| kit::in_this_frame(ui, || search.step()))
        {
            self.search = None;
            self.view = Some(ExerciseView::new(words::play::moment_step(
                moment,
                &alternatives,
            )));
        }
        let Some(view) = &mut self.view else {
            let (stage, position) = (Stage::new(ui), moment.game.position());
            let diagram = Diagram {
                view: position.turn(),
                ..Diagram::of(moment.game.start())
            };
            self.board.show(ui, stage.board, &diagram, Input::None);
            kit::one_line(ui, stage.panel, &say!("play-thinking"), Style::Heading);
            return ui.ctx().request_repaint();
        };
        let (index, total) = (self.index, self.moments.len());
        let label = if index + 1 < total {
            say!("app-next")
        } else {
            say!("play-back-to-game")
        };
        let outcome = view.show(
            ui,
            &cx.sounds(),
            &Forward {
                label,
                can_go_back: index > 0,
            },
            |ui, _| {
                kit::text(
                    ui,
                    &say!("exercise-tally", done = index + 1, total = total),
                    Style::Strong,
                );
            },
        );
        if outcome.forward && index + 1 == total {
            cx.nav.back();
        } else if outcome.forward || outcome.back {
            *self = Self::new(
                &self.moments,
                if outcome.forward {
                    index + 1
                } else {
                    index.saturating_sub(1)
                },
            );
            ui.ctx().request_repaint();
        }
    }
}
