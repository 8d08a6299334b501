//! Recognises formats, and finds each problem of a contest.

use std::io;

use super::package::Package;
use super::tree::{self, Tree};
use super::{FORMATS, Format};
use crate::engine::context::Context;
use crate::model::file_name::{extension, stem};
use crate::model::{Result, msg};
use crate::packages::import::package::Content;

const MAX_PROBLEMS: usize = 1000;
/// The source's own zip is not counted.
const MAX_ZIP_DEPTH: usize = 2;

pub struct Found {
    pub format: &'static Format,
    pub package: Package,
}

struct Search<'a> {
    context: &'a Context,
    source: &'a Package,
    is_last_resort: bool,
    found: Vec<Found>,
    /// What has been searched, and what the zips opened so far hold.
    count: usize,
    size: u64,
}

pub fn problems(context: &Context, source: &Package) -> Result<Vec<Found>> {
    for is_last_resort in [false, true] {
        let mut search =
            Search { context, source, is_last_resort, found: Vec::new(), count: 0, size: 0 };
        search.within(source, 0)?;
        if !search.found.is_empty() {
            return Ok(search.found);
        }
    }
    let is_native = source.has_file("problem.toml");
    Err(source.error(
        "",
        if is_native { msg!("import-already-native") } else { msg!("import-nothing-found") },
    ))
}

impl Search<'_> {
    fn within(&mut self, package: &Package, zips_deep: usize) -> Result<()> {
        self.context.stop_if_cancelled()?;
        self.charge(1, 0)?;
        if package.has_file("problem.toml") {
            return Ok(());
        }
        let mut formats =
            FORMATS.iter().filter(|format| format.is_last_resort == self.is_last_resort);
        if let Some(format) = formats.find(|format| (format.recognises)(package)) {
            self.found.push(Found { format, package: package.clone() });
            return match self.found.len() {
                ..=MAX_PROBLEMS => Ok(()),
                _ => Err(self
                    .source
                    .error("", msg!("import-too-many-problems", limit = MAX_PROBLEMS))),
            };
        }
        let here = package.resolve("")?.0;
        for entry in package.list("")? {
            let name = &entry.name;
            // A link could lead round in a circle, and what it leads to is searched anyway.
            if entry.is_folder && package.resolve(name)?.0 == tree::joined(&here, name) {
                self.within(&package.join(name), zips_deep)?;
            } else if !entry.is_folder
                && matches!(extension(name).as_str(), "zip" | "kpp")
                && zips_deep < MAX_ZIP_DEPTH
                && !self
                    .found
                    .iter()
                    .any(|found| found.package.path_of("") == package.path_of(stem(name)))
            {
                let inner = self.open_zip(package, name)?;
                self.within(&inner, zips_deep + 1)?;
            }
        }
        Ok(())
    }

    fn open_zip(&mut self, package: &Package, name: &str) -> Result<Package> {
        let zip = package.file(name)?;
        let file = match &zip {
            Content::Packaged { place: tree::Place::Disk(path), shown, .. } => {
                std::fs::File::open(path)
                    .map_err(|error| crate::Error::unreadable(shown, &error))?
            }
            _ => {
                let mut copy = self.context.store().spool()?;
                zip.read(|reader| io::copy(reader, &mut copy))?;
                copy
            }
        };
        let tree = Tree::zipped(&package.path_of(name), file)?;
        self.charge(tree.count, tree.size)?;
        Ok(Package::top(tree))
    }

    fn charge(&mut self, count: usize, size: u64) -> Result<()> {
        self.count += count;
        self.size += size;
        tree::excess(self.count, self.size)
            .map_or(Ok(()), |excess| Err(self.source.error("", excess)))
    }
}
