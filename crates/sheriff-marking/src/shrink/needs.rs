//! What a small game must have for the program to fail, and how to say so.

use std::fmt;

use sheriff_core::{Good, Strategy};

use super::plan::Plan;

/// A part of a game that could be plainer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Script(Strategy),
    Players(usize),
    Rounds(usize),
    Card(Good),
    AnyIllegalCard,
    AnyLegalCard,
}

impl Need {
    pub(super) fn all_in(plan: &Plan) -> Vec<Self> {
        let mut scripts =
            Vec::from_iter(plan.strategies.iter().copied().filter(|&it| it != Strategy::Basic));
        scripts.sort_by_key(|script| script.name());
        scripts.dedup();
        let table = [Self::Players(plan.players()), Self::Rounds(plan.rounds)];
        let cards = plan.goods().into_iter().map(Self::Card);
        scripts.into_iter().map(Self::Script).chain(table).chain(cards).collect()
    }

    /// What a failure for the same reason would need. If this one needs several legal goods, or several
    /// illegal ones, their order or their worth is at fault, and others of that sort would show it too.
    pub(super) fn widened(needs: &[Self]) -> Vec<Self> {
        let has_others = |good: Good| {
            let is_alike = |other: Good| other != good && other.is_legal() == good.is_legal();
            needs.iter().any(|need| matches!(*need, Self::Card(other) if is_alike(other)))
        };
        let widen = |&need: &Self| match need {
            Self::Card(good) if has_others(good) && good.is_legal() => Self::AnyLegalCard,
            Self::Card(good) if has_others(good) => Self::AnyIllegalCard,
            _ => need,
        };
        let mut needs = Vec::from_iter(needs.iter().map(widen));
        needs.dedup();
        needs
    }

    pub(super) fn is_met_by(self, plan: &Plan) -> bool {
        match self {
            Self::Script(script) => plan.strategies.contains(&script),
            Self::Players(players) => plan.players() >= players,
            Self::Rounds(rounds) => plan.rounds >= rounds,
            _ => plan.cards().any(|(_, card)| self.covers(card)),
        }
    }

    /// The ways to take it out of a game.
    pub(super) fn removals(self, plan: &Plan) -> Vec<Plan> {
        let mut plans = match self {
            Self::Script(script) => {
                let swapped = |by: Strategy| {
                    let strategies =
                        plan.strategies.iter().map(|&it| if it == script { by } else { it });
                    Plan { strategies: strategies.collect(), ..plan.clone() }
                };
                let others = [Strategy::Basic, Strategy::Greedy, Strategy::Bribed];
                others.map(swapped).into()
            }
            Self::Players(_) => plan.with_fewer_players(),
            Self::Rounds(_) => plan.with_fewer_rounds(),
            _ => vec![plan.replacing(|card| self.covers(card), Good::Apple)],
        };
        plans.retain(|plan| !self.is_met_by(plan));
        plans
    }

    fn covers(self, card: Good) -> bool {
        match self {
            Self::Card(good) => card == good,
            Self::AnyIllegalCard => !card.is_legal(),
            Self::AnyLegalCard => card.is_legal(),
            Self::Script(_) | Self::Players(_) | Self::Rounds(_) => false,
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Script(script) => write!(f, "a {script} player"),
            Self::Players(players) => write!(f, "{players} players"),
            Self::Rounds(rounds) => write!(f, "{rounds} rounds"),
            Self::Card(good) => write!(f, "some {good}"),
            Self::AnyIllegalCard => f.write_str("an illegal card"),
            Self::AnyLegalCard => f.write_str("a legal good other than apple"),
        }
    }
}
