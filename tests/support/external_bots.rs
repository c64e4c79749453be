//! Misbehaving bots, against whichever game includes this module.

use crate::command::run;
use crate::mock::{Mock, PATIENT, definition};

#[test]
fn noisy_and_untidy_bots_play_the_same_game() {
    let expected = Mock::new("fair").single_game(PATIENT).text();
    assert_eq!(Mock::new("floods-stderr").single_game(PATIENT).text(), expected);
    assert_eq!(Mock::new("prints-at-the-end").single_game(PATIENT).text(), expected);
    for (behaviour, is_killed) in [("leaves-child", false), ("ignores-eof", true)] {
        let mock = Mock::new(behaviour);
        let finished = mock.single_game(PATIENT);
        assert_eq!(finished.stderr.contains("still running 5 s after its input closed"), is_killed);
        assert_eq!(finished.text(), expected);
        mock.leaves_no_process();
    }
}

#[test]
fn a_bot_has_time_to_save_once_its_input_closes() {
    let mock = Mock::new("saves-slowly");
    mock.single_game(PATIENT).text();
    assert_eq!(mock.notes(), ["saved"]);
}

#[test]
fn a_line_that_never_ends_stops_a_tournament_in_its_first_game() {
    let finished = Mock::new("omits-newline").run(crate::TOURNAMENT_WITH_MOCK, "100");
    assert!(!finished.stderr.contains("in a row"), "{finished:?}");
    finished.fails_with(&["timeout: its answer", "never ended (does it print a newline?)"]);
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
        ("answers-twice", PATIENT, "malformed: "),
        ("answers-twice-once", PATIENT, "malformed: "),
        ("cheats", PATIENT, "illegal: "),
    ] {
        Mock::new(behaviour)
            .single_game(timeout_ms)
            .fails_with(&[&format!("bot \"mock\": {message}")]);
    }
}

#[test]
fn a_fault_shows_stderr_harmlessly_and_leaves_no_process() {
    let mock = Mock::new("crashes");
    mock.single_game(PATIENT).fails_with(&[
        "crash: it ended without answering (exit ",
        ": 3)",
        r"out of \u{1b}[31mcheese",
    ]);
    mock.leaves_no_process();

    let mock = Mock::new("hangs");
    mock.single_game("300").fails_with(&["timeout"]);
    mock.leaves_no_process();
}

#[test]
fn a_deep_stack_trace_is_cut_down_to_its_ends_and_the_bots_own_line() {
    let bot = definition(&["crashes-deep", "Bot.java"]);
    let finished = run(&[crate::GAME_WITH_MOCK, &["--external", &bot]].concat());
    assert!(finished.stderr.lines().count() < 60, "{finished:?}");
    finished.fails_with(&[
        "| NullPointerException",
        "|     at Bot.aim(Bot.java:7)",
        "lines left out",
    ]);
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

/// However the referee ends there, Ctrl-C included, the system ends its bots.
#[cfg(windows)]
#[test]
fn a_referee_that_is_killed_leaves_no_process() {
    let mock = Mock::new("hangs");
    let mut referee = crate::command::command(crate::GAME_WITH_MOCK);
    referee.args(["--external", &mock.definition, "--timeout-ms", PATIENT]);
    let mut referee = referee.spawn().unwrap();
    mock.wait_until_it_hangs();
    referee.kill().and_then(|()| referee.wait()).unwrap();
    mock.leaves_no_process();
}

#[cfg(windows)]
#[test]
fn a_path_with_backslashes_names_a_program() {
    let program = crate::mock::program();
    let definition = format!(r"mock=.\examples\{} fair", program.file_name().unwrap().display());
    let mut referee = crate::command::command(crate::TOURNAMENT_WITH_MOCK);
    referee.args(["--json", "--external", &definition]).current_dir(program.join("../.."));
    let result = crate::command::Finished::from(referee.output().unwrap()).json();
    assert_eq!(result["players"][0]["forfeits"], 0);
}
