//! What is shown under the field when a level has ended.

use minefield_core::{Day, Ending, Mode, Session};
use parlour_text::counted;
use yew::prelude::*;

use super::{clock, player, words};
use crate::browser::kept::Kept;
use crate::browser::route::Route;
use crate::data::link::Link;
use crate::data::minedout::{Challenge, MinedOutGame};
use crate::data::saved::Kind;
use crate::pages::widgets::{Heading, Share, against_a_friend, button, main_button};

pub(super) fn ending(game: &MinedOutGame, onnext: Callback<MouseEvent>) -> Html {
    let (session, to_beat) = (&game.session, game.to_beat);
    let is_crossed = matches!(session.outcome(), None | Some(Ending::Crossed));
    let is_timed = session.mode() != Mode::Relaxed;
    let points = session.game().score().total();
    let again = MinedOutGame { session: session.retry(), to_beat };
    let retry = Callback::from(move |_| Kept::begin(again.clone()));
    let goes_on = session.outcome().is_none() && to_beat.is_none();
    html! {
        <section class="panel ended">
            <Heading>{ headline(session) }</Heading>
            if is_crossed && is_timed { <p>{ account(session) }</p> }
            if let Some(hint) = session.missed_move() {
                <p>{ "There was a way on. " }{ words::proof(&session.view(), &hint) }</p>
            }
            if let Some(theirs) = to_beat.filter(|_| is_crossed) {
                <p class="lead">{ against_a_friend(points, theirs) }</p>
            }
            if session.mode() == Mode::Ranked {
                <p>
                    { format!(
                        "This run: {}. Your best: {}.",
                        session.score(),
                        player().best_score,
                    ) }
                </p>
            }
            if let Mode::Daily(day) = session.mode() {
                <p>
                    { format!(
                        "Streak: {}. A new field comes at midnight UTC.",
                        counted(player().progress.streak(day), "day"),
                    ) }
                </p>
            }
            <div class="buttons">
                if goes_on {
                    { main_button("Next level", onnext) }
                } else {
                    <a class="button main" href={Route::SetUp(Kind::MinedOut).to_string()}>
                        { "New run" }
                    </a>
                    { button("Practise this field", retry) }
                }
                if let Mode::Daily(day) = session.mode() {
                    <Share
                        label="Share the result"
                        message={daily_result(session, day)}
                        route={Route::SetUp(Kind::MinedOut)}
                    />
                } else if is_crossed && is_timed {
                    { challenge(session) }
                }
            </div>
        </section>
    }
}

fn challenge(session: &Session) -> Html {
    let (points, seconds) = (session.game().score().total(), session.view().elapsed().as_secs());
    let time = clock(seconds);
    let message =
        format!("I crossed this Mined-Out field in {time} for {points} points. Beat that:");
    let challenge = Challenge { field: session.game().field().clone(), points, seconds };
    let route = Route::from(&Link::MinedOutChallenge(challenge.into()));
    html!(<Share label="Challenge a friend" {message} {route} />)
}

fn headline(session: &Session) -> String {
    let was_guess = session.game().misstep().is_some_and(|misstep| misstep.was_guess());
    match session.outcome() {
        None if session.has_finished_chapter() => {
            return format!("Bill is safe! That was chapter {}", session.view().level().chapter());
        }
        None | Some(Ending::Crossed) => "You are across!",
        Some(Ending::Exploded) if was_guess => "A mine! That step was a guess",
        Some(Ending::Exploded) => "A mine! The numbers had proved it",
        Some(Ending::Caught) => "The bug caught you",
        Some(Ending::Retired) => "You ended the run",
    }
    .to_owned()
}

fn account(session: &Session) -> String {
    let (score, time) = (session.game().score(), clock(session.view().elapsed().as_secs()));
    let parts = [
        ("crossing", score.crossing()),
        ("speed", score.speed()),
        ("worms", score.worms()),
        ("Bill", score.bill()),
        ("no flags", score.no_marks()),
        ("less hints", score.hint_cost()),
    ];
    let earned = parts.into_iter().filter(|&(_, points)| points > 0);
    let earned = Vec::from_iter(earned.map(|(name, points)| format!("{name} {points}"))).join(", ");
    format!("{} in {time}: {earned}.", counted(score.total(), "point"))
}

/// It gives nothing of the field away.
fn daily_result(session: &Session, day: Day) -> String {
    let (view, hints) = (session.view(), counted(session.game().score().hints(), "hint"));
    let time = clock(view.elapsed().as_secs());
    let result = match session.outcome() {
        Some(Ending::Crossed) => format!("✅ {} points in {time}, {hints}", session.score()),
        _ => format!("💥 lost after {}", counted(view.trail().len(), "step")),
    };
    format!("Mined-Out {day}: {result}. Streak {}.", player().progress.streak(day))
}
