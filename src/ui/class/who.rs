//! "Who are you?": a child taps their name or picture and carries on.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Color32, CursorIcon, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::{avatar, picture};
use crate::diagram::art::Art;
use crate::i18n::{Text, say};
use crate::progress::{FIRST_LEARNER, Learner, PICTURES, Roster};
use crate::ui::kit::{self, Button, Style};
use crate::ui::{Cx, Look, Route, Screen};
use crate::words::class;

/// More names than a classroom has are found by their first letter.
const MOST_WITHOUT_LETTERS: usize = 40;
const GAP: f32 = 8.0;

pub struct Who {
    faces: Faces,
    /// Where the app was asked to open.
    then: Option<Route>,
}

impl Who {
    pub fn new(cx: &mut Cx, then: Option<Route>) -> Self {
        cx.learner.refresh();
        Self {
            faces: Faces::new(cx.learner.roster(), true),
            then,
        }
    }
}

impl Screen for Who {
    fn title(&self, _: &Cx) -> Text {
        say!("class-who")
    }

    /// So that a link outlasts a reload of this page.
    fn route(&self) -> Option<Route> {
        self.then.clone()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let chosen = kit::page(ui, 1240.0, |ui| {
            kit::centred(ui, &say!("class-who-help"), Style::Body);
            let chosen = self.faces.show(ui);
            ui.add_space(4.0);
            if Button::new(say!("teacher-title"))
                .icon("projector")
                .show(ui)
                .clicked()
            {
                // What the teacher tries out must not count for the child who was here last.
                cx.learner.choose(FIRST_LEARNER);
                cx.nav.home();
                cx.nav.go(Route::Teacher);
            }
            chosen
        });
        if let Some(id) = chosen {
            cx.learner.choose(&id);
            cx.nav.home();
            self.then
                .take()
                .into_iter()
                .for_each(|route| cx.nav.go(route));
        }
    }
}

/// Everyone's name and picture, to choose one from.
pub struct Faces {
    /// None is the guest.
    learners: Vec<(Option<char>, Option<Learner>)>,
    letter: Option<char>,
}

impl Faces {
    pub fn new(roster: &Roster, with_guest: bool) -> Self {
        let listed = roster
            .in_order()
            .into_iter()
            .map(|learner| (learner.initial(), Some(learner.clone())));
        Self {
            learners: listed.chain(with_guest.then_some((None, None))).collect(),
            letter: None,
        }
    }

    /// Returns the id of the one who was tapped.
    pub fn show(&mut self, ui: &mut Ui) -> Option<String> {
        if self.learners.len() > MOST_WITHOUT_LETTERS {
            let mut letters: Vec<char> = self
                .learners
                .iter()
                .filter_map(|(letter, _)| *letter)
                .collect();
            letters.dedup();
            let letters = letters
                .into_iter()
                .map(|letter| (Some(letter), Text::same(letter)));
            let choices = std::iter::once((None, say!("class-all-letters"))).chain(letters);
            self.letter = kit::options(ui, &self.letter, choices).unwrap_or(self.letter);
        }
        let shown = self
            .learners
            .iter()
            .filter(|(letter, _)| self.letter.is_none() || *letter == self.letter);
        let shown: Vec<Option<&Learner>> = shown.map(|(_, learner)| learner.as_ref()).collect();
        let faces: Vec<_> = shown
            .iter()
            .map(|learner| (avatar(*learner), class::name(*learner)))
            .collect();
        let chosen = shown.get(wall(ui, &faces, None)?)?;
        Some(
            chosen
                .map_or(FIRST_LEARNER, |learner| &learner.id)
                .to_owned(),
        )
    }
}

/// Pictures with names under them, as large as will all fit in the window. Returns the index of the one tapped.
fn wall(ui: &mut Ui, faces: &[(&'static Art, Text)], selected: Option<usize>) -> Option<usize> {
    let (scale, width) = (Look::of(ui).scale, ui.available_width());
    // Measured from the top of the contents, so that scrolling changes nothing.
    let height = ui.ctx().content_rect().height() - 96.0 - ui.min_rect().height();
    let size_for = |columns: usize| {
        let side = ((width + GAP) / columns as f32 - GAP).min(200.0 * scale);
        vec2(side, (side * 0.48).round() + 62.0 * scale)
    };
    let most = (((width + GAP) / (106.0 * scale + GAP)) as usize).max(1);
    let fits = |columns: &usize| {
        faces.len().div_ceil(*columns) as f32 * (size_for(*columns).y + GAP) <= height
    };
    let snug = (((width + GAP) / (200.0 * scale + GAP)) as usize).clamp(1, most);
    let columns = (snug..=most).find(fits).unwrap_or(most.min(8));
    let size = size_for(columns);
    let (_, area) = ui.allocate_space(vec2(
        width,
        faces.len().div_ceil(columns) as f32 * (size.y + GAP) - GAP,
    ));
    let left = area.center().x - (columns.min(faces.len()) as f32 * (size.x + GAP) - GAP) / 2.0;
    let mut tapped = None;
    for (index, (art, name)) in faces.iter().enumerate() {
        let place =
            vec2((index % columns) as f32, (index / columns) as f32) * (size + Vec2::splat(GAP));
        let rect = Rect::from_min_size(pos2(left, area.top()) + place, size);
        if face(
            ui,
            rect,
            index,
            art,
            name,
            selected.map(|chosen| chosen == index),
        )
        .clicked()
        {
            tapped = Some(index);
        }
    }
    tapped
}

fn face(
    ui: &Ui,
    rect: Rect,
    index: usize,
    art: &'static Art,
    name: &Text,
    selected: Option<bool>,
) -> Response {
    let look = Look::of(ui);
    let response = ui.interact(rect, ui.make_persistent_id(("face", index)), Sense::click());
    response.widget_info(|| match selected {
        Some(selected) => {
            WidgetInfo::selected(Role::Button, true, selected, name.joined(look.view, " / "))
        }
        None => WidgetInfo::labeled(Role::Button, true, name.joined(look.view, " / ")),
    });
    if ui.is_rect_visible(rect) {
        let colors = look.colors;
        let is_marked = response.hovered() || selected == Some(true);
        let edge = if is_marked {
            Stroke::new(2.5, colors.accent)
        } else {
            Stroke::new(1.0, colors.line)
        };
        ui.painter()
            .rect(rect, 16, colors.card, edge, StrokeKind::Inside);
        let side = rect.height() - 62.0 * look.scale;
        let spot = Rect::from_center_size(
            pos2(rect.center().x, rect.top() + 8.0 + side / 2.0),
            Vec2::splat(side),
        );
        kit::paint_art(ui, art, spot, Color32::WHITE);
        if selected == Some(true) {
            kit::icon(
                ui,
                "tick",
                Rect::from_min_size(rect.min + Vec2::splat(8.0), Vec2::splat(22.0)),
                colors.accent,
            );
        }
        // A child looks for their first name, so it stands alone and large.
        let (first, second) = name.shown(look.view);
        let (first, second) = first
            .split_once(' ')
            .map_or((first, second), |(first, rest)| (first, Some(rest)));
        let large = eframe::egui::FontId {
            size: 20.0 * look.scale,
            ..Style::Strong.font(&look)
        };
        let mut top = spot.bottom() + if second.is_some() { 2.0 } else { 10.0 };
        for (words, font, ink) in [
            (Some(first), large, colors.ink),
            (second, Style::Small.font(&look), colors.muted),
        ] {
            let Some(words) = words else { continue };
            let line = fitted(ui, words, font, ink, rect.width() - 10.0);
            let (min, height) = (
                pos2(rect.center().x - line.size().x / 2.0, top),
                line.size().y,
            );
            ui.painter().galley(min, line, ink);
            top += height;
        }
    }
    kit::focus_ring(ui, &response, 16.0);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A name on one line: smaller if need be, and then cut short in the middle, where it tells the least.
pub fn fitted(
    ui: &Ui,
    words: &str,
    mut font: eframe::egui::FontId,
    ink: Color32,
    width: f32,
) -> std::sync::Arc<eframe::egui::Galley> {
    let lay_out = |words: String, font| {
        ui.fonts_mut(|fonts| fonts.layout_job(LayoutJob::simple_singleline(words, font, ink)))
    };
    let natural = lay_out(words.to_owned(), font.clone()).size().x;
    font.size = (font.size * (width / natural).clamp(0.8, 1.0)).floor();
    let mut line = lay_out(words.to_owned(), font.clone());
    let mut letters: Vec<char> = words.chars().collect();
    while line.size().x > width && letters.len() > 5 {
        letters.remove(letters.len() - 5);
        let (start, end) = letters.split_at(letters.len() - 4);
        line = lay_out(
            start.iter().chain(&['…']).chain(end).collect(),
            font.clone(),
        );
    }
    line
}

/// Lets a learner's picture be changed. Returns whether the dialog is finished.
pub fn pick_picture(ui: &Ui, id: &str, cx: &mut Cx) -> bool {
    let now = cx
        .learner
        .listed(id)
        .and_then(|learner| PICTURES.iter().position(|name| *name == learner.picture));
    let faces = PICTURES.map(|name| (picture(name), say!(&format!("avatar-{name}"))));
    let mut chosen = None;
    let closed = kit::dialog(ui, &say!("class-pick-picture"), 560.0, |ui| {
        chosen = wall(ui, &faces, now).and_then(|index| PICTURES.get(index).copied());
    });
    if let Some(name) = chosen {
        let id = id.to_owned();
        let changed = cx.learner.change_roster(move |roster| {
            roster
                .find_mut(&id)
                .into_iter()
                .for_each(|it| it.picture = name.into())
        });
        super::conclude(&mut cx.notices, None, changed);
    }
    closed || chosen.is_some()
}

/// Whose turn it is at the computer, for the top of the home screen. Nothing, where there is no class.
pub fn badge(ui: &mut Ui, cx: &mut Cx) {
    if !cx.learner.has_class() {
        return;
    }
    let learner = cx.learner.listed(cx.learner.id()).cloned();
    let (_, strip) =
        ui.allocate_space(vec2(ui.available_width(), 56.0 * Look::of(ui).scale.sqrt()));
    let picking = ui.make_persistent_id("picking");
    let mut left = kit::child(ui, "learner", strip, Layout::left_to_right(Align::Center));
    let portrait = Button::new(say!("class-my-picture"))
        .art(avatar(learner.as_ref()))
        .icon_only();
    if learner.is_none() {
        kit::art(&mut left, avatar(None), 50.0);
    } else if portrait
        .at_least(Vec2::splat(56.0))
        .show(&mut left)
        .clicked()
    {
        ui.data_mut(|data| data.insert_temp(picking, true));
    }
    let mut right = kit::child(
        ui,
        "someone-else",
        strip,
        Layout::right_to_left(Align::Center),
    );
    let change = if learner.is_some() {
        say!("class-someone-else")
    } else {
        say!("class-who")
    };
    if Button::new(change)
        .compact()
        .primary_if(learner.is_none())
        .show(&mut right)
        .clicked()
    {
        let who = Who::new(cx, None);
        cx.nav.push(who);
    }
    let between = Rect::from_x_y_ranges(
        left.cursor().left() + 2.0..=right.cursor().right(),
        strip.y_range(),
    );
    kit::one_line(ui, between, &class::name(learner.as_ref()), Style::Heading);
    if ui.data(|data| data.get_temp(picking)) == Some(true)
        && pick_picture(ui, &cx.learner.id().to_owned(), cx)
    {
        ui.data_mut(|data| data.insert_temp(picking, false));
    }
}
