//! Calls a testlib validator as Polygon does, and reads its record of the variables.

use super::reported::Limit;

/// The file to which it writes that record.
pub const RECORD: &str = "agon_overview.log";

/// Whether it hands its arguments to testlib, and does not look at them itself.
pub fn takes_options(source: &str) -> bool {
    let calls = source.split("registerValidation").skip(1);
    let mut arguments = calls.filter_map(|rest| rest.trim_start().strip_prefix('('));
    arguments.any(|rest| !rest.trim_start().starts_with(')'))
        && source.split("argv[").skip(1).all(|rest| rest.trim_start().starts_with(']'))
}

/// What follows the arguments that the problem gives it.
pub fn options(given: &[String], group: Option<&str>) -> Vec<String> {
    let group = group.filter(|_| given.iter().all(|arg| arg != "--group"));
    let group = group.into_iter().flat_map(|name| ["--group", name]);
    group.chain(["--testOverviewLogFileName", RECORD]).map(str::to_owned).collect()
}

/// The lines are like `"n": min-value-hit` and, since 2024, `constant-bounds "n": 1 100`.
pub fn limits(record: &str) -> Vec<Limit> {
    let entries = |kind: &'static str| {
        record.lines().filter_map(move |line| line.strip_prefix(kind)?.rsplit_once("\":"))
    };
    let limit = |(name, hits): (&str, &str)| {
        let constants = entries("constant-bounds \"").find(|(other, _)| *other == name);
        let mut ends = constants.map_or("", |(_, ends)| ends).split_whitespace().map(whole);
        Limit {
            name: name.to_owned(),
            ends: [ends.next().flatten(), ends.next().flatten()],
            is_reached: ["min-value-hit", "max-value-hit"].map(|hit| hits.contains(hit)),
        }
    };
    entries("\"").take(1000).map(limit).collect()
}

/// The ends of a `readDouble` are written as `1.000000`.
fn whole(number: &str) -> Option<i64> {
    let (digits, fraction) = number.split_once('.').unwrap_or((number, ""));
    digits.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_validator_that_leaves_its_arguments_to_testlib_gets_more() {
        assert!(takes_options(
            "int main(int argc, char* argv[]) { registerValidation (argc, argv); }"
        ));
        assert!(!takes_options("int main() { registerValidation( ); }"));
        assert!(!takes_options("registerValidation(argc, argv); int most = stoi(argv[1]);"));
        assert_eq!(options(&["--group".into(), "1".into()], Some("small")).len(), 2);
    }

    #[test]
    fn the_record_gives_each_variable_its_ends() {
        let record = "\"n\": max-value-hit\n\"p\":\nfeature \"tree\": hit\n\
                      constant-bounds \"n\": 1 ?\nconstant-bounds \"p\": 0.000 0.5\nvariable \"n\"\n";
        let limit = |name: &str, ends, is_reached| Limit { name: name.into(), ends, is_reached };
        let expected =
            [limit("n", [Some(1), None], [false, true]), limit("p", [Some(0), None], [false; 2])];
        assert_eq!(limits(record), expected);
    }
}
