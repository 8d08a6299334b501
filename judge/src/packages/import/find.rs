//! Recognises formats, and finds each problem of a contest.

use std::fs::File;
use std::io;

use super::package::{LazyFile, Package};
use super::tree::{Total, Tree, TreeFile};
use super::{FORMATS, Format};
use crate::engine::Context;
use crate::model::file_name::stem;
use crate::model::{Error, Result, msg};
use crate::packages::paths::is_zipped_package;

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
    total: Total,
}

pub fn problems(context: &Context, source: &Package) -> Result<Vec<Found>> {
    if source.has_file("problem.toml") {
        return Err(source.error("", msg!("import-already-native")));
    }
    for is_last_resort in [false, true] {
        let mut search =
            Search { context, source, is_last_resort, found: Vec::new(), total: Total::default() };
        search.within(source, 0)?;
        if !search.found.is_empty() {
            return Ok(search.found);
        }
    }
    Err(source.error("", msg!("import-nothing-found")))
}

impl Search<'_> {
    fn within(&mut self, package: &Package, zips_deep: usize) -> Result<()> {
        self.context.stop_if_cancelled()?;
        self.count(Total::of_one(0))?;
        if package.has_file("problem.toml") {
            return Ok(());
        }
        let mut formats =
            FORMATS.iter().filter(|format| format.is_last_resort == self.is_last_resort);
        if let Some(format) = formats.find(|format| (format.recognises)(package)) {
            if self.found.len() == MAX_PROBLEMS {
                let message = msg!("import-too-many-problems", limit = MAX_PROBLEMS);
                return Err(self.source.error("", message));
            }
            self.found.push(Found { format, package: package.clone() });
            return Ok(());
        }
        for entry in package.list("")? {
            let name = &entry.name;
            let is_unpacked =
                |found: &Found| found.package.path_of("") == package.path_of(stem(name));
            // What a link leads to is searched anyway.
            if entry.is_folder && !package.is_link("", name)? {
                self.within(&package.join(name), zips_deep)?;
            } else if !entry.is_folder
                && is_zipped_package(name)
                && zips_deep < MAX_ZIP_DEPTH
                && !self.found.iter().any(is_unpacked)
            {
                let inner = self.open_zip(package, name)?;
                self.within(&inner, zips_deep + 1)?;
            }
        }
        Ok(())
    }

    fn open_zip(&mut self, package: &Package, name: &str) -> Result<Package> {
        let file = match package.file(name)? {
            LazyFile::Packaged(TreeFile::OnDisk { path, .. }, shown) => {
                File::open(path).map_err(|error| Error::unreadable(&shown, &error))?
            }
            zip => {
                let mut copy = self.context.store().spool()?;
                zip.read(|reader| io::copy(reader, &mut copy))?;
                copy
            }
        };
        let tree = Tree::zipped(&package.path_of(name), file)?;
        self.count(tree.total)?;
        Ok(Package::top(tree))
    }

    fn count(&mut self, more: Total) -> Result<()> {
        self.total.add(more).map_err(|error| error.in_file(&self.source.path_of("")))
    }
}
