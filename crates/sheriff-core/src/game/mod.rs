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
use crate::table::Table;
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
    /// What each seat packed last, at least until the sheriff changes.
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
        self.edition().specialise(
            #[inline(always)]
            |edition| {
                self.deck.reshuffle(edition, &self.public.table, seed);
                self.start(edition);
            },
        );
    }

    /// Goes back to before the first move, with the same deck.
    pub fn restart(&mut self) {
        self.deck.rewind();
        self.edition().specialise(
            #[inline(always)]
            |edition| self.start(edition),
        );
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
        self.view_of(self.edition(), self.public.table.occupied(seat))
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
            |edition| match self.public.next_step() {
                Step::Pack(merchant) => {
                    self.referee_bag(edition, merchant, action).map(Report::Packed)
                }
                Step::Judge(next) => {
                    self.referee_verdict(edition, next, action).map(Report::Settled)
                }
                Step::NextSheriff | Step::GameOver => Err(IllegalMove::GameOver),
            },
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
                // A loop for each kind of move lets the compiler drop the other kind's code.
                while self.public.next_step() != Step::GameOver {
                    while let Step::Pack(merchant) = self.public.next_step() {
                        let action = bots[merchant.index()].act(&self.view_of(edition, merchant));
                        self.referee_bag(edition, merchant, action)?;
                    }
                    while let Step::Judge(next) = self.public.next_step() {
                        let sheriff = self.public.table.sheriff;
                        let action = bots[sheriff.index()].act(&self.view_of(edition, sheriff));
                        self.referee_verdict(edition, next, action)?;
                    }
                }
                Ok(Outcome::of(&self.public.table))
            },
        )
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_over = self.public.next_step() == Step::GameOver;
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

    /// Here and below, `edition` is the game's, given apart so that it can be a constant.
    #[inline]
    fn view_of(&self, edition: Edition, seat: Seat) -> View<'_> {
        let (hand, packed) = (self.hands[seat.index()], &self.bags[seat.index()]);
        View { public: &self.public, edition, seat, hand, packed }
    }

    /// Clears the table, and deals the first hands from a deck of which nothing is drawn.
    #[inline(always)]
    fn start(&mut self, edition: Edition) {
        let Table { players, rounds, .. } = self.public.table;
        self.public.table = Table::new(edition, players, rounds);
        self.public.queue = Queue::new(&self.public.table);
        self.public.turns.clear();
        // Only the first sheriff can start without a hand.
        self.hands[Seat::FIRST.index()] = Hand::EMPTY;
        for seat in order::first_to_draw(&self.public.table).iter() {
            self.draw(seat, Hand::EMPTY, edition.hand_size());
        }
    }

    #[inline(always)]
    fn referee_bag(
        &mut self,
        edition: Edition,
        merchant: Seat,
        action: Action,
    ) -> Result<Offer, IllegalMove> {
        let Action::Pack(bag) = action else { return Err(IllegalMove::BagDue(merchant)) };
        let (offer, hand) = (bag.offered_by(merchant), &mut self.hands[merchant.index()]);
        self.public.check_offer(edition, &offer)?;
        hand.check_holds(bag.cards())?;

        *hand = hand.kept_after(bag.cards(), edition);
        self.bags[merchant.index()] = bag.cards();
        self.public.note_offer(offer);
        Ok(offer)
    }

    /// Settles a bag, and changes the sheriff if it was the last. `next` is the first in seat order.
    #[inline(always)]
    fn referee_verdict(
        &mut self,
        edition: Edition,
        next: Seat,
        action: Action,
    ) -> Result<Turn, IllegalMove> {
        let Action::Judge(merchant, verdict) = action else { return Err(IllegalMove::VerdictDue) };
        self.public.check_verdict(edition, next, merchant, verdict)?;
        if !self.public.queue.changes_sheriff_next(&self.public.table) {
            return Ok(self.settle(merchant, verdict));
        }

        if self.deck.remaining() < self.public.table.players * edition.hand_size() {
            self.prepare_refill(merchant, verdict)?;
        }
        let turn = self.settle(merchant, verdict);
        let refilling = order::refilling(edition.rules(), &self.public.table);
        self.public.queue.next_sheriff(edition, &mut self.public.table);
        for seat in refilling.iter() {
            self.draw(seat, self.hands[seat.index()], self.missing(edition, seat));
        }
        Ok(turn)
    }

    #[inline(always)]
    fn settle(&mut self, merchant: Seat, verdict: Verdict) -> Turn {
        let turn = self.turn(merchant, verdict);
        self.public.note_turn(turn);
        turn
    }

    /// How a merchant's closed bag is settled under this verdict.
    #[inline(always)]
    fn turn(&self, merchant: Seat, verdict: Verdict) -> Turn {
        let bag = self.public.offers[merchant.index()].holding(self.bags[merchant.index()]);
        self.public.table.turn(merchant, bag, verdict)
    }

    /// Sees that the deck can fill the hands, after this last verdict of a sheriff.
    ///
    /// Few games reach the confiscated cards, so they go under the deck only here.
    #[cold]
    fn prepare_refill(&mut self, merchant: Seat, verdict: Verdict) -> Result<(), IllegalMove> {
        let Public { table, turns, .. } = &self.public;
        let missing = |seat| self.missing(table.edition, seat);
        let needed: usize =
            order::refilling(table.edition.rules(), table).iter().map(missing).sum();
        if needed <= self.deck.remaining() {
            return Ok(());
        }
        let last = self.turn(merchant, verdict);
        let new_turns = turns[self.deck.turns_taken()..].iter().chain([&last]);
        let confiscated: usize = new_turns.clone().map(|turn| turn.confiscated().len()).sum();
        if self.deck.remaining() + confiscated < needed {
            return Err(IllegalMove::DeckRunsOut(order::round_of_refill(table)));
        }
        new_turns.for_each(|&turn| self.deck.take_confiscated(turn));
        Ok(())
    }

    /// How many cards a seat draws before the next sheriff.
    #[inline(always)]
    fn missing(&self, edition: Edition, seat: Seat) -> usize {
        order::cards_to_draw(edition, self.bags[seat.index()])
    }

    /// Gives a seat the cards that it `kept`, and `count` new ones.
    #[inline(always)]
    fn draw(&mut self, seat: Seat, kept: Hand, count: usize) {
        self.hands[seat.index()] = self.deck.draw(kept, count).expect("the deck was checked");
    }
}

#[cfg(test)]
mod tests;
