//! What a view lists and holds, at every step of whole games.

use battleship_core::{
    Action, Fleet, Game, Observation, Radar, Reply, Rng, Rules, Seat, Seed, Setup, Size,
};

fn every_action() -> Vec<Action> {
    Size::TEN_BY_TEN.cells().map(Action::Shoot).chain([Action::ShootWide]).collect()
}

/// Low winning scores end in a win or a last shot, and high ones at the shot limit.
fn at_every_step(mut check: impl FnMut(&Game)) {
    let mut rng = Rng::new(Seed::new(1));
    for &rules in Rules::ALL {
        for win_score in [1, 1, 2, 3, 6, rules.win_score()] {
            let fleets = [(); 2].map(|()| Fleet::random(rules, &mut rng));
            let mut game = Game::new(Setup::new(fleets).with_win_score(win_score)).unwrap();
            check(&game);
            while game.play(*rng.choose(&every_action()).unwrap()).is_ok() {
                check(&game);
            }
        }
    }
}

#[test]
fn the_legal_actions_are_exactly_those_that_play_accepts() {
    at_every_step(|game| {
        for seat in Seat::ALL {
            let mut accepted = every_action();
            accepted.retain(|&action| game.clone().play_for(seat, action).is_ok());
            assert_eq!(game.view(seat).legal_actions().collect::<Vec<_>>(), accepted);
        }
    });
}

#[test]
fn a_view_has_its_own_fleet_and_the_shots_at_it_and_an_observation_keeps_them() {
    at_every_step(|game| {
        for seat in Seat::ALL {
            let view = game.view(seat);
            assert_eq!(view.fleet(), Some(game.fleet(seat)));
            assert_eq!(view.enemy_shots(), Some(game.view(seat.other()).shots()));
            assert_eq!(Observation::from(view).view(), view);
        }
    });
}

#[test]
fn a_radar_has_actions_until_it_wins_or_runs_out_of_shots() {
    for (reply, shots) in [(Reply::Hit, 17), (Reply::Miss, 100)] {
        let mut radar = Radar::new(Rules::Classic);
        for cell in Size::TEN_BY_TEN.cells().take(shots) {
            assert_eq!(radar.view().legal_actions().collect::<Vec<_>>(), every_action());
            radar.record(cell, reply);
        }
        assert_eq!(radar.view().legal_actions().next(), None);
        assert_eq!((radar.view().fleet(), radar.view().enemy_shots()), (None, None));
    }
}
