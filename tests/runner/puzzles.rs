//! `puzzles COUNT`: the puzzles of `run_tests.sh --stress`, a start and a goal on each line.
//!
//! Uniform pairs hold almost nothing under 9 moves or over 28, so these are drawn by
//! distance. They are seeded, and come shortest first, the unsolvable ones last.

#[allow(dead_code)]
#[path = "../suite/oracle.rs"]
mod oracle;
#[allow(dead_code)]
#[path = "../suite/random.rs"]
mod random;

use oracle::{nine_oracles, play, Oracle, Tiles};
use random::Random;

/// A round has a puzzle for each distance from 0 to 31, and four that are unsolvable.
const DISTANCES: usize = 32;
const ROUND: usize = DISTANCES + 4;

/// Boards that solvers treat specially: the usual goals, and the first and last in rank.
const LANDMARKS: [Tiles; 4] = [
    [1, 2, 3, 4, 5, 6, 7, 8, 0],
    [1, 2, 3, 8, 0, 4, 7, 6, 5],
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
];

/// Starts for the first landmark, and their distances, on which A* goes wrong with an
/// estimate that is seldom too high. A random draw is likely to miss such puzzles.
const TRAPS: [(usize, Tiles); 8] = [
    // A Manhattan distance that counts the blank, in a search that reopens no board.
    (14, [7, 4, 3, 1, 2, 6, 5, 8, 0]),
    (16, [3, 1, 5, 2, 8, 6, 4, 7, 0]),
    (16, [3, 4, 8, 1, 2, 5, 7, 6, 0]),
    (18, [3, 4, 6, 2, 1, 5, 7, 8, 0]),
    // Linear conflicts that count all three pairs of a reversed line.
    (20, [6, 1, 2, 5, 8, 4, 7, 3, 0]),
    (27, [4, 8, 7, 3, 5, 2, 6, 0, 1]),
    (28, [8, 5, 7, 6, 0, 4, 3, 2, 1]),
    (28, [6, 8, 7, 5, 0, 4, 3, 2, 1]),
];

fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok());
    for boards in puzzles(count.expect("usage: puzzles COUNT")) {
        let [start, goal] = boards.map(|board| board.map(|tile| tile.to_string()).concat());
        println!("{start} {goal}");
    }
}

pub fn puzzles(count: usize) -> Vec<[Tiles; 2]> {
    let mut random = Random(8);
    let traps = TRAPS.iter().take(count / 50).map(|&(kind, start)| (kind, [start, LANDMARKS[0]]));
    let mut puzzles: Vec<_> = traps.collect();
    puzzles.extend((0..count - puzzles.len()).map(|index| puzzle(index, &mut random)));
    puzzles.sort_by_key(|&(kind, _)| kind);
    puzzles.into_iter().map(|(_, boards)| boards).collect()
}

/// A puzzle and its kind: its distance, or `DISTANCES` and up if it has none.
fn puzzle(index: usize, random: &mut Random) -> (usize, [Tiles; 2]) {
    // A stride with no factor of `ROUND` spreads even a short run over the kinds.
    let (round, kind) = (index / ROUND, index * 11 % ROUND);
    // Of every 26 rounds, 18 give each kind a goal of each parity with the blank in each
    // cell. The others have each landmark as the goal and as the start.
    let turn = (round + index % ROUND) % 26;
    let mut goal = match turn.checked_sub(18) {
        None => board_with(turn % 9, turn / 9, random),
        Some(landmark) => LANDMARKS[landmark % 4],
    };
    if kind == 31 && goal[4] == 0 {
        goal = board_with(random.pick(&[1, 3, 5, 7]), turn % 2, random); // The centre ends at 30.
    }
    let oracle = &nine_oracles()[cell_of(0, goal)];
    let start = match kind {
        0..DISTANCES => narrow_start(oracle, kind, random),
        DISTANCES => with_two_tiles_swapped(oracle.goal, random),
        _ => with_two_tiles_swapped(random_start(oracle, random.below(31), random), random),
    };
    let start = start.map(|tile| goal[cell_of(tile, oracle.goal)]); // Renaming keeps the distance.
    (kind, if turn < 22 { [start, goal] } else { [goal, start] })
}

fn cell_of(tile: u8, board: Tiles) -> usize {
    board.iter().position(|&other| other == tile).unwrap()
}

/// A random board with the blank in `cell`, and this parity of inversions.
fn board_with(cell: usize, parity: usize, random: &mut Random) -> Tiles {
    let inversions = |board: &Tiles| -> usize {
        (0..9).map(|at| board[at..].iter().filter(|&&t| 0 < t && t < board[at]).count()).sum()
    };
    let mut boards = std::iter::repeat_with(|| random.board());
    boards.find(|board| board[cell] == 0 && inversions(board) % 2 == parity).unwrap()
}

fn random_start(oracle: &Oracle, distance: usize, random: &mut Random) -> Tiles {
    random.pick(&oracle.layers[distance])
}

/// Of a few starts, the one with the fewest shortest paths. A search that wrongly
/// drops a board gets away with it wherever another path is as short.
fn narrow_start(oracle: &Oracle, distance: usize, random: &mut Random) -> Tiles {
    let starts = (0..4).map(|_| random_start(oracle, distance, random));
    starts.min_by_key(|&start| shortest_paths(oracle, start, distance)).unwrap()
}

fn shortest_paths(oracle: &Oracle, board: Tiles, distance: usize) -> usize {
    let Some(closer) = distance.checked_sub(1) else { return 1 };
    let neighbours = "udlr".chars().filter_map(|letter| play(board, letter));
    let onward = neighbours.filter(|&next| oracle.distance(next) == Some(closer));
    onward.map(|next| shortest_paths(oracle, next, closer)).sum()
}

/// No moves lead from the board that this takes to the one that it gives.
fn with_two_tiles_swapped(mut board: Tiles, random: &mut Random) -> Tiles {
    let first = random.below(8);
    let second = (first + 1 + random.below(7)) % 8;
    let [a, b] = [first, second].map(|tile| cell_of(tile as u8 + 1, board));
    board.swap(a, b);
    board
}
