//! The demonstration board: four tools share one board, one history and one row of buttons.

mod drawing;
mod files;
mod maker;
mod moving;
mod overlays;
mod setup;

use drawing::Pen;
use eframe::egui::{Align, Event, Key, Layout, Modifiers, Rect, Ui};
use files::Dialog;
use setup::Held;

use super::board::{BoardView, Gesture, Input};
use super::kit::{self, Button, Stage, Style};
use super::{Cx, Look, Route, Screen, Sound, route};
use crate::demo::{History, Overlays, Scene};
use crate::diagram::{Diagram, Mark};
use crate::rules::{Color, Game, Position};
use crate::text::Text;
use crate::words::feedback::Mood;
use crate::words::{Told, problem, say};

/// What outlasts the screen, so that a stray tap on Back costs the teacher nothing.
#[derive(Default)]
pub struct Desk {
    /// The board as it was last changed, and the side at the bottom.
    board: Option<(Scene, Color)>,
    /// The lesson that the last exercise went to.
    lesson: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tool {
    Move,
    SetUp,
    Draw,
    Show,
}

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
    said: Option<(Mood, Told)>,
    dialog: Option<Dialog>,
}

impl Demo {
    /// Without a scene, the board is as it was last left.
    pub fn new(cx: &Cx, from: Option<route::Scene>) -> Self {
        let brought = from.map(|route::Scene { position, view, mut marks }| {
            // These answer a question that was left behind.
            marks.retain(|mark| !matches!(mark, Mark::Tick(_)));
            (Scene::new(Game::new(position), marks), view)
        });
        let (scene, view) =
            brought.or_else(|| cx.desk.board.clone()).unwrap_or((Position::start().into(), Color::White));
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
        diagram.marks.splice(0..0, self.overlays.marks(self.scene()));
        diagram.marks.extend(self.said.iter().flat_map(|(_, told)| &told.marks));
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
        let Some(gesture) = self.board.show(ui, rect, &diagram, input) else { return };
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
                cx.sound(Sound::Move);
            }
            Gesture::Removed(at) => self.change(|scene| scene.remove(at)),
            Gesture::Tap(at) if self.tool == Tool::SetUp => self.use_held(at, cx),
            Gesture::Tap(at) if self.tool == Tool::Show => {
                self.overlays.moves_of = (self.overlays.moves_of != Some(at)).then_some(at);
            }
            Gesture::Tap(_) => self.said = None,
        }
    }

    /// Returns where the rest of the panel starts.
    fn show_tools(&mut self, ui: &mut Ui, panel: Rect, cx: &Cx, cramped: bool) -> f32 {
        let tools = [
            (Tool::Move, say!("demo-tool-move"), "hand", Key::Num1),
            (Tool::SetUp, say!("demo-tool-set-up"), "pawn", Key::Num2),
            (Tool::Draw, say!("demo-tool-draw"), "pen", Key::Num3),
            (Tool::Show, say!("demo-tool-show"), "eye", Key::Num4),
        ];
        let mut ui = kit::child(ui, "tools", panel, Layout::top_down(Align::Min));
        let buttons = tools.iter().map(|(tool, name, icon, _)| {
            let label = if cramped { Text::same(name.get(cx.view.first())) } else { name.clone() };
            Button::new(label).named(name.clone()).icon(icon).upright().selected(self.tool == *tool)
        });
        let pressed = kit::choose(&mut ui, buttons);
        let keyed = tools.iter().position(|(.., key)| kit::shortcut(&ui, &[*key]));
        if let Some((tool, ..)) = pressed.or(keyed).and_then(|index| tools.get(index)) {
            (self.tool, self.said, self.overlays.moves_of) = (*tool, None, None);
            self.pen.lift();
            self.board.select(None);
        }
        let gap = if cramped { 8.0 } else { 20.0 };
        if !cramped {
            ui.painter().hline(
                panel.x_range(),
                ui.min_rect().bottom() + gap / 2.0,
                (1.5, Look::of(&ui).colors.line),
            );
        }
        ui.min_rect().bottom() + gap
    }

    /// What the class is told.
    fn news(&self, ui: &mut Ui, cx: &Cx) {
        kit::for_the_class(ui, cx.presenting, |ui| {
            let note =
                self.said.as_ref().map(|(mood, told)| (kit::note(ui, *mood, &told.text).rect, &told.text));
            kit::reveal_new(ui, note);
            if let Some(game) = self.scene().game().ok().filter(|_| self.tool == Tool::Move && self.by_rules)
            {
                moving::status(ui, game);
            }
            if self.overlays.material {
                self.material(ui);
            }
        });
        if let Err(why) = self.scene().position() {
            kit::banner(ui, Mood::Wrong, &say!("demo-no-rules", why = problem::bad_position(why)));
        }
    }

    /// The news comes after the buttons, so that they never move under the teacher's hand.
    fn body(&mut self, ui: &mut Ui, cx: &Cx) {
        match self.tool {
            Tool::Move => self.choose_rules(ui),
            Tool::SetUp => self.trays(ui, cx),
            Tool::Draw => self.drawing(ui),
            Tool::Show => self.overlay_choices(ui),
        }
        ui.push_id("news", |ui| self.news(ui, cx));
        match self.tool {
            Tool::Move if self.said.is_some() => {}
            Tool::Move if self.by_rules => _ = kit::text(ui, &say!("demo-rules-help"), Style::Small),
            Tool::Move => _ = kit::text(ui, &say!("demo-free-help"), Style::Small),
            Tool::SetUp => self.castling(ui),
            Tool::Draw | Tool::Show => {}
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, cramped: bool) {
        let on_board = [
            Button::new(say!("demo-undo")).icon("undo").enabled(self.history.can_undo()),
            Button::new(say!("demo-redo")).icon("redo").enabled(self.history.can_redo()),
            Button::new(say!("board-flip")).icon("flip"),
        ];
        let files = [
            Button::new(say!("demo-open")).icon("open"),
            Button::new(say!("demo-save")).icon("save"),
            Button::new(say!("maker-short")).named(say!("maker-title")).icon("plus"),
        ];
        let pressed = if cramped {
            kit::choose(ui, on_board.into_iter().chain(files).map(Button::icon_only))
        } else {
            let upper = kit::choose(ui, on_board.map(Button::icon_only));
            upper.or(kit::choose(ui, files.map(Button::upright)).map(|index| index + 3))
        };
        let chord = |modifiers: Modifiers, key: Key| {
            self.has_keys(ui) && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        let redo = chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || chord(Modifiers::COMMAND, Key::Y);
        let keyed = [
            chord(Modifiers::COMMAND, Key::Z) || kit::shortcut(ui, &[Key::U, Key::PageUp]),
            redo || kit::shortcut(ui, &[Key::PageDown]),
            kit::shortcut(ui, &[Key::F]),
        ];
        let Some(pressed) = pressed.or(keyed.iter().position(|key| *key)) else { return };
        self.said.take_if(|_| pressed < 2);
        match pressed {
            0 => self.history.undo(),
            1 => self.history.redo(),
            2 => self.view = !self.view,
            3 => self.dialog = Some(Dialog::open(cx)),
            4 => self.dialog = Some(Dialog::save(cx)),
            _ => cx.push(maker::Maker::new(cx, self.scene().clone(), self.view)),
        }
    }

    fn has_keys(&self, ui: &Ui) -> bool {
        self.dialog.is_none() && !ui.ctx().text_edit_focused()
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

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let stage = Stage::new(ui);
        let cramped = stage.is_cramped(ui);
        if self.has_keys(ui) {
            self.clipboard(ui);
        }
        self.show_board(ui, stage.board, cx);
        let below = self.show_tools(ui, stage.panel, cx, cramped);
        ui.push_id(self.tool, |ui| {
            kit::panel(
                ui,
                stage.panel.with_min_y(below),
                &mut (&mut *self, &mut *cx),
                |ui, (demo, cx)| demo.body(ui, cx),
                |ui, (demo, cx)| demo.controls(ui, cx, cramped),
            );
        });
        self.show_dialog(ui, cx);
        // The projector's key for this board also leads back to the lesson.
        if cx.presenting && kit::shortcut(ui, &[Key::D, Key::Escape]) {
            cx.back();
        }
        if self.history.can_undo() || self.history.can_redo() {
            cx.desk.board = Some((self.scene().clone(), self.view));
        }
    }
}
