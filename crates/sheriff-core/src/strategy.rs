use core::fmt;

use crate::scripted::Script;
use crate::{Bag, Bot, Offer, Verdict, View, wizard};

/// The built-in bots. None has a memory or a seed: the same [`View`] always gives the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Sends its most frequent legal good honestly, and inspects everyone.
    Basic,
    /// Adds an illegal card to every other bag, and inspects whoever offers no bribe.
    Greedy,
    /// Smuggles and bribes while it can afford to, and inspects its two neighbours.
    Bribed,
    /// Chases the king's and queen's bonuses honestly, and inspects bags of four or more.
    Royal,
    /// Works out what the others hold and searches for the best move, from its [`View`] alone.
    /// It may get stronger, and so play differently, in a later release.
    Wizard,
}

impl Strategy {
    /// Every built-in bot.
    pub const ALL: &'static [Self] =
        &[Self::Basic, Self::Greedy, Self::Bribed, Self::Royal, Self::Wizard];

    /// The name in lower case, as in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Greedy => "greedy",
            Self::Bribed => "bribed",
            Self::Royal => "royal",
            Self::Wizard => "wizard",
        }
    }

    /// The strategy with this name, in any letter case. `bribe` also means [`Bribed`](Self::Bribed).
    pub fn from_name(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("bribe") { Self::Bribed.name() } else { name };
        Self::ALL.iter().copied().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }

    #[inline]
    pub(crate) fn script(self) -> Option<Script> {
        match self {
            Self::Basic => Some(Script::Basic),
            Self::Greedy => Some(Script::Greedy),
            Self::Bribed => Some(Script::Bribed),
            Self::Royal => Some(Script::Royal),
            Self::Wizard => None,
        }
    }
}

impl Bot for Strategy {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        match self.script() {
            Some(script) => script.pack(view.edition(), view.table(), view.seat(), view.hand),
            None => wizard::pack(view),
        }
    }

    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
        match self.script() {
            Some(script) => script.judge(view.edition(), view.table(), offer),
            None => wizard::judge(view, offer),
        }
    }

    fn pick(&mut self, view: &View<'_>) -> Option<Offer> {
        let merchant = self.script()?.pick(view.edition(), view.table(), view.public.waiting)?;
        view.offers().find(|offer| offer.merchant() == merchant)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
