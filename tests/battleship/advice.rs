//! `battleship advise`.

use serde_json::{Value, json};

use crate::command::{Finished, run, run_on};

fn advise(rules: &str, replies: &str) -> Finished {
    run_on(&["advise", "-", "--rules", rules, "--json"], replies)
}

fn every_cell() -> impl Iterator<Item = String> {
    (1..=10).flat_map(|row| ('A'..='J').map(move |column| format!("{column}{row}")))
}

#[test]
fn the_chances_are_those_of_counting_by_hand() {
    // Four ships sunk, and water everywhere but A10 to D10, where the destroyer has three places.
    let sunk = [("carrier", 1, 'E'), ("battleship", 2, 'D'), ("cruiser", 3, 'C'), ("sub", 4, 'C')];
    let reply = |cell: &String| {
        let (column, row) = (cell.chars().next()?, cell[1..].parse::<u8>().ok()?);
        Some(match sunk.iter().find(|ship| ship.1 == row && column <= ship.2) {
            Some((name, _, last)) if column == *last => format!("{cell} sunk {name}\n"),
            Some(_) => format!("{cell} hit\n"),
            None if row == 10 && column <= 'D' => return None,
            None => format!("{cell} miss\n"),
        })
    };
    let advice =
        advise("classic", &every_cell().filter_map(|cell| reply(&cell)).collect::<String>()).json();
    assert_eq!(advice["chances"], json!({"A10": 0.334, "B10": 0.667, "C10": 0.667, "D10": 0.334}));
    assert_eq!([&advice["best"], &advice["afloat"]], [&json!("B10"), &json!(["destroyer"])]);
}

#[test]
fn an_empty_file_is_the_start_of_a_game_under_any_rules() {
    for (rules, cells) in [("standard", 20.0), ("course", 20.0), ("classic", 17.0), ("sea", 20.0)] {
        let advised = advise(rules, "");
        assert!(advised.stderr.contains("no shots"), "{}", advised.stderr);
        let advice = advised.json();
        let chances = advice["chances"].as_object().unwrap();
        let expected_hits: f64 = chances.values().filter_map(Value::as_f64).sum();
        assert!(chances.len() == 100 && (expected_hits - cells).abs() < 0.11, "{advice}");
    }
}

#[test]
fn replies_are_read_as_people_and_the_protocol_write_them() {
    let plain = advise("classic", "B3 miss\nC4 hit\nC5 sunk destroyer\nJ10 hit\n").json();
    let others = [
        "My game with Ana\r\n\r\nb3 MISS\r\nc 4, hit # at last\r\nC-5: hit and sunk the Destroyer!\r\nj10;hit",
        "ATTACK=B3 MESSAGE=FAILED\nC4 DAMAGED\nC5 DESTROYED D\nATTACK=J10 ACCEPTED DAMAGED\n",
        "Turn 1: B3 water\nTurn 2: C4 hit\nTurn 3: C5 killed destroyer\nTurn 4: J10 hit\n",
        "shot,reply,ship\n1. B3,miss,\n2. C4,hit,\n3. C5,sunk,patrol boat\n4. J10,hit,\nC4,miss\n",
    ];
    for replies in others {
        assert_eq!(advise("classic", replies).json(), plain, "{replies}");
    }
}

#[test]
fn the_first_line_that_no_fleet_fits_is_pointed_at() {
    advise("standard", "A1 hit\nE5 miss\n\nA2 miss\nB1 miss\nJ9 hit\n")
        .fails_with(&[":5:1: no standard fleet fits", "B1 miss"]);
    advise("sea", "E5 hit\nA1 miss\nF6 hit\n").fails_with(&[":3:1:", "--rules standard"]);
    advise("classic", "C5 sunk\nC4 hit\n").fails_with(&[":1:1:"]);
    advise("standard", "E5 miss\nE5 hit\n").fails_with(&[":2:1:", "E5 already"]);
}

#[test]
fn shots_as_people_type_and_save_them_give_the_same_advice() {
    let clean = advise("classic", "C4 hit\nF7 miss").text();
    for form in [
        "\u{421}4 hit\nF\u{2060}7 miss",
        "C4,hit,at last\nF7,miss,",
        "Time;Cell;Reply;Odds\n10:02;C4;hit;0.25\n10:03;F7;miss;0.5",
        "Ann\tC\t4\thit\nAnn\tF\t7\tmiss\tnear F8",
    ] {
        assert_eq!(advise("classic", form).stdout, clean, "{form}");
    }
}

#[test]
fn a_hit_that_names_its_ship_rules_out_the_others() {
    // Between the misses and the edges there is room for two cells only.
    let corner = |ship: &str| advise("classic", &format!("C1 miss\nA2 miss\nA1 hit {ship}"));
    assert_eq!(corner("destroyer").json()["chances"]["B1"], 1.0);
    corner("carrier").fails_with(&[":3:", "no classic fleet fits"]);
    let along_the_row = |ship: &str| advise("classic", &format!("A2 miss\nA1 hit {ship}")).json();
    assert_eq!(along_the_row("carrier")["chances"]["E1"], 1.0);
    assert!(along_the_row("")["chances"]["E1"].as_f64().unwrap() < 0.5);
}

#[test]
fn a_line_that_cannot_be_read_is_never_guessed_at() {
    let cases = [
        ("B3 mis", "did you mean \"miss\""),
        ("B3", "the reply at B3 is missing"),
        ("K3 miss", "off the board"),
        ("B3 miss C4 hit", "unexpected \"C4 hit\""),
        ("B3 sunk B4", "no kind of ship"),
        ("B3 hit miss", "several replies"),
        ("B3,hit,C4,miss", "no kind of ship"),
        ("B3,hitt,lucky", "is no reply"),
        ("D1 sunk destroyer", "--rules classic"),
        ("miss", "not a shot"),
    ];
    for (line, piece) in cases {
        advise("standard", &format!("A1 miss\n{line}")).fails_with(&[":2:", piece]);
    }
    run(&["advise"]).fails_with(&["needs a terminal", "name a file"]);
}

#[test]
fn a_wreck_of_unknown_kind_is_not_struck_off() {
    let advice = advise("standard", "A1 hit\nB1 sunk\nJ10 sunk\n").json();
    assert_eq!(
        (advice["afloat"].as_array().unwrap().len(), &advice["unnamed_wrecks"]),
        (9, &json!(1))
    );
}

#[test]
#[cfg(unix)]
fn replies_are_noted_on_a_board_and_printed_at_the_end() {
    use crate::terminal::{ESC, Terminal, program};

    let mut terminal = Terminal::start(program(&["advise", "--rules", "sea"]));
    terminal.wait_for_text("Type miss, hit or sunk");
    terminal.type_in("a1 hit\rmiss\rundo\rB1\rsunk\r");
    terminal.wait_for_text("2. B1 sunk");
    terminal.wait_for_text("2 submarines");
    terminal.type_in(ESC);
    assert!(terminal.wait_for_clean_exit().success());
    terminal.wait_until("the replies", |text| text.trim() == "A1 hit\nB1 sunk");
}
