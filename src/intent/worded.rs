//! Room for what store format 1 kept as an English sentence.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Worded<T> {
    Typed(T),
    /// Only a letter or a question that was waiting at the upgrade has this.
    Verbatim(String),
}
