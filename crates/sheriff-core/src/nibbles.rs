//! A `u64` as sixteen four-bit numbers, counted from the lowest.
//!
//! A nibble holds the code of a card or a count of cards, so a whole hand fits in a register.

pub(crate) const BITS: usize = 4;
const LARGEST: u64 = 0xF;
const ONE_IN_EACH: u64 = 0x1111_1111_1111_1111;

#[inline(always)]
pub(crate) const fn get(word: u64, index: usize) -> usize {
    (word >> (BITS * index) & LARGEST) as usize
}

/// `value` in one nibble, and zero in the others.
#[inline(always)]
pub(crate) const fn single(index: usize, value: usize) -> u64 {
    (value as u64) << (BITS * index)
}

/// `value` in every nibble.
#[inline(always)]
pub(crate) const fn repeated(value: usize) -> u64 {
    ONE_IN_EACH * value as u64
}

/// The lowest `count` nibbles, of at most 15, and zeros above them.
#[inline(always)]
pub(crate) const fn lowest(word: u64, count: usize) -> u64 {
    word & !(u64::MAX << (BITS * count))
}

/// Moves every nibble up one place, dropping the highest, and puts `value` in the lowest.
#[inline(always)]
pub(crate) const fn push(word: u64, value: usize) -> u64 {
    word << BITS | value as u64
}
