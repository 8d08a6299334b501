//! The files of Agon's own that are built with a program.

pub const ALLOCATION_HOOK: (&str, &str) =
    ("agon_allocation.c", include_str!("../../languages/agon_allocation.c"));
/// Within a build. Python imports `sitecustomize` from it.
pub const SITE_HOOK_FOLDER: &str = ".agon";
pub const PYTHON: [(&str, &str); 2] = [
    ("agon_python.py", include_str!("../../languages/agon_python.py")),
    (".agon/sitecustomize.py", include_str!("../../languages/sitecustomize.py")),
];
