//! Tables in plain text.

use unicode_width::UnicodeWidthStr;

/// A line for each row, with every cell padded to the width of its column and two spaces more.
pub fn columns(rows: &[impl AsRef<[String]>]) -> Vec<String> {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows.iter().map(AsRef::as_ref) {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let pad =
        |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width() + 2);
    rows.iter()
        .map(|row| row.as_ref().iter().zip(&widths).map(pad).collect())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_and_combining_marks_keep_the_columns_straight() {
        let rows = [["丁立人", "1"], ["Zoe\u{308}", "2"]].map(|row| row.map(str::to_owned));
        assert_eq!(columns(&rows), ["丁立人  1  ", "Zoe\u{308}     2  "]);
    }
}
