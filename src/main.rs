// Without this, Windows opens a console beside the window.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    ficheall::run()
}
