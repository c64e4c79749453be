//! One turn as a record tells it.

use std::fmt::Display;

use parlour_text::{Diagnostic, Json};
use sheriff_core::{Bag, Cards, Coins, Edition, IllegalMove, Seat, Verdict};

use crate::input::card;

const KEYS: [&str; 8] =
    ["round", "sheriff", "merchant", "bag", "declared", "bribe", "inspected", "bribe_taken"];

pub(super) struct Claim<'a> {
    pub(super) json: Json<'a>,
    /// Counted from 1.
    number: usize,
    pub(super) round: usize,
    pub(super) sheriff: usize,
    pub(super) merchant: Seat,
    pub(super) bag: Bag,
    pub(super) verdict: Verdict,
    /// What is wrong with it in any position. It is reported only after the turns before it have
    /// been played, so that the first wrong turn is the one named.
    pub(super) flaw: Option<String>,
}

impl<'a> Claim<'a> {
    pub(super) fn read(
        json: Json<'a>,
        number: usize,
        edition: Edition,
    ) -> Result<Self, Diagnostic> {
        let turn = json.object()?;
        turn.skip_unknown(&KEYS);
        let good = |item: Json<'_>| card(&item.text()?, item.place(), edition);
        let listed = turn.required("bag")?.list(good)?;
        let bribe = Coins::new(turn.required("bribe")?.integer()?);
        let declared = good(turn.required("declared")?)?;
        let inspected = turn.required("inspected")?.boolean()?;
        let bribe_taken = turn.required("bribe_taken")?.boolean()?;
        let merchant = turn.required("merchant")?;
        let merchant = Seat::new(merchant.integer()?)
            .ok_or_else(|| merchant.error("no table has this seat"))?;
        let round = turn.required("round")?.integer()?;
        let sheriff = turn.required("sheriff")?.integer()?;

        let cards = Cards::from_slice(&listed);
        let bag = Bag::new(cards.unwrap_or_default(), declared).with_bribe(bribe);
        let verdict = if inspected {
            Verdict::Inspect
        } else if bribe != Coins::ZERO && !bribe_taken {
            Verdict::PassRefusingBribe
        } else {
            Verdict::Pass
        };
        let flaw = if cards.is_none() {
            Some(IllegalMove::BagSize(listed.len(), edition).to_string())
        } else if bribe_taken && inspected {
            Some("a sheriff who inspects cannot take the bribe".to_owned())
        } else if bribe_taken && bribe == Coins::ZERO {
            Some("there is no bribe to take".to_owned())
        } else {
            None
        };
        Ok(Self { json, number, round, sheriff, merchant, bag, verdict, flaw })
    }

    pub(super) fn breaks_rules(&self, cause: impl Display) -> Diagnostic {
        self.json.error(format!("turn {} breaks the rules: {cause}", self.number))
    }
}
