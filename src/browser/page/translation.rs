//! A browser's translation swaps the page's text nodes for its own, and Yew would go on updating the detached ones.
//! So the originals are put back before each redraw, and the translation then does its work again.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{MutationObserver, MutationObserverInit, MutationRecord, Node, NodeList};

use super::dom;

pub struct Translation {
    observer: MutationObserver,
    /// What others have changed since the last redraw.
    changes: Rc<RefCell<Vec<JsValue>>>,
}

impl Translation {
    pub fn new() -> Option<Self> {
        let changes: Rc<RefCell<Vec<JsValue>>> = Rc::default();
        let seen = changes.clone();
        let note = Closure::<dyn Fn(Array)>::new(move |records: Array| seen.borrow_mut().extend(records.iter()));
        Some(Self { observer: MutationObserver::new(note.into_js_value().unchecked_ref()).ok()?, changes })
    }

    /// Call after a redraw.
    pub fn watch(&self) {
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        dom::find::<Node>("#app").map(|app| self.observer.observe_with_options(&app, &options));
    }

    /// Call before a redraw.
    pub fn undo(&self) {
        let mut changes = self.changes.take();
        changes.extend(self.observer.take_records().iter());
        self.observer.disconnect();
        changes.into_iter().rev().for_each(|change| reverse(&change.unchecked_into()));
    }
}

fn nodes(list: &NodeList) -> impl Iterator<Item = Node> {
    (0..list.length()).filter_map(|index| list.item(index))
}

fn reverse(change: &MutationRecord) {
    let (added, removed) = (change.added_nodes(), change.removed_nodes());
    // Other additions, such as a password manager's, are left alone.
    let is_text = |node: Node| node.node_type() == Node::TEXT_NODE || node.node_name() == "FONT";
    if let Some(parent) = change.target().filter(|_| removed.length() > 0 || nodes(&added).any(is_text)) {
        nodes(&added).for_each(|node| drop(parent.remove_child(&node)));
        nodes(&removed).for_each(|node| drop(parent.insert_before(&node, change.next_sibling().as_ref())));
    }
}
