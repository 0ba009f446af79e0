; Turning a typed line into its stored form.

; tokenise: replace the keywords in line_buffer by their tokens, and make the other letters capital.
; Text in quotes, and all that follows REM or GX, stays as it is. The line never grows.
; Clobbers: all
tokenise:
        ld   de, line_buffer            ; DE reads and IX writes
        push de
        pop  ix
        ld   c, 0
.next:  ld   a, (de)
        inc  c
        dec  c
        call z, tokenise_word
        ld   (ix), a
        inc  ix
        inc  de
        cp   RETURN
        ret  z
        call follow_literals
        jr   .next

; follow_literals: keep track of the stretches of a line that hold no tokens.
; In: A = the next stored byte    In and out: C = the byte that ends the stretch, or 0 outside one
follow_literals:
        inc  c
        dec  c
        jr   z, .outside
        cp   c
        ret  nz
        ld   c, 0
        ret
.outside:
        ld   c, a
        cp   QUOTE
        ret  z
        ld   c, RETURN
        cp   TOKEN_REM
        ret  z
        cp   TOKEN_GX
        ret  z
        ld   c, 0
        ret

; tokenise_word: read a keyword, or else one character. A colour word is first rewritten as its POKE.
; In: DE = the text    Out: A = the byte to store, DE = the last character read    Clobbers: F, B, HL
tokenise_word:
        inc  de
        call capital_at_de
        dec  de
        call is_letter
        jr   c, capital_at_de           ; no keyword is shorter than two letters
        call capital_at_de
        call is_letter
        ret  c
        cp   'C'
        call z, colour_other_form
        jr   nz, .keywords
        push bc
        push de
        ld   c, b
        ld   b, 0
        ldir
        pop  de
        pop  bc
        jr   capital_at_de

.keywords:
        ld   hl, keyword_table
        ld   b, FIRST_TOKEN
.keyword:
        push de
        dec  de
        dec  hl
.letter:
        inc  de
        inc  hl
        call capital_at_de
        xor  (hl)
        jr   z, .letter
        cp   80h                        ; only the mark of the last letter differs
        jr   z, .found
        pop  de
        call keyword_pass
        inc  b
        ld   a, (hl)
        or   a
        jr   nz, .keyword
        jr   capital_at_de
.found: pop  af
        ld   a, b
        ret

; capital_at_de: read a character, as a capital if it is a letter.
; In: DE = its address    Out: A    Clobbers: F
capital_at_de:
        ld   a, (de)
        ; falls through

        include "../../common/capital.asm"

; keyword_pass: go on to the next word of keyword_table.
; In and out: HL    Clobbers: F
keyword_pass:
        bit  7, (hl)
        inc  hl
        jr   z, keyword_pass
        ret

; colour_other_form: find whether a text begins with a colour word, or with the POKE that stands for one.
; In: DE = the text    Out: Z if so, and then HL = the other form and B = the length of both
; Clobbers: AF, B, HL
colour_other_form:
        ld   hl, colour_forms
.pair:  ld   b, (hl)
        inc  hl
        ld   a, b
        cp   1
        ret  c
        push hl
        call .compare
        jr   z, .found
        call .compare
        ex   (sp), hl
        jr   z, .found
        pop  hl
        jr   .pair
.found: inc  sp
        inc  sp
        ret
.compare:
        push bc
        push de
        ld   c, 0
.byte:  call capital_at_de
        xor  (hl)
        or   c
        ld   c, a
        inc  de
        inc  hl
        djnz .byte
        pop  de
        pop  bc
        ret

; Colour has no tokens. Each row is a length, a word and the POKE of that length that is stored for it.
colour_forms:
        db   6, "COLOR ", TOKEN_POKE, "156, "
        db   6, "COLORB", TOKEN_POKE, "157, "
        db   6, "COLORM", TOKEN_POKE, "158, "
        db   7, "COLOUR ", TOKEN_POKE, "156 , "
        db   7, "COLOURB", TOKEN_POKE, "157 , "
        db   7, "COLOURM", TOKEN_POKE, "158 , "
        db   0
