//! The chances on a Battleship board: for advice, the heat map and the review.

use battleship_core::{
    Advice, Cell, Radar, Record, Reply, Review, ReviewedShot, Rules, Seat, ShipKind, Shot,
};
use serde::{Deserialize, Serialize};

use super::battleship::Wreck;
use super::jobs::{Failure, Job};
use super::saved::{Game, Kind};

/// The replies of a game that is played elsewhere.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Notebook {
    pub(crate) rules: Rules,
    pub(crate) notes: Vec<Note>,
    /// The shots in a turn.
    pub(crate) salvo: usize,
    /// The advised cells of this turn that have no reply yet. A salvo is aimed before any reply, so
    /// no reply changes them.
    pub(crate) due: Vec<Cell>,
}

impl Game for Notebook {
    const KIND: Kind = Kind::Advice;
}

impl Notebook {
    pub(crate) fn new(rules: Rules) -> Self {
        let salvo = Radar::new(rules).view().salvo_size();
        Self { rules, notes: Vec::new(), salvo, due: Vec::new() }
    }

    /// Adds a reply, or corrects the one that its cell has.
    pub(crate) fn note(&mut self, note: Note) {
        if let Some(earlier) = self.notes.iter_mut().find(|earlier| earlier.at == note.at) {
            *earlier = note;
            return self.due.clear();
        }
        self.notes.push(note);
        // A shot elsewhere has taken the place of the least likely.
        let unanswered = self.due.len().saturating_sub(1);
        self.due.retain(|&cell| cell != note.at);
        self.due.truncate(unanswered);
    }

    pub(crate) fn erase(&mut self, cell: Cell) {
        self.notes.retain(|note| note.at != cell);
        self.due.clear();
    }

    pub(crate) fn question(&self) -> Advise {
        Advise { rules: self.rules, notes: self.notes.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Note {
    pub(crate) at: Cell,
    pub(crate) result: ShotResult,
    pub(crate) ship: Option<ShipKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ShotResult {
    Miss,
    Hit,
    Sunk,
}

impl From<&Shot> for Note {
    fn from(shot: &Shot) -> Self {
        let result = match shot.reply() {
            Reply::Miss => ShotResult::Miss,
            Reply::Hit => ShotResult::Hit,
            Reply::Sunk(_) => ShotResult::Sunk,
        };
        Self { at: shot.at(), result, ship: shot.ship() }
    }
}

/// Its answer is `None` if no fleet fits the replies.
#[derive(Serialize, Deserialize)]
pub(crate) struct Advise {
    pub(crate) rules: Rules,
    pub(crate) notes: Vec<Note>,
}

impl Advise {
    pub(crate) fn radar(&self) -> Radar {
        let mut radar = Radar::new(self.rules);
        for note in &self.notes {
            match (note.result, note.ship) {
                (ShotResult::Miss, _) => radar.record(note.at, Reply::Miss),
                (ShotResult::Hit, None) => radar.record(note.at, Reply::Hit),
                (ShotResult::Hit, Some(kind)) => radar.record_hit_on(note.at, kind),
                (ShotResult::Sunk, kind) => radar.record(note.at, Reply::Sunk(kind)),
            }
        }
        radar
    }
}

impl Job for Advise {
    const NAME: &'static str = "advise";
    type Output = Option<Outlook>;

    fn run(self) -> Result<Option<Outlook>, Failure> {
        let radar = self.radar();
        Ok(Advice::new(&radar.view()).map(|advice| Outlook {
            chances: Chances::of(&advice),
            best: advice.best_cells(),
            wrecks: Wreck::all_in(radar.view()),
        }))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub(crate) chances: Chances,
    /// The likeliest first.
    pub(crate) best: Vec<Cell>,
    pub(crate) wrecks: Vec<Wreck>,
}

/// In percent, by [`Cell::index`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Chances(Vec<u32>);

impl Chances {
    fn of(advice: &Advice) -> Self {
        let mut percents = vec![0; Cell::COUNT];
        let untried = advice.radar().view().untried();
        untried.for_each(|cell| percents[cell.index()] = advice.percent(cell));
        Self(percents)
    }

    pub(crate) fn at(&self, cell: Cell) -> u32 {
        self.0[cell.index()]
    }

    pub(crate) fn highest(&self) -> u32 {
        self.0.iter().copied().max().unwrap_or(0)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewShots(pub(crate) Record, pub(crate) Seat);

#[derive(Serialize, Deserialize)]
pub(crate) struct Reviewed {
    pub(crate) shots: Vec<Judged>,
    /// Places in `shots`, the worst first.
    pub(crate) costliest: Vec<usize>,
    pub(crate) well_aimed: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Judged {
    /// Before the shot.
    pub(crate) chances: Chances,
    pub(crate) wrecks: Vec<Wreck>,
    pub(crate) best: Cell,
    pub(crate) was_well_aimed: bool,
}

impl Job for ReviewShots {
    const NAME: &'static str = "review";
    type Output = Reviewed;

    fn run(self) -> Result<Reviewed, Failure> {
        let Self(record, seat) = self;
        let review = Review::from_iter(ReviewedShot::each_of(&record.replay()?.view(seat)));
        let judged = |shot: &ReviewedShot| Judged {
            chances: Chances::of(shot.advice()),
            wrecks: Wreck::all_in(shot.advice().radar().view()),
            best: shot.best(),
            was_well_aimed: shot.was_well_aimed(),
        };
        Ok(Reviewed {
            shots: review.shots().iter().map(judged).collect(),
            costliest: review.costliest(),
            well_aimed: review.well_aimed(),
        })
    }
}
