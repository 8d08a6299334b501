//! Long conversations, on a machine that is busy or suspends the judge.

use std::process::{Child, Command, Stdio};
use std::thread::{scope, sleep};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::common::{Desk, skips_slow_test};
use crate::signals::eventually;
use crate::sums::{in_c, report};

const SUCCESSOR: &str = r#"int n, x; scanf("%d", &n);
    while (n--) { scanf("%d", &x); printf("%d\n", x + 1); fflush(stdout); }"#;

/// A problem whose interactor asks for the successors of this many numbers.
fn successors(rounds: u32, time_limit: &str) -> Desk {
    let interactor = format!(
        r#"printf("{rounds}\n");
        for (int i = 0, x; i < {rounds}; i++) {{
            printf("%d\n", i); fflush(stdout);
            if (scanf("%d", &x) != 1 || x != i + 1) return 1;
        }}"#
    );
    let desk = Desk::new();
    desk.write(
        "sum/problem.toml",
        format!("title = 'T'\ntime_limit = '{time_limit}'\nmemory_limit = '64MiB'\n"),
    )
    .write("sum/tests/1.in", "0\n")
    .write("sum/interactor.c", in_c(&interactor));
    desk
}

/// On two, the solution would be charged for waking the other.
#[test]
fn both_sides_of_a_conversation_keep_to_one_processor() {
    let with_own_processors = |body: &str| {
        let start = "cpu_set_t own; sched_getaffinity(0, sizeof own, &own);";
        format!("#define _GNU_SOURCE\n#include <sched.h>\n{}", in_c(&format!("{start} {body}")))
    };
    let tells = r#"printf("%d %d\n", CPU_COUNT(&own), sched_getcpu());"#;
    let compares = r#"int count, processor; scanf("%d %d", &count, &processor);
        return !(count == 1 && CPU_COUNT(&own) == 1 && CPU_ISSET(processor, &own));"#;
    let desk = successors(0, "1s");
    desk.write("a.c", with_own_processors(tells));
    desk.write("sum/interactor.c", with_own_processors(compares));
    desk.agon(&["submit", "sum", "a.c", "--no-diagnose"]).exits(0);
}

/// Each loop has a session of its own, and so a share of the processors as large as the judge's.
#[test]
#[ignore = "starves every other test"]
fn a_right_solution_is_accepted_beside_many_busy_loops() {
    let desk = successors(20_000, "1s");
    desk.write("a.c", in_c(SUCCESSOR));
    let mut submit = desk.command(&["submit", "sum", "a.c", "--no-diagnose"]);
    let when_idle = submit.output().unwrap();
    assert!(when_idle.status.success(), "{}", String::from_utf8_lossy(&when_idle.stdout));
    // A loop also ends by itself once this process has gone.
    let spin = ["sh", "-c", "while kill -0 $PPID; do :; done"];
    let loops = [(); 14].map(|()| Command::new("setsid").args(spin).spawn().unwrap());
    let output = submit.output();
    for mut busy in loops {
        busy.kill().and_then(|()| busy.wait()).unwrap();
    }
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

/// Stops the judge alone, as Ctrl-Z does, once a program has taken this name.
fn suspend_while_running(judge: &Child, name: &str, pause: Duration) {
    assert!(eventually(|| crate::is_running(name)));
    kill_process(Pid::from_child(judge), Signal::STOP).unwrap();
    sleep(pause);
    kill_process(Pid::from_child(judge), Signal::CONT).unwrap();
}

/// Takes a name of its own, and waits long enough to be found.
fn findable(name: &str, body: &str) -> String {
    let start = format!(r#"prctl(PR_SET_NAME, "{name}"); usleep(500000);"#);
    format!("#include <sys/prctl.h>\n{}", in_c(&format!("{start} {body}")))
}

#[test]
fn suspending_the_judge_fails_no_conversation() {
    let (desk, name) = (successors(100, "100ms"), format!("talk{}", std::process::id()));
    desk.write("a.c", findable(&name, SUCCESSOR));
    let mut command = desk.command(&["submit", "sum", "a.c", "--json", "--no-diagnose"]);
    let judge = command.stdout(Stdio::piped()).spawn().unwrap();
    suspend_while_running(&judge, &name, Duration::from_secs(3));
    let report: Value = serde_json::from_slice(&judge.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(report["verdict"], "AC", "{report:#}");
}

#[test]
fn suspending_run_fails_no_program_that_waits_to_write() {
    let (desk, name) = (Desk::new(), format!("write{}", std::process::id()));
    desk.write("a.c", findable(&name, r#"printf("%*s", 1 << 20, "");"#));
    let mut command = desk.command(&["run", "a.c", "--time-limit=100ms"]);
    let mut judge = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    suspend_while_running(&judge, &name, Duration::from_secs(3));
    assert!(judge.wait().unwrap().success());
}

#[test]
fn endless_questions_to_a_slow_interactor_are_too_slow() {
    if skips_slow_test() {
        return;
    }
    let desk = successors(0, "200ms");
    let interactor = r#"for (int x; scanf("%d", &x) == 1;) { usleep(5000); puts("0"); fflush(stdout); } return 1;"#;
    desk.write("sum/interactor.c", in_c(interactor));
    let ask = |then| {
        in_c(&format!(
            r#"for (int i = 0, x; i < 100000; i++) {{ puts("0"); fflush(stdout); {then} }}"#
        ))
    };
    desk.write("waits.c", ask(r#"scanf("%d", &x);"#)).write("floods.c", ask(""));
    scope(|scope| {
        for file in ["waits.c", "floods.c"] {
            let desk = &desk;
            scope.spawn(move || {
                let test = &report(desk, file, &[])["tests"][0];
                assert_eq!(test["verdict"], "TLE", "{test:#}");
                assert!(test["message"].as_str().unwrap().contains("still asking"), "{test:#}");
            });
        }
    });
}
