use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const OTHER_SHIPS: &str = "B-A2-H\nB-A3-H\nS-A4-H\nS-A5-H\nS-A6-H\nT-A7-H\nT-A8-H\nT-A9-H\n";

/// What `read` finds, or its objection, and then the warnings: a first line of each.
fn outline(text: &str, read: impl Fn(&Source) -> Result<String, Diagnostic>) -> String {
    let first_line = |message: Diagnostic| message.to_string().lines().next().unwrap().to_owned();
    let source = match Source::from_bytes("f", text.as_bytes()) {
        Ok(source) => source,
        Err(error) => return first_line(error),
    };
    let found = read(&source).unwrap_or_else(first_line);
    [found]
        .into_iter()
        .chain(source.take_warnings().into_iter().map(first_line))
        .collect::<Vec<_>>()
        .join(" | ")
}

fn attacks(text: &str) -> String {
    outline(text, |source| read_attacks(source).map(|cells| format!("{cells:?}")))
}

fn first_two_ships(text: &str) -> String {
    outline(&format!("{text}\n{OTHER_SHIPS}"), |source| {
        read_fleet(source, Rules::Standard)
            .map(|fleet| format!("{} {}", fleet.ships()[0], fleet.ships()[1]))
    })
}

#[test]
fn ships_are_read_as_people_write_them() {
    for form in [
        "PLACEFLEET=A-J1-V\nPLACEFLEET=T-D10-H",
        "HANDSHAKE=Team #1\nTOKEN=123456\nPLACEFLEET = a-j1-v\nPLACEFEET\nSTATUS=ACCEPTED\nt-d10",
        "A J1 V\nT D 10",
        "sep=,\nA,J1,V,,\n,,,\n\"T\";\"D10\";\"h\"",
        "TOKEN=1 placefleet: A–J1–vertical # mine\n\nT\tD10",
    ] {
        assert_eq!(first_two_ships(form), "A-J1-V T-D10-H", "{form}");
    }
}

#[test]
fn attacks_are_read_as_people_write_them() {
    for form in [
        "B3\nC10\nA1",
        "ATTACK=B3\nattack = c10\nATTACK\nMESSAGE=FAILED\na1",
        "B-3, c 10; A1",
        "ATTACK=B3 ATTACK=C10,A1",
        "B3 ATTACK=C10\n'A1'",
    ] {
        assert_eq!(attacks(form), "[B3, C10, A1]", "{form}");
    }
}

#[test]
fn whatever_is_skipped_is_said() {
    assert_eq!(attacks("Attack plan: round one\nB3"), "[B3] | f:1:1: skipped this line as a title");
    assert_eq!(
        attacks("HANDSHAKE=x ATTACK=B3"),
        "[] | f:1:11: skipped the whole line | f: there are no attacks in this file"
    );
    assert_eq!(
        attacks("P1 attacks, 2nd try\nB3 b3"),
        "[B3] | f:1:1: skipped this line as a title | f:2:4: skipped a repeated attack on B3"
    );
    assert_eq!(
        attacks("PLACEFLEET=A-B1-H\nB3\nREPEAT=B3"),
        "[B3, B3] | f:1:12: skipped a ship in an attacks file"
    );
}

#[test]
fn a_mistyped_first_entry_is_no_title() {
    for (first, expected) in [
        ("K3", "f:1:1: \"K3\" is off the board: columns run from A to J"),
        ("k 3 first shot", "f:1:1: \"k 3\" is off the board: columns run from A to J"),
        ("B0", "f:1:1: \"B0\" is off the board: rows start at 1 and end at 10"),
        ("3B", "f:1:1: \"3\" is not a cell"),
        ("BB3", "f:1:1: \"BB3\" is not a cell"),
        ("B", "f:1:1: \"B\" is not a cell"),
        ("ATACK=B3", "f:1:1: unknown command \"ATACK\""),
        ("ATTACK B3", "f:1:1: \"ATTACK\" is not a cell"),
        ("A1-A5", "f:1:4: this could be two cells or a range"),
        ("A-B1-H", "f:1:1: this is a ship, not an attack"),
        ("TOKEN=123456 B3", "f:1:14: unexpected \"B3\" after the token"),
        ("ATTACK=", "f:1:8: the cell is missing"),
    ] {
        assert_eq!(attacks(&format!("{first}\nC4")), expected);
    }
}

#[test]
fn a_wrong_fleet_names_the_ships() {
    for (ships, expected) in [
        (
            "A-C1-V\nT-J1",
            "f:3:1: the battlecruiser B-A2-H overlaps the aircraft carrier A-C1-V at C2",
        ),
        ("T-J1", "f:9:7: the fleet is missing 1 aircraft carrier (A)"),
        (
            "T-J1\nT-J2",
            "f:10:1: there is one torpedo boat too many, and the fleet is missing 1 aircraft carrier (A)",
        ),
        ("A-H1-H", "f:1:1: the aircraft carrier is 4 cells long, so from H1 it runs off the board"),
        ("A-B1", "f:1:5: the aircraft carrier needs a direction"),
        ("A-B1-X", "f:1:6: \"X\" is not a direction"),
        ("D-B1-H", "f:1:1: \"D\" is no kind of ship under standard rules"),
        ("A-B1-H T-J1", "f:1:8: unexpected \"T\""),
    ] {
        assert_eq!(first_two_ships(ships), expected);
    }
}

#[test]
fn each_rule_set_has_a_built_in_fleet() {
    for &rules in Rules::ALL {
        built_in_fleet(rules).unwrap();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_jumble_is_read_or_placed(text in "(ATTACK|PLACEFLEET|TOKEN|[A-Ké]|[0-9]{1,2}|[-=: ,“#\n]){1,20}") {
        let (attacks, ships) = (attacks(&text), first_two_ships(&text));
        prop_assert!(attacks.starts_with('[') || attacks.starts_with("f:"), "{}", attacks);
        prop_assert!(ships.starts_with("f:"), "{}", ships);
    }
}
