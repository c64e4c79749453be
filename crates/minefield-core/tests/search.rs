//! What a search bot builds on: the list of moves, and the cells that are proved.

use std::collections::HashSet;

use minefield_core::{
    Action, Area, Bot, Cell, Direction, Game, IllegalMove, Level, Prover, Rng, Seed, Setup, View,
};

/// Checks the list against trying every move, and gives the reasons for which some were refused.
fn refusals(game: &Game) -> Vec<IllegalMove> {
    let (mut accepted, mut refusals) = (Vec::new(), Vec::new());
    for action in Direction::ALL.map(Action::Step).into_iter().chain([Action::Hint]) {
        match game.clone().play(action) {
            Ok(_) => accepted.push(action),
            Err(refusal) => refusals.push(refusal),
        }
    }
    assert_eq!(game.view().legal_actions().collect::<Vec<_>>(), accepted);
    refusals
}

#[test]
fn the_list_holds_exactly_the_moves_that_play_accepts() {
    let cell = |column, row| Cell::new(column, row).unwrap();
    let exit = cell(Cell::START.column(), 0);
    let gated = Setup::new(Level::FIRST, exit, [cell(1, 5), cell(3, 5), cell(2, 4)])
        .with_gate(Area::new(cell(1, 4), cell(3, 6)));
    let walled = Setup::new(
        Level::FIRST,
        exit,
        (0..Cell::COLUMNS).map(|column| cell(column, Cell::ROWS - 2)),
    );
    let generated = (0..10).map(|seed| Setup::generated(Level::FIRST, Seed::new(seed)));

    let (mut rng, mut seen) = (Rng::new(Seed::new(1)), Vec::new());
    let mut walk = |setup, steps: Vec<Direction>| {
        let mut game = Game::new(setup).unwrap();
        for direction in steps {
            seen.extend(refusals(&game));
            let _refused = game.play(Action::Step(direction));
        }
    };
    walk(gated, vec![Direction::Up; Cell::ROWS]);
    walk(
        walled,
        [vec![Direction::Left; Cell::COLUMNS], vec![Direction::Right; Cell::COLUMNS]].concat(),
    );
    generated.for_each(|setup| {
        walk(setup, (0..100).map(|_| *rng.choose(&Direction::ALL).unwrap()).collect())
    });
    for reason in
        [IllegalMove::Fence, IllegalMove::GateLocked, IllegalMove::NoHint, IllegalMove::GameOver]
    {
        assert!(seen.contains(&reason), "{reason}");
    }
}

/// Whether some count could settle another cell, given the cells that are proved.
fn a_single_count_says_more(view: &View<'_>, safe: &HashSet<Cell>, mines: &HashSet<Cell>) -> bool {
    view.trail().iter().any(|&cell| {
        let located = cell.neighbours().filter(|next| mines.contains(next)).count();
        let unknown = cell.neighbours().filter(|next| !safe.contains(next)).count() - located;
        unknown > 0 && [located, located + unknown].contains(&view.count_at(cell).unwrap())
    })
}

#[test]
fn proved_cells_are_right_and_enough_to_cross() {
    for level in [1, 5, 8, 12] {
        let mut game =
            Game::new(Setup::generated(Level::new(level).unwrap(), Seed::new(1))).unwrap();
        let mut bot = Prover::default();
        while game.outcome().is_none() {
            let view = game.view();
            let (safe, mines): (HashSet<Cell>, HashSet<Cell>) =
                (view.proved_safe().collect(), view.proved_mines().collect());
            assert!(safe.iter().all(|&cell| !game.field().has_mine(cell)));
            assert!(mines.iter().all(|&cell| game.field().has_mine(cell)));
            assert!(!a_single_count_says_more(&view, &safe, &mines));

            let direction = bot.step(&view);
            assert!(safe.contains(&view.position().neighbour(direction).unwrap()));
            game.play(Action::Step(direction)).unwrap();
        }
    }
}
