//! The desktop window.

use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::{self, IconData, ViewportBuilder};

use super::desktop::{Desktop, Post};
use super::folder::Folder;
use super::keyboard::{KeySource, mend_alt_gr};
use crate::curriculum::Curriculum;
use crate::diagram::art;
use crate::i18n::{Text, say};
use crate::ui::{App, Launch};

pub const SIZE: [f32; 2] = [1100.0, 720.0];

/// What the window is to open with.
pub struct Opening {
    pub folder: Folder,
    pub lesson_paths: Vec<PathBuf>,
    /// A PGN to open at once.
    pub file: Option<PathBuf>,
    pub launch: Launch,
}

struct Window {
    app: App,
    post: Post,
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        mend_alt_gr(&mut input.events, KeySource::Desktop);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        App::fit(ui.ctx());
        self.post.open_all(ui.input(|input| {
            input
                .raw
                .dropped_files
                .iter()
                .map(|it| it.path().to_owned())
                .collect()
        }));
        self.app.show(ui);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color()
    }
}

fn icon() -> Option<IconData> {
    let pixels = art::find("icon")?.pixels(128)?;
    let image =
        image::RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.take_demultiplied())?;
    Some(IconData {
        width: image.width(),
        height: image.height(),
        rgba: image.into_raw(),
    })
}

/// Whether a file can be dropped on the window, which on Linux needs X11.
pub fn takes_dropped_files() -> bool {
    !cfg!(target_os = "linux")
        || std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty())
}

/// On Wayland, winit takes no dropped files and GNOME gives it no title bar. XWayland has both.
#[cfg(target_os = "linux")]
fn prefer_x11(event_loop: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    if takes_dropped_files() {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(event_loop);
    }
}

/// The window libraries put the cause last, after a place in their source or a dump of their settings.
fn cause(error: &eframe::Error) -> String {
    error
        .to_string()
        .rsplit(": ")
        .next()
        .unwrap_or_default()
        .to_owned()
}

/// Runs until the window is closed. The error says why there can be none.
pub fn open(opening: Opening) -> Result<(), Text> {
    open_watched(opening, |_| {})
}

/// `watch` is given the window before its first frame, for the benchmark.
pub fn open_watched(opening: Opening, watch: fn(&egui::Context)) -> Result<(), Text> {
    let Opening {
        folder,
        lesson_paths,
        file,
        launch,
    } = opening;
    // Read while the system makes the window, the course costs no time at all.
    let curriculum = std::thread::spawn(Curriculum::built_in);
    let viewport = ViewportBuilder::default()
        .with_title(say!("app-name").ga)
        .with_app_id("ficheall")
        .with_inner_size(SIZE)
        .with_min_inner_size([360.0, 360.0])
        .with_icon(icon().unwrap_or_default());
    let options = eframe::NativeOptions {
        viewport,
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(prefer_x11)),
        ..eframe::NativeOptions::default()
    };
    let started = std::cell::Cell::new(false);
    let create = |creation: &eframe::CreationContext| {
        started.set(true);
        _ = std::panic::take_hook();
        watch(&creation.egui_ctx);
        let desktop = Desktop::new(&creation.egui_ctx, folder, lesson_paths);
        let post = desktop.post();
        post.open_all(Vec::from_iter(file));
        let curriculum = curriculum.join().unwrap_or_else(|_| Curriculum::built_in());
        let window: Box<dyn eframe::App> = Box::new(Window {
            app: App::new(&creation.egui_ctx, Rc::new(desktop), curriculum, launch),
            post,
        });
        Ok(window)
    };
    // The window libraries panic where a system library or OpenGL 2 is missing, and that is no fault to show a teacher.
    std::panic::set_hook(Box::new(|_| {}));
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        eframe::run_native("ficheall", options, Box::new(create))
    })) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            Err(say!("window-no-display", detail = cause(&error)))
        }
        Ok(Err(error)) => Err(say!("window-no-graphics", detail = cause(&error))),
        Err(panic) if started.get() => std::panic::resume_unwind(panic),
        Err(panic) => {
            let detail = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            Err(say!(
                "window-no-graphics",
                detail = detail.unwrap_or_default()
            ))
        }
    }
}
