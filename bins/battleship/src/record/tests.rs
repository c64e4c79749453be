use battleship_core::{Action, Cell, Fleet, Layout, Rng, Setup};
use parlour_text::Source;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

const AWKWARD_NAME: &str = "[ a#\"'“”\\\\{`=\\x00\\r\\n\\x1a\u{feff}\u{200b}\u{2028}İ船]{0,8}";

/// A match after this many ships and shots, with wasted shots and shots off the board.
fn progress(rules: Rules, moves: usize, rng: &mut Rng) -> Progress {
    let fleets = Seat::ALL.map(|_| Fleet::random(rules, rng));
    if moves < rules.ships().len() {
        let mut placed = [moves, rng.below(rules.ships().len() as u32 + 1) as usize];
        placed.rotate_left(rng.below(2) as usize);
        let layouts = [0, 1].map(|seat| {
            let mut layout = Layout::new(rules);
            let ships = &fleets[seat].ships()[..placed[seat]];
            ships.iter().for_each(|&ship| layout.place(ship).unwrap());
            layout
        });
        return Progress::Placing { rules, layouts };
    }
    let win_score = 1 + rng.below(rules.fleet_cells() as u32) as usize;
    let mut game = Game::new(Setup::new(fleets).with_win_score(win_score)).unwrap();
    while game.to_move().is_some() && rules.ships().len() + game.reports().len() < moves {
        let cell = Cell::all().nth(rng.below(110) as usize);
        game.play(cell.map_or(Action::ShootWide, Action::Shoot)).unwrap();
    }
    Progress::Battle(Box::new(game))
}

fn written(record: &Record) -> String {
    serde_json::to_string(&RecordJson::from(record)).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_record_that_can_be_written_is_accepted(
        rules in select(Rules::ALL),
        moves in prop_oneof![0..12_usize, 0..300_usize],
        names in [AWKWARD_NAME, AWKWARD_NAME],
        seed: u64,
        quitter in proptest::option::of((select(&Seat::ALL), select(&FaultKind::ALL))),
    ) {
        let seed = Seed::new(seed);
        let progress = progress(rules, moves, &mut Rng::new(seed));
        let forfeit = quitter.filter(|&(seat, _)| progress.owes_a_move(seat));
        let record = Record { seed: Some(seed), names, progress, forfeit };

        let source = Source::from_bytes("record", written(&record).as_bytes())?;
        let replayed = referee(&source)?;
        prop_assert!(source.take_warnings().is_empty());
        // A name loses its outer spaces and invisible marks.
        let replayed = Record { names: record.names.clone(), ..replayed };
        prop_assert_eq!(written(&replayed), written(&record));
    }
}
