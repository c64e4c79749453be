//! How often the sheriff opens a bag, for each claim.

use alloc::vec::Vec;

use super::stakes::Payoffs;
use crate::Good;
use crate::wizard::endings::LEGAL_CODES;
use crate::wizard::odds::LARGEST_BAG;

/// A rate is counted in this many parts.
pub(super) const WHOLE: i32 = 1 << 12;
/// Where the rates start: near where they settle, and higher for a bag that can hide more.
const FIRST_RATE: i32 = WHOLE * 55 / 100;
const FIRST_RATE_PER_CARD: i32 = WHOLE * 8 / 100;
/// How far a claim's first lesson moves its rate. Later ones move it less and less.
const FIRST_STEP: i32 = WHOLE / 6;
/// Lessons are added up in this many parts of a part, so that small ones are not lost.
const FINE_PARTS: i32 = 1 << 8;
/// A table this long can be indexed by any claim without a check.
const CLAIMS: usize = 1 << u8::BITS;
const _: () = assert!(LEGAL_CODES * (LARGEST_BAG + 1) <= CLAIMS);

/// All that a sheriff hears of a bag without a bribe: a good and a count.
#[derive(Clone, Copy)]
pub(super) struct Claim(u8);

impl Claim {
    #[inline]
    pub(super) fn new(declared: Good, count: usize) -> Self {
        Self((count * LEGAL_CODES + declared.code()) as u8)
    }

    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }
}

/// One of a hand's bags.
#[derive(Clone, Copy)]
pub(super) struct Choice<const KINDS: usize> {
    claim: Claim,
    /// Summed over the kinds, and out of [`WHOLE`].
    if_passed: i32,
    /// What the merchant loses if it is opened instead.
    loss_if_opened: [i32; KINDS],
}

impl<const KINDS: usize> Choice<KINDS> {
    #[inline]
    pub(super) fn new(claim: Claim, Payoffs { if_opened, if_passed }: Payoffs<KINDS>) -> Self {
        let loss_if_opened = core::array::from_fn(|kind| if_passed[kind] - if_opened[kind]);
        Self { claim, if_passed: WHOLE * if_passed.iter().sum::<i32>(), loss_if_opened }
    }
}

/// For each claim, and each of the `KINDS` of hand that the sheriff may hold.
pub(super) struct Rates<const KINDS: usize> {
    rates: [[i32; KINDS]; CLAIMS],
    lessons: Vec<Lessons<KINDS>>,
}

#[derive(Clone, Copy)]
struct Lessons<const KINDS: usize> {
    fine_rates: [i32; KINDS],
    /// The sum of the squares of the lessons, which sets the length of a step whatever the stakes.
    squares: [u64; KINDS],
}

impl<const KINDS: usize> Rates<KINDS> {
    pub(super) fn new() -> Self {
        let rates = core::array::from_fn(|claim| {
            [(FIRST_RATE + FIRST_RATE_PER_CARD * (claim / LEGAL_CODES) as i32).min(WHOLE); KINDS]
        });
        let lessons = rates.iter().map(|rates| Lessons {
            fine_rates: rates.map(|rate| rate * FINE_PARTS),
            squares: [1; KINDS],
        });
        Self { rates, lessons: lessons.collect() }
    }

    /// Out of [`WHOLE`].
    pub(super) fn of(&self, claim: Claim) -> [i32; KINDS] {
        self.rates[claim.index()]
    }

    /// What the merchant can expect, summed over the kinds and out of [`WHOLE`].
    #[inline]
    pub(super) fn value(&self, choice: &Choice<KINDS>) -> i32 {
        let rates = &self.rates[choice.claim.index()];
        choice.if_passed
            - (0..KINDS).map(|kind| rates[kind] * choice.loss_if_opened[kind]).sum::<i32>()
    }

    /// Raises the claim's rates if opening this bag would have paid, and lowers them if not.
    #[inline]
    pub(super) fn learn(&mut self, sent: &Choice<KINDS>) {
        let lessons = &mut self.lessons[sent.claim.index()];
        for (kind, rate) in lessons.fine_rates.iter_mut().enumerate() {
            let (loss, squares) =
                (i64::from(sent.loss_if_opened[kind]), &mut lessons.squares[kind]);
            *squares += loss.pow(2) as u64;
            // The nearest power of two stands in for the square root, which is slow.
            let change =
                ((i64::from(FIRST_STEP * FINE_PARTS) * loss) >> squares.ilog2().div_ceil(2)) as i32;
            *rate = (*rate + change).clamp(0, WHOLE * FINE_PARTS);
        }
        self.rates[sent.claim.index()] = lessons.fine_rates.map(|rate| rate / FINE_PARTS);
    }
}
