//! No option writes over a file that the same command reads or writes.

use std::fs::{self, File};
use std::process::Command;

use tempfile::TempDir;

use crate::command::{Finished, command};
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
fn an_earlier_output_is_replaced_and_a_device_may_be_shared() {
    let folder = Folder::new();
    let run = |options: &str| Finished::from(folder.command(&series(options)).output().unwrap());
    run(&format!("--records {INPUT} --log in/log")).text();
    assert!(fs::read_to_string(folder.0.path().join(INPUT)).unwrap().starts_with("{\"game\":1,"));
    if cfg!(unix) {
        run("--records /dev/null --log /dev/null").text();
    }
}
