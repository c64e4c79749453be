use crate::edition::basics::{Basics, BribeOfOpenedBag, Debts, PartOfBag};
use crate::seat::{SEATS, Seats};
use crate::{Bag, Coins, Edition, Good, Seat, Stall, Turn, Verdict};

/// Whose turn it is as sheriff and what everyone owns: small enough for a search to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) edition: Edition,
    pub(crate) players: usize,
    pub(crate) rounds: usize,
    pub(crate) round: usize,
    pub(crate) sheriff: Seat,
    pub(crate) coins: [Coins; SEATS],
    pub(crate) stalls: [Stall; SEATS],
}

impl Table {
    #[inline]
    pub(crate) fn new(edition: Edition, players: usize, rounds: usize) -> Self {
        Self {
            edition,
            players,
            rounds,
            round: 1,
            sheriff: Seat::FIRST,
            coins: [edition.starting_coins(); SEATS],
            stalls: [Stall::default(); SEATS],
        }
    }

    /// The same table before the first bag.
    #[inline]
    pub(crate) fn at_start(&self) -> Self {
        Self::new(self.edition, self.players, self.rounds)
    }

    #[inline]
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players)
    }

    /// Checks a seat that came from outside the crate.
    #[inline]
    pub(crate) fn occupied(&self, seat: Seat) -> Seat {
        assert!(seat.index() < self.players, "nobody sits in seat {seat}");
        seat
    }

    #[inline]
    pub(crate) fn merchants(&self) -> Seats {
        Seats::all(self.players).without(self.sheriff)
    }

    #[inline]
    pub(crate) fn coins(&self, seat: Seat) -> Coins {
        self.coins[seat.index()]
    }

    #[inline]
    pub(crate) fn stall(&self, seat: Seat) -> &Stall {
        &self.stalls[seat.index()]
    }

    #[inline]
    pub(crate) fn turn(&self, merchant: Seat, bag: Bag, verdict: Verdict) -> Turn {
        Turn { bag, verdict, round: self.round as u8, sheriff: self.sheriff, merchant }
    }

    #[inline(always)]
    pub(crate) fn settle(&mut self, turn: Turn) {
        self.edition.specialise(
            #[inline(always)]
            |edition| self.settle_by(&edition.rules().basics, turn),
        );
    }

    #[inline(always)]
    pub(crate) fn settle_by(&mut self, rules: &Basics, turn: Turn) {
        let (bag, stall) = (turn.bag, &mut self.stalls[turn.merchant.index()]);
        let owed = match turn.verdict {
            Verdict::Inspect => {
                let delivered = match rules.liar_loses {
                    PartOfBag::WholeBag if !bag.is_honest() => 0,
                    PartOfBag::WholeBag | PartOfBag::FalseCards => {
                        bag.cards().count(bag.declared())
                    }
                };
                stall.add(bag.declared(), delivered);
                let fine = match rules.liar_is_fined_for {
                    PartOfBag::WholeBag if !bag.is_honest() => {
                        bag.cards().iter().map(Good::penalty).sum()
                    }
                    PartOfBag::WholeBag | PartOfBag::FalseCards => turn.payment(),
                };
                match rules.bribe_of_opened_bag {
                    BribeOfOpenedBag::Returned => fine,
                    BribeOfOpenedBag::Kept => fine + bag.bribe(),
                    BribeOfOpenedBag::Lost => {
                        self.coins[turn.merchant.index()] -= bag.bribe();
                        fine
                    }
                }
            }
            Verdict::Pass | Verdict::PassRefusingBribe => {
                stall.add_all(bag.cards());
                turn.payment()
            }
        };
        self.pay(rules.debts, turn, owed);
    }

    /// `owed` is negative if the sheriff owes the merchant.
    #[inline(always)]
    fn pay(&mut self, debts: Debts, turn: Turn, owed: Coins) {
        let (merchant_has, sheriff_has) = (self.coins(turn.merchant), self.coins(turn.sheriff));
        let (given, received) = match debts {
            Debts::Allowed => (owed, owed),
            Debts::Forgiven => {
                let afforded = owed.min(merchant_has).max(-sheriff_has);
                (afforded, afforded)
            }
            Debts::ForgivenToMerchants => {
                // It can be in debt from its time as sheriff.
                let afforded = owed.min(merchant_has.max(Coins::ZERO));
                (afforded, afforded)
            }
            Debts::MadeUp => (owed.min(merchant_has), owed.max(-sheriff_has)),
        };
        self.coins[turn.merchant.index()] -= given;
        self.coins[turn.sheriff.index()] += received;
    }
}
