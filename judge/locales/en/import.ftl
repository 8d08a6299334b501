## Reading a package

import-not-zip = this is neither a folder nor a readable zip ({ $cause }). Unpack any other archive first.
import-too-many = there are more than { $limit } files. Import one problem at a time.
import-too-large = the files add up to more than { $limit }. Import one problem at a time.
import-too-deep = folders are nested more than { $limit } deep. Remove any link that leads round in a circle.
import-too-many-problems = there are more than { $limit } problems. Import one contest at a time.
import-too-many-programs = there are more than { $limit } solutions and validators. Remove some.
import-path-outside = the path “{ $path }” leads outside the package. Pack it again with relative paths.
import-leads-outside = this leads outside the package, or is not a regular file. Put a copy of the file in its place.
import-link-broken = this link leads nowhere. Put a copy of the file in its place.
import-name-twice = “{ $path }” is in the package twice. Remove one of the two.
import-names-repeat = this zip holds two files under one name. Make it again from the folder.
import-nothing-found = no problem was found here, in any format that Agon knows. `agon import --help` names them.
import-already-native = this is an Agon problem already, and needs no import
yaml-syntax = this is not valid YAML: { $cause }
yaml-not-table = this must hold lines such as “key: value”
yaml-expands = with its aliases written out, this would be larger than { $limit }
xml-syntax = this is not valid XML: { $cause }
nested-too-deep = values are nested more than { $limit } deep

## Writing the problem

import-folder-taken = this already exists and is not empty, and Agon never overwrites. Name a new folder for the problem.
import-program-failed = with the arguments “{ $args }”, it failed: { $account }
import-does-not-load = this does not make a problem that can be judged:
    { $cause }
import-time-unknown = the package gives no time limit, and no accepted solution that can be timed here. Give one with --time-limit.
import-too-slow = no time limit can be inferred: { $solution } did not finish { $test } in { $limit }. Give one with --time-limit.
import-time-inferred = The time limit of { $limit } is inferred on this machine: { $solution } took { $time }, times { $factor }, rounded up.
import-time-narrow = That leaves so little room that a right solution may run out of time. If you know the contest's limit, import with --time-limit.
import-time-assumed = The package gives no time limit, so it is { $limit }. Change it in problem.toml, or import with --time-limit.
import-memory-assumed = The package gives no memory limit, so it is { $limit }. Change it in problem.toml, or import with --memory-limit.
import-validator-left-out = The validator { $name } is left out: it is in no language that Agon knows.
import-solutions-left-out = Left out, as solutions that Agon cannot judge: { $names }

## What imported problems use of the native format

pattern-matches-no-name = no test's name matches “{ $pattern }”. Names are those of the report, such as sample/1.
compare-flag-bad = “{ $flag }” is not a flag of the ICPC comparison, or lacks its number. Its flags are case_sensitive, space_change_sensitive, float_tolerance, float_absolute_tolerance and float_relative_tolerance.
expected-count = “{ $key }” must be a whole number from 1 to { $limit }
passes-need-icpc = “max_passes” needs a checker or an interactor with protocol = "icpc", to ask for the next pass
pass-too-many = the checker asked for another pass after rejecting, or for more than { $limit }
in-pass = in pass { $pass }: { $reason }
feedback-too-large = { $file } left more than { $limit } for the next pass
award-bad = { $file } must write one number in score.txt, or one from 0 to 1 in score_multiplier.txt, and not both
scorer-failed = it must print a verdict and a score, such as “AC 10”, and exit with 0. Instead: { $account }
score-out-of-range = the formula of subtask { $subtask } gave { $score } points, which is not from 0 to { $most }.
    Mend the formula, or the subtask's points.
folder-too-full = this holds more than { $limit } files and folders
folder-language-unclear = the sources in this folder must be in one language that Agon knows
folder-main-unclear = it is not clear in which file this program starts. Name that one “main”, with its extension.
solution-lacks-verdict = it is declared to get { $declared }, and gets that on none of the tests meant.
    Add such a test, or change solutions/expected.toml.
note-no-compiler = These solutions were not judged, because their compiler is not installed: { $names }

## Statements, and what is left out

import-left-out = Left out: { $names }
import-no-statement = The package has no statement.
import-statement-attached = { $file } cannot be made into text, so the statement links to it.
import-markup-unknown = { $file } uses markup that is not converted: { $names }
import-images-missing = { $file } shows images that the package does not hold: { $names }
import-lfs-pointer = this is a Git LFS pointer, not the test itself. Run `git lfs pull` first.

## ICPC packages

icpc-keys-unknown = { $file } has keys that the format does not define, which are ignored: { $keys }
icpc-not-enforced = { $key } in problem.yaml is not applied: Agon's own rule holds.
icpc-not-checked = “{ $key }” in submissions.yaml is not checked.
icpc-minimises = the lowest score wins here, and in Agon the highest does. Have the validator give more points for better outputs.
icpc-server-program = “{ $key }” names a program on a DOMjudge server. Put it in output_validators/, and add “validation: custom” to problem.yaml.
icpc-static-validator = Agon cannot run a static validator, which could change a verdict. Remove it to judge without it.
icpc-several-programs = this holds several programs, and Agon runs one. Join them, or keep the one that judges.
icpc-validator-missing = this asks for a custom output validator, and the package has none. Add it, or ask for the default one.
icpc-validator-unused = { $folder } is left out: problem.yaml does not say “validation: custom”, so the default comparison judges.
icpc-grader-missing = a group has “grading: custom”, and there is no grader here. Add it.
icpc-processes = The driver in { $folder } starts processes, so submissions may too (processes = true).
icpc-no-tests = there is no test here. If the package generates its tests, generate them first.
icpc-input-missing = this looks like part of a test, and there is no NAME.in for it. Add or rename the input, or remove this.
icpc-answer-missing = this test has no .ans file. If the package generates its answers, generate them first.
icpc-groups-and-tests = data/secret must hold either groups, one level deep and each with a test_group.yaml, or tests. Rearrange it.
icpc-pass-fail-graded = the problem is pass-fail, and a grader here or below could accept a failing submission. Remove its flags, or set “type: scoring”.
icpc-scoring-unsupported = this group's score is not a sum of subtasks, so Agon could not give the same. Make it add up groups that hold only tests: “on_reject: continue” and “grader_flags: accept_if_any_accepted”, with “ignore_sample” in data/testdata.yaml; in 2025-09, “score_aggregation: sum”.
icpc-unbounded = Agon needs to know the most that this group can score, from 0 up. Give it a line such as “{ $key }”.
icpc-points-exceed = the groups are worth { $total } points, which is more than the { $most } allowed here. Change a max_score.
icpc-require-bad = require_pass names “{ $name }”, which is neither “sample” nor an earlier pass-fail group. Change it.
icpc-rejected-group = A rejected group scores nothing, as the format says. Some tools still count its accepted tests; “accept_if_any_accepted” asks for that.
icpc-pattern-too-wide = this pattern is too long, or stands for more than 1000 patterns. Shorten it.
icpc-no-pypy = PyPy is not installed, so Python solutions are judged with CPython, and may be too slow for their labels.
icpc-sample = { $kind ->
        [in] Sample input
        [ans] Sample output
       *[interaction] Sample interaction
    } { $name }
icpc-links-as-text = Some test files hold only the path of another, as links do after a trip through Windows. They are read as links.
icpc-only-samples = The package has no secret tests, so the samples alone decide.

## Generators, and what is left out

import-generator-missing = the generator “{ $name }” is called, but the package has no source of that name. Add it, or generate the tests first.
import-generator-python-2 = the generator { $name } is written in Python 2, which Agon does not run. Generate the tests with the package's own tool, and import it again.
import-python-2 = These are written in Python 2, which Agon does not run, and are left out: { $names }
import-reference-replaced = { $old } cannot be built, so { $new } is the reference solution.
import-links-left-out = These are links that are broken or lead outside, and are left out: { $names }. To keep them, import the folder that holds their targets too.
import-subtask-validators = These validators are for single subtasks, and are left out: { $names }
icpc-grader-adds-up = On every trial the package's grader only added up the groups' scores, so Agon adds them itself. The samples earn nothing.
icpc-case-without-input = the test case { $name } has no input. Give it `generate`, `copy` or `in`.
cms-cases-bad = this line cannot be read. Check its command, and that the generator or the subtask that it names is declared above it.
tps-type = Agon cannot judge a task of the type “{ $name }”. It imports Batch, Communication and OutputOnly.
tps-data-bad = this line cannot be read, or needs a shell: { $line }
    Run `tps gen` first, and import the task with its tests/ folder.
library-checker-no-common = it needs { $path }. Import the problem from inside a whole copy of Library Checker's repository.
library-checker-other-hashes = These inputs came out differently from those of the site: { $names }
tps-checker-missing = this TPS task is incomplete: it has no checker. Add it, or put `"has_checker": false` in problem.json.
icpc-generators-unread = generators/generators.yaml cannot be read, so only the tests in data/ are imported. Check that they are all there.
