//! House rules, and terminals of any size.

use battleship_core::Move;

use super::*;

fn house(size: &str, ships: &[usize]) -> RuleOptions {
    RuleOptions::default().size(size.parse().unwrap()).ships(ships)
}

fn classic(options: RuleOptions) -> Rules {
    Rules::Classic.with(&options).unwrap()
}

#[test]
fn the_menu_changes_a_preset_and_refuses_what_cannot_be() {
    let mut play = offer(&[Strategy::Random], &[Rules::Sea, Rules::Classic], Vec::new());
    type_in(&mut play, "caaaaaaaasaa\n");
    shows(&play, "Not possible: the fleet does not fit");
    type_in(&mut play, "wddddssssdsds4 3,3ad,2");
    assert_snapshot!("house_rules", picture(&play));
    type_in(&mut play, "wwwd");
    shows(&play, "after a salvo the turn always passes");
    let (column, row) = place_of(&play, "A hit shoots again");
    point(&mut play, Gesture::Click, column + 22, row);
    click_on(&mut play, "Done");
    shows(&play, "The board is 8 by 8, with 4 ships of 4, 3, 3 and 2 cells.");
    // Esc drops these changes, and no others.
    type_in(&mut play, "cr^ ");
    let options = house("8x8", &[4, 3, 3, 2]).names(Naming::Sunk).salvo(true);
    assert_eq!(play.session.rules(), Rules::Sea.with(&options).unwrap());
}

#[test]
fn changes_that_another_preset_cannot_take_start_no_game() {
    let mut play = offer(&[Strategy::Random], &[Rules::Classic, Rules::Sea], Vec::new());
    type_in(&mut play, "caaaaasaaaaa\ns ");
    shows(&play, "does not fit on a board of 5x5");
    type_in(&mut play, "w ");
    assert_eq!(play.session.rules().to_string(), "classic --size 5x5");
}

#[test]
fn a_salvo_is_marked_changed_and_fired_whole() {
    let rules = classic(house("8x8", &[4, 3, 2]).salvo(true).names(Naming::Hit));
    let ships = "B-A1-H R-C4-V D-G7-H";
    let mut play = battle(rules, ships, ships);
    fire(&mut play, "A1 H1 H1 C5");
    type_in(&mut play, "\n");
    shows(&play, "First aim 1 more shot");
    fire(&mut play, "E2 E3");
    shows(&play, "Every shot is aimed");
    type_in(&mut play, "u ");
    assert!(game(&play).reports().is_empty());
    assert_snapshot!("salvo_aimed", picture(&play));
    click_on(&mut play, "Fire the salvo");
    let shots = game(&play).reports().iter().map(|report| report.at().unwrap().to_string());
    assert_eq!(Vec::from_iter(shots), ["A1", "C5", "E3"]);
    play.advance(Duration::from_secs(1));
    assert_eq!(game(&play).reports().len(), 6);
    assert_snapshot!("salvo_answered", picture(&play));
}

#[test]
fn a_salvo_aimed_ahead_shrinks_with_the_fleet_and_waits_if_a_mark_is_taken_back() {
    let (rules, ships) = (classic(house("8x8", &[2, 2, 1]).salvo(true)), "D-A1-H E-A3-H G-A5");
    for (keys, shots) in [("\n", 5), ("\nuu", 3)] {
        let mut play = placing(rules);
        play.session = Session::new(rules, [Player::Waiting; 2], Seed::new(7));
        [BOT, PERSON].into_iter().for_each(|seat| play.place(seat, fleet(rules, ships)));
        type_in(&mut play, "ssssss d d \nd d d ");
        type_in(&mut play, keys);
        for cell in ["A5", "H1", "H2"] {
            play.session.play(Move::Shoot(cell.parse().unwrap())).unwrap();
        }
        play.advance(Duration::ZERO);
        let view = play.session.view(PERSON);
        assert_eq!((view.shots().len(), view.aimed().count()), (shots, 0));
    }
}

#[test]
fn a_sunk_ship_gets_no_name_that_the_replies_do_not_prove() {
    let rules = classic(house("8x8", &[2, 2]).touch(false).names(Naming::Never));
    let mut play = battle(rules, "D-A1-H E-A3-H", "D-A1-H E-A3-H");
    fire(&mut play, "A3 B3");
    shows(&play, "You sank a ship");
}

/// Clicks on every cell in turn, as the page places it, and fires whenever a salvo is whole.
fn play_out(play: &mut Play) {
    let size = play.session.rules().size();
    // Cells that can hold no ship are refused until a salvo needs them.
    for cell in size.cells().cycle().take(4 * size.cell_count()) {
        play.advance(Duration::from_secs(1));
        let Stage::Fighting(_) = play.stage else { return };
        let grid = play.page().side(BOT);
        let column = grid.left + grid.square.width * cell.column() as u16;
        let row = grid.top + grid.square.height * cell.row() as u16;
        point(play, Gesture::Click, column.into(), row.into());
        if game(play).rules().has_salvoes() {
            type_in(play, "\n");
        }
    }
    panic!("no end to\n{}", picture(play));
}

#[test]
fn the_smallest_largest_and_fullest_games_can_be_played_and_reviewed() {
    let cases = [
        ("smallest", house("4x4", &[1])),
        ("oblong", house("4x11", &[11, 5, 1, 1]).touch(false).salvo(true)),
        ("largest", house("11x11", &[11, 9, 7, 6, 5, 4, 3, 3, 2, 2, 1, 1]).names(Naming::Hit)),
        ("full", house("4x4", &[2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1]).salvo(true)),
    ];
    for (name, options) in cases {
        let mut play = placing(classic(options));
        type_in(&mut play, "x");
        let mut screens = picture(&play);
        type_in(&mut play, " ");
        screens += &picture(&play);
        play_out(&mut play);
        assert!(play.session.outcome().is_some());
        type_in(&mut play, "v");
        shows(&play, "Where the ships were");
        assert_snapshot!(name, screens);
    }
}

#[test]
fn a_crowded_board_can_be_undone_or_shuffled() {
    let mut play = placing(classic(house("5x4", &[5, 4, 4, 4, 3])));
    type_in(&mut play, "s     ");
    shows(&play, "No room is left for your destroyer");
    type_in(&mut play, "u");
    shows(&play, "Place your submarine");
    type_in(&mut play, "x ");
    shows(&play, "Your turn");
}

#[test]
fn the_boards_grow_and_shrink_with_the_terminal_and_the_mouse_follows() {
    let mut play = battle(Rules::Sea, APART, APART);
    let small = picture(&play);
    play.resize(Area::new(160, 50));
    play.resize(Area::new(100, 60));
    assert_eq!(picture(&play), small);
    for (window, cell) in [((120, 36), "C5"), ((160, 50), "D5"), ((200, 60), "J10")] {
        play.resize(Area::new(window.0, window.1));
        assert!(play.size().width > window.0 - 20 && play.size().height > window.1 - 10);
        fire(&mut play, cell);
        assert_eq!(game(&play).reports().last().unwrap().at(), cell.parse().ok());
    }
    play.resize(Area::new(120, 36));
    assert_snapshot!("battle_grown", picture(&play));
}

#[test]
fn no_canvas_is_larger_than_its_window() {
    for (columns, rows) in (4..=11).flat_map(|columns| (4..=11).map(move |rows| (columns, rows))) {
        let mut play = placing(classic(house(&format!("{columns}x{rows}"), &[2])));
        for window in (0..60).map(|step| Area::new(80 + 3 * step, 24 + step)) {
            play.resize(window);
            let (canvas, grid) = (play.size(), play.page().side(BOT));
            assert!(canvas.width <= window.width && canvas.height <= window.height);
            assert!(grid.right() <= canvas.width && grid.bottom() + 9 <= canvas.height);
        }
    }
}
