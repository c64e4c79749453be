//! The title and the panels.

use insta::assert_snapshot;

use super::*;

#[test]
fn the_menu_leads_to_each_screen_and_back() {
    let home = Home::new();
    let mut game = home.open();
    assert_snapshot!("title", game.screen());
    game.choose("How to play").shows("How to play 1/");
    game.type_in(&" ".repeat(crate::screens::HELP_PAGES)).choose("High scores");
    assert_snapshot!("high_scores_empty", game.screen());
    let _home = home.with("scores.json", "scores");
    game.type_in("^").choose("High scores");
    assert_snapshot!("high_scores", game.screen());
    game.type_in("^w");
    assert!(game.0.press(Key::SPACE.into()).is_break());
}

#[test]
fn the_pause_stops_the_clock() {
    let mut game = Home::new().practise(2);
    let before = game.type_in(" ").walk(10).type_in("^").view().elapsed();
    game.0.advance(Duration::from_secs(1000));
    assert_eq!(game.view().elapsed(), before);
    game.type_in(" ").cross().shows("Level 2 crossed: Worm Meadow").type_in(" ");
    assert_eq!(game.view().level().get(), 3);
}

#[test]
fn a_score_is_saved_at_each_crossing_and_named_at_the_end() {
    let home = Home::new();
    let mut game = home.open();
    let score = game.type_in(" ").cross().session().score();
    assert_eq!(home.scores(), [("Player".to_owned(), score, 1)]);
    game.type_in(" ").walk(1).type_in("^").choose("End the run").type_in("Wasdé<a ");
    assert_eq!(home.scores(), [("Wasda".to_owned(), score, 2)]);
    game.shows("High scores").type_in(" ").shows("> Play");
}

#[test]
fn a_name_takes_as_many_wide_characters_as_fit_its_box() {
    let home = Home::new();
    let mut game = home.open();
    game.type_in(" ").cross().type_in(" ").die().leave_the_replay();
    game.type_in(&format!("a{}b ", "龍".repeat(10)));
    assert_eq!(home.scores()[0].0, "a龍龍龍龍龍龍b");
}

#[test]
fn practice_is_not_ranked_and_writes_nothing() {
    let home = Home::new();
    let mut game = home.practise(1);
    game.type_in(" ").cross().type_in(" ").die().leave_the_replay().shows("not ranked");
    assert_eq!(home.0.path().read_dir().unwrap().count(), 0);
}

#[test]
fn esc_leaves_from_every_screen() {
    let ways: [fn(&mut Window) -> &mut Window; 7] = [
        |game| game,
        |game| game.choose("How to play"),
        |game| game.choose("High scores"),
        |game| game.type_in(" "),
        |game| game.type_in(" ").die(),
        |game| game.type_in(" ").cross(),
        |game| game.type_in(" ").cross().type_in(" ").die(),
    ];
    for way in ways {
        let home = Home::new();
        let mut game = home.open();
        let start = way(&mut game).screen();
        assert!((0..6).any(|_| game.0.press(Key::Esc.into()).is_break()), "{start}");
    }
}
