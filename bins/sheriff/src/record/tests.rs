use parlour_arena::FaultKind;
use parlour_text::Source;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sheriff_core::{Edition, Rng, Seed, Setup};

use super::*;

const AWKWARD_NAME: &str = "[ a#\"'“”\\\\{`=\\x00\\r\\n\\x1a\u{feff}\u{200b}\u{2028}İΣ船]{0,8}";

/// Any legal move may come, and now and then the mover is said to have forfeited before it.
fn play_at_random(game: &mut Game, reason: FaultKind, rng: &mut Rng) -> Vec<Departure> {
    let mut departures = Vec::new();
    while let Some(seat) = game.to_move() {
        if rng.below(8) == 0 {
            departures.push(Departure { seat, reason, after_turns: game.turns().len() });
        }
        let actions: Vec<_> = game.view(seat).legal_actions().collect();
        game.play(actions[rng.below(actions.len() as u32) as usize]).unwrap();
    }
    departures
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_record_that_can_be_written_is_accepted(
        (edition, names) in select(Edition::ALL).prop_flat_map(|edition| {
            (Just(edition), proptest::collection::vec(AWKWARD_NAME, edition.players()))
        }),
        rounds in 1..=5_usize,
        reason in select(&FaultKind::ALL),
        seed: u64,
    ) {
        let seed = Seed::new(seed);
        let setup = Setup::shuffled(edition, names, seed);
        let mut game = Game::new(setup.clone().with_rounds(rounds)).or_else(|_| Game::new(setup))?;
        game.rotate();
        let departures = play_at_random(&mut game, reason, &mut Rng::new(seed));
        let outcome = game.outcome().unwrap();
        let record = serde_json::to_vec(&RecordJson::new(&game, &outcome).with_forfeits(&departures))?;

        let source = Source::from_bytes("record", &record)?;
        let replayed = referee(&source)?;
        prop_assert!(source.take_warnings().is_empty());
        prop_assert_eq!(replayed.outcome.scores(), outcome.scores());
        prop_assert_eq!(replayed.game.turns().len(), game.turns().len());
        prop_assert_eq!(replayed.forfeits.len(), departures.len());
    }
}
