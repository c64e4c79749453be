//! A bot that cannot start is the user's mistake or the machine's, and never a forfeit.

use crate::command::run;

#[test]
fn a_program_that_does_not_exist_ends_any_run_at_once() {
    let league = ["league", crate::BOTS[0], crate::BOTS[1], "mock"];
    let short = ["tournament", "mock", crate::BOTS[0], crate::LENGTH, "4"];
    for game in [crate::GAME_WITH_MOCK, &short, &league] {
        run(&[game, &["--external", "mock=./no-such-bot"]].concat()).fails_with(&[
            "bot \"mock\": cannot start \"./no-such-bot\": there is no such program",
        ]);
    }
}

#[cfg(unix)]
#[test]
fn a_script_that_cannot_run_says_why() {
    let folder = tempfile::tempdir().unwrap();
    for (first_line, mode, program, cause) in [
        ("#!/bin/sh", "+x", "bot", "for the file in this folder, write ./bot"),
        ("#!/bin/sh", "-x", "./bot", "it is not executable"),
        ("#!/bin/sh\r", "+x", "./bot", "its #! line ends in CRLF"),
        ("#!/usr/bin/env sh\r", "+x", "./bot", "its #! line ends in CRLF"),
        ("#!/no/such/python", "+x", "./bot", "names \"/no/such/python\", which was not found"),
        ("#!/usr/bin/env no-such-python", "+x", "./bot", "no-such-python\", which was not found"),
    ] {
        // Written by the shell: a file that a thread of ours had open might still count as busy.
        let script = format!("printf '%s\\n' '{first_line}' > bot && chmod {mode} bot");
        let mut command = crate::signals::after_script(&script, crate::TOURNAMENT_WITH_MOCK);
        command.args(["--external", &format!("mock={program}")]).current_dir(&folder);
        crate::command::Finished::from(command.output().unwrap()).fails_with(&[cause]);
    }
}

#[cfg(unix)]
#[test]
fn running_out_of_files_is_charged_to_nobody() {
    let mock = crate::mock::Mock::new("thinks");
    let mut command = crate::signals::after_script("ulimit -n 24", crate::TOURNAMENT_WITH_MOCK);
    command.args(["--external", &mock.definition, "--threads", "15"]);
    let finished = crate::command::Finished::from(command.output().unwrap());
    assert!(!finished.stderr.contains("crash"), "{finished:?}");
    finished.fails_with(&["not the program's fault", "--threads"]);
}
