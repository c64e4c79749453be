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
    for (dialect, rules) in [("spec", "course"), ("utec", "utec"), ("spec", "classic")] {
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

/// The course's server as it is deployed, with one ship of each kind and an opponent who comes late.
struct CourseServer {
    kinds_placed: Vec<char>,
    attacks_until_opponent: usize,
    afloat: Vec<Vec<&'static str>>,
    /// The opponent's ships are not there for this many accepted attacks.
    attacks_until_fleet: usize,
    tried: Vec<String>,
}

impl CourseServer {
    fn new() -> Self {
        Self {
            kinds_placed: Vec::new(),
            attacks_until_opponent: 2,
            afloat: vec![
                vec!["A1", "B1", "C1", "D1"],
                vec!["J3", "J4", "J5"],
                vec!["E9", "F9"],
                vec!["A10"],
            ],
            attacks_until_fleet: 0,
            tried: Vec::new(),
        }
    }

    fn serve_until(&mut self, folder: &Folder, is_done: impl Fn(&Self) -> bool) {
        let mut replies = 0;
        while !is_done(self) {
            replies += 1;
            serve(&folder.0.path().join("first"), replies, |command| self.answer(command));
        }
    }

    fn is_beaten(&self) -> bool {
        self.afloat.iter().all(Vec::is_empty)
    }

    fn answer(&mut self, command: &str) -> String {
        let Some(order) = command.strip_prefix("TOKEN=654321\n") else {
            return "HANDSHAKE\nSTATUS=ACCEPTED\nTOKEN=654321\nSCOPE=J-10\nMESSAGE=CONTINUE\n"
                .into();
        };
        let (header, (status, message)) = match order.trim_end_matches('\n').split_once('=') {
            Some(("PLACEFLEET", ship)) => ("PLACEFEET", self.place(ship)),
            Some(("ATTACK", cell)) => ("ATTACK", self.attack(cell)),
            _ => panic!("{order:?} is no order"),
        };
        format!("{header}\nSTATUS={status}\nMESSAGE={message}\n")
    }

    fn place(&mut self, ship: &str) -> (&'static str, &'static str) {
        let kind = ship.chars().next().unwrap();
        if self.kinds_placed.len() == 4 {
            return ("REJECTED", "FULL");
        }
        if self.kinds_placed.contains(&kind) {
            return ("REJECTED", "COMPLETE");
        }
        self.kinds_placed.push(kind);
        ("ACCEPTED", "CONTINUE")
    }

    fn attack(&mut self, cell: &str) -> (&'static str, &'static str) {
        if self.attacks_until_opponent > 0 {
            self.attacks_until_opponent -= 1;
            return ("REJECTED", "NO OPPONENT");
        }
        assert!(self.tried.len() >= 100 || !self.tried.contains(&cell.to_owned()), "{cell} again");
        self.tried.push(cell.to_owned());
        if self.tried.len() <= self.attacks_until_fleet {
            return ("ACCEPTED", "FAILED");
        }
        let Some(ship) = self.afloat.iter_mut().find(|ship| ship.contains(&cell)) else {
            return ("ACCEPTED", "FAILED");
        };
        ship.retain(|&part| part != cell);
        let message = if ship.is_empty() { "DESTROYED" } else { "DAMAGED" };
        ("ACCEPTED", if self.is_beaten() { "WINNER" } else { message })
    }
}

#[test]
fn join_copes_with_the_deployed_server() {
    let folder = Folder::new();
    let player = folder.start("join", &["--seat", "first", "--seed", "1"]);
    CourseServer::new().serve_until(&folder, CourseServer::is_beaten);
    assert!(player.finish().text().ends_with("We win\n"));
}

const QUICK_PLAYER: &[&str] = &["--seat", "first", "--seed", "1", "--bot", "random"];

#[test]
fn join_shoots_its_earliest_misses_again_if_the_fleet_came_late() {
    let folder = Folder::new();
    let player = folder.start("join", QUICK_PLAYER);
    let mut server = CourseServer { attacks_until_fleet: 30, ..CourseServer::new() };
    server.serve_until(&folder, CourseServer::is_beaten);
    assert!(player.finish().text().ends_with("We win\n"));
    let again = &server.tried[100..];
    assert!(!again.is_empty() && server.tried[..30].starts_with(again), "{again:?}");
}

#[test]
fn join_gives_up_on_a_board_that_stays_empty() {
    let folder = Folder::new();
    let player = folder.start("join", QUICK_PLAYER);
    let mut server = CourseServer { attacks_until_fleet: usize::MAX, ..CourseServer::new() };
    server.serve_until(&folder, |server| server.tried.len() == 400);
    player.finish().fails_with(&["400 shots", "has the opponent placed its fleet?"]);
}

#[test]
fn a_reply_to_somebody_elses_command_is_not_blamed_on_the_rules() {
    for (message, hint) in [
        ("HANDSHAKE WAS DONE BEFORE", "old .in file"),
        ("ID DOES NOT MATCH", "old .in file"),
        ("DAMAGED", "old .in file"),
        ("HANDCHECK MISSED", "started again"),
        ("BUSY", "--rules"),
    ] {
        let folder = Folder::new();
        let (player, home) = (folder.start("join", QUICK_PLAYER), folder.0.path().join("first"));
        serve(&home, 1, |command| CourseServer::new().answer(command));
        serve(&home, 2, |_| format!("PLACEFEET\nSTATUS=REJECTED\nMESSAGE={message}\n"));
        let finished = player.finish();
        assert_eq!(finished.stderr.contains("--rules"), hint == "--rules");
        finished.fails_with(&[message, hint]);
    }
}

#[test]
fn join_gives_up_on_silence_and_takes_its_command_back() {
    let folder = Folder::new();
    folder
        .start("join", &["--seat", "second", "--seed", "1", "--wait", "0.2"])
        .finish()
        .fails_with(&["no reply came within 0.2 s"]);
    assert_eq!(folder.0.path().join("second/in").read_dir().unwrap().count(), 0);
}
