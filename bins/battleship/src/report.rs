//! A match as text.

use std::io::{self, Write};

use battleship_core::{Cell, Forfeit, Game, Mark, Reply, Report, Seat, Session, ShipKind, Size};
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
    write_with_remarks(out, session, &[])
}

/// The match, with a remark beside each of the first so many shots.
pub(crate) fn write_with_remarks(
    out: &mut impl Write,
    session: &Session,
    remarks: &[String],
) -> io::Result<()> {
    if let Some(seed) = session.seed() {
        writeln!(out, "Seed {seed}")?;
    }
    let [first, second] = Seat::ALL.map(|seat| harmless(session.name(seat)));
    writeln!(out, "Rules: {}, {} to win", session.rules(), counted(session.win_score(), "point"))?;
    writeln!(out, "Player 1: {first}\nPlayer 2: {second}\n")?;
    write_shots(out, session, remarks)?;
    write_boards(out, session)?;
    for &seat in shooters(session) {
        let shots = session.reports().iter().filter(|report| report.by() == seat).count();
        let (score, shots) = (session.score(seat), counted(shots, "shot"));
        writeln!(out, "Score of player {seat}: {score} in {shots}")?;
    }
    if let Some(Forfeit { by, .. }) = session.forfeit() {
        writeln!(out, "Player {by} owed {}", owed_by(session, by))?;
    }
    writeln!(out, "{}", result(session))
}

fn write_shots(out: &mut impl Write, session: &Session, remarks: &[String]) -> io::Result<()> {
    let reports = session.reports();
    let shots = Vec::from_iter(reports.iter().copied().map(describe_shot));
    let width = shots.iter().map(String::len).max().unwrap_or(0);
    let gaps = Vec::from_iter(session.game().into_iter().flat_map(stops));
    for (place, (report, shot)) in reports.iter().zip(shots).enumerate() {
        // A gap sets each salvo off.
        if session.rules().has_salvoes() && gaps.contains(&place) {
            writeln!(out)?;
        }
        let remark = remarks.get(place).map_or("", String::as_str);
        let line = format!("{:>3}  Player {}  {shot:<width$}  {remark}", place + 1, report.by());
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// How many shots have landed after each shot or salvo of a game. A salvo is shown all at once.
pub(crate) fn stops(game: &Game) -> impl Iterator<Item = usize> {
    // With nobody shooting back, one player's salvoes follow each other, each as large as the fleet.
    let largest = if game.rules().has_salvoes() { game.rules().ships().len() } else { 1 };
    let runs = game.reports().chunk_by(|one, next| one.by() == next.by());
    runs.flat_map(move |run| run.chunks(largest)).scan(0, |landed, shots| {
        *landed += shots.len();
        Some(*landed)
    })
}

pub(crate) fn shooters(session: &Session) -> &'static [Seat] {
    if session.is_solo() { &[Seat::First] } else { &Seat::ALL }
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
        Some(Some(winner)) if session.is_solo() => format!("Player {winner} wins"),
        Some(None) if session.is_solo() => format!("Player {} is out of shots", Seat::First),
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
    if session.is_solo() {
        writeln!(out, "{}", board(Seat::Second).join("\n"))?;
    } else {
        for (left, right) in board(Seat::First).into_iter().zip(board(Seat::Second)) {
            writeln!(out, "{left:<28}{right}")?;
        }
    }
    writeln!(out, "   {MARKS_LEGEND}\n")
}
