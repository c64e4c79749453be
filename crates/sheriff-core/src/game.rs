mod preview;

use alloc::string::String;
use alloc::vec::Vec;

use crate::deck::Deck;
use crate::hand::Hand;
use crate::order::{self, Queue, Step};
use crate::seat::{SEATS, Seats};
use crate::setup::Deal;
use crate::table::Table;
use crate::view::Public;
use crate::{
    Action, Bag, Bot, Cards, Coins, Edition, Good, IllegalMove, Offer, Outcome, Report, Score,
    Seat, Seed, Setup, SetupError, Turn, Verdict, View,
};

/// One game, with everything hidden in it: the referee.
///
/// ```
/// use sheriff_core::{Bot, Edition, Game, Report, Seed, Setup, Strategy};
///
/// let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
/// while let Some(seat) = game.to_move() {
///     let action = Strategy::Basic.act(&game.view(seat));
///     if let Report::Settled(turn) = game.play(action)? {
///         println!("seat {} delivered {}", turn.merchant(), turn.delivered());
///     }
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    public: Public,
    deck: Deck,
    hands: [Hand; SEATS],
    bags: [Cards; SEATS],
}

impl Game {
    /// Checks a set-up and deals the first hands.
    ///
    /// # Errors
    ///
    /// If the players, the rounds or the deck do not fit the edition.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let rounds = setup.validate()?;
        let table = Table::new(setup.edition, setup.players.len(), rounds);

        let public = Public {
            players: setup.players,
            table,
            queue: Queue::new(&table),
            offers: [Bag::NONE.offered_by(Seat::FIRST); SEATS],
            turns: Vec::new(),
        };

        let mut game = Self {
            public,
            deck: Deck::stacked(Vec::new()),
            hands: [Hand::EMPTY; SEATS],
            bags: [Cards::EMPTY; SEATS],
        };
        match setup.deal {
            Deal::Shuffled(seed) => game.redeal(seed),
            Deal::Stacked(cards) => {
                let needed =
                    order::first_to_draw(&table).iter().count() * table.edition.hand_size();
                if cards.len() < needed {
                    return Err(SetupError::ShortDeck { cards: cards.len(), needed });
                }
                game.deck = Deck::stacked(cards);
                game.restart();
            }
        }
        Ok(game)
    }

    /// Starts again as [`Setup::shuffled`] would with this seed.
    pub fn redeal(&mut self, seed: Seed) {
        let Table { edition, players, rounds, .. } = self.public.table;
        let most_bags = rounds * players * (players - 1);
        self.deck.reshuffle(edition, most_bags * edition.hand_size(), seed);
        self.restart();
    }

    /// Starts the same deck again, with every name one seat lower and the first name last.
    ///
    /// Playing a deal in every rotation takes much of the luck out of a comparison.
    pub fn rotate(&mut self) {
        for seat in 1..self.public.players.len() {
            self.public.players.swap(seat - 1, seat);
        }
        let has_begun =
            !self.public.turns.is_empty() || self.public.queue.has_begun(&self.public.table);
        if has_begun {
            self.restart();
        }
    }

    /// The rules in force.
    pub fn edition(&self) -> Edition {
        self.public.table.edition
    }

    /// How many rounds the game has.
    pub fn rounds(&self) -> usize {
        self.public.table.rounds
    }

    /// Everyone's name, in seat order.
    pub fn players(&self) -> &[String] {
        &self.public.players
    }

    /// Every seat at the table.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.public.table.seats()
    }

    /// The whole deck as it was before the first card was drawn, top card first.
    pub fn deck(&self) -> Vec<Good> {
        self.deck.listed()
    }

    /// Every bag settled so far, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.public.turns
    }

    /// Who must act next, or `None` when the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<Seat> {
        match self.next_step() {
            Step::Pack(merchant) => Some(merchant),
            Step::Judge(_) => Some(self.public.table.sheriff),
            Step::PassBadge | Step::GameOver => None,
        }
    }

    /// What a seat may know.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        let seat = self.public.table.occupied(seat);
        View { public: &self.public, seat, hand: self.hands[seat.index()] }
    }

    /// Makes a move for the seat that is [to move](Self::to_move).
    ///
    /// # Errors
    ///
    /// If the move breaks a rule, or the deck is too short for the game to go on after it.
    /// The game is then unchanged.
    #[inline]
    pub fn play(&mut self, action: Action) -> Result<Report, IllegalMove> {
        match (self.next_step(), action) {
            (Step::Pack(merchant), Action::Pack(bag)) => {
                self.pack(merchant, bag).map(Report::Packed)
            }
            (Step::Pack(merchant), Action::Judge(..)) => Err(IllegalMove::BagDue(merchant)),
            (Step::Judge(next), Action::Judge(merchant, verdict)) => {
                self.check_verdict(next, merchant, verdict)?;
                self.settle(merchant, verdict).map(Report::Settled)
            }
            (Step::Judge(_), Action::Pack(_)) => Err(IllegalMove::VerdictDue),
            (Step::PassBadge | Step::GameOver, _) => Err(IllegalMove::GameOver),
        }
    }

    /// Plays to the end, with the bots in seat order.
    ///
    /// # Errors
    ///
    /// At the first illegal move, whose maker is then still [to move](Self::to_move).
    ///
    /// # Panics
    ///
    /// Unless there is one bot for each seat.
    pub fn run<B: Bot>(&mut self, bots: &mut [B]) -> Result<Outcome, IllegalMove> {
        assert_eq!(bots.len(), self.public.table.players, "one bot for each seat");
        while let Some(seat) = self.to_move() {
            self.play(bots[seat.index()].act(&self.view(seat)))?;
        }
        Ok(Outcome::of(&self.public.table))
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_over = self.next_step() == Step::GameOver;
        is_over.then(|| Outcome::of(&self.public.table))
    }

    /// A seat's score if the game ended now.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn score(&self, seat: Seat) -> Score {
        Score::of(self.public.table.occupied(seat), &self.public.table)
    }

    /// Never [`Step::PassBadge`], which happens along with the verdict before it.
    #[inline]
    fn next_step(&self) -> Step {
        self.public.queue.next_step(&self.public.table)
    }

    fn pack(&mut self, merchant: Seat, bag: Bag) -> Result<Offer, IllegalMove> {
        let table = &self.public.table;
        let offer = bag.offered_by(merchant);
        if !table.edition.bag_sizes().contains(&offer.count()) {
            return Err(IllegalMove::BagSize(offer.count(), table.edition));
        }
        if !table.edition.can_declare(bag.declared()) {
            return Err(IllegalMove::Undeclarable(bag.declared()));
        }
        let coins = table.coins(merchant);
        if bag.bribe() != Coins::ZERO && !(Coins::ZERO..=coins).contains(&bag.bribe()) {
            return Err(IllegalMove::Bribe { bribe: bag.bribe(), coins });
        }
        let hand = &mut self.hands[merchant.index()];
        if let Some(lacking) =
            bag.cards().iter().find(|&good| bag.cards().count(good) > hand.count(good))
        {
            return Err(IllegalMove::NotInHand(lacking));
        }

        *hand = hand.kept_after(bag.cards(), table.edition);
        self.bags[merchant.index()] = bag.cards();
        self.public.offers[merchant.index()] = offer;
        self.public.queue.mark_packed(merchant);
        Ok(offer)
    }

    /// `next` is the merchant whose bag is next in seat order.
    fn check_verdict(
        &self,
        next: Seat,
        merchant: Seat,
        verdict: Verdict,
    ) -> Result<(), IllegalMove> {
        if !self.public.queue.waiting().contains(merchant) {
            return Err(IllegalMove::NoBag(merchant));
        }
        if merchant != next && !self.edition().sheriff_picks_bags() {
            return Err(IllegalMove::OutOfOrder(next));
        }
        if verdict == Verdict::PassRefusingBribe && !self.edition().sheriff_may_refuse_bribes() {
            return Err(IllegalMove::RefusedBribe);
        }
        Ok(())
    }

    /// Settles a bag, and passes the badge if it was the last. Only a short deck can refuse it.
    fn settle(&mut self, merchant: Seat, verdict: Verdict) -> Result<Turn, IllegalMove> {
        let Public { table, offers, .. } = &self.public;
        let bag = offers[merchant.index()].holding(self.bags[merchant.index()]);
        let turn = table.turn(merchant, bag, verdict);
        let mut queue = self.public.queue;
        queue.mark_judged(merchant);
        let passes_badge = queue.next_step(table) == Step::PassBadge;
        if passes_badge {
            self.check_refill(turn)?;
        }

        self.public.table.settle(turn);
        self.public.turns.push(turn);
        self.public.queue = queue;
        self.deck.take_confiscated(turn);
        if passes_badge {
            self.fill_hands(order::refilling(self.edition(), &self.public.table));
            self.public.queue.pass_badge(self.edition(), &mut self.public.table);
        }
        Ok(turn)
    }

    /// Checks that the deck, with what `last` confiscates, can fill the hands for the next sheriff.
    fn check_refill(&self, last: Turn) -> Result<(), IllegalMove> {
        let table = &self.public.table;
        let missing = |seat: Seat| table.edition.hand_size() - self.hands[seat.index()].len();
        let needed: usize = order::refilling(table.edition, table).iter().map(missing).sum();
        let shortfall = needed.saturating_sub(self.deck.remaining());
        if shortfall > 0 && last.confiscated().len() < shortfall {
            return Err(IllegalMove::DeckRunsOut(order::round_of_refill(table)));
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.public.table = self.public.table.at_start();
        self.public.queue = Queue::new(&self.public.table);
        self.public.turns.clear();
        self.public.offers = [Bag::NONE.offered_by(Seat::FIRST); SEATS];
        self.deck.rewind();
        self.hands = [Hand::EMPTY; SEATS];
        self.fill_hands(order::first_to_draw(&self.public.table));
    }

    #[inline]
    fn fill_hands(&mut self, seats: Seats) {
        let hand_size = self.edition().hand_size();
        for seat in seats.iter() {
            let hand = &mut self.hands[seat.index()];
            *hand = self.deck.fill(*hand, hand_size).expect("the deck was checked");
        }
    }
}

#[cfg(test)]
mod tests;
