//! Storage that keeps nothing past the run. Tests can make it refuse every write.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;

use super::{Rewrite, Storage};

/// Named blobs in memory.
#[derive(Default)]
pub struct Memory {
    pub files: RefCell<BTreeMap<String, Vec<u8>>>,
    pub is_full: Cell<bool>,
    pub reads: Cell<usize>,
}

impl Storage for Memory {
    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.reads.set(self.reads.get() + 1);
        Ok(self.files.borrow().get(name).cloned())
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> io::Result<()> {
        match rewrite(self.read(name)?) {
            Some(_) if self.is_full.get() => return Err(io::ErrorKind::StorageFull.into()),
            Some(bytes) => _ = self.files.borrow_mut().insert(name.to_owned(), bytes),
            None => {}
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }
}
