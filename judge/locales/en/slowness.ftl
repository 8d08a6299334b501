## Why a program ran out of time.

sampler-unknown = write one of: native, python, pypy, java, none.

share-of-time = { $share ->
        [100] nearly all of the time
       *[other] about { $share }% of the time
    }
this-block = { $shape ->
        [loop] this loop
        [recursion] this recursive function
       *[function] this function
    }

slow-line = { $file }, line { $line }: this line takes { share-of-time }.
    { "  " }{ $code }
slow-short-block = { $file }, line { $line }: { this-block } takes { share-of-time }.
    { "  " }{ $code }
slow-block = { $file }, line { $line }: { this-block }, on lines { $first } to { $last }, takes { share-of-time }.
    { "  " }{ $code }
slow-block-busiest = { $file }, line { $line }: this is the busiest line.
    { "  " }{ $code }
    The { $shape ->
        [loop] loop
        [recursion] recursive function
       *[function] function
    } on lines { $first } to { $last } takes { share-of-time }.
slow-in-recursion = It is inside a function that calls itself, on lines { $first } to { $last }.
slow-caller = It is mostly called from { $file }, line { $line }:
    { "  " }{ $code }

slow-input = { $file }, line { $line }: reading the input takes { share-of-time }.
    { "  " }{ $code }
    { $how ->
        [cin] Make cin fast by starting main with the line below. After that, do not use scanf or printf.
            { "  " }ios::sync_with_stdio(false); cin.tie(nullptr);
        [scanner] Scanner is slow. Read lines with a BufferedReader, and split them with a StringTokenizer.
       *[input] input() is slow. Use sys.stdin.readline(), or read all the words at once with sys.stdin.read().split().
    }
slow-output = { $file }, line { $line }: writing the output takes { share-of-time }.
    { "  " }{ $code }
    { $how ->
        [endl] endl sends each line out on its own, which is slow. Write '\n' instead. If you read with cin, also start main with cin.tie(nullptr);
        [flush] Each flush sends the output out at once, which is slow. Remove it: only interactive problems need it.
        [println] println! sends each line out on its own, which is slow. Make one BufWriter::new(stdout().lock()), and write to it with writeln!.
        [system-out] System.out sends each piece out on its own, and printf is slower still. Collect the output in a StringBuilder, and print it once.
       *[print] So many calls of print are slow. Collect the lines in a list, and print "\n".join(lines) once.
    }
slow-stderr = { $file }, line { $line }: writing to standard error takes { share-of-time }.
    { "  " }{ $code }
    The judge ignores what you print there, but the time counts. Remove your debugging output before you submit.

waits = It was waiting, not computing, when its time ran out. Remove any sleep or pause, and look for threads that wait for each other.
waits-here = { $file }, line { $line }: it waits here.
    { "  " }{ $code }
    { waits }
never-ends = It does not finish even a tiny input. Look for a loop that never ends, or for long work that it does whatever the input is.

unnamed-size = the size
time-growth = Its time, as { $name } grows:
    { $table }
    From { $from } to { $to }, { $name } gets { $larger } times as large, and the program takes { $bound ->
        [least] more than
       *[about] about
    } { $longer } times as long{ $rate ->
        [linear] : the time is linear in { $name }. Look for costly work that is repeated that many times.
        [quadratic] : the time is quadratic in { $name }.
        [cubic] : the time is cubic in { $name }.
        [explosive] : the time explodes, as it does when every possibility is tried.
       *[unclear] { "." }
    } In the test that it failed, { $name } reaches { $largest }.
also-grows = The time also grows with { $names }.
