//! Holds the source to the layers of docs/architecture.md, and finds any cycle of imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const JUDGE: &[&str] =
    &["model", "load", "engine", "diagnose", "verify", "packages", "judge", "fuzzing"];
const COMMAND: &[&str] = &["messages", "games", "documents", "record", "service", "server", "cli"];

/// The names from a crate's root to a module or an item.
type Names = Vec<String>;

/// Each module of a crate, with the paths within the crate that it names.
#[derive(Default)]
struct Imports(BTreeMap<Names, Vec<Names>>);

impl Imports {
    fn of(folder: &str) -> Self {
        let mut imports = Self::default();
        imports.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &[]);
        imports
    }

    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let mut module = parent.to_vec();
            if !["mod", "lib", "main"].contains(&stem) {
                module.push(stem.to_owned());
            }
            if path.is_dir() {
                self.add_folder(&path, &module);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.add_code(fs::read_to_string(&path).unwrap().parse().unwrap(), &module);
            }
        }
    }

    /// It reads tokens, so that paths in expressions and macros count as well as `use` lines.
    fn add_code(&mut self, code: TokenStream, module: &[String]) {
        self.0.entry(module.to_vec()).or_default();
        let tokens: Vec<_> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, others @ ..] = rest {
            rest = match (first.to_string().as_str(), others) {
                ("mod", [name, TokenTree::Group(body), after @ ..]) => {
                    self.add_code(body.stream(), &[module, &[name.to_string()]].concat());
                    after
                }
                ("crate" | "super" | "self", _) if after_colons(others).is_some() => {
                    read_paths(rest, module.to_vec(), self.0.get_mut(module).unwrap())
                }
                _ => {
                    if let TokenTree::Group(group) = first {
                        self.add_code(group.stream(), module);
                    }
                    others
                }
            };
        }
    }

    /// The module that defines what a path names, behind any module that only imports it.
    fn defining_module(&self, path: &[String]) -> Names {
        let mut followed = vec![path];
        loop {
            let path = followed[followed.len() - 1];
            let depth = (0..=path.len()).rfind(|&depth| self.0.contains_key(&path[..depth]));
            let (module, item) = path.split_at(depth.unwrap());
            let mut imported = self.0[module].iter().filter(|other| other.last() == item.first());
            match imported.find(|other| !followed.contains(&other.as_slice())) {
                Some(other) if !module.is_empty() => followed.push(other),
                _ => return module.to_vec(),
            }
        }
    }

    /// Which modules import which others of the same folder, their own children's imports included.
    fn between_siblings(&self) -> BTreeSet<(Names, Names)> {
        let mut pairs = BTreeSet::new();
        for (from, paths) in &self.0 {
            for to in paths.iter().map(|path| self.defining_module(path)) {
                if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                    pairs.insert((from[..=fork].to_vec(), to[..=fork].to_vec()));
                }
            }
        }
        pairs
    }

    /// The imports that lie on a cycle.
    fn cycles(&self) -> Vec<String> {
        let pairs = self.between_siblings();
        let reaches = |start: &Names, goal: &Names| {
            let mut reached = vec![start];
            let mut searched = 0;
            while let Some(&module) = reached.get(searched) {
                for (_, next) in pairs.iter().filter(|(from, _)| from == module) {
                    if !reached.contains(&next) {
                        reached.push(next);
                    }
                }
                searched += 1;
            }
            reached.contains(&goal)
        };
        pairs
            .iter()
            .filter(|(from, to)| reaches(to, from))
            .map(|(from, to)| describe(from, to))
            .collect()
    }

    /// The imports from a later layer, or through the crate's root, which would hide a cycle.
    fn against(&self, layers: &[&str]) -> Vec<String> {
        let layer = |names: &Names| {
            layers.iter().position(|layer| names.first().is_some_and(|name| name == layer))
        };
        let mut faults = Vec::new();
        for (from, paths) in self.0.iter().filter(|(from, _)| !from.is_empty()) {
            let own = layer(from).unwrap_or_else(|| panic!("{from:?} is in no layer"));
            let wrong = paths.iter().filter(|path| layer(path).is_none_or(|other| other > own));
            faults.extend(wrong.map(|path| describe(from, path)));
        }
        faults
    }
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    match tokens {
        [TokenTree::Punct(a), TokenTree::Punct(b), rest @ ..]
            if a.as_char() == ':' && b.as_char() == ':' =>
        {
            Some(rest)
        }
        _ => None,
    }
}

/// Reads one path, or a tree of them in braces, and returns the tokens that follow it.
fn read_paths<'t>(
    tokens: &'t [TokenTree],
    mut path: Names,
    found: &mut Vec<Names>,
) -> &'t [TokenTree] {
    match &tokens[0] {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
            let inner: Vec<_> = group.stream().into_iter().collect();
            for branch in
                inner.split(|token| token.to_string() == ",").filter(|branch| !branch.is_empty())
            {
                read_paths(branch, path.clone(), found);
            }
            return &tokens[1..];
        }
        TokenTree::Ident(name) if name == "crate" => path.clear(),
        TokenTree::Ident(name) if name == "super" => drop(path.pop()),
        TokenTree::Ident(name) if name != "self" => path.push(name.to_string()),
        _ => {}
    }
    match after_colons(&tokens[1..]) {
        Some(rest) => read_paths(rest, path, found),
        None => {
            found.push(path);
            &tokens[1..]
        }
    }
}

fn describe(from: &[String], to: &[String]) -> String {
    format!("{} -> {}", from.join("::"), to.join("::"))
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_judges_layers_import_one_way() {
    assert_none(&Imports::of("judge/src").against(JUDGE));
}

#[test]
fn the_commands_layers_import_one_way() {
    assert_none(&Imports::of("src").against(COMMAND));
}

#[test]
fn no_modules_import_each_other() {
    let crates = ["judge/sandbox/src", "judge/src", "src"];
    assert_none(&crates.map(|folder| Imports::of(folder).cycles()).concat());
}

#[test]
fn it_sees_through_braces_expressions_and_re_exports() {
    let code = "
        mod low {
            pub use self::a::A;
            mod a { use super::{b::{self, B}, c}; }
            mod b { fn f() { println!(\"{}\", crate::low::A::new()); } }
            mod c { use crate::{Root, high::High}; }
        }
        mod high { use crate::low::c; }";
    let mut imports = Imports::default();
    imports.add_code(code.parse().unwrap(), &[]);
    let cycles = ["high -> low", "low -> high", "low::a -> low::b", "low::b -> low::a"];
    assert_eq!(imports.cycles(), cycles);
    assert_eq!(imports.against(&["low", "high"]), ["low::c -> Root", "low::c -> high::High"]);
}
