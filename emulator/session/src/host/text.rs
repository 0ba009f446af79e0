//! Text from outside, made safe to read and to show.

pub use flipbee_asm::{decode_seven_bit_text as decode_seven_bit, decode_text as decode};

/// Escapes control codes other than newline, so that a name from a file cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) && character != '\n' {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether it is a control code, or one that turns the text after it round.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A name from a file, fit for a title or a list: printable, on one line, and not endless.
pub fn label(name: &str) -> String {
    const LONGEST: usize = 255;
    printable(&name.chars().take(LONGEST).collect::<String>()).replace('\n', "\\n")
}

/// The rows of a screen, with a line drawn round them.
pub fn boxed(screen: &str) -> String {
    let rule = "─".repeat(screen.lines().next().map_or(0, |row| row.chars().count()));
    let rows: String = screen.lines().map(|row| format!("│{row}│\n")).collect();
    format!("┌{rule}┐\n{rows}└{rule}┘")
}

/// A hint such as `; did you mean "wait"?`, or nothing if no candidate is close.
pub fn suggestion<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_NAME: usize = 64;
    if typed.len() > LONGEST_NAME {
        return String::new();
    }
    let typed = typed.to_lowercase();
    candidates
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name))
        .filter(|&(distance, name)| distance <= name.len().div_ceil(3))
        .min_by_key(|&(distance, _)| distance)
        .map_or_else(String::new, |(_, name)| format!("; did you mean `{name}`?"))
}

/// A value of an option, as the command line spells it.
pub fn option_word(value: impl clap::ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_escaped() {
        assert_eq!(printable("a\x1B[2J\n\u{9B}"), "a\\u{1b}[2J\n\\u{9b}");
        assert_eq!(label("a\nb\0\u{202E}"), "a\\nb\\u{0}\\u{202e}");
        assert_eq!(label(&"é".repeat(100_000)).chars().count(), 255);
    }
}
