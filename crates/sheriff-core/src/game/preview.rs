//! Scripted games at full speed.
//!
//! The scripts keep the rules and never look back, so this loop checks nothing and logs nothing.
//! It settles bags with the same code as the referee, and a property test compares the two.

use super::Game;
use crate::seat::SEATS;
use crate::strategy::Script;
use crate::{Bag, Edition, IllegalMove, Outcome, Strategy};

impl Game {
    /// The outcome that [`run`](Self::run) would give with these strategies, leaving the game where it is.
    ///
    /// Between scripted strategies it is much faster, since it keeps no record of the turns. It
    /// borrows mutably only to keep its shuffling for the next game on the same deck.
    ///
    /// # Errors
    ///
    /// If the deck would run out.
    ///
    /// # Panics
    ///
    /// Unless there is one strategy for each seat.
    pub fn preview(&mut self, strategies: &[Strategy]) -> Result<Outcome, IllegalMove> {
        let bookmark = self.deck.bookmark();
        let outcome = self.edition().specialise(
            #[inline(always)]
            |edition| self.play_scripts(edition, strategies),
        );
        self.deck.go_back_to(bookmark);
        outcome.map_or_else(|| self.clone().run(&mut strategies.to_vec()), Ok)
    }

    /// Changes only the deck. `None` if the game needs the referee after all.
    #[inline(always)]
    fn play_scripts(&mut self, edition: Edition, strategies: &[Strategy]) -> Option<Outcome> {
        let (mut table, mut hands) = (self.public.table, self.hands);
        if strategies.len() != table.players || self.public.packing != table.merchants() {
            return None;
        }
        let mut scripts = [Script::Basic; SEATS];
        for (script, strategy) in scripts.iter_mut().zip(strategies) {
            *script = strategy.script()?;
        }
        let mut bags = [Bag::NONE; SEATS];
        loop {
            let (sheriff, merchants) = (scripts[table.sheriff.index()], table.merchants());
            for seat in merchants.iter() {
                let (hand, bag) = (&mut hands[seat.index()], &mut bags[seat.index()]);
                *bag = scripts[seat.index()].pack(edition, &table, seat, *hand);
                *hand = hand.kept_after(bag.cards(), edition);
            }
            let mut waiting = merchants;
            while let Some(seat) = sheriff.pick(edition, &table, waiting).or(waiting.first()) {
                let bag = bags[seat.index()];
                let verdict = sheriff.judge(edition, &table, bag.offered_by(seat));
                let turn = table.turn(seat, bag, verdict);
                table.settle(turn);
                self.deck.take_confiscated(turn);
                waiting = waiting.without(seat);
            }
            if table.has_last_sheriff() {
                return Some(Outcome::of(&table));
            }
            table.change_sheriff();
            for seat in if edition.keeps_cards() { merchants } else { table.merchants() }.iter() {
                hands[seat.index()] = self.deck.fill(hands[seat.index()], edition.hand_size())?;
            }
        }
    }
}
