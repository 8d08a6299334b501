## Polygon

polygon-lacks = “{ $name }” is missing here. Download the package from Polygon again.
polygon-count-bad = this must be the number of tests that are listed, and at most { $limit }
polygon-pattern-bad = this must be a path with one number in it, such as tests/%02d
polygon-runs-twice = Agon cannot import a Polygon problem whose solutions are run more than once on a test
polygon-asset = Agon cannot run this “{ $name }”, and without it verdicts or scores could differ. If the checker and the groups say it all, remove it.
polygon-python-2 = { $name } is in Python 2, which Agon does not run. Rewrite it in Python 3.
polygon-resource = { $name } goes with each solution, and Agon does not know how. Only C and C++ sources, headers, and files called “grader” can.
polygon-generator-unknown = the package omits this test, and has no generator for “{ $command }”. Download a full package.
polygon-file-not-written = the generator did not write the file “{ $name }”. Download a full package.
polygon-groups-circular = the groups depend on each other in a circle. Remove one of the dependencies.
polygon-partial-points = this gives a part of the points in a way that Agon cannot convert. Use quitp, and in Polygon choose to treat its points as a percentage.
polygon-testset-left-out = The test set “{ $name }” is left out: solutions are judged on “tests”.
polygon-extra-tags = { $name } has tags for single groups, so its verdict is not checked.
polygon-section = { $name ->
    [input] Input
    [output] Output
    [interaction] Interaction
    [scoring] Scoring
    [read] Example: what you read
    [written] Example: what you write
   *[notes] Notes
}

## CMS

cms-test-missing = this test is missing. Generate the task's tests with its own tools, and import it again.
cms-count-bad = this must be a whole number, at most { $limit }
cms-count-differs = this makes { $found } tests, and n_input says { $declared }. Correct one of the two.
cms-gen-bad = a subtask starts with a line of its own, such as “# ST: 10”, and no test may come before the first
cms-group-bad = a subtask is its points, and then a number of tests, a pattern for their names or a list of those, such as [10, 5], [10, "00[0-4]"] or [10, ["000", "004"]]. It must have tests, and all must exist.
cms-score-type = the score type { $name } cannot be converted without changing scores. Agon takes Sum and GroupMin, and GroupMul where there is no checker or manager.
cms-mixed-task = Agon cannot import a task that takes both a program and output files

## What they use of the native format

key-needs-manager = “{ $key }” needs an interactor with protocol = "cms"
in-instance = in instance { $number }: { $reason }
on-wrong-line = “{ $found }” is on line { $line }, and belongs on line { $wanted }
