//! How a solver's own text is shown: both ends of a long one, and no control character as it is.

use super::project::{Project, SCRATCH};
use crate::support::{execute, Outcome, BINARY, FIVE};
use std::fs;
use std::ops::RangeInclusive;

const KEPT: &str = "(more of stderr is in ";
const PASSED: &str = " passed, but wrote to stderr, which is in ";
const MODES: [&[&str]; 2] = [&["five"], &["--stress", "five", "1"]];

fn report(name: &str, program: &str, mode: &[&str]) -> String {
	let project = Project::linked(name);
	project.case("five", FIVE, "5\n");
	execute(project.script_on(program).args(mode), "").out
}

/// The excerpt below the verdict, for a solver that runs this code on stderr and fails.
fn stderr_shown(name: &str, code: &str, mode: &[&str]) -> Vec<String> {
	let report = report(name, &format!("{{ {code}; }} >&2; exit 1"), mode);
	let lines = report.lines().skip(1).map_while(|line| line.strip_prefix("    "));
	lines.filter(|line| !line.starts_with(KEPT)).map(String::from).collect()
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
fn a_long_line_is_cut_between_characters() {
	for pad in ["", "a", "ab"] {
		let code = format!("echo {pad}{}{pad}", "错".repeat(100));
		let end = "错".repeat((100 - pad.len()) / 3);
		assert_eq!(
			stderr_shown("wide text", &code, MODES[0]),
			[format!("{pad}{end}...{end}{pad}")]
		);
	}
}

#[test]
fn stderr_is_shown_after_every_failure_and_after_no_pass() {
	let project = Project::linked("every failure");
	project.case("five", FIVE, "5\n");
	for (verdict, rest) in
		[("WA ", "echo 6"), ("TLE", "touch hangs; sleep 600"), ("OLE", "yes"), ("", "echo 5")]
	{
		for mode in MODES {
			let code = format!("echo oops >&2; until grep -q oops {SCRATCH}/stderr; do :; done");
			let mut script = project.script_on(&format!("{code}; {rest}"));
			let outcome = project.with_time_up_at("rm hangs", script.args(mode));
			let is_shown = outcome.out.contains("\n    (on stderr)\n    oops\n");
			assert!(outcome.out.starts_with(verdict) && !outcome.out.contains(KEPT), "{outcome:?}");
			assert_eq!(is_shown, !verdict.is_empty(), "{outcome:?}");
			assert_eq!(outcome.code, i32::from(is_shown), "{outcome:?}");
		}
	}
}

#[test]
fn stderr_that_is_abridged_is_kept_in_a_file_that_the_report_names() {
	let project = Project::linked("whole stderr");
	project.case("chatty", FIVE, "5\n");
	let file = project.target("stderr/chatty.txt");
	for (text, is_abridged) in [
		("line\n".repeat(20) + "more", true),
		("w".repeat(201), true),
		("line\n".repeat(19) + &"w".repeat(200), false),
	] {
		project.write("text", &text);
		for mode in [&["chatty"][..], &["--stress", "chatty", "1"]] {
			let _ = fs::remove_file(&file);
			let report = execute(project.script_on("cat text >&2").args(mode), "").out;
			assert_eq!(report.contains(&format!("{KEPT}{})\n", file.display())), is_abridged);
			assert_eq!(fs::read_to_string(&file).ok(), is_abridged.then(|| text.clone()));
		}
	}
}

#[test]
fn a_run_names_the_first_stderr_of_a_pass_once() {
	let project = Project::linked("noisy pass");
	for name in ["noisy-1", "noisy-2", "noisy-3"] {
		project.case(name, FIVE, "5\n");
	}
	// It is quiet on its first input, and then tells how many it has had.
	let program = format!("[ ! -s runs ] || grep -c x runs >&2; echo x >>runs; exec '{BINARY}'");
	for (mode, input, name) in [
		(&[][..], "AC  noisy-2\n    (it", "noisy-2"),
		(&["--stress", "noisy-1", "3"], "(puzzle 2 of 3", "noisy-1"),
	] {
		project.write("runs", "");
		let Outcome { code, out, err } = execute(project.script_on(&program).args(mode), "");
		let file = project.target(&format!("stderr/{name}.txt"));
		assert!(out.contains(&format!("{input}{PASSED}{})\n", file.display())), "{out}");
		assert_eq!((code, out.matches(PASSED).count(), &err[..]), (0, 1, ""), "{out}");
		assert_eq!(fs::read_to_string(file).unwrap(), "1\n");
	}
}

#[test]
fn a_warning_is_kept_beside_the_stderr_of_a_later_failure() {
	let project = Project::linked("warning and failure");
	project.case("warns", FIVE, "5\n");
	let program = "mkdir ran 2>&- && echo overflow >&2 && exec echo 5; yes | head -30 >&2; exit 1";
	let report = execute(project.script_on(program).args(["--stress", "warns", "3"]), "").out;
	assert!(report.starts_with("RE  puzzle 2 of 3"), "{report}");
	for (words, name, text) in [
		(format!("(puzzle 1 of 3{PASSED}"), "warns.earlier", "overflow\n".to_owned()),
		(KEPT.to_owned(), "warns", "y\n".repeat(30)),
	] {
		let file = project.target(&format!("stderr/{name}.txt"));
		assert!(report.contains(&format!("{words}{})\n", file.display())), "{report}");
		assert_eq!(fs::read_to_string(file).unwrap(), text);
	}
}

#[test]
fn stdout_is_shown_after_a_crash_or_a_limit() {
	let project = Project::linked("error on stdout");
	project.case("five", FIVE, "5\n");
	let code = format!("echo No room for the heap; until [ -s {SCRATCH}/stdout ]; do :; done");
	for (verdict, rest) in [("RE ", "exit 1"), ("TLE", "touch hangs; sleep 600"), ("OLE", "yes")] {
		for mode in MODES {
			let mut script = project.script_on(&format!("{code}; {rest}"));
			let report = project.with_time_up_at("rm hangs", script.args(mode)).out;
			let is_shown = report.contains("\n    No room for the heap\n");
			assert!(report.starts_with(verdict) && is_shown, "{report}");
		}
	}
}

#[test]
fn an_end_that_was_not_kept_is_not_passed_off_as_the_end() {
	let shown = stderr_shown("lost end", "yes | head -c 17000000; echo KeyError", MODES[0]);
	assert_eq!(shown[..19], ["y"; 19]);
	assert_eq!(shown[19..], ["...", "(stderr was too long, so its end was not kept)"]);
}

#[test]
fn with_no_case_the_first_16_mib_of_stderr_are_kept_as_two_grids() {
	let project = Project::linked("flood with no case");
	let file = project.target("stderr/two-grids.txt");
	let mut script = project.script_on("yes | head -c 17000000 >&2");
	let report = execute(script.args(["--stress", "1"]), "").out;
	assert!(report.contains(&format!("{KEPT}{})\n", file.display())), "{report}");
	assert_eq!(fs::metadata(file).unwrap().len() >> 20, 16);
}

#[test]
fn control_characters_are_made_visible_in_answers_diffs_and_stderr() {
	let print = r"printf '5\033[0m\r\b\t\177\302\233\357\273\277 é 错\r\n'";
	let visible = r"5\x1b[0m\x0d\x08\x09\x7f\x9b\ufeff é 错";
	for mode in MODES {
		for program in [print, &format!("{print} >&2; exit 1")] {
			let report = report("controls", program, mode);
			assert!(report.contains(&format!("{visible}\n")), "{report}");
			assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
		}
	}
}

#[test]
fn spaces_and_invisible_marks_are_escaped_alike_in_both_reports() {
	let unseen =
		"\u{a0}\u{ad}\u{2000}\u{200b}\u{200f}\u{2028}\u{202f}\u{205f}\u{2060}\u{206f}\u{3000}";
	let neighbours = "¡¬®‐‧‰⁞⁰、步数";
	let escaped = unseen.chars().map(|c| format!(r"\u{:04x}", u32::from(c))).collect::<String>();
	for mode in MODES {
		let report = report("unseen", &format!("echo '5{unseen}{neighbours}'"), mode);
		assert!(report.contains(&format!("5{escaped}{neighbours}\n")), "{report}");
	}
}

#[test]
fn an_extra_empty_line_is_wrong_and_named() {
	for mode in MODES {
		let report = report("empty line", "echo 5; echo", mode);
		assert!(report.starts_with("WA ") && report.contains("(empty line)\n"), "{report}");
	}
}

#[test]
fn a_stack_trace_keeps_its_indent_and_a_stray_byte_hides_no_code() {
	let shown = stderr_shown("trace", r"printf '\tat Main\n\302\033c\000\n'", MODES[0]);
	assert_eq!(shown, ["\tat Main", "\u{fffd}\\x1bc?"]);
}
