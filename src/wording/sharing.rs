//! What is sent to a friend, and what is said about sending it.

use super::isolated;
use super::place::rating;
use crate::app::sharing::Message;
use crate::list::List;
use crate::number::format::counted;
use crate::scoring::answer::Answer;
use crate::scoring::models::Mood;

/// Each list's answer, so that a friend on one bar need not open anything, and then the link on its own line.
pub fn message(message: &Message) -> String {
    let lines = message.lists.iter().map(|(list, answer)| line(list, answer)).filter(|line| !line.is_empty());
    lines.chain([message.url.clone()]).collect::<Vec<_>>().join("\n")
}

fn line(list: &List, answer: &Answer) -> String {
    let title = isolated(list.settings.title.trim());
    let Some(lead) = answer.lead() else { return title };
    let name = |row: usize| isolated(&answer.rows[row].label());
    let mut line = if title.is_empty() { name(lead) } else { format!("{title}: {}", name(lead)) };
    line += &rating(&answer.rows[lead]).map_or(".".to_owned(), |rating| format!(", {rating}."));
    line.extend(answer.group.map(|group| format!(" {} of {} want it.", group.hearts, group.people)));
    line.extend(answer.is_all_closed.then_some(" Closed for now."));
    let [safe, lucky] = Mood::BOTH.map(|mood| answer.results.pick(mood).filter(|&row| row != lead));
    line.extend(safe.map(|safe| format!(" Safe pick: {}.", name(safe))));
    line.extend(lucky.filter(|&lucky| Some(lucky) != safe).map(|lucky| format!(" Feeling lucky: {}.", name(lucky))));
    line
}

pub fn advice(message: &Message) -> String {
    match message.left_out as usize {
        0 => "Friends can add hearts and send it back. Open their links to merge them.".to_owned(),
        count => format!(
            "Too long for one link: {} did not fit, and your friend is told. Export has them all.",
            counted(count, "place")
        ),
    }
}

/// Safe on every file system.
pub fn file_name(title: &str) -> String {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    let name: String = words.join("-").chars().take(60).collect();
    format!("{}.csv", if name.is_empty() { "forkcast" } else { &name })
}
