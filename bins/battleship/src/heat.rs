//! The colours of a heat map, as indexes into a terminal's 256.

/// An ink that can be read on its paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shade {
    pub(crate) ink: u8,
    pub(crate) paper: u8,
}

const WHITE: u8 = 231;
const BLACK: u8 = 16;

/// From cold to hot.
pub(crate) const HEAT: [Shade; 10] = [
    Shade { ink: 67, paper: 17 },
    Shade { ink: 110, paper: 18 },
    Shade { ink: 153, paper: 19 },
    Shade { ink: WHITE, paper: 25 },
    Shade { ink: WHITE, paper: 31 },
    Shade { ink: BLACK, paper: 37 },
    Shade { ink: BLACK, paper: 72 },
    Shade { ink: BLACK, paper: 143 },
    Shade { ink: BLACK, paper: 179 },
    Shade { ink: BLACK, paper: 220 },
];
pub(crate) const MISS: Shade = Shade { ink: WHITE, paper: 17 };
pub(crate) const HIT: Shade = Shade { ink: WHITE, paper: 160 };
pub(crate) const SUNK: Shade = Shade { ink: 217, paper: 52 };

/// A place in [`HEAT`], with the last for the `hottest` chance on the board.
pub(crate) fn level(per_mille: u32, hottest: u32) -> usize {
    let hottest = hottest.max(1);
    ((per_mille * (HEAT.len() as u32 - 1) + hottest / 2) / hottest) as usize
}
