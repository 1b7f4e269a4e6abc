//! The trial dot: moving it, and saying which models would pick it.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::parts::{ModelsView, swatch};
use crate::app::models_screen::{Arrow, ModelsChange};
use crate::number::format::fixed;
use crate::say;
use crate::scoring::models::{Model, Mood};
use crate::scoring::pick_map::Axes;
use crate::ui::widgets::chart::at;
use crate::ui::widgets::{group, heading, paragraph};
use crate::wording::models::map;

/// The map's picture with the dot over it. A mouse drags from anywhere. A finger drags only the dot, so that a swipe
/// still scrolls the page, and a tap elsewhere brings the dot there.
pub fn surface(view: &ModelsView, axes: Axes, picture: Html) -> Html {
    let (comparison, trial) = (view.screen.comparison(), view.screen.browsing.trial);
    let picked_by = comparison.results.picked_by(Mood::Safe, trial.stars(), trial.reviews);
    let picked_by: Vec<String> = picked_by.into_iter().map(Model::key).collect();
    let (stars, spoken) = (fixed(trial.stars(), 1), map::trial_spoken(comparison, trial));
    // The security policy forbids a style attribute, but not the property.
    let position = format!("left:{};top:{}", at(axes.x(trial.reviews)), at(axes.y(trial.stars())));
    html! {
        <div class="surface" onpointerdown={handler(view, grab)}
            onpointermove={handler(view, drag)}
            onclick={handler(view, move_to)}>
            { picture }
            <div class="trial" data-testid="trial" data-stars={stars.clone()} data-reviews={trial.reviews.to_string()}
                data-picked-by={picked_by.join(" ")} ~style={position} tabindex="0" role="slider" aria-label={say!("models-trial-keys")}
                aria-valuemin="1" aria-valuemax="5" aria-valuenow={stars} aria-valuetext={spoken}
                onkeydown={handler(view, step)} />
        </div>
    }
}

fn handler<E: 'static>(view: &ModelsView, change: fn(&E) -> Option<ModelsChange>) -> Callback<E> {
    let send = view.send.clone();
    Callback::from(move |event| change(&event).into_iter().for_each(|change| send.emit(change)))
}

/// The element that the event happened in, and the surface.
fn targets(event: &Event) -> Option<(Element, Element)> {
    let target: Element = event.target()?.unchecked_into();
    let surface = target.closest(".surface").ok()??;
    Some((target, surface))
}

/// Sends the pointer's moves to the surface until it is lifted. The dot has not moved yet, so nothing changes.
fn grab(event: &PointerEvent) -> Option<ModelsChange> {
    let (target, surface) = targets(event)?;
    let dot: HtmlElement = surface.last_element_child()?.unchecked_into();
    if event.button() == 0 && (target == *dot || event.pointer_type() == "mouse") {
        // Otherwise the press would select text, and take the focus from the dot.
        event.prevent_default();
        dot.focus().and_then(|()| surface.set_pointer_capture(event.pointer_id())).ok()?;
    }
    None
}

fn drag(event: &PointerEvent) -> Option<ModelsChange> {
    targets(event).filter(|(_, surface)| surface.has_pointer_capture(event.pointer_id())).and_then(|_| move_to(event))
}

fn move_to(event: &MouseEvent) -> Option<ModelsChange> {
    // A click from a screen reader or a script has no count, and no position.
    if event.type_() == "click" && event.detail() == 0 {
        return None;
    }
    let area = targets(event)?.1.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - area.x(), f64::from(event.client_y()) - area.y());
    Some(ModelsChange::MoveTrial([x / area.width(), y / area.height()]))
}

fn step(event: &KeyboardEvent) -> Option<ModelsChange> {
    let arrow = match event.key().as_str() {
        // With these held, an arrow is the browser's Back or Forward.
        _ if event.alt_key() || event.meta_key() => return None,
        "ArrowUp" => Arrow::Up,
        "ArrowDown" => Arrow::Down,
        "ArrowLeft" => Arrow::Left,
        "ArrowRight" => Arrow::Right,
        _ => return None,
    };
    event.prevent_default();
    Some(ModelsChange::StepTrial(arrow))
}

/// Names each line, with what that model makes of the trial place.
pub fn legend(view: &ModelsView, shown: &[Model]) -> Html {
    let (comparison, trial) = (view.screen.comparison(), view.screen.browsing.trial);
    let item = |&model: &Model| {
        html! { <div>{ swatch(model) }<b>{ model.name() }</b><span>{ map::needs(comparison, model, trial) }</span></div> }
    };
    let parts = vec![
        heading(&map::trial(comparison, trial)),
        paragraph("picked-by", &map::picked_by(comparison, trial)),
        group("legend", shown.iter().map(item).collect()),
    ];
    group("trial-result", parts)
}
