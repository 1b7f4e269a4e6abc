//! What an import or a link did.

use super::isolated;
use crate::entry::Field;
use crate::import::Summary;
use crate::list::List;
use crate::number::format::counted;
use crate::read::Reading;

const QUOTED_CHARACTERS: usize = 30;

pub fn opened(list: &List) -> String {
    format!("Opened a list of {}.", counted(list.entries().count(), "place"))
}

fn excerpt(text: &str) -> String {
    let short: String = text.chars().take(QUOTED_CHARACTERS).collect();
    isolated(&[short.replace('\n', " ").as_str(), if short.len() < text.len() { "…" } else { "" }].concat())
}

/// What was left out of a reading, and why.
pub fn remarks(reading: &Reading) -> Vec<String> {
    let mut remarks = Vec::new();
    let mut causes = Vec::new();
    for first in &reading.skipped {
        if !causes.contains(&first.problem) {
            causes.push(first.problem);
            let others = reading.skipped.iter().filter(|skipped| skipped.problem == first.problem).count() - 1;
            let more = if others == 0 { String::new() } else { format!(" and {others} more") };
            remarks.push(format!("Skipped “{}”{more}. {}", excerpt(&first.text), first.problem));
        }
    }
    let mut mismatched = reading.found.iter().filter_map(|found| Some((found.entry.get(Field::Name), found.mismatch?)));
    if let Some((name, mismatch)) = mismatched.next() {
        remarks.push(if name.is_empty() { mismatch.to_string() } else { format!("{}: {mismatch}", excerpt(name)) });
    }
    match mismatched.count() {
        0 => {}
        more => remarks.push(format!("Likewise for {more} more.")),
    }
    remarks
}

pub fn imported(summary: &Summary, remarks: &[String]) -> String {
    let Summary { added, repeats, unranked, guessed, new_site, mixes_sites } = *summary;
    let places = |count| counted(count, "place");
    let sentences = [
        Some(if added == 0 { "Nothing added.".to_owned() } else { format!("Added {}.", places(added)) }),
        (repeats > 0).then(|| format!("Skipped {} already on the list.", places(repeats))),
        (unranked > 0).then(|| format!("Stars or reviews are missing or wrong for {}.", places(unranked))),
        (guessed > 0).then(|| format!("Check the guess marked on {}.", places(guessed))),
        new_site.map(|site| format!("Read as {} ratings.", site.name())),
        mixes_sites.then(|| "This list mixes sites, whose stars do not compare well.".to_owned()),
    ];
    sentences.iter().flatten().chain(remarks).map(String::as_str).collect::<Vec<_>>().join(" ")
}
