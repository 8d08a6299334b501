//! Finds out by trial whether a package's own grader only adds up the scores of some groups, as one
//! does whose cap they cannot pass.

use std::collections::BTreeSet;

use super::Reader;
use crate::model::{Result, msg};
use crate::packages::import::importer::Run;
use crate::packages::import::package::LazyFile;

/// Up to this many groups, every set of them is tried.
const FEW_GROUPS: usize = 6;

/// The scores that groups of these points can get together, each all or nothing.
pub fn outcomes(points: &[f64]) -> Vec<Vec<f64>> {
    let count = points.len();
    let sets: BTreeSet<Vec<bool>> = if count <= FEW_GROUPS {
        (0..1 << count).map(|set| (0..count).map(|group| set >> group & 1 == 1).collect()).collect()
    } else {
        let rules: [fn(usize, usize) -> bool; 4] =
            [|a, b| a == b, |a, b| a != b, |a, b| a < b, |a, b| a >= b];
        let with = |rule: fn(usize, usize) -> bool| {
            (0..=count).map(move |at| (0..count).map(|group| rule(group, at)).collect())
        };
        rules.into_iter().flat_map(with).collect()
    };
    let scores = |set: &Vec<bool>| {
        set.iter().zip(points).map(|(passes, worth)| f64::from(*passes) * worth).collect()
    };
    sets.iter().map(scores).collect()
}

impl Reader<'_> {
    /// `before` are the lines that it reads ahead of the groups' marks.
    pub(super) fn grader_adds_up(
        &mut self,
        args: &[String],
        before: &str,
        outcomes: &[Vec<f64>],
    ) -> Result<bool> {
        let Some(grader) = self.only_program_in("graders")? else { return Ok(false) };
        let grader = self.importer.build(&grader)?;
        for scores in outcomes {
            let mark =
                |score: &f64| format!("{} {score}\n", if *score > 0.0 { "AC" } else { "WA" });
            let marks =
                LazyFile::of(before.to_owned() + &scores.iter().map(mark).collect::<String>());
            let run = Run { args: args.to_vec(), stdin: Some(&marks), ..Run::default() };
            let printed = self.importer.run(&grader, run)?.stdout.head(200)?;
            let printed = String::from_utf8_lossy(&printed);
            let score = match printed.split_whitespace().collect::<Vec<_>>()[..] {
                ["AC", score] => score.parse().unwrap_or(f64::INFINITY),
                _ => 0.0,
            };
            if (score - scores.iter().sum::<f64>()).abs() > 1e-6 {
                return Ok(false);
            }
        }
        self.draft.notes.push(msg!("icpc-grader-adds-up"));
        Ok(true)
    }
}
