//! Chooses a run, or the daily field.

use minefield_core::{Day, Level, Mode, Session};
use parlour_text::counted;
use yew::prelude::*;

use super::{player, update_player, words};
use crate::browser::kept::{self, Kept};
use crate::browser::route::Route;
use crate::browser::worker::{self, or_tell};
use crate::browser::{fresh_seed, today};
use crate::data::minedout::{Begin, MinedOutGame, Player, Run};
use crate::data::saved::Kind;
use crate::pages::widgets::{Heading, Icon, choices, spoken, thinking, tool};

pub(crate) struct Menu {
    player: Player,
    is_relaxed: bool,
    level: Level,
    is_making_a_field: bool,
}

pub(crate) enum Message {
    Relaxed(bool),
    Marks(bool),
    Level(Level),
    Begin(Run),
    Begun(Run, Option<Box<Session>>),
}

impl Component for Menu {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        let (player, latest) = (player(), Kept::<MinedOutGame>::latest().map(|game| game.session));
        let relaxed = latest.filter(|session| session.mode() == Mode::Relaxed);
        let level = relaxed.as_ref().map_or(player.progress.reached(), Session::level_reached);
        Self { player, is_relaxed: relaxed.is_some(), level, is_making_a_field: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Relaxed(is_relaxed) => self.is_relaxed = is_relaxed,
            Message::Marks(marks) => update_player(|player| player.progress.set_marks(marks)),
            Message::Level(level) => self.level = level,
            Message::Begin(_) if self.is_making_a_field => {}
            Message::Begin(run) => {
                self.is_making_a_field = true;
                let then = context
                    .link()
                    .callback(move |it| Message::Begun(run, or_tell(it).map(Box::new)));
                worker::ask(&Begin(player().progress, run), then);
            }
            Message::Begun(_, None) => self.is_making_a_field = false,
            Message::Begun(run, Some(session)) => {
                let id = match run {
                    Run::Daily(day) if !player().progress.has_tried(day) => daily_id(day),
                    _ => fresh_seed().to_string(),
                };
                update_player(|player| player.record(&session));
                Kept::begin_as(id, MinedOutGame { session: *session, to_beat: None });
            }
        }
        self.player = player();
        if !self.is_relaxed {
            self.level = self.level.min(self.player.progress.reached());
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, level) = (context.link(), self.level);
        let tile = |name: &str, line: &str| html!(<><b>{ name }</b><small>{ line }</small></>);
        let paces = [
            (false, tile("Ranked", "Against the clock")),
            (true, tile("Relaxed", "No bug, no clock, any level")),
        ];
        let marks = [(true, "Flag proved mines".into()), (false, "No flags, for a bonus".into())];
        let run = if self.is_relaxed { Run::Relaxed } else { Run::Ranked };
        html! {
            <div class="page narrow">
                <Heading>{ "Cross the minefield" }</Heading>
                { for today().map(|day| self.daily(context, day)) }
                { choices(
                    "Pace",
                    "tiles",
                    paces,
                    &self.is_relaxed,
                    &link.callback(Message::Relaxed),
                ) }
                { self.chapter(context) }
                { choices(
                    "Marks",
                    "chips",
                    marks,
                    &self.player.progress.has_marks(),
                    &link.callback(Message::Marks),
                ) }
                <details><summary>{ "How to play" }</summary>{ words::rules() }</details>
                if self.player.best_score > 0 {
                    <p class="aside">
                        { format!("Your best ranked run scored {}.", self.player.best_score) }
                    </p>
                }
                <div
                    class="actions"
                >
                    if self.is_making_a_field { { thinking("Laying the mines") } }
                    <button
                        type="button"
                        class="button main"
                        onclick={link.callback(move |_| Message::Begin(run(level, fresh_seed())))}
                    >
                        { format!("Play level {level}") }
                    </button>
                </div>
            </div>
        }
    }
}

impl Menu {
    fn daily(&self, context: &Context<Self>, day: Day) -> Html {
        let progress = &self.player.progress;
        let is_saved = kept::list(Kind::MinedOut).iter().any(|game| game.id == daily_id(day));
        let (status, label) = match (progress.daily_score(day), progress.has_tried(day)) {
            (Some(0), _) => ("You did not get across.".to_owned(), "Result"),
            (Some(score), _) => (format!("You scored {score}."), "Result"),
            (None, true) if !is_saved => ("You have had your try.".to_owned(), "Practise"),
            (None, true) => ("You are on your way.".to_owned(), "Go on"),
            (None, false) => ("One try, the same for everyone.".to_owned(), "Play"),
        };
        let begin = context.link().callback(move |_| Message::Begin(Run::Daily(day)));
        html! {
            <section class="panel daily">
                <h3>{ format!("Today’s field: level {}", day.level()) }</h3>
                <p class="aside">
                    { status }
                    if progress.streak(day) > 0 {
                        { format!(" Streak: {}.", counted(progress.streak(day), "day")) }
                    }
                </p>
                if is_saved {
                    <a
                        class="button"
                        href={Route::Play(Kind::MinedOut, daily_id(day)).to_string()}
                    >
                        { label }
                    </a>
                } else {
                    <button type="button" class="button" onclick={begin}>
                        { if progress.has_tried(day) { "Practise" } else { label } }
                        { spoken(" today’s field") }
                    </button>
                }
            </section>
        }
    }

    fn chapter(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let first = self.level.get() - self.level.place_in_chapter() as u32;
        let levels = (first..).take(Level::PER_CHAPTER as usize).filter_map(Level::new);
        let is_open = |level: &Level| self.is_relaxed || *level <= self.player.progress.reached();
        let level = |level: Level| {
            html! {
                <label>
                    <input
                        type="radio"
                        name="Level"
                        checked={level == self.level}
                        disabled={!is_open(&level)}
                        onchange={link.callback(move |_| Message::Level(level))}
                    />
                    <b>{ level.get() }</b>
                    <small>{ level.name() }</small>
                </label>
            }
        };
        let turn = |icon, label, first: Option<u32>| {
            let level = first.and_then(Level::new).filter(is_open)?;
            Some(tool(icon, label, link.callback(move |_| Message::Level(level))))
        };
        html! {
            <fieldset class="choices tiles levels">
                <legend>{ format!("Chapter {}", self.level.chapter()) }</legend>
                <span class="pager">
                    { for turn(Icon::Back, "Earlier chapter", first.checked_sub(Level::PER_CHAPTER)) }
                    { for turn(Icon::Forward, "Next chapter", first.checked_add(Level::PER_CHAPTER)) }
                </span>
                <div>{ for levels.map(level) }</div>
            </fieldset>
        }
    }
}

fn daily_id(day: Day) -> String {
    format!("daily-{day}")
}
