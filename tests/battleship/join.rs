//! `join`, against our referee and against a model of the course's server.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::command::run_on;
use crate::folder::Folder;
use crate::waiting::wait_for;

#[test]
fn two_joins_and_a_referee_play_a_whole_match_in_both_dialects() {
    // Later matches start in the folder of the first, with a player waiting before the referee.
    let folder = Folder::new();
    for (dialect, rules) in [("spec", "course"), ("utec", "course"), ("spec", "classic")] {
        let first = folder.start(
            "join",
            &["--seat", "first", "--rules", rules, "--seed", "1", "--name", "Two\nATTACK=A1"],
        );
        let referee =
            folder.start("referee", &["--dialect", dialect, "--rules", rules, "--clean", "--json"]);
        let second = folder.start(
            "join",
            &["--seat", "second", "--rules", rules, "--seed", "2", "--bot", "adjacent"],
        );
        let endings = [first, second].map(|player| player.finish().text());
        let record = referee.finish().json();

        let winner = record["winner"].as_u64().unwrap() as usize - 1;
        assert!(
            endings[winner].ends_with("We win\n") && endings[1 - winner].contains("did not win"),
            "{endings:?}"
        );
        assert_eq!(
            [&record["players"][0]["name"], &record["players"][1]["name"]],
            [r"Two\nATTACK=A1", "adjacent"]
        );
        run_on(&["replay", "-"], record.to_string()).text();
    }
}

/// Answers one command as the deployed server does: in pieces.
fn serve(home: &Path, number: usize, answer: impl FnOnce(&str) -> String) {
    let path =
        wait_for("a command", || Some(fs::read_dir(home.join("in")).ok()?.next()?.ok()?.path()));
    let reply = answer(&fs::read_to_string(&path).unwrap());
    fs::remove_file(path).unwrap();
    let mut file = File::create(home.join(format!("out/FirstPlayer{number}.out"))).unwrap();
    for piece in reply.as_bytes().chunks(20) {
        file.write_all(piece).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

#[test]
fn join_copes_with_the_deployed_server() {
    let folder = Folder::new();
    let player = folder.start("join", &["--seat", "first"]);
    let (mut kinds, mut early_attacks) = (Vec::new(), 2);
    let (mut afloat, mut tried) = (
        vec![vec!["A1", "B1", "C1", "D1"], vec!["J3", "J4", "J5"], vec!["E9", "F9"], vec!["A10"]],
        Vec::new(),
    );
    let mut answer = |command: &str| {
        let reply =
            |header, status, message| format!("{header}\nSTATUS={status}\nMESSAGE={message}\n");
        match command
            .strip_prefix("TOKEN=654321\n")
            .map(|order| order.trim_end_matches('\n').split_once('=').unwrap())
        {
            None => "HANDSHAKE\nSTATUS=ACCEPTED\nTOKEN=654321\nSCOPE=J-10\nMESSAGE=CONTINUE\n"
                .to_owned(),
            Some(("PLACEFLEET", _)) if kinds.len() == 4 => reply("PLACEFEET", "REJECTED", "FULL"),
            Some(("PLACEFLEET", ship)) if kinds.contains(&ship[..1].to_owned()) => {
                reply("PLACEFEET", "REJECTED", "COMPLETE")
            }
            Some(("PLACEFLEET", ship)) => {
                kinds.push(ship[..1].to_owned());
                reply("PLACEFEET", "ACCEPTED", "CONTINUE")
            }
            Some(_) if early_attacks > 0 => {
                early_attacks -= 1;
                reply("ATTACK", "REJECTED", "NO OPPONENT")
            }
            Some((_, cell)) => {
                assert!(!tried.contains(&cell.to_owned()), "{cell} again");
                tried.push(cell.to_owned());
                let struck = afloat.iter().find(|ship| ship.contains(&cell)).map(Vec::len);
                afloat.iter_mut().for_each(|ship| ship.retain(|&part| part != cell));
                let message = match struck {
                    _ if afloat.concat().is_empty() => "WINNER",
                    None => "FAILED",
                    Some(1) => "DESTROYED",
                    Some(_) => "DAMAGED",
                };
                reply("ATTACK", "ACCEPTED", message)
            }
        }
    };
    let mut is_over = false;
    for number in 1.. {
        serve(&folder.0.path().join("first"), number, |command| {
            let text = answer(command);
            is_over = text.contains("WINNER");
            text
        });
        if is_over {
            break;
        }
    }
    assert!(player.finish().text().ends_with("We win\n"));
}

#[test]
fn join_gives_up_on_silence_and_takes_its_command_back() {
    let folder = Folder::new();
    folder
        .start("join", &["--seat", "second", "--wait", "0.2"])
        .finish()
        .fails_with(&["no reply came within 0.2 s"]);
    assert_eq!(folder.0.path().join("second/in").read_dir().unwrap().count(), 0);
}
