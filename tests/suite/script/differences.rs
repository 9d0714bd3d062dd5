//! The lines that a sample's `WA` shows: the first difference, always from both sides.

use super::project::Project;
use crate::support::execute;

/// The lines between the verdict and the summary.
fn shown(name: &str, expected: &str, actual: &str) -> Vec<String> {
	let project = Project::new(name);
	project.case("one", actual, expected);
	let report = execute(&mut project.script_on("cat"), "").out;
	assert!(report.starts_with("WA  one: - expected, + actual\n"), "{report}");
	report.lines().filter_map(|line| line.strip_prefix("    ")).map(String::from).collect()
}

#[test]
fn lines_are_paired_by_number_and_compared_as_text() {
	for (expected, actual, lines) in [
		("1\n2\n3\n4\n", "1\n7\n8\n4\n", "@@ -2 +2 @@|-2|+7|-3|+8"),
		("1\n2\n3\n", "01\n2\n3.0\n", "@@ -1 +1 @@|-1|+01|@@ -3 +3 @@|-3|+3.0"),
		("1\n2\n3\n", "1\n", "@@ -2 +2 @@|-2|(the output has ended)|-3"),
		("1\n", "1\n\n2\n", "@@ -2 +2 @@|(no more is expected)|+(empty line)|+2"),
		("1\n\n", "1\n", "@@ -2 +2 @@|-(empty line)|(the output has ended)"),
	] {
		assert_eq!(shown("pairs", expected, actual).join("|"), lines);
	}
}

#[test]
fn a_long_file_that_differs_all_over_shows_both_sides_in_20_lines() {
	let cases = |word: &str| (1..=50_000).map(|n| format!("{word} {n}\n")).collect::<String>();
	let same = "1\n".repeat(5000);
	let lines = shown("all over", &(same.clone() + &cases("Case")), &(same + &cases("case")));
	assert_eq!(lines[..3], ["@@ -5001 +5001 @@", "-Case 1", "+case 1"]);
	assert_eq!(lines[19..], ["..."]);
}

#[test]
fn a_difference_deep_in_a_long_line_is_shown() {
	let line = |middle: &str| format!("{0}{middle}{0}\n", "错".repeat(500));
	let lines = shown("deep", &line("right"), &line("wrong"));
	assert!(lines[1].starts_with("-...错") && lines[1].contains("错right错"), "{lines:?}");
	assert!(lines[2].starts_with("+...错") && lines[2].contains("错wrong错"), "{lines:?}");
	assert!(!lines.concat().contains('\u{fffd}'), "{lines:?}");

	let lines = shown("deep", "31\n", &(" ".repeat(200_000) + "31\n"));
	assert_eq!(lines[1..], ["-31".into(), format!("{:100}...{:>100}", "+", 31)]);
}
