//! The wizard against a rival whose name tells it nothing.

use sheriff_core::Strategy::{Basic, Bribed, Greedy, Wizard};
use sheriff_core::{
    Action, Bag, Bot, Cards, Coins, Edition, Game, Good, Offer, Seed, Setup, Turn, Verdict, View,
};

/// Wins trust for half the game, and then smuggles all that it can and opens every bag.
struct Traitor;

impl Bot for Traitor {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        if 2 * view.round() <= view.rounds() {
            return Basic.pack(view);
        }
        let mut hand: Vec<Good> = view.hand().iter().collect();
        hand.sort_by_key(|good| good.is_legal());
        Bag::new(hand.into_iter().take(*view.edition().bag_sizes().end()).collect(), Good::Apple)
    }

    fn judge(&mut self, view: &View<'_>, _: Offer) -> Verdict {
        if 2 * view.round() <= view.rounds() { Verdict::Pass } else { Verdict::Inspect }
    }
}

fn game(edition: Edition, names: [&str; 2], deal: u64) -> Game {
    let setup = Setup::shuffled(edition, names, Seed::new(deal));
    Game::new(if edition == Edition::Y2019 { setup.with_rounds(2) } else { setup }).unwrap()
}

/// The wizard's total lead over both seat orders of 30 deals.
fn lead_over(rival: &mut dyn Bot, edition: Edition) -> Coins {
    let mut lead = Coins::ZERO;
    for deal in 0..30 {
        let mut game = game(edition, ["wizard", "stranger"], deal);
        let mut wizard = Wizard.bot(Seed::new(deal));
        let first = game.run(&mut [&mut wizard as &mut dyn Bot, &mut *rival]).unwrap();
        game.rotate();
        let second = game.run(&mut [&mut *rival, &mut wizard as &mut dyn Bot]).unwrap();
        lead += first.scores()[0] - first.scores()[1] + second.scores()[1] - second.scores()[0];
    }
    lead
}

/// The turns of one deal against `basic` under this name, for each of 40 secrets.
fn turns_by_secret(name: &str) -> Vec<Vec<Turn>> {
    let play = |secret| {
        let mut game = game(Edition::Y2018, ["wizard", name], 1);
        game.run(&mut [Wizard, Basic].map(|strategy| strategy.bot(Seed::new(secret)))).unwrap();
        game.turns().to_vec()
    };
    (0..40).map(play).collect()
}

#[test]
fn it_beats_a_traitor_and_a_smuggler() {
    for &edition in Edition::ALL {
        assert!(lead_over(&mut Traitor, edition) > Coins::ZERO, "{edition}");
        assert!(lead_over(&mut { Bribed }, edition) > Coins::ZERO, "{edition}");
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
    let deck = vec![Good::Silk; 60];
    let mut game = Game::new(Setup::new(Edition::Y2018, ["wizard", "stranger"], deck)).unwrap();
    let bag = Bag::new(Cards::repeat(Good::Silk, 1), Good::Apple).with_bribe(Coins::new(40));
    game.play(Action::Pack(bag)).unwrap();
    let view = game.view(game.to_move().unwrap());
    for secret in 0..20 {
        let verdict = Wizard.bot(Seed::new(secret)).judge(&view, view.offers().next().unwrap());
        assert_eq!(verdict, Verdict::Pass);
    }
}
