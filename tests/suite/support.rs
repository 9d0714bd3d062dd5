//! Ways to write a board and to run the solver.

use crate::solver::{self, options, Failure};
use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const BINARY: &str = env!("CARGO_BIN_EXE_eight-puzzle");

/// A puzzle whose answer is 5, in six lines.
pub const FIVE: &str = "2 8 3\n1 6 4\n7 0 5\n1 2 3\n8 0 4\n7 6 5\n";

pub fn tiles(digits: &str) -> [u8; 9] {
	std::array::from_fn(|cell| digits.as_bytes()[cell] - b'0')
}

pub fn digits(tiles: &[u8]) -> String {
	tiles.iter().map(|tile| char::from(b'0' + tile)).collect()
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
	pub code: i32,
	pub out: String,
	pub err: String,
}

impl Outcome {
	pub fn success(out: &str) -> Outcome {
		Outcome { code: 0, out: out.into(), err: String::new() }
	}

	/// Checks the exit code, the answers kept, and phrases of the message.
	#[track_caller]
	pub fn assert_failed(&self, code: i32, kept: &str, phrases: &[&str]) {
		assert_eq!((self.code, &self.out[..]), (code, kept), "{self:?}");
		for phrase in phrases {
			assert!(self.err.contains(phrase), "no {phrase:?} in {:?}", self.err);
		}
	}
}

/// Runs the solver in memory.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
	run_on(args, input.as_ref())
}

pub fn run_on(args: &[&str], mut input: impl BufRead) -> Outcome {
	let args: Vec<String> = args.iter().map(|&arg| arg.into()).collect();
	let (mut out, mut err) = (Vec::new(), Vec::new());
	let outcome = match options::parse(&args) {
		Ok(options::Options { notice: Some(text), .. }) => return Outcome::success(text),
		Ok(options) => solver::run(&options, &mut input, &mut out, &mut err),
		Err(message) => Err(Failure::Usage(message)),
	};
	let (code, message) = match outcome {
		Ok(()) => (0, String::new()),
		Err(Failure::Input(message)) => (1, message),
		Err(Failure::Usage(message)) => (2, message),
		Err(Failure::Write(error)) => panic!("a write to memory failed: {error}"),
	};
	let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
	Outcome { code, out: text(out), err: text(err) + &message }
}

/// Writes out `<S>` and `<G>` as a start and a goal, whose moves are `uuldr` in that order only.
pub fn boards(text: &str) -> String {
	text.replace("<S>", "283164705").replace("<G>", "123804765")
}

#[track_caller]
pub fn assert_reads(inputs: &[&str]) {
	for input in inputs {
		let twice = boards(&format!("{input}\n")).repeat(2);
		assert_eq!(run(&["--moves"], twice), Outcome::success("uuldr\nuuldr\n"), "{input:?}");
	}
}

/// Starts a process with a pipe on each of its three streams.
pub fn piped(command: &mut Command) -> std::process::Child {
	command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Runs a process to its end.
pub fn execute(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
	let mut child = piped(command);
	let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
	let output = thread::scope(|scope| {
		scope.spawn(move || stdin.write_all(input));
		child.wait_with_output().unwrap()
	});
	let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
	let code = output.status.code().unwrap_or(-1);
	Outcome { code, out: text(&output.stdout), err: text(&output.stderr) }
}

/// An empty folder inside the build directory.
pub fn scratch(name: &str) -> PathBuf {
	let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
	let _ = fs::remove_dir_all(&folder);
	fs::create_dir_all(&folder).unwrap();
	folder
}

/// The editions that this rustc builds. Its help may list one that is not stable yet.
pub fn editions() -> Vec<String> {
	let builds = |edition: &String| {
		execute(Command::new("rustc").args(["--print=sysroot", "--edition", edition]), "").code == 0
	};
	let editions: Vec<String> =
		(2015..).step_by(3).map(|year| year.to_string()).take_while(builds).collect();
	assert!(editions.len() >= 3, "{editions:?}");
	editions
}
