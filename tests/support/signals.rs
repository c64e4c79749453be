//! Signals that come while games are being played.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::command::{Finished, command, repository, run};
use crate::mock::{Mock, PATIENT};
use crate::series::{Scratch, line};
use crate::waiting::{send_signal, wait_for};
use crate::{BOTS, GAMES_PER_DEAL, LENGTH};

/// The command with these arguments, once a shell has run `script`.
pub(crate) fn after_script(script: &str, args: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{script} && exec \"$@\""), "sh", crate::BINARY]).args(args);
    command.current_dir(repository()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn start(mock: &Mock, game: &[&str], timeout_ms: &str) -> Child {
    command(game)
        .args(["--external", &mock.definition, "--timeout-ms", timeout_ms])
        .spawn()
        .unwrap()
}

#[test]
fn a_signal_leaves_no_process() {
    for (name, number) in [("INT", 2), ("ALRM", 14), ("TERM", 15)] {
        for game in [crate::GAME_WITH_MOCK, crate::TOURNAMENT_WITH_MOCK] {
            let mock = Mock::new("hangs");
            let referee = start(&mock, game, PATIENT);
            mock.wait_until_it_hangs();
            send_signal(name, referee.id());
            let ended = referee.wait_with_output().unwrap();
            assert_eq!(ended.status.signal(), Some(number));
            let reports = game == crate::TOURNAMENT_WITH_MOCK && name != "ALRM";
            assert_eq!(
                String::from_utf8(ended.stdout).unwrap().contains(" 0 games\nInterrupted"),
                reports
            );
            mock.leaves_no_process();
        }
    }
}

#[test]
fn a_signal_that_was_ignored_on_entry_stays_ignored() {
    let mock = Mock::new("hangs");
    let referee = after_script("trap '' HUP INT QUIT TERM", crate::GAME_WITH_MOCK)
        .args(["--external", &mock.definition, "--timeout-ms", "1500"])
        .spawn()
        .unwrap();
    mock.wait_until_it_hangs();
    for name in ["HUP", "INT", "QUIT", "TERM"] {
        send_signal(name, referee.id());
    }
    Finished::from(referee.wait_with_output().unwrap()).fails_with(&["timeout"]);
}

#[test]
fn an_interrupted_run_prints_what_a_shorter_one_would_have_and_lets_its_bots_save() {
    for (subcommand, signal) in [("tournament", "INT"), ("league", "TERM")] {
        let (mock, records) = (Mock::new("saves-slowly"), Scratch::new());
        let words =
            |deals: u64| format!("{subcommand} mock {} --threads 1 {LENGTH} {deals}", BOTS[0]);
        let referee =
            start(&mock, &line(&words(1_000_000_000), &["--records", records.path()]), PATIENT);
        wait_for("some games", || {
            std::fs::metadata(records.path()).ok().filter(|file| file.len() > 30_000)
        });
        send_signal(signal, referee.id());

        let mut partial: Value =
            serde_json::from_slice(&referee.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(
            (partial["interrupted"].take(), mock.notes().len() as u64),
            (true.into(), GAMES_PER_DEAL)
        );
        assert_eq!(partial["games"], records.objects().len());
        partial["interrupted"] = false.into();
        let shorter = words(partial["games"].as_u64().unwrap() / GAMES_PER_DEAL);
        let fair = crate::mock::definition(&["fair"]);
        assert_eq!(run(&line(&shorter, &["--external", &fair])).json(), partial);
    }
}

#[test]
fn time_for_which_the_referee_is_stopped_is_not_the_bots() {
    let mock = Mock::new("thinks-once");
    let referee = start(&mock, crate::GAME_WITH_MOCK, "1000");
    wait_for("the bot to think", || mock.notes().pop());
    let bot = mock.notes()[0].parse().unwrap();
    [referee.id(), bot].into_iter().for_each(|process| send_signal("STOP", process));
    sleep(Duration::from_millis(1500));
    [referee.id(), bot].into_iter().for_each(|process| send_signal("CONT", process));
    assert_eq!(
        Finished::from(referee.wait_with_output().unwrap()).text(),
        Mock::new("fair").single_game(PATIENT).text()
    );
}
