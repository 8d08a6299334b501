//! A program that has been built.

use std::sync::Arc;

use crate::engine::store::Build;
use crate::engine::toolchain::Toolchain;
use crate::model::Program;

#[derive(Clone)]
pub struct Executable {
    pub build: Arc<Build>,
    pub toolchain: Arc<Toolchain>,
    pub program: Program,
    /// Its name among the prebuilt programs, which share one build.
    pub prebuilt_name: Option<&'static str>,
    /// Whether it was built with sanitizers or debug checks.
    pub has_checks: bool,
    /// For `--debug`, the same program with checks.
    pub checked: Option<Box<Executable>>,
}

impl Executable {
    pub fn new(build: Arc<Build>, toolchain: Arc<Toolchain>, program: &Program) -> Self {
        let program = program.clone();
        Self { build, toolchain, program, prebuilt_name: None, has_checks: false, checked: None }
    }
}
