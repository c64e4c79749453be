//! The record of a finished game, and refereeing it again.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

#[cfg(feature = "serde")]
use serde::{Deserialize, Serialize};

#[cfg(feature = "serde")]
use crate::stored::{self, Format};
use crate::{
    Action, Bag, Cards, Coins, Edition, Forfeit, Game, Good, IllegalMove, Seat, Setup, SetupError,
    Turn, Verdict, View,
};

/// A finished game: its set-up, every bag and verdict, and the ranking.
///
/// With the `serde` feature this is the JSON that the `sheriff` command writes and replays. One
/// that has been read is only a claim, and [`replay`](Self::replay) is the way to what it says.
///
/// ```
/// use sheriff_core::{Edition, Game, Seed, Setup, Strategy};
///
/// let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
/// let outcome = game.run(&mut [Strategy::Basic, Strategy::Bribed])?;
/// let record = game.record().expect("the game is over");
/// assert_eq!(record.replay()?.outcome(), Some(outcome));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Serialize, Deserialize))]
pub struct Record {
    /// Its number in a file of several, which the command adds as it writes.
    #[cfg(feature = "serde")]
    #[serde(default, skip_serializing)]
    game: Option<u64>,
    #[cfg(feature = "serde")]
    format: Format,
    #[cfg_attr(feature = "serde", serde(default))]
    edition: Edition,
    /// Without it, the last turn says.
    rounds: Option<usize>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "stored::few_names"))]
    players: Vec<String>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "stored::goods_in_any_case"))]
    deck: Vec<Good>,
    turns: Vec<RecordedTurn>,
    ranking: Vec<Place>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    forfeits: Vec<Forfeit>,
}

/// A [`Turn`] as records and questions tell it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Serialize, Deserialize))]
pub(crate) struct RecordedTurn {
    round: usize,
    sheriff: Seat,
    pub(crate) merchant: Seat,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "stored::goods_in_any_case"))]
    bag: Vec<Good>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "stored::good_in_any_case"))]
    declared: Good,
    bribe: Coins,
    inspected: bool,
    /// True only if coins moved.
    bribe_taken: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Serialize, Deserialize))]
struct Place {
    seat: Seat,
    name: String,
    score: Coins,
}

/// The first thing that is wrong with a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The players, the rounds or the deck do not fit the edition.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The turn with this number, counted from 1, could not have happened.
    #[error("turn {0} breaks the rules: {1}")]
    Turn(usize, TurnError),
    /// There are only this many turns.
    #[error("the record ends after {0} turn{s}, before the game does", s = if *.0 == 1 { "" } else { "s" })]
    Unfinished(usize),
    /// An entry of the ranking has another seat, name or score than the turns give.
    #[error("the ranking is wrong: place {place} goes to seat {seat}, with a score of {score}")]
    WrongPlace {
        /// Counted from 1.
        place: usize,
        /// Who has it.
        seat: Seat,
        /// What they scored.
        score: Coins,
    },
    /// The ranking ends before this seat's place.
    #[error("the ranking leaves out seat {0}")]
    MissingPlace(Seat),
    /// The ranking goes on after the last place.
    #[error("the ranking has more entries than players")]
    ExtraPlace,
    /// A forfeit is that of an empty seat, or comes after the last turn.
    #[error("seat {0} cannot have forfeited after {1} turns")]
    Forfeit(Seat, usize),
}

impl RecordError {
    /// The part of the record that is wrong, as a JSON pointer such as `/turns/3`.
    pub fn pointer(&self) -> String {
        match self {
            Self::Setup(SetupError::Players(..)) => "/players".into(),
            Self::Setup(SetupError::Rounds(..)) => "/rounds".into(),
            Self::Setup(_) => "/deck".into(),
            Self::Turn(number, _) => format!("/turns/{}", number - 1),
            Self::Unfinished(_) => "/turns".into(),
            Self::WrongPlace { place, .. } => format!("/ranking/{}", place - 1),
            Self::MissingPlace(_) | Self::ExtraPlace => "/ranking".into(),
            Self::Forfeit(..) => "/forfeits".into(),
        }
    }
}

/// Why one turn of a [`Record`] could not have happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// The referee refuses its bag or its verdict.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// It names another round or another sheriff than these.
    #[error("it is round {0}, and seat {1} is sheriff")]
    OutOfTurn(usize, Seat),
    /// It has both `inspected` and `bribe_taken`.
    #[error("a sheriff who inspects cannot take the bribe")]
    InspectedAndBribed,
    /// It has `bribe_taken` with a bribe of 0.
    #[error("there is no bribe to take")]
    NoBribe,
}

impl Game {
    /// The record, once the game is over.
    pub fn record(&self) -> Option<Record> {
        let ranking = self.outcome()?.ranking();
        let place = |(seat, score): (Seat, Coins)| Place {
            seat,
            name: self.players()[seat.index()].clone(),
            score,
        };
        Some(Record {
            #[cfg(feature = "serde")]
            game: None,
            #[cfg(feature = "serde")]
            format: Format,
            edition: self.edition(),
            rounds: Some(self.rounds()),
            players: self.players().to_vec(),
            deck: self.deck(),
            turns: self.turns().iter().map(RecordedTurn::from).collect(),
            ranking: ranking.into_iter().map(place).collect(),
            forfeits: Vec::new(),
        })
    }
}

impl Record {
    /// The same record, noting these forfeits.
    #[must_use]
    pub fn with_forfeits(self, forfeits: Vec<Forfeit>) -> Self {
        Self { forfeits, ..self }
    }

    /// The forfeits that it notes.
    pub fn forfeits(&self) -> &[Forfeit] {
        &self.forfeits
    }

    /// Puts every move through the rules again, and gives the finished game.
    ///
    /// This checks that the game was legal, not that the named strategies would have played it.
    /// To step through it, see [`Game::actions`].
    ///
    /// # Errors
    ///
    /// At the first turn or result that is wrong.
    pub fn replay(&self) -> Result<Game, RecordError> {
        let mut game = Game::new(self.setup())?;
        for under_one_sheriff in self.turns.chunks(self.players.len() - 1) {
            play_turns(&mut game, under_one_sheriff)?;
        }
        let outcome = game.outcome().ok_or(RecordError::Unfinished(self.turns.len()))?;
        self.check_ranking(&outcome.ranking())?;
        for &Forfeit { seat, after_turns, .. } in &self.forfeits {
            if seat.index() >= self.players.len() || after_turns >= self.turns.len() {
                return Err(RecordError::Forfeit(seat, after_turns));
            }
        }
        Ok(game)
    }

    fn setup(&self) -> Setup {
        let last_round = self.turns.last().map(|turn| turn.round);
        let rounds = self.rounds.or(last_round.filter(|_| self.edition.has_choice_of_rounds()));
        Setup { rounds, ..Setup::new(self.edition, &self.players, self.deck.clone()) }
    }

    fn check_ranking(&self, ranking: &[(Seat, Coins)]) -> Result<(), RecordError> {
        for (index, &(seat, score)) in ranking.iter().enumerate() {
            let stated = self.ranking.get(index).ok_or(RecordError::MissingPlace(seat))?;
            let has_name = stated.name.to_lowercase() == self.players[seat.index()].to_lowercase();
            if (stated.seat, stated.score) != (seat, score) || !has_name {
                return Err(RecordError::WrongPlace { place: index + 1, seat, score });
            }
        }
        if self.ranking.len() > ranking.len() { Err(RecordError::ExtraPlace) } else { Ok(()) }
    }
}

/// Plays the turns under one sheriff, unless the record ends among them.
fn play_turns(game: &mut Game, turns: &[RecordedTurn]) -> Result<(), RecordError> {
    let first_number = game.turns().len() + 1;
    let blame = |index: usize, cause: TurnError| RecordError::Turn(first_number + index, cause);

    let view = game.view(game.to_move().ok_or(blame(0, IllegalMove::GameOver.into()))?);
    let mut settled = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        settled
            .push(check_turn(turn, &turns[..index], &view).map_err(|cause| blame(index, cause))?);
    }
    if turns.len() < game.players().len() - 1 {
        return Ok(());
    }
    for (merchant, action) in Action::in_order_of_play(settled) {
        let index = turns.iter().take_while(|turn| turn.merchant != merchant).count();
        game.play(action).map_err(|refusal| blame(index, refusal.into()))?;
    }
    Ok(())
}

/// Checks what the referee cannot, since an [`Action`] does not say when or by whom it was made.
fn check_turn(
    turn: &RecordedTurn,
    earlier: &[RecordedTurn],
    view: &View<'_>,
) -> Result<(Seat, Bag, Verdict), TurnError> {
    let (bag, verdict) = (turn.bag(view.edition())?, turn.verdict()?);
    turn.check_time(view.round(), view.sheriff())?;
    let is_repeated = earlier.iter().any(|other| other.merchant == turn.merchant);
    if !view.table().merchants().contains(turn.merchant) || is_repeated {
        return Err(IllegalMove::NoBag(turn.merchant).into());
    }
    Ok((turn.merchant, bag, verdict))
}

impl RecordedTurn {
    pub(crate) fn bag(&self, edition: Edition) -> Result<Bag, IllegalMove> {
        let cards =
            Cards::from_slice(&self.bag).ok_or(IllegalMove::BagSize(self.bag.len(), edition))?;
        Ok(Bag::new(cards, self.declared).with_bribe(self.bribe))
    }

    /// With no bribe the two ways of passing a bag are written alike, and read as a plain pass.
    pub(crate) fn verdict(&self) -> Result<Verdict, TurnError> {
        let has_bribe = self.bribe != Coins::ZERO;
        match (self.inspected, has_bribe, self.bribe_taken) {
            (true, _, false) => Ok(Verdict::Inspect),
            (true, _, true) => Err(TurnError::InspectedAndBribed),
            (false, true, true) | (false, false, false) => Ok(Verdict::Pass),
            (false, true, false) => Ok(Verdict::PassRefusingBribe),
            (false, false, true) => Err(TurnError::NoBribe),
        }
    }

    pub(crate) fn check_time(&self, round: usize, sheriff: Seat) -> Result<(), TurnError> {
        let is_on_time = (self.round, self.sheriff) == (round, sheriff);
        if is_on_time { Ok(()) } else { Err(TurnError::OutOfTurn(round, sheriff)) }
    }
}

impl From<&Turn> for RecordedTurn {
    fn from(turn: &Turn) -> Self {
        let bag = turn.bag();
        Self {
            round: turn.round(),
            sheriff: turn.sheriff(),
            merchant: turn.merchant(),
            bag: bag.cards().iter().collect(),
            declared: bag.declared(),
            bribe: bag.bribe(),
            inspected: turn.verdict() == Verdict::Inspect,
            bribe_taken: turn.verdict() == Verdict::Pass && bag.bribe() > Coins::ZERO,
        }
    }
}
