//! Embeds `problems/`, `templates/` and the built web page in the executable, and for a package the
//! prebuilt programs.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Names the folder that `packaging/prebuild.py` wrote.
const PREBUILT: &str = "AGON_PREBUILT";

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    println!("cargo::rerun-if-env-changed={PREBUILT}");
    let bundles = [
        ("problems", Some(PathBuf::from("problems"))),
        ("templates", Some(PathBuf::from("templates"))),
        ("web", Some(PathBuf::from("web/dist"))),
        ("prebuilt", env::var_os(PREBUILT).map(PathBuf::from)),
    ];
    for (name, folder) in bundles {
        let mut entries = String::new();
        if let Some(folder) = folder {
            println!("cargo::rerun-if-changed={}", folder.display());
            list(&root.join(folder), Path::new(""), &mut entries)?;
        }
        fs::write(out.join(format!("{name}.rs")), format!("&[{entries}]"))?;
    }
    Ok(())
}

fn list(root: &Path, folder: &Path, entries: &mut String) -> io::Result<()> {
    let mut names = fs::read_dir(root.join(folder))?
        .map(|entry| Ok(entry?.file_name()))
        .collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.to_string_lossy().starts_with('.') && name != "__pycache__");
    names.sort();
    for relative in names.iter().map(|name| folder.join(name)) {
        let path = root.join(&relative);
        if path.is_dir() {
            list(root, &relative, entries)?;
        } else {
            *entries += &format!("({relative:?}, include_bytes!({path:?})),\n");
        }
    }
    Ok(())
}
