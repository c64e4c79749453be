//! The rules as a value, which [`Game`](crate::Game) and [`Layout`](crate::Layout) apply.

mod options;
mod packing;
mod presets;
#[cfg(feature = "serde")]
mod stored;
mod wording;

use core::fmt;

pub use options::{Naming, RuleOptions, RulesError};
use presets::Preset;

use crate::cells::Cells;
use crate::{Cell, Direction, SetupError, Ship, ShipKind, Size};

/// A board, a fleet that fits on it, and the order of play.
///
/// Start from a preset, such as [`Rules::Classic`], and change it [`with`](Self::with) options:
///
/// ```
/// use battleship_core::{RuleOptions, Rules};
///
/// let phone = RuleOptions::default().size("8x8".parse()?).ships([4, 3, 3, 2]).touch(false);
/// let rules = Rules::Classic.with(&phone)?;
/// assert_eq!((rules.shot_limit(), rules.win_score()), (64, 12));
/// assert_eq!(rules.to_string(), "classic --size 8x8 --ships 4,3,3,2 --touch no");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    size: Size,
    /// Longest first.
    ships: Kinds,
    /// The same, with each kind once.
    kinds: Kinds,
    win_score: u8,
    lets_ships_touch: bool,
    naming: Naming,
    turn: Turn,
    /// If the first player finishes, the second has one more shot or salvo, to draw.
    grants_last_shot: bool,
    repeats_hits: bool,
}

/// How many shots a turn has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn {
    OneShot,
    UntilAMiss,
    /// One for each of the shooter's ships afloat, all aimed before any reply.
    Salvo,
    /// Either player may shoot at any time.
    None,
}

/// A list that can be copied.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kinds {
    slots: [ShipKind; ShipKind::MOST_IN_A_FLEET],
    count: u8,
}

impl Kinds {
    const fn new(kinds: &[ShipKind]) -> Self {
        let mut slots = [ShipKind::TorpedoBoat; ShipKind::MOST_IN_A_FLEET];
        slots.split_at_mut(kinds.len()).0.copy_from_slice(kinds);
        Self { slots, count: kinds.len() as u8 }
    }

    #[inline]
    const fn as_slice(&self) -> &[ShipKind] {
        self.slots.split_at(self.count as usize).0
    }
}

impl Rules {
    /// The board.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The kind of each ship in a fleet, longest first.
    #[inline]
    pub const fn ships(&self) -> &[ShipKind] {
        self.ships.as_slice()
    }

    /// Each kind in a fleet once, longest first.
    #[inline]
    pub const fn kinds(&self) -> &[ShipKind] {
        self.kinds.as_slice()
    }

    /// The kind that a letter stands for, in either case.
    pub fn kind(&self, letter: char) -> Option<ShipKind> {
        self.kinds().iter().copied().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    /// How many cells a fleet covers, which is the highest possible score.
    pub fn fleet_cells(&self) -> usize {
        self.ships().iter().map(|kind| kind.length()).sum()
    }

    /// The points that finish a game, unless [`Setup::with_win_score`](crate::Setup::with_win_score) says otherwise.
    pub const fn win_score(&self) -> usize {
        self.win_score as usize
    }

    pub(crate) fn check_win_score(&self, points: usize) -> Result<usize, SetupError> {
        let is_reachable = (1..=self.fleet_cells()).contains(&points);
        if is_reachable { Ok(points) } else { Err(SetupError::WinScore(points, *self)) }
    }

    /// How many shots each player has: one for each cell. When both have used them, the game is drawn.
    #[inline]
    pub const fn shot_limit(&self) -> usize {
        // The course's server has no limit. This one ends a match between two clients that only repeat themselves.
        if self.has_turns() { self.size.cell_count() } else { 2000 }
    }

    /// Whether a player must wait for their turn. If not, see [`Game::play_for`](crate::Game::play_for).
    #[inline]
    pub const fn has_turns(&self) -> bool {
        !matches!(self.turn, Turn::None)
    }

    /// Whether a hit earns another shot.
    #[inline]
    pub const fn hit_shoots_again(&self) -> bool {
        matches!(self.turn, Turn::UntilAMiss)
    }

    /// Whether a turn has one shot for each of the shooter's ships afloat. See [`Game::shoot`](crate::Game::shoot).
    #[inline]
    pub const fn has_salvoes(&self) -> bool {
        matches!(self.turn, Turn::Salvo)
    }

    /// Whether the second player gets one more shot or salvo, to draw, if the first finishes.
    pub const fn grants_last_shot(&self) -> bool {
        self.grants_last_shot
    }

    pub(crate) const fn repeats_hits(&self) -> bool {
        self.repeats_hits
    }

    /// Which replies name the ship.
    #[inline]
    pub const fn naming(&self) -> Naming {
        self.naming
    }

    /// Whether the reply to a sinking says which kind of ship it was.
    #[inline]
    pub const fn names_sunk_ships(&self) -> bool {
        !matches!(self.naming, Naming::Never)
    }

    /// Whether ships may lie next to each other, at a side or a corner.
    #[inline]
    pub const fn lets_ships_touch(&self) -> bool {
        self.lets_ships_touch
    }

    /// Whether a ship keeps other ships off a cell that is not its own.
    pub fn keeps_clear(&self, ship: Ship, cell: Cell) -> bool {
        (self.kept_clear_by(ship.footprint()) - ship.footprint()).contains(cell)
    }

    /// Where no other ship can be, if ships lie on `cells`.
    #[inline]
    pub(crate) fn kept_clear_by(&self, cells: Cells) -> Cells {
        if self.lets_ships_touch() { cells } else { cells.with_surroundings() }
    }

    /// The part of that which is a ship's own: two ships fit together unless their own spaces meet.
    ///
    /// Where they may not touch, each owns the space to its right and below it.
    #[inline]
    pub(crate) fn own_space(&self, ship: Cells) -> Cells {
        let widen = |cells: Cells, direction| cells | cells.forward(direction);
        if self.lets_ships_touch() { ship } else { Direction::ALL.into_iter().fold(ship, widen) }
    }
}

/// The preset's name and the options that change it, as on a command line.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}{}", self.name(), self.options()))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
