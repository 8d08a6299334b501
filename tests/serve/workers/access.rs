//! The configuration that Agon writes, passwords and TLS.

use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use super::{
    NATS_SERVER, Nats, Process, cannot_run, free_port, skips_slow_or_cannot_run, wait_until,
};
use crate::class::RIGHT;
use crate::client::add_sum;
use crate::common::{Desk, MANIFEST, Ran, lacks};

fn one_student() -> Desk {
    let desk = Desk::new().sharing_cache();
    add_sum(&desk, "sum", MANIFEST);
    desk.write("class/Anna/sum.py", RIGHT);
    desk
}

#[test]
fn the_configuration_is_private_local_and_never_overwritten() {
    let desk = Desk::new();
    desk.agon(&["nats-config", "nats"]).exits(0).says("can read the tests").says("@127.0.0.1:");
    let (text, file) = (desk.read("nats/nats.conf"), desk.path("nats/nats.conf"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    desk.agon(&["nats-config", "nats"]).exits(2).says("nats.conf");
    assert_eq!(desk.read("nats/nats.conf"), text);
    desk.agon(&["nats-config", "lab", "--listen", "0.0.0.0:4272"]).exits(0).says("without TLS");
    desk.agon(&["nats-config", "tiny", "--store-size", "1MiB"]).exits(2).says("at least 16");
    desk.agon(&["worker"]).exits(2).says("--nats");
    desk.agon(&["worker", "--nats", "http://127.0.0.1"]).exits(2).says("agon nats-config");
}

#[test]
fn nobody_gets_in_without_the_password() {
    if cannot_run() {
        return;
    }
    let (nats, desk) = (Nats::new(), one_student());
    let bare = format!("nats://127.0.0.1:{}", nats.port);
    for url in [&bare, &bare.replace("//", "//agon:guess@")] {
        desk.agon(&["worker", "--nats", url]).exits(2).says("refused the password");
        desk.agon(&["grade", "class", "--nats", url]).exits(2).says("refused the password");
    }
    let password = nats.url.split([':', '@']).nth(2).unwrap();
    let mut grade = desk.command(&["grade", "class", "--nats", &bare]);
    Ran::of(grade.env("AGON_NATS_PASSWORD", password), "").exits(0);
    desk.agon(&["worker", "--nats", &nats.url, "--sandbox", "none"]).exits(2).says("sandbox");
}

#[test]
fn a_server_that_agon_did_not_configure_is_pointed_out() {
    if cannot_run() {
        return;
    }
    let port = free_port();
    let mut open = Command::new(NATS_SERVER);
    open.args(["-a", "127.0.0.1", "-p", &port.to_string()]).stderr(Stdio::null());
    let _server = Process(open.spawn().unwrap());
    wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok());
    let ran = one_student().agon(&["grade", "class", "--nats", &format!("127.0.0.1:{port}")]);
    ran.exits(2).says("asks for no password").says("has JetStream turned off");
}

#[test]
fn tls_works_with_the_certificate_and_not_without() {
    if skips_slow_or_cannot_run() || lacks(&["openssl"]) {
        return;
    }
    let keys = Desk::new();
    let request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=nats \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    let mut openssl = Command::new("openssl");
    Ran::of(openssl.args(request.split_whitespace()).current_dir(keys.path("")), "").exits(0);
    let nats = Nats::on(keys, &["--certificate", "cert.pem", "--key", "key.pem"]);
    let certificate = nats.desk.path("cert.pem");
    let trust = ["--nats-ca", certificate.to_str().unwrap()];
    let _worker = nats.worker_on(Desk::new(), "a", &[&trust[..], &["--languages", "py"]].concat());
    let (desk, grade) = (one_student(), ["grade", "class", "--nats", &nats.url]);
    desk.agon(&[&grade[..], &trust].concat()).exits(0).says("Judged by: a (1)");
    desk.agon(&grade).exits(2).says("--nats-ca");
    desk.agon(&[&grade[..], &["--nats-ca", "missing.pem"]].concat()).exits(2).says("missing.pem");
}
