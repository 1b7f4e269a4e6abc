//! Finding the known place that a newcomer is, without comparing it with all of them.

use std::collections::HashMap;
use std::rc::Rc;

use super::entry::Values;
use super::matching::{self, Circumstances, MatchEvidence, SHORTEST_CUT, Seen};
use super::place::Place;
use super::rating::Site;

/// The most places compared with a newcomer under one key, so that thousands of branches of a chain stay quick.
const MAX_COMPARISONS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Match {
    /// The position under which the known place was added to the [`Candidates`].
    pub position: usize,
    pub evidence: MatchEvidence,
}

/// Known places. Each can have several forms: as it is shown, and as each of its records was read.
pub(super) struct Candidates {
    /// Each with the position of its place.
    forms: Vec<(usize, Rc<Place>)>,
    forms_by_key: HashMap<String, Vec<usize>>,
    list_site: Site,
}

/// The keys under which a place is found: its name and numbers, its name, its numbers, and the start of its name.
fn keys(values: &Values) -> impl Iterator<Item = String> {
    let name = Some(&values.name_key).filter(|key| !key.is_empty());
    let numbers = values.rating.map(|rating| format!(" {} {}", rating.stars().millionths(), rating.reviews()));
    let both = name.zip(numbers.as_ref()).map(|(name, numbers)| name.clone() + numbers);
    let start = name.map(|name| name[..name.ceil_char_boundary(SHORTEST_CUT)].to_owned() + "…");
    [both, name.cloned(), numbers, start].into_iter().flatten()
}

impl Candidates {
    pub fn new(list_site: Site) -> Self {
        Self { forms: Vec::new(), forms_by_key: HashMap::new(), list_site }
    }

    pub fn add(&mut self, position: usize, form: Rc<Place>) {
        for key in keys(&form.values) {
            self.forms_by_key.entry(key).or_default().push(self.forms.len());
        }
        self.forms.push((position, form));
    }

    /// The one place that fits `new` best. `circumstances` gives `None` for a place that it must not be matched with.
    pub fn find(&self, new: &Place, circumstances: &dyn Fn(usize) -> Option<Circumstances>) -> Option<Match> {
        if self.forms.is_empty() {
            return None;
        }
        // The best fit so far, with how far its distance is from the newcomer's.
        let mut best: Option<(Match, f64)> = None;
        let mut is_tied = false;
        for key in keys(&new.values) {
            let allowed =
                self.forms_under(&key).filter_map(|(position, old)| Some((position, old, circumstances(position)?)));
            for (position, old, how) in allowed.take(MAX_COMPARISONS) {
                let Some(evidence) = matching::evidence(old, new, how, self.list_site) else { continue };
                let found = Match { position, evidence };
                if evidence == MatchEvidence::Identical {
                    return Some(found);
                }
                let gap = matching::kilometres_between(&old.values, &new.values).unwrap_or(f64::MAX);
                match best {
                    Some((other, other_gap)) if (other.evidence, -other_gap) > (evidence, -gap) => {}
                    Some((other, other_gap)) if (other.evidence, other_gap) == (evidence, gap) => {
                        is_tied |= other.position != position;
                    }
                    _ => {
                        best = Some((found, gap));
                        is_tied = false;
                    }
                }
            }
        }
        let (found, _) = best?;
        let is_in_doubt =
            is_tied || (found.evidence == MatchEvidence::NameAlone && self.has_namesake(new, found.position));
        (!is_in_doubt).then_some(found)
    }

    /// Matches newcomers with places known from another time. A known place takes at most one of them.
    pub fn pair_up(&self, newcomers: &[Rc<Place>], are_from_pictures: bool) -> Vec<Option<Match>> {
        let how = Circumstances { seen: Seen::AtAnotherTime, is_from_picture: are_from_pictures };
        let mut is_taken = vec![false; self.forms.iter().map(|(position, _)| position + 1).max().unwrap_or(0)];
        let mut matches = vec![None; newcomers.len()];
        // The surest matches are made first, so that a likely one cannot take their place.
        for least_evidence in [MatchEvidence::Identical, MatchEvidence::Sure, MatchEvidence::NameAlone] {
            for (new, slot) in newcomers.iter().zip(&mut matches).filter(|(_, slot)| slot.is_none()) {
                let found = self.find(new, &|position| (!is_taken[position]).then_some(how));
                if let Some(found) = found.filter(|found| found.evidence >= least_evidence) {
                    is_taken[found.position] = true;
                    *slot = Some(found);
                }
            }
        }
        matches
    }

    fn forms_under(&self, key: &str) -> impl Iterator<Item = (usize, &Place)> {
        let indices = self.forms_by_key.get(key).map_or(&[][..], Vec::as_slice);
        indices.iter().map(|&index| (self.forms[index].0, &*self.forms[index].1))
    }

    /// True if a place other than the one at `position` goes by the name of `new`.
    fn has_namesake(&self, new: &Place, position: usize) -> bool {
        keys(&new.values).any(|key| {
            let mut others = self.forms_under(&key).filter(|&(other, _)| other != position).take(MAX_COMPARISONS);
            others.any(|(_, old)| matching::names_match(old, new))
        })
    }
}
