## The record

record-newer = a newer Agon wrote this record (version { $found }; this one knows { $known }), so it is left untouched. Update Agon.
record-damaged = this record is damaged or is not Agon's ({ $cause }), so it is left untouched. Restore a copy, or move it away to start a new one.
record-disk-full = the disk is full. Earlier submissions are safe. Free some space and try again.
record-busy = another program keeps the record locked. Close it and try again.
record-unusable = the record cannot be used ({ $cause }). Check the folder's permissions and free space, or set AGON_HOME to another folder.
record-not-read = your scores and progress cannot be read.
record-not-written = this submission was not recorded.
record-no-diagnosis = this submission was recorded, but without its diagnosis.
record-not-counted = Recorded, but it does not count towards your best score.
record-best = Your best, subtask by subtask, is { $score }/{ $max }.

## Failed writes

stdout-unwritable = standard output cannot be written ({ $cause }), so what was printed is incomplete. Free some space, or send it somewhere else.
stderr-unwritable = standard error cannot be written ({ $cause }), so some messages are missing. Free some space, or send it somewhere else.
counterexample-not-saved = the counterexample could not be saved in { $folder }, so it will not be tried again. Check the folder's permissions and free space.

## history

history-empty = No submissions yet. `agon submit PROBLEM FILE` makes one.
history-uncounted = Does not count towards the best score: other limits, or a judge error.
history-more = There are older ones; --limit lists more.
history-next = Read one with `agon history --show { $id }`, or see what changed with --diff { $id }.
history-unknown = there is no submission { $id }. `agon history` lists them.
history-number = there is no problem called “{ $id }”. For that submission, run: agon history --show { $id }
history-other = submission { $id } is for another problem, { $problem }. Leave the problem out.
history-first = submission { $id } is the first for its problem. Give --diff two numbers to compare.
history-no-source = submission { $id } is for an output-only task, so it has no source.
history-same = Submissions { $old } and { $new } have the same source.
history-title = Submission { $id }
history-export-format = end the name with .json for sources and reports too, or with .csv for a table.
history-exported = Wrote { $count ->
        [one] one submission
       *[other] { $count } submissions
    }.

## test --watch

watch-waiting = Watching { $file }. Save it to judge again; Ctrl-C stops.
watch-missing = { $file } is not there. Waiting for it; Ctrl-C stops.
watch-empty = { $file } is empty. Waiting for a save; Ctrl-C stops.
watch-json = --json prints one report and --watch prints many. Leave out one of them.
