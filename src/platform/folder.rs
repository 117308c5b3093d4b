//! The data folder as storage.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::files;
use crate::progress::{MAX_BYTES, Rewrite, Storage};

pub struct Folder(pub PathBuf);

impl Folder {
    /// `--data-dir`, or else the user's own data folder.
    pub fn or_default(chosen: Option<PathBuf>) -> Self {
        Self(chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("ficheall")))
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
        // The system frees the lock if the program is killed. Some network drives have no locks; saving matters more.
        let lock = File::options().create(true).append(true).read(true).open(self.0.join(".lock"))?;
        _ = lock.lock();
        match rewrite(self.read(name)?) {
            Some(bytes) => files::write(&path, &bytes, true),
            None => Ok(()),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }
}
