//! The files of an output-only submission: their bytes, their names and their limits.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::common::Desk;
use crate::sums::{add_test, column, configure, in_c, report, submit};

const EXACT: &str = "output_only = true\ncompare = \"exact\"\n";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Rewrites the unpacked size that the zip's index states for each file.
fn stating_size(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

#[test]
fn a_binary_problem_takes_outputs_byte_for_byte() {
    let desk = Desk::with_sum();
    configure(&desk, &format!("{EXACT}binary = true"));
    for answer in [&b"3\r\n"[..], b"\xef\xbb\xbf3", b"\xff\xfe3\0"] {
        desk.write("sum/tests/1.out", answer).write("class/ann/sum/1.out", answer);
        desk.write("class/bob/sum.zip", zipped(&[("1.out", answer)]));
        submit(&desk, "class/ann/sum", &[]).exits(0);
        submit(&desk, "class/bob/sum.zip", &[]).exits(0);
    }
    std::os::unix::fs::symlink(".", desk.path("problems")).unwrap();
    desk.agon(&["grade", "class", "--csv", "marks.csv"]).exits(0);
    let marks = desk.read("marks.csv");
    assert_eq!(marks.lines().filter(|line| line.contains("100")).count(), 2, "{marks}");

    desk.write("sum/tests/1.out", "3\n").write("1.out", "3\r\n");
    submit(&desk, "1.out", &[]).exits(1);
    configure(&desk, EXACT);
    submit(&desk, "1.out", &[]).exits(0);
}

#[test]
fn the_very_bytes_that_the_reference_wrote_are_right() {
    let desk = Desk::with_sum();
    configure(&desk, EXACT);
    std::fs::remove_file(desk.path("sum/tests/1.out")).unwrap();
    desk.write("sum/solutions/reference.c", in_c(r#"printf("3\r\n");"#));
    submit(desk.write("1.out", "3\r\n"), "1.out", &[]).exits(0);
}

#[test]
fn a_file_is_the_output_of_one_test_only() {
    let desk = Desk::with_sum();
    configure(&desk, "output_only = true\nscoring = \"sum\"");
    add_test(&desk, "tests/01", 2, 2);
    add_test(&desk, "samples/1", 3, 3);
    desk.write("mine/1.out", "3").write("mine/01.out", "4").write("mine/sample-1.out", "6");
    assert_eq!(column(&report(&desk, "mine", &[])["tests"], "verdict"), "AC AC AC");
    desk.agon(&["test", "sum", "mine"]).exits(0);
    submit(desk.write("mine/1.txt", "3"), "mine", &[]).exits(2).says("Remove one");
}

#[test]
fn outputs_past_the_limit_are_refused_before_they_are_read() {
    let desk = Desk::with_sum();
    configure(&desk, "output_only = true");
    let two = zipped(&[("1.out", b"3"), ("2.out", b"4")]);
    desk.write("large.zip", stating_size(two, (1 << 30) + 1));
    submit(&desk, "large.zip", &[]).exits(2).says("large.zip").says("limit of 2 GiB");

    let grow = |name| std::fs::File::create(desk.path(name)).unwrap().set_len(3 << 30).unwrap();
    desk.write("mine/1.out", "3");
    grow("mine/1.in");
    submit(&desk, "mine", &[]).exits(0);
    grow("mine/2.out");
    submit(&desk, "mine", &[]).exits(2).says("limit of 2 GiB");
}

#[test]
fn a_zip_that_understates_a_size_is_refused_and_not_cut() {
    let desk = Desk::with_sum();
    configure(&desk, "output_only = true");
    let long = format!("3{}4", " ".repeat(100_000));
    desk.write("false.zip", stating_size(zipped(&[("1.out", long.as_bytes())]), 1));
    submit(&desk, "false.zip", &[]).exits(2).says("false.zip/1.out: cannot be read");
}
