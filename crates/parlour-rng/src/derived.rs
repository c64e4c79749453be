//! Derives neighbouring seeds side by side.
//!
//! A child seed is the first two words of a ChaCha8 stream, but `rand_chacha` makes 64 words of one
//! stream at a time. So the block function is written out here, in a loop over streams that the
//! compiler turns into vector instructions. A test compares it with [`Seed::derive`].

use core::array;

use crate::seed::{Purpose, Seed};

/// How many seeds are derived at a time.
const BATCH: usize = 16;
const CHACHA_CONSTANT: &[u8; 16] = b"expand 32-byte k";

/// The seeds that [`Seed::derive`] gives, but sooner where the streams are asked for in order.
///
/// ```
/// use parlour_rng::{DerivedSeeds, Seed};
///
/// let mut deals = DerivedSeeds::new(Seed::new(7));
/// assert_eq!(deals.get(3), Seed::new(7).derive(3));
/// ```
#[derive(Clone, Debug)]
pub struct DerivedSeeds {
    parent: Seed,
    /// Which batch of streams `children` has, if any.
    batch: Option<u64>,
    children: [u64; BATCH],
}

impl DerivedSeeds {
    /// The children of this seed.
    pub fn new(parent: Seed) -> Self {
        Self { parent, batch: None, children: [0; BATCH] }
    }

    /// The child for one stream.
    #[inline]
    pub fn get(&mut self, stream: u64) -> Seed {
        let (batch, place) = (stream / BATCH as u64, stream % BATCH as u64);
        if self.batch != Some(batch) {
            self.derive(batch);
        }
        Seed::new(self.children[place as usize])
    }

    #[inline(never)]
    fn derive(&mut self, batch: u64) {
        let (key, first) = (self.parent.key(Purpose::Derive), batch * BATCH as u64);
        let (mut low, mut high) = ([0; BATCH], [0; BATCH]);
        for place in 0..BATCH {
            // A batch never crosses a multiple of 2³².
            let stream = [first as u32 + place as u32, (first >> 32) as u32];
            [low[place], high[place]] = first_words(&key, stream);
        }
        self.children =
            array::from_fn(|place| u64::from(high[place]) << 32 | u64::from(low[place]));
        self.batch = Some(batch);
    }
}

/// The first two words of a ChaCha8 stream, whose number is given with its low half first.
#[inline(always)]
fn first_words(key: &[u8; 32], stream: [u32; 2]) -> [u32; 2] {
    let word_of = |bytes: &[u8], index: usize| u32::from_le_bytes(bytes.as_chunks().0[index]);
    let start: [u32; 16] = array::from_fn(|index| match index {
        0..4 => word_of(CHACHA_CONSTANT, index),
        4..12 => word_of(key, index - 4),
        // The number of the block.
        12..14 => 0,
        _ => stream[index - 14],
    });
    let mixed = double_round(double_round(double_round(double_round(start))));
    [mixed[0].wrapping_add(start[0]), mixed[1].wrapping_add(start[1])]
}

/// Mixes the columns of the four-by-four state, and then its diagonals.
#[inline(always)]
fn double_round(mut state: [u32; 16]) -> [u32; 16] {
    quarter_round(&mut state, [0, 4, 8, 12]);
    quarter_round(&mut state, [1, 5, 9, 13]);
    quarter_round(&mut state, [2, 6, 10, 14]);
    quarter_round(&mut state, [3, 7, 11, 15]);
    quarter_round(&mut state, [0, 5, 10, 15]);
    quarter_round(&mut state, [1, 6, 11, 12]);
    quarter_round(&mut state, [2, 7, 8, 13]);
    quarter_round(&mut state, [3, 4, 9, 14]);
    state
}

#[inline(always)]
fn quarter_round(state: &mut [u32; 16], [a, b, c, d]: [usize; 4]) {
    let mut mix = |sum: usize, addend: usize, rotated: usize, bits: u32| {
        state[sum] = state[sum].wrapping_add(state[addend]);
        state[rotated] = (state[rotated] ^ state[sum]).rotate_left(bits);
    };
    mix(a, b, d, 16);
    mix(c, d, b, 12);
    mix(a, b, d, 8);
    mix(c, d, b, 7);
}
