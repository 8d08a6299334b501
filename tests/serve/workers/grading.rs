//! `agon grade --nats`.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Nats, cannot_run};
use crate::class::RIGHT;
use crate::client::add_sum;
use crate::common::{Desk, MANIFEST, SUM_IN_C};

const GENERATOR: &str = "import random, sys
random.seed(' '.join(sys.argv[1:]))
print(*(random.randint(-int(sys.argv[1]), int(sys.argv[1])) for _ in 'ab'))";
const VALIDATOR: &str = "a, b = map(int, input().split())\nassert max(abs(a), abs(b)) <= 1000";
const DROPS_SIGNS: &str = "print(sum(abs(int(word)) for word in input().split()))";

/// `signed` has tests that a neighbour's generator makes, and a known mistake.
fn class() -> Desk {
    let desk = Desk::new();
    add_sum(&desk, "sum", &MANIFEST.replace("1s", "200ms"));
    let generate = "generators = \"../sum/generators\"\ngenerate = [\"pair 1000 x6\"]\n";
    let expected = "[\"signs.py\"]\nverdict = \"WA\"\nmistake = \"It drops the signs.\"\n";
    for (name, text) in [
        ("problems/sum/generators/pair.py", GENERATOR),
        ("problems/signed/problem.toml", &format!("{MANIFEST}{generate}")),
        ("problems/signed/samples/1.in", "1 2\r\n"),
        ("problems/signed/validator.py", VALIDATOR),
        ("problems/signed/solutions/reference.py", RIGHT),
        ("problems/signed/solutions/signs.py", DROPS_SIGNS),
        ("problems/signed/solutions/expected.toml", expected),
        ("problems/files/problem.toml", &format!("{MANIFEST}output_only = true\n")),
        ("problems/files/tests/1.in", "1 2\n"),
        ("problems/files/tests/1.out", "3\n"),
        ("class/Άννα/sum.c", SUM_IN_C),
        ("class/Άννα/signed.py", RIGHT),
        ("class/Άννα/files/1.out", "3\n"),
        ("class/Bo/sum.c", "int main(void) { return missing; }"),
        ("class/Bo/signed.py", &format!("{DROPS_SIGNS}  # my own")),
        ("class/Cy/sum.py", "print(3)"),
        ("class/Cy/signed.py", "print(1 // 0)"),
    ] {
        desk.write(name, text);
    }
    desk
}

/// Takes the workers' names out of the marks.
fn workers_of(book: &mut Value) -> Vec<Value> {
    let rows = book["students"].as_array_mut().unwrap().iter_mut();
    let cells = rows.flat_map(|row| row["results"].as_array_mut().unwrap());
    let judged = cells.filter(|cell| cell["status"] == "judged");
    judged.map(|cell| cell.as_object_mut().unwrap().remove("worker").unwrap_or_default()).collect()
}

#[test]
fn two_workers_give_the_table_and_the_explanations_that_one_machine_does() {
    if cannot_run() {
        return;
    }
    let (nats, desk) = (Nats::new(), class());
    let workers =
        ["a", "b"].map(|name| nats.worker_on(Desk::new(), name, &["--languages", "c,python"]));
    let grade = |flags: &[&str]| {
        let words = ["grade", "class", "--json", "--csv", "marks.csv", "--html", "page.html"];
        let ran = desk.agon(&[&words, flags].concat()).exits(0);
        assert_eq!(ran.stderr, "");
        let mut book = ran.json();
        book["changes"].take();
        (workers_of(&mut book), book, desk.read("marks.csv"))
    };
    let (names, remote, remote_sheet) = grade(&["--nats", &nats.url]);
    let (_, local, local_sheet) = grade(&[]);
    assert_eq!((&remote, remote_sheet), (&local, local_sheet));
    assert!(remote["mistakes"].is_array() && remote.to_string().contains("It drops the signs."));

    let distinct: BTreeSet<_> = names.iter().map(Value::as_str).collect();
    assert_eq!((names.len(), distinct), (7, [Some("a"), Some("b")].into()));
    // Three are diagnosed too. A compile error needs no worker for that.
    assert!(workers.iter().map(|worker| worker.jobs_done()).sum::<usize>() >= 7 + 3);
}

#[test]
fn what_no_worker_can_or_may_judge_is_judged_here() {
    if cannot_run() {
        return;
    }
    let (mut nats, desk) = (Nats::new(), Desk::new().sharing_cache());
    add_sum(&desk, "sum", MANIFEST);
    desk.write("class/Anna/sum.c", SUM_IN_C).write("class/Bo/sum.py", RIGHT);
    let _worker = nats.worker("a");
    let url = nats.url.clone();
    let grade = |flags: &[&str]| desk.agon(&[&["grade", "class", "--nats", &url], flags].concat());
    let mixed = grade(&[]).exits(0).says("no worker can take some of the jobs");
    let table = mixed.says("Judged by: this machine (1), a (1)").stdout;
    grade(&["--without-worker", "a"]).exits(0).says("Judged by: this machine (2)");
    nats.kill_and_wipe();
    let alone = grade(&[]).exits(0).says("no worker is in reach").says("does not answer");
    assert!(alone.stdout.starts_with(&table) && !alone.stderr.contains("agon:p"), "{alone:?}");
}
