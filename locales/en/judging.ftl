## Errors and warnings

error = error:
judge-error = judge error (not your fault):
warning = warning:
interrupted = interrupted
cache-temporary = { $folder } cannot be written, so builds and tests are not kept for next time.
landlock-max-bad = AGON_LANDLOCK_MAX must be a whole number, not “{ $value }”
problem-unknown = there is no problem called “{ $name }”. `agon list` shows them all.
not-a-problem = this folder has no problem.toml. `agon new` writes a problem; `agon list` shows the others.
arguments-swapped = the problem comes first, then the file: { $problem } { $file }
starter-missing = there is no starter for { $language }. Give the language a `starter` in your settings.
outputs-wanted = this task is output-only. Hand in a folder or a zip of the outputs, not the program.
folder-not-empty = this exists and is not empty, and Agon never overwrites. Choose a new folder.

## Progress

progress-generating = generating tests (first use only)
progress-compiling = compiling
progress-checked = { $count } checks done

## A problem's page

list-next = Read one with `agon show ID`, and begin with `agon start ID --language cpp`.
problem-limits = { $time } · { $memory } · { $points } points
problem-files = Read from { $input } and write to { $output }.
problem-files-or-streams = Read from { $input } and write to { $output }, or use standard input and output.
standard-input = standard input
standard-output = standard output
problem-interactive = Interactive: flush your output after every line.
problem-grader = Write only the functions asked for; a grader reads and writes. `agon start` gives their form.
problem-output-only = Output-only: `agon start` writes the inputs, and you hand in the outputs.
subtasks = Subtasks
sample-input = Sample input { $name }
sample-output = Sample output { $name }
start-outputs = Write NAME.out beside each NAME.in, then submit the folder.

## The report

verdict = { $code ->
        [AC] accepted
        [WA] wrong answer
        [TLE] time limit exceeded
        [MLE] memory limit exceeded
        [OLE] output limit exceeded
        [RE] runtime error
        [CE] compile error
        [PARTIAL] partly right
        [JE] judge error, not your fault
        [RAN] ran, not checked
       *[SKIPPED] skipped
    }
sandbox = sandbox: { $level }
time-allowance = (×{ $factor } allowance)
memory-allowance = ({ $extra } for the runtime)
samples = samples
needs = needs { $subtask }
failed-on = on { $test }
score = { $score }/{ $max } points
samples-passed = { $passed }/{ $total } samples passed
test-failed = Test { $test }: { $verdict }
input = Input
expected-output = Expected output
a-right-output = One right output
your-output = Your output
your-errors = Your standard error
transcript = The conversation (< the judge, > you)
excerpt-size = (part of { $size })
excerpt-empty = (empty)
line-has-extra = Apart from an extra “{ $text }”, your line is the expected one.
line-lacks = Apart from a missing “{ $text }”, your line is the expected one.
run-finished = finished

## The workshop

new-next = Edit problem.toml and the programs beside it, and check them with: agon verify { $folder }
new-not-testlib = this is not a testlib.h from 2020 or later. Get the current one from github.com/MikeMirzayanov/testlib.
new-testlib-for-icpc = this testlib.h was changed for DOMjudge, so its checkers are called in another way. Get the original from github.com/MikeMirzayanov/testlib.
new-lacks-language = its programs cannot be built here yet. To write them in another language, use `agon new` with --language cpp, python or rust.
tests-written = Wrote { $count ->
        [one] one test
       *[other] { $count } tests
    }.
verify-sound = sound
verify-faults = { $count ->
        [one] 1 fault
       *[other] { $count } faults
    }
verify-counts = { $tests ->
        [one] 1 test
       *[other] { $tests } tests
    }, { $solutions ->
        [one] 1 solution
       *[other] { $solutions } solutions
    }
verify-unchanged = { $count } unchanged checks skipped
verify-unexpected = unexpected
verify-on-sample = { $verdict } on a sample
column-score = score
column-time = time

## doctor

doctor-trying = trying { $language }
doctor-sandbox = Sandbox: { $level }, { $landlock ->
        [0] without Landlock
       *[other] with Landlock version { $landlock }
    }. A program in it
doctor-holds = ok
doctor-fails = FAILS
doctor-languages = Languages
doctor-works = ok
doctor-missing = no
doctor-precompiled = bits/stdc++.h is precompiled.
doctor-places = Files
doctor-place = { $place ->
        [cache] cache
        [data] your record
       *[settings] settings
    }
