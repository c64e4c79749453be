use std::io::Write;

use parlour_cli::inform;
use parlour_text::{Diagnostic, Source, counted};
use sheriff_core::{Forfeit, Game, Record};

use crate::cli::ReplayArgs;
use crate::explain::{write_explanation, write_ranking};
use crate::input;
use crate::player::built_in;

pub(crate) fn run(args: &ReplayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let (game, forfeits) = args.record.read(referee)?;
    for Forfeit { seat, reason, after_turns } in forfeits {
        let (reason, turns) = (reason.name(), counted(after_turns, "turn"));
        inform(format_args!(
            "Seat {seat} forfeited ({reason}) after {turns}, and a stand-in played on."
        ));
    }
    if args.explain {
        write_explanation(out, &game)?;
    }
    Ok(write_ranking(out, &game)?)
}

fn referee(source: &Source) -> Result<(Game, Vec<Forfeit>), Diagnostic> {
    let text = source.json_text();
    let record: Record = text.json().map_err(|error| match input::read(source, built_in()) {
        Ok(_) => source
            .error("this is a game to be played, not a record")
            .help(format!("\"sheriff {} --json\" prints its record", source.name())),
        Err(_) => error,
    })?;
    let game = record.replay().map_err(|error| text.json_at(&error.pointer()).error(error))?;
    Ok((game, record.forfeits().to_vec()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use sheriff_core::ForfeitReason::{self, Crash, Illegal, Malformed, Timeout};
    use sheriff_core::{Edition, Rng, Seed, Setup};

    use super::*;

    const AWKWARD_NAME: &str = "[ a#\"'“”\\\\{`=\\x00\\r\\n\\x1a\u{feff}\u{200b}\u{2028}İΣ船]{0,8}";

    /// Any legal move may come, and now and then the mover is said to have forfeited before it.
    fn play_at_random(game: &mut Game, reason: ForfeitReason, rng: &mut Rng) -> Vec<Forfeit> {
        let mut forfeits = Vec::new();
        while let Some(seat) = game.to_move() {
            if rng.below(8) == 0 {
                forfeits.push(Forfeit { seat, reason, after_turns: game.turns().len() });
            }
            let actions: Vec<_> = game.view(seat).legal_actions().collect();
            game.play(actions[rng.below(actions.len() as u32) as usize]).unwrap();
        }
        forfeits
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_record_that_can_be_written_is_accepted(
            (edition, names) in select(Edition::ALL).prop_flat_map(|edition| {
                (Just(edition), proptest::collection::vec(AWKWARD_NAME, edition.players()))
            }),
            rounds in 1..=5_usize,
            reason in select(&[Timeout, Crash, Malformed, Illegal]),
            seed: u64,
        ) {
            let seed = Seed::new(seed);
            let setup = Setup::shuffled(edition, names, seed);
            let mut game = Game::new(setup.clone().with_rounds(rounds)).or_else(|_| Game::new(setup))?;
            game.rotate();
            let forfeits = play_at_random(&mut game, reason, &mut Rng::new(seed));
            let outcome = game.outcome().unwrap();
            let record = serde_json::to_vec(&game.record().unwrap().with_forfeits(forfeits.clone()))?;

            let source = Source::from_bytes("record", &record)?;
            let (replayed, noted) = referee(&source)?;
            prop_assert!(source.take_warnings().is_empty());
            prop_assert_eq!(replayed.outcome(), Some(outcome));
            prop_assert_eq!(replayed.turns().len(), game.turns().len());
            prop_assert_eq!(noted, forfeits);
        }
    }
}
