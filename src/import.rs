//! Adding what the reader found to a list.

use crate::editor::Editor;
use crate::entry::Entry;
use crate::limits::Limit;
use crate::list::List;
use crate::order::for_each_group;
use crate::read::Found;
use crate::settings::Site;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub added: usize,
    /// Left out because the list already has them.
    pub repeats: usize,
    /// Added, but with a number missing or wrong.
    pub unranked: usize,
    pub guessed: usize,
    /// The list's site, if this changed it.
    pub new_site: Option<Site>,
    pub mixes_sites: bool,
}

pub fn import(editor: &mut Editor, found: Vec<Found>) -> Result<Summary, Limit> {
    let (total, old_site) = (found.len(), editor.list().settings.site);
    let fresh = not_yet_in(editor.list(), found);
    let mut sites = Site::ALL.to_vec();
    sites.retain(|&site| fresh.iter().any(|found| found.site == Some(site)));
    let entries: Vec<Entry> = fresh.into_iter().map(|found| found.entry).collect();
    let added = entries.len();
    editor.add(entries, sites.first().copied().filter(|_| sites.len() == 1))?;

    let (rows, site) = (editor.list().used_rows(), editor.list().settings.site);
    let rows = &rows[rows.len() - added..];
    Ok(Summary {
        added,
        repeats: total - added,
        unranked: rows.iter().filter(|row| row.values.rating.is_none()).count(),
        guessed: rows.iter().filter(|row| row.entry.guess.is_some()).count(),
        new_site: Some(site).filter(|&site| site != old_site),
        mixes_sites: sites.iter().any(|&other| other != site),
    })
}

/// Each row of the list accounts for one incoming place, so the twin rows of a table both arrive.
fn not_yet_in(list: &List, mut found: Vec<Found>) -> Vec<Found> {
    let identities: Vec<String> =
        list.entries().chain(found.iter().map(|found| &found.entry)).map(Entry::identity).collect();
    let listed = identities.len() - found.len();
    let mut is_repeat = vec![false; found.len()];
    for_each_group(&identities, &mut |group| {
        let (old, new) = group.split_at(group.partition_point(|&index| index < listed));
        new.iter().take(old.len()).for_each(|&index| is_repeat[index - listed] = true);
    });
    let mut is_repeat = is_repeat.into_iter();
    found.retain(|_| is_repeat.next() == Some(false));
    found
}
