//! The demonstration board: four tools share one board, one history and one row of buttons.

mod controls;
mod drawing;
mod files;
mod goals;
mod maker;
mod moving;
mod overlays;
mod playing;
mod setup;

use drawing::Pen;
use eframe::egui::{Event, Key, Rect, Ui};
use files::FileDialog;
use setup::Held;

use super::board::{BoardView, Gesture, Input};
use super::kit::{self, Stage, Style};
use super::{Cx, Route, Screen, Sound, route};
use crate::demo::{History, Overlays, Scene};
use crate::diagram::{Diagram, Mark};
use crate::explain::{Explanation, problem};
use crate::i18n::{Text, say};
use crate::rules::{Color, Game, Position};
use crate::words::feedback::Mood;

/// What outlasts the screen, so that a stray tap on Back costs the teacher nothing.
#[derive(Default)]
pub struct Desk {
    /// The board as it was last changed, and the side at the bottom.
    board: Option<(Scene, Color)>,
    /// The lesson that the last exercise went to.
    lesson: Option<String>,
    draft: Option<maker::Draft>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tool {
    Move,
    SetUp,
    Draw,
    Show,
}

/// The demonstration board's screen.
pub struct Demo {
    history: History,
    /// The side at the bottom.
    view: Color,
    board: BoardView,
    tool: Tool,
    by_rules: bool,
    held: Held,
    pen: Pen,
    overlays: Overlays,
    /// Why a move was refused, or other news. It goes when the scene changes.
    said: Option<(Mood, Explanation)>,
    dialog: Option<FileDialog>,
    /// Whether the teacher is being asked for her colour against the computer.
    choosing_side: bool,
    /// Whether projector mode was switched on here.
    projected: bool,
}

impl Demo {
    /// Without a scene, the board is as it was last left.
    pub fn new(cx: &Cx, from: Option<route::BoardSetup>) -> Self {
        let brought = from.map(
            |route::BoardSetup {
                 position,
                 view,
                 mut marks,
             }| {
                // These answer a question that was left behind.
                marks.retain(|mark| !matches!(mark, Mark::Tick(_)));
                (Scene::new(Game::new(position), marks), view)
            },
        );
        let (scene, view) = brought
            .or_else(|| cx.desk.board.clone())
            .unwrap_or((Position::start().into(), Color::White));
        Self {
            history: History::new(scene),
            view,
            board: BoardView::default(),
            tool: Tool::Move,
            by_rules: true,
            held: Held::Nothing,
            pen: Pen::default(),
            overlays: Overlays::default(),
            said: None,
            dialog: None,
            choosing_side: false,
            projected: false,
        }
    }

    fn scene(&self) -> &Scene {
        self.history.now()
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Scene) -> T) -> T {
        self.said = None;
        self.history.change(change)
    }

    fn replace(&mut self, scene: Scene) {
        self.change(|now| *now = scene);
    }

    /// All that the class sees: the drawings, the overlays and the reasons for a refusal.
    fn diagram(&self) -> Diagram {
        let mut diagram = self.scene().diagram(self.view);
        diagram
            .marks
            .splice(0..0, self.overlays.marks(self.scene()));
        diagram
            .marks
            .extend(self.said.iter().flat_map(|(_, told)| &told.marks));
        diagram
    }

    fn show_board(&mut self, ui: &mut Ui, rect: Rect, cx: &Cx) {
        let mut diagram = self.diagram();
        diagram.marks.extend(self.pen.started());
        let ruled = self.ruled_position();
        let input = match (self.tool, &ruled) {
            (_, Some(position)) => Input::Moves(position),
            (Tool::Draw, _) => Input::Draw,
            (Tool::Show, _) => Input::Place,
            (Tool::SetUp, _) if self.held != Held::Nothing => Input::Place,
            _ => Input::Free,
        };
        self.board.pen = Some(self.pen.tone);
        let Some(gesture) = self.board.show(ui, rect, &diagram, input) else {
            return;
        };
        match gesture {
            Gesture::Drawn(from, to) => {
                let mark = if self.tool == Tool::Draw {
                    self.pen.draw(from, to)
                } else {
                    Some(self.pen.stroke(from, to))
                };
                self.change(|scene| mark.into_iter().for_each(|mark| scene.toggle_mark(mark)));
            }
            Gesture::Attempt(attempt) if ruled.is_some() => self.play(attempt, cx),
            Gesture::Attempt(attempt) => {
                self.change(|scene| scene.slide(attempt.from, attempt.to));
                self.overlays.moves_of = (self.tool == Tool::Show).then_some(attempt.to);
                cx.sounds().play(Sound::Move);
            }
            Gesture::Removed(at) => self.change(|scene| scene.remove(at)),
            Gesture::Tap(at) if self.tool == Tool::SetUp => self.use_held(at, cx),
            Gesture::Tap(at) if self.tool == Tool::Show => {
                self.overlays.moves_of = (self.overlays.moves_of != Some(at)).then_some(at);
            }
            Gesture::Tap(_) => self.said = None,
        }
    }

    /// What the class is told.
    fn news(&self, ui: &mut Ui, cx: &Cx) {
        kit::for_the_class(ui, cx.nav.is_presenting, |ui| {
            let note = self
                .said
                .as_ref()
                .map(|(mood, told)| (kit::note(ui, *mood, &told.text).rect, &told.text));
            kit::reveal_new(ui, note);
            if let Some(game) = self
                .scene()
                .game()
                .ok()
                .filter(|_| self.tool == Tool::Move && self.by_rules)
            {
                moving::status(ui, game);
            }
            if self.overlays.material {
                self.material(ui);
            }
        });
        if let Err(why) = self.scene().position() {
            kit::banner(
                ui,
                Mood::Wrong,
                &say!("demo-no-rules", why = problem::bad_position(why)),
            );
        }
    }

    /// The news comes after the buttons, so that they never move under the teacher's hand.
    fn body(&mut self, ui: &mut Ui, cx: &Cx, cramped: bool) {
        match self.tool {
            Tool::Move => {
                self.choose_rules(ui);
                if !cramped {
                    self.offer_game(ui);
                }
            }
            Tool::SetUp => self.trays(ui, cx, cramped),
            Tool::Draw => self.drawing(ui),
            Tool::Show => self.overlay_choices(ui),
        }
        ui.push_id("news", |ui| self.news(ui, cx));
        match self.tool {
            Tool::Move if self.said.is_some() => {}
            Tool::Move if self.by_rules => {
                _ = kit::text(ui, &say!("demo-rules-help"), Style::Small)
            }
            Tool::Move => _ = kit::text(ui, &say!("demo-free-help"), Style::Small),
            Tool::SetUp => self.castling(ui),
            Tool::Draw | Tool::Show => {}
        }
        // A small panel needs its room for the news.
        if cramped && self.tool == Tool::Move {
            self.offer_game(ui);
        }
    }

    /// Ctrl+V and Ctrl+C, on the board itself.
    fn clipboard(&mut self, ui: &Ui) {
        for event in ui.input(|input| input.events.clone()) {
            let news = match event {
                Event::Paste(text) => self.use_fen(&text).err().map(|why| (Mood::Wrong, why)),
                Event::Copy => Some(self.copy_fen(ui)),
                _ => continue,
            };
            self.said = news.map(|(mood, text)| (mood, text.into()));
        }
    }
}

impl Screen for Demo {
    fn title(&self, _: &Cx) -> Text {
        say!("teacher-demo")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Demo(None))
    }

    fn is_presenting(&self) -> bool {
        self.projected
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let stage = Stage::new(ui);
        let cramped = stage.is_cramped(ui);
        let (mut keyed, mut pressed) = (None, None);
        if self.dialog.is_none() && !self.choosing_side {
            self.clipboard(ui);
            keyed = self.key_action(ui);
        }
        self.show_board(ui, stage.board, cx);
        let below = self.show_tools(ui, stage.panel, cx, cramped);
        ui.push_id(self.tool, |ui| {
            kit::panel(
                ui,
                stage.panel.with_min_y(below),
                &mut (&mut *self, &mut *cx),
                |ui, (demo, cx)| demo.body(ui, cx, cramped),
                |ui, (demo, cx)| pressed = demo.controls(ui, cx, cramped),
            );
        });
        self.show_dialog(ui, cx);
        self.choose_side(ui, cx);
        pressed
            .or(keyed)
            .into_iter()
            .for_each(|action| self.act(action, cx));
        if self.projected {
            self.projected = !kit::shortcut(ui, &[Key::Escape]);
        } else if cx.nav.is_presenting && kit::shortcut(ui, &[Key::D, Key::Escape]) {
            // The projector's key for this board also leads back.
            cx.nav.back();
        }
        if self.history.can_undo() || self.history.can_redo() {
            cx.desk.board = Some((self.scene().clone(), self.view));
        }
    }
}
