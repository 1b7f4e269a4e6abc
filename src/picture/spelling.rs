//! Joins the lines of a name, settles letters that look the same, and compares two readings of a name.

use super::text::is_square;

/// For two names' keys.
pub fn is_part_of(part: &str, whole: &str) -> bool {
    whole.starts_with(part) || whole.ends_with(part)
}

pub fn joined(lines: &[&str]) -> String {
    let mut name = String::new();
    for line in lines.iter().filter(|line| !line.is_empty()) {
        let is_broken_word = name.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphanumeric));
        // Chinese and Japanese wrap between any two characters.
        let is_unspaced = |c: char| is_square(c) && c < '가';
        let is_broken_word = is_broken_word || (name.ends_with(is_unspaced) && line.starts_with(is_unspaced));
        name += if name.is_empty() || is_broken_word { "" } else { " " };
        name += line;
    }
    // Taking out another script can leave the punctuation that set it off.
    let name = name.replace("( )", "").replace("()", "");
    let has_kana = name.contains(|c| ('ぁ'..='ヶ').contains(&c));
    let name = if has_kana { name.split('·').map(str::trim).collect::<Vec<_>>().join("・") } else { name };
    let words: Vec<String> = name.split_whitespace().map(settle_upright_strokes).collect();
    words.join(" ").trim_matches([' ', '-', '–', '|', '/', '·', ',', ':']).to_owned()
}

/// For details and descriptions. Within a sentence, a word such as `Ias` or `Iocal` starts with a small l.
pub fn settled_as_sentence(text: &str) -> String {
    let settle = |(index, word): (usize, &str)| {
        let is_proper = ["Iowa", "Ioni", "Ioa"].iter().any(|start| word.starts_with(start))
            || word.split('\'').next() == Some("Ian");
        match word.strip_prefix('I') {
            Some(rest) if index > 0 && !is_proper && rest.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("l{rest}"),
            _ => word.to_owned(),
        }
    };
    let words: Vec<String> = text.split(' ').map(settle_upright_strokes).collect();
    words.iter().map(String::as_str).enumerate().map(settle).collect::<Vec<_>>().join(" ")
}

/// A capital I and a small l are one shape in most fonts, so the rest of the word decides.
fn settle_upright_strokes(word: &str) -> String {
    let letters: Vec<char> = word.chars().collect();
    let others = || letters.iter().filter(|letter| letter.is_alphabetic() && !"Il".contains(**letter));
    let is_capitals = others().count() >= 2 && others().all(|letter| letter.is_uppercase());
    let has_small = others().any(|letter| letter.is_lowercase());
    let settle = |(index, &letter): (usize, &char)| match letter {
        'l' if is_capitals => 'I',
        'l' if index == 0 && letters.get(1).is_some_and(|next| "bcdfgkmnprstvxz".contains(*next)) => 'I',
        'I' if index > 0
            && letters[index - 1].is_alphabetic()
            && !is_square(letters[index - 1])
            && has_small
            && !word.starts_with("McI") =>
        {
            'l'
        }
        other => other,
    };
    letters.iter().enumerate().map(settle).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_lines_are_joined_with_a_space_unless_a_word_is_broken() {
        assert_eq!(joined(&["Marlo -", "", "Eastgate"]), "Marlo - Eastgate");
        assert_eq!(joined(&["Drive-", "In Diner ( ) -"]), "Drive-In Diner");
    }

    #[test]
    fn upright_strokes_follow_their_word() {
        assert_eq!(joined(&["lndigo GrilI la PlZZA UIby McIvor II"]), "Indigo Grill la PIZZA Ulby McIvor II");
    }
}
