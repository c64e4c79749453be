//! The screens of a run that hide the field.

use minefield_core::{Level, Outcome, Run};
use parlour_files::{counted, fitted, harmless};
use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::field::draw_figures;
use super::{clock, wrapped};
use crate::app::Ranking;
use crate::cli::Practice;
use crate::scores::LONGEST_NAME;

pub(crate) fn draw_pause(canvas: &mut Canvas<'_>, run: &Run) {
    draw_figures(canvas, run);
    let keys = key_help(&[("Space", "play on"), ("Esc", "end the run")]);
    canvas.panel(
        "Paused",
        vec!["The clock has stopped, so the field is hidden.".into(), Line::default(), keys],
    );
}

pub(crate) fn draw_summary(canvas: &mut Canvas<'_>, run: &Run) {
    let (view, score) = (run.game().view(), run.game().score());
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
    if view.level().worms() > 0 {
        lines.push(row(
            "Worms",
            format!("{} of {}", view.worms_rescued(), view.level().worms()),
            format!("+{}", score.worms()),
        ));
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
        row("Score", String::new(), run.score().to_string()).bold(),
        Line::default(),
        format!("Next: {}", novelty(view.level())).into(),
        Line::default(),
        key_help(&[("Space", "next level"), ("Esc", "end the run")]),
    ]);
    canvas.panel(&format!("Level {} crossed", view.level()), lines);
}

/// What the level after this one brings.
fn novelty(level: Level) -> &'static str {
    let next = level.next();
    match next.bug_step_ms() {
        _ if next.worms() > level.worms() => "more mines, and worms to rescue.",
        Some(_) if level.bug_step_ms().is_none() => {
            "a bug that follows your trail. Keep exploring!"
        }
        _ if next.two_count_points() > level.two_count_points() => {
            "a spot where you must combine two counts."
        }
        _ if next.has_gate() && !level.has_gate() => "a locked gate.",
        None => "more mines.",
        Some(_) if next.mines() > level.mines() => "more mines, and a quicker bug.",
        Some(_) => "a quicker bug.",
    }
}

pub(crate) fn draw_game_over(
    canvas: &mut Canvas<'_>,
    run: &Run,
    ranking: &Ranking,
    practice: Practice,
) {
    let ending = match run.game().outcome() {
        Some(Outcome::Exploded) => "A mine got you on",
        Some(Outcome::Caught) => "The bug got you on",
        Some(Outcome::Crossed) => "You retired after",
        _ => "You left on",
    };
    let mut lines = vec![
        format!("{ending} level {}.", run.game().view().level()).into(),
        format!("Score {}", run.score()).bold().into(),
        format!("Seed {}", run.seed()).into(),
        Line::default(),
    ];
    if practice.is_on() {
        lines.extend(["This was practice, so it is not ranked.".into(), Line::default()]);
    }
    if let Some(problem) = ranking.problem() {
        lines.extend(
            wrapped(problem).into_iter().map(|piece| piece.red().into()).chain([Line::default()]),
        );
    }
    match ranking.place() {
        Some(place) => lines.extend([
            format!("That is number {} in the high scores!", place + 1).green().bold().into(),
            vec![
                "Type your name: ".into(),
                fitted(&(harmless(ranking.typed()) + "_"), LONGEST_NAME + 1).reversed(),
            ]
            .into(),
            Line::default(),
            key_help(&[
                ("Space", "accept"),
                ("Esc", &format!("stay \"{}\"", harmless(ranking.name()))),
            ]),
        ]),
        None => lines.push(key_help(&[("Space", "go on")])),
    }
    canvas.panel("Game over", lines);
}
