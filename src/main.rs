//! The 8-puzzle: reads a start and a goal board, prints the fewest moves or -1.
//!
//! A *board* has nine *cells*, numbered 0 to 8 row by row. They hold the *tiles*
//! 1 to 8 and the *blank*, tile 0. A *move* swaps the blank with a neighbour. A
//! *puzzle* is a start board and a goal board.
//!
//! The plain idea: there are only 9! boards. Cantor expansion gives each a *rank*
//! below 9!, so a *table* of bytes can hold their distances from the goal, and
//! breadth-first search fills it, a *wave* of equally distant boards at a time.
//! Four tricks make that fast:
//!
//! 1. Half of all puzzles have no solution, and *parity* tells which at once.
//! 2. One table serves every goal. Turning both boards alike changes no distance,
//!    nor does renaming their tiles, and so any goal with its blank on an edge
//!    becomes the one board `HOME`. Every other goal is a move away from such a goal.
//! 3. The table is filled only as far as the run needs. From a board beyond it, a
//!    second wave goes out until it touches the table. One puzzle so meets in the
//!    middle, and a long run fills the table and ends in mere look-ups.
//! 4. A move changes three digits of the rank at most, so a wave just updates it.
//!
//! IDA* is quicker on one puzzle, but starts afresh on each and loses long runs.
//!
//! The answers are checked against a plain search, for every puzzle up to renaming.
//! The file builds alone with rustc 1.38 or later, in any edition. To submit it,
//! put the options that the judge's format needs (see `HELP`) in the next line.

const JUDGE_ARGS: &[&str] = &[];

use std::io::{self, BufRead, BufWriter, Write};
use std::time::Instant;
use std::{env, process};

use self::options::{Command, Options};

fn main() {
    let mut args: Vec<String> =
        env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect();
    if args.is_empty() {
        args.extend(JUDGE_ARGS.iter().map(|&arg| arg.to_owned()));
    }
    let (stdin, stdout) = (io::stdin(), io::stdout());
    let (code, message) = match run(&args, stdin.lock(), stdout.lock()) {
        Ok(()) => return,
        Err(Failure::Write(ref error)) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(Failure::Write(error)) => (1, format!("cannot write to stdout: {}", error)),
        Err(Failure::Input(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    let _ = writeln!(io::stderr(), "eight-puzzle: {}", message);
    process::exit(code);
}

pub enum Failure {
    Usage(String),
    Input(String),
    Write(io::Error),
}

/// The whole program, on any input and output.
pub fn run(args: &[String], stdin: impl BufRead, mut stdout: impl Write) -> Result<(), Failure> {
    match options::parse(args).map_err(Failure::Usage)? {
        Command::Solve(options) => answer(&options, stdin, BufWriter::new(stdout)),
        Command::Print(text) => stdout.write_all(text.as_bytes()).map_err(Failure::Write),
    }
}

/// Answers all that has arrived, even before an error, and only then waits for more.
fn answer(options: &Options, mut stdin: impl BufRead, mut out: impl Write) -> Result<(), Failure> {
    let mut reader = input::Reader::new(options.goal, options.skip_header);
    let mut solver = search::Solver::default();
    let format = &options.format;
    let mut case = 0;
    loop {
        let (puzzles, more) = reader.read(&mut stdin);
        for puzzle in puzzles {
            case += 1;
            let clock = if options.time { Some(Instant::now()) } else { None };
            let solution = solver.solve(puzzle, format.moves || format.path);
            if let Some(clock) = clock {
                let ms = clock.elapsed().as_secs_f64() * 1000.0;
                let _ = writeln!(io::stderr(), "puzzle {}: {:.3} ms", case, ms);
            }
            format.write(&mut out, case, solution).map_err(Failure::Write)?;
        }
        out.flush().map_err(Failure::Write)?;
        if !more.map_err(Failure::Input)? {
            return Ok(());
        }
    }
}

/// Boards, moves, and the two numbers that a board yields: rank and parity.
pub mod board {
    /// How many boards there are: 9!.
    pub const BOARDS: usize = 362_880;

    /// `WEIGHT[tile]` is (8 - tile)!, the place value of that tile's Cantor digit.
    pub const WEIGHT: [usize; 9] = [40_320, 5_040, 720, 120, 24, 6, 2, 1, 1];

    /// The goal that stands for all goals with the blank on an edge: in cell 1, 3, 5 or 7.
    pub const HOME: Board = Board([1, 0, 2, 3, 4, 5, 6, 7, 8]);

    /// The way the blank goes.
    #[derive(Clone, Copy)]
    pub enum Move {
        Up,
        Down,
        Left,
        Right,
    }

    /// The moves, in the order that breaks ties.
    pub const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

    /// A set of moves, a bit each. From the low end: up, down, left, right.
    #[derive(Clone, Copy)]
    pub struct Exits(u8);

    impl Exits {
        /// The moves that keep a blank in this cell on the board.
        pub fn of(cell: usize) -> Exits {
            Exits([0b1010, 0b1110, 0b0110, 0b1011, 0b1111, 0b0111, 0b1001, 0b1101, 0b0101][cell])
        }

        pub fn has(self, step: Move) -> bool {
            self.0 & (1 << step as u8) != 0
        }

        /// The set without the move that would undo `step`.
        pub fn onward(self, step: Move) -> Exits {
            let undo = [Move::Down, Move::Up, Move::Right, Move::Left][step as usize];
            Exits(self.0 & !(1 << undo as u8))
        }
    }

    impl Move {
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
        /// The board with these nine tiles, each 0 to 8, unless one is repeated.
        pub fn new(tiles: &[u8]) -> Option<Board> {
            let mut cells = [0; 9];
            cells.copy_from_slice(tiles);
            let seen = cells.iter().fold(0, |seen, &tile| seen | 1 << tile);
            Some(Board(cells)).filter(|_| seen == 0b1_1111_1111)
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
            MOVES.iter().filter(move |&&step| Exits::of(blank).has(step)).map(move |&step| {
                let mut next = self;
                next.0.swap(blank, step.target(blank));
                (step, next)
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
            let (mut rank, mut larger) = (0, 0u64);
            for &tile in &self.0 {
                rank += (larger >> (4 * tile) & 0xf) as usize * WEIGHT[tile as usize];
                larger += 0x1111_1111 >> (32 - 4 * tile);
            }
            rank
        }

        /// The parity of the pairs of tiles that stand in rising order, blank aside.
        /// A move carries a tile past no others or past two, so it never changes.
        pub fn parity(&self) -> u32 {
            // Sets of tiles, a bit each. XOR keeps the parity of their total size.
            let (mut earlier, mut smaller) = (0u32, 0u32);
            for &tile in &self.0 {
                smaller ^= earlier & ((1 << tile) - 1);
                earlier |= 1 << tile;
            }
            (smaller >> 1).count_ones() % 2 // The shift drops the blank.
        }

        /// This board, turned and renamed in the way that makes `HOME` of `goal`,
        /// whose blank is on an edge. It is as far from `HOME` as it was from `goal`.
        pub fn relative_to(self, goal: Board) -> Board {
            // Where each cell gets its tile in the turn that brings cell 1, 3, 5 or 7 to cell 1.
            const TURNS: [[usize; 9]; 4] = [
                [0, 1, 2, 3, 4, 5, 6, 7, 8],
                [6, 3, 0, 7, 4, 1, 8, 5, 2],
                [2, 5, 8, 1, 4, 7, 0, 3, 6],
                [8, 7, 6, 5, 4, 3, 2, 1, 0],
            ];
            let turn = &TURNS[goal.blank() / 2];
            let (mut names, mut cells) = ([0; 9], [0; 9]);
            for (&name, &source) in HOME.0.iter().zip(turn) {
                names[goal.0[source] as usize] = name;
            }
            for (tile, &source) in cells.iter_mut().zip(turn) {
                *tile = names[self.0[source] as usize];
            }
            Board(cells)
        }
    }
}

/// Puzzles to solutions, by one breadth-first search from `HOME`.
pub mod search {
    use super::board::{Board, Exits, Move, Puzzle, BOARDS, HOME, MOVES, WEIGHT};

    /// In the table, a board that the search has not reached. It is above any distance.
    const UNSEEN: u8 = 255;

    pub struct Solution {
        pub start: Board,
        pub length: u8,
        /// Each move with the board that it gives. Empty unless asked for.
        pub moves: Vec<(Move, Board)>,
    }

    /// The search, kept from one puzzle to the next.
    #[derive(Default)]
    pub struct Solver {
        /// By rank, the distance from `HOME` of every board up to `depth` moves away.
        table: Vec<u8>,
        pub depth: u8,
        /// The wave: the boards just `depth` moves away.
        queue: Vec<Node>,
        /// The second waves' work, in boards, that has not yet paid for an `advance`.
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
                self.queue.push(Node::new(HOME));
            }
            let length = self.distance(start, goal, UNSEEN);
            let (mut board, mut moves) = (start, Vec::new());
            while with_moves && board != goal {
                let left = length - moves.len() as u8;
                let is_closer = |&(_, next): &(Move, Board)| self.distance(next, goal, left) < left;
                let (step, next) = board.neighbours().find(is_closer).expect("a move gets closer");
                moves.push((step, next));
                board = next;
            }
            Some(Solution { start, length, moves })
        }

        /// One step of the breadth-first search.
        fn advance(&mut self) {
            self.depth += 1;
            let (table, depth) = (&mut self.table[..], self.depth);
            let mut queue = Vec::with_capacity(2 * self.queue.len());
            for node in &self.queue {
                for &step in &MOVES {
                    if let Some(next) = node.after(step) {
                        if table[next.rank()] == UNSEEN {
                            table[next.rank()] = depth;
                            queue.push(next);
                        }
                    }
                }
            }
            self.queue = queue;
        }

        /// What the next `advance` costs, as measured in boards of a second wave.
        fn price(&self) -> usize {
            self.queue.len() * 3 / 2
        }

        /// The fewest moves between two boards of one parity, or `limit` if that is
        /// less. The limit saves searching for what could be no improvement.
        fn distance(&mut self, a: Board, b: Board, limit: u8) -> u8 {
            let (on_edge, in_centre) = (|cell: usize| cell % 2 == 1, |cell: usize| cell == 4);
            if on_edge(b.blank()) {
                self.distance_home(a.relative_to(b), limit)
            } else if on_edge(a.blank()) {
                self.distance_home(b.relative_to(a), limit) // A path works both ways.
            } else if a == b {
                0
            } else {
                // Any move puts the blank on an edge. A corner has two to try, the centre four.
                let (a, b) = if in_centre(b.blank()) { (b, a) } else { (a, b) };
                1 + b.neighbours().fold(limit - 1, |least, (_, next)| self.distance(a, next, least))
            }
        }

        /// The same between a board and `HOME`. Beyond the table, it tries each distance
        /// in turn: the first whose second wave touches the table is the true one.
        fn distance_home(&mut self, board: Board, limit: u8) -> u8 {
            let known = self.table[board.rank()];
            if known != UNSEEN {
                return known.min(limit);
            }
            // Each move takes the blank on or off an edge, so every other distance is ruled out.
            let (node, first) = (Node::new(board), self.depth + 1);
            for distance in (first + (self.depth + node.blank) % 2..limit).step_by(2) {
                // A deeper table shortens all later second waves. Pay for it once they have
                // cost as much, and neither side does much more work than the other.
                while self.spent > self.price() && self.depth < distance {
                    self.spent -= self.price();
                    self.advance();
                }
                if self.touches(node, distance - self.depth) {
                    return distance;
                }
            }
            limit
        }

        /// The second wave: whether `steps` moves can take a board into the table. It
        /// goes depth first, and so needs no table or queue of its own.
        fn touches(&mut self, node: Node, steps: u8) -> bool {
            self.spent += 1;
            let mut onward = MOVES.iter().filter_map(|&step| node.after(step));
            match steps {
                0 => self.table[node.rank()] != UNSEEN,
                1 => onward.any(|next| self.table[next.rank()] != UNSEEN), // Saves many calls.
                _ => onward.any(|next| self.touches(next, steps - 1)),
            }
        }
    }

    /// A board in a wave, packed into 8 bytes so that a move updates its rank in a few steps.
    #[derive(Clone, Copy)]
    struct Node {
        /// The tiles in reading order without the blank, each less 1, as octal
        /// digits from the low end: 283164705 is 0o46350271.
        order: u32,
        /// The rank without the blank's digit, which is the blank's cell.
        order_rank: u16,
        blank: u8,
        /// A shortest path never undoes its last move, so that one is left out.
        exits: Exits,
    }

    impl Node {
        fn new(board: Board) -> Node {
            let tiles = board.tiles().iter().filter(|&&tile| tile != 0);
            Node {
                order: tiles.rfold(0, |order, &tile| order * 8 + u32::from(tile - 1)),
                order_rank: (board.rank() % WEIGHT[0]) as u16,
                blank: board.blank() as u8,
                exits: Exits::of(board.blank()),
            }
        }

        fn rank(self) -> usize {
            self.blank as usize * WEIGHT[0] + self.order_rank as usize
        }

        /// The board after a move, if that is one of its exits. A sideways move keeps the
        /// order. The others take a tile past two more: in 283164705, up makes 4 7 6 of 6 4 7.
        #[inline(always)] // Each caller then gets plain code for each of the four moves.
        fn after(self, step: Move) -> Option<Node> {
            if !self.exits.has(step) {
                return None;
            }
            let blank = step.target(self.blank as usize);
            let shift = 3 * blank.min(self.blank as usize);
            let old = self.order >> shift & 0o777;
            let (a, b, c) = (old % 8, old / 8 % 8, old / 64);
            let (new, change) = match step {
                Move::Up => (old / 8 + a * 64, passing(a, b) + passing(a, c)), // b c a
                Move::Down => (c + old % 64 * 8, passing(a, c) + passing(b, c)), // c a b
                Move::Left | Move::Right => (old, 0),
            };
            Some(Node {
                order: self.order - (old << shift) + (new << shift),
                order_rank: (i32::from(self.order_rank) + change) as u16,
                blank: blank as u8,
                exits: Exits::of(blank).onward(step),
            })
        }
    }

    /// The change in rank when a tile goes from before `other` to after it, both
    /// given less 1. The smaller of the two gains or loses a larger tile before it,
    /// so the change is plus or minus its weight.
    fn passing(tile: u32, other: u32) -> i32 {
        const CHANGE: [[i32; 8]; 8] = [
            [0, 5040, 5040, 5040, 5040, 5040, 5040, 5040],
            [-5040, 0, 720, 720, 720, 720, 720, 720],
            [-5040, -720, 0, 120, 120, 120, 120, 120],
            [-5040, -720, -120, 0, 24, 24, 24, 24],
            [-5040, -720, -120, -24, 0, 6, 6, 6],
            [-5040, -720, -120, -24, -6, 0, 2, 2],
            [-5040, -720, -120, -24, -6, -2, 0, 1],
            [-5040, -720, -120, -24, -6, -2, -1, 0],
        ];
        CHANGE[tile as usize][other as usize]
    }
}

/// Bytes to lines, a line to words, words to checked puzzles.
pub mod input {
    use super::board::{Board, Puzzle};
    use std::io::{BufRead, ErrorKind};
    use std::{iter, mem};

    const LONGEST_LINE: usize = 16 << 20;
    const BOMS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    const TILES: &str = "tiles are 1 to 8 with 0, x, X, _ or . for the blank";
    const SHIFTED: &str = "look for a lost or extra tile";

    /// Cuts bytes into lines for the parser.
    #[derive(Default)]
    pub struct Reader {
        parser: Parser,
        line: Vec<u8>,
        /// The bytes in the line so far, NULs included.
        length: usize,
        after_cr: bool,
    }

    impl Reader {
        /// With a `goal`, each board that is read is the start of a puzzle.
        pub fn new(goal: Option<Board>, skip_header: bool) -> Reader {
            let parser = Parser { goal, skip_header, ..Parser::default() };
            Reader { parser, ..Reader::default() }
        }

        /// Waits for input once. Gives the puzzles that this completed, and what
        /// follows them: more input (`true`), its end (`false`) or an error.
        pub fn read(&mut self, stdin: &mut impl BufRead) -> (Vec<Puzzle>, Result<bool, String>) {
            let more = match stdin.fill_buf() {
                Ok([]) => self.parser.finish(&self.line).map(|()| false),
                Ok(bytes) => {
                    // No more than this, so that no plain line can be too long.
                    let count = bytes.len().min(LONGEST_LINE);
                    let result = self.cut(&bytes[..count]);
                    stdin.consume(count);
                    result.map(|()| true)
                }
                Err(ref error) if error.kind() == ErrorKind::Interrupted => Ok(true),
                Err(error) => Err(format!("cannot read stdin: {}", error)),
            };
            (mem::replace(&mut self.parser.puzzles, Vec::new()), more)
        }

        /// A line ends at LF, CR or CRLF. Dropping NULs turns UTF-16 into ASCII.
        fn cut(&mut self, mut bytes: &[u8]) -> Result<(), String> {
            while let Some((&byte, rest)) = bytes.split_first() {
                if byte == b'\n' || byte == b'\r' {
                    if byte == b'\r' || !self.after_cr {
                        self.parser.take_line(&self.line)?;
                    }
                    self.line.clear();
                    self.length = 0;
                    self.after_cr = byte == b'\r';
                } else if self.length == LONGEST_LINE {
                    let cause = "longer than 16 MiB; put each puzzle on a line of its own";
                    return Err(self.parser.fault(self.parser.line + 1, cause));
                } else if byte == 0 {
                    self.length += 1;
                } else {
                    self.after_cr = false;
                    if self.length == 0 && self.parser.take_plain(&mut bytes) {
                        continue;
                    }
                    self.length += 1;
                    self.line.push(byte);
                }
                bytes = rest;
            }
            Ok(())
        }
    }

    /// Runs of letters, digits, `_` and `.`, with the minus of `-8` but not of `1-8`.
    fn words(line: &str) -> impl Iterator<Item = &str> {
        let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
        let mut end = 0;
        iter::from_fn(move || {
            let start = end + line[end..].find(in_word)?;
            end = line[start..].find(|c| !in_word(c)).map_or(line.len(), |length| start + length);
            let mut before = line[..start].char_indices().rev();
            let minus = before.next().filter(|&(_, c)| ['-', '\u{2212}', '\u{ff0d}'].contains(&c));
            let sign = minus.filter(|_| {
                line[start..].starts_with(char::is_numeric)
                    && before.next().map_or(true, |(_, c)| !in_word(c))
            });
            Some(&line[sign.map_or(start, |(at, _)| at)..end])
        })
    }

    fn tile(c: char) -> Option<u8> {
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

    /// Whether a line is a title such as `Sample Input 1`, too short to hold a row.
    /// Its letters may be in another encoding, and so decode to a run of U+FFFD.
    fn is_title(line: &str) -> bool {
        let is_text = |word: &str| width(word) == 0 && word.contains(char::is_alphabetic);
        line.matches(char::is_numeric).nth(2).is_none()
            && words(line).map(width).sum::<usize>() < 3
            && (words(line).any(is_text) || line.contains("\u{fffd}\u{fffd}\u{fffd}"))
    }

    /// Turns lines into puzzles.
    #[derive(Default)]
    struct Parser {
        goal: Option<Board>,
        skip_header: bool,
        line: usize,
        last_tile_line: usize,
        seen_word: bool,
        /// The tiles that no puzzle has taken yet.
        tiles: Vec<u8>,
        /// How many of them came from earlier lines.
        carried: usize,
        /// How many more tiles were meant, from a bad word to the end of its line.
        unread: usize,
        puzzles: Vec<Puzzle>,
        /// Likely causes, to go with an error if one comes.
        header_hint: &'static str,
        letter_hint: String,
    }

    impl Parser {
        /// A shortcut for most lines, which have only digit tiles and gaps. Takes
        /// the tiles of such a line and moves `bytes` to its end, or does nothing.
        fn take_plain(&mut self, bytes: &mut &[u8]) -> bool {
            let mut width = 0;
            for (at, &byte) in bytes.iter().enumerate() {
                let count = self.tiles.len();
                match byte {
                    b'0'..=b'8' => {
                        self.tiles.push(byte - b'0');
                        width += 1;
                    }
                    _ if width > 1 && (width != 3 && width != 9 || count % width != 0) => break,
                    b' ' | b',' | b'\t' => width = 0,
                    b'\n' | b'\r' if self.seen_word => {
                        *bytes = &bytes[at..];
                        return true;
                    }
                    _ => break,
                }
            }
            self.tiles.truncate(self.carried);
            false
        }

        /// Ends a line, whose bytes are `line` unless `take_plain` had them.
        #[inline(always)] // On a line of three tiles, the call is much of the cost.
        fn take_line(&mut self, line: &[u8]) -> Result<(), String> {
            self.line += 1;
            let bad_word = if line.is_empty() { None } else { self.take_text(line).err() };
            if self.tiles.len() > self.carried {
                self.last_tile_line = self.line;
            }
            let ends_board = self.tiles.len() >= if self.carried < 9 { 9 } else { 18 };
            if ends_board || bad_word.is_some() {
                let bad_puzzle = self.take_puzzles().err();
                if let Some(cause) = bad_word.or(bad_puzzle) {
                    return Err(self.fault(self.line, &cause));
                }
            }
            self.carried = self.tiles.len();
            Ok(())
        }

        /// Takes the tiles of any line, and passes over comments and captions.
        fn take_text(&mut self, line: &[u8]) -> Result<(), String> {
            let bom = BOMS.iter().find(|bom| line.starts_with(bom)).map_or(0, |bom| bom.len());
            let line = String::from_utf8_lossy(&line[bom..]);
            let mut line = line.trim_start();
            if line.starts_with('#') || line.starts_with("//") {
                return Ok(());
            }
            if !self.seen_word {
                line = self.after_header(line)?;
            }
            if self.tiles.len() % 9 == 0 && is_title(line) {
                words(line).for_each(|word| self.skip(word));
                return Ok(());
            }
            for (index, word) in words(line).enumerate() {
                if let Err(cause) = self.take_word(word) {
                    self.unread = words(line).skip(index).map(meant_width).sum();
                    return Err(format!("{} {}", quoted(word), cause));
                }
            }
            Ok(())
        }

        /// Looks at the first word of the input, and gives what is left to read.
        fn after_header<'a>(&mut self, line: &'a str) -> Result<&'a str, String> {
            let word = match words(line).next() {
                Some(word) => word,
                None => return Ok(line),
            };
            self.seen_word = true;
            let is_header = word.chars().all(char::is_numeric) && word.chars().count() <= 7;
            if self.skip_header && is_header {
                return Ok(line.splitn(2, word).last().unwrap_or("").trim_start_matches('-'));
            } else if self.skip_header {
                let remedy = "a header is a number of at most 7 digits, so drop --skip-header";
                return Err(format!("{} is no header; {}", quoted(word), remedy));
            } else if is_header && words(line).count() == 1 {
                self.header_hint = "\n  if the first number is a count or size, add --skip-header";
            }
            Ok(line)
        }

        fn take_word(&mut self, word: &str) -> Result<(), String> {
            let placed = self.tiles.len() % 9;
            match width(word) {
                0 if placed == 0 && !word.contains(char::is_numeric) => self.skip(word),
                0 => return Err(format!("is not a tile, a row or a board; {}", TILES)),
                width if placed % width == 0 => self.tiles.extend(word.chars().filter_map(tile)),
                _ => {
                    let cause = format!("reads as a row or board, but follows {} of", placed);
                    return Err(format!("{} a board's 9 tiles; {}; {}", cause, SHIFTED, TILES));
                }
            }
            Ok(())
        }

        /// Passes over a word of a caption. A lone letter may be meant as the blank.
        fn skip(&mut self, word: &str) {
            if word.len() == 1 && word.contains(char::is_alphabetic) && width(word) == 0 {
                let hint = format!("on line {}, {:?} was read as a caption", self.line, word);
                self.letter_hint = format!("\n  {}; {}", hint, TILES);
            }
        }

        /// Takes the puzzles that a line completed. If part of another follows on
        /// that line, the last of them may have shifted, so it gets no answer.
        fn take_puzzles(&mut self) -> Result<(), String> {
            let size = self.size();
            let mut rest = &self.tiles[..];
            while rest.len() >= size {
                let start = checked(&rest[..9], "start")?;
                let goal = self.goal.map_or_else(|| checked(&rest[9..18], "goal"), Ok)?;
                rest = &rest[size..];
                let stray = rest.len() + self.unread;
                if 0 < stray && stray < size {
                    let cause = format!("{} stray tile(s) after a puzzle; {}", stray, SHIFTED);
                    return Err(cause + ", or start the next puzzle on a new line");
                }
                self.puzzles.push(Puzzle { start, goal });
                self.letter_hint.clear();
            }
            if rest.is_empty() {
                self.tiles.clear();
            } else if rest.len() >= 9 {
                checked(&rest[..9], "start")?;
            }
            Ok(())
        }

        fn finish(&mut self, last_line: &[u8]) -> Result<(), String> {
            self.take_line(last_line)?;
            let remedy = match self.tiles.len() {
                0 if self.last_tile_line > 0 => return Ok(()),
                0 => return Err("no puzzle on stdin; see --help for an example".to_owned()),
                9 => "add a goal board, or give one for all puzzles, as in --goal 123456780",
                _ => "add the missing tiles, or remove what is not part of a puzzle",
            };
            let (count, size) = (self.tiles.len(), self.size());
            let cause =
                format!("input ends after {} of a puzzle's {} tiles; {}", count, size, remedy);
            Err(self.fault(self.last_tile_line, &cause))
        }

        /// How many tiles make a puzzle.
        fn size(&self) -> usize {
            self.goal.map_or(18, |_| 9)
        }

        fn fault(&self, line: usize, cause: &str) -> String {
            format!("line {}: {}{}{}", line, cause, self.letter_hint, self.header_hint)
        }
    }

    /// How many tiles a word seems meant to hold, typing errors and all.
    fn meant_width(word: &str) -> usize {
        match word.chars().count() {
            length if length > 1 && !word.contains(char::is_numeric) => 0,
            length if length == 3 || length == 9 => length,
            _ => 1,
        }
    }

    /// The one board in `text`, which is written as on stdin.
    pub fn goal(text: &str) -> Result<Board, String> {
        let mut parser = Parser::default();
        text.split(&['\n', '\r'][..]).try_for_each(|line| parser.take_text(line.as_bytes()))?;
        match parser.tiles.len() {
            9 => checked(&parser.tiles, "goal"),
            count => Err(format!("a board has 9 tiles, not {}; {}", count, TILES)),
        }
    }

    /// The board that nine tiles spell, or why they spell none.
    fn checked(tiles: &[u8], name: &str) -> Result<Board, String> {
        Board::new(tiles).ok_or_else(|| {
            let times = |tile: &u8| tiles.iter().filter(|&other| other == tile).count();
            format!(
                "the {} board, {}, repeats tile {} and lacks tile {}; boards are read row by \
                 row, so the goal goes below or after the start, never beside it",
                name,
                tiles.iter().map(u8::to_string).collect::<String>(),
                (0..9).max_by_key(times).unwrap_or(0),
                (0..9).min_by_key(times).unwrap_or(0),
            )
        })
    }

    /// The start of `text`, escaped and in quotes, fit for a message.
    pub fn quoted(text: &str) -> String {
        match text.char_indices().nth(24) {
            Some((cut, _)) => format!("{:?}...", &text[..cut]),
            None => format!("{:?}", text),
        }
    }
}

/// Solutions to text.
pub mod output {
    use super::board::Move;
    use super::search::Solution;
    use std::io::{Result, Write};
    use std::iter::once;

    #[derive(Default)]
    pub struct Format {
        pub count_initial: bool,
        pub moves: bool,
        pub path: bool,
        pub number_cases: bool,
        pub unsolvable: Option<String>,
    }

    impl Format {
        pub fn write(
            &self,
            out: &mut impl Write,
            case: u64,
            found: Option<Solution>,
        ) -> Result<()> {
            if self.number_cases {
                write!(out, "Case {}: ", case)?;
            }
            let solution = match (found, &self.unsolvable) {
                (Some(solution), _) => solution,
                (None, Some(text)) => return writeln!(out, "{}", text),
                (None, None) => return writeln!(out, "-1"),
            };
            if self.moves {
                let letters: String =
                    solution.moves.iter().map(|&(step, _)| letter(step)).collect();
                writeln!(out, "{}", letters)?;
            } else {
                // A count has two digits at most. `writeln!` would slow a long run.
                let count = solution.length + self.count_initial as u8;
                let text = [b'0' + count / 10, b'0' + count % 10, b'\n'];
                out.write_all(&text[(count < 10) as usize..])?;
            }
            if self.path {
                draw(out, &solution)?;
            }
            Ok(())
        }
    }

    fn letter(step: Move) -> char {
        ['u', 'd', 'l', 'r'][step as usize]
    }

    /// Draws the boards of a path in bands of eight, each followed by the next move.
    fn draw(out: &mut impl Write, solution: &Solution) -> Result<()> {
        let boards = once(solution.start).chain(solution.moves.iter().map(|&(_, board)| board));
        let letters = solution.moves.iter().map(|&(step, _)| letter(step)).chain(once(' '));
        let frames: Vec<_> = boards.zip(letters).collect();
        for band in frames.chunks(8) {
            for row in 0..3 {
                let mut line = String::new();
                for &(board, letter) in band {
                    for &tile in &board.tiles()[3 * row..3 * row + 3] {
                        line.extend(&[b"_12345678"[tile as usize] as char, ' ']);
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
    use super::board::Board;
    use super::input::{self, quoted};
    use super::output::Format;

    const VERSION: &str = "eight-puzzle 0.1.0\n";
    const HELP: &str = "\
Usage: eight-puzzle [OPTION]... < PUZZLES

Reads puzzles from stdin: a start board, then a goal board, row by row, with 0
for the blank. Prints the fewest moves for each, or -1 if it cannot be solved.

  $ echo 2 8 3 1 6 4 7 0 5  1 2 3 8 0 4 7 6 5 | eight-puzzle
  5

  --count-initial    count the start board as step 1
  --goal BOARD       use one goal for all, so a puzzle is a start board alone
  --moves            print the blank's moves (u, d, l, r) in place of the count
  --path             draw every board from start to goal below the answer
  --unsolvable TEXT  print TEXT in place of -1
  --number-cases     put \"Case 1: \", \"Case 2: \", ... before the answers
  --skip-header      ignore the first word, a case count or a board size
  --time             print each puzzle's solving time on stderr
  -h, --help         print this help
  -V, --version      print the version
";

    pub enum Command {
        Solve(Options),
        Print(&'static str),
    }

    #[derive(Default)]
    pub struct Options {
        pub goal: Option<Board>,
        pub skip_header: bool,
        pub time: bool,
        pub format: Format,
    }

    pub fn parse(args: &[String]) -> Result<Command, String> {
        let mut options = Options::default();
        let mut print = None;
        let in_goal = |cause: String| format!("--goal: {}", cause);
        let mut args = args.iter().map(String::as_str);
        while let Some(arg) = args.next() {
            let mut parts = arg.splitn(2, '=');
            let name = parts.next().unwrap_or(arg);
            let mut value = || {
                let value = parts.next().or_else(|| args.next());
                value.ok_or_else(|| format!("{} needs a value; see --help", name))
            };
            match name {
                "--count-initial" => options.format.count_initial = true,
                "--goal" => options.goal = Some(input::goal(value()?).map_err(in_goal)?),
                "--moves" => options.format.moves = true,
                "--path" => options.format.path = true,
                "--unsolvable" => options.format.unsolvable = Some(value()?.to_owned()),
                "--number-cases" => options.format.number_cases = true,
                "--skip-header" => options.skip_header = true,
                "--time" => options.time = true,
                "-h" | "--help" => print = Some(HELP),
                "-V" | "--version" => print = Some(VERSION),
                _ => return Err(unknown(arg)),
            }
            if parts.next().is_some() {
                return Err(format!("{} takes no value; see --help", name));
            }
        }
        Ok(print.map_or(Command::Solve(options), Command::Print))
    }

    fn unknown(arg: &str) -> String {
        if arg.len() > 1 && arg.starts_with('-') {
            format!("unknown option {}; see --help", quoted(arg))
        } else {
            format!("unexpected {}; puzzles come from stdin: eight-puzzle < FILE", quoted(arg))
        }
    }
}
