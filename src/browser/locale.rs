//! The user's language, and the device's way of writing numbers and times. static/language.js does the work.

use wasm_bindgen::prelude::*;

use crate::list::time::Moment;
use crate::wording::locale::{Locale, MomentStyle, Value};

#[wasm_bindgen(js_namespace = forkcast)]
extern "C" {
    #[wasm_bindgen(js_name = formatMessage)]
    fn format_message(id: &str, names_and_values: Vec<JsValue>) -> String;
    #[wasm_bindgen(js_name = formatNumber)]
    fn format_number(value: f64, fewest_decimals: usize, most_decimals: usize) -> String;
    #[wasm_bindgen(js_name = formatMoment)]
    fn format_moment(minutes: i32, style: u8) -> String;
    #[wasm_bindgen(js_name = formatList)]
    fn format_list(items: Vec<String>) -> String;

    /// Each language's name for itself.
    #[wasm_bindgen(js_name = languageNames)]
    pub fn language_names() -> Vec<String>;
    /// The index among those of the language chosen in Settings, if one is.
    #[wasm_bindgen(js_name = chosenLanguage)]
    pub fn chosen_language() -> Option<usize>;
    /// Remembers the choice, and reloads the page in that language. `None` follows the browser.
    #[wasm_bindgen(js_name = chooseLanguage)]
    pub fn choose_language(index: Option<usize>);
}

pub struct BrowserLocale;

impl Locale for BrowserLocale {
    fn message(&self, id: &str, arguments: &[(&str, Value)]) -> String {
        let mut names_and_values = Vec::new();
        for &(name, value) in arguments {
            names_and_values.push(name.into());
            names_and_values.push(match value {
                Value::Text(text) => text.into(),
                Value::Count(count) => count.into(),
            });
        }
        format_message(id, names_and_values)
    }

    fn number(&self, value: f64, fewest_decimals: usize, most_decimals: usize) -> String {
        format_number(value, fewest_decimals, most_decimals)
    }

    fn moment(&self, moment: Moment, style: MomentStyle) -> String {
        format_moment(moment.0, style as u8)
    }

    fn list(&self, items: &[String]) -> String {
        format_list(items.to_vec())
    }
}
