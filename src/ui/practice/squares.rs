//! The trainer for the names of the squares. There is no clock unless the learner starts one.

use eframe::egui::{Align, FontId, Key, Sense, Ui, Vec2, vec2};

use crate::diagram::{Diagram, Mark, art};
use crate::explain::Explanation;
use crate::i18n::{Text, say};
use crate::lesson::Goal;
use crate::practice::{Drill, Squares};
use crate::rules::Color;
use crate::tutor::{Event, Feedback, Tutor};
use crate::ui::board::{BoardView, Gesture, Input};
use crate::ui::kit::{self, Button, Stage, Style, Tile};
use crate::ui::{Cx, Look, Route, Screen, Sound, look};
use crate::words::feedback::{self, Mood};
use crate::words::question;

const ROUND_SECONDS: f64 = 60.0;

fn title(drill: Drill) -> Text {
    if drill == Drill::Find {
        say!("squares-find")
    } else {
        say!("squares-name")
    }
}

pub fn tile(ui: &mut Ui, cx: &mut Cx, drill: Drill) {
    let picture = art::picture(if drill == Drill::Find {
        "board"
    } else {
        "lines"
    });
    if Tile::new(picture, &title(drill))
        .detail(&say!("squares-title"))
        .show(ui)
        .clicked()
    {
        cx.nav.push(SquareScreen::new(drill, cx.host.fresh_seed()));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    Off,
    Until(f64),
    RunOut,
}

struct SquareScreen {
    drill: Drill,
    squares: Squares,
    tutor: Tutor,
    /// One board for all the questions, so that the keyboard keeps its place on it.
    board: BoardView,
    said: (Mood, Explanation),
    /// Squares got at the first try, and squares answered.
    score: (u32, u32),
    clock: Clock,
    /// What the buttons or the board asked for in this frame.
    event: Option<Event>,
}

impl SquareScreen {
    fn new(drill: Drill, seed: u64) -> Self {
        let mut squares = Squares::new(seed);
        Self {
            tutor: Tutor::new(squares.next(drill, Color::White, true)),
            drill,
            squares,
            board: BoardView::default(),
            said: (Mood::Plain, Explanation::default()),
            score: (0, 0),
            clock: Clock::Off,
            event: None,
        }
    }

    fn deal(&mut self, view: Color, coordinates: bool) {
        self.tutor = Tutor::new(self.squares.next(self.drill, view, coordinates));
        self.said = (Mood::Plain, Explanation::default());
    }

    fn handle(&mut self, event: Event, cx: &Cx) {
        let feedback = self.tutor.handle(event);
        if feedback == Feedback::Ignored {
            return;
        }
        self.said = feedback::tell(&self.tutor, &feedback);
        if self.said.0 == Mood::Wrong {
            cx.sounds().play(Sound::Refusal);
        }
        if let Some(square) = self.squares.last().filter(|_| self.tutor.is_solved()) {
            cx.sounds().play(Sound::Move);
            let struggled = self.tutor.struggled();
            self.score = (self.score.0 + u32::from(!struggled), self.score.1 + 1);
            if struggled {
                self.squares.missed();
            }
            self.deal(self.tutor.step().view, self.tutor.step().coordinates);
            self.said = (
                Mood::Good,
                Explanation::new(say!("squares-right", square = square), [Mark::Tick(square)]),
            );
        }
    }

    /// The whole seconds left. It asks for one repaint, when that number changes.
    fn tick(&mut self, ui: &Ui, cx: &Cx) -> Option<u32> {
        let Clock::Until(end) = self.clock else {
            return None;
        };
        let left = end - ui.input(|input| input.time);
        if left <= 0.0 {
            cx.sounds().play(Sound::Success);
            self.clock = Clock::RunOut;
            self.said = (Mood::Good, say!("squares-time-up", n = self.score.0).into());
            return None;
        }
        ui.ctx()
            .request_repaint_after_secs((left - (left.ceil() - 1.0)) as f32);
        Some(left.ceil() as u32)
    }

    fn set_clock(&mut self, clock: Clock) {
        (self.clock, self.score) = (clock, (0, 0));
        self.deal(self.tutor.step().view, self.tutor.step().coordinates);
    }

    fn body(&mut self, ui: &mut Ui, seconds: Option<u32>, cramped: bool) {
        if self.clock != Clock::RunOut {
            self.task(ui, seconds, cramped);
            self.choices(ui, cramped);
            // On a phone the answers must be in sight without scrolling.
            if cramped {
                self.tally(ui, seconds);
            }
        }
        if !self.said.1.text.is_empty() {
            kit::banner(ui, self.said.0, &self.said.1.text);
        }
        if self.clock == Clock::RunOut {
            let again = Button::new(say!("squares-again"))
                .icon("restart")
                .primary()
                .wide()
                .show(ui);
            if again.clicked() {
                self.set_clock(Clock::Until(ui.input(|input| input.time) + ROUND_SECONDS));
            }
            if Button::new(say!("squares-no-clock"))
                .wide()
                .show(ui)
                .clicked()
            {
                self.set_clock(Clock::Off);
            }
        }
    }

    fn task(&self, ui: &mut Ui, seconds: Option<u32>, cramped: bool) {
        kit::card(ui, |ui| {
            let task = kit::centred(
                ui,
                &self.tutor.prompt().text,
                match self.drill {
                    _ if !cramped => Style::Lead,
                    Drill::Find => Style::Heading,
                    Drill::Name => Style::Strong,
                },
            );
            kit::announce(&task);
            if let Some(square) = self
                .squares
                .last()
                .filter(|_| self.drill == Drill::Find && !cramped)
            {
                let (font, ink) = (FontId::new(120.0, look::bold()), Look::of(ui).colors.accent);
                let name = kit::galley(
                    ui,
                    &square.to_string(),
                    font.clone(),
                    ink,
                    f32::INFINITY,
                    Align::Center,
                );
                let (rect, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), font.size), Sense::hover());
                ui.painter()
                    .galley(rect.center() - vec2(0.0, name.size().y / 2.0), name, ink);
            }
            if !cramped {
                self.tally(ui, seconds);
            }
        });
    }

    fn tally(&self, ui: &mut Ui, seconds: Option<u32>) {
        let (right, total) = self.score;
        let score = (total > 0).then(|| say!("squares-score", done = right, total = total));
        let clock = seconds.map(|n| say!("squares-seconds", n = n));
        let line = [clock, score]
            .into_iter()
            .flatten()
            .reduce(|line, part| line.then(&part));
        kit::centred(
            ui,
            &line.unwrap_or_else(|| say!("squares-no-hurry")),
            Style::Small,
        );
    }

    fn choices(&mut self, ui: &mut Ui, cramped: bool) {
        let Goal::Question(asked) = &self.tutor.step().goal else {
            return;
        };
        let (columns, height) = if cramped { (4.0, 48.0) } else { (2.0, 72.0) };
        let least = (ui.available_width() / columns - 11.0) / Look::of(ui).scale.sqrt();
        kit::grid(ui, least, asked.choices.len(), |ui, index| {
            let button = Button::new(question::choice(&asked.choices[index]))
                .enabled(!self.tutor.is_ruled_out(index));
            if button
                .wide()
                .at_least(Vec2::new(0.0, height))
                .show(ui)
                .clicked()
            {
                self.event = Some(Event::Choose(index));
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, cramped: bool) {
        let (view, coordinates) = (self.tutor.step().view, self.tutor.step().coordinates);
        let timed = matches!(self.clock, Clock::Until(_));
        let buttons = [
            (Button::new(say!("exercise-hint")).icon("hint"), Key::H),
            (Button::new(say!("board-flip")).icon("flip"), Key::F),
            (
                Button::new(say!("squares-coordinates"))
                    .icon("board")
                    .selected(coordinates),
                Key::C,
            ),
            (
                Button::new(say!("squares-clock"))
                    .icon("clock")
                    .selected(timed),
                Key::T,
            ),
        ];
        let (keys, asking) = (
            buttons.each_ref().map(|(_, key)| *key),
            self.clock != Clock::RunOut,
        );
        let mut buttons = buttons.into_iter().map(|(button, _)| {
            if cramped {
                button.compact().icon_only()
            } else {
                button.upright()
            }
            .enabled(asking)
        });
        let mut pressed = keys
            .into_iter()
            .find(|key| asking && kit::shortcut(ui, &[*key]));
        for row in keys.chunks(if cramped { 4 } else { 2 }) {
            pressed = kit::choose(ui, buttons.by_ref().take(row.len()))
                .map(|index| row[index])
                .or(pressed);
        }
        match pressed {
            Some(Key::H) => self.event = Some(Event::Hint),
            Some(Key::F) => self.deal(!view, coordinates),
            Some(Key::C) => self.deal(view, !coordinates),
            Some(_) if timed => self.set_clock(Clock::Off),
            Some(_) => self.set_clock(Clock::Until(ui.input(|input| input.time) + ROUND_SECONDS)),
            None => return,
        }
        ui.ctx().request_repaint();
    }
}

impl Screen for SquareScreen {
    fn title(&self, _: &Cx) -> Text {
        title(self.drill)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Practice)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (stage, seconds) = (Stage::new(ui), self.tick(ui, cx));
        let (cramped, asking) = (stage.is_cramped(ui), self.clock != Clock::RunOut);
        let mut diagram = self.tutor.diagram();
        diagram.marks.extend(&self.said.1.marks);
        let diagram = if asking {
            diagram
        } else {
            Diagram {
                marks: Vec::new(),
                ..diagram
            }
        };
        let input = if asking && self.drill == Drill::Find {
            Input::Squares
        } else {
            Input::None
        };
        if let Some(Gesture::Tap(square)) = self.board.show(ui, stage.board, &diagram, input) {
            self.event = asking.then_some(Event::Tap(square));
        }
        let body = |ui: &mut Ui, screen: &mut Self| screen.body(ui, seconds, cramped);
        kit::panel(ui, stage.panel, self, body, |ui, screen| {
            screen.controls(ui, cramped)
        });
        if let Some(event) = self.event.take() {
            self.handle(event, cx);
            ui.ctx().request_repaint();
        }
    }
}
