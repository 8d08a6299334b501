//! Runs a scenario: a text file of steps, each followed by the [facts](crate::facts) that held for
//! the released binary. Its steps share one folder, and so one home and one cache.
//!
//! | line | meaning |
//! | --- | --- |
//! | `$ COMMAND` | runs Agon, and gives `@exit`, `@text`, `@coloured` and its JSON |
//! | `read PATH` | gives `@exists`, and a file's `@text` and its JSON or CSV rows, or a folder's `@files` and `@checksum` |
//! | `start COMMAND` | starts a server |
//! | `> METHOD PATH [BODY]` | asks it, and gives `@status`, `@type`, `@text` and its JSON |
//! | `until FACT` | repeats the last step until the fact holds |
//! | `wait`, `interrupt` | lets the server end, or stops it; gives `@exit` and its JSON |
//! | `let NAME PATH` | from here on, `{NAME}` in a request stands for that string |
//! | `save PATH` | writes the last step's `@text` to a file, for a later scenario to `read` |
//! | `pin WORD...` | what to record of the last step: a `PATH`'s value, a `PATH:`'s type, all `types` or all `values` |
//! | an indented line | a recorded fact |

use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::facts::Outcome;
use crate::server::Server;
use crate::workspace::{Workspace, recorded_binary, release_folder};

const INDENT: &str = "    ";
const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// A job at one of these stages does not change again.
const ENDINGS: [&str; 3] = [r#"stage = "done""#, r#"stage = "failed""#, r#"stage = "cancelled""#];

/// Runs a scenario among all of the release's fixtures.
pub fn run(release: &str, name: &str) {
    let folder = release_folder(release);
    let workspace = Workspace::new(&[folder.join("given"), folder.join("written")]);
    run_in(&workspace, release, name);
}

/// Runs the scenario that makes `written/` from `given/`, and keeps the result if recording.
pub fn write_fixtures(release: &str) {
    let folder = release_folder(release);
    let workspace = Workspace::new(&[folder.join("given")]);
    run_in(&workspace, release, "writing");
    if recorded_binary().is_some() {
        workspace.save_new_files(&folder.join("given"), &folder.join("written"));
    }
}

fn run_in(workspace: &Workspace, release: &str, name: &str) {
    let path = release_folder(release).join(format!("{name}.txt"));
    let text = fs::read_to_string(&path).unwrap();
    let runner = Runner {
        workspace,
        server: None,
        names: Vec::new(),
        step: String::new(),
        outcome: Outcome::default(),
    };
    if recorded_binary().is_some() {
        fs::write(path, runner.record(&text)).unwrap();
    } else {
        runner.check(&format!("{release}/{name}.txt"), &text);
    }
}

struct Runner<'a> {
    workspace: &'a Workspace,
    server: Option<Server>,
    /// Each `{NAME}`, and what it stands for.
    names: Vec<(String, String)>,
    /// The last step, which gave `outcome`.
    step: String,
    outcome: Outcome,
}

impl Runner<'_> {
    /// The scenario with its facts written afresh.
    fn record(mut self, text: &str) -> String {
        let mut recorded = String::new();
        for line in text.lines().filter(|line| !line.starts_with(INDENT)) {
            self.perform(line);
            recorded += &format!("{line}\n");
            for word in line.strip_prefix("pin ").unwrap_or_default().split_whitespace() {
                for fact in self.outcome.facts(word) {
                    recorded += &format!("{INDENT}{fact}\n");
                }
            }
        }
        recorded
    }

    fn check(mut self, file: &str, text: &str) {
        assert!(text.lines().any(|line| line.starts_with(INDENT)), "{file} has no facts");
        let mut faults = Vec::new();
        let mut is_step_named = false;
        for (number, line) in (1..).zip(text.lines()) {
            let Some(fact) = line.strip_prefix(INDENT) else {
                self.perform(line);
                is_step_named = false;
                continue;
            };
            if let Err(fault) = self.outcome.check(fact) {
                if !is_step_named {
                    eprintln!("{} gave:\n{}\n", self.step, self.outcome.log);
                    faults.push(self.step.clone());
                    is_step_named = true;
                }
                faults.push(format!("{INDENT}{file}:{number}: {fault}"));
            }
        }
        assert!(faults.is_empty(), "what was released has changed:\n{}", faults.join("\n"));
    }

    fn perform(&mut self, line: &str) {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        self.outcome = match verb {
            "" | "#" | "pin" => return,
            "let" => return self.define(rest),
            "save" => return self.workspace.save(rest, &self.outcome),
            "until" => return self.repeat_until(rest),
            "$" => self.workspace.run(rest),
            "read" => self.workspace.read(rest),
            ">" => self.request(rest),
            "wait" => self.server.take().expect("a server").wait(),
            "interrupt" => self.server.take().expect("a server").interrupt(),
            "start" => {
                let (server, outcome) = Server::start(self.workspace.command(rest));
                self.server = Some(server);
                outcome
            }
            _ => panic!("not a step: {line}"),
        };
        self.step = line.to_owned();
    }

    fn request(&self, line: &str) -> Outcome {
        let mut line = line.to_owned();
        for (name, value) in &self.names {
            line = line.replace(name, value);
        }
        self.server.as_ref().expect("a server").request(&line)
    }

    fn define(&mut self, definition: &str) {
        let (name, path) = definition.split_once(' ').unwrap();
        let Some(value) = self.outcome.select(path).first().and_then(|value| value.as_str()) else {
            panic!("{}\n`{path}: string` is gone from {}", self.step, self.outcome.log);
        };
        self.names.push((format!("{{{name}}}"), value.to_owned()));
    }

    fn repeat_until(&mut self, fact: &str) {
        let start = Instant::now();
        while let Err(fault) = self.outcome.check(fact) {
            let Self { step, outcome, .. } = &self;
            let has_ended = ENDINGS.iter().any(|ending| outcome.check(ending).is_ok());
            if has_ended || start.elapsed() > LONGEST_WAIT {
                panic!("{step}\n{fault} in {}", outcome.log);
            }
            thread::sleep(Duration::from_millis(50));
            self.perform(&step.clone());
        }
    }
}
