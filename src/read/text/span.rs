//! A run of tokens. A recogniser takes one, and returns the span that follows what it recognised.

use std::ops::Range;

use crate::number::Numeral;
use crate::number::words::Words;
use crate::read::markdown::{Document, range_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// A time or a distance.
    Measure,
    Price,
    /// Digits that are no quantity: a clock time, range, phone number or rank.
    Code,
    Url,
    /// A star glyph or an asterisk.
    Star,
    Open,
    Close,
    /// Separates the parts of a line.
    Dot,
    Dash,
    Quote,
    Symbol,
    /// A line break, with any blank lines and indentation after it.
    Break,
}

impl Kind {
    /// Punctuation or a picture, which says nothing by itself.
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Star | Self::Open | Self::Close | Self::Dot | Self::Dash | Self::Quote | Self::Symbol)
    }
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub document: &'a Document,
    /// Where the token is in the document's text, in bytes.
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy)]
pub struct Span<'a> {
    tokens: &'a [Token<'a>],
}

impl<'a> Span<'a> {
    pub fn new(tokens: &'a [Token<'a>]) -> Self {
        Self { tokens }
    }

    pub fn len(self) -> usize {
        self.tokens.len()
    }

    pub fn is_empty(self) -> bool {
        self.tokens.is_empty()
    }

    /// Of the first token.
    pub fn kind(self) -> Option<Kind> {
        Some(self.tokens.first()?.kind)
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == Some(kind)
    }

    /// The first token's text.
    pub fn first(self) -> &'a str {
        self.take(1).as_str()
    }

    pub fn as_str(self) -> &'a str {
        self.through(self)
    }

    /// The text from the start of this span to the end of `last`.
    pub fn through(self, last: Self) -> &'a str {
        let ends = self.tokens.first().zip(last.tokens.last());
        ends.and_then(|(first, last)| first.document.text.get(first.start as usize..last.end as usize))
            .unwrap_or_default()
    }

    /// No space stands before it.
    pub fn is_glued(self) -> bool {
        self.text_before().ends_with(|c: char| !c.is_whitespace())
    }

    pub fn text_before(self) -> &'a str {
        self.tokens.first().map_or("", |first| &first.document.text[..first.start as usize])
    }

    /// The one of the document's `ranges` that the first token is in.
    fn markup(self, ranges: fn(&Document) -> &[Range<usize>]) -> Option<&'a Range<usize>> {
        let first = self.tokens.first()?;
        range_at(ranges(first.document), first.start as usize)
    }

    pub fn is_in_heading(self) -> bool {
        self.markup(|document| &document.headings).is_some()
    }

    pub fn is_link_target(self) -> bool {
        self.markup(|document| &document.link_targets).is_some()
    }

    /// The emphasised words that it starts with.
    pub fn emphasised(self) -> Option<Self> {
        let end = self.markup(|document| &document.emphasis)?.end;
        Some(self.take_while(|span| span.text_before().len() < end))
    }

    pub fn numeral(self) -> Option<Numeral<'a>> {
        Some(Numeral::split(self.first()).filter(|_| self.is(Kind::Number))?.0)
    }

    pub fn take(self, count: usize) -> Self {
        Self { tokens: &self.tokens[..count.min(self.len())] }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { tokens: &self.tokens[count.min(self.len())..] }
    }

    pub fn rest(self) -> Self {
        self.skip(1)
    }

    pub fn last(self) -> Self {
        self.skip(self.len().saturating_sub(1))
    }

    pub fn without_last(self) -> Self {
        self.take(self.len().saturating_sub(1))
    }

    /// What comes before `end`, which is what is left of this span.
    pub fn before(self, end: Self) -> Self {
        self.take(self.len().saturating_sub(end.len()))
    }

    /// From the first token of `inner`, which lies within this span, to the end of this span.
    pub fn starting_at(self, inner: Self) -> Self {
        self.skip_while(|span| span.text_before().len() < inner.text_before().len())
    }

    /// From the start of `first` to the end of `last`, which both lie within this span.
    pub fn between(self, first: Self, last: Self) -> Self {
        self.starting_at(first).before(self.starting_at(last).skip(last.len()))
    }

    /// Without the tokens that start in its first `bytes`.
    pub fn skip_bytes(self, bytes: usize) -> Self {
        let end = self.text_before().len() + bytes;
        self.skip_while(|span| span.text_before().len() < end)
    }

    /// The span from each token on.
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..self.len()).map(move |index| self.skip(index))
    }

    pub fn skip_while(self, test: impl Fn(Self) -> bool) -> Self {
        self.find(|span| !test(span)).unwrap_or(self.skip(self.len()))
    }

    /// The span from the first token that passes the test.
    pub fn find(self, test: impl Fn(Self) -> bool) -> Option<Self> {
        self.search(&test)
    }

    /// One copy of this loop serves every test, which keeps the download small.
    #[inline(never)]
    fn search(self, test: &dyn Fn(Self) -> bool) -> Option<Self> {
        self.positions().find(|&span| test(span))
    }

    pub fn any(self, test: impl Fn(Self) -> bool) -> bool {
        self.find(test).is_some()
    }

    pub fn all(self, test: impl Fn(Self) -> bool) -> bool {
        !self.any(|span| !test(span))
    }

    pub fn skip_marks(self) -> Self {
        self.skip_while(|span| span.kind().is_some_and(Kind::is_mark))
    }

    /// The tokens at its start that pass the test.
    pub fn take_while(self, test: impl Fn(Self) -> bool) -> Self {
        self.before(self.skip_while(test))
    }

    pub fn is_capitalised(self) -> bool {
        self.first().starts_with(char::is_uppercase)
    }

    pub fn is_lower_case(self) -> bool {
        self.first().starts_with(char::is_lowercase)
    }

    /// Up to the next line break.
    pub fn line(self) -> Self {
        self.take_while(|span| !span.is(Kind::Break))
    }

    /// Only marks are left on the line.
    pub fn ends_line(self) -> bool {
        self.skip_marks().kind().is_none_or(|kind| kind == Kind::Break)
    }

    pub fn has(self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    pub fn words(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.positions().filter(|span| span.is(Kind::Word)).map(Self::first)
    }

    pub fn has_more_words_than(self, count: usize) -> bool {
        self.words().nth(count).is_some()
    }

    /// Every word is in one of the tables.
    pub fn has_only(self, tables: &[&Words]) -> bool {
        self.all(|span| !span.is(Kind::Word) || span.is_any_word(tables))
    }

    pub fn has_word(self, table: &Words) -> bool {
        self.words().any(|word| table.has(word))
    }

    pub fn is_word(self, table: &Words) -> bool {
        self.is(Kind::Word) && table.has(self.first())
    }

    pub fn is_any_word(self, tables: &[&Words]) -> bool {
        tables.iter().any(|table| self.is_word(table))
    }

    pub fn after(self, kind: Kind) -> Option<Self> {
        self.is(kind).then(|| self.rest())
    }

    pub fn after_text(self, text: &str) -> Option<Self> {
        (self.first() == text).then(|| self.rest())
    }

    pub fn after_word(self, table: &Words) -> Option<Self> {
        self.is_word(table).then(|| self.rest())
    }

    /// The spans between the tokens that pass the test.
    pub fn split(self, is_separator: fn(Self) -> bool) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let end = rest.skip_while(|span| !is_separator(span));
            let piece = rest.before(end);
            rest = end.rest();
            Some(piece)
        })
    }
}
