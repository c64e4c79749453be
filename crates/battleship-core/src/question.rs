//! Reads an [`Observation`] from a question of the line protocol.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::cells::Cells;
use crate::{
    Cell, Direction, Fleet, Layout, Observation, PlacementError, Radar, Reply, Rules, SetupError,
    Ship, ShipKind, Shot,
};

#[derive(Deserialize)]
#[serde(expecting = "a `place` or `aim` question")]
struct Question {
    ask: Ask,
    rules: Rules,
    /// The rules imply them, so they are only checked.
    ships: Option<Vec<ListedShip>>,
    win_score: Option<usize>,
    shots: Option<Vec<ListedShot>>,
    fleet: Option<Vec<String>>,
    enemy_shots: Option<Vec<ListedShot>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ask {
    Place,
    Aim,
}

#[derive(Deserialize, PartialEq)]
struct ListedShip {
    kind: char,
    length: usize,
}

#[derive(Deserialize)]
struct ListedShot {
    at: Cell,
    result: ShotResult,
    ship: Option<char>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ShotResult {
    Miss,
    Hit,
    Sunk,
}

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("an `aim` question needs `{0}`")]
    Missing(&'static str),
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
    #[error("{0:?} is not a ship on the board, such as B-C1-H")]
    Ship(String),
    #[error(transparent)]
    Placement(#[from] PlacementError),
    #[error("the fleet is incomplete")]
    IncompleteFleet,
    #[error("`fleet` would not give that reply to the enemy's shot at {0}")]
    EnemyReply(Cell),
}

impl<'de> Deserialize<'de> for Observation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let question = Question::deserialize(deserializer)?;
        question.observation().map_err(Error::custom)
    }
}

impl Question {
    fn observation(self) -> Result<Observation, Mistake> {
        let rules = self.rules;
        let listed = |kind: &ShipKind| ListedShip { kind: kind.letter(), length: kind.length() };
        if let Some(ships) = &self.ships
            && *ships != rules.ships().iter().map(listed).collect::<Vec<_>>()
        {
            return Err(Mistake::OtherShips(rules));
        }
        match self.ask {
            Ask::Aim => self.aiming(),
            Ask::Place => Ok(Observation {
                radar: Radar::new(rules),
                fleet: None,
                enemy_shots: None,
                must_wait: true,
                asks_for_fleet: true,
            }),
        }
    }

    fn aiming(self) -> Result<Observation, Mistake> {
        let rules = self.rules;
        let win_score = self.win_score.ok_or(Mistake::Missing("win_score"))?;
        let mut radar = Radar::new(rules).with_win_score(win_score)?;
        for shot in shots(&self.shots.ok_or(Mistake::Missing("shots"))?, rules)? {
            radar.record(shot.at, shot.reply);
        }
        let fleet = self.fleet.map(|ships| fleet(ships, rules)).transpose()?;
        let enemy_shots = self.enemy_shots.map(|listed| shots(&listed, rules)).transpose()?;
        if let (Some(fleet), Some(enemy_shots)) = (&fleet, &enemy_shots) {
            check_replies(fleet, enemy_shots)?;
        }
        let enemy_hits = enemy_shots.iter().flatten().filter(|shot| shot.reply != Reply::Miss);
        let hit_cells = enemy_hits.fold(Cells::NONE, |cells, shot| cells | shot.at.into());
        let has_lost = hit_cells.len() >= win_score && !rules.grants_last_shot();
        Ok(Observation { radar, fleet, enemy_shots, must_wait: has_lost, asks_for_fleet: false })
    }
}

fn shots(listed: &[ListedShot], rules: Rules) -> Result<Vec<Shot>, Mistake> {
    if listed.len() > rules.shot_limit() {
        return Err(Mistake::TooManyShots(rules.shot_limit()));
    }
    listed.iter().map(|shot| Ok(Shot { at: shot.at, reply: shot.reply(rules)? })).collect()
}

impl ListedShot {
    fn reply(&self, rules: Rules) -> Result<Reply, Mistake> {
        let kind = |letter| rules.kind(letter).ok_or(Mistake::UnknownKind(letter, rules));
        match (&self.result, self.ship) {
            (ShotResult::Sunk, letter) => Ok(Reply::Sunk(letter.map(kind).transpose()?)),
            (_, Some(_)) => Err(Mistake::NamedWithoutSinking(self.at)),
            (ShotResult::Hit, None) => Ok(Reply::Hit),
            (ShotResult::Miss, None) => Ok(Reply::Miss),
        }
    }
}

fn fleet(ships: Vec<String>, rules: Rules) -> Result<Fleet, Mistake> {
    let mut layout = Layout::new(rules);
    for text in ships {
        layout.place(ship(&text, rules).ok_or(Mistake::Ship(text))?)?;
    }
    layout.fleet().ok_or(Mistake::IncompleteFleet)
}

/// Reads a ship as it displays.
fn ship(text: &str, rules: Rules) -> Option<Ship> {
    let (letter, rest) = text.split_once('-')?;
    let (start, direction) = rest.split_once('-')?;
    let direction = match direction {
        "H" => Direction::Horizontal,
        "V" => Direction::Vertical,
        _ => return None,
    };
    Ship::new(rules.kind(letter.parse().ok()?)?, start.parse().ok()?, direction)
}

fn check_replies(fleet: &Fleet, enemy_shots: &[Shot]) -> Result<(), Mistake> {
    let mut tried = Cells::NONE;
    for shot in enemy_shots {
        if fleet.reply(shot.at, tried) != shot.reply {
            return Err(Mistake::EnemyReply(shot.at));
        }
        tried |= shot.at.into();
    }
    Ok(())
}
