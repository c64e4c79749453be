//! Playing in a pseudo-terminal.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use minefield_core::{Cell, Field, Level, Seed};
use portable_pty::CommandBuilder;

use crate::terminal::{ESC, Terminal, after_script, program};

/// Longer than the game's rule for a held key asks.
const READING: Duration = Duration::from_millis(1300);

/// The two characters of a cell.
pub(crate) fn tile(screen: &str, cell: Cell) -> &str {
    screen
        .lines()
        .nth(2 + cell.row())
        .and_then(|line| line.get(2 + 2 * cell.column()..)?.get(..2))
        .unwrap_or_default()
}

fn find(screen: &str, sign: &str) -> Option<Cell> {
    Cell::all().find(|&cell| tile(screen, cell).contains(sign))
}

pub(crate) fn start_playing(command: CommandBuilder) -> Terminal {
    let mut terminal = Terminal::start(command);
    terminal.wait_for_text("Play");
    terminal.type_in(" ");
    terminal.wait_for_text("Esc pause");
    terminal
}

/// Presses the key for a step until the player has left the cell. The game ignores one that comes too soon.
fn step(terminal: &mut Terminal, from: Cell, to: Cell) {
    let key = match (to.column().cmp(&from.column()), to.row() < from.row()) {
        (std::cmp::Ordering::Less, _) => "a",
        (std::cmp::Ordering::Greater, _) => "D",
        (_, true) => "w",
        (_, false) => "S",
    };
    let has_moved =
        |screen: &str| tile(screen, to).ends_with(['@', '!']) && !screen.contains("Too quick");
    terminal.type_in(key);
    if !has_moved(
        &terminal.wait_until("step", |screen| has_moved(screen) || screen.contains("Too quick")),
    ) {
        sleep(READING);
        terminal.type_in(key);
        terminal.wait_until("step", has_moved);
    }
}

/// Walks the shortest way over `passable` cells, and says how many steps that was.
fn walk_to(terminal: &mut Terminal, goal: Cell, passable: impl Fn(Cell) -> bool) -> usize {
    let mut here = find(&terminal.text(), "@").unwrap();
    let mut rings = vec![vec![goal]];
    while !rings[rings.len() - 1].contains(&here) {
        let touches =
            |cell: Cell| cell.neighbours().any(|next| rings[rings.len() - 1].contains(&next));
        rings.push(Cell::all().filter(|&cell| passable(cell) && touches(cell)).collect());
    }
    for ring in rings.iter().rev().skip(1) {
        let next = here.neighbours().find(|cell| ring.contains(cell)).unwrap();
        step(terminal, here, next);
        here = next;
    }
    rings.len() - 1
}

/// Crosses an unknown field by buying hints.
fn cross_by_hints(terminal: &mut Terminal) {
    let exit = find(&terminal.text(), "^^");
    loop {
        terminal.type_in("  ");
        let screen = terminal.wait_until("hint", |screen| {
            find(screen, "ok").is_some() && screen.contains("Go to ok")
        });
        let goal = find(&screen, "ok").unwrap();
        walk_to(terminal, goal, |cell| tile(&screen, cell).starts_with(['0', '1', '2', '3']));
        if Some(goal) == exit {
            terminal.wait_for_text("You made it");
            return;
        }
        terminal.wait_until("end of the hint", |screen| !screen.contains("Go to ok"));
    }
}

fn ranked_game(data: &Path) -> CommandBuilder {
    let mut command = program(&[]);
    command.env("XDG_DATA_HOME", data);
    command
}

#[test]
fn a_player_crosses_dies_on_level_2_sees_every_mine_and_leaves() {
    let [first, second] =
        [Level::FIRST, Level::FIRST.next()].map(|level| Field::in_chapter(level, Seed::new(7)));
    let mut terminal = start_playing(program(&["--seed", "7"]));
    terminal.wait_until("labels", |screen| {
        ["Level 1", "Mines nearby: ", "Time", "Score"].iter().all(|label| screen.contains(label))
    });
    walk_to(&mut terminal, first.exit(), |cell| !first.has_mine(cell));
    terminal.type_in("  ");
    terminal
        .wait_until("level 2", |screen| screen.contains("Level 2") && screen.contains("Esc pause"));

    let mine = second.mines().filter(|mine| mine.column() == Cell::START.column()).last().unwrap();
    walk_to(&mut terminal, mine, |cell| !second.has_mine(cell));
    let screen = terminal.wait_for_text("BOOM");
    assert!(
        Cell::all().all(|cell| tile(&screen, cell).starts_with('*') == second.has_mine(cell)),
        "{screen}"
    );

    // This key skips the explosion.
    terminal.type_in("w");
    for next in ["Game over", "How to play", "Seed 7"] {
        terminal.type_in(ESC);
        terminal.wait_for_text(next);
    }
    assert!(terminal.wait_for_clean_exit().success());
}

/// Only the cells that change are written, so the game can be played over a slow link.
#[test]
fn a_walk_writes_under_300_bytes_a_step() {
    let field = Field::in_chapter(Level::new(4).unwrap(), Seed::new(7));
    let mut terminal = start_playing(program(&["--level", "4", "--seed", "7"]));
    let written = |terminal: &Terminal| terminal.shown.lock().unwrap().bytes.len();
    let before = written(&terminal);
    // The top row is left out, since a step onto the exit draws every mine.
    let is_open = |cell: Cell| cell.row() > 0 && !field.has_mine(cell);
    let steps = walk_to(&mut terminal, field.worms()[0], is_open);
    let bytes = written(&terminal) - before;
    assert!(bytes < 300 * steps, "{bytes} bytes for {steps} steps");
}

#[test]
fn a_held_key_stops_short_of_a_mine() {
    let mut terminal = start_playing(program(&["--seed", "7"]));
    terminal.type_in(&"w".repeat(40));
    terminal.wait_for_text("Too quick");
    sleep(READING);
    // The same key, as a terminal reports it when it is held.
    terminal.type_in("\x1b[119;1:2u  ");
    let stop = find(&terminal.wait_for_text("Go to ok"), "@").unwrap();
    let field = Field::in_chapter(Level::FIRST, Seed::new(7));
    assert!(stop.neighbours().any(|cell| field.has_mine(cell)));
}

#[test]
fn arrows_releases_and_split_sequences_never_move() {
    let mut terminal = start_playing(program(&["--seed", "7"]));
    for piece in ["\x1b[A\x1b[D\x1bOA\x1b[119;1:3u\x1bw\x17\r\x1b[", "A\x1b", "[D"] {
        terminal.type_in(piece);
        sleep(Duration::from_millis(20));
    }
    // On a busy machine the lone Esc may have paused the game, which the first space then undoes.
    terminal.type_in("   ");
    assert_eq!(find(&terminal.wait_for_text("Go to ok"), "@"), Some(Cell::START));
}

#[test]
fn two_games_at_once_keep_their_scores_even_if_killed() {
    let data = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| cross_by_hints(&mut start_playing(ranked_game(data.path()))));
        }
    });
    let stored: serde_json::Value =
        serde_json::from_slice(&fs::read(data.path().join("minedout/scores.json")).unwrap())
            .unwrap();
    assert_eq!(stored["scores"].as_array().unwrap().len(), 2);
}

#[test]
fn a_failed_write_keeps_the_old_scores_and_the_game_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let (path, old) = (
        data.path().join("minedout/scores.json"),
        include_str!("../compat/minedout-scores-format-1.json"),
    );
    fs::create_dir(data.path().join("minedout")).and_then(|()| fs::write(&path, old)).unwrap();
    let mut terminal = start_playing(after_script("ulimit -f 0", ranked_game(data.path())));
    cross_by_hints(&mut terminal);
    terminal.type_in("  ");
    terminal.wait_for_text("Level 2");
    terminal.type_in("\x03");
    terminal.wait_for_text("The score was not saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), old);
}
