pub(crate) mod preview;
mod sample;

use alloc::string::String;
use alloc::vec::Vec;

use crate::deck::Deck;
use crate::hand::Hand;
use crate::order::{self, Queue, Step};
use crate::public::Public;
use crate::seat::SEATS;
use crate::setup::Deal;
use crate::{
    Action, Bag, Bot, Cards, Edition, Good, IllegalMove, Offer, Outcome, Report, Score, Seat, Seed,
    Setup, SetupError, Turn, Verdict, View,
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
        let public = Public::new(setup.edition, setup.players, rounds);
        let table = public.table;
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
        self.deck.reshuffle(&self.public.table, seed);
        self.restart();
    }

    /// Goes back to before the first move, with the same deck.
    pub fn restart(&mut self) {
        self.public.table = self.public.table.at_start();
        self.public.queue = Queue::new(&self.public.table);
        self.public.turns.clear();
        self.deck.rewind();
        self.hands = [Hand::EMPTY; SEATS];
        self.fill_hands(self.edition(), order::first_to_draw(&self.public.table).iter());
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

    /// Gives a seat another name. Bots can see it, and the rules ignore it.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn rename(&mut self, seat: Seat, name: impl Into<String>) {
        self.public.players[seat.index()] = name.into();
    }

    /// A set-up with this table and this deck. With the [actions](Self::actions), it gives this game again.
    pub fn setup(&self) -> Setup {
        Setup::new(self.edition(), self.players(), self.deck()).with_rounds(self.rounds())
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

    /// Every move so far, in order, with the bags that are still closed.
    ///
    /// ```
    /// use sheriff_core::{Edition, Game, Seed, Setup, Strategy};
    ///
    /// let mut game = Game::new(Setup::shuffled(Edition::Y2019, ["a", "b", "c"], Seed::new(1)))?;
    /// let outcome = game.run(&mut [Strategy::Bribed; 3])?;
    /// let actions = game.actions();
    /// game.restart();
    /// for action in actions {
    ///     game.play(action)?;
    /// }
    /// assert_eq!(game.outcome(), Some(outcome));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        let mut add = |turns: &[Turn], closed_bag: &dyn Fn(Seat) -> Option<Bag>| {
            let settled_bag =
                |seat| turns.iter().find(|turn| turn.merchant() == seat).map(|turn| turn.bag());
            let bags = self.seats().filter_map(|seat| settled_bag(seat).or(closed_bag(seat)));
            actions.extend(bags.map(Action::Pack));
            actions.extend(turns.iter().map(|turn| Action::Judge(turn.merchant(), turn.verdict())));
        };
        let mut past_sheriffs = self.turns().chunks_exact(self.players().len() - 1);
        for turns in &mut past_sheriffs {
            add(turns, &|_| None);
        }
        add(past_sheriffs.remainder(), &|seat| self.view(seat).closed_bag());
        actions
    }

    /// Who must act next, or `None` when the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<Seat> {
        self.public.to_move()
    }

    /// What a seat may know.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        self.view_of(self.public.table.occupied(seat))
    }

    /// Makes a move for the seat that is [to move](Self::to_move).
    ///
    /// # Errors
    ///
    /// If the move breaks a rule, or the deck is too short for the game to go on after it.
    /// The game is then unchanged.
    #[inline]
    pub fn play(&mut self, action: Action) -> Result<Report, IllegalMove> {
        self.edition().specialise(
            #[inline(always)]
            |edition| self.referee(edition, action),
        )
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
        self.edition().specialise(
            #[inline(always)]
            |edition| {
                while let Some(seat) = self.public.to_move() {
                    self.referee(edition, bots[seat.index()].act(&self.view_of(seat)))?;
                }
                Ok(Outcome::of(edition.rules(), &self.public.table))
            },
        )
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_over = self.public.next_step() == Step::GameOver;
        let table = &self.public.table;
        is_over.then(|| self.edition().specialise(|edition| Outcome::of(edition.rules(), table)))
    }

    /// A seat's score if the game ended now.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn score(&self, seat: Seat) -> Score {
        Score::of(self.public.table.occupied(seat), &self.public.table)
    }

    #[inline]
    fn view_of(&self, seat: Seat) -> View<'_> {
        let (hand, packed) = (self.hands[seat.index()], &self.bags[seat.index()]);
        View { public: &self.public, seat, hand, packed }
    }

    /// Here and below, `edition` is the game's, given apart so that it can be a constant.
    #[inline(always)]
    fn referee(&mut self, edition: Edition, action: Action) -> Result<Report, IllegalMove> {
        match (self.public.next_step(), action) {
            (Step::Pack(merchant), Action::Pack(bag)) => {
                self.pack(edition, merchant, bag).map(Report::Packed)
            }
            (Step::Pack(merchant), Action::Judge(..)) => Err(IllegalMove::BagDue(merchant)),
            (Step::Judge(next), Action::Judge(merchant, verdict)) => {
                self.public.check_verdict(edition, next, merchant, verdict)?;
                self.settle(edition, merchant, verdict).map(Report::Settled)
            }
            (Step::Judge(_), Action::Pack(_)) => Err(IllegalMove::VerdictDue),
            (Step::NextSheriff | Step::GameOver, _) => Err(IllegalMove::GameOver),
        }
    }

    #[inline(always)]
    fn pack(&mut self, edition: Edition, merchant: Seat, bag: Bag) -> Result<Offer, IllegalMove> {
        let (offer, hand) = (bag.offered_by(merchant), &mut self.hands[merchant.index()]);
        self.public.check_offer(edition, offer)?;
        hand.check_holds(bag.cards())?;

        *hand = hand.kept_after(bag.cards(), edition);
        self.bags[merchant.index()] = bag.cards();
        self.public.note_offer(offer);
        Ok(offer)
    }

    /// Settles a bag, and changes the sheriff if it was the last. Only a short deck can refuse it.
    #[inline(always)]
    fn settle(
        &mut self,
        edition: Edition,
        merchant: Seat,
        verdict: Verdict,
    ) -> Result<Turn, IllegalMove> {
        let Public { table, offers, .. } = &self.public;
        let bag = offers[merchant.index()].holding(self.bags[merchant.index()]);
        let turn = table.turn(merchant, bag, verdict);
        let mut queue = self.public.queue;
        queue.mark_judged(merchant);
        let changes_sheriff = queue.next_step(table) == Step::NextSheriff;
        let deck_is_low = self.deck.remaining() < SEATS * edition.hand_size();
        if changes_sheriff && deck_is_low {
            self.check_refill(turn)?;
        }

        self.public.note_turn(turn);
        self.deck.take_confiscated(turn);
        if changes_sheriff {
            self.fill_hands(edition, order::refilling(edition.rules(), &self.public.table));
            self.public.queue.next_sheriff(edition, &mut self.public.table);
        }
        Ok(turn)
    }

    /// Checks that the deck, with what `last` confiscates, can fill the hands for the next sheriff.
    fn check_refill(&self, last: Turn) -> Result<(), IllegalMove> {
        let table = &self.public.table;
        let missing = |seat: Seat| table.edition.hand_size() - self.hands[seat.index()].len();
        let needed: usize = order::refilling(table.edition.rules(), table).map(missing).sum();
        let shortfall = needed.saturating_sub(self.deck.remaining());
        if shortfall > 0 && last.confiscated().len() < shortfall {
            return Err(IllegalMove::DeckRunsOut(order::round_of_refill(table)));
        }
        Ok(())
    }

    #[inline(always)]
    fn fill_hands(&mut self, edition: Edition, seats: impl Iterator<Item = Seat>) {
        for seat in seats {
            let hand = &mut self.hands[seat.index()];
            *hand = self.deck.fill(*hand, edition.hand_size()).expect("the deck was checked");
        }
    }
}

#[cfg(test)]
mod tests;
