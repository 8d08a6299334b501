//! CMS's interactor, the manager, which talks through two named files and prints the score.
//!
//! A shell moves a program's pipes from its standard streams to descriptors 3 and 4, which it then
//! opens by name. So the relay, and the order of verdicts, are those of any interactive run.

use super::bench::{Bench, Case};
use crate::execute::{Finished, Invocation};
use crate::problem::Channel;
use crate::program::Tool;
use crate::{Result, capture};

const INPUT: &str = "input.txt";
const SCORE: &str = "agon-score";

impl Channel {
    fn names(self) -> [String; 2] {
        let descriptors = if self == Self::SwappedFifos { [4, 3] } else { [3, 4] };
        descriptors.map(|descriptor| format!("/proc/self/fd/{descriptor}"))
    }

    /// What a submission prints beside its FIFOs is ignored.
    pub(super) fn connect(self, submission: &mut Invocation) {
        if self != Self::Streams {
            submission.args.splice(0..0, self.names());
            submission.redirections = Some("3<&0 4>&1 </dev/null >/dev/null".to_owned());
        }
    }
}

impl Bench<'_> {
    pub(super) fn managing(&self, tool: &Tool, case: Case) -> Result<Invocation> {
        let args = [&self.suite.rules.channel.names()[..], &tool.args].concat();
        let mut invocation = self.judge.tool_invocation(&args, case.bounds)?;
        invocation.place = vec![(INPUT.to_owned(), self.open(case.input)?)];
        invocation.collect = vec![SCORE.to_owned()];
        invocation.redirections = Some(format!("3<&0 4>&1 <{INPUT} >{SCORE}"));
        Ok(invocation)
    }
}

/// Puts what the manager printed where a checker's would be.
pub(super) fn restore_output(manager: &mut Finished) -> Result<()> {
    manager.stdout = manager.take_collected(SCORE).map_or_else(capture::memory_file, Ok)?;
    Ok(())
}
