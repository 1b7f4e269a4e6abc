//! Joins the lines of a name, settles letters that look the same, and compares two readings of a name.

use crate::list::matching::is_misread;
use crate::list::names;

/// Whether two readings could be of one name: one is the start or end of the other, or is a letter or two out.
pub fn are_alike(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(names::key);
    is_part_of(&first, &second) || is_part_of(&second, &first) || is_misread(&first, &second)
}

/// For two names' keys.
pub fn is_part_of(part: &str, whole: &str) -> bool {
    whole.starts_with(part) || whole.ends_with(part)
}

pub fn joined(lines: &[&str]) -> String {
    let mut name = String::new();
    for line in lines.iter().filter(|line| !line.is_empty()) {
        let is_broken_word = name.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphanumeric));
        name += if name.is_empty() || is_broken_word { "" } else { " " };
        name += line;
    }
    // Taking out another script can leave the punctuation that set it off.
    let name = name.replace("( )", "").replace("()", "");
    let words: Vec<String> = name.split_whitespace().map(settle_upright_strokes).collect();
    words.join(" ").trim_matches([' ', '-', '–', '|', '/', '·', ',', ':']).to_owned()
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
        'I' if index > 0 && letters[index - 1].is_alphabetic() && has_small && !word.starts_with("McI") => 'l',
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
    fn a_cut_or_slightly_misread_name_is_alike_and_another_branch_number_is_not() {
        for name in ["…Eastgate 2", "Marlo…", "Mario Eastqate 2"] {
            assert!(are_alike("Marlo - Eastgate 2", name), "{name}");
        }
        assert!(!are_alike("Marlo - Eastgate 2", "Marlo - Eastgate 3") && !are_alike("Marlo", "Mario"));
    }

    #[test]
    fn upright_strokes_follow_their_word() {
        assert_eq!(joined(&["lndigo GrilI la PlZZA UIby McIvor II"]), "Indigo Grill la PIZZA Ulby McIvor II");
    }
}
