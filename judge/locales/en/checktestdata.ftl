## Checktestdata: why an input is not valid

ctd-rejected = line { $line }: { $cause } ({ $file }, line { $rule })
ctd-expected = expected { $wanted ->
        [integer] an integer
        [number] a number
        [scientific] a number in the form 1.5e3
        [unsigned] a zero with no minus
        [space] a space
        [newline] the end of the line
        [end] the end of the input
       *[other] { $wanted }
    }, but found { ctd-found }
ctd-found = { $found ->
        [space] a space
        [newline] the end of the line
        [end] the end of the input
       *[other] { $found }
    }
ctd-no-match = expected text of the form { $pattern }, but found { ctd-found }
ctd-out-of-range = { $value } is not between { $min } and { $max }
ctd-decimals = { $found } must have from { $min } to { $max } digits after the point
ctd-assertion = a condition on the input does not hold
ctd-count-bad = something would have to be repeated { $count } times
ctd-division-by-zero = a value leads to a division by zero
ctd-exponent-negative = a value leads to the negative exponent { $exponent }
ctd-indices-differ = the arrays of UNIQUE do not have the same indices
ctd-no-value = { $name } is used before it has a value
ctd-number-too-long = a number has more than { $limit } digits

## What is wrong with a grammar

ctd-wanted = { $wanted ->
        [command] a command, such as INT or NEWLINE,
        [variable] a variable's name, in small letters,
        [value] a number, a string or a variable
       *[other] “{ $wanted }”
    }
ctd-syntax = { ctd-wanted } should be here, in place of “{ $found }”.
ctd-ends-early = the grammar ends where { ctd-wanted } should follow.
ctd-string-not-closed = this string does not end. Add its closing quotation mark.
ctd-escape-bad = an octal escape is too large. The largest is \377.
ctd-regex-bad = the regular expression cannot be read, near its character { $position }. To match a sign such as ( ^ $ or *, put a backslash before it.
ctd-wrong-type = this needs { $wanted ->
        [integer] an integer
        [string] a string
        [condition] a condition
       *[number] a number
    }, but has { $found ->
        [integer] an integer
        [string] a string
        [condition] a condition
       *[float] a decimal number
    }.
ctd-decimals-negative = FLOATP's numbers of decimals must not be negative.
ctd-too-deep = blocks and brackets are nested more than { $limit } deep. Use fewer.
ctd-too-many-indices = an array has more than { $limit } indices. Use fewer.
ctd-too-many-steps = the grammar takes more than { $limit } steps on this input. Look for an endless loop, or move this check to a validator that is a program.
ctd-too-much-memory = the grammar needs more than { $limit } on this input. Move this check to a validator that is a program.

## Validators that Agon cannot run

note-validators-left-out = Some of the validators were left out ({ $names }), so the inputs were not fully checked, and a failing input is not made smaller. Rewrite them in a language that Agon knows, add them to “validator”, and remove “validators_left_out” from problem.toml.
import-validator-broken = The validator { $name } is left out, because it does not work: { $cause }
