//! Shapes for charts. Positions are shares of the width and height, so text keeps its size at any width.

use yew::prelude::*;

use super::flag;
use crate::number::format::fixed;

fn at(share: f64) -> String {
    fixed(share * 100.0, 1) + "%"
}

/// Without a description it is decoration.
pub fn picture(colour: &'static str, description: Option<String>, shapes: Vec<Html>) -> Html {
    let (role, is_hidden) = (description.as_ref().map(|_| "img"), flag(description.is_none()));
    html! { <svg class={classes!("chart", colour)} {role} aria-hidden={is_hidden} aria-label={description}>{ shapes }</svg> }
}

pub fn line(class: &'static str, from: f64, to: f64) -> Html {
    html! { <line {class} x1={at(from)} x2={at(to)} y1="50%" y2="50%" /> }
}

pub fn dot(class: &'static str, x: f64, y: f64) -> Html {
    html! { <circle {class} cx={at(x)} cy={at(y)} r="5" /> }
}

pub fn label(class: &'static str, x: f64, y: f64, text: &str) -> Html {
    html! { <text {class} x={at(x)} y={at(y)}>{ text }</text> }
}
