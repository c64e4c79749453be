mod any_rules;
mod two_people;

use std::thread;
use std::time::Duration;

use battleship_core::{
    Fleet, Game, Naming, Player, RuleOptions, Rules, Seat, Seed, Session, Strategy,
};
use insta::assert_snapshot;
use parlour_arena::{Entrant, Log};
use parlour_term::{App, Canvas, Gesture, Key, Mouse, picture};
use ratatui::layout::Size as Area;
use serde_json::json;

use super::opponent::{BOT, PERSON};
use super::{Offer, Opponent, Play, Recorder, Stage};
use crate::screens::tests::type_in;

/// Two submarines lie end to end, and a boat is beside the carrier.
const TOUCHING: &str = "A-A1-V B-C1-H B-J1-V S-C5-H S-E5-H S-H7-V T-B4-H T-A10-H T-E8-H T-J10-H";
const APART: &str = "A-A1-V B-C1-H B-J1-V S-C5-H S-F5-H S-H7-V T-C8-H T-A10-H T-E8-H T-J10-H";

fn offer(bots: &[Strategy], rules: &[Rules], fleets: Vec<Fleet>) -> Play {
    let opponents = bots.iter().map(|&bot| Opponent::new(&Entrant::BuiltIn(bot), &Log::default()));
    offer_of(opponents.collect(), rules, fleets)
}

fn offer_of(opponents: Vec<Opponent>, rules: &[Rules], fleets: Vec<Fleet>) -> Play {
    let (presets, options) =
        (rules.iter().map(|rules| rules.preset()).collect(), rules[0].options());
    let offer = Offer { opponents, presets, options, first_rules: rules[0], fleets };
    Play::new(offer, Seed::new(7), Recorder::default())
}

fn placing(rules: Rules) -> Play {
    offer(&[Strategy::Adjacent], &[rules], Vec::new())
}

fn fleet(rules: Rules, ships: &str) -> Fleet {
    Fleet::parse(rules, ships.split(' ')).unwrap()
}

/// Only a stored session can have a bot whose fleet we choose.
fn battle(rules: Rules, own: &str, enemy: &str) -> Play {
    let player =
        |name, ships: &str| json!({"name": name, "fleet": Vec::from_iter(ships.split(' '))});
    let record = json!({
        "format": 1, "rules": rules, "seed": "7", "shots": [], "interrupted": true,
        "players": [player("you", own), player("adjacent", enemy)],
    });
    let stored =
        json!({"format": 1, "players": ["waiting", {"bot": "adjacent"}], "record": record});
    let mut play = placing(rules);
    (play.session, play.stage) = (serde_json::from_value(stored).unwrap(), Stage::Waiting);
    play.advance(Duration::ZERO);
    play
}

fn game(play: &Play) -> &Game {
    let (Stage::Fighting(battle) | Stage::Ended { battle, .. }) = &play.stage else {
        panic!("no game")
    };
    battle.game()
}

fn point(play: &mut Play, gesture: Gesture, column: usize, row: usize) {
    assert!(play.point(Mouse { gesture, column: column as u16, row: row as u16 }).is_continue());
}

/// Finds the cell by its column's letter and its row's number on the screen. The left board is 0.
fn point_at(play: &mut Play, gesture: Gesture, board: usize, cell: &str) {
    let (screen, (letter, number)) = (picture(play), cell.split_at(1));
    let letters = screen.lines().find(|line| line.trim_start().starts_with("A  ")).unwrap();
    let (column, _) = letters.match_indices(letter).nth(board).unwrap();
    let row = screen.lines().position(|line| line.split_whitespace().next() == Some(number));
    point(play, gesture, column, row.unwrap());
}

fn place_of(play: &Play, text: &str) -> (usize, usize) {
    let screen = picture(play);
    let found = screen.lines().enumerate().map(|(row, line)| Some((line.find(text)?, row)));
    found.flatten().last().unwrap_or_else(|| panic!("no {text} on\n{screen}"))
}

fn click_on(play: &mut Play, text: &str) {
    let (column, row) = place_of(play, text);
    point(play, Gesture::Click, column, row);
}

fn fire(play: &mut Play, cells: &str) {
    cells.split(' ').for_each(|cell| point_at(play, Gesture::Click, 1, cell));
}

fn sink_all(play: &mut Play) {
    let enemy = game(play).fleet(BOT).clone();
    for cell in enemy.ships().iter().flat_map(|ship| ship.cells()) {
        fire(play, &cell.to_string());
    }
}

fn open_review(play: &mut Play) {
    click_on(play, "review");
    while picture(play).contains("Weighing") {
        thread::sleep(Duration::from_millis(10));
        play.advance(Duration::ZERO);
    }
}

#[track_caller]
fn shows(play: &Play, text: &str) {
    assert!(picture(play).contains(text), "no {text} on\n{}", picture(play));
}

#[test]
fn the_menu_takes_keys_and_clicks() {
    let bots: Vec<Strategy> = Strategy::ALL.iter().rev().copied().collect();
    let mut play = offer(&bots, &Rules::ALL[..4], Vec::new());
    assert_snapshot!("menu", picture(&play));
    type_in(&mut play, "wssdssssss");
    shows(&play, "(*) density");
    shows(&play, "> (*) sea");
    click_on(&mut play, "random");
    click_on(&mut play, "classic");
    click_on(&mut play, "Start");
    shows(&play, "classic rules");
    shows(&play, "against random.");
}

#[test]
fn a_long_list_scrolls() {
    let mut play =
        offer(&[Strategy::ALL, &[Strategy::Random; 3]].concat(), &Rules::ALL[..4], Vec::new());
    type_in(&mut play, "sssssssss");
    shows(&play, "Opponent, 8 of 8");
    click_on(&mut play, "expert");
    type_in(&mut play, " ");
    shows(&play, "against expert.");
}

#[test]
fn a_fleet_can_be_placed_by_keys_or_shuffled() {
    let mut play = placing(Rules::Standard);
    type_in(&mut play, "d ssr dddddddddddd uaaaaaaaaw ");
    assert_snapshot!("placing", picture(&play));
    type_in(&mut play, "x");
    assert_snapshot!("placing_done", picture(&play));
}

#[test]
fn the_mouse_places_turns_and_moves_ships() {
    let mut play = placing(Rules::Classic);
    point_at(&mut play, Gesture::Click, 0, "J1");
    point_at(&mut play, Gesture::RightClick, 0, "A1");
    for cell in ["A3", "A4", "C3", "E3", "G3", "G4", "J10"] {
        point_at(&mut play, Gesture::Click, 0, cell);
    }
    click_on(&mut play, "Begin");
    let expected = fleet(Rules::Classic, "C-F1-H B-A3-V R-C3-V S-E3-V D-J9-V");
    assert_eq!(game(&play).fleet(PERSON), &expected);
}

#[test]
fn at_sea_placing_shows_and_explains_where_a_ship_may_not_lie() {
    let mut play = placing(Rules::Sea);
    point_at(&mut play, Gesture::Click, 0, "C3");
    point_at(&mut play, Gesture::Click, 0, "G4");
    assert_snapshot!("placing_at_sea", picture(&play));
}

#[test]
fn space_alone_places_a_whole_fleet_under_any_rules() {
    for &rules in Rules::ALL {
        let mut play = placing(rules);
        type_in(&mut play, &("ssssddd".to_owned() + &" ".repeat(rules.ships().len())));
        shows(&play, "Your fleet is ready");
    }
}

#[test]
fn the_person_may_be_ready_before_the_bot() {
    let mut play = placing(Rules::Standard);
    play.session = Session::new(Rules::Standard, [Player::Waiting; 2], Seed::new(7));
    play.session.set_name(BOT, "adjacent");
    play.place(PERSON, fleet(Rules::Standard, TOUCHING));
    assert_snapshot!("waiting", picture(&play));
}

#[test]
fn a_wreck_is_shown_whole_and_struck_off_only_once_it_is_proved() {
    let mut play = battle(Rules::Standard, TOUCHING, TOUCHING);
    fire(&mut play, "C5 D5");
    assert_snapshot!("battle_with_unknown_wreck", picture(&play));
    fire(&mut play, "B5 C4 C6 A1 A2");
    type_in(&mut play, "hd");
    assert_snapshot!("battle_with_heat", picture(&play));
}

#[test]
fn no_shot_is_wasted_on_a_tried_cell_or_on_water_that_can_hold_no_ship() {
    let mut play = battle(Rules::Sea, APART, APART);
    fire(&mut play, "C5 C5");
    shows(&play, "You have tried C5 already");
    fire(&mut play, "D6");
    shows(&play, "No ship can be at D6");
    fire(&mut play, "D5 E5 H7 J6");
    play.advance(Duration::from_secs(1));
    assert_eq!(game(&play).view(PERSON).shots().len(), 4);
    assert_snapshot!("battle_at_sea", picture(&play));
}

#[test]
fn leaving_a_battle_takes_a_second_esc() {
    let mut play = battle(Rules::Standard, TOUCHING, APART);
    type_in(&mut play, "^");
    assert_snapshot!("battle_asks_before_quitting", picture(&play));
    type_in(&mut play, " ^");
    assert!(game(&play).reports().is_empty());
    assert!(play.press(Key::Esc.into()).is_break());
}

#[test]
fn the_screen_does_not_depend_on_what_the_replies_leave_open() {
    // At C5 and D5 one has a submarine, and the other a boat beside a submarine's end.
    let other = "A-G1-H B-A8-V B-J4-V S-C5-V S-E3-H S-G9-H T-D5-H T-A1-H T-E10-H T-H6-H";
    let [one, other] = [TOUCHING, other].map(|enemy| {
        let mut play = battle(Rules::Standard, APART, enemy);
        fire(&mut play, "F7 C5 D5");
        type_in(&mut play, "hvrm");
        picture(&play)
    });
    assert!(one.contains("You sank a ship at D5"));
    assert_eq!(one, other);
}

#[test]
fn the_review_counts_a_sure_hit_once_however_long_it_is_put_off() {
    let mut play = battle(Rules::Sea, APART, APART);
    // After these, the ship on A1 can only go on along the row.
    fire(&mut play, "A2 A1 J10 J9 J8");
    sink_all(&mut play);
    open_review(&mut play);
    shows(&play, "sure hits put off: 1");
}

#[test]
fn the_review_steps_through_the_shots_and_finds_the_costliest() {
    let mut play = battle(Rules::Sea, APART, APART);
    fire(&mut play, "E3 A2 A3 G10 C1 D1 B7");
    sink_all(&mut play);
    assert_snapshot!("battle_ended", picture(&play));
    open_review(&mut play);
    type_in(&mut play, "addda");
    shows(&play, "Your shot 3 of 23");
    type_in(&mut play, "c");
    assert_snapshot!("review", picture(&play));
    click_on(&mut play, " 5. C1");
    shows(&play, "Your shot 5 of 23");
    type_in(&mut play, "^");
    shows(&play, "You win");
}

#[test]
fn a_sure_hit_that_is_put_off_is_listed_once() {
    let mut play = battle(Rules::Sea, APART, APART);
    fire(&mut play, "A1 A2 E3 G3 G10");
    sink_all(&mut play);
    open_review(&mut play);
    assert_eq!(picture(&play).matches("A3  had").count(), 1, "{}", picture(&play));
}

#[test]
fn the_heat_map_and_its_legend_end_with_the_battle() {
    let mut play = battle(Rules::Sea, APART, APART);
    type_in(&mut play, "h");
    shows(&play, "chance of a ship");
    sink_all(&mut play);
    type_in(&mut play, "h");
    shows(&play, "( ) last shot");
}

#[test]
fn a_rematch_has_a_new_enemy_fleet_and_each_opponent_its_own_tally() {
    let fleets = vec![fleet(Rules::Sea, APART)];
    let mut play = offer(&[Strategy::Random, Strategy::Expert], &[Rules::Sea], fleets);
    type_in(&mut play, " ");
    let first = game(&play).fleet(BOT).clone();
    sink_all(&mut play);
    type_in(&mut play, "  r");
    shows(&play, "Games: you 1, bot 0");
    assert_ne!(game(&play).fleet(BOT), &first);
    sink_all(&mut play);

    type_in(&mut play, "ms ");
    assert!(!picture(&play).contains("Games"));
    let enemy = game(&play).fleet(BOT).clone();
    for cell in Rules::Sea.size().cells().filter(|&cell| enemy.ship_at(cell).is_none()) {
        fire(&mut play, &cell.to_string());
    }
    let summary = "You win, 20 to 0!\nYou win, 20 to 0!\nexpert wins, 20 to 0.\n\
                   Games: you 2, random 0\nGames: you 0, expert 1";
    assert_eq!(play.summary(), summary);
}

#[test]
fn the_readme_shows_a_battle_at_sea() {
    let enemy = "A-F3-H B-A2-V B-D9-H S-C1-H S-J7-V S-C5-V T-F6-H T-A10-H T-J1-H T-H8-H";
    let mut play = battle(Rules::Sea, APART, enemy);
    fire(&mut play, "E5 B8 G3 H3 I3 J3 F3 D2 I9 A6 F6 G10 B3 H6 C7 E9 F9 G9 J5 A8 E1 D9 C4");
    type_in(&mut play, "h");
    crate::pictures::assert_readme_picture("battleship", &play);
}
