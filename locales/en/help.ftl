## The frame of a translated help page. English help is the doc comments, in clap's own frame.

help-usage = Usage:
help-commands = Commands
help-for-students = For students
help-for-coaches = For coaches
help-for-everyone = For everyone
help-arguments = Arguments
help-options = Options
help-global-options = Global options
help-default = [default: { $value }]
help-values = [possible values: { $values }]

## The headings of a manual page

manual-name = NAME
manual-synopsis = SYNOPSIS
manual-description = DESCRIPTION
manual-version = VERSION

## `agon` with no command

welcome = Agon judges your solutions to programming problems, and shows why one is wrong.
welcome-serve = work in your browser
welcome-progress = see the course, and how far you are
welcome-help = list every command
welcome-other-language = στα ελληνικά
welcome-needs-language = To judge your solutions, first install C++ or Python.
welcome-missing = { $cause }

## Mistakes on the command line

usage-no-command = no command was given
usage-unknown-command = there is no command “{ $name }”
usage-unexpected = unexpected argument “{ $argument }”
usage-missing = required, and not given: { $arguments }
usage-twice = { $argument } cannot be used more than once
usage-conflict = { $argument } cannot be used with { $other }
usage-no-value = { $argument } needs a value
usage-bad-value = invalid value “{ $value }” for { $argument }
usage-cause = Cause: { $cause }
usage-range = Give a number from { $min } to { $max }.
usage-whole-number = Give a whole number, neither negative nor huge.
usage-values = The choices are: { $values }
usage-similar = Did you mean “{ $name }”?
usage-form = { help-usage } { $usage }
usage-see-help = For more, try --help.
