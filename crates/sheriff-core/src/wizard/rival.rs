//! What a rival's name and past moves say about how it plays.

use alloc::vec::Vec;

use crate::strategy::Script;
use crate::table::Table;
use crate::{Bag, Coins, Offer, Seat, Strategy, Turn, Verdict, View};

/// Chances are counted in this many parts.
pub(super) const ALWAYS: i32 = 256;
const SCRIPT_WEIGHT: u64 = 256;
/// A stranger's weight halves with each move that a script also explains, down to this.
const LEAST_STRANGER_WEIGHT: u64 = 4;

/// A way of playing. `None` is a stranger, of whom only the past rates are known.
pub(super) type Style = Option<Script>;

pub(super) struct Rival {
    pub(super) seat: Seat,
    /// Each style that fits all that it has done, with a weight.
    pub(super) styles: Vec<(Style, u64)>,
    /// Its settled bags, each with the table at which it was packed.
    pub(super) bags: Vec<(Table, Bag)>,
    inspections: Habit,
    lies: Habit,
}

/// How often something happened, apart for bags without and with a bribe.
#[derive(Default)]
struct Habit {
    times: [i32; 2],
    out_of: [i32; 2],
}

impl Habit {
    fn note(&mut self, bribe: Coins, happened: bool) {
        let case = usize::from(bribe > Coins::ZERO);
        self.times[case] += i32::from(happened);
        self.out_of[case] += 1;
    }

    /// With one imagined case thrown in, which went as `expected` says.
    fn chance(&self, bribe: Coins, expected: [i32; 2]) -> i32 {
        let case = usize::from(bribe > Coins::ZERO);
        (ALWAYS * self.times[case] + expected[case]) / (self.out_of[case] + 1)
    }
}

impl Rival {
    pub(super) fn study(view: &View<'_>, seat: Seat) -> Self {
        let mut rival = Self {
            seat,
            styles: Vec::new(),
            bags: Vec::new(),
            inspections: Habit::default(),
            lies: Habit::default(),
        };
        let mut scripts = Script::ALL.to_vec();
        let mut moves = 0;
        replay(view, |packed_at, judged_at, turn| {
            let bag = turn.bag();
            if turn.merchant() == seat {
                // A script that would ever send this bag also sends it when it holds nothing else.
                scripts.retain(|script| {
                    is_same(
                        script.pack(view.edition(), packed_at, seat, bag.cards().iter().collect()),
                        bag,
                    )
                });
                rival.lies.note(bag.bribe(), !bag.is_honest());
                rival.bags.push((*packed_at, bag));
                moves += 1;
            } else if turn.sheriff() == seat {
                let inspected = turn.verdict() == Verdict::Inspect;
                scripts.retain(|&script| {
                    inspects(script, judged_at, bag.offered_by(turn.merchant())) == inspected
                });
                rival.inspections.note(bag.bribe(), inspected);
                moves += 1;
            }
        });

        let named = Strategy::from_name(&view.players()[seat.index()]).and_then(Strategy::script);
        if named.is_some_and(|script| scripts.contains(&script)) {
            rival.styles.push((named, SCRIPT_WEIGHT));
        } else {
            // Mistaking basic for a lax sheriff is the one error that can cost the game.
            let weight =
                |script| if script == Script::Basic { 3 * SCRIPT_WEIGHT } else { SCRIPT_WEIGHT };
            rival.styles.extend(scripts.into_iter().map(|script| (Some(script), weight(script))));
            rival.styles.push((None, (SCRIPT_WEIGHT >> moves.min(16)).max(LEAST_STRANGER_WEIGHT)));
        }
        rival
    }

    /// The chance that it opens this bag as sheriff, if it plays in this style.
    #[inline]
    pub(super) fn inspection_chance(&self, style: Style, table: &Table, offer: Offer) -> i32 {
        match style {
            Some(script) => ALWAYS * i32::from(inspects(script, table, offer)),
            None => self.inspections.chance(offer.bribe(), [ALWAYS * 2 / 3; 2]),
        }
    }

    /// The chance that a bag of its is false, if it is a stranger.
    pub(super) fn lying_chance(&self, offer: Offer) -> i32 {
        self.lies.chance(offer.bribe(), [ALWAYS / 4, ALWAYS * 7 / 8])
    }
}

fn inspects(script: Script, table: &Table, offer: Offer) -> bool {
    script.judge(table.edition, table, offer) == Verdict::Inspect
}

/// Equal but for the order of the cards.
pub(super) fn is_same(bag: Bag, other: Bag) -> bool {
    (bag.cards().tally(), bag.declared(), bag.bribe())
        == (other.cards().tally(), other.declared(), other.bribe())
}

/// Shows each settled turn with the tables at which it was packed and judged, and returns the table
/// at which the present sheriff's bags are packed.
pub(super) fn replay(view: &View<'_>, mut visit: impl FnMut(&Table, &Table, Turn)) -> Table {
    let mut table = view.table().at_start();
    for turns in view.turns().chunks(table.players - 1) {
        let packed_at = table;
        for &turn in turns {
            visit(&packed_at, &table, turn);
            table.settle(turn);
        }
        if turns.len() < table.players - 1 {
            return packed_at;
        }
        table.change_sheriff();
    }
    table
}
