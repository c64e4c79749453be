//! What a bot's lies and inspections may depend on.

use sheriff_core::{Bag, Cards, Coins, Good, Offer, Seat, Verdict, View};

use crate::prices::margin;

/// The bribes that the spy tries. Any other is filed with the next lower one.
pub(crate) const BRIBES: [Coins; 5] =
    [Coins::new(0), Coins::new(1), Coins::new(4), Coins::new(10), Coins::new(25)];

/// How many points of margin count as alike. It is what opening one honest card moves the margin by.
const MARGIN_STEP: i32 = 4;

/// What the sheriff hears of a bag.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Claim {
    pub(crate) declared: Good,
    pub(crate) count: usize,
    pub(crate) bribe: Coins,
}

impl From<Bag> for Claim {
    fn from(bag: Bag) -> Self {
        Self { declared: bag.declared(), count: bag.cards().len(), bribe: bag.bribe() }
    }
}

impl From<Offer> for Claim {
    fn from(offer: Offer) -> Self {
        Self { declared: offer.declared(), count: offer.count(), bribe: offer.bribe() }
    }
}

/// A claim, and the state of the game in which it is made.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub(crate) claim: Claim,
    turn: usize,
    /// The merchant's, if the game ended now.
    margin: i32,
    /// The same once the declared cards are on its stall.
    margin_if_true: i32,
    /// The merchant's cards of the declared good less the sheriff's, up to 2 either way.
    lead: i32,
    merchant_last_lied: bool,
    sheriff_last_inspected: bool,
}

/// The first few features of a situation. The rest are left at zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    features: [i32; FEATURES],
    known: usize,
}

const FEATURES: usize = 10;

impl Situation {
    pub(crate) fn of(view: &View<'_>, merchant: Seat, claim: Claim) -> Self {
        let held = |seat| {
            let stall = view.stall(seat);
            (stall.count(claim.declared) + stall.brought(claim.declared)) as i32
        };
        let last = view.turns().iter().rfind(|turn| turn.merchant() == merchant);
        Self {
            claim,
            turn: view.turns().len(),
            margin: margin(view, merchant, &[], Cards::EMPTY),
            margin_if_true: margin(view, merchant, &[], Cards::repeat(claim.declared, claim.count)),
            lead: (held(merchant) - held(view.sheriff())).clamp(-2, 2),
            merchant_last_lied: last.is_some_and(|turn| !turn.bag().is_honest()),
            sheriff_last_inspected: last.is_some_and(|turn| turn.verdict() == Verdict::Inspect),
        }
    }

    /// The same claim at the merchant's next turn.
    pub(crate) fn next_time(self) -> Self {
        Self { turn: self.turn + 2, ..self }
    }

    /// The kinds that it belongs to, from the broadest to the narrowest.
    pub(crate) fn kinds(self) -> impl Iterator<Item = Kind> {
        let all: [i32; FEATURES] = [
            self.claim.count as i32,
            BRIBES.iter().filter(|&&bribe| bribe <= self.claim.bribe).count() as i32,
            self.turn as i32,
            self.margin.div_euclid(3 * MARGIN_STEP),
            self.margin_if_true.div_euclid(3 * MARGIN_STEP),
            self.margin_if_true.div_euclid(MARGIN_STEP),
            self.claim.declared as i32,
            self.lead,
            self.merchant_last_lied.into(),
            self.sheriff_last_inspected.into(),
        ];
        (0..=FEATURES).map(move |known| {
            let mut features = all;
            features[known..].fill(0);
            Kind { features, known }
        })
    }
}
