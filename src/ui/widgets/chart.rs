//! Shapes for charts. Positions are shares of the width and height, so text keeps its size at any width.

use std::fmt::Write;

use yew::prelude::*;

use super::flag;
use crate::number::format::trimmed;

pub fn at(share: f64) -> String {
    trimmed((share * 1000.0).round() / 10.0) + "%"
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

/// Paths are drawn on a grid this many units wide and high, which is stretched to the chart.
const GRID: f64 = 1000.0;

fn path(class: &'static str, d: String) -> Html {
    html! { <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true"><path {class} {d} /></svg> }
}

fn add_point(path: &mut String, command: char, point: [f64; 2]) {
    let [x, y] = point.map(|share| (share * GRID).round() as i32);
    write!(path, "{command}{x} {y}").ok();
}

/// Any number of lines as one shape.
pub fn strokes(class: &'static str, lines: &[Vec<[f64; 2]>]) -> Html {
    let mut d = String::new();
    for (index, &point) in lines.iter().flat_map(|line| line.iter().enumerate()) {
        add_point(&mut d, if index == 0 { 'M' } else { 'L' }, point);
    }
    path(class, d)
}

/// Any number of dots as one shape. Each is a very short line with round ends.
pub fn dots(class: &'static str, points: &[[f64; 2]]) -> Html {
    let mut d = String::new();
    for &point in points {
        add_point(&mut d, 'M', point);
        d += "h.1";
    }
    path(class, d)
}

/// A rule at each tick, with its label below the chart or to its left.
pub fn grid(across: &[(f64, String)], down: &[(f64, String)]) -> Html {
    let (mut rules, mut labels) = (Vec::new(), Vec::new());
    for (x, text) in across {
        rules.push(vec![[*x, 0.0], [*x, 1.0]]);
        labels.push(label("below middle", *x, 1.0, text));
    }
    for (y, text) in down {
        rules.push(vec![[0.0, *y], [1.0, *y]]);
        labels.push(label("side end", 0.0, *y, text));
    }
    html! { <g>{ strokes("rules", &rules) }{ labels }</g> }
}

/// The ticks of a logarithmic axis of reviews, from one power of ten to another.
pub fn powers_of_ten([left, right]: [u32; 2]) -> Vec<(f64, String)> {
    const NAMES: [&str; 9] = ["1", "10", "100", "1K", "10K", "100K", "1M", "10M", "100M"];
    let step = if right - left > 5 { 2 } else { 1 };
    let tick =
        |index| (f64::from(index * step) / f64::from(right - left), NAMES[(left + index * step) as usize].into());
    (0..1 + (right - left) / step).map(tick).collect()
}
