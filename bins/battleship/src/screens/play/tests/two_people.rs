//! Two people at one terminal.

use parlour_term::frame;
use ratatui::buffer::Buffer;

use super::*;

/// The first ship is on the top row in both, and the last row is empty.
const FLEETS: [[&str; 5]; 2] = [
    ["C-A1-H", "B-A3-V", "R-C3-V", "S-E3-H", "D-H8-H"],
    ["C-A1-H", "B-F5-H", "R-B7-H", "S-G2-H", "D-D9-H"],
];

fn two_people(rules: Rules) -> Play {
    offer_of(vec![Opponent::Human], &[rules], Vec::new())
}

fn place(play: &mut Play, ships: [&str; 5]) {
    let mut direction = "H";
    for ship in ships {
        let (cell, way) = ship[2..].split_once('-').unwrap();
        if std::mem::replace(&mut direction, way) != way {
            type_in(play, "r");
        }
        point_at(play, Gesture::Click, 0, cell);
    }
    type_in(play, " ");
}

fn placed(rules: Rules, [first, second]: [usize; 2]) -> Play {
    let mut play = two_people(rules);
    type_in(&mut play, "1");
    place(&mut play, FLEETS[first]);
    type_in(&mut play, "2");
    place(&mut play, FLEETS[second]);
    play
}

/// The screen as it is, at another size, and asking whether to leave.
fn look_around(play: &mut Play, frames: &mut Vec<Buffer>) {
    for window in [Area::new(160, 50), Canvas::SMALLEST] {
        play.resize(window);
        frames.push(frame(play));
    }
    if let Stage::Fighting(_) = play.stage {
        type_in(play, "^");
        frames.push(frame(play));
        type_in(play, "?");
    }
}

/// What each player sees alone in a short game, and what both see.
fn frames(rules: Rules, fleets: [usize; 2]) -> ([Vec<Buffer>; 2], Vec<Buffer>) {
    let (mut play, mut own, mut shared) = (two_people(rules), [vec![], vec![]], vec![]);
    for (seat, key) in ["1", "2"].into_iter().enumerate() {
        look_around(&mut play, &mut shared);
        type_in(&mut play, key);
        look_around(&mut play, &mut own[seat]);
        place(&mut play, FLEETS[fleets[seat]]);
    }
    let salvoes = ["A1 B1 A10 B10 C10", "C1 D1 E1 D10 E10"];
    for (turn, salvo) in salvoes.into_iter().flat_map(|salvo| [salvo; 2]).enumerate() {
        let (seat, key) = (turn % 2, ["1", "2"][turn % 2]);
        look_around(&mut play, &mut shared);
        type_in(&mut play, key);
        type_in(&mut play, "h");
        look_around(&mut play, &mut own[seat]);
        play.hide_secrets();
        look_around(&mut play, &mut shared);
        type_in(&mut play, key);
        let shots = game(&play).view(Seat::ALL[seat]).salvo_size();
        for cell in salvo.split(' ').take(shots) {
            point_at(&mut play, Gesture::Click, 1 - seat, cell);
        }
        type_in(&mut play, "\n");
    }
    look_around(&mut play, &mut shared);
    assert!(game(&play).score(BOT) >= 2);
    (own, shared)
}

#[test]
fn no_screen_depends_on_a_fleet_that_its_viewer_may_not_see() {
    let salvoes = RuleOptions::default().salvo(true).names(Naming::Hit);
    for rules in [Rules::Classic, Rules::Classic.with(&salvoes).unwrap()] {
        let (own, shared) = frames(rules, [0, 0]);
        for (changed, fleets) in [[1, 0], [0, 1]].into_iter().enumerate() {
            let (other_own, other_shared) = frames(rules, fleets);
            assert!(shared == other_shared && own[1 - changed] == other_own[1 - changed]);
            assert!(own[changed] != other_own[changed], "a player sees their own fleet");
        }
    }
}

#[test]
fn only_the_next_players_number_or_button_lifts_the_cover() {
    let mut play = placed(Rules::Classic, [0, 1]);
    type_in(&mut play, "1 ");
    let cover = picture(&play);
    assert_snapshot!("cover", cover);
    type_in(&mut play, &String::from_iter((' '..='~').filter(|key| !"2^".contains(*key))));
    type_in(&mut play, "\n\n");
    for (column, row) in (0..80).flat_map(|column| (0..22).map(move |row| (column, row))) {
        point(&mut play, Gesture::Click, column, row);
    }
    play.advance(Duration::from_secs(60));
    assert_eq!(picture(&play), cover);

    // The second click of two finds nothing to act on.
    let (column, row) = place_of(&play, "press 2");
    point(&mut play, Gesture::Click, column, row);
    let turn = picture(&play);
    assert_snapshot!("second_players_turn", turn);
    point(&mut play, Gesture::Click, column, row);
    assert_eq!(picture(&play), turn);
}

#[test]
fn a_double_click_that_ends_a_turn_stops_at_the_cover() {
    let double_click = |play: &mut Play, text| {
        let (column, row) = place_of(play, text);
        (0..2).for_each(|_| point(play, Gesture::Click, column, row));
        shows(play, "looks away");
    };
    let mut play = two_people(Rules::Classic.with(&RuleOptions::default().salvo(true)).unwrap());
    for (keys, button) in
        [("1x", "Begin"), ("2x", "Space"), ("1 d d d d ", "Fire the"), ("2 d d d d ", "Enter")]
    {
        type_in(&mut play, keys);
        double_click(&mut play, button);
    }
}

#[test]
fn both_get_a_review_and_a_rematch_begins_covered() {
    let mut play = placed(Rules::Classic, [0, 1]);
    let targets = game(&play).fleet(BOT).clone();
    let targets = targets.ships().iter().flat_map(|ship| ship.cells());
    for (target, wild) in targets.zip(Rules::Classic.size().cells()) {
        type_in(&mut play, "1");
        point_at(&mut play, Gesture::Click, 1, &target.to_string());
        type_in(&mut play, "2");
        point_at(&mut play, Gesture::Click, 0, &wild.to_string());
    }
    assert_snapshot!("two_people_ended", picture(&play));
    assert_eq!(play.summary(), "Player 1 wins, 17 to 5.");
    assert_eq!(play.session.record().replay().unwrap().name(BOT), "player 2");
    type_in(&mut play, "v");
    shows(&play, "Player 1's shot 1 of 17");
    type_in(&mut play, "pd");
    shows(&play, "Player 2's shot 2 of 16");
    type_in(&mut play, "r");
    shows(&play, "Games: 1 to 0");
    shows(&play, "press 1");
}

#[test]
fn a_hit_that_shoots_again_keeps_the_screen() {
    let rules = Rules::Classic.with(&RuleOptions::default().again(true)).unwrap();
    let mut play = placed(rules, [0, 1]);
    type_in(&mut play, "1 ");
    shows(&play, "Shoot again.");
    type_in(&mut play, "s ");
    shows(&play, "Player 1 missed at A2.");
}

#[test]
fn one_esc_does_not_lose_the_first_players_fleet() {
    let mut play = two_people(Rules::Classic);
    type_in(&mut play, "1x ^");
    shows(&play, "Press Esc again");
    assert!(play.press(Key::Esc.into()).is_break());
}
