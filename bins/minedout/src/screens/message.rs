//! The line under the field: the most pressing thing that is true now.

use minefield_core::View;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::field::is_bug_close;
use super::proof::explain;
use crate::app::walk::{Notice, Prompt, Walk, Wind};

pub(super) fn message(walk: &Walk) -> Span<'static> {
    let view = walk.view();
    if let Some(notice) = walk.notice() {
        return tell(notice, walk).bold();
    }
    match (view.hint(), Wind::on(&view), walk.prompt()) {
        (Some(hint), ..) => explain(&view, hint).bold(),
        _ if is_bug_close(&view) => "The bug is close! Find new ground.".red().bold(),
        (_, Wind::Rising, _) => "The wind is rising. Remember your counts!".cyan().bold(),
        (_, Wind::Blowing, _) => "A gust! Only the counts beside you hold.".cyan().bold(),
        (.., Some(prompt)) => teach(prompt, &view).bold(),
        _ => briefing(&view).into(),
    }
}

fn tell(notice: Notice, walk: &Walk) -> Span<'static> {
    match notice {
        Notice::HeldBack => "Too quick! That step is not proved safe. Read the count.".into(),
        Notice::MarkedMine => "That x is a mine. Go round.".into(),
        Notice::MineInSight => "That is a mine in plain sight. Go round.".into(),
        Notice::HintPrice => {
            let score = walk.run().game().score();
            let price = score.total() * score.hint_percent() / 100;
            format!("A hint costs {price} points. Space pays, any other key declines.").into()
        }
        Notice::GateIsLocked => "Locked! Stand on a 3 in the area marked +.".magenta(),
        Notice::ExitIsSealed => "Sealed! Nobody leaves without Bill.".magenta(),
        Notice::GateOpened => "A 3! The gate swings open.".green(),
        Notice::WormRescued => "You have rescued a worm!".green(),
        Notice::BillRescued => "You have Bill! Now for the exit.".green(),
    }
}

fn teach(prompt: Prompt, view: &View<'_>) -> &'static str {
    match prompt {
        Prompt::Walking => {
            "You are @, bound for ^^. Your number counts the mines on your four sides."
        }
        Prompt::Zeros => "On a 0, all four sides are safe.",
        Prompt::Counts => "A mine is beside that count. Go round by the 0s.",
        Prompt::LocatedMine if view.has_marks() => "A count had no other side left: x is its mine.",
        Prompt::LocatedMine => "A 1 with three safe sides has a mine on the fourth.",
        Prompt::Deduction => "A 1 beside a known mine is safe on its other sides.",
        Prompt::Hints => "That is all it takes. You never need to guess.",
    }
}

/// It changes only when the task does, so that it does not flicker while walking.
fn briefing(view: &View<'_>) -> &'static str {
    let has_spreader = view.spreader_row().is_some();
    let has_trench_ahead = !has_spreader
        && view.cleared().any(|cell| cell.row() <= view.position().row())
        && view.cleared().all(|cell| view.count_at(cell).is_none());
    match view.bug() {
        _ if view.two_count_point().is_some() => "Stuck? Compare diagonal counts among the ?.",
        _ if has_trench_ahead => "The way on is the cleared trench.",
        _ if view.locked_gate().is_some() => "To open the gate, find a 3 among the +.",
        _ if view.bill().is_some() => "Fetch Bill. Only one corridor is safe.",
        _ if view.has_wind() => "Gusts hide far counts for a while.",
        _ if has_spreader => "The spreader clears a row and drops mines.",
        Some(_) => "The bug eats your trail. Keep making more.",
        _ if view.worms().next().is_some() => "Fetch the worms, or go straight on.",
        _ if view.worms_rescued() > 0 => "The worms are safe. On to the exit!",
        _ => "A count covers the cells above, below, left and right.",
    }
}
