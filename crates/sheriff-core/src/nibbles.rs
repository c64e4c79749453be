//! A `u64` as sixteen four-bit numbers, counted from the lowest.
//!
//! A nibble holds the code of a card or a count of cards, so a whole hand fits in a register.

pub(crate) const BITS: usize = 4;
const COUNT: usize = 16;
pub(crate) const LARGEST: u64 = 0xF;
const ONE_IN_EACH: u64 = 0x1111_1111_1111_1111;

#[inline]
pub(crate) const fn get(word: u64, index: usize) -> usize {
    (word >> (BITS * index) & LARGEST) as usize
}

/// `value` in one nibble, and zero in the others.
#[inline]
pub(crate) const fn single(index: usize, value: usize) -> u64 {
    (value as u64) << (BITS * index)
}

/// `value` in every nibble.
#[inline]
pub(crate) const fn repeated(value: usize) -> u64 {
    ONE_IN_EACH * value as u64
}

/// The lowest `count` nibbles, of at most 15, and zeros above them.
#[inline]
pub(crate) const fn lowest(word: u64, count: usize) -> u64 {
    // A load is cheaper than the shifts.
    const MASKS: [u64; COUNT] = {
        let mut masks = [0; COUNT];
        let mut count = 1;
        while count < COUNT {
            masks[count] = push(masks[count - 1], LARGEST as usize);
            count += 1;
        }
        masks
    };
    word & MASKS[count]
}

/// The sum of the nibbles, which must be at most 15.
#[inline]
pub(crate) const fn sum(word: u64) -> usize {
    // Long multiplication by 11…1 adds up every digit in the highest column.
    get(word.wrapping_mul(ONE_IN_EACH), COUNT - 1)
}

/// Moves every nibble up one place, dropping the highest, and puts `value` in the lowest.
#[inline]
pub(crate) const fn push(word: u64, value: usize) -> u64 {
    word << BITS | value as u64
}

/// The index of the lowest nibble that is not zero.
#[inline]
pub(crate) const fn lowest_in_use(word: u64) -> Option<usize> {
    if word == 0 { None } else { Some(word.trailing_zeros() as usize / BITS) }
}
