## progress

course-solved = { $done }/{ $total } problems solved
course-read = { $done }/{ $total } lessons read
course-rest = Other problems
course-lesson = lesson
course-lesson-named = the lesson { $name }
course-hints = { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
course-next = Next: { $command }
course-also-ready = You are also ready for: { $steps }.
course-finished = You have read every lesson and solved every problem. Well done!
course-problem-missing = the course “{ $course }” has the problem “{ $name }”, but no such folder has a problem.toml. Add it, or correct the course’s file.
course-unknown = there is no course called “{ $name }”.
course-id-taken = the course “{ $course }” has the id under which Agon lists the problems that are in no course. Give it another `id`.
course-road = Your road
course-road-how = The numbers count solved problems. `agon progress COURSE` shows a course's steps.
course-in-timed-set = timed set
course-timed-set-next = It begins the course's timed set: { $count ->
        [one] 1 problem
       *[other] { $count } problems
    } in { $minutes } minutes. To have the clock running, start the set from the course's page in `agon serve --open`.
repeat-heading = Worth solving again
repeat-hints = You solved it with { $count ->
        [one] a hint
       *[other] { $count } hints
    }. On another day, try it with none.
repeat-mistake = The same mistake came up { $times } times:

## list

list-none = No problem matches. Try fewer words.
list-search = The stars show the difficulty. Search with `agon list WORDS`, --topic or --difficulty.
topic-unknown = no problem has the topic “{ $topic }”. The topics are: { $topics }.
topic-name = { $topic ->
        [basics] basics
        [counting] counting
        [sorting] sorting
        [greedy] greedy algorithms
        [maps] sets and maps
        [heap] priority queue
        [sweep] sweep
        [prefix-sums] prefix sums
        [two-pointers] two pointers
        [binary-search] binary search
        [recursion] recursion
        [backtracking] backtracking
        [stack] stack
        [graphs] graphs
        [dfs] DFS
        [bfs] BFS
        [trees] trees
        [dynamic-programming] dynamic programming
        [strings] strings
        [topological-order] topological order
        [shortest-paths] shortest paths
        [union-find] union-find
        [spanning-tree] spanning tree
        [range-queries] range queries
        [fenwick-tree] Fenwick tree
        [segment-tree] segment tree
        [lca] lowest common ancestor
        [bits] bits
        [game-theory] game theory
        [nim] Nim
        [grundy-numbers] Grundy numbers
        [periods] periods
       *[other] { $topic }
    }

## lesson

lesson-read = read
lesson-how = Read one with `agon lesson NAME`. `agon progress` says what comes next.
lesson-unknown = there is no lesson called “{ $name }”. `agon lesson` lists them.
lesson-untitled = a lesson starts with its title. Add a first line such as: # Trees
lesson-not-marked = the lesson was not marked as read.

## hint

hint-heading = Hint { $number } of { $total }
hint-none = “{ $problem }” has no hints. They go in hints.en.md, one `##` section each.
hint-first = You have had no hint yet. `agon hint { $problem }` gives the first.
hint-more = Still stuck? `agon hint { $problem }` gives the next; --again repeats those so far.
hint-last = There are no more hints. `agon editorial { $problem } --reveal` gives the solution.
hint-not-marked = this hint will not be remembered.

## editorial

editorial-title = Editorial: { $title }
editorial-topics = Topics: { $topics }.
editorial-solution = A solution ({ $file })
editorial-reference = Reference solution ({ $file })
editorial-none = “{ $problem }” has no editorial and no reference solution.
editorial-closed = the editorial opens once you have solved the problem.
    For a nudge: agon hint { $problem }
    To read it now: agon editorial { $problem } --reveal
