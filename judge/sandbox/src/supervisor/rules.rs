//! Landlock rules for a run: the view, the working folder, its own streams and its own `/proc` entry.

use std::fs::File;
use std::os::fd::{AsFd, OwnedFd};
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope,
};
use rustix::fs::{Mode, OFlags, open};

use super::scratch::Scratch;
use super::view::{Entry, Kind, NULL};
use super::{Result, Step};

/// Later versions add nothing that the seccomp filter does not already deny.
const NEWEST_USED: u32 = 6;
const FIRST_WITH_SIGNALS: u32 = 6;

/// Asks the kernel, since the crate's best-effort mode would quietly enforce nothing.
pub fn landlock_version() -> u32 {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the kernel reads no attributes.
    let version =
        unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, ASK_VERSION) };
    u32::try_from(version).unwrap_or(0).min(NEWEST_USED)
}

pub struct Rules {
    version: u32,
    grants: Vec<(OwnedFd, BitFlags<AccessFs>)>,
}

impl Rules {
    pub fn new(version: u32, view: &[Entry], scratch: &Scratch) -> Result<Self> {
        let mut rules = Self { version, grants: Vec::new() };
        let abi = rules.abi();
        for entry in view {
            let access = match entry.kind {
                Kind::Link(_) => continue,
                Kind::File if entry.path == Path::new(NULL) => AccessFs::from_file(abi),
                Kind::File => AccessFs::ReadFile | AccessFs::Execute,
                Kind::Folder => AccessFs::from_read(abi),
            };
            rules.grants.push((handle(&entry.path)?, access));
        }
        rules.grants.push((handle(scratch.path())?, AccessFs::from_all(abi)));
        Ok(rules)
    }

    pub fn confines_signals(&self) -> bool {
        self.version >= FIRST_WITH_SIGNALS
    }

    /// Made in the supervisor, so that the cost is not counted as the program's CPU time.
    pub fn for_run(&self, [input, output, errors]: &[File; 3]) -> Result<RulesetCreated> {
        let mut ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        ruleset = ruleset.handle_access(AccessFs::from_all(self.abi())).step("Landlock")?;
        if self.confines_signals() {
            ruleset = ruleset.scope(Scope::from_all(self.abi())).step("Landlock")?;
        }
        let mut ruleset = ruleset.create().step("creating a Landlock ruleset")?;
        for (path, access) in &self.grants {
            ruleset = ruleset.add_rule(PathBeneath::new(path, *access)).step("Landlock")?;
        }
        // Opening /dev/stdin is checked against the file behind it. Pipes and memory files need no
        // rule, and the kernel refuses one for them.
        let writing = AccessFs::from_file(self.abi()) & !AccessFs::Execute;
        for (stream, access) in
            [(input, AccessFs::ReadFile.into()), (output, writing), (errors, writing)]
        {
            let _ = (&mut ruleset).add_rule(PathBeneath::new(stream.as_fd(), access));
        }
        Ok(ruleset)
    }

    fn abi(&self) -> ABI {
        ABI::from(self.version as i32)
    }
}

/// Confines the calling child. Runtimes find their stack and executable through `/proc/self`.
pub fn enforce(ruleset: RulesetCreated) -> Result<()> {
    let own =
        PathBeneath::new(handle(Path::new("/proc/self"))?, AccessFs::ReadFile | AccessFs::ReadDir);
    ruleset.add_rule(own).step("Landlock")?.restrict_self().step("enforcing Landlock").map(drop)
}

pub fn handle(path: &Path) -> Result<OwnedFd> {
    open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())
        .step(format_args!("opening {}", path.display()))
}
