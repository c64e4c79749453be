//! The screens in a pseudo-terminal.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::command::run;
use crate::mock::{Mock, PATIENT};
use crate::terminal::{ESC, Terminal, as_shell_job, program};
use crate::waiting::{send_signal, wait_for};

const STANDARD_FLEET: &str = "bins/battleship/fleets/standard.txt";
const CLASSIC_FLEET: &str = "bins/battleship/fleets/classic.txt";

fn play(options: &[&str]) -> Terminal {
    Terminal::start(program(&[&["play", "--seed", "5"], options].concat()))
}

fn record_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.jsonl");
    (folder, file)
}

fn records(file: &Path) -> Vec<Value> {
    let text = fs::read_to_string(file).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The left button goes down and up. The screen is counted from 0.
fn click(column: usize, row: usize) -> String {
    let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
    format!("{place}M{place}m")
}

fn click_on(terminal: &mut Terminal, text: &str) {
    terminal.wait_for_text(text);
    let rows: Vec<String> = terminal.shown.lock().unwrap().parser.screen().rows(0, 80).collect();
    let found = rows.iter().enumerate().find_map(|(row, line)| Some(click(line.find(text)?, row)));
    terminal.type_in(&found.unwrap());
}

fn clicks_on_every_enemy_cell() -> String {
    (0..100).map(|cell| click(47 + 3 * (cell % 10), 4 + cell / 10)).collect()
}

fn reports_the_mouse(terminal: &Terminal) -> bool {
    let mode = terminal.shown.lock().unwrap().parser.screen().mouse_protocol_mode();
    mode != vt100::MouseProtocolMode::None
}

#[test]
fn a_person_plays_by_mouse_and_then_by_keys_and_replays_both_games() {
    let (_folder, file) = record_file();
    let path = file.to_str().unwrap();
    let mut terminal = play(&["--record", path]);
    for choice in ["random", "classic", "Start"] {
        click_on(&mut terminal, choice);
    }
    terminal.wait_for_text("Place your carrier");
    assert!(reports_the_mouse(&terminal));
    terminal.type_in(&(0..5).map(|ship| click(10, 4 + 2 * ship)).collect::<String>());
    click_on(&mut terminal, "Begin");
    terminal.type_in(&clicks_on_every_enemy_cell());
    click_on(&mut terminal, "review your shots");
    terminal.wait_for_text("Costliest shots");
    click_on(&mut terminal, "rematch");

    terminal.wait_for_text("Games: you");
    let (right, left, down) = ("\x1b[C", "a", "\x1b[B");
    let two_rows =
        format!(" {right}").repeat(9) + " " + down + &format!(" {left}").repeat(9) + " S";
    terminal.type_in(&format!("x {}", two_rows.repeat(5)));
    terminal.wait_for_text("rematch");
    terminal.type_in(ESC);
    assert!(terminal.wait_for_clean_exit().success());

    let (summary, games) = (terminal.wait_for_text("Games: you"), records(&file));
    assert_eq!((games.len(), &games[0]["players"][0]["fleet"][1]), (2, &"B-B3-H".into()));
    assert!(summary.starts_with("Seed 5\n"), "{summary}");
    for (number, result) in ["1", "2"].into_iter().zip(summary.lines().skip(1)) {
        let told = result.replace("You win", "Player 1 wins").replace("random", "Player 2");
        let replay = run(&["replay", path, "--game", number]);
        assert_eq!(replay.text().lines().last(), Some(told.trim_end_matches(['!', '.'])));
    }
}

#[test]
fn a_signal_loses_neither_a_finished_game_nor_the_one_under_way() {
    let (_folder, file) = record_file();
    let path = file.to_str().unwrap();
    let mut terminal = play(&["--against", "random", "--fleet", CLASSIC_FLEET, "--record", path]);
    terminal.wait_for_text("Your turn");
    terminal.type_in(&(clicks_on_every_enemy_cell() + "r "));
    terminal.wait_until("rematch", |text| text.contains("Games") && text.contains("Shot 1 "));
    assert_eq!(records(&file).len(), 1, "the file would give the enemy's fleet away");
    send_signal("TERM", terminal.child.process_id().unwrap());
    terminal.wait_for_clean_exit();
    assert!(run(&["replay", path, "--game", "1"]).text().contains(" wins, 17 to"));
    assert!(run(&["replay", path, "--game", "2"]).text().contains("Interrupted"));
}

#[test]
fn a_record_file_is_checked_first_and_keeps_its_earlier_games() {
    let (folder, file) = record_file();
    let mut terminal = play(&["--record", folder.path().join("no/such").to_str().unwrap()]);
    terminal.wait_for_text("cannot create");
    assert_eq!(terminal.wait_for_clean_exit().exit_code(), 1);

    let path = file.to_str().unwrap();
    for (keys, games) in [(" x  \x03", 1), (" x\x03", 1), (" x  \x03", 2)] {
        let mut terminal = play(&["--record", path]);
        terminal.wait_for_text("Opponent");
        terminal.type_in(keys);
        assert!(terminal.wait_for_clean_exit().success());
        assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), games);
    }
    assert!(run(&["replay", path, "--game", "2"]).text().contains("Interrupted"));

    fs::write(&file, "my notes").unwrap();
    assert_eq!(play(&["--record", path]).wait_for_clean_exit().exit_code(), 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");
}

#[test]
fn only_rules_that_allow_the_fleet_are_offered() {
    let menu = play(&["--fleet", STANDARD_FLEET]).wait_for_text("Esc quit");
    assert!(menu.contains("standard") && menu.contains("course") && !menu.contains("classic"));
}

#[test]
fn keys_work_while_a_program_places_or_aims() {
    let cases = [("sleeps", "mock is placing its ships"), ("hangs", "Your shot at B1 will follow")];
    for (behaviour, message) in cases {
        let mock = Mock::new(behaviour);
        let bot = ["--against", "mock", "--external", &mock.definition, "--timeout-ms", PATIENT];
        let options = [&["play", "--seed", "5", "--rules", "standard"], &bot[..]].concat();
        let mut terminal = Terminal::start(as_shell_job(program(&options)));
        terminal.wait_for_text("Place your aircraft carrier");
        terminal.type_in("x ");
        if behaviour == "hangs" {
            terminal.wait_for_text("Your turn");
            terminal.type_in(" d ");
        }
        mock.wait_until_it_hangs();
        terminal.wait_for_text(message);

        terminal.suspend();
        terminal.resume();
        wait_for("the mouse to be taken again", || reports_the_mouse(&terminal).then_some(()));
        terminal.wait_for_text(message);
        terminal.type_in("\x03");
        assert!(terminal.wait_for_clean_exit().success());
        mock.leaves_no_process();
    }
}

#[test]
fn a_programs_fault_ends_the_screen_and_is_recorded_as_a_forfeit() {
    let ((_folder, file), mock) = (record_file(), Mock::new("hangs"));
    let path = file.to_str().unwrap();
    let bot = ["--against", "mock", "--external", &mock.definition, "--timeout-ms", "1000"];
    let mut terminal = play(&[&bot[..], &["--rules", "standard", "--record", path]].concat());
    terminal.wait_for_text("Place your aircraft carrier");
    terminal.type_in("x ");
    terminal.wait_for_text("Your turn");
    terminal.type_in(" ");
    terminal.wait_for_text("bot \"mock\": timeout");
    assert_eq!(terminal.wait_for_clean_exit().exit_code(), 1);
    assert!(run(&["replay", path]).text().contains("player 2 forfeits (timeout)"));
}

#[test]
fn a_record_can_be_watched_to_its_result() {
    let mut terminal = Terminal::start(program(&[
        "replay",
        "tests/compat/battleship-classic-format-1.json",
        "--watch",
    ]));
    terminal.wait_for_text("BATTLESHIP");
    assert!(!reports_the_mouse(&terminal));
    terminal.type_in(&"d".repeat(200));
    terminal.wait_for_text(" wins, 17 to");
    terminal.type_in("\x03");
    terminal.wait_for_clean_exit();
}

#[test]
fn two_people_play_house_rules_and_ctrl_z_brings_the_cover_back() {
    let (_folder, file) = record_file();
    let path = file.to_str().unwrap();
    let rules = ["--rules", "classic", "--size", "4x4", "--ships", "4,4,4,4", "--salvo"];
    let options = [&["play", "--against", "human", "--record", path], &rules[..]].concat();
    let mut terminal = Terminal::start(as_shell_job(program(&options)));
    terminal.wait_for_text("press 1");
    terminal.type_in("1     ");
    terminal.wait_for_text("press 2");
    terminal.type_in("2r     1");
    terminal.wait_for_text("Your waters");
    terminal.suspend();
    terminal.resume();
    assert!(!terminal.wait_for_text("press 1").contains("Your waters"));

    // Each fires along the rows. That sinks the first player's ships one by one.
    terminal.type_in("1 d d d \r2 d d d \r");
    terminal.wait_for_text("Player 2 sank the");
    terminal.type_in("\x03");
    assert!(terminal.wait_for_clean_exit().success());
    assert!(run(&["replay", path]).text().contains("Interrupted, 4 to 4"));
}

#[test]
fn the_menu_starts_from_the_options_or_the_command_refuses_them() {
    let menu = play(&["--size", "5x5", "--salvo"]).wait_for_text("Esc quit");
    assert!(menu.contains("The board is 5 by 5") && menu.contains("is a salvo"), "{menu}");
    let mut terminal = play(&["--size", "4x4"]);
    terminal.wait_for_text("does not fit");
    assert_eq!(terminal.wait_for_clean_exit().exit_code(), 2);
}

#[test]
fn a_program_is_shown_the_persons_fleet_unless_a_rematch_would_have_it_again() {
    let fleet = crate::series::Scratch::new();
    fs::write(fleet.path(), "D-A1-H").unwrap();
    for is_from_a_file in [false, true] {
        let mock = Mock::new("wants-result");
        let mut options = vec!["--against", "mock", "--external", &mock.definition];
        options.extend(["--rules", "classic", "--size", "4x4", "--ships", "2"]);
        options.extend(is_from_a_file.then_some(["--fleet", fleet.path()]).into_iter().flatten());
        let mut terminal = play(&options);
        if !is_from_a_file {
            terminal.wait_for_text("Place your");
            terminal.type_in("x ");
        }
        terminal.wait_for_text("Your turn");
        terminal.type_in(" d ");
        let told: Value =
            serde_json::from_str(&wait_for("the result", || mock.notes().pop())).unwrap();
        assert_eq!(told["enemy_fleet"].is_null(), is_from_a_file, "{told}");
        terminal.type_in("\x03");
        terminal.wait_for_clean_exit();
    }
}

#[test]
fn a_mistyped_opponent_may_have_meant_a_person() {
    run(&["play", "--against", "humna"]).fails_with(&["did you mean \"human\"?"]);
    run(&["play", "--against", "xyzzyx"]).fails_with(&["admiral or human"]);
}
