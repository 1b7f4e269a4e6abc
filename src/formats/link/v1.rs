//! Reading a version 1 payload: a heading record, then one record for each row.

use super::cell::{TextCell, take};
use super::envelope::CRC;
use crate::list::entry::{Entry, Field, Guess};
use crate::list::limits::MAX_PLACES;
use crate::list::rating::Site;
use crate::list::settings::{Dial, Settings};
use crate::list::text::Text;
use crate::list::votes::{PersonId, VoteKind};
use crate::list::{List, ListId};

/// A row has the fields up to the star counts, with its marks after the distance.
const ROW_TEXTS: usize = Field::FiveStars as usize + 1;
const MARKS_AT: usize = Field::Distance as usize + 1;

pub fn read(payload: &[u8]) -> Option<List> {
    let bytes = &mut &payload[..];
    let rows = take::<u32>(bytes)?.checked_sub(1).filter(|&rows| rows as usize <= MAX_PLACES)?;
    let (mut texts, site) = record(bytes, 1 + Dial::ALL.len(), 1)?;
    let title = texts.remove(0);
    let settings =
        Settings { title, site: *Site::ALL.get(site)?, dials: texts.try_into().ok()?, ..Settings::default() };
    let (entries, are_ruled_out): (Vec<Entry>, Vec<bool>) = (0..rows).map(|_| entry(bytes)).collect::<Option<_>>()?;
    // The ids come from the content, so that everyone who opens the link has the same list.
    let ([a, b, c, d], [e, f, ..]) = (CRC.checksum(payload).to_le_bytes(), payload.len().to_le_bytes());
    let mut list = List { settings, ..List::of(ListId([a, b, c, d, e, f]), 0, entries) };
    for (index, is_ruled_out) in are_ruled_out.into_iter().enumerate() {
        list.set_vote(list.places[index].id, PersonId::NOBODY, VoteKind::RuleOut, is_ruled_out);
    }
    bytes.is_empty().then_some(list)
}

/// `length` texts, with one number among them at `index`. Empty cells at the end are left off.
fn record(bytes: &mut &[u8], length: usize, index: usize) -> Option<(Vec<Text>, usize)> {
    let written = take::<u32>(bytes).filter(|&cells| cells as usize <= length + 1)? as usize;
    let (mut texts, mut code) = (Vec::new(), 0);
    for at in 0..=length {
        match (if at < written { take(bytes)? } else { TextCell::Empty }, at == index) {
            (TextCell::Empty, true) => {}
            (TextCell::Whole(number), true) => code = number as usize,
            (_, true) => return None,
            (cell, false) => texts.push(cell.into_text()),
        }
    }
    Some((texts, code))
}

/// A row, and whether it is ruled out.
fn entry(bytes: &mut &[u8]) -> Option<(Entry, bool)> {
    let (mut texts, marks) = record(bytes, ROW_TEXTS, MARKS_AT)?;
    texts.resize(Field::COUNT, Text::default());
    let guess = if marks < 2 { None } else { Some(*Guess::ALL.get(marks / 2 - 1)?) };
    Some((Entry { texts: texts.try_into().ok()?, guess, ..Entry::default() }, marks % 2 == 1))
}
