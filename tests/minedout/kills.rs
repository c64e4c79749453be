//! However the process ends, the run is kept and a death is not undone.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use minefield_core::{Action, Cell, Direction, Game, Level, Seed, Setup};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::terminal::{ESC, Terminal, after_script, program};
use crate::waiting::wait_for;

/// They lead to the left of the field's one mine.
const SAFE_KEYS: &str = "aaaaaawwwwww";
const FATAL_KEY: &str = "d";
const MINE: [usize; 2] = [14, 11];
/// On the screen for as long as the player is alive.
const ALIVE: &str = "Esc pause";

/// A data folder with one saved run, on which no move has been made.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let cell = |[column, row]: [usize; 2]| Cell::new(column, row).unwrap();
        let game = Game::new(Setup::new(Level::FIRST, cell([0, 0]), [cell(MINE)])).unwrap();
        let mut run: Value =
            serde_json::from_str(include_str!("../compat/minedout-run-format-1.json")).unwrap();
        (run["field"], run["moves"]) = (json!(game.field()), json!([]));
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir(home.0.path().join("minedout")).unwrap();
        fs::write(home.save(), run.to_string()).unwrap();
        home
    }

    fn save(&self) -> PathBuf {
        self.0.path().join("minedout/run-1.json")
    }

    fn command(&self) -> CommandBuilder {
        let mut command = program(&[]);
        command.env("XDG_DATA_HOME", self.0.path());
        command
    }

    /// The keys and the time in the save, if there is one.
    fn saved(&self) -> Option<(String, Duration)> {
        let run: Value = serde_json::from_slice(&fs::read(self.save()).ok()?).unwrap();
        let (mut keys, mut time) = (String::new(), Duration::ZERO);
        for action in serde_json::from_value::<Vec<Action>>(run["moves"].clone()).unwrap() {
            match action {
                Action::Step(Direction::Up) => keys.push('w'),
                Action::Step(Direction::Left) => keys.push('a'),
                Action::Wait(wait) => time += wait,
                other => panic!("{other:?} was saved"),
            }
        }
        Some((keys, time))
    }

    fn wait_until_saved(&self, typed: &str) {
        wait_for("the steps to be saved", || self.saved().filter(|(keys, _)| keys == typed));
    }
}

fn continued(command: CommandBuilder) -> Terminal {
    let mut terminal = Terminal::start(command);
    terminal.wait_for_text("> Continue");
    terminal.type_in(" ");
    terminal.wait_for_text(ALIVE);
    terminal
}

fn send(signal: Signal, terminal: &Terminal) {
    let pid = Pid::from_raw(terminal.child.process_id().unwrap().cast_signed()).unwrap();
    kill_process(pid, signal).unwrap();
}

#[test]
fn every_way_out_saves_the_steps_and_the_clock() {
    let ways: [fn(&mut Terminal); 6] = [
        |terminal| terminal.type_in("\x03"),
        |terminal| send(Signal::TERM, terminal),
        |terminal| send(Signal::HUP, terminal),
        |terminal| send(Signal::INT, terminal),
        |terminal| send(Signal::USR1, terminal),
        |terminal| {
            for next in ["Paused", "> Continue", "is saved"] {
                terminal.type_in(ESC);
                terminal.wait_for_text(next);
            }
        },
    ];
    std::thread::scope(|scope| {
        for leave in ways {
            scope.spawn(move || {
                let home = Home::new();
                let mut terminal = continued(home.command());
                terminal.type_in("aww");
                // No key follows, so only leaving writes this second down.
                terminal.wait_until("a second", |screen| !screen.contains("0:00"));
                leave(&mut terminal);
                terminal.wait_for_clean_exit();
                let (keys, time) = home.saved().unwrap();
                assert_eq!((keys.as_str(), time >= Duration::from_secs(1)), ("aww", true));
            });
        }
    });
}

#[test]
fn a_closed_terminal_saves_the_run_with_or_without_a_hang_up_signal() {
    for (is_controlling, script) in [(true, "true"), (false, "true"), (true, "trap '' HUP")] {
        let home = Home::new();
        let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).unwrap();
        let mut command = after_script(script, home.command());
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut keyboard = pair.master.take_writer().unwrap();
        let mut screen = vt100::Parser::new(24, 80, 0);
        for (awaited, keys) in [("> Continue", " aww"), ("0:01", "")] {
            while !screen.screen().contents().contains(awaited) {
                let mut byte = [0];
                reader.read_exact(&mut byte).unwrap();
                screen.process(&byte);
            }
            keyboard.write_all(keys.as_bytes()).unwrap();
        }
        drop((keyboard, reader, pair));
        wait_for("the program to end", || child.try_wait().unwrap());
        let (keys, time) = home.saved().unwrap();
        assert_eq!((keys.as_str(), time >= Duration::from_secs(1)), ("aww", true));
    }
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save_or_a_death() {
    for round in 0..60 {
        let below = |stream, bound: u64| Seed::new(round).derive(stream).get() % bound;
        let home = Home::new();
        let mut terminal = continued(home.command());
        // Half of the kills come around the fatal step.
        let is_fatal = round % 2 == 0;
        let steps =
            if is_fatal { SAFE_KEYS.len() as u64 } else { below(0, SAFE_KEYS.len() as u64) };
        let typed = &SAFE_KEYS[..steps as usize];
        for (key, stream) in typed.chars().zip(2..) {
            terminal.type_in(&key.to_string());
            sleep(Duration::from_micros(below(stream, 6000)));
        }
        if is_fatal {
            home.wait_until_saved(typed);
            terminal.type_in(FATAL_KEY);
            // From a microsecond to 65 ms, to suit a machine of any speed.
            sleep(Duration::from_micros(1 << below(1, 17)));
        }
        send(Signal::KILL, &terminal);
        terminal.child.wait().unwrap();
        // For the last frame to reach the model of the screen.
        sleep(Duration::from_millis(20));

        if let Some((keys, _)) = home.saved() {
            assert!(typed.starts_with(&keys), "round {round}: {keys}");
            assert!(terminal.text().contains(ALIVE), "round {round}: the death was undone");
            continued(home.command());
        } else {
            assert!(is_fatal, "round {round}: the run was lost");
        }
    }
}

#[test]
fn a_kill_after_a_step_keeps_it_and_one_after_a_death_keeps_nothing() {
    let home = Home::new();
    let mut terminal = continued(home.command());
    terminal.type_in(SAFE_KEYS);
    home.wait_until_saved(SAFE_KEYS);
    send(Signal::KILL, &terminal);
    terminal.child.wait().unwrap();

    let mut terminal = continued(home.command());
    terminal.type_in(FATAL_KEY);
    terminal.wait_until("the death", |screen| !screen.contains(ALIVE));
    send(Signal::KILL, &terminal);
    terminal.child.wait().unwrap();
    assert_eq!(home.saved(), None);
}

#[test]
fn a_full_disk_keeps_the_old_save_and_says_so() {
    let home = Home::new();
    let mut terminal = continued(after_script("ulimit -f 0", home.command()));
    terminal.type_in("aww\x03");
    terminal.wait_for_text("The run was not saved");
    assert_eq!(home.saved(), Some((String::new(), Duration::ZERO)));
}
