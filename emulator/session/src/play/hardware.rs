//! The choices of machine for a menu, read from the command line's options so that the two agree.

use std::sync::LazyLock;

use anyhow::Result;
use clap::{Args, Command, FromArgMatches, ValueEnum};

use crate::host::text;
use crate::launch::Hardware;

/// The value of an option that takes none, once it is given.
pub const ON: &str = "";

pub struct Choice {
    /// Without its dashes.
    pub option: String,
    /// A switch has none.
    pub values: Vec<String>,
}

pub static CHOICES: LazyLock<Vec<Choice>> = LazyLock::new(|| {
    let choice = |argument: &clap::Arg| {
        let values = argument.get_possible_values().into_iter();
        let values = values.filter(|_| argument.get_action().takes_values());
        Some(Choice {
            option: argument.get_long()?.into(),
            values: values.map(|value| value.get_name().into()).collect(),
        })
    };
    parser().get_arguments().filter_map(choice).collect()
});

fn parser() -> Command {
    Hardware::augment_args(Command::new("hardware").no_binary_name(true))
}

/// The options that were given, each with its value.
pub fn given(hardware: &Hardware) -> Vec<(String, String)> {
    let pair = |words: &str| {
        let (option, value) = words.split_once(' ').unwrap_or((words, ON));
        (option.into(), value.into())
    };
    hardware.as_words().split(" --").skip(1).map(pair).collect()
}

/// With one option changed or left out. The others refine a model, so a new model drops them.
pub fn with(hardware: &Hardware, option: &str, value: Option<&str>) -> Result<Hardware> {
    let mut options = given(hardware);
    options.retain(|(other, _)| other != option && option != "model");
    options.extend(value.map(|value| (option.into(), value.into())));
    let words = options.into_iter().flat_map(|(option, value)| [format!("--{option}"), value]);
    let matches = parser().try_get_matches_from(words.filter(|word| word != ON))?;
    Ok(Hardware::from_arg_matches(&matches)?)
}

pub fn label_of_value(value: impl ValueEnum) -> String {
    label_of_word(&text::option_word(value))
}

/// A word of the command line as a menu shows it: `128k-premium` is `128K Premium`.
pub fn label_of_word(word: &str) -> String {
    match word {
        "pre-ic" => "Pre-IC".into(),
        "series3" => "Series 3".into(),
        "colour" => "Colour board".into(),
        "ic" | "ram" | "basic" | "net" => word.to_uppercase(),
        _ if word.contains('-') => word.split('-').map(label_of_word).collect::<Vec<_>>().join(" "),
        _ if word.starts_with(|first: char| first.is_ascii_digit()) => {
            format!("{}K", word.trim_end_matches('k'))
        }
        _ => {
            word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_can_be_made_and_taken_back() {
        assert!(CHOICES.iter().any(|choice| choice.values.contains(&"series3".into())));
        for Choice { option, values } in CHOICES.iter() {
            let values = if values.is_empty() { &[ON.into()][..] } else { values };
            for value in values {
                let chosen = with(&Hardware::default(), option, Some(value)).unwrap();
                assert_eq!(given(&chosen), [(option.clone(), value.clone())]);
                assert_eq!(given(&with(&chosen, option, None).unwrap()), []);
            }
        }
    }
}
