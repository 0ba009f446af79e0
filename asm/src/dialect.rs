//! The rules that are off by default, because they would hide a typing mistake or change the
//! meaning of source that is right as it stands.

/// The assembler that a source was written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// Accepts the forms of all the dialects, except those that could hide a mistake.
    #[default]
    Common,
    /// pasmo, with or without `--alocal`.
    Pasmo,
    /// Microsoft's M80 and its kin, for one module that is linked alone.
    M80,
}

impl Dialect {
    /// Each but the default, with its name on the command line.
    pub(crate) const NAMED: [(Self, &str); 2] = [(Self::Pasmo, "pasmo"), (Self::M80, "m80")];

    /// Whether a name belongs to the last ordinary label before it.
    pub(crate) fn is_local(self, name: &str) -> bool {
        name.starts_with('.') || self == Self::Pasmo && name.starts_with('_')
    }

    /// Whether a local name can be used from anywhere, if only one label has it.
    pub(crate) fn shares_locals(self) -> bool {
        self != Self::Common
    }

    /// Whether a value that is too big for its byte or word loses its high bits.
    pub(crate) fn wraps_values(self) -> bool {
        self == Self::Pasmo
    }
}
