use parlour_text::Source;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// What `read` finds, or its objection, and then the warnings: a first line of each.
pub(super) fn outline(text: &str, read: impl Fn(&Source) -> Result<String, Diagnostic>) -> String {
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
    outline(text, |source| {
        read_attacks(source, battleship_core::Rules::Standard).map(|cells| format!("{cells:?}"))
    })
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

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_jumble_is_read_or_placed(text in "(ATTACK|PLACEFLEET|TOKEN|[A-Ké]|[0-9]{1,2}|[-=: ,“#\n]){1,20}") {
        let attacks = attacks(&text);
        prop_assert!(attacks.starts_with('[') || attacks.starts_with("f:"), "{}", attacks);
    }
}
