//! Situations in words, for a suite's index.

use std::fmt::{self, Display, Formatter};

use parlour_text::counted;

use super::{
    BagKind, Distance, Holding, Kind, LowerSeatHas, POOR, Packer, Rank, Role, Situation, Treatment,
};
use crate::simulator::LARGE_BRIBE;

impl Display for Situation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Holds(packer, holding) => write!(f, "{packer} holds {holding}"),
            Kind::Commonest(count) => {
                write!(f, "a hand's commonest legal good has {}", counted(count, "card"))
            }
            Kind::BribedHolds(illegal) => {
                write!(f, "bribed holds {}", counted(illegal, "illegal card"))
            }
            Kind::Poor(role) => write!(f, "{role} has under {POOR} coins"),
            Kind::Broke(role) => write!(f, "{role} packs with no coins"),
            Kind::BribedLooksDownTo(place) => write!(
                f,
                "bribed passes over an illegal card, and packs number {place} of its cards by profit"
            ),
            Kind::Seized(good) => write!(f, "{good} is seized"),
            Kind::SmuggledOnce(good) => write!(f, "a stall has one {good}"),
            Kind::Tie { sent, kept } => write!(f, "{sent} wins a tie with {kept}"),
            Kind::Prefers { packer, sent, kept } => write!(f, "{packer} takes {sent} over {kept}"),
            Kind::BribesFor { illegal: 1 } => write!(f, "bribed pays for one illegal card"),
            Kind::BribesFor { illegal } => write!(f, "bribed pays for {illegal} illegal cards"),
            Kind::MerchantOnEdge(packer, coins) => {
                write!(f, "{packer} holds contraband and exactly {coins} coins")
            }
            Kind::FineOnEdge(coins) => {
                write!(f, "a merchant has no legal card, and exactly {coins} coins")
            }
            Kind::PoorWithSmallLoad { illegal } => {
                write!(
                    f,
                    "bribed has under {LARGE_BRIBE} coins, and {illegal} of its cards illegal"
                )
            }
            Kind::MerchantInDebt(packer) => write!(f, "{packer} is fined more than it has"),
            Kind::Judges(role, distance, bag_kind, treatment) => {
                write!(f, "{role} {treatment} {bag_kind}{distance}")
            }
            Kind::SheriffOnEdge(role, coins) => {
                write!(f, "{role} is sheriff with exactly {coins} coins")
            }
            Kind::SheriffInDebt(role) => write!(f, "{role} as sheriff owes more than it has"),
            Kind::SheriffCrossesTheEdge(role) => {
                write!(f, "{role} can afford to open only some bags of its turn")
            }
            Kind::Smuggled(good) => write!(f, "a stall has more than one {good}"),
            Kind::Wins(rank, good) => write!(f, "there is a clear {rank} of {good}"),
            Kind::Level(rank, good) => write!(f, "players tie for {rank} of {good}"),
            Kind::WithoutCards(rank) => write!(f, "someone is {rank} with no cards"),
            Kind::ThreeLevel(rank) => write!(f, "three players tie for a {rank}"),
            Kind::EqualScores(has) => {
                write!(f, "two scores are equal, and the lower seat has {has}")
            }
            Kind::Players(players) => write!(f, "{players} play"),
            Kind::Length { players, rounds } => {
                write!(f, "{players} play for {}", counted(rounds, "round"))
            }
            Kind::SeatedTwice(role) => write!(f, "{role} has more than one seat"),
        }
    }
}

impl Display for Role {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Basic => "basic",
            Self::Greedy => "greedy",
            Self::Bribed => "bribed",
        })
    }
}

impl Display for Packer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Basic => "basic",
            Self::GreedyResting => "greedy, on an odd turn,",
            Self::GreedySmuggling => "greedy, on an even turn,",
            Self::BribedAsBasic => "bribed, playing as basic,",
            Self::BribedSmuggling => "bribed",
        })
    }
}

impl Display for Holding {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OnlyContraband => "only contraband",
            Self::NoContraband => "no contraband",
            Self::OneLegalCard => "a single legal card",
            Self::TooManyOfAKind => "more of a kind than a bag takes",
            Self::FullBagAndContraband => "a full bag of a kind, and contraband",
            Self::NearlyFullBagAndContraband => "a bag of a kind but one, and contraband",
            Self::TiedGoods => "equally frequent goods",
        })
    }
}

impl Display for Distance {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Any => "",
            Self::BothNeighbours => " from its only rival",
            Self::Neighbour => " from the next seat",
            Self::RoundTheCorner => " from the other end seat",
            Self::Far => " from a far seat",
        })
    }
}

impl Display for BagKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "an empty bag",
            Self::Honest => "an honest bag",
            Self::PartlyFalse => "a partly false bag",
            Self::AllFalse => "a wholly false bag",
            Self::WithBribe => "a bag with a bribe",
        })
    }
}

impl Display for Treatment {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Opened => "opens",
            Self::Passed => "passes",
            Self::PassedWhilePoor => "is poor, and passes",
            Self::TooPoorToOpen => "is too poor to open",
        })
    }
}

impl Display for LowerSeatHas {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MoreCoins => "more coins",
            Self::FewerCoins => "fewer coins",
            Self::EarlierName => "the earlier name",
            Self::LaterName => "the later name",
        })
    }
}

impl Display for Rank {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::King => "king",
            Self::Queen => "queen",
        })
    }
}
