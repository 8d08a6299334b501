## Accounts

account-sign-in = Sign in
account-sign-out = Sign out
account-join = Join the class
account-have-code = I have a code to join with
account-have-one = I have an account
account-forgot = If you have lost your password, your coach can give you a new one.
account-code = The class's code
account-name = Your name
account-new-password = A new password, of at least 8 characters
account-old-password = Your present password
account-joined = You are in. Write down your username: { $username }
account-go-on = Go on
account-title = Account
account-change-password = Change the password
account-password-changed = Your password is changed, and you are signed out everywhere else.
account-privacy = The class stores your name and your work. Your coach can see them, give you a copy, or delete them.
account-offline = The class's server does not answer. Check your connection, or tell your coach.
account-nothing-open = Nothing is open for practice just now

## Contests

contest-section = Contests
contest-section-alone = Timed sets
contest-set = Timed set
contest-new = New contest or homework
contest-new-alone = New timed set
contest-none = None yet
contest-none-text = Contests and homework will be listed here.
contest-none-alone = Choose some problems, and solve them against the clock. As in a contest, you get no hints or hidden tests until the time is up.
contest-current = The current contest
contest-problem = Problem { $letter }
contest-news = { $count ->
        [one] 1 new message
       *[other] { $count } new messages
    }
contest-countdown = { $phase ->
        [coming] Starts in { $time }
        [ready] Closes in { $time }
        [virtual] Virtual: { $time } left
       *[running] { $time } left
    }
contest-phase = { $phase ->
        [coming] Starts { $time }
        [waiting] Your time is up
        [over] Ended { $time }
       *[running] Until { $time }
    }
contest-rules = { $rules ->
        [icpc] ICPC rules
        [homework] Homework
       *[ioi] IOI rules
    }
contest-rules-about = { $rules ->
        [icpc] ICPC rules: only a full solution counts. Its penalty is its minute, and 20 more for each rejected try before it.
        [homework] Homework: each subtask's best score counts, and hints and diagnosis stay on. Work after the deadline is marked as late.
       *[ioi] IOI rules: each subtask's best score counts, from any submission.
    }
contest-problems = Problems
contest-scoreboard = Scoreboard
contest-notices = Messages
contest-settings = Settings
contest-problems-closed = The problems are not open yet
contest-coming-text = The start is on { $start }. This page changes by itself.
contest-window-text = From when you begin, you have { $minutes } min, and the clock cannot be stopped. The contest closes on { $end }.
contest-begin = Begin now
contest-waiting-text = Your time is up. Hints and full reports open when the contest is over for everyone.
contest-over-text = { $rules ->
        [homework] The deadline has passed. You can still submit, and it is marked as late.
       *[other] It is over. Open a problem to go on with it: your attempts now show why they failed.
    }
contest-limit-count = Submissions allowed for each problem: { $count }.
contest-limit-interval = Between two submissions, you must wait { $seconds } s.
contest-virtual = Begin a virtual run
contest-abandon = Give up the virtual run
contest-virtual-row = (virtual)
contest-own-result = Your result
contest-problem-withheld = Not open just now
contest-solved = Solved
contest-tries = { $count ->
        [one] 1 try
       *[other] { $count } tries
    }
contest-pending = { $count } pending
contest-late = late: { $score }
contest-frozen = The scoreboard is frozen. The latest submissions are shown as pending.
contest-reveal = Reveal the final scoreboard
contest-as-students = Show it frozen, as students see it
contest-event-feed = CLICS event feed
contest-announcement = Announcement
contest-announce = Announce
contest-question = Question
contest-ask = Ask the coach
contest-answer = Answer
contest-answer-public = Answer, to everyone
contest-unanswered = No answer yet.
contest-send-answer = Send the answer
contest-to-everyone = Show it to everyone

## Setting up a contest

contest-title = Title
contest-rules-label = Rules
contest-start = Start (if empty, at once)
contest-deadline = Deadline
contest-duration = Length, in minutes
contest-more = More: freeze, limits, who takes part, extra time
contest-window = Minutes for each student, from when they begin
contest-freeze = Freeze the scoreboard for the last minutes
contest-max-submissions = Most submissions for each problem
contest-min-interval = Minutes between two submissions
contest-hide-scoreboard = Hide the scoreboard from the students
contest-everyone = Every student takes part
contest-extra-time = Extra minutes: { $name }
contest-create = Create
contest-save = Save
contest-saved = Saved.
contest-end = End it now
contest-end-sure = End it now? Later submissions will not count.
contest-delete = Delete it
contest-delete-sure = Delete it, with its results and messages? The submissions stay, as practice.

## The coach's pages

coach-class = Class
coach-students = Students
coach-student = Student
coach-problem = Problem
coach-role = Coach
coach-any = Any
coach-open = Practice
coach-grid = Scores
coach-stuck = Who is stuck
coach-submissions = Submissions
coach-similar = Similar sources
coach-rejudge = Rejudge
coach-waiting = Waiting for a verdict: { $count }
coach-failed = Submissions that could not be judged
coach-retry = Judge them again
coach-discard-sure = Discard this submission? It will never be judged.
coach-names = Names, one on each line
coach-add = Add the students
coach-roster = From a CSV file
coach-joining = Let students join with a code
coach-joining-about = Anyone who has the code can make an account. Turn it off when everyone has joined.
coach-reset = New password
coach-reset-sure = Give { $name } a new password? The old one stops working.
coach-export = Export
coach-delete = Delete
coach-delete-sure = Delete { $name }, with all their work? This cannot be undone.
coach-slips = Password slips
coach-slips-about = Print these before you leave this tab. A password cannot be shown again.
coach-print = Print
coach-slips-done = Done
coach-open-about = Students can practise on what is ticked. A problem of a contest is hidden until the contest starts, and open once it is over, whatever you choose here.
coach-opens-new = Open a problem as soon as it is put in the class's folder
coach-lesson = Lesson: { $title }
coach-hints = { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
coach-outdated = The tests have changed since. A rejudge brings the score up to date.
coach-nobody-stuck = Nobody is stuck
coach-stuck-about = Students who have tried a problem and not solved it are grouped here, by why their latest submission fails.
coach-solved-by = Solved by { $count }
coach-group-size = { $count ->
        [one] 1 student
       *[other] { $count } students
    }
coach-for-example = For example, { $name }:
coach-their-output = A wrong output
coach-newest = Newest
coach-similar-about = These pairs of students' latest sources are alike, apart from names, comments and the starter. That proves nothing: short solutions are often alike.
coach-none-similar = No two are alike
coach-rejudge-about = After you mend a test in the class's folder, judge the problem's submissions again. Nothing changes until you apply the result.
coach-rejudge-start = See what would change
coach-rejudge-progress = Judged again: { $done } of { $total }. Would change: { $count }.
coach-rejudge-apply = Apply
coach-rejudge-applied = The new verdicts are in place.
coach-rejudge-kept = Stays as it is. { $cause }
coach-before = Now
coach-after = After
