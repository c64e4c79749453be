//! The tables at which the settled bags were packed and judged.

use crate::order::{Queue, Step};
use crate::table::Table;
use crate::{Turn, View};

pub(super) struct PastTurn<'a> {
    pub(super) turn: Turn,
    pub(super) packed_at: &'a Table,
    pub(super) judged_at: &'a Table,
}

/// Shows each settled turn in order, and returns the table at which the present sheriff's bags
/// are packed.
pub(super) fn replay(view: &View<'_>, mut visit: impl FnMut(PastTurn<'_>)) -> Table {
    let mut table = view.table().at_start();
    let mut queue = Queue::new(&table);
    let mut packed_at = table;
    let mut turns = view.turns().iter();
    loop {
        match queue.next_step(&table) {
            Step::Pack(merchant) => queue.mark_packed(merchant),
            Step::Judge(_) => {
                let Some(&turn) = turns.next() else { return packed_at };
                visit(PastTurn { turn, packed_at: &packed_at, judged_at: &table });
                table.settle(turn);
                queue.mark_judged(turn.merchant());
            }
            Step::PassBadge => {
                queue.pass_badge(table.edition, &mut table);
                packed_at = table;
            }
            Step::GameOver => return packed_at,
        }
    }
}
