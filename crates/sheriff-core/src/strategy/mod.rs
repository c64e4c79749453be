mod list;

use core::fmt;

use crate::edition::rule_book::RuleBook;
use crate::hand::Hand;
use crate::scripted::{self, Merchant, Scripted, Sheriff};
use crate::seat::Seats;
use crate::table::Table;
use crate::{Bag, Bot, Offer, Seat, Seed, Verdict, View};

// A new entry goes last, since callers can cast a variant to its number.
list::strategies! {
    /// Sends its most frequent legal good honestly, and inspects everyone.
    Basic { name: "basic", script: basic::Basic },
    /// Adds an illegal card to every other bag, and inspects whoever offers no bribe.
    Greedy { name: "greedy", script: greedy::Greedy },
    /// Smuggles and bribes while it can afford to, and inspects its two neighbours.
    Bribed { name: "bribed", script: bribed::Bribed },
    /// Chases the king's and queen's bonuses honestly, and inspects bags of four or more.
    Royal { name: "royal", script: royal::Royal },
    /// Works out what the others hold and searches for the best move, from its [`View`] alone.
    /// It exploits the scripts, which it knows by name, and keeps anyone else guessing.
    /// It may get stronger, and so play differently, in a later release.
    Wizard { name: "wizard", search: wizard },
}

/// The secret of a [`Strategy`] that is used as a [`Bot`] itself.
const PLAIN_SECRET: Seed = Seed::new(0);

/// How a strategy finds its moves.
enum Method {
    Script(Script),
    Search { pack: fn(&View<'_>, Seed) -> Bag, judge: fn(&View<'_>, Offer, Seed) -> Verdict },
}

impl Strategy {
    /// The strategy with this name, in any letter case. `bribe` also means [`Bribed`](Self::Bribed).
    pub fn from_name(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("bribe") { Self::Bribed.name() } else { name };
        Self::ALL.iter().copied().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }

    /// A player of this strategy, whose random choices follow from `seed`.
    ///
    /// Only the wizard makes any. It bluffs and inspects by chance, so a rival that knows the seed
    /// can foresee its moves. A `Strategy` used as a [`Bot`] has the seed 0.
    ///
    /// ```
    /// use sheriff_core::{Edition, Game, Seed, Setup, Strategy};
    ///
    /// let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// game.run(&mut [Strategy::Wizard.bot(Seed::new(7)), Strategy::Basic.bot(Seed::new(8))])?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn bot(self, seed: Seed) -> BuiltIn {
        BuiltIn { strategy: self, secret: seed }
    }

    /// Whether it follows a fixed script. Such a strategy has no use for a secret, and
    /// [`Game::preview`](crate::Game::preview) plays it at full speed.
    #[inline]
    pub fn is_scripted(self) -> bool {
        self.script().is_some()
    }

    #[inline]
    pub(crate) fn script(self) -> Option<Script> {
        match self.method() {
            Method::Script(script) => Some(script),
            Method::Search { .. } => None,
        }
    }

    /// Here and below a search gets a copy of the view, so that a script's can stay in registers.
    #[inline(always)]
    fn pack_with(self, secret: Seed, view: &View<'_>) -> Bag {
        match self.method() {
            Method::Script(script) => view.edition().specialise(
                #[inline(always)]
                |edition| script.pack_by(edition.rules(), view.table(), view.seat(), view.hand),
            ),
            Method::Search { pack, .. } => pack(&{ *view }, secret),
        }
    }

    #[inline(always)]
    fn judge_with(self, secret: Seed, view: &View<'_>, offer: Offer) -> Verdict {
        match self.method() {
            Method::Script(script) => view.edition().specialise(
                #[inline(always)]
                |edition| script.judge_by(edition.rules(), view.table(), offer),
            ),
            Method::Search { judge, .. } => judge(&{ *view }, offer, secret),
        }
    }
}

/// The moves under the table's own edition.
impl Script {
    #[inline(always)]
    pub(crate) fn pack(self, table: &Table, seat: Seat, hand: Hand) -> Bag {
        table.edition.specialise(
            #[inline(always)]
            |edition| self.pack_by(edition.rules(), table, seat, hand),
        )
    }

    #[inline]
    pub(crate) fn judge(self, table: &Table, offer: Offer) -> Verdict {
        table.edition.specialise(|edition| self.judge_by(edition.rules(), table, offer))
    }
}

impl Bot for Strategy {
    #[inline(always)]
    fn pack(&mut self, view: &View<'_>) -> Bag {
        self.pack_with(PLAIN_SECRET, view)
    }

    #[inline(always)]
    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
        self.judge_with(PLAIN_SECRET, view, offer)
    }

    fn pick(&mut self, view: &View<'_>) -> Option<Offer> {
        let waiting = view.public.queue.waiting();
        let merchant = self.script()?.pick(view.edition().rules(), view.table(), waiting)?;
        view.offers().find(|offer| offer.merchant() == merchant)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A [`Strategy`] with a secret seed. It has no memory, and can play any number of games.
#[derive(Clone, Debug)]
pub struct BuiltIn {
    strategy: Strategy,
    secret: Seed,
}

impl Bot for BuiltIn {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        self.strategy.pack_with(self.secret, view)
    }

    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
        self.strategy.judge_with(self.secret, view, offer)
    }

    fn pick(&mut self, view: &View<'_>) -> Option<Offer> {
        self.strategy.pick(view)
    }
}
