//! The page. One component holds the state, and draws each part into its place in `index.html`.

mod dock;
mod header;
mod lists;
mod models;
mod pick;
mod send;
mod widgets;

use std::collections::VecDeque;
use std::rc::Rc;

use yew::prelude::*;

use self::widgets::View;
use crate::app::panels::Screen;
use crate::app::{Action, State, update};
use crate::browser::page::announcer::Announcer;
use crate::browser::page::translation::Translation;
use crate::browser::page::{Browser, dom};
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
    had_focus: bool,
}

impl Page {
    fn run(&mut self, actions: Vec<Action>) {
        let mut actions = VecDeque::from(actions);
        while let Some(action) = actions.pop_front() {
            let effects = update(&mut self.state, action);
            actions.extend(effects.into_iter().filter_map(|effect| self.browser.perform(effect)));
        }
    }
}

impl Component for Page {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|action| action);
        let dispatch = send.clone();
        let (browser, state, actions) = Browser::start(Rc::new(move |action| dispatch.emit(action)));
        let mut page = Self { state, browser, send, translation: Translation::new(), announcer: Announcer::default(), had_focus: false };
        page.run(actions);
        page
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let is_drawn = !matches!(action, Action::QuickTyped(_));
        self.had_focus = dom::has_focus();
        self.run(vec![action]);
        self.translation.iter().filter(|_| is_drawn).for_each(Translation::undo);
        is_drawn
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let view = &View { state: &self.state, send: &self.send };
        let panels = &self.state.panels;
        let shows_models = panels.screen == Screen::Models || (panels.is_wide && panels.screen == Screen::Pick);
        let parts = [
            ("#header", header::header(view)),
            ("#send", send::panel(view)),
            ("#answer", pick::answer(view)),
            ("#places", pick::places(view)),
            ("#models", if shows_models { models::screen(view) } else { Html::default() }),
            ("#lists", if panels.screen == Screen::Lists { lists::screen(view) } else { Html::default() }),
            ("#messages", dock::messages(view)),
            ("#tabs", dock::tabs(view)),
        ];
        let portals = parts.into_iter().filter_map(|(slot, part)| Some(create_portal(part, dom::find(slot)?)));
        portals.collect()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        dom::set_title(&wording::tab_title(&self.state.list));
        dom::mark_body("data-screen", ["pick", "models", "lists"][self.state.panels.screen as usize]);
        self.announcer.say(wording::answer::spoken(&self.state.answer));
        // The control that had the focus is gone, as after Delete, so the keyboard goes on from Undo.
        if self.had_focus && !dom::has_focus() {
            dom::focus("#messages .quiet");
        }
        self.translation.iter().for_each(Translation::watch);
    }
}
