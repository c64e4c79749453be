//! A game of Sheriff, and the jobs in which its bots think.

use serde::{Deserialize, Serialize};
use sheriff_core::{Action, Bot, Coins, Edition, Player, Seat, Seed, Session, Setup};

use super::jobs::{Failure, Job};
use super::saved::{Game, Kind};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SheriffGame {
    pub(crate) table: Table,
    pub(crate) session: Session,
    /// How many of the settled bags the players have been shown.
    pub(crate) bags_shown: usize,
    /// A move that the bots have yet to answer. It is made again if the page goes meanwhile.
    pub(crate) sent: Option<Action>,
    pub(crate) is_taught: bool,
    pub(crate) to_beat: Option<Coins>,
}

impl Game for SheriffGame {
    const KIND: Kind = Kind::Sheriff;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) table: Table,
    pub(crate) score: Coins,
}

/// All that decides a deal. As a job, it deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) edition: Edition,
    pub(crate) rounds: usize,
    pub(crate) seats: Vec<Seated>,
    pub(crate) seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seated {
    pub(crate) name: String,
    pub(crate) player: Player,
}

impl Table {
    /// The seat of the person, if there is exactly one.
    pub(crate) fn only_person(&self) -> Option<Seat> {
        let mut people =
            self.seats.iter().enumerate().filter(|(_, it)| it.player == Player::Caller);
        people.next().filter(|_| people.next().is_none()).and_then(|(place, _)| Seat::new(place))
    }
}

impl Job for Table {
    const NAME: &'static str = "deal";
    type Output = Session;

    fn run(self) -> Result<Session, Failure> {
        let names = self.seats.iter().map(|seat| &seat.name);
        let setup = Setup::shuffled(self.edition, names, self.seed).with_rounds(self.rounds);
        Ok(Session::new(setup, self.seats.iter().map(|seat| seat.player), self.seed)?)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Play(pub(crate) Session, pub(crate) Action);

impl Job for Play {
    const NAME: &'static str = "play";
    type Output = Session;

    fn run(self) -> Result<Session, Failure> {
        let Self(mut session, action) = self;
        session.play(action)?;
        Ok(session)
    }
}

/// The wizard's bag, or its verdict on this merchant's.
#[derive(Serialize, Deserialize)]
pub(crate) struct Tip(pub(crate) Session, pub(crate) Option<Seat>);

impl Job for Tip {
    const NAME: &'static str = "tip";
    type Output = Action;

    fn run(self) -> Result<Action, Failure> {
        let Self(session, merchant) = self;
        let view = session.view(session.waiting_for().ok_or("the game is over")?);
        Ok(match view.offers().find(|offer| Some(offer.merchant()) == merchant) {
            Some(offer) => Action::Judge(offer.merchant(), session.adviser().judge(&view, offer)),
            None => session.adviser().act(&view),
        })
    }
}
