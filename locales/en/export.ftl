## agon export

export-statement-simplified = The statement has tables too large, or lists nested too deep, to be laid out, so its TeX and PDF show them as plain text.
export-no-statement = The problem has no statement, so the package's has no text of its own.
export-images-left-out = Descriptions stand in for these images, since a statement can show only a PNG or an RGB JPEG from attachments/ on every judge: { $names }
export-formulas-as-text = These formulas use commands that a judge's LaTeX may lack, so the .tex file shows them as they were typed: { $formulas }
export-points = { $points ->
        [1] 1 point
       *[other] { $points } points
    }
export-rule-streams = **On this judge, read standard input and write standard output, not the files named below.**
export-rule-files = **On this judge, the input is { $input } and the output is { $output }, and no other way is accepted.**
export-rule-solution-name = **Call your file `solution`, with your language's extension; in Java, `Solution.java`.**

## agon listen

listen-ready = Listening on { $address }. Open a problem or a contest in your browser, and press Competitive Companion's green plus. Problems go into { $folder }. Ctrl-C stops.
listen-batch = The contest's { $count } problems have all arrived.
listen-not-folder = this is not a folder. Name a folder to hold the problems.
listen-port-taken = cannot listen on port { $port }: { $cause }. Close what uses it, or give another with --port.
listen-ports-taken = every port that the extension posts to is taken. Add a custom port in its options, and give that with --port.
listen-refused-page = refused a post that came from a web page, not from the extension
listen-refused-type = refused a post that was not JSON
listen-refused-size = refused a post that was cut short, or larger than { $limit }
