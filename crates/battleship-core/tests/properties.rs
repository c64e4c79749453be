//! What holds in every game, however it is played.

use battleship_core::{
    Action, Bot, Cell, Fleet, Game, IllegalMove, Layout, Radar, Reply, Rng, Rules, Seat, Seed,
    Setup, Size, Strategy,
};
use proptest::prelude::{ProptestConfig, any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

fn any_cell(rng: &mut Rng) -> Cell {
    Size::TEN_BY_TEN.cells().nth(rng.below(100) as usize).unwrap()
}

fn new_game(rules: Rules, rng: &mut Rng) -> Game {
    Game::new(Setup::new([(); 2].map(|()| Fleet::random(rules, rng)))).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_ship_cell_scores_once_and_each_ship_sinks_once(rules in prop::sample::select(Rules::ALL), seed: u64) {
        let mut rng = Rng::new(Seed::new(seed));
        let mut game = new_game(rules, &mut rng);
        while game.to_move().is_some() {
            game.play(Action::Shoot(any_cell(&mut rng))).unwrap();
        }
        for seat in Seat::ALL {
            let (view, ships) = (game.view(seat), game.fleet(seat.other()).ships());
            let was_shot = |cell| view.shots().iter().any(|shot| shot.at() == cell);
            let first_shots = || Size::TEN_BY_TEN.cells().filter_map(|cell| view.shots().iter().find(|shot| shot.at() == cell));
            let replies = |wanted: fn(Reply) -> bool| first_shots().filter(|shot| wanted(shot.reply())).count();
            prop_assert_eq!(ships.iter().flat_map(|ship| ship.cells()).filter(|&cell| was_shot(cell)).count(), game.score(seat));
            prop_assert_eq!(replies(|reply| reply != Reply::Miss), game.score(seat));
            prop_assert_eq!(replies(|reply| matches!(reply, Reply::Sunk(_))), ships.iter().filter(|ship| ship.cells().all(was_shot)).count());
        }
        let ended = game.clone();
        prop_assert_eq!(game.play(Action::Shoot(Cell::A1)), Err(IllegalMove::GameOver));
        prop_assert_eq!(game, ended);
    }

    #[test]
    fn a_refused_ship_changes_nothing(rules in prop::sample::select(Rules::ALL), seed: u64) {
        let mut rng = Rng::new(Seed::new(seed));
        let mut layout = Layout::new(rules);
        while layout.fleet().is_none() {
            let before = layout.clone();
            let ships = Fleet::random(*rng.choose(Rules::ALL).unwrap(), &mut rng).ships().to_vec();
            prop_assert!(layout.place(*rng.choose(&ships).unwrap()).is_ok() || layout == before);
        }
        let fleet = layout.fleet().unwrap();
        prop_assert_eq!(Size::TEN_BY_TEN.cells().filter_map(|cell| fleet.ship_at(cell)).count(), rules.fleet_cells());
    }

    #[test]
    fn a_view_ignores_the_ships_that_it_has_not_touched(rules in prop::sample::select(Rules::ALL), seed: u64) {
        let mut rng = Rng::new(Seed::new(seed));
        let mut game = new_game(rules, &mut rng);
        for _ in 0..12 {
            game.play(Action::Shoot(any_cell(&mut rng))).unwrap();
        }
        let view = game.view(Seat::First);
        let is_touched = |ship: &&battleship_core::Ship| ship.cells().any(|cell| view.reply_at(cell).is_some());
        let mut layout = Layout::new(rules);
        game.fleet(Seat::Second).ships().iter().filter(is_touched).for_each(|&ship| layout.place(ship).unwrap());
        while layout.fleet().is_none() {
            Fleet::random(rules, &mut rng).ships().iter().filter(|ship| !is_touched(ship)).for_each(|&ship| _ = layout.place(ship));
        }

        let mut other = Game::new(Setup::new([game.fleet(Seat::First).clone(), layout.fleet().unwrap()])).unwrap();
        game.reports().iter().for_each(|report| _ = other.play(report.action()).unwrap());
        prop_assert!(other.fleet(Seat::Second) != game.fleet(Seat::Second));
        prop_assert_eq!(other.view(Seat::First), view);
    }

    #[test]
    fn no_bot_repeats_a_shot_whatever_it_is_told(
        rules in prop::sample::select(Rules::ALL),
        strategy in prop::sample::select(Strategy::ALL),
        (hits, sinkings) in (0..10_u32, 0..10_u32),
        seed in any::<u64>(),
    ) {
        let (mut rng, mut radar, mut bot) = (Rng::new(Seed::new(seed)), Radar::new(rules), strategy.bot(Seed::new(seed)));
        for _ in Size::TEN_BY_TEN.cells() {
            let cell = bot.aim(&radar.view());
            prop_assert_eq!(radar.view().reply_at(cell), None);
            let named = rng.choose(Rules::Classic.kinds()).copied().filter(|_| rng.below(3) == 0);
            radar.record(cell, match (rng.below(12) < hits, rng.below(12) < sinkings) {
                (false, _) => Reply::Miss,
                (true, false) => Reply::Hit,
                (true, true) => Reply::Sunk(named),
            });
            prop_assert!(radar.view().chances().is_none_or(|chances| chances.per_mille(cell) == 0));
        }
    }
}
