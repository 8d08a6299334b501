//! A problem that is not stored anywhere: for a source that has only tests beside it, or only a
//! generator and a brute force.

use std::path::Path;
use std::time::Duration;

use agon_sandbox::ByteSize;

use crate::model::limits::DEFAULT_OUTPUT_LIMIT;
use crate::model::{
    Call, Compare, Folder, Input, Locale, Localized, Problem, Rules, Subtask, TaskType, TestSource,
};

/// Generous, since the real limit is not known.
const UNKNOWN_TIME_LIMIT: Duration = Duration::from_secs(5);

impl Problem {
    /// The generator gets a seed as its argument, and the brute force is trusted.
    pub fn improvised(
        generator: &Path,
        brute: &Path,
        validator: Option<&Path>,
        checker: Option<&Path>,
    ) -> Self {
        let call = |file: &Path| Call::new(file.to_string_lossy().into_owned(), Vec::new());
        let mut problem = Self::without_tests("stress");
        problem.folder = Folder::on_disk(".");
        problem.rules.time_limit = Duration::from_secs(2);
        problem.tests.push(seeded_test(call(generator)));
        problem.reference = Some(call(brute));
        problem.validators.extend(validator.map(call));
        if let Some(checker) = checker.map(call) {
            problem.task = TaskType::TestlibChecker { checker, full_points: 1.0 };
        }
        problem
    }

    /// One that has no files, and compares outputs token by token.
    pub fn without_tests(name: &str) -> Self {
        Self {
            id: name.to_owned(),
            title: Localized(vec![(Locale::En, name.to_owned())]),
            folder: Folder::bundled(&[]),
            rules: Rules {
                time_limit: UNKNOWN_TIME_LIMIT,
                memory_limit: ByteSize::mib(1024),
                output_limit: DEFAULT_OUTPUT_LIMIT,
                input_file: None,
                output_file: None,
                standard_streams: false,
                output_only: false,
                exam: false,
                exact_time_limit: false,
            },
            bounds: Vec::new(),
            groups: vec![Subtask::default()],
            tests: Vec::new(),
            own_cases: Vec::new(),
            own_sources: Vec::new(),
            binary: false,
            task: TaskType::Compare(Compare::Tokens),
            intended_score: 0.0,
            validators: Vec::new(),
            validators_left_out: Vec::new(),
            reference: None,
            graders: Vec::new(),
            includes: Vec::new(),
            build_options: Default::default(),
            standard_of: Default::default(),
            solution_files: Vec::new(),
            processes: false,
            strict: true,
            is_handout: false,
            prefers_pypy: false,
            topics: Vec::new(),
            difficulty: None,
            picture: Vec::new(),
            spare_calls: Vec::new(),
        }
    }
}

/// A test that is in no group. It only tells `stress` to call this generator with a seed.
pub(super) fn seeded_test(generator: Call) -> TestSource {
    let call = Call { args: vec!["0".to_owned()], seed_at: Some(0), ..generator };
    TestSource::new(String::new(), 0, Input::Generated(call), None)
}
