//! Writes the page's TypeScript types from the views that the routes answer with.

use std::collections::BTreeMap;
use std::path::Path;

use agon_judge::Report;
use ts_rs::{Config, TS, TypeVisitor};

use crate::record::drafts::{Draft, EarlierDraft, SavedDraft};
use crate::record::submissions::PastSubmission;
use crate::service::class::accounts::Added;
use crate::service::class::grid::Grid;
use crate::service::class::openings::Openings;
use crate::service::class::rejudging::RejudgeView;
use crate::service::class::similar::SimilarPair;
use crate::service::class::status::ClassStatus;
use crate::service::class::stuck::StuckOn;
use crate::service::class::submissions::ClassEntry;
use crate::service::contests::scoreboard::Scoreboard;
use crate::service::contests::views::{ContestList, ContestPage};
use crate::service::games::{GameView, GrundyView};
use crate::service::help::{EditorialPage, HintsPage};
use crate::service::history::Comparison;
use crate::service::jobs::order::Order;
use crate::service::jobs::view::{JobView, Unjudged};
use crate::service::lessons::LessonPage;
use crate::service::own_cases::OwnCase;
use crate::service::problems::ProblemDetails;
use crate::service::progress::Overview;

const UPDATE: &str = "UPDATE_TYPES=1 cargo test --bin agon typescript";

/// The declaration of each type that it is shown, and of all that those hold, by name.
struct Declarations {
    config: Config,
    found: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // A number, a list or the like has no declaration, and so no file.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("export {}\n", T::decl(&self.config));
        let name = T::ident(&self.config);
        match self.found.insert(name.clone(), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_typescript_types_are_those_of_the_views() {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), found: BTreeMap::new() };
    all.visit::<Added>();
    all.visit::<ClassEntry>();
    all.visit::<ClassStatus>();
    all.visit::<Comparison>();
    all.visit::<ContestList>();
    all.visit::<ContestPage>();
    all.visit::<Draft>();
    all.visit::<EarlierDraft>();
    all.visit::<EditorialPage>();
    all.visit::<GameView>();
    all.visit::<GrundyView>();
    all.visit::<HintsPage>();
    all.visit::<JobView>();
    all.visit::<LessonPage>();
    all.visit::<Order>();
    all.visit::<Overview>();
    all.visit::<OwnCase>();
    all.visit::<PastSubmission<Report>>();
    all.visit::<ProblemDetails>();
    all.visit::<SavedDraft>();
    all.visit::<Grid>();
    all.visit::<Openings>();
    all.visit::<RejudgeView>();
    all.visit::<Scoreboard>();
    all.visit::<SimilarPair>();
    all.visit::<StuckOn>();
    all.visit::<Unjudged>();
    let mut expected = format!("// Generated from the Rust views by `{UPDATE}`.\n");
    for declaration in all.found.values() {
        expected.push('\n');
        expected.extend(declaration.lines().map(|line| line.trim_end().to_owned() + "\n"));
    }

    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src/types.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&file, &expected).unwrap();
    }
    let committed = std::fs::read_to_string(&file).unwrap();
    assert!(committed == expected, "web/src/types.ts is out of date: run `{UPDATE}`");
}
