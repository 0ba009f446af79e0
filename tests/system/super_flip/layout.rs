//! Every grid that the menu accepts has room on the screen.

use flipbee_core::Model;

use super::Bee;
use crate::bee::{CALLER, CARRY};

/// Runs a routine, and gives the flags that it returns.
fn call(bee: &mut Bee, routine: &str) -> u16 {
    bee.begin_call(routine, CALLER, "own_stack");
    bee.watch_to_any(&[CALLER]);
    bee.machine.registers().af
}

#[test]
fn squares_stay_on_the_board_and_clear_of_each_other() {
    let mut bee = Bee::at_menu(Model::Ic, 0);
    let mut accepted = Vec::new();
    for n in 0..7 * 8 * 4 * 3_u16 {
        let sides = [2 + n % 7, 1 + n / 7 % 8, 1 + n / 56 % 4, 1 + n / 224].map(|side| side as u8);
        bee.poke("grid_width", &sides);
        if call(&mut bee, "layout_grid") & CARRY != 0 {
            continue;
        }
        accepted.push(sides);
        call(&mut bee, "layout_board");
        let pitch = |axis| bee.byte(bee.symbol(axis) + bee.symbol("AXIS_PITCH"));
        let (wide, tall) = (pitch("across"), pitch("down"));
        let places = bee.bytes("square_places", 2 * usize::from(bee.byte("node_count")));
        let places: Vec<_> = places.chunks(2).map(|place| (place[0], place[1])).collect();
        for (node, &(x, y)) in places.iter().enumerate() {
            assert!(x >= 1 && x + wide <= 59 && y >= 2 && y + tall <= 27, "{sides:?}");
            let is_clear = |&(u, v): &(u8, u8)| x.abs_diff(u) >= wide || y.abs_diff(v) >= tall;
            assert!(places[..node].iter().all(is_clear), "{sides:?}");
        }
    }
    assert_eq!(accepted.iter().filter(|sides| sides[2..] == [1, 1]).count(), 7 * 8);
    assert!(accepted.contains(&[4, 4, 4, 1]) && accepted.contains(&[3; 4]));
}
