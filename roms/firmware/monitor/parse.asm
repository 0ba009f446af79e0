; The parts of a command. Throughout, DE is the place in the line, and moves past what is read.
; A mistake gets a message and ends the command.

; parse_blanks: pass spaces and commas.
; Out: A = the next character, Z at the end of the line
parse_blanks:
        ld   a, (de)
        cp   ' '
        jr   z, .blank
        cp   ','
        jr   z, .blank
        cp   RETURN
        ret
.blank: inc  de
        jr   parse_blanks

; parse_end: insist that nothing more follows.
; Clobbers: AF
parse_end:
        call parse_blanks
        ret  z
        give_up "Too much follows the command: see HELP."

        include "../common/capital.asm"

; parse_word: read a hexadecimal number, which may end in H.
; Out: HL = the number    Clobbers: AF
parse_word:
        call parse_blanks
        ld   hl, 0
        call .digit
        jr   nc, .bad
.more:  push af
        ld   a, h
        cp   10h
        jr   nc, .bad
        pop  af
        add  hl, hl
        add  hl, hl
        add  hl, hl
        add  hl, hl
        or   l
        ld   l, a
        inc  de
        call .digit
        jr   c, .more
        cp   'H' - 'A' + 10
        jr   nz, .ended
        inc  de
.ended: ld   a, (de)
        cp   ' ' + 1
        ret  c
        cp   ','
        ret  z
.bad:   give_up "Expected a hexadecimal number up to FFFF: see HELP."
; Gives carry and the value, if the next character is a digit.
.digit: ld   a, (de)
        call to_capital
        sub  '0'
        cp   10
        ret  c
        sub  'A' - '0'
        cp   'Z' - 'A' + 1
        ret  nc
        add  a, 10
        cp   10h
        ret

; parse_last: read the last address of a range.
; In: HL = the first    Out: BC = the last minus the first    Clobbers: AF
parse_last:
        push hl
        call parse_word
        pop  bc
        push bc
        or   a
        sbc  hl, bc
        ld   b, h
        ld   c, l
        pop  hl
        ret  nc
        give_up "The last address is below the first."

; parse_name: read a file's name, in quotes or not. Only its first six characters count.
; Out: file_name, all spaces if there is none    Clobbers: AF, BC, HL
parse_name:
        ld   hl, file_name
        ld   bc, NAME_SIZE
        ld   a, ' '
        push de
        call memory_fill
        pop  de
        ld   bc, NAME_SIZE * 256 + ' '  ; C ends the name
        call parse_blanks
        cp   '"'
        jr   nz, .next
        ld   c, a
        inc  de
.next:  ld   a, (de)
        cp   RETURN
        ret  z
        inc  de
        cp   c
        ret  z
        inc  b
        dec  b
        jr   z, .next
        ld   (hl), a
        inc  hl
        dec  b
        jr   .next
