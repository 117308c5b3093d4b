//! The work of one frame while a piece is dragged over a full board, without a display.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, CursorIcon, Event, PointerButton, Pos2, RawInput, Rect, pos2};

use super::{median, time};
use crate::curriculum::Curriculum;
use crate::i18n::View;
use crate::lesson::Goal;
use crate::platform::desktop::Desktop;
use crate::platform::folder::Folder;
use crate::ui::{App, Launch, Route};

const WINDOW: Rect = Rect {
    min: Pos2::ZERO,
    max: pos2(1100.0, 720.0),
};

struct Frame {
    cursor: CursorIcon,
    layout: Duration,
    tessellation: Duration,
}

fn frame(ctx: &egui::Context, app: &mut App, event: Event) -> Frame {
    let input = RawInput {
        screen_rect: Some(WINDOW),
        events: vec![event],
        ..RawInput::default()
    };
    let mut output = egui::FullOutput::default();
    let layout = time(|| output = ctx.run_ui(input, |ui| app.show(ui)));
    output.textures_delta.clear();
    let tessellation = time(|| ctx.tessellate(output.shapes, output.pixels_per_point));
    Frame {
        cursor: output.platform_output.cursor_icon,
        layout,
        tessellation,
    }
}

pub fn run() {
    let Ok(folder) = tempfile::tempdir() else {
        return println!("no temporary folder");
    };
    let (ctx, curriculum) = (egui::Context::default(), Curriculum::built_in());
    let steps = curriculum
        .find("sample-game")
        .into_iter()
        .flat_map(|lesson| &lesson.steps);
    let step = steps
        .filter(|step| matches!(step.goal, Goal::Game(_)))
        .map(|step| step.id.clone())
        .min();
    let launch = Launch {
        view: Some(View::Both),
        route: Some(Route::Lesson {
            id: "sample-game".into(),
            step,
        }),
    };
    let host = Rc::new(Desktop::new(
        &ctx,
        Folder::new(folder.path().to_owned()),
        Vec::new(),
    ));
    let mut app = App::new(&ctx, host, curriculum, launch);
    let mut show = |event: Event| frame(&ctx, &mut app, event);
    let mut column = (100..700).step_by(10).map(|y: u16| pos2(300.0, y.into()));
    let Some(pos) =
        column.find(|point| show(Event::PointerMoved(*point)).cursor == CursorIcon::Grab)
    else {
        return println!("no piece to drag");
    };
    show(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Default::default(),
    });
    let circle = (0..1000_u16)
        .map(|turn| pos2(340.0, 360.0) + 200.0 * egui::Vec2::angled(f32::from(turn) / 20.0));
    let frames: Vec<Frame> = circle
        .map(|point| show(Event::PointerMoved(point)))
        .collect();
    assert!(
        frames
            .iter()
            .skip(2)
            .all(|frame| frame.cursor == CursorIcon::Grabbing)
    );
    let mut layouts: Vec<Duration> = frames.iter().map(|frame| frame.layout).collect();
    layouts.sort();
    println!(
        "layout: median {:.2?}, 99th percentile {:.2?}; tessellation: median {:.2?}",
        layouts[500],
        layouts[990],
        median(frames.iter().map(|frame| frame.tessellation).collect())
    );
}
