//! One level on a test screen. The fields are stored, so the generator is free to change.

use std::ops::ControlFlow;
use std::time::Duration;

use insta::assert_snapshot;
use minefield_core::{
    Aids, Bot, Cell, Direction, Field, Game, Hint, Level, Mode, Outcome, Prover, Rng, Seed,
    Session, Setup, View,
};
use parlour_term::{App, Canvas, Key, Press, picture};

use crate::pictures::assert_readme_picture;
use crate::screens::{HELP_PAGES, draw_help, draw_level};
use crate::state::level::{LevelState, Next};

const THINKING: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(50);
const SECOND: Duration = Duration::from_secs(1);

/// Anything that can be drawn, for [`picture`].
struct Still<F>(F);

impl<F: Fn(&mut Canvas<'_>)> App for Still<F> {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        self.0(canvas);
    }

    fn press(&mut self, _: Press) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn advance(&mut self, _: Duration) {}
}

fn screen(walk: &LevelState) -> String {
    picture(&Still(|canvas: &mut Canvas<'_>| draw_level(canvas, walk)))
}

fn tiles(walk: &LevelState) -> Vec<String> {
    let screen = screen(walk);
    let rows: Vec<&str> = screen.lines().skip(2).collect();
    Cell::all().map(|cell| rows[cell.row()][2 + 2 * cell.column()..][..2].to_owned()).collect()
}

fn cells_showing(walk: &LevelState, sign: char) -> Vec<Cell> {
    let tiles = tiles(walk);
    Cell::all().filter(|cell| tiles[cell.index()].contains(sign)).collect()
}

fn message(walk: &LevelState) -> String {
    screen(walk).lines().nth(21).unwrap().trim().to_owned()
}

fn on_field(field: Field, aids: Aids) -> LevelState {
    LevelState::new(Session::from_field(field, Seed::new(1), Mode::Ranked, aids))
}

fn level_with(level: usize, aids: Aids) -> LevelState {
    let field = include_str!("first_chapter.jsonl").lines().nth(level - 1).unwrap();
    on_field(serde_json::from_str(field).unwrap(), aids)
}

fn level(level: usize) -> LevelState {
    level_with(level, Aids::default())
}

fn among_mines(mines: impl IntoIterator<Item = (usize, usize)>) -> LevelState {
    let mines = mines.into_iter().filter_map(|(column, row)| Cell::new(column, row));
    let game = Game::new(Setup::new(Level::FIRST, Cell::new(0, 0).unwrap(), mines)).unwrap();
    on_field(game.field().clone(), Aids::default())
}

fn type_in(walk: &mut LevelState, keys: &str) {
    for key in keys.chars() {
        walk.advance(THINKING);
        walk.press(Key::Char(key).into());
    }
}

fn key_for(direction: Direction) -> &'static str {
    ["w", "A", "s", "D"][direction as usize]
}

/// Takes proven steps.
fn walk_until(walk: &mut LevelState, mut is_there: impl FnMut(&LevelState) -> bool) {
    let mut bot = Prover::default();
    while !is_there(walk) {
        assert!(!walk.is_over(), "{}", screen(walk));
        type_in(walk, key_for(bot.step(&walk.view())));
    }
}

fn steps(walk: &LevelState) -> usize {
    walk.view().trail().len() - 1
}

fn way_to_shown_mine(view: &View<'_>) -> Option<Direction> {
    let is_shown = |cell| view.shown_mines().any(|mine| mine == cell);
    Direction::ALL.into_iter().find(|&way| view.position().neighbour(way).is_some_and(is_shown))
}

#[test]
fn a_level_resumes_from_its_moves() {
    let mut walk = level(8);
    walk_until(&mut walk, |walk| steps(walk) == 70);
    assert_snapshot!("mixture", screen(&walk));
    type_in(&mut walk, "x  ");
    let stored = serde_json::to_value(walk.session()).unwrap();
    let resumed = LevelState::new(serde_json::from_value(stored.clone()).unwrap());
    assert_eq!((resumed.session(), screen(&resumed)), (walk.session(), screen(&walk)));
    let moves = stored["moves"].as_array().unwrap();
    assert!(!moves.windows(2).any(|two| two.iter().all(|action| action.get("wait").is_some())));
}

#[test]
fn through_a_chapter_the_screen_is_true_and_no_two_counts_run_together() {
    for number in 1..=9 {
        let mut walk = level(number);
        walk_until(&mut walk, |walk| {
            if steps(walk).is_multiple_of(8) {
                let field = walk.session().game().field();
                assert!(cells_showing(walk, 'x').into_iter().all(|mark| field.has_mine(mark)));
                assert!(!tiles(walk).iter().any(|tile| tile.ends_with(char::is_numeric)));
                let is_at_a_point = walk.view().two_count_point().is_some();
                assert!(is_at_a_point || !message(walk).contains("Stuck?"));
            }
            walk.is_over()
        });
        assert!(message(&walk).contains("You made it"), "{}", screen(&walk));
    }
}

#[test]
fn marks_show_what_single_counts_locate_unless_given_up() {
    let mut walk = level(4);
    walk_until(&mut walk, |walk| walk.view().marks().count() >= 5);
    assert_eq!(cells_showing(&walk, 'x'), Vec::from_iter(walk.view().marks()));
    let mut plain = level_with(4, Aids { marks: false, lessons: false });
    walk_until(&mut plain, |plain| steps(plain) == steps(&walk));
    assert_eq!(cells_showing(&plain, 'x'), []);
}

#[test]
fn a_run_of_one_key_takes_every_safe_step_and_no_risky_one() {
    for (gap, is_repeat) in [(Duration::from_millis(300), false), (SECOND, true)] {
        let hurry = |walk: &mut LevelState, key, times| {
            for _ in 0..times {
                walk.advance(gap);
                walk.press(Press { key: Key::Char(key), is_repeat });
            }
        };
        let mut along_the_row = among_mines((0..Cell::COLUMNS).map(|column| (column, 16)));
        hurry(&mut along_the_row, 'a', 12);
        assert_eq!(steps(&along_the_row), 12);

        // The first count is explained by a mine that is known. The second is not.
        let mut upwards = among_mines([(18, 16), (19, 10)]);
        type_in(&mut upwards, "ad");
        hurry(&mut upwards, 'd', 1);
        type_in(&mut upwards, "wsa");
        hurry(&mut upwards, 'w', 12);
        assert_eq!(upwards.view().position(), Cell::new(19, 11).unwrap());
        assert!(message(&upwards).contains("Too quick"));
    }
}

#[test]
fn proven_steps_are_obeyed_at_any_speed_but_mashing_the_keys_solves_nothing() {
    let press = |walk: &mut LevelState, direction| {
        walk.press(Key::Char(key_for(direction).parse().unwrap()).into());
    };
    for number in 1..=9 {
        let (mut reasoned, mut bot) = (level(number), Prover::default());
        while !reasoned.is_over() {
            let (before, direction) = (steps(&reasoned), bot.step(&reasoned.view()));
            press(&mut reasoned, direction);
            assert_eq!(steps(&reasoned), before + 1);
        }

        let (mut mashed, mut rng) = (level(number), Rng::new(Seed::new(1)));
        (0..2000).for_each(|_| press(&mut mashed, *rng.choose(&Direction::ALL).unwrap()));
        assert_eq!(mashed.session().game().outcome(), Some(Outcome::Exploded), "level {number}");
    }
}

#[test]
fn a_mine_in_sight_is_a_wall() {
    let mut walk = level(7);
    walk_until(&mut walk, |walk| way_to_shown_mine(&walk.view()).is_some());
    let (before, way) = (steps(&walk), way_to_shown_mine(&walk.view()).unwrap());
    type_in(&mut walk, &key_for(way).repeat(3));
    assert_eq!((steps(&walk), walk.is_over()), (before, false));
    assert!(message(&walk).contains("in plain sight"));
}

#[test]
fn a_hint_costs_what_it_says_and_only_a_second_space_pays() {
    let mut walk = level(3);
    walk_until(&mut walk, |walk| {
        let is_deep = |hint: Hint| {
            (2..6).contains(&hint.counts().len())
                && hint.mines().len() == 1
                && walk.view().count_at(hint.counts()[0]) == Some(1)
                && hint.counts()[0] != walk.view().position()
        };
        steps(walk) > 30 && walk.view().advice().is_some_and(is_deep)
    });
    let score = |walk: &LevelState| walk.session().game().score();
    type_in(&mut walk, " x ");
    walk.advance(5 * SECOND);
    type_in(&mut walk, " ");
    assert_eq!(walk.press(Key::Esc.into()), Next::Pause);
    type_in(&mut walk, " ");
    assert_eq!(score(&walk).hints(), 0);

    let offer = message(&walk);
    walk.press(Key::SPACE.into());
    assert!(offer.contains(&format!("costs {} points", score(&walk).hint_cost())), "{offer}");
    assert_snapshot!("hint", screen(&walk));
    assert_readme_picture("minedout", &Still(|canvas: &mut Canvas<'_>| draw_level(canvas, &walk)));
    type_in(&mut walk, "   ");
    assert_eq!(score(&walk).hints(), 1);
}

#[test]
fn a_two_count_point_is_shown_when_it_is_reached_and_its_hint_names_both_counts() {
    let mut walk = level(7);
    assert_eq!(cells_showing(&walk, '?'), []);
    walk_until(&mut walk, |walk| walk.view().two_count_point().is_some());
    assert_snapshot!("two_count_point", screen(&walk));
    type_in(&mut walk, "  ");
    assert_snapshot!("two_count_hint", screen(&walk));
}

#[test]
fn the_spreader_passes_off_the_clock_and_a_step_that_skips_it_is_taken() {
    let (mut watched, mut skipped) = (level(3), level(3));
    assert_eq!(cells_showing(&watched, '*'), []);
    watched.advance(9 * FRAME);
    assert_snapshot!("spreader", screen(&watched));
    watched.advance(9 * FRAME);
    assert_eq!(cells_showing(&watched, '*'), Vec::from_iter(watched.view().shown_mines()));
    assert_eq!(watched.view().elapsed(), Duration::ZERO);

    for walk in [&mut watched, &mut skipped] {
        walk.press(Key::Char('a').into());
    }
    assert_eq!((steps(&skipped), screen(&skipped)), (1, screen(&watched)));
}

#[test]
fn the_wind_warns_then_hides_far_counts_for_a_while() {
    let mut walk = level(5);
    walk_until(&mut walk, |walk| message(walk).contains("wind is rising"));
    let calm = tiles(&walk);
    walk.advance(4 * SECOND);
    assert_snapshot!("wind", screen(&walk));
    let (view, gust) = (walk.view(), tiles(&walk));
    let near = Vec::from_iter(view.position().neighbours().chain([view.position()]));
    assert!(near.iter().all(|cell| gust[cell.index()] == calm[cell.index()]));
    assert!(
        view.trail().iter().all(|cell| gust[cell.index()].starts_with([':', '0', '1', '2', '3']))
    );
    assert_eq!(gust[view.trail()[1].index()], ": ");
    walk.advance(6 * SECOND);
    assert_eq!(cells_showing(&walk, ':'), []);
}

#[test]
fn a_hint_does_not_hide_the_warning_of_a_gust() {
    let mut walk = level(5);
    type_in(&mut walk, "a  ");
    assert!(!screen(&walk).contains("WIND"));
    walk.advance(12 * SECOND);
    assert!(message(&walk).contains("Go to ok") && screen(&walk).contains("WIND"));
    assert_eq!(cells_showing(&walk, ':'), []);
}

#[test]
fn a_rescue_stops_neither_the_clock_nor_the_next_step() {
    let mut walk = level(2);
    walk_until(&mut walk, |walk| walk.view().worms_rescued() == 1);
    let (before, time) = (steps(&walk), walk.view().elapsed());
    walk.advance(THINKING);
    assert_ne!(cells_showing(&walk, '('), []);
    assert_eq!(walk.view().elapsed(), time + THINKING);
    let way = Prover::default().step(&walk.view());
    type_in(&mut walk, key_for(way));
    assert_eq!((steps(&walk), cells_showing(&walk, '(')), (before + 1, vec![]));
}

#[test]
fn an_explosion_shows_every_mine_throughout_and_the_key_that_skips_it_does_no_more() {
    let die = || {
        let mut walk = level(2);
        for _ in 0..Cell::ROWS {
            if !walk.is_over() {
                walk.advance(2 * SECOND);
                walk.press(Key::Char('w').into());
            }
        }
        assert_eq!(walk.session().game().outcome(), Some(Outcome::Exploded));
        walk
    };
    let (mut watched, mut skipped) = (die(), die());
    assert_eq!(skipped.press(Key::SPACE.into()), Next::Stay);
    let mines = Vec::from_iter(watched.session().game().field().mines());
    for frame in 1..=100 {
        watched.advance(FRAME);
        assert_eq!(cells_showing(&watched, '*'), mines);
        match frame {
            6 => assert_snapshot!("explosion", screen(&watched)),
            19 => assert_eq!(screen(&watched), screen(&skipped)),
            _ => {}
        }
    }
    assert_snapshot!("exploded", screen(&skipped));
    assert_eq!(skipped.press(Key::SPACE.into()), Next::Leave);
}

#[test]
fn being_caught_shows_a_safe_move_and_the_replay_shows_each_moment_as_it_was() {
    let mut walk = level(4);
    walk_until(&mut walk, |walk| steps(walk) > 100);
    while !walk.is_over() {
        walk.advance(SECOND);
    }
    walk.advance(SECOND);
    assert_snapshot!("caught", screen(&walk));
    assert!(!walk.session().game().field().has_mine(cells_showing(&walk, 'k')[0]));

    let mut bug_cells = Vec::new();
    walk.advance(3 * SECOND);
    while screen(&walk).contains("Action replay") {
        let count = walk.view().count_at(cells_showing(&walk, '@')[0]).unwrap();
        assert!(screen(&walk).contains(&format!("Mines nearby: {count}")));
        bug_cells.extend(cells_showing(&walk, '&'));
        walk.advance(2 * FRAME);
    }
    bug_cells.dedup();
    assert!(bug_cells.len() > 1 && bug_cells.iter().all(|&c| walk.view().count_at(c).is_some()));
}

#[test]
fn fetching_bill_unseals_the_exit_and_the_chapter_ends() {
    let mut walk = level(9);
    assert_snapshot!("bill", screen(&walk));
    walk_until(&mut walk, |walk| walk.view().bill().is_none());
    assert!(message(&walk).contains("You have Bill") && screen(&walk).contains("EXIT"));
    walk_until(&mut walk, LevelState::is_over);
    assert_eq!(walk.press(Key::SPACE.into()), Next::Stay);
    assert_snapshot!("ending", screen(&walk));
    assert_eq!(walk.press(Key::SPACE.into()), Next::Leave);
}

#[test]
fn lessons_come_in_order_and_change_nothing_else() {
    let aids = Aids { marks: true, lessons: true };
    let (mut taught, mut plain) = (level_with(1, aids), level(1));
    let mut lines = Vec::new();
    walk_until(&mut taught, |walk| {
        lines.push(message(walk));
        walk.is_over()
    });
    lines.dedup();
    assert_snapshot!("lessons", lines.join("\n"));
    walk_until(&mut plain, LevelState::is_over);
    assert_eq!(taught.session().game(), plain.session().game());
    assert_eq!(level_with(2, aids).session().lesson(), None);
}

#[test]
fn how_to_play_fits_its_pages() {
    for page in 0..HELP_PAGES {
        let help = Still(|canvas: &mut Canvas<'_>| draw_help(canvas, page));
        assert_snapshot!(format!("help_{}", page + 1), picture(&help));
    }
}
