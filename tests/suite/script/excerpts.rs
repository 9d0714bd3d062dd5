//! How a solver's own text is shown: both ends of stderr, and no control character as it is.

use super::project::Project;
use crate::support::{execute, FIVE};
use std::ops::RangeInclusive;

const MODES: [&[&str]; 2] = [&["five"], &["--stress", "five", "1"]];

fn report(name: &str, program: &str, mode: &[&str]) -> String {
	let project = Project::linked(name);
	project.case("five", FIVE, "5\n");
	execute(project.script_on(program).args(mode), "").out
}

/// The indented lines below the verdict, for a solver that runs this code on stderr and fails.
fn stderr_shown(name: &str, code: &str, mode: &[&str]) -> Vec<String> {
	let report = report(name, &format!("{{ {code}; }} >&2; exit 1"), mode);
	report.lines().skip(1).map_while(|line| line.strip_prefix("    ")).map(String::from).collect()
}

fn numbers(range: RangeInclusive<u32>) -> String {
	range.map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_crash_shows_both_ends_of_stderr_in_20_lines() {
	for (count, shown) in [
		(19, numbers(1..=19)),
		(20, format!("{} ... {}", numbers(1..=9), numbers(12..=20))),
		(20_000, format!("{} ... {}", numbers(1..=9), numbers(19_992..=20_000))),
	] {
		let code = format!("awk 'BEGIN {{ while (n < {count}) print ++n }}'; printf KeyError");
		for mode in MODES {
			assert_eq!(stderr_shown("ends", &code, mode).join(" "), format!("{shown} KeyError"));
		}
	}
}

#[test]
fn an_error_at_the_end_of_a_long_line_is_shown() {
	let shown = stderr_shown("wide", "printf 'first%9000s' last", MODES[0]);
	assert_eq!(shown, [format!("{:100}...{:>100}", "first", "last")]);
}

#[test]
fn an_end_that_was_not_kept_is_not_passed_off_as_the_end() {
	let shown = stderr_shown("lost end", "yes | head -c 17000000; echo KeyError", MODES[0]);
	assert_eq!(shown[..19], ["y"; 19]);
	assert_eq!(shown[19..], ["...", "(stderr was too long, so its end was not kept)"]);
}

#[test]
fn control_characters_are_made_visible_in_answers_diffs_and_stderr() {
	let print = r"printf '5\033[0m\r\b\t\177\302\233 é 错\r\n'";
	let visible = r"5\x1b[0m\x0d\x08\x09\x7f\x9b é 错";
	for mode in MODES {
		for program in [print, &format!("{print} >&2; exit 1")] {
			let report = report("controls", program, mode);
			assert!(report.contains(&format!("{visible}\n")), "{report}");
			assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
		}
	}
}

#[test]
fn a_stack_trace_keeps_its_indent_and_a_stray_byte_hides_no_code() {
	let shown = stderr_shown("trace", r"printf '\tat Main\n\302\033c\000\n'", MODES[0]);
	assert_eq!(shown, ["\tat Main", "\u{fffd}\\x1bc?"]);
}
