//! The 8-puzzle: reads a start and a goal board, prints the fewest moves or -1.

use std::io::{self, BufRead, Write};
use std::{env, process};

fn main() {
    if let Err(message) = run() {
        let _ = writeln!(io::stderr(), "eight-puzzle: {}", message);
        process::exit(1);
    }
}

fn run() -> Result<(), String> {
    let first_step = env::args().any(|arg| arg == "--count-initial") as i32;
    let mut solver = search::Solver::default();
    let mut tiles = Vec::new();
    let stdin = io::stdin();
    for (index, line) in stdin.lock().lines().enumerate() {
        let fault = |cause: &str| format!("line {}: {}", index + 1, cause);
        for word in line.map_err(|error| fault(&error.to_string()))?.split_whitespace() {
            tiles.push(word.parse().map_err(|_| fault("a tile is a number from 0 to 8"))?);
        }
        while tiles.len() >= 18 {
            let board = |tiles| board::Board::new(tiles).ok_or_else(|| fault("not a board"));
            let puzzle = board::Puzzle { start: board(&tiles[..9])?, goal: board(&tiles[9..18])? };
            solver.prepare_for(1);
            let solution = solver.solve(puzzle, false);
            println!("{}", solution.map_or(-1, |found| i32::from(found.length) + first_step));
            tiles.drain(..18);
        }
    }
    match tiles.len() {
        0 => Ok(()),
        count => Err(format!("the input ends after {} of a puzzle's 18 tiles", count)),
    }
}

/// Boards, moves, and the two numbers that a board yields: rank and parity.
pub mod board {
    /// How many boards there are: 9!.
    pub const BOARDS: usize = 362_880;

    /// `WEIGHT[tile]` is (8 - tile)!, the place value of that tile's Cantor digit.
    pub const WEIGHT: [i32; 9] = [40_320, 5_040, 720, 120, 24, 6, 2, 1, 1];

    /// The way the blank goes.
    #[derive(Clone, Copy)]
    pub enum Move {
        Up,
        Down,
        Left,
        Right,
    }

    /// Every move, in the order that breaks ties.
    pub const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

    impl Move {
        /// The cell that this move takes the blank to, unless that is off the board.
        pub fn target(self, blank: usize) -> Option<usize> {
            match self {
                Move::Up if blank >= 3 => Some(blank - 3),
                Move::Down if blank < 6 => Some(blank + 3),
                Move::Left if blank % 3 != 0 => Some(blank - 1),
                Move::Right if blank % 3 != 2 => Some(blank + 1),
                _ => None,
            }
        }
    }

    /// The tile in each cell. Always a permutation of 0 to 8.
    #[derive(Clone, Copy)]
    pub struct Board([u8; 9]);

    #[derive(Clone, Copy)]
    pub struct Puzzle {
        pub start: Board,
        pub goal: Board,
    }

    impl Board {
        /// The board with these nine tiles, if they are 0 to 8, once each.
        pub fn new(tiles: &[u8]) -> Option<Board> {
            let mut cells = [0; 9];
            cells.copy_from_slice(tiles);
            let seen = cells.iter().fold(0, |seen, &tile| seen | 1 << tile.min(9));
            Some(Board(cells)).filter(|_| seen == 0b1_1111_1111)
        }

        pub fn tiles(&self) -> &[u8; 9] {
            &self.0
        }

        /// The blank's cell.
        pub fn blank(&self) -> usize {
            (0..9).map(|cell| cell * (self.0[cell] == 0) as usize).sum()
        }

        /// The board after a move, if the move is legal.
        pub fn slide(mut self, step: Move) -> Option<Board> {
            let blank = self.blank();
            self.0.swap(blank, step.target(blank)?);
            Some(self)
        }

        /// A number below 9! that no other board has: the Cantor expansion of
        /// "the cell of tile 0, of tile 1, ..., of tile 8". In that list a tile's
        /// digit comes to the number of larger tiles in earlier cells. Tiles 0 to 8
        /// of 283164705 have the digits 7 3 0 1 2 3 1 1 0, so its rank is
        /// 7*8! + 3*7! + 0*6! + 1*5! + 2*4! + 3*3! + 1*2! + 1*1! = 297,549.
        pub fn rank(&self) -> usize {
            self.sum_digits(&WEIGHT) as usize
        }

        /// The parity of the pairs of tiles that are out of order, blank aside.
        /// A move carries a tile past no others or past two, so it never changes.
        pub fn parity(&self) -> i32 {
            self.sum_digits(&[0, 1, 1, 1, 1, 1, 1, 1, 1]) % 2
        }

        fn sum_digits(&self, weight: &[i32; 9]) -> i32 {
            // Four bits for each tile count the larger tiles so far.
            let mut larger: u64 = 0;
            let mut sum = 0;
            for &tile in &self.0 {
                sum += (larger >> (4 * tile) & 0xf) as i32 * weight[tile as usize];
                larger += 0x1111_1111 >> (32 - 4 * tile);
            }
            sum
        }

        /// The board with tiles 7 and 8 swapped. That flips its parity, and the
        /// digit of weight 1 alone, so the twin's rank is `rank ^ 1`.
        pub fn twin(self) -> Board {
            self.renamed(&[0, 1, 2, 3, 4, 5, 6, 8, 7])
        }

        /// The board under the names that put the tiles of `goal` in order.
        pub fn named_after(self, goal: Board) -> Board {
            let mut names = [0; 9];
            let mut count = 0;
            for &tile in &goal.0 {
                count += (tile != 0) as u8;
                names[tile as usize] = count;
            }
            names[0] = 0;
            self.renamed(&names)
        }

        fn renamed(mut self, names: &[u8; 9]) -> Board {
            for tile in &mut self.0 {
                *tile = names[*tile as usize];
            }
            self
        }

        /// The board after 0 to 3 quarter turns anticlockwise.
        pub fn turned(self, quarters: usize) -> Board {
            const SOURCES: [[usize; 9]; 4] = [
                [0, 1, 2, 3, 4, 5, 6, 7, 8],
                [2, 5, 8, 1, 4, 7, 0, 3, 6],
                [8, 7, 6, 5, 4, 3, 2, 1, 0],
                [6, 3, 0, 7, 4, 1, 8, 5, 2],
            ];
            let mut cells = [0; 9];
            for (tile, &source) in cells.iter_mut().zip(&SOURCES[quarters]) {
                *tile = self.0[source];
            }
            Board(cells)
        }
    }
}

/// Puzzles to solutions, by two routes that share one breadth-first step.
pub mod search {
    use super::board::{Board, Move, Puzzle, BOARDS, MOVES, WEIGHT};
    use std::ops::Range;

    /// From about this many puzzles on, full tables cost less than a search each.
    const MANY: usize = 64;

    /// Picks the route for each puzzle of a run.
    #[derive(Default)]
    pub struct Solver {
        puzzles: usize,
        tables: FullTables,
    }

    impl Solver {
        /// Counts puzzles as they arrive, so a large batch goes straight to the tables.
        pub fn prepare_for(&mut self, puzzles: usize) {
            self.puzzles = self.puzzles.saturating_add(puzzles);
        }

        /// The shortest solution, or `None` if there is none.
        pub fn solve(&mut self, puzzle: Puzzle, with_moves: bool) -> Option<Solution> {
            let Puzzle { start, goal } = puzzle;
            if start.parity() != goal.parity() {
                None
            } else if self.puzzles < MANY {
                Some(Solution::new(start, from_both_ends(puzzle), with_moves))
            } else {
                Some(Solution::new(start, self.tables.toward(goal), with_moves))
            }
        }
    }

    pub struct Solution {
        pub length: u8,
        /// Each move with the board that it gives. Empty unless asked for.
        pub moves: Vec<(Move, Board)>,
    }

    impl Solution {
        /// Walks to the goal, each time by the first move that gets closer.
        /// `distance` must be exact on every shortest path and too low nowhere.
        pub fn new(start: Board, distance: impl Fn(Board) -> u8, with_moves: bool) -> Solution {
            let length = distance(start);
            let mut moves = Vec::new();
            if with_moves {
                let mut board = start;
                for remaining in (0..length).rev() {
                    let (step, next) = MOVES
                        .iter()
                        .filter_map(|&step| Some((step, board.slide(step)?)))
                        .find(|&(_, next)| distance(next) == remaining)
                        .expect("a shortest path goes on to the goal");
                    moves.push((step, next));
                    board = next;
                }
            }
            Solution { length, moves }
        }
    }

    /// The route for a few puzzles: distances to the goal of a solvable puzzle,
    /// exact along its shortest paths.
    ///
    /// A wave keeps its parity, so it leaves half of the table unused. The wave
    /// from the start runs in that half, on twins. Neither overwrites the other,
    /// and they have met once a board and its twin both have a distance.
    pub fn from_both_ends(puzzle: Puzzle) -> impl Fn(Board) -> u8 {
        let mut table = vec![UNSEEN; BOARDS];
        let mut forward = Wave::new(puzzle.start.twin(), &mut table);
        let mut backward = Wave::new(puzzle.goal, &mut table);
        while backward.queue.iter().all(|node| table[node.rank() ^ 1] == UNSEEN) {
            if forward.queue.len() < backward.queue.len() {
                forward.advance(&mut table);
            } else {
                backward.advance(&mut table);
            }
        }
        // The goal's wave runs on to the start, along shortest paths only.
        for from_start in (1..=forward.depth).rev() {
            backward.retain(|node| table[node.rank() ^ 1] == from_start);
            backward.advance(&mut table);
        }
        move |board| table[board.rank()]
    }

    /// The route for many puzzles: a full table for each cell of the goal's
    /// blank, filled on first use.
    #[derive(Default)]
    pub struct FullTables([Option<Vec<u8>>; 9]);

    impl FullTables {
        /// Distances to `goal`, exact for every board that can reach it.
        ///
        /// Turning both boards alike changes no distance, nor does renaming their
        /// tiles alike. That leaves three goals: 012345678, 102345678, 123405678.
        pub fn toward(&mut self, goal: Board) -> impl Fn(Board) -> u8 + '_ {
            // The quarter turns that bring a blank from each cell to cell 0, 1 or 4.
            let quarters = [0, 0, 1, 3, 0, 1, 3, 2, 2][goal.blank()];
            let goal = goal.turned(quarters);
            let table = self.0[goal.blank()].get_or_insert_with(|| fill(goal.named_after(goal)));
            move |board| table[board.turned(quarters).named_after(goal).rank()]
        }
    }

    fn fill(goal: Board) -> Vec<u8> {
        let mut table = vec![UNSEEN; BOARDS];
        let mut wave = Wave::new(goal, &mut table);
        while !wave.queue.is_empty() {
            wave.advance(&mut table);
        }
        table
    }

    /// In a table of distances by rank, a board that no wave has reached.
    const UNSEEN: u8 = 255;

    /// The front of a breadth-first search: the boards `depth` moves from its source.
    struct Wave {
        depth: u8,
        queue: Vec<Node>,
        groups: Vec<Group>,
    }

    /// A span of the queue in which every blank went from `previous` to `blank`.
    /// Its boards have the same moves ahead, so none is tested for a legal move.
    struct Group {
        previous: usize,
        blank: usize,
        span: Range<usize>,
    }

    impl Wave {
        fn new(source: Board, table: &mut [u8]) -> Wave {
            table[source.rank()] = 0;
            let blank = source.blank();
            Wave {
                depth: 0,
                queue: vec![Node::new(source)],
                groups: vec![Group { previous: blank, blank, span: 0..1 }],
            }
        }

        /// Moves on to the unseen boards one move away, and records their depth.
        fn advance(&mut self, table: &mut [u8]) {
            *self = self.neighbours();
            let depth = self.depth;
            self.retain(|node| {
                let distance = &mut table[node.rank()];
                let unseen = *distance == UNSEEN;
                *distance = depth.min(*distance);
                unseen
            });
        }

        /// Makes every move from every board, except the one that undoes its last.
        fn neighbours(&self) -> Wave {
            let mut queue = Vec::with_capacity(2 * self.queue.len());
            let mut groups = Vec::new();
            for (from, step, to) in legal_moves() {
                let first = queue.len();
                for group in &self.groups {
                    if group.blank == from && group.previous != to {
                        slide_all(&self.queue[group.span.clone()], from, step, &mut queue);
                    }
                }
                if queue.len() > first {
                    groups.push(Group { previous: from, blank: to, span: first..queue.len() });
                }
            }
            Wave { depth: self.depth + 1, queue, groups }
        }

        /// Drops the boards that `keep` rejects. The processor cannot guess which
        /// those are, so there is no branch: copy each board, count only the kept.
        fn retain(&mut self, mut keep: impl FnMut(Node) -> bool) {
            let queue = &mut self.queue[..];
            let mut kept = 0;
            for group in &mut self.groups {
                let first = kept;
                for at in group.span.clone() {
                    let node = queue[at];
                    queue[kept] = node;
                    kept += keep(node) as usize;
                }
                group.span = first..kept;
            }
            self.queue.truncate(kept);
        }
    }

    /// The 24 ways that a blank can go from one cell to another.
    fn legal_moves() -> impl Iterator<Item = (usize, Move, usize)> {
        (0..9).flat_map(|from| {
            MOVES.iter().filter_map(move |&step| Some((from, step, step.target(from)?)))
        })
    }

    /// Adds `nodes` to `queue`, each after the same legal move.
    fn slide_all(nodes: &[Node], blank: usize, step: Move, queue: &mut Vec<Node>) {
        let nodes = nodes.iter();
        match step {
            Move::Up => queue.extend(nodes.map(|node| node.up(blank))),
            Move::Down => queue.extend(nodes.map(|node| node.down(blank))),
            Move::Left => queue.extend(nodes.map(|node| node.sideways(-1))),
            Move::Right => queue.extend(nodes.map(|node| node.sideways(1))),
        }
    }

    /// A board packed for the queue, so that a move updates its rank in a few steps.
    #[derive(Clone, Copy)]
    struct Node {
        /// The tiles in reading order without the blank, each less 1, as octal
        /// digits from the low end: 283164705 is 0o46350271.
        order: u32,
        rank: i32,
    }

    impl Node {
        fn new(board: Board) -> Node {
            let tiles = board.tiles().iter().filter(|&&tile| tile != 0);
            Node {
                order: tiles.rfold(0, |order, &tile| order * 8 + u32::from(tile - 1)),
                rank: board.rank() as i32,
            }
        }

        fn rank(self) -> usize {
            self.rank as usize
        }

        /// No tile passes another, so only the blank's digit changes: its cell.
        fn sideways(self, cells: i32) -> Node {
            Node { order: self.order, rank: self.rank + cells * WEIGHT[0] }
        }

        /// The order `tile a b` becomes `a b tile`.
        fn up(self, blank: usize) -> Node {
            let shift = 3 * (blank - 3);
            let old = self.order >> shift & 0o777;
            let (tile, a, b) = (old % 8, old / 8 % 8, old / 64);
            Node {
                order: self.order ^ (old ^ (old / 8 + tile * 64)) << shift,
                rank: self.rank - 3 * WEIGHT[0] + passing(tile, a) + passing(tile, b),
            }
        }

        /// The order `a b tile` becomes `tile a b`.
        fn down(self, blank: usize) -> Node {
            let shift = 3 * blank;
            let old = self.order >> shift & 0o777;
            let (a, b, tile) = (old % 8, old / 8 % 8, old / 64);
            Node {
                order: self.order ^ (old ^ (old % 64 * 8 + tile)) << shift,
                rank: self.rank + 3 * WEIGHT[0] - passing(tile, a) - passing(tile, b),
            }
        }
    }

    /// The change in rank when a tile goes from before `other` to after it, both
    /// given less 1: the smaller of the two gains or loses a larger tile before it.
    fn passing(tile: u32, other: u32) -> i32 {
        (other as i32 - tile as i32).signum() * WEIGHT[tile.min(other) as usize + 1]
    }
}
