//! A problem that is not stored anywhere, for `stress`.

use std::path::Path;
use std::time::Duration;

use agon_sandbox::ByteSize;

use crate::model::limits::DEFAULT_OUTPUT_LIMIT;
use crate::model::{
    Call, Compare, Folder, Input, Localized, Problem, Rules, Subtask, TaskType, TestSource,
};

impl Problem {
    /// The generator gets a seed as its argument, and the brute force is trusted.
    pub fn improvised(
        generator: &Path,
        brute: &Path,
        validator: Option<&Path>,
        checker: Option<&Path>,
    ) -> Self {
        let call = |file: &Path| Call::new(file.to_string_lossy().into_owned(), Vec::new());
        let generator = Call { args: vec!["0".to_owned()], seed_at: Some(0), ..call(generator) };
        Self {
            id: "stress".to_owned(),
            title: Localized::default(),
            folder: Folder::on_disk("."),
            rules: Rules {
                time_limit: Duration::from_secs(2),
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
            tests: vec![TestSource::new(String::new(), 0, Input::Generated(generator), None)],
            binary: false,
            task: match checker.map(call) {
                Some(checker) => TaskType::TestlibChecker { checker, full_points: 1.0 },
                None => TaskType::Compare(Compare::Tokens),
            },
            intended_score: 0.0,
            validators: Vec::from_iter(validator.map(call)),
            reference: Some(call(brute)),
            graders: Vec::new(),

            includes: Vec::new(),
            build_options: Default::default(),
            standard_of: Default::default(),
            solution_files: Vec::new(),
            processes: false,
            strict: true,
        }
    }
}
