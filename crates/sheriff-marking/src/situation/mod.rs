//! The branches of the rules, named by what a game must contain to reach them.
//!
//! A suite that has them all also catches mistakes that nobody has listed.

mod of_bag;
mod of_game;
mod wording;

use std::collections::BTreeSet;

use sheriff_core::{Coins, Good, Strategy};

use crate::ScriptedGame;
use crate::simulator::Playthrough;

/// With fewer coins, a player is near the limits at which the scripts change their play.
const POOR: Coins = Coins::new(20);

/// Something that happens in some games, and that a program has to get right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Situation(Kind);

impl Situation {
    pub(crate) fn all_in(game: &ScriptedGame, playthrough: &Playthrough) -> BTreeSet<Self> {
        let (edition, strategies) = (game.edition, &game.strategies);
        let mut found = BTreeSet::new();
        let mut note = |kind| {
            found.insert(Self(kind));
        };
        for played in &playthrough.bags {
            of_bag::note_all(played, edition, strategies, &mut note);
        }
        of_game::note_all(playthrough, edition, strategies, &mut note);
        found
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Holds(Packer, Holding),
    /// The most of one legal good in a hand.
    Commonest(usize),
    /// The illegal cards in bribed's hand.
    BribedHolds(usize),
    /// Two legal goods are equally frequent.
    Tie {
        sent: Good,
        kept: Good,
    },
    Prefers {
        packer: Packer,
        sent: Good,
        kept: Good,
    },
    BribesFor {
        illegal: usize,
    },
    /// It cannot afford all its illegal cards, and packs legal ones down to this place in its hand.
    BribedLooksDownTo(usize),
    /// It holds contraband, and just enough or just too few coins for some move.
    MerchantOnEdge(Packer, Coins),
    /// The same for any script that has no legal card. They all share this rule.
    FineOnEdge(Coins),
    /// Bribed cannot afford the large bribe, and its hand needs only the small one.
    PoorWithSmallLoad {
        illegal: usize,
    },
    MerchantInDebt(Packer),
    Poor(Role),
    /// It packs with no coins at all.
    Broke(Role),
    Seized(Good),
    Judges(Role, Distance, BagKind, Treatment),
    SheriffOnEdge(Role, Coins),
    SheriffInDebt(Role),
    /// It can afford to open one bag of its turn, and not another.
    SheriffCrossesTheEdge(Role),

    SmuggledOnce(Good),
    Smuggled(Good),
    Wins(Rank, Good),
    Level(Rank, Good),
    WithoutCards(Rank),
    ThreeLevel(Rank),
    EqualScores(LowerSeatHas),
    Players(usize),
    /// Only where there is a choice of rounds.
    Length {
        players: usize,
        rounds: usize,
    },
    SeatedTwice(Role),
}

/// One of the scripts that the course grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Role {
    Basic,
    Greedy,
    Bribed,
}

impl Role {
    fn of(strategy: Strategy) -> Self {
        match strategy {
            Strategy::Greedy => Self::Greedy,
            Strategy::Bribed => Self::Bribed,
            _ => Self::Basic,
        }
    }
}

/// A script, and the way in which it packs this bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Packer {
    Basic,
    GreedyResting,
    GreedySmuggling,
    BribedAsBasic,
    BribedSmuggling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Holding {
    OnlyContraband,
    NoContraband,
    OneLegalCard,
    /// More of one legal good than a bag takes.
    TooManyOfAKind,
    FullBagAndContraband,
    NearlyFullBagAndContraband,
    TiedGoods,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Distance {
    /// It matters only to bribed.
    Any,
    /// In a game of two, where a program may search it twice.
    BothNeighbours,
    Neighbour,
    /// The first and last seats.
    RoundTheCorner,
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum BagKind {
    Empty,
    Honest,
    PartlyFalse,
    AllFalse,
    WithBribe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Treatment {
    Opened,
    Passed,
    /// It would have passed anyway, but a program may look at the coins first.
    PassedWhilePoor,
    TooPoorToOpen,
}

/// What a program may rank equal scores by. With only one side of each, that would pass for the
/// right rule or for `ranking-tie`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum LowerSeatHas {
    MoreCoins,
    FewerCoins,
    EarlierName,
    LaterName,
}

/// A [`Title`](sheriff_core::Title) that can be sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Rank {
    King,
    Queen,
}
