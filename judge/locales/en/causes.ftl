## Mistakes that an experiment proves

unset-variable = { $file }, line { $line }: “{ $name }” is read before it has a value.
    { "  " }{ $code }
    A local variable does not start at 0 by itself. Write “{ $meant }”: with that change, your program passes this input.
unset-variable-warned = { $file }, line { $line }: “{ $name }” may be read before it has a value.
    { "  " }{ $code }
    The compiler warns of it, and your program's result on this input does change with what its unset variables hold. Give “{ $name }” its starting value where you declare it.
unset-variable-somewhere = Your program reads a local variable or array before it has a value: its result on this input changes with what those hold at first. Give each one a starting value, as in “int sum = 0” or “int count[26] = {"{"}0{"}"}”.
precedence = { $file }, line { $line }: { $first ->
        [comparison] a comparison is done before &, | and ^
       *[sum] + and - are done before <<
    }, so this needs brackets.
    { "  " }{ $code }
    Write “{ $meant }”: with that change, your program passes this input.
assignment-as-test = { $file }, line { $line }: a single = changes the variable, and compares nothing.
    { "  " }{ $code }
    Write “{ $meant }”: with that change, your program passes this input.
windows-format = { $file }, line { $line }: %I64d means a 64-bit number only on Windows.
    { "  " }{ $code }
    Write %lld everywhere (and %llu for %I64u): with that change, your program passes this input.
loose-comparator = { $file }, line { $line }: this comparison is true for two equal items. Sorting needs it to be false, and may otherwise even run out of the array.
    { "  " }{ $code }
    Write < for <=, and > for >=: with that change, your program passes this input.
missing-file = { $file }, line { $line }: there is no file “{ $name }”, so your program never gets its input.
    { "  " }{ $code }
    { $from ->
        [file] This problem's input is in “{ $wanted }”. Open that file instead.
       *[stream] This problem gives the input on standard input. Read from there, and remove what opens this file. Check where the statement wants the output, too.
    }
state-not-cleared = Each of these { $count } cases passes alone, but together they fail. So one case leaves something behind for the next. Reset every array, list and counter at the start of each case, and read all of a case's input even when you know its answer early.
state-of-variable = { $file }, line { $line }: “{ $name }” keeps what the case before left in it.
    { "  " }{ $code }
    Each of these { $count } cases passes alone. Together they pass only when “{ $name }” is reset between them. At the start of each case, clear every part of it that you use.
no-line-break = Each case is answered rightly, but the answers run into each other. Print a line break after each answer.
stops-early = Each case passes alone, but together your program prints nothing after case { $last } of { $count }. Look for a return, a break or an exit that ends the whole program instead of one case.
deep-recursion = { $file }, line { $line }: the calls of “{ $name }” go more than { $depth } deep, and each one takes memory.
    { "  " }{ $code }
    If they never end, mend the case that should stop them. If they really must go so deep, use a loop instead.

## After an accepted submission

needs-recursion-limit = { $file }, line { $line }: on test { $test }, the calls of “{ $name }” go deeper than Python usually allows.
    { "  " }{ $code }
    Agon lifts that limit, but most judges do not. Start your program with “import sys; sys.setrecursionlimit(10**6)”.
needs-large-stack = On test { $test }, your program needs more than { $size } of stack. Agon allows that, but some judges give only 8 MiB, and your own computer may too. There, use a loop for deep recursion, and make large arrays global.

## Compile errors: the cause on one line, and then what to write

windows-header = { $header } exists only on Windows.
    Remove this line, and whatever you use from it, such as getch() or Sleep(). A judged program needs neither to pause nor to clear the screen.
windows-name = “{ $name }” exists only on Windows.
    Use “{ $meant }” instead.
no-comparison = C++ does not know how to compare two “{ $name }” with { $operator }, which this line needs.
    { $state ->
        [unfit] Its operator must have just this form, with both “const”:
       *[absent] Add this inside “{ $name }”, and return the result of the comparison from it:
    }
    { "  " }bool operator{ $operator }(const { $name }& other) const {"{ … }"}
no-hash = “{ $name }” cannot be the key of an unordered_map or an unordered_set, because C++ has no hash for it.
    Use map or set instead, or turn the key into one number.
no-positions = This needs positions, as a vector has, but a list, a set and a map have none.
    A set and a map are sorted already, and a list has its own sort(). To count the steps between two iterators, use distance(a, b).
no-stream-operator = { $operator } cannot read or print a whole “{ $name }”.
    Read or print its parts one by one.
arrows-reversed = The arrows point the wrong way.
    Write “{ $stream } { $meant } x”.
mixed-types = { $name } needs two values of one type, but gets “{ $one }” and “{ $other }”.
    Name the type that you want, as in “{ $name }<long long>(a, b)” or “{ $name }<double>(a, b)”.
name-taken = The standard library already uses the name “{ $name }”.
    Give yours another name.
huge-array = An array with starting values is stored whole in the compiled program, which makes that too large.
    Declare the large array without “= {"{…}"}”, and set its values in main. A global array starts as zeros by itself.
main-doubled = This task's grader has the main function, so your file must not have one.
    Remove your main, and write only the functions that the statement asks for.
main-missing = The program has no main function.
    Add “int main()”, spelt just so and outside any class or namespace.
function-missing = The grader calls “{ $function }”, which your file does not define.
    Write it with exactly the name and the parameter types that the statement gives. `agon start` writes a file that has it.
