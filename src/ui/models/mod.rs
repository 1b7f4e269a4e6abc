//! The Models screen: the map of picks, the models' cards side by side, and their track records.
//!
//! It is a program of its own, with its own Yew root in `#models`. `static/models.js` fetches it and passes it the list.

mod card;
mod curve;
mod details;
mod dials;
mod map;
mod parts;
mod records;
mod scores;
mod trial;

use std::cell::RefCell;

use web_sys::Element;
use yew::AppHandle;
use yew::prelude::*;

use self::parts::ModelsView;
use super::widgets::{flag, group, heading, paragraph};
use crate::app::models_screen::{ModelsChange, ModelsEdit, ModelsScreen};
use crate::browser::page::dom;
use crate::browser::page::translation::Translation;
use crate::list::List;
use crate::list::example::Example;
use crate::list::time::Moment;
use crate::say;
use crate::scoring::models::{Model, Mood};
use crate::wording::models;

pub(super) const ROOT: &str = "#models";

/// The open list, as the page hands it over.
pub struct HandedList {
    pub list: List,
    pub now: Moment,
    pub is_wide: bool,
    pub on_edit: Callback<ModelsEdit>,
}

thread_local! {
    static RUNNING: RefCell<Option<AppHandle<Models>>> = const { RefCell::new(None) };
}

/// `None` empties the screen, which keeps its state for the next time.
pub fn show(shown: Option<HandedList>) {
    RUNNING.with_borrow_mut(|running| {
        if running.is_none() {
            *running = dom::find(ROOT).map(|root| yew::Renderer::with_root(root).render());
        }
        if let Some(models) = running {
            models.send_message(Message::Show(shown.map(Box::new)));
        }
    });
}

enum Message {
    Show(Option<Box<HandedList>>),
    Change(ModelsChange),
}

/// What to scroll once the screen has been drawn.
enum ScrollTarget {
    ToUnfolded,
    TableToTop,
}

struct Models {
    screen: Option<ModelsScreen>,
    /// `None` while another screen is showing.
    on_edit: Option<Callback<ModelsEdit>>,
    send: Callback<ModelsChange>,
    scroll: Option<ScrollTarget>,
    translation: Option<Translation>,
}

impl Component for Models {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message::Change);
        Self { screen: None, on_edit: None, send, scroll: None, translation: Translation::new(ROOT, None) }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Show(None) => self.on_edit = None,
            Message::Show(Some(shown)) => {
                if let Some(screen) = &mut self.screen {
                    screen.show(&shown.list, shown.now);
                }
                self.screen.get_or_insert_with(|| ModelsScreen::new(&shown.list, shown.now)).is_wide = shown.is_wide;
                self.on_edit = Some(shown.on_edit);
            }
            Message::Change(change) => {
                let (Some(screen), Some(on_edit)) = (&mut self.screen, &self.on_edit) else { return false };
                self.scroll = match change {
                    ModelsChange::Toggle(section) if !screen.browsing.is_open(section) => {
                        Some(ScrollTarget::ToUnfolded)
                    }
                    ModelsChange::SortBy(_) | ModelsChange::Filter(_) => Some(ScrollTarget::TableToTop),
                    _ => None,
                };
                let is_release = matches!(change, ModelsChange::ReleaseSlider);
                let edit = screen.change(change);
                // The page answers an edit with the edited list. Drawing before then would put the old value back.
                if let Some(edit) = edit {
                    on_edit.emit(edit);
                    return false;
                } else if is_release {
                    return false;
                }
            }
        }
        self.translation.iter().for_each(Translation::undo);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        match (&self.screen, &self.on_edit) {
            (Some(screen), Some(_)) => draw(&ModelsView { screen, send: &self.send }),
            _ => Html::default(),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        match self.scroll.take() {
            Some(ScrollTarget::ToUnfolded) => dom::scroll_to(".last-unfolded"),
            Some(ScrollTarget::TableToTop) => {
                dom::find::<Element>(".all-scores .scroll").iter().for_each(|table| table.set_scroll_top(0))
            }
            None => {}
        }
        self.translation.iter().for_each(Translation::watch);
    }
}

fn draw(view: &ModelsView) -> Html {
    let screen = view.screen;
    if screen.answer.results.verdict.is_none() {
        return html! { <>{ summary(view) }{ sources(view) }{ records::section(view) }</> };
    }
    let shown = if screen.is_wide { &Model::ALL[..] } else { &screen.cards };
    let card = |(side, &model)| card::card(view, model, (!screen.is_wide).then_some(side));
    html! {
        <>
            { moods(view) }
            { map::section(view, shown) }
            { summary(view) }
            { group(if screen.is_wide { "model-cards all" } else { "model-cards" }, shown.iter().enumerate().map(card).collect()) }
            { records::section(view) }
            { scores::section(view) }
            { sources(view) }
        </>
    }
}

/// How the models stand to the answer on Pick, and which places they leave out.
fn summary(view: &ModelsView) -> Html {
    let comparison = view.screen.comparison();
    let verdict = match &comparison.results.verdict {
        Some(verdict) => models::verdict(comparison, verdict),
        None => say!("models-no-places"),
    };
    let out = models::out_of_the_running(comparison.answer);
    html! {
        <section class="card stack">
            if let Some(decision) = models::decision(comparison.answer) { { paragraph("decision", &decision) } }
            { paragraph("", &verdict) }
            if !out.is_empty() {
                <div class="left-out">
                    { heading(&say!("models-out")) }
                    { out.iter().map(|line| paragraph("aside", line)).collect::<Html>() }
                </div>
            }
        </section>
    }
}

fn moods(view: &ModelsView) -> Html {
    let chosen = view.screen.comparison().mood;
    let option = |mood: Mood| {
        html! {
            <button type="button" aria-pressed={flag(mood == chosen)} onclick={view.on(ModelsChange::Mood(mood))}>
                { say!("models-mood", mood = models::mood_key(mood)) }
            </button>
        }
    };
    group("segments", Mood::BOTH.map(option).to_vec())
}

fn sources(view: &ModelsView) -> Html {
    let open = |label: String, example| view.button("", &label, ModelsChange::Edit(ModelsEdit::OpenExample(example)));
    html! {
        <section class="card stack">
            <h2>{ say!("models-articles") }</h2>
            { paragraph("", &say!("models-sources")) }
            <div class="buttons">
                { open(say!("models-coffee-example"), Example::Coffee) }
                { open(say!("models-lunch-example"), Example::Lunch) }
            </div>
        </section>
    }
}
