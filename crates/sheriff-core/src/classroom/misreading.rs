//! The ways in which programs are known to get the rules wrong.

use crate::edition::basics::{
    BribeOfOpenedBag, Counted, Debts, EqualScores, LiarLoses, Queen, RefillFrom,
};
use crate::edition::rule_book::{RuleBook, TiedTitle, TitleNeeds};
use crate::edition::script_rules::{
    BribedJudgesFirst, BribedPacks, GreedyAddsTo, LastTie, ShortOfLargeBribe, SmugglingTurns,
    UnopenedBribe,
};
use crate::{Coins, Edition};

/// One way of coding a misreading, as a change to the rule table.
pub(super) type Form = fn(&mut RuleBook);

/// A rule, and what a program does in its place.
#[derive(Debug)]
pub struct Misreading {
    /// Its name in reports, which programs rely on.
    pub id: &'static str,
    /// What the program does.
    pub wrong: &'static str,
    /// What it should do.
    pub right: &'static str,
    /// Whether the point is left open, so that `right` is only our reading.
    pub is_silent: bool,
    pub(super) forms: &'static [Form],
}

impl Misreading {
    /// Those that are known for an edition.
    pub const fn all(edition: Edition) -> &'static [Self] {
        match edition {
            Edition::Y2018 => OF_2018,
            Edition::Y2019 => OF_2019,
        }
    }
}

impl PartialEq for Misreading {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Changes that are too rare to name, but that a suite must catch.
///
/// Reaching a branch does not always change the result: a good that loses a tie is mostly sent next.
pub(super) const UNNAMED: &[Form] = &[
    |rules| rules.scripts.last_tie = LastTie::HigherId,
    |rules| rules.scripts.largest_honest_bag -= 1,
    |rules| rules.scripts.coins_to_smuggle += Coins::new(1),
    |rules| rules.scripts.coins_to_smuggle -= Coins::new(1),
    |rules| rules.scripts.bribe_from_afar = UnopenedBribe::Refused,
];

const OF_2018: &[Misreading] = &[
    Misreading {
        id: "zero-no-title",
        wrong: "A player needs a card of a good to be its king or queen.",
        right: "Zero cards can be the most or the next most, and then win the title.",
        is_silent: false,
        forms: &[|rules| rules.title_needs = TitleNeeds::OneCard],
    },
    Misreading {
        id: "tie-one-king",
        wrong: "Of the players tied for a title, only the lowest seat gets it.",
        right: "All who are tied get the title in full.",
        is_silent: false,
        forms: &[
            |rules| rules.tied_title = TiedTitle::GoesToLowerSeat,
            |rules| {
                rules.tied_title = TiedTitle::GoesToLowerSeat;
                rules.basics.queen = Queen::NextLowerCount;
            },
        ],
    },
    Misreading {
        id: "no-queen-after-tie",
        wrong: "When kings are tied, nobody is queen.",
        right: "The next lower count is queen, however many kings there are.",
        is_silent: false,
        forms: &[|rules| rules.basics.queen = Queen::NobodyAfterTie],
    },
    Misreading {
        id: "greedy-game-rounds",
        wrong: "Greedy adds its illegal card when the game's round is even.",
        right: "Greedy counts only its own bags, and adds to the second, fourth and sixth.",
        is_silent: false,
        forms: &[|rules| rules.scripts.greedy_smuggles_in = SmugglingTurns::EvenRounds],
    },
    Misreading {
        forms: &[
            |rules| rules.basics.refill_from = RefillFrom::AfterOldSheriff,
            |rules| rules.basics.refill_from = RefillFrom::AfterNewSheriff,
        ],
        ..REFILL_FROM_SHERIFF
    },
    Misreading {
        id: "tie-by-id",
        wrong: "With as much bread as chicken, basic always sends the bread.",
        right: "It sends whichever of the two comes first in its hand.",
        is_silent: false,
        forms: &[|rules| rules.scripts.last_tie = LastTie::LowerId],
    },
    Misreading {
        id: "bag-of-six",
        wrong: "Six cards of one legal good all go in the bag.",
        right: "A bag holds five cards at most, so one stays in the hand.",
        is_silent: false,
        forms: &[|rules| rules.scripts.largest_honest_bag = rules.hand_size],
    },
    EXTRAS_NO_TITLE,
    EXTRAS_NO_PROFIT,
    BRIBE_NOT_RETURNED,
    WHOLE_BAG_SEIZED,
    Misreading { is_silent: true, ..RANKING_TIE },
    NO_DEBT,
    Misreading { is_silent: true, ..GREEDY_ONE_ILLEGAL },
    Misreading {
        id: "bribed-short-of-ten",
        wrong: "Bribed packs as basic when it has 5 to 9 coins and more than two illegal cards.",
        right: "It smuggles its best two, with a bribe of 5.",
        is_silent: true,
        forms: &[|rules| {
            rules.scripts.bribed_packs = BribedPacks::Contraband(ShortOfLargeBribe::PlaysAsBasic)
        }],
    },
];

const OF_2019: &[Misreading] = &[
    Misreading {
        id: "zero-takes-title",
        wrong: "A player with no card of a good can be its king or queen.",
        right: "A title needs at least one card.",
        is_silent: false,
        forms: &[|rules| rules.title_needs = TitleNeeds::NoCards],
    },
    Misreading {
        id: "tie-shared-title",
        wrong: "All who are tied for a title get it.",
        right: "The lowest seat gets it, and the next of the tied kings is queen.",
        is_silent: false,
        forms: &[|rules| rules.tied_title = TiedTitle::Shared],
    },
    Misreading {
        id: "greedy-own-bags",
        wrong: "Greedy adds its illegal card to every second bag of its own.",
        right: "It adds one to each of its bags in the game's even rounds.",
        is_silent: false,
        forms: &[|rules| rules.scripts.greedy_smuggles_in = SmugglingTurns::OwnEvenBags],
    },
    Misreading {
        id: "greedy-odd-rounds",
        wrong: "Greedy smuggles in the first, third and fifth round, as if they counted from 0.",
        right: "Rounds count from 1, so it smuggles in the second and fourth.",
        is_silent: false,
        forms: &[|rules| rules.scripts.greedy_smuggles_in = SmugglingTurns::OddRounds],
    },
    REFILL_FROM_SHERIFF,
    Misreading {
        id: "tie-lower-id",
        wrong: "Between goods of the same count and profit, basic sends the lower id.",
        right: "It sends the higher id.",
        is_silent: false,
        forms: &[|rules| rules.scripts.last_tie = LastTie::LowerId],
    },
    Misreading {
        id: "bag-of-ten",
        wrong: "Nine or ten cards of one legal good all go in the bag.",
        right: "A bag holds eight cards at most.",
        is_silent: false,
        forms: &[|rules| rules.scripts.largest_honest_bag = rules.hand_size],
    },
    Misreading {
        id: "basic-risks-fine",
        wrong: "With no legal card, basic sends an illegal one however poor it is.",
        right: "With under 4 coins it sends an empty bag.",
        is_silent: true,
        forms: &[|rules| rules.scripts.coins_to_risk_a_fine = None],
    },
    Misreading {
        id: "poor-sheriff-inspects",
        wrong: "A sheriff opens bags however poor it is.",
        right: "With under 16 coins it lets them through.",
        is_silent: false,
        forms: &[|rules| rules.scripts.coins_to_inspect = None],
    },
    Misreading {
        id: "poor-sheriff-takes-bribe",
        wrong: "A sheriff who is too poor to open a bag takes its bribe.",
        right: "The bag goes through, and the merchant keeps the bribe.",
        is_silent: false,
        forms: &[|rules| rules.scripts.bribe_to_poor_sheriff = UnopenedBribe::Taken],
    },
    Misreading {
        id: "bribed-seat-order",
        wrong: "As sheriff, bribed deals with the merchants in seat order.",
        right: "It takes the seat below its own, then the seat above, and then the rest.",
        is_silent: false,
        forms: &[|rules| rules.scripts.bribed_judges_first = BribedJudgesFirst::LowestSeat],
    },
    Misreading {
        id: "bribed-ignores-far-bribes",
        wrong: "As sheriff, bribed takes no bribe from those whom it does not inspect.",
        right: "It takes the bribe of everyone who is not its neighbour.",
        is_silent: false,
        forms: &[|rules| rules.scripts.bribe_from_afar = UnopenedBribe::Refused],
    },
    Misreading {
        id: "bribed-five-coins",
        wrong: "Bribed smuggles with exactly 5 coins.",
        right: "It needs more than 5, or packs as basic.",
        is_silent: false,
        forms: &[|rules| rules.scripts.coins_to_smuggle = Coins::new(5)],
    },
    Misreading {
        id: "bribed-spends-last-coin",
        wrong: "Bribed packs a bag whose fine would take every coin that it has.",
        right: "The fine must leave it at least one.",
        is_silent: false,
        forms: &[|rules| match &mut rules.scripts.bribed_packs {
            BribedPacks::Dearest { keeping } | BribedPacks::DearestContraband { keeping } => {
                *keeping = Coins::ZERO
            }
            BribedPacks::Contraband(_) => {}
        }],
    },
    Misreading {
        id: "bribed-only-contraband",
        wrong: "Bribed packs nothing but illegal cards when it smuggles.",
        right: "It fills the bag with its dearest legal cards, as far as it could pay the fine.",
        is_silent: false,
        forms: &[|rules| {
            if let BribedPacks::Dearest { keeping } = rules.scripts.bribed_packs {
                rules.scripts.bribed_packs = BribedPacks::DearestContraband { keeping };
            }
        }],
    },
    EXTRAS_NO_TITLE,
    EXTRAS_NO_PROFIT,
    BRIBE_NOT_RETURNED,
    WHOLE_BAG_SEIZED,
    RANKING_TIE,
    NO_DEBT,
    GREEDY_ONE_ILLEGAL,
];

const REFILL_FROM_SHERIFF: Misreading = Misreading {
    id: "refill-from-sheriff",
    wrong: "Cards are drawn round the table, starting next to the sheriff.",
    right: "Merchants draw in seat order from seat 0, whoever is sheriff.",
    is_silent: false,
    forms: &[|rules| rules.basics.refill_from = RefillFrom::AfterNewSheriff],
};

const EXTRAS_NO_TITLE: Misreading = Misreading {
    id: "extras-no-title",
    wrong: "The goods that illegal cards bring are left out of the titles.",
    right: "They are added to the stall before kings and queens are found.",
    is_silent: false,
    forms: &[|rules| rules.basics.titles_count = Counted::CardsOnly],
};

const EXTRAS_NO_PROFIT: Misreading = Misreading {
    id: "extras-no-profit",
    wrong: "The goods that illegal cards bring are worth nothing.",
    right: "Each earns its profit, like any card on the stall.",
    is_silent: false,
    forms: &[|rules| rules.basics.profit_counts = Counted::CardsOnly],
};

const BRIBE_NOT_RETURNED: Misreading = Misreading {
    id: "bribe-not-returned",
    wrong: "The sheriff opens a bag and also takes its bribe.",
    right: "The bribe on an opened bag stays with the merchant.",
    is_silent: false,
    forms: &[|rules| rules.basics.bribe_of_opened_bag = BribeOfOpenedBag::Kept],
};

const WHOLE_BAG_SEIZED: Misreading = Misreading {
    id: "whole-bag-seized",
    wrong: "A merchant who is caught lying loses every card in the bag.",
    right: "The cards that are the declared good still reach the stall.",
    is_silent: false,
    forms: &[|rules| rules.basics.liar_loses = LiarLoses::WholeBag],
};

const RANKING_TIE: Misreading = Misreading {
    id: "ranking-tie",
    wrong: "Equal scores are ranked from the higher seat down.",
    right: "The lower seat comes first.",
    is_silent: false,
    forms: &[|rules| rules.basics.equal_scores = EqualScores::HigherSeatFirst],
};

const NO_DEBT: Misreading = Misreading {
    id: "no-debt",
    wrong: "A player who owes more than it has pays only what it has.",
    right: "It pays in full, and its coins go below zero.",
    is_silent: true,
    forms: &[|rules| rules.basics.debts = Debts::Forgiven],
};

const GREEDY_ONE_ILLEGAL: Misreading = Misreading {
    id: "greedy-one-illegal",
    wrong: "With no legal card, greedy sends one illegal card and never adds a second.",
    right: "On its turns to smuggle it adds a card to any bag that has room.",
    is_silent: false,
    forms: &[|rules| rules.scripts.greedy_adds_to = GreedyAddsTo::HonestBag],
};
