## agon print

print-counts = { $problems ->
        [one] 1 problem
       *[other] { $problems } problems
    } · { $pages ->
        [one] 1 page
       *[other] { $pages } pages
    }
print-not-pdf = this file exists and is no PDF, so it is not replaced. Give a name that ends in .pdf.
print-no-statement = It has no statement, so only its limits and samples are printed.
print-other-language = It has no statement in English, so the Greek one is printed.
print-links-pdf = Its statement links to a PDF, which is not in the booklet. Print that too.
print-images-left-out = Descriptions stand in for these images, since only a PNG or an RGB JPEG from attachments/ can be printed: { $names }
print-letters-missing = The PDF's fonts lack these letters, so it shows empty boxes for them: { $letters }

## On the pages

print-problems = Problems
print-problem = Problem { $number }: { $title }
print-name = Problem
print-id = Short name
print-time = Time
print-memory = Memory
print-points = Points
print-subtask = Subtask
print-conditions = Conditions
print-samples = { $count ->
        [one] Sample
       *[other] Samples
    }
print-input = Input { $number }
print-output = Output { $number }
print-grader = Write only the functions asked for; a grader reads and writes.
print-output-only = Output-only: you are given the inputs, and you hand in the outputs.
subtask-unconstrained = No further conditions.
subtask-needs = { $count ->
        [one] Needs subtask { $numbers }.
       *[other] Needs subtasks { $numbers }.
    }

## Formulas

formula-unknown = the formula “{ $formula }”, on line { $line }, cannot be read at “{ $at }”, so it is shown as it was typed.
    Correct it there, using only the TeX that KaTeX knows.
formula-not-typeset = the formula “{ $formula }”, on line { $line }, cannot be shown both on paper and in a terminal.
    Check its braces and arguments, and leave out pictures, diagrams and rare letters.
formula-unmarked = line { $line } has “{ $command }” outside a formula, so it is shown as it was typed.
    Put the formula between two $ signs, with no space just inside them.
