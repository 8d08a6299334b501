## A counterexample that is too large to read

summary-size = It has { $tokens } numbers or words, on { $lines ->
        [one] one line
       *[other] { $lines } lines
    }.
summary-sizes = Its sizes: { $sizes }.
summary-passes-with = Without the last item, so that { $size }, your program passes.
summary-passes-without = Its longest list has { $count } items. Without the last of them, your program passes.
summary-no-tools = To make it smaller, Agon needs a problem with a validator and a reference solution.
summary-incomplete = Agon cannot run one of this problem's validators, so it does not change any input: a changed one might break the rules.
