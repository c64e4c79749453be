//! The mistakes of the 2018 assignment.

use super::of_both::{
    BRIBE_NOT_RETURNED, EXTRAS_NO_PROFIT, EXTRAS_NO_TITLE, GREEDY_ONE_ILLEGAL, GREEDY_OVERFILLS,
    NO_DEBT, RANKING_TIE, WHOLE_BAG_SEIZED,
};
use super::{Mistake, form};
use crate::simulator::rules::{
    BribedPacks, FirstHand, LastTie, Queen, QueensTitle, RefillFrom, ShortOfLargeBribe,
    SmugglingTurns, TiedTitle, TitleNeeds,
};

pub(super) const OF_2018: &[Mistake] = &[
    Mistake {
        id: "zero-no-title",
        right: "Zero cards can be the most or the next most, and then win the title.",
        is_open_point: false,
        forms: &[
            form("A player needs a card of a good to be its king or queen.", |rules| {
                rules.title_needs = TitleNeeds::OneCard
            }),
            form("A player needs a card of a good to be its queen.", |rules| {
                rules.queens_title = QueensTitle::NeedsACard
            }),
        ],
    },
    Mistake {
        id: "tie-one-king",
        right: "All who are tied get the title in full.",
        is_open_point: false,
        forms: &[
            form("Of the players tied for a title, only the lowest seat gets it.", |rules| {
                rules.tied_title = TiedTitle::GoesToLowerSeat
            }),
            form(
                "Of the players tied for a title, the lowest seat gets it and the others nothing.",
                |rules| {
                    rules.tied_title = TiedTitle::GoesToLowerSeat;
                    rules.queen = Queen::NextLowerCount;
                },
            ),
            form(
                "Of the tied kings, the lowest seat is king and the others are queens.",
                |rules| {
                    rules.tied_title = TiedTitle::GoesToLowerSeat;
                    rules.queens_title = QueensTitle::AlwaysShared;
                },
            ),
            form(
                "Of the tied kings, the lowest seat is king and the others get nothing.",
                |rules| {
                    rules.tied_title = TiedTitle::GoesToLowerSeat;
                    rules.queen = Queen::NextLowerCount;
                    rules.queens_title = QueensTitle::AlwaysShared;
                },
            ),
        ],
    },
    Mistake {
        id: "no-queen-after-tie",
        right: "The next lower count is queen, however many kings there are.",
        is_open_point: false,
        forms: &[form("When kings are tied, nobody is queen.", |rules| {
            rules.queen = Queen::NobodyAfterTie
        })],
    },
    Mistake {
        id: "greedy-game-rounds",
        right: "Greedy counts only its own bags, and adds to the second, fourth and sixth.",
        is_open_point: false,
        forms: &[
            form("Greedy adds its illegal card when the game's round is even.", |rules| {
                rules.greedy_smuggles_in = SmugglingTurns::EvenRounds
            }),
            form(
                "Greedy adds its illegal card when the game's round is even, counting from 0.",
                |rules| rules.greedy_smuggles_in = SmugglingTurns::OddRounds,
            ),
        ],
    },
    Mistake {
        id: "refill-from-sheriff",
        right: "Players draw in seat order from seat 0, whoever is sheriff.",
        is_open_point: false,
        forms: &[
            form(
                "Hands are refilled round the table, from the seat after the last sheriff.",
                |rules| rules.refill_from = RefillFrom::AfterOldSheriff,
            ),
            form(
                "Hands are refilled round the table, from the seat after the next sheriff.",
                |rules| rules.refill_from = RefillFrom::AfterNewSheriff,
            ),
            form(
                "The first hands start after the sheriff, and so does the refill that ends a round.",
                |rules| {
                    rules.first_hand_goes_to = FirstHand::AfterSheriff;
                    rules.refill_from = RefillFrom::AfterOldSheriff;
                },
            ),
            form(
                "Every round's cards, the first too, are drawn from the seat after its sheriff.",
                |rules| {
                    rules.first_hand_goes_to = FirstHand::AfterSheriff;
                    rules.refill_from = RefillFrom::AfterNewSheriff;
                },
            ),
        ],
    },
    Mistake {
        id: "tie-by-id",
        right: "It sends whichever of the two comes first in its hand.",
        is_open_point: false,
        forms: &[form("With as much bread as chicken, basic always sends the bread.", |rules| {
            rules.last_tie = LastTie::LowerId
        })],
    },
    Mistake {
        id: "bag-of-six",
        right: "A bag holds five cards at most, so one stays in the hand.",
        is_open_point: false,
        forms: &[
            form("Six cards of one legal good all go in the bag.", |rules| {
                rules.largest_honest_bag = rules.edition.hand_size()
            }),
            form(
                "Six of one legal good all go in the bag, and so do bribed's six illegal cards.",
                |rules| {
                    rules.largest_honest_bag = rules.edition.hand_size();
                    rules.largest_bribed_bag = rules.edition.hand_size();
                },
            ),
        ],
    },
    EXTRAS_NO_TITLE,
    EXTRAS_NO_PROFIT,
    BRIBE_NOT_RETURNED,
    WHOLE_BAG_SEIZED,
    Mistake { is_open_point: true, ..RANKING_TIE },
    NO_DEBT,
    Mistake { is_open_point: true, ..GREEDY_ONE_ILLEGAL },
    GREEDY_OVERFILLS,
    Mistake {
        id: "bribed-short-of-ten",
        right: "It smuggles its best two, with a bribe of 5.",
        is_open_point: true,
        forms: &[form(
            "Bribed packs as basic when it has 5 to 9 coins and more than two illegal cards.",
            |rules| rules.bribed_packs = BribedPacks::Contraband(ShortOfLargeBribe::PlaysAsBasic),
        )],
    },
];
