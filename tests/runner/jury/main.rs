//! The part of `run_tests.sh` that thinks about boards. The script starts and limits
//! processes; the jury sets their puzzles and looks into their answers.
//!
//! It is called as `jury FOLDER COMMAND VALUE [ARGUMENT]...`, with the arguments of a
//! case, whose input is the file `case` in FOLDER.
//!
//! - `rounds COUNT` and `shortest-first COUNT` print a plan: how many puzzles in all and
//!   in an input, then each input's boards on a line.
//! - `fill -` writes the files `input` and `answer` for the plan's line on stdin.
//! - `check FILE` judges FILE as the output for `input`: `AC LONGER` or `WA PUZZLE REASON`.
//! - `explain PUZZLE` prints what helps with a failure on that puzzle of `input`, or on `all`.
//! - `short -` prints the constants and the `main` of a short submission.
//!
//! If it cannot, it prints the reason in place of that, and exits with 1.

#![allow(clippy::incompatible_msrv)] // Only what a judge builds has to suit Rust 1.38.

#[allow(dead_code)] // Only the solver's own binary calls its `main`.
#[path = "../../../src/main.rs"]
pub mod solver;

pub mod case;
pub mod check;
#[allow(dead_code)] // The test suite uses more of it.
pub mod oracle;
pub mod pattern;
pub mod plan;
pub mod puzzles;
pub mod random;
pub mod settings;

use case::{digits, Case};
use check::Verdict;
use pattern::Pattern;
use puzzles::Puzzle;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

type Printed = Result<String, Box<dyn Error>>;

fn main() -> ExitCode {
    let args: Vec<String> = env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    match obey(&args[1..]) {
        Ok(text) => {
            print!("{text}");
            ExitCode::SUCCESS
        }
        Err(reason) => {
            println!("{reason}");
            ExitCode::FAILURE
        }
    }
}

fn obey(args: &[String]) -> Printed {
    let [folder, command, value, case_args @ ..] = args else {
        return Err("the jury is for run_tests.sh to call".into());
    };
    let folder = Path::new(folder);
    let case = Case::new(case_args)?;
    match command.as_str() {
        "rounds" => rounds(&case, &fs::read(folder.join("case"))?, value.parse()?),
        "shortest-first" => Ok(shortest_first(value.parse()?)),
        "fill" => fill(&case, folder),
        "check" => verdict(&case, &fs::read(folder.join("input"))?, &fs::read(value)?),
        "explain" => {
            let wrong = if value == "all" { None } else { Some(value.parse()?) };
            Ok(check::explain(&case, &fs::read(folder.join("input"))?, wrong)?)
        }
        "short" => Ok(settings::short_main(&case, &fs::read(folder.join("case"))?)?),
        _ => Err(format!("the jury has no command {command}").into()),
    }
}

fn rounds(case: &Case, input: &[u8], count: usize) -> Printed {
    let pattern = Pattern::new(case, input)?;
    let asks_unsolvable = case.options.output.unsolvable.is_some();
    let inputs = plan::in_rounds(&pattern.puzzles, case.goal(), asks_unsolvable, count);
    for puzzles in &inputs {
        pattern.fill(puzzles)?; // A pattern that fails must do so before any solver is blamed.
    }
    Ok(write_plan(&inputs))
}

fn shortest_first(count: usize) -> String {
    let inputs: Vec<_> = plan::shortest_first(count).into_iter().map(|one| vec![one]).collect();
    write_plan(&inputs)
}

fn write_plan(inputs: &[Vec<Puzzle>]) -> String {
    let per_input = inputs.first().map_or(0, Vec::len);
    let mut plan = format!("{} {per_input}\n", inputs.len() * per_input);
    for puzzles in inputs {
        let boards: Vec<String> = puzzles.concat().into_iter().map(digits).collect();
        plan += &(boards.join(" ") + "\n");
    }
    plan
}

fn fill(case: &Case, folder: &Path) -> Printed {
    let line = io::read_to_string(io::stdin())?;
    let puzzles = Case::new(&[])?.puzzles(line.as_bytes())?;
    let input = Pattern::new(case, &fs::read(folder.join("case"))?)?.fill(&puzzles)?;
    fs::write(folder.join("answer"), case.answers(input.as_bytes())?)?;
    fs::write(folder.join("input"), input)?;
    Ok(String::new())
}

fn verdict(case: &Case, input: &[u8], output: &[u8]) -> Printed {
    Ok(match check::check(case, input, &String::from_utf8_lossy(output))? {
        Verdict::Accepted { longer } => format!("AC {longer}\n"),
        Verdict::Wrong { puzzle: Some(index), reason } => format!("WA {index} {reason}\n"),
        Verdict::Wrong { puzzle: None, reason } => format!("WA all {reason}\n"),
    })
}
