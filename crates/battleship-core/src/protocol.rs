//! The line protocol: the questions that a referee puts to an external bot, and its answers.
//!
//! A referee writes a [`Question`], and reads a [`FleetAnswer`] or a [`ShotAnswer`]. A bot reads the
//! same line as an [`Observation`], and writes an [`Answer`]. Each is one line of JSON.
//!
//! ```
//! use battleship_core::protocol::{Question, ShotAnswer};
//! use battleship_core::{Action, Cell, Observation, Radar, Rules};
//!
//! let question = serde_json::to_string(&Question::aim(&Radar::new(Rules::Classic).view()))?;
//!
//! let observation: Observation = serde_json::from_str(&question)?;
//! let answer = serde_json::to_string(&observation.answer(Action::Shoot(Cell::A1))?)?;
//!
//! assert_eq!(serde_json::from_str::<ShotAnswer>(&answer)?.cell()?, Cell::A1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::cells::Cells;
use crate::notation::{self, Mistake};
use crate::stored::{ShotResult, letter_of_sunk_ship, names_of};
use crate::{
    Action, Cell, Fleet, FleetError, IllegalMove, Observation, Radar, Reply, Rules, SetupError,
    ShipKind, Shot, View,
};

/// What a referee asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Question(Ask);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase", expecting = "a `place` or `aim` question")]
enum Ask {
    Place { rules: Rules, ships: Option<Vec<ListedShip>> },
    Aim(Position),
}

/// A [`View`] as it is written: the keys of an `aim` question, and of the line that tells a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    rules: Rules,
    win_score: usize,
    /// The rules imply them, so a reader only checks them.
    ships: Option<Vec<ListedShip>>,
    shots: Vec<ListedShot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fleet: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enemy_shots: Option<Vec<ListedShot>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ListedShip {
    kind: char,
    length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ListedShot {
    at: Cell,
    result: ShotResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    ship: Option<char>,
}

/// What a bot sends back. [`Observation::answer`] and [`Observation::answer_fleet`] make one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// To a `place` question.
    Fleet(FleetAnswer),
    /// To an `aim` question.
    Shot(ShotAnswer),
}

/// `{"fleet": ["C-A1-H", …]}`. It is checked in a second step, so that a referee can tell an
/// unreadable answer from an illegal one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FleetAnswer {
    fleet: Vec<String>,
}

/// `{"at": "E6"}`. It too is checked in a second step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShotAnswer {
    at: String,
}

impl Question {
    /// Asks for a fleet.
    pub fn place(rules: Rules) -> Self {
        Self(Ask::Place { rules, ships: Some(ships_of(rules)) })
    }

    /// Asks for a shot.
    pub fn aim(view: &View<'_>) -> Self {
        Self(Ask::Aim(view.into()))
    }
}

impl From<&View<'_>> for Position {
    fn from(view: &View<'_>) -> Self {
        let listed = |shots: &[Shot]| shots.iter().map(ListedShot::of).collect();
        Self {
            rules: view.rules(),
            win_score: view.win_score(),
            ships: Some(ships_of(view.rules())),
            shots: listed(view.shots()),
            fleet: view.fleet().map(|fleet| names_of(fleet.ships())),
            enemy_shots: view.enemy_shots().map(listed),
        }
    }
}

impl FleetAnswer {
    /// The fleet.
    ///
    /// # Errors
    ///
    /// If the ships are not a legal one.
    pub fn fleet(&self, rules: Rules) -> Result<Fleet, FleetError> {
        Fleet::parse(rules, &self.fleet)
    }
}

impl ShotAnswer {
    /// The cell to shoot at.
    ///
    /// # Errors
    ///
    /// If it names none on the board.
    pub fn cell(&self) -> Result<Cell, Mistake> {
        notation::cell(&self.at)
    }
}

impl Observation {
    /// The answer to an `aim` question.
    ///
    /// ```
    /// use battleship_core::{Action, Observation};
    ///
    /// let observation: Observation = serde_json::from_str(
    ///     r#"{"ask": "aim", "rules": "classic", "win_score": 17,
    ///         "shots": [{"at": "E5", "result": "hit"}]}"#,
    /// )?;
    /// assert_eq!(observation.view().score(), 1);
    /// let answer = observation.answer(Action::Shoot("E6".parse()?))?;
    /// assert_eq!(serde_json::to_string(&answer)?, r#"{"at":"E6"}"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the question asks for a fleet, or the action is [`Action::ShootWide`], which the protocol
    /// has no way to write.
    pub fn answer(&self, action: Action) -> Result<Answer, IllegalMove> {
        match action {
            _ if self.asks_for_fleet => Err(IllegalMove::FleetDue),
            Action::Shoot(at) => Ok(Answer::Shot(ShotAnswer { at: at.to_string() })),
            Action::ShootWide => Err(IllegalMove::OffTheBoard),
        }
    }

    /// The answer to a `place` question.
    ///
    /// ```
    /// use battleship_core::{Fleet, Observation, Rng, Seed};
    ///
    /// let observation: Observation = serde_json::from_str(r#"{"ask": "place", "rules": "classic"}"#)?;
    /// assert!(observation.asks_for_fleet());
    /// let fleet = Fleet::random(observation.view().rules(), &mut Rng::new(Seed::new(1)));
    /// let line = serde_json::to_string(&observation.answer_fleet(&fleet))?;
    /// assert!(line.starts_with(r#"{"fleet":["C-"#));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn answer_fleet(&self, fleet: &Fleet) -> Answer {
        Answer::Fleet(FleetAnswer { fleet: names_of(fleet.ships()) })
    }
}

impl<'de> Deserialize<'de> for Observation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ask::deserialize(deserializer)?.observation().map_err(Error::custom)
    }
}

/// How a question breaks the rules.
#[derive(Debug, thiserror::Error)]
enum QuestionError {
    #[error("`ships` is not the fleet of {0} rules")]
    OtherShips(Rules),
    #[error(transparent)]
    WinScore(#[from] SetupError),
    #[error("a player has only {0} shots")]
    TooManyShots(usize),
    #[error("there is no ship {0:?} under {1} rules")]
    UnknownKind(char, Rules),
    #[error("the shot at {0} names a ship but sank none")]
    NamedWithoutSinking(Cell),
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("`fleet` would not give that reply to the enemy's shot at {0}")]
    EnemyReply(Cell),
}

impl Ask {
    fn observation(self) -> Result<Observation, QuestionError> {
        let (Self::Place { rules, ships } | Self::Aim(Position { rules, ships, .. })) = &self;
        if ships.as_ref().is_some_and(|ships| *ships != ships_of(*rules)) {
            return Err(QuestionError::OtherShips(*rules));
        }
        match self {
            Self::Aim(position) => position.observation(),
            Self::Place { rules, .. } => Ok(Observation {
                radar: Radar::new(rules),
                fleet: None,
                enemy_shots: None,
                must_wait: true,
                asks_for_fleet: true,
            }),
        }
    }
}

impl Position {
    fn observation(self) -> Result<Observation, QuestionError> {
        let Self { rules, win_score, .. } = self;
        let mut radar = Radar::new(rules).with_win_score(win_score)?;
        for shot in read_shots(&self.shots, rules)? {
            radar.record(shot.at, shot.reply);
        }
        let fleet = self.fleet.map(|ships| Fleet::parse(rules, ships)).transpose()?;
        let enemy_shots = self.enemy_shots.map(|listed| read_shots(&listed, rules)).transpose()?;
        if let (Some(fleet), Some(enemy_shots)) = (&fleet, &enemy_shots) {
            check_replies(fleet, enemy_shots)?;
        }
        let enemy_hits = enemy_shots.iter().flatten().filter(|shot| shot.reply != Reply::Miss);
        let hit_cells = enemy_hits.fold(Cells::NONE, |cells, shot| cells | shot.at.into());
        let has_lost = hit_cells.len() >= win_score && !rules.grants_last_shot();
        Ok(Observation { radar, fleet, enemy_shots, must_wait: has_lost, asks_for_fleet: false })
    }
}

fn read_shots(listed: &[ListedShot], rules: Rules) -> Result<Vec<Shot>, QuestionError> {
    if listed.len() > rules.shot_limit() {
        return Err(QuestionError::TooManyShots(rules.shot_limit()));
    }
    listed.iter().map(|shot| Ok(Shot { at: shot.at, reply: shot.reply(rules)? })).collect()
}

impl ListedShot {
    fn of(shot: &Shot) -> Self {
        Self { at: shot.at, result: shot.reply.into(), ship: letter_of_sunk_ship(shot.reply) }
    }

    fn reply(&self, rules: Rules) -> Result<Reply, QuestionError> {
        let kind = |letter| rules.kind(letter).ok_or(QuestionError::UnknownKind(letter, rules));
        match (&self.result, self.ship) {
            (ShotResult::Sunk, letter) => Ok(Reply::Sunk(letter.map(kind).transpose()?)),
            (_, Some(_)) => Err(QuestionError::NamedWithoutSinking(self.at)),
            (ShotResult::Hit, None) => Ok(Reply::Hit),
            (ShotResult::Miss, None) => Ok(Reply::Miss),
        }
    }
}

fn ships_of(rules: Rules) -> Vec<ListedShip> {
    let listed = |kind: &ShipKind| ListedShip { kind: kind.letter(), length: kind.length() };
    rules.ships().iter().map(listed).collect()
}

fn check_replies(fleet: &Fleet, enemy_shots: &[Shot]) -> Result<(), QuestionError> {
    let mut tried = Cells::NONE;
    for shot in enemy_shots {
        if fleet.reply(shot.at, tried) != shot.reply {
            return Err(QuestionError::EnemyReply(shot.at));
        }
        tried |= shot.at.into();
    }
    Ok(())
}
