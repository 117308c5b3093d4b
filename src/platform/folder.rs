//! The data folder as storage.

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::files;
use crate::lesson::Reading;
use crate::progress::{MAX_BYTES, Rewrite, Storage};

pub struct Folder(pub PathBuf);

impl Folder {
    /// `--data-dir`, or else the user's own data folder.
    pub fn or_default(chosen: Option<PathBuf>) -> Self {
        Self(chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("ficheall")))
    }

    /// Its own lessons, and those of `paths`.
    pub fn lessons(&self, paths: &[PathBuf]) -> Vec<Reading> {
        let own = Some(self.0.join("lessons")).filter(|own| own.is_dir());
        files::read_lessons(&own.into_iter().chain(paths.iter().cloned()).collect::<Vec<PathBuf>>(), false)
    }

    /// Held until the file is dropped. The system frees it if the program is killed.
    fn lock(&self) -> io::Result<File> {
        let path = self.0.join(".lock");
        // In a shared folder the file may be another user's, and reading is enough to lock it.
        let opened = File::options().create(true).append(true).read(true).open(&path);
        let lock = opened.or_else(|error| File::open(&path).map_err(|_| error))?;
        // Some network drives have no locks; saving matters more.
        _ = lock.lock();
        Ok(lock)
    }
}

impl Storage for Folder {
    fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match files::read_up_to(&self.0.join(name), MAX_BYTES) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        let _lock = self.lock()?;
        match rewrite(self.read(name)?) {
            Some(bytes) => files::write(&path, &bytes, true),
            None => Ok(()),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let _lock = self.lock();
        fs::remove_file(self.0.join(name))
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }
}
