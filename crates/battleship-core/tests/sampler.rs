//! The sampler against plain enumeration, which knows only the public rules.

use std::collections::BTreeMap;

use battleship_core::{
    Action, Bot, Cell, Direction, Fleet, Game, Layout, Radar, Reply, Rng, Rules, Seat, Seed, Setup,
    Ship, ShipKind, Strategy, View,
};

/// Ships that touch, so that the hits can be read in many ways.
const CLUMPS: [(Rules, &str); 4] = [
    (Rules::Classic, "D-A9-V R-H10-H B-C5-V C-H5-V S-F1-V"),
    (Rules::Classic, "C-A1-H B-A2-H R-A3-H S-A4-H D-E2-V"),
    (Rules::Standard, "A-H3-V B-D6-V S-F9-V T-B10-H S-J5-V T-J8-H T-A10-V B-I8-V T-I1-V S-A4-V"),
    (Rules::Standard, "A-A1-H B-A2-H B-A3-H S-D2-V S-A4-H S-C4-H T-E1-H T-E2-H T-E3-H T-E4-H"),
];

fn fleet_of(rules: Rules, ships: &str) -> Fleet {
    let mut layout = Layout::new(rules);
    for text in ships.split(' ') {
        let kind = rules.kind(text.chars().next().unwrap()).unwrap();
        let direction =
            if text.ends_with('H') { Direction::Horizontal } else { Direction::Vertical };
        let start = text[2..text.len() - 2].parse().unwrap();
        layout.place(Ship::new(kind, start, direction).unwrap()).unwrap();
    }
    layout.fleet().unwrap()
}

/// The reply that a ship gives at one of its cells, once the shots `before` have been fired.
fn reply_of(ship: Ship, at: Cell, before: &[Cell]) -> Reply {
    let sinks = ship.cells().all(|cell| cell == at || before.contains(&cell));
    if sinks { Reply::Sunk(Some(ship.kind())) } else { Reply::Hit }
}

fn radar_after(fleet: &Fleet, shots: &[Cell], names_ships: bool) -> Radar {
    let mut radar = Radar::new(fleet.rules());
    for (number, &at) in shots.iter().enumerate() {
        match fleet.ship_at(at).map_or(Reply::Miss, |ship| reply_of(ship, at, &shots[..number])) {
            Reply::Sunk(_) if !names_ships => radar.record(at, Reply::Sunk(None)),
            reply => radar.record(at, reply),
        }
    }
    radar
}

fn gives_its_replies(ship: Ship, view: &View<'_>) -> bool {
    let fired: Vec<Cell> = view.shots().iter().map(|shot| shot.at()).collect();
    view.shots().iter().enumerate().all(|(number, shot)| {
        if ship.cells().all(|cell| cell != shot.at()) {
            return true;
        }
        match (shot.reply(), reply_of(ship, shot.at(), &fired[..number])) {
            (Reply::Sunk(None), Reply::Sunk(_)) => true,
            (told, given) => told == given,
        }
    })
}

fn bits(cells: impl Iterator<Item = Cell>) -> u128 {
    cells.map(|cell| 1 << cell.index()).sum()
}

fn hits(view: &View<'_>) -> u128 {
    bits(view.shots().iter().filter(|shot| shot.reply() != Reply::Miss).map(|shot| shot.at()))
}

/// A fleet, whatever the order of its ships.
type Key = Vec<(ShipKind, u128)>;

fn key(fleet: &Fleet) -> Key {
    let mut key: Key = fleet.ships().iter().map(|ship| (ship.kind(), bits(ship.cells()))).collect();
    key.sort();
    key
}

/// Every fleet that fits, or `None` if there are more than `most`.
fn enumerate(view: &View<'_>, most: usize) -> Option<Vec<Key>> {
    fn extend(rest: &[Key], hits: u128, fleet: &mut Key, found: &mut Vec<Key>, most: usize) {
        let covered: u128 = fleet.iter().map(|(_, cells)| cells).sum();
        let reach = rest.iter().flatten().filter(|(_, cells)| cells & covered == 0);
        if found.len() > most || hits & !reach.fold(covered, |all, (_, cells)| all | cells) != 0 {
            return;
        }
        let Some((places, rest)) = rest.split_first() else { return found.push(fleet.clone()) };
        for &place in places {
            if place.1 & covered == 0 && fleet.last().is_none_or(|&last| last < place) {
                fleet.push(place);
                extend(rest, hits, fleet, found, most);
                fleet.pop();
            }
        }
    }
    let places_of = |&kind: &ShipKind| {
        let ships = [Direction::Horizontal, Direction::Vertical]
            .into_iter()
            .flat_map(|direction| Cell::all().filter_map(move |at| Ship::new(kind, at, direction)));
        let fitting = ships.filter(|&ship| gives_its_replies(ship, view));
        let mut places: Key = fitting.map(|ship| (kind, bits(ship.cells()))).collect();
        places.sort();
        places.dedup();
        places
    };
    let places: Vec<Key> = view.rules().ships().iter().map(places_of).collect();
    let mut found = Vec::new();
    extend(&places, hits(view), &mut Vec::new(), &mut found, most);
    (found.len() <= most).then_some(found)
}

/// Pearson's test, with a bound that a fair sampler passes all but once in a million times.
fn assert_uniform(view: &View<'_>, fleets: Vec<Key>, rng: &mut Rng) {
    const EXPECTED: usize = 40;
    let mut counts: BTreeMap<Key, usize> = fleets.into_iter().map(|key| (key, 0)).collect();
    let sampler = view.sampler().expect("a fleet fits");
    for _ in 0..EXPECTED * counts.len() {
        *counts.get_mut(&key(&sampler.fleet(rng))).expect("the fleet fits") += 1;
    }
    let squares: usize = counts.values().map(|count| count.abs_diff(EXPECTED).pow(2)).sum();
    let bound = counts.len() + 5 * (2 * counts.len()).isqrt() + 20;
    assert!(squares / EXPECTED < bound, "{counts:?} for {view:?}");
    assert!(counts.values().all(|&count| count > 0), "{view:?}");
}

fn assert_fits(fleet: &Fleet, view: &View<'_>) {
    let mut layout = Layout::new(view.rules());
    fleet.ships().iter().for_each(|&ship| layout.place(ship).unwrap());
    assert_eq!(layout.fleet().as_ref(), Some(fleet));
    assert!(fleet.ships().iter().all(|&ship| gives_its_replies(ship, view)), "{view:?}");
    assert_eq!(hits(view) & !bits(fleet.ships().iter().flat_map(|ship| ship.cells())), 0);
}

fn shuffled_cells(rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    rng.shuffle(&mut cells);
    cells
}

/// The clumps and some random fleets.
fn hidden_fleets(rng: &mut Rng) -> Vec<Fleet> {
    let clumps = CLUMPS.iter().map(|&(rules, ships)| fleet_of(rules, ships));
    clumps.chain(Rules::ALL.iter().map(|&rules| Fleet::random(rules, rng))).collect()
}

#[test]
fn every_fleet_that_fits_is_as_likely_as_the_others() {
    let mut rng = Rng::new(Seed::new(1));
    let mut compared = 0;
    for fleet in hidden_fleets(&mut rng) {
        for names_ships in [false, true, false, true] {
            let shots = shuffled_cells(&mut rng);
            // The earliest position that is small enough to list.
            let positions =
                (6..=20).rev().map(|n| radar_after(&fleet, &shots[..5 * n], names_ships));
            let listed = positions.map_while(|radar| Some((enumerate(&radar.view(), 400)?, radar)));
            let (fleets, radar) = listed.last().unwrap();
            compared += fleets.len();
            assert_uniform(&radar.view(), fleets, &mut rng);
        }
    }
    assert!(compared > 2000, "{compared}");
}

#[test]
fn a_board_with_no_room_to_spare_is_sampled_evenly() {
    let mut rng = Rng::new(Seed::new(2));
    let fleet = fleet_of(CLUMPS[1].0, CLUMPS[1].1);
    let water: Vec<Cell> = Cell::all().filter(|&cell| fleet.ship_at(cell).is_none()).collect();
    for spare in [0, 1] {
        let radar = radar_after(&fleet, &water[spare..], true);
        assert_uniform(&radar.view(), enumerate(&radar.view(), 5000).unwrap(), &mut rng);
    }
}

#[test]
fn on_an_open_board_it_agrees_with_drawing_random_fleets_until_one_fits() {
    const DRAWS: usize = 3000;
    let mut rng = Rng::new(Seed::new(3));
    for (rules, second) in [(Rules::Classic, Reply::Hit), (Rules::Standard, Reply::Sunk(None))] {
        let mut radar = Radar::new(rules);
        let cells = ["E5", "F5", "E4"].map(|cell| cell.parse().unwrap());
        for (cell, reply) in cells.into_iter().zip([Reply::Hit, second, Reply::Miss]) {
            radar.record(cell, reply);
        }
        let sampler = radar.view().sampler().unwrap();
        let fits = |fleet: &Fleet| {
            fleet.ship_at(cells[0]).is_some() && radar_after(fleet, &cells, false) == radar
        };
        let sampled: Vec<_> = (0..DRAWS).map(|_| sampler.fleet(&mut rng)).collect();
        let random = std::iter::repeat_with(|| Fleet::random(rules, &mut rng));
        let kept: Vec<_> = random.filter(fits).take(DRAWS).collect();
        for cell in Cell::all() {
            for &kind in rules.kinds() {
                let has_it = |fleet: &&Fleet| fleet.ship_at(cell).map(Ship::kind) == Some(kind);
                let [one, other] = [&sampled, &kept].map(|all| all.iter().filter(has_it).count());
                assert!(one.abs_diff(other).pow(2) <= 20 * (one + other), "{kind} at {cell}");
            }
        }
    }
}

#[test]
fn there_is_a_sampler_exactly_when_a_fleet_fits() {
    let mut rng = Rng::new(Seed::new(4));
    let mut verdicts = [0; 2];
    for fleet in hidden_fleets(&mut rng) {
        for _ in 0..30 {
            let truth = radar_after(&fleet, &shuffled_cells(&mut rng)[..85], rng.below(2) == 0);
            let mut shots: Vec<_> =
                truth.view().shots().iter().map(|shot| (shot.at(), shot.reply())).collect();
            let named = Reply::Sunk(rng.choose(fleet.rules().kinds()).copied());
            let lie = *rng.choose(&[Reply::Miss, Reply::Hit, Reply::Sunk(None), named]).unwrap();
            shots[rng.below(85) as usize].1 = lie;
            shots.swap(rng.below(85) as usize, rng.below(85) as usize);
            let mut radar = Radar::new(fleet.rules());
            shots.into_iter().for_each(|(at, reply)| radar.record(at, reply));

            let some_fleet_fits = enumerate(&radar.view(), 0).is_none();
            assert_eq!(radar.view().sampler().is_some(), some_fleet_fits, "{radar:?}");
            verdicts[usize::from(some_fleet_fits)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 30), "{verdicts:?}");
}

#[test]
fn two_ships_that_need_the_same_cell_fit_no_fleet_on_an_open_board() {
    for &rules in Rules::ALL {
        let mut radar = Radar::new(rules);
        ["H10", "J8"].iter().for_each(|cell| radar.record(cell.parse().unwrap(), Reply::Miss));
        radar.record("I9".parse().unwrap(), Reply::Miss);
        radar.record("I10".parse().unwrap(), Reply::Hit);
        assert!(radar.view().sampler().is_some());
        radar.record("J9".parse().unwrap(), Reply::Hit);
        assert!(radar.view().sampler().is_none());
    }
}

#[test]
fn every_position_of_a_game_has_fleets_that_fit() {
    let mut rng = Rng::new(Seed::new(5));
    for fleet in hidden_fleets(&mut rng) {
        for strategy in [Strategy::Random, Strategy::Density] {
            let (mut bot, mut shots) = (strategy.bot(Seed::new(6)), Vec::new());
            while shots.len() < Cell::COUNT {
                let radar = radar_after(&fleet, &shots, fleet.rules() == Rules::Classic);
                assert_fits(&radar.view().sampler().unwrap().fleet(&mut rng), &radar.view());
                shots.push(bot.aim(&radar.view()));
            }
        }
    }
}

#[test]
fn nonsense_gives_a_fleet_that_fits_or_none() {
    let mut rng = Rng::new(Seed::new(7));
    for &rules in Rules::ALL.iter().cycle().take(150) {
        let mut radar = Radar::new(rules);
        let (shots, hits_in_ten) = (rng.below(101) as usize, rng.below(6));
        for &cell in &shuffled_cells(&mut rng)[..shots] {
            let named = rng.choose(Rules::Classic.kinds()).copied().filter(|_| rng.below(3) == 0);
            let hit = if rng.below(8) == 0 { Reply::Sunk(named) } else { Reply::Hit };
            radar.record(cell, if rng.below(10) < hits_in_ten { hit } else { Reply::Miss });
        }
        if let Some(sampler) = radar.view().sampler() {
            assert_fits(&sampler.fleet(&mut rng), &radar.view());
        }
    }
}

#[test]
fn a_sample_does_not_depend_on_the_hidden_fleet() {
    let mut rng = Rng::new(Seed::new(8));
    for &rules in Rules::ALL {
        let [own, hidden] = [(); 2].map(|()| Fleet::random(rules, &mut rng));
        let shots = shuffled_cells(&mut rng);
        let play = |hidden: &Fleet| {
            let mut game = Game::new(Setup::new([own.clone(), hidden.clone()])).unwrap();
            shots[..60].iter().for_each(|&cell| _ = game.play(Action::Shoot(cell)).unwrap());
            game
        };
        let sample = |game: &Game| {
            game.view(Seat::First).sampler().unwrap().fleet(&mut Rng::new(Seed::new(9)))
        };
        let game = play(&hidden);
        let imagined = game.view(Seat::First).sampler().unwrap().fleet(&mut rng);
        assert_ne!(key(&imagined), key(&hidden));
        let other = play(&imagined);
        assert_eq!(other.view(Seat::First), game.view(Seat::First));
        assert_eq!(sample(&other), sample(&game));
    }
}
