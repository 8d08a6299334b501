## Folders of tests

bare-no-answer = this input has no answer beside it. Add the answer, or remove the input.
bare-no-input = this answer has no input beside it. Add the input, or remove the answer.
bare-also-unpaired = These have no pair either: { $names }
bare-twice = this and { $other } stand for the same part of one test. Remove one of the two.
bare-two-tasks = this is named unlike { $other }, so they may belong to two problems. Put each problem's tests in a folder of its own, under one naming.
bare-more-tests = this holds tests too, beside those of the folder above. Move it out if it is another problem, or call it subtask1, samples or tests if it is a part of this one.
bare-judging-program = this program seems to judge the outputs, and a folder of tests cannot say how it is called. Move it out and import again; then add it to the new problem, with its `protocol` in problem.toml.
bare-judging-program-outside = { $name } lies beside the folder of tests, and is not imported. If it belongs to this problem, add it to the new problem, with its `protocol` in problem.toml. Without it, right outputs may be rejected.
bare-named-files = A solution may read { $input } and write { $output }, or use standard input and output.
bare-subtasks-unclear = No subtasks are made, since the name of the test { $name } shows none.
bare-equal-subtasks = The names show { $count } subtasks but not their points, so they share 100 as evenly as they can. Change that in problem.toml.
bare-equal-tests = The tests share 100 points equally. Change that in problem.toml.
bare-all-or-nothing = Passing every test earns 100 points, and anything less none. Change that in problem.toml.
bare-compared-by-tokens = Outputs are compared token by token. If several answers are right, add a checker.
bare-left-out = Left out, as not tests: { $names }

## Competitive Companion

posted-malformed = what was posted is not a problem from Competitive Companion: { $cause }
posted-sample-count = “{ $name }” is not written: a problem needs from 1 to { $limit } samples.
posted-statement = The statement is on the problem's own page. Only its samples are here, and outputs are compared with them token by token, so another right answer counts as wrong.
posted-interactive = It is interactive, and the site's interactor does not come along. Judging it is a judge error until you replace interactor.c.
posted-time-assumed = The extension sent no time limit that can be used, so it is { $limit }. Change it in problem.toml.
posted-memory-assumed = The extension sent no memory limit that can be used, so it is { $limit }. Change it in problem.toml.
posted-time-raised = The extension sent a time limit of { $sent }, in which a program may not even start here, so it is { $limit }. Change it in problem.toml.
posted-memory-raised = The extension sent a memory limit of { $sent }, in which a program may not even start here, so it is { $limit }. Change it in problem.toml.
posted-sample-cleaned = Sample { $number } had special spaces or invisible characters from the web page. The spaces are now ordinary ones, and the rest are removed.
posted-sample-suspect = Sample { $number } holds “{ $text }”, so it may have been copied wrongly. Compare its files in samples/ with the page.
posted-pattern = The site names its input file by a pattern. Here, use standard input and output.

## Submitted outputs

outputs-too-many = there are more files than the limit of { $limit }. Hand in only the outputs.
outputs-too-large = the outputs add up to more than the limit of { $limit }. Hand in only those that the tests ask for, and check that none is longer than you meant.
outputs-bad-zip = this zip cannot be read ({ $cause }). Make it again, or hand in the folder.

## Files written for the user

file-disk-full = The disk that it goes on is full. Free some space there, or use another disk.

## Tests that are not text

stress-text-only = An input is tried only if both it and its answer are UTF-8 text.
