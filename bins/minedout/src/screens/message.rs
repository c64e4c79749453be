//! The line under the field: the most pressing thing that is true now.

use minefield_core::{Lesson, Task, View, Wind};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::field::is_bug_close;
use super::proof::explain;
use crate::state::level::{LevelState, Notice};

pub(super) fn message(state: &LevelState) -> Span<'static> {
    let view = state.view();
    if let Some(notice) = state.notice() {
        return tell(notice).bold();
    }
    match (view.hint(), view.wind(), state.session().lesson()) {
        (Some(hint), ..) => explain(&view, hint).bold(),
        _ if is_bug_close(&view) => "The bug is close! Find new ground.".red().bold(),
        (_, Wind::Rising, _) => "The wind is rising. Remember your counts!".cyan().bold(),
        (_, Wind::Blowing, _) => "A gust! Only the counts beside you hold.".cyan().bold(),
        (.., Some(lesson)) => teach(lesson, &view).bold(),
        _ => remind(state.session().task()).into(),
    }
}

fn tell(notice: Notice) -> Span<'static> {
    match notice {
        Notice::HeldBack => "Too quick! That step is not proved safe. Read the count.".into(),
        Notice::MarkedMine => "That x is a mine. Go round.".into(),
        Notice::MineInSight => "That is a mine in plain sight. Go round.".into(),
        Notice::HintPrice(price) => {
            format!("A hint costs {price} points. Space pays, any other key declines.").into()
        }
        Notice::GateIsLocked => "Locked! Stand on a 3 in the area marked +.".magenta(),
        Notice::ExitIsSealed => "Sealed! Nobody leaves without Bill.".magenta(),
        Notice::GateOpened => "A 3! The gate swings open.".green(),
        Notice::WormRescued => "You have rescued a worm!".green(),
        Notice::BillRescued => "You have Bill! Now for the exit.".green(),
    }
}

fn teach(lesson: Lesson, view: &View<'_>) -> &'static str {
    match lesson {
        Lesson::Walking => {
            "You are @, bound for ^^. Your number counts the mines on your four sides."
        }
        Lesson::Zeros => "On a 0, all four sides are safe.",
        Lesson::Counts => "A mine is beside that count. Go round by the 0s.",
        Lesson::LocatedMine if view.has_marks() => "A count had no other side left: x is its mine.",
        Lesson::LocatedMine => "A 1 with three safe sides has a mine on the fourth.",
        Lesson::Deduction => "A 1 beside a known mine is safe on its other sides.",
        Lesson::Done => "That is all it takes. You never need to guess.",
    }
}

fn remind(task: Task) -> &'static str {
    match task {
        Task::CombineTwoCounts => "Stuck? Compare diagonal counts among the ?.",
        Task::EnterTrench => "The way on is the cleared trench.",
        Task::OpenGate => "To open the gate, find a 3 among the +.",
        Task::FetchBill => "Fetch Bill. Only one corridor is safe.",
        Task::MindWind => "Gusts hide far counts for a while.",
        Task::MindSpreader => "The spreader clears a row and drops mines.",
        Task::OutrunBug => "The bug eats your trail. Keep making more.",
        Task::FetchWorms => "Fetch the worms, or go straight on.",
        Task::Leave => "The worms are safe. On to the exit!",
        Task::Cross => "A count covers the cells above, below, left and right.",
    }
}
