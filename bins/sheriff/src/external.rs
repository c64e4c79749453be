//! The questions that an external bot gets, and its answers.

use std::collections::BTreeMap;

use parlour_arena::{BotError, Ending, Program};
use parlour_text::quoted;
use serde::{Deserialize, Serialize};
use sheriff_core::{Action, Bag, Cards, Coins, Good, IllegalMove, Offer, Outcome, Verdict, View};

use crate::record::{TurnJson, card_names};

#[derive(Serialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question<'a> {
    Pack {
        view: ViewJson<'a>,
    },
    Inspect {
        view: ViewJson<'a>,
        #[serde(flatten)]
        offer: OfferJson,
    },
}

#[derive(Serialize)]
struct ResultJson<'a> {
    scores: Vec<i32>,
    view: ViewJson<'a>,
}

#[derive(Serialize)]
struct ViewJson<'a> {
    edition: u16,
    seat: usize,
    round: usize,
    rounds: usize,
    sheriff: usize,
    players: &'a [String],
    hand: Vec<&'static str>,
    coins: Vec<i32>,
    stalls: Vec<BTreeMap<&'static str, usize>>,
    offers: Vec<OfferJson>,
    turns: Vec<TurnJson>,
}

#[derive(Serialize)]
struct OfferJson {
    merchant: usize,
    count: usize,
    declared: &'static str,
    bribe: i32,
}

#[derive(Deserialize)]
struct Packed {
    bag: Vec<String>,
    declared: String,
    #[serde(default)]
    bribe: i64,
}

#[derive(Deserialize)]
struct Judged {
    inspect: bool,
    #[serde(default)]
    refuse_bribe: bool,
}

/// The move of an external bot whose turn it is.
pub(crate) fn ask(program: &mut Program, view: &View<'_>) -> Result<Action, BotError> {
    let Some(offer) = view.offers().next() else {
        let packed: Packed = program.ask(&Question::Pack { view: view.into() })?;
        return packed.into_bag(view).map(Action::Pack).map_err(|cause| program.illegal(cause));
    };
    let verdict =
        match program.ask(&Question::Inspect { view: view.into(), offer: offer.into() })? {
            Judged { inspect: true, .. } => Verdict::Inspect,
            Judged { refuse_bribe: true, .. } => Verdict::PassRefusingBribe,
            Judged { .. } => Verdict::Pass,
        };
    Ok(Action::Judge(offer.merchant(), verdict))
}

pub(crate) fn tell_result(
    program: &mut Program,
    ending: Ending,
    outcome: &Outcome,
    view: &View<'_>,
) -> Result<(), BotError> {
    let scores = || outcome.scores().iter().map(|score| score.get()).collect();
    program.tell_result(ending, || ResultJson { scores: scores(), view: view.into() })
}

impl Packed {
    fn into_bag(self, view: &View<'_>) -> Result<Bag, String> {
        let good = |name: &String| {
            Good::from_name(name).ok_or_else(|| format!("there is no card called {}", quoted(name)))
        };
        let goods: Vec<Good> = self.bag.iter().map(good).collect::<Result<_, _>>()?;
        let cards = Cards::from_slice(&goods)
            .ok_or_else(|| IllegalMove::BagSize(goods.len(), view.edition()).to_string())?;
        let bribe = i32::try_from(self.bribe)
            .map_err(|_| format!("nobody can offer a bribe of {}", self.bribe))?;
        Ok(Bag::new(cards, good(&self.declared)?).with_bribe(Coins::new(bribe)))
    }
}

impl<'a> From<&View<'a>> for ViewJson<'a> {
    fn from(view: &View<'a>) -> Self {
        let stall =
            |seat| view.stall(seat).iter().map(|(good, count)| (good.name(), count)).collect();
        Self {
            edition: view.edition().year(),
            seat: view.seat().index(),
            round: view.round(),
            rounds: view.rounds(),
            sheriff: view.sheriff().index(),
            players: view.players(),
            hand: card_names(view.hand().iter()),
            coins: view.seats().map(|seat| view.coins(seat).get()).collect(),
            stalls: view.seats().map(stall).collect(),
            offers: view.offers().map(Into::into).collect(),
            turns: view.turns().iter().map(Into::into).collect(),
        }
    }
}

impl From<Offer> for OfferJson {
    fn from(offer: Offer) -> Self {
        Self {
            merchant: offer.merchant().index(),
            count: offer.count(),
            declared: offer.declared().name(),
            bribe: offer.bribe().get(),
        }
    }
}
