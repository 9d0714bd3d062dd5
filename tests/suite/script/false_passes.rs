//! No AC without proof that this source, freshly built, printed the expected text.

use super::project::{assert_reports, Project, SCRATCH};
use crate::support::{execute, FIVE};
use std::process::Command;

const TOOLS: [&str; 13] = [
	"awk", "cat", "cmp", "dirname", "head", "mktemp", "printf", "readlink", "rm", "sleep", "tr",
	"wc", "xargs",
];

#[test]
#[ignore = "runs the script for each way that each tool can fail"]
fn a_wrong_solver_passes_nothing_whichever_tool_fails() {
	let project = Project::new("tools");
	// The solver is right on `a`, whose files are then there to be mistaken for later ones.
	project.case("a", "", "5\n");
	project.case("b", "", "6\n");
	project.case("c", "", "5\n");
	project.write("inputs/c.args", "6");
	project.case("d", "", "");
	let mut script = project.script_on(r#"echo "${1:-5}""#);
	script.arg("--with-args");
	for tool in TOOLS {
		// Silence is how cmp says that files are equal; from any other tool it is a failure.
		for failure in ["exit 1", "exit 2", "kill -KILL $$", "exit 0"] {
			if (tool, failure) != ("cmp", "exit 0") {
				script.env("PATH", project.path_with(tool, failure)).env("TMPDIR", &project.0);
				let outcome = execute(&mut script, "");
				let is_false = |line: &str| line.starts_with("AC") && line != "AC  a";
				assert!(
					outcome.code > 0 && !outcome.out.lines().any(is_false),
					"{tool}: {outcome:?}"
				);
			}
		}
	}
}

#[test]
fn a_failed_step_is_err_and_a_missing_tool_is_named() {
	let project = Project::new("steps");
	project.case("five", FIVE, "6\n");
	for tool in ["awk", "cat", "cmp", "sleep", "wc"] {
		// It never ends, so that a broken timer has to be noticed.
		let program = if tool == "sleep" { "tail -f /dev/null" } else { "echo 5" };
		let path = project.path_with(tool, "exit 2");
		let outcome = execute(project.script_on(program).env("PATH", path), "");
		assert!(outcome.code == 1 && outcome.out.starts_with("ERR five: "), "{tool}: {outcome:?}");
	}
	let only_dirname =
		r#"mkdir bin && ln -s "$(type -P dirname)" bin && PATH=$PWD/bin "$BASH" run_tests.sh"#;
	let outcome =
		execute(Command::new("bash").args(["-c", only_dirname]).current_dir(&project.0), "");
	outcome.assert_failed(2, "", &["cannot find awk"]);
}

#[test]
fn a_right_answer_is_err_if_the_reader_of_stderr_fails() {
	let project = Project::new("reader");
	project.case("five", FIVE, "5\n");
	let cat = format!(
		r#"for file in {SCRATCH}/stderr /dev/null; do [ /dev/fd/1 -ef "$file" ] && exit 2; done
		PATH=${{PATH#*:}} exec cat "$@""#
	);
	let mut script = project.script_on("echo 5");
	script.env("PATH", project.path_with("cat", &cat)).env("TMPDIR", &project.0);
	let outcome = execute(&mut script, "");
	assert!(outcome.code == 1 && outcome.out.starts_with("ERR five: "), "{outcome:?}");
}

#[test]
fn a_byte_order_mark_may_begin_a_users_files_but_not_an_answer() {
	let project = Project::linked("marks");
	project.write("inputs/marked.args", "\u{feff}--count-initial");
	for expected in ["6\n", "\u{feff}6\n"] {
		project.case("marked", FIVE, expected);
		for (mode, mark) in
			[(&["marked"][..], "+"), (&["--stress", "marked", "1"], "Actual:\n    ")]
		{
			assert_eq!(execute(project.script_on("echo 6").args(mode), "").code, 0);
			let report = execute(project.script_on("echo \u{feff}6").args(mode), "").out;
			let is_visible = report.contains(&format!("{mark}\\ufeff6\n"));
			assert!(report.starts_with("WA  ") && is_visible, "{report}");
		}
	}
}

#[test]
fn a_nul_byte_hides_nothing() {
	let project = Project::new("nul");
	project.case("cut", "31\0junk\n", "31\n");
	project.case("same", "3\u{0}1\n", "3\u{0}1\n");
	project.case("wide", "3\n", "3\0\n\0");
	let report = "WA  cut: the output has a NUL byte, shown as ?\n    (on stdout)\n    31?junk\n\
				  AC  same\n\
				  ERR wide: the expected file has NUL bytes; save it as UTF-8\n1 passed, 2 failed\n";
	assert_reports(&mut project.script_on("cat"), 1, report);
}

#[test]
fn the_binary_that_is_judged_is_built_from_the_present_source() {
	let project = Project::new("build \"quoted\"");
	project.copy("Cargo.toml");
	project.copy("Cargo.lock");
	project.case("five", FIVE, "5\n");
	let printing = |answer: u8| {
		project.write("src/main.rs", &format!("fn main() {{ println!(\"{answer}\"); }}"));
	};
	let assert_judges = |script: &mut Command, answer: u8| {
		let outcome = execute(script.env_remove("SOLVER"), "");
		assert!(outcome.code == 1 && outcome.out.contains(&format!("+{answer}\n")), "{outcome:?}");
	};
	printing(5);
	assert_reports(project.script().env_remove("SOLVER"), 0, "AC  five\n1 passed, 0 failed\n");

	printing(6);
	let mut backdate = Command::new("touch");
	backdate.args(["-t", "200001010000"]).arg(project.0.join("src/main.rs"));
	assert!(backdate.status().unwrap().success());
	assert_judges(&mut project.script(), 6);

	let version = execute(Command::new("rustc").arg("-vV"), "").out;
	let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
	printing(7);
	assert_judges(project.script().env("CARGO_BUILD_TARGET", host), 7);
	printing(8);
	project.write(".cargo/config.toml", &format!("build.target = \"{host}\"\n"));
	assert_judges(project.script().current_dir(&project.0), 8);

	let mut script = project.script();
	script.env_remove("SOLVER");
	project.write("src/main.rs", "not Rust");
	execute(&mut script, "").assert_failed(2, "", &["the build failed"]);
	script.env("PATH", project.path_with("cargo", "exit 0"));
	execute(&mut script, "").assert_failed(2, "", &["the build failed"]);
}

/// The script would take what was written of a plan or a ruling for the whole.
#[cfg(target_os = "linux")]
#[test]
fn a_jury_that_cannot_write_exits_with_2() {
	let project = Project::shared();
	let calls = r#". tests/runner/programs.sh; PROJECT=$PWD; build_jury
		"$JURY" . shortest-first 10 >/dev/full"#;
	let mut shell = std::process::Command::new("bash");
	shell.args(["-c", calls]).current_dir(&project.0);
	shell.envs(project.script().get_envs().filter_map(|(key, value)| Some((key, value?))));
	execute(&mut shell, "").assert_failed(2, "", &["run_tests.sh: cannot write"]);
}
