//! CMS's Communication tasks.

use crate::cms::{ADD, import, in_c, judged, score, task, wrong_on};
use crate::common::first_or_all;

const FUNCTION: &str = "long add(long a, long b) { return a + b; }\n";

/// It aborts if the submission ends early, as many do.
fn manager(reads: u8, writes: u8) -> String {
    in_c(&format!(
        r#"FILE *to = fopen(argv[{writes}], "w"), *from = fopen(argv[{reads}], "r"); long a, b, sum;
        scanf("%ld", &a); fscanf(fopen("input.txt", "r"), "%*ld %ld", &b);
        fprintf(to, "%ld %ld\n", a, b); fflush(to);
        if (fscanf(from, "%ld", &sum) != 1) abort();
        puts(sum == a + b ? "1.0" : "0.0");"#
    ))
}

#[test]
fn a_stub_talks_to_the_manager_through_fifos_in_either_order() {
    for (reads, writes, level) in [(1, 2, "auto"), (2, 1, "landlock")] {
        let stub = in_c(&format!(
            r#"long a, b; fscanf(fopen(argv[{reads}], "r"), "%ld %ld", &a, &b);
            fprintf(fopen(argv[{writes}], "w"), "%ld\n", add(a, b));"#
        ));
        let desk = task("");
        import(
            desk.write("sum/check/manager.c", manager(reads, writes)).write("sum/sol/stub.c", stub),
        )
        .exits(0);
        let changes = [
            ("", "AC"),
            (r#"puts("7"); fflush(0);"#, "AC"),
            ("a++;", "WA"),
            ("abort();", "RE"),
            ("for (;;);", "TLE"),
        ];
        for (change, verdict) in first_or_all(3, changes) {
            let source = format!(
                "#include <stdio.h>\n#include <stdlib.h>\n{}",
                FUNCTION.replace("return", &format!("{change} return"))
            );
            assert_eq!(judged(&desk, "mine.c", &source, level).0, verdict, "{change} at {level}");
        }
    }
}

#[test]
fn without_a_stub_the_submission_uses_its_standard_streams() {
    let desk = task("");
    import(desk.write("sum/check/manager.c", manager(1, 2))).exits(0);
    assert_eq!([ADD.to_owned(), wrong_on(0)].map(|body| score(&desk, &body)), [100, 75]);
    desk.write("native/interactor.c", in_c("abort();"));
    assert_eq!(judged(&desk, "mine.c", &in_c(ADD), "auto").0, "JE");
}

/// Tells the first instance the two numbers, and the second what the first said. Each must read to the
/// end of its input.
const GO_BETWEEN: &str = r#"long a, b, said; scanf("%ld %ld", &a, &b);
    FILE *to[2], *from[2];
    for (int i = 0; i < 2; i++) to[i] = fopen(argv[2 * i + 2], "w"), from[i] = fopen(argv[2 * i + 1], "r");
    fprintf(to[0], "%ld %ld\n", a, b); fclose(to[0]);
    if (fscanf(from[0], "%ld", &said) != 1) abort();
    fprintf(to[1], "%ld\n", said); fclose(to[1]);
    if (fscanf(from[1], "%ld", &said) != 1) abort();
    puts(said == 2 * (a + b) ? "1" : "0");"#;

/// Instance 0 adds up its input, and instance 1 doubles it.
fn in_two_roles(user_io: &str, change: &str) -> String {
    let streams = match user_io {
        "fifo_io" => r#"*in = fopen(argv[1], "r"), *out = fopen(argv[2], "w")"#,
        _ => "*in = stdin, *out = stdout",
    };
    let body = format!(
        r#"FILE {streams}; int role = atoi(argv[argc - 1]); long sum = 0, next;
        while (fscanf(in, "%ld", &next) == 1) sum += next;
        {change} fprintf(out, "%ld\n", sum << role);"#
    );
    format!("#include <string.h>\n#include <time.h>\n{}", in_c(&body))
}

#[test]
fn a_manager_talks_to_several_instances() {
    for (user_io, level) in [("fifo_io", "auto"), ("std_io", "landlock")] {
        let desk = task(&format!("num_processes: 2\nuser_io: {user_io}\n"));
        desk.write("sum/gen/GEN", "#ST: 100\n1\n2\n3\n4\n");
        import(desk.write("sum/check/manager.c", in_c(GO_BETWEEN))).exits(0);
        let fill = |mib| {
            format!(
                "volatile char *m = malloc({mib} << 20); for (int i = 0; i < {mib} << 20; i += 4096) m[i] = 1;"
            )
        };
        let changes = [
            ("", "AC"),
            ("sum += role;", "WA"),
            ("if (!role) abort();", "RE"),
            ("if (role) return 3;", "RE"),
            ("while (role);", "TLE"),
            // Each is within the 0.5 s, and the two together are not.
            ("while (clock() < CLOCKS_PER_SEC * 0.35);", "TLE"),
            (&fill(40), "AC"),
            (&format!("if (role) {{ {} }}", fill(90)), "MLE"),
        ];
        for (change, verdict) in first_or_all(3, changes) {
            let source = in_two_roles(user_io, change);
            assert_eq!(judged(&desk, "mine.c", &source, level).0, verdict, "{change} by {user_io}");
        }
    }
}

#[test]
fn a_report_names_the_instance_that_failed() {
    let desk = task("num_processes: 2\n");
    import(desk.write("sum/check/manager.c", in_c(GO_BETWEEN))).exits(0);
    desk.write("mine.c", in_two_roles("std_io", "if (role) abort();"));
    let submitted = desk.agon(&["submit", "native", "mine.c", "--no-diagnose"]);
    submitted.exits(1).says("in instance 1").says("0> 10").says("1< 10");
}
