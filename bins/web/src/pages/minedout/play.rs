//! A run in progress. This page only gives the session keys and time, and draws it.

use std::time::Duration;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use minefield_core::{Action, Bug, Event, IllegalMove, Mode, Session, Waiting, Wind};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::controls::{self, Command};
use super::ending::ending;
use super::{clock, field, update_player, words};
use crate::browser::kept::Kept;
use crate::browser::worker::{self, or_tell};
use crate::data::minedout::{MinedOutGame, NextLevel};
use crate::data::saved::Summary;
use crate::pages::Opened;
use crate::pages::widgets::{Heading, Icon, button, main_button, spoken, thinking, tool};

const TICK_MS: u32 = 200;
/// A longer gap between two ticks means that the device slept, which is not the player's time.
const LONGEST_TICK: Duration = Duration::from_secs(2);

pub(crate) struct Play {
    game: Kept<MinedOutGame>,
    is_paused: bool,
    is_making_a_field: bool,
    shows_whole_field: bool,
    /// The price has been named, and asking again pays it.
    is_offering_a_hint: bool,
    notice: Option<String>,
    swipe_start: Option<(i32, i32)>,
    last_tick_ms: f64,
    _listeners: ([EventListener; 2], Interval),
}

pub(crate) enum Message {
    Tick,
    Key(KeyboardEvent),
    Touch((i32, i32)),
    Lift((i32, i32)),
    Command(Command),
    Hidden,
    Retire,
    NextLevel,
    Arrived(Option<Box<Session>>),
}

impl Component for Play {
    type Message = Message;
    type Properties = Opened<MinedOutGame>;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let (key, hidden) = (link.callback(Message::Key), link.callback(|()| Message::Hidden));
        let (tick, active) =
            (link.callback(|()| Message::Tick), EventListenerOptions::enable_prevent_default());
        let listeners = [
            EventListener::new_with_options(&window(), "keydown", active, move |event| {
                key.emit(event.clone().unchecked_into());
            }),
            EventListener::new(&document(), "visibilitychange", move |_| hidden.emit(())),
        ];
        let mut play = Self {
            game: context.props().game.clone(),
            is_paused: false,
            is_making_a_field: false,
            shows_whole_field: false,
            is_offering_a_hint: false,
            notice: None,
            swipe_start: None,
            last_tick_ms: now_ms(),
            _listeners: (listeners, Interval::new(TICK_MS, move || tick.emit(()))),
        };
        play.is_paused = play.is_clock_running();
        play.save();
        play
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let was_running = self.is_clock_running();
        self.pass_time();
        match message {
            Message::Tick if was_running && !self.is_walking() => {}
            Message::Tick => return was_running,
            Message::Key(event) => {
                let Some(command) = controls::of_key(&event).filter(|_| self.is_walking()) else {
                    return was_running;
                };
                event.prevent_default();
                self.obey(command);
            }
            Message::Touch(point) => self.swipe_start = Some(point),
            Message::Lift(point) => {
                let swipe =
                    self.swipe_start.take().and_then(|start| controls::of_swipe(start, point));
                swipe.into_iter().for_each(|command| self.obey(command));
            }
            Message::Command(command) => self.obey(command),
            Message::Hidden => self.is_paused |= self.is_clock_running(),
            Message::Retire => self.game.session.retire(),
            Message::NextLevel if self.is_making_a_field => {}
            Message::NextLevel => {
                self.is_making_a_field = true;
                let then =
                    context.link().callback(|it| Message::Arrived(or_tell(it).map(Box::new)));
                worker::ask(&NextLevel(self.game.session.clone()), then);
            }
            Message::Arrived(session) => {
                (self.is_making_a_field, self.shows_whole_field) = (false, false);
                session.into_iter().for_each(|session| self.game.session = *session);
            }
        }
        self.save();
        true
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.save();
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, session) = (context.link(), &self.game.session);
        let (view, is_walking) = (session.view(), self.is_walking());
        let point = |event: PointerEvent| (event.client_x(), event.client_y());
        let style = format!(
            "--x:{};--y:{};--scene:{}",
            view.position().column(),
            view.position().row(),
            view.level().place_in_chapter()
        );
        let whole = self.shows_whole_field.then_some("whole");
        let zoom = if self.shows_whole_field { "Zoom in" } else { "Whole field" };
        let gusty = (view.wind() == Wind::Blowing).then_some("gusty");
        html! {
            <div class="page minedout" {style}>
                { self.figures() }
                if self.is_paused && is_walking {
                    { self.pause(context) }
                } else {
                    <div
                        class={classes!("window", whole, gusty)}
                        onpointerdown={link.callback(move |it| Message::Touch(point(it)))}
                        onpointerup={link.callback(move |it| Message::Lift(point(it)))}
                    >
                        { field::field(session) }
                        if !is_walking {
                            { button(zoom, link.callback(|_| Message::Command(Command::Overview))) }
                        }
                    </div>
                    if self.is_making_a_field {
                        { thinking("Laying the mines") }
                    } else if is_walking {
                        { self.controls(context) }
                    } else {
                        { ending(&self.game, link.callback(|_| Message::NextLevel)) }
                    }
                }
            </div>
        }
    }
}

impl Play {
    fn is_walking(&self) -> bool {
        self.game.session.waiting_for() == Some(Waiting::Move)
    }

    fn is_clock_running(&self) -> bool {
        self.is_walking() && !self.is_paused && self.game.session.is_clock_running()
    }

    fn pass_time(&mut self) {
        let before = std::mem::replace(&mut self.last_tick_ms, now_ms());
        let time = Duration::from_millis((self.last_tick_ms - before) as u64).min(LONGEST_TICK);
        if !self.is_paused {
            _ = self.game.session.play(Action::Wait(time));
        }
    }

    fn obey(&mut self, command: Command) {
        let was_offering = std::mem::take(&mut self.is_offering_a_hint);
        self.notice = None;
        match command {
            Command::Pause => self.is_paused ^= true,
            Command::Overview => self.shows_whole_field ^= true,
            _ if self.is_paused => {}
            Command::Step(direction, is_held) => {
                let result = self.game.session.press(direction, is_held);
                self.tell(result);
            }
            Command::Hint => {
                let is_free = was_offering || self.game.session.mode() == Mode::Relaxed;
                if let Some(price) = self.game.session.hint_price().filter(|_| !is_free) {
                    self.is_offering_a_hint = true;
                    self.notice = Some(format!("A hint costs {price} points. Ask again to pay."));
                } else {
                    let result = self.game.session.play(Action::Hint);
                    self.tell(result);
                }
            }
        }
    }

    fn tell(&mut self, result: Result<Vec<Event>, IllegalMove>) {
        let notice = result
            .map_or_else(words::of_refusal, |events| events.into_iter().find_map(words::of_event));
        self.notice = notice.map(str::to_owned);
    }

    fn figures(&self) -> Html {
        let (session, view) = (&self.game.session, self.game.session.view());
        let at_stake = session.game().score().total();
        let bug = view.bug().filter(|_| self.is_walking()).and_then(|bug| match bug {
            Bug::Waiting(time) => Some(format!("in {} s", time.as_secs())),
            Bug::Following { left, .. } => Some(format!("{left} behind")),
            _ => None,
        });
        html! {
            <div class="figures">
                <Heading step={view.level().get() as usize}>
                    { format!("{}. {}", view.level(), view.level().name()) }
                </Heading>
                if session.mode() == Mode::Relaxed {
                    <span>{ "Relaxed" }</span>
                } else {
                    if let Some(bug) = bug {
                        <span>{ Icon::Bug }{ spoken("The bug is ") }{ bug }</span>
                    }
                    <span>
                        { spoken("Time ") }
                        { clock(view.elapsed().as_secs()) }
                    </span>
                    <span>
                        { Icon::Coin }
                        { spoken("Score ") }
                        { session.score() }
                        if self.is_walking() { <small>{ format!(" +{at_stake}") }</small> }
                    </span>
                }
            </div>
        }
    }

    fn controls(&self, context: &Context<Self>) -> Html {
        let (session, obey) = (&self.game.session, context.link().callback(Message::Command));
        let hint = if self.is_offering_a_hint { "Pay" } else { "Hint" };
        html! {
            <div class="controls">
                <p role="status">
                    { self.notice.clone().unwrap_or_else(|| words::guidance(session)) }
                </p>
                <span class="spoken" role="status">{ words::surroundings(&session.view()) }</span>
                <button
                    type="button"
                    class="map"
                    aria-label="Show the whole field"
                    aria-pressed={self.shows_whole_field.to_string()}
                    onclick={obey.reform(|_| Command::Overview)}
                >
                    { field::overview(&session.view()) }
                </button>
                <div class="buttons">
                    { button(html!(<>{Icon::Bulb}{hint}</>), obey.reform(|_| Command::Hint)) }
                    { tool(Icon::Pause, "Pause", obey.reform(|_| Command::Pause)) }
                </div>
                { controls::pad(&obey) }
            </div>
        }
    }

    /// The field is hidden, since the clock has stopped.
    fn pause(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        html! {
            <section class="panel paused">
                <Heading>{ "Paused" }</Heading>
                <div class="buttons">
                    { main_button("Go on", link.callback(|_| Message::Command(Command::Pause))) }
                    { button("End the run", link.callback(|_| Message::Retire)) }
                </div>
                { words::rules() }
            </section>
        }
    }

    fn save(&mut self) {
        let MinedOutGame { session, to_beat } = &*self.game;
        let kind = match session.mode() {
            _ if to_beat.is_some() => "A challenge".to_owned(),
            Mode::Ranked => format!("{} points", session.score()),
            Mode::Daily(day) => format!("The field of {day}"),
            Mode::Practice => "Practice".to_owned(),
            Mode::Relaxed => "Relaxed".to_owned(),
        };
        let text = format!("Level {} · {kind}", session.level_reached());
        let is_over = session.outcome().is_some() || (to_beat.is_some() && !self.is_walking());
        if !self.is_walking() {
            update_player(|player| player.record(session));
        }
        self.game.save(Summary { text, is_over });
    }
}

/// Whole milliseconds, so that no fraction is lost from tick to tick.
fn now_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now().floor())
}
