use battleship_core::{Cell, Reply, Seat};
use serde::Serialize;

use super::{FORMAT, Record};

#[derive(Serialize)]
pub(crate) struct RecordJson<'a> {
    format: u32,
    rules: &'static str,
    win_score: usize,
    seed: Option<String>,
    players: [PlayerJson<'a>; 2],
    shots: Vec<TurnJson>,
    winner: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<ForfeitJson>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    interrupted: bool,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    fleet: Vec<String>,
    score: usize,
}

#[derive(Serialize)]
struct TurnJson {
    by: usize,
    #[serde(flatten)]
    shot: ShotJson,
}

#[derive(Serialize)]
pub(crate) struct ShotJson {
    /// `null` for a shot off the board.
    at: Option<String>,
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    ship: Option<char>,
}

#[derive(Serialize)]
struct ForfeitJson {
    by: usize,
    reason: &'static str,
}

impl<'a> From<&'a Record> for RecordJson<'a> {
    fn from(record: &'a Record) -> Self {
        let number = |seat: Seat| seat.index() + 1;
        let player = |seat: Seat| PlayerJson {
            name: &record.names[seat.index()],
            fleet: record.ships(seat).iter().map(ToString::to_string).collect(),
            score: record.score(seat),
        };
        let shots = record.reports().iter().map(|report| TurnJson {
            by: number(report.by()),
            shot: ShotJson::new(report.at(), report.reply()),
        });
        Self {
            format: FORMAT,
            rules: record.rules().name(),
            win_score: record.win_score(),
            seed: record.seed.map(|seed| seed.to_string()),
            players: Seat::ALL.map(player),
            shots: shots.collect(),
            winner: record.winner().map(number),
            forfeit: record
                .forfeit
                .map(|(by, kind)| ForfeitJson { by: number(by), reason: kind.name() }),
            interrupted: record.was_interrupted(),
        }
    }
}

impl ShotJson {
    pub(crate) fn new(at: Option<Cell>, reply: Reply) -> Self {
        let ship = if let Reply::Sunk(Some(kind)) = reply { Some(kind.letter()) } else { None };
        Self { at: at.map(|cell| cell.to_string()), result: result_name(reply), ship }
    }
}

pub(crate) fn result_name(reply: Reply) -> &'static str {
    match reply {
        Reply::Miss => "miss",
        Reply::Hit => "hit",
        Reply::Sunk(_) => "sunk",
    }
}
