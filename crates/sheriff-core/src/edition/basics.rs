//! The rules that every edition shares, but that a reader of the assignment may take otherwise.

pub(crate) const BASICS: Basics = Basics {
    refill_from: RefillFrom::FirstSeat,
    bribe_of_opened_bag: BribeOfOpenedBag::Returned,
    liar_loses: LiarLoses::FalseCards,
    debts: Debts::Allowed,
    queen: Queen::NextClaim,
    profit_counts: Counted::WithBroughtGoods,
    titles_count: Counted::WithBroughtGoods,
    equal_scores: EqualScores::LowerSeatFirst,
};

#[derive(Clone, Copy)]
pub(crate) struct Basics {
    pub(crate) refill_from: RefillFrom,
    pub(crate) bribe_of_opened_bag: BribeOfOpenedBag,
    pub(crate) liar_loses: LiarLoses,
    pub(crate) debts: Debts,
    pub(crate) queen: Queen,
    pub(crate) profit_counts: Counted,
    pub(crate) titles_count: Counted,
    pub(crate) equal_scores: EqualScores,
}

/// Who draws first when the badge moves. The others follow round the table.
#[derive(Clone, Copy)]
pub(crate) enum RefillFrom {
    FirstSeat,
    AfterOldSheriff,
    AfterNewSheriff,
}

#[derive(Clone, Copy)]
pub(crate) enum BribeOfOpenedBag {
    Returned,
    Kept,
}

#[derive(Clone, Copy)]
pub(crate) enum LiarLoses {
    FalseCards,
    WholeBag,
}

#[derive(Clone, Copy)]
pub(crate) enum Debts {
    Allowed,
    /// A payment is cut to what the payer has.
    Forgiven,
}

/// Who is queen. The choices differ only when several players have the most.
#[derive(Clone, Copy)]
pub(crate) enum Queen {
    /// Whoever comes after the kings, which may be someone who lost the tie.
    NextClaim,
    NextLowerCount,
    NobodyAfterTie,
}

/// Which goods count at the end.
#[derive(Clone, Copy)]
pub(crate) enum Counted {
    WithBroughtGoods,
    CardsOnly,
}

#[derive(Clone, Copy)]
pub(crate) enum EqualScores {
    LowerSeatFirst,
    HigherSeatFirst,
}
