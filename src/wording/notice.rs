//! The outcome of an entry, an import, a link or an undo.

use super::lists::title;
use super::{grouped, paragraph, problem, sharing, shortened, some_of, time};
use crate::app::notice::{Destination, Notice, Received, Report};
use crate::app::reading::Job;
use crate::app::undo::UndoLabel;
use crate::formats::link::LeftOut;
use crate::list::changes::{Changes, VoteChange};
use crate::list::votes::{PersonId, VoteKind};
use crate::read::pictured::Progress;
use crate::read::{Leftover, Subject};
use crate::say;

/// How many rows, files, columns or places a notice names.
const NAMED: usize = 4;

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Did(done @ UndoLabel::Locked(_)) => paragraph(vec![step(done), say!("did-lock-advice")]),
        Notice::Did(done) => step(done),
        Notice::Undid(done) => say!("undone", step = step(done)),
        Notice::Read(report) => {
            let mut sentences = links(report);
            sentences.extend(places(report));
            sentences.extend(problems(report));
            paragraph(sentences)
        }
        Notice::Limit(limit) => problem::limit(*limit),
        Notice::Copied(true) => say!("copied"),
        Notice::Copied(false) => say!("not-copied"),
        Notice::NeedsName => say!("needs-name"),
        Notice::MealHasPassed => say!("meal-has-passed"),
        Notice::DamagedList => say!("damaged-list"),
        Notice::NoExport => say!("no-export"),
        Notice::EmptyShare => say!("empty-share"),
        Notice::NothingToPaste => say!("nothing-to-paste"),
    }
}

fn step(label: &UndoLabel) -> String {
    match label {
        UndoLabel::Edited(name) => say!("did-edit", name = shortened(name)),
        UndoLabel::Deleted(name) => say!("did-delete", name = shortened(name)),
        UndoLabel::Split => say!("did-split"),
        UndoLabel::RuledOut(name) => say!("did-rule-out", name = shortened(name)),
        UndoLabel::BroughtBack(name) => say!("did-bring-back", name = shortened(name)),
        UndoLabel::Hearted(name) => say!("did-heart", name = shortened(name)),
        UndoLabel::Locked(name) => say!("did-lock", name = shortened(name)),
        UndoLabel::Unlocked => say!("did-unlock"),
        UndoLabel::Imported(count) => say!("did-read", count),
        UndoLabel::ChangedSettings => say!("did-change-details"),
        UndoLabel::Filtered => say!("did-filter"),
        UndoLabel::Merged(0) => say!("did-merge"),
        UndoLabel::Merged(count) => paragraph(vec![say!("did-merge"), say!("did-read", count)]),
        UndoLabel::StartedList => say!("did-start-list"),
        UndoLabel::CopiedList => say!("did-copy-list"),
        UndoLabel::DeletedList(name) => say!("did-delete", name = title(name)),
    }
}

fn named(names: &[String]) -> String {
    some_of(names.iter().map(|name| shortened(name)).collect(), NAMED)
}

/// The sentences whose count is not zero.
fn counted(sentences: Vec<(usize, String)>) -> Vec<String> {
    sentences.into_iter().filter(|(count, _)| *count > 0).map(|(_, sentence)| sentence).collect()
}

fn places(report: &Report) -> Vec<String> {
    let likely: Vec<String> = report.likely.iter().map(|(_, name)| name.clone()).collect();
    let mut sentences = counted(vec![
        (report.added, say!("read-added", count = report.added)),
        (report.updated, say!("read-updated", count = report.updated)),
        (report.likely.len(), say!("read-likely", names = named(&likely))),
        (report.unchanged, say!("read-unchanged", count = report.unchanged)),
        (report.closed, say!("read-closed", count = report.closed)),
        (report.probably_closed, say!("read-probably-closed", count = report.probably_closed)),
        (report.closing, say!("read-closing", count = report.closing)),
        (report.incomplete, say!("read-incomplete", count = report.incomplete)),
        (report.guessed, say!("read-guessed", count = report.guessed)),
        (report.unread_names, say!("read-pictured-names", count = report.unread_names)),
        (report.cancelled, say!("read-cancelled", count = report.cancelled)),
        (report.bad_star_counts, say!("read-bad-star-counts")),
    ]);
    match &report.destination {
        Some(Destination::Named(name)) => sentences.push(say!("read-into", list = title(name))),
        Some(Destination::NewList(earlier)) => sentences.push(say!("read-into-new", list = title(earlier))),
        Some(Destination::OpenList) | None => {}
    }
    if !report.unused_columns.is_empty() {
        sentences.push(say!("read-unused-columns", names = named(&report.unused_columns)));
    }
    sentences
}

/// One sentence for each cause, naming the lines or files that had it.
fn problems(report: &Report) -> Vec<String> {
    let mut sentences: Vec<String> = report.cautions.iter().map(|&caution| problem::picture(caution)).collect();
    let leftovers = report.leftovers.iter().map(|Leftover { text, problem, row }| match row {
        Some(row) => (problem::reading(*problem), say!("row-number", number = row.to_string())),
        None => (problem::reading(*problem), say!("quoted", text = shortened(text))),
    });
    for (cause, names) in grouped(leftovers.collect()) {
        sentences.push(say!("not-read", names = some_of(names, NAMED), cause));
    }
    let refused = report.refused.iter().map(|(name, problem)| (problem::reading(*problem), shortened(name)));
    let failed = report.failed.iter().map(|(name, why)| (problem::failure(*why), shortened(name)));
    for (cause, mut names) in grouped(refused.chain(failed).collect()) {
        // A paste has no name, and gets the cause alone.
        names.retain(|name| !name.is_empty());
        sentences.push(if names.is_empty() {
            cause
        } else {
            say!("file-not-read", names = some_of(names, NAMED), cause)
        });
    }
    sentences.extend(report.bad_links.iter().take(NAMED).map(|&error| problem::link(error)));
    sentences
}

fn links(report: &Report) -> Vec<String> {
    let mut sentences = Vec::new();
    let new: Vec<&Received> = report.received.iter().filter(|list| list.changes.is_none()).collect();
    match &new[..] {
        [] => {}
        [one] => sentences.push(say!("link-opened", list = title(&one.name))),
        many => sentences.push(say!("link-added-lists", count = many.len())),
    }
    let mut unchanged = Vec::new();
    let mut joined = Vec::new();
    for received in &report.received {
        let list = title(&received.name);
        match &received.changes {
            Some(changes) if changes.is_empty() => unchanged.push(list),
            Some(changes) => sentences.push(say!("link-changed", list, changes = paragraph(merged(received, changes)))),
            None => {}
        }
        joined
            .extend(received.likely.iter().filter_map(|&id| Some(received.list.place(id)?.entry().name().to_owned())));
    }
    if new.is_empty() && !report.has_merged() && !unchanged.is_empty() {
        sentences.push(say!("link-nothing-new", names = some_of(unchanged, NAMED)));
    }
    if !joined.is_empty() {
        sentences.push(say!("link-joined", names = named(&joined)));
    }
    sentences.extend(sharing::left_out(LeftOut::total(report.received.iter().map(|list| list.left_out))));
    sentences
}

/// What a merge changed.
fn merged(received: &Received, changes: &Changes) -> Vec<String> {
    let list = &received.list;
    let mut sentences = Vec::new();
    if changes.is_lock_changed {
        sentences.push(match list.settings.locked.and_then(|id| list.rows().into_iter().find(|row| row.has(id))) {
            Some(row) => say!("change-locked", name = shortened(&row.label())),
            None => say!("change-unlocked"),
        });
    }
    sentences.extend(votes(received, &changes.votes));
    if !changes.late_hearts.is_empty() {
        sentences.push(say!("change-late-hearts", names = named(&changes.late_hearts)));
    }
    sentences.extend(counted(vec![
        (changes.added, say!("change-added", count = changes.added)),
        (changes.edited, say!("change-edited", count = changes.edited)),
        (changes.deleted.len(), say!("change-deleted", names = named(&changes.deleted))),
    ]));
    if changes.is_meal_changed {
        sentences.push(match list.settings.meal {
            Some(meal) => say!("change-meal", when = time::day_and_time(meal, received.name.now)),
            None => say!("change-meal-now"),
        });
    }
    if changes.are_filters_changed {
        sentences.push(say!("change-filters"));
    }
    if changes.are_details_changed {
        sentences.push(say!("change-details"));
    }
    sentences
}

/// One sentence for each thing that each person did.
fn votes(received: &Received, changes: &[VoteChange]) -> Vec<String> {
    let by_deed = changes.iter().map(|change| {
        // Anyone may have brought a place back, and the link does not say who.
        let is_brought_back = change.kind == VoteKind::RuleOut && !change.is_given;
        let person = if is_brought_back { PersonId::NOBODY } else { change.person };
        ((person, change.kind, change.is_given), shortened(&change.row.label()))
    });
    let sentence = |((id, kind, is_given), names)| {
        let person = received.list.person(id).map(|person| shortened(person.name.trim())).unwrap_or_default();
        let who = match person.as_str() {
            _ if id == received.me => "you",
            "" => "unnamed",
            _ => "named",
        };
        let names = some_of(names, NAMED);
        match (kind, is_given) {
            (VoteKind::Heart, true) => say!("change-hearted", who, person, names),
            (VoteKind::Heart, false) => say!("change-unhearted", who, person, names),
            (VoteKind::RuleOut, true) => say!("change-ruled-out", who, person, names),
            (VoteKind::RuleOut, false) => say!("change-brought-back", names),
        }
    };
    grouped(by_deed.collect()).into_iter().map(sentence).collect()
}

pub fn progress(job: &Job) -> String {
    match (job.progress, job.inputs.len()) {
        (Some(Progress { places, seconds_read, seconds }), _) => {
            say!("reading-recording", count = places, read = seconds_read, seconds)
        }
        (None, 1) => say!("reading"),
        (None, count) => say!("reading-file", number = job.outcomes.len() + 1, count),
    }
}

pub fn question(about: Subject) -> String {
    match about {
        Subject::Sheet => say!("ask-sheet"),
        Subject::StarsColumn => say!("ask-stars-column"),
        Subject::ReviewsColumn => say!("ask-reviews-column"),
    }
}
