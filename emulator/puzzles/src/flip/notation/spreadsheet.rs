//! The rows of a graph that a spreadsheet has saved.

use anyhow::{Result, ensure};

/// The line as it would be with plain commas between its cells, if it is a row of a table.
pub fn row_with_commas(line: &str) -> Result<Option<String>> {
    let delimiter = [b';', b'\t'].into_iter().find(|&mark| line.contains(char::from(mark)));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter.unwrap_or(b','))
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    let Some(Ok(record)) = reader.records().next() else { return Ok(None) };
    // A space before a cell hides its quotes from the reader.
    let cells = record.iter().map(|cell| cell.trim().trim_matches('"').trim());
    let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
    let is_name = |cell: &&str| cell.chars().all(is_part_of_name);
    if let Some(rest) = line.strip_prefix(';') {
        let is_row = cells.len() > 1 || rest.parse::<u64>().is_ok();
        ensure!(
            !is_row || !cells.iter().all(is_name),
            "this may be a comment, or a row whose first cell is empty; \
             begin a comment with `#`, or remove the empty column"
        );
        return Ok(None);
    }
    // Among cells that hold whole links, `;` parts one link from the next.
    Ok(match cells[..] {
        _ if cells.iter().all(is_name) => Some(cells.join(",")),
        [only] => Some(only.into()),
        _ => None,
    })
}

pub fn is_part_of_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
