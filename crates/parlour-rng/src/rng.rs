use core::fmt;

use rand_chacha::ChaCha8Core;
use rand_chacha::rand_core::SeedableRng;
use rand_chacha::rand_core::block::Generator;

use crate::seed::{Purpose, Seed};

/// How many words ChaCha makes at a time.
const BATCH: usize = 64;

/// A stream of random numbers that depends on its [`Seed`] alone.
// The words are kept here rather than in a `ChaCha8Rng`, so that a shuffle can loop over them.
#[derive(Clone)]
pub struct Rng {
    chacha: ChaCha8Core,
    words: [u32; BATCH],
    used: usize,
}

impl Rng {
    /// The start of this seed's stream.
    #[inline]
    pub fn new(seed: Seed) -> Self {
        let chacha = ChaCha8Core::from_seed(seed.key(Purpose::Draw));
        Self { chacha, words: [0; BATCH], used: BATCH }
    }

    /// Becomes what [`new`](Self::new) would give, which is cheaper than replacing it.
    #[inline]
    pub fn reseed(&mut self, seed: Seed) {
        (self.chacha, self.used) = (ChaCha8Core::from_seed(seed.key(Purpose::Draw)), BATCH);
    }

    /// 32 random bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.refill_if_used_up();
        self.used += 1;
        self.words[self.used - 1]
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        let low = self.next_u32();
        u64::from(self.next_u32()) << 32 | u64::from(low)
    }

    /// A number in `0..bound`, each exactly as likely as the others.
    ///
    /// # Panics
    ///
    /// If `bound` is zero.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        assert!(bound > 0, "no number is below zero");
        loop {
            if let Some(number) = scale(self.next_u32(), bound.into()) {
                return number as u32;
            }
        }
    }

    /// One of `items`, each as likely as the others, or `None` if there are none.
    ///
    /// # Panics
    ///
    /// If there are more than `u32::MAX` items.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(length_of(items)) as usize])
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
    #[inline(always)]
    pub fn shuffle_front<T>(&mut self, mut items: &mut [T], count: usize) {
        let left_over = (length_of(items) as usize).saturating_sub(count).max(1);
        while items.len() > left_over {
            // Four words at a time spend less on the loop.
            let (fours, others) = self.next_words(items.len() - left_over).as_chunks::<4>();
            for four in fours {
                items = four.iter().fold(items, settle_first);
            }
            items = others.iter().fold(items, settle_first);
        }
    }

    /// Takes at least one word, and at most `most`.
    #[inline]
    fn next_words(&mut self, most: usize) -> &[u32] {
        self.refill_if_used_up();
        let unused = &self.words[self.used..];
        let taken = &unused[..most.min(unused.len())];
        self.used += taken.len();
        taken
    }

    #[inline]
    fn refill_if_used_up(&mut self) {
        if self.used >= BATCH {
            self.chacha.generate(&mut self.words);
            self.used = 0;
        }
    }
}

/// Leaves out the numbers to come.
impl fmt::Debug for Rng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rng").finish_non_exhaustive()
    }
}

/// Swaps the item that `word` picks to the front and gives the rest, or all if it picks none.
#[inline(always)]
fn settle_first<'a, T>(items: &'a mut [T], &word: &u32) -> &'a mut [T] {
    let Some(picked) = scale(word, items.len() as u64) else { return items };
    items.swap(picked as usize, 0);
    &mut items[1..]
}

/// Lemire's method: scales a word to `0..bound`, unless it is one of the few that would bias the
/// result. The bound must fit 32 bits.
#[inline]
fn scale(word: u32, bound: u64) -> Option<u64> {
    let scaled = u64::from(word) * bound;
    let (fraction, bound) = (scaled as u32, bound as u32);
    (fraction >= bound || is_fair(fraction, bound)).then_some(scaled >> 32)
}

#[cold]
fn is_fair(fraction: u32, bound: u32) -> bool {
    fraction >= bound.wrapping_neg() % bound
}

#[inline]
fn length_of<T>(items: &[T]) -> u32 {
    u32::try_from(items.len()).expect("at most u32::MAX items")
}
