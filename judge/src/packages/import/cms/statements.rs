//! Statements and attachments.

use crate::model::file_name::{extension, stem};
use crate::model::{Locale, Result, msg};
use crate::packages::import::draft::Draft;
use crate::packages::import::package::Package;
use crate::packages::import::statement::Markup;
use crate::packages::import::statement::markdown::{escaped, link};

pub fn read(package: &Package, draft: &mut Draft) -> Result<()> {
    for file in package.readable_below("att", &mut draft.notes)? {
        draft.attach(&file, package.file(&format!("att/{file}"))?);
    }
    let name = if package.has_folder("testo") { "testo" } else { "statement" };
    let folder = package.join(name);
    let mut files = package.readable_below(name, &mut draft.notes)?;
    // Attachments are for students, so nothing that tells the solution goes there.
    files.retain(|file| {
        !["solution", "soluzione", "booklet"].iter().any(|word| file.contains(word))
    });
    for file in &files {
        draft.attach(file, folder.file(file)?);
    }
    for (stems, locale) in [
        (&["english", "en"][..], Some(Locale::En)),
        (&["greek", "el"], Some(Locale::El)),
        (&[name, "italian"], None),
    ] {
        let own = || files.iter().filter(|file| stems.contains(&stem(file)));
        let mut markdown = String::new();
        if let Some((markup, file)) = own().filter_map(|file| Some((Markup::of(file)?, file))).min()
        {
            markdown = draft.convert(markup, &folder.read_text(file)?, &folder, file).markdown;
        }
        // Contestants were given the PDF, which its source may not fully render.
        if let Some(file) = own().find(|file| extension(file) == "pdf") {
            if markdown.trim().is_empty() {
                draft.notes.push(msg!("import-statement-attached", file));
            }
            let link = link(&escaped(file), &format!("attachments/{file}"));
            markdown = format!("{}\n\n{link}", markdown.trim());
        }
        if !markdown.trim().is_empty() {
            draft.add_document("statement", locale, &markdown);
        }
    }
    let has_statement = draft.files.keys().any(|file| file.starts_with("statement."));
    draft.notes.extend((!has_statement).then(|| msg!("import-no-statement")));
    Ok(())
}
