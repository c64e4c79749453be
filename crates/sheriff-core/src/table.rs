use crate::seat::{SEATS, Seats};
use crate::{Bag, Coins, Edition, Seat, Stall, Turn, Verdict};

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

    /// Moves the goods and the coins. Whoever owes more than they have goes into debt.
    #[inline(always)]
    pub(crate) fn settle(&mut self, turn: Turn) {
        let (bag, stall) = (turn.bag, &mut self.stalls[turn.merchant.index()]);
        // Asking for the payment in each arm lets the compiler test the verdict only once.
        let payment = match turn.verdict {
            Verdict::Inspect if bag.is_honest() => {
                stall.add(bag.declared(), bag.cards().len());
                turn.payment()
            }
            Verdict::Inspect => {
                stall.add(bag.declared(), bag.cards().count(bag.declared()));
                turn.payment()
            }
            Verdict::Pass | Verdict::PassRefusingBribe => {
                stall.add_all(bag.cards());
                turn.payment()
            }
        };
        self.coins[turn.merchant.index()] -= payment;
        self.coins[turn.sheriff.index()] += payment;
    }
}
