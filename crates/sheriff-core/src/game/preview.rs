//! Scripted games at full speed.
//!
//! The scripts keep the rules and never look back, so this loop checks nothing and logs nothing.
//! It shares the order of play and the settling of bags with the referee, and tests compare the two.

use super::Game;
use crate::order::{self, Queue, Step};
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
        match outcome {
            Some(outcome) => Ok(outcome),
            None => self.clone().run(&mut strategies.to_vec()),
        }
    }

    /// Changes only the deck. `None` if the game needs the referee after all.
    ///
    /// Confiscated cards are dropped. They matter only to a deck that runs out without them, and
    /// the referee then takes over.
    #[inline(always)]
    fn play_scripts(&mut self, edition: Edition, strategies: &[Strategy]) -> Option<Outcome> {
        let (mut table, mut hands) = (self.public.table, self.hands);
        if strategies.len() != table.players || self.public.queue.has_begun(&table) {
            return None;
        }
        let mut scripts = [Script::Basic; SEATS];
        for (script, strategy) in scripts.iter_mut().zip(strategies) {
            *script = strategy.script()?;
        }
        let mut bags = [Bag::NONE; SEATS];
        let mut queue = Queue::new(&table);
        loop {
            while let Step::Pack(seat) = queue.next_step(&table) {
                let (hand, bag) = (&mut hands[seat.index()], &mut bags[seat.index()]);
                *bag = scripts[seat.index()].pack(edition, &table, seat, *hand);
                *hand = hand.kept_after(bag.cards(), edition);
                queue.mark_next_packed();
            }
            let sheriff = scripts[table.sheriff.index()];
            while let Step::Judge(next) = queue.next_step(&table) {
                let seat = sheriff.pick(edition, &table, queue.waiting()).unwrap_or(next);
                let bag = bags[seat.index()];
                let verdict = sheriff.judge(edition, &table, bag.offered_by(seat));
                table.settle(table.turn(seat, bag, verdict));
                queue.mark_judged(seat);
            }
            if queue.next_step(&table) == Step::GameOver {
                return Some(Outcome::of(edition, &table));
            }
            for seat in order::refilling(edition, &table).iter() {
                let hand = &mut hands[seat.index()];
                *hand = self.deck.fill(*hand, edition.hand_size())?;
            }
            queue.pass_badge(edition, &mut table);
        }
    }
}
