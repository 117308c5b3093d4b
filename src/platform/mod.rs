//! Files, clocks and everything that differs between the desktop and the web.

#[cfg(windows)]
pub mod console;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
pub mod files;
pub mod folder;
mod keyboard;
mod sound;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
#[cfg(target_arch = "wasm32")]
pub mod web;
#[cfg(not(target_arch = "wasm32"))]
pub mod window;

use unicode_normalization::char::is_combining_mark;

/// The local date.
pub fn today() -> chrono::NaiveDate {
    chrono::Local::now().date_naive()
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    web_time::SystemTime::now()
        .duration_since(web_time::UNIX_EPOCH)
        .map_or(0, |since| since.as_nanos() as u64)
}

/// A name that may hold users' text, made safe as one file's name on every system.
pub fn safe_file_name(name: &str) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let plain = |text: &str| -> String {
        text.chars()
            .take(60)
            .map(|c| {
                if c.is_alphanumeric() || is_combining_mark(c) || " '_()".contains(c) {
                    c
                } else {
                    '-'
                }
            })
            .collect()
    };
    let stem = plain(stem).trim_matches([' ', '-']).to_owned();
    // Windows keeps these for devices, whatever follows the dot.
    let device = stem
        .to_ascii_lowercase()
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .to_owned();
    let reserved = ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device.as_str());
    format!(
        "{}{stem}.{}",
        if reserved { "ficheall-" } else { "" },
        plain(extension)
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn users_text_cannot_leave_the_folder_or_name_a_device() {
        for (given, safe) in [
            ("../../Ó Sé.pdf", "Ó Sé.pdf"),
            ("a/b\\c:d.csv", "a-b-c-d.csv"),
            ("Ọlọ\u{301}run (2).pdf", "Ọlọ\u{301}run (2).pdf"),
            ("COM1.pdf", "ficheall-COM1.pdf"),
        ] {
            assert_eq!(super::safe_file_name(given), safe);
        }
    }
}
