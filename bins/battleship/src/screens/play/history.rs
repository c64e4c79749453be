//! What is kept of the games: the running tally, and the file of records.

use std::path::Path;
use std::sync::Arc;

use battleship_core::{Record, Seat, Session};
use parking_lot::Mutex;
use parlour_cli::{Contents, RecordFile, on_fatal_signal};
use parlour_text::counted;

use super::opponent::Seating;

/// The games that have ended.
#[derive(Default)]
pub(super) struct History(Vec<Played>);

pub(super) struct Played {
    pub(super) opponent: usize,
    pub(super) winner: Option<Seat>,
    pub(super) result: String,
}

impl History {
    pub(super) fn add(&mut self, played: Played) {
        self.0.push(played);
    }

    pub(super) fn games(&self) -> u64 {
        self.0.len() as u64
    }

    pub(super) fn results(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|played| played.result.as_str())
    }

    /// The games against one opponent under any rules, as in `you 2, admiral 1`, if there were any.
    pub(super) fn tally(&self, opponent: usize, seating: &Seating) -> Option<String> {
        let games = self.0.iter().filter(|played| played.opponent == opponent);
        let won_by = |winner| games.clone().filter(|played| played.winner == winner).count();
        let draws = match won_by(None) {
            0 => String::new(),
            draws => format!(", {}", counted(draws, "draw")),
        };
        let [first, second] = Seat::ALL.map(|seat| won_by(Some(seat)));
        (games.count() > 0).then(|| match seating {
            Seating::AgainstBot(name) => format!("Games: you {first}, {name} {second}{draws}"),
            Seating::TwoPeople => format!("Games: {first} to {second}{draws}"),
        })
    }
}

/// `play --record`, which also keeps the game that is under way when the program ends. By default it
/// keeps nothing.
#[derive(Clone, Default)]
pub(crate) struct Recorder(Option<Arc<Mutex<Recording>>>);

struct Recording {
    file: RecordFile,
    /// Kept out of the file while it lasts, since it has the enemy's fleet.
    under_way: Option<Record>,
}

impl Recorder {
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let recording = Recording {
            file: RecordFile::open(path, Contents::Records("rules"))?,
            under_way: None,
        };
        let recorder = Self(Some(Arc::new(Mutex::new(recording))));
        let for_signal = recorder.clone();
        on_fatal_signal(move || _ = for_signal.write())?;
        Ok(recorder)
    }

    /// Notes how the current game stands, and writes it at once if it has ended.
    pub(super) fn note(&self, session: &Session) -> anyhow::Result<()> {
        if let Some(recording) = &self.0 {
            recording.lock().under_way = Some(session.record());
        }
        if session.outcome().is_some() { self.write() } else { Ok(()) }
    }

    /// Writes the game that was last noted, unless that has been done.
    pub(super) fn write(&self) -> anyhow::Result<()> {
        let Some(mut recording) = self.0.as_deref().map(Mutex::lock) else { return Ok(()) };
        let Some(record) = recording.under_way.take() else { return Ok(()) };
        recording.file.add(&record)
    }
}
