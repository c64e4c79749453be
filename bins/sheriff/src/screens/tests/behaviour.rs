//! What the keys do.

use sheriff_core::{Action, Coins, Edition, Verdict};

use super::{AWKWARD_NAMES, Table};

fn usual_table() -> Table {
    let mut table = Table::new(Edition::Y2018, &["greedy", "bribed"], 7);
    table.type_in("\n");
    table
}

#[test]
fn a_bag_keeps_to_its_size_and_a_bribe_to_the_purse() {
    let mut table = usual_table();
    table.type_in("123456").shows("The bag is full");
    table.type_in("\nv").shows("bribe  0 coins");
    table.type_in(&"^".repeat(60)).shows("bribe  50 coins");
    table.type_in("~1").shows("4 of 5 cards");
}

#[test]
fn spare_enters_make_no_move() {
    for &edition in Edition::ALL {
        let mut table = Table::new(edition, &["basic"], 1);
        table.type_in("\n\n\n\n").shows("Pack a card");
        table.play_until("You are sheriff").type_in("\n\n  ").shows("You are sheriff");
        assert_eq!(table.view().turns().len(), 1);
    }
}

#[test]
fn only_2019_has_empty_bags() {
    usual_table().type_in("e").shows("Pack a bag");
    Table::new(Edition::Y2019, &["basic"], 1).type_in("\ne").shows("declare  0 apple");
}

#[test]
fn only_a_2019_sheriff_picks_the_bag_and_refuses_a_bribe() {
    let mut table = Table::new(Edition::Y2019, &AWKWARD_NAMES, 3);
    table.play_until("You are sheriff").type_in("^r\n").shows("The bribe is refused");
    let turn = table.view().turns().last().unwrap();
    assert_eq!((turn.merchant().index(), turn.verdict()), (6, Verdict::PassRefusingBribe));

    let mut table = Table::new(Edition::Y2018, &["bribed", "bribed"], 7);
    table.play_until("You are sheriff").type_in("vrp");
    let turn = table.view().turns().last().unwrap();
    assert!(turn.payment() > Coins::ZERO);
    assert_eq!((turn.merchant().index(), turn.verdict()), (0, Verdict::Pass));
}

#[test]
fn a_copied_tip_is_the_wizards_bag() {
    let mut table = usual_table();
    let Some(Action::Pack(advised)) = table.screen.session().tip() else { panic!("no bag is due") };
    table.type_in("1tt\n");
    let bag = table.view().turns()[0].bag();
    assert_eq!((bag.declared(), bag.bribe()), (advised.declared(), advised.bribe()));
    for &good in Edition::Y2018.goods() {
        assert_eq!(bag.cards().count(good), advised.cards().count(good));
    }
}

#[test]
fn the_rules_hold_an_animation_up() {
    let mut table = usual_table();
    let before = table.type_in("1\n\n").picture();
    assert_eq!(table.type_in("?").wait(5000).type_in("\x1b").picture(), before);
}

#[test]
fn esc_asks_first_only_during_a_game() {
    assert!(Table::new(Edition::Y2018, &["basic"], 1).press('\x1b').is_break());
    let mut table = usual_table();
    assert!(table.type_in("\x1b1\x1b").press('\x1b').is_break());
    assert!(table.play_until("new game").press('\x1b').is_break());
}

#[test]
fn a_bag_stays_in_place_as_it_is_opened() {
    for rivals in 1..=4 {
        let mut table = Table::new(Edition::Y2019, &vec!["basic"; rivals], 1);
        let foot_of_cards = |table: &Table| {
            let picture = table.picture();
            picture[..picture.rfind('\'').unwrap()].lines().count()
        };
        let closed = foot_of_cards(table.play_until("You are sheriff"));
        assert!(closed > 12);
        assert_eq!(foot_of_cards(table.type_in("o")), closed);
    }
}

#[test]
fn the_list_of_bags_is_headed_for_the_bag_with_the_arrow() {
    let mut table = usual_table();
    table.play_until("You are sheriff").shows("so far");
    table.type_in("o\n").shows("really held");
    table.type_in("\n").shows("so far");
}
