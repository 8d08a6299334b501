//! The variables that a language's compiler and programs start with.

use agon_sandbox::ByteSize;

use crate::engine::toolchain::Toolchain;
use crate::model::Language;

pub fn base_environment(
    language: &Language,
    toolchain: &Toolchain,
    memory: ByteSize,
) -> Vec<(String, String)> {
    let own = language.env.iter().map(|(name, value)| (name.clone(), with_memory(value, memory)));
    own.chain([
        ("PATH".to_owned(), toolchain.search_path()),
        ("LANG".to_owned(), "C.UTF-8".to_owned()),
        // Templates look for their author's name here, and the list of users is out of sight.
        ("USER".to_owned(), "contestant".to_owned()),
    ])
    .collect()
}

/// Fills in the sizes that a word of a language's definition may name.
pub fn with_memory(word: &str, memory: ByteSize) -> String {
    if !word.contains('{') {
        return word.to_owned();
    }
    let mib = (memory.0 >> 20).max(1);
    // The JVM refuses a stack above 1 GiB.
    let stack_mib = mib.min(1024);
    let sizes = [
        ("{memory_bytes}", memory.0),
        ("{memory_mib}", mib),
        ("{heap_mib}", mib + 20),
        ("{stack_mib}", stack_mib),
        ("{stack_kib}", stack_mib << 10),
    ];
    sizes.iter().fold(word.to_owned(), |word, (name, size)| word.replace(name, &size.to_string()))
}
