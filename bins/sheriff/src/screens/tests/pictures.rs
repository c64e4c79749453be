//! Every screen, at a usual table and at the fullest.

use insta::assert_snapshot;
use sheriff_core::{Edition, Player, Seed, Session, Setup};

use super::{AWKWARD_NAMES, Table};

#[test]
fn a_table_of_three() {
    let mut table = Table::new(Edition::Y2018, &["greedy", "bribed"], 7);
    assert_snapshot!("welcome", table.picture());
    assert_snapshot!("packing", table.type_in("\n236").picture());
    assert_snapshot!("declaring", table.type_in("\n^^").picture());
    assert_snapshot!("bag_at_the_gate", table.type_in("\n").picture());
    assert_snapshot!("bag_turning_over", table.wait(600).picture());
    assert_snapshot!("bag_passed", table.type_in("\n").picture());
    assert_snapshot!("judging", table.type_in("\n").picture());
    assert_snapshot!("asks_before_quitting", table.type_in("\x1b").picture());
    assert_snapshot!("lie_caught", table.type_in(" p\n\no\n").picture());
    assert_snapshot!("adding_up", table.play_until("Adding up").wait(500).picture());
    assert_snapshot!("scores", table.wait(1000).picture());
}

#[test]
fn a_table_of_seven() {
    let mut table = Table::new(Edition::Y2019, &AWKWARD_NAMES, 3);
    assert_snapshot!("full_rules", table.type_in("\n?").picture());
    assert_snapshot!("full_packing", table.type_in("\n123456790").picture());
    assert_snapshot!("full_declaring", table.type_in("\n>^").picture());
    assert_snapshot!("full_gate", table.type_in("\n\n").picture());
    assert_snapshot!("full_judging", table.type_in("\nv").picture());
    assert_snapshot!("full_scores", table.play_until("new game").picture());
}

#[test]
fn a_table_of_two() {
    let mut table = Table::new(Edition::Y2019, &["basic"], 1);
    assert_snapshot!("packing_tip", table.type_in("\nt").picture());
    assert_snapshot!("empty_bag", table.type_in("e\n\n").picture());
    assert!(table.press('\n').is_continue());
    assert_snapshot!("judging_tip", table.type_in("t").picture());
}

#[test]
fn a_rival_that_takes_its_time() {
    let setup = Setup::shuffled(Edition::Y2018, ["greedy", "you", "bribed"], Seed::new(7));
    let mut table = Table::of(Session::new(setup, [Player::Caller; 3], Seed::new(0)).unwrap());
    assert_snapshot!("waiting", table.type_in("\n1\n\n").picture());
    assert_eq!(table.type_in("\n\n1\n\n").screen.session().waiting_for().unwrap().index(), 2);
}

#[test]
fn the_readme_shows_a_bag_with_contraband_and_a_bribe() {
    let mut table = Table::new(Edition::Y2018, &["bribed", "greedy"], 8);
    table.play_until("Round 4").play_until("Pack a bag").type_in("1234\n^^");
    table.shows("a lie");
    crate::pictures::assert_readme_picture("sheriff", &table.screen);
}
