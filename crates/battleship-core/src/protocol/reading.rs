//! Reads a question as an [`Observation`], and checks it against the rules.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Ask, Changes, ListedShip, ListedShot, Position, ships_of};
use crate::cells::Cells;
use crate::stored::ShotResult;
use crate::{
    Action, Cell, Fleet, FleetError, Naming, Observation, Radar, Reply, RuleOptions, Rules,
    RulesError, SetupError, Shot, Size, SizeError,
};

impl<'de> Deserialize<'de> for Observation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ask::deserialize(deserializer)?.observation().map_err(Error::custom)
    }
}

/// How a question breaks the rules.
#[derive(Debug, thiserror::Error)]
enum QuestionError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("`ships` is not the fleet of {0} rules")]
    OtherShips(Rules),
    #[error(transparent)]
    WinScore(#[from] SetupError),
    #[error("a player has only {0} shots")]
    TooManyShots(usize),
    #[error("{0} is off the board")]
    OffTheBoard(Cell),
    #[error("there is no ship {0:?} under {1} rules")]
    UnknownKind(char, Rules),
    #[error("the shot at {0} names a ship but sank none")]
    NamedWithoutSinking(Cell),
    #[error("`salvo_size` is at most the number of ships, and more than the cells in `aimed`")]
    Salvo,
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("`fleet` would not give that reply to the enemy's shot at {0}")]
    EnemyReply(Cell),
}

impl Changes {
    fn apply(&self, preset: Rules, ships: Option<&[ListedShip]>) -> Result<Rules, QuestionError> {
        let Self { columns, rows, touch, again, names, salvo } = *self;
        let mut options = RuleOptions { touch, again, names, salvo, ..RuleOptions::default() };
        if *self != Self::default() {
            let size = preset.size();
            options.size =
                Some(Size::new(columns.unwrap_or(size.columns()), rows.unwrap_or(size.rows()))?);
            let lengths = ships.map(|ships| Vec::from_iter(ships.iter().map(|ship| ship.length)));
            options.ships = lengths.filter(|lengths| *lengths != preset.lengths());
        }
        let rules = preset.with(&options)?;
        match ships {
            Some(ships) if ships != ships_of(rules) => Err(QuestionError::OtherShips(rules)),
            _ => Ok(rules),
        }
    }
}

impl Ask {
    fn observation(self) -> Result<Observation, QuestionError> {
        match self {
            Self::Aim(position) => position.observation(),
            Self::Place { rules, ships, changes } => Ok(Observation {
                radar: Radar::new(changes.apply(rules, ships.as_deref())?),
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
        let rules = self.changes.apply(self.rules, self.ships.as_deref())?;
        let radar = self.radar(rules)?;
        let fleet = self.fleet.map(|ships| Fleet::parse(rules, ships)).transpose()?;
        let enemy_shots = self.enemy_shots.map(|listed| read_shots(&listed, rules)).transpose()?;
        if let (Some(fleet), Some(enemy_shots)) = (&fleet, &enemy_shots) {
            check_replies(fleet, enemy_shots)?;
        }
        let enemy_hits = enemy_shots.iter().flatten().filter(|shot| shot.reply != Reply::Miss);
        let hit_cells = enemy_hits.fold(Cells::NONE, |cells, shot| cells | shot.at.into());
        let has_lost = hit_cells.len() >= self.win_score && !rules.grants_last_shot();
        Ok(Observation { radar, fleet, enemy_shots, must_wait: has_lost, asks_for_fleet: false })
    }

    fn radar(&self, rules: Rules) -> Result<Radar, QuestionError> {
        let mut radar = Radar::new(rules).with_win_score(self.win_score)?;
        for shot in read_shots(&self.shots, rules)? {
            radar.note(shot);
            radar.salvo = shot.salvo;
        }
        for &cell in self.aimed.iter().flatten() {
            radar.aimed.push(Action::Shoot(on_board(cell, rules)?));
        }
        radar.guns = self.salvo_size.unwrap_or(radar.guns);
        let has_room = radar.aimed.is_empty() || radar.aimed.len() < radar.view().salvo_size();
        if has_room && radar.guns <= rules.ships().len() {
            Ok(radar)
        } else {
            Err(QuestionError::Salvo)
        }
    }
}

fn on_board(cell: Cell, rules: Rules) -> Result<Cell, QuestionError> {
    if rules.size().contains(cell) { Ok(cell) } else { Err(QuestionError::OffTheBoard(cell)) }
}

fn read_shots(listed: &[ListedShot], rules: Rules) -> Result<Vec<Shot>, QuestionError> {
    if listed.len() > rules.shot_limit() {
        return Err(QuestionError::TooManyShots(rules.shot_limit()));
    }
    listed.iter().map(|shot| shot.read(rules)).collect()
}

impl ListedShot {
    fn read(&self, rules: Rules) -> Result<Shot, QuestionError> {
        let kind = |letter| rules.kind(letter).ok_or(QuestionError::UnknownKind(letter, rules));
        let ship = self.ship.map(kind).transpose()?;
        let reply = match self.result {
            ShotResult::Sunk => Reply::Sunk(ship),
            ShotResult::Hit if ship.is_none() || rules.naming() == Naming::Hit => Reply::Hit,
            ShotResult::Miss if ship.is_none() => Reply::Miss,
            _ => return Err(QuestionError::NamedWithoutSinking(self.at)),
        };
        Ok(Shot { at: on_board(self.at, rules)?, reply, ship, salvo: self.salvo })
    }
}

fn check_replies(fleet: &Fleet, enemy_shots: &[Shot]) -> Result<(), QuestionError> {
    let mut tried = Cells::NONE;
    for &shot in enemy_shots {
        if fleet.answer(shot.at, tried) != (Shot { salvo: None, ..shot }) {
            return Err(QuestionError::EnemyReply(shot.at));
        }
        tried |= shot.at.into();
    }
    Ok(())
}
