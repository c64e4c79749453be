use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng as _;

use crate::seed::{Purpose, Seed};

/// A stream of random numbers that depends on its [`Seed`] alone.
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The start of this seed's stream.
    pub fn new(seed: Seed) -> Self {
        Self(seed.words(Purpose::Draw))
    }

    /// 32 random bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, each exactly as likely as the others.
    ///
    /// # Panics
    ///
    /// If `bound` is zero.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        assert!(bound > 0, "no number is below zero");
        // Lemire's method: scale a word up, and redraw the few words that would bias the result.
        loop {
            let scaled = u64::from(self.next_u32()) * u64::from(bound);
            let fraction = scaled as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as u32;
            }
        }
    }

    /// One of `items`, each as likely as the others, or `None` if there are none.
    ///
    /// # Panics
    ///
    /// If there are more than `u32::MAX` items.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.index(items.len())])
    }

    /// Puts `items` in a uniformly random order.
    ///
    /// # Panics
    ///
    /// If there are more than `u32::MAX` items.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_front(items, items.len());
    }

    /// Does only as much of a [`shuffle`](Self::shuffle) as settles the first `count` items.
    /// Shuffling the rest afterwards gives what one whole shuffle would have.
    ///
    /// # Panics
    ///
    /// If there are more than `u32::MAX` items.
    #[inline]
    pub fn shuffle_front<T>(&mut self, mut items: &mut [T], count: usize) {
        for _ in 0..count.min(items.len().saturating_sub(1)) {
            items.swap(0, self.index(items.len()));
            items = &mut items[1..];
        }
    }

    #[inline]
    fn index(&mut self, len: usize) -> usize {
        self.below(u32::try_from(len).expect("at most u32::MAX items")) as usize
    }
}
