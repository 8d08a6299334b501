# Talks to the submission, which never sees the input. Change the questions and replies here.
import kit

MAX_QUESTIONS = 31

talk = kit.Interactor()
largest = max(talk.input.ints(talk.input.int()))
asked = 0
while talk.contestant.one_of(["?", "!"]) == 0:
    asked += 1
    if asked > MAX_QUESTIONS:
        kit.reject("too many questions")
    talk.say("YES" if largest >= talk.contestant.int() else "NO")
if talk.contestant.int() != largest:
    kit.reject("that is not the largest")
kit.accept()
