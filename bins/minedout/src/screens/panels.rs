//! The panels that hide the field: the pause, a level's points, the end of a run and the high scores.

use minefield_core::{Ending, Mode, Session};
use parlour_term::{Canvas, key_help};
use parlour_text::{counted, fitted, harmless};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::common::{clock, menu_item, wrapped};
use super::field::draw_figures;
use crate::files::scores::LONGEST_NAME;
use crate::state::menu::PauseChoice;
use crate::state::play::Play;
use crate::state::ranking::Ranking;

pub(crate) fn draw_pause(canvas: &mut Canvas<'_>, play: &Play, selected: PauseChoice) {
    draw_figures(canvas, play.session());
    let item = |choice| {
        let label = match choice {
            PauseChoice::PlayOn => "Play on",
            PauseChoice::Leave if play.session().mode() == Mode::Practice => "Leave",
            PauseChoice::Leave => "Save and leave",
            PauseChoice::End => "End the run",
        };
        menu_item(label, 16, choice == selected)
    };
    let mut lines = vec!["The clock has stopped, so the field is hidden.".into(), Line::default()];
    lines.extend(PauseChoice::ALL.map(item));
    lines.push(Line::default());
    lines.extend(play.problem().iter().flat_map(|problem| complaint(problem)));
    lines.push(key_help(&[("W S", "choose"), ("Space", "accept"), ("Esc", leaving(play))]));
    canvas.panel("Paused", lines);
}

fn leaving(play: &Play) -> &'static str {
    if play.session().mode() == Mode::Practice { "leave" } else { "save and leave" }
}

pub(crate) fn draw_summary(canvas: &mut Canvas<'_>, play: &Play) {
    let (level, next) = (play.session().view().level(), play.session().level_reached());
    let mut lines = points(play.session());
    lines.push(Line::default());
    if play.has_ended() {
        lines.push(key_help(&[("Space", "go on")]));
    } else {
        lines.extend([
            format!("Next: level {next}, {}", next.name()).into(),
            Line::default(),
            key_help(&[("Space", "next level"), ("Esc", leaving(play))]),
        ]);
    }
    canvas.panel(&format!("Level {level} crossed: {}", level.name()), lines);
}

fn points(session: &Session) -> Vec<Line<'static>> {
    let (view, score) = (session.view(), session.game().score());
    let row = |what: &str, how: String, points: String| {
        Line::from(format!("{what:<12}{how:<32}{points:>10}"))
    };
    let (seconds, half) = (view.elapsed().as_secs(), score.halving_seconds());
    let mut lines = vec![
        row("Crossing", counted(view.trail().len() - 1, "step"), score.crossing().to_string()),
        row(
            &format!("Time {}", clock(view.elapsed())),
            format!("{} x {half} / ({half} + {seconds} s)", score.full_speed()),
            format!("+{}", score.speed()),
        ),
    ];
    let worms = session.game().field().worms().len();
    if worms > 0 {
        lines.push(row(
            "Worms",
            format!("{} of {worms}", view.worms_rescued()),
            format!("+{}", score.worms()),
        ));
    }
    if score.bill() > 0 {
        lines.push(row("Bill", "rescued".into(), format!("+{}", score.bill())));
    }
    if score.no_marks() > 0 {
        lines.push(row("No marks", String::new(), format!("+{}", score.no_marks())));
    }
    if score.hints() > 0 {
        lines.push(row(
            "Hints",
            format!("{}, at {}% each", score.hints(), score.hint_percent()),
            format!("-{}", score.hint_cost()),
        ));
    }
    lines.extend([
        "-".repeat(54).into(),
        row("This level", String::new(), score.total().to_string()),
        row("Score", String::new(), session.score().to_string()).bold(),
    ]);
    lines
}

pub(crate) fn draw_naming(
    canvas: &mut Canvas<'_>,
    play: &Play,
    problems: &[String],
    ranking: &Ranking,
) {
    let mut lines = result(play, problems);
    lines.extend(ranking.place().map(|place| {
        format!("That is number {} in the high scores!", place + 1).green().bold().into()
    }));
    let typed = fitted(&(harmless(ranking.typed()) + "_"), LONGEST_NAME + 1);
    let stay = format!("stay \"{}\"", harmless(ranking.name()));
    lines.extend([
        vec!["Type your name: ".into(), typed.reversed()].into(),
        Line::default(),
        key_help(&[("Space", "accept"), ("Esc", &stay)]),
    ]);
    canvas.panel("Game over", lines);
}

pub(crate) fn draw_game_over(canvas: &mut Canvas<'_>, play: &Play, problems: &[String]) {
    let mut lines = result(play, problems);
    lines.push(if play.is_dead() {
        key_help(&[("Space", "try this field again as practice"), ("Esc", "title")])
    } else {
        key_help(&[("Space", "go on")])
    });
    let is_daily = matches!(play.session().mode(), Mode::Daily(_));
    canvas.panel(if is_daily { "Daily field" } else { "Game over" }, lines);
}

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

/// How the run ended, and what it counts for.
fn result(play: &Play, problems: &[String]) -> Vec<Line<'static>> {
    let (session, level) = (play.session(), play.session().view().level());
    let ending = match session.outcome() {
        Some(Ending::Exploded) => "A mine got you on",
        Some(Ending::Caught) => "The bug got you on",
        Some(Ending::Crossed) => "You crossed",
        Some(Ending::Retired) | None => "You retired on",
    };
    let mut lines = vec![
        format!("{ending} level {level}, {}.", level.name()).into(),
        format!("Score {}", session.score()).bold().into(),
        format!("Seed {}", session.seed()).into(),
        Line::default(),
    ];
    let standing = match play.session().mode() {
        Mode::Ranked => None,
        Mode::Daily(day) => Some(format!("That was {day}. A new field comes at midnight UTC.")),
        Mode::Practice | Mode::Relaxed => {
            Some("This was practice, so it is not ranked.".to_owned())
        }
    };
    lines.extend(standing.into_iter().flat_map(|text| [text.into(), Line::default()]));
    // Files mostly fail together, and for one reason.
    lines.extend(problems.iter().take(2).flat_map(|problem| complaint(problem)));
    lines
}

fn complaint(problem: &str) -> impl Iterator<Item = Line<'static>> + use<> {
    wrapped(problem).into_iter().map(|piece| piece.red().into()).chain([Line::default()])
}
