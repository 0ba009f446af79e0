; to_capital: turn a small letter into a capital.
; In and out: A = a character    Clobbers: F
to_capital:
        cp   'a'
        ret  c
        cp   'z' + 1
        ret  nc
        sub  'a' - 'A'
        ret
