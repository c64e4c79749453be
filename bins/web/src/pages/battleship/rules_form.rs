//! Chooses a preset, and changes it.

use battleship_core::{Naming, Rules, Size};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::worker;
use crate::data::battleship::{HouseRules, Turn};
use crate::data::jobs::Answer;
use crate::pages::widgets::{capitalised, choices, select};

#[derive(Properties, PartialEq)]
pub(super) struct RulesFormProps {
    pub(super) first: Rules,
    /// `None` while the form makes no game.
    pub(super) onchange: Callback<Option<Rules>>,
}

pub(super) struct RulesForm {
    form: HouseRules,
    rules: Answer<HouseRules>,
}

pub(super) enum Message {
    Edit(HouseRules),
    Checked(Answer<HouseRules>),
}

impl Component for RulesForm {
    type Message = Message;
    type Properties = RulesFormProps;

    fn create(context: &Context<Self>) -> Self {
        Self { form: context.props().first.into(), rules: Ok(context.props().first) }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edit(form) => {
                worker::ask(&form, context.link().callback(Message::Checked));
                context.props().onchange.emit(None);
                self.form = form;
            }
            Message::Checked(rules) => {
                context.props().onchange.emit(rules.clone().ok());
                self.rules = rules;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let form = &self.form;
        let tile = |it: Rules| html!(<><b>{ it.name() }</b><small>{ summary(it) }</small></>);
        let mut presets = Vec::from_iter(Rules::ALL.iter().map(|&it| (it.into(), tile(it))));
        // Those that people know come first.
        presets.sort_by_key(|(it, _): &(HouseRules, _)| {
            !matches!(it.preset, Rules::Classic | Rules::Sea)
        });
        let choose_preset = context.link().callback(Message::Edit);
        let sides = || (Size::SHORTEST_SIDE..=Size::LONGEST_SIDE).map(|it| (it, it.to_string()));
        let touching = [(true, "May touch".into()), (false, "Keep apart".into())];
        let turns = [
            (Turn::OneShot, "One shot".into()),
            (Turn::UntilAMiss, "Until a miss".into()),
            (Turn::Salvo, "A salvo".into()),
        ];
        let naming = [
            (Naming::Never, "Never".into()),
            (Naming::Sunk, "When sunk".into()),
            (Naming::Hit, "On each hit".into()),
        ];
        let ships = self.edit(context, |form, event: InputEvent| {
            form.ships = event.target_unchecked_into::<HtmlInputElement>().value();
        });
        html! {
            <>
                { choices("Rules", "tiles", presets, form, &choose_preset) }
                <details open={!context.props().first.is_preset()}>
                    <summary>{ "Change the board or the rules" }</summary>
                    <div class="field size">
                        { "Board" }
                        { select(
                            "Columns".into(),
                            sides(),
                            &form.columns,
                            self.edit(context, |form, it| form.columns = it),
                        ) }
                        { "×" }
                        { select(
                            "Rows".into(),
                            sides(),
                            &form.rows,
                            self.edit(context, |form, it| form.rows = it),
                        ) }
                    </div>
                    <label class="field">
                        { "Ships’ lengths" }
                        <input
                            type="text"
                            autocomplete="off"
                            maxlength="60"
                            value={form.ships.clone()}
                            oninput={ships}
                        />
                    </label>
                    { choices(
                        "Ships",
                        "chips",
                        touching,
                        &form.touch,
                        &self.edit(context, |form, it| form.touch = it),
                    ) }
                    { choices(
                        "A turn",
                        "chips",
                        turns,
                        &form.turn,
                        &self.edit(context, |form, it| form.turn = it),
                    ) }
                    { choices(
                        "A ship is named",
                        "chips",
                        naming,
                        &form.names,
                        &self.edit(context, |form, it| form.names = it),
                    ) }
                </details>
                <div role="status">
                    { match &self.rules {
                        Ok(rules) => html!(<p class="aside">{rules.in_words()}</p>),
                        Err(cause) => html!(<p class="refusal">{capitalised(cause)}{"."}</p>),
                    } }
                </div>
            </>
        }
    }
}

impl RulesForm {
    fn edit<T: 'static>(
        &self,
        context: &Context<Self>,
        change: fn(&mut HouseRules, T),
    ) -> Callback<T> {
        let form = self.form.clone();
        context.link().callback(move |value| {
            let mut form = form.clone();
            change(&mut form, value);
            Message::Edit(form)
        })
    }
}

fn summary(preset: Rules) -> &'static str {
    match preset {
        Rules::Classic => "The boxed game",
        Rules::Sea => "The paper game",
        Rules::Standard => "Ten ships",
        Rules::Course => "Hit and go again",
        Rules::Utec => "Four ships",
        _ => "",
    }
}
