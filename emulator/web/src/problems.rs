//! Runs the editor's source, and finds the row that each failure is about.

use std::path::Path;

use flipbee_session::play::Purpose;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Emulator;

#[wasm_bindgen]
impl Emulator {
    /// Gives the problems that kept the file from running, which then need no panel.
    #[wasm_bindgen(js_name = runSource)]
    pub fn run_source(&mut self, path: &str) -> String {
        self.open_for(Purpose::Run, Path::new(path));
        let Some(trouble) = self.player.take_trouble() else { return json!([]).to_string() };
        Value::from_iter(trouble.text.split("\n\n").map(|report| problem(report, path))).to_string()
    }

    /// The errors that BASIC is showing for lines of this listing.
    #[wasm_bindgen(js_name = basicErrors)]
    pub fn basic_errors(&self, listing: &str) -> String {
        let screen = self.player.session().machine().screen_text();
        let mut errors = screen.lines().filter_map(|shown| {
            let line = number_after(shown, "error in line ")?;
            let is_line = |row: &str| number_after(row.trim_start(), "") == Some(line);
            // BASIC keeps the last of the lines that have one number.
            let (row, _) = (1..).zip(listing.lines()).filter(|(_, row)| is_line(row)).last()?;
            Some(json!({ "row": row, "text": shown.trim() }))
        });
        Value::from_iter(errors.next_back()).to_string()
    }
}

/// The assembler quotes the source under `--> FILE:ROW:COLUMN`, and a listing's errors say `row N`.
fn problem(report: &str, path: &str) -> Value {
    let headline = report.lines().next().unwrap_or_default();
    let headline = headline.strip_prefix(&format!("{path}: ")).unwrap_or(headline);
    match number_after(report, &format!("--> {path}:")) {
        Some(row) => json!({ "row": row, "text": headline.trim_start_matches("error: ") }),
        None if report.contains('\n') => json!({ "row": null, "text": report }),
        None => json!({ "row": number_after(headline, "row "), "text": headline }),
    }
}

fn number_after(text: &str, lead: &str) -> Option<usize> {
    let (_, rest) = text.split_once(lead)?;
    rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}
