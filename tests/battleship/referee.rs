//! The referee, against players that write their files by hand.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use serde_json::json;

use crate::command::run_on;
use crate::folder::{Folder, Running, Student, ship_cells};
use crate::waiting::wait_for;

/// What a Windows program lets others do to a file that it holds open. C and Python allow the second.
const NOTHING: u32 = 0;
const READ_AND_WRITE: u32 = 3;
const READ_WRITE_AND_DELETE: u32 = 7;

pub(crate) fn ready_match(options: &[&str]) -> (Folder, Running, [Student; 2]) {
    let folder = Folder::new();
    let (referee, mut students) =
        (folder.start("referee", &[options, &["--json"]].concat()), folder.students());
    students.iter_mut().for_each(Student::get_ready);
    (folder, referee, students)
}

#[test]
fn replies_have_the_exact_lines_and_rejections_change_nothing() {
    let folder = Folder::new();
    let (_referee, [mut first, mut second]) = (folder.start("referee", &[]), folder.students());
    assert_eq!(first.attack("A1"), "REJECTED HANDCHECK MISSED");
    let reply = first.shake_hands("Team");
    assert_eq!(
        reply,
        format!(
            "HANDSHAKE\nSTATUS=ACCEPTED\nTOKEN={}\nSCOPE=J-10\nMESSAGE=CONTINUE\n",
            first.token
        )
    );
    assert!(first.token.len() == 6 && first.token.parse::<u32>().is_ok());
    assert!(first.shake_hands("Other").ends_with("MESSAGE=HANDSHAKE WAS DONE BEFORE\n"));
    assert_eq!(first.attack("A1"), "REJECTED FLEET INCOMPLETE");

    second.shake_hands("Rivals");
    first.send(format!("TOKEN={}\nPLACEFLEET=A-A1-H\n", second.token));
    assert_eq!(first.reply(), "PLACEFLEET\nSTATUS=REJECTED\nMESSAGE=ID DOES NOT MATCH\n");
    let placed = ["A-H1-H", "A-A1-H", "A-A5-H", "B-D1-V", "B-K1-V"]
        .map(|ship| second.order(&format!("PLACEFLEET={ship}")));
    assert_eq!(
        placed,
        [
            "REJECTED OUTSIDE",
            "ACCEPTED COMPLETE",
            "REJECTED COMPLETE",
            "REJECTED BUSY",
            "REJECTED OUTSIDE"
        ]
    );

    let placed = first.place_fleet().join(" ").replace("ACCEPTED ", "");
    assert_eq!(
        placed,
        "COMPLETE CONTINUE COMPLETE CONTINUE CONTINUE COMPLETE CONTINUE CONTINUE CONTINUE FULL"
    );
    assert_eq!(
        [first.order("PLACEFLEET=T-J1-H"), first.attack("A11")],
        ["REJECTED FULL", "REJECTED OUTSIDE"]
    );
}

#[test]
fn any_file_gets_exactly_one_reply_in_order() {
    let (_folder, _referee, [mut first, _]) = ready_match(&[]);
    for garbage in [&b""[..], b"\xff\xfe\0\0\x80", b"ATTACK\n", &vec![b'A'; 3 << 20]] {
        first.send(garbage);
    }
    fs::create_dir_all(first.next_file().join("a folder that cannot be removed")).unwrap();
    fs::write(first.home.join("in/notes.txt"), "not a command").unwrap();
    for _ in 0..5 {
        assert_eq!(first.reply(), "ERROR\nSTATUS=REJECTED\nMESSAGE=MALFORMED\n");
    }
    #[cfg(unix)]
    {
        assert!(
            std::process::Command::new("mkfifo").arg(first.next_file()).status().unwrap().success()
        );
        assert_eq!(first.verdict(), "REJECTED MALFORMED");
    }

    first.send(format!("TOKEN={}\r\nATTACK=A1\r\n", first.token));
    first.send(format!("\u{feff}token = {}\nattack = b1", first.token));
    assert_eq!([first.reply(), first.reply()], ["ATTACK\nSTATUS=ACCEPTED\nMESSAGE=DAMAGED\n"; 2]);
    // It can take several tries, since the referee puts a missing folder back.
    wait_for("the folders to be removed", || fs::remove_dir_all(&first.home).ok());
    fs::create_dir_all(first.home.join("in")).unwrap();
    assert_eq!(first.attack("A10"), "ACCEPTED DESTROYED");
}

#[test]
fn a_half_written_file_is_left_until_it_is_whole() {
    let (_folder, _referee, [mut first, _]) = ready_match(&[]);
    let mut file = File::create(first.next_file()).unwrap();
    // On the way, the file reads as an attack on A1, which would only damage a ship.
    for byte in format!("TOKEN={}\nATTACK=A10\n", first.token).bytes() {
        file.write_all(&[byte]).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(4));
    }
    assert_eq!(first.verdict(), "ACCEPTED DESTROYED");
}

/// Creates a file and keeps it open. On Windows, other programs may then do only what `sharing` allows.
fn hold_open(path: &Path, sharing: u32) -> File {
    let mut options = File::options();
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, sharing);
    #[cfg(not(windows))]
    let _ = sharing;
    options.write(true).create_new(true).open(path).unwrap()
}

#[test]
fn a_file_that_is_held_open_until_its_reply_runs_once() {
    let (_folder, _referee, [mut first, _]) = ready_match(&[]);
    for (cell, sharing) in [("A1", READ_AND_WRITE), ("A2", READ_WRITE_AND_DELETE)] {
        let path = first.next_file();
        let mut file = hold_open(&path, sharing);
        file.write_all(format!("TOKEN={}\nATTACK={cell}", first.token).as_bytes()).unwrap();
        assert_eq!(first.verdict(), "ACCEPTED DAMAGED");
        file.write_all(b"\n").unwrap();
        drop(file);
        wait_for("the file to be deleted", || (!path.exists()).then_some(()));
    }
    assert_eq!(first.attack("A10"), "ACCEPTED DESTROYED");
}

#[test]
fn a_file_that_nobody_else_may_read_is_waited_for() {
    let (_folder, _referee, [mut first, _]) = ready_match(&[]);
    let mut file = hold_open(&first.next_file(), NOTHING);
    file.write_all(format!("TOKEN={}\nATTACK=A1\n", first.token).as_bytes()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(300));
    drop(file);
    assert_eq!([first.verdict(), first.attack("A10")], ["ACCEPTED DAMAGED", "ACCEPTED DESTROYED"]);
}

#[test]
fn a_reply_that_cannot_be_written_yet_comes_later_and_in_order() {
    let (_folder, _referee, [mut first, _]) = ready_match(&[]);
    // A folder blocks the name on every system, as an open file does on Windows.
    let blocked = first.next_reply_file();
    fs::create_dir(&blocked).unwrap();
    for cell in ["A1", "A10"] {
        let path = first.send_attack(cell);
        wait_for("the attack to be taken", || (!path.exists()).then_some(()));
    }
    fs::remove_dir(blocked).unwrap();
    assert_eq!([first.verdict(), first.verdict()], ["ACCEPTED DAMAGED", "ACCEPTED DESTROYED"]);
}

#[test]
fn an_early_attack_is_held_and_a_repeated_cell_is_wasted() {
    let folder = Folder::new();
    let (_referee, [mut first, mut second]) = (folder.start("referee", &[]), folder.students());
    first.get_ready();
    first.attack_is_held("A1");
    second.get_ready();
    assert_eq!(first.verdict(), "ACCEPTED DAMAGED");
    second.attack_is_held("A1");
    assert_eq!([first.attack("A1"), second.verdict()], ["ACCEPTED FAILED", "ACCEPTED DAMAGED"]);
}

#[test]
fn the_last_shot_decides_between_a_draw_and_a_win() {
    for (dialect, last_shot, endings, winner) in [
        ("spec", "A10", ["DRAW", "DRAW"], json!(null)),
        ("utec", "A10", ["GAMEOVER", "GAMEOVER"], json!(null)),
        ("spec", "J1", ["WINNER", "GAMEOVER"], json!(1)),
    ] {
        let (_folder, referee, [mut first, mut second]) =
            ready_match(&["--dialect", dialect, "--rules", "course"]);
        first.attack("J1");
        ship_cells()[..19]
            .iter()
            .chain([&"J2".to_owned()])
            .for_each(|cell| _ = second.attack(cell));
        ship_cells()[..19].iter().for_each(|cell| _ = first.attack(cell));
        first.attack_is_held("A10");
        second.send_attack(last_shot);
        assert_eq!(
            [first.verdict(), second.verdict()],
            endings.map(|ending| format!("ACCEPTED {ending}"))
        );
        assert_eq!(referee.finish().json()["winner"], winner);
    }
}

#[test]
fn a_hundred_wasted_shots_each_make_a_draw() {
    let (_folder, referee, mut students) = ready_match(&[]);
    for student in &mut students {
        (0..101).for_each(|_| _ = student.send_attack("J1"));
    }
    let draws = students
        .each_mut()
        .map(|student| (0..101).filter(|_| student.verdict() == "ACCEPTED DRAW").count());
    let record = referee.finish().json();
    assert_eq!(
        (draws, &record["winner"], record["shots"].as_array().unwrap().len()),
        ([1, 2], &json!(null), 200)
    );
}

#[test]
fn the_utec_dialect_plays_as_the_courses_server_does() {
    let folder = Folder::new();
    let (referee, [mut first, mut second]) =
        (folder.start("referee", &["--dialect", "utec", "--json"]), folder.students());
    let place_four_ships = |student: &mut Student| {
        for ship in ["A-A1-H", "B-A2-H", "S-A3-H", "T-A4-H"] {
            assert_eq!(student.order(&format!("PLACEFLEET={ship}")), "ACCEPTED CONTINUE");
        }
    };
    first.shake_hands("One");
    place_four_ships(&mut first);
    first.send(format!("TOKEN={}\nPLACEFLEET=T-J1-H\n", first.token));
    assert_eq!(first.reply(), "PLACEFEET\nSTATUS=REJECTED\nMESSAGE=FULL\n");
    assert_eq!(first.attack("A1"), "REJECTED NO OPPONENT");
    second.shake_hands("Two");
    place_four_ships(&mut second);

    // Player 2 never waits for player 1.
    for (cells, message) in [
        ("K1 J9", "FAILED"),
        ("A1 A1 B1 C1 A2 B2 A3", "DAMAGED"),
        ("D1 A1 C2 B3", "DESTROYED"),
        ("A4", "WINNER"),
    ] {
        for cell in cells.split(' ') {
            assert_eq!(second.attack(cell), format!("ACCEPTED {message}"), "{cell}");
        }
    }
    assert_eq!(first.attack("A1"), "ACCEPTED GAMEOVER");
    let record = referee.finish().json();
    assert_eq!([&record["rules"], &record["players"][1]["score"]], [&json!("utec"), &json!(10)]);
    assert!(run_on(&["replay", "-"], record.to_string()).text().contains("Player 2 wins"));
}

#[test]
fn a_slow_writer_is_not_taken_at_half_its_word() {
    let folder = Folder::new();
    let (_referee, [mut first, _]) = (folder.start("referee", &[]), folder.students());
    first.shake_hands("Slow");
    let mut file = File::create(first.next_file()).unwrap();
    write!(file, "TOKEN={}\nPLACEFLEET=T-B1", first.token).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(250));
    write!(file, "0-H").unwrap();
    drop(file);
    assert_eq!(first.verdict(), "ACCEPTED CONTINUE");
    assert_eq!(first.order("PLACEFLEET=T-B10-H"), "REJECTED BUSY");
}

#[test]
fn a_player_who_sends_only_rejected_commands_forfeits() {
    let (_folder, referee, [mut first, mut second]) = ready_match(&["--wait", "3"]);
    second.attack_is_held("A1");
    while second.unread_reply().is_none() {
        assert!(first.order("ATTACK=oops").starts_with("REJECTED"));
    }
    assert_eq!([second.verdict(), first.attack("A1")], ["ACCEPTED WINNER", "ACCEPTED GAMEOVER"]);
    assert_eq!(referee.finish().json()["forfeit"], json!({"by": 1, "reason": "timeout"}));
}

#[test]
fn a_vanished_player_forfeits_and_the_record_replays() {
    let folder = Folder::new();
    let (referee, [mut first, mut second]) =
        (folder.start("referee", &["--wait", "3", "--json"]), folder.students());
    first.shake_hands("Los \x1b[2J\"Niños\"");
    first.place_fleet();
    second.shake_hands("Gone");
    assert_eq!(first.attack("A1"), "ACCEPTED WINNER");
    let replayed = run_on(&["replay", "-"], referee.finish().text()).text();
    assert!(
        replayed.contains(r#"Player 1: Los \u{1b}[2J"Niños""#)
            && replayed.ends_with("Player 1 wins: player 2 forfeits (timeout)\n"),
        "{replayed}"
    );
}

#[test]
fn an_earlier_match_is_an_error_until_it_is_cleaned_away() {
    let folder = Folder::new();
    let replies = folder.0.path().join("second/out");
    fs::create_dir_all(&replies).unwrap();
    let [reply, notes] = ["SecondPlayer12.out", "notes.out"].map(|name| replies.join(name));
    [&reply, &notes].into_iter().for_each(|path| fs::write(path, "old").unwrap());
    folder.start("referee", &[]).finish().fails_with(&["SecondPlayer12.out", "--clean"]);
    let _reader = File::open(&reply).unwrap();
    folder
        .start("referee", &["--clean", "--wait", "0.2"])
        .finish()
        .fails_with(&["neither player placed a fleet"]);
    assert_eq!((reply.exists(), notes.exists()), (false, true));
}

#[cfg(unix)]
#[test]
fn time_for_which_the_referee_is_stopped_is_not_a_players() {
    let (_folder, referee, [mut first, _]) = ready_match(&["--wait", "2"]);
    crate::waiting::send_signal("STOP", referee.id());
    std::thread::sleep(std::time::Duration::from_millis(2200));
    crate::waiting::send_signal("CONT", referee.id());
    std::thread::sleep(std::time::Duration::from_millis(100));
    assert_eq!(first.attack("A1"), "ACCEPTED DAMAGED");
}
