//! How one cell looks. Each tile has its own background, so light and dark terminals show the same.
//!
//! A tile is two characters. A count is always the first, so two counts never read as one number.

use minefield_core::Level;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

pub(super) const BLACK: u8 = 16;
pub(super) const WHITE: u8 = 231;
/// Under the trail and the fence.
pub(super) const PATH: u8 = 234;

/// A level's colours, from the fixed part of the 256, which no theme changes.
///
/// Only the land takes these. Counts, mines and creatures look the same on every level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Palette {
    pub(super) ground: u8,
    /// What grows on the ground.
    pub(super) grass: u8,
    /// Ground that is shown to be safe.
    pub(super) verge: u8,
    /// The fence, and the level's name.
    pub(super) accent: u8,
}

const PALETTES: [Palette; Level::PER_CHAPTER as usize] = [
    Palette { ground: 22, grass: 34, verge: 28, accent: 114 }, // lawn
    Palette { ground: 23, grass: 37, verge: 30, accent: 116 }, // water meadow
    Palette { ground: 94, grass: 172, verge: 136, accent: 222 }, // ploughland
    Palette { ground: 53, grass: 133, verge: 96, accent: 182 }, // dusk
    Palette { ground: 24, grass: 74, verge: 31, accent: 153 }, // sky
    Palette { ground: 238, grass: 245, verge: 242, accent: 252 }, // iron
    Palette { ground: 58, grass: 142, verge: 100, accent: 186 }, // khaki
    Palette { ground: 17, grass: 62, verge: 60, accent: 147 }, // storm
    Palette { ground: 95, grass: 174, verge: 138, accent: 224 }, // dawn
];

impl Palette {
    pub(super) const FIRST: Self = PALETTES[0];

    /// Each chapter starts one further into the list.
    pub(super) fn of(level: Level) -> Self {
        PALETTES[(level.place_in_chapter() + level.chapter() as usize - 1) % PALETTES.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Unexplored,
    /// Unexplored too. A scattering of these keeps the field from looking ruled.
    Tuft,
    /// The safe rows, and cleared ground.
    SafeRow,
    GateArea,
    TwoCountArea,
    Trail(usize),
    Eaten(usize),
    /// Trail whose count the wind hides.
    Faded,
    Player(usize),
    Caught,
    Exit,
    LockedExit,
    SealedExit,
    Worm,
    Bill,
    /// On a count, unless the wind hides it.
    Bug(Option<usize>),
    Spreader,
    Mark,
    Mine,
    FatalMine,
    /// The parts of a hint.
    ProvenSafe,
    ProvenMine,
    Proof(usize),
    Premise(usize),
    /// One of two counts, with its letter.
    Paired(usize, char),
    Shared,
    /// A piece of an animation.
    Spark(&'static str, Style),
}

impl Tile {
    /// Off the field.
    pub(super) fn span(self) -> Span<'static> {
        self.span_in(Palette::FIRST)
    }

    pub(super) fn span_in(self, palette: Palette) -> Span<'static> {
        let bold = |glyphs, ink, paper| Span::styled(glyphs, paint(ink, paper).bold());
        let counted = |count, sign, style| Span::styled(format!("{count}{sign}"), style);
        match self {
            Self::Unexplored => Span::styled(". ", paint(palette.grass, palette.ground)),
            Self::Tuft => Span::styled(", ", paint(palette.grass, palette.ground)),
            Self::SafeRow => Span::styled("_ ", paint(palette.accent, palette.verge)),
            Self::GateArea => Span::styled("+ ", paint(225, 127)),
            Self::TwoCountArea => Span::styled("? ", paint(189, 62)),
            Self::Trail(count) => counted(count, ' ', danger(count)),
            Self::Eaten(count) => {
                counted(count, '\'', paint([247, 143, 173, 174][count.min(3)], BLACK))
            }
            Self::Faded => Span::styled(": ", danger(0)),
            // Reversed, so that it is a block without colour too.
            Self::Player(count) => counted(count, '@', paint(WHITE, PATH).bold().reversed()),
            Self::Caught => bold("&@", WHITE, 196),
            Self::Exit => bold("^^", BLACK, 46),
            Self::LockedExit => bold("##", WHITE, 127),
            Self::SealedExit => bold("==", BLACK, 214),
            Self::Worm => bold("~~", BLACK, 218),
            Self::Bill => bold("B~", BLACK, 226),
            Self::Bug(Some(count)) => counted(count, '&', paint(WHITE, 91).bold()),
            Self::Bug(None) => bold(":&", WHITE, 91),
            Self::Spreader => bold("=>", BLACK, 226),
            Self::Mark => bold("x ", 217, 52),
            Self::Mine => bold("* ", WHITE, 124),
            Self::FatalMine => bold("*!", 226, 196),
            Self::ProvenSafe => bold("ok", BLACK, 51),
            Self::ProvenMine => bold("x ", WHITE, 160),
            Self::Proof(count) => counted(count, '<', paint(WHITE, 21).bold()),
            Self::Premise(count) => counted(count, '=', paint(117, PATH)),
            Self::Paired(count, letter) => counted(count, letter, paint(WHITE, 21).bold()),
            Self::Shared => bold("??", BLACK, 222),
            Self::Spark(glyphs, style) => Span::styled(glyphs, style),
        }
    }
}

/// Nothing of the style underneath shows through.
pub(super) fn paint(ink: u8, paper: u8) -> Style {
    Style::reset().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}

/// Grey, yellow and orange, and then white on red, since no red ink is easy to read on the path.
pub(super) fn danger(count: usize) -> Style {
    match count {
        0 => paint(248, PATH),
        1 => paint(227, PATH).bold(),
        2 => paint(208, PATH).bold(),
        _ => paint(WHITE, 124).bold(),
    }
}

pub(super) fn legend(entries: &[(Tile, &'static str)], palette: Palette) -> Line<'static> {
    let mut spans: Vec<Span<'_>> = entries
        .iter()
        .flat_map(|&(tile, meaning)| {
            [tile.span_in(palette), " ".into(), meaning.into(), "  ".into()]
        })
        .collect();
    spans.pop();
    spans.into()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// As WCAG defines it, for one of the fixed colours.
    fn luminance(colour: Option<Color>) -> f64 {
        let Some(Color::Indexed(index @ 16..)) = colour else {
            panic!("{colour:?} depends on the theme")
        };
        let levels = match index.checked_sub(232) {
            Some(grey) => [8 + 10 * grey; 3],
            None => [36, 6, 1]
                .map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)]),
        };
        let linear = levels
            .map(|level| f64::from(level) / 255.0)
            .map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) });
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }

    #[test]
    fn every_count_has_a_contrast_of_seven_to_one() {
        let with_a_count = [
            Tile::Trail,
            Tile::Eaten,
            Tile::Player,
            Tile::Proof,
            Tile::Premise,
            |count| Tile::Bug(Some(count)),
            |count| Tile::Paired(count, 'a'),
        ];
        for tile in with_a_count.into_iter().flat_map(|tile| (0..4).map(tile)) {
            let style = tile.span().style;
            let [ink, paper] = [style.fg, style.bg].map(|colour| luminance(colour) + 0.05);
            assert!(ink.max(paper) / ink.min(paper) >= 7.0, "{tile:?}");
        }
    }

    #[test]
    fn no_two_levels_of_a_chapter_share_their_ground() {
        for first in [1, 10, 19, 9_000_001] {
            let levels = (first..first + Level::PER_CHAPTER).filter_map(Level::new);
            let grounds: HashSet<u8> = levels.map(|level| Palette::of(level).ground).collect();
            assert_eq!(grounds.len(), PALETTES.len());
        }
    }
}
