//! Writing the current version, and reading every released one.

use super::cell::take;
use super::sent::{LeftOut, LinkError, Sent};
use super::{envelope, v1, v2, v3, v4};
use crate::list::List;
use crate::list::limits::{Limit, MAX_LISTS_IN_LINK};

/// The fragment, without its `#`.
pub fn encode(list: &List) -> String {
    encode_all(&[(list, LeftOut::default())])
}

pub fn encode_all(lists: &[(&List, LeftOut)]) -> String {
    let mut writer = v4::Writer::default();
    writer.number(lists.len() as u64);
    lists.iter().for_each(|&(list, left_out)| v4::put_list(&mut writer, list, left_out));
    envelope::seal(4, &writer.bytes)
}

/// Reads a fragment of any released version, ignoring whatever a messenger has added after it.
pub fn decode(fragment: &str) -> Result<Vec<Sent>, LinkError> {
    let mut texts = v4::Texts::default();
    match envelope::open(fragment).ok_or(LinkError::Damaged)? {
        (0, _) => Err(LinkError::Damaged),
        (1, payload) => {
            Ok(vec![Sent { list: v1::read(&payload).ok_or(LinkError::Damaged)?, left_out: LeftOut::default() }])
        }
        (2, payload) => take_lists(&payload, &mut v2::take_list),
        (3, payload) => take_lists(&payload, &mut |bytes| v3::take_list(bytes, &mut texts)),
        (4, payload) => take_lists(&payload, &mut |bytes| v4::take_list(bytes, &mut texts)),
        _ => Err(LinkError::Newer),
    }
}

/// The list in a fragment that this device wrote.
pub fn decode_own(fragment: &str) -> Option<List> {
    Some(decode(fragment).ok()?.pop()?.list)
}

type TakeList<'a> = &'a mut dyn FnMut(&mut &[u8]) -> Result<Sent, LinkError>;

fn take_lists(mut payload: &[u8], take_list: TakeList) -> Result<Vec<Sent>, LinkError> {
    let count = take::<u32>(&mut payload).filter(|&count| count > 0).ok_or(LinkError::Damaged)?;
    if count as usize > MAX_LISTS_IN_LINK {
        return Err(LinkError::Limit(Limit::Lists));
    }
    let lists: Vec<Sent> = (0..count).map(|_| take_list(&mut payload)).collect::<Result<_, _>>()?;
    let has_repeat = (1..lists.len()).any(|at| lists[..at].iter().any(|earlier| earlier.list.id == lists[at].list.id));
    if payload.is_empty() && !has_repeat { Ok(lists) } else { Err(LinkError::Damaged) }
}
