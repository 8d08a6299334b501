//! The kinds of task: what rules on a submission's output, with only the settings that apply to it.

use serde::{Deserialize, Serialize};

use super::{Compare, Result};

/// `P` is a program: a call to its file in a problem, and its stored sources in a suite.
///
/// `full_points` is what testlib's `points X` is out of. `max_passes` is the most times that a
/// submission is run on one test. `instances` of a submission talk to a manager at once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TaskType<P> {
    Compare(Compare),
    TestlibChecker {
        checker: P,
        full_points: f64,
    },
    /// A checker, if there is one, reads what the interactor wrote.
    TestlibInteractor {
        interactor: P,
        checker: Option<P>,
        full_points: f64,
    },
    IcpcChecker {
        checker: P,
        max_passes: usize,
    },
    IcpcInteractor {
        interactor: P,
        max_passes: usize,
    },
    CmsChecker {
        checker: P,
    },
    CmsManager {
        manager: P,
        channel: Channel,
        instances: usize,
    },
}

/// How a checker or an interactor is called, and how it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Protocol {
    #[default]
    Testlib,
    Icpc,
    Cms,
}

/// How a submission reaches a CMS manager.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Channel {
    #[default]
    Streams,
    /// Each program's arguments name the file that it reads, and then the one that it writes.
    Fifos,
    SwappedFifos,
}

impl Channel {
    pub const NAMES: [(&str, Self); 3] =
        [("streams", Self::Streams), ("fifos", Self::Fifos), ("swapped-fifos", Self::SwappedFifos)];
}

impl<P> TaskType<P> {
    pub fn checker(&self) -> Option<&P> {
        match self {
            Self::TestlibChecker { checker, .. }
            | Self::IcpcChecker { checker, .. }
            | Self::CmsChecker { checker } => Some(checker),
            Self::TestlibInteractor { checker, .. } => checker.as_ref(),
            _ => None,
        }
    }

    pub fn interactor(&self) -> Option<&P> {
        match self {
            Self::TestlibInteractor { interactor, .. }
            | Self::IcpcInteractor { interactor, .. } => Some(interactor),
            Self::CmsManager { manager, .. } => Some(manager),
            _ => None,
        }
    }

    pub fn programs(&self) -> impl Iterator<Item = &P> {
        self.checker().into_iter().chain(self.interactor())
    }

    /// The default where a program rules instead.
    pub fn compare(&self) -> Compare {
        if let Self::Compare(how) = self { *how } else { Compare::default() }
    }

    pub fn protocol(&self) -> Protocol {
        match self {
            Self::IcpcChecker { .. } | Self::IcpcInteractor { .. } => Protocol::Icpc,
            Self::CmsChecker { .. } | Self::CmsManager { .. } => Protocol::Cms,
            _ => Protocol::Testlib,
        }
    }

    pub fn full_points(&self) -> f64 {
        use TaskType::*;
        match self {
            TestlibChecker { full_points, .. } | TestlibInteractor { full_points, .. } => {
                *full_points
            }
            _ => 1.0,
        }
    }

    pub fn max_passes(&self) -> usize {
        use TaskType::*;
        match self {
            IcpcChecker { max_passes, .. } | IcpcInteractor { max_passes, .. } => *max_passes,
            _ => 1,
        }
    }

    pub fn channel(&self) -> Channel {
        if let Self::CmsManager { channel, .. } = self { *channel } else { Channel::Streams }
    }

    pub fn instances(&self) -> usize {
        if let Self::CmsManager { instances, .. } = self { *instances } else { 1 }
    }

    /// Whether a test is more than one output that an answer can be written for.
    pub fn is_dialogue(&self) -> bool {
        self.interactor().is_some() || self.max_passes() > 1
    }

    /// The same task, with each program replaced.
    pub fn try_map<Q>(&self, map: impl Fn(&P) -> Result<Q>) -> Result<TaskType<Q>> {
        use TaskType::*;
        Ok(match *self {
            Compare(how) => Compare(how),
            TestlibChecker { ref checker, full_points } => {
                TestlibChecker { checker: map(checker)?, full_points }
            }
            TestlibInteractor { ref interactor, ref checker, full_points } => {
                let checker = checker.as_ref().map(&map).transpose()?;
                TestlibInteractor { interactor: map(interactor)?, checker, full_points }
            }
            IcpcChecker { ref checker, max_passes } => {
                IcpcChecker { checker: map(checker)?, max_passes }
            }
            IcpcInteractor { ref interactor, max_passes } => {
                IcpcInteractor { interactor: map(interactor)?, max_passes }
            }
            CmsChecker { ref checker } => CmsChecker { checker: map(checker)? },
            CmsManager { ref manager, channel, instances } => {
                CmsManager { manager: map(manager)?, channel, instances }
            }
        })
    }
}
