//! What the property tests of several readers share.

/// `clean` with a few stretches cut, doubled or replaced, by stray bytes or by one of `pieces`.
pub fn mutate(clean: &str, pieces: &[&str], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = clean.as_bytes().to_vec();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=bytes.len());
        let end = bytes.len().min(start + random.usize(..12));
        let put: Vec<u8> = match random.u8(..8) {
            0 => Vec::new(),
            1 => bytes[start..end].repeat(2),
            2 => vec![random.u8(..)],
            3 => vec![random.alphanumeric() as u8; end - start],
            _ => [
                random.choice(pieces).unwrap().as_bytes(),
                &bytes[start..end],
            ]
            .concat(),
        };
        bytes.splice(start..end, put);
    }
    bytes
}
