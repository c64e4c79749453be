//! What the engine takes for granted about any rule book.

use alloc::vec::Vec;

use super::rule_book::{RoundEnds, ShuffledDeck};
use crate::hand::Hand;
use crate::{Cards, Coins, Edition, Good, Seat, Title};

/// The bags that one player sends in the longest game at the largest table.
fn most_bags(edition: Edition) -> usize {
    let (rules, players) = (edition.rules(), *edition.players().end());
    let rounds = *rules.rounds.allowed(players).end();
    let sheriffs = match rules.round_ends {
        RoundEnds::AfterEachSheriff => rounds,
        RoundEnds::AfterEveryoneWasSheriff => rounds * players,
    };
    sheriffs - sheriffs / players
}

#[test]
fn the_lists_of_goods_in_a_rule_book_agree() {
    for &edition in Edition::ALL {
        let (legal, mut illegal): (Vec<Good>, Vec<Good>) =
            edition.goods().iter().partition(|good| good.is_legal());
        assert_eq!(legal, edition.legal_goods());
        assert_eq!(illegal, edition.illegal_goods());
        illegal.sort_by_key(|good| -good.profit());
        assert_eq!(illegal, edition.contraband());
        let by_id = (0..=u8::MAX).filter_map(|id| Some((id, edition.good(id)?)));
        assert!(by_id.eq(edition.goods().iter().map(|&good| (edition.id(good).unwrap(), good))));
        for good in Good::ALL {
            assert_eq!(edition.can_declare(good), legal.contains(&good), "{edition} {good}");
            assert_eq!(edition.bonus(good, Title::King) > Coins::ZERO, legal.contains(&good));
        }
        if let ShuffledDeck::Copies(copies) = edition.rules().shuffled_deck {
            assert!(copies.iter().map(|(good, _)| good).eq(edition.goods()), "{edition}");
        }
    }
}

#[test]
fn the_longest_game_fits_the_packed_types_and_a_shuffled_deck() {
    for &edition in Edition::ALL {
        let (players, bags) = (*edition.players().end(), most_bags(edition));
        assert!(Seat::new(players - 1).is_some(), "{edition}: seats");
        assert!(edition.hand_size() <= Cards::CAPACITY, "{edition}: hand size");
        assert!(bags * edition.bag_limit() <= u8::MAX.into(), "{edition}: a stall's count");

        let drawn_by_each = if edition.keeps_cards() {
            let packed_from = edition.hand_size() + (bags - 1) * edition.bag_limit();
            assert!(packed_from <= Hand::REMEMBERED, "{edition}: the order of a hand");
            packed_from + edition.bag_limit()
        } else {
            bags * edition.hand_size()
        };
        if let ShuffledDeck::Copies(copies) = edition.rules().shuffled_deck {
            let cards: usize = copies.iter().map(|(_, count)| count).sum();
            assert!(players * drawn_by_each <= cards, "{edition}: the deck runs out");
        }
    }
}
