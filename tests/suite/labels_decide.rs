//! The rule of order, on random text: if the first board's clue is a goal, only a label on the
//! second gives a path. A heading, such as `Initial and goal states`, is no such clue.
//! The lists say what each name is; the solver is not asked.

use crate::random::Random;
use crate::support::{boards, run, Outcome};

// Each list is split at `|`. A name ends in the gap before its board, and may be empty.
const GOAL_LABELS: &str = "Goal: |\"target\": |goal = |final int[] goal = |目标状态：\n";
const GOAL_LEADS: &str = "Enter the goal:\n|Final state: |my_goal = ";
const GOAL_WORDS: &str = "Goal state\n|The goal is |# goal\n|Reach the goal.\n|goal,start\n|\
	Goal:\n(three rows)\n|goal:\n  tiles: ";
const START_LABELS: &str =
	"Start: |Initial state:\n|\"start\": |初始状态：\n|Start:\n(three rows)\n|from ";
const OTHER_LABELS: &str = "\npuzzle = |\nCurrent:\n|\nfinal int[] board = ";
const NO_LABELS: &str = "|for |Easy\n|Initial state\n|\n# start:\n|Reach the goal from ";

const TITLES: &str = "||||Getting started\n|Problem definition\n|Sample Input 1\n|Final exam\n|\
	Goal: find the shortest path\n|Initial and goal states\n|puzzle,goal\n|Use 0 for the blank:\n";
const GAPS: &str = " |, |\n|\r\n\r\n| # 5\n";
const ENDINGS: &str = "|| (goal)| start:| goal:|\nFigure 1: Start|\nGoal reached| # the goal";
/// A puzzle that makes no list with any other.
const NEIGHBOUR: &str = "start: <S> goal: <G>";

fn pick(random: &mut Random, list: &'static str) -> &'static str {
	random.pick(&list.split('|').collect::<Vec<_>>())
}

/// Puts two boards under random names from these lists, among other puzzles and text.
/// They must get a count, and a path from S to G if `has_path`, or else a refusal.
fn check(random: &mut Random, names: [&'static str; 2], order: [&str; 2], has_path: bool) {
	for _ in 0..1000 {
		let [first, second] = names.map(|list| pick(random, list));
		let [title, gap, ending] = [TITLES, GAPS, ENDINGS].map(|list| pick(random, list));
		let puzzle = [title, first, order[0], gap, second, order[1]].concat();
		// Two puzzles may share a line, if the later one ends on it.
		let before = if puzzle.contains('\n') { "\n" } else { " " };
		let after = if ending.is_empty() { " " } else { "\n" };
		let (earlier, later) = (random.below(2), random.below(2));
		let input = boards(&format!(
			"{}{puzzle}{ending}{}",
			[NEIGHBOUR, before].concat().repeat(earlier),
			[after, NEIGHBOUR].concat().repeat(later),
		));

		let all = earlier + 1 + later;
		assert_eq!(run(&[], &input), Outcome::success(&"5\n".repeat(all)), "{input}");
		let outcome = run(&["--moves"], &input);
		let (code, paths) = if has_path { (0, all) } else { (1, earlier) };
		assert_eq!((outcome.code, outcome.out), (code, "uuldr\n".repeat(paths)), "{input}");
		assert!(has_path || outcome.err.contains("the goal may be first"), "{input}");
	}
}

#[test]
fn a_goal_that_comes_first_gets_a_path_only_if_both_boards_have_labels() {
	let mut random = Random(44);
	for first in [GOAL_LABELS, GOAL_LEADS, GOAL_WORDS] {
		for second in [START_LABELS, OTHER_LABELS, NO_LABELS] {
			let has_path = first == GOAL_LABELS && second != NO_LABELS
				|| first == GOAL_LEADS && second == START_LABELS;
			check(&mut random, [first, second], ["<G>", "<S>"], has_path);
		}
	}
}

#[test]
fn a_start_below_a_mention_of_the_goal_gets_a_path_only_if_the_goal_has_its_label() {
	let mut random = Random(45);
	for first in ["Reach the goal:\n|near_goal = ", "Find the goal.\n|Reach the goal from "] {
		for second in [GOAL_LABELS, GOAL_LEADS, GOAL_WORDS, "|to |\nsolved = "] {
			check(&mut random, [first, second], ["<S>", "<G>"], second == GOAL_LABELS);
		}
	}
}

#[test]
fn a_start_under_its_own_name_always_gets_a_path() {
	let mut random = Random(46);
	for first in [START_LABELS, "Start\n|Initial state\n|# start\n"] {
		for second in [GOAL_LABELS, GOAL_LEADS, GOAL_WORDS, "|to |\nsolved = "] {
			check(&mut random, [first, second], ["<S>", "<G>"], true);
		}
	}
}
