use core::fmt;
use core::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// The number from which everything random in a game follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

/// Keeps the words that a generator hands out apart from those that become child seeds.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Draw = 0,
    Derive = 1,
}

impl Seed {
    /// The seed with this number.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The seed's number.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// An independent seed for the part of a job numbered `stream`: one deal, one seat, one game.
    #[must_use]
    pub fn derive(self, stream: u64) -> Self {
        let mut words = ChaCha8Rng::from_seed(self.key(Purpose::Derive));
        words.set_stream(stream);
        Self(words.next_u64())
    }

    #[inline]
    pub(crate) fn key(self, purpose: Purpose) -> [u8; 32] {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.0.to_le_bytes());
        key[8] = purpose as u8;
        key
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text is not a seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number from 0 to {}", u64::MAX)]
#[non_exhaustive]
pub struct ParseSeedError;

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).map_err(|_| ParseSeedError)
    }
}

#[cfg(feature = "serde")]
mod as_string {
    extern crate alloc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    impl Serialize for super::Seed {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(self)
        }
    }

    impl<'de> Deserialize<'de> for super::Seed {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let text = alloc::string::String::deserialize(deserializer)?;
            text.parse().map_err(de::Error::custom)
        }
    }
}
