//! The outcome of an entry, an import, a link or an undo.

use super::lists::title;
use super::{pictures, problem, series, sharing, shortened, some_of, time, votes};
use crate::app::notice::{Destination, Notice, Received, Report};
use crate::app::reading::{Failure, Job};
use crate::app::undo::UndoLabel;
use crate::formats::link::LeftOut;
use crate::list::changes::{Changes, VoteChange};
use crate::list::votes::{PersonId, VoteKind};
use crate::number::format::{counted, grouped};
use crate::read::pictured::Progress;
use crate::read::{Leftover, Subject};

/// How many rows, files, columns or places a notice names.
const NAMED: usize = 4;

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Did(UndoLabel::Locked(name)) => {
            format!("Locked in {}. Send the list, so that everyone knows.", shortened(name))
        }
        Notice::Did(done) => format!("{}.", step(done)),
        Notice::Undid(done) => format!("Undone: {}.", step(done)),
        Notice::Read(report) => [links(report), places(report), problems(report)].concat().join(" "),
        Notice::Limit(limit) => problem::limit(*limit).to_owned(),
        Notice::Copied(true) => "Copied the message and the link.".to_owned(),
        Notice::Copied(false) => "This browser would not copy. Select the link and copy it by hand.".to_owned(),
        Notice::NeedsName => "Give this place its name to get directions.".to_owned(),
        Notice::NoExport => "The export could not be made. Check your signal and try again.".to_owned(),
        Notice::EmptyShare => "The share arrived empty. Tap Add, and choose the file from here instead.".to_owned(),
        Notice::NothingToPaste => {
            "Nothing could be pasted. Copy a picture or some text, and allow the paste.".to_owned()
        }
    }
}

fn step(label: &UndoLabel) -> String {
    match label {
        UndoLabel::Edited(name) => format!("Edited {}", shortened(name)),
        UndoLabel::Deleted(name) => format!("Deleted {}", shortened(name)),
        UndoLabel::Split => "Kept as separate places".to_owned(),
        UndoLabel::RuledOut(name) => format!("Ruled out {}", shortened(name)),
        UndoLabel::BroughtBack(name) => format!("Brought back {}", shortened(name)),
        UndoLabel::Hearted(name) => format!("Changed your heart for {}", shortened(name)),
        UndoLabel::Locked(name) => format!("Locked in {}", shortened(name)),
        UndoLabel::Unlocked => "Unlocked the answer".to_owned(),
        UndoLabel::Imported(count) => format!("Read {}", counted(*count, "place")),
        UndoLabel::ChangedSettings => "Changed the list’s details".to_owned(),
        UndoLabel::Filtered => "Changed a filter".to_owned(),
        UndoLabel::Merged(0) => "Merged a link".to_owned(),
        UndoLabel::Merged(count) => format!("Merged a link and read {}", counted(*count, "place")),
        UndoLabel::StartedList => "Started a new list".to_owned(),
        UndoLabel::CopiedList => "Opened a copy of your own".to_owned(),
        UndoLabel::DeletedList(name) => format!("Deleted {}", title(name)),
    }
}

fn named(names: Vec<String>) -> String {
    some_of(&mut names.into_iter(), NAMED)
}

/// The sentence for one or for many, with the count in place of `#`. Nothing is said of none.
fn for_count(count: usize, one: &str, many: &str) -> Option<String> {
    (count > 0).then(|| if count == 1 { one } else { many }.replace('#', &grouped(count as u64)))
}

fn places(report: &Report) -> Vec<String> {
    let contradict = "Star counts that contradict their rating were left out.";
    let likely: Vec<String> = report.likely.iter().map(|(_, name)| shortened(name)).collect();
    let destination = report.destination.as_ref().map(|destination| match destination {
        Destination::Named(name) => format!("The list is {}.", title(name)),
        Destination::NewList(earlier) => format!("This is a new list, since {} was for another meal.", title(earlier)),
    });
    let columns: Vec<String> = report.unused_columns.iter().map(|column| shortened(column)).collect();
    let sentences = [
        for_count(report.added, "Added 1 place.", "Added # places."),
        for_count(report.updated, "Updated 1 place.", "Updated # places."),
        (!likely.is_empty()).then(|| format!("Updated {}, which seemed to be on the list already.", named(likely))),
        for_count(report.unchanged, "1 place is already on the list.", "# places are already on the list."),
        for_count(report.closed, "1 is closed.", "# are closed."),
        for_count(report.closing, "1 closes too soon.", "# close too soon."),
        for_count(report.incomplete, "1 needs a number.", "# need a number."),
        for_count(report.guessed, "1 has a guess to check.", "# have a guess to check."),
        for_count(
            report.unread_names,
            "1 name could not be read, and is shown as a picture.",
            "# names could not be read, and are shown as pictures.",
        ),
        for_count(report.bad_star_counts, contradict, contradict),
        destination,
        (!columns.is_empty()).then(|| format!("Columns not used: {}.", named(columns))),
    ];
    sentences.into_iter().flatten().collect()
}

fn problems(report: &Report) -> Vec<String> {
    let mut sentences: Vec<String> =
        report.cautions.iter().map(|&caution| pictures::problem(caution).to_owned()).collect();
    let leftover = |Leftover { text, problem, row }: &Leftover| {
        (problem::reading(*problem), row.map_or_else(|| format!("“{}”", shortened(text)), |row| format!("row {row}")))
    };
    sentences.extend(by_cause(&mut report.leftovers.iter().map(leftover), &|names, cause| {
        format!("Not read: {names}. {cause}")
    }));
    let refused = report.refused.iter().map(|(name, problem)| (problem::reading(*problem), shortened(name)));
    let failed = report.failed.iter().map(|(name, why)| (failure(*why), shortened(name)));
    sentences.extend(by_cause(&mut refused.chain(failed), &|names, cause| format!("{names}: {cause}")));
    sentences.extend(report.bad_links.iter().take(NAMED).map(|&error| problem::link(error).to_owned()));
    sentences
}

fn failure(failure: Failure) -> &'static str {
    match failure {
        Failure::Unreadable => {
            "The browser could not get at that file. Choose it again, or save a copy and choose that."
        }
        Failure::NoReader => "The reader could not be loaded, so that was not read. Check your signal and try again.",
        Failure::Crashed => "The reader stopped part of the way through that. Try it again, by itself.",
    }
}

/// One sentence for each cause, naming those that had it. A paste has no name, and gets the cause alone.
fn by_cause(items: &mut dyn Iterator<Item = (&str, String)>, sentence: &dyn Fn(&str, &str) -> String) -> Vec<String> {
    let mut causes: Vec<(&str, Vec<String>)> = Vec::new();
    for (cause, name) in items {
        let at = causes.iter().position(|(known, _)| *known == cause).unwrap_or(causes.len());
        causes.extend((at == causes.len()).then_some((cause, Vec::new())));
        causes[at].1.extend((!name.is_empty()).then_some(name));
    }
    causes
        .into_iter()
        .map(|(cause, names)| if names.is_empty() { cause.to_owned() } else { sentence(&named(names), cause) })
        .collect()
}

fn links(report: &Report) -> Vec<String> {
    let new: Vec<&Received> = report.received.iter().filter(|list| list.changes.is_none()).collect();
    let mut sentences = match &new[..] {
        [] => Vec::new(),
        [one] => vec![format!("Opened {}.", title(&one.name))],
        many => vec![format!("Added {} lists. They are all under Lists.", many.len())],
    };
    let merged = report.received.iter().filter_map(|list| Some((list, list.changes.as_ref()?)));
    let (unchanged, changed): (Vec<_>, Vec<_>) = merged.partition(|(_, changes)| changes.is_empty());
    for (list, changes) in &changed {
        sentences.push(format!("{}: {}.", title(&list.name), clauses(list, changes).join("; ")));
    }
    if new.is_empty() && !report.has_merged() && !unchanged.is_empty() {
        sentences.push(format!(
            "{}: nothing new in this link.",
            named(unchanged.iter().map(|(list, _)| title(&list.name)).collect())
        ));
    }
    let likely = report.received.iter().flat_map(|each| each.likely.iter().filter_map(|&id| each.list.place(id)));
    let likely: Vec<String> = likely.map(|place| shortened(place.entry().name())).collect();
    sentences.extend(
        (!likely.is_empty()).then(|| format!("Joined {}, which seemed to be on the list already.", named(likely))),
    );
    sentences.extend(sharing::left_out(LeftOut::total(report.received.iter().map(|list| list.left_out))));
    sentences
}

fn clauses(received: &Received, changes: &Changes) -> Vec<String> {
    let (list, settings) = (&received.list, &received.list.settings);
    let lock = changes.is_lock_changed.then(|| {
        let locked = settings.locked.and_then(|id| list.rows().into_iter().find(|row| row.has(id)));
        locked.map_or("the answer is unlocked".to_owned(), |row| format!("{} is locked in", shortened(&row.label())))
    });
    let meal = settings.meal.map_or("the meal is now".to_owned(), |meal| {
        format!("the meal is set for {}", time::day_and_time(meal, received.name.now))
    });
    let others = [
        for_count(changes.added, "1 place added", "# places added"),
        for_count(changes.edited, "1 place edited", "# places edited"),
        (!changes.deleted.is_empty())
            .then(|| format!("{} deleted", some_of(&mut changes.deleted.iter().map(|name| shortened(name)), NAMED))),
        changes.is_meal_changed.then_some(meal),
        changes.are_filters_changed.then(|| "filters changed".to_owned()),
        changes.are_details_changed.then(|| "details changed".to_owned()),
    ];
    lock.into_iter().chain(vote_clauses(received, &changes.votes)).chain(others.into_iter().flatten()).collect()
}

/// One clause for each thing that each person did.
fn vote_clauses(received: &Received, changes: &[VoteChange]) -> Vec<String> {
    let mut groups: Vec<((PersonId, VoteKind, bool), Vec<String>)> = Vec::new();
    for change in changes {
        // Anyone may have brought a place back, and the link does not say who.
        let is_brought_back = change.kind == VoteKind::RuleOut && !change.is_given;
        let key = (if is_brought_back { PersonId::NOBODY } else { change.person }, change.kind, change.is_given);
        let (at, name) = (
            groups.iter().position(|(known, _)| *known == key).unwrap_or(groups.len()),
            shortened(&change.row.label()),
        );
        groups.extend((at == groups.len()).then_some((key, Vec::new())));
        if groups[at].1.last() != Some(&name) {
            groups[at].1.push(name);
        }
    }
    let clause = |((person, kind, is_given), places): (_, Vec<String>)| {
        let (who, places) = (series(&votes::people(&received.list, &[person], Some(received.me))), named(places));
        match (kind, is_given) {
            (VoteKind::Heart, true) => format!("{who} hearted {places}"),
            (VoteKind::Heart, false) => format!("{who} took back a heart for {places}"),
            (VoteKind::RuleOut, true) if who.is_empty() => format!("{places} ruled out"),
            (VoteKind::RuleOut, true) => format!("{who} ruled out {places}"),
            (VoteKind::RuleOut, false) => format!("{places} brought back"),
        }
    };
    groups.into_iter().map(clause).collect()
}

pub fn progress(job: &Job) -> String {
    match (job.progress, job.inputs.len()) {
        (Some(Progress { places, seconds_read, seconds }), _) => {
            format!("{} so far, in {seconds_read} of {seconds} seconds…", counted(places as usize, "place"))
        }
        (None, 1) => "Reading…".to_owned(),
        (None, count) => format!("Reading {} of {count}…", job.outcomes.len() + 1),
    }
}

pub fn question(about: Subject) -> &'static str {
    match about {
        Subject::Sheet => "Which sheet has the places?",
        Subject::StarsColumn => "Which column has the stars?",
        Subject::ReviewsColumn => "Which column has the number of reviews?",
    }
}
