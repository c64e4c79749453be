//! A game as the cards that each seat draws, so that one part can change and leave the others as they were.

use sheriff_core::{Edition, Good, Strategy};

use crate::ScriptedGame;
use crate::simulator::play_drawing;
use crate::simulator::rules::Rules;

/// The scripts, from the plainest.
pub(super) const BY_PLAINNESS: [Strategy; 4] =
    [Strategy::Basic, Strategy::Greedy, Strategy::Bribed, Strategy::Royal];

/// Every card that it does not list is an apple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) edition: Edition,
    pub(super) rounds: usize,
    pub(super) strategies: Vec<Strategy>,
    /// What each seat draws, in order. One more list has the rest of the deck, which a wrong program may reach.
    pub(super) draws: Vec<Vec<Good>>,
}

/// What the cards that do not matter are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Filling {
    Apples,
    /// A hand never has a whole bag of apples. The [`filler`] takes the place of any more.
    ///
    /// The course's games have no such hand, so many programs that pass them get it wrong.
    ShortOfABag,
}

pub(super) fn full_bag(edition: Edition) -> usize {
    *edition.bag_sizes().end()
}

/// The cheapest legal good after apples.
pub(super) fn filler(edition: Edition) -> Good {
    let others = edition.legal_goods().iter().copied().filter(|&good| good != Good::Apple);
    others.min_by_key(|good| good.profit()).expect("an edition has several legal goods")
}

/// Where a card is in [`Plan::draws`].
pub(super) type Place = (usize, usize);

impl Plan {
    pub(super) fn of(game: &ScriptedGame) -> Self {
        let (mut deck, mut draws) =
            (game.deck.iter().copied(), vec![Vec::new(); game.strategies.len()]);
        play_drawing(game, &Rules::of(game.edition), |seat, _| {
            deck.next().inspect(|&card| draws[seat].push(card))
        });
        draws.push(deck.collect());
        Self {
            edition: game.edition,
            rounds: game.rounds,
            strategies: game.strategies.clone(),
            draws,
        }
    }

    pub(super) fn of_apples(edition: Edition, strategies: Vec<Strategy>, rounds: usize) -> Self {
        Self { edition, rounds, draws: vec![Vec::new(); strategies.len() + 1], strategies }
    }

    /// The game with a deck of this length, stacked so that each seat draws its cards.
    pub(super) fn deal(&self, deck_length: usize, filling: Filling) -> ScriptedGame {
        let Self { edition, rounds, .. } = *self;
        let mut game =
            ScriptedGame { edition, rounds, strategies: self.strategies.clone(), deck: Vec::new() };
        let mut draws: Vec<_> = self.draws.iter().map(|cards| cards.iter().copied()).collect();
        let mut deck = Vec::with_capacity(deck_length);
        play_drawing(&game, &Rules::of(edition), |seat, hand| {
            let card = draws[seat].next().unwrap_or(Good::Apple);
            let fills_a_bag = card == Good::Apple && hand.count(card) + 1 >= full_bag(edition);
            deck.push(if fills_a_bag && filling == Filling::ShortOfABag {
                filler(edition)
            } else {
                card
            });
            deck.last().copied()
        });
        let length = deck_length.max(deck.len());
        deck.extend(&mut draws[self.players()]);
        deck.resize(length, Good::Apple);
        game.deck = deck;
        game
    }

    pub(super) fn players(&self) -> usize {
        self.strategies.len()
    }

    /// The cards that are not apples, seat by seat.
    pub(super) fn cards(&self) -> impl Iterator<Item = (Place, Good)> {
        let of_seat = |(seat, cards): (usize, &Vec<Good>)| {
            Vec::from_iter(cards.iter().enumerate().map(|(nth, &card)| ((seat, nth), card)))
        };
        self.draws.iter().enumerate().flat_map(of_seat).filter(|&(_, card)| card != Good::Apple)
    }

    /// The goods of those, each once.
    pub(super) fn goods(&self) -> Vec<Good> {
        let mut goods = Vec::from_iter(self.cards().map(|(_, card)| card));
        goods.sort();
        goods.dedup();
        goods
    }

    pub(super) fn set(&mut self, (seat, nth): Place, card: Good) {
        let cards = &mut self.draws[seat];
        cards.resize(cards.len().max(nth + 1), Good::Apple);
        cards[nth] = card;
    }

    pub(super) fn with_apples_at(&self, places: impl IntoIterator<Item = Place>) -> Self {
        let mut plan = self.clone();
        places.into_iter().for_each(|place| plan.set(place, Good::Apple));
        plan
    }

    pub(super) fn replacing(&self, is_replaced: impl Fn(Good) -> bool, by: Good) -> Self {
        let mut plan = self.clone();
        self.cards()
            .filter(|&(_, card)| is_replaced(card))
            .for_each(|(place, _)| plan.set(place, by));
        plan
    }

    /// The game without each of its seats in turn, from the last.
    pub(super) fn with_fewer_players(&self) -> Vec<Self> {
        let players = self.players();
        let without = |gone: usize| {
            let mut plan = self.keeping_hands(|_, sheriff| sheriff != gone);
            plan.strategies.remove(gone);
            plan.draws.remove(gone);
            if !self.edition.has_choice_of_rounds() {
                plan.rounds = self.rounds / players * (players - 1);
            }
            plan
        };
        (0..players).rev().map(without).collect()
    }

    /// Each shorter run of its rounds, the shortest first.
    pub(super) fn with_fewer_rounds(&self) -> Vec<Self> {
        let lengths = (1..self.rounds).filter(|_| self.edition.has_choice_of_rounds());
        let runs = lengths
            .flat_map(|length| (0..=self.rounds - length).map(move |first| first..first + length));
        runs.map(|run| Self {
            rounds: run.len(),
            ..self.keeping_hands(|round, _| run.contains(&round))
        })
        .collect()
    }

    /// Each seat in turn with each plainer script.
    pub(super) fn with_a_plainer_script(&self) -> Vec<Self> {
        let mut plans = Vec::new();
        for (seat, script) in self.strategies.iter().enumerate() {
            for &plainer in BY_PLAINNESS.iter().take_while(|&plainer| plainer != script) {
                plans.push(self.clone());
                plans.last_mut().expect("it was just added").strategies[seat] = plainer;
            }
        }
        plans
    }

    /// Keeps the hands of some rounds and sheriffs, counted from 0. Where cards are kept from bag to bag, all stay.
    fn keeping_hands(&self, is_kept: impl Fn(usize, usize) -> bool) -> Self {
        let mut plan = self.clone();
        if self.edition.keeps_cards() {
            return plan;
        }
        let players = self.players();
        for (seat, cards) in plan.draws[..players].iter_mut().enumerate() {
            let sheriffs = (0..self.rounds * players).filter(|turn| turn % players != seat);
            let hands = self.draws[seat].chunks(self.edition.hand_size()).zip(sheriffs);
            let kept = hands.filter(|(_, turn)| is_kept(turn / players, turn % players));
            *cards = kept.flat_map(|(hand, _)| hand).copied().collect();
        }
        plan
    }
}

/// How much there is to follow in a game. A card that is not an apple weighs as much as four bags.
pub(super) fn size(game: &ScriptedGame) -> usize {
    let plainness = |script| BY_PLAINNESS.iter().position(|other| other == script).unwrap_or(0);
    4 * card_count(game) + game.bags() + game.strategies.iter().map(plainness).sum::<usize>()
}

/// How many of a game's cards are not apples.
pub(super) fn card_count(game: &ScriptedGame) -> usize {
    game.deck.iter().filter(|&&card| card != Good::Apple).count()
}
