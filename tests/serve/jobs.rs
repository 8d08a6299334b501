//! Judging through the API.

use std::fs::File;
use std::io::{Cursor, Read};
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{PRINTS_THREE, SLEEPER, Site, add_sum, desk, is_over, order};
use crate::common::{MANIFEST, SUM_IN_C, lacks};

#[test]
fn the_browser_and_the_command_line_share_verdicts_and_history() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let tested = site.judged(&order("test", "sum", PRINTS_THREE));
    assert_eq!((&tested["report"]["verdict"], &tested["submission"]), (&json!("AC"), &json!(null)));
    let wrong = site.judged(&order("submit", "sum", PRINTS_THREE));
    assert_eq!((&wrong["report"]["verdict"], &wrong["submission"]), (&json!("WA"), &json!(1)));
    assert_eq!(wrong["report"]["failure"]["output"]["lines"][0]["mark"], json!([0, 1]));

    desk.write("sum.c", SUM_IN_C).agon(&["submit", "sum", "sum.c"]).exits(0);
    let same = |path: &str, args: &[&str]| {
        assert_eq!(
            site.get(path).json(),
            desk.agon(&[args, &["--json"]].concat()).json(),
            "{path}"
        );
    };
    same("/api/submissions", &["history"]);
    same("/api/submissions/1", &["history", "--show", "1"]);
    same("/api/submissions/2/diff/1", &["history", "--diff", "2"]);
    assert_eq!(site.get("/api/submissions?before=2&limit=1").json()[0]["id"], 1);
    assert_eq!(site.get("/api/problems/sum").json()["solved"], true);
}

#[test]
fn submissions_at_once_each_get_their_own_verdict() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let kinds = [
        (SUM_IN_C, "AC"),
        (PRINTS_THREE, "WA"),
        ("int main(void) { return 1; }", "RE"),
        ("?", "CE"),
    ];
    std::thread::scope(|scope| {
        for (source, verdict) in kinds.into_iter().cycle().take(20) {
            let site = &site;
            scope.spawn(move || {
                let mut order = order("submit", "sum", source);
                order["no_diagnose"] = true.into();
                let job = site.judged(&order);
                let kept = site.get(&format!("/api/submissions/{}", job["submission"])).json();
                assert_eq!([&job["report"]["verdict"], &kept["verdict"]], [verdict; 2], "{job}");
                assert_eq!(kept["source"], source);
            });
        }
    });
    assert_eq!(site.get("/api/submissions").json().as_array().unwrap().len(), 20);
}

#[test]
fn results_come_test_by_test_and_a_run_can_be_cancelled() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let stalls = format!(
        "#include <unistd.h>\n{}",
        SUM_IN_C.replace("printf", "if (a > 1) sleep(150); printf")
    );
    let job = site.start(&order("submit", "slow", &stalls));
    let behind = site.start(&order("submit", "sum", SLEEPER));
    let partway =
        site.follow(&job, |job| job["done"] == 1 && job["stage"] == "running").pop().unwrap();
    assert_eq!((&partway["tests"][0]["verdict"], &partway["total"]), (&json!("AC"), &json!(2)));
    assert_eq!(site.get(&format!("{job}?skip=1")).json()["tests"], json!([]));
    site.ask(&format!("DELETE {job}"), &[], b"").refuses(409, "cancelled");

    for cancelled in [&behind, &job] {
        site.send(&format!("POST {cancelled}/cancel"), &json!({})).is(200);
        assert_eq!(site.finished(cancelled)["stage"], "cancelled");
    }
    assert_eq!(site.judged(&order("submit", "sum", SUM_IN_C))["submission"], 1);
    assert_eq!(site.get(&format!("{job}/request")).json()["source"], stalls);
    site.ask(&format!("DELETE {job}"), &[], b"").is(200);
    let left = site.get("/api/jobs").json();
    assert_eq!((left.as_array().unwrap().len(), &left[0]["stage"]), (1, &json!("cancelled")));
}

#[test]
fn own_input_is_run_with_the_problems_files_and_grader() {
    let desk = desk();
    add_sum(&desk, "files", &format!("{MANIFEST}input_file = \"a.in\"\noutput_file = \"a.out\"\n"));
    add_sum(&desk, "graded", MANIFEST);
    let grader = format!("long add(long, long);\n{}", SUM_IN_C.replace("a + b", "add(a, b)"));
    desk.write("problems/graded/graders/grader.c", grader);
    let site = Site::of(&desk, &[]);
    let run = |problem: &str, source: &str| {
        let mut order = order("run", problem, source);
        order["input"] = "\u{feff}40 2\r\n".into();
        site.judged(&order)["report"].take()
    };
    let reopens = "{ freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout);";
    for (problem, source) in [
        ("sum", SUM_IN_C),
        ("files", &SUM_IN_C.replace('{', reopens)),
        ("graded", "long add(long a, long b) { return a + b; }"),
    ] {
        let report = run(problem, source);
        assert_eq!(
            (&report["stdout"], &report["verdict"]),
            (&json!("42\n"), &json!(null)),
            "{report}"
        );
        assert_eq!(report["limits"]["time_ms"], 1000.0);
    }
    assert!(run("files", SUM_IN_C)["message"].as_str().unwrap().contains("a.out"));
    assert!(run("sum", "\n?")["compile_log"].as_str().unwrap().contains("sum.c:2:"));
    let languages = site.get("/api/problems/graded").json()["languages"].take();
    assert_eq!((languages.as_array().unwrap().len(), &languages[0]["id"]), (1, &json!("c")));
    assert_eq!(site.get("/api/submissions").json(), json!([]));
}

#[test]
fn an_output_only_task_gives_its_inputs_and_takes_outputs() {
    let desk = desk();
    add_sum(&desk, "answers", &format!("{MANIFEST}output_only = true\n"));
    let site = Site::of(&desk, &[]);
    let inputs = site.get("/api/problems/answers/inputs.zip").is(200).body;
    let (mut inputs, mut text) =
        (zip::ZipArchive::new(Cursor::new(inputs)).unwrap(), String::new());
    inputs.by_name("secret.in").unwrap().read_to_string(&mut text).unwrap();
    assert_eq!((text.as_str(), inputs.len()), ("86420 1\n", 2));
    let outputs = |name: &str, base64: &str| json!({ "kind": "submit", "problem": "answers", "outputs": [{ "name": name, "base64": base64 }] });
    assert_eq!(site.judged(&outputs("secret.out", "ODY0MjE="))["report"]["score"], 100);
    assert_eq!(site.judged(&outputs("secret.out", "MA=="))["report"]["verdict"], "WA");
    let broken = site.judged(&outputs("all.zip", "MA=="));
    assert!(broken["error"].as_str().unwrap().starts_with("all.zip: "), "{broken}");
    site.send("POST /api/jobs", &outputs("../secret.out", "")).refuses(400, "without folders");
    site.send("POST /api/jobs", &order("submit", "answers", SUM_IN_C)).refuses(400, "output-only");
}

#[test]
fn an_exam_hides_the_tests_from_every_route() {
    let desk = desk();
    add_sum(&desk, "exam", &format!("{MANIFEST}feedback = \"exam\"\n"));
    desk.write("problems/sum/hints.en.md", "## Add\n").write("wrong.c", PRINTS_THREE);
    let assert_discreet = |seen: Vec<Value>| {
        let text = json!(seen).to_string();
        assert!(text.contains("\"WA\""), "{text}");
        for secret in
            ["secret", "86420 1", "\"86421", "counterexample", "\"total\":2", "\"tests\":[1]"]
        {
            assert!(!text.contains(secret), "{secret} in {text}");
        }
    };
    let everything = |site: &Site, problem: &str| {
        let mut order = order("submit", problem, PRINTS_THREE);
        order["all"] = true.into();
        let mut seen = site.follow(&site.start(&order), is_over);
        let kept = format!("/api/submissions/{}", seen.last().unwrap()["submission"]);
        seen.extend([kept, format!("/api/problems/{problem}")].map(|path| site.get(&path).json()));
        seen
    };
    let site = Site::of(&desk, &[]);
    let earlier = site.start(&order("submit", "sum", PRINTS_THREE));
    assert!(site.finished(&earlier).to_string().contains("86420 1"));
    assert_discreet(everything(&site, "exam"));

    let site = Site::of(&desk, &["--exam"]);
    assert_discreet(everything(&site, "sum"));
    assert_discreet(vec![site.get("/api/submissions/1").json(), site.get(&earlier).json()]);
    site.send("POST /api/problems/sum/hints", &json!({})).refuses(403, "exam");
    site.get("/api/problems/nim/editorial?reveal=true").refuses(403, "exam");
}

#[test]
fn a_finished_submission_keeps_its_report_in_the_record_alone() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let job = site.start(&order("submit", "sum", SUM_IN_C));
    assert_eq!(site.finished(&job)["report"]["verdict"], "AC");
    let record = rusqlite::Connection::open(desk.path("home/data/history.sqlite")).unwrap();
    let sql = "UPDATE content SET report = json_set(report, '$.compile_log', 'from the record')";
    record.execute(sql, []).unwrap();
    assert_eq!(site.get(&job).json()["report"]["compile_log"], "from the record");
}

#[test]
fn inputs_are_not_generated_beside_a_timed_run() {
    let desk = desk();
    add_sum(&desk, "answers", &format!("{MANIFEST}output_only = true\ngenerate = [\"three\"]\n"));
    desk.write("problems/answers/generators/three.c", PRINTS_THREE)
        .write("problems/answers/solutions/reference.c", PRINTS_THREE);
    let site = Site::of(&desk, &[]);
    let download = || site.get("/api/problems/answers/inputs.zip").is(200).body;
    // With everything in the cache, a download that did not wait would be over at once.
    let inputs = download();
    let blocker = site.block();
    site.get("/api/problems/sum/inputs.zip").is(404);
    std::thread::scope(|scope| {
        let again = scope.spawn(download);
        std::thread::sleep(Duration::from_secs(1));
        let has_waited = !again.is_finished();
        site.send(&format!("POST {blocker}/cancel"), &json!({})).is(200);
        assert_eq!(again.join().unwrap().len(), inputs.len());
        assert!(has_waited);
    });
}

#[test]
fn the_header_is_not_precompiled_beside_a_timed_run() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = desk();
    // It is wanted from the second source on, and the first is kept here.
    desk.write("home/cache/header-wanted", "an earlier source");
    let site = Site::of(&desk, &[]);
    let is_being_built = || {
        let marker = File::open(desk.path("home/cache/header-wanted")).unwrap();
        // Trying the lock could take it from the builder.
        let inode = format!(":{} ", marker.metadata().unwrap().ino());
        std::fs::read_to_string("/proc/locks").unwrap().contains(&inode)
    };
    let mut includes = order("run", "sum", "#include <bits/stdc++.h>\n#include \"missing\"\n");
    includes["language"] = "cpp".into();
    site.judged(&includes);
    assert!((0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_being_built()
    }));
    site.block();
    assert!(!is_being_built());
}

#[test]
fn a_small_failing_input_is_shown_while_the_search_goes_on() {
    let desk = desk();
    // It keeps the search from ending.
    desk.write("problems/sum/validator.c", SLEEPER)
        .write("problems/sum/solutions/reference.c", SUM_IN_C);
    let site = Site::of(&desk, &[]);
    let job = site.start(&order("submit", "sum", PRINTS_THREE));
    let job = site.follow(&job, |job| job["report"]["counterexample"].is_object()).pop().unwrap();
    let found = &job["report"]["counterexample"];
    assert_eq!((&job["stage"], &found["smallest"]), (&json!("diagnosing"), &json!(false)));
    assert_eq!(found["output"].as_str().unwrap().trim(), "3");
}
