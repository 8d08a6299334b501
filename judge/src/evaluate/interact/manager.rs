//! CMS's interactor, the manager, which talks through named files and prints the score.
//!
//! The files are pipes that a program has as descriptors and opens under `/proc/self/fd`. So the
//! relay, and the order of verdicts, are those of any interactive run.

use std::io;

use super::{Ends, Host, attach, file};
use crate::evaluate::bench::{Bench, Case};
use crate::execute::Invocation;
use crate::problem::Channel;
use crate::program::Tool;
use crate::{Result, Rules};

const INPUT: &str = "input.txt";

impl Channel {
    /// For the program's pair of pipes with this number: one to read, and then one to write.
    fn names(self, pair: usize) -> [String; 2] {
        let descriptors = if self == Self::SwappedFifos { [4, 3] } else { [3, 4] };
        descriptors.map(|descriptor| format!("/proc/self/fd/{}", descriptor + 2 * pair))
    }
}

impl Rules {
    pub(super) fn connect_instance(
        &self,
        instance: &mut Invocation,
        number: usize,
    ) -> io::Result<Ends> {
        let ends = attach(instance)?;
        let mut args = Vec::new();
        if self.channel != Channel::Streams {
            instance.pipes.extend(instance.stdin.take().into_iter().chain(instance.stdout.take()));
            args.extend(self.channel.names(0));
        }
        args.extend((self.instances > 1).then(|| number.to_string()));
        instance.args.splice(0..0, args);
        Ok(ends)
    }
}

impl Bench<'_> {
    /// With the ends for each instance.
    ///
    /// Closing a FIFO must end it, so the manager gets no end to write to: opening the other end by
    /// name makes one. Until it has, the judge holds one in its place.
    pub(super) fn managing(&self, tool: &Tool, case: Case) -> Result<(Invocation, Vec<Host>)> {
        let Rules { channel, instances, .. } = self.suite.rules;
        let names = (0..instances).flat_map(|pair| channel.names(pair));
        let args: Vec<_> = names.chain(tool.args.iter().cloned()).collect();
        let mut manager = self.judge.tool_invocation(&args, case.bounds)?;
        manager.stdin = Some(self.open(case.input)?);
        manager.place = vec![(INPUT.to_owned(), self.open(case.input)?)];
        let mut hosts = Vec::new();
        for _ in 0..instances {
            let ((input, to_manager), (from_manager, held)) = (io::pipe()?, io::pipe()?);
            manager.pipes.extend([file(input), file(from_manager.try_clone()?)]);
            hosts.push(((from_manager, to_manager), Some(held)));
        }
        Ok((manager, hosts))
    }
}
