//! The usual bugs of a solver: each is named only where it fits, and a guess says "perhaps".

use super::project::{contestant, stress, Project};
use crate::support::execute;

/// The reports of the plain run and of a stress test, on a solver that prints `output`.
fn reports(name: &str, args: &str, expected: &str, output: &str) -> [String; 2] {
	let project = Project::linked(name);
	project.case(name, "283164705 123804765\n", expected);
	project.write(&format!("inputs/{name}.args"), args);
	[&[name][..], &["--stress", name, "1"]].map(|mode| {
		let outcome = execute(project.script_on(&format!("echo {output}")).args(mode), "");
		assert!(outcome.code == 1 && outcome.out.starts_with("WA  "), "{outcome:?}");
		outcome.out
	})
}

fn first_line(report: &str) -> &str {
	report.lines().next().unwrap()
}

#[test]
fn a_path_that_is_right_in_another_reading_is_told_which() {
	for (output, cause) in [
		("ddrul", ": these are the tiles' moves, and the blank's are wanted"),
		("rdluu", ": the path is reversed: read from its end, it reaches the goal"),
		("lurdd", ": the path is reversed: it leads from the goal to the start"),
		("ddru", ": move 1 (d) leaves the board"),
		("uurdl", ": the path ends at 234108765, not at 123804765"),
	] {
		for report in reports("turned", "--moves", "uuldr\n", output) {
			assert!(first_line(&report).contains(cause), "{report}");
		}
	}
}

#[test]
fn only_one_too_few_is_told_that_it_may_have_left_out_the_start() {
	for (args, expected, output, is_told) in [
		("--count-initial", "6", "5", true),
		("--count-initial", "6", "7", false),
		("--count-initial", "6", "4", false),
		("--count-initial", "6", "13", false),
		("--number-cases --count-initial", "Case 1: 6", "Case 1: 5", true),
		("--count-initial", "6", "06", false),
		("--count-initial", "6", "six", false),
		("--count-initial", "6", "-1", false),
		("--count-initial --moves", "uuldr", "5", false),
		("", "5", "4", false),
	] {
		for report in reports("steps", args, expected, output) {
			let cause = "6; perhaps you left out the start, which this case counts as step 1";
			assert_eq!(first_line(&report).ends_with(cause), is_told, "{report}");
			assert_eq!(report.contains("the start"), is_told, "{report}");
			assert!(!(is_told && report.contains("format")), "{report}");
		}
	}
}

#[test]
fn a_stress_test_names_a_count_that_is_one_too_many() {
	let cause = "; perhaps you counted the start as a step, which this case does not";
	for (args, expected, output, is_told) in [
		("", "5", "6", true),
		("--number-cases", "Case 1: 5", "Case 1: 6", true),
		("--number-cases", "Case 1: 5", "6", false),
		("", "5", "7", false),
		("", "5", "4", false),
		("--count-initial", "6", "7", false),
		("--moves", "uuldr", "6", false),
	] {
		let [_, report] = reports("one more", args, expected, output);
		assert_eq!(first_line(&report).ends_with(cause), is_told, "{report}");
		assert!(!(is_told && report.contains("format")), "{report}");
	}
	for (format, args) in [("lightoj-1139", &["lightoj-1139"][..]), ("grids", &[])] {
		let report = execute(&mut stress(&contestant(format, "counts-from-one"), args), "").out;
		assert!(first_line(&report).ends_with(cause) && !report.contains("format"), "{report}");
	}
}

#[test]
fn a_wrong_count_is_wa_even_without_the_jury() {
	let project = Project::linked("steps, no jury");
	project.case("steps", "283164705 123804765\n", "6\n");
	project.write("inputs/steps.args", "--count-initial");
	let path = project.path_with("cargo", "exit 1");
	let report = execute(project.script_on("echo 5").env("PATH", path), "").out;
	assert!(report.starts_with("WA  steps: - expected, + actual\n"), "{report}");
}
