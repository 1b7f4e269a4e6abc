//! The outcome of an entry, an import, a link or an undo.

use super::{problem, series, shortened, title, titled};
use crate::app::notice::{Deed, Notice, Received, Report};
use crate::app::reading::Job;
use crate::list::merge::Changes;
use crate::list::place::PlaceId;
use crate::list::{List, names};
use crate::number::format::{counted, grouped};
use crate::read::{Leftover, Problem, Subject};

/// How many rows, files or columns a notice names.
const NAMED: usize = 4;

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Did(done) => format!("{}.", deed(done)),
        Notice::Undid(done) => format!("Undone: {}.", deed(done)),
        Notice::Read(read) => report(read),
        Notice::Received(lists) => lists.iter().map(received).collect::<Vec<_>>().join(" "),
        Notice::BadLink(error) => problem::link(*error).to_owned(),
        Notice::Limit(limit) => problem::limit(*limit).to_owned(),
        Notice::Copied(true) => "Copied the answer and the link.".to_owned(),
        Notice::Copied(false) => "This browser would not copy. Select the link and copy it by hand.".to_owned(),
        Notice::NeedsName => "Give this place its name to get directions.".to_owned(),
    }
}

fn deed(deed: &Deed) -> String {
    match deed {
        Deed::Edited(name) => format!("Edited {}", shortened(name)),
        Deed::Deleted(name) => format!("Deleted {}", shortened(name)),
        Deed::RuledOut(name) => format!("Ruled out {}", shortened(name)),
        Deed::BroughtBack(name) => format!("Brought back {}", shortened(name)),
        Deed::Hearted(name) => format!("Changed your heart for {}", shortened(name)),
        Deed::Imported(count) => format!("Read {}", counted(*count, "place")),
        Deed::ChangedSettings => "Changed the list’s details".to_owned(),
        Deed::Merged => "Merged a link".to_owned(),
        Deed::StartedList => "Started a new list".to_owned(),
        Deed::CopiedList => "Opened a copy of your own".to_owned(),
        Deed::DeletedList(title) => format!("Deleted {}", titled(title)),
    }
}

fn some_of(mut items: Vec<String>) -> String {
    if items.len() > NAMED {
        let more = items.split_off(NAMED - 1).len();
        items.push(format!("{} more", grouped(more as u64)));
    }
    series(&items)
}

fn report(report: &Report) -> String {
    let mut sentences = Vec::new();
    let mut say = |count: usize, one: &str, many: &str| {
        let sentence = if count == 1 { one } else { many };
        sentences.extend((count > 0).then(|| sentence.replace('#', &grouped(count as u64))));
    };
    say(report.added, "Added 1 place.", "Added # places.");
    say(report.updated, "Updated 1 place.", "Updated # places.");
    say(report.unchanged, "1 place is already on the list.", "# places are already on the list.");
    say(report.closed, "1 is closed.", "# are closed.");
    say(report.incomplete, "1 needs a number.", "# need a number.");
    say(report.guessed, "1 has a guess to check.", "# have a guess to check.");
    let contradict = "Star counts that contradict their rating were left out.";
    say(report.bad_star_counts, contradict, contradict);
    sentences.extend(report.joined.as_ref().map(|title| format!("The list is {}.", titled(title))));
    if !report.unused_columns.is_empty() {
        let columns = report.unused_columns.iter().map(|column| shortened(column));
        sentences.push(format!("Columns not used: {}.", some_of(columns.collect())));
    }
    let leftovers = report.leftovers.iter().map(|Leftover { text, problem, row }| {
        (*problem, Some(row.map_or_else(|| format!("“{}”", shortened(text)), |row| format!("row {row}"))))
    });
    sentences.extend(by_cause(leftovers, &|names| format!("Not read: {}.", some_of(names))));
    let files = report.refused.iter().map(|(name, problem)| (*problem, (!name.is_empty()).then(|| shortened(name))));
    sentences.extend(by_cause(files, &|names| if names.is_empty() { String::new() } else { some_of(names) + ":" }));
    if report.lacks_reader {
        sentences
            .push("The reader could not be loaded, so that was not read. Check your signal and try again.".to_owned());
    }
    sentences.join(" ")
}

/// For each cause, what `lead` says of the names of those that had it, and then the cause.
fn by_cause(
    items: impl Iterator<Item = (Problem, Option<String>)>,
    lead: &dyn Fn(Vec<String>) -> String,
) -> Vec<String> {
    let mut causes: Vec<(Problem, Vec<String>)> = Vec::new();
    for (problem, name) in items {
        match causes.iter_mut().find(|(cause, _)| *cause == problem) {
            Some((_, names)) => names.extend(name),
            None => causes.push((problem, Vec::from_iter(name))),
        }
    }
    let sentence = |(cause, names)| format!("{} {}", lead(names), problem::reading(cause)).trim_start().to_owned();
    causes.into_iter().map(sentence).collect()
}

fn received(Received { list, changes, left_out }: &Received) -> String {
    let outcome = match changes {
        None => format!("Opened {}.", title(list)),
        Some(changes) if changes.is_empty() => format!("{}: nothing new in this link.", title(list)),
        Some(changes) => format!("{}: {}.", title(list), changed(list, changes)),
    };
    match *left_out as usize {
        0 => outcome,
        count => format!("{outcome} The link holds only part of the list: {} did not fit.", counted(count, "place")),
    }
}

fn changed(list: &List, changes: &Changes) -> String {
    let name = |&id: &PlaceId| match list.place(id).map_or("", |place| place.entry().name()) {
        "" => names::letter(list.lettered().find(|(_, place)| place.id == id).map_or(0, |(letter, _)| letter)),
        name => shortened(name),
    };
    let count = |count: usize, noun, verb| (count > 0).then(|| counted(count, noun) + verb);
    let named = |ids: &[PlaceId], verb| (!ids.is_empty()).then(|| some_of(ids.iter().map(name).collect()) + verb);
    let clauses = [
        count(changes.added, "place", " added"),
        count(changes.edited, "place", " edited"),
        count(changes.deleted, "place", " deleted"),
        named(&changes.ruled_out, " ruled out"),
        named(&changes.back_in, " brought back"),
        count(changes.hearts_given, "heart", ""),
        count(changes.hearts_taken, "heart", " taken back"),
        changes.details.then(|| "details changed".to_owned()),
    ];
    clauses.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn progress(job: &Job) -> String {
    match job.inputs.len() {
        1 => "Reading…".to_owned(),
        count => format!("Reading {} of {count}…", job.outcomes.len() + 1),
    }
}

pub fn question(about: Subject) -> &'static str {
    match about {
        Subject::Sheet => "Which sheet has the places?",
        Subject::StarsColumn => "Which column has the stars?",
        Subject::ReviewsColumn => "Which column has the number of reviews?",
    }
}
