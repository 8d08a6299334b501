## Tests beside a source

tests-unclear = it is not clear which tests are for this file. Choose:
tests-choice = {"  "}agon test { $tests } { $file }
cph-malformed = this is not a file of tests as cph writes them ({ $cause }). Save the tests again in cph, or delete it.
cph-interactive = this problem is interactive, and cph keeps no interactor to judge it by. Talk to your program with `agon run`.

## The student's own cases and programs

own-case-invalid = Your case { $test } breaks the rules of the problem's input, so a right solution may fail on it too. Correct it or remove it.
own-case-fails-reference = The reference solution fails on your case { $test } too, so the case probably breaks the rules of the input. Correct it or remove it.
own-case-misanswered = The answer that you gave for { $test } is not right. Correct it or remove the case. The reference solution prints:
    { $right }
own-checker-in-dialogue = “{ $problem }” is judged in a conversation, so there is no output to compare. Leave out --checker, --tolerance and --ignore-case.
brute-fails-sample = this solution cannot be trusted, since it is wrong on { $test }: { $reason }
    Correct it first. If several outputs are right, add --checker or --tolerance.
