//! What a release stored opens whole. The samples hold their own fields, so panels are drawn from them.

use insta::assert_snapshot;

use super::*;

/// One step from the exit of level 9, without marks, with a hint bought and Bill fetched.
fn nearly_across() -> Home {
    Home::new().with("run-1.json", "run").with("player.json", "player")
}

#[test]
fn a_saved_run_opens_where_it_stood() {
    let home = nearly_across();
    let mut game = home.open();
    assert_snapshot!("title_with_a_saved_run", game.screen());
    let view = game.type_in(" ").view();
    assert_eq!((view.position(), view.trail().len()), (Cell::new(27, 0).unwrap(), 48));
    assert_eq!((view.level().get(), view.elapsed().as_secs(), view.bill()), (9, 20, None));
    assert_eq!(game.session().score(), 8000);
    game.type_in("d").leave_the_replay();
    assert_snapshot!("summary", game.screen());
}

#[test]
fn a_saved_run_is_paused_ended_and_named() {
    let home = nearly_across();
    let mut game = home.open();
    // The top line is the level's own.
    let pause = game.type_in(" ^").screen();
    assert_snapshot!("pause", pause.split_once('\n').unwrap().1);
    game.choose("End the run").type_in("Ada");
    assert_snapshot!("name_entry", game.screen());
    home.open().lacks("Continue");
}

#[test]
fn a_saved_daily_field_opens_on_another_day() {
    let home = Home::new().with("run-1.json", "daily-run");
    let mut game = home.open();
    game.shows("daily field of 2026-12-25").type_in(" ");
    assert_eq!((game.view().level().get(), game.view().trail().len()), (7, 3));
    game.die().leave_the_replay();
    assert_snapshot!("game_over_on_the_daily_field", game.screen());
}

#[test]
fn a_players_progress_opens_and_is_written_back_whole() {
    let home = Home::new().with("player.json", "player");
    let stored = || {
        let text = fs::read(home.file("player.json")).unwrap();
        serde_json::from_slice::<serde_json::Value>(&text).unwrap()
    };
    let before = stored();
    home.open().type_in("a").shows("Play from level 9").choose("Marks: on").choose("Marks: off");
    assert_eq!(stored(), before);
}
