//! The wizard's judgement, on positions with a known best move and on odd decks.

use sheriff_core::Good::*;
use sheriff_core::Strategy::{Greedy, Wizard};
use sheriff_core::{Action, Bot, Coins, Edition, Game, Good, Rng, Seed, Setup, Strategy, Verdict};

/// The wizard's move number `nth` in a game against `rival`.
fn wizards_move(bots: [Strategy; 2], deck: &[Good], nth: usize) -> Action {
    let mut game = Game::new(Setup::new(
        Edition::Y2018,
        bots.map(Strategy::name),
        [deck, &[Apple; 30]].concat(),
    ))
    .unwrap();
    let mut moves = Vec::new();
    while let Some(seat) = game.to_move() {
        let mut bot = bots[seat.index()];
        let action = bot.act(&game.view(seat));
        if bot == Wizard {
            moves.push(action);
        }
        game.play(action).unwrap();
    }
    moves[nth]
}

#[test]
fn it_buys_its_way_past_greedy_for_one_coin() {
    let deck = [[Apple; 6], [Silk, Silk, Pepper, Barrel, Silk, Apple]].concat();
    let Action::Pack(bag) = wizards_move([Greedy, Wizard], &deck, 0) else {
        panic!("a bag is due")
    };
    assert_eq!((bag.cards().len(), bag.cards().count(Apple), bag.bribe()), (5, 0, Coins::new(1)));
}

#[test]
fn it_opens_only_the_bag_in_which_greedy_smuggles() {
    let deck = [[Apple; 6], [Bread, Bread, Bread, Cheese, Cheese, Apple]].concat();
    assert!(matches!(wizards_move([Wizard, Greedy], &deck, 0), Action::Judge(_, Verdict::Pass)));
    let deck = [&deck[..], &[Silk, Chicken, Pepper]].concat();
    assert!(matches!(wizards_move([Wizard, Greedy], &deck, 2), Action::Judge(_, Verdict::Inspect)));
}

#[test]
fn it_keeps_the_rules_with_any_mix_of_cards_and_players() {
    let mut rng = Rng::new(Seed::new(1));
    for &edition in Edition::ALL {
        let all = edition.goods();
        for goods in all.chunks(1).chain([&all[edition.legal_goods().len()..], all]) {
            let mut bots = vec![Wizard];
            bots.extend((0..1 + rng.below(2)).map(|_| *rng.choose(Strategy::ALL).unwrap()));
            let names = bots
                .iter()
                .map(|_| *rng.choose(&["basic", "bribed", "x"]).unwrap())
                .collect::<Vec<_>>();
            let deck = (0..200).map(|_| *rng.choose(goods).unwrap()).collect();
            let mut game = Game::new(Setup::new(edition, names, deck)).unwrap();
            assert_eq!(game.run(&mut bots).err(), None, "{goods:?} {bots:?}");
        }
    }
}
