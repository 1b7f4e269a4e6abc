//! The few things done to the page that Yew does not do.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, HtmlTextAreaElement};

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn click(selector: &str) {
    find::<HtmlElement>(selector).inspect(|element| element.click());
}

pub fn focus(selector: &str) {
    find::<HtmlElement>(selector).map(|element| element.focus());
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

pub fn set_quick_box(text: &str) {
    if let Some(quick) = quick_box().filter(|quick| quick.value() != text) {
        quick.set_value(text);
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

/// `Jan 02 2027`, in the user's time zone. Loading the browser's locale data would slow the Lists screen.
pub fn date(time: u64) -> String {
    let date = String::from(js_sys::Date::new(&(time as f64).into()).to_date_string());
    date.split_once(' ').map(|(_weekday, date)| date.to_owned()).unwrap_or_default()
}
