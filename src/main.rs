//! The 8-puzzle: the fewest moves from a start board to a goal board.
//!
//! A *board* has nine *cells*, numbered 0 to 8 row by row. They hold the *tiles*
//! 1 to 8 and the *blank*, tile 0. An *edge* is cell 1, 3, 5 or 7, so no corner.
//! A *move* swaps the blank with a neighbour. A *puzzle* is a start and a goal.
//!
//! The plain idea: there are only 9! boards. Cantor expansion gives each a *rank*
//! below 9!, so a *table* of bytes can hold their distances from the goal, and
//! breadth-first search fills it, a *wave* of equally distant boards at a time.
//! That search is `advance`, in the module `search`: read it first.
//! Four tricks make it fast:
//!
//! 1. Half of all puzzles have no solution, and *parity* tells which at once.
//! 2. One table serves every goal. Rotating both boards alike changes no distance,
//!    nor does renaming their tiles, and so any goal with its blank on an edge
//!    becomes the one board `HOME`. Every other goal is a move away from such a goal.
//! 3. The table is filled only as far as the run needs. From a board beyond it,
//!    iterative deepening tries ever longer distances until a path touches the table,
//!    which grows meanwhile. One puzzle so meets in the middle, and a long run fills the
//!    table and ends in mere look-ups.
//! 4. We rank the inverse permutation, each tile's cell. Then a move changes the
//!    blank's digit and at most two more, so the search just updates the rank.
//!
//! IDA* is quicker on one puzzle, but starts afresh on each and loses long runs.
//! The search is checked against a plain one, for every puzzle up to renaming.
//! The file builds alone with rustc 1.38 or later, in any edition.
//!
//! To submit it, put the options that the judge needs (see `HELP`) in the next line.

const JUDGE_ARGS: &[&str] = &[];

use self::options::Options;
use std::io::{self, BufRead, BufWriter, Write};
use std::{env, process, time::Instant};

pub enum Failure {
	Usage(String),
	Input(String),
	Write(io::Error),
}

type Outcome = Result<(), Failure>;
type Stream<'a> = &'a mut dyn Write;

fn main() {
	let mut args: Vec<String> =
		env::args_os().skip(1).map(|arg| arg.to_string_lossy().into()).collect();
	if args.is_empty() {
		args.extend(JUDGE_ARGS.iter().map(|&arg| arg.into()));
	}
	let (code, message) = match obey(&args) {
		Ok(()) => return,
		Err(Failure::Write(ref error)) if error.kind() == io::ErrorKind::BrokenPipe => return,
		Err(Failure::Write(error)) => (1, format!("cannot write to stdout: {}", error)),
		Err(Failure::Input(message)) => (1, message),
		Err(Failure::Usage(message)) => (2, message),
	};
	let _ = writeln!(io::stderr(), "eight-puzzle: {}", message);
	process::exit(code);
}

fn obey(args: &[String]) -> Outcome {
	let options = options::parse(args).map_err(Failure::Usage)?;
	if let Some(text) = options.notice {
		return write!(io::stdout(), "{}", text).map_err(Failure::Write);
	}
	let work = || run(&options, &mut io::stdin().lock(), &mut io::stdout(), &mut io::stderr());
	#[cfg(feature = "terminal")]
	let work = || terminal::attend(options.input.goal.is_some(), work);
	work()
}

/// Answers all that has arrived, even before an error, and only then waits for more.
pub fn run(options: &Options, stdin: &mut dyn BufRead, out: Stream, err: Stream) -> Outcome {
	let mut reader = input::Reader::new(&options.input);
	let mut solver = search::Solver::default();
	let mut out = BufWriter::new(out);
	let mut case = 0;
	loop {
		let more = reader.read(stdin);
		for puzzle in reader.take_puzzles() {
			case += 1;
			let clock = if options.time { Some(Instant::now()) } else { None };
			let solution = solver.solve(puzzle, options.input.for_path);
			if let Some(clock) = clock {
				let ms = clock.elapsed().as_secs_f64() * 1000.0;
				let _ = writeln!(err, "puzzle {}: {:.3} ms", case, ms);
			}
			output::write(&mut out, &options.output, case, solution).map_err(Failure::Write)?;
		}
		out.flush().map_err(Failure::Write)?;
		if !more.map_err(Failure::Input)? {
			return Ok(());
		}
	}
}

/// Boards, moves, and the two numbers that a board yields: rank and parity.
pub mod board {
	use self::Move::*;

	/// How many boards there are: 9!.
	pub const BOARDS: usize = 362_880;

	/// `WEIGHT[tile]` is (8 - tile)!, the place value of that tile's Cantor digit.
	pub const WEIGHT: [usize; 9] = [40_320, 5_040, 720, 120, 24, 6, 2, 1, 1];

	/// The goal that stands for all goals with the blank on an edge.
	pub const HOME: Board = Board([1, 0, 2, 3, 4, 5, 6, 7, 8]);

	/// The way the blank goes.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	pub enum Move {
		Up,
		Down,
		Left,
		Right,
	}

	/// The moves, in the order that breaks ties.
	pub const MOVES: [Move; 4] = [Up, Down, Left, Right];

	/// What `MOVES` become in each rotation of `relative_to`.
	pub const TURNED: [[Move; 4]; 4] =
		[MOVES, [Right, Left, Up, Down], [Left, Right, Down, Up], [Down, Up, Right, Left]];

	/// The moves that a blank has in each cell, a bit each: `MOVES` from the low end.
	pub const EXITS: [u8; 9] =
		[0b1010, 0b1110, 0b0110, 0b1011, 0b1111, 0b0111, 0b1001, 0b1101, 0b0101];

	impl Move {
		pub fn bit(self) -> u8 {
			1 << self as u8
		}

		pub fn undo(self) -> Move {
			[Down, Up, Right, Left][self as usize]
		}

		pub fn letter(self) -> char {
			b"udlr"[self as usize] as char
		}

		/// Where the move takes a blank from this cell, if it is one of the cell's exits.
		pub fn target(self, cell: usize) -> usize {
			(cell as isize + [-3, 3, -1, 1][self as usize]) as usize
		}
	}

	/// The tile in each cell. Always a permutation of 0 to 8.
	#[derive(Clone, Copy, PartialEq)]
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
			let seen = cells.iter().fold(0, |seen, &tile| seen | 1 << tile);
			if seen == 0b1_1111_1111 {
				Some(Board(cells))
			} else {
				None
			}
		}

		pub fn tiles(&self) -> &[u8; 9] {
			&self.0
		}

		/// The blank's cell.
		pub fn blank(&self) -> usize {
			self.0.iter().take_while(|&&tile| tile != 0).count()
		}

		/// Each legal move, with the board that it gives.
		pub fn neighbours(self) -> impl Iterator<Item = (Move, Board)> {
			let blank = self.blank();
			let legal = MOVES.iter().filter(move |way| EXITS[blank] & way.bit() != 0);
			legal.map(move |&way| {
				let mut next = self;
				next.0.swap(blank, way.target(blank));
				(way, next)
			})
		}

		/// A number below 9! that no other board has: the Cantor expansion of
		/// "the cell of tile 0, of tile 1, ..., of tile 8". In that list a tile's
		/// digit comes to the number of larger tiles in earlier cells. Tiles 0 to 8
		/// of 283164705 have the digits 7 3 0 1 2 3 1 1 0, so its rank is
		/// 7*8! + 3*7! + 0*6! + 1*5! + 2*4! + 3*3! + 1*2! + 1*1! = 297,549.
		pub fn rank(&self) -> usize {
			// Hex digit t of `larger`, from the low end, counts the tiles so far that are
			// larger than t. Tile 2 adds 0x11 and tile 8 adds 0x1111_1111, so after those
			// two it is 0x1111_1122, and tile 3 finds its digit there: 1.
			let mut larger: u64 = 0;
			let mut rank = 0;
			for &tile in &self.0 {
				rank += (larger >> (4 * tile) & 0xf) as usize * WEIGHT[tile as usize];
				larger += 0x1111_1111 >> (32 - 4 * tile);
			}
			rank
		}

		/// The parity of the *inversions*: the pairs of tiles in falling order, blank aside.
		/// A move carries a tile past no others or past two, so it never changes.
		pub fn parity(&self) -> u32 {
			// Sets of tiles, a bit each. XOR keeps the parity of their total size.
			let mut later: u32 = 0;
			let mut smaller: u32 = 0;
			for &tile in self.0.iter().rev() {
				smaller ^= later & ((1 << tile) - 1);
				later |= 1 << tile;
			}
			(smaller >> 1).count_ones() % 2 // The shift drops the blank.
		}

		/// This board, rotated and renamed in the way that makes `HOME` of `goal`,
		/// whose blank is on an edge. It is as far from `HOME` as it was from `goal`.
		pub fn relative_to(self, goal: Board) -> Board {
			// Where each cell gets its tile in the rotation that brings an edge to cell 1.
			const ROTATIONS: [[usize; 9]; 4] = [
				[0, 1, 2, 3, 4, 5, 6, 7, 8],
				[6, 3, 0, 7, 4, 1, 8, 5, 2],
				[2, 5, 8, 1, 4, 7, 0, 3, 6],
				[8, 7, 6, 5, 4, 3, 2, 1, 0],
			];
			let rotation = &ROTATIONS[goal.blank() / 2];
			let mut names = [0; 9];
			for (&name, &source) in HOME.0.iter().zip(rotation) {
				names[goal.0[source] as usize] = name;
			}
			let mut cells = [0; 9];
			for (tile, &source) in cells.iter_mut().zip(rotation) {
				*tile = names[self.0[source] as usize];
			}
			Board(cells)
		}
	}
}

/// Puzzles to solutions, by one breadth-first search from `HOME`.
pub mod search {
	use super::board::{Board, Move, Puzzle, BOARDS, EXITS, HOME, MOVES, TURNED, WEIGHT};

	/// In the table, a board that the search has not reached.
	const UNSEEN: u8 = 255;
	/// A limit above any distance.
	const NO_LIMIT: u8 = 32;

	pub struct Solution {
		pub start: Board,
		pub length: u8,
		/// As letters. Empty unless asked for.
		pub moves: String,
	}

	/// The search, kept from one puzzle to the next.
	#[derive(Default)]
	pub struct Solver {
		/// By rank, the distance from `HOME` of every board up to `depth` moves away.
		table: Vec<u8>,
		pub depth: u8,
		/// The boards just `depth` moves away.
		wave: Vec<Node>,
		/// The boards that deepening has visited, less the price of each `advance`.
		spent: usize,
	}

	impl Solver {
		/// The shortest solution, if any. All boards of one parity reach each other.
		pub fn solve(&mut self, puzzle: Puzzle, with_moves: bool) -> Option<Solution> {
			let Puzzle { start, goal } = puzzle;
			if start.parity() != goal.parity() {
				return None;
			}
			if self.table.is_empty() {
				self.table = vec![UNSEEN; BOARDS];
				self.table[HOME.rank()] = 0;
				self.wave.push(Node::new(HOME));
			}
			let length = self.distance(start, goal, NO_LIMIT);
			let mut moves = String::new();
			if with_moves && length > 0 {
				moves = self.path(start, goal, length)?.into_iter().map(Move::letter).collect();
			}
			Some(Solution { start, length, moves })
		}

		/// The first path of this length, in the order of `MOVES`. There must be no shorter one.
		fn path(&mut self, start: Board, goal: Board, length: u8) -> Option<Vec<Move>> {
			if !on_edge(goal) {
				// The last move comes from an edge. Each edge gives its first path, and `min`
				// compares those move by move.
				let paths = goal.neighbours().filter_map(|(way, last)| {
					let mut path = self.path(start, last, length - 1)?;
					path.push(way.undo());
					Some(path)
				});
				return paths.min();
			}
			let mut node = Node::new(start.relative_to(goal));
			if !self.is_within(node, length) {
				return None;
			}
			let turned = TURNED[goal.blank() / 2];
			let mut path = Vec::with_capacity(32);
			for left in (0..length).rev() {
				for &way in &MOVES {
					if let Some(next) = node.after(turned[way as usize]) {
						if self.is_within(next, left) {
							path.push(way);
							node = next;
							break;
						}
					}
				}
			}
			Some(path)
		}

		/// The breadth-first search: adds the next wave to the table.
		fn advance(&mut self) {
			self.depth += 1;
			let table = &mut self.table[..];
			let mut wave = Vec::with_capacity(2 * self.wave.len());
			for node in &self.wave {
				for &way in &MOVES {
					if let Some(next) = node.after(way) {
						if table[next.rank()] == UNSEEN {
							table[next.rank()] = self.depth;
							wave.push(next);
						}
					}
				}
			}
			self.wave = wave;
		}

		/// What the next `advance` costs, in boards visited by deepening.
		fn price(&self) -> usize {
			self.wave.len() * 3 / 2
		}

		/// The fewest moves between two boards of one parity. To save work, it stops at `limit`.
		fn distance(&mut self, a: Board, b: Board, limit: u8) -> u8 {
			if on_edge(b) {
				self.distance_home(a.relative_to(b), limit)
			} else if on_edge(a) {
				self.distance_home(b.relative_to(a), limit) // A path works both ways.
			} else if a == b {
				0
			} else {
				// Any move puts the blank on an edge, so we try each move from `b`.
				// The swap prefers a corner, with two moves, to cell 4, with four.
				let (a, b) = if b.blank() == 4 { (b, a) } else { (a, b) };
				let mut least = limit - 1;
				for (_, next) in b.neighbours() {
					least = self.distance(a, next, least);
				}
				1 + least
			}
		}

		/// The same between a board and `HOME`. Beyond the table, it is iterative deepening.
		fn distance_home(&mut self, board: Board, limit: u8) -> u8 {
			let known = self.table[board.rank()];
			if known != UNSEEN {
				return known.min(limit);
			}
			let node = Node::new(board);
			// Each move takes the blank on or off an edge, so the distance is even from an
			// edge and odd from elsewhere. It is also beyond the table.
			let nearest = self.depth + 1 + (self.depth + node.blank) % 2;
			for distance in (nearest..limit).step_by(2) {
				// A deeper table shortens all later deepening. We add a wave once deepening
				// has spent its price, so neither does much more work than the other.
				// We stop at `distance`, as the waves may run out beyond it.
				while self.spent > self.price() && self.depth < distance {
					self.spent -= self.price();
					self.advance();
				}
				if self.is_within(node, distance) {
					return distance;
				}
			}
			limit
		}

		/// Whether so many moves can take a board to `HOME`. Beyond the table, it goes depth
		/// first, and there must be no shorter path.
		fn is_within(&mut self, node: Node, moves: u8) -> bool {
			if moves <= self.depth {
				return self.table[node.rank()] <= moves;
			}
			self.spent += 1;
			let mut onward = MOVES.iter().filter_map(|&way| node.after(way));
			match moves - self.depth {
				1 => onward.any(|next| self.table[next.rank()] != UNSEEN), // Saves calls.
				_ => onward.any(|next| self.is_within(next, moves - 1)),
			}
		}
	}

	fn on_edge(board: Board) -> bool {
		board.blank() % 2 == 1
	}

	/// A board in the search, packed into 8 bytes so that a move is cheap to make.
	#[derive(Clone, Copy)]
	struct Node {
		/// The tiles in reading order without the blank, each less 1, as octal
		/// digits from the low end: 283164705 is 0o46350271.
		order: u32,
		/// The rank without the blank's digit, which is the blank's cell.
		order_rank: u16,
		blank: u8,
		/// Its `EXITS`, less the move that would undo the last: no shortest path has that.
		exits: u8,
	}

	impl Node {
		fn new(board: Board) -> Node {
			let tiles = board.tiles().iter().filter(|&&tile| tile != 0);
			Node {
				order: tiles.rfold(0, |order, &tile| order * 8 + u32::from(tile - 1)),
				order_rank: (board.rank() % WEIGHT[0]) as u16,
				blank: board.blank() as u8,
				exits: EXITS[board.blank()],
			}
		}

		fn rank(self) -> usize {
			self.blank as usize * WEIGHT[0] + self.order_rank as usize
		}

		/// The board after a move, if that is one of its exits. A sideways move keeps the
		/// order. The others take a tile past two more: in 283164705, up makes 4 7 6 of 6 4 7.
		#[inline(always)] // Each caller then gets plain code for each of the four moves.
		fn after(self, way: Move) -> Option<Node> {
			if self.exits & way.bit() == 0 {
				return None;
			}
			let blank = way.target(self.blank as usize);
			// The three begin at the lesser cell, as each cell before it has a digit.
			let shift = 3 * blank.min(self.blank as usize);
			let old = self.order >> shift & 0o777;
			let (a, b, c) = (old % 8, old / 8 % 8, old / 64);
			let (new, change) = match way {
				Move::Up => (old / 8 + a * 64, passing(a, b) + passing(a, c)), // b c a
				Move::Down => (c + old % 64 * 8, passing(a, c) + passing(b, c)), // c a b
				Move::Left | Move::Right => (old, 0),
			};
			Some(Node {
				order: self.order ^ ((old ^ new) << shift), // `old` cancels; `new` stays.
				order_rank: (i32::from(self.order_rank) + change) as u16,
				blank: blank as u8,
				exits: EXITS[blank] & !way.undo().bit(),
			})
		}
	}

	/// The change in rank when a tile goes from before `other` to after it, both
	/// given less 1. The smaller of the two gains or loses a larger tile before it,
	/// so the change is plus or minus its weight.
	fn passing(tile: u32, other: u32) -> i32 {
		let sign = other.cmp(&tile) as i32; // 1 or -1. An `if` is slower.
		sign * WEIGHT[1 + tile.min(other) as usize] as i32
	}
}

/// Bytes to checked puzzles: bytes to lines, a line to tiles, tiles to puzzles.
pub mod input {
	use super::board::{Board, Puzzle};
	use super::captions::{Captions, Order::*};
	use super::hints::{Hints, TILES};
	use super::scanner::Scanner;
	use std::io::{BufRead, ErrorKind};

	const LONGEST_LINE: usize = 16 << 20;
	const TWO_READINGS: &str = "the boards may be side by side, or in reading order; \
		write each as three rows, the goal below the start";
	const LIST: &str = "this looks like a list, not pairs, so any earlier answers may be wrong; \
		use --goal for a list of starts, or label pairs with `start:` and `goal:`";
	const DOUBT: &str = "the goal may be first, which would reverse the path; \
		write `start: BOARD` and `goal: BOARD`, one below the other";

	#[derive(Default)]
	pub struct Settings {
		/// With a goal, every board is a start.
		pub goal: Option<Board>,
		pub blank: Option<String>,
		pub skip_header: bool,
		/// A count is the same both ways, but a path must know which board is the start.
		pub for_path: bool,
	}

	/// Bytes to lines, which end at LF, CR or CRLF.
	pub struct Reader {
		parser: Parser,
		/// Between reads, a line that has not ended.
		held: Vec<u8>,
		after_cr: bool,
	}

	impl Reader {
		pub fn new(settings: &Settings) -> Reader {
			let scanner = Scanner::new(settings.blank.clone(), settings.skip_header);
			let Settings { goal, for_path, .. } = *settings;
			let parser = Parser { scanner, goal, for_path, ..Parser::default() };
			Reader { parser, held: Vec::new(), after_cr: false }
		}

		/// Those read since the last call. They came before any error.
		pub fn take_puzzles(&mut self) -> Vec<Puzzle> {
			self.parser.puzzles.split_off(0)
		}

		/// Waits for input once, and tells if more may come.
		pub fn read(&mut self, stdin: &mut dyn BufRead) -> Result<bool, String> {
			let bytes = match stdin.fill_buf() {
				Ok([]) => return self.parser.finish(&self.held).map(|()| false),
				Ok(bytes) => bytes,
				Err(ref error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
				Err(error) => return Err(format!("cannot read stdin: {}", error)),
			};
			let (old, new) = (self.held.len(), bytes.len());
			self.held.extend(bytes);
			stdin.consume(new);
			self.split(old).map(|()| true)
		}

		/// Passes on each line that has ended. None ends in the first `end` bytes.
		fn split(&mut self, mut end: usize) -> Result<(), String> {
			// The first test saves 3% of a long run.
			let in_line = |byte: &&u8| **byte > b'\r' || !b"\r\n".contains(byte);
			let mut start = 0;
			loop {
				end += self.held[end..].iter().take_while(in_line).count();
				let line = &self.held[start..end];
				if line.len() > LONGEST_LINE {
					let cause = "longer than 16 MiB; give each puzzle its own line";
					return Err(format!("line {}: {}", self.parser.hints.next_line(), cause));
				} else if end == self.held.len() {
					self.held.drain(..start);
					return Ok(());
				}
				// In UTF-16, a NUL stands between the CR and the LF.
				let follows_cr = self.after_cr && line.iter().all(|&byte| byte == 0);
				self.after_cr = self.held[end] == b'\r';
				if self.after_cr || !follows_cr {
					self.parser.take(line)?;
				}
				end += 1;
				start = end;
			}
		}
	}

	/// Tiles to puzzles.
	#[derive(Default)]
	struct Parser {
		scanner: Scanner,
		goal: Option<Board>,
		for_path: bool,
		/// The tiles since the last line that ended a puzzle.
		tiles: Vec<u8>,
		/// How many of their lines had six.
		sixes: usize,
		captions: Captions,
		any_puzzle: bool,
		puzzles: Vec<Puzzle>,
		hints: Hints,
	}

	impl Parser {
		fn tiles_per_puzzle(&self) -> usize {
			self.goal.map_or(18, |_| 9)
		}

		fn take(&mut self, line: &[u8]) -> Result<(), String> {
			self.hints.next_line();
			let before = self.tiles.len();
			let mut result =
				self.scanner.scan(line, &mut self.tiles, &mut self.captions, &mut self.hints);
			let after = self.tiles.len();
			if after > before {
				self.hints.see_tiles(before);
			}
			if after == before + 6 {
				self.sixes += 1;
			}
			if after / 9 > before / 9 {
				// Even after a bad word: the puzzles before it on its line are owed answers.
				result = result.and(self.assemble());
			}
			result.map_err(|cause| self.hints.explain(cause, &self.tiles))
		}

		/// Takes the puzzles that a line completed. If part of another follows on
		/// that line, the last of them may have shifted, so it gets no answer.
		fn assemble(&mut self) -> Result<(), String> {
			let size = self.tiles_per_puzzle();
			match (self.sixes, self.tiles.len(), self.goal) {
				(2, 12, None) => return Ok(()), // These may be two rows of each board.
				(3, 18, None) => self.choose_reading()?,
				_ => {}
			}
			let mut rest = &self.tiles[..];
			while rest.len() >= size {
				let (start, goal) = match self.goal {
					Some(goal) => (checked(rest, "start")?, goal),
					None => match self.captions.take_order() {
						List => return Err(LIST.into()),
						Doubt if self.for_path => return Err(DOUBT.into()),
						GoalFirst => (checked(&rest[9..], "start")?, checked(rest, "goal")?),
						_ => (checked(rest, "start")?, checked(&rest[9..], "goal")?),
					},
				};
				rest = &rest[size..];
				if !rest.is_empty() && rest.len() < size {
					let fix = "look for a lost or extra tile, or give each puzzle its own line";
					return Err(format!("{} stray tile(s) after a puzzle; {}", rest.len(), fix));
				}
				self.puzzles.push(Puzzle { start, goal });
				self.any_puzzle = true;
				self.hints.see_puzzle();
			}
			if rest.is_empty() {
				self.tiles.clear();
				self.sixes = 0;
			} else if rest.len() >= 9 {
				checked(rest, "first")?;
			}
			Ok(())
		}

		/// Three lines of six tiles are boards side by side, unless they are boards in
		/// reading order. One pair in 84 is both.
		fn choose_reading(&mut self) -> Result<(), String> {
			let row = |index: usize| &self.tiles[3 * index..][..3];
			let beside = [row(0), row(2), row(4), row(1), row(3), row(5)].concat();
			let is_pair = |tiles: &[u8]| tiles.chunks(9).all(|nine| Board::new(nine).is_some());
			match (is_pair(&beside), is_pair(&self.tiles)) {
				(true, true) => return Err(TWO_READINGS.into()),
				(false, true) => return Ok(()),
				(false, false) => self.hints.remark("the boards were read side by side"),
				(true, false) => {}
			}
			self.tiles = beside;
			Ok(())
		}

		fn finish(&mut self, last_line: &[u8]) -> Result<(), String> {
			self.take(last_line)?;
			let count = self.tiles.len();
			let size = self.tiles_per_puzzle();
			let ends = format!("input ends after {} of a puzzle's {} tiles; ", count, size);
			let cause = match count {
				0 if self.any_puzzle => return Ok(()),
				0 => "no puzzle on stdin; see --help for an example".into(),
				9 => ends + "add a goal board, or give one for all, as in --goal 123456780",
				_ => ends + "add the missing tiles, or remove what is no puzzle",
			};
			if count == 9 && self.any_puzzle {
				self.hints.remark("if this is a list of starts, earlier answers may be wrong");
			}
			self.hints.see_end();
			Err(self.hints.explain(cause, &self.tiles))
		}
	}

	/// The one board in `text`, which is written as on stdin.
	pub fn goal(text: &str, blank: Option<String>) -> Result<Board, String> {
		let mut scanner = Scanner::new(blank, false);
		let (mut tiles, mut captions, mut hints) = Default::default();
		for line in text.split(&['\n', '\r'][..]) {
			scanner.scan(line.as_bytes(), &mut tiles, &mut captions, &mut hints)?;
		}
		match tiles.len() {
			9 => checked(&tiles, "goal"),
			count => Err(format!("a board has 9 tiles, not {}; {}", count, TILES)),
		}
	}

	/// The board that the first nine tiles spell, or why they spell none.
	#[inline(always)] // Saves 2% of a long run.
	fn checked(tiles: &[u8], name: &str) -> Result<Board, String> {
		let tiles = &tiles[..9];
		Board::new(tiles).ok_or_else(|| {
			let times = |tile: &u8| tiles.iter().filter(|&other| other == tile).count();
			format!(
				"the {} board, {}, repeats tile {} and lacks tile {}; look for a stray or lost \
				 number",
				name,
				tiles.iter().map(u8::to_string).collect::<String>(),
				(0..9).max_by_key(times).unwrap_or(0),
				(0..9).min_by_key(times).unwrap_or(0),
			)
		})
	}
}

/// *Captions*, the text around boards, to their order. If the first board's *clue* is a goal,
/// only a *label* on the second, such as `Start:` or `easy =`, can settle it.
/// Below, S is a start, G a goal, and / a line break.
pub mod captions {
	use self::{Clue::*, Order::*};
	use std::collections::VecDeque;

	pub const SIGNS: &[char] = &[':', '\u{ff1a}', '='];
	// They count inside a word too. The escapes are Chinese. Two spaces end a column's name.
	const START_WORDS: &[&str] =
		&["start", "init", "inici", "\u{59cb}", "current state", "current  "];
	const GOAL_WORDS: &[&str] = &["goal", "target", "\u{76ee}\u{6807}", "final"];

	#[derive(Clone, Copy, PartialEq)]
	pub enum Clue {
		Nothing,    // Sample Input 1
		StartLabel, // Initial state:
		StartWord,  // Initial state
		GoalLabel,  // int goal[3][3] =
		GoalLead,   // Reach the goal:
		GoalWord,   // Goal state
		Heading,    // Initial and goal states
		Other,      // easy =
	}

	pub enum Order {
		StartFirst,
		GoalFirst,
		Doubt,
		List,
	}

	/// What a caption says of the board after it.
	pub fn clue(caption: &str, begins_line: bool) -> Clue {
		let mut text = caption.to_lowercase();
		let is_comment = text.starts_with('#');
		let equal = text.find('=').filter(|&at| !is_comment && has_letter(&text[..at]));
		if let Some(at) = equal {
			text = text[..at].trim_end().replace("final ", ""); // Java's keyword.
		}
		let ends_in_sign = text.rfind(SIGNS) > text.rfind(char::is_alphabetic);
		let is_label = equal.is_some() || !is_comment && ends_in_sign;

		let words =
			|| text.split(|c: char| !c.is_alphabetic() && c != '_').filter(|w| has_letter(w));
		// A Chinese sentence is one word.
		let is_short = || words().count() <= 2 && words().map(str::len).sum::<usize>() <= 18;
		let last = words().next_back();
		let name = if equal.is_some() { last } else { words().next() }.unwrap_or("");
		let begins = |text: &str, words: &[&str]| words.iter().any(|word| text.starts_with(word));
		// `final` may begin any title, so it names no goal.
		let names_goal = begins(name, GOAL_WORDS) && !name.starts_with("final");
		let has = |at, words| begins(text.get(at..).unwrap_or(""), words);
		// By hand, as `str::find` is slow to set up. It skips the `init` of `definition`.
		let find = |all| (0..text.len()).find(|&at| has(at, all) && !has(at.max(1) - 1, &["fini"]));
		// Reach G from S, but not: Board::from(G), tiles from 0-8
		let is_from = last == Some("from") && find(&["from(", "from 0", "from 1-"]).is_none();
		match (find(START_WORDS), find(GOAL_WORDS)) {
			(Some(_), None) if is_label => StartLabel,
			(_, None) if is_from && !is_comment => StartLabel,
			(Some(_), None) => StartWord,
			(None, _) if is_label && names_goal && (equal.is_some() || is_short()) => GoalLabel,
			(Some(start), Some(goal)) if start < goal && !is_label => Heading,
			(_, Some(_)) if !is_label => GoalWord,
			(start, Some(goal)) if goal < start.unwrap_or(text.len()) => GoalLead,
			_ if is_label && begins_line => Other,
			_ => Nothing,
		}
	}

	fn has_letter(text: &str) -> bool {
		text.contains(char::is_alphabetic)
	}

	fn is_start(clue: Clue) -> bool {
		[StartLabel, StartWord].contains(&clue)
	}

	fn is_goal(clue: Clue) -> bool {
		[GoalLabel, GoalLead, GoalWord].contains(&clue)
	}

	/// Two boards' clues, and the second one's name: a caption with no start or goal.
	type Pair = ([Clue; 2], String);

	#[derive(Default)]
	pub struct Captions {
		/// For the puzzles not taken yet.
		pairs: VecDeque<Pair>,
		last: Option<Pair>,
	}

	impl Captions {
		/// Takes in text that follows so many tiles. The nearest clue before a board wins,
		/// but a goal may be in a title, so text with no start or goal just weakens it.
		pub fn see(&mut self, text: &str, begins_line: bool, tiles: usize) {
			if tiles % 9 > 0 || !has_letter(text) {
				return;
			}
			self.pairs.resize(tiles / 18 + 1, ([Nothing; 2], String::new()));
			let (clues, name) = &mut self.pairs[tiles / 18];
			let board = tiles / 9 % 2;
			clues[board] = match (clues[board], clue(text, begins_line)) {
				(GoalWord, Other) if board == 1 => Other, // # near the goal / easy = S
				(old, Other) | (old, Nothing) if is_goal(old) => GoalWord,
				(GoalLabel, Heading) => GoalWord, // It may describe that goal.
				(old, Nothing) => old,
				(_, new) => new,
			};
			name.clear();
			if board == 1 && !is_start(clues[1]) && !is_goal(clues[1]) {
				name.extend(text.matches(char::is_alphanumeric));
			}
		}

		/// The order of the next two boards.
		pub fn take_order(&mut self) -> Order {
			let pair = self.pairs.pop_front().unwrap_or(([Nothing; 2], String::new()));
			let order = match pair.0 {
				_ if self.last.as_ref().map_or(false, |last| is_list(last, &pair)) => List,
				// Start 1: S / Start 2: S
				[a, b] if a == b && (is_start(a) || a == GoalLabel) => List,
				// Goal: G / Start: S
				[GoalLabel, StartLabel] | [GoalLead, StartLabel] => GoalFirst,
				// goal = G / easy = S
				[GoalLabel, Other] => GoalFirst,
				// near_goal = S / goal = G
				[_, GoalLabel] => StartFirst,
				// The goal is G. S
				[a, _] if is_goal(a) => Doubt,
				// end = G / start = S
				[_, StartLabel] => Doubt,
				_ => StartFirst,
			};
			self.last = Some(pair);
			order
		}
	}

	/// Whether two puzzles in a row show a list.
	fn is_list((last, last_name): &Pair, &([first, second], ref name): &Pair) -> bool {
		// A start's name may mention the goal: near_goal = S
		let may_be_other = [Other, GoalLead, GoalWord].contains(&first);
		match *last {
			// goal = G / a = S / b = S / c = S
			[a, b] if a == GoalLabel && !is_goal(b) || is_goal(a) && b == StartLabel => {
				!is_goal(first) && !is_goal(second) || may_be_other && second == Other
			}
			// a = S / b = S / c = S / d = S. In pairs, the second name repeats.
			_ if !name.is_empty() && !last_name.is_empty() && name != last_name => !is_start(first),
			// Starts: S / S / S / S, but not: from S to G
			[StartLabel, Nothing] if last_name != "to" => !is_start(first) && !is_start(second),
			// a = S / b = S / c = S / goal = G
			[_, Other] => may_be_other && is_goal(second),
			// S / S / S / Goal: G
			[_, Nothing] => first == Nothing && is_goal(second),
			_ => false,
		}
	}
}

/// A line to tiles and captions, past its comments.
pub mod scanner {
	use super::captions::{Captions, SIGNS};
	use super::hints::{quoted, Hints, TILES};
	use std::{iter, str};

	const BOMS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
	/// Stands for each tile from a bad word on, or a mistyped puzzle would pass for strays.
	const UNREAD: u8 = 9;

	#[derive(Default)]
	pub struct Scanner {
		blank: Option<String>,
		skip_header: bool,
		seen_word: bool,
	}

	impl Scanner {
		pub fn new(blank: Option<String>, skip_header: bool) -> Scanner {
			Scanner { blank, skip_header, seen_word: false }
		}

		pub fn scan(
			&mut self,
			line: &[u8],
			tiles: &mut Vec<u8>,
			captions: &mut Captions,
			hints: &mut Hints,
		) -> Result<(), String> {
			let before = tiles.len();
			// The first word may be a header, and a mark for the blank may be a comma.
			if self.seen_word && self.blank.is_none() && take_plain(line, tiles) {
				return Ok(());
			}
			tiles.truncate(before); // The shortcut may have given up halfway.
			let mut text = decode(line, hints);
			if let Some(mark) = &self.blank {
				text = with_zeros(&text, mark);
			}
			let text = text.replace("//", "#");
			let mut line = text.trim_start();
			let is_comment = line.starts_with('#');
			if !self.seen_word && !is_comment {
				line = self.cut_header(line, hints)?;
			}
			let is_title = before % 9 == 0 && is_title(line);
			if is_title {
				captions.see(line, true, before);
			}
			if is_title || is_comment {
				hints.see_skipped(count_tiles(line), words(line).count());
				return Ok(());
			}
			take_words(line, tiles, captions)
		}

		/// The line without the first word below any titles, if `--skip-header` drops that.
		fn cut_header<'a>(&mut self, line: &'a str, hints: &mut Hints) -> Result<&'a str, String> {
			let word = words(line).next().unwrap_or("");
			let is_number = word.chars().all(char::is_numeric);
			if word.is_empty() || !is_number && is_title(line) {
				return Ok(line);
			}
			self.seen_word = true;
			let is_header = is_number && word.chars().count() <= 7;
			if self.skip_header && is_header {
				return Ok(line.splitn(2, word).last().unwrap_or("").trim_start_matches('-'));
			} else if self.skip_header {
				let cause = " is no header, a number of at most 7 digits; drop --skip-header";
				return Err(quoted(word) + cause);
			} else if is_header && words(line).count() == 1 {
				hints.remark("if the first number is a count or size, add --skip-header");
			}
			Ok(line)
		}
	}

	/// A shortcut for most lines, which hold only ASCII tiles and gaps; it fails on
	/// others. The rules find the same tiles, in five times the instructions.
	pub fn take_plain(line: &[u8], tiles: &mut Vec<u8>) -> bool {
		let fits = |width, end| width <= 1 || (width == 3 || width == 9) && end % width == 0;
		let mut width = 0;
		for &byte in line {
			if b" ,\t".contains(&byte) && fits(width, tiles.len()) {
				width = 0;
			} else if let Some(tile) = tile(byte as char) {
				tiles.push(tile);
				width += 1;
			} else {
				return false;
			}
		}
		fits(width, tiles.len())
	}

	/// Dropping NULs turns UTF-16 into ASCII.
	fn decode(line: &[u8], hints: &mut Hints) -> String {
		let mut bytes = line.to_vec();
		bytes.retain(|&byte| byte != 0);
		let bom = BOMS.iter().find(|bom| bytes.starts_with(bom)).map_or(0, |bom| bom.len());
		if str::from_utf8(&bytes[bom..]).is_err() {
			hints.remark("some bytes could not be read; the text must be UTF-8");
		}
		String::from_utf8_lossy(&bytes[bom..]).into()
	}

	/// The line with 0 for each `mark` that no letter touches.
	fn with_zeros(line: &str, mark: &str) -> String {
		let mut text = String::new();
		let mut done = 0;
		for (at, _) in line.match_indices(mark) {
			let before = &line[..at];
			let after = &line[at + mark.len()..];
			if !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic) {
				text = text + &before[done..] + "0";
				done = at + mark.len();
			}
		}
		text + &line[done..]
	}

	/// Takes the words after any prefix. A `#` after a row begins a comment.
	fn take_words(line: &str, tiles: &mut Vec<u8>, captions: &mut Captions) -> Result<(), String> {
		let sign = line.find(SIGNS).unwrap_or(0);
		let start = if tiles.len() % 9 == 0 && is_prefix(line, sign) { sign } else { 0 };
		let place = |text: &str| text.as_ptr() as usize - line.as_ptr() as usize;
		let (mut done, mut end) = (0, 0);
		for part in line[start..].split('#') {
			end = place(part) + part.len();
			for word in words(part) {
				let at = place(word);
				let placed = tiles.len() % 9;
				let word = without_stop(&line[..at], word, &line[at..end], placed);
				let width = width(word);
				if width > 0 && placed % width == 0 {
					captions.see(&line[done..at], done == 0, tiles.len());
					done = at + word.len();
					tiles.extend(word.chars().filter_map(tile));
				} else if placed > 0 || word.contains(char::is_numeric) {
					let unread: usize = words(&line[at..end]).map(meant_width).sum();
					tiles.resize(tiles.len() + unread, UNREAD);
					return Err(bad_word(word, placed));
				}
			}
			if done > 0 && tiles.len() % 3 == 0 {
				// After a bracket or comma, it is no gap: {2,8,3}, # 0 1 2
				let is_bare = ["", "."].contains(&line[done..end].trim());
				if is_bare && looks_like_tiles(line, end, tiles.len() % 9) {
					return Err("the comment looks like tiles; remove it, or its # or //".into());
				}
				break;
			}
		}
		captions.see(&line[done..end], done == 0, tiles.len());
		Ok(())
	}

	/// A `.` is a full stop right after a board's last tile, or alone after its bracket or
	/// quote. But a quote may also open a board, as in `". 1 3`, and ten dots are no board.
	fn without_stop<'a>(before: &str, word: &'a str, rest: &str, placed: usize) -> &'a str {
		let follows = |signs: &str| before.ends_with(|c| signs.contains(c));
		let has_stop = if placed > 0 || word.contains(char::is_numeric) {
			word.ends_with('.') && placed + width(&word[..word.len() - 1]) == 9
		} else {
			let ends_line = || rest[1..].trim_start().is_empty();
			word == "." && (follows(")]}") || follows("\"'`*\u{2019}\u{201d}") && ends_line())
		};
		&word[..word.len() - has_stop as usize]
	}

	/// Whether a comment opens with tiles, past spaces, commas and the line's own gaps.
	fn looks_like_tiles(line: &str, hash: usize, placed: usize) -> bool {
		let is_own_gap = |c: char| !in_word(c) && line[..=hash].contains(c);
		// A 9 may be a typo.
		let fits = |c: char| tile(c).is_some() || c.is_whitespace() || "9,".contains(c);
		// 200 hold any board. Unlimited, `is_own_gap` makes a long line quadratic.
		let leading = line[hash..].chars().take(200).take_while(|&c| fits(c) || is_own_gap(c));
		let tiles: Vec<u8> = leading.filter_map(tile).collect();
		// A board with one typo has 8 different tiles. Inside one, 3 may be its next row.
		let fewest = if placed > 0 && tiles.len() % 3 == 0 { 3 } else { 8 };
		(0..9).filter(|tile| tiles.contains(tile)).count() >= fewest
	}

	fn bad_word(word: &str, placed: usize) -> String {
		let mut cause = match width(word) {
			0 => quoted(word) + " is not a tile, a row or a board",
			_ => quoted(word) + " reads as a row or board",
		};
		if placed > 0 {
			cause += &format!("; it follows {} of 9 tiles", placed);
			if placed < 3 {
				cause += ", perhaps a stray number";
			}
		}
		cause + "; " + TILES
	}

	fn in_word(c: char) -> bool {
		c.is_alphanumeric() || c == '_' || c == '.'
	}

	/// Runs of letters, digits, `_` and `.`, with the minus of `-8` but not of `1-8`.
	fn words(line: &str) -> impl Iterator<Item = &str> {
		let mut end = 0;
		iter::from_fn(move || {
			let start = end + line[end..].find(in_word)?;
			end = line[start..].find(|c| !in_word(c)).map_or(line.len(), |length| start + length);
			if let Some((at, sign)) = line[..start].char_indices().next_back() {
				let is_minus = "-\u{2212}\u{ff0d}".contains(sign) && !line[..at].ends_with(in_word);
				if is_minus && line[start..].starts_with(char::is_numeric) {
					return Some(&line[at..end]);
				}
			}
			Some(&line[start..end])
		})
	}

	pub fn tile(c: char) -> Option<u8> {
		match c {
			'0'..='8' => Some(c as u8 - b'0'),
			'\u{ff10}'..='\u{ff18}' => Some((c as u32 - 0xff10) as u8),
			'x' | 'X' | '_' | '.' => Some(0),
			_ => None,
		}
	}

	/// How many tiles a word holds: one, a row, a board, or none.
	fn width(word: &str) -> usize {
		let count = word.chars().try_fold(0, |count, c| tile(c).map(|_| count + 1));
		count.filter(|count| [1, 3, 9].contains(count)).unwrap_or(0)
	}

	fn count_tiles(text: &str) -> usize {
		words(text).map(width).sum()
	}

	/// Whether a line is a title such as `Sample Input 1`, too short to hold a row.
	/// Its letters may be in another encoding, and so decode to a run of U+FFFD.
	fn is_title(line: &str) -> bool {
		let is_text = |word: &str| width(word) == 0 && word.contains(char::is_alphabetic);
		line.matches(char::is_numeric).nth(2).is_none()
			&& count_tiles(line) < 3
			&& (words(line).any(is_text) || line.contains("\u{fffd}\u{fffd}\u{fffd}"))
	}

	/// A *prefix*, such as `Case 100` or `int a[3][3]`, is skipped up to its sign.
	/// Its digits are too few to be a board, and in too few words to be a spaced row.
	fn is_prefix(line: &str, sign: usize) -> bool {
		let text = &line[..sign];
		text.trim_start().starts_with(char::is_alphabetic)
			&& words(text).next().map(width) == Some(0)
			&& text.matches(char::is_numeric).count() <= 7
			&& words(text).filter(|word| word.contains(char::is_numeric)).count() <= 2
			&& !line[sign..].starts_with("=>")
	}

	/// How many tiles a word seems meant to hold, typing errors and all.
	fn meant_width(word: &str) -> usize {
		match word.chars().count() {
			length if length > 1 && !word.contains(char::is_numeric) => 0,
			length @ 3 | length @ 9 => length,
			_ => 1,
		}
	}
}

/// What is remembered of the input only to tell its writer what may be wrong.
pub mod hints {
	use std::collections::BTreeSet;

	pub const TILES: &str = "tiles are 1 to 8, and the blank is 0, x, X, _, . or your --blank MARK";

	/// The numbers are those of lines, from 1.
	#[derive(Default)]
	pub struct Hints {
		line: usize,
		last_tile: usize,
		began: usize,
		skipped_row: Option<usize>,
		skipped_tiles: bool,
		/// Causes that may explain any later error.
		remarks: BTreeSet<&'static str>,
	}

	impl Hints {
		pub fn remark(&mut self, text: &'static str) {
			self.remarks.insert(text);
		}

		pub fn next_line(&mut self) -> usize {
			self.line += 1;
			self.line
		}

		/// A skipped line may hold tiles, or be a row like `b 1 3` or `# 1 3`.
		pub fn see_skipped(&mut self, tiles: usize, words: usize) {
			self.skipped_tiles |= tiles >= 3;
			if tiles == 2 && words <= 3 {
				self.skipped_row = Some(self.line);
			}
		}

		pub fn see_tiles(&mut self, tiles_before: usize) {
			self.last_tile = self.line;
			if tiles_before == 0 {
				self.began = self.line;
			}
		}

		/// After a whole puzzle, any fault is in what follows it on this line.
		pub fn see_puzzle(&mut self) {
			self.began = self.line;
			self.skipped_row = None;
		}

		/// An input that ends too soon is at fault on the line of its last tile, if any.
		pub fn see_end(&mut self) {
			self.line = self.last_tile;
			if self.line == 0 && self.skipped_tiles {
				self.remark("a comment was skipped");
			}
		}

		pub fn explain(&self, cause: String, tiles: &[u8]) -> String {
			let line = self.line;
			let mut message = if line > 0 { format!("line {}: {}", line, cause) } else { cause };
			if !tiles.is_empty() && self.began < line {
				message += &format!("\n  the puzzle began on line {}", self.began);
			}
			if let Some(line) = self.skipped_row {
				message += &format!("\n  line {} was skipped, but looks like a row", line);
			}
			let lacks_blank = tiles.chunks(9).any(|board| board.len() >= 8 && !board.contains(&0));
			let too_few = tiles.iter().filter(|&&tile| tile == 0).count() < tiles.chunks(9).len();
			if too_few && (lacks_blank || self.skipped_row.is_some()) && !message.contains(TILES) {
				message += &format!("\n  a blank may be missing; {}", TILES);
			}
			self.remarks.iter().fold(message, |message, remark| message + "\n  " + remark)
		}
	}

	pub fn quoted(text: &str) -> String {
		let start: String = text.chars().take(24).collect();
		format!("{:?}{}", start, if start == text { "" } else { "..." })
	}
}

/// Solutions to text.
pub mod output {
	use super::{search::Solution, Stream};
	use std::io::Result;

	#[derive(Default)]
	pub struct Settings {
		pub count_initial: bool,
		pub moves: bool,
		pub path: bool,
		pub unsolvable: Option<String>,
		pub number_cases: bool,
	}

	#[inline] // Saves 2% of a long run.
	pub fn write(out: Stream, how: &Settings, case: u64, found: Option<Solution>) -> Result<()> {
		if how.number_cases {
			write!(out, "Case {}: ", case)?;
		}
		let solution = match (found, &how.unsolvable) {
			(Some(solution), _) => solution,
			(None, Some(text)) => return writeln!(out, "{}", text),
			(None, None) => return out.write_all(b"-1\n"),
		};
		if how.moves {
			writeln!(out, "{}", solution.moves)?;
		} else {
			writeln!(out, "{}", solution.length + how.count_initial as u8)?;
		}
		if how.path {
			draw(out, &solution)?;
		}
		Ok(())
	}

	/// A frame is a board and the move after it. A band has up to eight.
	fn draw(out: Stream, solution: &Solution) -> Result<()> {
		let mut frames = Vec::new();
		let mut board = solution.start;
		for letter in solution.moves.chars().chain(Some(' ')) {
			frames.push((board, letter));
			let step = board.neighbours().find(|(way, _)| way.letter() == letter);
			board = step.map_or(board, |(_, next)| next);
		}
		for band in frames.chunks(8) {
			for row in 0..3 {
				let mut line = String::new();
				for &(board, letter) in band {
					for &tile in &board.tiles()[3 * row..][..3] {
						line.push(b"_12345678"[tile as usize] as char);
						line.push(' ');
					}
					line.extend(&[' ', if row == 1 { letter } else { ' ' }, ' ', ' ']);
				}
				writeln!(out, "{}", line.trim_end())?;
			}
			writeln!(out)?;
		}
		Ok(())
	}
}

/// Arguments to options.
pub mod options {
	use super::{hints::quoted, input, output, scanner::tile};

	const VERSION: &str = "eight-puzzle 0.11.0\n";
	const HELP: &str = "\
Usage: eight-puzzle [OPTION]... < PUZZLES

Reads puzzles from stdin: a start board, and a goal board after or beside it,
with 0 for the blank. Labels such as Goal: and Start: can change the order.
Prints the fewest moves for each, or -1 if it cannot be solved.

  $ echo 2 8 3 1 6 4 7 0 5  1 2 3 8 0 4 7 6 5 | eight-puzzle
  5

  --count-initial    count the start board as step 1
  --goal BOARD       use one goal for all, so a puzzle is a start board alone
  --blank MARK       read MARK, such as b, '*' or -1, as the blank too
  --moves            print the blank's moves (u, d, l, r) in place of the count
  --path             draw every board from start to goal below the answer
  --unsolvable TEXT  print TEXT in place of -1
  --number-cases     put \"Case 1: \", \"Case 2: \", ... before the answers
  --skip-header      ignore the first word, a case count or a board size
  --time             print each puzzle's solving time on stderr
  -h, --help         print this help
  -V, --version      print the version
";

	#[derive(Default)]
	pub struct Options {
		pub input: input::Settings,
		pub output: output::Settings,
		pub time: bool,
		/// The help or the version, if asked for.
		pub notice: Option<&'static str>,
	}

	pub fn parse(args: &[String]) -> Result<Options, String> {
		let mut options = Options::default();
		let mut goals = Vec::new();
		let mut args = args.iter().map(String::as_str);
		while let Some(arg) = args.next() {
			let mut parts = arg.splitn(2, '=');
			let name = parts.next().unwrap_or(arg);
			let mut value = || {
				let value = parts.next().or_else(|| args.next());
				value.ok_or_else(|| format!("{} needs a value; see --help", name))
			};
			match name {
				"--count-initial" => options.output.count_initial = true,
				"--goal" => goals.push(value()?),
				"--blank" => options.input.blank = Some(value()?.into()),
				"--moves" => options.output.moves = true,
				"--path" => options.output.path = true,
				"--unsolvable" => options.output.unsolvable = Some(value()?.into()),
				"--number-cases" => options.output.number_cases = true,
				"--skip-header" => options.input.skip_header = true,
				"--time" => options.time = true,
				"-h" | "--help" => options.notice = Some(HELP),
				"-V" | "--version" => options.notice = Some(VERSION),
				_ if arg.len() > 1 && arg.starts_with('-') => {
					return Err(format!("unknown option {}; see --help", quoted(arg)));
				}
				_ => return Err(format!("unexpected {}; puzzles come from stdin", quoted(arg))),
			}
			if parts.next().is_some() {
				return Err(format!("{} takes no value; see --help", name));
			}
		}
		options.input.for_path = options.output.moves || options.output.path;
		let blank = &options.input.blank;
		if let Some(mark) = blank {
			if mark.chars().all(|c| tile(c).unwrap_or(0) != 0) {
				return Err("--blank needs a mark that is not tiles 1 to 8, as in --blank b".into());
			}
		}
		for text in goals {
			let goal = input::goal(text, blank.clone()); // Only now, since `--blank` may follow.
			options.input.goal = Some(goal.map_err(|cause| format!("--goal: {}", cause))?);
		}
		Ok(options)
	}
}

/// Care for a person who pastes into a terminal. A judge's build leaves it out.
#[cfg(feature = "terminal")]
#[clippy::msrv = "1.70"]
mod terminal {
	use super::{Failure, Outcome};
	use std::io::{self, IsTerminal, Read, Write};
	use std::process::{Command, Stdio};
	use std::{sync::mpsc, thread, time::Duration};

	pub fn attend(has_goal: bool, work: impl FnOnce() -> Outcome) -> Outcome {
		if !io::stdin().is_terminal() {
			return work();
		}
		let boards = if has_goal { "a start board" } else { "a start board, then a goal board" };
		let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
		let _ = writeln!(io::stderr(), "Paste {boards}, with 0 for the blank. End with {end}.");
		work().map_err(drop_paste)
	}

	/// Reads on until the terminal is quiet, or the shell would run the rest of the paste.
	fn drop_paste(failure: Failure) -> Failure {
		let stty = |mode: &str| Command::new("stty").arg(mode).stdin(Stdio::inherit()).output();
		let usual = stty("-g");
		let _ = stty("-icanon"); // In its usual mode, a terminal holds back an unfinished line.
		let (sender, bytes) = mpsc::channel();
		thread::spawn(move || io::stdin().lock().bytes().try_for_each(|byte| sender.send(byte)));
		while let Ok(Ok(_)) = bytes.recv_timeout(Duration::from_millis(300)) {}
		let _ = usual.and_then(|usual| stty(String::from_utf8_lossy(&usual.stdout).trim()));
		let _ = writeln!(io::stderr()); // The cursor may be in mid-line.
		failure
	}
}
