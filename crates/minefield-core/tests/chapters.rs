//! The levels of the chapters: what they hold, and their rules.

use std::collections::HashSet;
use std::time::Duration;

use minefield_core::{
    Action, Bot, Cell, Direction, Field, Game, IllegalMove, Level, ModelPlayer, Outcome, Prover,
    Run, Seed, View, Wind,
};

fn field(level: u32, seed: u64) -> Field {
    Field::in_chapter(Level::new(level).unwrap(), Seed::new(seed))
}

/// Every kind of level: those of the census, and the last.
fn fields(seeds: u64) -> impl Iterator<Item = Field> {
    let levels = (1..=18).chain([27, 36, 45, 100, 1_000_000, u32::MAX]);
    levels.flat_map(move |level| (0..seeds).map(move |seed| field(level, seed)))
}

/// Has the built-in bot walk, for as long as `goes_on` says.
fn walk_while(game: &mut Game, mut goes_on: impl FnMut(&View<'_>) -> bool) {
    let mut bot = Prover::default();
    while game.outcome().is_none() && goes_on(&game.view()) {
        game.play(Action::Step(bot.step(&game.view()))).unwrap();
    }
}

/// A cleared path that is no spreader's leads to a two-count point.
fn has_trench(view: &View<'_>) -> bool {
    view.cleared().next().is_some() && view.spreader_row().is_none()
}

#[test]
fn the_first_chapter_brings_in_one_thing_at_a_time() {
    let cast = |level| {
        let game = Game::from(field(level, 1));
        let view = game.view();
        let parts = [
            ("worms", view.worms().next().is_some()),
            ("bug", view.bug().is_some()),
            ("spreader", view.spreader_row().is_some()),
            ("wind", view.has_wind()),
            ("gate", view.locked_gate().is_some()),
            ("point", has_trench(&view)),
            ("Bill", view.bill().is_some()),
        ];
        Vec::from_iter(parts.into_iter().filter(|part| part.1).map(|part| part.0)).join(" ")
    };
    let expected = [
        "",
        "worms",
        "worms spreader",
        "worms bug",
        "worms bug wind",
        "worms bug gate",
        "worms bug point",
        "worms bug spreader wind gate",
        "worms bug Bill",
    ];
    assert_eq!(Vec::from_iter((1..=9).map(cast)), expected);
}

#[test]
fn the_model_player_crosses_briskly_and_has_to_think() {
    for field in fields(2) {
        let (level, mut game) = (field.level().get(), Game::from(field));
        let effort = ModelPlayer::Instant.play(&mut game);
        assert_eq!((game.outcome(), game.view().worms().count()), (Some(Outcome::Crossed), 0));
        assert_eq!(effort.steps(), game.view().trail().len() - 1);
        assert!(effort.steps() <= 200 && effort.longest_way_back() <= 12, "{level}: {effort:?}");
        assert!(level < 5 || effort.deductions() >= 15, "{level}: {effort:?}");
    }
}

#[test]
fn the_model_player_takes_its_time() {
    let mut game = Game::from(field(3, 1));
    let effort = ModelPlayer::Casual.play(&mut game);
    let expected = 500 * effort.steps() + 2500 * effort.deductions();
    assert_eq!(game.view().elapsed(), Duration::from_millis(expected as u64));

    let mut game = Game::from(field(1000, 1));
    ModelPlayer::Good.play(&mut game);
    assert_eq!(game.outcome(), Some(Outcome::Caught));
}

#[test]
fn each_level_has_more_mines_or_a_quicker_bug_and_never_the_opposite() {
    let hardness = |level| {
        let field = field(level, 0);
        (field.mines().count(), field.bug_step_ms().map_or(0.0, |ms| 1.0 / ms))
    };
    let levels: Vec<_> = (1..=20).chain([999_999, 1_000_000]).map(hardness).collect();
    for pair in levels.windows(2) {
        assert!(pair[0].0 <= pair[1].0 && pair[0].1 <= pair[1].1 && pair[0] != pair[1], "{pair:?}");
    }
}

#[test]
fn the_spreader_clears_a_row_and_changes_no_count_in_a_safe_row() {
    for seed in 0..20 {
        let game = Game::from(field(3, seed));
        let (view, row) = (game.view(), game.view().spreader_row().unwrap());
        assert!(view.cleared().eq(Cell::all().filter(|cell| cell.row() == row)));
        assert!(view.shown_mines().all(|mine| mine.row().abs_diff(row) == 1));
        assert!(view.shown_mines().count() > 0 && (3..Cell::ROWS - 3).contains(&row));
    }
}

#[test]
fn only_a_three_in_the_area_opens_the_gate() {
    let mut threes_outside = 0;
    for seed in 0..20 {
        let mut game = Game::from(field(6, seed));
        let area = game.field().gate().unwrap();
        walk_while(&mut game, |view| view.locked_gate().is_some());
        let view = game.view();
        assert!(area.contains(view.position()) && view.mines_nearby() == 3);
        let is_three_outside =
            |&&cell: &&Cell| !area.contains(cell) && view.count_at(cell) == Some(3);
        threes_outside += view.trail().iter().filter(is_three_outside).count();
    }
    assert!(threes_outside > 0);
}

/// Peeks at the mines, to reach a cell by the shortest way that avoids Bill.
fn cheat_towards(game: &Game, target: Cell) -> Vec<Direction> {
    let mut ways = vec![(game.view().position(), Vec::new())];
    let mut seen: HashSet<Cell> = game.field().mines().chain(game.field().bill()).collect();
    for next in 0.. {
        let (cell, way): (Cell, Vec<Direction>) = ways[next].clone();
        if cell == target {
            return way;
        }
        for direction in Direction::ALL {
            if let Some(onward) = cell.neighbour(direction).filter(|&onward| seen.insert(onward)) {
                ways.push((onward, [&way[..], &[direction]].concat()));
            }
        }
    }
    unreachable!()
}

#[test]
fn the_exit_is_sealed_until_bill_is_fetched() {
    let mut game = Game::from(field(9, 1));
    let mut way = cheat_towards(&game, game.field().exit());
    let last = way.pop().unwrap();
    for direction in way {
        game.play(Action::Step(direction)).unwrap();
    }
    assert_eq!(game.play(Action::Step(last)), Err(IllegalMove::BillIsWaiting));
    assert!(!game.view().legal_actions().any(|action| action == Action::Step(last)));

    let (mut game, mut bot, mut rescues) = (Game::from(field(9, 1)), Prover::default(), 0);
    while game.outcome().is_none() {
        assert_eq!(game.score().bill(), 9 * 500 * rescues);
        let report = game.play(Action::Step(bot.step(&game.view()))).unwrap();
        rescues += u64::from(report.rescued_bill());
    }
    assert_eq!((game.outcome(), rescues), (Some(Outcome::Crossed), 1));
}

#[test]
fn the_point_is_shown_once_single_counts_run_out_and_a_hint_leads_through_it() {
    for seed in 0..10 {
        let mut game = Game::from(field(7, seed));
        assert_eq!(game.view().two_count_point(), None);
        walk_while(&mut game, |view| view.two_count_point().is_none());
        let area = game.view().two_count_point().expect("the bot stops at the point");
        let hint = game.view().advice().unwrap();
        let pair = hint.pair().unwrap();
        assert!(pair.into_iter().chain([hint.cell()]).all(|cell| area.contains(cell)), "{seed}");
        for direction in cheat_towards(&game, hint.cell()) {
            game.play(Action::Step(direction)).unwrap();
        }
        assert_eq!(game.view().two_count_point(), None);
    }
}

#[test]
fn a_hint_never_leads_back_to_a_point_that_the_player_has_gone_round() {
    for seed in 0..10 {
        let mut game = Game::from(field(7, seed));
        let exit = game.field().exit();
        let mut way = cheat_towards(&game, exit);
        way.pop();
        for direction in way {
            game.play(Action::Step(direction)).unwrap();
        }
        assert_eq!(game.view().advice().unwrap().cell(), exit, "{seed}");
    }
}

#[test]
fn the_bug_sets_out_when_the_field_says_and_eats_the_trail_in_order() {
    let mut game = Game::from(field(7, 1));
    let (start, step) = (game.field().bug_start().unwrap(), game.field().bug_step_ms().unwrap());
    assert!(start > field(6, 1).bug_start().unwrap() + Duration::from_secs(30));
    walk_while(&mut game, |view| view.position().row() > 12);
    game.play(Action::Wait(start + Duration::from_secs_f64(2.5 * step / 1000.0))).unwrap();
    let mut seen = HashSet::new();
    let explored =
        game.view().trail().iter().filter(|cell| !cell.is_in_safe_row() && seen.insert(**cell));
    assert!(game.view().eaten().iter().eq(explored.take(2)));
}

/// Level 5, far from the start, in the middle of a gust.
fn in_a_gust(seed: u64) -> (Game, Game) {
    let mut calm = Game::from(field(5, seed));
    walk_while(&mut calm, |view| view.trail().len() < 60);
    let mut gust = calm.clone();
    gust.play(Action::Wait(Duration::from_secs(18))).unwrap();
    (calm, gust)
}

#[test]
fn a_gust_hides_distant_counts_and_all_that_follows_from_them_from_a_bot() {
    let (calm, mut gust) = in_a_gust(1);
    let (before, view) = (calm.view(), gust.view());
    assert_eq!((before.wind(), view.wind()), (Wind::Calm, Wind::Blowing));
    let near = Vec::from_iter(view.position().neighbours().chain([view.position()]));
    for &cell in view.trail() {
        assert!(view.has_visited(cell));
        assert_eq!(view.count_at(cell), before.count_at(cell).filter(|_| near.contains(&cell)));
    }
    assert!(before.marks().any(|mark| !near.contains(&mark)));
    assert!(view.marks().eq(before.marks().filter(|mark| near.contains(mark))));
    let is_by_a_count = |cell: Cell| cell.neighbours().any(|next| view.count_at(next).is_some());
    assert!(view.proved_mines().all(is_by_a_count) && !before.proved_mines().all(is_by_a_count));

    gust.play(Action::Wait(Duration::from_secs(4))).unwrap();
    assert!(Cell::all().all(|cell| gust.view().count_at(cell) == before.count_at(cell)));
}

#[test]
fn a_hint_in_a_gust_is_the_same_and_shows_its_counts() {
    let (calm, mut gust) = in_a_gust(1);
    gust.play(Action::Hint).unwrap();
    let hint = gust.view().hint().unwrap();
    assert_eq!(Some(hint), calm.view().advice().as_ref());
    assert!(hint.counts().iter().all(|&cell| gust.view().count_at(cell).is_some()));
}

#[test]
fn the_built_in_bot_remembers_through_a_gust_and_can_join_in_one() {
    for seed in 0..10 {
        let [without_gusts, with_gusts] = [0, 400].map(|step_ms| {
            let mut game = Game::from(field(5, seed));
            game.run(&mut Prover::default(), Duration::from_millis(step_ms)).unwrap();
            game.view().trail().to_vec()
        });
        assert_eq!(without_gusts, with_gusts);

        // No time passes, so this gust never ends.
        let (_, mut gust) = in_a_gust(seed);
        assert_eq!(gust.run(&mut Prover::default(), Duration::ZERO), Ok(Outcome::Crossed));
    }
}

#[test]
fn marks_are_hidden_mines_and_a_run_without_them_earns_more_on_every_level() {
    let marked = Run::from_field(field(3, 1), Seed::new(1), 1000);
    let [with, without] = [marked.clone(), marked.without_marks()].map(|mut run| {
        let mut bot = Prover::default();
        while run.game().outcome().is_none() {
            run.play(Action::Step(bot.step(&run.game().view()))).unwrap();
        }
        let (view, field_of_run) = (run.game().view(), run.game().field());
        assert_eq!(view.marks().count() > 0, view.has_marks());
        assert!(view.marks().all(|mark| field_of_run.has_mine(mark)));
        assert!(view.marks().all(|mark| view.shown_mines().all(|shown| shown != mark)));
        assert!(run.advance());
        assert_eq!(*run.game().field(), field(4, 1));
        run
    });
    assert_eq!(without.score() - with.score(), 3 * 150);
    assert_eq!([with, without].map(|run| run.game().score().no_marks()), [0, 4 * 150]);
}
