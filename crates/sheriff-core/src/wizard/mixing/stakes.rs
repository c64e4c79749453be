//! What each outcome of one bag does to the wizard's chance of first place, and to its margin.
//!
//! The stranger is taken to want the opposite of one of them, as it does at a table of two.

use alloc::vec::Vec;
use core::array;

use super::plans::Plan;
use crate::order::later_sheriffs;
use crate::table::Table;
use crate::wizard::outlook::PRECISION;
use crate::{Coins, Seat};

/// The value of a certain win.
pub(super) const WIN: i32 = 1 << 14;
/// The value of a point of margin. More of it protects the margin better, and the wins less.
const POINT: i32 = WIN / 80;
/// While bags are to come, a lead of this many points in an imagined game counts as certain.
/// It stands for the swings from lies, which imagined games leave out.
const SAFE_LEAD: i16 = 14;
/// In points. A longer lead counts as this long, so that sums of leads fit 16 bits.
const LONGEST_LEAD: i32 = 4000;
/// A gain is rounded to a whole number of steps.
const STEPS_IN_POINT: i16 = 2;
const STEP: i32 = PRECISION / STEPS_IN_POINT as i32;
/// Only poor kept cards make a gain negative.
const LOWEST_GAIN: i32 = -32 * PRECISION;
/// The payments whose values are remembered: every fine, and all damages.
const LOWEST_PAYMENT: i32 = -16;
const PAYMENTS: usize = 49;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Merchant,
    Sheriff,
}

/// The wizard's leads, in steps, at the end of imagined games that left the present bag out.
#[derive(Default)]
pub(super) struct Leads {
    over_stranger: Vec<i16>,
    /// Over the best of the other rivals.
    over_others: Vec<i16>,
}

impl Leads {
    pub(super) fn add(&mut self, scores: &[Coins], me: Seat, stranger: Seat) {
        let lead = |seat: Seat| (scores[me.index()] - scores[seat.index()]).get();
        let in_steps = |lead: i32| STEPS_IN_POINT * lead.clamp(-LONGEST_LEAD, LONGEST_LEAD) as i16;
        let others = Seat::all(scores.len()).filter(|&seat| seat != me && seat != stranger);
        self.over_stranger.push(in_steps(lead(stranger)));
        self.over_others.push(in_steps(others.map(lead).min().unwrap_or(LONGEST_LEAD)));
    }
}

/// A bag's values to the merchant, for each of the `KINDS` of hand that the sheriff may hold.
#[derive(Clone, Copy)]
pub(super) struct Payoffs<const KINDS: usize> {
    pub(super) if_opened: [i32; KINDS],
    pub(super) if_passed: [i32; KINDS],
}

impl<const KINDS: usize> Payoffs<KINDS> {
    /// What the merchant gets if the sheriff guesses right, summed over the kinds.
    #[inline]
    pub(super) fn worst(&self) -> i32 {
        (0..KINDS).map(|kind| self.if_opened[kind].min(self.if_passed[kind])).sum()
    }

    #[inline]
    pub(super) fn best(&self) -> i32 {
        (0..KINDS).map(|kind| self.if_opened[kind].max(self.if_passed[kind])).sum()
    }
}

pub(super) struct Stakes<const KINDS: usize> {
    role: Role,
    safe_lead: i16,
    /// What a point that the merchant gains, and a coin that it pays, do to the wizard's margin.
    per_point: i32,
    per_coin: i32,
    /// By the kind of the sheriff's hand. None is empty.
    endings: [Leads; KINDS],
    /// By the payment, and then by the steps gained.
    known_values: [Vec<Option<[i32; KINDS]>>; PAYMENTS],
}

impl<const KINDS: usize> Stakes<KINDS> {
    pub(super) fn new(table: &Table, role: Role, endings: [Leads; KINDS]) -> Self {
        let safe_lead = if later_sheriffs(table).next().is_some() { SAFE_LEAD } else { 1 };
        let known_values = array::from_fn(|_| Vec::new());
        let rivals = table.players as i32 - 1;
        let per_point = if role == Role::Merchant { POINT } else { POINT / rivals };
        Self {
            role,
            safe_lead,
            per_point,
            per_coin: POINT * (rivals + 1) / rivals,
            endings,
            known_values,
        }
    }

    /// Against a stranger that plays for wins.
    #[inline(always)]
    pub(super) fn in_wins(&mut self, plan: Plan, bribe: Coins) -> Payoffs<KINDS> {
        Payoffs {
            if_opened: self.merchants_values(plan.gain_if_opened, plan.bag.fine()),
            if_passed: self.merchants_values(plan.gain_if_passed, bribe),
        }
    }

    /// Against a stranger that plays for points. The sheriff's hand makes no difference.
    #[inline(always)]
    pub(super) fn in_points<const ANY: usize>(&self, plan: Plan, bribe: Coins) -> Payoffs<ANY> {
        let value = |gain: i32, paid: Coins| {
            [self.per_point * gain / PRECISION - self.per_coin * paid.get(); ANY]
        };
        Payoffs {
            if_opened: value(plan.gain_if_opened, plan.bag.fine()),
            if_passed: value(plan.gain_if_passed, bribe),
        }
    }

    /// The sum of the two.
    pub(super) fn in_all(&mut self, plan: Plan, bribe: Coins) -> Payoffs<KINDS> {
        let (wins, points) = (self.in_wins(plan, bribe), self.in_points::<KINDS>(plan, bribe));
        Payoffs {
            if_opened: array::from_fn(|kind| wins.if_opened[kind] + points.if_opened[kind]),
            if_passed: array::from_fn(|kind| wins.if_passed[kind] + points.if_passed[kind]),
        }
    }

    /// The wizard's chance of first place if the merchant gains and pays this much, out of [`WIN`].
    pub(super) fn chances(&self, gain: i32, payment: Coins) -> [i32; KINDS] {
        let (gain, paid) = ((gain / STEP) as i16, STEPS_IN_POINT * payment.get() as i16);
        let (on_stranger, on_others) = match self.role {
            Role::Merchant => (gain - 2 * paid, gain - paid),
            Role::Sheriff => (2 * paid - gain, paid),
        };
        let safe = self.safe_lead * STEPS_IN_POINT;
        self.endings.each_ref().map(|endings| {
            let leads =
                endings.over_stranger.iter().zip(&endings.over_others).map(|(stranger, others)| {
                    let lead = (stranger + on_stranger).min(others + on_others);
                    i32::from(lead.max(-safe).min(safe) + safe)
                });
            leads.sum::<i32>() * (WIN / 2) / (i32::from(safe) * endings.over_stranger.len() as i32)
        })
    }

    #[inline(always)]
    fn merchants_values(&mut self, gain: i32, payment: Coins) -> [i32; KINDS] {
        let row = (payment.get() - LOWEST_PAYMENT) as usize;
        let place = ((gain - LOWEST_GAIN + STEP / 2).max(0) / STEP) as usize;
        match self.known_values.get(row).and_then(|row| row.get(place)) {
            Some(&Some(values)) => values,
            _ => self.work_out(row, place, payment),
        }
    }

    #[cold]
    fn work_out(&mut self, row: usize, place: usize, payment: Coins) -> [i32; KINDS] {
        let gain = LOWEST_GAIN + STEP * place as i32;
        let sign = if self.role == Role::Merchant { 1 } else { -1 };
        let values = self.chances(gain, payment).map(|chance| sign * chance);
        if let Some(row) = self.known_values.get_mut(row) {
            row.resize(row.len().max(place + 1), None);
            row[place] = Some(values);
        }
        values
    }
}
