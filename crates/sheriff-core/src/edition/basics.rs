//! The rules that every edition shares, but that a reader of the assignment may take otherwise.

pub(crate) const BASICS: Basics = Basics {
    first_hand_goes_to: FirstHand::FirstSeat,
    refill_from: RefillFrom::FirstSeat,
    bribe_of_opened_bag: BribeOfOpenedBag::Returned,
    liar_loses: PartOfBag::FalseCards,
    liar_is_fined_for: PartOfBag::FalseCards,
    debts: Debts::Allowed,
    queen: Queen::NextClaim,
    queens_title: QueensTitle::LikeTheKings,
    profit_counts: Counted::WithBroughtGoods,
    titles_count: Counted::WithBroughtGoods,
    equal_scores: EqualScores::LowerSeatFirst,
};

#[derive(Clone, Copy)]
pub(crate) struct Basics {
    pub(crate) first_hand_goes_to: FirstHand,
    pub(crate) refill_from: RefillFrom,
    pub(crate) bribe_of_opened_bag: BribeOfOpenedBag,
    pub(crate) liar_loses: PartOfBag,
    pub(crate) liar_is_fined_for: PartOfBag,
    pub(crate) debts: Debts,
    pub(crate) queen: Queen,
    pub(crate) queens_title: QueensTitle,
    pub(crate) profit_counts: Counted,
    pub(crate) titles_count: Counted,
    pub(crate) equal_scores: EqualScores,
}

/// Who gets the top of the deck, where everyone is dealt a hand.
#[derive(Clone, Copy)]
pub(crate) enum FirstHand {
    FirstSeat,
    AfterSheriff,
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
    /// Neither player has it afterwards.
    Lost,
}

#[derive(Clone, Copy)]
pub(crate) enum PartOfBag {
    FalseCards,
    WholeBag,
}

#[derive(Clone, Copy)]
pub(crate) enum Debts {
    Allowed,
    /// A payment is cut to what the payer has.
    Forgiven,
    ForgivenToMerchants,
    /// The payer stops at its last coin, but the other is paid in full.
    MadeUp,
}

/// Who is queen. The choices differ only when several players have the most.
#[derive(Clone, Copy)]
pub(crate) enum Queen {
    /// Whoever comes after the kings, which may be someone who lost the tie.
    NextClaim,
    NextLowerCount,
    NobodyAfterTie,
}

/// Whether the rules on ties and on zero cards hold for the queen too.
#[derive(Clone, Copy)]
pub(crate) enum QueensTitle {
    LikeTheKings,
    AlwaysShared,
    NeedsACard,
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
