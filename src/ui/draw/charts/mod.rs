//! The pictures. Positions are SVG attributes, because the security policy forbids inline styles.

mod curve;
mod ranges;

pub use curve::curve;
pub use ranges::ranges;
use yew::prelude::*;

use super::parts::tag;
use crate::number::format::fixed;

fn along(share: f64) -> String {
    format!("{}%", fixed(100.0 * share, 1))
}

fn line(class: &'static str, from: f64, to: f64) -> Html {
    html! { <line {class} x1={along(from)} x2={along(to)} y1="50%" y2="50%" /> }
}

fn dot(class: &'static str, x: f64, y: f64) -> Html {
    html! { <circle {class} cx={along(x)} cy={along(y)} r="5" /> }
}

fn label(class: &'static str, x: f64, y: f64, words: String) -> Html {
    html! { <text {class} x={along(x)} y={along(y)}>{ words }</text> }
}

/// Without a description it is decoration, and the text beside it says the same.
fn picture(class: &'static str, description: Option<String>, shapes: Vec<Html>) -> Html {
    let (role, hidden) = if description.is_some() { (Some("img"), None) } else { (None, Some("true")) };
    html! { <svg {class} {role} aria-hidden={hidden} aria-label={description}>{ tag("g", "", shapes) }</svg> }
}

pub fn bar(colour: &'static str, share: f64) -> Html {
    picture(colour, None, vec![line("track", 0.0, 1.0), line("fill", 0.0, share)])
}
