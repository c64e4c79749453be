//! Changed cells as few bytes. Ratatui's own backend sends whole styles and absolute positions,
//! which is too much for a key's budget on a slow line.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

const ATTRIBUTES: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];
const INK: u8 = 30;
const PAPER: u8 = 40;

/// The style that the terminal writes in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Pen {
    ink: Color,
    paper: Color,
    attributes: Modifier,
}

/// Finds the terminal in its plain style, and leaves it so.
pub(crate) fn write_changes(old: &Buffer, new: &Buffer, out: &mut impl Write) -> io::Result<()> {
    let (mut pen, mut cursor) = (Pen::default(), None);
    for (column, row, cell) in old.diff(new) {
        match cursor {
            Some(at) if at == (column, row) => {}
            Some((from, on)) if on == row && from < column => {
                let gap = (from..column).map(|column| &new[(column, row)]);
                // Writing a few cells again is shorter than jumping them.
                if gap.len() < 4 && gap.clone().all(|cell| Pen::of(cell) == pen && is_plain(cell)) {
                    gap.into_iter().try_for_each(|cell| out.write_all(cell.symbol().as_bytes()))?;
                } else {
                    write!(out, "\x1b[{}C", column - from)?;
                }
            }
            _ => write!(out, "\x1b[{};{}H", row + 1, column + 1)?,
        }
        pen.change_to(Pen::of(cell), out)?;
        out.write_all(cell.symbol().as_bytes())?;
        cursor = is_plain(cell).then_some((column + 1, row));
    }
    pen.change_to(Pen::default(), out)
}

/// Terminals disagree on the width of anything else.
fn is_plain(cell: &Cell) -> bool {
    cell.symbol().len() == 1
}

impl Pen {
    fn of(cell: &Cell) -> Self {
        Self { ink: cell.fg, paper: cell.bg, attributes: cell.modifier }
    }

    fn change_to(&mut self, next: Self, out: &mut impl Write) -> io::Result<()> {
        if *self == next {
            return Ok(());
        }
        // An empty code resets the style.
        let afresh = [vec![String::new()], Self::default().codes_for(next)].concat().join(";");
        let only_adds = next.attributes.contains(self.attributes);
        let added = only_adds.then(|| self.codes_for(next).join(";"));
        *self = next;
        write!(out, "\x1b[{}m", added.filter(|added| added.len() < afresh.len()).unwrap_or(afresh))
    }

    fn codes_for(self, next: Self) -> Vec<String> {
        let added = next.attributes - self.attributes;
        let attributes = ATTRIBUTES.iter().filter(|&&(attribute, _)| added.contains(attribute));
        (attributes.map(|(_, code)| code.to_string()))
            .chain((next.ink != self.ink).then(|| colour_code(next.ink, INK)))
            .chain((next.paper != self.paper).then(|| colour_code(next.paper, PAPER)))
            .collect()
    }
}

fn colour_code(colour: Color, layer: u8) -> String {
    let offset = match colour {
        Color::Indexed(index) => return format!("{};5;{index}", layer + 8),
        Color::Rgb(red, green, blue) => return format!("{};2;{red};{green};{blue}", layer + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    (layer + offset).to_string()
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn a_terminal_shows_each_frame_as_it_was_drawn() {
        let colours = [
            (Color::Reset, vt100::Color::Default),
            (Color::Red, vt100::Color::Idx(1)),
            (Color::White, vt100::Color::Idx(15)),
            (Color::Indexed(208), vt100::Color::Idx(208)),
        ];
        let attributes = [Modifier::empty(), Modifier::BOLD, Modifier::BOLD | Modifier::REVERSED];
        let mut terminal = vt100::Parser::new(3, 12, 0);
        let mut shown = Buffer::empty(Rect::new(0, 0, 12, 3));
        for turn in 0..300_usize {
            let mut frame = shown.clone();
            let style = Style::reset().fg(colours[turn % 4].0).bg(colours[turn / 5 % 4].0);
            let style = style.add_modifier(attributes[turn / 2 % 3]);
            for (place, text) in [(turn * 7, "ab"), (turn * 11, "c"), (turn * 13, "龍")] {
                frame.set_string((place % 5 * 2) as u16, (place / 5 % 3) as u16, text, style);
            }
            let mut bytes = Vec::new();
            write_changes(&shown, &frame, &mut bytes).unwrap();
            terminal.process(&bytes);
            for at in frame.area.positions().filter(|&at| frame[at].symbol() != " ") {
                let (drawn, seen) = (&frame[at], terminal.screen().cell(at.y, at.x).unwrap());
                assert_eq!(seen.contents(), drawn.symbol(), "turn {turn} at {at}");
                assert!(colours.contains(&(drawn.fg, seen.fgcolor())));
                assert!(colours.contains(&(drawn.bg, seen.bgcolor())));
                assert_eq!(seen.bold(), drawn.modifier.contains(Modifier::BOLD));
                assert_eq!(seen.inverse(), drawn.modifier.contains(Modifier::REVERSED));
            }
            assert_eq!(terminal.screen().attributes_formatted(), b"\x1b[m");
            shown = frame;
        }
    }
}
