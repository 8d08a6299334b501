//! Bad values in a path or a query.

use crate::client::{Site, desk};

#[test]
fn a_bad_value_is_explained_in_the_language_of_the_request() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    for (address, english, greek) in [
        ("submissions/one?", "“one” is not a submission's number", "«one» δεν είναι αριθμός"),
        ("submissions/1/diff/-2?", "“-2” is not a submission's", "«-2» δεν είναι αριθμός"),
        ("submissions?before=4294967296", "from 0 to 4294967295", "από 0 έως 4294967295"),
        ("submissions?limit=", "limit is “”", "το limit είναι «»"),
        ("submissions?limit=1&limit=2", "limit twice", "το limit δύο φορές"),
        ("jobs/1?revision=x", "revision is “x”", "το revision είναι «x»"),
        ("jobs/1?skip=1.5", "skip is “1.5”", "το skip είναι «1.5»"),
        ("problems/nim/editorial?reveal=yes", "Give true or false", "Δώσε true ή false"),
        ("problems/%FF?", "do not spell any text", "δεν σχηματίζουν κείμενο"),
        ("lessons/nim/attachments/%FF?", "do not spell any text", "δεν σχηματίζουν κείμενο"),
        ("grundy?piles=1", "it has no game", "λείπει το game"),
        ("grundy?game=nim&up_to=1e2", "from 0 to 1000.", "από 0 έως 1000."),
        ("grundy?game=nim&up_to=70000", "from 0 to 1000.", "από 0 έως 1000."),
    ] {
        site.get(&format!("/api/{address}&lang=en")).refuses(400, english);
        site.get(&format!("/api/{address}&lang=el")).refuses(400, greek);
    }
}
