use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const DECK: &str = "0, 1, 2, 3, 10, 11, 12, 0, 1, 2, 3, 10";
const CARDS_2019: &str = "0 1 2 3 4 5 20 21 23 24";

/// What the file sets up, or the first line of the objection.
fn outline(text: &str) -> String {
    let input = Source::from_bytes("f", text.as_bytes())
        .and_then(|source| read(&source, crate::player::built_in()));
    match input {
        Ok(Input::Game(game, _)) => {
            format!("{} {} {:?} {:?}", game.edition(), game.rounds(), game.players(), game.deck())
        }
        Ok(Input::Bonus(deck, opponent)) => format!("bonus {} {}", opponent.name(), deck.len()),
        Err(error) => error.to_string().lines().next().unwrap().to_owned(),
    }
}

#[test]
fn every_form_of_a_2018_game_reads_alike() {
    let clean = outline(&format!(r#"{{"players": ["bribed", "basic"], "deck": [{DECK}]}}"#));
    assert!(clean.starts_with(r#"2018 4 ["bribed", "basic"] [Apple, Cheese"#), "{clean}");
    let named = DECK.replacen("0", "\"Apple\"", 1);
    for form in [
        format!("Game 1\n# mine\n{{“Deck”: [{named},], 'PLAYERS': [' Bribe ', 'basic']}}"),
        format!("[{DECK}]\n['bribed', 'basic']"),
        format!("2018\nTest 1 [easy]\n[{DECK}]\n['bribed', 'basic']"),
        format!("Bribed vs basic\n[[{DECK}], ['bribed', 'basic']]"),
        format!("[‘BRIBED’,\n basic] # [who]\r\n\r\n[{}]", DECK.replace(", ", ";\n")),
        format!("[[{named}], [\"bribed\", \"basic\"]]"),
        format!("Tema 1 (2018)\n[{DECK}]\nbribed basic"),
    ] {
        assert_eq!(outline(&form), clean, "{form}");
    }
}

#[test]
fn every_form_of_a_2019_game_reads_alike() {
    let clean = outline(&format!("2\n2\nbribed basic\n10\n{CARDS_2019}\n"));
    assert!(clean.starts_with(r#"2019 2 ["bribed", "basic"]"#), "{clean}");
    let listed = CARDS_2019.replace(' ', ",");
    for form in [
        format!("2019 test\n 2 # rounds\n2\nBRIBED, Basic\n\n10\n{listed}"),
        format!("# note\n2 2 bribed basic 10 {CARDS_2019}"),
        format!(
            r#"{{"edition": 2019, "rounds": 2, "players": ["bribed", "basic"], "deck": [{listed}]}}"#
        ),
    ] {
        assert_eq!(outline(&form), clean, "{form}");
    }
}

#[test]
fn a_bare_opponent_makes_a_bonus_file() {
    assert_eq!(outline(&format!("[{DECK}]\ngreedy\n")), "bonus greedy 12");
    assert_eq!(outline(&format!("greedy\n[{DECK}]\n")), "bonus greedy 12");
}

#[test]
fn mistakes_are_named_and_placed() {
    for (text, expected) in [
        ("[0, 7]\n[basic, basic]", "f:1:5: unknown card \"7\" in the 2018 edition"),
        ("[O, 1, 1]\n[basic, basic]", "f:1:2: unknown card \"O\" in the 2018 edition"),
        ("[0]\n['basic', 'gredy']", "f:2:12: unknown strategy \"gredy\""),
        ("[0]\n['basic']", "f:2:3: the 2018 edition is for 2 to 4 players, not 1"),
        (
            "[0]\n[basic, basic]",
            "f:1:2: the deck runs out in round 1: the first hands take 12 cards, and it has 1",
        ),
        ("[0, 1\n[basic, basic]", "f:1:1: this list is not closed"),
        ("[0, 1]\n", "f:1:7: the players are missing"),
        ("[]\n[basic, basic]", "f:2:15: the deck is missing"),
        ("[0]\n[basic]\n[1]", "f:3:2: unexpected \"1\" after the deck and the players"),
        ("[[[0]]]", "f:1:3: the lists are nested too deeply"),
        ("l\n2\nbasic basic", "f:1:1: expected the number of rounds, found \"l\""),
        ("1\n3\nbasic basic\n1\n0", "f:2:1: this announces 3 players, but the file lists 2"),
        ("1\n2\nbasic basic\n2\n0", "f:4:1: this announces 2 cards, but the file lists 1"),
        ("6\n2\nbasic basic\n1\n0", "f:1:1: the 2019 edition has 1 to 5 rounds, not 6"),
        (
            r#"{"player": []}"#,
            "f:1:2: unknown field `player`, expected one of `players`, `deck`, `edition`, `rounds`, `seed`",
        ),
        (r#"{"edition": 2020}"#, "f:1:13: unknown edition"),
        ("Dear diary", "f:1:1: expected the number of rounds, found \"Dear\""),
    ] {
        assert_eq!(outline(text), expected, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_stray_character_in_a_deck_is_never_dropped(at in 0..DECK.len(), stray in "[a-zé!?.:=()-]") {
        let text = format!("[{}{stray}{}]\n[basic, basic]", &DECK[..at], &DECK[at..]);
        prop_assert!(outline(&text).contains("unknown card"), "{}", outline(&text));
    }

    #[test]
    fn any_jumble_gets_a_placed_answer(text in "(\\[|\\]|\\{|\\}|basic|deck|[0-9]{1,2}|[ ,:'“#\n]){1,30}") {
        let answer = outline(&text);
        prop_assert!(answer.starts_with("f:") || answer.starts_with("bonus"), "{}", answer);
    }
}
