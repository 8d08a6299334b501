//! The patterns of `submissions.yaml`: `*` within one name, and `{a,b}`.

use wildmatch::WildMatch;

const MAX_ALTERNATIVES: usize = 1000;
const MAX_LENGTH: usize = 1000;

pub struct Glob(Vec<Vec<WildMatch>>);

impl Glob {
    /// `None` if it is too long, or stands for too many patterns.
    pub fn new(pattern: &str) -> Option<Self> {
        let mut open = vec![pattern.to_owned()];
        let mut done = Vec::new();
        while let Some(pattern) = open.pop() {
            if pattern.len() > MAX_LENGTH || open.len() + done.len() > MAX_ALTERNATIVES {
                return None;
            }
            let innermost = pattern
                .split_once('}')
                .and_then(|(head, after)| Some((head.rsplit_once('{')?, after)));
            match innermost {
                Some(((before, choices), after)) => {
                    open.extend(
                        choices
                            .split(',')
                            .map(|choice| format!("{before}{}{after}", choice.trim())),
                    );
                }
                None => done
                    .push(pattern.trim_end_matches('/').split('/').map(WildMatch::new).collect()),
            }
        }
        Some(Self(done))
    }

    /// A path matches if a folder above it does.
    pub fn matches(&self, path: &str) -> bool {
        self.0.iter().any(|parts| {
            let mut names = path.split('/');
            parts.iter().all(|part| names.next().is_some_and(|name| part.matches(name)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Glob;

    #[test]
    fn stars_stay_within_a_name_and_braces_are_bounded() {
        let matches = |pattern, path| Glob::new(pattern).unwrap().matches(path);
        assert!(matches("secret", "secret/a/1") && matches("*/a.{py,c{c,pp}}", "x/a.cpp"));
        assert!(
            !matches("secret/*1", "secret/a/1")
                && !matches("a.py", "x/a.py")
                && !matches("x/a", "x")
        );
        assert!(Glob::new(&"{a,b}".repeat(40)).is_none());
    }
}
