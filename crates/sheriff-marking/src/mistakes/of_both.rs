//! The mistakes that both editions list.

use super::{Mistake, form};
use crate::simulator::rules::{
    BribeOfOpenedBag, Counted, Debts, EqualScores, GreedyAddsTo, PartOfBag,
};

pub(super) const EXTRAS_NO_TITLE: Mistake = Mistake {
    id: "extras-no-title",
    right: "They are added to the stall before kings and queens are found.",
    is_open_point: false,
    forms: &[form("The goods that illegal cards bring are left out of the titles.", |rules| {
        rules.titles_count = Counted::CardsOnly
    })],
};

pub(super) const EXTRAS_NO_PROFIT: Mistake = Mistake {
    id: "extras-no-profit",
    right: "Each earns its profit, like any card on the stall.",
    is_open_point: false,
    forms: &[form("The goods that illegal cards bring are worth nothing.", |rules| {
        rules.profit_counts = Counted::CardsOnly
    })],
};

pub(super) const BRIBE_NOT_RETURNED: Mistake = Mistake {
    id: "bribe-not-returned",
    right: "The bribe on an opened bag stays with the merchant.",
    is_open_point: false,
    forms: &[
        form("The sheriff opens a bag and also takes its bribe.", |rules| {
            rules.bribe_of_opened_bag = BribeOfOpenedBag::Kept
        }),
        form("The bribe on an opened bag leaves the merchant, and reaches nobody.", |rules| {
            rules.bribe_of_opened_bag = BribeOfOpenedBag::Lost
        }),
    ],
};

pub(super) const WHOLE_BAG_SEIZED: Mistake = Mistake {
    id: "whole-bag-seized",
    right: "Only the false cards are seized and fined. The others reach the stall.",
    is_open_point: false,
    forms: &[
        form("A merchant who is caught lying loses every card in the bag.", |rules| {
            rules.liar_loses = PartOfBag::WholeBag
        }),
        form(
            "A merchant who is caught lying loses every card in the bag, and is fined for each.",
            |rules| {
                rules.liar_loses = PartOfBag::WholeBag;
                rules.liar_is_fined_for = PartOfBag::WholeBag;
            },
        ),
    ],
};

pub(super) const RANKING_TIE: Mistake = Mistake {
    id: "ranking-tie",
    right: "The lower seat comes first.",
    is_open_point: false,
    forms: &[form("Equal scores are ranked from the higher seat down.", |rules| {
        rules.equal_scores = EqualScores::HigherSeatFirst
    })],
};

pub(super) const NO_DEBT: Mistake = Mistake {
    id: "no-debt",
    right: "It pays in full, and its coins go below zero.",
    is_open_point: true,
    forms: &[
        form("A player who owes more than it has pays only what it has.", |rules| {
            rules.debts = Debts::Forgiven
        }),
        form("A merchant who owes more than it has pays only what it has.", |rules| {
            rules.debts = Debts::ForgivenToMerchants
        }),
        form("A player's coins stop at zero, though the other is paid in full.", |rules| {
            rules.debts = Debts::MadeUp
        }),
    ],
};

pub(super) const GREEDY_ONE_ILLEGAL: Mistake = Mistake {
    id: "greedy-one-illegal",
    right: "On its turns to smuggle it adds a card to any bag that has room.",
    is_open_point: false,
    forms: &[form(
        "With no legal card, greedy sends one illegal card and never adds a second.",
        |rules| rules.greedy_adds_to = GreedyAddsTo::HonestBag,
    )],
};

pub(super) const GREEDY_OVERFILLS: Mistake = Mistake {
    id: "greedy-overfills",
    right: "It adds a card only to a bag that has room.",
    is_open_point: false,
    forms: &[form("Greedy adds its illegal card to a bag that is already full.", |rules| {
        rules.greedy_adds_to = GreedyAddsTo::FullBagToo
    })],
};
