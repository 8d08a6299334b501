//! What one run of a program is given: limits, arguments, streams and files.

use std::fs::File;
use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};

use crate::engine::capture;
use crate::engine::store::Store;
use crate::model::limits::MAX_TEST_SIZE;
use crate::model::{Bound, Locale, Result, Rules, Test, bounds};

pub struct Invocation {
    pub limits: Limits,
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
    /// Each is a new memory file unless it is given.
    pub stdin: Option<File>,
    pub stdout: Option<File>,
    pub stderr: Option<File>,
    /// Descriptors 3, 4 and so on.
    pub pipes: Vec<File>,
    /// The other end of `stdout`, for a program that may close it and go on.
    pub output_reader: Option<File>,
    pub place: Vec<(String, File)>,
    pub collect: Vec<String>,
    pub scratch: ByteSize,
    /// Whether its [`Remote`] will be asked what it is doing.
    pub is_observed: bool,
    /// The one processor to run on.
    pub processor: Option<usize>,
}

impl Invocation {
    pub fn new(limits: Limits) -> Self {
        let scratch = limits.output.max(ByteSize::mib(64)) + ByteSize::mib(64);
        Self {
            limits,
            args: Vec::new(),
            env: Vec::new(),
            stdin: None,
            stdout: None,
            stderr: None,
            pipes: Vec::new(),
            output_reader: None,
            place: Vec::new(),
            collect: Vec::new(),
            scratch,
            is_observed: false,
            processor: None,
        }
    }

    /// Another run like this one, without the files that it was given.
    pub fn again(&self) -> Self {
        let args = self.args.clone();
        let env = self.env.clone();
        let collect = self.collect.clone();
        Self { args, env, collect, ..Self::new(self.limits) }
    }

    /// What a problem's own programs start from: generous limits, and the test's bounds.
    pub fn for_tool(locale: Locale, args: &[String], bounds: &[Bound]) -> Result<Self> {
        let limits = Limits::new(Duration::from_secs(30), ByteSize::mib(2048), MAX_TEST_SIZE);
        Ok(Self {
            args: args.to_vec(),
            env: vec![
                ("AGON_BOUNDS".to_owned(), bounds::encode(bounds)),
                ("AGON_LANG".to_owned(), locale.code().to_owned()),
            ],
            stdout: Some(capture::memory_file()?),
            scratch: ByteSize(4 * MAX_TEST_SIZE.0),
            ..Self::new(limits)
        })
    }

    /// Gives it the input on its standard input, in the problem's named file, or both.
    pub fn connect_input(&mut self, rules: &Rules, open: impl Fn() -> Result<File>) -> Result<()> {
        if rules.input_file.is_none() || rules.standard_streams {
            self.stdin = Some(open()?);
        }
        if let Some(name) = &rules.input_file {
            let input = open()?;
            self.make_room(capture::length(&input)?.min(MAX_TEST_SIZE.0));
            self.place.push((name.clone(), input));
        }
        self.collect.extend(rules.output_file.clone());
        Ok(())
    }

    /// Gives it a test's own arguments and files.
    pub fn add_test(&mut self, test: &Test, store: &Store) -> Result<()> {
        self.args.extend_from_slice(&test.overrides.args);
        for (name, blob) in &test.files {
            store.audit(blob)?;
            self.place.push((name.clone(), store.open_file(blob)?));
            self.make_room(blob.size);
        }
        Ok(())
    }

    /// In coarse steps, so that a problem's tests share a sandbox.
    fn make_room(&mut self, bytes: u64) {
        self.scratch.0 += bytes.next_multiple_of(ByteSize::mib(64).0);
    }
}
