//! The mistakes of the 2019 assignment.

use sheriff_core::Coins;

use super::of_both::{
    BRIBE_NOT_RETURNED, EXTRAS_NO_PROFIT, EXTRAS_NO_TITLE, GREEDY_ONE_ILLEGAL, GREEDY_OVERFILLS,
    NO_DEBT, RANKING_TIE, WHOLE_BAG_SEIZED,
};
use super::{Mistake, form};
use crate::simulator::rules::{
    BribedJudgesFirst, BribedPacks, LastTie, RefillFrom, SheriffCountsCoins, SmugglingTurns,
    TiedTitle, TitleNeeds, UnopenedBribe,
};

pub(super) const OF_2019: &[Mistake] = &[
    Mistake {
        id: "zero-takes-title",
        right: "A title needs at least one card.",
        is_open_point: false,
        forms: &[form("A player with no card of a good can be its king or queen.", |rules| {
            rules.title_needs = TitleNeeds::NoCards
        })],
    },
    Mistake {
        id: "tie-shared-title",
        right: "The lowest seat gets it, and the next of the tied kings is queen.",
        is_open_point: false,
        forms: &[form("All who are tied for a title get it.", |rules| {
            rules.tied_title = TiedTitle::Shared
        })],
    },
    Mistake {
        id: "greedy-own-bags",
        right: "It adds one to each of its bags in the game's even rounds.",
        is_open_point: false,
        forms: &[form("Greedy adds its illegal card to every second bag of its own.", |rules| {
            rules.greedy_smuggles_in = SmugglingTurns::OwnEvenBags
        })],
    },
    Mistake {
        id: "greedy-odd-rounds",
        right: "Rounds count from 1, so it smuggles in the second and fourth.",
        is_open_point: false,
        forms: &[form(
            "Greedy smuggles in the first, third and fifth round, as if they counted from 0.",
            |rules| rules.greedy_smuggles_in = SmugglingTurns::OddRounds,
        )],
    },
    Mistake {
        id: "refill-from-sheriff",
        right: "Merchants draw in seat order from seat 0, whoever is sheriff.",
        is_open_point: false,
        forms: &[form(
            "Cards are drawn round the table, from the seat after the sheriff.",
            |rules| rules.refill_from = RefillFrom::AfterNewSheriff,
        )],
    },
    Mistake {
        id: "tie-lower-id",
        right: "It sends the higher id.",
        is_open_point: false,
        forms: &[form(
            "Between goods of the same count and profit, basic sends the lower id.",
            |rules| rules.last_tie = LastTie::LowerId,
        )],
    },
    Mistake {
        id: "bag-of-ten",
        right: "A bag holds eight cards at most.",
        is_open_point: false,
        forms: &[form("Nine or ten cards of one legal good all go in the bag.", |rules| {
            rules.largest_honest_bag = rules.edition.hand_size()
        })],
    },
    Mistake {
        id: "basic-risks-fine",
        right: "With under 4 coins it sends an empty bag.",
        is_open_point: true,
        forms: &[form(
            "With no legal card, basic sends an illegal one however poor it is.",
            |rules| rules.coins_to_risk_a_fine = None,
        )],
    },
    Mistake {
        id: "poor-sheriff-inspects",
        right: "With under 16 coins it lets them through.",
        is_open_point: false,
        forms: &[form("A sheriff opens bags however poor it is.", |rules| {
            rules.coins_to_inspect = None
        })],
    },
    Mistake {
        id: "sheriff-counts-once",
        right: "It needs 16 coins before each bag that it opens.",
        is_open_point: false,
        forms: &[form(
            "A sheriff counts its coins only before the first bag of its turn.",
            |rules| rules.sheriff_counts_coins = SheriffCountsCoins::BeforeTheFirstBag,
        )],
    },
    Mistake {
        id: "poor-greedy-refuses-bribe",
        right: "It takes every bribe, since that needs no coins.",
        is_open_point: false,
        forms: &[form("As a sheriff with under 16 coins, greedy takes no bribe.", |rules| {
            rules.bribe_to_poor_greedy = UnopenedBribe::Refused
        })],
    },
    Mistake {
        id: "poor-sheriff-takes-bribe",
        right: "The bag goes through, and the merchant keeps the bribe.",
        is_open_point: false,
        forms: &[form("A sheriff who is too poor to open a bag takes its bribe.", |rules| {
            rules.bribe_to_poor_sheriff = UnopenedBribe::Taken
        })],
    },
    Mistake {
        id: "bribed-seat-order",
        right: "It takes the seat below its own, then the seat above, and then the rest.",
        is_open_point: false,
        forms: &[
            form("As sheriff, bribed deals with the merchants in seat order.", |rules| {
                rules.bribed_judges_first = BribedJudgesFirst::LowestSeat
            }),
            form("As sheriff, bribed takes its two neighbours in seat order.", |rules| {
                rules.bribed_judges_first = BribedJudgesFirst::NeighboursInSeatOrder
            }),
        ],
    },
    Mistake {
        id: "bribed-ignores-far-bribes",
        right: "It takes the bribe of everyone who is not its neighbour.",
        is_open_point: false,
        forms: &[form(
            "As sheriff, bribed takes no bribe from those whom it does not inspect.",
            |rules| rules.bribe_from_afar = UnopenedBribe::Refused,
        )],
    },
    Mistake {
        id: "bribed-five-coins",
        right: "It needs more than 5, or packs as basic.",
        is_open_point: false,
        forms: &[form("Bribed smuggles with exactly 5 coins.", |rules| {
            rules.coins_to_smuggle = Coins::new(5)
        })],
    },
    Mistake {
        id: "bribed-spends-last-coin",
        right: "The fine must leave it at least one.",
        is_open_point: false,
        forms: &[form(
            "Bribed packs a bag whose fine would take every coin that it has.",
            |rules| match &mut rules.bribed_packs {
                BribedPacks::Dearest { keeping } | BribedPacks::DearestContraband { keeping } => {
                    *keeping = Coins::ZERO
                }
                BribedPacks::Contraband(_) => {}
            },
        )],
    },
    Mistake {
        id: "bribed-only-contraband",
        right: "It fills the bag with its dearest legal cards, as far as it could pay the fine.",
        is_open_point: false,
        forms: &[form("Bribed packs nothing but illegal cards when it smuggles.", |rules| {
            if let BribedPacks::Dearest { keeping } = rules.bribed_packs {
                rules.bribed_packs = BribedPacks::DearestContraband { keeping };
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
    GREEDY_OVERFILLS,
];
