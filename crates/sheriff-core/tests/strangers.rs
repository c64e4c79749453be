//! The wizard against a rival whose name tells it nothing.

#[path = "../examples/strangers/series.rs"]
mod series;
#[path = "../examples/strangers/traitor.rs"]
mod traitor;

use series::{Mean, Series};
use sheriff_core::Good::{Apple, Bread, Silk};
use sheriff_core::Strategy::{Basic, Bribed, Greedy, Wizard};
use sheriff_core::{
    Action, Bag, Bot, Cards, Coins, Edition, Game, Good, Seed, Setup, Turn, Verdict,
};
use traitor::Traitor;

const SECRETS: u64 = 40;

fn game(edition: Edition, names: [&str; 2], deal: u64) -> Game {
    let setup = Setup::shuffled(edition, names, Seed::new(deal));
    Game::new(if edition == Edition::Y2019 { setup.with_rounds(2) } else { setup }).unwrap()
}

/// The low ends of the intervals for the wizard's share of the wins and for its margin.
fn assured_results(edition: Edition, deals: u64, rivals: Vec<Box<dyn Bot>>) -> [f64; 2] {
    let results = Series { edition, deals, seed: Seed::new(1) }.play(rivals).unwrap();
    [&results[0].wins, &results[0].margins]
        .map(|samples| Mean::of(samples))
        .map(|mean| mean.value - mean.error)
}

/// A 2018 game before its last bag, which seat 0 packs from `last_hand`. Seat 1 has six apples, and
/// seat 0 has five bread. Seat 0 has also given seat 1 a bribe of this many coins.
fn before_last_bag(bribe: i32, last_hand: [Good; 6]) -> Game {
    let first_hands = [&[Bread; 5], &last_hand[..1], &[Apple; 6]].concat();
    let deck = [&first_hands, &[Apple; 3][..], &last_hand[1..], &[Apple; 20]].concat();
    let mut game = Game::new(Setup::new(Edition::Y2018, ["a", "b"], deck)).unwrap();
    let apples = Bag::new(Cards::repeat(Apple, 3), Apple);
    for bag in
        [apples, Bag::new(Cards::repeat(Bread, 5), Bread).with_bribe(Coins::new(bribe)), apples]
    {
        let merchant = game.to_move().unwrap();
        game.play(Action::Pack(bag)).unwrap();
        game.play(Action::Judge(merchant, Verdict::Pass)).unwrap();
    }
    game
}

/// For how many of the secrets the wizard, in the seat to move, lies or inspects.
fn lies_or_inspections(game: &Game) -> usize {
    let view = game.view(game.to_move().unwrap());
    let is_counted = |&secret: &u64| match Wizard.bot(Seed::new(secret)).act(&view) {
        Action::Pack(bag) => !bag.is_honest(),
        action => matches!(action, Action::Judge(_, Verdict::Inspect)),
    };
    (0..SECRETS).filter(is_counted).count()
}

/// The turns of one deal against `basic` under this name, for each of the secrets.
fn turns_by_secret(name: &str) -> Vec<Vec<Turn>> {
    let play = |secret| {
        let mut game = game(Edition::Y2018, ["wizard", name], 1);
        game.run(&mut [Wizard, Basic].map(|strategy| strategy.bot(Seed::new(secret)))).unwrap();
        game.turns().to_vec()
    };
    (0..SECRETS).map(play).collect()
}

#[test]
fn it_beats_a_traitor_and_a_smuggler() {
    for &edition in Edition::ALL {
        for rival in [Box::new(Traitor(Greedy)) as Box<dyn Bot>, Box::new(Bribed)] {
            let [wins, margin] = assured_results(edition, 25, vec![rival]);
            assert!(wins > 0.45 && margin > 0.0, "{edition}: {wins}, {margin}");
        }
    }
}

#[test]
fn it_learns_the_habits_of_scripts_under_other_names() {
    for &edition in Edition::ALL {
        let [wins, _] = assured_results(edition, 12, vec![Box::new(Basic), Box::new(Greedy)]);
        assert!(wins > 0.65, "{edition}: {wins}");
    }
}

#[test]
fn it_gambles_on_the_last_bag_only_if_the_truth_would_lose() {
    let hand = [Silk, Silk, Apple, Apple, Bread, Bread];
    // It is 1 point behind, or 17. Two bread add 8, and 8 more if they are opened.
    let (ahead, behind) = (before_last_bag(2, hand), before_last_bag(10, hand));
    let (when_ahead, when_behind) = (lies_or_inspections(&ahead), lies_or_inspections(&behind));
    assert!(when_ahead <= 2 && when_behind >= 20, "{when_ahead} and {when_behind}");
}

#[test]
fn it_opens_the_last_bag_less_if_the_damages_would_cost_it_the_game() {
    let inspections = |bribe| {
        let mut game = before_last_bag(bribe, [Bread; 6]);
        game.play(Action::Pack(Bag::new(Cards::repeat(Bread, 2), Bread))).unwrap();
        lies_or_inspections(&game)
    };
    // Two bread leave it 1 point ahead, or 19. Opening them moves the margin by 8.
    let (narrowly_ahead, safely_ahead) = (inspections(6), inspections(15));
    assert!(narrowly_ahead + 8 <= safely_ahead, "{narrowly_ahead} and {safely_ahead}");
}

#[test]
fn a_bribe_does_not_buy_the_inspection_that_an_honest_bag_needs() {
    let inspections = |bribe| {
        let mut game = before_last_bag(6, [Bread; 6]);
        let bag = Bag::new(Cards::repeat(Bread, 2), Bread).with_bribe(Coins::new(bribe));
        game.play(Action::Pack(bag)).unwrap();
        lies_or_inspections(&game)
    };
    assert!(inspections(12) <= inspections(0) + 1);
}

#[test]
fn it_keeps_the_rules_in_the_longest_games_with_the_largest_bribes() {
    for players in [2, 4] {
        let setup = Setup::shuffled(Edition::Y2019, vec!["stranger"; players], Seed::new(1));
        let mut game = Game::new(setup.with_rounds(5)).unwrap();
        while let Some(seat) = game.to_move() {
            let view = game.view(seat);
            let action = match (seat.index(), Bribed.act(&view)) {
                (0, _) => Wizard.act(&view),
                (_, Action::Pack(bag)) => Action::Pack(bag.with_bribe(*view.legal_bribes().end())),
                (_, verdict) => verdict,
            };
            game.play(action).unwrap();
        }
    }
}

#[test]
fn the_secret_decides_whether_it_opens_a_strangers_bag() {
    let games = turns_by_secret("stranger");
    let opened = games.iter().filter(|turns| turns[0].verdict() == Verdict::Inspect).count();
    assert!((10..=35).contains(&opened), "{opened} of 40");
    assert_eq!(games, turns_by_secret("stranger"));
}

#[test]
fn the_secret_plays_no_part_against_a_script() {
    let games = turns_by_secret("basic");
    assert!(games.iter().all(|turns| *turns == games[0]));
}

#[test]
fn a_strategy_plays_as_its_bot_with_seed_zero() {
    for deal in 0..5 {
        let mut games = [(); 2].map(|()| game(Edition::Y2018, ["wizard", "stranger"], deal));
        games[0].run(&mut [Wizard, Greedy]).unwrap();
        games[1].run(&mut [Wizard, Greedy].map(|strategy| strategy.bot(Seed::new(0)))).unwrap();
        assert_eq!(games[0].turns(), games[1].turns());
    }
}

#[test]
fn it_lies_to_a_stranger_about_one_time_in_five() {
    let lies_in = |&deal: &u64| {
        let game = game(Edition::Y2018, ["stranger", "wizard"], deal);
        !Wizard.bot(Seed::new(deal)).pack(&game.view(game.to_move().unwrap())).is_honest()
    };
    let lies = (0..200).filter(lies_in).count();
    // At that rate a sheriff gains nothing by opening a bag, and nothing by passing it.
    assert!((20..60).contains(&lies), "{lies} of 200");
}

#[test]
fn it_takes_a_bribe_that_is_worth_more_than_any_find() {
    let deck = vec![Silk; 60];
    let mut game = Game::new(Setup::new(Edition::Y2018, ["wizard", "stranger"], deck)).unwrap();
    let bag = Bag::new(Cards::repeat(Silk, 1), Apple).with_bribe(Coins::new(40));
    game.play(Action::Pack(bag)).unwrap();
    let view = game.view(game.to_move().unwrap());
    for secret in 0..20 {
        let verdict = Wizard.bot(Seed::new(secret)).judge(&view, view.offers().next().unwrap());
        assert_eq!(verdict, Verdict::Pass);
    }
}
