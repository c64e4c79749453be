use alloc::string::String;
use alloc::vec::Vec;

use crate::{Edition, Good, Seed};

/// A game as someone asked for it, not yet checked. [`Game::new`](crate::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    pub(crate) edition: Edition,
    pub(crate) players: Vec<String>,
    pub(crate) rounds: Option<usize>,
    pub(crate) deal: Deal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Deal {
    Stacked(Vec<Good>),
    Shuffled(Seed),
}

impl Setup {
    /// A game between these names, in seat order, with this deck, top card first.
    ///
    /// The deck may have any size and mix. Bots can see the names, and the rules ignore them.
    pub fn new(
        edition: Edition,
        players: impl IntoIterator<Item: Into<String>>,
        deck: Vec<Good>,
    ) -> Self {
        Self::with_deal(edition, players, Deal::Stacked(deck))
    }

    /// A game with the edition's usual deck in a random order. A seed gives the same deck in every
    /// release.
    pub fn shuffled(
        edition: Edition,
        players: impl IntoIterator<Item: Into<String>>,
        seed: Seed,
    ) -> Self {
        Self::with_deal(edition, players, Deal::Shuffled(seed))
    }

    /// Sets the number of rounds: 1 (the default) to 5 in 2019. In 2018 it is always twice the players.
    #[must_use]
    pub fn with_rounds(self, rounds: usize) -> Self {
        Self { rounds: Some(rounds), ..self }
    }

    fn with_deal(
        edition: Edition,
        players: impl IntoIterator<Item: Into<String>>,
        deal: Deal,
    ) -> Self {
        Self { edition, players: players.into_iter().map(Into::into).collect(), rounds: None, deal }
    }

    /// Checks all but the deck's length, and gives the number of rounds.
    pub(crate) fn validate(&self) -> Result<usize, SetupError> {
        let rounds = check_table(self.edition, self.players.len(), self.rounds)?;
        if let Deal::Stacked(deck) = &self.deal {
            check_goods(self.edition, deck.iter().copied())?;
        }
        Ok(rounds)
    }
}

/// Checks the numbers of players and rounds, and gives the number of rounds.
pub(crate) fn check_table(
    edition: Edition,
    players: usize,
    rounds: Option<usize>,
) -> Result<usize, SetupError> {
    if !edition.players().contains(&players) {
        return Err(SetupError::Players(players, edition));
    }
    let allowed = edition.rules().rounds.allowed(players);
    let rounds = rounds.unwrap_or(*allowed.start());
    if !allowed.contains(&rounds) {
        return Err(SetupError::Rounds(rounds, edition));
    }
    Ok(rounds)
}

pub(crate) fn check_goods(
    edition: Edition,
    mut cards: impl Iterator<Item = Good>,
) -> Result<(), SetupError> {
    match cards.find(|good| !edition.goods().contains(good)) {
        Some(foreign) => Err(SetupError::ForeignGood(foreign, edition)),
        None => Ok(()),
    }
}

/// Why a [`Setup`] makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The edition cannot seat this many.
    #[error("the {1} edition is for {min} to {max} players, not {0}", min = .1.players().start(), max = .1.players().end())]
    Players(usize, Edition),
    /// The edition cannot last this many rounds.
    #[error("the {1} edition has {rule}, not {0}", rule = .1.rules().rounds)]
    Rounds(usize, Edition),
    /// The deck holds a good that the edition does not have.
    #[error("there is no {0} in the {1} edition")]
    ForeignGood(Good, Edition),
    /// The deck cannot fill the opening hands.
    #[error(
        "the deck runs out in round 1: the first hands take {needed} cards, and it has {cards}"
    )]
    ShortDeck {
        /// How many it has.
        cards: usize,
        /// How many the hands take.
        needed: usize,
    },
}
