//! The screens in a pseudo-terminal.

use crate::terminal::{ESC, Terminal, program};

#[test]
fn a_person_plays_a_game_to_its_end() {
    let mut terminal = Terminal::start(program(&["play", "--against", "random", "--seed", "5"]));
    terminal.wait_for_text("Place your aircraft carrier");
    terminal.type_in("x ");
    terminal.wait_for_text("Your turn");
    let (right, left, down) = ("\x1b[C", "a", "\x1b[B");
    let two_rows =
        format!(" {right}").repeat(9) + " " + down + &format!(" {left}").repeat(9) + " S";
    terminal.type_in(&two_rows.repeat(5));
    terminal.wait_until("result", |text| {
        text.contains("You win, 18") || text.contains("random wins, 18")
    });
    terminal.type_in(ESC);
    assert!(terminal.wait_for_clean_exit().success());
    terminal.wait_for_text("Seed 5");
}

#[test]
fn a_record_can_be_watched_to_its_result() {
    let mut terminal = Terminal::start(program(&[
        "replay",
        "tests/compat/battleship-classic-format-1.json",
        "--watch",
    ]));
    terminal.wait_for_text("BATTLESHIP");
    terminal.type_in(&"d".repeat(200));
    terminal.wait_for_text(" wins, 17 to");
    terminal.type_in("\x03");
    terminal.wait_for_clean_exit();
}
