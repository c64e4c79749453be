//! Plays out the rest of the game as it might go.

use super::careful;
use super::holding::in_order;
use super::knowledge::{Knowledge, Player};
use super::rival::Style;
use crate::hand::Hand;
use crate::order::{Queue, Step};
use crate::seat::SEATS;
use crate::strategy::Script;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Bag, Rng, Seat, Stall, Verdict};

/// One guess at everything hidden.
#[derive(Clone, Copy)]
pub(super) struct Future<'a> {
    knowledge: &'a Knowledge<'a>,
    pub(super) table: Table,
    queue: Queue,
    hands: [Hand; SEATS],
    bags: [Bag; SEATS],
}

impl<'a> Future<'a> {
    /// The game as it may be when the sheriff judges. If the wizard is packing, its bag is left out.
    pub(super) fn imagine(knowledge: &'a Knowledge<'a>, rng: &mut Rng) -> Self {
        let view = &knowledge.view;
        let mut future = Self {
            knowledge,
            table: *view.table(),
            queue: view.public.queue,
            hands: [view.hand; SEATS],
            bags: [Bag::NONE; SEATS],
        };
        for player in &knowledge.players {
            if let Player::Rival { rival, holdings } = player {
                let (seat, holding) = (rival.seat.index(), holdings.draw(rng));
                future.hands[seat] = holding.kept;
                future.bags[seat] = view.public.offers[seat].holding(holding.packed);
            }
        }
        if future.queue.waiting().is_empty() {
            // A merchant learns nothing of the bags packed before its own, so all are imagined.
            future.queue = Queue::new(&future.table);
            future.queue.mark_packed(view.seat());
            future.queue.mark_judged(view.seat());
            while let Step::Pack(merchant) = future.queue.next_step(&future.table) {
                future.pack(merchant, rng);
            }
        }
        future
    }

    /// Plays up to the wizard's next bag and leaves that out, for the caller to plan.
    ///
    /// Returns the stalls as the wizard will see them then, unless the game ends first.
    pub(super) fn skip_my_next_bag(&mut self, rng: &mut Rng) -> Option<[Stall; SEATS]> {
        let me = self.knowledge.view.seat();
        if self.play_until(Step::Pack(me), rng) == Step::GameOver {
            return None;
        }
        self.queue.mark_packed(me);
        self.forget(me);
        Some(self.table.stalls)
    }

    /// Leaves a merchant's present bag out, and gives it a new hand for its next.
    pub(super) fn forget(&mut self, merchant: Seat) {
        self.queue.mark_judged(merchant);
        self.hands[merchant.index()] = Hand::EMPTY;
    }

    pub(super) fn give(&mut self, seat: Seat, hand: Tally) {
        self.hands[seat.index()] = in_order(hand, self.table.edition.goods().iter());
    }

    pub(super) fn play_to_end(&mut self, rng: &mut Rng) {
        self.play_until(Step::GameOver, rng);
    }

    pub(super) fn settle(&mut self, merchant: Seat, verdict: Verdict) {
        self.table.settle(self.table.turn(merchant, self.bags[merchant.index()], verdict));
        self.queue.mark_judged(merchant);
    }

    /// Stops before `stop` or at the end of the game, and says which.
    #[inline(always)]
    fn play_until(&mut self, stop: Step, rng: &mut Rng) -> Step {
        loop {
            match self.queue.next_step(&self.table) {
                step if step == stop => return step,
                Step::Pack(merchant) => self.pack(merchant, rng),
                // Every imagined sheriff keeps seat order, which seldom matters.
                Step::Judge(merchant) => self.judge(merchant, rng),
                // Imagined draws are independent, so a hand is filled only when it is needed.
                Step::NextSheriff => self.queue.next_sheriff(self.table.edition, &mut self.table),
                Step::GameOver => return Step::GameOver,
            }
        }
    }

    fn pack(&mut self, merchant: Seat, rng: &mut Rng) {
        let (knowledge, table) = (self.knowledge, &self.table);
        let hand = knowledge.unseen.refill(self.hands[merchant.index()], rng);
        let careful_bag = || {
            let set = careful::best_set(table, merchant, hand.tally());
            set.map_or_else(|| Script::Basic.pack(table, merchant, hand), |set| set.bag)
        };
        let bag = match &knowledge.players[merchant.index()] {
            Player::Me if knowledge.is_stranger(table.sheriff) => careful_bag(),
            Player::Me => {
                let odds = &knowledge.odds[table.sheriff.index()];
                knowledge.profits_only.best_simple_bag(hand, &Stall::default(), odds).bag
            }
            Player::Rival { rival, .. } => match rival.style {
                Style::Script(script) => script.pack(table, merchant, hand),
                Style::Stranger => careful_bag(),
            },
        };
        self.hands[merchant.index()] = hand.kept_after(bag.cards(), table.edition);
        self.bags[merchant.index()] = bag;
        self.queue.mark_packed(merchant);
    }

    #[inline]
    fn judge(&mut self, merchant: Seat, rng: &mut Rng) {
        let (table, bag) = (&self.table, self.bags[merchant.index()]);
        let (sheriff, offer) = (table.sheriff.index(), bag.offered_by(merchant));
        let verdict = match &self.knowledge.players[sheriff] {
            Player::Me if self.knowledge.is_stranger(merchant) => careful::verdict(rng),
            // The real wizard cannot look inside, but a script's offer nearly always gives a lie away.
            Player::Me if bag.is_honest() => Verdict::Pass,
            Player::Me => Verdict::Inspect,
            Player::Rival { rival, .. } => match rival.style {
                Style::Script(script) => script.judge(table, offer),
                Style::Stranger => careful::verdict(rng),
            },
        };
        self.settle(merchant, verdict);
    }
}
