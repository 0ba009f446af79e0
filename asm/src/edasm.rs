//! Source as the MicroBee's own editor and assembler, EDASM, stores it.
//!
//! Each line is its number (low byte first), its length and its text. The number FFFFH ends them.

const END: [u8; 2] = [0xFF, 0xFF];
/// This many well-formed lines identify a file whose end has not been read.
const CONVINCING_LINES: usize = 8;

/// Whether a file that begins with these bytes is EDASM's source.
pub fn is_edasm_source(start: &[u8]) -> bool {
    let (lines, rest) = lines(start);
    lines.len() >= CONVINCING_LINES || !lines.is_empty() && rest.starts_with(&END)
}

/// The source as plain text, if it is in this form. Damage becomes a line that cannot assemble.
pub fn text(file: &[u8]) -> Option<Vec<u8>> {
    let (mut lines, rest) = is_edasm_source(file).then(|| lines(file))?;
    if !rest.starts_with(&END) {
        lines.push(b" .error this EDASM file is damaged or cut short here");
    }
    Some(lines.join(&b'\n'))
}

/// The well-formed lines at the start of a file, and the bytes that follow them.
fn lines(mut rest: &[u8]) -> (Vec<&[u8]>, &[u8]) {
    let (mut lines, mut last_number) = (Vec::new(), None);
    let is_text = |byte: &u8| matches!(byte, b'\t' | b' '..=b'~');
    let mut has_binary_heading = false;
    while let [low, high, length, after @ ..] = rest
        && [*low, *high] != END
        && let number = Some(u16::from_le_bytes([*low, *high]))
        && number > last_number
        && let Some((line, next)) = after.split_at_checked(usize::from(*length))
        && line.iter().all(is_text)
    {
        has_binary_heading |= ![low, high, length].into_iter().all(is_text);
        lines.push(line);
        (last_number, rest) = (number, next);
    }
    let has_words = lines.iter().any(|line| line.iter().any(u8::is_ascii_alphabetic));
    (if has_binary_heading && has_words { lines } else { Vec::new() }, rest)
}
