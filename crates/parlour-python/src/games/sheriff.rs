//! A game of Sheriff.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use serde::{Deserialize, Serialize};
use sheriff_core::{
    Action, Bag, Bot, Cards, Coins, Edition, Forfeit, Game, Good, IllegalMove, Record, Seat, Seed,
    Setup, Turn, Verdict,
};

use super::{Outcome, as_move, illegal, nobody_to_move, sampling_rng, seat_index, stored};
use crate::arguments::{self, Value, value_error};

/// Named as the environments' actions are.
const VERDICTS: [(&str, Verdict); 3] = [
    ("inspect", Verdict::Inspect),
    ("pass", Verdict::Pass),
    ("refuse bribe", Verdict::PassRefusingBribe),
];

/// The cards, the declaration and the bribe.
type Packed = (Vec<&'static str>, &'static str, i32);
/// The round, the sheriff, the merchant, the bag, the verdict and the payment.
type Settled = (usize, usize, usize, Packed, &'static str, i32);

#[pyclass(module = "parlour._native")]
pub(crate) struct SheriffGame {
    game: Game,
    /// What the record that it came from notes.
    forfeits: Vec<Forfeit>,
}

#[derive(Serialize, Deserialize)]
struct Pickled {
    setup: Setup,
    actions: Vec<Action>,
    forfeits: Vec<Forfeit>,
}

#[derive(IntoPyObject)]
enum Move {
    Pack(Packed),
    Judge((usize, &'static str)),
}

#[derive(IntoPyObject)]
struct SeatView {
    seat: usize,
    round: usize,
    rounds: usize,
    sheriff: usize,
    hand: Vec<&'static str>,
    bag: Option<Packed>,
    coins: Vec<i32>,
    stalls: Vec<Vec<(&'static str, usize)>>,
    scores: Vec<i32>,
    /// Each with its merchant, size, declaration and bribe.
    offers: Vec<(usize, usize, &'static str, i32)>,
    turns: Vec<Settled>,
}

impl From<Game> for SheriffGame {
    fn from(game: Game) -> Self {
        Self { game, forfeits: Vec::new() }
    }
}

impl SheriffGame {
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    fn seat(&self, seat: &Value<'_>) -> PyResult<Seat> {
        let index = seat_index(seat, self.to_move(), self.game.players().len())?;
        Ok(Seat::new(index).expect("the table has this seat"))
    }

    fn finished_record(&self) -> Option<Record> {
        Some(self.game.record()?.with_forfeits(self.forfeits.clone()))
    }
}

#[pymethods]
impl SheriffGame {
    #[new]
    fn new(
        edition: &Value<'_>,
        rounds: &Value<'_>,
        players: &Value<'_>,
        seed: &Value<'_>,
    ) -> PyResult<Self> {
        let edition = arguments::edition(edition)?;
        let setup =
            Setup::shuffled(edition, names(players, edition)?, arguments::seed("seed", seed)?);
        let setup = arguments::rounds(rounds)?.into_iter().fold(setup, Setup::with_rounds);
        Game::new(setup).map(Self::from).map_err(value_error)
    }

    #[staticmethod]
    fn from_record(text: &str) -> PyResult<Self> {
        let record: Record = stored::record("Sheriff", text)?;
        Ok(Self { game: record.replay().map_err(value_error)?, forfeits: record.forfeits().into() })
    }

    #[staticmethod]
    fn unpickle(state: &Value<'_>) -> PyResult<Self> {
        let Pickled { setup, actions, forfeits } = stored::unpickle(state)?;
        let mut game = Game::new(setup).map_err(stored::damaged)?;
        for action in actions {
            game.play(action).map_err(stored::damaged)?;
        }
        let restored = Self { game, forfeits };
        match restored.finished_record() {
            Some(record) => record.replay().map(|_| restored).map_err(stored::damaged),
            None if has_short_deck(&restored.game) => Err(stored::damaged("cards are missing")),
            None => Ok(restored.game.into()),
        }
    }

    fn record(&self) -> PyResult<String> {
        let unfinished = || value_error("only a finished game has a record: pickle this one");
        stored::json(self.finished_record().ok_or_else(unfinished)?)
    }

    fn pickle(&self) -> PyResult<String> {
        let (setup, actions) = (self.game.setup(), self.game.actions());
        stored::pickle(Pickled { setup, actions, forfeits: self.forfeits.clone() })
    }

    fn copy(&self) -> Self {
        Self { game: self.game.clone(), forfeits: self.forfeits.clone() }
    }

    fn equals(&self, other: &Self) -> bool {
        self.game.actions() == other.game.actions() && self.game.setup() == other.game.setup()
    }

    fn settings(&self) -> String {
        format!("{} edition, {} players", self.game.edition(), self.game.players().len())
    }

    fn players(&self) -> Vec<String> {
        self.game.players().into()
    }

    fn to_move(&self) -> Option<usize> {
        self.game.to_move().map(Seat::index)
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.game.outcome()?;
        Some((
            outcome.winners().into_iter().map(Seat::index).collect(),
            outcome.scores().iter().map(|score| score.get().into()).collect(),
            "finished",
        ))
    }

    fn moves(&self) -> Vec<Move> {
        self.game.actions().into_iter().filter_map(Move::of).collect()
    }

    fn legal_moves(&self) -> Vec<Move> {
        let due = self.game.to_move().into_iter();
        due.flat_map(|seat| self.game.view(seat).legal_actions()).filter_map(Move::of).collect()
    }

    /// The least and the most.
    fn legal_bribes(&self) -> Option<(i32, i32)> {
        let bribes = self.game.view(self.game.to_move()?).legal_bribes();
        (!bribes.is_empty()).then(|| (bribes.start().get(), bribes.end().get()))
    }

    fn play(&mut self, action: &Value<'_>) -> PyResult<()> {
        let action = as_move(action.py(), read_action(action, &self.game))?;
        self.game.play(action).map(drop).map_err(illegal)
    }

    fn view(&self, seat: &Value<'_>) -> PyResult<SeatView> {
        let view = self.game.view(self.seat(seat)?);
        let stall = |seat| view.stall(seat).iter().map(|(good, n)| (good.name(), n)).collect();
        let offers = view.offers().map(|offer| {
            (offer.merchant().index(), offer.count(), offer.declared().name(), offer.bribe().get())
        });
        Ok(SeatView {
            seat: view.seat().index(),
            round: view.round(),
            rounds: view.rounds(),
            sheriff: view.sheriff().index(),
            hand: view.hand().iter().map(Good::name).collect(),
            bag: view.closed_bag().map(packed),
            coins: view.seats().map(|seat| view.coins(seat).get()).collect(),
            stalls: view.seats().map(stall).collect(),
            scores: view.seats().map(|seat| view.score(seat).total().get()).collect(),
            offers: offers.collect(),
            turns: view.turns().iter().copied().map(settled).collect(),
        })
    }

    fn resample(&self, seat: &Value<'_>, seed: &Value<'_>) -> PyResult<Self> {
        let (seat, mut rng) = (self.seat(seat)?, sampling_rng(seed)?);
        Ok(self.game.view(seat).sample(&mut rng).into())
    }

    fn bot_move(&self, bot: &Value<'_>, seed: &Value<'_>) -> PyResult<Option<Move>> {
        let (py, strategy) = (bot.py(), arguments::sheriff_bot(bot)?);
        let mut bot = strategy.bot(arguments::seed("seed", seed)?);
        let view = self.game.view(self.game.to_move().ok_or_else(nobody_to_move)?);
        // A script is done in less time than it takes to hand over the GIL.
        let action =
            if strategy.is_scripted() { bot.act(&view) } else { py.detach(|| bot.act(&view)) };
        Ok(Move::of(action))
    }
}

impl Move {
    fn of(action: Action) -> Option<Self> {
        match action {
            Action::Pack(bag) => Some(Self::Pack(packed(bag))),
            Action::Judge(seat, verdict) => Some(Self::Judge((seat.index(), name_of(verdict)))),
            _ => None,
        }
    }
}

/// Only a finished record can bring such a deck, on which a game might not be able to go on.
fn has_short_deck(game: &Game) -> bool {
    let mut usual = game.clone();
    usual.redeal(Seed::new(0));
    game.deck().len() < usual.deck().len()
}

/// So many players, or these.
fn names(players: &Value<'_>, edition: Edition) -> PyResult<Vec<String>> {
    if players.try_iter().is_err() {
        let count = arguments::count("players", players, edition.players())?;
        return Ok((0..count).map(|seat| format!("player_{seat}")).collect());
    }
    let name = |name: &Value<'_>| match name.extract::<String>().as_deref().map(str::trim) {
        Ok("") => Err(value_error("a player's name cannot be empty")),
        Ok(name) => Ok(name.to_owned()),
        Err(_) => Err(PyTypeError::new_err("players must be a number, or a list of names")),
    };
    arguments::items("players", players)?.iter().map(name).collect()
}

/// Python's `Pack` and `Judge` are named tuples.
fn read_action(value: &Value<'_>, game: &Game) -> PyResult<Action> {
    let parts = Vec::from_iter(value.cast::<PyTuple>().into_iter().flatten());
    match &parts[..] {
        [cards, declared, bribe] => {
            read_bag(cards, declared, bribe, game.edition()).map(Action::Pack)
        }
        [merchant, verdict] => {
            let seat = arguments::count("a merchant", merchant, 0..=game.players().len() - 1)?;
            let find = |name: &str| VERDICTS.iter().find(|it| it.0.eq_ignore_ascii_case(name));
            let verdict = arguments::named("a verdict", verdict, VERDICTS.map(|it| it.0), find)?;
            Ok(Action::Judge(Seat::new(seat).expect("the table has this seat"), verdict.1))
        }
        _ => Err(PyTypeError::new_err(
            "a move must be a Pack(cards, declared, bribe) or a Judge(merchant, verdict)",
        )),
    }
}

fn read_bag(
    cards: &Value<'_>,
    declared: &Value<'_>,
    bribe: &Value<'_>,
    edition: Edition,
) -> PyResult<Bag> {
    let card = |card| arguments::named("a card", card, edition.goods(), Good::from_name);
    let cards = arguments::items("cards", cards)?;
    let goods: Vec<Good> = cards.iter().map(card).collect::<PyResult<_>>()?;
    let cards = Cards::from_slice(&goods)
        .ok_or_else(|| illegal(IllegalMove::BagSize(goods.len(), edition)))?;
    let declared = arguments::named("declared", declared, edition.legal_goods(), Good::from_name)?;
    let bribe = arguments::whole("a bribe", bribe, 0..=i32::MAX as u64)?;
    Ok(Bag::new(cards, declared).with_bribe(Coins::new(bribe as i32)))
}

fn packed(bag: Bag) -> Packed {
    (bag.cards().iter().map(Good::name).collect(), bag.declared().name(), bag.bribe().get())
}

fn settled(turn: Turn) -> Settled {
    let (sheriff, merchant) = (turn.sheriff().index(), turn.merchant().index());
    let (bag, verdict) = (packed(turn.bag()), name_of(turn.verdict()));
    (turn.round(), sheriff, merchant, bag, verdict, turn.payment().get())
}

fn name_of(verdict: Verdict) -> &'static str {
    VERDICTS.iter().find(|it| it.1 == verdict).expect("every verdict is listed").0
}
