//! Fairness: nothing hidden from a seat can reach its view, or a built-in bot's move.

use alloc::vec::Vec;

use crate::deck::Deck;
use crate::hand::Hand;
use crate::{Bot, Edition, Game, Good, Rng, Seat, Seed, Setup, Strategy};

/// The same game with the deck, the other hands and the closed bags shuffled together.
fn reshuffled(game: &Game, viewer: Seat, rng: &mut Rng) -> Game {
    let mut other = game.clone();
    let mut hidden: Vec<Good> = Vec::new();
    while let Some(top) = other.deck.draw(Hand::EMPTY, 1) {
        hidden.extend(top.cards().iter());
    }
    let others = || game.seats().filter(|&seat| seat != viewer).map(Seat::index);
    hidden.extend(
        others().flat_map(|seat| game.hands[seat].cards().iter().chain(game.bags[seat].iter())),
    );
    rng.shuffle(&mut hidden);
    for seat in others() {
        other.hands[seat] = hidden.drain(..game.hands[seat].len()).collect();
        other.bags[seat] = hidden.drain(..game.bags[seat].len()).collect();
    }
    other.deck = Deck::stacked(hidden);
    other
}

#[test]
fn views_and_moves_ignore_the_cards_that_a_seat_cannot_see() {
    let mut rng = Rng::new(Seed::new(1));
    let (mut moves, mut disturbed) = (0, 0);
    for (&edition, players) in
        Edition::ALL.iter().flat_map(|edition| [2, 2, 2, 3, 4].map(|players| (edition, players)))
    {
        let mut bots: Vec<Strategy> =
            (1..players).map(|_| *rng.choose(Strategy::ALL).unwrap()).collect();
        bots.push(Strategy::Wizard);
        rng.shuffle(&mut bots);
        let mut game = Game::new(Setup::shuffled(
            edition,
            bots.iter().map(|bot| bot.name()),
            Seed::new(rng.next_u64()),
        ))
        .unwrap();
        while let Some(seat) = game.to_move() {
            let other = reshuffled(&game, seat, &mut rng);
            let action = bots[seat.index()].act(&game.view(seat));
            assert_eq!(other.view(seat), game.view(seat));
            assert_eq!(bots[seat.index()].act(&other.view(seat)), action);
            moves += 1;
            disturbed += usize::from((other.hands, other.bags) != (game.hands, game.bags));
            game.play(action).unwrap();
        }
    }
    assert!(disturbed * 10 > moves * 9, "{disturbed} of {moves}");
}
