//! From a seed to faces. The rules roll this way, and `verify` does it again; `docs/dice.md` promises that it stays so.

use std::ops::RangeInclusive;

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};
use sha2::{Digest, Sha256};

pub fn hash(seed: &[u8]) -> [u8; 32] {
    Sha256::digest(seed).into()
}

/// The key of one command's stream.
pub fn key(seed: &[u8], nonce: &[u8], first: u32) -> [u8; 32] {
    Sha256::new().chain_update(seed).chain_update(nonce).chain_update(first.to_be_bytes()).finalize().into()
}

pub struct Stream(ChaCha20Rng);

impl Stream {
    pub fn new(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }

    /// Words past the last whole multiple of the sides would favour low faces, and are skipped.
    pub fn face(&mut self, shows: RangeInclusive<i32>) -> i32 {
        let span = shows.end().abs_diff(*shows.start());
        loop {
            let word = self.0.next_u32();
            let face = span.checked_add(1).map_or(word, |sides| word % sides);
            if (word - face).checked_add(span).is_some() {
                return shows.start().wrapping_add(face as i32);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_would_favour_low_faces_are_skipped() {
        // With three quarters as many sides as there are words, a word of the last quarter would repeat a low face.
        let mut words = Stream::new([7; 32]);
        let mut die = Stream::new([7; 32]);
        let words: Vec<_> = (0..100).map(|_| words.face(i32::MIN..=i32::MAX)).filter(|word| *word < 1 << 30).collect();
        assert!(words.len() < 90);
        assert!(words.into_iter().all(|word| die.face(i32::MIN..=(1 << 30) - 1) == word));
    }
}
