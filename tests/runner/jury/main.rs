//! The part of `run_tests.sh` that thinks about boards. The script starts and limits
//! processes; the jury sets their puzzles and looks into their answers.
//!
//! It is called as `jury FOLDER COMMAND VALUE [ARGUMENT]...`, with the arguments of a
//! case. The files named here are in FOLDER. Longer paths pass if `$ANY_PATH` is `yes`.
//!
//! - `rounds COUNT` and `shortest-first COUNT` print a plan: how many puzzles there are in
//!   all, in an input, and before the closing inputs with a start that equals its goal.
//!   Then come each input's boards, on a line.
//! - `fill -` writes `input` and `answer` for the plan's line on stdin, after `pattern`.
//! - `answer -` writes `answer` for `input`, and prints how many puzzles that has.
//! - `check WA` judges `actual`, the output for `input`, if `expected` is right. It prints
//!   `VERDICT WRONG_LINE DETOURS REASON`, for `review` in `jury.sh`.
//! - `explain VERDICT` shows where `actual` fails.
//! - `arrivals TLE` says how many of a large input's answers are in `actual`.
//! - `signs VERDICT` prints what that failure shows, as the words of `evidence.rs`.
//! - `memory -` prints the peak KiB of the solver that its process has waited for, or 0.
//! - `title NAME` prints the top of a short submission, and `short -` its constants and
//!   `main`, if they can read `input`.
//!
//! If it cannot, it prints the reason in place of that, and exits with 1, or 2 if a file failed.

#![allow(clippy::incompatible_msrv)] // Only what a judge builds has to suit Rust 1.38.

#[allow(dead_code)] // Only the solver's own binary calls its `main`.
#[path = "../../../src/main.rs"]
pub mod solver;

pub mod case;
pub mod check;
pub mod evidence;
mod memory;
pub mod oracle;
pub mod pattern;
pub mod plan;
pub mod puzzles;
pub mod random;
pub mod report;
pub mod short_generator;

use case::{digits, Case};
use check::{check, Flaw};
use evidence::Run;
use pattern::Pattern;
use puzzles::Puzzle;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io, io::Write};

type Printed = Result<String, Box<dyn Error>>;

fn main() -> ExitCode {
	let args: Vec<String> = env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
	let (text, code) = match obey(&args[1..]) {
		Ok(text) => (text, 0),
		Err(reason) => (format!("{reason}\n"), if reason.is::<io::Error>() { 2 } else { 1 }),
	};
	match io::stdout().write_all(text.as_bytes()) {
		Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
			eprintln!("run_tests.sh: cannot write: {error}");
			ExitCode::from(2)
		}
		_ => ExitCode::from(code),
	}
}

fn obey(args: &[String]) -> Printed {
	let [folder, command, value, case_args @ ..] = args else {
		return Err("the jury is for run_tests.sh to call".into());
	};
	let folder = Path::new(folder);
	let case = Case::new(case_args)?;
	let read = |file: &str| fs::read(folder.join(file));
	match command.as_str() {
		"rounds" => Ok(write_plan(&rounds(&case, &read("pattern")?, value.parse()?)?)),
		"shortest-first" => Ok(write_plan(&shortest_first(value.parse()?))),
		"fill" => fill(&case, folder),
		"answer" => answer(&case, folder),
		"check" => with_run(&case, folder, value, |run| ruling(run, &read("expected")?)),
		"explain" => with_run(&case, folder, value, |run| Ok(run.failure())),
		"arrivals" => with_run(&case, folder, value, |run| Ok(run.arrivals())),
		"signs" => with_run(&case, folder, value, |run| Ok(run.signs().join(" ") + "\n")),
		"memory" => Ok(format!("{}\n", memory::peak_of_children().unwrap_or(0))),
		"title" => Ok(short_generator::title(value)),
		"short" => Ok(short_generator::short_main(&case, &read("input")?)?),
		_ => Err(format!("the jury has no command {command}").into()),
	}
}

/// The puzzles of each input that is to be written like the case's own.
pub fn rounds(case: &Case, input: &[u8], count: usize) -> Result<Vec<Vec<Puzzle>>, String> {
	let pattern = Pattern::new(case, input)?;
	let asks_unsolvable = case.options.output.unsolvable.is_some();
	let mut inputs = plan::in_rounds(&pattern.puzzles, case.goal(), asks_unsolvable, count);
	for puzzles in &mut inputs {
		pattern.replace_ambiguous(puzzles);
		pattern.fill(puzzles)?; // A pattern that fails must do so before any solver is blamed.
	}
	Ok(inputs)
}

fn shortest_first(count: usize) -> Vec<Vec<Puzzle>> {
	plan::shortest_first(count).into_iter().map(|one| vec![one]).collect()
}

fn write_plan(inputs: &[Vec<Puzzle>]) -> String {
	let size = inputs.first().map_or(0, Vec::len);
	let has_solved_start =
		|puzzles: &&Vec<Puzzle>| puzzles.iter().any(|[start, goal]| start == goal);
	// The first input is never a closing one: it may be the case itself.
	let early = 1 + inputs[1..].iter().rev().skip_while(has_solved_start).count();
	let mut plan = format!("{} {size} {}\n", inputs.len() * size, early * size);
	for puzzles in inputs {
		let boards: Vec<String> = puzzles.concat().into_iter().map(digits).collect();
		plan += &(boards.join(" ") + "\n");
	}
	plan
}

fn fill(case: &Case, folder: &Path) -> Printed {
	let line = io::read_to_string(io::stdin())?;
	let puzzles = Case::new(&[])?.puzzles(line.as_bytes())?;
	let input = Pattern::new(case, &fs::read(folder.join("pattern"))?)?.fill(&puzzles)?;
	fs::write(folder.join("input"), input)?;
	answer(case, folder)
}

fn answer(case: &Case, folder: &Path) -> Printed {
	let puzzles = case.puzzles(&fs::read(folder.join("input"))?)?;
	fs::write(folder.join("answer"), case.answers(&puzzles).concat())?;
	Ok(format!("{}\n", puzzles.len()))
}

/// What `print` makes of the solver's last run, which has this verdict so far.
fn with_run(case: &Case, folder: &Path, verdict: &str, print: impl Fn(&Run) -> Printed) -> Printed {
	let is_cut_short = verdict != "WA";
	let input = fs::read(folder.join("input"))?;
	let mut output = fs::read(folder.join("actual"))?;
	if is_cut_short && output.ends_with(b"\n") && !fs::read(folder.join("stdout"))?.ends_with(b"\n")
	{
		output.pop(); // Tidying has ended a line that the solver did not.
	}
	print(&Run {
		case,
		puzzles: &case.puzzles(&input)?,
		input: &String::from_utf8_lossy(&input),
		output: &String::from_utf8_lossy(&output),
		is_cut_short,
		allows_longer: env::var("ANY_PATH").is_ok_and(|answer| answer == "yes"),
	})
}

fn ruling(run: &Run, expected: &[u8]) -> Printed {
	let expected = String::from_utf8_lossy(expected);
	if check(run.case, run.puzzles, &expected, true).is_err() {
		return Err("the expected file is wrong".into());
	}
	Ok(match run.verdict() {
		Ok(longer) => {
			format!("AC 0 {} {}\n", longer.len(), longer.first().map_or("", |first| &first.reason))
		}
		Err(fault) => {
			// Line 0 asks for all that differ, as where only one text is right.
			let differs = expected.lines().nth(fault.line) != run.output.lines().nth(fault.line);
			let line = if differs && run.case.takes_other_paths() { fault.line + 1 } else { 0 };
			format!("WA {line} {} {}\n", u8::from(fault.flaw == Flaw::Longer), fault.reason)
		}
	})
}
