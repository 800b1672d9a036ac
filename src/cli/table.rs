//! Columns of text.

/// Rows under a heading, or `empty` where there are none.
pub fn table<const N: usize>(heading: [&str; N], rows: impl IntoIterator<Item = [String; N]>, empty: &str) -> String {
    let rows: Vec<[String; N]> = [heading.map(str::to_owned)].into_iter().chain(rows).collect();
    if rows.len() == 1 { empty.to_owned() } else { columns(&rows) }
}

/// A label and a value on each line; those with no value are left out.
pub fn facts<'a>(rows: impl IntoIterator<Item = (&'a str, String)>) -> String {
    columns(
        &rows
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(label, value)| [label.to_owned(), value])
            .collect::<Vec<_>>(),
    )
}

fn columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
