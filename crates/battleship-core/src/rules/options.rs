//! Changes to a preset, and what makes them impossible.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use super::{Kinds, Rules, Turn, packing};
use crate::{ShipKind, Size};

/// Which replies name the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Naming {
    /// None.
    Never,
    /// A sinking.
    Sunk,
    /// Every hit, a sinking too.
    Hit,
}

impl Naming {
    /// From the one that tells least.
    pub const ALL: [Self; 3] = [Self::Never, Self::Sunk, Self::Hit];

    /// The name in lower case, as in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Sunk => "sunk",
            Self::Hit => "hit",
        }
    }

    /// The one with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|naming| naming.name().eq_ignore_ascii_case(name))
    }
}

/// Changes for [`Rules::with`] to make. What is `None` stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOptions {
    /// The board.
    pub size: Option<Size>,
    /// The lengths of the ships, in any order. Each ship gets a letter and a name of its own, unless
    /// the lengths are the preset's. The points to win become all their cells.
    pub ships: Option<Vec<usize>>,
    /// Whether ships may touch.
    pub touch: Option<bool>,
    /// Whether a hit earns another shot.
    pub again: Option<bool>,
    /// Which replies name the ship.
    pub names: Option<Naming>,
    /// Whether a turn is a salvo. That ends a preset's shots after a hit.
    pub salvo: Option<bool>,
}

impl RuleOptions {
    /// Sets [`size`](#structfield.size).
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets [`ships`](#structfield.ships).
    #[must_use]
    pub fn ships(self, lengths: impl Into<Vec<usize>>) -> Self {
        Self { ships: Some(lengths.into()), ..self }
    }

    /// Sets [`touch`](#structfield.touch).
    #[must_use]
    pub fn touch(self, touch: bool) -> Self {
        Self { touch: Some(touch), ..self }
    }

    /// Sets [`again`](#structfield.again).
    #[must_use]
    pub fn again(self, again: bool) -> Self {
        Self { again: Some(again), ..self }
    }

    /// Sets [`names`](#structfield.names).
    #[must_use]
    pub fn names(self, names: Naming) -> Self {
        Self { names: Some(names), ..self }
    }

    /// Sets [`salvo`](#structfield.salvo).
    #[must_use]
    pub fn salvo(self, salvo: bool) -> Self {
        Self { salvo: Some(salvo), ..self }
    }
}

/// As on a command line, with a space before each option.
impl fmt::Display for RuleOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let yes_or_no = |is_so| if is_so { "yes" } else { "no" }.to_string();
        let lengths =
            |ships: &Vec<usize>| Vec::from_iter(ships.iter().map(usize::to_string)).join(",");
        let options = [
            ("size", self.size.map(|size| size.to_string())),
            ("ships", self.ships.as_ref().map(lengths)),
            ("touch", self.touch.map(yes_or_no)),
            ("again", self.again.map(yes_or_no)),
            ("names", self.names.map(|names| names.name().into())),
        ];
        for (name, value) in options {
            if let Some(value) = value {
                write!(f, " --{name} {value}")?;
            }
        }
        f.write_str(if self.salvo == Some(true) { " --salvo" } else { "" })
    }
}

/// Why some [`RuleOptions`] make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are no ships, or too many.
    #[error("a fleet has from 1 to {most} ships, not {0}", most = ShipKind::MOST_IN_A_FLEET)]
    ShipCount(usize),
    /// A length is 0.
    #[error("a ship has at least one cell")]
    EmptyShip,
    /// A ship of this length is longer than both sides of the board.
    #[error("a ship of {0} cells does not fit on a board of {1}")]
    ShipTooLong(usize, Size),
    /// The ships have this many cells, which is more than the board.
    #[error("the fleet does not fit: it has {0} cells, and a board of {1} has only {cells}", cells = .1.cell_count())]
    TooManyCells(usize, Size),
    /// The ships cannot be arranged on the board.
    #[error("the fleet does not fit on a board of {0}, however its ships lie")]
    NoRoom(Size),
    /// They can be, but only if some touch.
    #[error("the fleet does not fit on a board of {0} unless ships may touch")]
    NoRoomApart(Size),
    /// Both `salvo` and `again` were asked for.
    #[error("after a salvo the turn always passes, so a hit cannot earn another shot")]
    SalvoAndAgain,
    /// [`Rules::Utec`] was given an option.
    #[error("the utec rules are those of the course's server, and take no options")]
    Utec,
}

impl Rules {
    /// These rules with some changes. Options that change nothing leave a preset a preset.
    ///
    /// # Errors
    ///
    /// If the fleet does not fit on the board, or the options contradict each other.
    pub fn with(&self, options: &RuleOptions) -> Result<Self, RulesError> {
        if *options == RuleOptions::default() {
            return Ok(*self);
        }
        let mut rules = Self {
            size: options.size.unwrap_or(self.size),
            lets_ships_touch: options.touch.unwrap_or(self.lets_ships_touch),
            naming: options.names.unwrap_or(self.naming),
            turn: self.turn.with(options)?,
            ..*self
        };
        if let Some(lengths) = &options.ships {
            rules.set_ships(lengths)?;
        }
        rules.check_room()?;
        Ok(rules)
    }

    /// The fewest options that make these rules of their [`preset`](Self::preset).
    pub fn options(&self) -> RuleOptions {
        let preset = self.preset();
        fn if_changed<T: PartialEq>(own: T, presets: T) -> Option<T> {
            (own != presets).then_some(own)
        }
        let has_own_ships = (self.ships, self.win_score) != (preset.ships, preset.win_score);
        RuleOptions {
            size: if_changed(self.size, preset.size),
            ships: has_own_ships.then(|| self.lengths()),
            touch: if_changed(self.lets_ships_touch, preset.lets_ships_touch),
            again: if_changed(self.hit_shoots_again(), preset.hit_shoots_again())
                .filter(|_| !self.has_salvoes()),
            names: if_changed(self.naming, preset.naming),
            salvo: if_changed(self.has_salvoes(), preset.has_salvoes()),
        }
    }

    /// The length of each ship, longest first.
    pub fn lengths(&self) -> Vec<usize> {
        self.ships().iter().map(|kind| kind.length()).collect()
    }

    fn set_ships(&mut self, lengths: &[usize]) -> Result<(), RulesError> {
        if !(1..=ShipKind::MOST_IN_A_FLEET).contains(&lengths.len()) {
            return Err(RulesError::ShipCount(lengths.len()));
        }
        let mut lengths = lengths.to_vec();
        lengths.sort_by_key(|&length| Reverse(length));
        if lengths.contains(&0) {
            return Err(RulesError::EmptyShip);
        }
        self.check_length(lengths[0])?;
        let preset = self.preset();
        (self.ships, self.kinds) = if lengths == preset.lengths() {
            (preset.ships, preset.kinds)
        } else {
            let ships = Kinds::new(&Vec::from_iter(ShipKind::for_lengths(&lengths)));
            (ships, ships)
        };
        self.win_score = self.fleet_cells() as u8;
        Ok(())
    }

    fn check_length(&self, length: usize) -> Result<(), RulesError> {
        let fits = length <= self.size.columns().max(self.size.rows());
        if fits { Ok(()) } else { Err(RulesError::ShipTooLong(length, self.size)) }
    }

    fn check_room(&self) -> Result<(), RulesError> {
        self.check_length(self.ships()[0].length())?;
        if self.fleet_cells() > self.size.cell_count() {
            Err(RulesError::TooManyCells(self.fleet_cells(), self.size))
        } else if packing::fits(self) {
            Ok(())
        } else if !self.lets_ships_touch && packing::fits(&Self { lets_ships_touch: true, ..*self })
        {
            Err(RulesError::NoRoomApart(self.size))
        } else {
            Err(RulesError::NoRoom(self.size))
        }
    }
}

impl Turn {
    fn with(self, options: &RuleOptions) -> Result<Self, RulesError> {
        Ok(match (self, options.salvo, options.again) {
            (Self::None, ..) => return Err(RulesError::Utec),
            (_, Some(true), Some(true)) | (Self::Salvo, None, Some(true)) => {
                return Err(RulesError::SalvoAndAgain);
            }
            (_, Some(true), _) | (Self::Salvo, None, _) => Self::Salvo,
            (_, _, Some(true)) | (Self::UntilAMiss, _, None) => Self::UntilAMiss,
            _ => Self::OneShot,
        })
    }
}
