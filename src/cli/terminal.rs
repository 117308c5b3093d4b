//! Standard output and standard error. Every command's words leave through here.

use std::io::{Error, ErrorKind, Write};
use std::sync::OnceLock;

use crate::i18n::{Text, View};

static FAILED_WRITE: OnceLock<Error> = OnceLock::new();

/// A line on standard output. Returns whether it is worth writing more.
pub fn print(line: &str) -> bool {
    let mut stdout = std::io::stdout();
    let written = writeln!(stdout, "{}", harmless(line)).and_then(|()| stdout.flush());
    written.map_err(|error| FAILED_WRITE.set(error)).is_ok()
}

pub fn tell(text: &Text, view: View) {
    print(&text.joined(view, "\n"));
}

pub fn complain(text: &Text, view: View) {
    _ = writeln!(std::io::stderr(), "{}", harmless(&text.joined(view, "\n")));
}

/// Why output was lost, unless it is only that the reader had seen enough.
pub fn failed_write() -> Option<&'static Error> {
    FAILED_WRITE
        .get()
        .filter(|error| error.kind() != ErrorKind::BrokenPipe)
}

/// Spells out the characters that a terminal would obey, as JSON does, so that JSON keeps its meaning.
fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || letter.is_control() && !matches!(letter, '\n' | '\t') {
            shown.push_str(&format!("\\u{:04x}", u32::from(letter)));
        } else {
            shown.push(letter);
        }
    }
    shown
}
