//! The one component with state: it handles every message, and hands the parts of the page to their slots.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::after_draw::{AfterDraw, speak_soon};
use super::held::{Hurry, Reason};
use super::message::{Message, RecentAction};
use super::notice::{self, Notice};
use super::panels::{Paged, Panel, PanelChange, Panels};
use super::parts::View;
use super::recent::Recents;
use super::session::{Arrival, Session};
use super::share::Sharing;
use super::{cards, intake, places, share, tools, verdict, wording};
use crate::browser::dom::{self, Spot};
use crate::browser::{self, files};
use crate::editor::Edit;
use crate::entry::Field;
use crate::export;
use crate::import::import;
use crate::limits::{Limit, check_length};
use crate::link;
use crate::list::List;
use crate::read::{Input, Problem};

pub struct App {
    session: Session,
    panels: Panels,
    recents: Recents,
    notice: Notice,
    sharing: Option<Sharing>,
    /// Rises with each refused edit, which makes the rows put their text back.
    refusals: u32,
    speech: Option<Timeout>,
    hurry: Option<Hurry>,
    send: Callback<Message>,
    /// Where the places, the tools and the models go. The quick box between them is not Yew's.
    slots: Vec<Element>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let mut app = Self {
            session: Session::new(),
            panels: Panels::default(),
            recents: Recents::default(),
            notice: Notice::default(),
            sharing: None,
            refusals: 0,
            speech: None,
            hurry: Some(Hurry::new(Reason::Loading, &send)),
            send,
            slots: ["#places", "#tools", "#models"].into_iter().filter_map(dom::find).collect(),
        };
        AfterDraw::KeepStill(Spot::of_focus_or("body")).schedule();
        app.slots.iter().for_each(|slot| slot.set_text_content(None));
        app.follow_address();
        app.refresh();
        intake::listen(&app.send);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let is_typing = matches!(message, Message::Edit(Edit::Type(..) | Edit::Title(_)));
        self.hurry = is_typing.then(|| Hurry::new(Reason::Typing, &self.send));
        if let Err(limit) = self.handle(message) {
            self.notice = Notice::problem(limit.to_string());
            self.refusals += 1;
        }
        self.refresh();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Self { session, panels, send, .. } = self;
        let view = &View {
            session,
            list: session.list(),
            results: &session.results,
            panels,
            send,
            hurry: self.hurry.as_ref(),
        };
        let slotted = [places::section(view, self.refusals), tools::section(view, &self.recents), cards::section(view)];
        let portals: Html =
            slotted.into_iter().zip(&self.slots).map(|(part, slot)| create_portal(part, slot.clone())).collect();
        html! {
            <>
                { share::section(view, self.sharing.as_ref()) }
                { verdict::section(view) }
                { notice::toast(view, &self.notice) }
                { portals }
            </>
        }
    }
}

impl App {
    fn handle(&mut self, message: Message) -> Result<(), Limit> {
        match message {
            Message::Edit(edit) => self.edit(edit)?,
            Message::ResetDials(model) => {
                for &(dial, _) in model.definition().dials {
                    self.edit(Edit::Dial(dial, String::new()))?;
                }
            }
            Message::Example(example) => self.open(List::example(example), Notice::default()),
            Message::Clear => self.open(List::default(), Notice::undoable("Cleared the list.".to_owned())),
            Message::Undo => {
                keep_still();
                self.session.undo()?;
                self.notice = Notice::plain("Undone.".to_owned());
                AfterDraw::Focus("#dismiss").schedule();
            }
            Message::Read(result, typed) => self.take_in(Rc::unwrap_or_clone(result), typed),
            Message::Export => {
                files::download("forkcast.csv", "text/csv", &export::csv(self.session.list(), &self.session.results))
            }
            Message::Share => {
                self.panels.change(PanelChange::Toggle(Panel::Share));
                AfterDraw::CopyLink(self.send.clone()).schedule();
            }
            Message::Copy => AfterDraw::CopyLink(self.send.clone()).schedule(),
            Message::Copied(is_copied) => {
                self.sharing.iter_mut().for_each(|sharing| sharing.is_copied = Some(is_copied))
            }
            Message::ShareSheet => self.sharing.iter().for_each(|sharing| browser::share::open_sheet(&sharing.url)),
            Message::Recent(action) => self.recent(action)?,
            Message::Panel(change) => {
                if let PanelChange::Rename(Some(_)) = change {
                    AfterDraw::Focus("#rename").schedule();
                }
                self.panels.change(change);
            }
            Message::Dismiss => self.notice.hide(),
            Message::Navigated => self.follow_address(),
            Message::Redraw => {}
            Message::PageHidden => self.session.address.flush(),
        }
        Ok(())
    }

    /// Brings the open panels up to date. Closed ones cost nothing.
    fn refresh(&mut self) {
        self.speech = Some(speak_soon(wording::spoken(&self.session.results)));
        let is_sharing = self.panels.is_open(Panel::Share) && self.session.list().has_rows();
        self.sharing = is_sharing.then(|| Sharing::new(&self.session, self.sharing.take()));
        if self.panels.is_open(Panel::Recent) || !self.session.list().has_rows() {
            self.recents.refresh(&self.session, self.panels.shown(Paged::Recent));
        }
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Limit> {
        keep_still();
        self.notice = match edit {
            Edit::Delete(id) => {
                AfterDraw::Focus("#undo").schedule();
                let row = self.session.list().rows.iter().find(|row| row.id == id);
                let name = row.map(|row| row.entry.get(Field::Name)).filter(|name| !name.is_empty());
                Notice::undoable(format!("Deleted {}.", name.unwrap_or("the row")))
            }
            _ => Notice::default(),
        };
        self.session.edit(|editor| editor.apply(edit))
    }

    fn open(&mut self, list: List, notice: Notice) {
        self.session.open(list);
        self.start_afresh(notice);
        AfterDraw::ShowVerdict.schedule();
    }

    fn start_afresh(&mut self, notice: Notice) {
        self.notice = notice;
        self.panels = Panels::default();
        self.page_all_rows();
    }

    fn page_all_rows(&mut self) {
        self.panels.typed_from = self.session.list().rows.last().map_or(0, |row| row.id);
    }

    fn follow_address(&mut self) {
        let arrival = self.session.follow_address();
        self.start_afresh(Notice::default());
        match arrival {
            Arrival::Known => {}
            Arrival::NewList => self.notice = Notice::quiet(notice::opened(self.session.list())),
            Arrival::BadLink(error) => self.notice = Notice::problem(error.to_string()),
            Arrival::SharedText(text) => self.send.emit(intake::take(&text, false)),
        }
    }

    fn take_in(&mut self, result: Result<Input, Problem>, typed: Option<String>) {
        let reading = match result {
            Ok(Input::Places(reading)) => reading,
            Ok(Input::List(list)) => {
                let notice = Notice::undoable(notice::opened(&list));
                return self.open(list, notice);
            }
            Err(problem) => return self.notice = Notice::problem(problem.to_string()),
        };
        keep_still();
        let remarks = notice::remarks(&reading);
        match self.session.edit(|editor| import(editor, reading.found)) {
            Ok(summary) => {
                let is_settled = summary.unranked + summary.guessed == 0 && remarks.is_empty() && !summary.mixes_sites;
                self.notice = notice::imported(&summary, remarks);
                if is_settled {
                    self.notice.hide_soon(&self.send);
                }
                if typed.is_none() && summary.added > 0 {
                    self.page_all_rows();
                    let is_long = summary.added > self.panels.shown(Paged::Rows);
                    self.hurry = is_long.then(|| Hurry::new(Reason::Loading, &self.send));
                    // Rows that need the user come before the verdict.
                    if summary.unranked + summary.guessed == 0 && reading.skipped.is_empty() {
                        AfterDraw::ShowVerdict.schedule();
                    }
                }
            }
            Err(limit) => {
                self.notice = Notice::problem(limit.to_string());
                intake::put_in_quick_box(&typed.unwrap_or_default());
            }
        }
    }

    fn recent(&mut self, action: RecentAction) -> Result<(), Limit> {
        match action {
            RecentAction::Open(key) => match self.session.saved.load(&key).map(|saved| link::decode(&saved.fragment)) {
                Some(Ok(list)) => self.open(list, Notice::default()),
                Some(Err(error)) => self.notice = Notice::problem(error.to_string()),
                None => {}
            },
            RecentAction::Rename(key, title) => {
                check_length(&title)?;
                self.panels.renaming = None;
                AfterDraw::Focus("#recent").schedule();
                if self.session.saved.is_current(&key) {
                    self.edit(Edit::Title(title))?;
                } else if !self.session.saved.rename(&key, title) {
                    self.notice = Notice::problem("That list could not be renamed.".to_owned());
                }
            }
            RecentAction::Delete(key) => {
                if self.session.saved.is_current(&key) {
                    self.open(List::default(), Notice::default());
                }
                self.recents.deleted = self.session.saved.delete(&key);
                self.notice =
                    Notice::with_undo("Deleted the saved list.".to_owned(), Message::Recent(RecentAction::Restore));
                AfterDraw::Focus("#undo").schedule();
            }
            RecentAction::Restore => {
                let is_restored = self.recents.deleted.take().is_some_and(|saved| self.session.saved.write(&saved));
                self.notice = Notice::plain(
                    if is_restored { "Undone." } else { "The list could not be saved again." }.to_owned(),
                );
            }
        }
        Ok(())
    }
}

fn keep_still() {
    AfterDraw::KeepStill(Spot::of_focus_or("#places > section")).schedule();
}
