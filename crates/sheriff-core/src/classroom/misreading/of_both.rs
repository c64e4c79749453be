//! The misreadings that both editions list.

use super::{Misreading, form};
use crate::edition::basics::{BribeOfOpenedBag, Counted, Debts, EqualScores, PartOfBag};
use crate::edition::script_rules::GreedyAddsTo;

pub(super) const EXTRAS_NO_TITLE: Misreading = Misreading {
    id: "extras-no-title",
    right: "They are added to the stall before kings and queens are found.",
    is_silent: false,
    forms: &[form("The goods that illegal cards bring are left out of the titles.", |rules| {
        rules.basics.titles_count = Counted::CardsOnly
    })],
};

pub(super) const EXTRAS_NO_PROFIT: Misreading = Misreading {
    id: "extras-no-profit",
    right: "Each earns its profit, like any card on the stall.",
    is_silent: false,
    forms: &[form("The goods that illegal cards bring are worth nothing.", |rules| {
        rules.basics.profit_counts = Counted::CardsOnly
    })],
};

pub(super) const BRIBE_NOT_RETURNED: Misreading = Misreading {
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

pub(super) const WHOLE_BAG_SEIZED: Misreading = Misreading {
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

pub(super) const RANKING_TIE: Misreading = Misreading {
    id: "ranking-tie",
    right: "The lower seat comes first.",
    is_silent: false,
    forms: &[form("Equal scores are ranked from the higher seat down.", |rules| {
        rules.basics.equal_scores = EqualScores::HigherSeatFirst
    })],
};

pub(super) const NO_DEBT: Misreading = Misreading {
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

pub(super) const GREEDY_ONE_ILLEGAL: Misreading = Misreading {
    id: "greedy-one-illegal",
    right: "On its turns to smuggle it adds a card to any bag that has room.",
    is_silent: false,
    forms: &[form(
        "With no legal card, greedy sends one illegal card and never adds a second.",
        |rules| rules.scripts.greedy_adds_to = GreedyAddsTo::HonestBag,
    )],
};
