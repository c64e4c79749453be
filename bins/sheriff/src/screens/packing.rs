//! The person as a merchant: first the cards, then the declaration and the bribe.

use parlour_term::{Arrow, Key};
use parlour_text::counted;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sheriff_core::{Action, Bag, Bot, Cards, Coins, Good, Turn, Verdict, View};

use super::cards::{self, Card};
use super::goods::{FAINT, GOLD, chip};
use super::page::Page;
use super::words::{brought_by, claim, coins, grouped, heading, name, prospect, tip};
use super::{Keys, TIP_KEY, bag_list, step_round};

pub(super) struct Packing {
    /// Sorted by good.
    hand: Vec<Slot>,
    cursor: usize,
    keeps_the_rest: bool,
    /// `None` while the cards are being chosen.
    declaration: Option<Declaration>,
    tip: Option<Bag>,
    /// Why the last key did nothing.
    objection: Option<String>,
}

#[derive(Clone, Copy)]
struct Slot {
    good: Good,
    is_packed: bool,
}

/// What the sheriff is told.
#[derive(Clone, Copy)]
struct Declaration {
    declared: Good,
    bribe: Coins,
}

impl Packing {
    pub(super) fn new(view: &View<'_>) -> Self {
        let hand = sorted_hand(view, Cards::EMPTY);
        let keeps_the_rest = view.edition().keeps_cards();
        Self { hand, cursor: 0, keeps_the_rest, declaration: None, tip: None, objection: None }
    }

    fn packed(&self) -> Cards {
        self.hand.iter().filter(|slot| slot.is_packed).map(|slot| slot.good).collect()
    }

    fn bag(&self, declaration: Declaration) -> Bag {
        Bag::new(self.packed(), declaration.declared).with_bribe(declaration.bribe)
    }

    /// Gives the move once the bag is handed over.
    pub(super) fn press(&mut self, key: Key, view: &View<'_>, adviser: impl Bot) -> Option<Action> {
        self.objection = None;
        let may_be_empty = view.edition().bag_sizes().contains(&0);
        match (key, self.declaration) {
            (TIP_KEY, _) => self.consult(view, adviser),
            (Key::Enter, Some(declaration)) => return Some(Action::Pack(self.bag(declaration))),
            // An empty bag has a key of its own, or a spare Enter would waste a turn.
            (Key::Enter, None) if self.packed().is_empty() => {
                let other_way = if may_be_empty { " Or press E to go with none." } else { "" };
                self.objection = Some(format!("Pack a card with Space or its number.{other_way}"));
            }
            (Key::Char('e'), None) if self.packed().is_empty() && may_be_empty => {
                self.close_bag(view);
            }
            (Key::Enter, None) => self.close_bag(view),
            (Key::Backspace, Some(_)) => self.declaration = None,
            (_, Some(declaration)) => self.declaration = Some(declaration.changed_by(key, view)),
            (_, None) => self.choose_cards(key, view),
        }
        None
    }

    /// Shows the wizard's bag, and at the second asking packs it.
    fn consult(&mut self, view: &View<'_>, mut adviser: impl Bot) {
        match self.tip.take() {
            None => self.tip = Some(adviser.pack(view)),
            Some(bag) => {
                self.hand = sorted_hand(view, bag.cards());
                self.declaration =
                    Some(Declaration { declared: bag.declared(), bribe: bag.bribe() });
            }
        }
    }

    fn choose_cards(&mut self, key: Key, view: &View<'_>) {
        match (key, key.arrow()) {
            (_, Some(Arrow::Up)) => self.set_packed(true, view),
            (_, Some(Arrow::Down)) => self.set_packed(false, view),
            (_, Some(way)) => self.cursor = step_round(self.cursor, self.hand.len(), way),
            (Key::SPACE, _) => self.toggle(view),
            (Key::Char(digit), _) => {
                if let Some(place) = (0..self.hand.len()).find(|&place| key_of(place) == digit) {
                    self.cursor = place;
                    self.toggle(view);
                }
            }
            _ => {}
        }
    }

    fn toggle(&mut self, view: &View<'_>) {
        self.set_packed(!self.hand[self.cursor].is_packed, view);
    }

    fn set_packed(&mut self, is_packed: bool, view: &View<'_>) {
        let limit = *view.edition().bag_sizes().end();
        if is_packed && !self.hand[self.cursor].is_packed && self.packed().len() == limit {
            self.objection = Some(format!("The bag is full: it holds {limit} cards."));
        } else {
            self.hand[self.cursor].is_packed = is_packed;
        }
    }

    /// Begins with the declaration that is nearest to the truth.
    fn close_bag(&mut self, view: &View<'_>) {
        let packed = self.packed();
        let legal = view.edition().legal_goods().iter().copied();
        let commonest = legal.rev().max_by_key(|&good| packed.count(good));
        self.declaration = commonest.map(|declared| Declaration { declared, bribe: Coins::ZERO });
    }

    pub(super) fn keys(&self) -> Keys {
        match self.declaration {
            None => vec![("Arrows", "move"), ("Space", "pack"), ("Enter", "declare"), ("T", "tip")],
            Some(_) => vec![("Enter", "hand it over"), ("Backspace", "repack"), ("T", "tip")],
        }
    }

    pub(super) fn write(&self, page: &mut Page, view: &View<'_>) {
        let sheriff = name(view, view.sheriff());
        page.line(heading(match self.declaration {
            None => {
                let (count, limit) = (self.packed().len(), *view.edition().bag_sizes().end());
                format!("Pack a bag to take past {sheriff}: {count} of {limit} cards")
            }
            Some(_) => format!("What do you tell {sheriff}?"),
        }));
        page.gap();
        page.lines(self.hand_rows(view));
        page.gap();
        match self.declaration {
            None => page.lines(self.card_notes()),
            Some(declaration) => page.lines(self.declaration_rows(declaration, view)),
        }
        page.gap();
        page.line(match (&self.objection, self.tip) {
            (Some(objection), _) => Line::from(objection.clone().red().bold()).centered(),
            (None, Some(bag)) => tip(advice(bag)),
            (None, None) => {
                Line::from(bag_list::record_as_sheriff(view, view.sheriff())).centered()
            }
        });
    }

    /// Packed cards stand a row higher, and each card's key is below it.
    fn hand_rows(&self, view: &View<'_>) -> Vec<Line<'static>> {
        let width = cards::width_of(self.hand.len());
        let advised = sorted_hand(view, self.tip.map_or(Cards::EMPTY, Bag::cards));
        let cell = |text: &str| Span::raw(format!("{text:^width$}"));
        let column = |(place, slot): (usize, &Slot)| {
            let mut rows = Vec::from(Card::Face(slot.good).rows(width));
            if slot.is_packed {
                rows.push(cell("in bag").green().bold());
            } else {
                rows.insert(0, cell(""));
            }
            let star = if advised[place].is_packed { '*' } else { ' ' };
            let key = if self.declaration.is_none() { key_of(place) } else { star };
            rows.push(if self.declaration.is_none() && place == self.cursor {
                cell(&format!(">{star}{key}{star}<")).reversed().bold()
            } else if advised[place].is_packed {
                cell(&format!("{star}{key}{star}")).magenta().bold()
            } else {
                cell(&key.to_string()).cyan()
            });
            rows
        };
        cards::side_by_side(self.hand.iter().enumerate().map(column).collect())
    }

    fn card_notes(&self) -> [Line<'static>; 3] {
        let good = self.hand[self.cursor].good;
        let worth = if good.is_legal() {
            format!(" is legal, and worth {} on your stall.", good.profit())
        } else {
            format!(" is contraband, worth {} plus {}.", good.profit(), brought_by(good))
        };
        let risk = match (good.is_legal(), coins(good.penalty())) {
            (true, fine) => {
                format!("Caught under another name, it is seized and costs you {fine}.")
            }
            (false, fine) => {
                format!("It can never be declared. Caught, it is seized and costs you {fine}.")
            }
        };
        let rest = if self.keeps_the_rest {
            "You keep the cards that you do not pack."
        } else {
            "The cards that you do not pack are discarded."
        };
        [
            Line::from(vec![chip(good, format!(" {good} ")), worth.into()]),
            risk.into(),
            rest.fg(FAINT).into(),
        ]
        .map(Line::centered)
    }

    fn declaration_rows(&self, declaration: Declaration, view: &View<'_>) -> Vec<Line<'static>> {
        let bag = self.bag(declaration);
        let declared = claim(bag.cards().len(), declaration.declared);
        let truth = if bag.is_honest() { "the truth".green() } else { "a lie".red() };
        let padding = " ".repeat(22 - declared.width() - truth.width());
        let choices = Line::from(vec![
            format!("{:>14}  ", "Left Right").cyan().bold(),
            "declare ".into(),
            declared,
            " ".into(),
            truth.bold(),
            padding.into(),
            "Up Down  ".cyan().bold(),
            "bribe ".into(),
            Span::styled(format!(" {} ", coins(declaration.bribe)), GOLD),
        ]);
        let outlook =
            |(label, verdict)| Some(prospect(label, outlook(view.forecast(bag, verdict).ok()?)));
        let prospects = [("If it passes", Verdict::Pass), ("If opened", Verdict::Inspect)];
        [choices].into_iter().chain(prospects.into_iter().filter_map(outlook)).collect()
    }
}

impl Declaration {
    fn changed_by(self, key: Key, view: &View<'_>) -> Self {
        let (legal, bribes) = (view.edition().legal_goods(), view.legal_bribes());
        let with_bribe =
            |bribe: Coins| Self { bribe: bribe.clamp(*bribes.start(), *bribes.end()), ..self };
        match key.arrow() {
            Some(Arrow::Up) => with_bribe(self.bribe + Coins::new(1)),
            Some(Arrow::Down) => with_bribe(self.bribe - Coins::new(1)),
            Some(way) => {
                let place = legal.iter().position(|&good| good == self.declared).unwrap_or(0);
                Self { declared: legal[step_round(place, legal.len(), way)], ..self }
            }
            None => self,
        }
    }
}

/// The hand by good, with the first copies of `packed` in the bag.
fn sorted_hand(view: &View<'_>, packed: Cards) -> Vec<Slot> {
    let copies = |(good, count)| {
        (0..count).map(move |copy| Slot { good, is_packed: copy < packed.count(good) })
    };
    grouped(view.edition(), view.hand()).flat_map(copies).collect()
}

/// The digits as they lie on a keyboard.
fn key_of(place: usize) -> char {
    "1234567890".chars().nth(place).unwrap_or(' ')
}

fn advice(bag: Bag) -> String {
    let cards = match bag.cards().len() {
        0 => "an empty bag".to_owned(),
        count => format!("the *cards* as {count} {}", bag.declared()),
    };
    let bribe = match bag.bribe() {
        Coins::ZERO => "no bribe".to_owned(),
        bribe => format!("bribe {bribe}"),
    };
    format!("The wizard would send {cards}, {bribe}. T copies it.")
}

fn outlook(turn: Turn) -> String {
    let goods = match turn.worth() {
        Coins::ZERO => "no goods".to_owned(),
        worth => format!("goods worth {worth}"),
    };
    let (payment, seized) = (turn.payment(), turn.confiscated().len());
    let money = match payment {
        Coins::ZERO => String::new(),
        _ if payment < Coins::ZERO => format!(", and the sheriff pays you {}", -payment),
        _ if seized > 0 => format!(", {} seized, a fine of {payment}", counted(seized, "card")),
        _ => format!(", less the bribe of {payment}"),
    };
    format!("{:>+4}  {goods}{money}", (turn.worth() - payment).get())
}
