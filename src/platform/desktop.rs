//! The desktop as the interface's host: the data folder, file dialogs, and lessons that reload on save.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use eframe::egui;
use notify::{RecursiveMode, Watcher};

use super::files;
use super::folder::Folder;
use super::speaker::Speaker;
use crate::lesson::Reading;
use crate::progress::Storage;
use crate::solver;
use crate::ui::{Arrival, FileKind, Host, Sound};
use crate::words::{problem, say};

/// A dialog that closes sooner than this was never shown: the desktop has none.
const NO_DIALOG: Duration = Duration::from_millis(400);

pub struct Desktop {
    folder: Rc<Folder>,
    lesson_paths: Vec<PathBuf>,
    post: Post,
    arrivals: Receiver<Arrival>,
    speaker: Speaker,
    _watcher: Option<notify::RecommendedWatcher>,
}

/// Hands an arrival to the interface from any thread, and wakes it.
#[derive(Clone)]
pub struct Post(Sender<Arrival>, egui::Context);

impl Post {
    fn send(&self, arrival: Arrival) {
        _ = self.0.send(arrival);
        self.1.request_repaint();
    }

    pub fn open(&self, path: &Path) {
        let name = path.display().to_string();
        self.send(match files::read_up_to(path, FileKind::MOST_BYTES) {
            Ok(bytes) => Arrival::File { name, bytes },
            Err(error) => Arrival::Failed(say!("app-file-failed", path = name, why = problem::io(&error))),
        });
    }
}

impl Desktop {
    /// `lesson_paths` are files or folders of lessons, besides the data folder's own.
    pub fn new(ctx: &egui::Context, folder: Folder, lesson_paths: Vec<PathBuf>) -> Self {
        let (sender, arrivals) = channel();
        let post = Post(sender, ctx.clone());
        let own = folder.0.join("lessons");
        // It must exist to be watched. If it cannot be made, saving will say why.
        _ = std::fs::create_dir_all(&own);
        let (changed, changes) = channel();
        let watcher = watch(lesson_paths.iter().chain([&own]), changed);
        let (source, paths, to) = (Folder(folder.0.clone()), lesson_paths.clone(), post.clone());
        std::thread::spawn(move || send_lessons(&source, &paths, &changes, &to));
        Self {
            folder: Rc::new(folder),
            lesson_paths,
            post,
            arrivals,
            speaker: Speaker::default(),
            _watcher: watcher,
        }
    }

    pub fn post(&self) -> Post {
        self.post.clone()
    }
}

fn watch<'a>(
    paths: impl Iterator<Item = &'a PathBuf>,
    changed: Sender<()>,
) -> Option<notify::RecommendedWatcher> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let matters = |path: &PathBuf| files::has_extension(path, "toml") || path.extension().is_none();
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters)) {
            _ = changed.send(());
        }
    })
    .ok()?;
    for path in paths.filter_map(|path| path.canonicalize().ok()) {
        // Editors save by replacing a file, so it is its folder that must be watched.
        _ = match path.parent().filter(|_| path.is_file()) {
            Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive),
            None => watcher.watch(&path, RecursiveMode::Recursive),
        };
    }
    Some(watcher)
}

/// At the start and after each change. Proving the exercises here keeps the window responsive.
fn send_lessons(folder: &Folder, paths: &[PathBuf], changes: &Receiver<()>, post: &Post) {
    loop {
        post.send(Arrival::Lessons(solver::audited(folder.lessons(paths))));
        if changes.recv().is_err() {
            return;
        }
        // One save is several events, and the file is whole only after the last.
        while changes.recv_timeout(Duration::from_millis(150)).is_ok() {}
    }
}

/// Writes into `folder` under `name`, or under a numbered one if that is taken.
fn save_beside(folder: &Path, name: &str, bytes: &[u8]) -> (PathBuf, std::io::Result<()>) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..1000).map(|number: u32| folder.join(format!("{stem}-{number}.{extension}")));
    let path = std::iter::once(folder.join(name))
        .chain(numbered)
        .find(|path| !path.exists())
        .unwrap_or(folder.join(name));
    let written = std::fs::create_dir_all(folder).and_then(|()| files::write(&path, bytes, false));
    (path, written)
}

impl Host for Desktop {
    fn storage(&self) -> Rc<dyn Storage> {
        self.folder.clone()
    }

    fn own_lessons(&self) -> Vec<Reading> {
        self.folder.lessons(&self.lesson_paths)
    }

    fn sends_lessons(&self) -> bool {
        true
    }

    fn pick_file(&self, kind: FileKind) {
        let (post, extension, asked) = (self.post(), kind.extension(), Instant::now());
        let dialog = rfd::AsyncFileDialog::new()
            .add_filter(extension, &[extension.to_owned(), extension.to_uppercase()])
            .pick_file();
        std::thread::spawn(move || match pollster::block_on(dialog) {
            Some(file) => post.open(file.path()),
            None if asked.elapsed() < NO_DIALOG => post.send(Arrival::Failed(say!("app-no-dialog"))),
            None => {}
        });
    }

    fn save_file(&self, name: &str, bytes: Vec<u8>) {
        let (post, name, asked) = (self.post(), super::safe_file_name(name), Instant::now());
        let fallback = self.folder.0.join("saved");
        let dialog = rfd::AsyncFileDialog::new().set_file_name(&name).save_file();
        std::thread::spawn(move || {
            let (path, written) = match pollster::block_on(dialog) {
                // The dialog has asked before replacing a file.
                Some(file) => (file.path().to_owned(), files::write(file.path(), &bytes, true)),
                None if asked.elapsed() < NO_DIALOG => save_beside(&fallback, &name, &bytes),
                None => return,
            };
            let place = path.display().to_string();
            post.send(match written {
                Ok(()) => Arrival::Saved { place },
                Err(error) => {
                    Arrival::Failed(say!("app-file-failed", path = place, why = problem::io(&error)))
                }
            });
        });
    }

    fn poll(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }

    fn play(&self, sound: Sound) {
        self.speaker.play(sound);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_are_sent_at_the_start_and_again_when_one_is_saved() {
        let data = tempfile::tempdir().unwrap();
        let desktop = Desktop::new(&egui::Context::default(), Folder(data.path().to_owned()), Vec::new());
        let next = || match desktop.arrivals.recv_timeout(Duration::from_secs(120)) {
            Ok(Arrival::Lessons(audited)) => audited,
            _ => panic!("no lessons came"),
        };
        assert!(next().is_empty());
        let impossible = "format = 1\nid = 'a'\ntitle = 'A'\n[[step]]\nid = 's'\ntext = 't'\ngoal = 'mate'\n\
                          fen = 'k7/8/8/8/8/8/8/KN6 w'";
        files::write(&data.path().join("lessons/a.toml"), impossible.as_bytes(), false).unwrap();
        let audited = std::iter::repeat_with(next).find(|audited| !audited.is_empty()).unwrap();
        assert!(audited[0].problems[0].message.en.contains("impossible"));
    }
}
