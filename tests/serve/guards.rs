//! Who may ask, and how much.

use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::json;

use crate::client::{Site, desk, order};
use crate::common::{Ran, SUM_IN_C};

const JSON: &str = "Content-Type: application/json";

#[test]
fn another_site_can_neither_submit_nor_read() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let (port, body) = (site.port, order("submit", "sum", SUM_IN_C).to_string());
    let rebound = format!("Host: rebound.example:{port}");
    let own = format!("Origin: http://127.0.0.1:{port}");
    let cases: [(&[&str], &str); 11] = [
        (&[&rebound], "only at 127.0.0.1"),
        (&[&rebound, &format!("Origin: http://rebound.example:{port}")], "only at 127.0.0.1"),
        (&["Host: localhost.example"], "only at 127.0.0.1"),
        (&["Host: localhost:1@example"], "only at 127.0.0.1"),
        (&["Host: localhost", &rebound], "only at 127.0.0.1"),
        (&["Origin: http://other.example"], "another site"),
        (&["Origin: null"], "another site"),
        (&["Origin: http://127.0.0.1:1"], "another site"),
        (&[&own, "Origin: http://other.example"], "another site"),
        (&["Sec-Fetch-Site: same-site"], "another site"),
        (&["Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"], "another site"),
    ];
    for (headers, words) in cases {
        site.ask("POST /api/jobs", &[headers, &[JSON]].concat(), body.as_bytes())
            .refuses(403, words);
        site.ask("GET /api/submissions", headers, b"").refuses(403, words);
    }
    // What a form can send, from a browser too old to say where it comes from.
    for kind in ["text/plain", "application/x-www-form-urlencoded", "text/plain; application/json"]
    {
        let kind = format!("Content-Type: {kind}");
        site.ask("POST /api/jobs", &[&kind], body.as_bytes()).refuses(415, "application/json");
    }
    assert_eq!(site.get("/api/jobs").json(), json!([]));
    assert_eq!(site.get("/api/submissions").json(), json!([]));
    let preflight = site.ask("OPTIONS /api/jobs", &["Origin: http://other.example"], b"").is(403);
    assert_eq!(preflight.header("access-control-allow-origin"), None);

    site.ask("GET /api/submissions", &[&own, "Sec-Fetch-Site: same-origin"], b"").is(200);
    site.ask("GET /api/submissions", &["Host: localhost:9", "Origin: http://localhost:9"], b"")
        .is(200);
    site.ask("GET /", &["Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"], b"").is(200);
    site.ask("GET /", &["Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: iframe"], b"").is(403);
}

/// Only root can be someone else. For others, this tests that the owner is admitted.
#[test]
fn another_user_is_refused() {
    const NOBODY: u32 = 65534;
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let script = format!(
        "exec 3<>/dev/tcp/127.0.0.1/{}; printf 'GET /api/submissions HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' >&3; cat <&3",
        site.port
    );
    let mut client = Command::new("bash");
    client.args(["-c", &script]).current_dir("/");
    Ran::of(&mut client, "").says("200 OK");
    if rustix::process::geteuid().is_root() {
        Ran::of(client.uid(NOBODY), "").says("403").says("another user");
    }
}

#[test]
fn the_page_allows_nothing_but_its_own_files() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let [first, second] = ["/", "/problems/%3Cb%3E"].map(|path| site.get(path).is(200));
    let policy = first.header("content-security-policy").unwrap();
    assert!(policy.starts_with("default-src 'none'; script-src 'self';"), "{policy}");
    assert!(!policy.contains("unsafe") && policy.contains("frame-ancestors 'none'"), "{policy}");
    assert_ne!(
        Some(policy),
        second.header("content-security-policy"),
        "the nonce is new each time"
    );
    assert!(!second.text().contains("<b>"));
    site.get("/nowhere").is(404);

    let script = site.get("/assets/app.js").is(200);
    assert_eq!(script.header("x-content-type-options"), Some("nosniff"));
    let held = format!("If-None-Match: {}", script.header("etag").unwrap());
    assert!(site.ask("GET /assets/app.js", &[&held], b"").is(304).body.is_empty());
    assert!(site.get("/assets/licences.txt").text().contains("katex"));
    assert_eq!(site.get("/api/course").header("cache-control"), Some("no-store"));
}

#[test]
fn only_attachments_are_served_and_none_can_run() {
    let desk = desk();
    desk.write("problems/sum/attachments/σχήμα 1.svg", "<svg/>")
        .write("problems/sum/attachments/page.html", "<p>\r\n")
        .write("problems/sum/attachments/.private", "86421")
        .write("problems/sum/attachments/c/stub.c", "")
        .write("problems/lessons/one.md", "# One\n")
        .write("problems/lessons/attachments/a.png", "png");
    symlink("../tests/secret.out", desk.path("problems/sum/attachments/link.txt")).unwrap();
    symlink("tests", desk.path("problems/slow/attachments")).unwrap();
    let site = Site::of(&desk, &[]);
    let get = |name: &str| site.get(&format!("/api/problems/sum/attachments/{name}"));
    let image = get("%CF%83%CF%87%CE%AE%CE%BC%CE%B1%201.svg").is(200);
    assert_eq!(image.header("content-type"), Some("image/svg+xml"));
    assert!(image.header("content-security-policy").unwrap().ends_with("sandbox"));
    let page = get("page.html").is(200);
    assert_eq!(page.header("content-disposition"), Some("attachment"));
    assert_eq!(page.header("content-type"), Some("application/octet-stream"));
    assert_eq!(page.body, b"<p>\r\n");
    assert_eq!(site.get("/api/lessons/one/attachments/a.png").body, b"png");
    let absolute = desk.path("problems/sum/tests/secret.out").display().to_string();
    for name in
        ["../tests/secret.out", "..%2Ftests%2Fsecret.out", "link.txt", ".private", "%00", &absolute]
    {
        get(name).refuses(404, "has no file");
    }
    site.get("/api/problems/slow/attachments/secret.out").is(404);
    assert_eq!(site.get("/api/problems/slow").json()["attachments"], json!([]));
    assert_eq!(
        site.get("/api/problems/sum").json()["attachments"],
        json!(["page.html", "c/stub.c"])
    );
    get("c%2Fstub.c").is(200);
    site.get("/api/problems/sum/inputs.zip").is(404);
    for id in ["problems%2Fsum", "..%2Fproblems%2Fsum", "%2E%2E"] {
        site.get(&format!("/api/problems/{id}")).refuses(404, "no problem");
    }
}

#[test]
fn bad_requests_are_refused_in_words() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let with = |key: &str, value: &str| {
        let mut order = order("submit", "sum", SUM_IN_C);
        order[key] = value.into();
        site.send("POST /api/jobs", &order)
    };
    with("problem", "none").refuses(404, "no problem called “none”");
    with("language", "cobol").refuses(400, "cobol");
    with("kind", "verify").refuses(400, "cannot be read");
    with("sorce", "").refuses(400, "sorce");
    with("source", " \n").refuses(400, "empty");
    with("source", &"/".repeat(5 << 20)).refuses(400, "4 MiB");
    with("file", "../sum.c").refuses(400, "without folders");
    let post = |body: &[u8]| site.ask("POST /api/jobs", &[JSON], body);
    post(&vec![b' '; (16 << 20) + 1]).refuses(413, "16 MiB");
    post(b"\xff").refuses(400, "cannot be read");
    post("[".repeat(100_000).as_bytes()).refuses(400, "cannot be read");
    site.get("/api/submissions/0").refuses(404, "no submission 0");
    site.get("/api/submissions/one").refuses(400, "cannot be read");
    site.get("/api/submissions?limit=-1").refuses(400, "cannot be read");
    site.get("/api/jobs/none").refuses(404, "no longer known");
    site.get("/api/none?lang=el").refuses(404, "δεν υπάρχει");
    site.ask("DELETE /api/course", &[], b"").refuses(405, "method");
    assert_eq!(site.get("/api/jobs").json(), json!([]));
}

#[test]
fn a_full_queue_refuses_and_then_accepts_again() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    site.block();
    let waiting: Vec<_> = (0..100).map(|_| site.start(&order("test", "sum", SUM_IN_C))).collect();
    assert_eq!(site.get(&waiting[99]).json()["ahead"], 100);
    let submission = order("submit", "sum", SUM_IN_C);
    site.send("POST /api/jobs", &submission).refuses(429, "queue is full");
    assert_eq!(site.get("/api/jobs").json(), json!([]), "a refusal leaves no ticket");
    site.get("/api/course").is(200);
    site.send(&format!("POST {}/cancel", waiting[0]), &json!({})).is(200);
    site.start(&submission);
}

#[test]
fn a_port_in_use_is_explained() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    desk.agon(&["serve", "--port", &site.port.to_string()])
        .exits(2)
        .says("is in use")
        .says("--port 0");
}
