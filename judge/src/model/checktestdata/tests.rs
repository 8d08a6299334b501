//! The language, its limits, traces and random inputs.

use super::Grammar;
use crate::model::Locale;

const GRAPH: &str = "INT(2,10^5,n) SPACE INT(1,n*(n-1)/2,m) NEWLINE
    REPI(i,m) INT(0,n-1,a[i]) SPACE INT(0,n-1,b[i]) SPACE INT(-10^30,10^40) NEWLINE
    ASSERT(a[i] != b[i]) END ASSERT(UNIQUE(a,b))";

/// `valid`, or the id of the message.
fn outcome(source: &str, input: &str) -> &'static str {
    match Grammar::parse(source).and_then(|grammar| grammar.check(input.as_bytes())) {
        Ok(rejection) => rejection.map_or("valid", |rejection| rejection.cause.id()),
        Err(mistake) => mistake.cause.id(),
    }
}

#[track_caller]
fn allows(source: &str, valid: &[&str], invalid: &[&str]) {
    let grammar = Grammar::parse(source).unwrap();
    for input in valid.iter().chain(invalid) {
        let rejection = grammar.check(input.as_bytes()).unwrap();
        assert_eq!(rejection.is_none(), valid.contains(input), "{input:?}: {rejection:?}");
    }
}

#[test]
fn integers_have_one_spelling_and_any_size() {
    allows("INT(-5,10)", &["-5", "0", "10"], &["-6", "11", "01", "-0", "+1", "", "-", "1 ", "1.0"]);
    let huge = format!("1{}", "0".repeat(30));
    allows("INT(-10^30,10^30)", &[&huge, &format!("-{huge}")], &[&format!("{}1", &huge[..30])]);
}

#[test]
fn floats_are_exact_and_keep_to_their_notation() {
    let invalid = ["0.30000000000000000001", ".1", "0.", "-0.0", "00.1", "1e", "1e-99999999999"];
    allows("FLOAT(-1,0.1+0.2)", &["0.3", "3e-1", "-1", "0", "0.03E+1"], &invalid);
    allows("FLOAT(0,99,x,FIXED)", &["10"], &["1e1"]);
    allows("FLOAT(0,99,x,SCIENTIFIC)", &["1e1"], &["10"]);
    allows("FLOATP(0,99,1,2)", &["1.5", "1.50", "1.5e1"], &["1", "1.500", "15.0e0", "0.5e1"]);
}

#[test]
fn expressions_follow_the_usual_rules() {
    for truth in [
        "1+2*3^2 == 19 && -2^2 == -4 && 2^3^2 == 64 && 10-3-2 == 5 && 2*-3 == -6",
        "-7/2 == -3 && -7%2 == -1 && 7/2. == 3.5 && 1.5^2 == 2.25 && 0^0 == 1",
        "9223372036854775807+1 > 9223372036854775807 && -9223372036854775808/-1 == 2^63",
        "(10^30+1)%10^30 == 1 && 10^30/10^29 == 10",
        "1==1 || 1==0 && 1==0",
        "!1==2 && (1==1 || 1/0==1) && !(1==0 && unset==1)",
        r#""ab" < "b" && STRLEN("a\n\101\"\q") == 6 && "\101" == "A" && ISEOF && !MATCH("a")"#,
    ] {
        assert_eq!(outcome(&format!("ASSERT({truth})"), ""), "valid", "{truth}");
        assert_eq!(outcome(&format!("ASSERT(!({truth}))"), ""), "ctd-assertion", "{truth}");
    }
}

#[test]
fn loops_branches_and_arrays() {
    allows(
        "INT(-1,3,n) NEWLINE REP(n,SPACE) INT(0,9) END",
        &["0\n", "2\n1 2"],
        &["2\n1 2 ", "-1\n"],
    );
    allows(
        r#"WHILEI(i,!ISEOF,STRING(",")) INT(i,i) END ASSERT(i==3)"#,
        &["0,1,2"],
        &["0,1", "0,1,3"],
    );
    allows(r#"IF(MATCH("ab")) REGEX(".") ELSE INT(1,2) END # note"#, &["b", "2"], &["c"]);
    allows("REPI(i,2) INT(1,9,x[i]) SPACE END ASSERT(UNIQUE(x))", &["1 2 "], &["2 2 "]);
    allows(GRAPH, &["3 2\n0 1 5\n0 2 5\n"], &["3 2\n0 1 5\n0 1 6\n", "3 1\n1 1 5\n"]);
    let changing = "SET(a[1,2]=5, a[10^20]=a[1,2], b[0]=7) ASSERT(INARRAY(5,a)) SET(a[1,2]=6)
        ASSERT(INARRAY(5,a)) SET(a[10^20]=6) UNSET(b) INT(0,9,x) ASSERT(INARRAY(x,a) || INARRAY(x,b))";
    allows(changing, &["6"], &["5", "7"]);
}

#[test]
fn a_regular_expression_takes_its_longest_match() {
    allows(r#"REGEX("a|ab|abc?d")"#, &["a", "ab", "abd", "abcd"], &["abc", ""]);
    allows(r#"REGEX("[a-z]([a-z ]*[a-z])?") SPACE"#, &["a b ", "a "], &["a b", "a  "]);
    allows(
        r#"REGEX("(a|bb){2,3}\.[^]\n-][[:digit:]]{,1}")"#,
        &["abb.x", "aaa.x7"],
        &["a.x", "aaaa.x", "aa.]", "aa.-"],
    );
    allows(r#"SET(r=".*") REGEX(r,s) ASSERT(STRLEN(s)==3)"#, &["a\nb"], &["ab"]);
    for bad in ["(a", "a)", "[a", "[b-a]", "a{2,1}", "a{", "*", "a**", "^a", r"\d", "[[:no:]]"] {
        assert_eq!(outcome(&format!("REGEX(\"{bad}\")"), ""), "ctd-regex-bad", "{bad}");
    }
}

#[test]
fn long_and_ambiguous_matches_fit_in_the_budget() {
    let long = "a".repeat(1_000_000);
    allows(r#"REGEX("[a-z]{1,1000000}")"#, &[&long], &[&format!("{long}a")]);
    allows(r#"REGEX("(aa)*")"#, &[&long[..50_000]], &[&long[..50_001]]);
    allows(r#"REGEX("((a*)*|a)*b")"#, &["aab"], &[&long[..5000]]);
}

#[test]
fn a_rejection_gives_both_lines_and_the_cause() {
    let why = |input: &str| {
        let found = Grammar::parse(GRAPH).unwrap().check(input.as_bytes()).unwrap().unwrap();
        format!("{} {} {}", found.line, found.grammar_line, found.cause.text(Locale::En))
    };
    assert_eq!(why("3 1\n3 1 5\n"), "2 2 3 is not between 0 and 2");
    assert_eq!(why("3 1\n1 1 5\n"), "2 3 a condition on the input does not hold");
    assert_eq!(why("3 1\r\n"), "1 1 expected the end of the line, but found “\\r”");
    assert_eq!(why("3 1\nένα"), "2 2 expected an integer, but found “ένα”");
    assert_eq!(
        why("3 1\n0 1 5\n\n"),
        "3 3 expected the end of the input, but found the end of the line"
    );
}

#[test]
fn a_wrong_grammar_is_a_mistake_on_its_line() {
    for (source, id) in [
        ("INT(1 2)", "ctd-syntax"),
        ("END", "ctd-syntax"),
        ("ΤΕΛΟΣ", "ctd-syntax"),
        ("REP(2) SPACE", "ctd-ends-early"),
        ("STRING(\"α\\", "ctd-string-not-closed"),
        (r#"STRING("\400")"#, "ctd-escape-bad"),
        ("INT(1,n)", "ctd-no-value"),
        ("INT(1,2.5)", "ctd-wrong-type"),
        ("ASSERT(1)", "ctd-wrong-type"),
        (r#"ASSERT("a"<1)"#, "ctd-wrong-type"),
        ("SET(x=1<2)", "ctd-wrong-type"),
        ("SET(x=1.5%2)", "ctd-wrong-type"),
        ("FLOATP(0,1,-1,2)", "ctd-decimals-negative"),
        ("SET(x=10^(10^10))", "ctd-number-too-long"),
        ("SET(x=1e999999)", "ctd-number-too-long"),
        ("SET(x=2^20000) WHILE(1==1) SET(y=x*x/3.0) END", "ctd-too-many-steps"),
        ("SET(x=2^10000) REPI(i,10^9) SET(a[i]=x) END", "ctd-too-much-memory"),
        (&format!("SET(x[{}1]=1)", "1,".repeat(16)), "ctd-too-many-indices"),
        (&format!("SET(x={}", "(-".repeat(10_000)), "ctd-too-deep"),
        (&"IF(1==1) ".repeat(10_000), "ctd-too-deep"),
        (&format!("REGEX(\"{}\")", "(".repeat(10_000)), "ctd-regex-bad"),
    ] {
        let grammar = Grammar::parse(&format!("# first\n{source}"));
        let mistake = grammar.and_then(|grammar| grammar.check(b"")).unwrap_err();
        assert_eq!((mistake.line, mistake.cause.id()), (2, id), "{source:.60}");
    }
}

#[test]
fn the_deepest_and_the_longest_grammars_run() {
    let regex = format!("REGEX(\"{}a{}\")", "(b|c?".repeat(100), ")?".repeat(100));
    assert_eq!(
        outcome(&format!("{}{regex}{}", "REP(1) ".repeat(99), " END".repeat(99)), "a"),
        "valid"
    );
    assert_eq!(outcome(&format!("SET(x=1) INT(0,x{})", "+x".repeat(20_000)), "20001"), "valid");
}

#[test]
fn a_trace_ties_counts_and_bounds_to_what_was_read() {
    let source = "INT(1,9,t) NEWLINE REP(t) INT(1,9,n) NEWLINE SET(k=2*n)
        REPI(i,k,SPACE) INT(-10^50,n-1,a[i]) END NEWLINE END";
    let (grammar, input) = (Grammar::parse(source).unwrap(), "2\n1\n0 -7\n1\n-1 0\n");
    let trace = grammar.trace(input).unwrap();
    let loops = trace.loops.iter().map(|read| {
        (read.count_from.clone(), read.items.iter().map(|item| &input[item.clone()]).collect())
    });
    let cases = (vec![0], vec!["1\n0 -7\n", "1\n-1 0\n"]);
    assert_eq!(
        Vec::from_iter(loops),
        [cases, (vec![1], vec!["0", "-7"]), (vec![4], vec!["-1", "0"])]
    );
    let value = &trace.values[5];
    assert_eq!((&input[value.span.clone()], value.name.as_deref()), ("-1", Some("a")));
    assert_eq!((value.range, value.max_from), (Some((i128::MIN, 0)), Some(4)));
    assert!(value.command == trace.values[2].command && value.command != trace.values[4].command);
    assert_eq!(grammar.trace("2\n"), None);
    assert_eq!(Grammar::parse(r#"REP(2) REGEX(".") END"#).unwrap().trace("α"), None);
}

#[test]
fn random_inputs_are_valid_varied_and_repeatable() {
    for source in [
        GRAPH,
        "INT(5,10^5,n) NEWLINE REPI(i,n,SPACE) INT(1,n,p[i]) END NEWLINE ASSERT(UNIQUE(p))",
        r##"INT(3,999,c) NEWLINE REP(3) REGEX("#[.x]+#",s) NEWLINE ASSERT(STRLEN(s)==c) END"##,
        r#"WHILE(!ISEOF) IF(MATCH("n")) STRING("no") ELSE FLOATP(-1,1,2,4) END NEWLINE END"#,
        r#"FLOAT(0.5,1e9,x,SCIENTIFIC) WHILE(!MATCH("\n")) SPACE FLOAT(x,1e9) END NEWLINE"#,
    ] {
        let grammar = Grammar::parse(source).unwrap();
        let write = |seed| grammar.random_input(seed, 4, seed % 2 == 1);
        let inputs: std::collections::BTreeSet<_> = (0..40).filter_map(write).collect();
        assert!(inputs.len() >= 25, "{source}: {inputs:?}");
        inputs.iter().for_each(|input| assert_eq!(outcome(source, input), "valid", "{input}"));
        assert_eq!(write(3), write(3));
    }
}

#[test]
fn random_sizes_stay_small_while_values_may_be_large() {
    let grammar =
        Grammar::parse("INT(1,10^5,n) SET(k=n) REP(k) SPACE INT(-10^9,10^9) END").unwrap();
    let numbers = |keeps_large_values| {
        let inputs = (0..50).map(|seed| grammar.random_input(seed, 3, keeps_large_values).unwrap());
        let lists = inputs.map(|input| input.split(' ').map(|n| n.parse().unwrap()).collect());
        lists.inspect(|list: &Vec<i64>| assert!(list[0] <= 4)).flatten().collect::<Vec<_>>()
    };
    assert!(numbers(false).iter().all(|number| number.abs() <= 7));
    assert!([-1_000_000_000, 1_000_000_000].iter().all(|end| numbers(true).contains(end)));
    for hopeless in ["REP(5000) SPACE END", "INT(1,9,x) ASSERT(x>9)", "WHILE(1==1) END"] {
        assert_eq!(Grammar::parse(hopeless).unwrap().random_input(1, 3, false), None);
    }
}
