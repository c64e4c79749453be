//! The end of a chapter: Bill is led home.

use minefield_core::Level;
use parlour_term::Canvas;
use ratatui::text::Span;

use super::tile::{PATH, paint};
use crate::chapters::chapter_of;

const WIDTH: usize = 46;
const TOP: u16 = 6;
const WALKERS: [&str; 3] = [r"     __       \o/", r" _/\/ ^)       | ", r"(_/\__/       / \"];
const HOME: [&str; 3] = [r"  /\  ", r" /  \ ", r" |[]| "];
/// How far they walk, in columns.
const WAY: f32 = 16.0;

/// `progress` goes from 0 to 1.
pub(super) fn draw_ending(canvas: &mut Canvas<'_>, level: Level, progress: f32) {
    let indent = " ".repeat((progress * WAY) as usize);
    let scene = WALKERS
        .iter()
        .zip(HOME)
        .map(|(walkers, home)| (format!("{:<35}{home}", format!("{indent}{walkers}")), 218));
    let heading = [("", 226), ("B I L L   I S   S A F E", 226), ("", 226)];
    let lines = heading.map(|(text, ink)| (text.to_owned(), ink)).into_iter().chain(scene).chain([
        ("\"".repeat(WIDTH - 4), 71),
        (format!("You have finished chapter {}.", chapter_of(level)), 231),
        (String::new(), 231),
    ]);
    let frame = |text| Span::styled(text, paint(226, PATH));
    let rule = frame(format!("+{}+", "=".repeat(WIDTH)));
    let mut row = TOP;
    canvas.centre(TOP - 1, rule.clone());
    for (text, ink) in lines {
        let text = Span::styled(format!("{text:^WIDTH$}"), paint(ink, PATH).bold());
        canvas.centre(row, vec![frame("|".into()), text, frame("|".into())]);
        row += 1;
    }
    canvas.centre(row, rule);
}
