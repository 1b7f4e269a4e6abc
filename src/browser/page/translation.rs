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
    root: Node,
    /// A part of `root` that another program draws, whose changes are that program's business.
    except: Option<Node>,
    /// What others have changed since the last redraw.
    changes: Rc<RefCell<Vec<MutationRecord>>>,
}

impl Translation {
    /// Takes the selectors of the elements.
    pub fn new(root: &str, except: Option<&str>) -> Option<Self> {
        let except: Option<Node> = except.and_then(dom::find);
        let changes: Rc<RefCell<Vec<MutationRecord>>> = Rc::default();
        let (seen, ignored) = (changes.clone(), except.clone());
        let note = Closure::<dyn Fn(Array)>::new(move |records| seen.borrow_mut().extend(outside(&ignored, &records)));
        let observer = MutationObserver::new(note.into_js_value().unchecked_ref()).ok()?;
        Some(Self { observer, root: dom::find(root)?, except, changes })
    }

    /// Call after a redraw.
    pub fn watch(&self) {
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        self.observer.observe_with_options(&self.root, &options).ok();
    }

    /// Call before a redraw.
    pub fn undo(&self) {
        let mut changes = self.changes.take();
        changes.extend(outside(&self.except, &self.observer.take_records()));
        self.observer.disconnect();
        changes.iter().rev().for_each(reverse);
    }
}

fn outside(part: &Option<Node>, records: &Array) -> Vec<MutationRecord> {
    let is_inside = |record: &MutationRecord| part.as_ref().is_some_and(|part| part.contains(record.target().as_ref()));
    records.iter().map(JsCast::unchecked_into).filter(|record| !is_inside(record)).collect()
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
