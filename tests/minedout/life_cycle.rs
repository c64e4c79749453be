//! Whatever happens to the terminal or the process, the shell comes back as it was.

use std::io::Read;
use std::thread::sleep;
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};

use crate::playing::start_playing;
use crate::terminal::{ESC, Terminal, after_script, as_shell_job, program};
use crate::waiting::{send_signal, wait_for};

fn playing() -> Terminal {
    start_playing(program(&["--seed", "7"]))
}

fn seconds(screen: &str) -> u32 {
    let (minutes, rest) = screen.split_once("Time ").unwrap().1.split_once(':').unwrap();
    60 * minutes.parse::<u32>().unwrap() + rest[..2].parse::<u32>().unwrap()
}

fn resize(terminal: &Terminal, cols: u16, rows: u16) {
    // The model of the screen cannot be as small as the terminal can.
    terminal.shown.lock().unwrap().parser.screen_mut().set_size(rows.max(24), cols.max(80));
    terminal.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
}

#[test]
fn ctrl_c_and_fatal_signals_restore_the_terminal() {
    let mut terminal = playing();
    terminal.type_in("\x03");
    assert!(terminal.wait_for_clean_exit().success());
    for name in ["TERM", "INT", "HUP", "ABRT", "USR1"] {
        let mut terminal = start_playing(after_script("ulimit -c 0", program(&["--seed", "7"])));
        send_signal(name, terminal.child.process_id().unwrap());
        assert!(terminal.wait_for_clean_exit().signal().is_some());
    }
}

#[test]
fn ctrl_z_lends_the_terminal_and_stops_the_clock() {
    let mut terminal = start_playing(as_shell_job(program(&["--seed", "7"])));
    terminal.type_in("a");
    terminal.wait_until("a running clock", |screen| seconds(screen) >= 1);
    terminal.suspend();
    sleep(Duration::from_secs(4));
    terminal.resume();
    assert!(seconds(&terminal.wait_for_text("Esc pause")) < 5);
    terminal.type_in("\x03");
    assert!(terminal.wait_for_clean_exit().success());
}

#[test]
fn ctrl_z_does_not_freeze_a_game_that_no_shell_could_continue() {
    let mut terminal = playing();
    terminal.type_in("\x1a ");
    terminal.wait_for_text("A hint costs");
    terminal.type_in("\x03");
    assert!(terminal.wait_for_clean_exit().success());
}

#[test]
fn the_screen_is_drawn_again_after_a_stop_from_outside() {
    let terminal = playing();
    let pid = terminal.child.process_id().unwrap();
    send_signal("STOP", pid);
    terminal.shown.lock().unwrap().parser.process(b"\x1b[2Ja shell's prompt");
    send_signal("CONT", pid);
    terminal.wait_until("the game alone", |screen| {
        screen.contains("Esc pause") && !screen.contains("prompt")
    });
}

#[test]
fn a_small_window_pauses_and_a_large_one_is_centred() {
    let mut terminal = playing();
    resize(&terminal, 1, 1);
    sleep(Duration::from_millis(200));
    resize(&terminal, 79, 24);
    terminal.wait_for_text("it is 79 x 24");
    terminal.type_in("wwwwwwww");
    sleep(Duration::from_secs(4));

    resize(&terminal, 100, 30);
    let screen = terminal.wait_for_text("Esc pause");
    assert!(seconds(&screen) < 4);
    let lines: Vec<&str> = screen.lines().collect();
    assert_eq!(
        (lines[3].find("Level 1"), lines[3 + 19].find('@')),
        (Some(11), Some(10 + 3 + 2 * 19)),
        "{screen}"
    );
}

#[test]
fn a_closed_terminal_ends_the_process_with_or_without_a_hang_up_signal() {
    for (is_controlling, ignored) in [(true, "TERM"), (false, "TERM"), (true, "TERM HUP")] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = after_script(&format!("trap '' {ignored}"), program(&[]));
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        drop(pair);
        wait_for("the program to end", || child.try_wait().unwrap());
    }
}

#[test]
fn without_colour_nothing_but_ascii_and_plain_attributes_is_written() {
    let mut command = program(&["--seed", "7", "--level", "8"]);
    command.env("NO_COLOR", "1");
    let terminal = start_playing(command);
    let written = String::from_utf8(terminal.shown.lock().unwrap().bytes.clone()).unwrap();
    assert!(
        written.is_ascii() && !written.contains("38;") && !written.contains("48;"),
        "{written:?}"
    );
}

#[test]
fn the_clock_runs_unasked_and_a_still_screen_writes_nothing() {
    let mut terminal = playing();
    terminal.type_in("a");
    terminal.wait_until("a running clock", |screen| seconds(screen) >= 1);
    terminal.type_in(ESC);
    terminal.wait_until("the pause", |screen| {
        screen.contains("End the run") && !screen.contains("Esc pause")
    });
    let written = || {
        sleep(Duration::from_millis(300));
        terminal.shown.lock().unwrap().bytes.len()
    };
    assert_eq!(written(), written());
}

#[test]
fn a_terminal_that_can_report_held_keys_is_asked_to_and_released() {
    let mut command = program(&[]);
    command.env("TERM", "xterm-kitty");
    let mut terminal = Terminal::start(command);
    terminal.wait_for_text("Play");
    terminal.type_in("\x1b[27u");
    terminal.wait_for_clean_exit();
    let written = String::from_utf8(terminal.shown.lock().unwrap().bytes.clone()).unwrap();
    assert_eq!((written.matches("\x1b[>3u").count(), written.matches("\x1b[<1u").count()), (1, 1));
}

#[test]
fn keys_act_after_a_long_paste_or_a_keypad_enter() {
    for noise in [&"x".repeat(2100), &"x".repeat(50_000), "\x1bOM", "\x1b]0;"] {
        let mut terminal = playing();
        terminal.type_in(&format!("{noise} "));
        terminal.wait_for_text("A hint costs");
        terminal.type_in(&format!("{noise}\x03"));
        assert!(terminal.wait_for_clean_exit().success());
    }
}

#[test]
fn the_clock_runs_during_an_unfinished_sequence() {
    let mut terminal = playing();
    terminal.type_in("a");
    terminal.wait_until("a running clock", |screen| seconds(screen) >= 1);
    terminal.type_in("\x1b[1");
    terminal.wait_until("more time", |screen| seconds(screen) >= 3);
}

#[test]
fn a_terminal_that_reports_no_size_gets_80_by_24() {
    start_playing(after_script("stty rows 0 cols 0", program(&[])));
}

#[test]
fn ctrl_c_works_on_a_cyrillic_layout() {
    let mut terminal = playing();
    terminal.type_in("\x1b[1089::99;5u");
    assert!(terminal.wait_for_clean_exit().success());
}

#[test]
fn a_dumb_terminal_gets_a_message_and_no_screen() {
    let mut command = program(&[]);
    command.env("TERM", "dumb");
    let mut terminal = Terminal::start(command);
    terminal.wait_for_text("TERM=dumb");
    assert!(!terminal.wait_for_clean_exit().success());
}
