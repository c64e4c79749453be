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
//! assert_eq!(serde_json::from_str::<ShotAnswer>(&answer)?.cell(Rules::Classic)?, Cell::A1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod reading;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::notation::{self, Mistake};
use crate::stored::{ShotResult, names_of};
use crate::{
    Action, Cell, Fleet, FleetError, IllegalMove, Naming, Observation, Rules, ShipKind, Shot, View,
};

/// What a referee asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Question(Ask);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase", expecting = "a `place` or `aim` question")]
enum Ask {
    Place {
        rules: Rules,
        ships: Option<Vec<ListedShip>>,
        #[serde(flatten)]
        changes: Changes,
    },
    Aim(Position),
}

/// A [`View`] as it is written: the keys of an `aim` question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    rules: Rules,
    win_score: usize,
    ships: Option<Vec<ListedShip>>,
    #[serde(flatten)]
    changes: Changes,
    shots: Vec<ListedShot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    salvo_size: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aimed: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fleet: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enemy_shots: Option<Vec<ListedShot>>,
}

/// Battleship's own keys in the `result` line, which a bot may ask to get at the end of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    #[serde(flatten)]
    position: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    enemy_fleet: Option<Vec<String>>,
}

/// `rules` is always a preset's name. If options have changed it, all of these are written too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Changes {
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    touch: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    again: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Naming>,
    #[serde(skip_serializing_if = "Option::is_none")]
    salvo: Option<bool>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    salvo: Option<NonZeroU8>,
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
        Self(Ask::Place {
            rules: rules.preset(),
            ships: Some(ships_of(rules)),
            changes: Changes::of(rules),
        })
    }

    /// Asks for a shot.
    pub fn aim(view: &View<'_>) -> Self {
        Self(Ask::Aim(view.into()))
    }
}

impl GameResult {
    /// For the seat whose view of the finished game this is. Leave out a fleet that it will meet again.
    pub fn new(view: &View<'_>, enemy_fleet: Option<&Fleet>) -> Self {
        Self {
            position: view.into(),
            enemy_fleet: enemy_fleet.map(|fleet| names_of(fleet.ships())),
        }
    }
}

impl From<&View<'_>> for Position {
    fn from(view: &View<'_>) -> Self {
        let listed = |shots: &[Shot]| shots.iter().map(ListedShot::of).collect();
        let has_salvoes = view.rules().has_salvoes();
        Self {
            rules: view.rules().preset(),
            changes: Changes::of(view.rules()),
            salvo_size: has_salvoes.then(|| view.salvo_size()),
            aimed: has_salvoes.then(|| view.aimed().collect()),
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
    pub fn cell(&self, rules: Rules) -> Result<Cell, Mistake> {
        notation::cell(&self.at, rules.size())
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
    /// If the question asks for a fleet, or the action is off the board, which the protocol has no way to write.
    pub fn answer(&self, action: Action) -> Result<Answer, IllegalMove> {
        match action {
            _ if self.asks_for_fleet => Err(IllegalMove::FleetDue),
            Action::Shoot(at) if self.radar.board.contains(at) => {
                Ok(Answer::Shot(ShotAnswer { at: at.to_string() }))
            }
            _ => Err(IllegalMove::OffTheBoard),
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

impl Changes {
    fn of(rules: Rules) -> Self {
        if rules.is_preset() {
            return Self::default();
        }
        Self {
            columns: Some(rules.size().columns()),
            rows: Some(rules.size().rows()),
            touch: Some(rules.lets_ships_touch()),
            again: Some(rules.hit_shoots_again()),
            names: Some(rules.naming()),
            salvo: Some(rules.has_salvoes()),
        }
    }
}

impl ListedShot {
    fn of(&Shot { at, reply, ship, salvo }: &Shot) -> Self {
        Self { at, result: reply.into(), ship: ship.map(ShipKind::letter), salvo }
    }
}

fn ships_of(rules: Rules) -> Vec<ListedShip> {
    let listed = |kind: &ShipKind| ListedShip { kind: kind.letter(), length: kind.length() };
    rules.ships().iter().map(listed).collect()
}
