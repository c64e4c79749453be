//! The title and its menu.

use minefield_core::{Level, Mode, Progress};
use parlour_term::{Canvas, key_help};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::common::{KEYS_ROW, menu_item, wrapped};
use super::tile::Tile;
use crate::files::player::Player;
use crate::state::menu::{Choice, Menu, Unfinished};

const MENU_ROW: u16 = 11;
const CAPTION_ROW: u16 = 19;
const PROBLEM_ROWS: std::ops::Range<u16> = 20..KEYS_ROW;
const LABEL_COLUMNS: usize = 20;

const LOGO: [&str; 5] = [
    "#   #  ###  #   #  ####  ###         ###   #   #  #####",
    "## ##   #   ##  #  #     #  #       #   #  #   #    #  ",
    "# # #   #   # # #  ###   #  #  ###  #   #  #   #    #  ",
    "#   #   #   #  ##  #     #  #       #   #  #   #    #  ",
    "#   #  ###  #   #  ####  ###         ###    ###     #  ",
];

pub(crate) fn draw_title(canvas: &mut Canvas<'_>, menu: &Menu, player: &Player) {
    draw_banner(canvas);
    let progress = player.progress();
    for (choice, row) in menu.choices().into_iter().zip(MENU_ROW..) {
        let label = label(choice, menu, progress);
        canvas.centre(row, menu_item(&label, LABEL_COLUMNS, choice == menu.selected));
    }
    canvas.centre(CAPTION_ROW, caption(menu, progress));
    match menu.problem.as_deref().or(player.problem()) {
        Some(problem) => {
            for (piece, row) in wrapped(problem).into_iter().zip(PROBLEM_ROWS) {
                canvas.centre(row, piece.red());
            }
        }
        None if menu.selected == Choice::Daily => {
            canvas.centre(21, earlier_dailies(menu, progress))
        }
        None => canvas.centre(21, "After Ian Andrew's game of 1983".dim()),
    }
    let turn = what_turns(menu, progress).map(|what| ("A D", what));
    let keys = [Some(("W S", "choose")), turn, Some(("Space", "accept")), Some(("Esc", "quit"))];
    canvas.centre(KEYS_ROW, key_help(&Vec::from_iter(keys.into_iter().flatten())));
}

fn draw_banner(canvas: &mut Canvas<'_>) {
    for ((line, flame), row) in LOGO.iter().zip([160, 208, 208, 178, 178]).zip(1..) {
        let colour = Color::Indexed(flame);
        let ink = |symbol| if symbol == '#' { "#".fg(colour).bg(colour) } else { " ".into() };
        canvas.centre(row, Line::from_iter(line.chars().map(ink)));
    }
    canvas.centre(7, "Cross a field of invisible mines. You never have to guess.");
    let trail =
        [0, 0, 0, 1, 0, 1, 2, 1, 0, 0, 1].map(Tile::Trail).into_iter().chain([Tile::Player(1)]);
    canvas.centre(
        9,
        Line::from_iter(trail.chain([Tile::Unexplored; 8]).chain([Tile::Exit]).map(Tile::span)),
    );
}

fn label(choice: Choice, menu: &Menu, progress: &Progress) -> String {
    match choice {
        Choice::Continue if menu.unfinished.len() > 1 => {
            format!("Continue ({} of {})", menu.place + 1, menu.unfinished.len())
        }
        Choice::Continue => "Continue".into(),
        Choice::Play if menu.level > Level::FIRST => format!("Play from level {}", menu.level),
        Choice::Play => "Play".into(),
        Choice::Daily => "Daily field".into(),
        Choice::Marks => format!("Marks: {}", if progress.has_marks() { "on" } else { "off" }),
        Choice::HowToPlay => "How to play".into(),
        Choice::HighScores => "High scores".into(),
        Choice::Quit => "Quit".into(),
    }
}

/// What A and D change on the selected row.
fn what_turns(menu: &Menu, progress: &Progress) -> Option<&'static str> {
    match menu.selected {
        Choice::Continue if menu.unfinished.len() > 1 => Some("other runs"),
        Choice::Play if progress.reached() > Level::FIRST && !menu.practice.is_on() => {
            Some("starting level")
        }
        _ => None,
    }
}

/// A sentence about the selected row.
fn caption(menu: &Menu, progress: &Progress) -> String {
    match menu.selected {
        Choice::Continue => menu.run_to_continue().map(describe).unwrap_or_default(),
        Choice::Play if menu.practice.is_on() => {
            format!("Practice from level {}: this run will not be ranked.", menu.level)
        }
        Choice::Play if menu.unfinished.iter().any(|run| run.is_saved()) => {
            format!("A new run from {}. What you have saved is kept.", named(menu.level))
        }
        Choice::Play => format!("A new run from {}.", named(menu.level)),
        Choice::Daily => daily_caption(menu, progress),
        Choice::Marks if progress.has_marks() => {
            "Mines that one count locates are marked. Go without for a bonus.".into()
        }
        Choice::Marks => "New runs mark no mines, and earn a bonus on every level.".into(),
        Choice::HowToPlay | Choice::HighScores | Choice::Quit => String::new(),
    }
}

fn describe(run: Unfinished) -> String {
    match run.mode {
        Mode::Ranked => {
            format!("Your run is on {}, with {} points.", named(run.level), run.score)
        }
        Mode::Daily(day) => format!("You are on the daily field of {day}."),
        Mode::Practice | Mode::Relaxed => {
            format!("Your practice is on {}, until you quit.", named(run.level))
        }
    }
}

fn earlier_dailies(menu: &Menu, progress: &Progress) -> String {
    const SHOWN: usize = 3;
    let latest = progress.daily_scores_before(menu.today).take(SHOWN);
    let scores = Vec::from_iter(latest.map(|(day, score)| format!("{score} on {day}")));
    if scores.is_empty() { String::new() } else { format!("Earlier: {}.", scores.join(", ")) }
}

fn daily_caption(menu: &Menu, progress: &Progress) -> String {
    let day = menu.today;
    match (menu.unfinished_daily(), progress.daily_score(day)) {
        (Some(run), _) => describe(run),
        (None, Some(score @ 1..)) => {
            format!("You scored {score} on {day}. Another try is practice.")
        }
        _ if progress.has_tried(day) => {
            format!("You have had your try for {day}. Another is practice.")
        }
        _ => format!("Everyone's field for {day} (UTC), at level {}. One try counts.", day.level()),
    }
}

fn named(level: Level) -> String {
    format!("level {level}, {}", level.name())
}
