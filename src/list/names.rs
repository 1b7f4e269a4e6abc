//! Comparing names however they were typed.

/// Each plain letter, with the small letters that are it under an accent.
const ACCENTED: [(&str, &str); 31] = [
    ("a", "ǎàáâãäåāăąạảấầẩẫậắằẳẵặ"),
    ("c", "çćĉċč"),
    ("d", "ðďđ"),
    ("e", "èéêëēĕėęěẹẻẽếềểễệ"),
    ("g", "ĝğġģ"),
    ("h", "ĥħ"),
    ("i", "ǐìíîïĩīĭįıỉị"),
    ("j", "ĵ"),
    ("k", "ķ"),
    ("l", "ĺļľŀł"),
    ("n", "ñńņň"),
    ("o", "ǒòóôõöøōŏőơọỏốồổỗộớờởỡợ"),
    ("r", "ŕŗř"),
    ("s", "śŝşšș"),
    ("t", "ţťŧț"),
    ("u", "ǔùúûüũūŭůűųưụủứừửữự"),
    ("w", "ŵ"),
    ("y", "ýÿŷỳỵỷỹ"),
    ("z", "źżž"),
    ("ss", "ß"),
    ("ae", "æ"),
    ("oe", "œ"),
    ("α", "ά"),
    ("ε", "έ"),
    ("η", "ή"),
    ("ι", "ίϊΐ"),
    ("ο", "ό"),
    ("υ", "ύϋΰ"),
    ("ω", "ώ"),
    ("σ", "ς"),
    ("е", "ёѐ"),
];

/// From an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The name without its case, accents, spaces or punctuation. A name of symbols alone is its own key.
pub fn key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for c in name.chars().flat_map(char::to_lowercase) {
        match c {
            '&' => key.push_str("and"),
            'a'..='z' | '0'..='9' => key.push(c),
            'ａ'..='ｚ' | '０'..='９' => key.extend(char::from_u32(c as u32 - FULL_WIDTH_OFFSET)),
            // Unicode counts these as letters: the modifier apostrophe, and the vowel marks of Hebrew and Arabic.
            'ʼ' | '\u{5b0}'..='\u{5c7}' | '\u{64b}'..='\u{65f}' => {}
            _ if !c.is_alphanumeric() => {}
            _ => match ACCENTED.iter().find(|(_, accented)| accented.contains(c)) {
                Some((plain, _)) => key.push_str(plain),
                None => key.push(c),
            },
        }
    }
    if key.is_empty() { name.to_owned() } else { key }
}

pub fn is_cut_off(name: &str) -> bool {
    name.ends_with('…') || name.ends_with("..")
}

/// True if either end is marked as cut off.
pub fn is_cut(name: &str) -> bool {
    is_cut_off(name) || name.starts_with('…') || name.starts_with("..")
}

/// A to Z, then AA, AB and so on.
pub fn letter(number: u32) -> String {
    let mut letters = if number < 26 { String::new() } else { letter(number / 26 - 1) };
    letters.push(char::from(b'A' + (number % 26) as u8));
    letters
}
