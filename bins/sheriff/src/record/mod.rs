//! The record of a game: its set-up, every move and the result.

mod claim;
mod departure;
mod referee;
#[cfg(test)]
mod tests;

pub(crate) use departure::Departure;
pub(crate) use referee::{Replayed, referee};
use serde::{Serialize, Serializer};
use sheriff_core::{Coins, Game, Good, Outcome, Seat, Turn, Verdict};

const FORMAT: u32 = 1;

#[derive(Serialize)]
pub(crate) struct RecordJson<'a> {
    format: u32,
    edition: u16,
    rounds: usize,
    players: &'a [String],
    /// Named only as it is written: a deck can have millions of cards.
    #[serde(serialize_with = "by_name")]
    deck: Vec<Good>,
    turns: Vec<TurnJson>,
    ranking: Vec<RankJson<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    forfeits: &'a [Departure],
}

#[derive(Serialize)]
pub(crate) struct TurnJson {
    round: usize,
    sheriff: usize,
    merchant: usize,
    bag: Vec<&'static str>,
    declared: &'static str,
    bribe: i32,
    inspected: bool,
    bribe_taken: bool,
}

#[derive(Serialize)]
struct RankJson<'a> {
    seat: usize,
    name: &'a str,
    score: i32,
}

impl<'a> RecordJson<'a> {
    pub(crate) fn new(game: &'a Game, outcome: &Outcome) -> Self {
        let rank = |(seat, score): (Seat, Coins)| RankJson {
            seat: seat.index(),
            name: &game.players()[seat.index()],
            score: score.get(),
        };
        Self {
            format: FORMAT,
            edition: game.edition().year(),
            rounds: game.rounds(),
            players: game.players(),
            deck: game.deck(),
            turns: game.turns().iter().map(Into::into).collect(),
            ranking: outcome.ranking().into_iter().map(rank).collect(),
            forfeits: &[],
        }
    }

    pub(crate) fn with_forfeits(self, forfeits: &'a [Departure]) -> Self {
        Self { forfeits, ..self }
    }
}

impl From<&Turn> for TurnJson {
    fn from(turn: &Turn) -> Self {
        let bag = turn.bag();
        Self {
            round: turn.round(),
            sheriff: turn.sheriff().index(),
            merchant: turn.merchant().index(),
            bag: card_names(bag.cards().iter()),
            declared: bag.declared().name(),
            bribe: bag.bribe().get(),
            inspected: turn.verdict() == Verdict::Inspect,
            bribe_taken: turn.verdict() == Verdict::Pass && bag.bribe() > Coins::ZERO,
        }
    }
}

fn by_name<S: Serializer>(cards: &[Good], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().map(|good| good.name()))
}

pub(crate) fn card_names(cards: impl IntoIterator<Item = Good>) -> Vec<&'static str> {
    cards.into_iter().map(Good::name).collect()
}
