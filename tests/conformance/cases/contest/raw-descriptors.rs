// Takes both streams with from_raw_fd, sizes its read by the metadata, and uses static mut.
// verdict: AC
// problem: subtrees

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::os::unix::io::FromRawFd;

static mut SIZE: [u32; 200_005] = [0; 200_005];

fn main() {
    unsafe {
        let (mut stdin, mut out) = (File::from_raw_fd(0), BufWriter::new(File::from_raw_fd(1)));
        let mut bytes = vec![0; stdin.metadata().unwrap().len() as usize];
        stdin.read_exact(&mut bytes).unwrap();
        let words = std::str::from_utf8_unchecked(&bytes).split_ascii_whitespace();
        let v: Vec<usize> = words.map(|x| x.parse().unwrap()).collect();
        for i in (2..=v[0]).rev() {
            SIZE[v[i - 1]] += SIZE[i] + 1;
        }
        for i in 1..=v[0] {
            writeln!(out, "{}", SIZE[i] + 1).unwrap();
        }
    }
}
