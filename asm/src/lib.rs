//! A Z80 assembler and disassembler that does no I/O of its own.
//!
//! ```
//! use std::path::Path;
//! use flipbee_asm::{Assembler, disassemble};
//!
//! let sources = |_: &Path| Ok(b" org 100h\nagain: djnz again".to_vec());
//! let assembly = Assembler::new(&sources).assemble("wait.asm")?;
//! assert_eq!(assembly.bytes(), [0x10, 0xFE]);
//! assert_eq!(disassemble(assembly.bytes(), assembly.origin()).to_string(), "djnz 0100h");
//! # Ok::<(), flipbee_asm::Diagnostics>(())
//! ```
//!
//! Source goes through `lex`, `parse`, `resolve` and `encode`, in passes until every symbol has
//! settled. The encoder and the disassembler share the table in `opcodes`.

mod assembler;
mod assembly;
mod diagnostics;
mod dialect;
mod disassemble;
mod edasm;
mod encode;
mod foreign;
mod glyphs;
mod lex;
mod library;
mod limits;
mod listing;
mod opcodes;
mod parse;
mod resolve;
mod source;
mod text;

pub use assembler::Assembler;
pub use assembly::{Assembly, SourceLine};
pub use diagnostics::Diagnostics;
pub use dialect::Dialect;
pub use disassemble::{Instruction, disassemble};
#[doc(hidden)]
pub use edasm::is_edasm_source;
#[doc(hidden)]
pub use glyphs::parse_glyphs;
pub use source::Sources;
#[doc(hidden)]
pub use text::{decode_seven_bit_text, decode_text};
