//! `task.md`, whose marks such as `@{param.N_MAX}` the site fills in.

/// The English text. `param` gives a constant's value.
pub fn to_markdown(text: &str, param: impl Fn(&str) -> Option<String>) -> String {
    let mut markdown = String::new();
    let (mut is_english, mut is_format, mut has_samples) = (true, false, false);
    for line in text.lines() {
        let mark = line
            .trim()
            .strip_prefix("@{")
            .and_then(|rest| rest.strip_suffix('}'))
            .unwrap_or_default();
        if let Some(language) = mark.strip_prefix("lang.") {
            is_english = matches!(language, "en" | "end");
        } else if !is_english
            || line.contains("@{keyword.statement}")
            || line.contains("@{keyword.sample}")
        {
            continue;
        } else if mark.starts_with("example.") {
            markdown +=
                if std::mem::replace(&mut has_samples, true) { "" } else { "{{samples}}\n" };
        } else {
            // The site shows the formulas in the blocks that give a format, and Agon does not.
            is_format ^= line.starts_with("~~~") || line.starts_with("```");
            let line = filled(line, &param);
            markdown += &if is_format { line.replace('$', "") } else { line };
            markdown.push('\n');
        }
    }
    markdown
}

fn filled(line: &str, param: impl Fn(&str) -> Option<String>) -> String {
    let mut parts = line.split("@{");
    let mut whole = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let value = part.split_once('}').and_then(|(mark, rest)| {
            let value = match mark.split_once('.')? {
                ("param", name) => param(name)?,
                ("keyword", "constraints") => "Constraints".to_owned(),
                ("keyword", "input") => "Input".to_owned(),
                ("keyword", "output") => "Output".to_owned(),
                _ => return None,
            };
            Some(value + rest)
        });
        whole += &value.unwrap_or_else(|| format!("@{{{part}"));
    }
    whole
}
