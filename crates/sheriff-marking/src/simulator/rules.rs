//! Every point on which the editions, or students' programs, differ. A mistake changes one or two.

use sheriff_core::{Coins, Edition};

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// It has the goods, the bonuses and the sizes of a hand and a bag.
    pub(crate) edition: Edition,

    // The order of play
    pub(crate) round: Round,
    pub(crate) first_hand_goes_to: FirstHand,
    pub(crate) refill_from: RefillFrom,

    // Settling a bag
    pub(crate) bribe_of_opened_bag: BribeOfOpenedBag,
    pub(crate) liar_loses: PartOfBag,
    pub(crate) liar_is_fined_for: PartOfBag,
    pub(crate) debts: Debts,

    // Scoring
    pub(crate) title_needs: TitleNeeds,
    pub(crate) tied_title: TiedTitle,
    pub(crate) queen: Queen,
    pub(crate) queens_title: QueensTitle,
    pub(crate) profit_counts: Counted,
    pub(crate) titles_count: Counted,
    pub(crate) equal_scores: EqualScores,

    // The scripts
    pub(crate) largest_honest_bag: usize,
    pub(crate) last_tie: LastTie,
    pub(crate) basic_smuggles: Choice,
    /// With fewer, a merchant who has no legal card sends an empty bag.
    pub(crate) coins_to_risk_a_fine: Option<Coins>,
    /// With fewer, a sheriff opens no bag.
    pub(crate) coins_to_inspect: Option<Coins>,
    pub(crate) sheriff_counts_coins: SheriffCountsCoins,
    pub(crate) bribe_to_poor_sheriff: UnopenedBribe,
    pub(crate) bribe_to_poor_greedy: UnopenedBribe,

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

const RULES_2018: Rules = Rules {
    edition: Edition::Y2018,
    round: Round::OneSheriff,
    title_needs: TitleNeeds::NoCards,
    tied_title: TiedTitle::Shared,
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
    largest_honest_bag: 5,
    last_tie: LastTie::FirstInHand,
    basic_smuggles: Choice::Dearest,
    coins_to_risk_a_fine: None,
    coins_to_inspect: None,
    sheriff_counts_coins: SheriffCountsCoins::BeforeEachBag,
    bribe_to_poor_sheriff: UnopenedBribe::Refused,
    bribe_to_poor_greedy: UnopenedBribe::Taken,

    greedy_smuggles_in: SmugglingTurns::OwnEvenBags,
    greedy_adds_to: GreedyAddsTo::AnyBag,
    greedy_smuggles: Choice::Dearest,

    coins_to_smuggle: Coins::new(5),
    largest_bribed_bag: 5,
    bribed_smuggles: Choice::Dearest,
    bribed_packs: BribedPacks::Contraband(ShortOfLargeBribe::SmugglesLess),
    bribed_judges_first: BribedJudgesFirst::LowestSeat,
    bribe_from_afar: UnopenedBribe::Taken,
};

const RULES_2019: Rules = Rules {
    edition: Edition::Y2019,
    round: Round::EveryoneIsSheriff,
    title_needs: TitleNeeds::OneCard,
    tied_title: TiedTitle::GoesToLowerSeat,
    largest_honest_bag: 8,
    last_tie: LastTie::HigherId,
    coins_to_risk_a_fine: Some(Coins::new(4)),
    // The worst that an inspection can cost: eight honest cards.
    coins_to_inspect: Some(Coins::new(16)),

    greedy_smuggles_in: SmugglingTurns::EvenRounds,

    coins_to_smuggle: Coins::new(6),
    largest_bribed_bag: 8,
    bribed_packs: BribedPacks::Dearest { keeping: Coins::new(1) },
    bribed_judges_first: BribedJudgesFirst::Neighbours,
    ..RULES_2018
};

impl Rules {
    /// The rules as they are. A test compares each edition with the engine, and so notices a new one.
    pub(crate) fn of(edition: Edition) -> Self {
        match edition {
            Edition::Y2018 => RULES_2018,
            _ => Self { edition, ..RULES_2019 },
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Round {
    OneSheriff,
    EveryoneIsSheriff,
}

/// The least of a good with which a player can be its king or queen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TitleNeeds {
    NoCards,
    OneCard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TiedTitle {
    /// All who tie get it in full, and the next lower count is queen.
    Shared,
    GoesToLowerSeat,
}

/// Who gets the top of the deck, where everyone is dealt a hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FirstHand {
    FirstSeat,
    AfterSheriff,
}

/// Who draws first when the sheriff changes. The others follow round the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RefillFrom {
    FirstSeat,
    AfterOldSheriff,
    AfterNewSheriff,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BribeOfOpenedBag {
    Returned,
    Kept,
    /// Neither player has it afterwards.
    Lost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PartOfBag {
    FalseCards,
    WholeBag,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Debts {
    Allowed,
    /// A payment is cut to what the payer has.
    Forgiven,
    ForgivenToMerchants,
    /// The payer stops at its last coin, but the other is paid in full.
    MadeUp,
}

/// Who is queen. The choices differ only when several players have the most.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Queen {
    /// Whoever comes after the kings, which may be someone who lost the tie.
    NextClaim,
    NextLowerCount,
    NobodyAfterTie,
}

/// Whether the rules on ties and on zero cards hold for the queen too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QueensTitle {
    LikeTheKings,
    AlwaysShared,
    NeedsACard,
}

/// Which goods count at the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counted {
    WithBroughtGoods,
    CardsOnly,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EqualScores {
    LowerSeatFirst,
    HigherSeatFirst,
}

/// Which of the goods with the same count and profit basic sends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LastTie {
    FirstInHand,
    /// What a single pass over the hand finds, with a running count.
    FirstToReachTheCount,
    HigherId,
    LowerId,
}

/// Which of its illegal cards a script takes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Choice {
    Dearest,
    FirstInHand,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SheriffCountsCoins {
    BeforeEachBag,
    BeforeTheFirstBag,
}

/// What becomes of the bribe on a bag that a script lets through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum UnopenedBribe {
    Taken,
    Refused,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SmugglingTurns {
    OwnEvenBags,
    EvenRounds,
    OddRounds,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GreedyAddsTo {
    AnyBag,
    HonestBag,
    FullBagToo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BribedPacks {
    /// Only illegal cards, as many as it can bribe for.
    Contraband(ShortOfLargeBribe),
    /// Any cards by falling profit, while the fine would leave it this much.
    Dearest { keeping: Coins },
    /// The same, but no legal ones.
    DearestContraband { keeping: Coins },
}

/// What bribed does with more illegal cards than its coins can bribe for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ShortOfLargeBribe {
    SmugglesLess,
    PlaysAsBasic,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BribedJudgesFirst {
    Neighbours,
    NeighboursInSeatOrder,
    LowestSeat,
}
