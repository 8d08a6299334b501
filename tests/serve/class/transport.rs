//! Cookies, other sites, a reverse proxy and TLS.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use super::{Class, desk};
use crate::common::{Ran, lacks};

#[test]
fn another_site_cannot_use_a_session_and_bodies_are_bounded() {
    let Class { site, anna, .. } = &Class::new();
    for header in ["Origin: http://other.example", "Sec-Fetch-Site: cross-site"] {
        anna.ask("POST /api/logout", &[header], b"").is(403);
    }
    anna.ask("GET /api/me", &["Host: other.example"], b"").refuses(403, "--public-url");
    anna.ask("GET /api/me", &[&format!("Origin: http://127.0.0.1:{}", site.port)], b"").is(200);
    let text = |length| json!({ "source": "x".repeat(length) });
    site.send("POST /api/login", &text(5000)).refuses(413, "4 KiB");
    anna.send("PUT /api/problems/sum/drafts/c", &text(1 << 20)).refuses(413, "1 MiB");
    assert!(site.get("/class").is(200).text().contains("has-accounts"));
}

#[test]
fn behind_a_proxy_the_cookie_is_secure_and_each_client_has_its_own_limit() {
    let class = Class::on(desk(), &["--public-url", "https://Judge.example:443/"]);
    let slip = class.coach.send("POST /api/class/accounts/bo/password", &json!({})).json();
    let credentials = json!({ "username": "bo", "password": slip["password"] }).to_string();
    let sign_in = |client: &str| {
        let forwarded = format!("X-Forwarded-For: 192.0.2.9, {client}");
        let headers = ["Host: judge.example", "Origin: https://judge.example", &forwarded];
        let headers = [&headers[..], &["Content-Type: application/json"]].concat();
        class.site.ask("POST /api/login", &headers, credentials.as_bytes())
    };
    assert!((0..25).any(|_| sign_in("192.0.2.1").status == 429));
    let cookie = sign_in("192.0.2.2").is(200).header("set-cookie").unwrap().to_owned();
    assert!(
        ["HttpOnly", "SameSite=Strict", "Secure"].iter().all(|part| cookie.contains(part)),
        "{cookie}"
    );
    let with_path = ["class", "serve", ".", "--public-url", "https://school.example/judge"];
    class.desk.agon(&with_path).exits(2).says("with no path");
}

#[test]
fn it_serves_https_with_a_certificate() {
    if lacks(&["openssl", "python3"]) {
        return;
    }
    let desk = desk();
    let run = |program: &str, words: &[&str]| {
        Ran::of(Command::new(program).args(words).current_dir(desk.path("")), "").exits(0)
    };
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=class \
        -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem";
    run("openssl", &Vec::from_iter(request.split_whitespace()));
    desk.agon(&["class", "init", "."]).exits(0);
    let serve = |certificate, key| {
        [
            "class",
            "serve",
            ".",
            "--listen",
            "127.0.0.1:0",
            "--certificate",
            certificate,
            "--key",
            key,
        ]
    };
    desk.agon(&serve("key.pem", "key.pem"))
        .exits(2)
        .says("key.pem: this file holds no certificate");

    let mut command = desk.command(&serve("certificate.pem", "key.pem"));
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let fetch = "import ssl, sys, http.client\n\
        context = ssl.create_default_context(cafile='certificate.pem')\n\
        link = http.client.HTTPSConnection(sys.argv[1][8:-1], context=context)\n\
        link.request('GET', '/api/health')\n\
        print(link.getresponse().read())";
    let fetched =
        Ran::of(Command::new("python3").args(["-c", fetch, &url]).current_dir(desk.path("")), "");
    server.kill().and_then(|()| server.wait()).unwrap();
    fetched.exits(0).says("\"status\":\"ok\"");
}
