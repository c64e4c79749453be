//! A person's run.

mod guidance;
mod replay;
#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;
use core::time::Duration;

pub use guidance::{Lesson, Task};
pub use replay::Replay;

use crate::{
    Action, Cell, Day, Direction, Field, Game, Hint, IllegalMove, Level, Outcome, Report, Run,
    Seed, View,
};

/// A desktop waits up to a second before it repeats a held key, and that looks like a second press.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(1200);

/// What a run counts for, and when it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// It counts for the high scores and the levels reached.
    Ranked,
    /// The first try at a day's field. It ends with that one level.
    Daily(Day),
    /// It counts for nothing.
    Practice,
    /// Practice in which time stands still, so that the bug never sets out and the wind never rises.
    Relaxed,
}

/// The help that a player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids {
    /// Whether located mines are [marked](View::marks). Going without earns a bonus.
    pub marks: bool,
    /// Whether level 1 teaches its [`Lesson`]s.
    pub lessons: bool,
}

/// Marks, and no lessons.
impl Default for Aids {
    fn default() -> Self {
        Self { marks: true, lessons: false }
    }
}

/// What a [`Session`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// An [`Action`].
    Move,
    /// A call of [`Session::next_level`], since this level is crossed.
    NextLevel,
}

/// Something that a move brought about, for a screen to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player stepped onto a worm.
    WormRescued,
    /// The player reached Bill.
    BillRescued,
    /// The step opened the gate.
    GateOpened,
    /// The player reached the exit.
    Crossed,
    /// That was with Bill, at the end of a chapter.
    ChapterFinished,
    /// The player stepped on the mine in this cell.
    Exploded(Cell),
    /// The bug caught the player.
    Caught,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// On a mine.
    Exploded,
    /// The bug caught up.
    Caught,
    /// At the exit of the daily field.
    Crossed,
    /// By the player's choice.
    Retired,
}

/// A person's run, level after level. A front end passes it keys and time, and draws it.
///
/// On top of the rules of a [`Run`], it keeps a slip of the finger from ending the run: a shown or
/// marked mine is a wall, a held key stops before any cell that might be a mine, and each level's
/// clock waits for the first step.
///
/// ```
/// use core::time::Duration;
/// use minefield_core::{Action, Aids, Direction, Level, Mode, Seed, Session};
///
/// let mut session = Session::new(Level::FIRST, Seed::new(7), Mode::Ranked, Aids::default());
/// session.play(Action::Wait(Duration::from_secs(60)))?;
/// assert_eq!(session.view().elapsed(), Duration::ZERO);
///
/// // W is held down.
/// while session.press(Direction::Up, true).is_ok() {}
/// assert!(session.view().mines_nearby() > 0 && session.outcome().is_none());
/// # Ok::<(), minefield_core::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    run: Run,
    mode: Mode,
    has_lessons: bool,
    lesson: Option<Lesson>,
    /// All that this level has accepted, with no two waits in a row.
    moves: Vec<Action>,
    /// The last key, whether or not it was obeyed, and how long ago it came. It is soon forgotten.
    last_key: Option<(Direction, Duration)>,
    has_retired: bool,
}

impl Session {
    /// Starts on the field that a seed gives on a level.
    /// [`Progress`](crate::Progress) chooses the mode and the aids for a returning player.
    pub fn new(level: Level, seed: Seed, mode: Mode, aids: Aids) -> Self {
        Self::from_field(Field::in_chapter(level, seed), seed, mode, aids)
    }

    /// Starts on any field. Later fields come from `seed`.
    pub fn from_field(field: Field, seed: Seed, mode: Mode, aids: Aids) -> Self {
        Self::begin(Run::from_field(field, seed, 0), mode, aids)
    }

    /// No move has been made on the run's level.
    fn begin(run: Run, mode: Mode, aids: Aids) -> Self {
        let is_taught = aids.lessons && run.game().field().level() == Level::FIRST;
        Self {
            run: if aids.marks { run } else { run.without_marks() },
            mode,
            has_lessons: aids.lessons,
            lesson: is_taught.then_some(Lesson::Walking),
            moves: Vec::new(),
            last_key: None,
            has_retired: false,
        }
    }

    /// What it waits for, or `None` once the run has ended.
    pub fn waiting_for(&self) -> Option<Waiting> {
        let due = if self.run.is_crossed() { Waiting::NextLevel } else { Waiting::Move };
        self.outcome().is_none().then_some(due)
    }

    /// What the player may know of this level.
    pub fn view(&self) -> View<'_> {
        self.game().view()
    }

    /// Makes a move, and says what came of it. Time passes by [`Action::Wait`], so to pause, pass none.
    ///
    /// # Errors
    ///
    /// If the move cannot be made, or leads onto a shown or marked mine. The session is then unchanged.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, IllegalMove> {
        if self.waiting_for() != Some(Waiting::Move) {
            return Err(IllegalMove::GameOver);
        }
        match action {
            Action::Step(direction) => self.check_for_wall(direction)?,
            Action::Wait(time) => {
                self.age_last_key(time);
                if time.is_zero() || !self.is_clock_running() {
                    return Ok(Vec::new());
                }
            }
            Action::Hint => {}
        }
        let report = self.record(action)?;
        Ok(self.events(report))
    }

    /// Steps by a key. `is_repeat` is whether the keyboard says that the key is being held.
    ///
    /// Most terminals never say, so the same key again within 1.2 s counts as held too. A turn is
    /// always obeyed: otherwise mashing all four keys would take every safe step, and solve the field.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play), or if the key is held and its step is not proved safe. Only the
    /// time of the key is then noted.
    pub fn press(
        &mut self,
        direction: Direction,
        is_repeat: bool,
    ) -> Result<Vec<Event>, IllegalMove> {
        let last_key = self.last_key.replace((direction, Duration::ZERO));
        let is_held = is_repeat || last_key.is_some_and(|(way, _)| way == direction);
        if is_held && self.waiting_for() == Some(Waiting::Move) {
            self.check_for_wall(direction)?;
            let view = self.view().with_every_count();
            if !view.solver().safe.contains(view.destination(direction)?) {
                return Err(IllegalMove::HeldKey);
            }
        }
        self.play(Action::Step(direction))
    }

    /// Goes on to the next level if that is what it [waits for](Self::waiting_for), and says whether it did.
    pub fn next_level(&mut self) -> bool {
        let goes_on = self.waiting_for() == Some(Waiting::NextLevel) && self.run.advance();
        if goes_on {
            *self = Self::begin(self.run.clone(), self.mode, self.aids());
        }
        goes_on
    }

    /// Ends the run, which keeps the points of the levels crossed.
    pub fn retire(&mut self) {
        self.has_retired |= self.outcome().is_none();
    }

    /// How the run ended, once it has.
    pub fn outcome(&self) -> Option<Ending> {
        match (self.game().outcome(), self.mode) {
            (Some(Outcome::Exploded), _) => Some(Ending::Exploded),
            (Some(Outcome::Caught), _) => Some(Ending::Caught),
            (Some(Outcome::Crossed), Mode::Daily(_)) => Some(Ending::Crossed),
            _ => self.has_retired.then_some(Ending::Retired),
        }
    }

    /// This level's field from its start, as practice.
    #[must_use]
    pub fn retry(&self) -> Self {
        let mode = if self.mode == Mode::Relaxed { Mode::Relaxed } else { Mode::Practice };
        Self::from_field(self.game().field().clone(), self.seed(), mode, self.aids())
    }

    /// This level's moves so far, to be shown again.
    pub fn replay(&self) -> Replay {
        Replay::new(self.game().field().clone(), &self.moves)
    }

    /// The level in play, or the one that has just ended, mines and all.
    pub fn game(&self) -> &Game {
        self.run.game()
    }

    /// The seed of every level. It gives the mines away, so show it only when the run has ended.
    pub fn seed(&self) -> Seed {
        self.run.seed()
    }

    /// What the run counts for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The help that the player gets.
    pub fn aids(&self) -> Aids {
        Aids { marks: self.view().has_marks(), lessons: self.has_lessons }
    }

    /// The points of all the levels crossed.
    pub fn score(&self) -> u64 {
        self.run.score()
    }

    /// The level in play, or the next if that one is crossed.
    pub fn level_reached(&self) -> Level {
        let level = self.view().level();
        if self.run.is_crossed() { level.next() } else { level }
    }

    /// Whether this level is crossed and was the last of a chapter.
    pub fn has_finished_chapter(&self) -> bool {
        self.run.is_crossed() && self.game().field().bill().is_some()
    }

    /// The points that [`Action::Hint`] would cost, or `None` if that hint is already paid for.
    pub fn hint_price(&self) -> Option<u64> {
        let view = self.view().with_every_count();
        let is_best = |hint: &Hint| view.advice().is_some_and(|best| best.cell() == hint.cell());
        let score = self.game().score();
        (!view.hint().is_some_and(is_best)).then(|| score.total() * score.hint_percent() / 100)
    }

    /// After a death, a safe move that there was.
    pub fn missed_move(&self) -> Option<Hint> {
        let is_dead = matches!(self.outcome(), Some(Ending::Exploded | Ending::Caught));
        is_dead.then(|| self.view().advice())?
    }

    /// What a newcomer should be taught now, if anything.
    pub fn lesson(&self) -> Option<Lesson> {
        self.lesson
    }

    /// What to remind the player of when there is nothing more pressing.
    pub fn task(&self) -> Task {
        Task::of(&self.view(), self.mode != Mode::Relaxed)
    }

    /// Whether waiting counts. The bug, the wind and the bonus for speed all follow this one clock.
    pub fn is_clock_running(&self) -> bool {
        self.mode != Mode::Relaxed && self.view().trail().len() > 1
    }

    fn age_last_key(&mut self, time: Duration) {
        let older = self.last_key.map(|(direction, age)| (direction, age.saturating_add(time)));
        self.last_key = older.filter(|&(_, age)| age < LONGEST_REPEAT_DELAY);
    }

    fn check_for_wall(&self, direction: Direction) -> Result<(), IllegalMove> {
        let view = self.view();
        let next = view.destination(direction)?;
        if view.shown_mines().any(|mine| mine == next) {
            Err(IllegalMove::ShownMine)
        } else if view.marks().any(|mine| mine == next) {
            Err(IllegalMove::MarkedMine)
        } else {
            Ok(())
        }
    }

    /// Has the referee make a move, and notes it.
    fn record(&mut self, action: Action) -> Result<Report, IllegalMove> {
        // The same hint again changes nothing, is slow to work out, and a held key asks for thousands.
        if action == Action::Hint && self.has_hint_since_last_step() {
            return Ok(Report::default());
        }
        let is_new_ground = matches!(action, Action::Step(direction)
            if self.view().destination(direction).is_ok_and(|cell| !self.view().has_visited(cell)));
        let report = self.run.play(action)?;
        match (self.moves.last_mut(), action) {
            (Some(Action::Wait(before)), Action::Wait(time)) => {
                *before = before.saturating_add(time)
            }
            _ => self.moves.push(action),
        }
        if is_new_ground {
            self.lesson = self.lesson.map(|lesson| lesson.after_step(&self.view()));
        }
        Ok(report)
    }

    fn has_hint_since_last_step(&self) -> bool {
        self.moves.iter().rfind(|action| !matches!(action, Action::Wait(_))) == Some(&Action::Hint)
    }

    fn events(&self, report: Report) -> Vec<Event> {
        let game = self.game();
        let events = [
            report.rescued_worm().then_some(Event::WormRescued),
            report.rescued_bill().then_some(Event::BillRescued),
            report.opened_gate().then_some(Event::GateOpened),
            self.run.is_crossed().then_some(Event::Crossed),
            self.has_finished_chapter().then_some(Event::ChapterFinished),
            game.misstep().map(|misstep| Event::Exploded(misstep.mine())),
            (game.outcome() == Some(Outcome::Caught)).then_some(Event::Caught),
        ];
        events.into_iter().flatten().collect()
    }
}
