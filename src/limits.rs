//! What Forkcast refuses to go past.

pub const MAX_PLACES: usize = 5_000;
pub const MAX_INPUT_BYTES: usize = 10_000_000;
/// In a name, a title or any other field.
const MAX_CHARACTERS: usize = 200;
pub const MAX_REVIEWS: u32 = 100_000_000;
/// In free text. That is 40 for each place of a full list, and reading more would freeze the page for nothing.
pub const MAX_NUMBERS: usize = 200_000;
pub const MAX_JSON_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("Too many places: a list holds at most 5,000.")]
    Places,
    #[error("Too large: the limit is 10 MB at a time.")]
    InputSize,
    #[error("Too long: a name or field holds at most 200 characters.")]
    TextLength,
    #[error("Too many reviews: the limit is 100 million for a place.")]
    Reviews,
    #[error("Too many numbers to be a list of places: the limit is 200,000 in a text.")]
    Numbers,
    #[error("That JSON is nested too deeply: the limit is 32 levels.")]
    JsonDepth,
}

pub fn check_length(text: &str) -> Result<(), Limit> {
    text.chars().nth(MAX_CHARACTERS).map_or(Ok(()), |_| Err(Limit::TextLength))
}
