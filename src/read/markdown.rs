//! A text without its Markdown, and where its headings, emphasis, links, tables and code were.
//!
//! `pulldown-cmark` finds them. The text is not rendered: only the marks are taken out of it, so lines, indents and
//! bullets stay as they were written, and a text that is not Markdown stays as it is.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use crate::number::words::has_letter;

/// In bytes. Longer markup is left as written, or a deep nest of it would take quadratic time.
const LONGEST_MARKUP: usize = 2_000;

/// Each range is of bytes in `text`, and each list is in order.
#[derive(Default)]
pub struct Document {
    pub text: String,
    pub headings: Vec<Range<usize>>,
    /// Words in bold or italics, or the words of a link.
    pub emphasis: Vec<Range<usize>>,
    /// The ` (address)` that follows the words of each link.
    pub link_targets: Vec<Range<usize>>,
    pub insets: Vec<(Range<usize>, Inset)>,
}

/// A part of a document that is not running text.
pub enum Inset {
    Table(Vec<Vec<Cell>>),
    Code(String),
}

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    /// The text, or only its emphasised words if the rest is a remark: `Lunch at **Oat Hall** (by the station)`.
    pub name: String,
    pub link: String,
}

/// The one of `ranges` that holds the byte at `offset`.
pub fn range_at(ranges: &[Range<usize>], offset: usize) -> Option<&Range<usize>> {
    ranges.get(ranges.partition_point(|range| range.end <= offset)).filter(|range| range.contains(&offset))
}

impl Document {
    pub fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    pub fn parse(source: &str) -> Self {
        let mut writer = DocumentBuilder { source, ..DocumentBuilder::default() };
        let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
        for (event, range) in Parser::new_ext(&without_indents(source), options).into_offset_iter() {
            writer.take(event, range);
        }
        writer.replace(source.len()..source.len(), "");
        writer.document
    }

    /// A cell of a table that is not itself Markdown, such as `**Oat Hall**` in a CSV file.
    pub fn parse_cell(source: &str) -> Cell {
        Self::parse(source).cell(0)
    }

    /// The text from `start` on, as a table's cell.
    fn cell(&self, start: usize) -> Cell {
        let first_from_start = |ranges: &[Range<usize>]| ranges.partition_point(|range| range.start < start);
        let mut text = String::new();
        let mut link = String::new();
        let mut copied = start;
        for target in &self.link_targets[first_from_start(&self.link_targets)..] {
            text += &self.text[copied..target.start];
            link = self.text[target.start + " (".len()..target.end - ")".len()].to_owned();
            copied = target.end;
        }
        text += &self.text[copied..];
        let is_name = |words: &&Range<usize>| {
            let is_set_apart = !self.text[words.end..].trim_start().starts_with(char::is_alphanumeric);
            let before = self.text[start..words.start].trim_end();
            let follows_preposition =
                before.rsplit(' ').next().is_some_and(|word| word.starts_with(char::is_lowercase));
            is_set_apart && (!has_letter(before) || before.ends_with(':') || follows_preposition)
        };
        let emphasis = self.emphasis.get(first_from_start(&self.emphasis));
        let name = emphasis.filter(is_name).map_or(&*text, |words| &self.text[words.clone()]);
        Cell { name: name.replace(&format!(" ({link})"), "").trim().to_owned(), text: text.trim().to_owned(), link }
    }
}

/// Markdown takes an indented line for code, and notes mean no such thing. So each indent is moved to the end of the
/// line above, which leaves every other character at its offset.
fn without_indents(source: &str) -> String {
    let unindented = source.trim_start();
    let mut moved = "\n".repeat(source.len() - unindented.len());
    for (index, line) in unindented.split('\n').enumerate() {
        let words = line.trim_start_matches([' ', '\t']);
        let indent = &line[..line.len() - words.len()];
        moved.extend([indent, if index == 0 { "" } else { "\n" }, words]);
    }
    moved
}

/// Copies the source into a document, leaving out the marks around the content of each element.
#[derive(Default)]
struct DocumentBuilder<'a> {
    source: &'a str,
    /// How many bytes of the source have been dealt with.
    copied: usize,
    /// Where the last event ended in the source.
    content_end: usize,
    /// The last event opened an element, whose marks run up to the next event.
    is_after_marks: bool,
    /// Where each open element starts in the document. `None` for one that is left as it was written.
    starts: Vec<Option<usize>>,
    link_target: String,
    row: Vec<Cell>,
    rows: Vec<Vec<Cell>>,
    document: Document,
}

impl DocumentBuilder<'_> {
    /// Copies the source up to `range`, and writes `text` in place of that range.
    fn replace(&mut self, range: Range<usize>, text: &str) {
        self.document.text += self.source.get(self.copied..range.start).unwrap_or_default();
        self.document.text += text;
        self.copied = self.copied.max(range.end);
    }

    /// The asterisks of `4.6*318 4.2*88` are stars, and so are two on different lines.
    fn is_meant_as_markup(&self, range: &Range<usize>) -> bool {
        let is_inside_word = self.source[..range.start].ends_with(|c: char| c.is_ascii_alphanumeric());
        !is_inside_word && range.len() <= LONGEST_MARKUP && !self.source[range.clone()].trim_end().contains('\n')
    }

    fn take(&mut self, event: Event, range: Range<usize>) {
        if std::mem::take(&mut self.is_after_marks) {
            self.copied = self.copied.max(range.start);
        }
        let is_escaped = range.start > self.content_end && self.source[..range.start].ends_with('\\');
        match event {
            Event::Start(tag) => return self.open(tag, range),
            Event::End(tag) => self.close(tag, range.clone()),
            Event::Text(text) if is_escaped => self.replace(range.start - 1..range.end, &text),
            Event::Text(text) if self.source[range.clone()].ends_with(';') => self.replace(range.clone(), &text),
            Event::Code(text) if self.is_meant_as_markup(&range) => self.replace(range.clone(), &text),
            Event::InlineHtml(tag) if tag.starts_with("<br") => self.replace(range.clone(), "; "),
            Event::Rule => self.replace(range.clone(), "\n"),
            Event::TaskListMarker(_) => self.replace(range.clone(), ""),
            _ => {}
        }
        self.content_end = range.end;
    }

    fn open(&mut self, tag: Tag, range: Range<usize>) {
        self.replace(range.start..range.start, "");
        self.content_end = range.start;
        let is_inset =
            matches!(tag, Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell | Tag::CodeBlock(_));
        // Crossed-out words keep their marks, which `Found::rule_out_if_crossed_out` looks for.
        let is_crossed_out = matches!(tag, Tag::Strikethrough);
        match tag {
            Tag::Heading { .. } | Tag::Emphasis | Tag::Strong => self.is_after_marks = self.is_meant_as_markup(&range),
            Tag::Link { link_type: LinkType::Inline, dest_url, .. } => {
                self.is_after_marks = self.is_meant_as_markup(&range);
                self.link_target = format!(" ({dest_url})");
            }
            _ => {}
        }
        self.starts.push((is_inset || is_crossed_out || self.is_after_marks).then_some(self.document.text.len()));
    }

    fn close(&mut self, tag: TagEnd, range: Range<usize>) {
        let Some(start) = self.starts.pop().flatten() else { return };
        let end = range.start + self.source[range.clone()].trim_end().len();
        let has_marks = matches!(tag, TagEnd::Heading(_) | TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link);
        self.replace(if has_marks { self.content_end } else { end }..end, "");
        let document = &mut self.document;
        let written = start..document.text.len();
        match tag {
            TagEnd::Heading(_) => document.headings.push(written),
            TagEnd::TableCell => self.row.push(document.cell(start)),
            TagEnd::TableHead | TagEnd::TableRow => {
                // The parser drops the cells of a row that is wider than its heading.
                let text = self.source.get(self.content_end..end).unwrap_or_default().trim_matches(['|', ' ']);
                if !text.is_empty() {
                    self.row.push(Cell { text: text.to_owned(), ..Cell::default() });
                }
                self.rows.push(std::mem::take(&mut self.row));
            }
            TagEnd::Table => document.insets.push((written, Inset::Table(std::mem::take(&mut self.rows)))),
            TagEnd::CodeBlock => {
                let code = self.source.get(range.start..self.content_end).and_then(|code| code.split_once('\n'));
                document.insets.push((written, Inset::Code(code.map_or("", |(_fence, code)| code).to_owned())));
            }
            _ => {
                // Emphasis takes in any that is nested in it.
                document.emphasis.truncate(document.emphasis.partition_point(|inner| inner.start < start));
                document.emphasis.push(written.clone());
                if tag == TagEnd::Link {
                    document.text += &self.link_target;
                    document.link_targets.push(written.end..document.text.len());
                }
            }
        }
    }
}
