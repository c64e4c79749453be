//! The questions that an external bot gets, and its answers.

use battleship_core::{Cell, Fleet, Layout, Rules, Shot, View};
use parlour_arena::{BotError, Ending, Program};
use serde::{Deserialize, Serialize};

use crate::notation::{self, missing_ships};
use crate::record::ShotJson;

#[derive(Serialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question {
    Place { rules: &'static str, ships: Vec<ShipJson> },
    Aim(PositionJson),
}

/// What one player knows of a game.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) view: &'a View<'a>,
    /// Under `join` the game is elsewhere, so the view lacks the player's own fleet.
    pub(crate) joined_with: Option<&'a Fleet>,
}

impl<'a> From<&'a View<'a>> for Position<'a> {
    fn from(view: &'a View<'a>) -> Self {
        Self { view, joined_with: None }
    }
}

#[derive(Serialize)]
struct PositionJson {
    rules: &'static str,
    win_score: usize,
    ships: Vec<ShipJson>,
    shots: Vec<ShotJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fleet: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enemy_shots: Option<Vec<ShotJson>>,
}

#[derive(Serialize)]
struct ShipJson {
    kind: char,
    length: usize,
}

#[derive(Deserialize)]
struct Placed {
    fleet: Vec<String>,
}

#[derive(Deserialize)]
struct Aimed {
    at: String,
}

pub(crate) fn place(program: &mut Program, rules: Rules) -> Result<Fleet, BotError> {
    let Placed { fleet } =
        program.ask(&Question::Place { rules: rules.name(), ships: ships(rules) })?;
    let mut layout = Layout::new(rules);
    for text in fleet {
        let ship =
            notation::ship(&text, rules).map_err(|mistake| program.illegal(mistake.cause))?;
        layout.place(ship).map_err(|error| program.illegal(error))?;
    }
    layout.fleet().ok_or_else(|| program.illegal(missing_ships(&layout, rules)))
}

pub(crate) fn aim(program: &mut Program, position: Position<'_>) -> Result<Cell, BotError> {
    let Aimed { at } = program.ask(&Question::Aim(position.into()))?;
    notation::cell(&at).map_err(|mistake| program.illegal(mistake.cause))
}

pub(crate) fn tell_result(
    program: &mut Program,
    ending: Ending,
    position: Position<'_>,
) -> Result<(), BotError> {
    program.tell_result(ending, || PositionJson::from(position))
}

impl From<Position<'_>> for PositionJson {
    fn from(Position { view, joined_with }: Position<'_>) -> Self {
        let fleet = view.fleet().or(joined_with);
        let shots = |shots: &[Shot]| {
            shots.iter().map(|shot| ShotJson::new(Some(shot.at()), shot.reply())).collect()
        };
        Self {
            rules: view.rules().name(),
            win_score: view.win_score(),
            ships: ships(view.rules()),
            shots: shots(view.shots()),
            fleet: fleet.map(|fleet| fleet.ships().iter().map(ToString::to_string).collect()),
            enemy_shots: view.enemy_shots().map(shots),
        }
    }
}

fn ships(rules: Rules) -> Vec<ShipJson> {
    rules
        .ships()
        .iter()
        .map(|kind| ShipJson { kind: kind.letter(), length: kind.length() })
        .collect()
}
