//! What a stranger's moves say about its habits, by Bayes' rule.

use alloc::vec::Vec;

use super::odds::ALWAYS;
use super::rival::{PastTurn, could_send, inspects, replay};
use super::unseen::Unseen;
use super::weighted::{CERTAIN, Weighted, normalise};
use crate::hand::Hand;
use crate::strategy::Script;
use crate::table::Table;
use crate::{Bag, Coins, Offer, Rng, Seat, Strategy, Verdict, View};

/// The weights before any move: of a careful player, of each script, and of each other pair of habits.
const CAREFUL_AT_FIRST: u64 = 64;
const SCRIPT_AT_FIRST: u64 = 32;
const OTHER_AT_FIRST: u64 = 1;
/// No run of moves rules out a careful player, since it may have been bait.
const LEAST_DOUBT: u64 = CERTAIN / 64;
/// How many hands tell how often a script sends a bag of some look.
const HANDS_TRIED: i32 = 32;

/// How a stranger packs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    Script(Script),
    MostlyLies,
    Careful,
}

/// How a stranger judges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Judging {
    Script(Script),
    SeldomOpens,
    MostlyOpens,
    Careful,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Habits {
    pub(super) packing: Packing,
    pub(super) judging: Judging,
}

impl Habits {
    const CAREFUL: Self = Self { packing: Packing::Careful, judging: Judging::Careful };

    fn weight_at_first(self) -> u64 {
        match (self.packing, self.judging) {
            (Packing::Careful, Judging::Careful) => CAREFUL_AT_FIRST,
            (Packing::Script(packs), Judging::Script(judges)) if packs == judges => SCRIPT_AT_FIRST,
            _ => OTHER_AT_FIRST,
        }
    }
}

/// The chance of each pair of habits, out of [`CERTAIN`].
pub(super) struct Belief(Vec<Weighted<Habits>>);

impl Belief {
    pub(super) fn about(stranger: Seat, view: &View<'_>, unseen: &Unseen, rng: &mut Rng) -> Self {
        let mut belief = Self::at_first();
        replay(view, |PastTurn { turn, packed_at, judged_at }| {
            let bag = turn.bag();
            if turn.merchant() == stranger {
                let chances: Vec<_> = Packing::all()
                    .map(|packing| {
                        (packing, packing.chance_of(bag, packed_at, stranger, unseen, rng))
                    })
                    .collect();
                belief.update(|habits| {
                    let same = chances.iter().filter(|&&(packing, _)| packing == habits.packing);
                    same.map(|&(_, chance)| chance).sum()
                });
            } else if turn.sheriff() == stranger {
                belief.update(|habits| {
                    let opens = habits
                        .judging
                        .chance_of_opening(judged_at, bag.offered_by(turn.merchant()));
                    let opens = opens.unwrap_or(ALWAYS * 2 / 3);
                    if turn.verdict() == Verdict::Inspect { opens } else { ALWAYS - opens }
                });
            }
        });
        belief
    }

    /// The chance that its habits pass the test, out of [`ALWAYS`].
    pub(super) fn chance(&self, test: impl Fn(Habits) -> bool) -> i32 {
        self.mean(|habits| if test(habits) { ALWAYS } else { 0 })
    }

    pub(super) fn mean(&self, value: impl Fn(Habits) -> i32) -> i32 {
        let parts =
            self.0.iter().map(|habits| i64::from(value(habits.item)) * habits.weight as i64);
        (parts.sum::<i64>() / CERTAIN as i64) as i32
    }

    fn at_first() -> Self {
        let pairs = Packing::all()
            .flat_map(|packing| Judging::all().map(move |judging| Habits { packing, judging }));
        let mut weights: Vec<_> =
            pairs.map(|habits| Weighted::new(habits, habits.weight_at_first())).collect();
        normalise(&mut weights);
        Self(weights)
    }

    /// Takes in a move, given the chance that each pair of habits makes it.
    fn update(&mut self, chance: impl Fn(Habits) -> i32) {
        for habits in &mut self.0 {
            if habits.item == Habits::CAREFUL {
                habits.weight = habits.weight.max(LEAST_DOUBT);
            }
            habits.weight *= chance(habits.item) as u64;
        }
        normalise(&mut self.0);
    }
}

fn scripts() -> impl Iterator<Item = Script> {
    Strategy::ALL.iter().filter_map(|strategy| strategy.script())
}

/// What can be seen of a habit in one settled bag.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Honest,
    Lie,
    Bribe,
}

impl Look {
    fn of(bag: Bag) -> Self {
        match (bag.bribe() > Coins::ZERO, bag.is_honest()) {
            (true, _) => Self::Bribe,
            (false, true) => Self::Honest,
            (false, false) => Self::Lie,
        }
    }
}

impl Packing {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        scripts().map(Self::Script).chain([Self::MostlyLies, Self::Careful])
    }

    /// Out of [`ALWAYS`]. A script has few lies to choose from, so each is likelier than another player's.
    fn chance_of(self, bag: Bag, table: &Table, seat: Seat, unseen: &Unseen, rng: &mut Rng) -> i32 {
        match (self, Look::of(bag)) {
            (Self::Script(script), _) if !could_send(script, table, seat, bag) => 0,
            (Self::Script(script), look) => {
                let mut sent = || script.pack(table, seat, unseen.refill(Hand::EMPTY, rng));
                let alike = (0..HANDS_TRIED).filter(|_| Look::of(sent()) == look).count();
                (ALWAYS * alike as i32 / HANDS_TRIED).max(1)
            }
            (Self::Careful, Look::Honest) => ALWAYS * 3 / 4,
            (Self::Careful, Look::Lie) => ALWAYS / 12,
            (Self::Careful, Look::Bribe) => ALWAYS / 128,
            (Self::MostlyLies, _) => ALWAYS / 6,
        }
    }
}

impl Judging {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        scripts().map(Self::Script).chain([Self::SeldomOpens, Self::MostlyOpens, Self::Careful])
    }

    /// Out of [`ALWAYS`]. A careful sheriff has no habit: its chance depends on the stakes.
    pub(super) fn chance_of_opening(self, table: &Table, offer: Offer) -> Option<i32> {
        match self {
            Self::Script(script) => Some(if inspects(script, table, offer) { ALWAYS } else { 0 }),
            Self::SeldomOpens => Some(ALWAYS / 8),
            Self::MostlyOpens => Some(ALWAYS * 7 / 8),
            Self::Careful => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Bot, Edition, Game, Seed, Setup};

    /// The chance that seat 1 plays this script, after a long game in which its last verdict is `last`.
    fn trust_in(script: Script, played: Strategy, last: Option<Verdict>) -> i32 {
        let setup = Setup::shuffled(Edition::Y2019, ["a", "b"], Seed::new(1)).with_rounds(5);
        let mut game = Game::new(setup).unwrap();
        while let Some(seat) = game.to_move() {
            let mut bot = [Strategy::Basic, played][seat.index()];
            let action = match (bot.act(&game.view(seat)), last) {
                (Action::Judge(merchant, _), Some(verdict)) if game.turns().len() == 9 => {
                    Action::Judge(merchant, verdict)
                }
                (action, _) => action,
            };
            game.play(action).unwrap();
        }
        let view = game.view(Seat::FIRST);
        let belief = Belief::about(
            Seat::FIRST.next(2),
            &view,
            &Unseen::new(&view),
            &mut Rng::new(Seed::new(1)),
        );
        belief.chance(|habits| {
            habits == Habits { packing: Packing::Script(script), judging: Judging::Script(script) }
        })
    }

    #[test]
    fn it_tells_the_scripts_apart_by_their_moves() {
        for &played in Strategy::ALL.iter().filter(|strategy| strategy.is_scripted()) {
            for script in scripts() {
                let is_believed = trust_in(script, played, None) > ALWAYS / 2;
                assert_eq!(is_believed, played.script() == Some(script), "{played}");
            }
        }
    }

    #[test]
    fn one_move_against_the_script_ends_the_trust() {
        assert_eq!(trust_in(Script::Basic, Strategy::Basic, Some(Verdict::Pass)), 0);
    }
}
