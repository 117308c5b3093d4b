//! Plays sounds on the desktop with what the system already has, on a thread of its own.
//!
//! Every audio library for Linux needs ALSA's headers to build, so there and on macOS a player program is run.

use std::sync::mpsc::{Sender, channel};

use super::sound::wav;
use crate::ui::Sound;

/// The way to the thread that plays sounds, which starts with the first of them.
#[derive(Default)]
pub struct Speaker(std::cell::OnceCell<Sender<Sound>>);

impl Speaker {
    /// Returns at once. Where nothing can play, nothing happens.
    pub fn play(&self, sound: Sound) {
        _ = self.0.get_or_init(start).send(sound);
    }
}

fn start() -> Sender<Sound> {
    let (sender, sounds) = channel();
    _ = std::thread::Builder::new().spawn(move || {
        while let Ok(sound) = sounds.recv() {
            // Sounds that piled up behind a slow device are stale.
            play(&wav(sounds.try_iter().last().unwrap_or(sound)));
        }
    });
    sender
}

#[cfg(windows)]
fn play(wav: &[u8]) {
    _ = winsafe::PlaySound(winsafe::Snd::MemSync {
        src: wav,
        default: false,
        stop: true,
        sentry: false,
    });
}

#[cfg(not(windows))]
fn play(wav: &[u8]) {
    let players: &[&str] = if cfg!(target_os = "macos") {
        &["afplay"]
    } else {
        &["paplay", "pw-play", "aplay"]
    };
    play_with(players, wav);
}

/// Tries each program until one has played the file, and returns whether one did.
#[cfg(not(windows))]
fn play_with(players: &[&str], wav: &[u8]) -> bool {
    use std::process::{Command, Stdio};

    let Ok(file) = tempfile::Builder::new()
        .prefix("ficheall-")
        .suffix(".wav")
        .tempfile()
    else {
        return false;
    };
    let plays = |player: &&str| {
        let mut command = Command::new(player);
        command
            .arg(file.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command.status().is_ok_and(|status| status.success())
    };
    std::fs::write(file.path(), wav).is_ok() && players.iter().any(plays)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_failing_player_gives_way_to_the_next_and_then_to_silence() {
        let (wav, useless) = (wav(Sound::Move), ["no-such-player-of-sounds", "false"]);
        assert!(!play_with(&useless, &wav));
        // `cat` succeeds only if it is handed a file that is there.
        assert!(play_with(&[useless[0], useless[1], "cat"], &wav));
    }
}
