//! Recognises source that this assembler cannot take, and gives it one error instead of hundreds.

use std::collections::BTreeSet;

use crate::diagnostics::{Error, Missing};

/// Intel's commonest mnemonics that Zilog does not have.
const INTEL: [&str; 30] = [
    "adi", "ana", "ani", "cmp", "dad", "dcr", "dcx", "inr", "inx", "jc", "jmp", "jnc", "jnz", "jz",
    "lda", "ldax", "lhld", "lxi", "mov", "mvi", "ora", "ori", "rnz", "rz", "shld", "sta", "stax",
    "sui", "xchg", "xra",
];
const LINKING: [&str; 5] = ["common", "ext", "external", "extrn", ".request"];

const IS_8080: &str = "this source is in Intel's 8080 mnemonics, and flipbee reads only Zilog's; \
                       translate it, or assemble it with ASM or MAC under CP/M";
const NEEDS_LINKER: &str = "this source uses names from other modules, so it needs a linker, and \
                            flipbee has none; include the other modules' source instead";
const SEEKS: &str = "`seek` moves about in z80asm's output file, which flipbee does not do; \
                     use `org`, or `ds` to leave a gap";

/// The one error that explains all these, if there is one.
pub fn explanation(errors: &[Error]) -> Option<Error> {
    let unknown = |names: &'static [&str]| {
        errors.iter().filter_map(move |error| match &error.missing {
            Some(Missing::Operation(name)) if names.contains(&name.as_str()) => Some((error, name)),
            _ => None,
        })
    };
    // A few of Intel's mnemonics among Zilog's may be typing mistakes.
    let is_8080 = unknown(&INTEL).map(|(_, name)| name).collect::<BTreeSet<_>>().len() > 1
        && unknown(&INTEL).count() * 3 > errors.len();
    let causes = [
        (unknown(&INTEL).next().filter(|_| is_8080), IS_8080),
        (unknown(&LINKING).next(), NEEDS_LINKER),
        (unknown(&["seek"]).next(), SEEKS),
    ];
    causes.into_iter().find_map(|(found, cause)| Some(Error::new(found?.0.span, cause)))
}
