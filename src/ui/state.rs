//! All that the page knows, and what each message does to it.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::after_draw::{AfterDraw, keep_still, speak_soon};
use super::hurry::Hurry;
use super::message::{Message, Task};
use super::notice::Notice;
use super::panels::{PanelChange, Panels};
use super::recents::Recents;
use super::session::{Arrival, Session};
use super::sharing::Sharing;
use super::wording;
use crate::editor::Edit;
use crate::entry::Field;
use crate::limits::Limit;
use crate::list::List;

pub struct State {
    pub session: Session,
    pub panels: Panels,
    pub recents: Recents,
    pub notice: Notice,
    /// Present while the Share panel is open.
    pub sharing: Option<Sharing>,
    /// Rises with each refused edit, which makes the rows put their text back.
    pub refusals: u32,
    pub hurry: Option<Hurry>,
    /// Oldest first. They wait here only while the second download is on its way.
    pub tasks: Vec<Task>,
    pub has_download_failed: bool,
    pub send: Callback<Message>,
    speech: Option<Timeout>,
}

impl State {
    pub fn new(send: Callback<Message>) -> Self {
        let mut state = Self {
            session: Session::new(),
            panels: Panels::default(),
            recents: Recents::default(),
            notice: Notice::default(),
            sharing: None,
            refusals: 0,
            hurry: None,
            tasks: Vec::new(),
            has_download_failed: false,
            send,
            speech: None,
        };
        state.update(Message::Navigated);
        state
    }

    pub fn update(&mut self, message: Message) {
        let is_typing = matches!(message, Message::Edit(Edit::Type(..) | Edit::Title(_)));
        // Whatever ends a spell of typing lets the chart above the form catch up.
        if !is_typing && self.hurry.as_ref().is_some_and(|hurry| hurry.is_typing) {
            keep_still();
        }
        self.hurry = is_typing.then(|| Hurry::new(true, &self.send));
        let outcome = self.handle(message);
        self.report(outcome);
    }

    /// Tells the user of a refusal, and a screen reader of the picks as they now stand.
    pub fn report(&mut self, outcome: Result<(), Limit>) {
        if let Err(limit) = outcome {
            self.notice = Notice::problem(limit.to_string());
            self.refusals += 1;
        }
        // A hurry ends in a message of its own.
        self.speech = self.hurry.is_none().then(|| speak_soon(wording::spoken(&self.session.results)));
    }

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
                self.hurry_to_verdict();
                self.notice = Notice::plain("Undone.".to_owned());
                AfterDraw::Focus("#dismiss").schedule();
            }
            // Another tap on a button that is still waiting adds nothing.
            Message::Task(task) if self.tasks.contains(&task) => {}
            Message::Task(task) => self.tasks.push(task),
            Message::Panel(change) => {
                if let PanelChange::Rename(Some(_)) = change {
                    AfterDraw::Focus("#rename").schedule();
                }
                self.panels.change(change);
            }
            Message::Dismiss => self.notice.hide(),
            Message::Navigated => self.follow_address(),
            Message::DownloadFailed => self.has_download_failed = true,
            Message::Redraw => keep_still(),
            Message::PageHidden => self.session.address.flush(),
        }
        Ok(())
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Limit> {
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

    pub fn open(&mut self, list: List, notice: Notice) {
        self.session.open(list);
        self.start_afresh(notice);
        self.hurry_to_verdict();
        AfterDraw::ShowVerdict.schedule();
    }

    /// After a change to the whole list, the verdict is drawn before the models.
    pub fn hurry_to_verdict(&mut self) {
        self.hurry = Some(Hurry::new(false, &self.send));
    }

    /// Lets paging hide any of the rows that are there now.
    pub fn page_all_rows(&mut self) {
        self.panels.typed_from = self.session.list().rows.last().map_or(0, |row| row.id);
    }

    fn start_afresh(&mut self, notice: Notice) {
        self.notice = notice;
        self.panels = Panels::default();
        self.tasks.retain(|task| !task.is_for_open_list());
        self.page_all_rows();
    }

    fn follow_address(&mut self) {
        let arrival = self.session.follow_address();
        self.start_afresh(Notice::default());
        match arrival {
            Arrival::Known => {}
            Arrival::NewList => self.notice = Notice::quiet(wording::opened(self.session.list())),
            Arrival::BadLink(error) => self.notice = Notice::problem(error.to_string()),
            Arrival::SharedText(text) => self.tasks.push(Task::Read(text)),
        }
    }
}
