## Every page

page-skip = Skip to the content
page-sections = Sections
page-course = Courses
page-play = Play
page-grundy = Grundy
page-history = History
page-locale = Language of the page
page-theme-light = Switch to the light theme
page-theme-dark = Switch to the dark theme
page-loading = Loading
page-failed = This could not be shown
page-offline = Agon is not answering. Check that “agon serve” is still running in your terminal.
page-retry = Try again
page-not-found = There is nothing here
page-not-found-text = No page has this address.
page-to-course = Go to the course
page-copy = Copy: { $what }
page-copied = Copied
page-not-copied = Not allowed

## The course

page-start-here = Start here
page-continue = Continue with
page-road-about = Each course has lessons and problems. Take them in any order.
page-set-about = The course ends with problems to solve against the clock, in { $minutes } minutes and with no hints. Do not read them before you begin.
page-search = Search by title, id or topic
page-topic = Topic
page-any-topic = Any topic
page-difficulty = Difficulty
page-any-difficulty = Any difficulty
page-difficulty-of = Difficulty { $level } of 5
page-found-more = These are the first { $count }. Add a word to narrow the search.
page-graph = A graph. Vertices: { $count }. Edges: { $edges }
page-found = { $count ->
        [0] No results
        [one] 1 result
       *[other] { $count } results
    }
page-found-none = No problem or lesson matches all of that. Try fewer words, or any topic and difficulty.
page-private = Everything here runs on your own computer.
page-licences = Third-party licences
page-step = { $kind ->
        [lesson] lesson
       *[problem] problem
    }, { $state ->
        [done] done
        [next] up next
        [tried] attempted
       *[new] not started
    }
page-steps = Steps of the course
page-next = { $kind ->
        [lesson] Next lesson
       *[problem] Next problem
    }
page-previous = { $kind ->
        [lesson] Previous lesson
       *[problem] Previous problem
    }
page-lesson-read = Marked as read
page-picture = { $kind ->
        [staircase] Coins on each step, from the bottom
        [pins] Rows of pins
        [coins] A row of coins, with 1 for heads
        [bush] A bush with the edges
        [graph] A directed graph with the edges
       *[piles] Piles of stones
    }: { $numbers }
page-play-short = Play

## A problem

page-statement = Statement
page-hints = Hints
page-editorial = Editorial
page-attempts = Submissions
page-result = Result
page-time-limit = Time limit
page-memory-limit = Memory limit
page-best = Your best score
page-grader = Write only the functions in the starter; a grader reads and writes.
page-exam = Exam feedback: you see the samples and each subtask's score, and nothing of the hidden tests.
page-no-statement = This problem has no statement.
page-sample-input = Input { $name }
page-sample-output = Output { $name }
page-attachments = Attachments
page-subtask = No.
page-points = Points
page-conditions = Conditions
page-stuck = Stuck?
page-hints-about = { $total ->
        [one] There is one hint. It costs no points.
       *[other] There are { $total } hints, the gentlest first. They cost no points.
    }
page-show-hint = Show hint { $number } of { $total }
page-last-hint = That was the last hint. The editorial has the whole solution.
page-no-hints = This problem has no hints
page-no-editorial = This problem has no editorial
page-editorial-closed = The editorial opens once you solve the problem
page-editorial-closed-text = It gives the whole solution away. A hint may be all you need.
page-reveal = Read it anyway

## The editor

page-solution = Your solution
page-editor = Source code
page-language = Programming language
page-no-language = Agon knows none of the languages for which this problem has a grader.
page-draft = { $state ->
        [saving] Saving…
        [failed] Kept only in this browser
        [unsaved] Not saved: keep this page open
       *[saved] Draft saved
    }
page-drafts = Drafts
page-drafts-unread = Your saved drafts could not be loaded yet. You can still type: a saved draft that you type over is kept among the earlier drafts.
    { $cause }
page-draft-news = { $kind ->
        [stale] A different draft had been saved, perhaps from another tab. The text below has taken its place. You will find the other one among the earlier drafts.
       *[updated] This draft was changed in another tab or browser. You now see the newer text.
    }
page-earlier = Earlier drafts
page-earlier-none = There are no earlier drafts in this programming language yet.
page-earlier-about = Agon keeps the last 20 drafts that were replaced, and 10 more from while you typed. If you restore one, what is in the editor now joins this list.
page-earlier-entry = { $kind ->
        [replaced] Replaced
       *[typed] While typing
    } · { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    }
page-earlier-restore = Restore this draft
page-dismiss = Close
page-upload = Open a file
page-reset = Starter
page-reset-about = Go back to the starter. Your text is kept among the earlier drafts.
page-file-large = “{ $name }” is larger than the limit of { $limit }.
page-file-binary = “{ $name }” is not text. Choose the source file, not the compiled program.
page-keys = Ctrl+Enter runs · Ctrl+Shift+Enter submits · Esc, then Tab, leaves the editor
page-use-own-input = Use my own input
page-own-input = Your input
page-input-back = Bring back what I typed
page-input-is-test = The judge reads this input, as it reads a test, and then decides what your program gets.
page-input-not-kept = The browser cannot keep this input, so a reload would lose it.
page-cases = My cases
page-cases-about = “Test” runs these after the samples, as “agon test” does in the terminal. A case with no answer only shows your output. You can keep 100.
page-cases-exam = In an exam, “Test” does not run your cases. You can still use one as your input.
page-case = Case { $name }
page-case-new = A new case
page-case-add = Add a case
page-case-keep = Keep this input as a case
page-case-answer = Expected output (optional)
page-case-save = Save the case
page-case-edit = Edit
page-case-delete = Delete
page-case-sure = Delete case { $name } for good?
page-case-cut = Only its first 64 KiB are shown, so it cannot be edited here. “agon cases” shows where its files are.
page-test-all = Test on samples and cases
page-test = Test on the samples
page-run = Run
page-submit = Submit
page-find = Find
page-find-next = next
page-find-previous = previous
page-find-all = all
page-find-case = match case
page-find-word = whole words
page-replace-with = Replace with
page-replace = replace
page-replace-all = replace all
page-close = close
page-outputs = Hand in your outputs
page-outputs-how = This task is output-only. Write NAME.out for each NAME.in, then choose those files or a zip of them.
page-outputs-inputs = Download the inputs
page-outputs-pick = Choose the outputs

## Results

page-stage = { $stage ->
        [queued] Waiting in the queue
        [compiling] Compiling
        [generating] Generating the tests (first use only)
        [cancelled] Cancelled
        [failed] Could not be judged
       *[running] Running
    }
page-ahead = { $count ->
        [one] One run is ahead of it.
       *[other] { $count } runs are ahead of it.
    }
page-sending = Sending
page-not-sent = Agon did not answer, so this may not have reached it. Check that “agon serve” is running in your terminal, and try again.
page-your-submission = Your submission: { $state }
page-show-submission = Show it
page-cancel = Cancel
page-cases-pass = Your cases pass
page-case-test = case { $name }
page-samples-pass = The samples pass
page-limits = Limits: { $time }, { $memory }
page-time = Time
page-memory = Memory
page-used = { $what }: { $used } of { $limit }
page-subtask-number = Subtask { $number }
page-all-tests = Tests
page-sample-test = sample { $name }
page-needs = { $count ->
        [one] needs subtask { $numbers }
       *[other] needs subtasks { $numbers }
    }
page-needs-samples = needs the samples
page-no-tests = Its tests are hidden, or have not run yet.
page-compiler = The compiler's messages
page-go-to-line = Go to line { $line }
page-play-position = Play this position
page-use-as-input = Use as my input
page-input-passes = Your input passes
page-last-output = Your output in the last pass
page-no-sandbox = This ran with no sandbox, so nothing kept the program away from your files and the network.
page-unchecked = On your own input, the output is not checked.
page-go-on = Next: { $title }

## History

page-no-attempts = No submissions yet
page-no-attempts-text = Whatever you submit, here or on the command line, is kept with its source and result.
page-submission = Submission
page-verdict = Verdict
page-file = File
page-when = When
page-newer = Newer
page-older = Older
page-being-judged = Waiting for its verdict
page-discard = Discard
page-open-in-editor = Open in the editor
page-source = Source
page-changes = Changes
page-compare = Compare with

## Games

page-play-title = Beat a perfect opponent
page-games = Games
page-game = { $game ->
        [misere] Misère
        [staircase] Staircase
        [bachet] Bachet
       *[nim] Nim
    }
page-board = The board
page-pile-number = Pile { $number }
page-step-number = Step { $number }
page-take-from = { $game ->
        [staircase] { $pile }: move { $take } of { $size } down
       *[other] { $pile }: take { $take } of { $size }
    }
page-your-move = Your move
page-agon-moves = Agon's move
page-how-to-move = Pick a piece: it goes together with all those above it.
page-from = From
page-how-many = How many
page-move = Move
page-undo = Take back
page-again = Play again
page-moves = Moves
page-show-binary = Show the binary XOR
page-show-remainder = Show the remainder
page-xor-zero = Every column has an even number of ones: the player to move loses.
page-xor-other = The shaded columns have an odd number of ones. A winning move makes them all even.
page-lost-from-start = The game was lost from the start, whatever you played.
page-retry-from = Try again from there
page-swap = Swap sides
page-new-game = New game
page-position = { $game ->
        [staircase] Coins on each step, from step 0
        [bachet] The stones, and the largest take
       *[other] Stones in each pile
    }
page-second = Agon moves first
page-begin = Start
page-random = Random position

## The Grundy explorer

page-grundy-title = Grundy numbers
page-grundy-game = Game
page-grundy-last = Up to n
page-grundy-piles = Piles to work out (optional)
page-grundy-go = Work it out
page-grundy-forms = A game is what a move may take (1,3,4 or 1..3), an octal code (0.77), or a name.
page-grundy-changed = The question has changed. Press Enter, or “Work it out”, for its answer.
page-grundy-position = The position
page-plot = A plot of g(n), for n from 0 to { $last }. The table below has the same values.
page-plot-losing = losing: g(n) = 0
page-plot-winning = winning
page-plot-period = one period
