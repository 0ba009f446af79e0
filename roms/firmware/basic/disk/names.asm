; The names of files.

FILE_NAME_SIZE          equ FCB_EXTENT  ; a drive, a name and a type, as an FCB begins
ANY_CHARACTER           equ '?'         ; in an FCB

; name_read: read a string expression, [d:]name[.type], into named_file. A space ends it, and parts
; that are too long are cut.
; Clobbers: all
name_read:
        call at_statement_end
        jp   z, error_syntax
        call string
        ld   de, named_file
        inc  hl
        ld   a, b
        cp   2
        ld   a, (hl)
        dec  hl
        jr   c, .this_drive
        cp   ':'
        jr   nz, .this_drive
        call name_drive
        inc  hl
        inc  hl
        jr   .drive
.this_drive:
        xor  a
.drive: ld   (de), a
        inc  de
        ld   b, NAME_LENGTH
        call .part
        ld   b, TYPE_LENGTH

; Copy up to B characters and pad them. Stop after a point, or at the end.
.part:  ld   a, (hl)
        or   a
        jp   m, .pad
        cp   ' ' + 1
        jr   c, .pad
        inc  hl
        cp   '.'
        jr   z, .pad
        cp   ANY_CHARACTER
        jp   z, error_file_not_found    ; CP/M would take it for a wildcard
        inc  b
        dec  b
        jr   z, .part
        dec  b
        call to_capital
        call write_character
        jr   .part
.pad:   ld   a, ' '
        jp   repeat_character

; name_drive: the drive that a letter names.
; In: HL = the letter    Out: A = 1 for A, and so on    Clobbers: F
name_drive:
        ld   a, (hl)
        call to_capital
        sub  'A'
        cp   MOST_DRIVES
        jp   nc, error_parameter
        inc  a
        ret

; name_program: give named_file the type of a BASIC program, and then go on as name_spare.
name_program:
        ld   hl, .type
        ld   de, named_file + FCB_TYPE
        ld   bc, TYPE_LENGTH
        ldir
        jr   name_spare
.type:  db   "MWB"

; name_read_spare: name_read, and then name_spare.
; Clobbers: all
name_read_spare:
        call name_read
        ; falls through

; name_spare: name_channel for the spare channel.
; Out: IX = that channel
name_spare:
        ld   ix, spare_channel
        ; falls through

; name_channel: make a channel's FCB ready to open named_file.
; In: IX = the channel    Clobbers: AF, BC, DE, HL
name_channel:
        push ix
        pop  hl
        ld   bc, CHANNEL_BUFFER
        xor  a
        call memory_fill
        ex   de, hl
        ld   hl, named_file
        ld   c, FILE_NAME_SIZE
        ldir
        ret
