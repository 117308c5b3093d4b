//! The tools at the head of the panel, the buttons at its foot, and their keys.

use eframe::egui::{Align, Key, Layout, Modifiers, Rect, Ui};

use super::files::FileDialog;
use super::{Demo, Tool, maker};
use crate::i18n::{Text, say};
use crate::ui::kit::{self, Button};
use crate::ui::look::size;
use crate::ui::{Cx, Look};

/// What a button or key of the demonstration board asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DemoAction {
    Undo,
    Redo,
    Flip,
    Project,
    Open,
    Save,
    Exercise,
}

impl Demo {
    /// Returns where the rest of the panel starts.
    pub(super) fn show_tools(&mut self, ui: &mut Ui, panel: Rect, cx: &Cx, cramped: bool) -> f32 {
        let tools = [
            (Tool::Move, say!("demo-tool-move"), "hand", Key::Num1),
            (Tool::SetUp, say!("demo-tool-set-up"), "pawn", Key::Num2),
            (Tool::Draw, say!("demo-tool-draw"), "pen", Key::Num3),
            (Tool::Show, say!("demo-tool-show"), "eye", Key::Num4),
        ];
        let mut ui = kit::child(ui, "tools", panel, Layout::top_down(Align::Min));
        let buttons = tools.iter().map(|(tool, name, icon, _)| {
            let label = if cramped {
                Text::same(name.get(cx.settings.view.first()))
            } else {
                name.clone()
            };
            Button::new(label)
                .named(name.clone())
                .icon(icon)
                .upright()
                .selected(self.tool == *tool)
        });
        let pressed = kit::choose(&mut ui, buttons);
        let keyed = tools
            .iter()
            .position(|(.., key)| kit::shortcut(&ui, &[*key]));
        if let Some((tool, ..)) = pressed.or(keyed).and_then(|index| tools.get(index)) {
            (self.tool, self.said, self.overlays.moves_of) = (*tool, None, None);
            self.pen.lift();
            self.board.select(None);
        }
        let gap = if cramped {
            size::GAP
        } else {
            size::GAP_SECTION
        };
        if !cramped {
            ui.painter().hline(
                panel.x_range(),
                ui.min_rect().bottom() + gap / 2.0,
                (size::STROKE, Look::of(&ui).colors.line),
            );
        }
        ui.min_rect().bottom() + gap
    }

    pub(super) fn controls(&self, ui: &mut Ui, cx: &Cx, cramped: bool) -> Option<DemoAction> {
        let mut upper = vec![
            (
                DemoAction::Undo,
                Button::new(say!("demo-undo"))
                    .icon("undo")
                    .enabled(self.history.can_undo()),
            ),
            (
                DemoAction::Redo,
                Button::new(say!("demo-redo"))
                    .icon("redo")
                    .enabled(self.history.can_redo()),
            ),
            (
                DemoAction::Flip,
                Button::new(say!("board-flip")).icon("flip"),
            ),
        ];
        let mut lower = vec![
            (
                DemoAction::Open,
                Button::new(say!("demo-open")).icon("open"),
            ),
            (
                DemoAction::Save,
                Button::new(say!("demo-save")).icon("save"),
            ),
            (
                DemoAction::Exercise,
                Button::new(say!("maker-short"))
                    .named(say!("maker-title"))
                    .icon("plus"),
            ),
        ];
        if self.projected || !cx.nav.is_presenting && !cramped {
            let button = Button::new(say!("teacher-projector"))
                .icon("projector")
                .selected(self.projected);
            upper.push((DemoAction::Project, button));
        } else if cramped {
            upper.append(&mut lower);
        }
        let mut row = |row: Vec<(DemoAction, Button)>, style: fn(Button) -> Button| {
            let (actions, buttons): (Vec<DemoAction>, Vec<Button>) = row.into_iter().unzip();
            let pressed = (!buttons.is_empty())
                .then(|| kit::choose(ui, buttons.into_iter().map(style)))??;
            actions.get(pressed).copied()
        };
        row(upper, Button::icon_only).or(row(lower, Button::upright))
    }

    pub(super) fn key_action(&self, ui: &Ui) -> Option<DemoAction> {
        // A chord with Shift also matches the one without, so it comes first.
        let keys = [
            (
                Modifiers::COMMAND | Modifiers::SHIFT,
                Key::Z,
                DemoAction::Redo,
            ),
            (Modifiers::COMMAND, Key::Y, DemoAction::Redo),
            (Modifiers::COMMAND, Key::Z, DemoAction::Undo),
            (Modifiers::NONE, Key::U, DemoAction::Undo),
            (Modifiers::NONE, Key::PageUp, DemoAction::Undo),
            (Modifiers::NONE, Key::PageDown, DemoAction::Redo),
            (Modifiers::NONE, Key::F, DemoAction::Flip),
        ];
        let pressed = keys
            .into_iter()
            .find(|(held, key, _)| ui.input_mut(|input| input.consume_key(*held, *key)));
        pressed.map(|(.., action)| action)
    }

    pub(super) fn act(&mut self, action: DemoAction, cx: &mut Cx) {
        self.said
            .take_if(|_| matches!(action, DemoAction::Undo | DemoAction::Redo));
        match action {
            DemoAction::Undo => self.history.undo(),
            DemoAction::Redo => self.history.redo(),
            DemoAction::Flip => self.view = !self.view,
            DemoAction::Project => self.projected = !self.projected,
            DemoAction::Open => self.dialog = Some(FileDialog::open(cx)),
            DemoAction::Save => self.dialog = Some(FileDialog::save(cx)),
            DemoAction::Exercise => {
                let maker = maker::Maker::new(cx, self.scene().clone(), self.view);
                cx.nav.push(maker);
            }
        }
    }
}
