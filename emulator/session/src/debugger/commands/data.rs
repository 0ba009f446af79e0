//! The commands that show and change registers and memory.

use anyhow::{Context, Result, bail, ensure};
use flipbee_core::Registers;

use super::{Scope, code};
use crate::host::number;
use crate::live::probe::expression::{Expression, FLAGS, Reader, Target};
use crate::live::{Change, MemoryView};
use crate::script;

const ADDRESS_SPACE: usize = 0x10000;
const LONGEST_STRING: usize = 256;

pub fn registers(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    reader.end()?;
    let Registers { af, bc, de, hl, alternates, ix, iy, sp, pc, i, r, iff1, iff2, im, .. } =
        scope.machine().registers();
    let [af2, bc2, de2, hl2] = alternates;
    let flag = |(letter, bit): (char, u16)| if af & bit == 0 { '-' } else { letter };
    let flags = String::from_iter(FLAGS.map(flag)).to_uppercase();
    scope.say(format!(
        "AF={af:04X} BC={bc:04X} DE={de:04X} HL={hl:04X} IX={ix:04X} IY={iy:04X} SP={sp:04X} \
         PC={pc:04X} flags={flags}\n\
         AF'={af2:04X} BC'={bc2:04X} DE'={de2:04X} HL'={hl2:04X} I={i:02X} R={r:02X} IM={} IFF1={} \
         IFF2={} T={}",
        im as u8,
        u8::from(iff1),
        u8::from(iff2),
        scope.machine().now().0
    ));
    Ok(())
}

pub fn print(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let form = if reader.skip("/") { reader.word() } else { "" };
    let expression = scope.expression(reader)?;
    let value = expression.evaluate(scope.machine(), None)?;
    reader.end()?;
    note_font_in(scope, &expression)?;
    scope.say(match form {
        "" => describe(scope, value),
        "d" | "u" => value.to_string(),
        "x" => hex(value),
        "t" => format!("{:#010b}", unsigned(value)),
        "c" => script::quote(&char::from(value as u8).to_string()),
        _ => bail!("/{form} is not one of /x /d /t /c"),
    });
    Ok(())
}

pub fn display(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    if !reader.is_done() {
        let expression = scope.expression(reader)?;
        reader.end()?;
        expression.evaluate(scope.machine(), None)?;
        scope.state.displays.push(expression);
    }
    show_displays(scope)
}

pub fn undisplay(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    reader.end()?;
    scope.state.displays.clear();
    Ok(())
}

pub fn show_displays(scope: &mut Scope) -> Result<()> {
    for index in 0..scope.state.displays.len() {
        let expression = &scope.state.displays[index];
        let value = expression.evaluate(scope.machine(), None)?;
        note_font_in(scope, expression)?;
        scope.say(format!("   {expression}: {}", describe(scope, value)));
    }
    Ok(())
}

/// Warns if the expression stands for memory that the font ROM is hiding.
fn note_font_in(scope: &Scope, expression: &Expression) -> Result<()> {
    if let Some(Target::Memory { address, bytes }) = expression.target(scope.machine())? {
        note_font(scope, address, bytes.into());
    }
    Ok(())
}

fn note_font(scope: &Scope, address: u16, count: usize) {
    MemoryView::Cpu.warn_of_font(&scope.run.host, scope.machine(), address, count);
}

/// `65 = 41h 'A'`, or `8960 = 2300h <board>`.
fn describe(scope: &Scope, value: i64) -> String {
    match (u8::try_from(value), u16::try_from(value)) {
        (Ok(byte @ b' '..=b'~'), _) => format!("{value} = {} '{}'", hex(value), char::from(byte)),
        (Err(_), Ok(address)) => format!("{value} = {}", scope.view().place(address)),
        _ => format!("{value} = {}", hex(value)),
    }
}

fn hex(value: i64) -> String {
    let value = unsigned(value);
    if value <= 0xFF { format!("{value:02X}h") } else { format!("{value:04X}h") }
}

/// A small negative number as a register pair would hold it.
fn unsigned(value: i64) -> u64 {
    i16::try_from(value).map_or(value.cast_unsigned(), |value| value.cast_unsigned().into())
}

pub fn set(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    _ = reader.skip_word("var") || reader.skip_word("variable");
    let left = scope.expression(reader)?;
    let target = left.target(scope.machine())?.with_context(|| {
        format!("`{left}` cannot be set; the byte there is [{left}], and the word is word[{left}]")
    })?;
    reader.skip("=");
    let value = scope.value(reader)?;
    reader.end()?;
    let bits = match target {
        Target::Register(register) => register.bits(),
        Target::Memory { bytes, .. } => u32::from(bytes) * u8::BITS,
    };
    ensure!((-1 << (bits - 1)..1 << bits).contains(&value), "{value} does not fit in {left}");
    match target {
        Target::Register(register) => {
            let mut registers = scope.machine().registers();
            let pc = registers.pc;
            register.write(&mut registers, value as u16);
            scope.run.session.change(Change::Registers(registers));
            if registers.pc != pc {
                scope.show_place()?;
            }
        }
        Target::Memory { address, bytes } => {
            note_font(scope, address, bytes.into());
            let bytes = &value.to_le_bytes()[..bytes.into()];
            scope.run.session.change(Change::Poke(address, bytes.into()));
            let found = scope.view().word(address).to_le_bytes();
            ensure!(found.starts_with(bytes), "there is no RAM at {address:04X}h");
        }
    }
    Ok(())
}

/// gdb's `x/COUNT FORM SIZE ADDRESS`, or `x ADDRESS COUNT`.
pub fn examine(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let form = if reader.skip("/") { reader.word() } else { "" };
    let letters = form.trim_start_matches(|next: char| next.is_ascii_digit());
    let digits = &form[..form.len() - letters.len()];
    ensure!(
        letters.chars().all(|letter| "xdutcsibhw".contains(letter)),
        "/{form} is not a format; expected a count and letters from x d t c s i b w, as in x/8w"
    );
    let address = match scope.state.next_byte.filter(|_| reader.is_done()) {
        Some(address) => address,
        None => scope.address(reader)?,
    };
    let usual = if form.is_empty() { 64 } else { 1 };
    let count = scope.count(reader, if digits.is_empty() { usual } else { digits.parse()? })?;
    let count = count.min(ADDRESS_SPACE);
    note_font(scope, address, count);
    scope.state.next_byte = Some(if letters.contains('i') {
        code::show_instructions(scope, address, count)
    } else if letters.contains('s') {
        (0..count).fold(address, |address, _| show_string(scope, address))
    } else {
        dump(scope, address, count, letters)
    });
    Ok(())
}

/// Gives the address that follows.
fn dump(scope: &mut Scope, start: u16, count: usize, letters: &str) -> u16 {
    let size = if letters.contains(['h', 'w']) { 2 } else { 1 };
    let row_length = if letters.contains('t') { 8 } else { 16 };
    let bytes = MemoryView::Cpu.read(scope.machine(), start, count * size);
    for (row, address) in bytes.chunks(row_length).zip((start..=u16::MAX).step_by(row_length)) {
        let cell = |source: &[u8]| {
            let value = source.iter().rfold(0, |high, &byte| high << 8 | u16::from(byte));
            match letters {
                _ if letters.contains(['d', 'u']) => {
                    format!("{value:width$}", width = 2 * size + 1)
                }
                _ if letters.contains('t') => format!("{value:0width$b}", width = 8 * size),
                _ if size == 2 => format!("{value:04X}"),
                _ => number::hex(source),
            }
        };
        let cells = row.chunks(size).map(cell).collect::<Vec<_>>().join(" ");
        let shown = |&byte: &u8| if matches!(byte, b' '..=b'~') { char::from(byte) } else { '.' };
        let text: String = row.iter().map(shown).collect();
        scope.say(format!("{address:04X}h  {cells:47}  |{text}|"));
    }
    start.wrapping_add(bytes.len() as u16)
}

fn show_string(scope: &mut Scope, start: u16) -> u16 {
    let bytes = MemoryView::Cpu.read(scope.machine(), start, LONGEST_STRING);
    let bytes: Vec<_> = bytes.into_iter().take_while(|&byte| byte != 0).collect();
    scope.say(format!("{}  \"{}\"", scope.view().place(start), bytes.escape_ascii()));
    start.wrapping_add(bytes.len() as u16 + u16::from(bytes.len() < LONGEST_STRING))
}

pub fn stack(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let (count, sp) = (scope.count(reader, 8)?, scope.machine().registers().sp);
    for slot in (sp..=u16::MAX).step_by(2).take(count) {
        scope.say(format!("{slot:04X}h  {}", scope.view().place(scope.view().word(slot))));
    }
    Ok(())
}
