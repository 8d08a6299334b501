## The run

grade-nothing = there is nothing to grade. Give each student a folder, and name each solution after its problem: anna/nim.cpp. Problems are looked for in ./problems, in AGON_PROBLEMS and among the bundled ones.
grade-not-zip = this is neither a folder nor a zip that can be read ({ $cause }). Unpack it and give the folder.
grade-too-many = there are more files than the limit of { $limit }
grade-same-file = the class, the CSV and the HTML each need a file of their own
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
grade-shelf = A folder of problems, not a student.
grade-not-regular = Not read: a link or a special file. Put a copy in its place.
grade-unreadable = Cannot be read: { $cause }
grade-too-large = Not judged: larger than the limit of { $limit }.
grade-empty = Not judged: empty.
grade-no-student = Not in a student's folder. Move it into one to have it judged.
grade-no-problem = No problem has this name. Rename the file to PROBLEM.EXT.
grade-no-language = Not a source file in a language that Agon knows.
grade-too-deep = In a sub-folder. Move it up to STUDENT/PROBLEM.EXT to have it judged.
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
