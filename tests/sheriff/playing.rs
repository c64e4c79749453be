//! `sheriff play` in a pseudo-terminal.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::command::{command, repository, run, run_on};
use crate::mock::{Mock, PATIENT};
use crate::terminal::{ESC, Terminal, as_shell_job, program};
use crate::waiting::{send_signal, wait_for};

const CTRL_C: &str = "\x03";

fn seated(args: &[&str]) -> Terminal {
    let mut terminal = Terminal::start(program(&[&["play"], args].concat()));
    terminal.wait_for_text("take your seat");
    terminal.type_in("\r");
    terminal
}

/// Copies the wizard's bags and opens every rival's, up to the scores.
fn play_to_the_end(terminal: &mut Terminal) {
    let steps =
        [("Enter declare", "tt\r"), ("O open", "o"), ("Enter go on", "\r"), ("Enter skip", "x")];
    loop {
        // The keys are drawn last, so a screen that has them is whole.
        let step = |text: &str| steps.into_iter().find(|(keys, _)| text.contains(keys));
        let text =
            terminal.wait_until("keys", |text| text.contains("new game") || step(text).is_some());
        let Some((keys, answer)) = step(&text) else { return };
        terminal.type_in(answer);
        if keys != "Enter skip" {
            terminal.wait_until("next screen", |now| !now.contains(keys));
        } else {
            terminal.wait_until("change", |now| now != text);
        }
    }
}

fn records(file: &Path) -> Vec<Value> {
    fs::read_to_string(file)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn two_games_are_played_recorded_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.jsonl");
    let path = file.to_str().unwrap();
    let mut terminal = seated(&["--seed", "918273", "--record", path]);
    play_to_the_end(&mut terminal);
    terminal.type_in("n");
    terminal.wait_for_text("Round 1 of 6");
    play_to_the_end(&mut terminal);
    terminal.wait_for_text("of 2 games");
    assert!(!String::from_utf8_lossy(&terminal.shown.lock().unwrap().bytes).contains("918273"));
    terminal.type_in(ESC);
    assert!(terminal.wait_for_clean_exit().success());
    let summary = terminal.wait_for_text("Game 2: ");
    assert!(summary.contains("Seed 918273"));

    for game in ["1", "2"] {
        let ranking = run(&["replay", path, "--game", game]).text().to_lowercase();
        let ranking = ranking.trim().replace(':', "").replace('\n', ", ");
        assert!(summary.contains(&format!("Game {game}: {ranking}")), "{summary}");
    }
    let [first, second] = &records(&file)[..] else { panic!("not two records") };
    assert_eq!(first["players"], serde_json::json!(["wizard", "you", "greedy"]));
    assert_eq!(second["players"], serde_json::json!(["wizard", "greedy", "you"]));
    assert_ne!(first["deck"], second["deck"]);
    let dealt = run(&["deal", "basic", "basic", "basic", "--seed", "918273"]).text();
    assert_eq!(run_on(&["-", "--json"], dealt).json()["deck"], first["deck"]);
}

#[test]
fn a_finished_game_with_an_external_bot_outlives_a_signal() {
    let (folder, mock) = (tempfile::tempdir().unwrap(), Mock::new("wants-result"));
    let [file, log] =
        ["game.json", "log"].map(|name| folder.path().join(name).display().to_string());
    let table = "mock basic bribed royal greedy mock --edition 2019 --timeout-ms 60000";
    let options = ["--external", &mock.definition, "--record", &file, "--log", &log];
    let mut terminal = seated(&table.split(' ').chain(options).collect::<Vec<_>>());
    play_to_the_end(&mut terminal);
    wait_for("both results", || (mock.notes().len() == 2).then_some(()));
    send_signal("TERM", terminal.child.process_id().unwrap());
    assert!(!terminal.wait_for_clean_exit().success());
    assert!(run(&["replay", &file]).text().contains("1 YOU "));
    assert!(fs::read_to_string(log).unwrap().contains("game 1\tmock\tanswer"));
}

#[test]
fn keys_work_while_a_bot_thinks() {
    for way_out in [CTRL_C, "\x1b[27u\x1b[27u"] {
        let mock = Mock::new("sleeps");
        let play = ["play", "mock", "--external", &mock.definition, "--timeout-ms", PATIENT];
        let mut terminal = Terminal::start(as_shell_job(program(&play)));
        terminal.wait_for_text("take your seat");
        terminal.type_in("\r1\r\r");
        terminal.wait_for_text("mock looks over the bags");
        mock.wait_until_it_hangs();
        terminal.suspend();
        terminal.resume();
        terminal.wait_for_text("mock looks over the bags");
        terminal.type_in("?");
        terminal.wait_for_text("back to the table");
        terminal.type_in(&format!("\r{way_out}"));
        assert!(terminal.wait_for_clean_exit().success());
        mock.leaves_no_process();
    }
}

#[test]
fn a_failing_bot_ends_the_game_and_no_file_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let (old, new) = (folder.path().join("old"), folder.path().join("new"));
    let older = "{\"game\":1,\"edition\":2018}\n";
    fs::write(&old, older).unwrap();
    for file in [&old, &new] {
        let mock = Mock::new("crashes");
        let mut terminal =
            seated(&["mock", "--external", &mock.definition, "--record", file.to_str().unwrap()]);
        terminal.type_in("1\r\r");
        assert_eq!(terminal.wait_for_clean_exit().exit_code(), 1);
        terminal.wait_for_text("ended without answering");
        terminal.wait_for_text("out of \\u{1b}[31mcheese");
        mock.leaves_no_process();
    }
    assert_eq!(fs::read_to_string(old).unwrap(), older);
    assert!(!new.exists());
}

#[test]
fn a_record_that_cannot_be_written_is_refused_at_once() {
    for (file, cause) in [("no/such/folder", "cannot create no/such/folder"), ("-", "name a file")]
    {
        let mut terminal = Terminal::start(program(&["play", "--record", file]));
        assert_eq!(terminal.wait_for_clean_exit().exit_code(), 1);
        terminal.wait_for_text(cause);
    }
}

#[test]
fn a_game_is_rescued_if_its_folder_has_gone() {
    let (folder, spare) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = folder.path().join("game.json");
    let mut play =
        program(&["play", "basic", "--edition", "2019", "--record", file.to_str().unwrap()]);
    play.env("TMPDIR", spare.path());
    let mut terminal = Terminal::start(play);
    terminal.wait_for_text("take your seat");
    folder.close().unwrap();
    terminal.type_in("\r1\r\r");
    terminal.wait_for_text("go on");
    terminal.type_in("\r");
    terminal.wait_for_text("You are sheriff");
    terminal.type_in("p");
    assert_eq!(terminal.wait_for_clean_exit().exit_code(), 1);
    terminal.wait_for_text("help: game 1 is in");
    let rescued = fs::read_dir(spare.path()).unwrap().next().unwrap().unwrap().path();
    assert!(run(&["replay", rescued.to_str().unwrap()]).text().contains("1 YOU "));
}

#[test]
fn a_table_that_cannot_be_set_is_refused() {
    run(&["play"]).fails_with(&["needs a terminal"]);
    run(&["play", "wizzard"]).fails_with(&["did you mean \"wizard\""]);
    let crowded = run(&["play", "basic", "basic", "basic", "basic"]);
    assert_eq!(crowded.code, Some(2));
    assert!(crowded.stderr.contains("seats you and 3 rivals at most, not 4"), "{crowded:?}");
}

#[test]
fn a_file_called_play_can_be_refereed() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(repository().join("examples/sheriff.json"), folder.path().join("play")).unwrap();
    let output = command(&["./play"]).current_dir(folder.path()).output().unwrap();
    assert_eq!(output.stdout, run(&["examples/sheriff.json"]).text().into_bytes());
}
