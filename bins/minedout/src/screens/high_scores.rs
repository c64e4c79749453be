use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::wrapped;
use crate::app::Ranking;
use crate::scores::LONGEST_NAME;

pub(crate) fn draw_high_scores(canvas: &mut Canvas<'_>, ranking: &Ranking, onward: &str) {
    let mut lines: Vec<Line<'_>> = Vec::new();
    if !ranking.table().scores.is_empty() {
        let own_row = ranking.place().map(|place| place + 1);
        lines.extend(ranking.table().rows(LONGEST_NAME).into_iter().enumerate().map(
            |(row, text)| match row {
                0 => text.bold().into(),
                _ if Some(row) == own_row => text.reversed().into(),
                _ => Line::from(text),
            },
        ));
    } else if ranking.problem().is_none() {
        lines.push("No scores yet. Cross a field to get one.".into());
    }
    lines.extend(ranking.problem().into_iter().flat_map(wrapped).map(|piece| piece.red().into()));
    lines.extend([Line::default(), key_help(&[("Space", onward)])]);
    canvas.panel("High scores", lines);
}
