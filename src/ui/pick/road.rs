//! The road: each point at which waiting gets a better place.

use yew::prelude::*;

use crate::app::Edit;
use crate::say;
use crate::scoring::road::Mark;
use crate::ui::widgets::{Button, View, fact, group, icon, span, spans, together};
use crate::wording::{number, place, time};

/// A stretch after the last mark is drawn if it is this many minutes long, to show that nothing better lies ahead.
const NOTABLE_STRETCH_MINUTES: i32 = 20;

pub fn strip(view: &View) -> Html {
    let answer = view.state.answer();
    // A lock has settled where to stop.
    let Some(road) = answer.road().filter(|_| answer.locked.is_none()) else { return Html::default() };
    let present = road.marks.iter().rposition(|mark| !mark.is_beyond);
    let stars = road.marks.iter().map(|mark| answer.rows[mark.row].rating().map(|rating| rating.stars()));
    let do_stars_rise = stars.is_sorted_by(|sooner, later| sooner < later);
    let marks =
        road.marks.iter().enumerate().map(|(index, each)| mark(view, each, Some(index) == present, do_stars_rise));
    let goes_on = road.marks.last().is_some_and(|last| road.end.minutes_after(last.arrival) >= NOTABLE_STRETCH_MINUTES);
    let stop = |class: &'static str, at: String, pin: Html, gets: String| html! { <li {class}>{ group("stop", vec![parts(&at, pin, &gets)]) }</li> };
    html! {
        <ol class="road" aria-label={say!("road")}>
            { stop("start reached", say!("now"), icon("#car"), String::new()) }
            { together(marks.collect()) }
            if goes_on { { stop("end", time::time(road.end), Html::default(), say!("road-nothing-better")) } }
        </ol>
    }
}

/// The time above the road, what stands on it, and the words below it.
fn parts(at: &str, pin: Html, gets: &str) -> Html {
    together(vec![span("at", at), spans("lane", vec![pin]), fact("gets", gets)])
}

/// A later place can be better with no more stars. The marks then show their reviews, which are the reason.
fn mark(view: &View, mark: &Mark, is_present: bool, do_stars_rise: bool) -> Html {
    let answer = view.state.answer();
    let row = &answer.rows[mark.row];
    let name = place::name(answer, row);
    let Some(rating) = row.rating() else { return Html::default() };
    let stars = number::stars(rating.stars());
    let reviews = say!("reviews", count = rating.reviews());
    let time = time::time(mark.arrival);
    let spoken = if mark.is_beyond { say!("road-wait", name) } else { say!("road-eat", name) };
    let button = Button {
        is_pressed: Some(is_present),
        test_id: mark.is_beyond.then_some("wait-for"),
        ..Button::styled("stop")
    };
    let pin = html! { <b class="pin">{ stars }{ span("star", "★") }</b> };
    let content =
        together(vec![parts(&time, pin, if do_stars_rise { &name } else { &reviews }), span("unseen", &spoken)]);
    html! {
        <li class={(!mark.is_beyond).then_some("reached")}>
            { button.draw(view.send, content, Edit::Furthest(mark.limit_minutes).into()) }
        </li>
    }
}
