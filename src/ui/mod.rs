//! The page. One component holds the state, and draws each part into its place in `index.html`.

mod dock;
mod header;
mod lists;
pub mod models;
mod pacing;
mod pick;
mod sheets;
mod widgets;

use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::pacing::Pacing;
use self::widgets::{View, flag};
use crate::app::route::{Form, Overlay, Screen};
use crate::app::{Action, State, update};
use crate::browser::page::announcer::Announcer;
use crate::browser::page::models::ModelsProgram;
use crate::browser::page::translation::Translation;
use crate::browser::page::{Browser, Dispatch, clippings, clock, dom};
use crate::list::ListId;
use crate::wording;

pub fn start() {
    if let Some(root) = dom::find("#root") {
        yew::Renderer::<Page>::with_root(root).render();
    }
}

struct Page {
    state: State,
    browser: Browser,
    models: ModelsProgram,
    send: Callback<Action>,
    translation: Option<Translation>,
    announcer: Announcer,
    pacing: Rc<Pacing>,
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

    /// What fills the screen. When that changes, a long list is drawn a screenful at a time.
    fn main_view(&self) -> (ListId, usize, bool) {
        (self.state.route.list, self.state.route.screen.tab(), self.state.shows_form())
    }

    /// Tells the styles what is shown, for the parts of `index.html` that Yew does not draw.
    fn mark_body(&self) {
        let state = &self.state;
        let has_form = state.shows_form() && (state.route.screen.is_pick() || state.has_form_beside());
        let is_start = state.shows_introduction() || state.route.screen.form() == Form::Started;
        let is_adding = state.route.overlay == Some(Overlay::Add);
        dom::mark_body("data-screen", ["pick", "models", "lists"][state.route.screen.tab()]);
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
            flag(has_form || is_adding || (state.route.screen.is_pick() && !state.quick.text.is_empty())),
        );
    }
}

impl Component for Page {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|action| action);
        let dispatch = send.clone();
        let dispatch: Dispatch = Rc::new(move |action| dispatch.emit(action));
        let models = ModelsProgram::new(dispatch.clone());
        let (browser, state, actions) = Browser::start(dispatch);
        let translation = Translation::new("#app", Some(models::ROOT));
        let (announcer, pacing) = (Announcer::default(), Rc::default());
        let mut page = Self { state, browser, models, send, translation, announcer, pacing, had_focus: false };
        page.run(actions);
        page
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let main_view = self.main_view();
        self.run(vec![action]);
        if main_view != self.main_view() {
            self.pacing.restart();
        }
        let needs_drawing = self.browser.take_needs_drawing();
        // Removing the focused control sends an action of its own, which must not make the page forget the focus.
        self.had_focus |= needs_drawing && dom::has_focus();
        if let Some(translation) = self.translation.as_ref().filter(|_| needs_drawing) {
            translation.undo();
        }
        needs_drawing
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let state = &self.state;
        let view = &View { state, send: &self.send, pacing: &self.pacing };
        let draw_if = |is_shown: bool, part: fn(&View) -> Html| if is_shown { part(view) } else { Html::default() };
        let has_pick = state.route.screen.is_pick() || state.has_form_beside();
        let parts = [
            ("#header", header::header(view)),
            ("#sheet", sheets::sheet(view)),
            ("#answer", draw_if(has_pick, pick::top)),
            ("#start-links", draw_if(has_pick && self.state.shows_introduction(), pick::start_links)),
            ("#places", draw_if(has_pick, pick::places)),
            ("#lists", draw_if(state.route.screen == Screen::Lists, lists::screen)),
            ("#messages", dock::messages(view)),
            ("#tabs", dock::tabs(view)),
        ];
        parts.into_iter().filter_map(|(slot, part)| Some(create_portal(part, dom::find(slot)?))).collect()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let name = (!self.state.list().is_empty()).then(|| self.state.store.name(self.state.list()));
        dom::set_title(&wording::lists::tab_title(name.as_ref()));
        self.mark_body();
        match self.state.route.screen {
            Screen::Models => self.models.show(self.state.list(), self.state.answer(), self.state.panels.is_wide),
            _ => self.models.hide(),
        }
        self.announcer.say(wording::answer::spoken(self.state.answer()));
        // The control that had the focus is gone, as after Delete, so the keyboard goes on from the notice or the top.
        if std::mem::take(&mut self.had_focus) && !dom::has_focus() && !dom::focus("#messages .quiet") {
            dom::focus("main");
        }
        dom::centre_pressed(".stops");
        dom::centre_pressed(".road");
        self.browser.after_drawing();
        if self.pacing.advance() {
            let (pacing, send) = (self.pacing.clone(), self.send.clone());
            spawn_local(async move {
                // The photos in view would otherwise queue behind the next draws.
                clippings::photos_shown().await;
                pacing.resume();
                send.emit(Action::Refresh);
            });
        }
        self.translation.iter().for_each(Translation::watch);
    }
}
