//! `agon serve` or `agon listen` in the background, and requests to it.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::facts::Outcome;

const HOST: &str = "127.0.0.1";

/// Killed when dropped.
pub struct Server {
    process: Child,
    port: u16,
    /// Both of its output streams.
    printed: BufReader<PipeReader>,
}

impl Server {
    /// Also gives what it printed up to its address.
    pub fn start(mut command: Command) -> (Self, Outcome) {
        let (reader, writer) = io::pipe().unwrap();
        command.stdout(Stdio::from(writer.try_clone().unwrap())).stderr(writer);
        let process = command.spawn().unwrap();
        // It holds the pipe open.
        drop(command);
        let mut server = Self { process, port: 0, printed: BufReader::new(reader) };
        let mut text = String::new();
        while !text.contains(HOST) || text.matches('{').count() > text.matches('}').count() {
            let length = server.printed.read_line(&mut text).unwrap();
            assert!(length > 0, "the server ended without an address: {text}");
        }
        let (_, rest) = text.split_once(&format!("{HOST}:")).unwrap();
        server.port = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap();
        (server, Outcome::of(text.as_bytes()))
    }

    /// Sends `METHOD PATH [BODY]`.
    pub fn request(&self, line: &str) -> Outcome {
        let (method, rest) = line.split_once(' ').unwrap();
        let (path, body) = rest.split_once(' ').unwrap_or((rest, ""));
        let mut stream = TcpStream::connect((HOST, self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        // With HTTP/1.0, the reply is never in chunks and ends with the connection.
        let request = format!(
            "{method} {path} HTTP/1.0\r\nHost: {HOST}:{}\r\nContent-Type: application/json\r\n\
             Content-Length: {}\r\n\r\n{body}",
            self.port,
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();

        let end = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").expect("a reply");
        let head = String::from_utf8_lossy(&reply[..end]).to_lowercase();
        let status: u16 = head.split(' ').nth(1).unwrap().parse().unwrap();
        let content_type = head.lines().find_map(|line| line.strip_prefix("content-type: "));
        Outcome::of(&reply[end + 4..]).with("@status", status).with("@type", content_type)
    }

    /// Waits for it to end by itself, and gives the JSON document that it printed last.
    pub fn wait(mut self) -> Outcome {
        let mut text = String::new();
        self.printed.read_to_string(&mut text).unwrap();
        let start = text.find("\n{").or(text.find('{')).unwrap_or(0);
        Outcome::of(&text.as_bytes()[start..]).with("@exit", self.process.wait().unwrap().code())
    }

    /// As Ctrl-C does.
    pub fn interrupt(self) -> Outcome {
        let kill = format!("kill -INT {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.wait()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
