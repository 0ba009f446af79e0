//! Between the text of a listing and the bytes that a MicroBee would be given.

/// A byte that is no printable character stands in hex between these.
const BRACKETS: (char, char) = ('‹', '›');

/// The rows of a text, without the zeros that may pad its end.
pub fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end_matches('\0').lines()
}

/// The bytes that typing a row leaves in BASIC's buffer, or a character that has no key.
pub fn typed(row: &str) -> Result<Vec<u8>, char> {
    let (mut bytes, mut characters) = (Vec::new(), row.chars());
    while let Some(character) = characters.next() {
        match character {
            // Rubbing out, and the codes that a line ignores: ^S, and the padding of a printout.
            '\x08' | '\x7F' => drop(bytes.pop()),
            '\0' | '\x0C' | '\x13' => {}
            _ if character.is_ascii() => bytes.push(character as u8),
            // What word processors and web pages make of a listing.
            '“' | '”' => bytes.push(b'"'),
            '‘' | '’' => bytes.push(b'\''),
            '–' | '—' | '−' => bytes.push(b'-'),
            '\u{A0}' => bytes.push(b' '),
            '…' => bytes.extend(b"..."),
            _ if character == BRACKETS.0 => {
                let (hex, rest) = characters.as_str().split_once(BRACKETS.1).ok_or(character)?;
                bytes.push(u8::from_str_radix(hex, 16).map_err(|_| character)?);
                characters = rest.chars();
            }
            _ => return Err(character),
        }
    }
    Ok(bytes)
}

pub fn shown(bytes: &[u8]) -> String {
    let show = |&byte: &u8| match byte {
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("{}{byte:02X}{}", BRACKETS.0, BRACKETS.1),
    };
    bytes.iter().map(show).collect()
}
