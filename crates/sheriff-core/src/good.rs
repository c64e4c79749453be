use core::fmt;

use crate::Coins;

/// A kind of card. [`Edition::goods`](crate::Edition::goods) says which are in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Good {
    /// Legal, profit 2.
    Apple = 1,
    /// Legal, profit 3.
    Cheese,
    /// Legal, profit 4.
    Bread,
    /// Legal, profit 4.
    Chicken,
    /// Legal, profit 3, 2019 only.
    Tomato,
    /// Legal, profit 2, 2019 only.
    Corn,
    /// Legal, profit 3, 2019 only.
    Potato,
    /// Legal, profit 5, 2019 only.
    Wine,
    /// Legal, profit 2, 2019 only.
    Salt,
    /// Legal, profit 3, 2019 only.
    Sugar,
    /// Illegal, profit 9, brings 3 cheese.
    Silk,
    /// Illegal, profit 8, brings 2 chicken.
    Pepper,
    /// Illegal, profit 7, brings 2 bread.
    Barrel,
    /// Illegal, profit 6, brings 4 wine, 2019 only.
    Beer,
    /// Illegal, profit 12, brings 2 tomato, 3 potato and 1 chicken, 2019 only.
    Seafood,
}

use Good::*;

impl Good {
    pub(crate) const ALL: [Self; 15] = [
        Apple, Cheese, Bread, Chicken, Tomato, Corn, Potato, Wine, Salt, Sugar, Silk, Pepper,
        Barrel, Beer, Seafood,
    ];
    pub(crate) const LEGAL_BY_PROFIT_AND_ID: [Self; 10] =
        [Apple, Corn, Salt, Cheese, Tomato, Potato, Sugar, Bread, Chicken, Wine];
    /// The length of a table indexed by [`code`](Self::code).
    pub(crate) const CODES: usize = 16;
    pub(crate) const LEGAL_PENALTY: Coins = Coins::new(2);
    pub(crate) const ILLEGAL_PENALTY: Coins = Coins::new(4);

    /// The name in lower case, as in files.
    pub const fn name(self) -> &'static str {
        match self {
            Apple => "apple",
            Cheese => "cheese",
            Bread => "bread",
            Chicken => "chicken",
            Tomato => "tomato",
            Corn => "corn",
            Potato => "potato",
            Wine => "wine",
            Salt => "salt",
            Sugar => "sugar",
            Silk => "silk",
            Pepper => "pepper",
            Barrel => "barrel",
            Beer => "beer",
            Seafood => "seafood",
        }
    }

    /// The good with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|good| good.name().eq_ignore_ascii_case(name))
    }

    /// Whether a merchant may declare it.
    #[inline]
    pub const fn is_legal(self) -> bool {
        self.code() < Silk.code()
    }

    /// What one card on a stall is worth at the end.
    #[inline]
    pub const fn profit(self) -> Coins {
        Coins::new(match self {
            Apple | Corn | Salt => 2,
            Cheese | Tomato | Potato | Sugar => 3,
            Bread | Chicken => 4,
            Wine => 5,
            Beer => 6,
            Barrel => 7,
            Pepper => 8,
            Silk => 9,
            Seafood => 12,
        })
    }

    /// What one card costs whoever loses an inspection.
    #[inline]
    pub const fn penalty(self) -> Coins {
        if self.is_legal() { Self::LEGAL_PENALTY } else { Self::ILLEGAL_PENALTY }
    }

    /// The legal goods, and how many of each, that one card on a stall adds to it at the end.
    #[inline]
    pub const fn brings(self) -> &'static [(Self, usize)] {
        match self {
            Silk => &[(Cheese, 3)],
            Pepper => &[(Chicken, 2)],
            Barrel => &[(Bread, 2)],
            Beer => &[(Wine, 4)],
            Seafood => &[(Tomato, 2), (Potato, 3), (Chicken, 1)],
            _ => &[],
        }
    }

    /// What one card on a stall adds to a score, with the goods that it brings. Titles come on top.
    pub fn worth(self) -> Coins {
        self.profit() + self.brings().iter().map(|&(good, count)| good.profit() * count).sum()
    }

    /// From 1 to 15, so that it fits four bits and zero can mean "no card".
    #[inline]
    pub(crate) const fn code(self) -> usize {
        self as usize
    }

    /// A match rather than a table, because it compiles to nothing.
    #[inline]
    pub(crate) const fn from_code(code: usize) -> Option<Self> {
        Some(match code {
            1 => Apple,
            2 => Cheese,
            3 => Bread,
            4 => Chicken,
            5 => Tomato,
            6 => Corn,
            7 => Potato,
            8 => Wine,
            9 => Salt,
            10 => Sugar,
            11 => Silk,
            12 => Pepper,
            13 => Barrel,
            14 => Beer,
            15 => Seafood,
            _ => return None,
        })
    }
}

impl fmt::Display for Good {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
