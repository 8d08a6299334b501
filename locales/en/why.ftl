why-searching = looking for the cause
why-failed = the verdict stands, but its cause could not be looked for: { $cause }
why-counterexample = The smallest failing input found
why-failing-input = An input on which it fails
why-so-far = looking for the cause; the smallest failing input so far has { $tokens ->
        [one] one number or word
       *[other] { $tokens } numbers or words
    }
why-more-effort = A smaller one may exist. To search longer, add --effort 5.
why-search-longer = Search longer
why-right-output = A right output
why-saved = Saved as { $file }
why-heading = { $kind ->
        [known-mistake] The likely mistake
        [overflow] The likely mistake
        [unset-variable] The mistake
        [precedence] The mistake
        [assignment-as-test] The mistake
        [windows-format] The mistake
        [loose-comparator] The mistake
        [missing-file] The mistake
        [state-not-cleared] The mistake
        [deep-recursion] The mistake
        [other-judges] On other judges
        [compile-cause] Why it does not compile
        [crash] Where it crashes
        [called-from] Called from
        [undefined-behaviour] A hidden fault
        [time-growth] Why it is slow
        [slow-line] Where the time goes
        [slow-input] Why it is slow
        [slow-output] Why it is slow
        [slow-stderr] Why it is slow
        [waits] Why it is slow
        [never-ends] Why it is slow
        [debugger] To step through it
        [unchecked] Note
        [unsteady] Note
        [saved-counterexample] Note
        [own-case-invalid] Check your case
        [own-case-fails-reference] Check your case
        [own-case-misanswered] Check your case
       *[other] A slip
    }
why-tried = Tried { $tries ->
        [one] 1 input
       *[other] { $tries } inputs
    } in { $seconds } s, from seed { $seed }.
why-nothing-found = No failing input was found.
why-stress-usage = give a problem and a file, or a file with --generator and --brute
why-none-saved = no counterexample has been found for “{ $problem }”. Run `agon stress` first, or name an input file.
why-test-added = Added. The reference answers it; check the problem with `agon verify`.
