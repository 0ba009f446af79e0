; OPEN, CLOSE and EOF, and a channel's file as text. IX is the channel throughout.

FIRST_CHANNEL           equ 6
CHANNEL_COUNT           equ 2

; channel_read_number: read an expression that gives a channel.
; Out: IX    Clobbers: AF, HL
channel_read_number:
        call integer
        ld   a, h
        or   a
        jr   nz, .bad
        ld   a, l
        ld   ix, channel_6
        cp   FIRST_CHANNEL
        ret  z
        ld   ix, channel_7
        cp   FIRST_CHANNEL + 1
        ret  z
.bad:   jp   error_parameter

; statement_open: OPEN mode$, channel, name$.
statement_open:
        call string
        ld   a, (hl)
        call to_capital
        ld   hl, file_open
        cp   'I'
        jr   z, .known
        ld   hl, file_create
        cp   'O'
        jr   z, .known
        ld   hl, channel_append
        cp   'A'
        jp   nz, error_file_mode
.known: push hl                         ; returned to, once the FCB is ready
        call expect_comma
        call channel_read_number
        ld   a, (ix + CHANNEL_MODE)
        or   a
        jp   nz, error_already_open
        push ix
        call expect_comma
        call name_read
        pop  ix
        jp   name_channel

; channel_append: open a file for writing after the end of its text, or create it.
; Clobbers: AF, BC, HL
channel_append:
        ld   c, F_OPEN
        call cpm_file
        inc  a
        jp   z, file_create
        ld   c, F_SIZE
        call cpm_file
        ld   l, (ix + FCB_RANDOM)
        ld   h, (ix + FCB_RANDOM + 1)
        ld   a, h
        or   l
        jp   z, file_create
        dec  hl
        ld   (ix + FCB_RANDOM), l
        ld   (ix + FCB_RANDOM + 1), h
        ld   c, F_READ_RANDOM           ; the next sequential write will replace this record
        call cpm_file
        ld   (ix + CHANNEL_MODE), CHANNEL_WRITING
.byte:  ld   a, (ix + CHANNEL_PLACE)
        call channel_byte
        ld   a, (hl)
        cp   END_OF_TEXT
        ret  z
        call channel_put
        jr   nz, .byte
        ret

; statement_close: CLOSE channel [, channel]...
statement_close:
        call channel_read_number
        call channel_close
        call accept_comma
        jr   z, statement_close
        ret

; channel_close: close a channel, if it is open. Written text gets a mark at its end.
; Clobbers: AF, C, HL
channel_close:
        ld   a, (ix + CHANNEL_MODE)
        ld   (ix + CHANNEL_MODE), CHANNEL_CLOSED
        cp   CHANNEL_WRITING
        ret  nz
        call channel_pad
        jp   file_close

; channel_pad: fill the rest of the record, or a whole new one, with END_OF_TEXT.
; Clobbers: AF, C, HL
channel_pad:
        ld   a, END_OF_TEXT
        call channel_put
        jr   nz, channel_pad
        ret

; channel_put: write a byte.
; In: A    Out: Z if it completed a record    Clobbers: A, C, HL
channel_put:
        ld   c, a
        ld   a, (ix + CHANNEL_PLACE)
        call channel_byte
        ld   (hl), c
        inc  (ix + CHANNEL_PLACE)
        ret  p                          ; RECORD_SIZE is 80H
        call file_flush
        ret  z
        ld   hl, output_devices
        ld   a, (hl)
        or   CONSOLE_DEVICE             ; or the report would be lost too
        ld   (hl), a
        jp   error_disk_full

; channel_peek: look at the next character of the text, passing over line feeds.
; Out: A = the character, or Z if there is none    Clobbers: C, HL
channel_peek:
        ld   a, (ix + CHANNEL_PLACE)
        cp   RECORD_SIZE
        jr   c, .buffered
        call file_fetch
        jr   z, .buffered
        xor  a
        ret
.buffered:
        call channel_byte
        ld   a, (hl)
        cp   LINE_FEED
        jr   nz, .found
        inc  (ix + CHANNEL_PLACE)
        jr   channel_peek
.found: cp   END_OF_TEXT
        res  7, a
        ret

; function_eof: EOF(channel), which is -1 unless there is a character to read.
function_eof:
        call expect_open
        call channel_read_number
        call expect_close
        ld   a, (ix + CHANNEL_MODE)
        cp   CHANNEL_READING
        jr   nz, .true
        call channel_peek
        ld   hl, 0
        ret  nz
.true:  ld   hl, -1
        ret
