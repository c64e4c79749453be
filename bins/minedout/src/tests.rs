//! The whole game on a test screen.

use std::fs;
use std::time::Duration;

use insta::assert_snapshot;
use minefield_core::{Bot, Direction, Level, Prover, Seed};
use parlour_term::{App, Key, picture};

use crate::app::MinedOut;
use crate::cli::Practice;
use crate::scores::ScoreFile;

const THINKING: Duration = Duration::from_millis(400);

fn new_game(practice: Practice, file: ScoreFile) -> MinedOut {
    MinedOut::new(practice, file, || Seed::new(3))
}

fn practise(level: u32, seed: u64) -> MinedOut {
    new_game(
        Practice { level: Level::new(level), seed: Some(Seed::new(seed)) },
        ScoreFile::in_folder(None),
    )
}

/// `^` is Esc and `<` is Backspace.
fn type_in(game: &mut MinedOut, keys: &str) {
    for symbol in keys.chars() {
        let key = match symbol {
            '^' => Key::Esc,
            '<' => Key::Backspace,
            other => Key::Char(other),
        };
        game.advance(THINKING);
        assert!(game.press(key.into()).is_continue(), "{symbol} quit");
    }
}

/// Takes up to this many proven steps.
fn walk(game: &mut MinedOut, steps: usize) {
    let mut bot = Prover::default();
    for _ in 0..steps {
        let Some(level) =
            game.run().map(|run| run.game()).filter(|level| level.outcome().is_none())
        else {
            return;
        };
        let keys = match bot.step(&level.view()) {
            Direction::Up => "w",
            Direction::Left => "A",
            Direction::Down => "s",
            Direction::Right => "D",
        };
        type_in(game, keys);
    }
}

#[test]
fn the_menu_leads_to_each_screen_and_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = new_game(Practice::default(), ScoreFile::in_folder(Some(folder.path().into())));
    assert_snapshot!("title", picture(&game));
    type_in(&mut game, "s ");
    assert!(picture(&game).contains("How to play 1/"));
    type_in(&mut game, &" ".repeat(crate::screens::HELP_PAGES));
    type_in(&mut game, "ww ");
    assert_snapshot!("high_scores_empty", picture(&game));
    fs::write(
        folder.path().join("scores.json"),
        fs::read("../../tests/compat/minedout-scores-format-1.json").unwrap(),
    )
    .unwrap();
    type_in(&mut game, "^ss ");
    assert_snapshot!("high_scores", picture(&game));
    type_in(&mut game, "^w");
    assert!(game.press(Key::SPACE.into()).is_break());
}

#[test]
fn a_level_is_walked_paused_crossed_and_summed_up() {
    let mut game = practise(2, 7);
    type_in(&mut game, " ");
    walk(&mut game, 40);
    game.advance(THINKING);
    type_in(&mut game, "^");
    game.advance(Duration::from_secs(1000));
    assert_snapshot!("pause", picture(&game));
    type_in(&mut game, " ");
    walk(&mut game, 1000);
    game.advance(Duration::from_secs(5));
    type_in(&mut game, " ");
    assert_snapshot!("summary", picture(&game));
    type_in(&mut game, " ");
    assert!(picture(&game).contains("Level 3"));
}

#[test]
fn a_death_ends_the_run() {
    let mut game = practise(3, 7);
    type_in(&mut game, &format!(" {}", "w".repeat(17)));
    game.advance(Duration::from_secs(1));
    type_in(&mut game, " ");
    assert_snapshot!("game_over_in_practice", picture(&game));
}

#[test]
fn a_score_is_saved_at_each_crossing_and_named_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let file = ScoreFile::in_folder(Some(folder.path().into()));
    let mut game = new_game(Practice::default(), file.clone());
    type_in(&mut game, " ");
    walk(&mut game, 5000);
    let score = game.run().unwrap().score();
    let saved = || {
        file.load()
            .unwrap()
            .scores
            .into_iter()
            .map(|entry| (entry.name, entry.score, entry.level))
            .collect::<Vec<_>>()
    };
    assert_eq!(saved(), [("Player".to_owned(), score, 1)]);

    type_in(&mut game, "  ^^Wasdé<a");
    assert_snapshot!("name_entry", picture(&game));
    type_in(&mut game, " ");
    assert_eq!(saved(), [("Wasda".to_owned(), score, 2)]);
}

#[test]
fn a_name_takes_as_many_wide_characters_as_fit_its_box() {
    let folder = tempfile::tempdir().unwrap();
    let file = ScoreFile::in_folder(Some(folder.path().into()));
    let mut game = new_game(Practice::default(), file.clone());
    type_in(&mut game, " ");
    walk(&mut game, 5000);
    type_in(&mut game, &format!(" ^a{}b ", "龍".repeat(10)));
    assert_eq!(file.load().unwrap().scores[0].name, "a龍龍龍龍龍龍b");
}

#[test]
fn practice_is_not_ranked_and_a_game_that_cannot_save_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let practice = Practice { level: Some(Level::FIRST), seed: None };
    for (mut game, message) in [
        (new_game(practice, ScoreFile::in_folder(Some(folder.path().into()))), "not ranked"),
        (new_game(Practice::default(), ScoreFile::in_folder(None)), "not saved"),
    ] {
        type_in(&mut game, " ");
        walk(&mut game, 5000);
        type_in(&mut game, " ^");
        assert!(picture(&game).contains(message), "{}", picture(&game));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn esc_leaves_from_every_screen() {
    for keys in ["", "s ", "ss ", " ", " ^", " wwwwwwwwwwwwwwwww"] {
        let mut game = practise(1, 7);
        type_in(&mut game, keys);
        assert!((0..5).any(|_| game.press(Key::Esc.into()).is_break()), "{keys}");
    }
}
