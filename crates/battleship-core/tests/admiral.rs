//! The admiral against random fleets, and against the shapes that trouble other bots.

use std::convert::Infallible;

use battleship_core::{
    Bot, BuiltIn, Cell, Direction, Fleet, Layout, Radar, Reply, Rng, Rules, Seed, Ship, Strategy,
    solo,
};

const GAMES: u64 = 200;

fn mean_shots(strategy: Strategy, mut fleet: impl FnMut() -> Fleet) -> f64 {
    let shots = (0..GAMES).map(|game| aims(&mut strategy.bot(Seed::new(game)), &fleet()).len());
    shots.sum::<usize>() as f64 / GAMES as f64
}

fn aims(bot: &mut BuiltIn, fleet: &Fleet) -> Vec<Cell> {
    let mut aims = Vec::new();
    let Ok(_) = solo(fleet, |view| {
        aims.push(bot.aim(view));
        Ok::<_, Infallible>(aims[aims.len() - 1])
    });
    aims
}

/// The classic ships, longest first, each running right from its cell.
fn classic_fleet(starts: [&str; 5]) -> Fleet {
    let mut layout = Layout::new(Rules::Classic);
    for (&kind, start) in Rules::Classic.ships().iter().zip(starts) {
        let ship = Ship::new(kind, start.parse().unwrap(), Direction::Horizontal);
        layout.place(ship.unwrap()).unwrap();
    }
    layout.fleet().unwrap()
}

#[test]
fn it_gives_up_little_against_random_fleets() {
    let limits = [
        (Rules::Classic, 47.5),
        (Rules::Standard, 60.5),
        (Rules::Sea, 59.0),
        (Rules::Course, 87.0),
    ];
    for (rules, most) in limits {
        let mut rng = Rng::new(Seed::new(1));
        let shots = mean_shots(Strategy::Admiral, || Fleet::random(rules, &mut rng));
        assert!(shots < most, "{rules}: {shots}");
    }
}

#[test]
fn edges_and_stacks_cost_it_less_than_they_cost_the_expert() {
    for starts in [["A1", "G1", "A10", "E10", "I10"], ["A4", "A3", "A2", "C1", "A1"]] {
        let [admiral, expert] = [Strategy::Admiral, Strategy::Expert]
            .map(|strategy| mean_shots(strategy, || classic_fleet(starts)));
        assert!(admiral < 54.0 && admiral < expert, "{starts:?}: {admiral} and {expert}");
    }
}

/// Long ships on the edges bar few cells, which leaves the boats the most water to hide in.
#[test]
fn at_sea_a_fleet_along_the_edges_costs_it_little() {
    let ships = "A-G1-H B-A3-V B-A10-H S-A7-V S-D1-H S-A1-H T-F10-H T-C3-H T-E3-H T-C8-H";
    let fleet = Fleet::parse(Rules::Sea, ships.split(' ')).unwrap();
    let shots = mean_shots(Strategy::Admiral, || fleet.clone());
    assert!(shots < 65.0, "{shots}");
}

#[test]
fn a_seed_fixes_its_play_and_each_game_has_a_new_order() {
    let fleet = Fleet::random(Rules::Standard, &mut Rng::new(Seed::new(1)));
    let [mut bot, mut twin] = [(); 2].map(|()| Strategy::Admiral.bot(Seed::new(2)));
    let first_game = aims(&mut bot, &fleet);
    assert_eq!(aims(&mut twin, &fleet), first_game);
    assert_eq!(bot.place(Rules::Classic), twin.place(Rules::Classic));
    assert_ne!(aims(&mut bot, &fleet)[..5], first_game[..5]);
}

/// The file protocol never names a sunk ship, even under classic rules.
#[test]
fn it_does_without_the_names_of_sunk_ships() {
    let mut rng = Rng::new(Seed::new(1));
    let mut shots = 0;
    for game in 0..GAMES {
        let fleet = Fleet::random(Rules::Classic, &mut rng);
        let mut bot = Strategy::Admiral.bot(Seed::new(game));
        let mut unnamed = Radar::new(Rules::Classic);
        let Ok(needed) = solo(&fleet, |view| {
            if let Some(shot) = view.shots().last() {
                let is_sunk = matches!(shot.reply(), Reply::Sunk(_));
                unnamed.record(shot.at(), if is_sunk { Reply::Sunk(None) } else { shot.reply() });
            }
            Ok::<_, Infallible>(bot.aim(&unnamed.view()))
        });
        shots += needed as u64;
    }
    assert!(shots < 49 * GAMES, "{shots}");
}
