//! What a search is written on: the list of moves, samples and observations.

use std::collections::HashSet;

use sheriff_core::{
    Action, Bag, Bot, Cards, Coins, Edition, Game, Good, Observation, Rng, Seat, Seed, Setup,
    Strategy, Verdict, View,
};

const VERDICTS: [Verdict; 3] = [Verdict::Inspect, Verdict::Pass, Verdict::PassRefusingBribe];

fn random_move(view: &View<'_>, rng: &mut Rng) -> Action {
    match *rng.choose(&view.legal_actions().collect::<Vec<_>>()).unwrap() {
        Action::Pack(bag) if rng.below(2) == 0 => {
            let bribe = rng.below(view.legal_bribes().end().get() as u32 + 1);
            Action::Pack(bag.with_bribe(Coins::new(bribe as i32)))
        }
        action => action,
    }
}

/// Every position of a random game, to its end or until its deck runs out.
fn positions(setup: Setup, rng: &mut Rng) -> Vec<Game> {
    let mut game = Game::new(setup).unwrap();
    let mut positions = vec![game.clone()];
    while let Some(seat) = game.to_move()
        && game.play(random_move(&game.view(seat), rng)).is_ok()
    {
        positions.push(game.clone());
    }
    positions
}

/// Shuffled decks, decks of one or two goods, and decks so short that confiscated cards come back.
fn varied_positions(rng: &mut Rng) -> Vec<Game> {
    let mut setups = vec![Setup::shuffled(Edition::Y2019, ["a"; 3], Seed::new(1)).with_rounds(2)];
    for &edition in Edition::ALL {
        for players in [2, 3, *edition.players().end()] {
            let names = vec!["someone"; players];
            setups.push(Setup::shuffled(edition, names.clone(), Seed::new(rng.next_u64())));
            let mixes = [(&[Good::Silk][..], 500), (&[Good::Apple, Good::Chicken], 500)];
            for (goods, size) in mixes.into_iter().chain([(edition.goods(), 10 * players)]) {
                let deck = (0..size).map(|_| *rng.choose(goods).unwrap()).collect();
                setups.push(Setup::new(edition, names.clone(), deck));
            }
        }
    }
    setups.into_iter().flat_map(|setup| positions(setup, rng)).collect()
}

fn sorted(cards: impl Iterator<Item = Good>) -> Cards {
    let mut cards: Vec<Good> = cards.collect();
    cards.sort();
    cards.into_iter().collect()
}

/// Every verdict, and every part of the hand, also with one card too many, as every good.
fn conceivable_moves(hand: Cards) -> HashSet<Action> {
    let goods = Edition::Y2019.goods();
    let mut contents = HashSet::new();
    for chosen in 0..1 << hand.len() {
        let part = hand.iter().enumerate().filter(|(place, _)| chosen >> place & 1 == 1);
        let part = sorted(part.map(|(_, good)| good));
        contents.insert(part);
        contents.extend(goods.iter().map(|&extra| sorted(part.iter().chain([extra]))));
    }
    let bags =
        contents.iter().flat_map(|&cards| goods.iter().map(move |&good| Bag::new(cards, good)));
    let verdicts = (0..)
        .map_while(Seat::new)
        .flat_map(|seat| VERDICTS.map(|verdict| Action::Judge(seat, verdict)));
    bags.map(Action::Pack).chain(verdicts).collect()
}

/// Those of `moves` that the referee accepts.
fn accepted(game: &Game, moves: impl IntoIterator<Item = Action>) -> HashSet<Action> {
    let mut trial = game.clone();
    let accepts = |&action: &Action| trial.play(action).map(|_| trial = game.clone()).is_ok();
    moves.into_iter().filter(accepts).collect()
}

#[test]
fn the_list_holds_exactly_the_moves_that_the_referee_accepts() {
    let mut rng = Rng::new(Seed::new(1));
    for (edition, players) in [(Edition::Y2018, 2), (Edition::Y2018, 4), (Edition::Y2019, 3)] {
        for game in positions(Setup::shuffled(edition, vec!["a"; players], Seed::new(2)), &mut rng)
        {
            for view in game.seats().map(|seat| game.view(seat)) {
                let listed: Vec<Action> = view.legal_actions().collect();
                if game.to_move() != Some(view.seat()) {
                    assert!(listed.is_empty() && view.legal_bribes().is_empty());
                    continue;
                }
                let expected = accepted(&game, conceivable_moves(view.hand()));
                assert_eq!(listed.len(), expected.len());
                assert_eq!(HashSet::from_iter(listed), expected);
            }
        }
    }
}

#[test]
fn the_range_holds_exactly_the_bribes_that_the_referee_accepts() {
    let mut debts = 0;
    for game in varied_positions(&mut Rng::new(Seed::new(2))) {
        let Some(view) = game.to_move().map(|seat| game.view(seat)) else { continue };
        let bag = Bag::new(view.hand().iter().take(1).collect(), Good::Apple);
        let coins = view.coins(view.seat()).get();
        debts += usize::from(coins < 0);
        for bribe in [i32::MIN, -1, 0, 1, coins - 1, coins, coins + 1, i32::MAX].map(Coins::new) {
            let is_accepted = game.clone().play(Action::Pack(bag.with_bribe(bribe))).is_ok();
            assert_eq!(view.legal_bribes().contains(&bribe), is_accepted);
        }
    }
    assert!(debts > 0);
}

#[test]
fn a_view_has_the_scores_and_survives_as_an_observation() {
    for game in varied_positions(&mut Rng::new(Seed::new(3))) {
        for view in game.seats().map(|seat| game.view(seat)) {
            assert!(game.seats().all(|seat| view.score(seat) == game.score(seat)));
            assert_eq!(Observation::from(view).view(), view);
        }
    }
}

#[test]
fn a_sample_has_an_equal_view_and_can_be_finished_and_rotated() {
    let mut rng = Rng::new(Seed::new(4));
    for game in varied_positions(&mut rng) {
        let mut bots = vec![Strategy::Bribed; game.players().len()];
        for view in game.seats().map(|seat| game.view(seat)) {
            let mut sample = view.sample(&mut rng);
            assert_eq!(sample.view(view.seat()), view);
            let deck = sample.deck();
            assert_eq!(sample.preview(&bots).unwrap(), sample.run(&mut bots).unwrap());

            sample.rotate();
            assert_eq!(sample.deck(), deck);
            let setup = Setup::new(game.edition(), game.players(), deck).with_rounds(game.rounds());
            assert_eq!(
                sample.run(&mut bots).unwrap(),
                Game::new(setup).unwrap().run(&mut bots).unwrap()
            );
        }
    }
}

#[test]
fn a_samples_turns_can_be_played_on_its_deck() {
    let mut rng = Rng::new(Seed::new(5));
    for game in varied_positions(&mut rng) {
        for seat in game.seats() {
            let mut sample = game.view(seat).sample(&mut rng);
            let setup = Setup::new(game.edition(), game.players(), sample.deck());
            let mut again = Game::new(setup.with_rounds(game.rounds())).unwrap();
            // Finishing it brings its closed bags and its hands to light.
            sample.run(&mut vec![Strategy::Greedy; game.players().len()]).unwrap();
            for turns in sample.turns().chunk_by(|a, b| a.sheriff() == b.sheriff()) {
                let settled =
                    turns.iter().map(|turn| (turn.merchant(), turn.bag(), turn.verdict()));
                for (_, action) in Action::in_order_of_play(settled) {
                    again.play(action).unwrap();
                }
            }
            assert!(game.seats().all(|seat| again.view(seat) == sample.view(seat)));
        }
    }
}

#[test]
fn a_sample_of_a_usual_deck_is_a_usual_deck() {
    let mut rng = Rng::new(Seed::new(6));
    let sorted_deck = |game: &Game| {
        let mut deck = game.deck();
        deck.sort();
        deck
    };
    for game in positions(Setup::shuffled(Edition::Y2018, ["a"; 4], Seed::new(1)), &mut rng) {
        for seat in game.seats() {
            assert_eq!(sorted_deck(&game.view(seat).sample(&mut rng)), sorted_deck(&game));
        }
    }
}

#[test]
fn hidden_cards_are_drawn_evenly_from_those_not_seen() {
    const SAMPLES: usize = 4000;
    let mut rng = Rng::new(Seed::new(7));
    let game = Game::new(Setup::new(Edition::Y2018, ["a", "b"], vec![Good::Silk; 12])).unwrap();
    let view = game.view(game.to_move().unwrap());
    let (mut in_hand, mut on_top) = (0, 0);
    for _ in 0..SAMPLES {
        let sample = view.sample(&mut rng);
        in_hand += sample.view(view.sheriff()).hand().count(Good::Silk);
        on_top += sample.deck()[12..18].iter().filter(|&&good| good == Good::Silk).count();
    }
    // 14 of the 210 unseen cards are silk. The margin is four standard deviations.
    let expected = SAMPLES * 6 * 14 / 210;
    assert!(in_hand.abs_diff(expected) < 155 && on_top.abs_diff(expected) < 155);
}

#[test]
fn a_sample_does_not_depend_on_what_is_hidden() {
    let mut rng = Rng::new(Seed::new(8));
    let sample = |view: View<'_>| format!("{:?}", view.sample(&mut Rng::new(Seed::new(9))));
    for game in varied_positions(&mut rng).iter().step_by(3) {
        for view in game.seats().map(|seat| game.view(seat)) {
            let other = view.sample(&mut rng);
            assert_eq!(sample(other.view(view.seat())), sample(view));
        }
    }

    // Nor on the offer of an earlier merchant, which only the sheriff will see.
    let start = Game::new(Setup::shuffled(Edition::Y2018, ["a"; 3], Seed::new(1))).unwrap();
    let after = |mut bot: Strategy| {
        let mut game = start.clone();
        let bag = bot.pack(&game.view(game.to_move().unwrap()));
        game.play(Action::Pack(bag.with_bribe(Coins::new(bot as i32)))).unwrap();
        let view = game.view(game.to_move().unwrap());
        (format!("{view:?}"), sample(view))
    };
    assert_eq!(after(Strategy::Basic), after(Strategy::Bribed));
}
