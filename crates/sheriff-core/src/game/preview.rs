//! Scripted games at full speed.
//!
//! The scripts keep the rules and never look back, so this loop checks nothing and logs nothing.
//! It shares the order of play and the settling of bags with the referee, and tests compare the two.

use super::Game;
use crate::edition::rule_book::RuleBook;
use crate::hand::Hand;
use crate::order::{self, Queue, Step};
use crate::seat::SEATS;
use crate::strategy::Script;
use crate::{Bag, IllegalMove, Outcome, Strategy};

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
            |edition| self.play_scripts(edition.rules(), strategies),
        );
        self.deck.go_back_to(bookmark);
        // Confiscated cards matter only to a deck that runs out without them.
        match outcome {
            Some(outcome) => Ok(outcome),
            None => self.clone().run(&mut strategies.to_vec()),
        }
    }

    /// Changes only the deck. `None` if that runs out, or the game is not one for scripts to begin.
    #[inline(always)]
    fn play_scripts(&mut self, rules: &RuleBook, strategies: &[Strategy]) -> Option<Outcome> {
        let edition = rules.edition;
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
                *bag = script.pack_by(rules, &table, seat, *hand);
                *hand = hand.kept_after(bag.cards(), edition);
                queue.mark_next_packed();
            }
            let sheriff = players[table.sheriff.index()].script;
            while let Step::Judge(next) = queue.next_step(&table) {
                let picked = sheriff.pick(rules, &table, queue.waiting());
                let seat = picked.unwrap_or(next);
                let bag = players[seat.index()].bag;
                let verdict = sheriff.judge_by(rules, &table, bag.offered_by(seat));
                let turn = table.turn(seat, bag, verdict);
                table.settle(turn);
                match picked {
                    Some(seat) => queue.mark_judged(seat),
                    None => queue.mark_next_judged(),
                }
            }
            if queue.next_step(&table) == Step::GameOver {
                return Some(Outcome::of(rules, &table));
            }
            for seat in order::refilling(rules, &table) {
                let hand = &mut players[seat.index()].hand;
                *hand = self.deck.fill(*hand, edition.hand_size())?;
            }
            queue.next_sheriff(edition, &mut table);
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
