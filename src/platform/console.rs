//! On Windows the program has no console of its own, so that its window opens alone.

use std::os::windows::io::AsRawHandle;

/// Lets commands print in the console that they were typed in.
pub fn attach() {
    // Output that is piped or sent to a file has a handle already, which attaching could replace.
    if std::io::stdout().as_raw_handle().is_null() {
        _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
}

/// After a double click there is no console, and a complaint would go unseen.
pub fn show_if_unseen(complaint: &str) {
    let unseen = [
        std::io::stdout().as_raw_handle(),
        std::io::stderr().as_raw_handle(),
    ];
    if unseen.iter().all(|handle| handle.is_null()) {
        rfd::MessageDialog::new()
            .set_title(crate::i18n::say!("app-name").ga)
            .set_description(complaint)
            .show();
    }
}
