//! `agon grade`, on homework as the platforms deliver it, and what it tells of the class.

use serde_json::{Value, json};

use crate::common::{Desk, SUM_IN_C};
use crate::grade::{PRINTS_THREE, notes, school, scores, zip};
use crate::sums::{ADD, solution};

const RIGHT: &[u8] = SUM_IN_C.as_bytes();
const WRONG: &[u8] = PRINTS_THREE.as_bytes();
const HELD: &str = "not-judged";

fn graded(desk: &Desk, entries: &[(&str, &[u8])], flags: &[&str]) -> Value {
    desk.write("class.zip", zip(entries));
    desk.agon(&[&["grade", "class.zip", "--json"], flags].concat()).exits(0).json()
}

#[test]
fn moodle_is_read_as_folders_or_flat() {
    let inner = zip(&[("hw/sum_v2.c", RIGHT)]);
    for separator in ["/", ""] {
        let files = [
            ("Άννα Παππά_101", "sum (1).c", RIGHT),
            ("Άννα Παππά_101", "sum.c", WRONG),
            ("Bo Ng_102", "hw.zip", &inner),
            ("Bo Ng_103", "sum.c.txt", WRONG),
            ("Cy Di_104", "askisi.c", RIGHT),
        ];
        let files = files.map(|(student, file, content)| {
            (format!("{student}_assignsubmission_file_{separator}{file}"), content)
        });
        let entries = files.each_ref().map(|(name, content)| (name.as_str(), *content));
        assert_eq!(
            scores(&graded(&school(), &entries, &[])),
            json!({"Άννα Παππά": 100, "Bo Ng (102)": 100, "Bo Ng (103)": 12.5, "Cy Di": HELD})
        );
    }
}

#[test]
fn eclass_is_matched_to_a_greek_roster() {
    let desk = school();
    desk.write(
        "roster.csv",
        "\u{feff}Τμήμα Β1\r\n\r\nΕπώνυμο;Όνομα\r\nΠαππά;Άννα\r\n;\r\nΧρήστου;Ηλίας\r\nΖήση;Ζωή\r\n",
    );
    let entries = [
        ("index.html", &b"<html>"[..]),
        ("Anna_Pappa_1115_(apappa).c", RIGHT),
        ("Hlias_Xristoy_(hx)/1.c", WRONG),
    ];
    let book = graded(&desk, &entries, &["--problem", "sum", "--roster", "roster.csv"]);
    assert_eq!(
        scores(&book),
        json!({"Παππά Άννα": 100, "Χρήστου Ηλίας": 12.5, "Ζήση Ζωή": "missing"})
    );
}

#[test]
fn a_classroom_file_with_no_owner_may_be_that_of_anyone_absent() {
    let desk = school();
    desk.write("roster.csv", "name\nAnna Pappa\nBo Ng\nCy Di\n");
    let entries =
        [("HW/Anna Pappa - sum.c", RIGHT), ("HW/sum - Bo Ng.c", RIGHT), ("HW/sum(1).c", RIGHT)];
    let book = graded(&desk, &entries, &["--roster", "roster.csv"]);
    assert_eq!(scores(&book), json!({"Anna Pappa": 100, "Bo Ng": 100, "Cy Di": HELD}));
    assert_eq!(notes(&book), json!({"HW/sum(1).c": "unmatched"}));
}

#[test]
fn an_unmatched_file_does_not_look_like_nothing_in_the_csv() {
    let desk = school();
    desk.write("class/a/sum.c", RIGHT).write("class/b/essay.docx", "x");
    desk.write("class/c/sum.c", WRONG).write("class/c/notes.txt", "x");
    desk.write("class/d/sum.c", WRONG).write("class/d/better.c", RIGHT);
    desk.agon(&["grade", "class", "--csv", "a.csv"]).exits(0);
    assert!(
        desk.read("a.csv")
            .ends_with("a,100,100,0\r\nb,?,0,1\r\nc,12.5,12.5,0\r\nd,12.5,12.5,1\r\n")
    );
}

#[test]
fn a_name_from_windows_is_greek_even_if_it_is_valid_utf8() {
    let desk = school();
    let mut bytes = zip(&[("###/sum.c", RIGHT)]);
    while let Some(at) = bytes.windows(3).position(|window| window == b"###") {
        bytes[at..at + 3].copy_from_slice(b"\xeb\xad\x9e");
    }
    let directory = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    for (host, name) in [(0, "Έφη"), (3, "\u{bb5e}")] {
        bytes[directory + 5] = host;
        let book = desk.write("class.zip", &bytes).agon(&["grade", "class.zip", "--json"]).json();
        assert_eq!(scores(&book), json!({name: 100}));
    }
}

#[test]
fn the_next_run_shows_what_changed() {
    let desk = school();
    desk.write("class/a/sum.c", RIGHT).write("class/b/sum.c", WRONG);
    desk.write("first.json", desk.agon(&["grade", "class", "--json"]).stdout);
    desk.write("class/b/sum.c", RIGHT);
    let change = "Changed since the last run b sum WA 12.5 → 100";
    desk.agon(&["grade", "class"]).exits(0).says(change);
    assert!(!desk.agon(&["grade", "class"]).stdout.contains('→'));
    desk.agon(&["grade", "class", "--since", "first.json"]).exits(0).says(change);
}

#[test]
fn each_student_gets_a_sheet_and_the_class_its_shared_mistakes() {
    let desk = school();
    desk.write("problems/sum/tests/large/2.in", "2000000000 2000000000\n")
        .write("problems/sum/tests/large/2.out", "4000000000\n")
        .write("problems/sum/solutions/reference.c", RIGHT);
    let overflows = "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n";
    desk.write("class/a/sum.c", overflows).write("class/b/sum.c", overflows);
    desk.write("class/<c>/sum.c", "int main(void) { return undeclared; }");
    let book = desk.agon(&["grade", "class", "--feedback", "sheets", "--json"]).exits(0).json();
    assert_eq!(book["mistakes"][0]["students"], json!(["a", "b"]), "{book}");
    let sheets = std::fs::read_dir(desk.path("sheets")).unwrap();
    let mut sheets: Vec<_> =
        sheets.map(|sheet| std::fs::read_to_string(sheet.unwrap().path()).unwrap()).collect();
    sheets.sort_by_key(|sheet| sheet.contains("undeclared"));
    assert!(sheets[0].contains("overflow") && sheets[0].contains("2000000000"), "{}", sheets[0]);
    assert!(sheets[2].contains("undeclared") && !sheets[2].contains("<c>"), "{}", sheets[2]);
}

#[test]
fn a_copy_with_other_names_is_listed_and_keeps_its_marks() {
    let desk = school();
    let long = "long total = 0; for (long step = 0; step < a; step++) { total += 1; } \
                while (b > 0) { if (b % 2 == 1) { total++; b--; } else { total += 2; b -= 2; } } \
                long seen[4] = {0, 1, 2, 3}; do { seen[total % 4] ^= total >> 1; } while (0); \
                switch (seen[0] & 1) { case 0: a = total; break; default: a = total; } b = 0;";
    let original = solution(&format!("{long} {ADD}"));
    desk.write("class/a/sum.c", &original)
        .write("class/b/sum.c", format!("// mine\n{}", original.replace("total", "sum")))
        .write("class/c/sum.c", RIGHT);
    let book = desk.agon(&["grade", "class", "--html", "a.html", "--json"]).exits(0).json();
    assert_eq!(scores(&book), json!({"a": 100, "b": 100, "c": 100}));
    assert_eq!(book["similar"].as_array().unwrap().len(), 1, "{book}");
    assert_eq!(book["similar"][0]["students"], json!(["a", "b"]));
    assert!(desk.read("a.html").contains("// mine"));
}
