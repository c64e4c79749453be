//! With no mistake switched on, the simulator is the engine.

use sheriff_core::{Edition, Good, Rng, Seed, Strategy};

use super::play;
use super::rules::Rules;
use crate::ScriptedGame;

/// Any table of scripts. A deck of a few goods ruins players, and a short one may run out.
fn random_game(edition: Edition, rng: &mut Rng) -> ScriptedGame {
    let scripts: Vec<_> = Strategy::ALL.iter().copied().filter(|it| it.is_scripted()).collect();
    let players = *rng.choose(&Vec::from_iter(edition.players())).unwrap();
    let rounds = *rng.choose(&Vec::from_iter(edition.rounds(players))).unwrap();
    let kinds = 2 + rng.below(20);
    let goods: Vec<Good> = (0..kinds).map(|_| *rng.choose(edition.goods()).unwrap()).collect();
    let size = players * edition.hand_size()
        + rng.below((15 * rounds * players * players) as u32) as usize;
    ScriptedGame {
        edition,
        strategies: (0..players).map(|_| *rng.choose(&scripts).unwrap()).collect(),
        rounds,
        deck: (0..size).map(|_| *rng.choose(&goods).unwrap()).collect(),
    }
}

#[test]
fn every_bag_and_score_is_the_engines() {
    let mut rng = Rng::new(Seed::new(1));
    for &edition in Edition::ALL {
        let (mut finished, mut ran_out) = (0, 0);
        for _ in 0..3000 {
            let scripted = random_game(edition, &mut rng);
            let mut game = scripted.to_game();
            let outcome = game.run(&mut scripted.strategies.clone()).ok();
            let played = play(&scripted, &Rules::of(edition));
            let ranking = played.as_ref().map(|played| played.ranking.clone());
            assert_eq!(ranking, outcome.map(|outcome| outcome.ranking()), "{scripted:?}");
            let Some(played) = played else {
                ran_out += 1;
                continue;
            };
            finished += 1;
            assert_eq!(played.bags.len(), game.turns().len());
            for (ours, turn) in played.bags.iter().zip(game.turns()) {
                assert_eq!(
                    (ours.round, ours.sheriff, ours.merchant, ours.bag, ours.verdict),
                    (turn.round(), turn.sheriff(), turn.merchant(), turn.bag(), turn.verdict()),
                );
                assert_eq!((ours.payment, ours.delivered), (turn.payment(), turn.delivered()));
            }
        }
        assert!(finished > 1000 && ran_out > 30, "{edition}: {finished} and {ran_out}");
    }
}
