//! CMS's interactor, the manager, which talks through named files and prints the score.
//!
//! The files are pipes that a program has as descriptors and opens under `/proc/self/fd`. So the
//! relay, and the order of verdicts, are those of any interactive run.

use std::io;

use super::{Ends, InteractorEnds, attach, file};
use crate::engine::run::Invocation;
use crate::engine::test_runner::{Case, TestRunner};
use crate::model::{Channel, Result, TaskType, Tool};

const INPUT: &str = "input.txt";

/// For the program's pair of pipes with this number: one to read, and then one to write.
fn pipe_names(channel: Channel, pair: usize) -> [String; 2] {
    let descriptors = if channel == Channel::SwappedFifos { [4, 3] } else { [3, 4] };
    descriptors.map(|descriptor| format!("/proc/self/fd/{}", descriptor + 2 * pair))
}

pub fn connect_instance(
    task: &TaskType<Tool>,
    instance: &mut Invocation,
    number: usize,
) -> io::Result<Ends> {
    let ends = attach(instance)?;
    let mut args = Vec::new();
    if task.channel() != Channel::Streams {
        instance.pipes.extend(instance.stdin.take().into_iter().chain(instance.stdout.take()));
        args.extend(pipe_names(task.channel(), 0));
    }
    args.extend((task.instances() > 1).then(|| number.to_string()));
    instance.args.splice(0..0, args);
    Ok(ends)
}

impl TestRunner<'_> {
    /// With the ends for each instance.
    ///
    /// Closing a FIFO must end it, so the manager gets no end to write to: opening the other end by
    /// name makes one. Until it has, the judge holds one in its place.
    pub fn manager_invocation(
        &self,
        tool: &Tool,
        case: Case,
    ) -> Result<(Invocation, Vec<InteractorEnds>)> {
        let instances = self.suite.task.instances();
        let names = (0..instances).flat_map(|pair| pipe_names(self.suite.task.channel(), pair));
        let args: Vec<_> = names.chain(tool.args.iter().cloned()).collect();
        let mut manager = Invocation::for_tool(self.context.locale, &args, case.bounds)?;
        manager.stdin = Some(self.open(case.input)?);
        manager.place = vec![(INPUT.to_owned(), self.open(case.input)?)];
        let mut ends = Vec::new();
        for _ in 0..instances {
            let (input, to_manager) = io::pipe()?;
            let (from_manager, held) = io::pipe()?;
            manager.pipes.extend([file(input), file(from_manager.try_clone()?)]);
            ends.push(((from_manager, to_manager), Some(held)));
        }
        Ok((manager, ends))
    }
}
