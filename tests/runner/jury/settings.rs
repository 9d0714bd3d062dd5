//! A case's settings, filled into the `main` of a short submission.

use super::case::Case;

const TEMPLATE: &str = include_str!("../short.rs");
const BEGINNING: &str = "// The submission has all that follows.";

/// The constants and the `main` for this case, or what it needs that they lack.
pub fn short_main(case: &Case, input: &[u8]) -> Result<String, String> {
	if let Some(need) = further_need(case, input) {
		return Err(format!("it has {need}"));
	}
	let output = &case.options.output;
	let unsolvable = output.unsolvable.as_deref().unwrap_or("-1");
	let mut lines: Vec<String> =
		TEMPLATE.lines().skip_while(|&line| line != BEGINNING).skip(1).map(String::from).collect();
	for (name, value) in [
		("GOAL", format!("{:?}", case.goal())),
		("SKIP_HEADER", case.options.input.skip_header.to_string()),
		("COUNT_INITIAL", output.count_initial.to_string()),
		("PRINT_MOVES", output.moves.to_string()),
		("NUMBER_CASES", output.number_cases.to_string()),
		("UNSOLVABLE", format!("\"{}\"", unsolvable.escape_default())), // Keeps the file ASCII.
	] {
		let line = lines.iter_mut().find(|line| line.starts_with(&format!("const {name}: ")));
		let line = line.ok_or_else(|| format!("tests/runner/short.rs has no constant {name}"))?;
		let declaration = line.split(" = ").next().unwrap_or_default();
		*line = format!("{declaration} = {value};");
	}
	Ok(lines.join("\n") + "\n")
}

fn further_need(case: &Case, input: &[u8]) -> Option<&'static str> {
	let text = String::from_utf8_lossy(input);
	if case.options.input.blank.is_some() {
		Some("--blank")
	} else if case.options.output.path {
		Some("--path")
	} else if case.options.time {
		Some("--time")
	} else if text.contains(|c: char| c.is_alphabetic() && c != 'x' && c != 'X') {
		Some("captions or comments")
	} else if text.contains(|c: char| c.is_numeric() && !c.is_ascii()) {
		Some("digits that are not ASCII")
	} else {
		None
	}
}
