//! A Yew page with one input: the benchmark's baseline.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[function_component]
fn Bare() -> Html {
    let text = use_state(String::new);
    let setter = text.setter();
    let oninput = move |event: InputEvent| setter.set(event.target_unchecked_into::<HtmlInputElement>().value());
    html! { <><input id="bare" {oninput} /><p>{ &*text }</p></> }
}

fn main() {
    yew::Renderer::<Bare>::new().render();
}
