//! The points on which the course's scripts differ between editions.

use crate::Coins;

pub(super) const SCRIPTS_2018: ScriptRules = ScriptRules {
    last_tie: LastTie::FirstInHand,
    coins_to_risk_a_fine: None,
    coins_to_inspect: None,
    greedy_smuggles_in: SmugglingTurns::OwnEvenBags,
    coins_to_smuggle: Coins::new(5),
    bribed_packs: BribedPacks::Contraband,
};

pub(super) const SCRIPTS_2019: ScriptRules = ScriptRules {
    last_tie: LastTie::HigherId,
    coins_to_risk_a_fine: Some(Coins::new(4)),
    // The worst that an inspection can cost: eight honest cards.
    coins_to_inspect: Some(Coins::new(16)),
    greedy_smuggles_in: SmugglingTurns::EvenRounds,
    coins_to_smuggle: Coins::new(6),
    bribed_packs: BribedPacks::Dearest,
};

pub(crate) struct ScriptRules {
    pub(crate) last_tie: LastTie,
    /// With fewer, a merchant who has no legal card sends an empty bag.
    pub(crate) coins_to_risk_a_fine: Option<Coins>,
    /// With fewer, a sheriff opens no bag.
    pub(crate) coins_to_inspect: Option<Coins>,
    pub(crate) greedy_smuggles_in: SmugglingTurns,
    /// With fewer, bribed packs as basic does.
    pub(crate) coins_to_smuggle: Coins,
    pub(crate) bribed_packs: BribedPacks,
}

/// Which of the goods with the same count and profit basic sends.
pub(crate) enum LastTie {
    FirstInHand,
    HigherId,
}

pub(crate) enum SmugglingTurns {
    /// Its own second, fourth and sixth bag.
    OwnEvenBags,
    EvenRounds,
}

pub(crate) enum BribedPacks {
    /// Only illegal cards, as many as it can bribe for.
    Contraband,
    /// Any cards by falling profit, while the fine would leave it a coin.
    Dearest,
}
