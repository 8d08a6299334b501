//! Statements as a booklet and in the terminal, and the formulas that neither can show.

use crate::common::{Desk, lacks, pdf_text};

const FORMULAS: &str = r"Pairs: $\binom{N}{2}$, in $\mathcal{O}(N)$, with $x \gets \lvert y \rvert$ and $a \not= b$ in $\mathbb{Z}$.";

#[test]
fn a_greek_booklet_has_its_problems_in_order() {
    if lacks(&["pdftotext"]) {
        return;
    }
    let desk = Desk::new();
    let print = ["print", "nim", "mex", "-o", "a.pdf", "--title", "Πρώτη φάση", "--lang", "el"];
    desk.agon(&print).exits(0);
    let text = pdf_text(&desk.path("a.pdf"));
    let title = |id| desk.agon(&["show", id, "--json", "--lang", "el"]).json()["title"].take();
    let [nim, mex] = ["nim", "mex"].map(|id| text.find(title(id).as_str().unwrap()).unwrap());
    assert!(text.starts_with("Πρώτη φάση") && nim < mex, "{text}");
    assert!(!text.contains("{{") && !text.contains('\\') && !text.contains('$'), "{text}");
}

#[test]
fn formulas_are_typeset_and_an_explanation_follows_the_samples() {
    let desk = Desk::with_sum();
    desk.write("sum/statement.md", format!("{FORMULAS}\n\n{{{{samples}}}}\n\nThat is why.\n"));
    desk.write("sum/samples/1.in", "41 1\n").write("sum/samples/1.out", "42\n");
    let mut pages = vec![desk.agon(&["show", "sum"]).exits(0).stdout];
    desk.agon(&["print", "sum", "-o", "a.pdf"]).exits(0);
    pages.extend((!lacks(&["pdftotext"])).then(|| pdf_text(&desk.path("a.pdf"))));
    for page in pages {
        assert!(
            ["binom", "math", "gets", "lvert"].iter().all(|name| !page.contains(name)),
            "{page}"
        );
        let places = ["←", "41 1", "That is why."].map(|part| page.find(part).expect(&page));
        assert!(places.is_sorted(), "{page}");
    }
}

#[test]
fn verify_names_a_formula_that_cannot_be_shown() {
    let desk = Desk::with_sum();
    desk.write("sum/solutions/reference.c", desk.read("sum.c"));
    let says_of = |statement: &str| {
        desk.write("sum/statement.md", statement).agon(&["verify", "sum", "--json"]).stdout
    };
    assert!(!says_of(FORMULAS).contains("formula-"));
    let report = says_of("Text.\n\n$1 \\lee N$ and $ a \\le b \\le c $\n");
    assert!(report.contains("formula-unknown") && report.contains("\\\\lee"), "{report}");
    assert_eq!(report.matches("formula-unmarked").count(), 1, "{report}");
}
