//! How one cell looks. Each tile has its own background, so light and dark terminals show the same.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GROUND: u8 = 234;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Unexplored,
    SafeRow,
    GateArea,
    Trail(usize),
    Player(usize),
    Exit,
    LockedExit,
    Worm,
    Bug(usize),
    Mine,
    FatalMine,
    /// The parts of a hint.
    ProvenSafe,
    ProvenMine,
    Proof(usize),
}

impl Tile {
    pub(super) fn span(self) -> Span<'static> {
        let paint = |ink, paper| Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper));
        match self {
            Self::Unexplored => Span::styled(". ", paint(241, GROUND)),
            Self::SafeRow => Span::styled("_ ", paint(71, GROUND)),
            Self::GateArea => Span::styled("+ ", paint(213, 53)),
            Self::Trail(count) => Span::styled(format!("{count} "), danger(count)),
            Self::Player(count) => Span::styled(format!("@{count}"), paint(BLACK, WHITE).bold()),
            Self::Exit => Span::styled("^^", paint(BLACK, 46).bold()),
            Self::LockedExit => Span::styled("##", paint(WHITE, 127).bold()),
            Self::Worm => Span::styled("~~", paint(BLACK, 218).bold()),
            Self::Bug(count) => Span::styled(format!("&{count}"), paint(WHITE, 93).bold()),
            Self::Mine => Span::styled("* ", paint(203, GROUND).bold()),
            Self::FatalMine => Span::styled("*!", paint(226, 196).bold()),
            Self::ProvenSafe => Span::styled("ok", paint(BLACK, 51).bold()),
            Self::ProvenMine => Span::styled("x ", paint(51, GROUND).bold()),
            Self::Proof(count) => Span::styled(format!("{count}<"), paint(WHITE, 27).bold()),
        }
    }
}

/// Green, yellow, orange, red.
pub(super) fn danger(count: usize) -> Style {
    let (ink, paper) = [(114, 22), (BLACK, 178), (BLACK, 208), (WHITE, 160)][count.min(3)];
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}

pub(super) fn legend(entries: &[(Tile, &'static str)]) -> Line<'static> {
    let mut spans: Vec<Span<'_>> = entries
        .iter()
        .flat_map(|&(tile, meaning)| [tile.span(), " ".into(), meaning.into(), "   ".into()])
        .collect();
    spans.pop();
    spans.into()
}
