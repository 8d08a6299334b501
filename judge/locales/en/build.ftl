## The user's own headers and modules

header-not-found = If “{ $header }” is a header of yours, put it beside the source,
    or name its folder with --include.
header-not-allowed = If “{ $header }” is a header of yours: in an exam, in a class and on the page,
    only the one file is judged. `agon bundle` joins a source and its headers.
header-of-problem = “{ $header }” was not used, because it belongs to a problem.
    Keep your own files outside that problem's folder, or your source inside it.
header-of-agon = “{ $header }” was not used, because it is in Agon's own folders. Keep it elsewhere.
header-not-code = “{ $header }” was not used, because it does not look like code.
    The name of a header should end in .h or .hpp.
header-unreadable = “{ $header }” was not used, because it cannot be read. Check its permissions.
header-too-much = “{ $header }” was not used: a source may have { $count } files of your own,
    of { $size } in all. Include only those that you need.
include-folder-missing = there is no such folder. Correct --include, or `include` in your settings.
macro-refused = “{ $name }” cannot be defined:
standard-unknown = { $language } has no standard “{ $name }”
joined-too-large = with your own files it is larger than { $limit }. If two headers include each other, start both with `#pragma once`.

## Run-time checks

checks-found-fault = the run-time checks found a fault
checks-cut-short = it passed, but its run with checks did not finish
checks-in-the-way = the program finishes without run-time checks, but not with them, so its output is not whole. The checks found no fault before they stopped. Try a smaller input, or leave out --debug.
checks-do-not-build = the program compiles, but not with run-time checks. Leave out --debug, or see what the compiler says:
    { $log }
unchecked = The run-time checks did not finish on: { $tests }. They may need far more time and memory than your program. It passes there without them, but may still have a fault.
debugger = Paste this to open that input in gdb, where your source is called { $source }:
    { $command }
