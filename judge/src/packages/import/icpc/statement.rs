//! Statements, solution descriptions and attachments.

use super::Reader;
use crate::model::file_name::{extension, stem};
use crate::model::{Locale, Result, msg};
use crate::packages::import::package::Package;
use crate::packages::import::statement::markdown::{escaped, fenced, link};
use crate::packages::import::statement::{Markup, locale_of};

/// The language of `KIND.LANGUAGE.TYPE` or `KIND.TYPE`.
fn language_of<'f>(file: &'f str, kind: &str) -> Option<&'f str> {
    match stem(file).strip_prefix(kind).filter(|_| !file.contains('/'))? {
        "" => Some("en"),
        rest => rest.strip_prefix('.'),
    }
}

/// For each of Agon's languages the best file, or else one in any language.
fn chosen<'f>(files: &'f [String], kind: &str) -> Vec<(Option<Locale>, &'f str)> {
    let is_document = |file: &&String| Markup::of(file).is_some() || extension(file) == "pdf";
    let with_locale = |file: &'f String| Some((locale_of(language_of(file, kind)?), file.as_str()));
    let mut found: Vec<_> = files.iter().filter(is_document).filter_map(with_locale).collect();
    found.sort_by_key(|(locale, file)| {
        let markup = Markup::of(file);
        (locale.map_or(usize::MAX, |locale| locale as usize), markup.is_none(), markup)
    });
    found.dedup_by_key(|(locale, _)| *locale);
    let has_own = found.first().is_some_and(|(locale, _)| locale.is_some());
    found.retain(|(locale, _)| locale.is_some() || !has_own);
    found
}

impl Reader<'_> {
    pub(super) fn read_statements(&mut self) -> Result<()> {
        let attachments = self.package.readable_below("attachments", &mut self.draft.notes)?;
        let missing = self.attach_all(&self.package.join("attachments"), attachments);
        let mut left_out: Vec<_> =
            missing.iter().map(|file| format!("attachments/{file}")).collect();
        let names = ["statement", "problem_statement"];
        let name = names
            .into_iter()
            .find(|name| self.package.has_folder(name) || self.package.has_file(name))
            .unwrap_or_default();
        let folder = self.package.join(name);
        let mut files = if name.is_empty() {
            Vec::new()
        } else {
            self.package.readable_below(name, &mut self.draft.notes)?
        };
        // DOMjudge keeps a finished statement at the top.
        let mut top: Vec<_> = self.package.list("")?.into_iter().map(|entry| entry.name).collect();
        top.retain(|file| file.starts_with("problem.") && file != "problem.yaml");
        for file in top.extract_if(.., |file| self.package.file(file).is_err()) {
            self.package.readable_below(&file, &mut self.draft.notes)?;
        }
        let mut statements = chosen(&files, "problem");
        let mut place = &folder;
        if statements.is_empty() {
            statements = chosen(&top, "problem");
            place = self.package;
        }
        self.draft.notes.extend(statements.is_empty().then(|| msg!("import-no-statement")));
        for (locale, file) in statements {
            let markdown = self.document(place, file, locale)?
                + &self.dialogues(locale.unwrap_or_default())?;
            self.draft.add_document("statement", locale, &markdown);
        }
        let solution = self.package.join("solution");
        let described = self.package.readable_below("solution", &mut self.draft.notes)?;
        let mut converted = Vec::new();
        for (name, place, files) in [(name, &folder, &files), ("solution", &solution, &described)] {
            for (locale, file) in
                chosen(files, "solution").into_iter().filter(|(_, file)| Markup::of(file).is_some())
            {
                let markdown = self.document(place, file, None)?;
                self.draft.add_document("editorial", locale, &markdown);
                converted.push(format!("{name}/{file}"));
            }
        }
        // Attachments are for students, so nothing that tells the solution goes there.
        let private =
            files.extract_if(.., |file| file.contains("solution") || file.contains("slide"));
        let private = private.map(|file| format!("{name}/{file}"));
        let private = private.chain(described.iter().map(|file| format!("solution/{file}")));
        left_out.extend(private.filter(|file| !converted.contains(file)));
        left_out.extend(self.attach_all(&folder, files));
        left_out.extend(self.attach_all(self.package, top));
        self.note_left_out(&left_out);
        Ok(())
    }

    /// Returns those that cannot be read.
    fn attach_all(&mut self, folder: &Package, files: Vec<String>) -> Vec<String> {
        let mut unreadable = Vec::new();
        for file in files {
            match folder.file(&file) {
                Ok(content) => drop(self.draft.attach(&file, content)),
                Err(_) => unreadable.push(file),
            }
        }
        unreadable
    }

    /// A statement's own title stands in where `problem.yaml` has none for `locale`.
    fn document(&mut self, folder: &Package, file: &str, locale: Option<Locale>) -> Result<String> {
        let Some(markup) = Markup::of(file)
            .filter(|_| folder.file(file).is_ok_and(|text| text.size() <= 512 << 10))
        else {
            self.draft.notes.push(msg!("import-statement-attached", file));
            return Ok(link(&escaped(file), &self.draft.attach(file, folder.file(file)?)));
        };
        let text = folder.read_text(file)?;
        let text = if markup == Markup::Tex {
            self.metadata.substitute(&text, "\\constant{", "}")
        } else {
            let text = self.metadata.substitute(&text, "{{", "}}");
            text.replace("{{nextsample}}", "")
                .replace("{{remainingsamples}}", "\n\n{{samples}}\n\n")
        };
        let converted = self.draft.convert(markup, &text, folder, file);
        let titles = &mut self.draft.title.0;
        let wanted =
            locale.or((titles.is_empty() && file.starts_with("problem")).then_some(Locale::En));
        if let Some((locale, title)) = wanted
            .zip(converted.title)
            .filter(|(locale, _)| titles.iter().all(|(known, _)| known != locale))
        {
            titles.push((locale, title));
        }
        Ok(converted.markdown)
    }

    /// The samples of a problem whose inputs `show` keeps to itself.
    fn dialogues(&self, locale: Locale) -> Result<String> {
        let samples = self.package.join("data/sample");
        let mut markdown = String::new();
        let endings = [".interaction", ".in.statement", ".ans.statement"];
        let endings = if self.is_dialogue() { &endings[..] } else { &endings[..1] };
        let mut files = samples.files_below("")?;
        files.sort_by_cached_key(|file| file.replace(".ans.", ".out."));
        for file in files {
            if let Some((name, ending)) =
                endings.iter().find_map(|ending| Some((file.strip_suffix(ending)?, ending)))
            {
                let kind = ending.split('.').nth(1).unwrap_or_default();
                let heading = msg!("icpc-sample", kind, name = escaped(name)).text(locale);
                let text =
                    String::from_utf8_lossy(&samples.file(&file)?.head(16 << 10)?).into_owned();
                markdown += &format!("\n\n## {heading}{}", fenced(&text).trim_end());
            }
        }
        Ok(markdown)
    }
}
