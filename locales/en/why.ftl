why-searching = looking for the cause
why-failed = the verdict stands, but its cause could not be looked for: { $cause }
why-counterexample = The smallest failing input found
why-right-output = A right output
why-saved = Saved as { $file }
why-heading = { $kind ->
        [known-mistake] The likely mistake
        [overflow] The likely mistake
        [crash] Where it crashes
        [called-from] Called from
        [undefined-behaviour] A hidden fault
        [time-growth] Why it is slow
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
