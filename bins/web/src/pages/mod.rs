//! The frame around every page, and which page an address shows.

mod battleship;
mod home;
mod invitation;
mod minedout;
mod replays;
mod sheriff;
mod widgets;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::widgets::{Heading, Icon, problem, tool};
use crate::browser::kept::Kept;
use crate::browser::notice::{self, Notice};
use crate::browser::route::Route;
use crate::browser::worker;
use crate::data::saved::{Game, Kind};

pub(crate) struct App {
    route: Route,
    page: Html,
    /// Counts the pages shown, so that each starts afresh.
    visit: usize,
    notice: Option<Notice>,
    /// Every move would say so again.
    has_told_of_storage: bool,
    /// A file that was dropped, on its way to the page of replays.
    dropped: Option<web_sys::File>,
    _listeners: [EventListener; 3],
}

pub(crate) enum Message {
    Moved,
    Dropped(web_sys::File),
    Tell(Notice),
    Dismiss,
}

/// What the page of a saved game is given.
#[derive(Properties)]
pub(crate) struct Opened<G: Game> {
    game: Kept<G>,
}

impl<G: Game> PartialEq for Opened<G> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        notice::listen(context.link().callback(Message::Tell));
        worker::warm_up();
        let moved = context.link().callback(|()| Message::Moved);
        let dropped = context.link().callback(Message::Dropped);
        let active = EventListenerOptions::enable_prevent_default();
        let listeners = [
            EventListener::new(&window(), "hashchange", move |_| moved.emit(())),
            EventListener::new_with_options(&window(), "dragover", active, Event::prevent_default),
            EventListener::new_with_options(&window(), "drop", active, move |event| {
                let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
                if let Some(file) = transfer.and_then(|it| it.files()?.get(0)) {
                    event.prevent_default();
                    dropped.emit(file);
                }
            }),
        ];
        let mut app = Self {
            route: Route::Home,
            page: Html::default(),
            visit: 0,
            notice: None,
            has_told_of_storage: false,
            dropped: None,
            _listeners: listeners,
        };
        app.show_address();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Moved => {
                self.notice.take_if(|notice| *notice != Notice::NotSaved);
                self.show_address();
            }
            Message::Dropped(file) => {
                self.dropped = Some(file);
                if self.route == Route::Replays { self.show_address() } else { Route::Replays.go() }
            }
            Message::Tell(Notice::NotSaved) if self.has_told_of_storage => return false,
            Message::Tell(notice) => {
                self.has_told_of_storage |= notice == Notice::NotSaved;
                self.notice = Some(notice);
            }
            Message::Dismiss => self.notice = None,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let dismiss = context.link().callback(|_| Message::Dismiss);
        html! {
            <>
                <header class="bar">
                    if self.route != Route::Home {
                        <a class="tool" href={Route::Home.to_string()} aria-label="All games">
                            { Icon::Back }
                        </a>
                    }
                    <h1>
                        { title(&self.route) }
                    </h1>
                </header>
                <main>
                    <div role="alert">
                        if let Some(notice) = &self.notice {
                            <div class="notice">
                                <p>{ words(notice) }</p>
                                { tool(Icon::Cross, "Dismiss", dismiss) }
                            </div>
                        }
                    </div>
                    <div key={self.visit}>{ self.page.clone() }</div>
                </main>
            </>
        }
    }
}

impl App {
    fn show_address(&mut self) {
        self.route = Route::current();
        self.visit += 1;
        document().set_title(title(&self.route));
        self.page = match &self.route {
            Route::Home => html!(<home::Home />),
            Route::SetUp(Kind::Sheriff) => html!(<sheriff::SetUp />),
            Route::SetUp(Kind::Battleship) => html!(<battleship::SetUp />),
            Route::SetUp(Kind::Advice) => html!(<battleship::AdviceSetUp />),
            Route::SetUp(Kind::MinedOut) => html!(<minedout::Menu />),
            Route::Play(Kind::Sheriff, id) => open::<_, sheriff::Play>(id),
            Route::Play(Kind::Battleship, id) => open::<_, battleship::Play>(id),
            Route::Play(Kind::Advice, id) => open::<_, battleship::Advice>(id),
            Route::Play(Kind::MinedOut, id) => open::<_, minedout::Play>(id),
            Route::Replays => html!(<replays::Replays dropped={self.dropped.take()} />),
            Route::Link(code) => invitation::open(code),
            Route::Review(seat, code) => battleship::review(*seat, code),
            Route::Unknown => problem("There is no page at this address."),
        };
    }
}

fn open<G: Game, Page: BaseComponent<Properties = Opened<G>>>(id: &str) -> Html {
    match Kept::<G>::open(id) {
        Some(Ok(game)) => html!(<Page {game} />),
        Some(Err(cause)) => problem(&format!("This saved game {cause}.")),
        None => html! {
            <section class="page narrow">
                <Heading>{ "This game is not saved here" }</Heading>
                <p>
                    { "A game stays in the browser in which it was played. To send one to a friend, \
                     finish it and choose “Challenge a friend”." }
                </p>
                <a class="button main" href={Route::SetUp(G::KIND).to_string()}>{ "New game" }</a>
            </section>
        },
    }
}

fn title(route: &Route) -> &'static str {
    match route {
        Route::SetUp(kind) | Route::Play(kind, _) => kind.title(),
        Route::Replays => "Replays",
        Route::Review(..) => Kind::Battleship.title(),
        Route::Home | Route::Link(_) | Route::Unknown => "Parlour",
    }
}

fn words(notice: &Notice) -> String {
    match notice {
        Notice::NotSaved => "This browser will not store your games. You can play on, but a \
                             reload or a closed tab loses what happens now."
            .to_owned(),
        Notice::Copied => {
            "Another tab has played on in this game. This tab now has a copy of its own.".to_owned()
        }
        Notice::Failed(cause) => format!("That did not work: {cause}."),
    }
}
