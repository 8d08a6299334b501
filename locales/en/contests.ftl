## What a contest refuses

contest-unknown = there is no contest “{ $id }”.
contest-id-bad = a contest's id has from 1 to { $limit } Latin letters, digits, dashes or underscores, and does not start with a dash.
contest-id-taken = there is a contest “{ $id }” already. Choose another id.
contest-id-fixed = a contest's id cannot be changed.
contest-title-bad = the title must have from 1 to { $limit } characters.
contest-problems-bad = choose from 1 to { $limit } problems, each once.
contest-start-bad = “{ $text }” is not a time with its zone. Write it as 2027-01-15T17:00:00+02:00.
contest-length-bad = “{ $text }” is not a length of time from a second to { $days } days. Write it as 3h, 90m or 7d.
contest-homework-plain = homework has no window and no freeze. Leave them out, or choose other rules.
contest-part-too-long = each student's time must fit in the contest, and the freeze in each student's time.
contest-limit-zero = the limit on submissions must be at least 1. For no limit, leave it out.
contest-other-problem = “{ $problem }” is not a problem of the contest “{ $id }”.
contest-not-your-time = your time in this contest is not running. You can submit again once the contest is over for everyone.
contest-no-submissions-left = you have used all the submissions that are allowed for this problem ({ $count }).
contest-too-soon = it is too soon after your last submission. Submit again in { $seconds } s.
contest-no-withdrawal = a submission to a contest cannot be taken back.
contest-no-help = hints and editorials are closed until the contest is over.
contest-editorial-later = the editorial opens after the homework's deadline.
contest-scoreboard-hidden = the scoreboard is hidden until your coach reveals it.
contest-cannot-start = you cannot begin this contest now.
contest-not-running = this contest is not running.
contest-not-over = this contest is not over for everyone yet.
contest-no-question = this contest has no such question.
contest-text-bad = write from 1 to { $limit } characters.
contest-many-questions = { $count } of your questions are waiting already. Ask again when one has its answer.

## The scoreboard

contest-rank = Rank
contest-penalty = Penalty
contest-with-late = With late work
