## The judge's own troubles

cancelled = interrupted
judge-io = the judge could not read or write its own files: { $cause }
disk-full = the disk is full, so nothing was judged.
    Free some space, or point AGON_HOME and TMPDIR at another disk.
cache-unwritable = neither { $folder } nor the temporary folder can be written: { $cause }
    Set AGON_HOME to a folder that you can write to.
cache-damaged = files in the cache keep changing, so nothing was judged.
    Delete { $folder } (this loses nothing), and check the disk.
machine-overloaded = the machine is too busy, or too short of memory, to judge fairly.
    Close some programs and try again.
ulimit-resource = { $option ->
        [s] the stack
        [t] CPU time
        [f] a file's size
        [u] processes and threads
       *[other] memory
    }
ulimit-is-low = gets its full limits (`ulimit -{ $option }` caps { ulimit-resource } at { $value })
ulimit-in-the-way = `ulimit -{ $option }` caps { ulimit-resource } at { $value }, which is less than Agon promises a program, so nothing was judged.
    Run Agon from a shell without that limit. Look for `ulimit` in ~/.bashrc, and in /etc/security/limits.conf.
sandbox-failed = the sandbox failed: { $cause }
    Run `agon doctor` to see what works on this machine.
sandbox-unavailable = the sandbox cannot start, so nothing was run.
sandbox-level-refused = { $level }: { $cause }
sandbox-way-out = Agon needs Linux 5.13 or later, with user namespaces or Landlock (on Windows, WSL 2).
    For code that you trust, `--sandbox none` runs with limits and no protection.
sandbox-try-auto = Leave out --sandbox to take the best level that works.
wsl-1 = this is WSL 1, where Agon cannot run programs. It needs WSL 2, and the change keeps your files.
    In Windows PowerShell, find your Linux's name with: wsl --list
    Then, with that name in place of Ubuntu, type: wsl --set-version Ubuntu 2

## Files

file-missing = no such file
file-is-folder = this is a folder; name the file inside it
file-unreadable = cannot be read: { $cause }
file-unwritable = cannot be written: { $cause }
file-exists = this already exists, and Agon never overwrites. Move it, or choose another name.
file-too-large = the file is larger than the limit of { $limit }
file-not-utf8 = line { $line } is not UTF-8 text. Save the file as UTF-8.
source-empty = the file is empty. Did you save it?
source-binary = this is not source code. Give the file that you wrote, not the compiled program.
did-you-mean = Did you mean “{ $name }”?
choices = The choices are: { $names }

## TOML files

toml-syntax = this is not valid TOML: { $cause }
toml-fix = Write one `key = value` on each line, with text in straight quotes: time_limit = "1s"
toml-fix-quotes = The line has curly quotes, as a word processor writes them. Use straight ones: "
toml-fix-spaces = The line has an invisible character, such as a no-break space. Type it again.
toml-fix-line-ends = The lines end in CR alone. Save the file with LF or CRLF line ends.
toml-fix-fence = The ``` lines belong to the page that this was copied from. Remove them.
format-unknown = this file is in format { $format }, and this Agon reads format { $known }. Upgrade Agon.
key-unknown = unknown key “{ $key }”
key-missing = the key “{ $key }” is missing. Add a line such as: { $key } = { $example }
key-conflicts = “{ $key }” cannot be used together with { $other }. Remove one of them.
key-belongs-in-subtask = this problem has subtasks, so “{ $key }” belongs inside a [[subtask]]
value-unknown = “{ $value }” is not a possible value of “{ $key }”
expected-table = “{ $key }” must be a table of keys and values
expected-text = “{ $key }” must be text in quotes
expected-number = “{ $key }” must be a number, not negative and without quotes
expected-flag = “{ $key }” must be true or false, without quotes
bad-time = “{ $text }” is not a time. Write a number and a unit, such as "1s", "1.5s" or "500ms".
time-out-of-range = the time “{ $text }” must be from 1 ms to one hour
bad-size = “{ $text }” is not a size. Write a number and a unit, such as "256MiB" or "1GiB".
size-out-of-range = the size “{ $text }” must be from 1 B to 64 GiB
call-bad = this is not a command: it needs a name, closed quotes, and at most 64 words and 4096 bytes

## Problems

problem-no-tests = the problem has no tests. Add tests/1.in and tests/1.out.
handout-has-no-tests = this is a student's copy of “{ $problem }”, without the hidden tests. Try the samples with `agon test`, and hand your solution in to your coach.
no-samples = “{ $problem }” has no samples to test on. Use `agon submit`, or add samples/1.in and samples/1.out.
answer-missing = this test has no answer. Add { $name }.out beside it, or solutions/reference.* to write the answers.
reference-missing = generated tests need solutions/reference.* to write their answers. Add it.
answer-twice = this test also has the answer { $other }. Remove one of the two.
answer-without-input = this answer has no input. Add { $name }.in, or remove it.
test-ends-txt = the name ends in .txt, so this is not a test. Rename it to { $name }.
test-misnamed = this is not named like a test. Call each input NAME.in, and its answer NAME.out.
test-unclaimed = this test is in no subtask. Move it to tests/SUBTASK/, or add tests = ["{ $name }"] to a subtask.
tests-too-many = there are more tests than the limit of { $limit }
tests-too-deep = tests may be at most { $limit } folders deep
subtask-count = a problem may have from 1 to { $limit } subtasks
subtask-bad-name = “{ $name }” cannot name a subtask: a name is used once, is not “sample” or “samples”, and has no / * or ?
subtask-no-tests = the subtask “{ $name }” has no tests. Put some in tests/{ $name }/, or give it `tests` or `generate`.
pattern-matches-nothing = no test under tests/ matches “{ $pattern }”
needs-unknown = no earlier subtask is called “{ $name }”
course-bad-id = “{ $id }” cannot be a course’s id. Use only letters, digits, - and _.
timed-set-bad-problem = “{ $name }” is not among this course’s problems, or is in its timed set twice. Name each problem once, as its step does.
picture-bad-part = “{ $text }” does not describe lines of the input. Write one of: numbers NAME…, array LABEL, items N LABEL…, letters LABEL, grid N, map N, network N M, one-way N M, tree N, parents, bush N M. An earlier `numbers` must name N and M.
step-kind = a step is one lesson or one problem. Give it either lesson = "NAME" or problem = "ID".
step-bad-name = “{ $name }” cannot name a step: a name is used once, has no / and does not start with a dot
step-needs-unknown = no earlier step is called “{ $name }”. Write a lesson as "lessons/NAME".
bound-bad-name = “{ $name }” cannot name a bound. Use letters, digits and _.
bound-needs-ends = the bound “{ $name }” needs both ends, the smaller first, as in "1..10^5"
bound-bad-number = “{ $text }” is not a 64-bit whole number. Write it like 200000, 2*10^5 or 2^31-1.
bound-unknown = [bounds] has no bound called “{ $name }”
bound-wider = a subtask can only narrow “{ $name }”, within { $min }..{ $max }
repeat-bad = { $range } must rise, and give fewer than { $limit } tests
generator-missing = there is no generator “{ $name }” in { $folder }/
program-missing = there is no file “{ $file }”
program-ambiguous = several files could be the { $name }: { $files }. Keep one.
path-too-far = “{ $path }” leads too far. A path stays within this problem or the one beside it.
file-name-bad = “{ $name }” must be a plain file name, such as "task.in"
macro-bad = a macro is "NAME" or "NAME=VALUE", named with English letters, digits and _. There may be { $count }, of up to { $bytes } bytes each.
standard-of-missing = there is no program “{ $file }”. Write its path in quotes, as in: "solutions/old.cpp" = "c++14"
solution-file-bad = “{ $name }” must be the name of a source file, such as "task.py"
tolerance-needs-floats = a tolerance applies only with compare = "floats". Add that, or remove this.
solution-missing = there is no file “{ $name }” in solutions/
solution-unquoted = a file name needs quotes here. Write ["{ $name }"].
grader-missing = this task is linked with a grader, and has none for { $language }. Use one of: { $extensions }
grader-name-clash = your class has the name of the task's own { $file }. Start from `agon start`.
outputs-ambiguous = both { $first } and { $second } could be the output for test { $test }. Remove one.

## Languages

language-unknown = unknown language “{ $name }”
extension-unknown = the file's extension does not tell its language. Add --language with one of: { $languages }
time-factor-bad = “time_factor” must be from 0.1 to 100
compiler-missing = { $language } needs the program “{ $program }”, which was not found or does not run.
install-with = On Debian, Ubuntu or WSL, install it with:
    { $command }
toolchain-broken = the { $language } toolchain cannot build and run even a greeting, so your program was not judged:
    { $log }
kit-does-not-build = the library for the problem's programs did not build, so nothing was judged. Run `agon doctor`.
    { $log }
kit-needs-newer-rust = the problem's programs need Rust 1.85 or later. Run `rustup update`.
    { $log }
compiler-time = The compiler was stopped after { $limit }.
machine-compiles-slowly = the compiler was stopped after { $limit }, but on this machine even a greeting takes { $greeting } to compile, so your program was not judged.
    Use a faster machine. In C++, it also helps to include only the headers that you need.
compiler-memory = The compiler was stopped at { $limit } of memory.
compiler-output = The compiler was stopped: it wrote more than { $limit }, or started too many processes.
globals-too-large = The global arrays take more than 2 GiB. Make them smaller.
compiler-crashed = The compiler crashed on this source (signal { $signal }).

## How a run ended

ran-out-of-time = it was still running after { $limit } of CPU time
ran-idle = it was still waiting or asleep after { $limit }
did-not-flush = it and the judge were each waiting for the other. It probably did not flush its output after a line, or it reads more than it was sent.
asked-too-much = it was still asking when the judge had spent far more than the time limit on replies. Look for a loop that never stops asking.
interactor-never-ended = { $file } gave no verdict: it did not end after the submission had
ran-out-of-memory = it needed more than { $limit } of memory
wrote-too-much = it wrote more than { $limit }
filled-folder = it wrote too many files, or too large ones
too-many-threads = it started more than 256 threads
exited-with = it ended with exit code { $code }
signalled = { $signal ->
        [4] it ran an illegal instruction (SIGILL): often a function that ends without returning its value
        [5] it hit a trap (SIGTRAP): often a function that ends without returning its value
        [6] it aborted (SIGABRT): a failed assertion, an uncaught exception or damaged memory
        [7] it made a bad memory access (SIGBUS)
        [8] it made an arithmetic error (SIGFPE): usually a division or a remainder by zero
        [9] it was killed (SIGKILL)
        [11] it used memory that is not its own (SIGSEGV): usually an index out of range
        [13] it wrote to a closed pipe (SIGPIPE)
        [14] its own alarm ended it (SIGALRM)
        [31] it made a forbidden system call (SIGSYS)
       *[other] it was ended by signal { $signal }
    }

## Outputs

differs-at-token = line { $line }, token { $token }: expected “{ $expected }”, found “{ $found }”
differs-at-byte = line { $line }: the output differs from byte { $byte } on, and this problem compares exactly
output-empty = there is no output; expected “{ $expected }”
output-ends-early = the output ends too early; expected “{ $expected }”, on line { $line } of the answer
output-goes-on = line { $line }, token { $token }: expected the end of the output, found “{ $found }”
output-file-missing = it did not write the file { $file }, where this problem wants the output
output-not-submitted = no file { $name }.out was handed in
checker-failed = { $file } gave no verdict: { $account }

## Findings. Each id is a finding's `kind` in JSON.

junk = { $junk ->
        [empty] nothing in it
        [binary] binary data
        [extra] extra tokens at the end
        [truncated] its last token missing
       *[huge] huge numbers
    }
tool-does-not-compile = it does not compile:
    { $log }
generator-failed = the call “{ $call }” failed: { $account }
    Mend the generator, or its call in problem.toml.
reference-failed = it failed on test { $test }: { $account }
    Mend the reference, or the test.
pin-differs = test { $test } is not the one that was pinned.
    If you changed a generator, a bound or the reference, run `agon verify --pin`.
points-do-not-add-up = the subtasks' points add up to { $total }, not { $wanted }.
    Change the points, or set max_score = { $total }.
duplicate-test = test { $test } has the same input as { $other }.
    Remove one, or give the generator another argument.
generator-not-deterministic = the call “{ $call }” gave two different tests.
    Seed it from its arguments, or use the kit's generator; never the clock.
invalid-input = the validator rejects test { $test } of “{ $subtask }”: { $reason }
    Mend the test, or the subtask's bounds.
bound-not-checked = nothing shows that it checks the bound “{ $name }”.
    Read that variable under this name, with the kit or with testlib, or print `{ $name }=LEAST..GREATEST` for each input. Or remove it from [bounds].
bound-checked-loosely = in “{ $subtask }”, nothing shows that it keeps { $name } within { $min }..{ $max }.
    Read it with the subtask's own limits: `validator.group()` gives the subtask's name. A testlib.h from before 2024 does not record them.
value-outside-bound = { $name } = { $value } is outside its bound, { $min }..{ $max }.
bound-not-reached = no test of “{ $subtask }” has { $name } = { $end }{ $nearest ->
        [unknown] .
       *[other] ; the nearest is { $nearest }.
    }
    Add a test that does, or tighten the bound.
validator-accepts-junk = it accepts test { $test } with { junk }.
    Check every token, and require the end of the input.
checker-accepts-junk = on test { $test } it accepts an output with { junk }.
    Check every token, and require the end of the output.
checker-crashes-on-junk = on test { $test } it fails on an output with { junk }: { $reason }
    Reject what cannot be read as a wrong answer.
answer-rejected = the checker does not accept this answer: { $reason }
    Mend the answer, or the checker.
answer-disagrees = the reference disagrees with this answer: { $reason }
    Mend whichever of the two is wrong.
solution-verdict = it gets { $verdict } on test { $test }, and is declared { $declared }: { $reason }
    Mend the solution or the test, or its verdict in solutions/expected.toml.
wrong-solution-passes = it is declared { $declared }, and the tests let it through.
    Add a test that it fails; `agon stress` can look for one.
solution-subtasks = it passes { $passed }, and is declared to pass { $declared }.
    Strengthen the tests, or change `passes` in solutions/expected.toml.
solution-score = it scores { $score }, and is declared to score { $declared }.
    Strengthen the tests, or change `score` in solutions/expected.toml.
time-limit-tight = { $solution } is right, and takes { $time } of its { $limit }: on a slower machine it would fail.
    { time-limit-advice }
time-limit-loose = { $solution } should be too slow, and takes only { $time } against { $limit }: on a faster machine it would pass.
    { time-limit-advice }
time-limit-advice = { $suggested ->
        [none] No limit separates the right solutions from the slow ones: make the tests larger.
       *[other] Set time_limit = "{ $suggested }".
    }
note-no-validator = There is no validator, so the inputs were not checked.
note-bounds-unchecked = Nothing checks these bounds: { $names }.
note-bounds-unreported = The validator is given the bounds, but does not print what it saw. So Agon cannot tell whether these are checked or reached: { $names }.
note-limits-unreached = By testlib's record, no test reaches the validator's upper limit for: { $names }.
note-no-reference = There is no solutions/reference.*, so the answers were not checked.

## Diagnoses. Each id is a diagnosis's `kind` in JSON.

crash = { $file }, line { $line }: { crash-cause }.
    { "  " }{ $code }
    { "  " }({ $detail })
undefined-behaviour = { $file }, line { $line }: { crash-cause }. This does not stop the program, but makes its results unreliable.
    { "  " }{ $code }
    { "  " }({ $detail })
earlier-fault = { $file }, line { $line }: { crash-cause }. The program does not stop here, but this may be why it fails later.
    { "  " }{ $code }
    { "  " }({ $detail })
called-from = { $file }, line { $line }: the call that led there.
    { "  " }{ $code }
crash-cause = { $cause ->
        [recursion] the recursion never ends, or goes too deep
        [module] it imports a module that is not there; your own modules count only in the terminal’s run, test, submit and stress, never in an exam, and never if they are a problem’s files
        [file] it opens a file that does not exist; check where the statement says the input comes from
        [division] a division or a remainder by zero
        [shift] a shift goes past the bits of its type; 1 << k holds only up to k = 30, and 1ULL << k up to k = 63
        [zero-bits] __builtin_ctz or __builtin_clz is given 0, for which it has no answer
        [stack] its local arrays are too large; make them global, or smaller
        [unset] it reads a variable that was never given a proper value
        [size] an array is given a size that it cannot have, such as a negative one
        [undefined] it does something that the language does not allow
        [too-large] a number is too large for its type
        [overflow] a calculation overflows its integer type
        [empty] it takes an item from something empty
        [index] an index is out of range
        [freed] it uses memory that was already given back
        [null] it uses something that is null or missing
        [address] it uses memory that is not its own, usually through an index far out of range
        [no-return] a function ends without returning its value
        [end-of-input] it reads past the end of the input
        [format] the input does not have the form that this line expects, or a number does not fit
        [none] it unwraps a value that is not there
        [key] it looks up a key that is not there
        [name] it uses a name that has no value
        [type] a value has the wrong type for what is done with it
        [assertion] an assertion fails
       *[other] the program stops here
    }
overflow = It fails with { $number }, and passes with a slightly smaller number there. { $kind ->
        [32] That is where 32-bit integers end: use 64 bits (long long, i64, long) for every value this large.
        [64] That is where 64-bit integers end: the number cannot be kept in one.
       *[double] That is where floating-point numbers stop being exact: keep to integers.
    }
letter-case = Only the letter case is wrong: you print “{ $found }” for “{ $expected }”.
extra-text = Your answers to this test are right, but there is other text among them, such as “{ $text }”. Print no prompts, and send debugging output to standard error.
wrote-to-file = You write to the file { $file }, but this problem uses standard input and output. Remove freopen, open or the like.
wrong-file = You write to the file { $file }, but this problem wants { $wanted }.
first-case-only = You answer the first of the { $cases } cases and stop. Read the number of cases, and repeat for each.
unsteady = Run again, it passed test { $test }. Its result depends on chance: look for a variable that is never set, or a random choice.
saved-counterexample = The samples pass, but a counterexample to one of your earlier attempts still fails.

## One's own input

input-invalid = your input is not one that this problem allows, so your program was not run. Correct the input. The problem's validator says:
    { $reason }
input-fails-reference = the problem's own solution fails on your input too, so your program was not run. Write the input as the samples' inputs are written, within the statement's bounds.
    { $reason }
input-unusable = the problem's judge could not use your input, so this says nothing about your program. Write the input as the samples' inputs are written.
    { $reason }
input-may-be-at-fault = your input is not one that this problem allows, so the fault may be in the input and not in your program. The problem's validator says:
    { $reason }
input-not-validated = this problem cannot check an input. If yours is not written as the samples' inputs are, the fault may be in the input and not in your program.
input-lacks-answer = this problem's judge needs more than an input, such as the right answer. So it cannot say whether your program is right, and may stop early.

## add-test

add-to-bundled = “{ $problem }” is bundled with Agon and cannot be changed. Name a problem's folder.
    To keep it as a case of your own instead, add --answer FILE or --own.
add-needs-reference = a new test needs solutions/reference.* to write its answer. Add it.
    To keep it as a case of your own instead, add --answer FILE or --own.
add-duplicate = this test has the same input already
add-invalid = the validator rejects this input for “{ $subtask }”: { $reason }

## stress

stress-needs-program = an output-only task has no program to stress
stress-in-exam = this problem gives exam feedback, so it cannot be searched for failing inputs
stress-needs-tools = to be stressed, “{ $problem }” needs solutions/reference.*, and generated tests or a validator.
    Or bring your own programs, with --generator GENERATOR --brute BRUTE
stress-barren = no input could be tried: the generator or the trusted solution is too slow, or prints more than 8 MiB. Make the inputs small.
stress-checker-failed = { $reason }

## doctor

protects-read = cannot read your files
protects-size = cannot learn the sizes of your files
protects-write = cannot change your files
protects-network = cannot use the network
protects-signal = cannot signal other processes
protects-inspect = cannot inspect other processes
protects-fork = cannot start processes
protects-time = is stopped at its time limit
protects-memory = is stopped at its memory limit

job-malformed = The job is damaged ({ $cause }). Have it sent again.
job-needs-other-agon = The job was made by another version of Agon. Install the same version on both machines.
job-language-differs = The job's language { $language } needs a program, a `locate` or a `readable` that this machine's settings lack. Copy that language's table from the sender's settings.toml.
job-file-differs = The file { $digest } arrived with other contents than the job names. Have it sent again.
job-file-missing = The file { $digest }, which the job needs, could not be fetched: { $cause }
