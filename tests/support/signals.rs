//! Signals that come while an external bot is playing.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::command::{Finished, command, repository};
use crate::mock::{Mock, PATIENT};
use crate::waiting::send_signal;

#[test]
fn a_signal_leaves_no_process() {
    for (name, number) in [("INT", 2), ("ALRM", 14), ("TERM", 15)] {
        for game in [crate::GAME_WITH_MOCK, crate::TOURNAMENT_WITH_MOCK] {
            let mock = Mock::new("hangs");
            let referee = command(game)
                .args(["--external", &mock.definition, "--timeout-ms", PATIENT])
                .spawn()
                .unwrap();
            mock.wait_until_it_hangs();
            send_signal(name, referee.id());
            let ended = referee.wait_with_output().unwrap();
            assert_eq!((ended.status.signal(), &*ended.stdout), (Some(number), &[][..]));
            mock.leaves_no_process();
        }
    }
}

#[test]
fn a_signal_that_was_ignored_on_entry_stays_ignored() {
    let mock = Mock::new("hangs");
    let referee = Command::new("sh")
        .args(["-c", "trap '' HUP INT QUIT TERM; exec \"$@\"", "sh", crate::BINARY])
        .args(crate::GAME_WITH_MOCK)
        .args(["--external", &mock.definition, "--timeout-ms", "1500"])
        .current_dir(repository())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    mock.wait_until_it_hangs();
    for name in ["HUP", "INT", "QUIT", "TERM"] {
        send_signal(name, referee.id());
    }
    Finished::from(referee.wait_with_output().unwrap()).fails_with(&["timeout"]);
}
