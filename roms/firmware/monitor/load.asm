; LOAD. cassette_read.asm gives the time that there is between bytes. The screen must not scroll
; while a file plays.

; load_command: LOAD [name].
load_command:
        call parse_name
        call parse_end
        say  "Searching the tape. BREAK or ESC stops."
.search:
        call print_fresh_line
        call load_header
        call load_is_wanted
        jp   nz, .skip
        ld   a, (header_type)
        cp   TYPE_BASIC
        jp   z, .basic
        cp   TYPE_MACHINE_CODE
        jp   nz, .skip
        call load_check_room
        call load_announce
        call load_data
        jr   c, .bad

        ld   hl, (header_start)
        ld   (exec_address), hl
        ld   a, (header_auto)
        cp   AUTO_START
        jr   z, .start
        say  "\nLoaded. EXEC runs it."
        ret
.start: call load_is_to_screen
        call c, print_new_line
        jp   prompt_run

.bad:   call load_check_keys
        say  "\nBad block "
        ld   a, (block_number)
        call print_decimal
        say  ". Searching for another copy."
        ld   hl, header_name
        ld   de, file_name
        ld   bc, NAME_SIZE
        ldir
        jp   .search

.skip:  say  "Skipping "
        call load_show_name
        say  ", type "
        ld   a, (header_type)
        call print_plain_character
        jp   .search

.basic: call load_show_name
        say  " is a BASIC program.\n"
        jp   missing_basic.explain

; load_header: read on to the end of the next good header.
; Clobbers: AF, BC, HL
load_header:
        xor  a
        ld   (header_type), a
        call cassette_read_header
        ret  nc
        call load_check_keys
        ld   a, (header_type)           ; data can pass for a leader, but seldom has a type too
        cp   TYPE_MACHINE_CODE
        jr   nz, load_header
        say  "Bad header. Searching for another copy.\n"
        jr   load_header

; load_is_wanted: does the header have the name asked for, in either case and however padded?
; Out: Z if so, or if none was asked for    Clobbers: A, BC, DE, HL
load_is_wanted:
        ld   de, file_name
        ld   a, (de)
        cp   ' '
        ret  z
        ld   hl, header_name
        ld   b, NAME_SIZE
.next:  ld   a, (de)
        call .plain
        ld   c, a
        ld   a, (hl)
        call .plain
        cp   c
        ret  nz
        inc  de
        inc  hl
        djnz .next
        ret
.plain: or   a
        jp   nz, to_capital
        ld   a, ' '
        ret

; load_check_room: end the command unless the file lies wholly in free RAM or in video RAM.
; Clobbers: AF, BC, DE, HL
load_check_room:
        ld   de, (header_load)
        ld   hl, (header_length)
        ld   a, h
        or   l
        ret  z
        dec  hl
        add  hl, de                     ; its last byte
        jr   c, .no_room
        ld   a, d
        cp   high SCREEN_RAM
        ret  nc
        cp   high LOWEST_LOAD
        jr   c, .no_room
        ld   a, (memory_top + 1)
        dec  a
        cp   h
        ret  nc
.no_room:
        push hl
        call load_show_name
        say  " loads at "
        ld   hl, (header_load)
        call print_word
        say  "-"
        pop  hl
        call print_word
        say  ", but free RAM is 0200-"
        ld   hl, (memory_top)
        dec  hl
        call print_word
        jp   prompt

; load_announce: begin the line that shows the progress.
; Clobbers: AF, B, HL
load_announce:
        say  "Loading "
        call load_show_name
        say  ": block   "
        ld   hl, (cursor)
        ld   (progress_cell), hl
        ret

; load_data: read the file's blocks.
; Out: carry if block_number is bad    Clobbers: A, BC, DE, HL
load_data:
        call prompt_forget_program
        ld   hl, 0
        ld   (exec_address), hl
        call cassette_data_speed
        xor  a
        ld   (block_number), a
        call load_show_total
        ld   hl, (header_load)
        ld   de, (header_length)
.block: ld   a, d
        or   e
        ret  z
        call load_count_block
        call tape_next_block
        call cassette_read_block
        jr   nc, .block
        ret

; load_show_total: end the progress line with the number of blocks, leaving room for the count.
; Clobbers: AF, HL
load_show_total:
        say  "  of "
        ld   hl, (header_length)
        xor  a
        cp   l
        adc  a, h
        jp   print_decimal

; load_count_block: count a block and show its number, unless that would spoil what is loading.
; Clobbers: AF
load_count_block:
        ld   a, (block_number)
        inc  a
        ld   (block_number), a
        call load_is_to_screen
        ret  nc
        push hl
        ld   hl, (progress_cell)
.digit: ld   a, (hl)
        or   '0'                        ; a space counts as 0
        inc  a
        ld   (hl), a
        cp   '9' + 1
        jr   nz, .done
        ld   (hl), '0'
        dec  hl
        jr   .digit
.done:  pop  hl
        ret

; load_is_to_screen: does the file start within the text on the screen?
; Out: no carry if so    Clobbers: A
load_is_to_screen:
        ld   a, (header_load + 1)
        sub  high SCREEN_RAM
        cp   high TEXT_SIZE
        ccf
        ret

; load_show_name: show the header's name without its padding.
; Clobbers: AF, B, HL
load_show_name:
        ld   hl, header_name + NAME_SIZE
        ld   b, NAME_SIZE
.trim:  dec  hl
        ld   a, (hl)
        and  0FFh - ' '                 ; a zero or a space
        jr   nz, .show
        djnz .trim
        say  "(no name)"
        ret
.show:  ld   hl, header_name
        jp   print_plain

; load_check_keys: end the command if BREAK or ESC is down.
; Clobbers: AF
load_check_keys:
        call cassette_stop_is_down
        ret  nc
        call typing_start
        call print_fresh_line
        give_up "Stopped."
