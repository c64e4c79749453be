//! What Mined-Out says to its player.

use minefield_core::{
    Bug, Cell, Direction, Event, Hint, IllegalMove, Lesson, Session, Task, View, Wind,
};
use parlour_text::{counted, listed};
use yew::{Html, html};

use crate::pages::widgets::Icon;

/// With this few cells left to eat, the bug is a warning.
const BUG_IS_CLOSE: usize = 4;

/// The most pressing thing that is true now.
pub(super) fn guidance(session: &Session) -> String {
    let view = &session.view();
    let is_bug_close = matches!(view.bug(), Some(Bug::Following { left: ..=BUG_IS_CLOSE, .. }));
    match (view.hint(), view.wind(), session.lesson()) {
        (Some(hint), ..) => return proof(view, hint),
        _ if is_bug_close => "The bug is right behind you! Step on new ground.",
        (_, Wind::Rising, _) => "A gust is coming. Remember your numbers!",
        (_, Wind::Blowing, _) => "The gust hides all but the nearest numbers.",
        (.., Some(lesson)) => teach(lesson, view.has_marks()),
        _ => remind(session.task()),
    }
    .to_owned()
}

pub(super) fn of_event(event: Event) -> Option<&'static str> {
    match event {
        Event::WormRescued => Some("A worm is rescued!"),
        Event::BillRescued => Some("You have Bill! Now for the exit."),
        Event::GateOpened => Some("A 3! The gate swings open."),
        _ => None,
    }
}

pub(super) fn of_refusal(refusal: IllegalMove) -> Option<&'static str> {
    match refusal {
        IllegalMove::HeldKey => {
            Some("Careful! That step is not proved safe. To risk it, wait a moment.")
        }
        IllegalMove::MarkedMine => Some("That flag marks a mine. Go round."),
        IllegalMove::ShownMine => Some("That is a mine. Go round."),
        IllegalMove::GateLocked => Some("Locked! Stand on a 3 inside the dashed box."),
        IllegalMove::BillIsWaiting => Some("Sealed! Nobody leaves without Bill."),
        IllegalMove::NoHint => Some("No cell can be proved safe."),
        _ => None,
    }
}

fn teach(lesson: Lesson, has_marks: bool) -> &'static str {
    match lesson {
        Lesson::Walking => {
            "Walk to the exit at the top. Your number counts the mines on your four sides."
        }
        Lesson::Zeros => "On a 0, all four sides are safe.",
        Lesson::Counts => "That number has a mine beside it. Go back, and round by the 0s.",
        Lesson::LocatedMine if has_marks => {
            "A number had only one side left, so a flag marks its mine."
        }
        Lesson::LocatedMine => "A 1 with three safe sides has its mine on the fourth.",
        Lesson::Deduction => "A 1 beside a known mine is safe on its other sides.",
        Lesson::Done => "That is all it takes. You never need to guess.",
    }
}

fn remind(task: Task) -> &'static str {
    match task {
        Task::CombineTwoCounts => {
            "Stuck? In the dotted box, compare numbers that touch at a corner."
        }
        Task::EnterTrench => "The way on is the cleared trench.",
        Task::OpenGate => "To open the gate, stand on a 3 inside the dashed box.",
        Task::FetchBill => "Fetch Bill. Only one of his corridors is safe.",
        Task::MindWind => "Now and then, a gust hides the far numbers.",
        Task::MindSpreader => "The spreader has cleared a row, and dropped mines beside it.",
        Task::OutrunBug => "The bug eats your trail. Keep finding new ground.",
        Task::FetchWorms => "Fetch the worms for a bonus, or go straight on.",
        Task::Leave => "The worms are safe. On to the exit!",
        Task::Cross => "A number counts the mines above, below, left and right.",
    }
}

/// It names cells as the field draws a hint.
pub(super) fn proof(view: &View<'_>, hint: &Hint) -> String {
    let count = |cell| view.count_at(cell).unwrap_or(0);
    let reason = match (hint.pair(), hint.counts().first().map(|&cell| count(cell))) {
        (Some([a, b]), _) => format!(
            "the ringed {} and {} share one mine in the ? cells, which settles their other sides",
            count(a),
            count(b)
        ),
        (None, Some(0)) => "it is next to a 0".to_owned(),
        (None, Some(mines)) => format!(
            "the ringed {mines} beside it has its {} already",
            if mines == 1 { "mine" } else { "mines" }
        ),
        (None, None) => "no mine is ever laid there".to_owned(),
    };
    format!("The ✓ is safe, {}: {reason}.", way(view.position(), hint.cell()))
}

/// As in "2 up and 1 left".
fn way(from: Cell, to: Cell) -> String {
    let leg = |from: usize, to: usize, [less, more]: [&str; 2]| {
        (from != to)
            .then(|| format!("{} {}", from.abs_diff(to), if to < from { less } else { more }))
    };
    let legs = [
        leg(from.row(), to.row(), ["up", "down"]),
        leg(from.column(), to.column(), ["left", "right"]),
    ];
    listed(legs.into_iter().flatten(), "and")
}

pub(super) fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "Up",
        Direction::Left => "Left",
        Direction::Down => "Down",
        Direction::Right => "Right",
    }
}

/// What a screen reader says after each step.
pub(super) fn surroundings(view: &View<'_>) -> String {
    let mines = Vec::from_iter(view.marks().chain(view.shown_mines()));
    let side = |way| {
        let sight = match view.position().neighbour(way) {
            None => "the fence".to_owned(),
            Some(cell) if mines.contains(&cell) => "a mine".to_owned(),
            Some(cell) if view.has_visited(cell) => view.count_at(cell).unwrap_or(0).to_string(),
            Some(cell) if cell.is_in_safe_row() || view.cleared().any(|it| it == cell) => {
                "safe".into()
            }
            Some(_) => "unknown".to_owned(),
        };
        format!(" {}: {sight}.", direction(way))
    };
    format!("{} nearby.{}", counted(view.mines_nearby(), "mine"), Direction::ALL.map(side).concat())
}

/// The label of the whole field.
pub(super) fn landmarks(view: &View<'_>) -> String {
    let gate =
        view.locked_gate().map(|area| ("The top left corner of the gate’s box", area.top_left()));
    let bill = view.bill().map(|cell| ("Bill", cell));
    let places = [("The exit", view.exit())].into_iter().chain(gate).chain(bill);
    let places = places.chain(view.worms().map(|cell| ("A worm", cell)));
    let far = places.filter(|&(_, cell)| cell != view.position());
    let sentences = far.map(|(name, cell)| format!(" {name} is {}.", way(view.position(), cell)));
    format!("The minefield.{}", String::from_iter(sentences))
}

pub(super) fn rules() -> Html {
    html! {
        <>
            <p>
                { "Walk from the bottom row to the exit in the top row. Those two rows are safe. \
                Each cell that you stand on counts the mines above, below, left and right of it." }
            </p>
            <ul class="key">
                <li>
                    { Icon::Check }
                    { "Every side of a 0 is safe. So are the other sides of a 1 by a known mine." }
                </li>
                <li>{ Icon::Flag }{ "A mine that the numbers prove. You cannot step on it." }</li>
                <li>{ Icon::Worm }{ "Step on a worm for a bonus. Its cell is safe." }</li>
                <li>
                    { Icon::Bug }
                    { "The bug eats your trail, and catches you if none is left." }
                </li>
                <li>{ Icon::Wind }{ "A gust hides the far numbers for six seconds." }</li>
                <li>
                    { Icon::Gate }
                    { "A gate opens when you stand on a 3 inside the dashed box." }
                </li>
                <li>
                    { Icon::Bill }
                    { "Bill ends a chapter. Fetch him, or the exit stays sealed." }
                </li>
            </ul>
            <p>
                { "Swipe, use the pad, or press the arrow keys or W A S D. H asks for a hint, M \
                shows the whole field, and P pauses." }
            </p>
        </>
    }
}
