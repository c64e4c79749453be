//! Writing an answer of the line protocol.

use serde::Serialize;

use super::Observation;
use crate::order::Step;
use crate::{Action, Cards, Coins, Good, IllegalMove, Verdict};

/// A legal reply to a question of the line protocol, to be written as one line of JSON.
/// [`Observation::answer`] makes it, and has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Answer(Reply);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Reply {
    Packed {
        bag: Cards,
        declared: Good,
        bribe: Coins,
    },
    Judged {
        inspect: bool,
        #[serde(skip_serializing_if = "core::ops::Not::not")]
        refuse_bribe: bool,
    },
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
        let reply = match action {
            Action::Pack(bag) => {
                Reply::Packed { bag: bag.cards(), declared: bag.declared(), bribe: bag.bribe() }
            }
            Action::Judge(merchant, verdict) => {
                if let Step::Judge(asked_about) = self.public.next_step()
                    && merchant != asked_about
                {
                    return Err(IllegalMove::OutOfOrder(asked_about));
                }
                Reply::Judged {
                    inspect: verdict == Verdict::Inspect,
                    refuse_bribe: verdict == Verdict::PassRefusingBribe,
                }
            }
        };
        Ok(Answer(reply))
    }
}
