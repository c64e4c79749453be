//! Seeds, and a random generator that gives the same numbers on every platform and in every
//! release.
//!
//! ```
//! use parlour_rng::{Rng, Seed};
//!
//! let seed = Seed::new(7);
//! let mut cards = [1, 2, 3, 4, 5];
//! Rng::new(seed.derive(0)).shuffle(&mut cards);
//!
//! // Another stream of the same seed: drawing from one never disturbs the other.
//! let die = 1 + Rng::new(seed.derive(1)).below(6);
//! assert!((1..=6).contains(&die));
//! ```
//!
//! General-purpose crates reserve the right to change what a shuffle or a range returns. Raw
//! ChaCha8 output is fixed, so everything here is built on it and pinned by test vectors.
//! Nothing here is fit for keeping secrets: a seed has only 64 bits.
//!
//! The `serde` feature stores a [`Seed`] as a string, since many JSON readers round large numbers.
//! The `std` feature lets ChaCha detect wider vector instructions: the same numbers, sooner.

#![no_std]

mod derived;
mod rng;
mod seed;

pub use derived::DerivedSeeds;
pub use rng::Rng;
pub use seed::{ParseSeedError, Seed};
