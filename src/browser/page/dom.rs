//! The few things done to the page that Yew does not do.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlDocument, HtmlElement, HtmlInputElement, HtmlTextAreaElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn click(selector: &str) {
    find::<HtmlElement>(selector).inspect(|element| element.click());
}

/// Gives an element the focus without scrolling to it. Returns true if there is one.
pub fn focus(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find::<HtmlElement>(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Scrolls no further than it takes to bring an element into view.
pub fn scroll_to(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    find::<Element>(selector).inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

/// Scrolls a sideways row so that its pressed button is in the middle, unless that has been done for this button.
pub fn centre_pressed(selector: &str) -> Option<()> {
    let row: HtmlElement = find(selector)?;
    let pressed: HtmlElement = row.query_selector("[aria-pressed=true]").ok()??.unchecked_into();
    let label = pressed.text_content()?;
    if row.get_attribute("data-centred").as_ref() != Some(&label) {
        row.set_scroll_left(pressed.offset_left() - (row.offset_width() - pressed.offset_width()) / 2);
        row.set_attribute("data-centred", &label).ok()?;
    }
    Some(())
}

/// Types text at the caret, as a paste does, so that the field's own Undo takes it back.
pub fn insert_text(text: &str) {
    document().unchecked_into::<HtmlDocument>().exec_command_with_show_ui_and_value("insertText", false, text).ok();
}

pub fn blur() {
    document().active_element().map(|element| element.unchecked_into::<HtmlElement>().blur());
}

pub fn has_focus() -> bool {
    document().active_element().is_some_and(|element| element != *body())
}

/// The nearest element that matches, from the event's target up.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Of an input, a text area or a select.
pub fn value(event: &Event) -> String {
    event.target().map(|target| target.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}

pub fn quick_box() -> Option<HtmlTextAreaElement> {
    find("#quick")
}

/// What is being typed is at the end of the box, so the caret keeps its distance from the end.
pub fn set_quick_box(text: &str) {
    if let Some(quick) = quick_box().filter(|quick| quick.value() != text) {
        let length = quick.text_length();
        let [start, end] =
            [quick.selection_start(), quick.selection_end()].map(|at| length - at.ok().flatten().unwrap_or(length));
        quick.set_value(text);
        // Safari would give the box the focus, and bring the keyboard up.
        if document().active_element().is_some_and(|element| element == **quick) {
            quick
                .set_selection_range(quick.text_length().saturating_sub(start), quick.text_length().saturating_sub(end))
                .ok();
        }
        quick.set_scroll_top(quick.scroll_height());
        // The loader keeps the text for a reload.
        Event::new("change").and_then(|event| quick.dispatch_event(&event)).ok();
    }
}

fn focused_row() -> Option<(Element, Element)> {
    let field = document().active_element()?;
    Some((field.closest(".row").ok()??, field))
}

fn focus_field(row: &Element, selector: &str) -> Option<()> {
    let input: HtmlInputElement = row.query_selector(selector).ok()??.unchecked_into();
    let end = input.value().encode_utf16().count() as u32;
    input.focus().and_then(|()| input.set_selection_range(end, end)).ok()
}

/// Name, stars, reviews, and on to the next row. Someone who leaves the names out is taken past them.
pub fn focus_next_field() {
    let next = |(row, field): (Element, Element)| match field.get_attribute("name")?.as_str() {
        "name" => focus_field(&row, "[name=stars]"),
        "stars" => focus_field(&row, "[name=reviews]"),
        _ => {
            let is_named = row.get_attribute("data-name").is_some_and(|name| !name.is_empty());
            focus_field(&row.next_element_sibling()?, if is_named { "[name=name]" } else { "[name=stars]" })
        }
    };
    focused_row().and_then(next);
}

pub fn focus_stars() {
    focused_row().and_then(|(row, _)| focus_field(&row, "[name=stars]"));
}

pub fn set_title(title: &str) {
    if document().title() != title {
        document().set_title(title);
    }
}

/// For the styles of the parts of `index.html` that Yew does not draw.
pub fn mark_body(attribute: &str, value: &str) {
    if body().get_attribute(attribute).as_deref() != Some(value) {
        body().set_attribute(attribute, value).ok();
    }
}
