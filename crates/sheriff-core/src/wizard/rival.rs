//! What a rival's name and past moves say about how it plays.

use alloc::vec::Vec;

use super::habit::{ALWAYS, ByBribe, Habit};
use super::history::{PastTurn, replay};
use super::weighted::Weighted;
use crate::hand::Hand;
use crate::strategy::Script;
use crate::table::Table;
use crate::{Bag, Offer, Seat, Strategy, Verdict, View};

const SCRIPT_WEIGHT: u64 = 256;
/// Mistaking basic for a lax sheriff is the one error that can cost the game.
const BASIC_WEIGHT: u64 = 3 * SCRIPT_WEIGHT;
/// A stranger's weight starts as a script's, and halves with each of its moves down to this.
const LEAST_STRANGER_WEIGHT: u64 = 4;

const STRANGER_INSPECTS: ByBribe<i32> = ByBribe { without: ALWAYS * 2 / 3, with: ALWAYS * 2 / 3 };
const STRANGER_LIES: ByBribe<i32> = ByBribe { without: ALWAYS / 4, with: ALWAYS * 7 / 8 };

/// A way of playing.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Script(Script),
    /// Only its past rates of lying and inspecting are known.
    Stranger,
}

pub(super) struct Rival {
    pub(super) seat: Seat,
    /// Each style that fits all that it has done.
    pub(super) styles: Vec<Weighted<Style>>,
    pub(super) sent: Vec<SentBag>,
    inspections: Habit,
    lies: Habit,
}

/// A bag of the rival's that has been settled.
pub(super) struct SentBag {
    pub(super) bag: Bag,
    pub(super) packed_at: Table,
}

impl Rival {
    pub(super) fn study(view: &View<'_>, seat: Seat) -> Self {
        let mut sent = Vec::new();
        let mut inspections = Habit::new(STRANGER_INSPECTS);
        let mut lies = Habit::new(STRANGER_LIES);
        let mut fitting = Script::ALL.to_vec();
        let mut moves = 0;
        replay(view, |PastTurn { turn, packed_at, judged_at }| {
            let bag = turn.bag();
            if turn.merchant() == seat {
                fitting.retain(|&script| could_send(script, packed_at, seat, bag));
                lies.note(bag.bribe(), !bag.is_honest());
                sent.push(SentBag { bag, packed_at: *packed_at });
                moves += 1;
            } else if turn.sheriff() == seat {
                let offer = bag.offered_by(turn.merchant());
                let inspected = turn.verdict() == Verdict::Inspect;
                fitting.retain(|&script| inspects(script, judged_at, offer) == inspected);
                inspections.note(bag.bribe(), inspected);
                moves += 1;
            }
        });
        let styles = weigh_styles(&view.players()[seat.index()], &fitting, moves);
        Self { seat, styles, sent, inspections, lies }
    }

    /// The chance that it opens this bag as sheriff, if it plays in this style.
    #[inline]
    pub(super) fn inspection_chance(&self, style: Style, table: &Table, offer: Offer) -> i32 {
        match style {
            Style::Script(script) if inspects(script, table, offer) => ALWAYS,
            Style::Script(_) => 0,
            Style::Stranger => self.inspections.chance(offer.bribe()),
        }
    }

    /// The chance that a bag of its is false, if it is a stranger.
    pub(super) fn lying_chance(&self, offer: Offer) -> i32 {
        self.lies.chance(offer.bribe())
    }
}

/// A script's name is believed for as long as that script is among those `fitting` the moves.
fn weigh_styles(name: &str, fitting: &[Script], moves: u32) -> Vec<Weighted<Style>> {
    if let Some(named) = Strategy::from_name(name).and_then(Strategy::script)
        && fitting.contains(&named)
    {
        return alloc::vec![Weighted::new(Style::Script(named), SCRIPT_WEIGHT)];
    }
    let mut styles = Vec::new();
    for &script in fitting {
        let weight = if script == Script::Basic { BASIC_WEIGHT } else { SCRIPT_WEIGHT };
        styles.push(Weighted::new(Style::Script(script), weight));
    }
    let halved_for_each_move = SCRIPT_WEIGHT.unbounded_shr(moves);
    styles.push(Weighted::new(Style::Stranger, halved_for_each_move.max(LEAST_STRANGER_WEIGHT)));
    styles
}

/// A script that would ever send this bag also sends it when it holds nothing else.
fn could_send(script: Script, table: &Table, seat: Seat, bag: Bag) -> bool {
    let hand: Hand = bag.cards().iter().collect();
    script.pack(table.edition, table, seat, hand).equals_in_any_order(bag)
}

fn inspects(script: Script, table: &Table, offer: Offer) -> bool {
    script.judge(table.edition, table, offer) == Verdict::Inspect
}
