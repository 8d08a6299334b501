## The run

grade-nothing = there is nothing to grade. Give each student a folder, and name each solution after its problem: anna/nim.cpp. If all the files are for one problem, give --problem. Problems are looked for in ./problems, in AGON_PROBLEMS and among the bundled ones.
grade-not-zip = this is neither a folder nor a zip that can be read ({ $cause }). Unpack it and give the folder.
grade-too-many = there are more files than the limit of { $limit }
grade-same-file = the class and each report need a file of their own
grade-no-journal = if this run is interrupted it will not resume: its journal is in use or cannot be written ({ $cause }).
grade-interrupted = Run the same command again to carry on from here.
grade-resumed =
    { $count ->
        [one] 1 result comes from an interrupted run.
       *[other] { $count } results come from an interrupted run.
    }

## Notes on files

grade-litter = Hidden or system files, ignored.
grade-litter-count =
    { $count ->
        [one] 1 hidden or system file was ignored; --json names it.
       *[other] { $count } hidden or system files were ignored; --json names them.
    }
grade-path-odd = Not read: the path leads out of the class, or is too long.
grade-shelf = A folder of problems or of feedback, not a student's.
grade-not-regular = Not read: a link or a special file. Put a copy in its place.
grade-unreadable = Cannot be read: { $cause }
grade-too-large = Not judged: larger than the limit of { $limit }.
grade-empty = Not judged: empty.
grade-no-student = Nothing in its path says whose it is. Move it into a folder with its student's name.
grade-no-problem = Its name says no problem, or more than one. Rename it, or give --problem.
grade-no-language = Not a source file in a language that Agon knows.
grade-outputs-wanted = This task is output-only: it takes .out, .ans or .txt files, in STUDENT/PROBLEM/ or STUDENT/PROBLEM.zip.
grade-duplicate = Several files for one problem. The best score counts.
grade-zip-repeats = The zip has entries with the very same name. Only the last of each was read.
grade-judge-error = Judge error, not the student's fault: { $cause }

## Reports

grade-title = Class results
grade-student = Student
grade-total = Total
grade-not-judged = Not judged
grade-legend = “-” is nothing handed in. “?” is handed in but not judged, and is not a zero.
grade-subtasks = Where the class loses points
grade-subtask = Subtask
grade-points = Points
grade-passed = Passed
grade-failed = Failed with
grade-none-judged = No solution was judged.
grade-notes = Files to look at
grade-not-on-roster = Its name fits no one student on the roster, so it has a row of its own. Until it is renamed, no one on the roster is shown as having handed in nothing.
grade-since-bad = this is not the output of `agon grade --json` ({ $cause }).
grade-changes = Changed since the last run
grade-no-changes = No mark has changed since the last run.
grade-mistakes = Shared mistakes
grade-mistake-example = The same kind of cause. For { $student }: { $message }
grade-same-output = They give the same wrong output on the same input.
grade-similar = Solutions that are alike
grade-similar-caution = These are worth a look, and prove nothing: short solutions are often alike by themselves.
grade-similar-page = --html shows them side by side.

## A student's page

grade-sheet-missing = Nothing was handed in.
grade-sheet-not-judged = Not judged. This is not a zero: ask your teacher.
grade-compile-log = The compiler's messages
grade-your-output = Your output

## The roster

roster-no-heading = no row has a heading for the names. Put `name` above them, or `first name` and `surname`.
roster-row-bad = line { $line } does not fit the headings. Put a cell that holds a separator between quotation marks, and close each of those.
roster-no-name = line { $line } has no name. Add it, or remove the line.
roster-twice = line { $line } has “{ $name }” again. Remove it, or tell the two apart in a column `username` or `id`.
roster-too-long = it has more students than the limit of { $limit }.
roster-empty = it has no student below its headings.
