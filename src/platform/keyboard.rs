//! Ctrl+Alt, which on Windows is AltGr: with a vowel it types the fada, and it is never a shortcut.

use eframe::egui::{Event, Key};

/// What turned the keys into egui's events. Each loses different letters.
#[derive(Clone, Copy, PartialEq)]
pub enum KeySource {
    /// egui-winit sends no text while Ctrl is down.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    Desktop,
    /// The text follows, perhaps a frame later, but eframe cancels whatever looks like Ctrl+O.
    #[cfg(any(test, target_arch = "wasm32"))]
    Browser,
}

impl KeySource {
    fn loses_text_of(self, key: Key) -> bool {
        let lost: &[Key] = match self {
            #[cfg(any(test, not(target_arch = "wasm32")))]
            Self::Desktop => &[Key::A, Key::E, Key::I, Key::O, Key::U],
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Browser => &[Key::O],
        };
        lost.contains(&key)
    }
}

/// Takes out the presses that egui would read as Ctrl+A or Ctrl+U, and puts back the vowels that were lost.
pub fn mend_alt_gr(events: &mut Vec<Event>, source: KeySource) {
    let mut given = std::mem::take(events).into_iter().peekable();
    while let Some(event) = given.next() {
        match event {
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if modifiers.ctrl && modifiers.alt => {
                if source.loses_text_of(key) && !matches!(given.peek(), Some(Event::Text(_))) {
                    events.push(Event::Text(with_fada(key, modifiers.shift)));
                }
            }
            other => events.push(other),
        }
    }
}

fn with_fada(vowel: Key, is_capital: bool) -> String {
    let letter = if is_capital {
        vowel.name().to_owned()
    } else {
        vowel.name().to_lowercase()
    };
    letter
        .chars()
        .filter_map(|letter| unicode_normalization::char::compose(letter, '\u{301}'))
        .collect()
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Context, Modifiers, RawInput};

    use super::*;

    const CTRL: Modifiers = Modifiers {
        ctrl: true,
        command: true,
        ..Modifiers::NONE
    };
    const CTRL_ALT: Modifiers = Modifiers { alt: true, ..CTRL };

    fn key(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
        Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        }
    }

    /// The frames of one keystroke. The logical key `á` is unknown to egui, so both sources name the physical one.
    fn stroke(vowel: Key, modifiers: Modifiers, text: Option<&str>) -> Vec<Vec<Event>> {
        vec![
            vec![
                Event::ModifiersChanged(modifiers),
                key(vowel, true, modifiers),
            ],
            text.map(|text| Event::Text(text.into()))
                .into_iter()
                .collect(),
            vec![
                key(vowel, false, modifiers),
                Event::ModifiersChanged(Modifiers::NONE),
            ],
        ]
    }

    /// What a field holds after `Se`, the frames, and `n`.
    fn typed(source: KeySource, frames: Vec<Vec<Event>>) -> String {
        let (ctx, mut text) = (Context::default(), String::new());
        let [start, end] = ["Se", "n"].map(|letters| vec![Event::Text(letters.into())]);
        for mut events in [Vec::new(), start].into_iter().chain(frames).chain([end]) {
            mend_alt_gr(&mut events, source);
            let mut output = ctx.run_ui(
                RawInput {
                    events,
                    ..RawInput::default()
                },
                |ui| {
                    ui.text_edit_singleline(&mut text).request_focus();
                },
            );
            output.textures_delta.clear();
        }
        text
    }

    #[test]
    fn each_vowel_arrives_once_with_its_fada_and_nothing_is_wiped() {
        let vowels = [Key::A, Key::E, Key::I, Key::O, Key::U];
        for (shift, letters) in [
            (false, ["á", "é", "í", "ó", "ú"]),
            (true, ["Á", "É", "Í", "Ó", "Ú"]),
        ] {
            for (vowel, letter) in vowels.into_iter().zip(letters) {
                let (held, expected) = (Modifiers { shift, ..CTRL_ALT }, format!("Se{letter}n"));
                assert_eq!(
                    typed(KeySource::Desktop, stroke(vowel, held, None)),
                    expected
                );
                let in_browser = stroke(vowel, held, (vowel != Key::O).then_some(letter));
                assert_eq!(typed(KeySource::Browser, in_browser), expected);
                for source in [KeySource::Desktop, KeySource::Browser] {
                    assert_eq!(
                        typed(source, vec![stroke(vowel, held, Some(letter)).concat()]),
                        expected
                    );
                    // The AltGr key itself is reported as no modifier at all.
                    let by_alt_gr = stroke(
                        vowel,
                        Modifiers {
                            shift,
                            ..Modifiers::NONE
                        },
                        Some(letter),
                    );
                    assert_eq!(typed(source, by_alt_gr), expected);
                }
            }
        }
    }

    #[test]
    fn ctrl_alt_is_no_shortcut_and_ctrl_still_is() {
        for other in [Key::Z, Key::W, Key::H] {
            assert_eq!(
                typed(KeySource::Desktop, stroke(other, CTRL_ALT, None)),
                "Sen"
            );
        }
        assert_eq!(
            typed(KeySource::Browser, stroke(Key::Z, CTRL_ALT, Some("ż"))),
            "Seżn"
        );
        assert_eq!(typed(KeySource::Desktop, stroke(Key::A, CTRL, None)), "n");
    }
}
