//! A Yew page with one input: the benchmark's baseline.

#[cfg(target_arch = "wasm32")]
fn main() {
    use yew::prelude::*;

    #[function_component]
    fn Bare() -> Html {
        let text = use_state(String::new);
        let setter = text.setter();
        let oninput =
            move |event: InputEvent| setter.set(event.target_unchecked_into::<web_sys::HtmlInputElement>().value());
        html! { <><input id="bare" {oninput} /><p>{ &*text }</p></> }
    }

    yew::Renderer::<Bare>::new().render();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
