//! The screen's controls, and how a place and a model look wherever they appear on it.

use yew::prelude::*;

use crate::app::models_screen::{Comparison, ModelsChange, ModelsScreen, Section};
use crate::browser::page::dom;
use crate::list::limits::MAX_CHARACTERS;
use crate::list::names;
use crate::list::rows::Row;
use crate::say;
use crate::scoring::models::Model;
use crate::ui::widgets::chart::{line, picture};
use crate::ui::widgets::{flag, group, icon, span};

pub struct ModelsView<'a> {
    pub screen: &'a ModelsScreen,
    pub send: &'a Callback<ModelsChange>,
}

impl ModelsView<'_> {
    pub fn on<E: 'static>(&self, change: ModelsChange) -> Callback<E> {
        self.send.reform(move |_| change.clone())
    }

    pub fn on_input(&self, change: impl Fn(String) -> ModelsChange + 'static) -> Callback<InputEvent> {
        self.send.reform(move |event: InputEvent| change(dom::value(&event)))
    }

    pub fn button(&self, class: &'static str, label: &str, change: ModelsChange) -> Html {
        html! { <button type="button" {class} onclick={self.on(change)}>{ label }</button> }
    }

    /// A field that narrows the places by name.
    pub fn search(&self, label: &str, text: &str, change: fn(String) -> ModelsChange) -> Html {
        html! {
            <label class="field">
                <span>{ label }</span>
                <input type="text" dir="auto" value={text.to_owned()} maxlength={MAX_CHARACTERS.to_string()}
                    autocomplete="off" oninput={self.on_input(change)} />
            </label>
        }
    }

    pub fn disclosure(&self, label: &str, section: Section) -> Html {
        html! {
            <button type="button" class="quiet disclosure" aria-expanded={flag(self.screen.browsing.is_open(section))}
                onclick={self.on(ModelsChange::Toggle(section))}>{ label }{ icon("#down") }</button>
        }
    }

    /// An open section's content, marked if it is the one to scroll into view.
    pub fn unfolded(&self, section: Section, class: &'static str, content: Vec<Html>) -> Html {
        let mark = self.screen.browsing.was_opened_last(section).then_some("last-unfolded");
        html! { <div class={classes!(class, mark)}>{ content }</div> }
    }

    /// A button, and what it unfolds.
    pub fn folded(&self, section: Section, label: &str, content: &dyn Fn() -> Vec<Html>) -> Html {
        html! {
            <div class="folded">
                { self.disclosure(label, section) }
                if self.screen.browsing.is_open(section) { { self.unfolded(section, "stack", content()) } }
            </div>
        }
    }
}

/// The class that gives a model its colour and its pattern of dashes.
pub fn style(model: Model) -> &'static str {
    ["m0", "m1", "m2", "m3", "m4", "m5", "m6", "m7"][model as usize % 8]
}

/// A sample of the model's line.
pub fn swatch(model: Model) -> Html {
    group("swatch", vec![picture(style(model), None, vec![line("model-line", 0.0, 1.0)])])
}

pub fn letter(row: &Row) -> Html {
    html! { <span class="map-letter" translate="no">{ names::letter(row.letter) }</span> }
}

/// The letter comes first, to tell namesakes apart and to find the place on the map.
pub fn lettered(row: &Row) -> Html {
    html! { <span class="lettered">{ letter(row) }<bdi translate="no">{ row.place.entry().name() }</bdi></span> }
}

/// The place that a model ranks first.
pub fn pick(Comparison { answer, results, mood }: Comparison, model: Model) -> Html {
    let winners = results.ranking(model, mood).winners();
    html! {
        <>
            { lettered(answer.ranked(winners[0])) }
            if winners.len() > 1 { { span("aside", &say!("models-tied-with", count = winners.len() - 1)) } }
        </>
    }
}

/// A table may be wider than the screen, and the keyboard must be able to scroll it.
pub fn scrolling(label: String, table: Html) -> Html {
    html! { <div class="scroll" role="region" aria-label={label} tabindex="0">{ table }</div> }
}
