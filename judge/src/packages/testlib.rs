//! What the source of a testlib checker or interactor says about it.

/// Whether it calls `_pc`, which gives points by an exit code that each judge reads its own way.
pub fn calls_pc(source: &str) -> bool {
    source.match_indices("_pc").any(|(at, name)| {
        !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && source[at + name.len()..].trim_start().starts_with('(')
    })
}

#[cfg(test)]
mod tests {
    use super::calls_pc;

    #[test]
    fn only_a_call_of_that_very_name_counts() {
        for source in ["quitf(_pc(5), \"\");", "code=_pc (5);", "quit(\n\t_pc(5));"] {
            assert!(calls_pc(source), "{source}");
        }
        for source in ["read_pc(5);", "_pcs(5);", "// no _pc here", "int _pc = 0;"] {
            assert!(!calls_pc(source), "{source}");
        }
    }
}
