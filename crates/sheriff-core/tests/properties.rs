//! What holds in every game, however it is played.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sheriff_core::{
    Action, Bag, Cards, Coins, Edition, Game, Good, IllegalMove, Rng, Seat, Seed, Setup, Verdict,
    View,
};

fn games() -> impl Strategy<Value = (Game, Rng)> {
    (prop::sample::select(Edition::ALL), 0..6_usize, 1..3_usize, any::<u64>()).prop_map(
        |(edition, extra, rounds, seed)| {
            let names = vec!["someone"; (2 + extra).min(*edition.players().end())];
            let setup = Setup::shuffled(edition, names, Seed::new(seed));
            let setup = if edition == Edition::Y2019 { setup.with_rounds(rounds) } else { setup };
            (Game::new(setup).unwrap(), Rng::new(Seed::new(seed).derive(1)))
        },
    )
}

/// Any move at all, legal about one time in four.
fn wild_action(view: &View<'_>, rng: &mut Rng) -> Action {
    let any_good = |rng: &mut Rng| *rng.choose(Edition::Y2019.goods()).unwrap();
    if rng.below(2) == 0 {
        let verdict =
            *rng.choose(&[Verdict::Inspect, Verdict::Pass, Verdict::PassRefusingBribe]).unwrap();
        return Action::Judge(Seat::new(rng.below(7) as usize).unwrap(), verdict);
    }
    let mut cards: Cards = view.hand().iter().filter(|_| rng.below(3) > 0).collect();
    if rng.below(4) == 0 {
        cards.push(any_good(rng));
    }
    let bribe = *rng.choose(&[0, 0, 0, 1, 7, 40, -1, i32::MAX]).unwrap();
    Action::Pack(Bag::new(cards, any_good(rng)).with_bribe(Coins::new(bribe)))
}

/// Plays wild moves to the end, and shows `watch` the game before and after each.
fn play_wildly(
    game: &mut Game,
    rng: &mut Rng,
    mut watch: impl FnMut(&Game, Action, Result<(), IllegalMove>, &Game),
) {
    while let Some(seat) = game.to_move() {
        let (before, action) = (game.clone(), wild_action(&game.view(seat), rng));
        let result = game.play(action).map(drop);
        watch(&before, action, result, game);
    }
}

fn sorted(cards: impl IntoIterator<Item = Good>) -> Vec<Good> {
    let mut cards: Vec<Good> = cards.into_iter().collect();
    cards.sort();
    cards
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn coins_are_conserved_and_scores_add_up((mut game, mut rng) in games()) {
        let all_coins = game.edition().starting_coins() * game.players().len();
        play_wildly(&mut game, &mut rng, |_, _, _, game| {
            assert_eq!(game.seats().map(|seat| game.view(seat).coins(seat)).sum::<Coins>(), all_coins);
        });
        for (seat, total) in game.outcome().unwrap().ranking() {
            let score = game.score(seat);
            prop_assert_eq!(score.coins() + game.edition().goods().iter().map(|&good| score.points(good)).sum(), total);
        }
    }

    #[test]
    fn cards_are_conserved((mut game, mut rng) in games()) {
        let mut burned = Vec::new();
        play_wildly(&mut game, &mut rng, |before, action, result, _| {
            if let (Action::Pack(bag), Ok(()), Edition::Y2019) = (action, result, before.edition()) {
                let mut hand = sorted(before.view(before.to_move().unwrap()).hand().iter());
                bag.cards().iter().for_each(|good| _ = hand.remove(hand.binary_search(&good).unwrap()));
                burned.extend(hand);
            }
        });
        let mut cards = burned;
        cards.extend(game.turns().iter().flat_map(|turn| turn.confiscated().iter()));
        for seat in game.seats() {
            let view = game.view(seat);
            cards.extend(view.hand().iter());
            cards.extend(view.stall(seat).iter().flat_map(|(good, count)| vec![good; count]));
        }
        let drawn = cards.len();
        prop_assert_eq!(sorted(cards), sorted(game.deck()[..drawn].to_vec()));
    }

    #[test]
    fn an_illegal_move_changes_nothing((mut game, mut rng) in games()) {
        let mut legal_only = game.clone();
        let mut refusals = 0;
        play_wildly(&mut game, &mut rng, |_, action, result, game| {
            match result {
                Ok(()) => _ = legal_only.play(action).unwrap(),
                Err(_) => refusals += 1,
            }
            assert!(game.seats().all(|seat| game.view(seat) == legal_only.view(seat)));
        });
        prop_assert!(refusals > 0);
        prop_assert_eq!(format!("{game:?}"), format!("{legal_only:?}"));
    }

    #[test]
    fn a_rotation_replays_the_listed_deck((mut game, mut rng) in games()) {
        let mut stacked = Game::new(Setup::new(game.edition(), game.players(), game.deck()).with_rounds(game.rounds())).unwrap();
        play_wildly(&mut game, &mut rng, |_, _, _, _| {});
        game.rotate();
        play_wildly(&mut game, &mut rng, |_, action, result, game| {
            assert_eq!(stacked.play(action).map(drop), result);
            assert!(game.seats().all(|seat| game.view(seat) == stacked.view(seat)));
        });
    }
}

#[test]
fn a_preview_agrees_with_the_referee_on_any_deck() {
    use sheriff_core::Strategy::{Basic, Bribed, Greedy, Royal};

    let mut rng = Rng::new(Seed::new(1));
    let mut ran_out = 0;
    for &edition in Edition::ALL.iter().cycle().take(3000) {
        let players = 2 + rng.below(*edition.players().end() as u32 - 1);
        let mut bots: Vec<_> =
            (0..players).map(|_| *rng.choose(&[Basic, Greedy, Bribed, Royal]).unwrap()).collect();
        let goods = &edition.goods()[rng.below(edition.goods().len() as u32) as usize..];
        let size = if edition == Edition::Y2018 { 24 + rng.below(120) } else { 900 };
        let setup = Setup::new(
            edition,
            bots.iter().map(|bot| bot.name()),
            (0..size).map(|_| *rng.choose(goods).unwrap()).collect(),
        );
        let mut game =
            Game::new(if edition == Edition::Y2019 { setup.with_rounds(2) } else { setup })
                .unwrap();
        let previewed = game.preview(&bots);
        assert_eq!(previewed, game.run(&mut bots));
        ran_out += usize::from(previewed.is_err());
    }
    assert!((50..1000).contains(&ran_out), "{ran_out}");
}
