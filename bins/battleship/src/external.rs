//! The questions that an external bot gets, and its answers.

use battleship_core::{Cell, Fleet, Layout, Rules, View};
use parlour_arena::{Fault, Program};
use serde::{Deserialize, Serialize};

use crate::notation::{self, missing_ships};
use crate::record::ShotJson;

#[derive(Serialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question {
    Place { rules: &'static str, ships: Vec<ShipJson> },
    Aim { rules: &'static str, win_score: usize, ships: Vec<ShipJson>, shots: Vec<ShotJson> },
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

pub(crate) fn place(program: &mut Program, rules: Rules) -> Result<Fleet, Fault> {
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

pub(crate) fn aim(program: &mut Program, view: &View<'_>) -> Result<Cell, Fault> {
    let rules = view.rules();
    let shots =
        view.shots().iter().map(|shot| ShotJson::new(Some(shot.at()), shot.reply())).collect();
    let Aimed { at } = program.ask(&Question::Aim {
        rules: rules.name(),
        win_score: view.win_score(),
        ships: ships(rules),
        shots,
    })?;
    notation::cell(&at).map_err(|mistake| program.illegal(mistake.cause))
}

fn ships(rules: Rules) -> Vec<ShipJson> {
    rules
        .ships()
        .iter()
        .map(|kind| ShipJson { kind: kind.letter(), length: kind.length() })
        .collect()
}
