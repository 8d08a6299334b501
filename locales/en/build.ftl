build-flags-in-exam = an exam judges the one file as it is. Leave out --include, --define and --std.
bundle-language = only C, C++ and Python sources can be joined with your own files, and this is { $language }
bundle-overwrites = this is the source, or a file that it uses. Give --output another name.
bundle-written = Wrote { $file }, with { $count ->
        [one] 1 file
       *[other] { $count } files
    } of your own.
