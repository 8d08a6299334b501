//! Embeds `problems/`, `templates/` and the built web page in the executable.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    for (name, folder) in
        [("problems", "problems"), ("templates", "templates"), ("web", "web/dist")]
    {
        println!("cargo::rerun-if-changed={folder}");
        let mut entries = String::new();
        list(&root.join(folder), Path::new(""), &mut entries)?;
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
