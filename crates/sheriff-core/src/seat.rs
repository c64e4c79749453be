use core::{fmt, iter};

const MOST_PLAYERS: usize = 7;
/// The length of a table indexed by seat. It is a power of two, so that the `%` in [`Seat::index`]
/// is a mask, which is cheaper than the bounds check that it saves.
pub(crate) const SEATS: usize = MOST_PLAYERS.next_power_of_two();

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    pub(crate) const FIRST: Self = Self(0);

    /// The seat with this number, if a table can be that large.
    pub fn new(index: usize) -> Option<Self> {
        (index < MOST_PLAYERS).then_some(Self(index as u8))
    }

    /// The seat's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % SEATS
    }

    #[inline]
    pub(crate) fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players.min(SEATS)).map(|index| Self(index as u8))
    }

    #[inline]
    pub(crate) fn next(self, players: usize) -> Self {
        if self.0 + 1 == players as u8 { Self::FIRST } else { Self(self.0 + 1) }
    }

    #[inline]
    pub(crate) fn previous(self, players: usize) -> Self {
        if self == Self::FIRST { Self(players as u8 - 1) } else { Self(self.0 - 1) }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of seats, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(u32);

impl Seats {
    #[inline]
    pub(crate) fn all(players: usize) -> Self {
        Self((1 << players) - 1)
    }

    #[inline]
    pub(crate) fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.index()))
    }

    /// Subtracting one changes the lowest set bit and none above it.
    #[inline]
    pub(crate) fn without_first(self) -> Self {
        Self(self.0 & (self.0 - 1))
    }

    #[inline]
    pub(crate) fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Seat> {
        (!self.is_empty()).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        iter::from_fn(move || {
            let first = self.first()?;
            self = self.without_first();
            Some(first)
        })
    }
}
