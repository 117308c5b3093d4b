//! The data folder as storage.

#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::files;
use crate::curriculum::LessonSource;
use crate::progress::{AWAY, BUSY, MAX_BYTES, Rewrite, Storage};

/// Long enough for another window's save, and short enough not to be felt.
const LOCK_TRIES: u32 = 25;
const BETWEEN_TRIES: Duration = Duration::from_millis(1);

/// Clones share what has been seen of the folder.
#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    was_there: Arc<AtomicBool>,
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            was_there: Arc::default(),
        }
    }

    /// `--data-dir`, or else the user's own data folder.
    pub fn or_default(chosen: Option<PathBuf>) -> Self {
        Self::new(chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("ficheall")))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its own lessons, and those of `paths`.
    pub fn lessons(&self, paths: &[PathBuf]) -> Vec<LessonSource> {
        let own = Some(self.path.join("lessons")).filter(|own| own.is_dir());
        files::find_lessons(
            &own.into_iter()
                .chain(paths.iter().cloned())
                .collect::<Vec<PathBuf>>(),
            false,
        )
    }

    /// Makes a folder inside this one. The data folder itself is made only if it has never been seen.
    pub fn make(&self, inner: impl AsRef<Path>) -> io::Result<PathBuf> {
        self.require_present()?;
        let path = self.path.join(inner);
        fs::create_dir_all(&path).map(|()| path)
    }

    fn require_present(&self) -> io::Result<()> {
        if self.is_away() {
            Err(AWAY.into())
        } else {
            Ok(())
        }
    }

    /// Held until the file is dropped. The system frees it if the program is killed.
    fn lock(&self) -> io::Result<File> {
        let path = self.path.join(".lock");
        // In a shared folder the file may be another user's, and reading is enough to lock it.
        let opened = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(&path);
        let lock = opened.or_else(|error| File::open(&path).map_err(|_| error))?;
        self.was_there.store(true, Ordering::Relaxed);
        for _ in 0..LOCK_TRIES {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(BETWEEN_TRIES),
                // Some network drives have no locks; saving matters more.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
            }
        }
        Err(BUSY.into())
    }
}

impl Storage for Folder {
    fn describe(&self, name: &str) -> String {
        self.path
            .join(name)
            .components()
            .as_path()
            .display()
            .to_string()
    }

    /// A drive that has dropped may leave its empty mount point behind, so empty counts as gone.
    fn is_away(&self) -> bool {
        let is_there = fs::read_dir(&self.path).is_ok_and(|mut inside| inside.next().is_some());
        self.was_there.fetch_or(is_there, Ordering::Relaxed) && !is_there
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let read = files::read_up_to(&self.path.join(name), MAX_BYTES);
        self.require_present()?;
        match read {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> io::Result<()> {
        self.make(Path::new(name).parent().unwrap_or(Path::new("")))?;
        let _lock = self.lock()?;
        match rewrite(self.read(name)?) {
            Some(bytes) => files::write(&self.path.join(name), &bytes, true),
            None => Ok(()),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.require_present()?;
        // Removing is one step whoever holds the lock, which only lets a save under way finish first.
        let _lock = self.lock();
        fs::remove_file(self.path.join(name)).or_else(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                Ok(())
            } else {
                Err(error)
            }
        })
    }
}

/// A folder of the user's own that a command adds files to. It gets no lock file, and nothing in it is replaced.
pub struct OutputFolder(pub PathBuf);

impl Storage for OutputFolder {
    fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    /// Whatever else has the name, such as a folder or a broken link, counts as an empty file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        Ok(path
            .symlink_metadata()
            .is_ok()
            .then(|| files::read_up_to(&path, MAX_BYTES).unwrap_or_default()))
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        rewrite(self.read(name)?).map_or(Ok(()), |bytes| {
            files::write(&self.0.join(name), &bytes, false)
        })
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::PermissionDenied.into())
    }
}
