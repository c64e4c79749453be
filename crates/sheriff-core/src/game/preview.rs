//! Scripted games at full speed.
//!
//! The scripts keep the rules and never look back, so this checks nothing and logs nothing. It
//! shares the scripts, the drawing, the settling of bags, the change of sheriff and the scoring with
//! the referee, and tests compare the two.
//!
//! Where bags are judged in seat order, the size of the table fixes the order of all the moves. So
//! the same code is compiled again for each small table, with its loops over the seats `UNROLLED`.

use super::Game;
use crate::deck::{Deck, Position};
use crate::edition::rule_book::RuleBook;
use crate::hand::Hand;
use crate::order;
use crate::seat::{LOOPED, SEATS, Seats};
use crate::strategy::Script;
use crate::table::Table;
use crate::{Bag, IllegalMove, Outcome, Seat, Strategy};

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
        let outcome = self.edition().specialise(
            #[inline(always)]
            |edition| {
                let (rules, in_seat_order) = (edition.rules(), !edition.sheriff_picks_bags());
                match self.public.table.players {
                    2 if in_seat_order => self.play_scripts::<2>(rules, strategies),
                    3 if in_seat_order => self.play_scripts::<3>(rules, strategies),
                    4 if in_seat_order => self.play_scripts::<4>(rules, strategies),
                    _ => self.play_scripts::<LOOPED>(rules, strategies),
                }
            },
        );
        match outcome {
            Some(outcome) => Ok(outcome),
            None => self.run_copy(strategies),
        }
    }

    #[inline(never)]
    fn run_copy(&self, strategies: &[Strategy]) -> Result<Outcome, IllegalMove> {
        self.clone().run(&mut strategies.to_vec())
    }

    /// `None` if the game is not one for scripts to begin, or if the deck runs out. Confiscated
    /// cards are left out, since they matter only to a deck that runs out without them.
    #[inline(always)]
    fn play_scripts<const UNROLLED: usize>(
        &mut self,
        rules: &RuleBook,
        strategies: &[Strategy],
    ) -> Option<Outcome> {
        let players = if UNROLLED == LOOPED { self.public.table.players } else { UNROLLED };
        let mut table = Table { players, ..self.public.table };
        if strategies.len() != players || self.public.queue.has_begun(&table) {
            return None;
        }
        let mut scripts = [Script::Basic; SEATS];
        for (script, strategy) in scripts.iter_mut().zip(strategies) {
            *script = strategy.script()?;
        }
        let mut seats = ScriptedSeats { scripts, hands: self.hands, bags: [Bag::NONE; SEATS] };
        let mut top = self.deck.top();
        let mut is_over = false;
        while !is_over {
            Seats::all(players).try_for_each::<UNROLLED>(
                #[inline(always)]
                |sheriff| {
                    if sheriff != table.sheriff {
                        return Some(());
                    }
                    // These assignments change nothing, but show the compiler the constants.
                    (table.players, table.sheriff) = (players, sheriff);
                    let merchants = table.merchants();
                    seats.pack::<UNROLLED>(rules, &table, merchants)?;
                    seats.judge::<UNROLLED>(rules, &mut table, merchants, sheriff)?;
                    (table.players, table.sheriff) = (players, sheriff);
                    is_over = order::has_last_sheriff(&table);
                    if !is_over {
                        seats.refill::<UNROLLED>(rules, &table, &mut self.deck, &mut top)?;
                        order::change_sheriff(rules.edition, &mut table);
                    }
                    Some(())
                },
            )?;
        }
        // Lending the table itself would keep it out of registers for the whole game.
        let last_table = table;
        Some(Outcome::of(&last_table))
    }
}

struct ScriptedSeats {
    scripts: [Script; SEATS],
    hands: [Hand; SEATS],
    bags: [Bag; SEATS],
}

impl ScriptedSeats {
    #[inline(always)]
    fn pack<const UNROLLED: usize>(
        &mut self,
        rules: &RuleBook,
        table: &Table,
        merchants: Seats,
    ) -> Option<()> {
        merchants.try_for_each::<UNROLLED>(
            #[inline(always)]
            |seat| {
                let hand = &mut self.hands[seat.index()];
                let bag = self.scripts[seat.index()].pack_by(rules, table, seat, *hand);
                *hand = hand.kept_after(bag.cards(), rules.edition);
                self.bags[seat.index()] = bag;
                Some(())
            },
        )
    }

    #[inline(always)]
    fn judge<const UNROLLED: usize>(
        &self,
        rules: &RuleBook,
        table: &mut Table,
        merchants: Seats,
        sheriff: Seat,
    ) -> Option<()> {
        let (sheriff, mut waiting) = (self.scripts[sheriff.index()], merchants);
        merchants.try_for_each::<UNROLLED>(
            #[inline(always)]
            |_| {
                let seat = sheriff.pick(rules, table, waiting).or(waiting.first())?;
                waiting = waiting.without(seat);
                let bag = self.bags[seat.index()];
                let verdict = sheriff.judge_by(rules, table, bag.offered_by(seat));
                table.settle(table.turn(seat, bag, verdict));
                Some(())
            },
        )
    }

    #[inline(always)]
    fn refill<const UNROLLED: usize>(
        &mut self,
        rules: &RuleBook,
        table: &Table,
        deck: &mut Deck,
        top: &mut Position,
    ) -> Option<()> {
        order::refilling(rules, table).try_for_each::<UNROLLED>(
            #[inline(always)]
            |seat| {
                let hand = &mut self.hands[seat.index()];
                let count = order::cards_to_draw(rules.edition, self.bags[seat.index()].cards());
                *hand = deck.draw_from(top, *hand, count)?;
                Some(())
            },
        )
    }
}
