//! The fenced field, and the line of figures above it.

use minefield_core::{Area, Bug, Cell, Mode, Session, View, Wind};
use parlour_term::Canvas;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::common::clock;
use super::tile::{BLACK, PATH, Palette, Tile, WHITE, danger, paint};

const TOP_FENCE: u16 = 1;
pub(super) const BOTTOM_FENCE: u16 = TOP_FENCE + 1 + Cell::ROWS as u16;
const LEFT: u16 = 2;
/// With this few cells left to eat, the bug is a warning.
const BUG_IS_CLOSE: usize = 4;

/// A tile for every cell, painted in layers.
pub(super) struct Tiles(Vec<Tile>);

impl Tiles {
    /// The land and the trail, with nobody on them yet.
    pub(super) fn of(view: &View<'_>) -> Self {
        let mut tiles = Self(Cell::all().map(bare_ground).collect());
        let cells_of = |area: Option<Area>| {
            area.into_iter().flat_map(|area| Cell::all().filter(move |&cell| area.contains(cell)))
        };
        tiles.fill(cells_of(view.locked_gate()), Tile::GateArea);
        tiles.fill(cells_of(view.two_count_point()), Tile::TwoCountArea);
        tiles.fill(Cell::all().filter(|cell| cell.is_in_safe_row()), Tile::SafeRow);
        tiles.fill(view.cleared(), Tile::SafeRow);
        tiles.fill(view.shown_mines(), Tile::Mine);
        tiles.fill(view.worms(), Tile::Worm);
        tiles.fill(view.bill(), Tile::Bill);
        tiles.fill([view.exit()], exit(view).0);
        tiles.count(view, view.trail().iter().copied(), Tile::Trail);
        tiles.count(view, view.eaten().iter().copied(), Tile::Eaten);
        tiles
    }

    pub(super) fn fill(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        cells.into_iter().for_each(|cell| self.0[cell.index()] = tile);
    }

    /// Fills cells of the trail with a tile that shows their count, unless the wind hides it.
    pub(super) fn count(
        &mut self,
        view: &View<'_>,
        cells: impl IntoIterator<Item = Cell>,
        tile: impl Fn(usize) -> Tile,
    ) {
        for cell in cells {
            self.fill([cell], view.count_at(cell).map_or(Tile::Faded, &tile));
        }
    }

    /// Replaces each tile for which `change` has another.
    pub(super) fn repaint(&mut self, change: impl Fn(Cell, Tile) -> Option<Tile>) {
        for (cell, tile) in Cell::all().zip(&mut self.0) {
            *tile = change(cell, *tile).unwrap_or(*tile);
        }
    }

    pub(super) fn add_bug(&mut self, view: &View<'_>) {
        if let Some(Bug::Following { at, .. }) = view.bug() {
            self.fill([at], Tile::Bug(view.count_at(at)));
        }
    }

    pub(super) fn add_player(&mut self, view: &View<'_>) {
        self.count(view, [view.position()], Tile::Player);
    }
}

pub(super) fn bare_ground(cell: Cell) -> Tile {
    if scatter(cell, 0).is_multiple_of(7) { Tile::Tuft } else { Tile::Unexplored }
}

/// A number that looks random from cell to cell, and tells nothing about the field.
pub(super) fn scatter(cell: Cell, variant: u32) -> u32 {
    let stir = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x9e37_79b1);
    stir(stir(cell.index() as u32 + variant * Cell::COUNT as u32)) >> 16
}

pub(super) fn is_bug_close(view: &View<'_>) -> bool {
    matches!(view.bug(), Some(Bug::Following { left: ..=BUG_IS_CLOSE, .. }))
}

pub(super) fn draw_figures(canvas: &mut Canvas<'_>, session: &Session) {
    draw_figures_as_of(canvas, session, &session.view());
}

/// `view` may be an earlier moment of the run's level.
pub(super) fn draw_figures_as_of(canvas: &mut Canvas<'_>, session: &Session, view: &View<'_>) {
    canvas.put(1, 0, format!("Level {}", view.level()).bold());
    let count = view.mines_nearby();
    canvas.put(
        18,
        0,
        vec!["Mines nearby:".bold(), Span::styled(format!(" {count} "), danger(count))],
    );
    canvas.put(39, 0, format!("Time {}", clock(view.elapsed())));
    let at_stake = if session.game().outcome().is_none() {
        format!("  (+{})", session.game().score().total())
    } else {
        String::new()
    };
    canvas.put(53, 0, vec![format!("Score {}", session.score()).bold(), at_stake.into()]);
}

pub(super) fn draw_field(canvas: &mut Canvas<'_>, view: &View<'_>, tiles: &Tiles) {
    let palette = Palette::of(view.level());
    let fence = |text| Span::styled(text, paint(palette.accent, PATH));
    let rail = fence(format!("+{}+", "-".repeat(usize::from(Canvas::WIDTH) - 2)));
    canvas.put(0, TOP_FENCE, rail.clone());
    canvas.put(0, BOTTOM_FENCE, rail);
    for (row, tiles) in (TOP_FENCE + 1..).zip(tiles.0.chunks(Cell::COLUMNS)) {
        let spans = tiles.iter().map(|tile| tile.span_in(palette));
        let fenced = [fence("| ".into())].into_iter().chain(spans).chain([fence(" |".into())]);
        canvas.put(0, row, Line::from_iter(fenced));
    }

    let (tile, sign) = exit(view);
    let column = LEFT + 2 * view.exit().column() as u16 - 2;
    canvas.put(column, TOP_FENCE, tile.span().content(sign));
    let name = format!(" {} ", view.level().name());
    canvas.centre(BOTTOM_FENCE, Span::styled(name, paint(BLACK, palette.accent).bold()));
    draw_status(canvas, view);
}

/// Its tile and its sign.
pub(super) fn exit(view: &View<'_>) -> (Tile, &'static str) {
    match (view.locked_gate(), view.bill()) {
        (Some(_), _) => (Tile::LockedExit, " GATE "),
        (None, Some(_)) => (Tile::SealedExit, "SEALED"),
        (None, None) => (Tile::Exit, " EXIT "),
    }
}

/// On the top fence, since a hint or a rescue may take the line that warns of a gust.
pub(super) fn draw_wind(canvas: &mut Canvas<'_>, view: &View<'_>) {
    if view.wind() != Wind::Calm {
        canvas.put(LEFT, TOP_FENCE, Span::styled(" WIND ", paint(51, PATH).bold().reversed()));
    }
}

/// Says on the bottom fence that a run is not a ranked one.
pub(crate) fn draw_mode(canvas: &mut Canvas<'_>, mode: Mode) {
    let sign = match mode {
        Mode::Ranked => return,
        Mode::Daily(_) => " Daily ",
        Mode::Practice | Mode::Relaxed => " Practice ",
    };
    canvas.put(17, BOTTOM_FENCE, Span::styled(sign, paint(WHITE, PATH).bold().reversed()));
}

/// On the bottom fence, whose colours it keeps.
fn draw_status(canvas: &mut Canvas<'_>, view: &View<'_>) {
    let worms = view.worms_rescued() + view.worms().count();
    if worms > 0 {
        canvas.put(3, BOTTOM_FENCE, format!(" Worms {}/{worms} ", view.worms_rescued()));
    }
    let mut bug = Span::from(match view.bug() {
        Some(Bug::Waiting(time)) => {
            format!(" Bug sets out in {:>2} s ", time.as_millis().div_ceil(1000))
        }
        Some(Bug::Following { left, .. }) => format!(" Bug {left:>3} cells behind "),
        _ => return,
    });
    if is_bug_close(view) {
        bug = bug.style(paint(160, WHITE).bold().reversed());
    }
    canvas.put(54, BOTTOM_FENCE, bug);
}
