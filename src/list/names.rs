//! Comparing names however they were typed.

/// Each plain letter, with the small letters that are it under an accent.
const ACCENTED: [(&str, &str); 22] = [
    ("a", "àáâãäåāăąạảấầẩẫậắằẳẵặ"),
    ("c", "çćĉċč"),
    ("d", "ðďđ"),
    ("e", "èéêëēĕėęěẹẻẽếềểễệ"),
    ("g", "ĝğġģ"),
    ("h", "ĥħ"),
    ("i", "ìíîïĩīĭįıỉị"),
    ("j", "ĵ"),
    ("k", "ķ"),
    ("l", "ĺļľŀł"),
    ("n", "ñńņň"),
    ("o", "òóôõöøōŏőơọỏốồổỗộớờởỡợ"),
    ("r", "ŕŗř"),
    ("s", "śŝşšș"),
    ("t", "ţťŧț"),
    ("u", "ùúûüũūŭůűųưụủứừửữự"),
    ("w", "ŵ"),
    ("y", "ýÿŷỳỵỷỹ"),
    ("z", "źżž"),
    ("ss", "ß"),
    ("ae", "æ"),
    ("oe", "œ"),
];

/// The name without its case, accents, spaces or punctuation. A name of symbols alone is its own key.
pub fn key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for c in name.chars().flat_map(char::to_lowercase) {
        match c {
            '&' => key.push_str("and"),
            'a'..='z' | '0'..='9' => key.push(c),
            // The modifier apostrophe counts as a letter.
            _ if c == 'ʼ' || !c.is_alphanumeric() => {}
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

/// A to Z, then AA, AB and so on.
pub fn letter(number: u32) -> String {
    let mut letters = if number < 26 { String::new() } else { letter(number / 26 - 1) };
    letters.push(char::from(b'A' + (number % 26) as u8));
    letters
}
