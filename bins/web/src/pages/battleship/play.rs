//! A game in progress: placing, the cover between two people, and shooting.

use battleship_core::{Cell, Fleet, Game, Seat};
use parlour_text::counted;
use yew::prelude::*;

use super::battle::{Battle, name, side};
use super::board::Board;
use super::ending::ending;
use super::placing::Placing;
use super::ships::roster;
use crate::browser::fresh_seed;
use crate::browser::kept::Kept;
use crate::browser::notice::{self, Notice};
use crate::browser::worker::{self, or_tell};
use crate::data::advice::{Advise, Chances, Note};
use crate::data::battleship::{Advance, Advanced, BattleshipGame, Opponent};
use crate::data::jobs::Answer;
use crate::data::saved::Summary;
use crate::pages::Opened;
use crate::pages::widgets::{Cover, Heading, Icon, problem, thinking};

pub(crate) struct Play {
    game: Kept<BattleshipGame>,
    /// `None` until the worker has restored it.
    battle: Option<Result<Battle, String>>,
    /// Which of two people has lifted the cover.
    holder: Option<Seat>,
    aimed: Vec<Cell>,
    is_waiting: bool,
    has_heat_map: bool,
    chances: Option<Chances>,
}

pub(crate) enum Message {
    Lift(Seat),
    Arrange(Fleet),
    Ready,
    Aim(Cell),
    Fire,
    Advanced(Box<Answer<Advance>>),
    ToggleHeatMap,
    /// With how many shots had been fired when they were asked for.
    Chances(usize, Answer<Advise>),
}

impl Component for Play {
    type Message = Message;
    type Properties = Opened<BattleshipGame>;

    fn create(context: &Context<Self>) -> Self {
        let mut play = Self {
            game: context.props().game.clone(),
            battle: None,
            holder: None,
            aimed: Vec::new(),
            is_waiting: false,
            has_heat_map: false,
            chances: None,
        };
        play.advance(context, None);
        play
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Arrange(_) | Message::Ready | Message::Aim(_) | Message::Fire
                if self.is_waiting =>
            {
                return false;
            }
            Message::Lift(seat) => self.holder = Some(seat),
            Message::Arrange(fleet) => {
                self.game.draft = Some(fleet);
                self.save();
            }
            Message::Ready => self.advance(context, self.game.draft.clone()),
            Message::Aim(cell) => self.aim(context, cell),
            Message::Fire => self.advance(context, None),
            Message::Advanced(answer) => {
                self.take_in(*answer);
                self.ask_for_chances(context);
            }
            Message::ToggleHeatMap => {
                self.has_heat_map ^= true;
                self.ask_for_chances(context);
            }
            Message::Chances(shots, answer) => {
                if self.battle().is_some_and(|battle| battle.session.reports().len() == shots) {
                    self.chances = or_tell(answer).flatten().map(|outlook| outlook.chances);
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let battle = match &self.battle {
            None => return thinking("Setting out the boards"),
            Some(Err(cause)) => return problem(&format!("This saved game is damaged: {cause}.")),
            Some(Ok(battle)) => battle,
        };
        match (self.due(), &self.game.draft) {
            (None, _) => ending(&self.game.setup, battle),
            (Some(seat), _) if self.is_shared() && self.holder != Some(seat) => {
                cover(battle, seat, link.callback(move |_| Message::Lift(seat)))
            }
            (Some(seat), Some(fleet)) => {
                let owner = if self.is_shared() {
                    format!(", {}", name(&battle.session, seat))
                } else {
                    String::new()
                };
                html! {
                    <Placing
                        title={format!("Hide your fleet{owner}")}
                        fleet={fleet.clone()}
                        onchange={link.callback(Message::Arrange)}
                        onready={link.callback(|_| Message::Ready)}
                    />
                }
            }
            (Some(seat), None) => self.shooting(context, battle, seat),
        }
    }
}

impl Play {
    fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()?.as_ref().ok()
    }

    /// `None` at the end. A challenge ends at the sender's last hit.
    fn due(&self) -> Option<Seat> {
        let session = &self.battle()?.session;
        session.waiting_for().filter(|&seat| match &self.game.setup.opponent {
            Opponent::Challenge(challenge) => session.score(seat) < challenge.hits,
            _ => true,
        })
    }

    fn is_shared(&self) -> bool {
        matches!(self.game.setup.opponent, Opponent::Friend(_))
    }

    /// Places a fleet or fires what is aimed. With neither, it only restores the game.
    fn advance(&mut self, context: &Context<Self>, fleet: Option<Fleet>) {
        self.is_waiting = true;
        let job = Advance {
            session: self.game.session.clone(),
            fleet,
            shots: self.aimed.clone(),
            seed: fresh_seed(),
        };
        worker::ask(&job, context.link().callback(|answer| Message::Advanced(Box::new(answer))));
    }

    fn aim(&mut self, context: &Context<Self>, cell: Cell) {
        let Some(session) = self.battle().map(|battle| &battle.session) else { return };
        let Some(view) = session.waiting_for().map(|seat| session.view(seat)) else { return };
        let (is_untried, shots) = (view.reply_at(cell).is_none(), view.salvo_size());
        if self.aimed.contains(&cell) {
            self.aimed.retain(|&other| other != cell);
        } else if is_untried && self.aimed.len() < shots {
            self.aimed.push(cell);
            if !self.game.setup.rules.has_salvoes() {
                self.advance(context, None);
            }
        }
    }

    fn take_in(&mut self, answer: Answer<Advance>) {
        self.is_waiting = false;
        self.aimed.clear();
        let restore = |Advanced { session: stored, record, wrecks, draft }| {
            let session = record.replay().map_err(|cause| cause.to_string())?;
            Ok((stored, draft, Battle { record, session, wrecks }))
        };
        let (stored, draft, battle) = match answer.and_then(restore) {
            Ok(restored) => restored,
            Err(cause) if self.battle.is_none() => return self.battle = Some(Err(cause)),
            Err(cause) => return notice::tell(Notice::Failed(cause)),
        };
        let due = battle.session.waiting_for();
        if self.is_shared() && self.holder != due {
            (self.holder, self.chances, self.has_heat_map) = (None, None, false);
        }
        // A restored game has the draft of whoever was placing. After a move it is another's turn.
        let earlier = self.game.draft.take().filter(|_| self.battle.is_none());
        self.game.draft = draft.map(|shuffled| earlier.unwrap_or(shuffled));
        (self.game.session, self.battle) = (stored, Some(Ok(battle)));
        self.save();
    }

    fn ask_for_chances(&mut self, context: &Context<Self>) {
        if self.has_heat_map
            && let Some(Battle { session, .. }) = self.battle()
            && let Some(seat) = session.waiting_for()
        {
            let notes = session.view(seat).shots().iter().map(Note::from).collect();
            let shots = session.reports().len();
            let then = context.link().callback(move |answer| Message::Chances(shots, answer));
            worker::ask(&Advise { rules: session.rules(), notes }, then);
        } else {
            self.chances = None;
        }
    }

    fn shooting(&self, context: &Context<Self>, battle: &Battle, seat: Seat) -> Html {
        let (link, session, enemy) = (context.link(), &battle.session, seat.other());
        let (view, found) = (session.view(seat), battle.found_by(seat));
        let target = Board {
            chances: self.chances.as_ref().filter(|_| self.has_heat_map),
            aimed: &self.aimed,
            fresh: if session.rules().has_salvoes() {
                battle.latest(seat).len()
            } else {
                view.shots().len().min(1)
            },
            onpick: Some(link.callback(Message::Aim)),
            ..Board::new("Their waters", view, &found)
        };
        let own = Board {
            fresh: battle.latest(enemy).len(),
            ..Board::new("Your fleet", session.view(enemy), session.ships(seat))
        };
        let is_last = |seat| session.reports().last().is_some_and(|shot| shot.by() == seat);
        let left = view.salvo_size().saturating_sub(self.aimed.len());
        let fire = move |_| (left == 0).then_some(Message::Fire);
        let order = if left > 0 { format!("Aim {left} more") } else { "Fire the salvo".into() };
        html! {
            <div
                class={classes!("page", "waters", "battle", session.is_solo().then_some("narrow"))}
            >
                <Heading>{ self.call_to_fire(battle, seat) }</Heading>
                <div class="news" role="status">
                    if is_last(seat) || !self.is_shared() { { battle.news(seat) } }
                    if is_last(enemy) { { battle.news(enemy) } }
                    if session.game().is_some_and(Game::awaits_last_shot) {
                        <p><b>{ "This is your last shot. Finish their fleet to draw." }</b></p>
                    }
                    if session.reports().is_empty() {
                        <p>{ "Tap a cell of their waters." }</p>
                    }
                </div>
                { side(&target) }
                if !session.is_solo() { { side(&own) } }
                <div class="tools">
                    { roster(session.rules(), &battle.wrecks[seat.index()]) }
                    <button
                        type="button"
                        class="button"
                        aria-pressed={self.has_heat_map.to_string()}
                        onclick={link.callback(|_| Message::ToggleHeatMap)}
                    >
                        { Icon::Target }
                        { "Heat map" }
                    </button>
                    if session.rules().has_salvoes() {
                        <button
                            type="button"
                            class="button main"
                            aria-disabled={(left > 0).to_string()}
                            onclick={link.batch_callback(fire)}
                        >
                            { order }
                        </button>
                    }
                </div>
                <p class="aside rules">{ session.rules().in_words() }</p>
            </div>
        }
    }

    fn call_to_fire(&self, battle: &Battle, seat: Seat) -> String {
        let number = battle.session.view(seat).shots().len() + 1;
        match &self.game.setup.opponent {
            Opponent::Bot(bot) => format!("You against {bot}"),
            Opponent::Friend(_) => format!("Your turn, {}", name(&battle.session, seat)),
            Opponent::Challenge(it) => {
                format!(
                    "Shot {number}. To beat: {} in {}",
                    counted(it.hits, "hit"),
                    counted(it.shots, "shot")
                )
            }
        }
    }

    fn save(&mut self) {
        let Some(Battle { session, .. }) = self.battle() else { return };
        let [first, second] =
            Seat::ALL.map(|seat| format!("{} {}", session.name(seat), session.score(seat)));
        let text = if session.is_solo() {
            format!("A challenge · {first}")
        } else {
            format!("{first}, {second}")
        };
        let is_over = self.due().is_none();
        self.game.save(Summary { text, is_over });
    }
}

/// The last turn's shots are no secret, so both may look at those.
fn cover(battle: &Battle, seat: Seat, onlift: Callback<MouseEvent>) -> Html {
    let (session, shooter) = (&battle.session, seat.other());
    let (found, label) = (battle.found_by(shooter), format!("Shots of {}", name(session, shooter)));
    let board = Board {
        fresh: battle.latest(shooter).len(),
        ..Board::new(&label, session.view(shooter), &found)
    };
    html! {
        <div class="page narrow waters">
            <Cover name={name(session, seat)} {onlift}>
                if board.fresh == 0 {
                    <p>{ "Your fleet is for your eyes only." }</p>
                } else {
                    { battle.news(shooter) }
                    { board.draw() }
                }
            </Cover>
        </div>
    }
}
