//! Kinds of ship: those of the presets, and names for any other fleet.

use core::fmt;

/// A class of ship: a name, a letter and a length. [`Rules::kinds`](crate::Rules::kinds) says which are in play.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShipKind {
    pub(crate) class: Class,
    length: u8,
}

/// A name and its letter. No letter is `H` or `V`, which are directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Class {
    AircraftCarrier,
    Battlecruiser,
    Flagship,
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    Escort,
    Minesweeper,
    Gunboat,
    PatrolBoat,
    TorpedoBoat,
    Launch,
}

/// The names for a fleet of one's own, each with the greatest length that suits it. No two share a letter.
const LADDER: [(Class, usize); ShipKind::MOST_IN_A_FLEET] = [
    (Class::Flagship, usize::MAX),
    (Class::Carrier, 5),
    (Class::Battleship, 4),
    (Class::Cruiser, 3),
    (Class::Submarine, 3),
    (Class::Destroyer, 2),
    (Class::Escort, 2),
    (Class::Minesweeper, 2),
    (Class::Gunboat, 1),
    (Class::PatrolBoat, 1),
    (Class::TorpedoBoat, 1),
    (Class::Launch, 1),
];

#[expect(non_upper_case_globals, reason = "they are used and matched like an enum's variants")]
impl ShipKind {
    /// `A`, 4 cells.
    pub const AircraftCarrier: Self = Self::new(Class::AircraftCarrier, 4);
    /// `B`, 3 cells.
    pub const Battlecruiser: Self = Self::new(Class::Battlecruiser, 3);
    /// `S`, 2 cells.
    pub const Submarine: Self = Self::new(Class::Submarine, 2);
    /// `T`, 1 cell.
    pub const TorpedoBoat: Self = Self::new(Class::TorpedoBoat, 1);
    /// `C`, 5 cells, in the classic fleet.
    pub const Carrier: Self = Self::new(Class::Carrier, 5);
    /// `B`, 4 cells, in the classic fleet.
    pub const Battleship: Self = Self::new(Class::Battleship, 4);
    /// `R`, 3 cells, in the classic fleet.
    pub const Cruiser: Self = Self::new(Class::Cruiser, 3);
    /// `S`, 3 cells, in the classic fleet.
    pub const ClassicSubmarine: Self = Self::new(Class::Submarine, 3);
    /// `D`, 2 cells, in the classic fleet.
    pub const Destroyer: Self = Self::new(Class::Destroyer, 2);
}

impl ShipKind {
    /// How many ships a fleet can have.
    pub const MOST_IN_A_FLEET: usize = 12;

    pub(crate) const fn new(class: Class, length: usize) -> Self {
        Self { class, length: length as u8 }
    }

    /// A kind of its own for each of up to 12 lengths, which come longest first. Each ship takes the
    /// first name that suits it, as far as that leaves names for the rest. Records hold the letters,
    /// so this must not change.
    pub(crate) fn for_lengths(lengths: &[usize]) -> impl Iterator<Item = Self> {
        let mut first_free = 0;
        lengths.iter().enumerate().map(move |(place, &length)| {
            let closest = LADDER.iter().map(|&(_, most)| most).filter(|&most| most >= length).min();
            let suited = LADDER.iter().take_while(|&&(_, most)| Some(most) != closest).count();
            let rung = suited.min(LADDER.len() - (lengths.len() - place)).max(first_free);
            first_free = rung + 1;
            Self::new(LADDER[rung].0, length)
        })
    }

    /// The capital letter that stands for it.
    pub const fn letter(self) -> char {
        self.class.letter_and_name().0
    }

    /// How many cells it covers.
    #[inline]
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        self.class.letter_and_name().1
    }
}

impl Class {
    const fn letter_and_name(self) -> (char, &'static str) {
        match self {
            Self::AircraftCarrier => ('A', "aircraft carrier"),
            Self::Battlecruiser => ('B', "battlecruiser"),
            Self::Flagship => ('F', "flagship"),
            Self::Carrier => ('C', "carrier"),
            Self::Battleship => ('B', "battleship"),
            Self::Cruiser => ('R', "cruiser"),
            Self::Submarine => ('S', "submarine"),
            Self::Destroyer => ('D', "destroyer"),
            Self::Escort => ('E', "escort"),
            Self::Minesweeper => ('M', "minesweeper"),
            Self::Gunboat => ('G', "gunboat"),
            Self::PatrolBoat => ('P', "patrol boat"),
            Self::TorpedoBoat => ('T', "torpedo boat"),
            Self::Launch => ('L', "launch"),
        }
    }
}

impl fmt::Display for ShipKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for ShipKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({})", self.class, self.length)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    #[test]
    fn each_ship_gets_a_letter_of_its_own() {
        let letters = |lengths: &[usize]| {
            String::from_iter(ShipKind::for_lengths(lengths).map(ShipKind::letter))
        };
        assert_eq!(letters(&[5, 4, 3, 3, 2]), "CBRSD");
        assert_eq!(letters(&[4, 3, 3, 2]), "BRSD");
        assert_eq!(letters(&[11, 6, 1]), "FCG");
        assert_eq!(letters(&[1; 6]), "EMGPTL");
        assert_eq!(letters(&[2; 12]), "FCBRSDEMGPTL");
    }
}
