## What stops an export

export-pass-fail-needs-icpc = --pass-fail is for ICPC packages alone. Leave it out.
export-cannot-express = this problem uses { $feature }, which `agon export` cannot write, and without which verdicts or scores would differ. `--format zip` writes its tests alone.
export-output-only-legacy = the legacy ICPC format has no output-only problems. Use --format icpc-2025-09, cms or zip.
export-points-not-whole = the subtask “{ $name }” is not worth a whole number of points, as version 2025-09 requires. Round its points, or use --format icpc.
export-sum-with-needs = this format cannot score the subtask “{ $name }”, which adds up its tests and needs others that are scored in part. Remove its `needs`, or use --format icpc.
export-two-scorers = both the interactor and the checker may give part of the points, and a package has one output validator. Let the checker alone give them, or use --pass-fail.
export-cms-interactor-and-checker = CMS runs no checker after an interactor. Let the interactor give the ruling, or use --format icpc.
export-no-grader = graders/ has no grader that this format can take. Add one in C++, as a single source file with its headers.
export-tool-language = only a single source file in C, C++, Rust or Python, with its headers, can be made to speak another judge's protocol. Rewrite it as one.
export-tool-does-not-build = this does not build once it is joined into one file with its adapter:
    { $log }
export-bounds-ambiguous = this program reads the bounds, and the other judge can tell tests apart only by their inputs. { $first } and { $second } have the same input under different bounds. Remove one of them.

## What differs on the other judge

export-no-allowances = The time limit is the same for every language there, unless the judge is set up otherwise. Agon allows { $languages }.
export-limit-rounded = The limit of { $limit } is rounded up to { $whole } MiB.
export-case-ascii = Case is ignored there in ASCII letters alone, and the answer of { $test } has other characters.
export-build-options = The problem is built with { $names }. The package cannot ask for that, so set the other judge's compilers to match.
export-processes = Submissions may start processes here. The package cannot say so.
export-solutions-left-out = Left out, as solutions that this format cannot hold or label: { $names }
export-no-accepted = The format requires an accepted solution, and this problem has none to give. Add one to submissions/accepted/.
export-no-validator = The format requires an input validator. This problem has none that can come along, so the package's accepts every input.
export-validator-left-out = The validator { $name } is left out.
export-no-interaction = { $test } is shown without a conversation: that takes a reference solution whose own is at most 40 short lines.
export-needs-rustc = The output validator is in Rust, so the judging machines need rustc.
export-icpc-scoring = This is a scoring problem: passing one subtask counts as accepted. For a contest under ICPC rules, or a DOMjudge without scoring, export with --pass-fail.
export-icpc-pass-fail = Subtasks and partial scores are left out: a submission is accepted only if it passes every test in full.
export-icpc-streams = The format has no named files, so submissions must use standard input and output. The statement says so, and the solutions now open /dev/stdin and /dev/stdout.
export-icpc-graders = The graders for { $languages } are in include/. Allow no other language. DOMjudge ignores that folder, so there they must be added to its compile scripts.
export-legacy-time = DOMjudge takes the time limit from the package. Kattis and verifyproblem work out their own from the accepted solutions.
export-domjudge-scores = Do not upload this package to DOMjudge: version 8.3 ignores a checker that gives partial scores, and no version sees that such a problem is interactive. For DOMjudge, export with --pass-fail.
export-domjudge-types = DOMjudge 9.0 cannot read this package, whose `type` is a list. For DOMjudge, export with --pass-fail.
export-link-left-out = { $name } is left out, since it is a link to a test, a generator or a solution.
export-handout-program = Students get { $name }, since the samples cannot be judged without it. Make sure that it gives no secret away.
export-manifest-unreadable = it changed during the export, and cannot be read: { $cause }
export-icpc-name = The name “{ $name }” is not all lower-case letters and digits, as the format requires. Rename the package.
export-cms-lines = CMS compares line by line, so the right tokens on the wrong lines are a wrong answer there.
export-cms-files-only = CMS takes the named files alone, not standard input and output too. The statement says so.
export-cms-stream-solution = The solution { $name } does not name the files, so it will fail there.
export-cms-no-answers = CMS gives an interactor no answer file, so it finds an empty one. If it reads the answer, move that into the input.
export-cms-version = The scoring is in score_type_parameters, which needs CMS 1.5 or later.
export-cms-graders = There are graders for { $languages }, and they call the submission “{ $task }”. Allow no other language.
export-cms-executable = check/{ $name } is built for { $machine }. For workers of another kind, run check/build on one.
export-cms-dynamic = check/{ $name } could not be linked statically here, as CMS requires. Run check/build on a worker.
export-cms-script = check/{ $name } is a script, so the workers need python3.
export-tests-alone = The zip holds the tests alone, without limits, points or what each subtask needs.
export-tests-not-enough = Comparing tokens with these answers does not judge this problem, which has: { $parts }
