//! Misbehaving bots, against whichever game includes this module.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use tempfile::NamedTempFile;

use crate::command::{Finished, command, run};
use crate::waiting::{send_signal, wait_for};

/// The mock bot, under the name `mock`.
struct Mock {
    definition: String,
    pids: NamedTempFile,
}

impl Mock {
    fn new(behaviour: &str) -> Self {
        let pids = NamedTempFile::new().unwrap();
        Self {
            definition: format!(
                "mock=sh tests/support/misbehave.sh {behaviour} '{}'",
                pids.path().display()
            ),
            pids,
        }
    }

    fn run(&self, game: &[&str], timeout_ms: &str) -> Finished {
        run(&[game, &["--external", &self.definition, "--timeout-ms", timeout_ms]].concat())
    }

    fn single_game(&self, timeout_ms: &str) -> Finished {
        self.run(crate::GAME_WITH_MOCK, timeout_ms)
    }

    fn tournament(&self, threads: &str) -> Finished {
        self.run(
            &[crate::TOURNAMENT_WITH_MOCK, &["--json", "--threads", threads]].concat(),
            PATIENT,
        )
    }

    fn processes(&self) -> Vec<String> {
        fs::read_to_string(&self.pids).unwrap().split_whitespace().map(str::to_owned).collect()
    }

    #[track_caller]
    fn leaves_no_process(&self) {
        assert!(!self.processes().is_empty());
        wait_for("the bot's processes to end", || {
            (!self.processes().iter().any(|pid| is_running(pid))).then_some(())
        });
    }
}

const PATIENT: &str = "60000";

/// A zombie has ended: only its entry is left, for whoever adopted it to collect.
fn is_running(pid: &str) -> bool {
    match fs::read_to_string(format!("/proc/{pid}/stat")) {
        Ok(stat) => !stat.contains(") Z "),
        Err(_) => Command::new("sh")
            .args(["-c", &format!("kill -0 {pid}")])
            .output()
            .unwrap()
            .status
            .success(),
    }
}

#[test]
fn noisy_and_untidy_bots_play_the_same_game() {
    let expected = Mock::new("fair").single_game(PATIENT).text();
    assert_eq!(Mock::new("floods-stderr").single_game(PATIENT).text(), expected);
    for behaviour in ["leaves-child", "ignores-eof"] {
        let mock = Mock::new(behaviour);
        assert_eq!(mock.single_game(PATIENT).text(), expected);
        mock.leaves_no_process();
    }
}

#[test]
fn a_first_answer_may_be_slow() {
    assert_eq!(
        Mock::new("slow-start").single_game("900").text(),
        Mock::new("fair").single_game(PATIENT).text()
    );
}

#[test]
fn each_fault_is_named() {
    for (behaviour, timeout_ms, message) in [
        ("never-reads", "100", "timeout: no answer came in 100 ms"),
        ("floods-stdout", PATIENT, "malformed: its answer is longer than 64 KiB"),
        ("chatters", PATIENT, "malformed: it answered \"thinking...\""),
        ("cheats", PATIENT, "illegal: "),
    ] {
        Mock::new(behaviour)
            .single_game(timeout_ms)
            .fails_with(&[&format!("bot \"mock\": {message}")]);
    }
    run(&[crate::GAME_WITH_MOCK, &["--external", "mock=./no-such-bot"]].concat())
        .fails_with(&["crash: cannot start \"./no-such-bot\""]);
}

#[test]
fn a_fault_shows_stderr_harmlessly_and_leaves_no_process() {
    let mock = Mock::new("crashes");
    mock.single_game(PATIENT).fails_with(&[
        "crash: it ended without answering (exit status: 3)",
        r"out of \u{1b}[31mcheese",
    ]);
    mock.leaves_no_process();

    let mock = Mock::new("hangs");
    mock.single_game("300").fails_with(&["timeout"]);
    mock.leaves_no_process();
}

#[test]
fn a_signal_leaves_no_process() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        for game in [crate::GAME_WITH_MOCK, crate::TOURNAMENT_WITH_MOCK] {
            let mock = Mock::new("hangs");
            let referee = command(game)
                .args(["--external", &mock.definition, "--timeout-ms", PATIENT])
                .spawn()
                .unwrap();
            wait_for("the bot to hang", || mock.processes().pop());
            send_signal(name, referee.id());
            let ended = referee.wait_with_output().unwrap();
            assert_eq!((ended.status.signal(), &*ended.stdout), (Some(number), &[][..]));
            mock.leaves_no_process();
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_under_nohup_outlives_a_hang_up() {
    let mock = Mock::new("hangs");
    let mut nohup = Command::new("nohup");
    nohup.arg(crate::BINARY).args(crate::GAME_WITH_MOCK).args([
        "--external",
        &mock.definition,
        "--timeout-ms",
        "1500",
    ]);
    let piped = std::process::Stdio::piped;
    let referee = nohup
        .current_dir(crate::command::repository())
        .stdout(piped())
        .stderr(piped())
        .spawn()
        .unwrap();
    wait_for("the bot to hang", || mock.processes().pop());
    send_signal("HUP", referee.id());
    Finished::from(referee.wait_with_output().unwrap()).fails_with(&["timeout"]);
}

#[test]
fn a_tournament_counts_forfeits_alike_on_any_thread_count() {
    let mock = Mock::new("fails-sometimes");
    let result = mock.tournament("1").json();
    let entry = &result["players"][0];
    assert!(
        (1..result["games"].as_u64().unwrap()).contains(&entry["forfeits"].as_u64().unwrap()),
        "{result}"
    );
    assert_eq!(entry["faults"]["crash"], entry["forfeits"]);
    assert_eq!(result["players"][1]["forfeits"], 0);
    assert_eq!(mock.tournament("3").json(), result);
}

#[test]
fn ten_faults_in_a_row_abort_a_tournament() {
    let mock = Mock::new("crashes");
    mock.tournament("2").fails_with(&["seed 1: ", "ten faults in a row", "bot \"mock\": crash"]);
    mock.leaves_no_process();
}

#[test]
fn a_program_cannot_take_a_name_twice() {
    let refused =
        run(&[crate::GAME_WITH_MOCK, &["--external", "mock=true", "--external", "MOCK=true"]]
            .concat());
    assert_eq!(refused.code, Some(2));
}
