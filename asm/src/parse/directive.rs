//! The names of the directives.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    Align,
    Assert,
    Bytes,
    /// M80's `cseg`.
    CodeSegment,
    Constant,
    DataSegment,
    Define,
    Dephase,
    Else,
    ElseIf,
    End,
    EndIf,
    EndMacro,
    EndProc,
    EndVars,
    Error,
    ExitMacro,
    If,
    IfBlank,
    IfDefined,
    IfNotBlank,
    IfNotDefined,
    /// `if1` and `if2`. The number of passes is not fixed, so both are true in every pass.
    IfPass,
    IfZero,
    /// A directive for another assembler's listing, linker or machine.
    Ignored,
    Include,
    IncludeBinary,
    /// As `Include`, with `.lib` understood.
    IncludeLibrary,
    Iterate,
    Local,
    Macro,
    /// Bytes, with bit 7 set in the last of each string.
    MarkedBytes,
    Origin,
    Output,
    Phase,
    Proc,
    Radix,
    Repeat,
    SaveBinary,
    Shift,
    Space,
    Variable,
    Vars,
    Warning,
    Words,
    /// Bytes, and a zero after them.
    ZeroEndedBytes,
}

impl Directive {
    /// The directives whose names can never be labels.
    pub fn reserved(word: &str) -> Option<Self> {
        Some(match word {
            "db" | "defb" | "defm" => Self::Bytes,
            "defl" | "=" => Self::Variable,
            "ds" | "defs" => Self::Space,
            "dw" | "defw" => Self::Words,
            "else" => Self::Else,
            "end" => Self::End,
            "endif" => Self::EndIf,
            "endm" => Self::EndMacro,
            "endp" => Self::EndProc,
            "equ" => Self::Constant,
            "exitm" => Self::ExitMacro,
            "if" => Self::If,
            "ifdef" => Self::IfDefined,
            "ifndef" => Self::IfNotDefined,
            "incbin" => Self::IncludeBinary,
            "include" => Self::Include,
            "irp" => Self::Iterate,
            "local" => Self::Local,
            "macro" => Self::Macro,
            "org" => Self::Origin,
            "proc" => Self::Proc,
            "public" => Self::Ignored,
            "rept" => Self::Repeat,
            _ => return None,
        })
    }

    /// The directives that pasmo lacks. Source written for it may use their names as labels.
    pub fn unreserved(word: &str) -> Option<Self> {
        Some(match word {
            "align" => Self::Align,
            "aseg" | "device" | "display" | "eject" | "list" | "nolist" | "opt" | "outend"
            | "page" | "subttl" | "title" | ".xlist" | ".z80" => Self::Ignored,
            ".cref" | ".lall" | ".lfcond" | ".printx" | ".sall" | ".sfcond" | ".tfcond"
            | ".xall" | ".xcref" => Self::Ignored,
            "aset" => Self::Variable,
            "assert" => Self::Assert,
            "block" => Self::Space,
            "byte" | "dm" => Self::Bytes,
            "cond" | "ift" => Self::If,
            "cseg" => Self::CodeSegment,
            "dseg" => Self::DataSegment,
            "defr" | ".radix" => Self::Radix,
            "dc" => Self::MarkedBytes,
            "define" => Self::Define,
            "dephase" => Self::Dephase,
            "dup" => Self::Repeat,
            "dz" => Self::ZeroEndedBytes,
            "edup" | "endr" => Self::EndMacro,
            "elseif" => Self::ElseIf,
            "endc" => Self::EndIf,
            "endvars" => Self::EndVars,
            "if1" | "if2" => Self::IfPass,
            "ifb" => Self::IfBlank,
            "ife" | "iff" => Self::IfZero,
            "ifnb" => Self::IfNotBlank,
            "maclib" => Self::IncludeLibrary,
            "output" => Self::Output,
            "phase" => Self::Phase,
            "savebin" => Self::SaveBinary,
            "vars" => Self::Vars,
            "word" => Self::Words,
            ".error" => Self::Error,
            ".shift" => Self::Shift,
            ".warning" => Self::Warning,
            _ => {
                let plain = word.strip_prefix('.').filter(|plain| !plain.starts_with('.'))?;
                return Self::reserved(plain).or_else(|| Self::unreserved(plain));
            }
        })
    }

    /// Whether the name before it is what it defines, rather than a label.
    pub fn defines_name(self) -> bool {
        matches!(self, Self::Constant | Self::Variable | Self::Macro)
    }

    /// Whether it begins something that `endm` ends.
    pub fn opens_body(self) -> bool {
        matches!(self, Self::Macro | Self::Repeat | Self::Iterate)
    }

    /// Whether it begins something that `endif` ends.
    pub fn opens_condition(self) -> bool {
        use Directive::{If, IfBlank, IfDefined, IfNotBlank, IfNotDefined, IfPass, IfZero};
        matches!(self, If | IfBlank | IfDefined | IfNotBlank | IfNotDefined | IfPass | IfZero)
    }

    /// Whether it makes sense with no operand.
    pub fn stands_alone(self) -> bool {
        matches!(
            self,
            Self::Dephase
                | Self::EndMacro
                | Self::EndVars
                | Self::Shift
                | Self::Vars
                | Self::IfPass
                | Self::CodeSegment
                | Self::DataSegment
        )
    }
}
