//! Reading a question of the line protocol.
//!
//! The table is rebuilt from the turns under the referee's checks, and the rest of the question
//! must agree with it. So a bot never gets a view that no game could have given it.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, de};

use super::Observation;
use crate::order::Step;
use crate::public::Public;
use crate::{
    Bag, Cards, Coins, Edition, Good, IllegalMove, Offer, Seat, SetupError, Verdict, setup,
};

#[derive(Deserialize)]
struct Question {
    ask: Ask,
    view: StatedView,
    // The bag that an `inspect` question is about.
    merchant: Option<Seat>,
    count: Option<u8>,
    declared: Option<Good>,
    bribe: Option<Coins>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ask {
    Pack,
    Inspect,
}

#[derive(Deserialize)]
struct StatedView {
    edition: Edition,
    seat: Seat,
    round: usize,
    rounds: usize,
    sheriff: Seat,
    players: Vec<String>,
    hand: Cards,
    coins: Vec<Coins>,
    stalls: Vec<BTreeMap<Good, usize>>,
    offers: Vec<StatedOffer>,
    turns: Vec<StatedTurn>,
}

#[derive(Deserialize)]
struct StatedOffer {
    merchant: Seat,
    count: u8,
    declared: Good,
    bribe: Coins,
}

#[derive(Deserialize)]
struct StatedTurn {
    round: usize,
    sheriff: Seat,
    merchant: Seat,
    bag: Cards,
    declared: Good,
    bribe: Coins,
    inspected: bool,
    bribe_taken: bool,
}

#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the question holds an illegal move: {0}")]
    Illegal(#[from] IllegalMove),
    #[error("`{0}` does not fit the rest of the question")]
    Misfit(&'static str),
}

impl<'de> Deserialize<'de> for Observation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Question::deserialize(deserializer)?.validate().map_err(de::Error::custom)
    }
}

impl Question {
    fn validate(self) -> Result<Observation, Flaw> {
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
                let first = stated.offers.first().map(StatedOffer::offer);
                require(first.is_some() && first == self.offer(), "merchant")?;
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

    fn offer(&self) -> Option<Offer> {
        Some(Offer::new(self.merchant?, self.count?, self.declared?, self.bribe?))
    }
}

impl StatedView {
    /// Plays the turns, and then makes the offers that are still waiting.
    fn replay(&self) -> Result<Public, Flaw> {
        let rounds = setup::check_table(self.edition, self.players.len(), Some(self.rounds))?;
        let mut public = Public::new(self.edition, self.players.clone(), rounds);
        let mut turns = self.turns.as_slice();
        loop {
            match public.next_step() {
                Step::Pack(_) if turns.is_empty() && self.offers.is_empty() => return Ok(public),
                Step::Pack(merchant) => {
                    let offer = self.next_offer(merchant, turns).ok_or(Flaw::Misfit("turns"))?;
                    public.check_offer(self.edition, offer)?;
                    public.note_offer(offer);
                }
                Step::Judge(next) => {
                    let Some(turn) = turns.split_off_first() else { return Ok(public) };
                    turn.settle(&mut public, next)?;
                }
                Step::PassBadge => public.queue.pass_badge(self.edition, &mut public.table),
                Step::GameOver => return Err(IllegalMove::GameOver.into()),
            }
        }
    }

    /// A merchant's first bag among the turns to come, or else the one that is waiting.
    fn next_offer(&self, merchant: Seat, to_come: &[StatedTurn]) -> Option<Offer> {
        let settled = to_come.iter().map(|turn| turn.bag().offered_by(turn.merchant));
        let waiting = self.offers.iter().map(StatedOffer::offer);
        settled.chain(waiting).find(|offer| offer.merchant() == merchant)
    }

    fn check_table(&self, Public { table, .. }: &Public) -> Result<(), Flaw> {
        require(self.round == table.round, "round")?;
        require(self.sheriff == table.sheriff, "sheriff")?;
        require(self.coins == table.coins[..table.players], "coins")?;
        let stalls = table.seats().map(|seat| table.stall(seat).iter().collect());
        require(self.stalls == stalls.collect::<Vec<BTreeMap<_, _>>>(), "stalls")
    }
}

impl StatedOffer {
    fn offer(&self) -> Offer {
        Offer::new(self.merchant, self.count, self.declared, self.bribe)
    }
}

impl StatedTurn {
    fn bag(&self) -> Bag {
        Bag::new(self.bag, self.declared).with_bribe(self.bribe)
    }

    fn verdict(&self) -> Result<Verdict, Flaw> {
        let has_bribe = self.bribe > Coins::ZERO;
        match (self.inspected, has_bribe, self.bribe_taken) {
            (true, _, false) => Ok(Verdict::Inspect),
            (false, true, true) | (false, false, false) => Ok(Verdict::Pass),
            (false, true, false) => Ok(Verdict::PassRefusingBribe),
            (true, _, true) | (false, false, true) => Err(Flaw::Misfit("bribe_taken")),
        }
    }

    /// `next` is the merchant whose bag is next in seat order.
    fn settle(&self, public: &mut Public, next: Seat) -> Result<(), Flaw> {
        let (table, verdict) = (&public.table, self.verdict()?);
        require((self.round, self.sheriff) == (table.round, table.sheriff), "turns")?;
        check_goods(table.edition, self.bag)?;
        public.check_verdict(table.edition, next, self.merchant, verdict)?;
        public.note_turn(table.turn(self.merchant, self.bag(), verdict));
        Ok(())
    }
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

fn require(fits: bool, key: &'static str) -> Result<(), Flaw> {
    if fits { Ok(()) } else { Err(Flaw::Misfit(key)) }
}
