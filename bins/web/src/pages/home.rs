//! The front page: the games, and those that are under way.

use std::cmp::Reverse;

use parlour_text::harmless;
use sheriff_core::Good;
use yew::prelude::*;

use super::sheriff::card;
use super::widgets::{Icon, button, tool};
use crate::browser::kept::{self, Listed};
use crate::browser::route::Route;
use crate::data::saved::Kind;

#[component]
pub(super) fn Home() -> Html {
    let sheriff = html!(<>{ for [Good::Apple, Good::Silk, Good::Cheese].map(card) }</>);
    let battleship = html!(<>{ Icon::Ship }{ Icon::Burst }</>);
    let minedout = html!(<><i>{ 0 }</i><i>{ 1 }</i>{ Icon::Mine }<i>{ 2 }</i>{ Icon::Worm }</>);
    let mut games = Vec::from_iter(Kind::ALL.into_iter().flat_map(kept::list));
    games.sort_by_key(|game| Reverse(game.saved_at_ms));
    games.retain(|game| !(game.kind == Kind::Advice && game.summary.is_over));
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        games.into_iter().partition(|it| it.summary.is_over);
    html! {
        <div class="page home">
            <p class="motto">
                { "Three games of hidden things. Play a bot, or pass the phone to a friend." }
            </p>
            if !unfinished.is_empty() {
                <section><h2>{ "Carry on" }</h2><SavedGames games={unfinished} /></section>
            }
            <nav
                class="posters"
                aria-label="Games"
            >
                { poster(
                    Kind::Sheriff,
                    "Smuggle, bribe and bluff your goods past the gate.",
                    sheriff,
                ) }
                { poster(
                    Kind::Battleship,
                    "Hide a fleet and hunt theirs, by any rules.",
                    battleship,
                ) }
                { poster(
                    Kind::MinedOut,
                    "Cross invisible mines. You never need to guess.",
                    minedout,
                ) }
            </nav>
            <nav class="extras" aria-label="Tools">
                <a href={Route::SetUp(Kind::Advice).to_string()}>
                    { Icon::Target }
                    <strong>{ Kind::Advice.title() }</strong>
                    <span>{ "The best shot in a game on paper or in another app" }</span>
                </a>
                <a href={Route::Replays.to_string()}>
                    { Icon::Play }
                    <strong>{ "Replays" }</strong>
                    <span>{ "Step through the record of a game" }</span>
                </a>
            </nav>
            if !finished.is_empty() {
                <details>
                    <summary>{ "Finished games" }</summary>
                    <SavedGames games={finished} />
                </details>
            }
            <p
                class="aside"
            >
                { "Parlour works offline, and nothing leaves this device. " }
                { "It is free software under the " }
                <a href="COPYING.txt">{ "GNU GPL" }</a>
                { "." }
            </p>
        </div>
    }
}

fn poster(kind: Kind, line: &'static str, art: Html) -> Html {
    html! {
        <a class={classes!("poster", kind.id())} href={Route::SetUp(kind).to_string()}>
            <div class="art" aria-hidden="true">{ art }</div>
            <h2>{ kind.title() }</h2>
            <p>{ line }</p>
        </a>
    }
}

#[derive(Properties, PartialEq)]
struct SavedGamesProps {
    games: Vec<Listed>,
}

#[component]
fn SavedGames(props: &SavedGamesProps) -> Html {
    let games = use_state(|| props.games.clone());
    let doomed = use_state(|| None::<Listed>);
    let ask = |game: Option<Listed>| {
        let doomed = doomed.clone();
        Callback::from(move |_| doomed.set(game.clone()))
    };
    let row = |game: &Listed| {
        let is_doomed = doomed.as_ref() == Some(game);
        let delete = {
            let (games, game) = (games.clone(), game.clone());
            Callback::from(move |_| {
                game.delete();
                games.set(games.iter().filter(|&other| *other != game).cloned().collect());
            })
        };
        html! {
            <li key={game.id.clone()}>
                <a href={Route::Play(game.kind, game.id.clone()).to_string()}>
                    <strong>{ game.kind.title() }</strong>
                    <span>{ harmless(&game.summary.text) }</span>
                </a>
                if is_doomed {
                    { tool(Icon::Undo, "Keep this game", ask(None)) }
                } else {
                    { tool(Icon::Cross, "Delete this game", ask(Some(game.clone()))) }
                }
                if is_doomed {
                    { button("Delete", delete) }
                }
            </li>
        }
    };
    html!(<ul class="saved">{ for games.iter().map(row) }</ul>)
}
