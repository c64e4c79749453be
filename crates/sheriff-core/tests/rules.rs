//! Single rules, each on the smallest game that shows it.

use sheriff_core::Good::*;
use sheriff_core::{
    Action, Bag, Bot, Cards, Coins, Edition, Game, Good, IllegalMove, Seat, Setup, SetupError,
    Strategy, Title, Verdict,
};

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

fn cards(goods: &[Good]) -> Cards {
    goods.iter().copied().collect()
}

fn game(edition: Edition, players: usize, deck: &[&[Good]]) -> Game {
    Game::new(Setup::new(edition, vec!["someone"; players], deck.concat())).unwrap()
}

#[test]
fn a_caught_liar_pays_and_later_draws_the_confiscated_cards_in_bag_order() {
    let mut game = game(
        Edition::Y2018,
        2,
        &[&[Apple; 6], &[Silk, Bread, Cheese, Apple, Apple, Apple, Chicken]],
    );
    game.play(Action::Pack(
        Bag::new(cards(&[Cheese, Bread, Silk]), Bread).with_bribe(Coins::new(9)),
    ))
    .unwrap();
    game.play(Action::Judge(seat(1), Verdict::Inspect)).unwrap();
    let view = game.view(seat(1));
    assert_eq!([view.coins(seat(0)), view.coins(seat(1))], [56, 44].map(Coins::new));
    assert_eq!(view.stall(seat(1)).iter().collect::<Vec<_>>(), [(Bread, 1)]);
    assert_eq!(view.hand(), cards(&[Apple, Apple, Apple, Chicken, Cheese, Silk]));
}

#[test]
fn a_deck_lasts_if_it_has_exactly_the_cards_that_are_drawn() {
    let play = |edition, size| {
        game(edition, 2, &[&vec![Apple; size]]).run(&mut [Strategy::Basic; 2]).map(drop)
    };
    assert_eq!(play(Edition::Y2018, 27), Ok(()));
    assert_eq!(play(Edition::Y2018, 26), Err(IllegalMove::DeckRunsOut(3)));
    assert_eq!(play(Edition::Y2019, 20), Ok(()));
    assert_eq!(play(Edition::Y2019, 19), Err(IllegalMove::DeckRunsOut(1)));

    let mut two_rounds =
        Game::new(Setup::new(Edition::Y2019, ["a", "b"], vec![Apple; 20]).with_rounds(2)).unwrap();
    assert_eq!(two_rounds.run(&mut [Strategy::Basic; 2]), Err(IllegalMove::DeckRunsOut(2)));
    assert_eq!(two_rounds.turns().len(), 1);
}

#[test]
fn only_a_2019_sheriff_may_reorder_bags_or_refuse_a_bribe() {
    for edition in [Edition::Y2018, Edition::Y2019] {
        let mut game = game(edition, 3, &[&[Apple; 60]]);
        let bag = Bag::new(cards(&[Apple]), Apple).with_bribe(Coins::new(3));
        game.play(Action::Pack(bag)).unwrap();
        assert_eq!(game.view(seat(2)).offers().count(), 0);
        game.play(Action::Pack(bag)).unwrap();
        let reordered = game.play(Action::Judge(seat(2), Verdict::Pass)).err();
        let refused = game.play(Action::Judge(seat(1), Verdict::PassRefusingBribe)).err();
        if edition == Edition::Y2018 {
            assert_eq!(
                (reordered, refused),
                (Some(IllegalMove::OutOfOrder(seat(1))), Some(IllegalMove::RefusedBribe))
            );
        } else {
            assert_eq!(
                game.seats().map(|seat| game.score(seat).coins().get()).collect::<Vec<_>>(),
                [83, 80, 77]
            );
        }
    }
}

#[test]
fn the_editions_settle_ties_for_a_title_differently() {
    let titles = |edition, good| {
        let mut game = game(edition, 3, &[&[Apple; 200]]);
        game.run(&mut [Strategy::Basic; 3]).unwrap();
        game.seats().map(|seat| game.score(seat).title(good)).collect::<Vec<_>>()
    };
    assert_eq!(titles(Edition::Y2018, Apple), [Some(Title::King); 3]);
    assert_eq!(titles(Edition::Y2018, Bread), [Some(Title::King); 3]);
    assert_eq!(titles(Edition::Y2019, Apple), [Some(Title::King), Some(Title::Queen), None]);
    assert_eq!(titles(Edition::Y2019, Bread), [None; 3]);
}

#[test]
fn royal_fills_a_2019_bag_and_breaks_ties_by_the_hand() {
    let pack =
        |hand: &[Good]| Strategy::Royal.pack(&game(Edition::Y2019, 2, &[hand]).view(seat(1)));
    assert_eq!(pack(&[Wine; 10]), Bag::new(Cards::repeat(Wine, 8), Wine));
    // Tomato earns 3 + 16, and two potatoes 6 + 14, as do three sugar 9 + 11.
    assert_eq!(
        pack(&[Sugar, Potato, Potato, Sugar, Sugar, Tomato, Silk, Silk, Silk, Silk]).declared(),
        Sugar
    );
}

#[test]
fn a_setup_must_fit_its_edition() {
    let refusal = |players, deck, rounds| {
        Game::new(Setup::new(Edition::Y2018, vec!["a"; players], deck).with_rounds(rounds)).err()
    };
    assert_eq!(refusal(5, vec![Apple; 99], 10), Some(SetupError::Players(5, Edition::Y2018)));
    assert_eq!(refusal(2, vec![Apple; 99], 3), Some(SetupError::Rounds(3, Edition::Y2018)));
    assert_eq!(refusal(2, vec![Wine; 99], 4), Some(SetupError::ForeignGood(Wine, Edition::Y2018)));
    assert_eq!(
        refusal(2, vec![Apple; 11], 4),
        Some(SetupError::ShortDeck { cards: 11, needed: 12 })
    );
}

#[test]
fn bags_are_packed_by_seat_whatever_the_order_of_the_verdicts() {
    let [apple, bread] = [Apple, Bread].map(|good| Bag::new(cards(&[good]), good));
    let settled = [(seat(2), bread, Verdict::Inspect), (seat(1), apple, Verdict::Pass)];
    assert_eq!(
        Action::in_order_of_play(settled),
        [
            (seat(1), Action::Pack(apple)),
            (seat(2), Action::Pack(bread)),
            (seat(2), Action::Judge(seat(2), Verdict::Inspect)),
            (seat(1), Action::Judge(seat(1), Verdict::Pass)),
        ]
    );
}
