//! The real window beside a bare eframe one, each in a process of its own. It needs Linux and a display.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui;

use super::{material, median};
use crate::fonts;
use crate::platform::folder::Folder;
use crate::platform::window::{self, Opening};
use crate::ui::{Launch, Route};

/// Tells a child process which window to be: `bare`, or the app on this data folder.
const CHILD: &str = "FICHEALL_BENCH_WINDOW";
/// The app opens at a lesson where the folder's name ends like this.
const AT_A_LESSON: &str = "-pawn";
const RUNS: usize = 15;
const SETTLING: Duration = Duration::from_secs(1);
const IDLE: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Samples {
    first_frames: Vec<Duration>,
    resident_kib: Vec<u64>,
    idle_frames: u64,
}

pub fn run() {
    if let Ok(kind) = std::env::var(CHILD) {
        return child(&kind);
    }
    match compare() {
        Ok(()) => {}
        Err(error) => println!("no window could be measured: {error}"),
    }
}

fn compare() -> Result<(), Box<dyn std::error::Error>> {
    let (plain, crowded) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let hard = tempfile::Builder::new().suffix(AT_A_LESSON).tempdir()?;
    material::write_copies_of_the_course(crowded.path(), 9)?;
    material::write_hard_lesson(hard.path())?;
    let kinds = [
        ("bare eframe", Path::new("bare")),
        ("Ficheall", plain.path()),
        ("ten times the lessons", crowded.path()),
        ("`--lesson pawn` with 29 mates in four", hard.path()),
    ];
    let mut samples: [Samples; 4] = Default::default();
    // In turns, so that a busy moment falls on all alike.
    for _ in 0..RUNS {
        for ((_, kind), samples) in kinds.iter().zip(&mut samples) {
            sample(kind, samples)?;
        }
    }
    let figures = samples.map(|mut samples| {
        samples.resident_kib.sort();
        (
            median(samples.first_frames),
            samples.resident_kib[RUNS / 2] as f64 / 1024.0,
            samples.idle_frames,
        )
    });
    let (bare_time, bare_memory, _) = figures[0];
    for ((name, _), (time, memory, idle)) in kinds.iter().zip(figures) {
        println!(
            "{name}: first frame {time:.0?} ({:.2}), {memory:.0} MiB resident ({:.2}), {idle} frames while idle",
            time.div_duration_f64(bare_time),
            memory / bare_memory
        );
    }
    Ok(())
}

fn sample(kind: &Path, samples: &mut Samples) -> Result<(), Box<dyn std::error::Error>> {
    let mut command = Command::new(std::env::current_exe()?);
    let start = Instant::now();
    let mut child = command
        .arg("window")
        .env(CHILD, kind)
        .stdout(Stdio::piped())
        .spawn()?;
    let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
    for line in lines {
        match line?.split_once(' ').unwrap_or_default() {
            ("painted", _) => samples.first_frames.push(start.elapsed()),
            ("resident", kib) => samples.resident_kib.push(kib.parse()?),
            ("idle", frames) => samples.idle_frames += frames.parse::<u64>()?,
            _ => {}
        }
    }
    child
        .wait()?
        .success()
        .then_some(())
        .ok_or("the window did not open".into())
}

/// The least that eframe shows: a panel with one label.
struct Bare;

impl eframe::App for Bare {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        egui::CentralPanel::default().show(ui, |ui| ui.label("Dia duit"));
    }
}

fn child(kind: &str) {
    if kind == "bare" {
        let viewport = egui::ViewportBuilder::default().with_inner_size(window::SIZE);
        let options = eframe::NativeOptions {
            viewport,
            ..eframe::NativeOptions::default()
        };
        _ = eframe::run_native(
            "bare",
            options,
            Box::new(|creation| {
                watch(&creation.egui_ctx);
                let mut fonts = egui::FontDefinitions::empty();
                fonts.font_data.insert(
                    "text".into(),
                    Arc::new(egui::FontData::from_static(fonts::REGULAR)),
                );
                fonts
                    .families
                    .values_mut()
                    .for_each(|family| family.push("text".into()));
                creation.egui_ctx.set_fonts(fonts);
                Ok(Box::new(Bare))
            }),
        );
    } else {
        let opening = Opening {
            folder: Folder::new(kind),
            lesson_paths: Vec::new(),
            file: None,
            launch: Launch {
                view: None,
                route: kind.ends_with(AT_A_LESSON).then(|| Route::lesson("pawn")),
            },
        };
        _ = window::open_watched(opening, watch);
    }
    // `watch` ends the process when all is well.
    std::process::exit(1);
}

/// The second frame begins when the first is on the screen.
fn watch(ctx: &egui::Context) {
    let once = std::sync::Once::new();
    let on_pass = move |ui: &mut egui::Ui| {
        let ctx = ui.ctx().clone();
        if ctx.cumulative_frame_nr() == 0 {
            return ctx.request_repaint();
        }
        once.call_once(|| {
            println!("painted now");
            std::thread::spawn(move || report_when_idle(&ctx));
        });
    };
    ctx.on_begin_pass("benchmark", Arc::new(on_pass));
}

fn report_when_idle(ctx: &egui::Context) {
    std::thread::sleep(SETTLING);
    let before = ctx.cumulative_frame_nr();
    std::thread::sleep(IDLE);
    println!("idle {}", ctx.cumulative_frame_nr() - before);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let resident = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    println!("resident {}", resident.unwrap_or("unknown"));
    std::process::exit(0);
}
