//! A match folder that others use too: newcomers, the remains of earlier programs, and folders that fail.

use std::fs;
use std::path::PathBuf;

use crate::folder::{Folder, Running};
use crate::referee::ready_match;
use crate::waiting::wait_for;

fn join(folder: &Folder, seat: &str, name: &str) -> Running {
    folder.start("join", &["--seat", seat, "--name", name, "--bot", "density"])
}

/// A `join` in the first seat whose handshake waits for a referee, and that file.
fn waiting_join(folder: &Folder, name: &str) -> (Running, PathBuf) {
    let player = join(folder, "first", name);
    let path = folder.0.path().join("first/in/FirstPlayer1.in");
    let handshake = format!("HANDSHAKE={name}\n");
    wait_for("the handshake", || fs::read_to_string(&path).ok().filter(|text| *text == handshake));
    (player, path)
}

/// Plays the match to its end, and gives the name in the first seat.
fn finish_match(folder: &Folder, referee: Running, first: Running) -> String {
    join(folder, "second", "Rival").finish().text();
    first.finish().text();
    referee.finish().json()["players"][0]["name"].as_str().unwrap().to_owned()
}

#[test]
fn newcomers_leave_a_live_match_as_it_was() {
    let (folder, _referee, [mut first, _]) = ready_match(&[]);
    for options in [&[][..], &["--clean"]] {
        folder.start("referee", options).finish().fails_with(&["another referee is running"]);
    }
    join(&folder, "first", "Late").finish().fails_with(&["the first seat", "is taken"]);
    assert!(first.home.join("out/FirstPlayer1.out").exists());
    assert_eq!(first.attack("A1"), "ACCEPTED DAMAGED");
}

#[test]
fn a_second_join_is_refused_even_before_there_is_a_referee() {
    let folder = Folder::new();
    let (first, _) = waiting_join(&folder, "Early");
    join(&folder, "first", "Late").finish().fails_with(&["another join is playing the first seat"]);
    assert_eq!(finish_match(&folder, folder.start("referee", &["--json"]), first), "Early");
}

#[test]
fn the_command_of_a_killed_join_takes_no_seat_whoever_comes_next() {
    for referee_comes_first in [true, false] {
        let folder = Folder::new();
        let (killed, left) = waiting_join(&folder, "Killed");
        drop(killed);
        assert!(left.exists());
        let start_referee = || folder.start("referee", &["--json"]);
        let (referee, first) = if referee_comes_first {
            let referee = start_referee();
            wait_for("the command to go", || (!left.exists()).then_some(()));
            (referee, join(&folder, "first", "Next"))
        } else {
            let (first, _) = waiting_join(&folder, "Next");
            (start_referee(), first)
        };
        assert_eq!(finish_match(&folder, referee, first), "Next");
        assert!(!folder.0.path().join("first/stale").exists());
    }
}

#[test]
fn a_students_command_is_not_taken_for_that_of_a_killed_join() {
    let folder = Folder::new();
    let (killed, left) = waiting_join(&folder, "Killed");
    drop(killed);
    fs::write(left, "HANDSHAKE=Student\n").unwrap();
    let shown = folder.start("referee", &[]).stderr_until("HANDSHAKE=Student");
    assert!(shown.contains("already holds 1 command, taken to be player 1's"), "{shown}");
}

#[cfg(unix)]
#[test]
fn an_interrupted_join_takes_its_command_back() {
    let folder = Folder::new();
    let (player, handshake) = waiting_join(&folder, "Team");
    crate::waiting::send_signal("TERM", player.id());
    assert_eq!((player.finish().code, handshake.exists()), (None, false));
}

#[test]
fn join_moves_old_commands_aside_and_loses_none() {
    let folder = Folder::new();
    let [mut student, _] = folder.students();
    let stale = student.home.join("stale");
    student.send("HANDSHAKE=Sample");
    fs::create_dir(&stale).unwrap();
    fs::write(stale.join("command1.in"), "older").unwrap();
    let (first, _) = waiting_join(&folder, "Team");
    assert_eq!(finish_match(&folder, folder.start("referee", &["--json"]), first), "Team");
    let kept = ["command1.in", "2-command1.in"].map(|name| fs::read_to_string(stale.join(name)));
    assert_eq!(kept.map(Result::unwrap), ["older", "HANDSHAKE=Sample"]);
}

#[test]
fn join_notices_that_our_referee_has_gone() {
    let folder = Folder::new();
    let (referee, player) = (folder.start("referee", &[]), join(&folder, "first", "Team"));
    referee.stderr_until("waits for player 2");
    player.finish().fails_with(&["the referee stopped before the match ended"]);
}

#[test]
fn a_folder_that_cannot_be_used_is_an_error_and_no_forfeit() {
    let matches = ["in", "out"].map(|way| {
        let (folder, referee, [mut first, _]) = ready_match(&["--wait", "3"]);
        // A file in its place stops every user on every system, which permissions do not.
        let broken = first.home.join(way);
        wait_for("the folder to be replaced", || {
            let _ = fs::remove_dir_all(&broken);
            fs::write(&broken, "").ok()
        });
        if way == "out" {
            first.send("HANDSHAKE=Again\n");
        }
        (folder, referee, broken)
    });
    for (_folder, referee, broken) in matches {
        let finished = referee.finish();
        assert!(finished.stderr.contains("warning: cannot "), "{}", finished.stderr);
        finished.fails_with(&[broken.to_str().unwrap(), "player 1 could not play"]);
    }
}
