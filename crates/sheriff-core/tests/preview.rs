//! `Game::preview` gives what `Game::run` would, from any position, and leaves no trace.

use sheriff_core::Strategy::{Basic, Bribed, Greedy, Royal, Wizard};
use sheriff_core::{
    Action, Bag, Edition, Game, Good, IllegalMove, Rng, Seed, Setup, Strategy, Verdict, View,
};

const SCRIPTS: [Strategy; 4] = [Basic, Greedy, Bribed, Royal];

/// Previews the position, and compares it with a copy that was never previewed.
fn check_preview(game: &mut Game, untouched: &Game, bots: &[Strategy]) {
    let mut refereed = untouched.clone();
    let expected = refereed.run(&mut bots.to_vec());
    let position = format!("{bots:?} after {} turns", game.turns().len());
    assert_eq!(game.preview(bots), expected, "{position}");

    assert_eq!(game.to_move(), untouched.to_move(), "{position}");
    assert_eq!(game.deck(), untouched.deck(), "{position}");
    for seat in game.seats() {
        assert_eq!(game.view(seat), untouched.view(seat), "{position}");
    }
    // The closed bags and the cards still to be drawn show only in the rest of the game.
    let mut continued = game.clone();
    assert_eq!(continued.run(&mut bots.to_vec()), expected, "{position}");
    assert_eq!(continued.turns(), refereed.turns(), "{position}");
}

/// A legal move that no script need ever make.
fn random_move(view: &View<'_>, rng: &mut Rng) -> Action {
    if let Some(offer) = view.offers().next() {
        let verdict = *rng.choose(&[Verdict::Inspect, Verdict::Pass]).unwrap();
        return Action::Judge(offer.merchant(), verdict);
    }
    let size = 1 + rng.below(*view.edition().bag_sizes().end() as u32) as usize;
    Action::Pack(Bag::new(view.hand().iter().take(size).collect(), Good::Apple))
}

/// Plays random moves, and checks a preview before each and after the last. Returns the refusal that
/// stopped the game, if one did.
fn check_every_position(
    setup: Setup,
    rng: &mut Rng,
    choose_bot: impl Fn(usize, &mut Rng) -> Strategy,
) -> Option<IllegalMove> {
    let mut game = Game::new(setup).unwrap();
    let mut untouched = game.clone();
    loop {
        let bots: Vec<_> = game.seats().map(|seat| choose_bot(seat.index(), rng)).collect();
        check_preview(&mut game, &untouched, &bots);
        let seat = game.to_move()?;
        let action = random_move(&game.view(seat), rng);
        let report = game.play(action);
        assert_eq!(report, untouched.play(action));
        if let Err(refusal) = report {
            return Some(refusal);
        }
    }
}

fn any_script(_seat: usize, rng: &mut Rng) -> Strategy {
    *rng.choose(&SCRIPTS).unwrap()
}

#[test]
fn a_preview_is_right_at_every_point_of_a_shuffled_game() {
    let mut rng = Rng::new(Seed::new(1));
    for &edition in Edition::ALL {
        for players in edition.players() {
            for deal in 0..5 {
                let setup = Setup::shuffled(edition, vec!["someone"; players], Seed::new(deal));
                let longer = setup.clone().with_rounds(2);
                let setup = if Game::new(longer.clone()).is_ok() { longer } else { setup };
                assert_eq!(check_every_position(setup, &mut rng, any_script), None);
            }
        }
    }
}

#[test]
fn a_preview_is_right_at_every_point_of_a_deck_that_may_run_out() {
    let mut rng = Rng::new(Seed::new(2));
    for &edition in Edition::ALL {
        let (mut finished, mut ran_out) = (0, 0);
        // The shortest decks last only by drawing confiscated cards, if at all.
        for size in 20..80 {
            let deck = (0..size).map(|_| *rng.choose(edition.goods()).unwrap()).collect();
            let setup = Setup::new(edition, ["a", "b", "c"], deck);
            match check_every_position(setup, &mut rng, any_script) {
                None => finished += 1,
                Some(IllegalMove::DeckRunsOut(_)) => ran_out += 1,
                Some(other) => panic!("{other}"),
            }
        }
        assert!(finished > 0 && ran_out > 0, "{edition}: {finished} finished, {ran_out} ran out");
    }
}

#[test]
fn a_preview_with_the_wizard_is_right_at_every_point() {
    let mut rng = Rng::new(Seed::new(3));
    for &edition in Edition::ALL {
        let setup = Setup::shuffled(edition, ["greedy", "wizard"], Seed::new(3));
        assert_eq!(check_every_position(setup, &mut rng, |seat, _| [Greedy, Wizard][seat]), None);
    }
}
