//! A job is written out on one machine, and judged on another that can only fetch files by digest.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io;

use agon_judge::{BuildChoices, Fault, Job, Problem, Report, Request, Submission, Verdict};
use serde_json::{Value, json};

use crate::machine::{MANIFEST, Machine, SUM};

const KIT_CHECKER: &str = r#"fn main() {
    let mut checker = kit::Checker::from_env();
    if checker.output.int() != checker.answer.int() {
        kit::reject("not the sum");
    }
    checker.finish()
}"#;

/// Also returns the digests that the worker asked for.
fn send(job: &Job, from: &Machine, to: &Machine) -> (Report, Vec<String>) {
    let arrived = Job::from_bytes(&job.to_bytes()).unwrap();
    let fetched = RefCell::new(Vec::new());
    let fetch = |digest: &str| {
        fetched.borrow_mut().push(digest.to_owned());
        from.judge.job_file(digest)
    };
    (to.judge.evaluate(&arrived, fetch, &|_| ()).unwrap(), fetched.into_inner())
}

/// The worker cannot read the problem, for its folder is gone.
fn judge_elsewhere(server: &Machine, problem: &Problem, submission: &Submission) -> Report {
    let job = server.job(problem, submission);
    fs::remove_dir_all(problem.folder.path_of("")).unwrap();
    send(&job, server, &Machine::new()).0
}

fn without_measurements(report: &Report) -> Value {
    let mut report = report.clone();
    for test in &mut report.tests {
        test.cpu_ms = 0.0;
        test.wall_ms = 0.0;
        test.memory_kib = 0;
    }
    serde_json::to_value(report).unwrap()
}

pub fn a_job_is_judged_alike_from_an_empty_cache() {
    let subtasks = "
        [[subtask]]\nname = 'small'\npoints = 33.3\ngenerate = ['echo 1 2', 'echo 2 1']
        [[subtask]]\nname = 'large'\npoints = 66.7\ngenerate = ['echo 3000000000 1']";
    let echo =
        "#include <stdio.h>\nint main(int n, char **w) { printf(\"%s %s\\n\", w[1], w[2]); }";
    let server = Machine::new();
    let problem = server.problem(&[
        ("problem.toml", &format!("{MANIFEST}{subtasks}")),
        ("samples/1.in", "5 5\n"),
        ("generators/echo.c", echo),
        ("solutions/reference.c", SUM),
        ("checker.rs", KIT_CHECKER),
    ]);
    let overflows = server.submission("mine.c", &SUM.replace("a + b", "(long)(int)(a + b)"));
    let job = server.job(&problem, &overflows);
    let at_home = server.judge.judge(&problem, &overflows, Request::default(), &|_| ()).unwrap();
    fs::remove_dir_all(problem.folder.path_of("")).unwrap();

    let worker = Machine::new();
    let (report, mut fetched) = send(&job, &server, &worker);
    assert_eq!((report.verdict, report.score), (Verdict::Wa, 33.3));
    assert_eq!(report.tests[3].message, "not the sum");
    assert_eq!(without_measurements(&report), without_measurements(&at_home));
    fetched.sort();
    assert_eq!(fetched, Vec::from_iter(job.digests()), "each listed file is fetched once");

    let (again, fetched) = send(&job, &server, &worker);
    assert_eq!((again.score, fetched.len()), (33.3, 0));
}

pub fn a_job_carries_its_language_and_the_sources_name() {
    let settings = "[languages.strict]\nname = 'Strict C'\nextensions = ['sc']\ntime_factor = 1.5
        compile = 'gcc -x c -Werror=unused-variable -o program {main}'
        run = '{build}/program'\nkeep = ['program']";
    let server = Machine::with(settings, 2);
    assert!(Machine::new().judge.languages().named("strict").is_err());

    let report = judge_elsewhere(&server, &server.sum_with(&[]), &server.submission("a.sc", SUM));
    assert_eq!((report.verdict, report.limits.time_ms), (Verdict::Ac, 7500.0));
    assert_eq!(report.language, "strict");

    let unused = server.submission("η λύση μου.sc", "int main(void) { int unused; }");
    let report = judge_elsewhere(&server, &server.sum_with(&[]), &unused);
    assert_eq!(report.verdict, Verdict::Ce);
    assert!(report.compile_log.contains("η λύση μου.sc:1:"), "{}", report.compile_log);
}

pub fn a_job_carries_an_interactor_and_a_grader() {
    let interactor = "#include <stdio.h>
        int main(void) { int sum; puts(\"1 2\"); fflush(stdout); return scanf(\"%d\", &sum) != 1 || sum != 3; }";
    let grader = format!("long add(long, long);\n{}", SUM.replace("a + b", "add(a, b)"));
    let server = Machine::new();
    for (operator, verdict) in [("+", Verdict::Ac), ("-", Verdict::Wa)] {
        let problem =
            server.sum_with(&[("interactor.c", interactor), ("graders/grader.c", &grader)]);
        let source = format!("long add(long a, long b) {{ return a {operator} b; }}");
        let report = judge_elsewhere(&server, &problem, &server.submission("add.c", &source));
        assert_eq!(report.verdict, verdict, "{report:?}");
    }
}

pub fn a_job_carries_outputs() {
    let server = Machine::new();
    let problem = server.sum_with(&[
        ("problem.toml", &format!("{MANIFEST}output_only = true")),
        ("tests/2.in", "2 2\n"),
        ("tests/2.out", "4\n"),
    ]);
    let mut outputs = Submission::outputs();
    outputs.add_output(&server.judge, "1.out", "3 \n".as_bytes()).unwrap();
    let report = judge_elsewhere(&server, &problem, &outputs);
    let verdicts: Vec<_> = report.tests.iter().map(|test| test.verdict).collect();
    assert_eq!(verdicts, [Verdict::Ac, Verdict::Wa]);
}

pub fn a_job_is_made_without_a_compiler() {
    let settings = "[languages.c]\ncompile = 'no-such-compiler {main}'";
    let server = Machine::with(settings, 2);
    let problem = server.sum_with(&[("checker.c", "not even C")]);
    let submission = server.submission("sum.c", SUM);
    assert_eq!(server.job(&problem, &submission).digests().len(), 4);
    assert!(server.judge.judge(&problem, &submission, Request::default(), &|_| ()).is_err());
}

pub fn a_missing_or_altered_file_is_the_judges_fault() {
    let server = Machine::new();
    let job = server.job(&server.sum_with(&[]), &server.submission("sum.c", SUM));
    let worker = Machine::new();
    let missing = |_: &str| io::Result::<File>::Err(io::ErrorKind::NotFound.into());
    let failures = [
        (worker.judge.evaluate(&job, missing, &|_| ()), "could not be fetched"),
        (worker.judge.evaluate(&job, |_| Ok("1 3\n".as_bytes()), &|_| ()), "other contents"),
        (worker.judge.evaluate(&job, |_| Ok(io::repeat(b'1')), &|_| ()), "other contents"),
    ];
    for (result, cause) in failures {
        let error = result.unwrap_err();
        assert!(error.fault() == Fault::Judge && error.to_string().contains(cause), "{error}");
    }
    assert_eq!(send(&job, &server, &worker).0.verdict, Verdict::Ac);
    assert!(server.judge.job_file("../../settings.toml").is_err());
}

/// Why a sound job is refused, once the value at `pointer` is replaced.
fn refusal(job: &Job, pointer: &str, value: Value) -> String {
    let mut json: Value = serde_json::from_slice(&job.to_bytes()).unwrap();
    Job::from_bytes(json.to_string().as_bytes()).unwrap();
    *json.pointer_mut(pointer).unwrap_or_else(|| panic!("no {pointer}")) = value;
    let error = Job::from_bytes(json.to_string().as_bytes()).expect_err(pointer);
    assert_eq!(error.fault(), Fault::Judge);
    error.to_string()
}

pub fn a_malformed_job_is_refused() {
    let server = Machine::new();
    let job = server.job(&server.sum_with(&[]), &server.submission("sum.c", SUM));
    let damages = [
        ("/suite/tests/0/input/digest", json!("../../../etc/passwd")),
        ("/suite/tests/0/answer/digest", json!("")),
        ("/suite/tests/0/input/size", json!(u64::MAX)),
        ("/suite/tests/0/group", json!(2)),
        ("/suite/tests", json!([])),
        ("/suite/groups", json!([])),
        ("/suite/groups/1/tests/0", json!(1)),
        ("/suite/rules/output_file", json!("/etc/passwd")),
        ("/suite/rules/time_limit/secs", json!(u64::MAX)),
        ("/suite/rules/memory_limit", json!(u64::MAX)),
        ("/submission", json!({ "Outputs": [] })),
        ("/submission/Program/files", json!([])),
        ("/submission/Program/files/0/0", json!("../main.c")),
        ("/submission/Program/language/run", json!([])),
        ("/submission/Program/language/time_factor", json!(-1)),
    ];
    for (pointer, value) in damages {
        assert!(refusal(&job, pointer, value).contains("damaged"), "{pointer}");
    }
    let bytes = job.to_bytes();
    assert!((0..bytes.len()).all(|length| Job::from_bytes(&bytes[..length]).is_err()));
}

pub fn a_job_for_another_kit_or_version_is_refused() {
    let server = Machine::new();
    let problem = server.sum_with(&[("checker.rs", KIT_CHECKER)]);
    let job = server.job(&problem, &server.submission("sum.c", SUM));
    let kit = "/suite/task/TestlibChecker/checker/program/build_with/RustKit";
    for (pointer, value) in [("/version", json!(99)), (kit, json!("0".repeat(64)))] {
        assert!(refusal(&job, pointer, value).contains("another version of Agon"), "{pointer}");
    }
}

pub fn the_users_own_headers_travel_with_the_job() {
    let server = Machine::new();
    let [source, header] = ["mine.c", "sum.h"].map(|name| server.home.path().join(name));
    fs::write(&source, "#include \"sum.h\"\n").unwrap();
    fs::write(&header, SUM).unwrap();
    let c = server.judge.languages().named("c").unwrap();
    let mut submission = Submission::from_file(c, &source).unwrap();
    submission.add_own_files(&BuildChoices::default(), &[]).unwrap();
    fs::remove_file(header).unwrap();
    assert_eq!(judge_elsewhere(&server, &server.sum_with(&[]), &submission).verdict, Verdict::Ac);
}
