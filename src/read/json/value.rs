//! A parsed JSON value, with only the members that could describe a place.

use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::list::limits::MAX_PLACES;
use crate::number::format::trimmed;
use crate::number::words::Words;
use crate::read::columns;

/// The bulk of an export, which is never copied.
static SKIPPED: Words = Words::new(
    "photo photos image* popular* additionalinfo about amenities viewport periods weekday* reviewstags userreviews* \
     peoplealsosearch* subratings addresscomponents ancestors searchmetadata searchparameters",
);

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    /// A string, number or boolean as text. Null is empty.
    Scalar(String),
    Array(Vec<Json>),
    /// With its keys in lower case and without punctuation.
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn text(&self) -> Option<&str> {
        if let Self::Scalar(text) = self { Some(text.as_str()).filter(|text| !text.is_empty()) } else { None }
    }

    pub fn items(&self) -> &[Json] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    pub fn members(&self) -> &[(String, Json)] {
        if let Self::Object(members) = self { members } else { &[] }
    }

    pub fn get(&self, wanted: &str) -> Option<&Json> {
        self.members().iter().find(|(key, _)| key == wanted).map(|(_, value)| value)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Scalar(text.to_owned()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Json::Scalar(trimmed(number)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Scalar(number.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Scalar(number.to_string()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Scalar(value.to_string()))
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Scalar(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        // A heading and one place past the limit are enough to refuse the list.
        let mut kept = Vec::new();
        while let Some(item) = items.next_element::<Json>()? {
            if kept.len() <= MAX_PLACES + 1 {
                kept.push(item);
            }
        }
        Ok(Json::Array(kept))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let mut members = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            let key = columns::key(&key);
            if SKIPPED.has(&key) {
                map.next_value::<IgnoredAny>()?;
            } else {
                members.push((key, map.next_value()?));
            }
        }
        Ok(Json::Object(members))
    }
}
