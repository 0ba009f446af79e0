//! Between the text of a listing and the bytes that a MicroBee would be given.

const END_OF_TEXT: u8 = 0x1A;
/// A byte that is no printable character stands in hex between these.
const BRACKETS: (char, char) = ('‹', '›');

/// The rows of a file that is in Unicode, or else in ASCII with WordStar's marks in bit 7. Other
/// text files fall back to Latin-1 instead, but a MicroBee could not type those characters.
pub fn rows(file: &[u8]) -> Vec<String> {
    let wide = |body: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = body.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match file {
        [0xFF, 0xFE, body @ ..] => wide(body, u16::from_le_bytes),
        [0xFE, 0xFF, body @ ..] => wide(body, u16::from_be_bytes),
        _ => {
            let body = file.split(|&byte| byte == END_OF_TEXT).next().unwrap_or_default();
            let body = body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(body);
            let plain = |_| body.iter().map(|byte| char::from(byte & 0x7F)).collect();
            std::str::from_utf8(body).map_or_else(plain, String::from)
        }
    };
    let text = text.split(char::from(END_OF_TEXT)).next().unwrap_or_default();
    text.trim_end_matches('\0').replace("\r\n", "\n").split(['\r', '\n']).map(Into::into).collect()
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
