//! What a worker accepts, and how files reach it and leave again.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::peer::Peer;
use super::{Nats, skips_slow_or_cannot_run, verdict_and_worker, wait_for_workers};
use crate::class::{RIGHT, submit};
use crate::common::{Desk, MANIFEST};

fn size_of(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| size_of(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |file| file.len()),
    }
}

#[test]
fn a_false_file_in_the_store_is_replaced_and_a_bad_job_is_refused() {
    if skips_slow_or_cannot_run() {
        return;
    }
    let nats = Nats::new();
    let (class, worker, peer) = (nats.class(), nats.worker("a"), Peer::of(&nats));
    wait_for_workers(&class, 1);
    let mut jobs = peer.subscribe("agon.jobs.*");
    submit(&class.anna, RIGHT);
    let (subject, mut assignment) = peer.next(&mut jobs);

    let source = format!("{RIGHT}  # new");
    let (digest, jetstream) = (blake3::hash(source.as_bytes()).to_string(), peer.jetstream());
    peer.runtime.block_on(async {
        let bucket = jetstream.get_object_store("agon").await.unwrap();
        bucket.put(digest.as_str(), &mut "print(0)".as_bytes()).await.unwrap();
    });
    assert_eq!(verdict_and_worker(&submit(&class.anna, &source)), ("AC", Some("a")));

    let job: Value = serde_json::from_str(assignment["job"]["text"].as_str().unwrap()).unwrap();
    let trace = worker.desk.path("trace");
    let changes = [
        ("/submission/Program/language/locate/python3", json!(["touch", trace]), "settings lack"),
        ("/submission/Program/language/readable", json!([worker.desk.path("")]), "settings lack"),
        ("/submission/Program/files/0/0", json!("../outside.py"), "damaged"),
        ("/version", json!(99), "another version"),
    ];
    let mut notes = peer.subscribe("agon.notes.test");
    peer.publish(&subject, "no job at all");
    for (attempt, (place, value, cause)) in changes.into_iter().enumerate() {
        let mut changed = job.clone();
        *changed.pointer_mut(place).unwrap() = value;
        assignment["job"]["text"] = changed.to_string().into();
        (assignment["sender"], assignment["attempt"]) = ("test".into(), attempt.into());
        peer.publish(&subject, &assignment.to_string());
        assert_eq!(peer.next(&mut notes).1["attempt"], json!([attempt, "started"]));
        let (_, note) = peer.next(&mut notes);
        assert!(note["attempt"][1]["failed"].as_str().unwrap().contains(cause), "{note}");
    }
    assert!(!trace.exists() && worker.desk.read("log").contains("is no job"));
}

#[test]
fn the_store_and_the_cache_keep_their_sizes_and_a_long_job_passes_through_them() {
    if skips_slow_or_cannot_run() {
        return;
    }
    let (nats, desk, home) =
        (Nats::on(Desk::new(), &["--store-size", "16MiB"]), Desk::new(), Desk::new());
    home.write("home/settings.toml", "cache_size = \"12MiB\"");
    let worker = nats.worker_on(home, "a", &["--languages", "python"]);
    for problem in 0..8 {
        let folder = format!("problems/p{problem}");
        desk.write(&format!("{folder}/problem.toml"), MANIFEST)
            .write(&format!("{folder}/tests/1.in"), format!("{problem} 1\n{}", " ".repeat(4 << 20)))
            .write(&format!("{folder}/tests/1.out"), format!("{}\n", problem + 1))
            .write(&format!("class/Anna/p{problem}.py"), RIGHT);
    }
    // Its job and its report are each too long for one message.
    desk.write("problems/long/problem.toml", MANIFEST).write("class/Anna/long.py", "print(0)");
    for test in 0..2000 {
        let name = format!("problems/long/tests/{}{test}", "x".repeat(100));
        desk.write(&format!("{name}.in"), "1 2\n").write(&format!("{name}.out"), "3\n");
    }
    let ran = desk.agon(&["grade", "class", "--nats", &nats.url]).exits(0);
    assert_eq!(ran.says("800").stderr.trim(), "Judged by: a (9)");
    assert!(size_of(&nats.desk.path("")) < 24 << 20);
    assert!(size_of(&worker.desk.path("home/cache")) < 16 << 20);
}
