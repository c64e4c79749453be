//! What a save holds.

use minefield_core::{Action, Field, Outcome, Run, Seed};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::daily::Day;
use crate::storage::Stored;

/// The field itself is kept, because a later release may generate another from the seed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    format: u64,
    /// Since 1970.
    pub(super) saved_at_ms: i64,
    pub(super) seed: Seed,
    /// Whose field this is, if it is a daily one.
    pub(crate) daily: Option<Day>,
    marks: bool,
    /// Whether level 1 has its prompts.
    pub(crate) first_run: bool,
    /// From the levels before this one.
    points: u64,
    field: Field,
    pub(crate) moves: Vec<Action>,
    /// A later release may add keys within a format, and they must survive this one.
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

impl Stored for SavedRun {
    const FORMAT: u64 = 1;
    const NAME: &str = "the saved run";
    /// Hours of walking on one level with a key held down.
    const LARGEST: usize = 15 << 20;

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }
}

impl SavedRun {
    /// Of a run on which no move has been made.
    pub(crate) fn new(run: &Run, daily: Option<Day>, first_run: bool) -> Self {
        Self {
            format: Self::FORMAT,
            saved_at_ms: now_ms(),
            seed: run.seed(),
            daily,
            marks: run.game().view().has_marks(),
            first_run,
            points: run.score(),
            field: run.game().field().clone(),
            moves: Vec::new(),
            other_keys: Map::new(),
        }
    }

    /// Follows the run to where it stands now.
    pub(crate) fn follow(&mut self, run: &Run, moves: &[Action]) {
        let game = run.game();
        // Once a level is crossed, the run's score includes it.
        if game.outcome().is_none() {
            self.points = run.score();
        }
        self.field.clone_from(game.field());
        moves.clone_into(&mut self.moves);
        self.saved_at_ms = now_ms();
    }

    /// The run as it was before the first of the moves.
    pub(crate) fn start(&self) -> Run {
        let run = Run::from_field(self.field.clone(), self.seed, self.points);
        if self.marks { run } else { run.without_marks() }
    }

    /// The run with its place and score, by the rules. No game saves a move that is illegal or fatal.
    pub(super) fn standing(&self) -> Option<Run> {
        // The title waits for this. Hints are slow to work out, and cost points only on crossing.
        let walked = self.after(self.moves.iter().filter(|&&action| action != Action::Hint))?;
        match walked.game().outcome() {
            None => Some(walked),
            Some(Outcome::Crossed) => self.after(self.moves.iter()),
            Some(_) => None,
        }
    }

    fn after<'a>(&self, moves: impl Iterator<Item = &'a Action>) -> Option<Run> {
        let mut run = self.start();
        for &action in moves {
            run.play(action).ok()?;
        }
        Some(run)
    }
}

fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
