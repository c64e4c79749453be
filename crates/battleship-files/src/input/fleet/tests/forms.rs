//! One fleet, in forms that are not a ship a line.

use super::classic;

const FLEET: &str = "C-A2-H B-I4-V R-C6-V S-E5-H D-F9-H";

#[test]
fn ships_may_share_a_line() {
    for form in [
        FLEET,
        "C-A2-H,B-I4-V,R-C6-V\nS-E5-H; D-F9-H;",
        "Aircraft carrier A2 H, Battleship I4 V, Cruiser C6 V, Sub E5 H, Destroyer F9 H",
        "Carrier A2 H Battleship I4 V Cruiser C6 V Submarine E5 H Destroyer F9 H",
        "A2-E2 I4-I7 C6-C8 E5-G5 F9-G9",
        "A2 B2 C2 D2 E2 | I4 I5 I6 I7 | C6 C7 C8 | E5 F5 G5 | F9 G9",
        "C,A2,H,B,I4,V,R,C6,V,S,E5,H,D,F9,H",
    ] {
        assert_eq!(classic(form), FLEET, "{form}");
    }
}

#[test]
fn a_fleet_may_be_json() {
    for form in [
        r#"["C-A2-H", "B-I4-V", "R-C6-V", "S-E5-H", "D-F9-H"]"#,
        r#"{"ships": "C-A2-H B-I4-V R-C6-V S-E5-H D-F9-H"}"#,
        "[C-A2-H, B-I4-V, R-C6-V, 'S-E5-H', D-F9-H]",
        "[['A2', 'E2'], ['I4', 'I7'],\n ['C6', 'C8'], ['E5', 'G5'], ['F9', 'G9'],]",
        r#"{"carrier": ["A2", "E2"], "battleship": "I4 V", "cruiser": {"start": "C6", "dir": "V"},
            "submarine": ["E5", "F5", "G5"], "destroyer": {"cells": ["F9", "G9"]}}"#,
        r#"{"player": "Ann's, {1}", "fleet": {"ships": [
            {"name": "Carrier", "start": "A2", "direction": "horizontal"},
            {"tama\u00f1o": 4, "col": "I", "row": 4, "horizontal": false},
            {"type": "R", "start": {"x": "C", "y": 6}, "end": {"x": "C", "y": 8}},
            {"name": "Submarine", "row": "E", "column": 5, "direction": "vertical"},
            {"name": "Destroyer", "cells": [
                "F9",
                "G9"
            ]}
        ]}}"#,
    ] {
        assert_eq!(classic(form), FLEET, "{form}");
    }
    assert_eq!(
        classic("[\n{\"name\": \"Carrier\", \"start\": \"A2\", \"dir\": \"x\"}]"),
        "f:2:44: \"x\" is not a direction"
    );
}

#[test]
fn a_length_decides_the_kind_of_a_ship_from_another_edition() {
    assert_eq!(
        classic("Carrier A2 E2\nFrigate I4 I7\nCruiser C6 V\nDestroyer E5 G5\nSub F9 H 2"),
        format!(
            "{FLEET} | f:2:1: by its length, \"Frigate\" is read as the battleship \
             | f:4:1: by its length, \"Destroyer\" is read as the submarine \
             | f:5:1: by its length, \"Sub\" is read as the destroyer"
        )
    );
}

#[test]
fn a_cell_keeps_its_name_on_a_board_with_letters_down_the_side() {
    let table = "Ship,Row,Column,Direction\nC,A,2,V\nB,I,4,H\nR,C,6,H\nS,E,5,V\nD,F,9,V";
    assert_eq!(classic(table), FLEET);
    let picture = "  1 2 3 4 5 6 7 8 9 10
A . C . . . . . . . .
B . C . . . . . . . .
C . C . . . R R R . .
D . C . . . . . . . .
E . C . . S . . . . .
F . . . . S . . . D .
G . . . . S . . . D .
H . . . . . . . . . .
I . . . B B B B . . .
J . . . . . . . . . .";
    let mut ships: Vec<String> = classic(picture).split(' ').map(String::from).collect();
    ships.sort_by_key(|ship| FLEET.find(ship));
    assert_eq!(ships.join(" "), FLEET);
}

#[test]
fn cells_as_bare_numbers_are_refused_as_ambiguous() {
    for form in [
        "11 12 13 14 15\n21 22 23 24\n31 32 33\n41 42 43\n51 52",
        "Carrier 1 2 H",
        r#"[{"name": "Destroyer", "cells": [[1, 1], [1, 2]]}]"#,
    ] {
        assert!(classic(form).ends_with("count from 0 or 1, or by rows or columns"), "{form}");
    }
}
