//! What the referee tells the people who watch it.

use crate::folder::Folder;
use crate::referee::ready_match;

#[test]
fn every_rejection_is_shown_with_its_reason() {
    let folder = Folder::new();
    let (referee, [mut first, _]) = (folder.start("referee", &[]), folder.students());
    let mut expected = Vec::new();
    first.attack("A1");
    expected.push(("HANDCHECK MISSED", "the first command must be HANDSHAKE=Team"));
    first.shake_hands("Los \x1b[2J");
    for (file, message, reason) in [
        ("HANDSHAKE=Again\n", "HANDSHAKE WAS DONE BEFORE", r#""Los \u{1b}[2J" has already taken"#),
        ("ATTACK=A1\n", "ID DOES NOT MATCH", "the TOKEN line is missing"),
        ("TOKEN=7\nATTACK=A1\n", "ID DOES NOT MATCH", r#""7" is not the token"#),
        ("", "MALFORMED", "the file is empty"),
        ("\0\0\0\0", "MALFORMED", "this is not a text file"),
        (&"A".repeat(70_000), "MALFORMED", "the file is over 64 KiB"),
    ] {
        first.send(file);
        first.reply();
        expected.push((message, reason));
    }
    for ship in ["A-A1-H", "B-A2-H", "B-A3-H", "S-A4-H", "S-A5-H", "S-A6-H", "T-A7-H", "T-A8-H"] {
        first.order(&format!("PLACEFLEET={ship}"));
    }
    for (order, message, reason) in [
        ("FIRE=A1", "MALFORMED", "an order starts with HANDSHAKE=, PLACEFLEET= or ATTACK="),
        ("ATTACK=3", "MALFORMED", r#""3" is not a cell"#),
        ("ATTACK=A1\nATTACK=A2", "MALFORMED", "a file holds one order"),
        ("ATTACK=K1", "OUTSIDE", r#""K1" is off the board"#),
        ("PLACEFLEET=A-A9-H", "COMPLETE", "every aircraft carrier is already placed"),
        ("PLACEFLEET=T-B1-H", "BUSY", "the torpedo boat overlaps the aircraft carrier"),
        ("ATTACK=A1", "FLEET INCOMPLETE", "two torpedo boats are not placed"),
    ] {
        first.order(order);
        expected.push((message, reason));
    }
    first.order("PLACEFLEET=T-A9-H");
    first.attack("A1");
    expected.push(("FLEET INCOMPLETE", "one torpedo boat is not placed"));
    first.order("PLACEFLEET=T-A10-H");
    first.order("PLACEFLEET=T-J10-H");
    expected.push(("FULL", "the whole fleet is already placed"));
    first.send_attack("B10");

    let shown = referee.stderr_until("Player 1  ATTACK=B10              waits for player 2");
    assert!(shown.contains("Player 1  PLACEFLEET=T-...        ACCEPTED FULL\n"), "{shown}");
    let places = (1..=10).map(|row| format!("-A{row}-"));
    assert_eq!(places.filter(|place| shown.contains(place)).count(), 0, "{shown}");
    assert!(!shown.contains(&first.token) && !shown.contains('\x1b'), "{shown}");
    let rejections: Vec<&str> = shown.split("  REJECTED ").skip(1).collect();
    assert_eq!(rejections.len(), expected.len(), "{shown}");
    for (rejection, (message, reason)) in rejections.into_iter().zip(expected) {
        assert!(rejection.starts_with(&format!("{message}\n          {reason}")), "{rejection}");
    }
}

#[test]
fn a_forfeit_says_what_was_owed() {
    let debts = [
        (None, "a handshake"),
        (Some(0), "a whole fleet"),
        (Some(5), "one submarine and four torpedo boats"),
        (Some(10), "an attack"),
    ];
    let matches = debts.map(|(ships, owed)| {
        let folder = Folder::new();
        let (referee, [mut first, mut second]) =
            (folder.start("referee", &["--wait", "3"]), folder.students());
        if let Some(ships) = ships {
            first.shake_hands("Slow");
            first.place_ships(ships);
        }
        second.get_ready();
        (folder, referee, owed)
    });
    for (_folder, referee, owed) in matches {
        let finished = referee.finish();
        assert!(finished.stderr.contains(&format!("Player 1 is out of time, and owes {owed}.")));
        assert!(finished.text().contains(&format!("Player 1 owed {owed}\nPlayer 2 wins")));
    }
}

#[test]
fn a_match_goes_on_while_nobody_reads_the_commentary() {
    let (_folder, _referee, [mut first, _]) = ready_match(&[]);
    // Their lines are more than a pipe holds.
    let long_orders = format!("{0}\n{0}\n", "\x01".repeat(60));
    (0..400).for_each(|_| _ = first.send(&long_orders));
    (0..400).for_each(|_| assert_eq!(first.verdict(), "REJECTED MALFORMED"));
    assert_eq!(first.attack("A1"), "ACCEPTED DAMAGED");
}

#[cfg(unix)]
#[test]
fn an_interrupted_referee_prints_the_match_so_far_and_it_replays() {
    use crate::command::run_on;

    for (signal, shoots, ending) in
        [("TERM", false, "Interrupted, 0 to 0\n"), ("INT", true, "Interrupted, 1 to 0\n")]
    {
        let folder = Folder::new();
        let (referee, [mut first, mut second]) =
            (folder.start("referee", &["--json"]), folder.students());
        first.get_ready();
        if shoots {
            second.get_ready();
            first.attack("A1");
        }
        crate::waiting::send_signal(signal, referee.id());
        let finished = referee.finish();
        assert_eq!(finished.code, None);
        assert!(finished.stdout.ends_with("\"winner\":null,\"interrupted\":true}\n"));
        assert!(run_on(&["replay", "-"], finished.stdout).text().ends_with(ending));
    }
}
