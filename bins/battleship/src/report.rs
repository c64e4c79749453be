//! A match as text.

use std::fmt;
use std::io::{self, Write};

use battleship_core::{Cell, Reply, Report, Seat, Ship, ShipKind, View};
use parlour_cli::write_json;
use parlour_text::{counted, harmless, listed};

use crate::record::{Progress, Record, RecordJson, result_name};

pub(crate) const MARKS_LEGEND: &str = "o miss   X hit   # sunk";
/// The name of a player who never shook hands.
pub(crate) const ABSENT: &str = "(absent)";

/// What a cell shows to someone who can see the ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Water,
    Ship(char),
    Miss,
    Hit,
    Sunk,
}

impl Mark {
    /// `ships` are those that the viewer knows of, and `shots` what has been fired at them.
    pub(crate) fn at(cell: Cell, ships: &[Ship], shots: Option<View<'_>>) -> Self {
        let reply_at = |cell| shots.and_then(|view| view.reply_at(cell));
        match (reply_at(cell), ships.iter().find(|ship| ship.cells().any(|part| part == cell))) {
            (None, None) => Self::Water,
            (None, Some(ship)) => Self::Ship(ship.kind().letter()),
            (Some(Reply::Miss), _) => Self::Miss,
            (Some(Reply::Sunk(_)), _) => Self::Sunk,
            (Some(Reply::Hit), Some(ship)) if ship.cells().all(|part| reply_at(part).is_some()) => {
                Self::Sunk
            }
            (Some(Reply::Hit), _) => Self::Hit,
        }
    }

    pub(crate) fn glyph(self) -> char {
        match self {
            Self::Water => '.',
            Self::Ship(letter) => letter,
            Self::Miss => 'o',
            Self::Hit => 'X',
            Self::Sunk => '#',
        }
    }
}

pub(crate) fn write_match(out: &mut impl Write, record: &Record, as_json: bool) -> io::Result<()> {
    if as_json {
        return write_json(out, &RecordJson::from(record));
    }
    if let Some(seed) = record.seed {
        writeln!(out, "Seed {seed}")?;
    }
    let [first, second] = record.names.each_ref().map(|name| harmless(name));
    writeln!(out, "Rules: {}, {} to win", record.rules(), counted(record.win_score(), "point"))?;
    writeln!(out, "Player 1: {first}\nPlayer 2: {second}\n")?;
    for (number, &report) in (1..).zip(record.reports()) {
        writeln!(out, "{number:>3}  Player {}  {}", report.by(), describe(report))?;
    }
    write_boards(out, record)?;
    for seat in Seat::ALL {
        let shots = record.reports().iter().filter(|report| report.by() == seat).count();
        writeln!(
            out,
            "Score of player {seat}: {} in {}",
            record.score(seat),
            counted(shots, "shot")
        )?;
    }
    if let Some((by, _)) = record.forfeit {
        let owed = match &*record.names[by.index()] {
            ABSENT => "a handshake".to_owned(),
            _ => owed_move(&record.progress, by),
        };
        writeln!(out, "Player {by} owed {owed}")?;
    }
    writeln!(out, "{}", result(record))
}

/// The ships that a player has yet to place, as in `one submarine and two torpedo boats`.
#[derive(Clone, Debug)]
pub(crate) struct Unplaced(Vec<(ShipKind, usize)>);

impl Unplaced {
    pub(crate) fn of(progress: &Progress, seat: Seat) -> Self {
        let Progress::Placing { rules, layouts } = progress else { return Self(Vec::new()) };
        let lacking = rules.kinds().iter().map(|&kind| (kind, layouts[seat.index()].lacking(kind)));
        Self(lacking.filter(|&(_, count)| count > 0).collect())
    }

    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(|(_, count)| count).sum()
    }
}

impl fmt::Display for Unplaced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_words = |&(kind, count): &(ShipKind, usize)| match count {
            1 => format!("one {kind}"),
            2 => format!("two {kind}s"),
            3 => format!("three {kind}s"),
            4 => format!("four {kind}s"),
            _ => counted(count, kind.name()),
        };
        f.write_str(&listed(self.0.iter().map(in_words), "and"))
    }
}

/// What the match waits for from a player who is to move.
pub(crate) fn owed_move(progress: &Progress, seat: Seat) -> String {
    match progress {
        Progress::Battle(_) => "an attack".to_owned(),
        Progress::Placing { .. } if progress.ships(seat).is_empty() => "a whole fleet".to_owned(),
        Progress::Placing { .. } => Unplaced::of(progress, seat).to_string(),
    }
}

/// `B3   sunk the destroyer`.
pub(crate) fn describe(report: Report) -> String {
    describe_shot(report.at(), report.reply())
}

pub(crate) fn describe_shot(at: Option<Cell>, reply: Reply) -> String {
    let at = at.map_or("wide".to_owned(), |cell| cell.to_string());
    match reply {
        Reply::Sunk(Some(kind)) => format!("{at:<4} sunk the {kind}"),
        reply => format!("{at:<4} {}", result_name(reply)),
    }
}

pub(crate) fn result(record: &Record) -> String {
    match (record.winner(), record.forfeit) {
        (Some(winner), Some((by, kind))) => {
            format!("Player {winner} wins: player {by} forfeits ({})", kind.name())
        }
        (Some(winner), None) => format!(
            "Player {winner} wins, {} to {}",
            record.score(winner),
            record.score(winner.other())
        ),
        (None, _) => {
            let ending = if record.was_interrupted() { "Interrupted" } else { "Draw" };
            format!("{ending}, {} to {}", record.score(Seat::First), record.score(Seat::Second))
        }
    }
}

fn write_boards(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let board = |seat: Seat| {
        let shots = record.game().map(|game| game.view(seat.other()));
        let mut lines =
            vec![format!("   Fleet of player {seat}"), "   A B C D E F G H I J".to_owned()];
        for row in 0..Cell::SIDE {
            let marks = Cell::all()
                .filter(|cell| cell.row() == row)
                .map(|cell| format!(" {}", Mark::at(cell, record.ships(seat), shots).glyph()));
            lines.push(format!("{:>2}{}", row + 1, marks.collect::<String>()));
        }
        lines
    };
    writeln!(out)?;
    for (left, right) in board(Seat::First).into_iter().zip(board(Seat::Second)) {
        writeln!(out, "{left:<28}{right}")?;
    }
    writeln!(out, "   {MARKS_LEGEND}\n")
}
