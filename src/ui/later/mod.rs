//! The second download: the reader, the models' cards, sharing, export and recent lists.
//!
//! The build moves whatever only [`Later`] can reach into a file of its own. So the verdict and the form come sooner,
//! as long as nothing else calls into those parts.

mod entering;
mod importing;
mod quick_box;
mod saved_lists;

use std::sync::OnceLock;

use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::{Callback, Html};

use super::draw::{self, View};
use super::message::{Message, Task};
use super::panels::{Paged, Panel, PanelChange};
use super::sharing::Sharing;
use super::state::State;
use crate::browser::{dom, files, share};
use crate::export;
use crate::limits::Limit;

const RETRY_MS: u32 = 2000;

pub struct Later {
    /// Does the waiting tasks, and brings the open panels up to date.
    pub catch_up: fn(&mut State),
    /// The Share panel, the recent lists and the models.
    pub draw: fn(&View) -> [Html; 3],
    listen: fn(&Callback<Message>),
}

static LATER: OnceLock<Later> = OnceLock::new();

/// `None` until it has arrived.
pub fn get() -> Option<&'static Later> {
    LATER.get()
}

#[wasm_split(later, fallible)]
fn load() -> Result<Later, SplitLoaderError> {
    Ok(Later {
        catch_up,
        draw: |view| [draw::share::panel(view), draw::recents::section(view), draw::cards::section(view)],
        listen: entering::listen,
    })
}

/// Keeps trying, since the signal may come back.
pub fn download(send: Callback<Message>) {
    spawn_local(async move {
        let later = loop {
            match load().await {
                Ok(later) => break later,
                Err(_) => send.emit(Message::DownloadFailed),
            }
            TimeoutFuture::new(RETRY_MS).await;
        };
        (LATER.get_or_init(|| later).listen)(&send);
        send.emit(Task::ReadEarlyEntries.into());
        dom::announce("forkcast:whole");
    });
}

fn catch_up(state: &mut State) {
    for task in std::mem::take(&mut state.tasks) {
        let outcome = run(state, task);
        state.report(outcome);
    }
    let State { session, panels, sharing, recents, .. } = state;
    let is_sharing = panels.is_open(Panel::Share) && session.list().has_rows();
    *sharing = is_sharing.then(|| Sharing::new(session, sharing.take()));
    if panels.is_open(Panel::Recent) || !session.list().has_rows() {
        recents.refresh(session, panels.shown(Paged::Recent));
    }
}

fn run(state: &mut State, task: Task) -> Result<(), Limit> {
    match task {
        Task::Read(text) => importing::pasted(state, &text),
        Task::Submit(text) => importing::submitted(state, &text),
        Task::ReadEarlyEntries => importing::early_entries(state),
        Task::Import(file) => importing::start_file(state, &file)?,
        Task::Imported(bytes) => importing::finish_file(state, bytes),
        Task::Export => {
            files::download("forkcast.csv", "text/csv", &export::csv(state.session.list(), &state.session.results));
        }
        Task::Share => {
            state.panels.change(PanelChange::Toggle(Panel::Share));
            copy_link(state.send.clone());
        }
        Task::Copy => copy_link(state.send.clone()),
        Task::Copied(is_copied) => state.sharing.iter_mut().for_each(|sharing| sharing.is_copied = Some(is_copied)),
        Task::ShareSheet => state.sharing.iter().for_each(|sharing| share::open_sheet(&sharing.url)),
        Task::Recent(action) => saved_lists::act(state, action)?,
    }
    Ok(())
}

/// Runs once the panel has been drawn, because a refused clipboard leaves only the link's field to copy from.
fn copy_link(send: Callback<Message>) {
    spawn_local(async move {
        if let Some(input) = dom::find("#share-link") {
            send.emit(Task::Copied(share::copy(&input).await).into());
        }
    });
}
