//! A match folder, and a player that writes its files by hand as a student's program does.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Child;

use tempfile::TempDir;

use crate::command::{Finished, command};
use crate::waiting::wait_for;

/// Each ship on a row of its own from column A, so that column J is always water.
pub(crate) const SHIPS: [(&str, usize); 10] = [
    ("A", 4),
    ("B", 3),
    ("B", 3),
    ("S", 2),
    ("S", 2),
    ("S", 2),
    ("T", 1),
    ("T", 1),
    ("T", 1),
    ("T", 1),
];

pub(crate) fn ship_cells() -> Vec<String> {
    (1..)
        .zip(SHIPS)
        .flat_map(|(row, (_, length))| {
            "ABCD".chars().take(length).map(move |column| format!("{column}{row}"))
        })
        .collect()
}

pub(crate) struct Folder(pub(crate) TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn start(&self, subcommand: &str, options: &[&str]) -> Running {
        Running(Some(
            command(&[subcommand, self.0.path().to_str().unwrap()]).args(options).spawn().unwrap(),
        ))
    }

    pub(crate) fn students(&self) -> [Student; 2] {
        [("first", "FirstPlayer"), ("second", "SecondPlayer")].map(|(seat, stem)| {
            let home = self.0.path().join(seat);
            fs::create_dir_all(home.join("in")).unwrap();
            Student { home, stem, sent: 0, read: 0, token: String::new() }
        })
    }
}

/// Killed if a test fails before it ends.
pub(crate) struct Running(Option<Child>);

impl Running {
    #[cfg(unix)]
    pub(crate) fn id(&self) -> u32 {
        self.0.as_ref().unwrap().id()
    }

    /// Its standard error up to a line with `text` in it, which it must print while it runs.
    pub(crate) fn stderr_until(mut self, text: &str) -> String {
        let mut stderr = BufReader::new(self.0.as_mut().unwrap().stderr.take().unwrap());
        let mut shown = String::new();
        while !shown.contains(text) {
            assert_ne!(stderr.read_line(&mut shown).unwrap(), 0, "no {text:?} in:\n{shown}");
        }
        shown
    }

    pub(crate) fn finish(mut self) -> Finished {
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

pub(crate) struct Student {
    pub(crate) home: PathBuf,
    stem: &'static str,
    sent: usize,
    read: usize,
    pub(crate) token: String,
}

impl Student {
    pub(crate) fn next_file(&mut self) -> PathBuf {
        self.sent += 1;
        self.home.join(format!("in/command{}.in", self.sent))
    }

    pub(crate) fn send(&mut self, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.next_file();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub(crate) fn send_attack(&mut self, cell: &str) -> PathBuf {
        self.send(format!("TOKEN={}\nATTACK={cell}\n", self.token))
    }

    /// Sends an attack, and sees the referee take it without answering.
    pub(crate) fn attack_is_held(&mut self, cell: &str) {
        let path = self.send_attack(cell);
        wait_for("the attack to be taken", || (!path.exists()).then_some(()));
        std::thread::sleep(std::time::Duration::from_millis(50));
        assert_eq!(self.unread_reply(), None);
    }

    pub(crate) fn next_reply_file(&self) -> PathBuf {
        self.home.join(format!("out/{}{}.out", self.stem, self.read + 1))
    }

    pub(crate) fn unread_reply(&self) -> Option<String> {
        fs::read_to_string(self.next_reply_file()).ok()
    }

    #[track_caller]
    pub(crate) fn reply(&mut self) -> String {
        let reply = wait_for("a reply", || self.unread_reply());
        self.read += 1;
        reply
    }

    /// The next reply's status and message, as in `ACCEPTED FAILED`.
    #[track_caller]
    pub(crate) fn verdict(&mut self) -> String {
        let reply = self.reply();
        reply
            .lines()
            .filter_map(|line| line.strip_prefix("STATUS=").or(line.strip_prefix("MESSAGE=")))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    pub(crate) fn order(&mut self, order: &str) -> String {
        self.send(format!("TOKEN={}\n{order}\n", self.token));
        self.verdict()
    }

    #[track_caller]
    pub(crate) fn attack(&mut self, cell: &str) -> String {
        self.order(&format!("ATTACK={cell}"))
    }

    pub(crate) fn shake_hands(&mut self, team: &str) -> String {
        self.send(format!("HANDSHAKE={team}\n"));
        let reply = self.reply();
        self.token = reply.lines().find_map(|line| line.strip_prefix("TOKEN=")).unwrap().to_owned();
        reply
    }

    pub(crate) fn place_fleet(&mut self) -> Vec<String> {
        self.place_ships(SHIPS.len())
    }

    pub(crate) fn place_ships(&mut self, count: usize) -> Vec<String> {
        (1..=count)
            .zip(SHIPS)
            .map(|(row, (kind, _))| self.order(&format!("PLACEFLEET={kind}-A{row}-H")))
            .collect()
    }

    pub(crate) fn get_ready(&mut self) {
        self.shake_hands("Team");
        self.place_fleet();
    }
}
