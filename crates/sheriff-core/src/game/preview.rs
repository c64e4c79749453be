//! Scripted games at full speed.
//!
//! The scripts keep the rules and never look back, so this loop checks nothing and logs nothing.
//! It shares the order of play and the settling of bags with the referee, and tests compare the two.

use super::Game;
use crate::hand::Hand;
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
        let mut table = self.public.table;
        if strategies.len() != table.players || self.public.queue.has_begun(&table) {
            return None;
        }
        let mut players = [Player::NOBODY; SEATS];
        for ((player, strategy), &hand) in players.iter_mut().zip(strategies).zip(&self.hands) {
            (player.script, player.hand) = (strategy.script()?, hand);
        }
        let mut queue = Queue::new(&table);
        loop {
            while let Step::Pack(seat) = queue.next_step(&table) {
                let Player { script, hand, bag } = &mut players[seat.index()];
                *bag = script.pack(edition, &table, seat, *hand);
                *hand = hand.kept_after(bag.cards(), edition);
                queue.mark_next_packed();
            }
            let sheriff = players[table.sheriff.index()].script;
            while let Step::Judge(next) = queue.next_step(&table) {
                let picked = sheriff.pick(edition, &table, queue.waiting());
                let seat = picked.unwrap_or(next);
                let bag = players[seat.index()].bag;
                let verdict = sheriff.judge(edition, &table, bag.offered_by(seat));
                table.settle(table.turn(seat, bag, verdict));
                match picked {
                    Some(seat) => queue.mark_judged(seat),
                    None => queue.mark_next_judged(),
                }
            }
            if queue.next_step(&table) == Step::GameOver {
                return Some(Outcome::of(edition, &table));
            }
            for seat in order::refilling(edition, &table).iter() {
                let hand = &mut players[seat.index()].hand;
                *hand = self.deck.fill(*hand, edition.hand_size())?;
            }
            queue.pass_badge(edition, &mut table);
        }
    }
}

/// Kept together, so that a move looks up its seat only once.
#[derive(Clone, Copy)]
struct Player {
    script: Script,
    hand: Hand,
    bag: Bag,
}

impl Player {
    const NOBODY: Self = Self { script: Script::Basic, hand: Hand::EMPTY, bag: Bag::NONE };
}
