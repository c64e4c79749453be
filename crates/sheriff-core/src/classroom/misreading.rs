//! The ways in which programs are known to get the rules wrong.

use crate::edition::basics::{
    BribeOfOpenedBag, Counted, Debts, EqualScores, FirstHand, PartOfBag, Queen, QueensTitle,
    RefillFrom,
};
use crate::edition::rule_book::{RuleBook, TiedTitle, TitleNeeds};
use crate::edition::script_rules::{
    BribedJudgesFirst, BribedPacks, Choice, GreedyAddsTo, LastTie, ShortOfLargeBribe,
    SmugglingTurns, UnopenedBribe,
};
use crate::{Coins, Edition};

/// A mistake, as what it does to the rule table.
pub(super) type Change = fn(&mut RuleBook);

/// One way in which programs make a mistake.
#[derive(Debug)]
pub struct Form {
    /// What the program does.
    pub wrong: &'static str,
    pub(super) change: Change,
}

const fn form(wrong: &'static str, change: Change) -> Form {
    Form { wrong, change }
}

/// A rule, and what a program does in its place.
#[derive(Debug)]
pub struct Misreading {
    /// Its name in reports, which programs rely on.
    pub id: &'static str,
    /// What a program should do.
    pub right: &'static str,
    /// Whether the point is left open, so that `right` is only our reading.
    pub is_silent: bool,
    /// The plainest first.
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
pub(super) const UNNAMED: &[Change] = &[
    |rules| rules.scripts.last_tie = LastTie::HigherId,
    |rules| rules.scripts.last_tie = LastTie::FirstToReachTheCount,
    |rules| rules.scripts.largest_honest_bag -= 1,
    |rules| rules.scripts.basic_smuggles = Choice::FirstInHand,
    |rules| rules.scripts.greedy_smuggles = Choice::FirstInHand,
    |rules| rules.scripts.bribed_smuggles = Choice::FirstInHand,
    |rules| rules.scripts.coins_to_smuggle += Coins::new(1),
    |rules| rules.scripts.coins_to_smuggle -= Coins::new(1),
    |rules| rules.scripts.bribe_from_afar = UnopenedBribe::Refused,
];

const OF_2018: &[Misreading] = &[
    Misreading {
        id: "zero-no-title",
        right: "Zero cards can be the most or the next most, and then win the title.",
        is_silent: false,
        forms: &[
            form("A player needs a card of a good to be its king or queen.", |rules| {
                rules.title_needs = TitleNeeds::OneCard
            }),
            form("A player needs a card of a good to be its queen.", |rules| {
                rules.basics.queens_title = QueensTitle::NeedsACard
            }),
        ],
    },
    Misreading {
        id: "tie-one-king",
        right: "All who are tied get the title in full.",
        is_silent: false,
        forms: &[
            form("Of the players tied for a title, only the lowest seat gets it.", |rules| {
                rules.tied_title = TiedTitle::GoesToLowerSeat
            }),
            form(
                "Of the players tied for a title, the lowest seat gets it and the others nothing.",
                |rules| {
                    rules.tied_title = TiedTitle::GoesToLowerSeat;
                    rules.basics.queen = Queen::NextLowerCount;
                },
            ),
            form(
                "Of the tied kings, the lowest seat is king and the others are queens.",
                |rules| {
                    rules.tied_title = TiedTitle::GoesToLowerSeat;
                    rules.basics.queens_title = QueensTitle::AlwaysShared;
                },
            ),
            form(
                "Of the tied kings, the lowest seat is king and the others get nothing.",
                |rules| {
                    rules.tied_title = TiedTitle::GoesToLowerSeat;
                    rules.basics.queen = Queen::NextLowerCount;
                    rules.basics.queens_title = QueensTitle::AlwaysShared;
                },
            ),
        ],
    },
    Misreading {
        id: "no-queen-after-tie",
        right: "The next lower count is queen, however many kings there are.",
        is_silent: false,
        forms: &[form("When kings are tied, nobody is queen.", |rules| {
            rules.basics.queen = Queen::NobodyAfterTie
        })],
    },
    Misreading {
        id: "greedy-game-rounds",
        right: "Greedy counts only its own bags, and adds to the second, fourth and sixth.",
        is_silent: false,
        forms: &[
            form("Greedy adds its illegal card when the game's round is even.", |rules| {
                rules.scripts.greedy_smuggles_in = SmugglingTurns::EvenRounds
            }),
            form(
                "Greedy adds its illegal card when the game's round is even, counting from 0.",
                |rules| rules.scripts.greedy_smuggles_in = SmugglingTurns::OddRounds,
            ),
        ],
    },
    Misreading {
        id: "refill-from-sheriff",
        right: "Players draw in seat order from seat 0, whoever is sheriff.",
        is_silent: false,
        forms: &[
            form(
                "Hands are refilled round the table, from the seat after the last sheriff.",
                |rules| rules.basics.refill_from = RefillFrom::AfterOldSheriff,
            ),
            form(
                "Hands are refilled round the table, from the seat after the next sheriff.",
                |rules| rules.basics.refill_from = RefillFrom::AfterNewSheriff,
            ),
            form(
                "The first hands start after the sheriff, and so does the refill that ends a round.",
                |rules| {
                    rules.basics.first_hand_goes_to = FirstHand::AfterSheriff;
                    rules.basics.refill_from = RefillFrom::AfterOldSheriff;
                },
            ),
            form(
                "Every round's cards, the first too, are drawn from the seat after its sheriff.",
                |rules| {
                    rules.basics.first_hand_goes_to = FirstHand::AfterSheriff;
                    rules.basics.refill_from = RefillFrom::AfterNewSheriff;
                },
            ),
        ],
    },
    Misreading {
        id: "tie-by-id",
        right: "It sends whichever of the two comes first in its hand.",
        is_silent: false,
        forms: &[form("With as much bread as chicken, basic always sends the bread.", |rules| {
            rules.scripts.last_tie = LastTie::LowerId
        })],
    },
    Misreading {
        id: "bag-of-six",
        right: "A bag holds five cards at most, so one stays in the hand.",
        is_silent: false,
        forms: &[
            form("Six cards of one legal good all go in the bag.", |rules| {
                rules.scripts.largest_honest_bag = rules.hand_size
            }),
            form(
                "Six of one legal good all go in the bag, and so do bribed's six illegal cards.",
                |rules| {
                    rules.scripts.largest_honest_bag = rules.hand_size;
                    rules.scripts.largest_bribed_bag = rules.hand_size;
                },
            ),
        ],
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
        right: "It smuggles its best two, with a bribe of 5.",
        is_silent: true,
        forms: &[form(
            "Bribed packs as basic when it has 5 to 9 coins and more than two illegal cards.",
            |rules| {
                rules.scripts.bribed_packs =
                    BribedPacks::Contraband(ShortOfLargeBribe::PlaysAsBasic)
            },
        )],
    },
];

const OF_2019: &[Misreading] = &[
    Misreading {
        id: "zero-takes-title",
        right: "A title needs at least one card.",
        is_silent: false,
        forms: &[form("A player with no card of a good can be its king or queen.", |rules| {
            rules.title_needs = TitleNeeds::NoCards
        })],
    },
    Misreading {
        id: "tie-shared-title",
        right: "The lowest seat gets it, and the next of the tied kings is queen.",
        is_silent: false,
        forms: &[form("All who are tied for a title get it.", |rules| {
            rules.tied_title = TiedTitle::Shared
        })],
    },
    Misreading {
        id: "greedy-own-bags",
        right: "It adds one to each of its bags in the game's even rounds.",
        is_silent: false,
        forms: &[form("Greedy adds its illegal card to every second bag of its own.", |rules| {
            rules.scripts.greedy_smuggles_in = SmugglingTurns::OwnEvenBags
        })],
    },
    Misreading {
        id: "greedy-odd-rounds",
        right: "Rounds count from 1, so it smuggles in the second and fourth.",
        is_silent: false,
        forms: &[form(
            "Greedy smuggles in the first, third and fifth round, as if they counted from 0.",
            |rules| rules.scripts.greedy_smuggles_in = SmugglingTurns::OddRounds,
        )],
    },
    Misreading {
        id: "refill-from-sheriff",
        right: "Merchants draw in seat order from seat 0, whoever is sheriff.",
        is_silent: false,
        forms: &[form(
            "Cards are drawn round the table, from the seat after the sheriff.",
            |rules| rules.basics.refill_from = RefillFrom::AfterNewSheriff,
        )],
    },
    Misreading {
        id: "tie-lower-id",
        right: "It sends the higher id.",
        is_silent: false,
        forms: &[form(
            "Between goods of the same count and profit, basic sends the lower id.",
            |rules| rules.scripts.last_tie = LastTie::LowerId,
        )],
    },
    Misreading {
        id: "bag-of-ten",
        right: "A bag holds eight cards at most.",
        is_silent: false,
        forms: &[form("Nine or ten cards of one legal good all go in the bag.", |rules| {
            rules.scripts.largest_honest_bag = rules.hand_size
        })],
    },
    Misreading {
        id: "basic-risks-fine",
        right: "With under 4 coins it sends an empty bag.",
        is_silent: true,
        forms: &[form(
            "With no legal card, basic sends an illegal one however poor it is.",
            |rules| rules.scripts.coins_to_risk_a_fine = None,
        )],
    },
    Misreading {
        id: "poor-sheriff-inspects",
        right: "With under 16 coins it lets them through.",
        is_silent: false,
        forms: &[form("A sheriff opens bags however poor it is.", |rules| {
            rules.scripts.coins_to_inspect = None
        })],
    },
    Misreading {
        id: "poor-sheriff-takes-bribe",
        right: "The bag goes through, and the merchant keeps the bribe.",
        is_silent: false,
        forms: &[form("A sheriff who is too poor to open a bag takes its bribe.", |rules| {
            rules.scripts.bribe_to_poor_sheriff = UnopenedBribe::Taken
        })],
    },
    Misreading {
        id: "bribed-seat-order",
        right: "It takes the seat below its own, then the seat above, and then the rest.",
        is_silent: false,
        forms: &[form("As sheriff, bribed deals with the merchants in seat order.", |rules| {
            rules.scripts.bribed_judges_first = BribedJudgesFirst::LowestSeat
        })],
    },
    Misreading {
        id: "bribed-ignores-far-bribes",
        right: "It takes the bribe of everyone who is not its neighbour.",
        is_silent: false,
        forms: &[form(
            "As sheriff, bribed takes no bribe from those whom it does not inspect.",
            |rules| rules.scripts.bribe_from_afar = UnopenedBribe::Refused,
        )],
    },
    Misreading {
        id: "bribed-five-coins",
        right: "It needs more than 5, or packs as basic.",
        is_silent: false,
        forms: &[form("Bribed smuggles with exactly 5 coins.", |rules| {
            rules.scripts.coins_to_smuggle = Coins::new(5)
        })],
    },
    Misreading {
        id: "bribed-spends-last-coin",
        right: "The fine must leave it at least one.",
        is_silent: false,
        forms: &[form(
            "Bribed packs a bag whose fine would take every coin that it has.",
            |rules| match &mut rules.scripts.bribed_packs {
                BribedPacks::Dearest { keeping } | BribedPacks::DearestContraband { keeping } => {
                    *keeping = Coins::ZERO
                }
                BribedPacks::Contraband(_) => {}
            },
        )],
    },
    Misreading {
        id: "bribed-only-contraband",
        right: "It fills the bag with its dearest legal cards, as far as it could pay the fine.",
        is_silent: false,
        forms: &[form("Bribed packs nothing but illegal cards when it smuggles.", |rules| {
            if let BribedPacks::Dearest { keeping } = rules.scripts.bribed_packs {
                rules.scripts.bribed_packs = BribedPacks::DearestContraband { keeping };
            }
        })],
    },
    EXTRAS_NO_TITLE,
    EXTRAS_NO_PROFIT,
    BRIBE_NOT_RETURNED,
    WHOLE_BAG_SEIZED,
    RANKING_TIE,
    NO_DEBT,
    GREEDY_ONE_ILLEGAL,
];

const EXTRAS_NO_TITLE: Misreading = Misreading {
    id: "extras-no-title",
    right: "They are added to the stall before kings and queens are found.",
    is_silent: false,
    forms: &[form("The goods that illegal cards bring are left out of the titles.", |rules| {
        rules.basics.titles_count = Counted::CardsOnly
    })],
};

const EXTRAS_NO_PROFIT: Misreading = Misreading {
    id: "extras-no-profit",
    right: "Each earns its profit, like any card on the stall.",
    is_silent: false,
    forms: &[form("The goods that illegal cards bring are worth nothing.", |rules| {
        rules.basics.profit_counts = Counted::CardsOnly
    })],
};

const BRIBE_NOT_RETURNED: Misreading = Misreading {
    id: "bribe-not-returned",
    right: "The bribe on an opened bag stays with the merchant.",
    is_silent: false,
    forms: &[
        form("The sheriff opens a bag and also takes its bribe.", |rules| {
            rules.basics.bribe_of_opened_bag = BribeOfOpenedBag::Kept
        }),
        form("The bribe on an opened bag leaves the merchant, and reaches nobody.", |rules| {
            rules.basics.bribe_of_opened_bag = BribeOfOpenedBag::Lost
        }),
    ],
};

const WHOLE_BAG_SEIZED: Misreading = Misreading {
    id: "whole-bag-seized",
    right: "Only the false cards are seized and fined. The others reach the stall.",
    is_silent: false,
    forms: &[
        form("A merchant who is caught lying loses every card in the bag.", |rules| {
            rules.basics.liar_loses = PartOfBag::WholeBag
        }),
        form(
            "A merchant who is caught lying loses every card in the bag, and is fined for each.",
            |rules| {
                rules.basics.liar_loses = PartOfBag::WholeBag;
                rules.basics.liar_is_fined_for = PartOfBag::WholeBag;
            },
        ),
    ],
};

const RANKING_TIE: Misreading = Misreading {
    id: "ranking-tie",
    right: "The lower seat comes first.",
    is_silent: false,
    forms: &[form("Equal scores are ranked from the higher seat down.", |rules| {
        rules.basics.equal_scores = EqualScores::HigherSeatFirst
    })],
};

const NO_DEBT: Misreading = Misreading {
    id: "no-debt",
    right: "It pays in full, and its coins go below zero.",
    is_silent: true,
    forms: &[
        form("A player who owes more than it has pays only what it has.", |rules| {
            rules.basics.debts = Debts::Forgiven
        }),
        form("A merchant who owes more than it has pays only what it has.", |rules| {
            rules.basics.debts = Debts::ForgivenToMerchants
        }),
        form("A player's coins stop at zero, though the other is paid in full.", |rules| {
            rules.basics.debts = Debts::MadeUp
        }),
    ],
};

const GREEDY_ONE_ILLEGAL: Misreading = Misreading {
    id: "greedy-one-illegal",
    right: "On its turns to smuggle it adds a card to any bag that has room.",
    is_silent: false,
    forms: &[form(
        "With no legal card, greedy sends one illegal card and never adds a second.",
        |rules| rules.scripts.greedy_adds_to = GreedyAddsTo::HonestBag,
    )],
};
