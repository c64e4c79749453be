use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::hand::Hand;
use crate::order::Step;
use crate::public::Public;
use crate::table::Table;
use crate::{
    Action, Bag, Cards, Coins, Edition, Good, IllegalMove, Offer, Score, Seat, Stall, Turn, Verdict,
};

/// All that one seat may know, and all that a [`Bot`](crate::Bot) ever gets.
///
/// Two views are equal if the seat cannot tell them apart.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) public: &'a Public,
    /// The table's, kept apart so that the referee can give it as a constant.
    pub(crate) edition: Edition,
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
    /// What this seat packed last.
    pub(crate) packed: &'a Cards,
}

impl<'a> View<'a> {
    /// The rules in force.
    #[inline]
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Whose view this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// This seat's cards, oldest first, without any that it has put in a bag.
    #[inline]
    pub fn hand(&self) -> Cards {
        self.hand.cards()
    }

    /// Everyone's name, in seat order.
    pub fn players(&self) -> &'a [String] {
        &self.public.players
    }

    /// Every seat at the table.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.table().seats()
    }

    /// The round, counted from 1.
    pub fn round(&self) -> usize {
        self.table().round
    }

    /// How many rounds the game has.
    pub fn rounds(&self) -> usize {
        self.table().rounds
    }

    /// How far the game is under a sheriff, as in `Round 2 of 6`. A 2019 round has a turn for each
    /// player and a short game is a single round, so there it counts the turns.
    pub fn progress(&self, round: usize, sheriff: Seat) -> String {
        let (rounds, turn, turns) = (self.rounds(), sheriff.index() + 1, self.players().len());
        match rounds {
            _ if !self.edition().has_choice_of_rounds() => format!("Round {round} of {rounds}"),
            1 => format!("Turn {turn} of {turns}"),
            _ => format!("Round {round} of {rounds}, turn {turn} of {turns}"),
        }
    }

    /// Who is sheriff now.
    #[inline]
    pub fn sheriff(&self) -> Seat {
        self.table().sheriff
    }

    /// The coins of the player in a seat.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn coins(&self, seat: Seat) -> Coins {
        self.table().coins(self.table().occupied(seat))
    }

    /// The stall of the player in a seat.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn stall(&self, seat: Seat) -> &'a Stall {
        self.table().stall(self.table().occupied(seat))
    }

    /// A seat's score if the game ended now. Cards in hands and closed bags count for nothing.
    ///
    /// ```
    /// use sheriff_core::{Edition, Game, Seed, Setup, Strategy};
    ///
    /// let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// let (winner, points) = game.run(&mut [Strategy::Basic; 2])?.ranking()[0];
    /// for seat in game.seats() {
    ///     assert_eq!(game.view(seat).score(winner).total(), points);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn score(&self, seat: Seat) -> Score {
        Score::of(self.table().occupied(seat), self.table())
    }

    /// Whether any stall has some of a good, so that the race for its titles has begun.
    pub fn is_contested(&self, good: Good) -> bool {
        self.seats().any(|seat| self.stall(seat).total(good) > 0)
    }

    /// A seat's [score](Self::score) without the titles of goods that nobody has. In 2018 everyone
    /// shares those, so they change no ranking, and only puzzle a player before the first bag.
    ///
    /// ```
    /// use sheriff_core::{Edition, Game, Seed, Setup};
    ///
    /// let game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// let view = game.view(game.to_move().unwrap());
    /// assert_eq!((view.standing(view.seat()).get(), view.score(view.seat()).total().get()), (50, 110));
    /// # Ok::<(), sheriff_core::SetupError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn standing(&self, seat: Seat) -> Coins {
        let score = self.score(seat);
        let unclaimed =
            self.edition().legal_goods().iter().filter(|&&good| !self.is_contested(good));
        score.total() - unclaimed.map(|&good| score.points(good)).sum()
    }

    /// The bags that wait for a verdict, in seat order. There are none until everyone has packed.
    #[inline]
    pub fn offers(&self) -> impl Iterator<Item = Offer> + Clone + use<'a> {
        let public = self.public;
        public.queue.waiting().iter().map(|merchant| public.offers[merchant.index()].by(merchant))
    }

    /// Every bag settled so far, in order.
    pub fn turns(&self) -> &'a [Turn] {
        &self.public.turns
    }

    /// How a bag of this seat's would be settled under a verdict.
    ///
    /// ```
    /// use sheriff_core::{Bot, Coins, Edition, Game, Seed, Setup, Strategy, Verdict};
    ///
    /// let game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// let view = game.view(game.to_move().unwrap());
    /// let honest = Strategy::Basic.pack(&view);
    /// assert!(view.forecast(honest, Verdict::Inspect)?.payment() < Coins::ZERO);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the seat cannot send that bag now, or the edition has no such verdict.
    pub fn forecast(&self, bag: Bag, verdict: Verdict) -> Result<Turn, IllegalMove> {
        self.check(Action::Pack(bag))?;
        self.public.check_verdict(self.edition(), self.seat, self.seat, verdict)?;
        Ok(self.table().turn(self.seat, bag, verdict))
    }

    #[inline]
    pub(crate) fn table(&self) -> &'a Table {
        &self.public.table
    }

    /// This seat's own bag, from when it is packed until it is settled.
    pub fn closed_bag(&self) -> Option<Bag> {
        let offer = self.public.offers[self.seat.index()];
        self.public.queue.has_closed_bag(self.seat).then(|| offer.holding(*self.packed))
    }

    /// What the referee would say to this move from this seat, if the deck lasts.
    pub(crate) fn check(&self, action: Action) -> Result<(), IllegalMove> {
        let edition = self.edition();
        match (self.public.next_step(), action) {
            (Step::Pack(merchant), Action::Pack(bag)) if merchant == self.seat => {
                self.public.check_offer(edition, &bag.offered_by(merchant))?;
                self.hand.check_holds(bag.cards())
            }
            (Step::Judge(next), Action::Judge(merchant, verdict))
                if self.sheriff() == self.seat =>
            {
                self.public.check_verdict(edition, next, merchant, verdict)
            }
            (Step::Pack(merchant), _) => Err(IllegalMove::BagDue(merchant)),
            (Step::Judge(_), _) => Err(IllegalMove::VerdictDue),
            (Step::NextSheriff | Step::GameOver, _) => Err(IllegalMove::GameOver),
        }
    }
}

/// Leaves out the offers that are not on show, and the cards that the hand once held.
impl PartialEq for View<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.seat == other.seat
            && self.hand() == other.hand()
            && self.closed_bag() == other.closed_bag()
            && self.players() == other.players()
            && self.table() == other.table()
            && self.public.queue == other.public.queue
            && self.offers().eq(other.offers())
            && self.turns() == other.turns()
    }
}

impl Eq for View<'_> {}

/// Shows what `==` compares.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("seat", &self.seat)
            .field("hand", &self.hand())
            .field("closed_bag", &self.closed_bag())
            .field("players", &self.players())
            .field("table", self.table())
            .field("queue", &self.public.queue)
            .field("offers", &self.offers().collect::<Vec<_>>())
            .field("turns", &self.turns())
            .finish()
    }
}
