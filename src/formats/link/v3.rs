//! Reading a version 3 list. Version 4 only added to its layout, so one reader serves both.

use super::sent::{LinkError, Sent};
use super::v4::{self, Texts};
use crate::list::filters::KindFilter;
use crate::list::kinds;

pub fn take_list(bytes: &mut &[u8], texts: &mut Texts) -> Result<Sent, LinkError> {
    let mut sent = v4::take_list(bytes, texts)?;
    // Version 3 had a rule for each kind of food, where there is now one for each family.
    let filters = &mut sent.list.settings.filters;
    for kind in std::mem::take(&mut filters.kinds) {
        filters.merge_kind(&KindFilter { key: kinds::family_key(&kind.key).into(), ..kind });
    }
    Ok(sent)
}
