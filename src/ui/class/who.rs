//! "Who are you?": a child taps their name or picture and carries on.

use eframe::egui::{Align, Layout, Rect, Ui, Vec2, vec2};

use super::faces::{Faces, wall};
use super::{avatar, picture};
use crate::i18n::{Text, say};
use crate::progress::{FIRST_LEARNER, PICTURES};
use crate::study::CurrentLearner;
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size;
use crate::ui::{Cx, Look, Route, Screen};
use crate::words::class;

const BADGE: f32 = 56.0;
const GUEST_PICTURE: f32 = 50.0;

/// The screen on which a child says who they are.
pub struct Who {
    faces: Faces,
    /// Where the app was asked to open.
    then: Option<Route>,
}

impl Who {
    pub fn new(learner: &mut CurrentLearner, then: Option<Route>) -> Self {
        learner.refresh();
        Self {
            faces: Faces::new(learner.roster(), true),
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
        let chosen = kit::page(ui, size::PAGE_WIDE, |ui| {
            kit::centred(ui, &say!("class-who-help"), Style::Body);
            let chosen = self.faces.show(ui);
            ui.add_space(size::GAP_SMALL);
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

/// Lets a learner's picture be changed. Returns whether the dialog is finished.
pub fn pick_picture(ui: &Ui, id: &str, cx: &mut Cx) -> bool {
    let now = cx
        .learner
        .listed(id)
        .and_then(|learner| PICTURES.iter().position(|name| *name == learner.picture));
    let faces = PICTURES.map(|name| (picture(name), say!(&format!("avatar-{name}"))));
    let mut chosen = None;
    let closed = kit::dialog(ui, &say!("class-pick-picture"), size::DIALOG_LARGE, |ui| {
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
    let (_, strip) = ui.allocate_space(vec2(
        ui.available_width(),
        BADGE * Look::of(ui).scale.sqrt(),
    ));
    let picking = ui.make_persistent_id("picking");
    let mut left = kit::child(ui, "learner", strip, Layout::left_to_right(Align::Center));
    let portrait = Button::new(say!("class-my-picture"))
        .art(avatar(learner.as_ref()))
        .icon_only();
    if learner.is_none() {
        kit::art(&mut left, avatar(None), GUEST_PICTURE);
    } else if portrait
        .at_least(Vec2::splat(BADGE))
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
        let who = Who::new(&mut cx.learner, None);
        cx.nav.push(who);
    }
    let between = Rect::from_x_y_ranges(
        left.cursor().left() + size::GAP_LINE..=right.cursor().right(),
        strip.y_range(),
    );
    kit::one_line(ui, between, &class::name(learner.as_ref()), Style::Heading);
    let id = cx.learner.id().to_owned();
    if ui.data(|data| data.get_temp(picking)) == Some(true) && pick_picture(ui, &id, cx) {
        ui.data_mut(|data| data.insert_temp(picking, false));
    }
}
