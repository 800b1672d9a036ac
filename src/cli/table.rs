//! Columns of text.

/// Rows under a heading, or `empty` where there are none.
pub fn table<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
    empty: &str,
) -> String {
    let rows: Vec<[String; N]> = [heading.map(str::to_owned)]
        .into_iter()
        .chain(rows)
        .collect();
    if rows.len() == 1 {
        empty.to_owned()
    } else {
        grid(&rows)
    }
}

/// A label and a value on each line; those with no value are left out.
pub fn facts<'a>(rows: impl IntoIterator<Item = (&'a str, String)>) -> String {
    grid(
        &rows
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(label, value)| [label.to_owned(), value])
            .collect::<Vec<_>>(),
    )
}

pub fn grid(rows: &[impl AsRef<[String]>]) -> String {
    let lines = crate::text::columns(rows);
    lines
        .iter()
        .map(|line| line.trim_end())
        .collect::<Vec<_>>()
        .join("\n")
}
