mod any_rules;
mod forms;

use battleship_core::{Cell, Direction, Rng, Seed, Ship, Size};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::input::tests::outline;

const OTHER_SHIPS: &str = "B-A2-H\nB-A3-H\nS-A4-H\nS-A5-H\nS-A6-H\nT-A7-H\nT-A8-H\nT-A9-H\n";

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
        ("A-B1-H J", "f:1:8: unexpected \"J\""),
    ] {
        assert_eq!(first_two_ships(ships), expected);
    }
}

/// Where the ships lie and how long they are, in any order.
fn shapes(fleet: &Fleet) -> Vec<Vec<Cell>> {
    let mut shapes: Vec<Vec<Cell>> =
        fleet.ships().iter().map(|ship| ship.cells().collect()).collect();
    shapes.sort();
    shapes
}

fn read(text: &str, rules: Rules) -> Result<Fleet, String> {
    let source = Source::from_bytes("f", text.as_bytes()).unwrap();
    read_fleet(&source, rules).map_err(|error| error.to_string())
}

fn classic(text: &str) -> String {
    outline(text, |source| {
        let fleet = read_fleet(source, Rules::Classic)?;
        Ok(fleet.ships().iter().map(Ship::to_string).collect::<Vec<_>>().join(" "))
    })
}

/// A header, if any, and the line for each ship.
const LISTS: &[(&str, &str)] = &[
    ("", "{name},{start},{dir}"),
    ("", "{name}: {start} {direction}"),
    ("", "1. {name} ({length}) at {end}, {back}"),
    ("", "- {name} from {end} to {start}"),
    ("", "{name} {length} {column} {row} {dir}"),
    ("", "{letter} {length} {start} {dir}"),
    ("", "{start};{dir};{letter}"),
    ("", "{dir} {start} {name}"),
    ("", "{letter} {start} {end}"),
    ("", "{start} {end}"),
    ("", "{end}-{start}"),
    ("", "{start}:{end}"),
    ("", "{column} {row} {end column} {end row}"),
    ("", "{start} {dir} {length}"),
    ("", "{start}{dir}{length}"),
    ("", "{end}{start}"),
    ("", "PLACE_SHIP {name} {direction} {start}"),
    ("", "{column},{row},{dir},{length}"),
    ("", "{length} {start} {direction}"),
    ("", "{name} = [{cells}]"),
    ("My fleet,,\n,,\nDirection,Ship,Start", "{dir},{name},{start}"),
    ("end;length;start;;", "{end};{length}.0;{start};;"),
    ("Row\tCol\tOrientation\tShip name", "{row}\t{column}\t{direction}\t{name}"),
    ("y x size horizontal", "{row} {x} {length} {is horizontal}"),
    ("row ship col dir", "{row} {name} {x} {dir}"),
    ("ship,x2,y2,x1,y1", "{letter},{end column},{end row},{x},{row}"),
    ("\"Cells\",\"Notes\",\"Type\"", "\"{cells}\",\"far from B2\",\"{name}\""),
    ("| Start | Ship | Dir |\n|---|:--|---|", "| {start} | {name} | {dir} |"),
];

fn written(ship: Ship, form: &str) -> String {
    let cells: Vec<String> = ship.cells().map(|cell| cell.to_string()).collect();
    let (start, end) = (&*cells[0], &*cells[cells.len() - 1]);
    let is_horizontal = ship.direction() == Direction::Horizontal;
    let (direction, back) = if is_horizontal { ("Horizontal", "left") } else { ("Vertical", "N") };
    let parts = [
        ("name", ship.kind().name()),
        ("letter", &ship.kind().letter().to_string()),
        ("length", &cells.len().to_string()),
        ("start", start),
        ("end", end),
        ("cells", &cells.join(", ")),
        ("column", &start[..1]),
        ("row", &start[1..]),
        ("x", &(ship.start().column() + 1).to_string()),
        ("end column", &end[..1]),
        ("end row", &end[1..]),
        ("direction", direction),
        ("dir", &direction[..1]),
        ("back", back),
        ("is horizontal", &is_horizontal.to_string()),
    ];
    parts
        .iter()
        .fold(form.to_owned(), |line, (key, value)| line.replace(&format!("{{{key}}}"), value))
}

/// What stands above the rows, the form of a row, what divides its cells, and the water.
const PICTURES: &[(&str, &str, &str, &str)] = &[
    ("", "{}", "", "."),
    ("", "{}", "", "-"),
    ("Fleet test\n==========\n##########", "{}", "", "0"),
    ("# Our fleet\n", "{} # a row", " ", "~"),
    ("Team 7, second try\n   A B C D E F G H I J", "{number} {}", " ", "o"),
    ("ABCDEFGHIJ", "{number}{}", "", "0"),
    ("  1 2 3 4 5 6 7 8 9 10", "{letter} | {} |", " ", "_"),
    ("+----------+", "|{}|", "", "·"),
    ("", "{}", ",", ""),
    ("", "{number}\t{}", "\t", ""),
    (";A;B;C;D;E;F;G;H;I;J;", "{number};{};", ";", ""),
    ("[", "  [{}],", ", ", "0"),
    ("", "[{}]", "][", " "),
    ("| |A|B|C|D|E|F|G|H|I|J|\n|--|-|-|-|-|-|-|-|-|-|-|", "| {number} | {} |", " | ", " "),
];

fn drawn(fleet: &Fleet, style: (&str, &str, &str, &str), mark: impl Fn(usize) -> char) -> String {
    let (above, form, divider, water) = style;
    let mark = |cell| {
        let ship = fleet.ships().iter().position(|ship| ship.covers(cell));
        ship.map_or(water.to_owned(), |ship| mark(ship).to_string())
    };
    let (size, has_letters_down) = (fleet.rules().size(), form.contains("{letter}"));
    let mut cells = Vec::from_iter(size.cells());
    cells.sort_by_key(|cell| if has_letters_down { cell.column() } else { 0 });
    let marks: Vec<String> = cells.into_iter().map(mark).collect();
    let width = if has_letters_down { size.rows() } else { size.columns() };
    let rows = marks.chunks(width).zip(1..).zip('A'..).map(|((row, number), letter)| {
        let form = form.replace("{number}", &format!("{number:>2}"));
        form.replace("{letter}", &letter.to_string()).replace("{}", &row.join(divider)) + "\n"
    });
    format!("{above}\n{}", rows.collect::<String>())
}

fn has_touching_ships(fleet: &Fleet) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut cells =
        fleet.ships().iter().flat_map(|&ship| ship.cells().map(move |cell| (ship, cell)));
    let others = cells.clone();
    cells.any(|(ship, a)| others.clone().any(|(other, b)| ship != other && touch(a, b)))
}

/// These rows, and water below them.
fn picture(rows: &[&str]) -> String {
    (0..10).map(|row| format!("{:.<10}\n", rows.get(row).unwrap_or(&""))).collect()
}

#[test]
fn touching_ships_are_refused_only_if_they_have_two_readings() {
    let ambiguous = picture(&["XXXXX", "", "XXXX", "", "XXXXX", "", "XXX"]);
    let refusal = read(&ambiguous, Rules::Classic).unwrap_err();
    assert!(refusal.starts_with("f:1:1: the picture is ambiguous: touching ships"), "{refusal}");
    assert!(refusal.contains("A1 to B1 or A1 to C1"), "{refusal}");
    for (rows, expected) in [
        (&["XXXXX", "", "XXXX", "", "XXXXXX", "", "XX"][..], "C-A1-H B-A3-H R-A5-H S-D5-H D-A7-H"),
        (&["CCCCC", "BBBB", "DDSSS", "RRR"], "C-A1-H B-A2-H D-A3-H S-C3-H R-A4-H"),
        (&["AAAAA", "BBBB", "CCCDD", "SSS"], "C-A1-H B-A2-H R-A3-H D-D3-H S-A4-H"),
    ] {
        assert_eq!(classic(&picture(rows)), expected);
    }
    for rows in
        [["AAAA.TT.SS", "", "BBBBBB.TT", "", "SSSS"], ["4444.11.22", "", "333333.11", "", "2222"]]
    {
        assert_eq!(
            read(&picture(&rows), Rules::Standard).unwrap().ships()[3].to_string(),
            "S-I1-H"
        );
    }
}

#[test]
fn a_wrong_picture_says_what_is_wrong() {
    let good = picture(&["XXXXX", "", "XXXX", "", "XXX", "", "XXX", "", "XX"]);
    for (wrong, expected) in [
        (good.replacen("..........\n", "", 1), "f:9:1: the picture has 9 rows, not 10"),
        (good.replace("XXXX......", "XXXX....."), "f:3:1: this row has 9 cells, not 10"),
        (good.replace("XXXXX.", "XXXX.."), "f: the picture's ships take 16 cells, not 17"),
        (good.replace("XXXXX.", "XXXX.X"), "f: the picture's ships do not make up a fleet"),
    ] {
        assert_eq!(classic(&wrong), expected);
    }
}

#[test]
fn a_name_decides_between_ships_of_one_length() {
    assert_eq!(
        classic("A1 C1\nCruiser A2 C2\nA3 E3\nA4 D4\nA5 B5"),
        "S-A1-H R-A2-H C-A3-H B-A4-H D-A5-H"
    );
    assert_eq!(
        classic(
            "Destroyer A1 H\nPatrol Boat A2 H\nAircraft-Carrier A3 H\nBattle ship A4 H\nSUB A5 H"
        ),
        "R-A1-H D-A2-H C-A3-H B-A4-H S-A5-H"
    );
}

#[test]
fn the_other_lines_say_whether_h_is_a_column() {
    let ends = "D 8 H 8\nA 9 D 9\nF 1 H 1\nC 10 E 10\nH 2 H 3";
    assert_eq!(classic(ends), "C-D8-H B-A9-H R-F1-H S-C10-H D-H2-V");
    let lengths = "D 8 H 5\nA 9 H 4\nF 1 H 3\nC 10 H 2\nH 2 H 3";
    assert_eq!(classic(lengths), "C-D8-H B-A9-H R-F1-H D-C10-H S-H2-H");
}

#[test]
fn a_table_counts_from_0_if_it_has_one_and_a_guess_is_never_silent() {
    let table = |x: usize| {
        let rows = [5, 4, 3, 3, 2].iter().zip(1..).map(|(size, y)| format!("{x},{y},{size},H\n"));
        classic(&format!("x,y,size,dir\n{}", rows.collect::<String>()))
    };
    let guess = "f:2:1: rows and columns are taken to count from";
    assert_eq!(table(0), format!("C-A2-H B-A3-H R-A4-H S-A5-H D-A6-H | {guess} 0"));
    assert_eq!(table(5), format!("C-E1-H B-E2-H R-E3-H S-E4-H D-E5-H | {guess} 1"));
    // Counted from 0, the carrier would run off the board.
    assert_eq!(table(6), "C-F1-H B-F2-H R-F3-H S-F4-H D-F5-H");
}

#[test]
fn a_list_may_start_with_its_number_of_ships() {
    let ships = "A1 E1\nA2 D2\nA3 C3\nA4 C4\nA5 B5";
    assert_eq!(classic(&format!("5\n{ships}")), "C-A1-H B-A2-H R-A3-H S-A4-H D-A5-H");
    assert_eq!(classic(&format!("6\n{ships}")), "f:1:2: the cell is missing");
}

#[test]
fn short_lines_of_words_are_no_picture() {
    let words = "name Destroyer\n".repeat(3);
    assert!(!Grid::is_drawn_in(
        &Source::from_bytes("f", words.as_bytes()).unwrap(),
        Size::TEN_BY_TEN
    ));
}

#[test]
fn a_line_that_contradicts_itself_is_refused() {
    for (line, expected) in [
        ("Carrier A1 A4", "f:1:1: the carrier takes 5 cells, not 4"),
        ("Carrier 4 A1 V", "f:1:1: the carrier takes 5 cells, not 4"),
        ("A1 A5 4", "f:1:1: the ends take 5 cells, not 4"),
        ("A1 A5 H", "f:1:1: the direction does not fit A1 and A5"),
        ("A1 E5", "f:1:1: A1 and E5 are not in one row or column"),
        ("A1 A2 A5", "f:1:1: A1, A2 and A5 are not the cells of one ship"),
        ("A1 V 6", "f:1:1: no ship takes 6 cells under classic rules"),
        ("A1 V", "f:1:1: this ship needs a name or a length"),
        ("Carrier A4 up", "f:1:1: the carrier is 5 cells long, so from A4 it runs off the board"),
        ("Carier A1 V", "f:1:1: \"Carier\" is no kind of ship under classic rules"),
        ("A7 A11", "f:1:4: \"A11\" is off the board: rows start at 1 and end at 10"),
        ("PLACEFLET=C-A1-V", "f:1:1: unknown command \"PLACEFLET\""),
        ("B3", "f:1:1: B3 is a cell, not a ship"),
        ("ship,row,col,dir\nCarrier,0,C,V", "f:2:9: \"0\" is off the board"),
        ("ship,row,col,dir\nCarrier,0,10,V", "f:2:9: \"0\" is off the board"),
    ] {
        assert_eq!(classic(line), expected);
    }
}

#[test]
fn our_own_notation_means_the_same_under_any_title_or_comment() {
    let ships = "C,B,1,H\nB,B,2,H\nR,B,3,H\nS,B,4,H\nD,B,5,H";
    let expected = "C-B1-H B-B2-H R-B3-H S-B4-H D-B5-H";
    assert_eq!(classic(&format!("Ship,Column,Row,Direction\n{ships}")), expected);
    assert_eq!(classic(&format!("{}{ships}", "##########\n# .XXXXX....\n".repeat(5))), expected);
    assert_eq!(classic(&ships.replace('H', "H,,,,,,")), expected);
    assert_eq!(
        classic(&format!("Ship, start\nTeam 7\n{ships}")),
        format!("{expected} | f:2:1: skipped this line as a title")
    );
}

#[test]
fn every_refusal_shows_a_line_that_is_good() {
    for &rules in Rules::ALL {
        let refusal = read("Frigate A1 H", rules).unwrap_err();
        let (_, examples) = refusal.split_once("a good line is ").unwrap();
        for example in examples.split(", or ") {
            assert!(
                read(example, rules).unwrap_err().contains("the fleet is missing"),
                "{example}"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_in_any_form_gives_its_fleet(rules in select(Rules::ALL), seed: u64) {
        let fleet = Fleet::random(rules, &mut Rng::new(Seed::new(seed)));
        let (other, advice) = match rules {
            Rules::Classic => (Rules::Course, "use --rules classic"),
            Rules::Utec => (Rules::Classic, "use --rules utec"),
            _ => (Rules::Classic, "use --rules standard"),
        };
        for (header, form) in LISTS {
            let lines: Vec<String> = fleet.ships().iter().map(|&ship| written(ship, form)).collect();
            let text = format!("{header}\n{}", lines.join("\n"));
            prop_assert_eq!(read(&text, rules).map(|read| shapes(&read)), Ok(shapes(&fleet)), "{}", text);
            prop_assert!(read(&text, other).unwrap_err().ends_with(advice), "{}", text);
        }
    }

    #[test]
    fn a_picture_gives_its_fleet_or_is_ambiguous(
        rules in select(Rules::ALL),
        seed: u64,
        mark in select(&['X', '#', '*', '1', 'S', '■']),
    ) {
        let fleet = Fleet::random(rules, &mut Rng::new(Seed::new(seed)));
        for &style in PICTURES {
            let text = drawn(&fleet, style, |ship| char::from(b'a' + ship as u8));
            prop_assert_eq!(read(&text, rules).map(|read| shapes(&read)), Ok(shapes(&fleet)), "{}", text);
            let text = drawn(&fleet, style, |_| mark);
            match read(&text, rules) {
                Ok(read) => prop_assert_eq!(shapes(&read), shapes(&fleet), "{}", text),
                Err(refusal) => prop_assert!(
                    refusal.contains("ambiguous") && has_touching_ships(&fleet), "{}{}", text, refusal
                ),
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_jumble_is_refused_with_a_good_line(
        text in "(ship,row,col\n|start dir\n)?é(PLACEFLEET|TOKEN|sub|up|[A-Ké]|[0-9]{1,2}|[-=: ,|“#\t\n]|[.#|é]{10}\n){1,30}",
    ) {
        prop_assert!(read(&text, Rules::Standard).unwrap_err().contains("a good line"));
    }
}
