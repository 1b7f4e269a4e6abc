//! A part of the page that may keep its last drawing, so that a keystroke need not redraw what nobody can see.

use std::cell::Cell;

use yew::prelude::*;

#[derive(Properties)]
struct Props {
    /// Taken when drawn, so that Yew need not copy it.
    content: Cell<Option<Html>>,
    is_held: bool,
}

impl PartialEq for Props {
    /// Never equal, so that `changed` always decides.
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Held;

impl Component for Held {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        !context.props().is_held
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().content.take().unwrap_or_else(|| html! { <div /> })
    }
}

pub fn held(is_held: bool, draw: &dyn Fn() -> Html) -> Html {
    html! { <Held {is_held} content={Cell::new((!is_held).then(draw))} /> }
}
