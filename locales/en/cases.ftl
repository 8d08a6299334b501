## Finding what a source is for

problem-unclear = several problems begin with “{ $name }”: { $ids }. Type more of the one that you want.
source-forgotten = name your source file too, after “{ $problem }”.
tests-or-problem = there are tests beside this file, and also a problem of its name. Choose:
    {"  "}agon test { $problem } { $file }
    {"  "}agon test { $folder } { $file }
tests-none = no tests were found for this file.
    Save a sample beside it as 1.in and 1.out, or name its problem: agon test PROBLEM { $file }
submit-needs-problem = Agon knows no problem for { $file }, so there is nothing to submit it to.
    Name the problem before the file, or try the tests that you have with: agon test { $file }
start-not-remembered = Agon could not note which problem { $file } is for, so name the problem when you test it.
listen-started = Write your solution in { $file }, and try it with: agon test { $file }

## The student's own cases

case-added = Kept as own/{ $name }. `agon test` runs it after the samples, and `agon cases` lists your cases.
case-from-stress = From now on `agon test` runs this input too, as own/{ $name }. If the trusted solution is the one that is wrong, remove it with: agon cases { $file } --remove { $name }
case-not-kept = this input could not be kept as a case of yours, so `agon test` will not run it.
case-needs-input = name the file that holds the input, after your source.
case-too-large = a case's file may hold at most { $limit }. Make it smaller.
case-unknown = you have no case “{ $name }” here. `agon cases` lists them.
cases-too-many = you have { $limit } cases here, which is the most. Remove one first.
cases-output-only = an output-only task runs no program, so it takes no cases of yours.
cases-not-read = your own cases cannot be read, so they were not run.
cases-none = You have no cases of your own here. Add one with: agon add-test { $problem } INPUT --answer FILE
cases-passed = { $passed }/{ $total } of your cases passed
cases-unchecked = { $count ->
        [one] 1 input has no answer to check
       *[other] { $count } inputs have no answer to check
    }
tolerance-bad = give a number from 0 to below 1, such as 1e-6

## Scores

samples-only = This problem has only its samples here, so this does not show that your solution is right.
samples-no-checker = If the statement accepts several answers, rounded numbers or any capitals, yours may still be right: `agon test` takes --checker, --tolerance and --ignore-case.
score-samples-passed = samples passed
score-samples-failed = samples failed
score-outdated = The tests have changed since this was judged. `agon rejudge` judges it again.
rejudge-nothing = No submission needs to be judged again.
rejudge-failed = submission { $id } keeps its old result: { $cause }
rejudge-judge-error = the judge failed on one of the tests. `agon verify` may show why.
rejudge-not-kept = its headers were too large to keep with it. Submit it again.
