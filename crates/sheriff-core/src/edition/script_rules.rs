//! The points on which the course's scripts differ between editions, or between readers.

use crate::Coins;

pub(super) const SCRIPTS_2018: ScriptRules = ScriptRules {
    largest_honest_bag: 5,
    last_tie: LastTie::FirstInHand,
    basic_smuggles: Choice::Dearest,
    coins_to_risk_a_fine: None,
    coins_to_inspect: None,
    bribe_to_poor_sheriff: UnopenedBribe::Refused,

    greedy_smuggles_in: SmugglingTurns::OwnEvenBags,
    greedy_adds_to: GreedyAddsTo::AnyBag,
    greedy_smuggles: Choice::Dearest,

    coins_to_smuggle: Coins::new(5),
    largest_bribed_bag: 5,
    bribed_smuggles: Choice::Dearest,
    bribed_packs: BribedPacks::Contraband(ShortOfLargeBribe::SmugglesLess),
    bribed_judges_first: BribedJudgesFirst::Neighbours,
    bribe_from_afar: UnopenedBribe::Taken,
};

pub(super) const SCRIPTS_2019: ScriptRules = ScriptRules {
    largest_honest_bag: 8,
    last_tie: LastTie::HigherId,
    coins_to_risk_a_fine: Some(Coins::new(4)),
    // The worst that an inspection can cost: eight honest cards.
    coins_to_inspect: Some(Coins::new(16)),

    greedy_smuggles_in: SmugglingTurns::EvenRounds,

    coins_to_smuggle: Coins::new(6),
    largest_bribed_bag: 8,
    bribed_packs: BribedPacks::Dearest { keeping: Coins::new(1) },
    ..SCRIPTS_2018
};

#[derive(Clone, Copy)]
pub(crate) struct ScriptRules {
    pub(crate) largest_honest_bag: usize,
    pub(crate) last_tie: LastTie,
    pub(crate) basic_smuggles: Choice,
    /// With fewer, a merchant who has no legal card sends an empty bag.
    pub(crate) coins_to_risk_a_fine: Option<Coins>,
    /// With fewer, a sheriff opens no bag.
    pub(crate) coins_to_inspect: Option<Coins>,
    pub(crate) bribe_to_poor_sheriff: UnopenedBribe,

    pub(crate) greedy_smuggles_in: SmugglingTurns,
    pub(crate) greedy_adds_to: GreedyAddsTo,
    pub(crate) greedy_smuggles: Choice,

    /// With fewer, bribed packs as basic does.
    pub(crate) coins_to_smuggle: Coins,
    pub(crate) largest_bribed_bag: usize,
    /// Only for [`BribedPacks::Contraband`].
    pub(crate) bribed_smuggles: Choice,
    pub(crate) bribed_packs: BribedPacks,
    pub(crate) bribed_judges_first: BribedJudgesFirst,
    /// What bribed does with the bribe of a merchant who is not its neighbour.
    pub(crate) bribe_from_afar: UnopenedBribe,
}

/// Which of the goods with the same count and profit basic sends.
#[derive(Clone, Copy)]
pub(crate) enum LastTie {
    FirstInHand,
    /// What a single pass over the hand finds, with a running count.
    FirstToReachTheCount,
    HigherId,
    LowerId,
}

/// Which of its illegal cards a script takes first.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Dearest,
    FirstInHand,
}

/// What becomes of the bribe on a bag that a script lets through.
#[derive(Clone, Copy)]
pub(crate) enum UnopenedBribe {
    Taken,
    Refused,
}

#[derive(Clone, Copy)]
pub(crate) enum SmugglingTurns {
    OwnEvenBags,
    EvenRounds,
    OddRounds,
}

#[derive(Clone, Copy)]
pub(crate) enum GreedyAddsTo {
    AnyBag,
    HonestBag,
}

#[derive(Clone, Copy)]
pub(crate) enum BribedPacks {
    /// Only illegal cards, as many as it can bribe for.
    Contraband(ShortOfLargeBribe),
    /// Any cards by falling profit, while the fine would leave it this much.
    Dearest { keeping: Coins },
    /// The same, but no legal ones.
    DearestContraband { keeping: Coins },
}

/// What bribed does with more illegal cards than its coins can bribe for.
#[derive(Clone, Copy)]
pub(crate) enum ShortOfLargeBribe {
    SmugglesLess,
    PlaysAsBasic,
}

#[derive(Clone, Copy)]
pub(crate) enum BribedJudgesFirst {
    Neighbours,
    LowestSeat,
}
