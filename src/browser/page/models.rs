//! Joins the page to the Models screen, which is a program of its own. `static/models.js` stands between them.

use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::Dispatch;
use crate::app::models_screen::ModelsEdit;
use crate::formats::link;
use crate::list::List;
use crate::scoring::answer::Answer;

#[wasm_bindgen(js_namespace = forkcast)]
extern "C" {
    #[wasm_bindgen(js_name = showModels)]
    fn show_models(fragment: &str, now: i32, is_wide: bool, on_edit: &JsValue);
    #[wasm_bindgen(js_name = hideModels)]
    fn hide_models();
}

/// The page's side.
pub struct ModelsProgram {
    on_edit: JsValue,
    /// The answer for the list that it was last given, and whether the window was wide.
    shown: Option<(Rc<Answer>, bool)>,
}

impl ModelsProgram {
    pub fn new(dispatch: Dispatch) -> Self {
        let on_edit = Closure::<dyn Fn(Vec<u8>)>::new(move |bytes: Vec<u8>| {
            postcard::from_bytes(&bytes).into_iter().flat_map(ModelsEdit::actions).for_each(&*dispatch);
        });
        Self { on_edit: on_edit.into_js_value(), shown: None }
    }

    pub fn show(&mut self, list: &List, answer: &Rc<Answer>, is_wide: bool) {
        if !self.shown.as_ref().is_some_and(|shown| Rc::ptr_eq(&shown.0, answer) && shown.1 == is_wide) {
            self.shown = Some((answer.clone(), is_wide));
            show_models(&link::encode(list), answer.now.0, is_wide, &self.on_edit);
        }
    }

    pub fn hide(&mut self) {
        if self.shown.take().is_some() {
            hide_models();
        }
    }
}

/// The Models program's side. `on_edit` is the function that the page gave it.
pub fn send_edit(on_edit: &Function, edit: &ModelsEdit) {
    let bytes = postcard::to_allocvec(edit).unwrap_or_default();
    on_edit.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..])).ok();
}
