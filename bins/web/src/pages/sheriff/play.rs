//! A game in progress: what to show next, and to whom.

use sheriff_core::{Action, Observation, Seat, Session, Turn, View};
use yew::prelude::*;

use super::bags::{self, Sight};
use super::judging::Judging;
use super::packing::Packing;
use super::table::{self, Term};
use super::{name, scores, teaching};
use crate::browser::kept::Kept;
use crate::browser::worker::{self, or_tell};
use crate::data::jobs::Answer;
use crate::data::saved::Summary;
use crate::data::sheriff::{self, SheriffGame, Tip};
use crate::pages::Opened;
use crate::pages::widgets::{Cover, Heading, main_button, thinking};

const SECRETS: &str =
    "Until the end, another player’s bag that passed counts as what they declared.";

pub(crate) struct Play {
    game: Kept<SheriffGame>,
    /// Who has lifted the cover.
    holder: Option<Seat>,
    tip: Option<Action>,
}

pub(crate) enum Message {
    Lift(Seat),
    Move(Action),
    Moved(Box<Answer<sheriff::Play>>),
    AskForTip(Option<Seat>),
    Tip(Answer<Tip>),
    /// So many bags have now been shown.
    Shown(usize),
}

impl Component for Play {
    type Message = Message;
    type Properties = Opened<SheriffGame>;

    fn create(context: &Context<Self>) -> Self {
        let game = context.props().game.clone();
        let mut play = Self { game, holder: None, tip: None };
        play.send(context);
        play
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let link = context.link();
        match message {
            Message::Move(_) | Message::AskForTip(_) if self.game.sent.is_some() => return false,
            Message::Lift(seat) => self.holder = Some(seat),
            Message::Move(action) => {
                self.game.sent = Some(action);
                // Others will look at what came of a bag. A sheriff has nothing to hide.
                self.holder = self.holder.filter(|_| matches!(action, Action::Judge(..)));
                self.send(context);
            }
            Message::Moved(answer) => {
                (self.game.sent, self.tip) = (None, None);
                if let Some(session) = or_tell(*answer) {
                    self.game.session = session;
                }
                let view = self.any_view();
                self.holder = self.holder.filter(|&holder| holder == view.sheriff());
                self.save();
            }
            Message::AskForTip(merchant) => {
                worker::ask(&Tip(self.game.session.clone(), merchant), link.callback(Message::Tip));
            }
            Message::Tip(answer) => self.tip = or_tell(answer),
            Message::Shown(bags) => {
                self.game.bags_shown = bags;
                self.save();
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, news) = (&self.game.session, self.news());
        let after = news.last().and_then(|&turn| session.view_after(turn, self.any_view().seat()));
        let view = &after.as_ref().map_or(self.any_view(), Observation::view);
        let term = self.term();
        // Between people, the stalls and the scores would give away what a passed bag held.
        let is_secret = term.is_some() && self.game.table.only_person().is_none();
        let holder = self.holder.filter(|_| news.is_empty());
        let declared = is_secret.then(|| view.as_declared(holder));
        let view = &declared.as_ref().map_or(*view, Observation::view);
        let stage = match (session.waiting_for(), session.outcome()) {
            _ if self.game.sent.is_some() => thinking("The others are thinking"),
            _ if !news.is_empty() => self.results(context, view, news),
            (Some(seat), _) => self.question(context, session, seat),
            (None, Some(outcome)) => scores::ending(&self.game, view, &outcome),
            (None, None) => Html::default(),
        };
        html! {
            <div class="page sheriff">
                { table::strip(view, term) }
                <section class="stage">{ stage }</section>
                <div class="side">
                    { table::races(view, term.is_none()) }
                    if is_secret { <p class="aside">{ SECRETS }</p> }
                    { teaching::rules(view) }
                </div>
            </div>
        }
    }
}

impl Play {
    fn send(&mut self, context: &Context<Self>) {
        if let Some(action) = self.game.sent {
            let then = context.link().callback(|answer| Message::Moved(Box::new(answer)));
            worker::ask(&sheriff::Play(self.game.session.clone(), action), then);
        }
        self.save();
    }

    /// For what is on the table, which is the same from every seat.
    fn any_view(&self) -> View<'_> {
        let seat = self.game.table.only_person().or(Seat::new(0));
        self.game.session.view(seat.expect("a table has a first seat"))
    }

    /// The next bags to show, which one sheriff settled.
    fn news(&self) -> &[Turn] {
        let unshown = self.any_view().turns().get(self.game.bags_shown..).unwrap_or_default();
        unshown.chunk_by(|&a, &b| Term::of(a) == Term::of(b)).next().unwrap_or_default()
    }

    /// The one on the screen, or `None` at the final scores.
    fn term(&self) -> Option<Term> {
        let now = self.game.session.waiting_for().map(|_| Term::now(&self.any_view()));
        self.news().first().map(|&turn| Term::of(turn)).or(now)
    }

    fn results(&self, context: &Context<Self>, view: &View<'_>, news: &[Turn]) -> Html {
        let (person, shown) = (self.game.table.only_person(), self.game.bags_shown + news.len());
        let sheriff = news[0].sheriff();
        html! {
            <>
                <Heading step={shown}>
                    if Some(sheriff) == person {
                        { "Your verdict" }
                    } else {
                        <bdi>{ name(view, sheriff) }</bdi>
                        { " at the gate" }
                    }
                </Heading>
                if self.game.is_taught && person.is_some() { { teaching::for_result(view, news) } }
                <ul class="bags">
                    { for news.iter().map(|&turn| bags::settled(view, turn, Sight::Only(person))) }
                </ul>
                <div class="actions">
                    { main_button(
                        "Go on",
                        context.link().callback(move |_| Message::Shown(shown)),
                    ) }
                </div>
            </>
        }
    }

    fn question(&self, context: &Context<Self>, session: &Session, seat: Seat) -> Html {
        let (link, view) = (context.link(), session.view(seat));
        if self.game.table.only_person().is_none() && self.holder != Some(seat) {
            let role = if view.sheriff() == seat {
                "The bags are ready for the sheriff."
            } else {
                "Your cards are for your eyes only."
            };
            let onlift = link.callback(move |_| Message::Lift(seat));
            return html!(<Cover name={name(&view, seat)} {onlift}><p>{ role }</p></Cover>);
        }
        let (seen, tip, make_move) =
            (Observation::from(view), self.tip, link.callback(Message::Move));
        let lesson = |teach: fn(&View<'_>) -> Html| {
            if self.game.is_taught { teach(&view) } else { Html::default() }
        };
        if view.sheriff() == seat {
            let ontip = link.callback(|merchant| Message::AskForTip(Some(merchant)));
            html!(
                <Judging
                    {seen}
                    {tip}
                    lesson={lesson(teaching::for_sheriff)}
                    {ontip}
                    onjudge={make_move}
                />
            )
        } else {
            let ontip = link.callback(|()| Message::AskForTip(None));
            html!(
                <Packing
                    {seen}
                    {tip}
                    lesson={lesson(teaching::for_merchant)}
                    {ontip}
                    onsend={make_move}
                />
            )
        }
    }

    fn save(&mut self) {
        let view = self.any_view();
        let names = Vec::from_iter(view.seats().map(|seat| name(&view, seat))).join(", ");
        let round = self.term().map_or("Over".to_owned(), |term| term.in_words(&view));
        let is_over = self.term().is_none();
        self.game.save(Summary { text: format!("{round} · {names}"), is_over });
    }
}
