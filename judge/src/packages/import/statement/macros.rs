//! What comes before TeX is converted: comments go, and its own macros are written out.

use super::cursor::Cursor;

const MAX_EXPANDED: usize = 1 << 20;
const MAX_MACROS: usize = 200;
pub const VERBATIM: [&str; 4] = ["verbatim", "lstlisting", "Verbatim", "minted"];

pub fn without_comments(tex: &str) -> String {
    let mut kept = String::new();
    let mut is_verbatim = false;
    for line in tex.split_inclusive('\n') {
        let has =
            |edge: &str| VERBATIM.iter().any(|name| line.contains(&format!("\\{edge}{{{name}}}")));
        let mut is_escaped = false;
        let starts_comment = |c: char| {
            let found = c == '%' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            found
        };
        let is_literal = is_verbatim || line.contains("\\verb") || line.contains("\\url");
        let text = match line.find(starts_comment) {
            Some(at) if !is_literal || (!is_verbatim && line[..at].trim().is_empty()) => {
                &line[..at]
            }
            _ => line,
        };
        is_verbatim = (is_verbatim || (has("begin") && text.contains("\\begin"))) && !has("end");
        kept += text;
    }
    kept
}

/// Macros matter most inside maths, which is otherwise kept as it is.
pub fn expanded(mut tex: String) -> String {
    for _ in 0..MAX_MACROS {
        let definers = ["\\newcommand", "\\renewcommand", "\\providecommand", "\\def\\", "\\def "];
        let Some(start) = definers.iter().filter_map(|definer| tex.find(definer)).min() else {
            break;
        };
        let mut cursor = Cursor(&tex[start + 1..]);
        cursor.command();
        cursor.eat("*");
        let name = cursor.argument().trim();
        let mut count = cursor.option().and_then(|count| count.parse().ok()).unwrap_or(0);
        while cursor.eat(&format!("#{}", count + 1)) {
            count += 1;
        }
        let body = cursor.argument();
        tex = tex[..start].to_owned() + &replaced(cursor.0, name, count.min(9), body);
        if tex.len() > MAX_EXPANDED {
            break;
        }
    }
    tex
}

fn replaced(text: &str, name: &str, count: usize, body: &str) -> String {
    let mut cursor = Cursor(text);
    let mut result = String::new();
    while let Some((before, after)) =
        cursor.0.split_once('\\').filter(|_| result.len() < MAX_EXPANDED)
    {
        result += before;
        cursor.0 = after;
        let command = cursor.command();
        if name.strip_prefix('\\') != Some(command) {
            result += &format!("\\{command}");
            continue;
        }
        let arguments: Vec<_> = (0..count).map(|_| cursor.argument()).collect();
        let mut parts = body.split('#');
        result += parts.next().unwrap_or_default();
        for part in parts {
            let number = part.get(..1).and_then(|digit| digit.parse::<usize>().ok());
            match number.and_then(|number| arguments.get(number.checked_sub(1)?)) {
                Some(argument) if result.len() < MAX_EXPANDED => {
                    result += &format!("{argument}{}", &part[1..])
                }
                _ => {}
            }
        }
    }
    result + cursor.0
}
