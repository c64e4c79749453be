//! Finds a set bit by its rank, without a branch. Sampling spends most of its time here.

/// A number times this is in all eight bytes. Eight bytes times this are their running totals.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = 0x80 * EACH_BYTE;

/// For each byte, the places of its set bits in order.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut rank) = (byte, 0);
        while rest != 0 {
            table[byte][rank] = usize::trailing_zeros(rest) as u8;
            (rest, rank) = (rest & (rest - 1), rank + 1);
        }
        byte += 1;
    }
    table
};

/// The place of the set bit that has `rank` set bits below it, which must exist.
#[inline]
pub(crate) fn nth_bit(bits: u64, rank: u32) -> u32 {
    let in_pairs = bits - (bits >> 1 & (0x55 * EACH_BYTE));
    let in_fours = (in_pairs & (0x33 * EACH_BYTE)) + (in_pairs >> 2 & (0x33 * EACH_BYTE));
    let in_bytes = (in_fours + (in_fours >> 4)) & (0x0F * EACH_BYTE);
    let running_totals = in_bytes.wrapping_mul(EACH_BYTE);
    // The subtraction clears the top bit of each byte whose total is above the rank.
    let beyond = !(((u64::from(rank) * EACH_BYTE) | TOP_BITS) - running_totals) & TOP_BITS;
    let byte_start = beyond.trailing_zeros() - 7;
    let in_earlier_bytes = (running_totals << 8 >> byte_start) as u8;
    let byte = (bits >> byte_start) as u8;
    byte_start
        + u32::from(SET_BITS[usize::from(byte)][rank as usize - usize::from(in_earlier_bytes)])
}
