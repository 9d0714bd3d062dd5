//! The parts of a short submission that depend on its case: the title, and the constants
//! and `main` of `short_template.rs`. Escapes keep a user's words ASCII, and on their line.

use super::case::Case;
use super::solver::options::Options;
use super::solver::{input, output};

const TEMPLATE: &str = include_str!("../short_template.rs");
const BEGINNING: &str = "// The submission has all that follows.";

/// The paragraph that goes above the essay.
pub fn title(name: &str) -> String {
	let name = name.escape_default();
	format!("//! A submission for \"{name}\". `main` says what it reads and prints.\n//!\n")
}

/// The constants and the `main` for this case, or what it needs that they lack.
pub fn short_main(case: &Case, input: &[u8]) -> Result<String, String> {
	// No `..` here: a new option must not compile until it is filled in or refused.
	let Options {
		input: input::Settings { goal, blank, skip_header, for_path: _ },
		output: output::Settings { count_initial, moves, path, unsolvable, number_cases },
		time,
		notice: _,
	} = &case.options;

	let text = String::from_utf8_lossy(input);
	let has_words = text.contains(|c: char| c.is_alphabetic() && c != 'x' && c != 'X');
	let has_wide_digits = text.contains(|c: char| c.is_numeric() && !c.is_ascii());
	for (is_needed, need) in [
		(blank.is_some(), "--blank"),
		(*path, "--path"),
		(*time, "--time"),
		(has_words, "captions or comments"),
		(has_wide_digits, "digits that are not ASCII"),
	] {
		if is_needed {
			return Err(format!("it has {need}"));
		}
	}

	let unsolvable = unsolvable.as_deref().unwrap_or("-1");
	let filled = with_constants(&[
		("GOAL", format!("{:?}", goal.map(|goal| *goal.tiles()))),
		("SKIP_HEADER", skip_header.to_string()),
		("COUNT_INITIAL", count_initial.to_string()),
		("PRINT_MOVES", moves.to_string()),
		("NUMBER_CASES", number_cases.to_string()),
		("UNSOLVABLE", format!("\"{}\"", unsolvable.escape_default())),
	])?;
	Ok(filled.replacen("\nfn main(", &format!("\n{}fn main(", about_main(&case.options)), 1))
}

fn with_constants(constants: &[(&str, String)]) -> Result<String, String> {
	let mut lines: Vec<String> =
		TEMPLATE.lines().skip_while(|&line| line != BEGINNING).skip(1).map(String::from).collect();
	for (name, value) in constants {
		let line = lines.iter_mut().find(|line| line.starts_with(&format!("const {name}: ")));
		let line = line.ok_or_else(|| format!("short_template.rs has no constant {name}"))?;
		let declaration = line.split(" = ").next().unwrap_or_default();
		*line = format!("{declaration} = {value};");
	}
	Ok(lines.join("\n") + "\n")
}

/// The comment on `main`: what it reads and prints.
fn about_main(Options { input, output, .. }: &Options) -> String {
	let header = if input.skip_header { "a number, which it skips, and then " } else { "" };
	let puzzle = match input.goal {
		Some(_) => "a start board, whose goal is `GOAL`: nine tiles",
		None => "a start board and then a goal board: 18 tiles",
	};
	let number = if output.number_cases { ", after \"Case 1: \" and so on" } else { "" };
	let answer = if output.moves {
		"the blank's moves on a shortest path, as u, d, l and r"
	} else if output.count_initial {
		"the fewest moves plus one for the start"
	} else {
		"the fewest moves"
	};
	format!(
		"/// Reads {header}puzzles from stdin, to its end.\n\
		 /// Each is {puzzle}, row by row.\n\
		 /// Prints a line for each{number}:\n\
		 /// {answer}, or `UNSOLVABLE` if there is no way.\n"
	)
}
