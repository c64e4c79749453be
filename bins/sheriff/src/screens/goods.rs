//! How each good looks.

use ratatui::style::{Color, Style};
use ratatui::text::Span;
use sheriff_core::Good;

/// Colours are from the fixed part of the 256, and ink always comes with paper, so no theme can hide it.
pub(super) const fn ink_on(ink: u8, paper: u8) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}

pub(super) const BLACK: u8 = 16;
pub(super) const WHITE: u8 = 231;
/// A grey that can be read on both black and white.
pub(super) const FAINT: Color = Color::Indexed(243);
pub(super) const GOLD: Style = ink_on(BLACK, 220);
pub(super) const SILVER: Style = ink_on(BLACK, 251);
pub(super) const LEATHER: Style = ink_on(223, 94);

pub(super) struct Look {
    paper: u8,
    /// Five columns wide.
    pub(super) picture: [&'static str; 2],
}

/// Legal goods are pale, and contraband is dark.
pub(super) fn look(good: Good) -> Look {
    let (paper, picture) = match good {
        Good::Apple => (150, [" .(. ", "(___)"]),
        Good::Cheese => (228, [" _.-|", "|o_o|"]),
        Good::Bread => (180, [" ___ ", "(///)"]),
        Good::Chicken => (153, ["  (o>", "\\_)) "]),
        Good::Tomato => (210, [" .w. ", "(___)"]),
        Good::Corn => (221, [" (#) ", " \\#/ "]),
        Good::Potato => (144, [" .-. ", "(_:_)"]),
        Good::Wine => (182, [" \\_/ ", " _|_ "]),
        Good::Salt => (252, [" .:. ", " |_| "]),
        Good::Sugar => (218, ["  [] ", " [][]"]),
        Good::Silk => (90, ["@~~~~", "@~~~~"]),
        Good::Pepper => (124, ["   _,", "<__) "]),
        Good::Barrel => (58, ["/===\\", "\\===/"]),
        Good::Beer => (130, ["oOOo ", "|__|D"]),
        Good::Seafood => (24, ["   o ", "><_'>"]),
        _ => (245, ["     ", "     "]),
    };
    Look { paper, picture }
}

pub(super) fn style(good: Good) -> Style {
    ink_on(if good.is_legal() { BLACK } else { WHITE }, look(good).paper)
}

/// Text in a good's colours.
pub(super) fn chip(good: Good, text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), style(good))
}

/// Three letters tell any two goods apart.
pub(super) fn short_name(good: Good) -> &'static str {
    &good.name()[..3]
}
