use minefield_core::Level;
use parlour_term::{Canvas, key_help};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::tile::Tile;
use super::{KEYS_ROW, wrapped};
use crate::app::{Choice, Menu, Stakes, Unfinished};
use crate::chapters::name_of;
use crate::player::{Player, Profile};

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

pub(crate) fn draw_title(canvas: &mut Canvas<'_>, menu: &Menu, profile: &Profile) {
    draw_banner(canvas);
    let player = profile.player();
    for (choice, row) in menu.choices().into_iter().zip(MENU_ROW..) {
        let label = label(choice, menu, player);
        canvas.centre(row, menu_item(&label, LABEL_COLUMNS, choice == menu.selected));
    }
    canvas.centre(CAPTION_ROW, caption(menu, player));
    match menu.problem.as_deref().or(profile.problem()) {
        Some(problem) => {
            for (piece, row) in wrapped(problem).into_iter().zip(PROBLEM_ROWS) {
                canvas.centre(row, piece.red());
            }
        }
        None if menu.selected == Choice::Daily => canvas.centre(21, earlier_dailies(menu, player)),
        None => canvas.centre(21, "After Ian Andrew's game of 1983".dim()),
    }
    let turn = what_turns(menu, player).map(|what| ("A D", what));
    let keys = [Some(("W S", "choose")), turn, Some(("Space", "accept")), Some(("Esc", "quit"))];
    canvas.centre(KEYS_ROW, key_help(&Vec::from_iter(keys.into_iter().flatten())));
}

/// A row of a menu, of one width whether or not it is selected.
pub(super) fn menu_item(label: &str, columns: usize, is_selected: bool) -> Line<'static> {
    if is_selected {
        format!(" > {label:<columns$}").reversed().bold().into()
    } else {
        format!("   {label:<columns$}").into()
    }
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

fn label(choice: Choice, menu: &Menu, player: &Player) -> String {
    match choice {
        Choice::Continue if menu.unfinished.len() > 1 => {
            format!("Continue ({} of {})", menu.place + 1, menu.unfinished.len())
        }
        Choice::Continue => "Continue".into(),
        Choice::Play if menu.level > Level::FIRST => format!("Play from level {}", menu.level),
        Choice::Play => "Play".into(),
        Choice::Daily => "Daily field".into(),
        Choice::Marks => format!("Marks: {}", if player.marks { "on" } else { "off" }),
        Choice::HowToPlay => "How to play".into(),
        Choice::HighScores => "High scores".into(),
        Choice::Quit => "Quit".into(),
    }
}

/// What A and D change on the selected row.
fn what_turns(menu: &Menu, player: &Player) -> Option<&'static str> {
    match menu.selected {
        Choice::Continue if menu.unfinished.len() > 1 => Some("other runs"),
        Choice::Play if player.reached > Level::FIRST && !menu.practice.is_on() => {
            Some("starting level")
        }
        _ => None,
    }
}

/// A sentence about the selected row.
fn caption(menu: &Menu, player: &Player) -> String {
    match menu.selected {
        Choice::Continue => menu.run_to_continue().map(describe).unwrap_or_default(),
        Choice::Play if menu.practice.is_on() => {
            format!("Practice from level {}: this run will not be ranked.", menu.level)
        }
        Choice::Play if menu.unfinished.iter().any(|run| run.is_saved()) => {
            format!("A new run from {}. What you have saved is kept.", named(menu.level))
        }
        Choice::Play => format!("A new run from {}.", named(menu.level)),
        Choice::Daily => daily_caption(menu, player),
        Choice::Marks if player.marks => {
            "Mines that one count locates are marked. Go without for a bonus.".into()
        }
        Choice::Marks => "New runs mark no mines, and earn a bonus on every level.".into(),
        Choice::HowToPlay | Choice::HighScores | Choice::Quit => String::new(),
    }
}

fn describe(run: Unfinished) -> String {
    match run.stakes {
        Stakes::Ranked => {
            format!("Your run is on {}, with {} points.", named(run.level), run.score)
        }
        Stakes::Daily(day) => format!("You are on the daily field of {day}."),
        Stakes::Practice => format!("Your practice is on {}, until you quit.", named(run.level)),
    }
}

fn earlier_dailies(menu: &Menu, player: &Player) -> String {
    const SHOWN: usize = 3;
    let latest = player.daily_scores.range(..menu.today).rev().take(SHOWN);
    let scores = Vec::from_iter(latest.map(|(day, score)| format!("{score} on {day}")));
    if scores.is_empty() { String::new() } else { format!("Earlier: {}.", scores.join(", ")) }
}

fn daily_caption(menu: &Menu, player: &Player) -> String {
    let day = menu.today;
    match (menu.unfinished_daily(), player.daily.filter(|tried| tried.date == day)) {
        (Some(run), _) => describe(run),
        (None, None) => {
            format!("Everyone's field for {day} (UTC), at level {}. One try counts.", day.level())
        }
        (None, Some(tried)) => match tried.score {
            Some(score @ 1..) => format!("You scored {score} on {day}. Another try is practice."),
            _ => format!("You have had your try for {day}. Another is practice."),
        },
    }
}

fn named(level: Level) -> String {
    format!("level {level}, {}", name_of(level))
}
