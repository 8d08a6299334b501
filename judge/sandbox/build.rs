//! Stops a build for another system at once, with a sentence that says why.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("linux") {
        println!(
            "cargo::error=Agon runs only on Linux: on Windows use WSL 2 (see docs/windows.md), \
             and on macOS a Linux virtual machine."
        );
        println!(
            "cargo::error=Το Agon τρέχει μόνο σε Linux: στα Windows χρησιμοποίησε το WSL 2 (δες το \
             docs/windows.el.md), και στο macOS μια εικονική μηχανή με Linux."
        );
    }
}
