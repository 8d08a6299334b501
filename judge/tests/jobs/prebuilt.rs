//! Programs that a package carries. No compiler would take their sources, so one that runs was found.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use agon_judge::{Bundle, Request, Result};

use crate::machine::{MANIFEST, Machine, SUM};

const SOURCE: &str = "the source of a prebuilt program";
const PREBUILT: Bundle = &[
    ("executable", b"#!/bin/sh\n[ $AGON_PREBUILT_PROGRAM = plain/sum ] && echo 3\n"),
    ("plain/other/main.rs", b"the source of another program..."),
    ("plain/sum/main.rs", SOURCE.as_bytes()),
];

/// The verdict of a right solution, where `reference` gives the answer.
fn verdict(machine: &Machine, manifest: &str, reference: &str) -> Result<&'static str> {
    let problem = machine.problem(&[
        ("problem.toml", manifest),
        ("tests/1.in", "1 2\n"),
        ("solutions/reference.rs", reference),
    ]);
    let submission = machine.submission("sum.c", SUM);
    Ok(machine.judge.judge(&problem, &submission, Request::default(), &|_| ())?.verdict.code())
}

pub fn a_prebuilt_program_is_found_only_by_its_exact_source_and_settings() {
    let machine = Machine::carrying(PREBUILT, "");
    assert_eq!(verdict(&machine, MANIFEST, SOURCE).unwrap(), "AC");

    let is_compiled = |machine: &Machine, manifest: &str, reference: &str| {
        let error = verdict(machine, manifest, reference).unwrap_err().to_string();
        assert!(error.contains("does not compile"), "{error}");
    };
    is_compiled(&machine, MANIFEST, &SOURCE.replace('s', "z"));
    is_compiled(&machine, &format!("{MANIFEST}online_judge = false\n"), SOURCE);
    let own_command = "[languages.rust]\ncompile = 'rustc -o program {main}'\n";
    is_compiled(&Machine::carrying(PREBUILT, own_command), MANIFEST, SOURCE);
}

pub fn a_damaged_copy_of_the_prebuilt_programs_is_written_again() {
    let machine = Machine::carrying(PREBUILT, "");
    assert_eq!(verdict(&machine, MANIFEST, SOURCE).unwrap(), "AC");
    let builds = fs::read_dir(machine.home.path().join("cache/v1/builds")).unwrap();
    let mut programs = builds.map(|build| build.unwrap().path().join("program"));
    let copy = programs.find(|path| fs::read(path).unwrap() == PREBUILT[0].1).unwrap();
    fs::set_permissions(&copy, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(&copy, "#!/bin/sh\necho 4\n").unwrap();

    // Another input, so that the reference runs again.
    machine.problem(&[("tests/2.in", "2 1\n")]);
    assert_eq!(verdict(&machine, MANIFEST, SOURCE).unwrap(), "AC");
    assert_eq!(fs::read(&copy).unwrap(), PREBUILT[0].1);
}
