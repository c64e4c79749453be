//! The person as sheriff.

use parlour_term::Key;
use ratatui::text::Line;
use sheriff_core::{Action, Bot, Coins, Offer, Verdict, View};

use super::cards::{self, Card};
use super::page::Page;
use super::scoreboard::Term;
use super::words::{coins, heading, name, prospect, tip};
use super::{Keys, TIP_KEY, bag_list, step_round};

pub(super) struct Judging {
    /// The bags that may be judged next. There is at least one.
    offers: Vec<Offer>,
    cursor: usize,
    tip: Option<Verdict>,
}

impl Judging {
    /// The two prospects and the tip.
    pub(super) const ROWS_BELOW_THE_CARDS: usize = 3;

    pub(super) fn new(view: &View<'_>) -> Self {
        let offers = view.offers().filter(|&offer| allows(view, offer, Verdict::Pass)).collect();
        Self { offers, cursor: 0, tip: None }
    }

    fn offer(&self) -> Offer {
        self.offers[self.cursor]
    }

    fn can_refuse(&self, view: &View<'_>) -> bool {
        self.offer().bribe() > Coins::ZERO && allows(view, self.offer(), Verdict::PassRefusingBribe)
    }

    /// Gives the move once a verdict is chosen. Enter is none, since it also skips animations.
    pub(super) fn press(
        &mut self,
        key: Key,
        view: &View<'_>,
        mut adviser: impl Bot,
    ) -> Option<Action> {
        let verdict = match key {
            Key::Char('o') => Verdict::Inspect,
            Key::Char('p') => Verdict::Pass,
            Key::Char('r') if self.can_refuse(view) => Verdict::PassRefusingBribe,
            TIP_KEY => {
                self.tip = Some(adviser.judge(view, self.offer()));
                return None;
            }
            _ => {
                self.cursor = step_round(self.cursor, self.offers.len(), key.arrow()?);
                self.tip = None;
                return None;
            }
        };
        Some(Action::Judge(self.offer().merchant(), verdict))
    }

    pub(super) fn keys(&self, view: &View<'_>) -> Keys {
        let mut keys = vec![("O", "open"), ("P", "pass")];
        keys.extend(self.can_refuse(view).then_some(("R", "refuse")));
        keys.extend((self.offers.len() > 1).then_some(("Arrows", "other bag")));
        keys.push(("T", "tip"));
        keys
    }

    pub(super) fn write(&self, page: &mut Page, view: &View<'_>) {
        let offer = self.offer();
        let merchant = name(view, offer.merchant());
        let claim = format!("{} {}", offer.count(), offer.declared());
        page.line(heading(format!("You are sheriff. Is {merchant} really carrying {claim}?")));
        page.gap();
        bag_list::write(page, view, Term::now(view), offer.merchant());
        page.gap();
        page.picture(cards::row(&vec![Card::Back; offer.count()]));
        page.gap();
        page.line(prospect("If opened", if_opened(offer, view)));
        page.line(prospect("If it passes", self.if_passed(view)));
        page.gap();
        page.line(self.tip.map_or_else(Line::default, |verdict| tip(advice(verdict))));
    }

    fn if_passed(&self, view: &View<'_>) -> String {
        match self.offer().bribe() {
            Coins::ZERO => "no coins change hands".to_owned(),
            bribe if self.can_refuse(view) => {
                format!("you take the bribe of {}, or refuse it with R", coins(bribe))
            }
            bribe => format!("you take the bribe of {}", coins(bribe)),
        }
    }
}

fn allows(view: &View<'_>, offer: Offer, verdict: Verdict) -> bool {
    view.legal_actions().any(|action| action == Action::Judge(offer.merchant(), verdict))
}

fn if_opened(offer: Offer, view: &View<'_>) -> String {
    if offer.count() == 0 {
        return "you find nothing, and no coins change hands".to_owned();
    }
    let penalty = offer.declared().penalty();
    let highest = view.edition().goods().iter().map(|good| good.penalty()).fold(penalty, Ord::max);
    let damages = offer.damages();
    format!("you pay {damages} if it is true, or get {penalty} to {highest} for each false card")
}

fn advice(verdict: Verdict) -> String {
    let deed = match verdict {
        Verdict::Inspect => "open this bag",
        Verdict::PassRefusingBribe => "let this bag pass, and refuse the bribe",
        _ => "let this bag pass",
    };
    format!("The wizard would {deed}.")
}
