use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// An amount of money, which is also the unit of the score. It is negative for a debt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Coins(i32);

impl Coins {
    /// No coins.
    pub const ZERO: Self = Self(0);

    /// This many coins.
    pub const fn new(amount: i32) -> Self {
        Self(amount)
    }

    /// How many coins.
    pub const fn get(self) -> i32 {
        self.0
    }
}

impl Add for Coins {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Coins {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Coins {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// The amount for a number of cards.
impl Mul<usize> for Coins {
    type Output = Self;
    fn mul(self, cards: usize) -> Self {
        Self(self.0 * cards as i32)
    }
}

impl AddAssign for Coins {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Coins {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Coins {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
