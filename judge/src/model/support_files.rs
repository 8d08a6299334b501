//! The files of Agon's own that are built with a program.

use super::Language;

pub const ALLOCATION_HOOK: (&str, &str) =
    ("agon_allocation.c", include_str!("../../languages/agon_allocation.c"));
/// Within a build. Python imports `sitecustomize` from it.
pub const SITE_HOOK_FOLDER: &str = ".agon";
const PYTHON: [(&str, &str); 2] = [
    ("agon_python.py", include_str!("../../languages/agon_python.py")),
    (".agon/sitecustomize.py", include_str!("../../languages/sitecustomize.py")),
];

impl Language {
    /// A language from the settings may name the script without knowing of the hook.
    pub(crate) fn uses_python_support(&self) -> bool {
        let mut words = self.compile.iter().chain(&self.run);
        self.site_hook || words.any(|word| word.ends_with(PYTHON[0].0))
    }

    /// The names and texts of those that every program in this language gets and keeps.
    pub(crate) fn support_files(&self) -> impl Iterator<Item = (&str, &str)> {
        let own = self.files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        own.chain(PYTHON.into_iter().filter(|_| self.uses_python_support()))
    }
}
