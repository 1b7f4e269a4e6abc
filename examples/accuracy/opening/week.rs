//! A real week of opening hours, and the card that Maps would show for it at any moment.

use std::ops::Range;

use forkcast::list::hours::{CardTime, Hours, NamedDay, Status};
use forkcast::list::opening::{LONGEST_WAIT, SHORTEST_MEAL};
use forkcast::list::time::{DAY, HOUR, Moment, TimeOfDay};

use crate::Outcome;

const WEEK: i32 = 7 * DAY;
/// Midnight on a Monday. Sightings are in the week that starts then.
pub const MONDAY: Moment = Moment(20_822 * DAY);
/// The evening service that is given back to a day that has lost it.
const DINNER: Range<i32> = 17 * HOUR..21 * HOUR + 30;

/// For each day from Monday, when it is open, in minutes from that day's midnight.
#[derive(Clone, Debug)]
pub struct Week {
    days: Vec<Vec<Range<i32>>>,
    /// The same from the week before [`MONDAY`] to the second after, with those that touch joined.
    spans: Vec<Range<Moment>>,
}

impl Week {
    /// Each day is `closed`, `24h`, or ranges such as `11:00-14:30 17:00-02:00`.
    pub fn parse(days: [&str; 7]) -> Outcome<Self> {
        let range = |text: &str| {
            let (opens, closes) = text.split_once('-')?;
            let (opens, closes) = (TimeOfDay::parse(opens)?.minutes(), TimeOfDay::parse(closes)?.minutes());
            Some(opens..if closes > opens { closes } else { closes + DAY })
        };
        let day = |text: &str| match text {
            "closed" => Ok(Vec::new()),
            "24h" => Ok(Vec::from_iter(range("0:00-24:00"))),
            _ => text.split(' ').map(range).collect::<Option<_>>().ok_or(format!("{text:?} is not a day's hours")),
        };
        Ok(Self::new(days.into_iter().map(day).collect::<Result<_, _>>()?))
    }

    fn new(days: Vec<Vec<Range<i32>>>) -> Self {
        let mut spans: Vec<Range<Moment>> = Vec::new();
        for (day, ranges) in (0..28).zip(days.iter().cycle()) {
            let midnight = MONDAY.plus(day * DAY - WEEK);
            for range in ranges {
                let span = midnight.plus(range.start)..midnight.plus(range.end);
                match spans.last_mut() {
                    Some(last) if last.end >= span.start => last.end = last.end.max(span.end),
                    _ => spans.push(span),
                }
            }
        }
        Self { days, spans }
    }

    /// The span that `moment` is in, or else the next.
    fn span_from(&self, moment: Moment) -> Option<&Range<Moment>> {
        self.spans.get(self.spans.partition_point(|span| span.end <= moment))
    }

    pub fn serves(&self, arrival: Moment) -> bool {
        let seated = arrival.plus(LONGEST_WAIT);
        self.span_from(seated).is_some_and(|span| span.start <= seated && span.end >= arrival.plus(SHORTEST_MEAL))
    }

    pub fn has_split_day(&self) -> bool {
        self.days.iter().any(|ranges| ranges.len() > 1)
    }

    /// The week with an evening added to each day that looks like lunch alone, if it has such a day.
    pub fn with_dinner(&self) -> Option<Self> {
        let mut days = self.days.clone();
        for ranges in &mut days {
            if matches!(&ranges[..], [lunch] if lunch.start >= 10 * HOUR + 30 && lunch.end <= 15 * HOUR + 30) {
                ranges.push(DINNER);
            }
        }
        (days != self.days).then(|| Self::new(days))
    }

    pub fn card(&self, seen: Moment) -> Hours {
        let card = Hours { seen: Some(seen), ..Hours::default() };
        let named = |moment: Moment, is_today: bool| CardTime {
            time: moment.time(),
            day: if is_today { None } else { Some(NamedDay::Weekday(moment.weekday())) },
        };
        let opening = |span: &Range<Moment>| named(span.start, span.start.day() == seen.day());
        let Some(span) = self.span_from(seen) else { return Hours { status: Status::Closed, ..card } };
        let left = span.end.minutes_after(seen);
        if span.start > seen {
            return Hours { status: Status::Closed, opens: Some(opening(span)), ..card };
        }
        if left > DAY {
            // Open 24 hours.
            return Hours { status: Status::Open, ..card };
        }
        // Maps names the next opening when it is today, or when the place is about to close.
        let next = self.span_from(span.end).filter(|next| left <= HOUR || next.start.day() == seen.day());
        let status = if left <= HOUR { Status::ClosesSoon } else { Status::Open };
        Hours { status, closes: Some(named(span.end, true)), opens: next.map(opening), ..card }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(day: i32, time: &str) -> Moment {
        Moment::on(MONDAY.day() + day, TimeOfDay::parse(time).unwrap())
    }

    #[test]
    fn a_week_is_open_and_shows_cards_as_maps_does() {
        let split = "11:00-14:30 17:00-02:00";
        let week = Week::parse(["closed", split, split, split, split, "24h", "11:00-14:00"]).unwrap();
        let arrivals = [(0, "12:00"), (1, "10:44"), (1, "10:45"), (1, "14:00"), (1, "14:01"), (2, "1:00"), (5, "4:00")];
        assert_eq!(
            arrivals.map(|(day, time)| week.serves(at(day, time))),
            [false, false, true, true, false, true, true]
        );
        let card = |day, time| {
            let Hours { status, closes, opens, .. } = week.card(at(day, time));
            let text = |time: Option<CardTime>| time.map(|time| format!("{} {:?}", time.time.to_text(), time.day));
            format!("{status:?}, {}, {}", text(closes).unwrap_or_default(), text(opens).unwrap_or_default())
        };
        assert_eq!(card(6, "21:30"), "Closed, , 11:00 Some(Weekday(Tuesday))");
        assert_eq!(card(1, "14:00"), "ClosesSoon, 14:30 None, 17:00 None");
        assert_eq!(card(1, "21:30"), "Open, 02:00 None, ");
        assert!(week.with_dinner().unwrap().serves(at(6, "19:00")) && !week.serves(at(6, "19:00")));
    }
}
