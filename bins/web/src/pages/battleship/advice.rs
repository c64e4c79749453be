//! Notes the replies of a game that is played elsewhere, and shows where to fire next.

use battleship_core::{Cell, Naming, ShipKind};
use parlour_text::{counted, listed};
use yew::prelude::*;

use super::board::Board;
use super::ships::roster;
use crate::browser::kept::Kept;
use crate::browser::worker::{self, or_tell};
use crate::data::advice::{Advise, Note, Notebook, Outlook, ShotResult};
use crate::data::battleship::Wreck;
use crate::data::jobs::Answer;
use crate::data::saved::Summary;
use crate::pages::Opened;
use crate::pages::widgets::{Heading, Icon, button, main_button, select};

const REPLIES: [(ShotResult, &str); 3] =
    [(ShotResult::Miss, "Miss"), (ShotResult::Hit, "Hit"), (ShotResult::Sunk, "Sunk")];

pub(crate) struct Advice {
    notebook: Kept<Notebook>,
    /// Before each change, with the cell that it was about.
    history: Vec<(Notebook, Cell)>,
    /// How often a ship has been asked for. The heading takes the focus back after each.
    namings: usize,
    /// It stays on show while the next is worked out.
    outlook: Option<Outlook>,
    is_impossible: bool,
    /// How many questions the worker has yet to answer.
    unanswered: usize,
    /// Another cell than the one advised.
    chosen: Option<Cell>,
    /// A reply that waits for the name of its ship.
    unnamed: Option<ShotResult>,
}

pub(crate) enum Message {
    Choose(Cell),
    Reply(ShotResult),
    Note(ShotResult, Option<ShipKind>),
    Erase(Cell),
    Undo,
    Salvo(usize),
    Advised(Answer<Advise>),
}

impl Component for Advice {
    type Message = Message;
    type Properties = Opened<Notebook>;

    fn create(context: &Context<Self>) -> Self {
        let notebook = context.props().game.clone();
        let mut advice = Self {
            notebook,
            history: Vec::new(),
            namings: 0,
            outlook: None,
            is_impossible: false,
            unanswered: 0,
            chosen: None,
            unnamed: None,
        };
        advice.ask(context);
        advice
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let was_naming = self.unnamed.is_some();
        match message {
            Message::Choose(cell) => (self.chosen, self.unnamed) = (Some(cell), None),
            Message::Reply(result) if self.is_named(result) => {
                self.unnamed = self.cell().and(Some(result))
            }
            Message::Reply(result) => {
                return Component::update(self, context, Message::Note(result, None));
            }
            Message::Note(result, ship) => {
                let Some(at) = self.cell() else { return false };
                self.history.push(((*self.notebook).clone(), at));
                self.notebook.note(Note { at, result, ship });
                (self.chosen, self.unnamed) = (None, None);
                self.ask(context);
            }
            Message::Erase(cell) => {
                self.history.push(((*self.notebook).clone(), cell));
                self.notebook.erase(cell);
                (self.chosen, self.unnamed) = (Some(cell), None);
                self.ask(context);
            }
            Message::Undo => {
                let Some((before, cell)) = self.history.pop() else { return false };
                (*self.notebook, self.chosen) = (before, Some(cell));
                self.ask(context);
            }
            Message::Salvo(shots) => {
                self.notebook.salvo = shots;
                self.notebook.due.clear();
                self.ask(context);
            }
            Message::Advised(answer) => {
                self.unanswered -= 1;
                if let Some(outlook) = or_tell(answer).filter(|_| self.unanswered == 0) {
                    self.take_in(outlook);
                }
            }
        }
        self.namings += usize::from(was_naming && self.unnamed.is_none());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, Notebook { rules, due, .. }) = (context.link(), &*self.notebook);
        let (radar, aimed) = (self.notebook.question().radar(), Vec::from_iter(self.cell()));
        let wrecks = self.outlook.as_ref().map_or(&[][..], |outlook| &outlook.wrecks);
        let found = Wreck::ships(wrecks);
        let board = Board {
            chances: self.outlook.as_ref().map(|outlook| &outlook.chances),
            aimed: &aimed,
            best: due,
            onpick: Some(link.callback(Message::Choose)),
            ..Board::new("Their waters", radar.view(), &found)
        };
        let sizes = (1..=rules.ships().len())
            .map(|shots| (shots, format!("{} a salvo", counted(shots, "shot"))));
        html! {
            <div class="page waters advice">
                <div role="status"><Heading step={self.namings}>{ self.headline() }</Heading></div>
                { board.draw() }
                <div class="tools">
                    { roster(*rules, wrecks) }
                    if rules.has_salvoes() {
                        { select(
                            "Shots in your salvo".into(),
                            sizes,
                            &self.notebook.salvo,
                            link.callback(Message::Salvo),
                        ) }
                    }
                </div>
                <div class="actions">{ self.replies(context) }</div>
            </div>
        }
    }
}

impl Advice {
    /// The one that a reply is about.
    fn cell(&self) -> Option<Cell> {
        self.chosen.or(self.notebook.due.first().copied())
    }

    fn is_named(&self, result: ShotResult) -> bool {
        let (rules, naming) = (self.notebook.rules, self.notebook.rules.naming());
        rules.kinds().len() > 1
            && match result {
                ShotResult::Miss => false,
                ShotResult::Hit => naming == Naming::Hit,
                ShotResult::Sunk => naming != Naming::Never,
            }
    }

    fn ask(&mut self, context: &Context<Self>) {
        self.unanswered += 1;
        worker::ask(&self.notebook.question(), context.link().callback(Message::Advised));
        self.save();
    }

    fn take_in(&mut self, outlook: Option<Outlook>) {
        let best = outlook.as_ref().map_or(&[][..], |outlook| &outlook.best);
        if self.notebook.due.is_empty() || best.is_empty() {
            self.notebook.due = best.iter().copied().take(self.notebook.salvo).collect();
        }
        (self.is_impossible, self.outlook) = (outlook.is_none(), outlook);
        self.save();
    }

    fn is_won(&self) -> bool {
        self.outlook.as_ref().is_some_and(|outlook| outlook.best.is_empty())
    }

    fn headline(&self) -> String {
        let chance = |cell| self.outlook.as_ref().map_or(0, |outlook| outlook.chances.at(cell));
        match &self.notebook.due[..] {
            [] if self.unanswered > 0 => "Thinking…".to_owned(),
            _ if self.is_impossible => "These replies cannot all be true".to_owned(),
            [] => "Every ship is sunk".to_owned(),
            cells if self.notebook.salvo > 1 => format!("Fire at {}", listed(cells, "and")),
            [best, ..] => format!("Fire at {best}, with {}%", chance(*best)),
        }
    }

    fn replies(&self, context: &Context<Self>) -> Html {
        let (link, cell) = (context.link(), self.cell());
        if let (Some(result), Some(cell)) = (self.unnamed, cell) {
            let ship = |&kind: &ShipKind| {
                let label = html!(
                    <>{ kind.name() }<small>{ format!(" {}", kind.length()) }</small></>
                );
                button(label, link.callback(move |_| Message::Note(result, Some(kind))))
            };
            return html! {
                <>
                    <div class="whole">
                        <Heading>{ format!("Which ship was at {cell}?") }</Heading>
                    </div>
                    { for self.notebook.rules.kinds().iter().map(ship) }
                    { button("Not told", link.callback(move |_| Message::Note(result, None))) }
                    { button("Cancel", link.callback(move |_| Message::Choose(cell))) }
                </>
            };
        }
        let notes = &self.notebook.notes;
        let noted = notes.iter().find(|note| Some(note.at) == cell);
        let action = |verb, cell: Cell, onclick| {
            button(html!(<>{ Icon::Undo }{ format!("{verb} {cell}") }</>), onclick)
        };
        let erase = |verb, cell| action(verb, cell, link.callback(move |_| Message::Erase(cell)));
        // A reload forgets the history.
        let undo = match (noted, self.history.last()) {
            (Some(note), _) => Some(erase("Erase", note.at)),
            (None, Some(&(_, cell))) => {
                Some(action("Undo", cell, link.callback(|_| Message::Undo)))
            }
            (None, None) => notes.last().map(|note| erase("Undo", note.at)),
        };
        let reply = |(result, label): (ShotResult, &'static str)| {
            let onclick = link.callback(move |_| Message::Reply(result));
            html!(
                <button
                    type="button"
                    class="button reply"
                    aria-disabled={cell.is_none().to_string()}
                    {onclick}
                >
                    { label }
                </button>
            )
        };
        let prompt = match cell {
            Some(cell) if noted.is_some() => format!("Correct the reply for {cell}"),
            Some(cell) => format!("Reply for {cell}, or tap a cell"),
            None if self.is_impossible => {
                "Undo the last, or tap a wrong one to correct it.".to_owned()
            }
            None => String::new(),
        };
        html! {
            <>
                <div class="whole"><p>{ prompt }</p>{ for undo }</div>
                if self.is_won() && cell.is_none() {
                    { main_button("New game", self.again()) }
                } else {
                    { for REPLIES.map(reply) }
                }
            </>
        }
    }

    fn again(&self) -> Callback<MouseEvent> {
        let rules = self.notebook.rules;
        Callback::from(move |_| Kept::begin(Notebook::new(rules)))
    }

    fn save(&mut self) {
        let Notebook { rules, notes, .. } = &*self.notebook;
        let text = format!("{} · {}", rules.size(), counted(notes.len(), "shot"));
        let is_over = self.is_won() || notes.is_empty();
        self.notebook.save(Summary { text, is_over });
    }
}
