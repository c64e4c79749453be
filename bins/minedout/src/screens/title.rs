use minefield_core::Level;
use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::KEYS_ROW;
use super::tile::{Tile, danger};
use crate::app::{CHOICES, Choice};
use crate::cli::Practice;

const LOGO: [&str; 5] = [
    "#   #  ###  #   #  ####  ###         ###   #   #  #####",
    "## ##   #   ##  #  #     #  #       #   #  #   #    #  ",
    "# # #   #   # # #  ###   #  #  ###  #   #  #   #    #  ",
    "#   #   #   #  ##  #     #  #       #   #  #   #    #  ",
    "#   #  ###  #   #  ####  ###         ###    ###     #  ",
];

pub(crate) fn draw_title(canvas: &mut Canvas<'_>, selected: Choice, practice: Practice) {
    for ((line, count), row) in LOGO.iter().zip([3, 2, 2, 1, 1]).zip(2..) {
        let colour = danger(count).bg.unwrap_or_default();
        let ink = |symbol| if symbol == '#' { "#".fg(colour).bg(colour) } else { " ".into() };
        canvas.centre(row, Line::from_iter(line.chars().map(ink)));
    }
    canvas.centre(8, "Cross a field of invisible mines. You never have to guess.");
    let trail =
        [0, 0, 0, 1, 0, 1, 2, 1, 0, 0, 1].map(Tile::Trail).into_iter().chain([Tile::Player(1)]);
    canvas.centre(
        10,
        Line::from_iter(trail.chain([Tile::Unexplored; 8]).chain([Tile::Exit]).map(Tile::span)),
    );

    for (choice, row) in CHOICES.into_iter().zip(13..) {
        let label = match choice {
            Choice::Play => "Play",
            Choice::HowToPlay => "How to play",
            Choice::HighScores => "High scores",
            Choice::Quit => "Quit",
        };
        canvas.centre(
            row,
            if choice == selected {
                format!(" > {label:<12}").reversed().bold()
            } else {
                format!("   {label:<12}").into()
            },
        );
    }
    if practice.is_on() {
        canvas.centre(
            18,
            format!(
                "Practice from level {}: this run will not be ranked.",
                practice.level.unwrap_or(Level::FIRST)
            ),
        );
    }
    canvas.centre(21, "After Ian Andrew's game of 1983");
    canvas.centre(KEYS_ROW, key_help(&[("W S", "choose"), ("Space", "accept"), ("Esc", "quit")]));
}
