//! Titles, statements and tutorials.

use crate::model::{Locale, Result, msg};
use crate::packages::import::draft::Draft;
use crate::packages::import::package::Package;
use crate::packages::import::statement::Markup;
use crate::packages::import::statement::markdown::{escaped, fenced, link};
use crate::packages::import::xml::Element;
use crate::packages::paths::folder_of;

const LANGUAGES: [(&str, Locale); 2] = [("english", Locale::En), ("greek", Locale::El)];
const SECTIONS: [&str; 6] = ["legend", "input", "output", "interaction", "scoring", "notes"];

pub fn read(package: &Package, problem: &Element, draft: &mut Draft) -> Result<()> {
    for (language, locale) in chosen(&problem.all("names/name")) {
        let name = problem.find("names/name", "language", language);
        let title = name.and_then(|name| name.attribute("value")).unwrap_or_default();
        draft.title.0.push((locale.unwrap_or_default(), title.to_owned()));
    }
    let statements = problem.all("statements/statement");
    let mut attached = Vec::new();
    for statement in &statements {
        let language = statement.attribute("language").unwrap_or_default();
        let path = statement.attribute("path").unwrap_or_default();
        if path.ends_with(".pdf")
            && let Ok(file) = package.file(path)
        {
            attached.push((language, draft.attach(&format!("statement-{language}.pdf"), file)));
        }
    }
    let wanted = chosen(&statements);
    draft.notes.extend(wanted.is_empty().then(|| msg!("import-no-statement")));
    for (language, locale) in wanted {
        let sections = package.join(&format!("statement-sections/{language}"));
        let whole = statements.iter().filter(|one| one.attribute("language") == Some(language));
        let whole =
            whole.filter_map(|one| one.attribute("path")).filter(|path| package.has_file(path));
        let markdown = if sections.has_file("legend.tex") {
            from_sections(&sections, locale.unwrap_or_default(), draft)?
        } else if let Some((markup, path)) =
            whole.filter_map(|path| Some((Markup::of(path)?, path))).min()
        {
            let folder = package.join(folder_of(path));
            draft.convert(markup, &package.read_text(path)?, &folder, path).markdown
        } else if let Some((_, path)) = attached.iter().find(|(known, _)| *known == language) {
            draft.notes.push(msg!("import-statement-attached", file = path));
            link(&escaped(path), path)
        } else {
            draft.notes.push(msg!("import-no-statement"));
            continue;
        };
        draft.add_document("statement", locale, &markdown);
        if sections.has_file("tutorial.tex") {
            let tutorial = tex(&sections, "tutorial", draft)?;
            draft.add_document("editorial", locale, &tutorial);
        }
    }
    Ok(())
}

/// Agon's languages among those of these elements, or else the first in any language.
fn chosen<'e>(elements: &[&'e Element]) -> Vec<(&'e str, Option<Locale>)> {
    let present: Vec<_> =
        elements.iter().filter_map(|element| element.attribute("language")).collect();
    let own = LANGUAGES.into_iter().filter(|(name, _)| present.contains(name));
    let own: Vec<_> = own.map(|(name, locale)| (name, Some(locale))).collect();
    if own.is_empty() { Vec::from_iter(present.first().map(|name| (*name, None))) } else { own }
}

fn tex(sections: &Package, name: &str, draft: &mut Draft) -> Result<String> {
    let file = format!("{name}.tex");
    Ok(draft.convert(Markup::Tex, &sections.read_text(&file)?, sections, &file).markdown)
}

fn from_sections(sections: &Package, locale: Locale, draft: &mut Draft) -> Result<String> {
    let heading = |name: &str| format!("\n\n## {}\n\n", msg!("polygon-section", name).text(locale));
    let mut markdown = String::new();
    for name in SECTIONS.into_iter().filter(|name| sections.has_file(&format!("{name}.tex"))) {
        let text = tex(sections, name, draft)?;
        if name == "notes" && !text.trim().is_empty() && draft.interactor.is_none() {
            markdown += "\n\n{{samples}}";
        }
        if name != "legend" && !text.trim().is_empty() {
            markdown += &heading(name);
        }
        markdown += text.trim();
    }
    // An interactive task's examples are conversations, which its tests do not show.
    let examples = (1..100).map(|number| format!("example.{number:02}"));
    let is_shown = |name: &String| {
        draft.interactor.is_some()
            && sections.has_file(name)
            && sections.has_file(&format!("{name}.a"))
    };
    for example in examples.take_while(is_shown) {
        for (name, file) in [("read", example.clone()), ("written", example + ".a")] {
            markdown += &(heading(name) + fenced(&sections.read_text(&file)?).trim());
        }
    }
    Ok(markdown)
}
