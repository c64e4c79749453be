//! Every form of file, on other boards and with other fleets.

use battleship_core::RuleOptions;

use super::*;

/// From nearly empty to half full.
fn any_fleet() -> impl Strategy<Value = Fleet> {
    let parts =
        (4..=11_usize, 4..=11_usize, prop::collection::vec(1..=8_usize, 1..=12), any::<u64>());
    parts.prop_filter_map("the fleet must fit", |(columns, rows, mut ships, seed)| {
        while ships.iter().sum::<usize>() * 2 > columns * rows {
            ships.pop();
        }
        let options = RuleOptions::default().size(Size::new(columns, rows).ok()?).ships(ships);
        Some(Fleet::random(Rules::Classic.with(&options).ok()?, &mut Rng::new(Seed::new(seed))))
    })
}

/// The heading of a style, with this board's labels.
fn heading(above: &str, size: Size) -> String {
    let letters = Vec::from_iter(('A'..).take(size.columns()).map(String::from));
    let numbers = Vec::from_iter((1..=size.rows()).map(|number| number.to_string()));
    let ten = Vec::from_iter(('A'..='J').map(String::from));
    let relabel = |text: String, divider| text.replace(&ten.join(divider), &letters.join(divider));
    let above = ["", " ", ";", "|"].into_iter().fold(above.to_owned(), relabel);
    above.replace("1 2 3 4 5 6 7 8 9 10", &numbers.join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_in_any_form_gives_its_fleet(fleet in any_fleet()) {
        for (header, form) in LISTS {
            let lines: Vec<String> = fleet.ships().iter().map(|&ship| written(ship, form)).collect();
            let text = format!("{header}\n{}", lines.join("\n"));
            prop_assert_eq!(read(&text, fleet.rules()).map(|read| shapes(&read)), Ok(shapes(&fleet)), "{}\n{}", fleet.rules(), text);
        }
    }

    #[test]
    fn a_picture_with_the_ships_letters_gives_its_fleet(fleet in any_fleet()) {
        // On a crowded board, a banner cannot be told from a row.
        for &(above, form, divider, water) in PICTURES.iter().filter(|style| !style.0.contains("###")) {
            let style = (&*heading(above, fleet.rules().size()), form, divider, water);
            let text = drawn(&fleet, style, |ship| fleet.ships()[ship].kind().letter());
            prop_assert_eq!(read(&text, fleet.rules()).map(|read| shapes(&read)), Ok(shapes(&fleet)), "{}\n{}", fleet.rules(), text);
        }
    }
}

#[test]
fn a_board_with_little_or_no_water_is_read() {
    let small = |ships: &[usize]| {
        Rules::Classic
            .with(&RuleOptions::default().size(Size::new(4, 4).unwrap()).ships(ships))
            .unwrap()
    };
    let ships = |text, rules| {
        read(text, rules)
            .map(|fleet| Vec::from_iter(fleet.ships().iter().map(Ship::to_string)).join(" "))
    };
    assert_eq!(
        ships("BRSD\nBRSD\nBRSD\nBRSD", small(&[4; 4])).unwrap(),
        "B-A1-V R-B1-V S-C1-V D-D1-V"
    );
    assert_eq!(ships("XXXX\n~~~~\nXXX~\n~XXX", small(&[4, 3, 3])).unwrap(), "B-A1-H R-A3-H S-B4-H");
    assert!(ships("B-B1-H", small(&[4])).unwrap_err().contains("runs off the board"));
}
