//! Files, clocks and everything that differs between the desktop and the web.

#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;

use chrono::Datelike;

/// The local date as a count of days.
pub fn today() -> i32 {
    chrono::Local::now().num_days_from_ce()
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    web_time::SystemTime::now()
        .duration_since(web_time::UNIX_EPOCH)
        .map_or(0, |since| since.as_nanos() as u64)
}
