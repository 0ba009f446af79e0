use flipbee_puzzles::flip::{Effort, Goal, Graph, Node, Position, Rules, Solution, solve};

use crate::naive;
use crate::random::Dice;

fn rules(size: &[usize], colours: usize, cursors: usize, fire: usize) -> Rules {
    let rules = Rules::new(Graph::grid(size).unwrap()).with_colours(colours).unwrap();
    rules.with_cursors(cursors).unwrap().with_fire(fire).unwrap()
}

/// The length of a solution, having checked that it wins on its last move and no sooner.
fn length(rules: &Rules, start: &Position, solution: &Solution) -> Option<usize> {
    let mut position = start.clone();
    for &step in solution.moves()? {
        assert!(!rules.is_won(&position));
        rules.play(&mut position, step).unwrap();
    }
    assert!(rules.is_won(&position), "{rules:?} {start:?}");
    solution.moves().map(<[_]>::len)
}

#[test]
fn random_rules_match_a_naive_search_at_every_effort() {
    let mut dice = Dice::new(3);
    let mut solvable = 0;
    for _ in 0..300 {
        let rules = dice.rules(20_000.0);
        let start = dice.position(&rules);
        let truth =
            naive::distances(&rules, std::slice::from_ref(&start), |at| rules.is_won(at))[0];
        solvable += usize::from(truth.is_some());
        for effort in [Effort(0), Effort(3000), Effort(40_000), Effort::THOROUGH] {
            let solution = solve(&rules, &start, effort);
            let found = length(&rules, &start, &solution);
            let is_true = match solution {
                Solution::Shortest(_) | Solution::Impossible => found == truth,
                _ if effort == Effort::THOROUGH => false,
                Solution::Unproven { at_least, .. } => Some(at_least) <= truth && truth <= found,
                Solution::Unknown => true,
            };
            assert!(is_true, "{rules:?} {start:?} {effort:?}: {solution:?}, not {truth:?}");
        }
    }
    assert!((60..240).contains(&solvable), "{solvable}");
}

#[test]
fn boards_of_several_regions_match_the_analysis() {
    for rules in [rules(&[4, 5], 2, 1, 1), rules(&[4, 4], 2, 2, 3), rules(&[3, 4], 3, 1, 1)] {
        let analysis = crate::analysis::survey(&rules).analyse(drop).unwrap();
        for start in analysis.hardest.iter().take(3) {
            let solution = solve(&rules, start, Effort::THOROUGH);
            assert!(matches!(solution, Solution::Shortest(_)));
            assert_eq!(length(&rules, start, &solution), Some(analysis.max_moves()));
        }
    }
}

#[test]
fn an_unproven_solution_and_its_bound_enclose_the_truth() {
    let rules = rules(&[4, 5], 2, 1, 1).with_goal(Goal::FirstColour);
    let analysis = crate::analysis::survey(&rules).analyse(drop).unwrap();
    let mut unproven = 0;
    for effort in (12..19).map(|power| Effort(1 << power)) {
        let solution = solve(&rules, &analysis.hardest[0], effort);
        if let Solution::Unproven { at_least, .. } = solution {
            let found = length(&rules, &analysis.hardest[0], &solution).unwrap();
            assert!((at_least..=found).contains(&analysis.max_moves()), "{solution:?}");
            unproven += 1;
        }
    }
    assert!(unproven > 0);
}

#[test]
fn the_largest_games_get_a_valid_solution_of_reasonable_length() {
    let mut dice = Dice::new(4);
    // Each with the most moves for a square that would still be reasonable.
    for (rules, effort, ratio) in [
        (rules(&[8, 8], 8, 4, 7), 40_000_000, 14),
        (rules(&[3, 3, 3, 3], 8, 4, 7), 20_000_000, 10),
        (rules(&[20, 20], 2, 1, 1), 10_000_000, 2),
        (rules(&[32, 32], 10, 1, 16), Effort::THOROUGH.0, 20),
    ] {
        let rules = rules.with_goal(Goal::FirstColour);
        // Some deals fail the chessboard argument, which takes no effort.
        let deal = || Position::start(&rules, dice.board(&rules)).unwrap();
        let is_open = |start: &Position| solve(&rules, start, Effort(0)) != Solution::Impossible;
        let start = std::iter::repeat_with(deal).find(is_open).unwrap();
        let moves = length(&rules, &start, &solve(&rules, &start, Effort(effort))).unwrap();
        assert!(moves <= ratio * rules.graph().node_count(), "{moves} for {rules:?}");
    }
}

#[test]
fn a_long_ring_is_proved_impossible_without_visiting_its_boards() {
    let node = |index: u16| Node(index % 99);
    let rules =
        Rules::new(Graph::from_links(99, (0..99).map(|at| (node(at), node(at + 1)))).unwrap());
    let start = Position::start(&rules, Dice::new(5).board(&rules)).unwrap();
    assert_eq!(solve(&rules, &start, Effort::QUICK), Solution::Impossible);
}

/// Such a graph has no short detours for annealing, and too many circuits to try them all.
#[test]
fn a_large_graph_of_one_way_links_is_solved_under_fire() {
    let node = |index: u16| Node(index % 401);
    let links = (0..401).flat_map(|at| [at + 1, 3 * at + 7].map(|to| (node(at), node(to))));
    let rules = Rules::new(Graph::from_links(401, links).unwrap()).with_fire(7).unwrap();
    let (mut dice, mut end) = (Dice::new(6), Position::start(&rules, vec![0; 401]).unwrap());
    for _ in 0..2000 {
        let step = dice.pick(&rules.legal_moves(&end));
        rules.play(&mut end, step).unwrap();
    }
    // The same moves would turn this board back.
    let start = Position::start(&rules, end.colours().to_vec()).unwrap();
    assert!(length(&rules, &start, &solve(&rules, &start, Effort(80_000_000))).is_some());
}
