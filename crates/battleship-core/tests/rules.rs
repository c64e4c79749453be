//! Turns and endings under each rule set, and what seeds give.

use std::convert::Infallible;

use battleship_core::{
    Action, Bot, Direction, Fleet, Game, Layout, PlacementError, Reply, Rng, Rules, Seat, Seed,
    Setup, SetupError, Ship, ShipKind, Strategy, solo,
};

fn fleet(rules: Rules) -> Fleet {
    Fleet::random(rules, &mut Rng::new(Seed::new(7)))
}

/// Both players have the same fleet. Returns its cells, ship by ship.
fn mirrored(rules: Rules) -> (Game, Vec<Action>) {
    let hits =
        fleet(rules).ships().iter().flat_map(|ship| ship.cells()).map(Action::Shoot).collect();
    (Game::new(Setup::new([fleet(rules), fleet(rules)])).unwrap(), hits)
}

fn play(game: &mut Game, by: Seat, actions: &[Action]) -> Vec<Reply> {
    let replies = actions
        .iter()
        .map(|&action| game.play(action).unwrap())
        .inspect(|report| assert_eq!(report.by(), by));
    replies.map(|report| report.reply()).collect()
}

#[test]
fn standard_alternates_and_ends_at_18() {
    let (mut game, hits) = mirrored(Rules::Standard);
    hits.iter().flat_map(|&hit| [hit; 2]).take(35).for_each(|hit| _ = game.play(hit).unwrap());
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.scores()), (Some(Seat::First), [18, 17]));
    assert_eq!(game.reports()[6].reply(), Reply::Sunk(None));
}

#[test]
fn classic_names_a_sunk_ship_and_a_second_shot_is_a_miss() {
    let (mut game, hits) = mirrored(Rules::Classic);
    hits[..5]
        .iter()
        .flat_map(|&hit| [hit, hits[0]])
        .for_each(|action| _ = game.play(action).unwrap());
    let replies =
        |seat| game.view(seat).shots().iter().map(|shot| shot.reply()).collect::<Vec<_>>();
    assert_eq!(replies(Seat::First)[4], Reply::Sunk(Some(ShipKind::Carrier)));
    assert_eq!(
        (&replies(Seat::Second)[..2], game.score(Seat::Second)),
        (&[Reply::Hit, Reply::Miss][..], 1)
    );
}

#[test]
fn course_grants_the_second_player_exactly_one_last_shot() {
    for (lead, winner) in [(19, None), (18, Some(Seat::First))] {
        let (mut game, hits) = mirrored(Rules::Course);
        play(&mut game, Seat::First, &[Action::ShootWide]);
        play(&mut game, Seat::Second, &[&hits[..lead], &[Action::ShootWide]].concat());
        play(&mut game, Seat::First, &hits[..19]);
        assert!(!game.awaits_last_shot());
        play(&mut game, Seat::First, &hits[19..]);
        assert!(game.awaits_last_shot());
        assert_eq!(game.outcome(), None);
        play(&mut game, Seat::Second, &hits[lead..=lead]);
        assert_eq!(game.outcome().unwrap().winner(), winner);
        assert!(!game.awaits_last_shot());
    }
}

#[test]
fn a_player_without_shots_is_skipped_until_both_are() {
    let (_, hits) = mirrored(Rules::Course);
    let mut game =
        Game::new(Setup::new([fleet(Rules::Course), fleet(Rules::Course)]).with_win_score(10))
            .unwrap();
    play(&mut game, Seat::First, &[Action::ShootWide]);
    play(&mut game, Seat::Second, &hits[..9]);
    while game.shots_left(Seat::Second) > 0 {
        game.play(Action::ShootWide).unwrap();
    }
    let mut wasted = game.clone();
    play(&mut wasted, Seat::First, &[Action::ShootWide; 9]);
    assert_eq!(wasted.outcome().unwrap().winner(), None);
}

#[test]
fn a_setup_must_be_playable() {
    let standard = || Setup::new([fleet(Rules::Standard), fleet(Rules::Standard)]);
    assert_eq!(
        Game::new(standard().with_win_score(21)),
        Err(SetupError::WinScore(21, Rules::Standard))
    );
    assert_eq!(
        Game::new(standard().with_win_score(0)),
        Err(SetupError::WinScore(0, Rules::Standard))
    );
    assert_eq!(
        Game::new(Setup::new([fleet(Rules::Standard), fleet(Rules::Course)])),
        Err(SetupError::MixedRules(Rules::Standard, Rules::Course))
    );
}

#[test]
fn each_strategy_needs_fewer_shots_than_the_one_before() {
    let totals = [Strategy::Random, Strategy::Adjacent, Strategy::Density].map(|strategy| {
        let (mut rng, mut bot) = (Rng::new(Seed::new(1)), strategy.bot(Seed::new(2)));
        (0..300)
            .map(|_| {
                solo(&Fleet::random(Rules::Classic, &mut rng), |view| {
                    Ok::<_, Infallible>(bot.aim(view))
                })
                .unwrap()
            })
            .sum::<usize>()
            / 300
    });
    assert!(matches!(totals, [94..=96, 60..=65, 42..=46]), "{totals:?}");
}

#[test]
fn at_sea_a_hit_shoots_again_and_there_is_no_last_shot() {
    let (mut game, hits) = mirrored(Rules::Sea);
    play(&mut game, Seat::First, &hits);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.scores()), (Some(Seat::First), [20, 0]));
}

#[test]
fn at_sea_ships_may_not_touch_even_at_a_corner() {
    let boat = |at: &str| {
        Ship::new(ShipKind::TorpedoBoat, at.parse().unwrap(), Direction::Horizontal).unwrap()
    };
    let place_beside = |rules, at| {
        let mut layout = Layout::new(rules);
        layout.place(boat("J5")).unwrap();
        layout.place(boat(at))
    };
    for at in ["I4", "I5", "I6", "J4", "J6"] {
        let touching = PlacementError::Touching { ship: boat(at), placed: boat("J5") };
        assert_eq!(place_beside(Rules::Sea, at), Err(touching));
        assert_eq!(place_beside(Rules::Standard, at), Ok(()));
    }
    for at in ["H5", "J7", "A5", "A6"] {
        assert_eq!(place_beside(Rules::Sea, at), Ok(()));
    }
}
