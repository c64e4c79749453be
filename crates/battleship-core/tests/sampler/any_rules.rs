//! Boards and fleets of one's own, from roomy to full.

use battleship_core::{
    Advice, Cell, Fleet, Naming, Radar, Rng, RuleOptions, Rules, RulesError, Seed, ShipKind, Size,
};

use crate::enumeration::{Key, bits, enumerate};
use crate::{assert_fits, assert_uniform};

fn rules_of(size: &str, ships: &[usize], touch: bool) -> Result<Rules, RulesError> {
    Rules::Standard
        .with(&RuleOptions::default().size(size.parse().unwrap()).ships(ships).touch(touch))
}

fn from_to(least: usize, most: usize, rng: &mut Rng) -> usize {
    least + rng.below((most - least + 1) as u32) as usize
}

fn random_rules(longest_side: usize, most_ships: usize, rng: &mut Rng) -> Rules {
    loop {
        let [columns, rows] = [(); 2].map(|()| from_to(4, longest_side, rng));
        let longest = from_to(2, longest_side, rng);
        let ships =
            Vec::from_iter((0..from_to(1, most_ships, rng)).map(|_| from_to(1, longest, rng)));
        let mut options = RuleOptions::default()
            .size(Size::new(columns, rows).unwrap())
            .touch(rng.below(2) == 0)
            .names(*rng.choose(&Naming::ALL).unwrap());
        // The preset's own fleet has several ships of one kind.
        options.ships = (rng.below(8) > 0).then_some(ships);
        if let Ok(rules) = Rules::Standard.with(&options) {
            return rules;
        }
    }
}

/// After any number of random shots at a random fleet.
fn random_position(rules: Rules, rng: &mut Rng) -> Radar {
    let (fleet, mut radar) = (Fleet::random(rules, rng), Radar::new(rules));
    let mut cells = Vec::from_iter(rules.size().cells());
    rng.shuffle(&mut cells);
    for &cell in &cells[..from_to(0, cells.len() - 1, rng)] {
        radar.shoot_at(&fleet, cell);
    }
    radar
}

/// Random positions that have at most so many fleets, with those fleets.
fn listed_positions(count: usize, most: usize, rng: &mut Rng) -> Vec<(Radar, Vec<Key>)> {
    let positions = std::iter::repeat_with(|| random_position(random_rules(6, 6, rng), rng));
    let listed =
        positions.filter_map(|radar| Some((radar.clone(), enumerate(&radar.view(), most)?)));
    listed.take(count).collect()
}

fn ship_on(cell: Cell, fleet: &Key) -> Option<(ShipKind, u128)> {
    fleet.iter().copied().find(|(_, cells)| cells >> cell.index() & 1 == 1)
}

#[test]
fn advice_agrees_with_listing_every_fleet() {
    let mut with_named_hits = 0;
    for (radar, fleets) in listed_positions(250, 8000, &mut Rng::new(Seed::new(21))) {
        let view = radar.view();
        let (advice, glance) = (Advice::new(&view).unwrap(), view.chances().unwrap());
        for cell in view.untried() {
            let covering = fleets.iter().filter(|fleet| ship_on(cell, fleet).is_some()).count();
            let truth = 1000.0 * covering as f64 / fleets.len() as f64;
            let told = advice.chances().per_mille(cell);
            assert!(
                (f64::from(told) - truth).abs() <= 10.0,
                "{cell}: {told} for {truth} in {view:?}"
            );
            assert_eq!(told == 0, covering == 0, "{cell} in {view:?}");
            assert!(covering == 0 || glance.per_mille(cell) > 0, "{cell} in {view:?}");
        }
        let is_named = view.rules().naming() == Naming::Hit && view.score() > view.wrecks().len();
        with_named_hits += usize::from(is_named);
    }
    assert!(with_named_hits > 30, "{with_named_hits}");
}

#[test]
fn a_wreck_is_known_as_far_as_all_fleets_agree_on_its_length_and_place() {
    let mut known = [0; 2];
    for (radar, fleets) in listed_positions(300, 2000, &mut Rng::new(Seed::new(22))) {
        let wrecks = radar.view().wrecks();
        for (number, wreck) in wrecks.iter().enumerate() {
            let ships =
                Vec::from_iter(fleets.iter().map(|fleet| ship_on(wreck.at(), fleet).unwrap()));
            let (kind, cells) = ships[0];
            let same_length = ships.iter().all(|ship| ship.0.length() == kind.length());
            let same_cells = ships.iter().all(|ship| ship.1 == cells);
            assert_eq!(wreck.kind().map(ShipKind::length), same_length.then_some(kind.length()));
            assert_eq!(wreck.ship().map(|ship| bits(ship.cells())), same_cells.then_some(cells));
            if let Some(told) = wreck.kind() {
                assert!(ships.iter().any(|ship| ship.0 == told), "{radar:?}");
                let sunk = wrecks[..=number].iter().filter(|other| other.kind() == Some(told));
                let rules = radar.view().rules();
                assert!(sunk.count() <= rules.ships().iter().filter(|&&ship| ship == told).count());
            }
            known[usize::from(same_cells)] += 1;
        }
    }
    assert!(known.iter().all(|&count| count > 10), "{known:?}");
}

#[test]
fn the_sampler_is_even_over_places_and_names() {
    let mut rng = Rng::new(Seed::new(23));
    for (radar, fleets) in listed_positions(100, 200, &mut rng) {
        assert_uniform(&radar.view(), fleets, &mut rng);
    }
}

#[test]
fn the_quick_chances_tell_two_ships_of_one_length_apart() {
    let rules = Rules::Classic.with(&RuleOptions::default().names(Naming::Hit)).unwrap();
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let beside_and_below = |second: ShipKind| {
        let mut radar = Radar::new(rules);
        radar.record_hit_on(cell("E5"), ShipKind::Cruiser);
        radar.record_hit_on(cell("F5"), second);
        let chances = radar.view().chances().unwrap();
        ["D5", "E6"].map(|name| chances.per_mille(cell(name)))
    };
    let [beside, below] = beside_and_below(ShipKind::Cruiser);
    assert!(beside > 450 && below < 200, "{beside}, {below}");
    let [beside, below] = beside_and_below(ShipKind::ClassicSubmarine);
    assert!(beside < 400 && below > 450, "{beside}, {below}");
}

/// The advice, the quick chances and the sampler all allow for the fleet that is really there.
fn assert_is_understood(radar: &Radar, rng: &mut Rng) {
    let view = radar.view();
    let sample = view.sampler().expect("a fleet fits").fleet(rng);
    assert_fits(&sample, &view);
    let (advice, glance) = (Advice::new(&view).unwrap(), view.chances().unwrap());
    for cell in view.untried().filter(|&cell| sample.ship_at(cell).is_some()) {
        assert!(advice.percent(cell) > 0 && glance.per_mille(cell) > 0, "{cell} in {view:?}");
    }
    // Each chance is rounded up to a thousandth.
    let expected: usize =
        view.untried().map(|cell| advice.chances().per_mille(cell) as usize).sum();
    let afloat = view.rules().fleet_cells() - view.score();
    assert!(expected.abs_diff(1000 * afloat) <= Cell::COUNT, "{expected} in {view:?}");
}

#[test]
fn any_position_under_any_rules_is_understood() {
    let mut rng = Rng::new(Seed::new(24));
    for _ in 0..60 {
        let radar = random_position(random_rules(11, 12, &mut rng), &mut rng);
        assert_is_understood(&radar, &mut rng);
    }
}

#[test]
fn the_fullest_and_the_emptiest_boards_are_understood() {
    let boards: [(_, &[usize], _); 8] = [
        ("4x4", &[4; 4], true),
        ("11x11", &[11; 11], true),
        ("11x11", &[10; 12], true),
        ("11x11", &[2; 12], true),
        ("11x11", &[1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3], false),
        ("11x11", &[5; 12], false),
        ("7x7", &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false),
        ("5x7", &[1; 12], false),
    ];
    let mut rng = Rng::new(Seed::new(25));
    for (size, ships, touch) in boards {
        let rules = rules_of(size, ships, touch).unwrap();
        assert_is_understood(&Radar::new(rules), &mut rng);
        assert_is_understood(&random_position(rules, &mut rng), &mut rng);
    }
}

/// Tries each ship, from the longest, in every place. Those of one length take rising places.
fn can_lay(ships: &[usize], open: &[(usize, usize)], gap: usize, first_place: usize) -> bool {
    let [length, others @ ..] = ships else { return true };
    let places = (0..11).flat_map(|x| (0..11).flat_map(move |y| [(x, y, 1, 0), (x, y, 0, 1)]));
    places.enumerate().skip(first_place).any(|(place, (x, y, right, down))| {
        let cells = || (0..*length).map(|step| (x + step * right, y + step * down));
        let is_clear = |&(x, y): &(usize, usize)| {
            cells().all(|cell| cell.0.abs_diff(x).max(cell.1.abs_diff(y)) > gap)
        };
        cells().all(|cell| open.contains(&cell)) && {
            let left = Vec::from_iter(open.iter().copied().filter(is_clear));
            can_lay(others, &left, gap, if others.first() == Some(length) { place + 1 } else { 0 })
        }
    })
}

#[test]
fn a_fleet_is_refused_exactly_if_no_way_to_lay_it_works() {
    let mut rng = Rng::new(Seed::new(26));
    let mut verdicts = [0; 2];
    for _ in 0..400 {
        let (gap, columns, rows) =
            (from_to(0, 1, &mut rng), from_to(4, 6, &mut rng), from_to(4, 6, &mut rng));
        // As many ships as the area allows.
        let (mut ships, mut area) = (Vec::new(), (columns + gap) * (rows + gap));
        loop {
            let length = from_to(3 - 2 * gap, columns.max(rows), &mut rng);
            let Some(left) = area.checked_sub((length + gap) * (1 + gap)) else { break };
            ships.push(length);
            area = left;
        }
        ships.sort_by(|one, other| other.cmp(one));
        let size = Size::new(columns, rows).unwrap();
        let open = Vec::from_iter(size.cells().map(|cell| (cell.column(), cell.row())));
        let fits = can_lay(&ships, &open, gap, 0);
        let rules = rules_of(&size.to_string(), &ships, gap == 0);
        assert_eq!(rules.is_ok(), fits, "{ships:?} on {size} with a gap of {gap}");
        verdicts[usize::from(fits)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

/// Blind tries all but never give such a fleet, so these come from the search.
#[test]
fn random_fleets_on_a_crowded_board_are_legal_and_close_to_even() {
    const FLEETS: usize = 1500;
    let rules = rules_of("7x7", &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false).unwrap();
    let (empty, mut rng) = (Radar::new(rules), Rng::new(Seed::new(27)));
    let fleets = Vec::from_iter((0..FLEETS).map(|_| Fleet::random(rules, &mut rng)));
    fleets.iter().for_each(|fleet| assert_fits(fleet, &empty.view()));
    let chances = empty.view().precise_chances().unwrap();
    for cell in rules.size().cells() {
        let covering = fleets.iter().filter(|fleet| fleet.ship_at(cell).is_some()).count();
        let (drawn, counted) = (1000 * covering / FLEETS, chances.per_mille(cell) as usize);
        assert!(drawn.abs_diff(counted) < 55, "{cell}: {drawn} for {counted}");
    }
}
