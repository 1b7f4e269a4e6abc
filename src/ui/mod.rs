//! The page. One component holds the state, and draws each part into its place in `index.html`.

mod dock;
mod header;
mod lists;
mod models;
mod pacing;
mod pick;
mod sheets;
mod widgets;

use std::collections::VecDeque;
use std::rc::Rc;

use yew::prelude::*;

use self::pacing::Pacing;
use self::widgets::{View, flag};
use crate::app::panels::{Form, PanelChange, Screen, Sheet};
use crate::app::{Action, State, update};
use crate::browser::page::announcer::Announcer;
use crate::browser::page::translation::Translation;
use crate::browser::page::{Browser, clock, dom};
use crate::wording;

pub fn start() {
    if let Some(root) = dom::find("#root") {
        yew::Renderer::<Page>::with_root(root).render();
    }
}

struct Page {
    state: State,
    browser: Browser,
    send: Callback<Action>,
    translation: Option<Translation>,
    announcer: Announcer,
    pacing: Pacing,
    had_focus: bool,
}

impl Page {
    fn run(&mut self, actions: Vec<Action>) {
        let mut actions = VecDeque::from(actions);
        while let Some(action) = actions.pop_front() {
            let effects = update(&mut self.state, clock::read(), action);
            actions.extend(effects.into_iter().filter_map(|effect| self.browser.perform(effect)));
        }
    }

    /// All that typing in the quick box can change on the screen.
    fn layout(&self) -> (Screen, Form, Option<Sheet>, usize, bool) {
        let State { panels, jobs, quick, .. } = &self.state;
        (panels.screen, panels.form, panels.sheet, jobs.len(), quick.text.is_empty())
    }

    /// Tells the styles what is shown, for the parts of `index.html` that Yew does not draw.
    fn mark_body(&self) {
        let (state, panels) = (&self.state, &self.state.panels);
        let has_form = state.shows_form() && (panels.screen == Screen::Pick || panels.has_form_beside());
        let is_start = state.shows_introduction() || panels.form == Form::Started;
        let is_adding = panels.sheet == Some(Sheet::Add);
        dom::mark_body("data-screen", ["pick", "models", "lists"][panels.screen as usize]);
        dom::mark_body(
            "data-mode",
            if !state.shows_form() {
                "ranked"
            } else if is_start {
                "start"
            } else {
                "form"
            },
        );
        dom::mark_body("data-adding", flag(is_adding));
        dom::mark_body(
            "data-quick",
            flag(has_form || is_adding || (panels.screen == Screen::Pick && !state.quick.text.is_empty())),
        );
    }
}

impl Component for Page {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|action| action);
        let dispatch = send.clone();
        let (browser, state, actions) = Browser::start(Rc::new(move |action| dispatch.emit(action)));
        let (translation, announcer) = (Translation::new(), Announcer::default());
        let mut page =
            Self { state, browser, send, translation, announcer, pacing: Pacing::unlimited(), had_focus: false };
        page.run(actions);
        page
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let is_minor = matches!(action, Action::QuickTyped(_) | Action::Composing(_) | Action::ClippingsListed(_));
        // A refresh follows it, in a task of its own.
        let is_drawn_later = matches!(action, Action::WasRead { .. });
        let (layout, answer) = (self.layout(), self.state.answer.clone());
        let is_switch = matches!(
            action,
            Action::Show(_) | Action::OpenList(_) | Action::Panel(PanelChange::OpenForm(None) | PanelChange::CloseForm)
        );
        let was_showing = (self.state.panels.screen, self.state.shows_form());
        self.had_focus = dom::has_focus();
        self.run(vec![action]);
        if is_switch && was_showing != (self.state.panels.screen, self.state.shows_form()) {
            self.pacing.restart();
        }
        let is_changed = !is_minor || layout != self.layout() || !Rc::ptr_eq(&answer, &self.state.answer);
        let is_drawn = is_changed && !is_drawn_later;
        self.translation.iter().filter(|_| is_drawn).for_each(Translation::undo);
        is_drawn
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (view, panels) = (&View { state: &self.state, send: &self.send, pacing: &self.pacing }, &self.state.panels);
        let draw_if = |is_shown: bool, part: fn(&View) -> Html| if is_shown { part(view) } else { Html::default() };
        let has_pick = panels.screen == Screen::Pick || panels.has_form_beside();
        let has_aside = panels.is_wide && panels.screen == Screen::Pick && self.state.answer.results.verdict.is_some();
        let parts = [
            ("#header", header::header(view)),
            ("#sheet", sheets::sheet(view)),
            ("#answer", draw_if(has_pick, pick::top)),
            ("#start-links", draw_if(has_pick && self.state.shows_introduction(), pick::start_links)),
            ("#places", draw_if(has_pick, pick::places)),
            ("#aside", draw_if(has_aside, models::picks)),
            ("#models", draw_if(panels.screen == Screen::Models, models::screen)),
            ("#lists", draw_if(panels.screen == Screen::Lists, lists::screen)),
            ("#messages", dock::messages(view)),
            ("#tabs", dock::tabs(view)),
        ];
        parts.into_iter().filter_map(|(slot, part)| Some(create_portal(part, dom::find(slot)?))).collect()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let name = (!self.state.list.is_empty()).then(|| self.state.name_of(&self.state.list));
        dom::set_title(&wording::lists::tab_title(name.as_ref()));
        self.mark_body();
        self.announcer.say(wording::answer::spoken(&self.state.answer));
        // The control that had the focus is gone, as after Delete, so the keyboard goes on from the notice or the top.
        if self.had_focus && !dom::has_focus() && !dom::focus("#messages .quiet") {
            dom::focus("main");
        }
        self.browser.after_drawing();
        if self.pacing.advance() {
            self.browser.refresh_soon();
        }
        self.translation.iter().for_each(Translation::watch);
    }
}
