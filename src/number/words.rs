//! Looking words up in vocabulary tables, whatever their letter case.

use std::sync::OnceLock;

pub static STAR_WORDS: Words = Words::new(
    "star stars bubble bubbles stern* étoile* etoile* estrel* stell* sterren ster stjärn* stjern* gwiazd* yıldız* \
     bintang sao звезд* звёзд* зір* hvězd* つ星* 星* 顆星* 颗星* 별표 별점 개 نجم* نجوم ستاره ดาว स्टार",
);

pub static REVIEW_WORDS: Words = Words::new(
    "review* rev revs rating ratings vote votes people avis rezension* bewertung* berichte reseña* opini* recen* \
     avalia* comentári* comentario* beoordeling* omdöme* anmeld* arvostel* hodnocen* yorum* değerlendirme* ulasan \
     đánh bài отзыв* оцен* відгук* クチコミ* 口コミ* 件* 리뷰* *리뷰 개* 則* 条* 條* 篇* 評論* 评* مراجع* تعليق* تقييم* نظر* \
     مرور* ביקור* รีวิว* समीक्षा* κριτικ*",
);

/// A space-separated, lower-case vocabulary. In an entry, a `*` at the start or the end stands for any letters.
pub struct Words {
    list: &'static str,
    index: OnceLock<Box<Index>>,
}

struct Index {
    /// Sorted.
    whole: Vec<&'static str>,
    stems: Vec<&'static str>,
    endings: Vec<&'static str>,
    /// Which [`opening`]s occur, so that most words are turned away without a search.
    openings: [bool; 256],
}

/// A hash of a word's first two bytes, in either letter case. Words that start beyond ASCII share one.
fn opening(word: &str) -> usize {
    let byte = |index| {
        word.as_bytes().get(index).map_or(0, |byte: &u8| if byte.is_ascii() { byte.to_ascii_lowercase() } else { 1 })
    };
    usize::from(byte(0).wrapping_mul(29).wrapping_add(byte(1)))
}

impl Words {
    pub const fn new(list: &'static str) -> Self {
        Self { list, index: OnceLock::new() }
    }

    fn index(&self) -> Index {
        let mut index = Index { whole: Vec::new(), stems: Vec::new(), endings: Vec::new(), openings: [false; 256] };
        for entry in self.list.split_whitespace() {
            if let Some(ending) = entry.strip_prefix('*') {
                index.endings.push(ending);
            } else if let Some(stem) = entry.strip_suffix('*') {
                index.stems.push(stem);
            } else {
                index.whole.push(entry);
            }
            // With a `*` in its first two bytes, an entry fits many openings. A word keeps to one script, though.
            let letters = entry.trim_matches('*');
            if entry.bytes().take(2).any(|byte| byte == b'*') && letters.starts_with(|c: char| c.is_ascii()) {
                index.openings.fill(true);
            }
            index.openings[opening(letters)] = true;
        }
        index.whole.sort_unstable();
        index
    }

    pub fn has(&self, word: &str) -> bool {
        let Index { whole, stems, endings, openings } = &**self.index.get_or_init(|| Box::new(self.index()));
        if !openings[opening(word)] {
            return false;
        }
        let word = lower_case(word);
        whole.binary_search(&word.as_str()).is_ok()
            || stems.iter().any(|stem| word.starts_with(stem))
            || endings.iter().any(|ending| word.ends_with(ending))
    }

    /// What follows the first word of `text`, if that word is in this table.
    pub fn strip<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (word, rest) = first_word(skip_spaces(text))?;
        self.has(word).then_some(rest)
    }
}

pub fn lower_case(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.chars().flat_map(char::to_lowercase).collect() }
}

/// A space of any width, but not a line break.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

pub fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Splits off the word that `text` starts with. A capital after a small letter starts a new word,
/// because copied pages lose the breaks between their elements: `reviewsClosed`.
pub fn first_word(text: &str) -> Option<(&str, &str)> {
    if text.as_bytes().first().is_none_or(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()) {
        return None;
    }
    let mut end = 0;
    let mut after_small_letter = false;
    for c in text.chars() {
        let is_mark = matches!(c, '\u{300}'..='\u{36f}' | '\u{93c}' | '\u{94d}' | '\u{9bc}' | '\u{9cd}' | '\u{bcd}' | '\u{e47}'..='\u{e4e}');
        match c {
            'a'..='z' => after_small_letter = true,
            ' ' | '\n' => break,
            _ if !(c.is_alphabetic() || is_mark) || (after_small_letter && c.is_uppercase()) => break,
            _ => after_small_letter = c.is_lowercase(),
        }
        end += c.len_utf8();
    }
    (end > 0).then(|| text.split_at(end))
}

pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // Going by bytes is much quicker, and nearly always finds the letter.
        text = &text[text.bytes().position(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())?..];
        let (word, rest) = first_word(text).or_else(|| first_word(&text[text.find(char::is_alphabetic)?..]))?;
        text = rest;
        Some(word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stems_match_their_words_and_whole_words_match_only_themselves() {
        let table = Words::new("review* mi отзыв*");
        assert!(["review", "REVIEWS", "mi", "Отзывов"].iter().all(|word| table.has(word)));
        assert!(!["revie", "mile", "m", "zebra", "a"].iter().any(|word| table.has(word)));
    }

    #[test]
    fn a_stem_still_matches_beside_longer_entries() {
        let table = Words::new("review* reviewed reviewer reviewers x*");
        assert!(["reviews", "reviewing", "reviewer", "xy"].iter().all(|word| table.has(word)));
    }

    #[test]
    fn an_ending_matches_the_words_that_end_in_it() {
        let table = Words::new("*weg *料理");
        assert!(["Amselweg", "weg", "中華料理"].iter().all(|word| table.has(word)));
        assert!(!["Wegener", "料理人"].iter().any(|word| table.has(word)));
    }

    #[test]
    fn glued_words_come_apart() {
        assert_eq!(words("194 reviewsClosed NOW").collect::<Vec<_>>(), ["reviews", "Closed", "NOW"]);
    }
}
