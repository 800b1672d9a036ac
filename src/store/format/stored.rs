//! What it takes for a value to be kept in the store.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The version of the format. It is raised, with a migration, whenever an older program could misread what is stored.
pub const FORMAT: u32 = 2;

pub trait Stored: Sized {
    /// What is written as JSON.
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    fn from_record(record: Self::Record) -> Self;

    /// A value with every field filled in.
    #[cfg(test)]
    fn sample() -> Self;

    /// One such value for each variant.
    #[cfg(test)]
    fn samples() -> Vec<Self> {
        vec![Self::sample()]
    }
}

pub fn read<T: Stored>(json: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(json).map(T::from_record)
}

/// What stands in for a field that an earlier release did not write.
pub fn fallback<T: Stored + Default>() -> T::Record {
    T::default().to_record()
}

/// The lines of `golden.txt` for one type.
#[cfg(test)]
pub fn golden_lines<T: Stored>(name: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for sample in T::samples() {
        let json = serde_json::to_string(&sample.to_record()).unwrap();
        let again: T = read(json.as_bytes()).unwrap();
        assert_eq!(serde_json::to_string(&again.to_record()).unwrap(), json);
        lines.push(format!("{name} {json}"));
    }
    lines
}
