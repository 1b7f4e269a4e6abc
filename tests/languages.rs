//! The files in `locales/` agree with the code, and with each other.

mod phone;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use forkcast::app::{Action, Edit};
use forkcast::wording::locale;
use forkcast::wording::native::NativeLocale;
use phone::Tab;

/// Each message's id, and the arguments that it uses.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn languages() -> Vec<String> {
    files_in(Path::new("locales")).iter().map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

fn add_arguments(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| add_arguments(&variant.value, arguments));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name.to_owned());
        }
    }
}

fn messages(language: &str) -> Messages {
    let text = fs::read_to_string(format!("locales/{language}.ftl")).unwrap();
    let mut messages = Messages::new();
    for entry in fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| errors).unwrap().body {
        if let Entry::Message(message) = entry {
            add_arguments(&message.value.unwrap(), messages.entry(message.id.name.to_owned()).or_default());
        }
    }
    messages
}

/// The names of a call's arguments. `rest` is the code that follows the message's id.
fn argument_names(rest: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut depth = 0;
    for (at, character) in rest.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
                names.extend(name.filter(|name| !name.is_empty()).map(str::to_owned));
            }
            _ => {}
        }
    }
    names
}

/// Each place where the code asks for a message: its id, and the arguments that it is given.
fn uses() -> Vec<(String, BTreeSet<String>)> {
    let mut uses = Vec::new();
    for path in files_in(Path::new("src")).iter().filter(|path| path.extension().is_some_and(|end| end == "rs")) {
        let code = fs::read_to_string(path).unwrap();
        for call in code.match_indices("say!(").map(|(at, start)| code[at + start.len()..].trim_start()) {
            if let Some((id, rest)) = call.strip_prefix('"').and_then(|call| call.split_once('"')) {
                uses.push((id.to_owned(), argument_names(rest)));
            }
        }
    }
    for (path, mark) in [("index.html", "data-say-"), ("static/language.js", "formatMessage(\"")] {
        let code = fs::read_to_string(path).unwrap();
        for (at, _) in code.match_indices(mark) {
            uses.push((code[at..].split('"').nth(1).unwrap().to_owned(), BTreeSet::new()));
        }
    }
    uses
}

#[test]
fn english_has_every_message_that_the_code_asks_for_with_the_arguments_it_is_given() {
    let english = messages("en");
    for (id, arguments) in uses() {
        assert_eq!(english.get(&id), Some(&arguments), "{id}");
    }
}

#[test]
fn no_message_is_left_unused() {
    let mut unused = messages("en");
    // scripts/locales.js reads this one.
    unused.remove("language-name");
    for (id, _) in uses() {
        unused.remove(&id);
    }
    assert_eq!(unused, Messages::new());
}

#[test]
fn every_language_has_the_messages_and_arguments_of_english() {
    let english = messages("en");
    for language in languages() {
        // Refuses a file with a syntax error, or with an id twice.
        NativeLocale::new(&language);
        let translated = messages(&language);
        let differing: BTreeSet<&String> =
            english.keys().chain(translated.keys()).filter(|&id| english.get(id) != translated.get(id)).collect();
        assert!(differing.is_empty(), "{language}: {differing:?}");
    }
}

#[test]
fn a_message_in_any_language_pastes_as_its_link_alone() {
    for language in languages() {
        locale::set(Box::new(NativeLocale::new(&language)));
        let mut me =
            Tab::with("name,stars,reviews,address\nRosa's,4.6,1812,12 Main St\nPho 88,4.9,18,\nRoute 4,4.2,300,");
        let mut friend = me.friend();
        let check = |sender: &mut Tab| {
            sender.link();
            let reader = Tab::with(&sender.sent());
            assert_eq!((reader.names(), reader.quick()), (sender.names(), String::new()), "{}", sender.sent());
        };
        check(&mut me);
        friend.act(Edit::Heart(friend.id(2)));
        check(&mut friend);
        friend.act(Action::SetName("Sam".to_owned()));
        friend.act(Edit::RuleOut(friend.id(1)));
        check(&mut friend);
        me.act(Edit::Lock(Some(me.id(0))));
        check(&mut me);
    }
}
