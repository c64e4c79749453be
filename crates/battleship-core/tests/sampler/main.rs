//! The sampler against plain enumeration, which knows only the public rules.

mod advice;
mod any_rules;
mod enumeration;

use std::collections::BTreeMap;

use battleship_core::{
    Action, Bot, Cell, Fleet, Game, Layout, Radar, Reply, Rng, Rules, Seat, Seed, Setup, Ship,
    Size, Strategy, View,
};
use enumeration::{
    CLUMPS, Key, bits, enumerate, fleet_of, gives_its_replies, hidden_fleets, hits, key,
    radar_after, shuffled_cells,
};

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
    let water: Vec<Cell> =
        Size::TEN_BY_TEN.cells().filter(|&cell| fleet.ship_at(cell).is_none()).collect();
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
        for cell in Size::TEN_BY_TEN.cells() {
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
            while shots.len() < 100 {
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
