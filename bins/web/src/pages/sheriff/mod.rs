//! The pages of Sheriff of Nottingham.

mod bags;
mod cards;
mod judging;
mod packing;
mod play;
mod replay;
mod scores;
mod set_up;
mod table;
mod teaching;

pub(super) use cards::card;
use parlour_text::harmless;
pub(super) use play::Play;
pub(super) use replay::replay;
pub(super) use set_up::SetUp;
use sheriff_core::{Coins, Seat, View};
use yew::Callback;

use crate::browser::kept::{self, Kept};
use crate::browser::worker::{self, or_tell};
use crate::data::saved::Kind;
use crate::data::sheriff::{SheriffGame, Table};

/// A first game teaches, however it is begun.
pub(super) fn begin(table: Table, to_beat: Option<Coins>) {
    deal(table, to_beat, is_newcomer());
}

fn deal(table: Table, to_beat: Option<Coins>, is_taught: bool) {
    let then = Callback::from({
        let table = table.clone();
        move |answer| {
            if let Some(session) = or_tell(answer) {
                let table = table.clone();
                Kept::begin(SheriffGame {
                    table,
                    session,
                    bags_shown: 0,
                    sent: None,
                    is_taught,
                    to_beat,
                });
            }
        }
    });
    worker::ask(&table, then);
}

fn is_newcomer() -> bool {
    kept::list(Kind::Sheriff).is_empty()
}

/// A seat's name, with a number if others have the same.
fn name(view: &View<'_>, seat: Seat) -> String {
    let (names, own) = (view.players(), &view.players()[seat.index()]);
    let alike = |names: &[String]| names.iter().filter(|&name| name == own).count();
    match alike(names) {
        1 => harmless(own),
        _ => format!("{} {}", harmless(own), alike(&names[..=seat.index()])),
    }
}
