//! Makes up games: who sits where, and the usual deck in a far from usual order.

use sheriff_core::{Edition, Game, Good, Rng, Seed, Setup, Strategy};

use crate::ScriptedGame;

/// The scripts that the course grades.
const GRADED: [Strategy; 3] = [Strategy::Basic, Strategy::Greedy, Strategy::Bribed];
/// A deck repeats a few themes, so that it can drive a player to ruin.
const THEMES_IN_A_DECK: usize = 3;

impl ScriptedGame {
    pub(super) fn random(edition: Edition, rng: &mut Rng) -> Self {
        // The lower of two draws, since a student can follow a small game by hand.
        let players = pick(rng, edition.players()).min(pick(rng, edition.players()));
        let rounds = pick(rng, edition.rounds(players));
        let strategies: Vec<_> = (0..players).map(|_| pick(rng, GRADED.into_iter())).collect();
        let names = strategies.iter().map(|strategy| strategy.name());
        let shuffled = Setup::shuffled(edition, names, Seed::new(rng.next_u64()));
        let usual = Game::new(shuffled.with_rounds(rounds)).expect("the edition allows this table");
        let mut draft = Self { edition, strategies, rounds, deck: usual.deck() };
        draft.arrange_from(0, rng);
        draft
    }

    /// The same game up to some hand, and another from there on.
    pub(super) fn varied(&self, rng: &mut Rng) -> Self {
        let players = self.strategies.len();
        let most_drawn =
            self.deck.len().min(self.rounds * players * players * self.edition.hand_size());
        let hands_kept = pick(rng, 0..most_drawn / self.edition.hand_size());
        let mut draft = self.clone();
        draft.arrange_from(hands_kept * self.edition.hand_size(), rng);
        draft
    }

    fn arrange_from(&mut self, first: usize, rng: &mut Rng) {
        let (edition, deck) = (self.edition, &mut self.deck[first..]);
        rng.shuffle(deck);
        let themes = [(); THEMES_IN_A_DECK].map(|()| pick(rng, Theme::ALL.into_iter()));
        for start in (0..deck.len()).step_by(edition.hand_size()) {
            let wishes = pick(rng, themes.into_iter()).wishes(edition, rng);
            for (place, wish) in (start..deck.len()).zip(wishes) {
                // From the bottom, which leaves the next hands as they were shuffled.
                if let Some(found) = deck[place..].iter().rposition(|&card| wish.is_met_by(card)) {
                    deck.swap(place, place + found);
                }
            }
        }
    }
}

/// What a hand's worth of cards is made of, while the deck has such cards left.
#[derive(Clone, Copy)]
enum Theme {
    Mixed,
    Contraband,
    Legal,
    TwoGoods,
    /// About a bag of one good, and then contraband.
    Heap,
}

impl Theme {
    const ALL: [Self; 5] = [Self::Mixed, Self::Contraband, Self::Legal, Self::TwoGoods, Self::Heap];

    fn wishes(self, edition: Edition, rng: &mut Rng) -> Vec<Wish> {
        let size = edition.hand_size();
        let [one, other] = [(); 2].map(|()| pick(rng, edition.legal_goods().iter().copied()));
        let (first, count, rest) = match self {
            Self::Mixed => return Vec::new(),
            Self::Contraband => (Wish::Illegal, size, Wish::Illegal),
            Self::Legal => (Wish::Legal, size, Wish::Legal),
            Self::TwoGoods => (Wish::Card(one), size / 2, Wish::Card(other)),
            Self::Heap => {
                (Wish::Card(one), pick(rng, edition.bag_sizes().end() - 1..=size), Wish::Illegal)
            }
        };
        let mut wishes: Vec<_> = (0..size).map(|n| if n < count { first } else { rest }).collect();
        rng.shuffle(&mut wishes);
        wishes
    }
}

#[derive(Clone, Copy)]
enum Wish {
    Card(Good),
    Legal,
    Illegal,
}

impl Wish {
    fn is_met_by(self, card: Good) -> bool {
        match self {
            Self::Card(wanted) => card == wanted,
            Self::Legal => card.is_legal(),
            Self::Illegal => !card.is_legal(),
        }
    }
}

pub(crate) fn pick<T>(rng: &mut Rng, mut choices: impl Iterator<Item = T> + Clone) -> T {
    let place = rng.below(choices.clone().count() as u32);
    choices.nth(place as usize).expect("there is a choice")
}
