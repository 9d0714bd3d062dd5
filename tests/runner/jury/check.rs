//! Output that is not the expected text: whether its moves pass anyway, or what is wrong.

use super::case::{digits, shortest_path, Case};
use super::oracle::play;
use super::puzzles::Puzzle;

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// So many of its paths are longer than the shortest.
    Accepted { longer: usize },
    /// The index of the first puzzle that is wrong, if known, and how, if that needs saying.
    Wrong { puzzle: Option<usize>, reason: String },
}

/// Judges `output`, which has been tidied and differs from our solver's for `input`.
pub fn check(case: &Case, input: &[u8], output: &str) -> Result<Verdict, String> {
    let puzzles = case.puzzles(input)?;
    let answers = case.answers(input)?;
    if answers.lines().count() != puzzles.len() {
        return Ok(Verdict::Wrong { puzzle: None, reason: String::new() }); // As with `--path`.
    }
    let mut lines = output.lines();
    let mut longer = 0;
    for (index, (&puzzle, expected)) in puzzles.iter().zip(answers.lines()).enumerate() {
        let line = lines.next().unwrap_or(""); // No output is the path of no moves.
        if line == expected.trim_end() {
            continue;
        }
        let shortest = if case.options.output.moves { shortest_path(puzzle)? } else { None };
        let reason = match shortest {
            Some((letters, _)) => {
                let case_number = &expected[..expected.len() - letters.len()];
                match replay(puzzle, case_number, line) {
                    Ok(length) => {
                        longer += usize::from(length > letters.len());
                        continue;
                    }
                    Err(reason) => reason,
                }
            }
            None if puzzles.len() > 1 => format!("it should be {expected:?}"),
            None => String::new(),
        };
        let place = if puzzles.len() > 1 { format!("answer {}: ", index + 1) } else { "".into() };
        return Ok(Verdict::Wrong { puzzle: Some(index), reason: place + &reason });
    }
    let reason = match lines.next() {
        Some(_) => "more lines than puzzles",
        None if case.options.output.moves => return Ok(Verdict::Accepted { longer }),
        None => "fewer lines than puzzles",
    };
    Ok(Verdict::Wrong { puzzle: None, reason: reason.into() })
}

/// How many moves follow `case_number` on this line, if they solve the puzzle.
fn replay([start, goal]: Puzzle, case_number: &str, line: &str) -> Result<usize, String> {
    let Some(letters) = line.strip_prefix(case_number) else {
        return Err(format!("it should begin with {case_number:?}"));
    };
    if let Some(other) = letters.chars().find(|&c| !"udlr".contains(c)) {
        return Err(format!("there is a path, but {other:?} is none of the moves u, d, l, r"));
    }
    let mut board = start;
    for (number, letter) in (1..).zip(letters.chars()) {
        board = play(board, letter)
            .ok_or_else(|| format!("move {number} ({letter}) leaves the board"))?;
    }
    if board != goal {
        return Err(format!("the path ends at {}, not at {}", digits(board), digits(goal)));
    }
    Ok(letters.len())
}

/// What helps to understand a failure on `input`. `wrong` is the puzzle at fault, if known.
pub fn explain(case: &Case, input: &[u8], wrong: Option<usize>) -> Result<String, String> {
    let puzzles = case.puzzles(input)?;
    let suspects = wrong.map_or(0..puzzles.len(), |index| index..index + 1);
    let mut text = String::new();
    for index in suspects.clone() {
        if puzzles.len() > 1 {
            text += &format!("Answer {}. ", index + 1);
        }
        let Some((letters, drawing)) = shortest_path(puzzles[index])? else {
            text += "There is no path: the boards differ in parity.\n";
            continue;
        };
        text += &format!("A shortest path, by the blank's moves: {letters}\n");
        if suspects.len() == 1 {
            text += &drawing;
        }
    }
    if puzzles[suspects].iter().any(|[start, goal]| start == goal) {
        text += "Here a start equals its goal. Some judges never ask this.\n";
    }
    if case.options.output.path {
        text += "A drawing is compared as text, so ties must go to the first of u, d, l, r.\n";
    }
    Ok(text)
}
