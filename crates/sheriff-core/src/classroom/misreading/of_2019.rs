//! The misreadings of the 2019 assignment.

use super::of_both::{
    BRIBE_NOT_RETURNED, EXTRAS_NO_PROFIT, EXTRAS_NO_TITLE, GREEDY_ONE_ILLEGAL, NO_DEBT,
    RANKING_TIE, WHOLE_BAG_SEIZED,
};
use super::{Misreading, form};
use crate::Coins;
use crate::edition::basics::RefillFrom;
use crate::edition::rule_book::{TiedTitle, TitleNeeds};
use crate::edition::script_rules::{
    BribedJudgesFirst, BribedPacks, LastTie, SmugglingTurns, UnopenedBribe,
};

pub(super) const OF_2019: &[Misreading] = &[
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
