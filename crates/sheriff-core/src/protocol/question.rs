//! The questions of the line protocol.
//!
//! When one is read as an [`Observation`], the table is rebuilt from its turns under the referee's
//! checks, and the rest must agree with that. So a bot never gets a view that no game could give.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::order::Step;
use crate::public::Public;
use crate::record::RecordedTurn;
use crate::{
    Cards, Coins, Edition, Good, IllegalMove, Observation, Offer, Seat, SetupError, Stall,
    TurnError, View, setup,
};

/// What an external bot is asked when it is to move: `{"ask": "pack", "view": {…}}`, or
/// `{"ask": "inspect", "view": {…}, …}` with the first of the view's offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    ask: Ask,
    view: StatedView,
    #[serde(flatten)]
    offer: Option<StatedOffer>,
}

/// Sheriff's own keys in the `result` line, which a bot may ask to get at the end of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    scores: Vec<Coins>,
    view: StatedView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ask {
    Pack,
    Inspect,
}

/// A [`View`] as a line tells it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StatedView {
    edition: Edition,
    seat: Seat,
    round: usize,
    rounds: usize,
    sheriff: Seat,
    players: Vec<String>,
    hand: Cards,
    coins: Vec<Coins>,
    stalls: Vec<BTreeMap<String, usize>>,
    offers: Vec<StatedOffer>,
    turns: Vec<RecordedTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StatedOffer {
    merchant: Seat,
    count: u8,
    declared: Good,
    bribe: Coins,
}

#[derive(Debug, thiserror::Error)]
enum QuestionError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the question holds an illegal move: {0}")]
    Illegal(#[from] IllegalMove),
    #[error("the question holds an impossible turn: {0}")]
    Turn(#[from] TurnError),
    #[error("`{0}` does not fit the rest of the question")]
    Mismatch(&'static str),
}

impl GameResult {
    /// For the seat whose view of the finished game this is.
    pub fn new(view: &View<'_>) -> Self {
        let scores = view.seats().map(|seat| view.score(seat).total()).collect();
        Self { scores, view: StatedView::new(view) }
    }

    /// The scores in seat order.
    pub fn scores(&self) -> &[Coins] {
        &self.scores
    }
}

impl<'de> Deserialize<'de> for Observation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Question::deserialize(deserializer)?.validate().map_err(de::Error::custom)
    }
}

impl Question {
    /// For a seat that is to move.
    pub fn new(view: &View<'_>) -> Self {
        let offer = view.offers().next().map(StatedOffer::new);
        let ask = if offer.is_some() { Ask::Inspect } else { Ask::Pack };
        Self { ask, view: StatedView::new(view), offer }
    }

    fn validate(self) -> Result<Observation, QuestionError> {
        let stated = &self.view;
        let mut public = stated.replay()?;
        stated.check_table(&public)?;
        let (edition, seat) = (stated.edition, stated.seat);

        let hand_size = match self.ask {
            Ask::Pack => {
                skip_earlier_merchants(&mut public, seat);
                require(public.next_step() == Step::Pack(seat), "seat")?;
                edition.hand_size()
            }
            Ask::Inspect => {
                require(seat == stated.sheriff, "seat")?;
                let first = stated.offers.first().copied();
                require(first.is_some() && first == self.offer, "merchant")?;
                if edition.keeps_cards() { edition.hand_size() } else { 0 }
            }
        };
        require(stated.hand.len() == hand_size, "hand")?;
        check_goods(edition, stated.hand)?;

        let hand = stated.hand.iter().collect();
        let observation = Observation { public, seat, hand, packed: Cards::EMPTY };
        let stated_offers = stated.offers.iter().map(StatedOffer::offer);
        require(observation.view().offers().eq(stated_offers), "offers")?;
        Ok(observation)
    }
}

impl StatedView {
    fn new(view: &View<'_>) -> Self {
        Self {
            edition: view.edition(),
            seat: view.seat(),
            round: view.round(),
            rounds: view.rounds(),
            sheriff: view.sheriff(),
            players: view.players().to_vec(),
            hand: view.hand(),
            coins: view.seats().map(|seat| view.coins(seat)).collect(),
            stalls: view.seats().map(|seat| by_name(view.stall(seat))).collect(),
            offers: view.offers().map(StatedOffer::new).collect(),
            turns: view.turns().iter().map(RecordedTurn::from).collect(),
        }
    }

    /// Plays the turns, and then makes the offers that are still waiting.
    fn replay(&self) -> Result<Public, QuestionError> {
        let rounds = setup::check_table(self.edition, self.players.len(), Some(self.rounds))?;
        let mut public = Public::new(self.edition, self.players.clone(), rounds);
        let mut turns = self.turns.as_slice();
        loop {
            match public.next_step() {
                Step::Pack(_) if turns.is_empty() && self.offers.is_empty() => return Ok(public),
                Step::Pack(merchant) => {
                    let offer = self.next_offer(merchant, turns)?;
                    public.check_offer(self.edition, &offer)?;
                    public.note_offer(offer);
                }
                Step::Judge(next) => {
                    let Some(turn) = turns.split_off_first() else { return Ok(public) };
                    settle(&mut public, turn, next)?;
                }
                Step::NextSheriff => public.queue.next_sheriff(self.edition, &mut public.table),
                Step::GameOver => return Err(IllegalMove::GameOver.into()),
            }
        }
    }

    /// A merchant's first bag among the turns to come, or else the one that is waiting.
    fn next_offer(&self, merchant: Seat, to_come: &[RecordedTurn]) -> Result<Offer, QuestionError> {
        if let Some(turn) = to_come.iter().find(|turn| turn.merchant == merchant) {
            return Ok(turn.bag(self.edition)?.offered_by(merchant));
        }
        let waiting = self.offers.iter().find(|offer| offer.merchant == merchant);
        waiting.map(StatedOffer::offer).ok_or(QuestionError::Mismatch("turns"))
    }

    fn check_table(&self, Public { table, .. }: &Public) -> Result<(), QuestionError> {
        require(self.round == table.round, "round")?;
        require(self.sheriff == table.sheriff, "sheriff")?;
        require(self.coins == table.coins[..table.players], "coins")?;
        let stalls: Vec<_> = table.seats().map(|seat| by_name(table.stall(seat))).collect();
        require(self.stalls == stalls, "stalls")
    }
}

impl StatedOffer {
    fn new(offer: Offer) -> Self {
        Self {
            merchant: offer.merchant(),
            count: offer.count() as u8,
            declared: offer.declared(),
            bribe: offer.bribe(),
        }
    }

    fn offer(&self) -> Offer {
        Offer::new(self.merchant, self.count, self.declared, self.bribe)
    }
}

fn by_name(stall: &Stall) -> BTreeMap<String, usize> {
    stall.iter().map(|(good, count)| (good.name().into(), count)).collect()
}

/// `next` is the merchant whose bag is next in seat order.
fn settle(public: &mut Public, turn: &RecordedTurn, next: Seat) -> Result<(), QuestionError> {
    let table = &public.table;
    let (bag, verdict) = (turn.bag(table.edition)?, turn.verdict()?);
    turn.check_time(table.round, table.sheriff)?;
    check_goods(table.edition, bag.cards())?;
    public.check_verdict(table.edition, next, turn.merchant, verdict)?;
    public.note_turn(table.turn(turn.merchant, bag, verdict));
    Ok(())
}

/// They have packed, but a merchant is not told what they offer.
fn skip_earlier_merchants(public: &mut Public, seat: Seat) {
    while let Step::Pack(merchant) = public.next_step()
        && merchant < seat
    {
        public.queue.mark_packed(merchant);
    }
}

fn check_goods(edition: Edition, cards: Cards) -> Result<(), SetupError> {
    setup::check_goods(edition, cards.iter())
}

fn require(fits: bool, key: &'static str) -> Result<(), QuestionError> {
    if fits { Ok(()) } else { Err(QuestionError::Mismatch(key)) }
}
