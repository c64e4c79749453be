//! No option writes over a file that the same command uses, or one of another kind.

use std::fs::{self, File};
use std::process::Command;

use tempfile::TempDir;

use crate::command::{Finished, command};
use crate::mock::Mock;
use crate::{BOTS, LENGTH, OVERWRITING};

/// Where `--transcript in` would write.
const INPUT: &str = "in/p1-attacks.txt";
const TEXT: &str = "B3 # my only copy\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("in")).unwrap();
        fs::write(folder.path().join(INPUT), TEXT).unwrap();
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = command(&line.split(' ').collect::<Vec<_>>());
        command.current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str) -> Finished {
        self.command(line).output().unwrap().into()
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Writes the file `games`, and gives its text.
    fn earlier_records(&self) -> String {
        self.run(&series("--seed 1 --records games")).text();
        self.text("games")
    }

    /// Ways to name the input.
    fn aliases(&self) -> Vec<&'static str> {
        let at = |name| self.0.path().join(name);
        fs::hard_link(at(INPUT), at("hard")).unwrap();
        let mut names = vec![INPUT, "./in/../in/p1-attacks.txt", "hard"];
        #[cfg(unix)]
        for (target, link, name) in [(INPUT, "soft", "soft"), ("in", "door", "door/p1-attacks.txt")]
        {
            std::os::unix::fs::symlink(target, at(link)).unwrap();
            names.push(name);
        }
        names.sort_unstable();
        names
    }

    #[track_caller]
    fn refuses(&self, command: &mut Command, cause: &str) {
        let finished = Finished::from(command.output().unwrap());
        assert!(finished.stderr.contains(cause), "{command:?}: {finished:?}");
        assert_eq!(finished.code, Some(2));
        assert_eq!(fs::read_to_string(self.0.path().join(INPUT)).unwrap(), TEXT);
    }
}

fn series(options: &str) -> String {
    format!("tournament {0} {0} {LENGTH} 1 {options}", BOTS[0])
}

#[test]
fn an_input_is_kept_under_any_of_its_names() {
    let folder = Folder::new();
    let of_bots = [
        series("--external=mine=./{} --records in/p1-attacks.txt"),
        series("--external=mine=bot\t--weights={} --log in/p1-attacks.txt"),
    ];
    for name in folder.aliases() {
        for line in OVERWRITING.iter().copied().chain(of_bots.iter().map(String::as_str)) {
            folder.refuses(&mut folder.command(&line.replace("{}", name)), "would overwrite");
        }
    }
}

#[test]
fn a_file_behind_a_redirection_is_kept() {
    let folder = Folder::new();
    let input = folder.0.path().join(INPUT);
    let mut reading = folder.command(&OVERWRITING[0].replace("{}", "-"));
    folder.refuses(reading.stdin(File::open(&input).unwrap()), "would overwrite");
    let mut appending = folder.command(&series(&format!("--records {INPUT}")));
    folder.refuses(appending.stdout(File::options().append(true).open(&input).unwrap()), "each");
}

#[test]
fn two_outputs_never_share_a_file() {
    let folder = Folder::new();
    let mut pairs: Vec<_> = folder.aliases().into_iter().map(|name| (INPUT, name)).collect();
    pairs.push(("new", "in/../new"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../new", folder.0.path().join("in/dangling")).unwrap();
        pairs.extend([("new", "in/dangling"), ("in/new", "door/new")]);
    }
    for (records, log) in pairs {
        let line = series(&format!("--records {records} --log {log}"));
        folder.refuses(&mut folder.command(&line), "need a file each");
    }
    assert!(!folder.0.path().join("new").exists());
}

#[test]
fn a_file_of_another_kind_is_kept() {
    let folder = Folder::new();
    for option in ["--records", "--log"] {
        folder
            .refuses(&mut folder.command(&series(&format!("{option} {INPUT}"))), "will not write");
    }
    let other_game = if LENGTH == "--deals" { "rules" } else { "edition" };
    let own = folder.earlier_records();
    for text in [
        format!("{{\"game\":1,\"format\":1,\"{other_game}\":1}}\n"),
        own.replace(&format!("\"name\":\"{}\"", BOTS[0]), "\"name\":\"you\""),
        own.clone() + "my notes\n",
        "game 1\tmine\tanswer\t{}\n".to_owned(),
    ] {
        fs::write(folder.0.path().join("games"), &text).unwrap();
        assert_eq!(folder.run(&series("--records games")).code, Some(2), "{text}");
        assert_eq!(folder.text("games"), text);
    }
}

#[test]
fn an_earlier_output_is_replaced_and_a_device_may_be_shared() {
    let folder = Folder::new();
    let earlier = folder.earlier_records();
    fs::write(folder.0.path().join("games"), earlier.repeat(3)).unwrap();
    assert_eq!(folder.earlier_records(), earlier);
    if cfg!(unix) {
        folder.run(&series("--records /dev/null --log /dev/null")).text();
    }
}

#[test]
fn a_series_that_cannot_get_going_keeps_the_earlier_records() {
    let (folder, crashes) = (Folder::new(), Mock::new("crashes"));
    let earlier = folder.earlier_records();
    let [weak, middling, _] = BOTS;
    for (words, bot) in [
        (format!("tournament mock {weak}"), "mock=./no-such-bot"),
        (format!("league {weak} {middling} mock --threads 1"), "mock=./no-such-bot"),
        (format!("tournament mock {weak}"), &crashes.definition),
    ] {
        let mut command = folder.command(&format!("{words} --records games --external"));
        assert_eq!(command.arg(bot).output().unwrap().status.code(), Some(1));
        assert_eq!(folder.text("games"), earlier, "{words} with {bot}");
    }
}

#[test]
fn a_second_run_is_refused_the_same_records() {
    let (folder, mock) = (Folder::new(), Mock::new("sleeps"));
    let words = format!("tournament mock {} --threads 1 --records games --external", BOTS[0]);
    let mut first = folder.command(&words).arg(&mock.definition).spawn().unwrap();
    mock.wait_until_it_hangs();
    folder.run(&series("--records games")).fails_with(&["another run is writing games"]);
    #[cfg(unix)]
    crate::waiting::send_signal("TERM", first.id());
    #[cfg(windows)]
    first.kill().unwrap();
    first.wait().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_a_failure_unless_it_is_standard_output() {
    let folder = Folder::new();
    for (records, code) in [("/dev/stderr", 1), ("/dev/stdout", 0)] {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let words = format!("tournament {0} {0} {LENGTH} 9999 --records {records}", BOTS[0]);
        let mut command = folder.command(&words);
        if code == 0 {
            command.stdout(writer)
        } else {
            command.stderr(writer)
        };
        let child = command.spawn().unwrap();
        std::io::Read::read_exact(&mut reader, &mut [0]).unwrap();
        drop(reader);
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(code), "{records}");
    }
}
