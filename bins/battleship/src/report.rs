//! A match as text.

use std::io::{self, Write};

use battleship_core::{Cell, Forfeit, Mark, Reply, Report, Seat, Session, ShipKind, Size};
use battleship_files::protocol::owed_by;
use parlour_text::{counted, harmless, write_json};

pub(crate) const MARKS_LEGEND: &str = "o miss   X hit   # sunk";

pub(crate) fn glyph(mark: Mark) -> char {
    match mark {
        Mark::Water => '.',
        Mark::Ship(kind) => kind.letter(),
        Mark::Miss => 'o',
        Mark::Hit => 'X',
        Mark::Sunk => '#',
    }
}

pub(crate) fn column_letters(size: Size) -> impl Iterator<Item = char> {
    ('A'..).take(size.columns())
}

pub(crate) fn write_match(
    out: &mut impl Write,
    session: &Session,
    as_json: bool,
) -> io::Result<()> {
    if as_json {
        return write_json(out, &session.record());
    }
    if let Some(seed) = session.seed() {
        writeln!(out, "Seed {seed}")?;
    }
    let [first, second] = Seat::ALL.map(|seat| harmless(session.name(seat)));
    writeln!(out, "Rules: {}, {} to win", session.rules(), counted(session.win_score(), "point"))?;
    writeln!(out, "Player 1: {first}\nPlayer 2: {second}\n")?;
    let mut shooter = None;
    for (number, report) in (1..).zip(session.reports()) {
        let shot = describe_shot(*report);
        // A gap sets each salvo off.
        if session.rules().has_salvoes()
            && shooter.replace(report.by()).is_some_and(|last| last != report.by())
        {
            writeln!(out)?;
        }
        writeln!(out, "{number:>3}  Player {}  {shot}", report.by())?;
    }
    write_boards(out, session)?;
    for seat in Seat::ALL {
        let shots = session.reports().iter().filter(|report| report.by() == seat).count();
        let (score, shots) = (session.score(seat), counted(shots, "shot"));
        writeln!(out, "Score of player {seat}: {score} in {shots}")?;
    }
    if let Some(Forfeit { by, .. }) = session.forfeit() {
        writeln!(out, "Player {by} owed {}", owed_by(session, by))?;
    }
    writeln!(out, "{}", result(session))
}

/// `B3   sunk the destroyer`.
pub(crate) fn describe_shot(report: Report) -> String {
    describe_reply(report.at(), report.reply(), report.ship())
}

pub(crate) fn describe_reply(at: Option<Cell>, reply: Reply, ship: Option<ShipKind>) -> String {
    let at = at.map_or("wide".to_owned(), |cell| cell.to_string());
    let ship = ship.map(|kind| format!(" the {kind}")).unwrap_or_default();
    format!("{at:<4} {}{ship}", reply.name())
}

pub(crate) fn result(session: &Session) -> String {
    if let Some(Forfeit { by, reason }) = session.forfeit() {
        return format!("Player {} wins: player {by} forfeits ({})", by.other(), reason.name());
    }
    let score = |seat: Seat| format!("{} to {}", session.score(seat), session.score(seat.other()));
    match session.outcome().map(|outcome| outcome.winner()) {
        Some(Some(winner)) => format!("Player {winner} wins, {}", score(winner)),
        Some(None) => format!("Draw, {}", score(Seat::First)),
        None => format!("Interrupted, {}", score(Seat::First)),
    }
}

fn write_boards(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let spaced = |mark: char| [' ', mark];
    let size = session.rules().size();
    let board = |seat: Seat| {
        let (ships, shooter) = (session.ships(seat), session.view(seat.other()));
        let letters: String = column_letters(size).flat_map(spaced).collect();
        let mut lines = vec![format!("   Fleet of player {seat}"), format!("  {letters}")];
        for row in 0..size.rows() {
            let cells = size.cells().filter(|cell| cell.row() == row);
            let marks = cells.map(|cell| glyph(Mark::at(cell, ships, Some(shooter))));
            lines.push(format!("{:>2}{}", row + 1, marks.flat_map(spaced).collect::<String>()));
        }
        lines
    };
    writeln!(out)?;
    for (left, right) in board(Seat::First).into_iter().zip(board(Seat::Second)) {
        writeln!(out, "{left:<28}{right}")?;
    }
    writeln!(out, "   {MARKS_LEGEND}\n")
}
