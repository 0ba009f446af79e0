; The prompt, its table of commands, and handing the machine to a program.

STACK_ROOM              equ 80h         ; what a file must leave free for the stack to stay put

; prompt: read commands and carry them out. Jump here from any depth.
; It waits on the stack that a program would get, and works on one that no file can load over.
prompt: ld   sp, COMMAND_STACK
        call print_fresh_line
        call prompt_stack
        ld   sp, hl
        ei
        say  ">"
        call typing_line
        di
        ld   sp, COMMAND_STACK
        ex   de, hl
        call parse_blanks
        call nz, prompt_obey
        jr   prompt

; What A5C2H shows.
prompt_character:
        db   '>'

; prompt_obey: find the command that a line begins with, and jump to it.
; In: DE = the line    Out to the command: DE = the rest of the line
prompt_obey:
        ld   hl, prompt_commands
.row:   push de
.letter:
        ld   a, (de)
        call to_capital
        ld   c, (hl)
        inc  hl
        inc  c
        dec  c
        jr   z, .spelt
        inc  de
        cp   c
        jr   z, .letter
.skip:  ld   a, (hl)
        inc  hl
        or   a
        jr   nz, .skip
.other: pop  de
        inc  hl
        inc  hl
        ld   a, (hl)
        or   a
        jr   nz, .row
        say  "Unknown command: HELP lists them.\n"
        jp   missing_basic.explain
.spelt: sub  'A'
        cp   'Z' - 'A' + 1
        jr   c, .other                  ; the word goes on
        pop  af
        ld   a, (hl)
        inc  hl
        ld   h, (hl)
        ld   l, a
        jp   (hl)

command macro command_word, command_routine
        db   command_word, END_OF_TEXT
        dw   command_routine
        endm

prompt_commands:
        command "LOAD", load_command
        command "SAVE", save_slow_command
        command "SAVEF", save_fast_command
        command "EXEC", prompt_exec_command
        command "PAK", pak_command
        command "NET", pak_net_command
        command "EXAMINE", memory_examine_command
        command "E", memory_examine_command
        command "CHANGE", memory_change_command
        command "C", memory_change_command
        command "GO", prompt_go_command
        command "G", prompt_go_command
        command "CLS", prompt_clear_command
        command "HELP", prompt_help_command
        command "?", prompt_help_command
        db   END_OF_TEXT

; prompt_help_command: HELP.
prompt_help_command:
        call print_following
        db   "LOAD [name]                   Load from tape\n"
        db   "SAVE name first last [start]  Save; SAVEF is 1200 baud\n"
        db   "EXEC                          Run what was loaded\n"
        db   "PAK n, NET                    Run an EPROM\n"
        db   "E first [last]                Examine memory\n"
        db   "C first byte...               Change memory\n"
        db   "G address                     Go\n"
        db   "CLS                           Clear the screen\n"
        db   "Addresses and bytes are hexadecimal.\n", END_OF_TEXT
        ret

; prompt_clear_command: CLS.
prompt_clear_command:
        jp   console_clear

; prompt_exec_command: EXEC, or EXEC address.
prompt_exec_command:
        call parse_blanks
        jr   nz, prompt_go_command
        ld   hl, (exec_address)
        ld   a, h
        or   l
        jr   nz, prompt_run
        give_up "Nothing has been loaded."

; prompt_go_command: G address.
prompt_go_command:
        call parse_word
        call parse_end
        ; falls through

; prompt_run: call a program, which comes back through 8021H.
; In: HL = its address
prompt_run:
        push hl
        call picture_cursor
        call prompt_stack
        pop  de
        ld   sp, hl
        ld   hl, program_return
        push hl
        ex   de, hl
        ei
        jp   (hl)

; prompt_forget_program: stop RESET from going into a program that is about to be replaced.
; Clobbers: HL
prompt_forget_program:
        ld   hl, default_restart
        ld   (restart_address), hl
        ret

; prompt_stack: choose a program's stack: under the top page of RAM or, if the last file on tape
; lies there, under that file.
; Out: HL = the stack    Clobbers: AF, BC, DE
prompt_stack:
        ld   de, (header_load)
        ld   hl, (memory_top)
        dec  h
        ld   l, 0
        ld   a, d
        cp   high LOWEST_LOAD
        ret  c
        cp   h
        ret  nc
        push hl
        ld   bc, -STACK_ROOM
        add  hl, bc
        or   a
        sbc  hl, de
        jr   c, .chosen
        ld   bc, (header_length)
        sbc  hl, bc
.chosen:
        pop  hl
        ret  nc
        ex   de, hl
        ret
