//! The browser's `localStorage` as storage.

use std::io;

use wasm_bindgen::JsValue;

use super::page;
use crate::decode::decode;
use crate::progress::{Rewrite, Storage};

/// Each file is one entry, as text.
pub struct Local;

fn refusal(name: JsValue) -> io::Error {
    match name.as_string().as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::StorageFull.into(),
        _ => io::ErrorKind::PermissionDenied.into(),
    }
}

/// Busy while another tab has its turn: see `web/site/lock.js`.
fn hold_lock() -> io::Result<()> {
    if page::claim_write() {
        Ok(())
    } else {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

impl Local {
    pub fn names_in(folder: &str) -> Vec<String> {
        let mut names = page::stored_names().unwrap_or_default();
        names.retain(|name| name.starts_with(folder));
        names.sort();
        names
    }
}

impl Storage for Local {
    fn describe(&self, name: &str) -> String {
        format!("localStorage: ficheall/{name}")
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_stored(name)
            .map_err(refusal)?
            .map(String::into_bytes))
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> io::Result<()> {
        hold_lock()?;
        let Some(bytes) = rewrite(self.read(name)?) else {
            return Ok(());
        };
        // An entry holds only text, and a teacher's lesson comes as her editor saved it.
        let text = decode(&bytes).map_err(|_| io::ErrorKind::InvalidData)?;
        page::write_stored(name, Some(&text)).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        hold_lock()?;
        page::write_stored(name, None).map_err(refusal)
    }
}
