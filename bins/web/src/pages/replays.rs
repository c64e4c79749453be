//! Opens a file of records, and shows one of its games.

use std::rc::Rc;

use gloo::file::futures::read_as_text;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::widgets::{Heading, Icon, slider};
use super::{battleship, sheriff};
use crate::data::records::{LARGEST_FILE_MIB, RecordFile, Replay};

type Opened = Result<Rc<RecordFile>, String>;

#[derive(Properties, PartialEq)]
pub(super) struct ReplaysProps {
    pub(super) dropped: Option<web_sys::File>,
}

#[component]
pub(super) fn Replays(props: &ReplaysProps) -> Html {
    let opened = use_state(|| None::<Opened>);
    let open = {
        let opened = opened.clone();
        Callback::from(move |file| {
            let opened = opened.clone();
            opened.set(None);
            spawn_local(async move { opened.set(Some(read(file).await)) });
        })
    };
    use_effect_with(props.dropped.clone(), {
        let open = open.clone();
        move |dropped| dropped.iter().for_each(|file| open.emit(file.clone()))
    });
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        input.files().and_then(|files| files.get(0)).into_iter().for_each(|file| open.emit(file));
        // Or the same file could not be opened again once it is mended.
        input.set_value("");
    };
    html! {
        <>
            <section class={classes!("page", "opener", opened.is_none().then_some("narrow"))}>
                if opened.is_none() {
                    <Heading>{ "Step through a game" }</Heading>
                    <p>
                        { "Open the record of a game of Sheriff or Battleship. You can save one at \
                         the end of a game here, and the commands write them too." }
                    </p>
                }
                <label
                    class="drop"
                >
                    { Icon::Play }
                    <span><strong>{ "Open a record" }</strong>{ ", or drop one here" }</span>
                    <input type="file" class="spoken" {onchange} />
                </label>
            </section>
            { match &*opened {
                Some(Ok(file)) => html!(<Games file={file.clone()}/>),
                Some(Err(cause)) => refusal(cause),
                None => Html::default(),
            } }
        </>
    }
}

async fn read(file: web_sys::File) -> Opened {
    let file = gloo::file::File::from(file);
    if file.size() > LARGEST_FILE_MIB << 20 {
        return Err(format!("{} is larger than {LARGEST_FILE_MIB} MiB", file.name()));
    }
    let text = read_as_text(&file).await.map_err(|cause| cause.to_string())?;
    Ok(Rc::new(RecordFile { name: file.name(), text }))
}

#[derive(Properties, PartialEq)]
struct GamesProps {
    file: Rc<RecordFile>,
}

#[component]
fn Games(props: &GamesProps) -> Html {
    let number = use_state(|| 1);
    let games = props.file.games();
    let set = number.setter();
    html! {
        <>
            if games.len() > 1 {
                <section class="page opener">
                    <p role="status">{ format!("Game {} of {}", *number, games.len()) }</p>
                    { slider(
                        "Game",
                        1..=games.len(),
                        *number,
                        &Callback::from(move |it| set.set(it)),
                    ) }
                </section>
            }
            { match props.file.replay(games[*number - 1]) {
                Ok(replay) => html!(<div key={*number}>{show(replay)}</div>),
                Err(cause) => refusal(&cause.to_string()),
            } }
        </>
    }
}

pub(super) fn show(replay: Replay) -> Html {
    match replay {
        Replay::Sheriff(game) => sheriff::replay(*game),
        Replay::Battleship(session) => battleship::replay(*session),
    }
}

fn refusal(cause: &str) -> Html {
    // The rest is a drawing for a terminal.
    let first_line = cause.lines().next().unwrap_or_default();
    html! {
        <section class="page narrow">
            <Heading>{ "This cannot be replayed" }</Heading>
            <p class="refusal" role="alert">{ first_line }</p>
        </section>
    }
}
