//! Gives a statement's tokens the meanings that depend on the dialect or on earlier statements.

use std::borrow::Cow;

use super::Pass;
use crate::Dialect;
use crate::lex::{self, Kind, Name, Token};
use crate::parse::{Case, SYMBOL_MARK, Statement, TIGHT_HIGH, TIGHT_LOW, is_operator_word};

/// M80's directives for its linker that mean nothing in a lone module. Elsewhere these words are
/// more likely mistakes.
const LINKER_DIRECTIVES: [&str; 3] = ["entry", "global", "name"];

impl Pass<'_, '_> {
    pub(super) fn reread<'a>(&mut self, mut statement: Cow<'a, Statement>) -> Cow<'a, Statement> {
        if self.radix != 10 {
            self.reread_numbers(statement.to_mut());
        }
        if statement.tokens.iter().any(|token| is_operator_word(token.word())) {
            self.reread_operators(statement.to_mut());
        }
        match (self.library.dialect, &statement.tokens[..]) {
            (Dialect::Pasmo, [only])
                if statement.head(|name, case| self.is_macro(name, case)).is_err() =>
            {
                Cow::Owned(Statement::label(only.clone()))
            }
            (Dialect::M80, [only]) if statement.ends_in_colon && only.name().is_some() => {
                Cow::Owned(Statement::label_of_any_name(only.clone()))
            }
            (Dialect::M80, [first, ..])
                if !statement.at_margin
                    && LINKER_DIRECTIVES.contains(&first.word())
                    && !first.name().is_some_and(|name| self.is_macro(name, Case::Any)) =>
            {
                Cow::Owned(Statement { tokens: Vec::new(), ..statement.into_owned() })
            }
            _ => statement,
        }
    }

    /// The operand of `.radix` itself is always decimal.
    fn reread_numbers(&mut self, statement: &mut Statement) {
        let tokens = statement.tokens.iter_mut();
        for token in tokens.take_while(|token| !matches!(token.word(), ".radix" | "defr")) {
            let text = self.library.text(token.span);
            if matches!(token.kind, Kind::Number(_) | Kind::Bad(_))
                && text.first().is_some_and(u8::is_ascii_digit)
            {
                let plain = str::from_utf8(text).ok();
                let plain = plain.and_then(|digits| i32::from_str_radix(digits, self.radix).ok());
                let has_suffix = text.last().is_some_and(u8::is_ascii_alphabetic);
                match (lex::number(text).filter(|_| has_suffix), plain) {
                    (Some(_), Some(_)) => self.warn(
                        token.span,
                        "the last letter is read as a suffix, not as a digit; add `h` if it is one",
                    ),
                    (Some(_), None) => {}
                    (None, Some(number)) => token.kind = Kind::Number(number),
                    (None, None) if text.iter().all(u8::is_ascii_digit) => {
                        token.kind = Kind::Bad(
                            "this is not a number in the base that `.radix` or `defr` has set",
                        );
                    }
                    (None, None) => {}
                }
            }
        }
    }

    /// A word such as `low` or `nul` is a symbol if the source has one of that name, unless an
    /// operand follows it.
    fn reread_operators(&mut self, statement: &mut Statement) {
        for at in 0..statement.tokens.len() {
            let Some(name) = statement.tokens[at].name().filter(|it| is_operator_word(&it.lower))
            else {
                continue;
            };
            let has_operand = statement.tokens.get(at + 1).is_some_and(Token::begins_value);
            let is_defined =
                |symbols: &super::Symbols| symbols.get_in_any_case(&name.lower).is_some();
            let lower = match (&*name.lower, self.library.dialect) {
                (word, _)
                    if !has_operand && (is_defined(&self.symbols) || is_defined(self.earlier)) =>
                {
                    &format!("{word}{SYMBOL_MARK}")
                }
                ("high", Dialect::M80) => TIGHT_HIGH,
                ("low", Dialect::M80) => TIGHT_LOW,
                _ => continue,
            };
            statement.tokens[at].kind = Kind::Name(Name { lower: lower.into(), ..name.clone() });
        }
    }
}
