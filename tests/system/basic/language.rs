//! Programs that combine what the recorded cases try singly.

use super::{Bee, rows};
use crate::manual::blocks;
use crate::support::Scratch;

#[test]
fn the_manuals_examples_print_what_it_says() {
    let manual = include_str!("../../../docs/programming/basic.md");
    let (programs, outputs) = (blocks(manual, "basic"), blocks(manual, "text"));
    assert!(programs.len() >= 4 && programs.len() == outputs.len());
    let start = Bee::started();
    for (program, output) in programs.into_iter().zip(outputs) {
        assert_eq!(start.after(program).lines(), rows(output), "{program}");
    }
}

#[test]
fn the_example_of_disk_basic_keeps_its_score_in_a_file() {
    let manual = include_str!("../../../docs/programming/disk-basic.md");
    let scratch = Scratch::with("score.bas", blocks(manual, "basic")[0]);
    scratch.run("score.bas", "wait text \"Ann scored 1200\"").success();
    assert!(scratch.read("SCORE.DAT").starts_with(b"Ann, 1200.\r\n\x1A"));
}

#[test]
fn programs_give_the_answers_that_are_known_from_elsewhere() {
    let start = Bee::started();
    for (program, answer) in [
        // Towers of Hanoi, by recursion, take 2^6 - 1 moves.
        (
            "10 N=6:GOSUB 100:PRINT M:END\n100 IF N=0 THEN RETURN\n\
             110 N=N-1:GOSUB 100:M=M+1:GOSUB 100:N=N+1:RETURN",
            " 63",
        ),
        // Pascal's triangle, in two dimensions.
        (
            "10 DIM P(12,12):FOR I=0 TO 12:P(I,0)=1:NEXT I\n\
             20 FOR I=1 TO 12:FOR J=1 TO I:P(I,J)=P(I-1,J-1)+P(I-1,J):NEXT J:NEXT I\n\
             30 PRINT P(12,6)",
            " 924",
        ),
        // 16 factorial needs all 14 digits.
        ("10 SD 14:F0=1:FOR I=2 TO 16:F0=F0*FLT(I):NEXT I:PRINT [F17.0 F0]", "  20922789888000."),
        // Strings that are replaced many times leave no garbage.
        (
            "10 A0$=\"stressed\":FOR K=1 TO 31:B0$=\"\":FOR I=LEN(A0$) TO 1 STEP -1\n\
             20 B0$=B0$+A0$(;I,I):NEXT I:A0$=B0$:NEXT K:PRINT A0$;FRE($)",
            "desserts 234.",
        ),
        // A search that leaves its loop, over DATA that is read twice.
        (
            "10 FOR K=1 TO 2:RESTORE 90:FOR I=1 TO 4:READ A0$,V:IF V=K*2 THEN NEXT*I 30\n\
             20 NEXT I\n30 PRINT A0$;:NEXT K\n80 DATA \"no\",2\n\
             90 DATA \"a\",1,\"b\",2,\"c\",3,\"d\",4",
            "bd",
        ),
        // An error inside a subroutine is trapped each time that the trap is set again.
        (
            "10 ON ERROR GOTO 30:ON N+1 GOSUB 40,50,60:PRINT \" done\":END\n\
             30 PRINT ERRORC;:N=N+1:GOTO 10\n40 A=1/B\n50 READ A\n60 RETURN",
            " 26 4 done",
        ),
    ] {
        assert_eq!(start.after(program).lines(), [answer], "{program}");
    }
}

#[test]
fn both_graphics_modes_read_back_what_was_drawn() {
    let start = Bee::started();
    for mode in ["LORES", "HIRES"] {
        let program = format!(
            "10 {mode}:PLOT 2,2 TO 11,2 TO 11,7 TO 2,7 TO 2,2:RESET 5,2:INVERT 5,5:INVERT 11,7\n\
             20 FOR X=0 TO 13:FOR Y=0 TO 9:N=N-POINT(X,Y):NEXT Y:NEXT X:CLS:NORMAL:PRINT N"
        );
        assert_eq!(start.after(&program).lines(), [" 27"], "{mode}");
    }
}

#[test]
fn a_player_can_answer_break_in_and_go_on() {
    let mut bee =
        Bee::started().running("10 INPUT \"Age\";A\n20 IF KEY=\"\" THEN 20\n30 PRINT A*2");
    bee.paste("21\r\x03");
    bee.wait_for("Stop at 00020", 1000);
    bee.paste("a=a+1\rcont\rx");
    bee.wait_for(" 44", 1000);
}
