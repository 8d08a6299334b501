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
course-problem-missing = the course “{ $course }” has the problem “{ $name }”, but no such folder has a problem.toml. Add it, or correct course.toml.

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
editorial-reference = Reference solution ({ $file })
editorial-none = “{ $problem }” has no editorial and no reference solution.
editorial-closed = the editorial opens once you have solved the problem.
    For a nudge: agon hint { $problem }
    To read it now: agon editorial { $problem } --reveal
