//! The README's pictures: what a screen draws, as SVG. `INSTA_UPDATE=always` rewrites them.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use parlour_term::{App, Canvas, frame};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// Of one character, in pixels.
const WIDTH: usize = 9;
const HEIGHT: usize = 19;
const BASELINE: usize = 14;
const MARGIN: usize = 10;
const INK: u32 = 0xdddddd;
const PAPER: u32 = 0x151515;
/// The sixteen colours that a terminal's theme decides.
const THEME: [u32; 16] = [
    0x000000, 0xe05555, 0x3cb878, 0xd0b040, 0x4a86d8, 0xc060c0, 0x30b0c8, 0xdddddd, 0x808080,
    0xff7070, 0x50e090, 0xf0e060, 0x70a8ff, 0xe080e0, 0x50d0e8, 0xffffff,
];

#[track_caller]
pub(crate) fn assert_readme_picture(name: &str, app: &impl App) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (file, drawn) = (format!("docs/pictures/{name}.svg"), svg(&frame(app).content));
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(root.join(&file), &drawn).unwrap();
    }
    assert!(fs::read_to_string(root.join(&file)).unwrap() == drawn, "{file} is out of date");
    assert!(fs::read_to_string(root.join("README.md")).unwrap().contains(&file));
}

#[derive(PartialEq)]
struct Look {
    ink: u32,
    paper: u32,
    is_bold: bool,
}

impl Look {
    fn of(cell: &Cell) -> Self {
        let (ink, paper) = (rgb(cell.fg).unwrap_or(INK), rgb(cell.bg).unwrap_or(PAPER));
        let is_reversed = cell.modifier.contains(Modifier::REVERSED);
        let (ink, paper) = if is_reversed { (paper, ink) } else { (ink, paper) };
        Self { ink, paper, is_bold: cell.modifier.contains(Modifier::BOLD) }
    }
}

fn svg(cells: &[Cell]) -> String {
    let width = usize::from(Canvas::WIDTH) * WIDTH + 2 * MARGIN;
    let height = usize::from(Canvas::HEIGHT) * HEIGHT + 2 * MARGIN;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='15' shape-rendering='crispEdges'>\n\
         <rect width='{width}' height='{height}' fill='#{PAPER:06x}'/>\n"
    );
    for (row, y) in cells.chunks(Canvas::WIDTH.into()).zip((MARGIN..).step_by(HEIGHT)) {
        let mut x = MARGIN;
        for run in row.chunk_by(|one, next| Look::of(one) == Look::of(next)) {
            write_run(&mut svg, run, x, y).unwrap();
            x += run.len() * WIDTH;
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// Each character is given its place, so the picture does not depend on the reader's font.
fn write_run(svg: &mut String, run: &[Cell], x: usize, y: usize) -> std::fmt::Result {
    let Look { ink, paper, is_bold } = Look::of(&run[0]);
    if paper != PAPER {
        let width = run.len() * WIDTH;
        write!(
            svg,
            "<rect x='{x}' y='{y}' width='{width}' height='{HEIGHT}' fill='#{paper:06x}'/>"
        )?;
    }
    let placed = run.iter().zip((x..).step_by(WIDTH)).filter(|(cell, _)| cell.symbol() != " ");
    let (text, places): (String, Vec<String>) =
        placed.map(|(cell, x)| (cell.symbol(), x.to_string())).unzip();
    if text.is_empty() {
        return Ok(());
    }
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let weight = if is_bold { " font-weight='bold'" } else { "" };
    let (places, y) = (places.join(" "), y + BASELINE);
    write!(svg, "<text x='{places}' y='{y}' fill='#{ink:06x}'{weight}>{text}</text>")
}

/// `None` for the terminal's own colour.
fn rgb(colour: Color) -> Option<u32> {
    use Color::*;
    const NAMED: [Color; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    const CUBE_LEVELS: [u32; 6] = [0, 95, 135, 175, 215, 255];
    let index = match colour {
        Indexed(index) => usize::from(index),
        named => NAMED.iter().position(|&other| other == named)?,
    };
    Some(match index {
        ..16 => THEME[index],
        16..232 => {
            [36, 6, 1].iter().fold(0, |rgb, place| rgb << 8 | CUBE_LEVELS[(index - 16) / place % 6])
        }
        _ => 0x010101 * (8 + 10 * (index as u32 - 232)),
    })
}
