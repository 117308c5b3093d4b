//! The sounds, made from a few decaying sine waves: wooden taps and soft bells.

use std::f32::consts::TAU;

use crate::ui::Sound;

const SAMPLES_PER_SECOND: u32 = 22_050;
const LOUDNESS: f32 = 0.22;
/// A note that starts or stops at once clicks.
const ATTACK_SECONDS: f32 = 0.003;
/// After so many of its decay times a note has died away.
const DECAYS: f32 = 7.0;

/// The multiple of the pitch and the strength of each partial.
type Timbre = &'static [(f32, f32)];
const WOOD: Timbre = &[(1.0, 1.0), (2.4, 0.45), (4.1, 0.2)];
const BELL: Timbre = &[(1.0, 0.7), (2.0, 0.15), (3.0, 0.04)];

struct Note {
    start: f32,
    hertz: f32,
    decay: f32,
    timbre: Timbre,
}

fn notes(sound: Sound) -> Vec<Note> {
    let wood = |start: f32, hertz: f32| Note {
        start,
        hertz,
        decay: 0.018,
        timbre: WOOD,
    };
    let bell = |start: f32, hertz: f32, decay: f32| Note {
        start,
        hertz,
        decay,
        timbre: BELL,
    };
    match sound {
        Sound::Move => vec![wood(0.0, 330.0)],
        Sound::Capture => vec![wood(0.0, 470.0), wood(0.06, 290.0)],
        // A gentle falling third, since a refusal is a lesson and not a buzzer.
        Sound::Refusal => vec![bell(0.0, 329.6, 0.04), bell(0.12, 277.2, 0.05)],
        Sound::Success => vec![
            bell(0.0, 523.3, 0.07),
            bell(0.09, 659.3, 0.07),
            bell(0.18, 784.0, 0.1),
        ],
    }
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let age = (time - self.start).max(0.0);
        // Higher partials die sooner, as they do in wood and metal.
        let partial = |(multiple, strength): &(f32, f32)| {
            strength
                * (TAU * self.hertz * multiple * age).sin()
                * (-age * multiple.sqrt() / self.decay).exp()
        };
        (age / ATTACK_SECONDS).min(1.0) * self.timbre.iter().map(partial).sum::<f32>()
    }
}

fn samples(sound: Sound) -> Vec<i16> {
    let (notes, rate) = (notes(sound), SAMPLES_PER_SECOND as f32);
    let seconds = notes
        .iter()
        .map(|note| note.start + DECAYS * note.decay)
        .fold(0.0, f32::max);
    let level = |index: u32| {
        notes
            .iter()
            .map(|note| note.at(index as f32 / rate))
            .sum::<f32>()
    };
    (0..(seconds * rate) as u32)
        .map(|index| (level(index) * LOUDNESS * f32::from(i16::MAX)) as i16)
        .collect()
}

/// A WAV file of one 16-bit channel, which every system can play.
pub fn wav(sound: Sound) -> Vec<u8> {
    let data: Vec<u8> = samples(sound)
        .into_iter()
        .flat_map(i16::to_le_bytes)
        .collect();
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let (pcm, channels, frame_bytes, bits) = (1_u16, 1_u16, 2_u16, 16_u16);
    let format = [
        &pcm.to_le_bytes()[..],
        &channels.to_le_bytes(),
        &SAMPLES_PER_SECOND.to_le_bytes(),
        &(SAMPLES_PER_SECOND * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
    ];
    chunk(
        b"RIFF",
        &[
            b"WAVE".to_vec(),
            chunk(b"fmt ", &format.concat()),
            chunk(b"data", &data),
        ]
        .concat(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_its_own_and_is_short_soft_and_free_of_clicks() {
        let all = [Sound::Move, Sound::Capture, Sound::Refusal, Sound::Success].map(samples);
        for (index, samples) in all.iter().enumerate() {
            let peak = samples
                .iter()
                .map(|sample| sample.unsigned_abs())
                .max()
                .unwrap();
            assert!(
                (3_000..12_000).contains(&peak),
                "sound {index} peaks at {peak}"
            );
            assert!(samples.len() < SAMPLES_PER_SECOND as usize);
            assert!(
                samples[0] == 0
                    && samples[samples.len() - 50..]
                        .iter()
                        .all(|sample| sample.abs() < 20)
            );
            assert!(!all[..index].contains(samples));
        }
    }
}
