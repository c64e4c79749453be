//! The ways to begin: from a reached level, without marks, on the daily field, and once more.

use minefield_core::Field;

use super::*;

#[test]
fn a_run_starts_on_any_reached_level_and_scores_only_what_it_crosses() {
    let home = Home::new();
    home.open().type_in("d").lacks("Play from").type_in(" ").cross();
    let mut game = home.open();
    game.select("Play").type_in("dd").lacks("Play from").type_in("d").choose("Play from level 2");
    assert_eq!((game.view().level().get(), game.session().score()), (2, 0));
    let run = game.cross().session();
    assert_eq!(run.score(), run.game().score().total());
    assert_eq!(home.scores().len(), 2);
}

#[test]
fn a_level_in_the_high_scores_stays_reached_when_they_are_gone() {
    let home = Home::new().with("scores.json", "scores");
    home.open().type_in("a").shows("> Play from level 6").choose("Marks");
    fs::remove_file(home.file("scores.json")).unwrap();
    home.open().type_in("a").shows("> Play from level 6");
}

#[test]
fn a_player_is_taught_until_level_1_is_crossed() {
    let prompt = "You are @";
    let newcomer = Home::new();
    newcomer.open().choose("Marks").choose("Play").shows(prompt);
    newcomer
        .open()
        .choose("Continue")
        .shows(prompt)
        .die()
        .leave_the_replay()
        .type_in(" ")
        .shows(prompt);
    newcomer.open().choose("Play").shows(prompt).cross();
    newcomer.open().choose("Play").lacks(prompt);
    let veteran = Home::new().with("scores.json", "scores");
    veteran.open().choose("Play").lacks(prompt);
}

#[test]
fn the_switch_for_marks_is_remembered_and_leaves_a_begun_run_as_it_is() {
    let home = Home::new();
    home.open().choose("Marks: on").shows("Marks: off");
    assert!(!home.open().shows("Marks: off").type_in(" ").view().has_marks());
    let mut game = home.open();
    game.choose("Marks: off").shows("Marks: on").choose("Continue").cross().shows("No marks");
    assert!(!game.type_in(" ").view().has_marks());
}

#[test]
fn a_field_is_tried_again_as_practice_after_a_death() {
    let home = Home::new();
    let mut game = home.open();
    game.type_in(" ").cross().type_in(" ").lacks("Practice");
    let field = game.die().session().game().field().clone();
    game.leave_the_replay().type_in("Ada  ").shows("try this field again");
    let scores = home.scores();
    game.type_in(" ").shows(" Practice ");
    assert_eq!((game.session().game().field(), game.view().trail()), (&field, &[Cell::START][..]));
    game.cross();
    assert_eq!(home.scores(), scores);
    home.open().lacks("Continue").type_in("a").shows("Play from level 2");
}

#[test]
fn the_first_try_at_the_daily_field_is_kept_and_counts() {
    let field = Field::in_chapter(Level::new(3).unwrap(), Seed::new(20_261_221));
    let home = Home::new();
    let trail = home.open().choose("Daily field").walk(9).view().trail().to_vec();
    let mut game = home.open();
    game.shows("daily field of 2026-12-21").choose("Daily field").shows("- Daily -");
    assert_eq!((game.session().game().field(), game.view().trail()), (&field, &trail[..]));
    let result = format!("You scored {} on 2026-12-21", game.cross().session().score());
    game.lacks("Next").type_in("  ").lacks("Continue").select("Daily field").shows(&result);

    game.type_in(" ").shows(" Practice ");
    game.die().leave_the_replay().shows("practice, so it is not ranked");
    assert_eq!(game.session().game().field(), &field);
    home.open().type_in("d").lacks("Play from").select("Daily field").shows(&result);
    assert_eq!(home.scores(), []);
}

#[test]
fn a_title_left_open_past_midnight_offers_the_new_days_field() {
    let home = Home::new();
    let mut game = home.open();
    game.select("Daily field").shows("2026-12-21");
    TODAY.set(day("2026-12-22"));
    game.0.advance(A_WHILE);
    assert_eq!(game.shows("2026-12-22").type_in(" ").session().seed(), Seed::new(20_261_222));
}

#[test]
fn yesterdays_field_keeps_its_score_when_it_is_finished_after_todays_is_begun() {
    let home = Home::new();
    home.open().choose("Daily field").walk(3);
    TODAY.set(day("2026-12-22"));
    home.open().choose("Daily field").walk(3);
    let mut game = home.open();
    game.select("Continue");
    if !game.screen().contains("2026-12-21") {
        game.type_in("d");
    }
    let score = game.shows("2026-12-21").type_in(" ").cross().session().score();
    home.open().select("Daily field").shows(&format!("{score} on 2026-12-21"));
}

#[test]
fn one_moment_has_one_daily_field_in_every_time_zone() {
    for moment in ["2026-12-25T23:30Z", "2026-12-26T12:30+13:00", "2026-12-24T19:00-05:00"] {
        assert_eq!(crate::day_at(moment.parse().unwrap()), day("2026-12-25"), "{moment}");
    }
}

#[test]
fn the_daily_level_follows_the_calendars_weekday() {
    for date in jiff::civil::date(1999, 1, 1).series(jiff::Span::new().days(1)).take(40_000) {
        let since_monday = u32::try_from(date.weekday().to_monday_zero_offset()).unwrap();
        assert_eq!(day(&date.to_string()).level().get(), 3 + since_monday, "{date}");
    }
}
