use core::{fmt, iter};

const MOST_PLAYERS: usize = 7;
/// The length of a table indexed by seat. It is a power of two, so that the `%` in [`Seat::at`] is
/// a mask, which is cheaper than a check.
pub(crate) const SEATS: usize = MOST_PLAYERS.next_power_of_two();

/// For [`Seats::try_for_each`], at a table of any size.
pub(crate) const LOOPED: usize = 0;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(Index);

/// A number below [`SEATS`]. As an enum it indexes a table without a bounds check.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Index {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
}

impl Seat {
    pub(crate) const FIRST: Self = Self::at(0);

    /// The seat with this number, if a table can be that large.
    pub fn new(index: usize) -> Option<Self> {
        (index < MOST_PLAYERS).then_some(Self::at(index))
    }

    /// A match rather than a table, because it compiles to nothing.
    #[inline(always)]
    const fn at(index: usize) -> Self {
        Self(match index % SEATS {
            0 => Index::Zero,
            1 => Index::One,
            2 => Index::Two,
            3 => Index::Three,
            4 => Index::Four,
            5 => Index::Five,
            6 => Index::Six,
            7 => Index::Seven,
            _ => unreachable!(),
        })
    }

    /// The seat's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players.min(SEATS)).map(Self::at)
    }

    #[inline]
    pub(crate) fn next(self, players: usize) -> Self {
        if self.index() + 1 == players { Self::FIRST } else { Self::at(self.index() + 1) }
    }

    #[inline]
    pub(crate) fn previous(self, players: usize) -> Self {
        Self::at(if self == Self::FIRST { players } else { self.index() } - 1)
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Seat").field(&self.index()).finish()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.index().fmt(f)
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
        (!self.is_empty()).then(|| Seat::at(self.0.trailing_zeros() as usize))
    }

    /// Calls `visit` with each seat in order, until it gives `None`.
    ///
    /// Unless `UNROLLED` is [`LOOPED`], the seats are among the first `UNROLLED` and the calls are
    /// written out, so that each has its seat as a constant. The compiler would not unroll a loop
    /// with a large body by itself.
    #[inline(always)]
    pub(crate) fn try_for_each<const UNROLLED: usize>(
        self,
        mut visit: impl FnMut(Seat) -> Option<()>,
    ) -> Option<()> {
        const { assert!(UNROLLED <= 4) };
        if const { UNROLLED == LOOPED } {
            for seat in self.iter() {
                visit(seat)?;
            }
        }
        macro_rules! unroll {
            ($($index:literal)*) => {$(
                if const { $index < UNROLLED } && self.contains(Seat::at($index)) {
                    visit(Seat::at($index))?;
                }
            )*};
        }
        unroll!(0 1 2 3);
        Some(())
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
