//! The answers of the line protocol.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::order::Step;
use crate::{Action, Bag, Cards, Coins, Edition, Good, IllegalMove, Observation, Verdict};

/// A reply to a [`Question`](crate::Question). [`Observation::answer`] makes a legal one, and has
/// an example.
///
/// A referee knows what it asked, and gets better errors by reading that kind of answer directly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    /// The reply to `pack`.
    Pack(PackAnswer),
    /// The reply to `inspect`.
    Inspect(InspectAnswer),
}

/// `{"bag": ["bread", "silk"], "declared": "bread", "bribe": 1}`
///
/// The values are loose, so that a card that does not exist is an illegal move and not bad JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackAnswer {
    bag: Vec<String>,
    declared: String,
    #[serde(default)]
    bribe: i64,
}

/// `{"inspect": false}`, to which a 2019 sheriff may add `"refuse_bribe": true`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InspectAnswer {
    inspect: bool,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    refuse_bribe: bool,
}

/// Why a [`PackAnswer`] describes no bag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnswerError {
    /// No good has this name.
    #[error("there is no card called \"{0:.40}\"")]
    UnknownCard(String),
    /// The bribe is beyond any purse.
    #[error("nobody can offer a bribe of {0}")]
    HugeBribe(i64),
    /// There are more cards than any hand has.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl PackAnswer {
    /// The bag that it describes. Whether that is legal is for the referee to say.
    ///
    /// # Errors
    ///
    /// If no bag could be like that.
    pub fn bag(&self, edition: Edition) -> Result<Bag, AnswerError> {
        let good = |name: &String| {
            Good::from_name(name).ok_or_else(|| AnswerError::UnknownCard(name.clone()))
        };
        let goods: Vec<Good> = self.bag.iter().map(good).collect::<Result<_, _>>()?;
        let cards = Cards::from_slice(&goods).ok_or(IllegalMove::BagSize(goods.len(), edition))?;
        let bribe = i32::try_from(self.bribe).map_err(|_| AnswerError::HugeBribe(self.bribe))?;
        Ok(Bag::new(cards, good(&self.declared)?).with_bribe(Coins::new(bribe)))
    }
}

impl InspectAnswer {
    /// The verdict on the bag that the question was about.
    pub fn verdict(self) -> Verdict {
        match self {
            Self { inspect: true, .. } => Verdict::Inspect,
            Self { refuse_bribe: true, .. } => Verdict::PassRefusingBribe,
            Self { .. } => Verdict::Pass,
        }
    }
}

impl Observation {
    /// The reply that makes this move.
    ///
    /// An external sheriff is always asked about the first of [`offers`](crate::View::offers), and
    /// the reply names no bag. So call [`Bot::judge`](crate::Bot::judge) on that one: in 2019
    /// [`Bot::act`](crate::Bot::act) may pick another.
    ///
    /// ```
    /// use sheriff_core::{Action, Bot, Observation, Strategy};
    ///
    /// let line = r#"{"ask": "pack", "view": {
    ///     "edition": 2018, "seat": 1, "round": 1, "rounds": 4, "sheriff": 0,
    ///     "players": ["a", "b"], "coins": [50, 50], "stalls": [{}, {}], "offers": [], "turns": [],
    ///     "hand": ["bread", "silk", "apple", "bread", "cheese", "pepper"]}}"#;
    /// let observation: Observation = serde_json::from_str(line)?;
    /// let (view, mut bot) = (observation.view(), Strategy::Basic);
    /// let action = match view.offers().next() {
    ///     Some(offer) => Action::Judge(offer.merchant(), bot.judge(&view, offer)),
    ///     None => Action::Pack(bot.pack(&view)),
    /// };
    /// assert_eq!(
    ///     serde_json::to_string(&observation.answer(action)?)?,
    ///     r#"{"bag":["bread","bread"],"declared":"bread","bribe":0}"#,
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the referee would refuse the move from this seat. A verdict on a waiting bag other than
    /// the first is [`IllegalMove::OutOfOrder`] in every edition.
    pub fn answer(&self, action: Action) -> Result<Answer, IllegalMove> {
        self.view().check(action)?;
        match action {
            Action::Pack(bag) => Ok(Answer::Pack(PackAnswer {
                bag: bag.cards().iter().map(|good| good.name().into()).collect(),
                declared: bag.declared().name().into(),
                bribe: bag.bribe().get().into(),
            })),
            Action::Judge(merchant, verdict) => {
                if let Step::Judge(asked_about) = self.public.next_step()
                    && merchant != asked_about
                {
                    return Err(IllegalMove::OutOfOrder(asked_about));
                }
                Ok(Answer::Inspect(InspectAnswer {
                    inspect: verdict == Verdict::Inspect,
                    refuse_bribe: verdict == Verdict::PassRefusingBribe,
                }))
            }
        }
    }
}
