//! Our solver with a case's arguments, run in memory.

use super::oracle::Tiles;
use super::puzzles::Puzzle;
use super::solver::options::{self, Command, Options};
use super::solver::{self, input, Failure};
use std::io;

pub struct Case {
    pub options: Options,
}

impl Case {
    pub fn new(args: &[String]) -> Result<Case, String> {
        match options::parse(args).map_err(|cause| format!("bad arguments: {cause}"))? {
            Command::Solve(options) => Ok(Case { options }),
            Command::Print(_) => Err("its arguments ask for the help or the version".into()),
        }
    }

    pub fn goal(&self) -> Option<Tiles> {
        self.options.input.goal.map(|goal| *goal.tiles())
    }

    /// The puzzles that our solver reads in this input.
    pub fn puzzles(&self, mut text: &[u8]) -> Result<Vec<Puzzle>, String> {
        let mut reader = input::Reader::new(&self.options.input);
        let mut puzzles = Vec::new();
        loop {
            let batch = reader.read(&mut text);
            puzzles.extend(batch.puzzles.iter().map(|one| [*one.start.tiles(), *one.goal.tiles()]));
            if !batch.more.map_err(refused)? {
                return Ok(puzzles);
            }
        }
    }

    /// What our solver prints for this input.
    pub fn answers(&self, mut text: &[u8]) -> Result<String, String> {
        let mut out = Vec::new();
        match solver::run(&self.options, &mut text, &mut out, &mut io::sink()) {
            Ok(()) => Ok(String::from_utf8_lossy(&out).into_owned()),
            Err(Failure::Input(cause) | Failure::Usage(cause)) => Err(refused(cause)),
            Err(Failure::Write(error)) => Err(error.to_string()),
        }
    }
}

fn refused(cause: String) -> String {
    format!("our solver refuses its input: {cause}")
}

pub fn digits(board: Tiles) -> String {
    board.iter().map(u8::to_string).collect()
}

/// Our solver's letters for a shortest path, if there is one, and its drawing after them.
pub fn shortest_path(puzzle: Puzzle) -> Result<Option<(String, String)>, String> {
    let case = Case::new(&["--moves".into(), "--path".into()])?;
    let text = case.answers(puzzle.map(digits).join(" ").as_bytes())?;
    Ok(match text.split_once('\n') {
        Some(("-1", _)) | None => None,
        Some((letters, drawing)) => Some((letters.into(), drawing.into())),
    })
}
