## Σφάλματα και προειδοποιήσεις

error = σφάλμα:
judge-error = σφάλμα του κριτή (δεν φταις εσύ):
warning = προσοχή:
interrupted = διακόπηκε
cache-temporary = το { $folder } δεν μπορεί να γραφτεί.
    Οι μεταγλωττίσεις και τα τεστ δεν θα κρατηθούν για την επόμενη φορά.
landlock-max-bad = το AGON_LANDLOCK_MAX πρέπει να είναι ακέραιος, όχι «{ $value }»
problem-unknown = δεν υπάρχει πρόβλημα «{ $name }». Το `agon list` τα δείχνει όλα.
not-a-problem = αυτός ο φάκελος δεν έχει problem.toml.
    Το `agon new` φτιάχνει νέο πρόβλημα· το `agon list` δείχνει όσα υπάρχουν.
arguments-swapped = πρώτα το πρόβλημα και μετά το αρχείο: { $problem } { $file }
starter-missing = δεν υπάρχει αρχικός κώδικας για { $language }.
    Δώσε στη γλώσσα ένα `starter` στις ρυθμίσεις σου.
outputs-wanted = το πρόβλημα ζητά μόνο εξόδους.
    Παράδωσε φάκελο ή zip με τις εξόδους, όχι το πρόγραμμα.
folder-not-empty = υπάρχει ήδη και δεν είναι άδειος φάκελος.
    Το Agon δεν αντικαθιστά ποτέ αρχεία. Διάλεξε νέο φάκελο.

## Πρόοδος

progress-generating = παραγωγή των τεστ (μόνο την πρώτη φορά)
progress-compiling = μεταγλώττιση
progress-checked = { $count ->
        [one] έγινε 1 έλεγχος
       *[other] έγιναν { $count } έλεγχοι
    }

## Η σελίδα ενός προβλήματος

list-next = Διάβασε ένα με `agon show ID` και ξεκίνα με `agon start ID --language cpp`.
problem-limits = { $time } · { $memory } · { $points ->
        [1] 1 βαθμός
       *[other] { $points } βαθμοί
    }
problem-files = Είσοδος: { $input }. Έξοδος: { $output }.
problem-files-or-streams = Είσοδος: { $input }. Έξοδος: { $output }. Δεκτές είναι και η τυπική είσοδος και έξοδος.
standard-input = τυπική (stdin)
standard-output = τυπική (stdout)
problem-interactive = Διαδραστικό: κάνε flush την έξοδο μετά από κάθε γραμμή.
problem-grader = Γράψε μόνο τις συναρτήσεις που ζητούνται· την είσοδο και την έξοδο τις αναλαμβάνει ο grader. Το `agon start` δίνει τη μορφή τους.
problem-output-only = Μόνο εξόδου: το `agon start` γράφει τις εισόδους και εσύ παραδίδεις τις εξόδους.
subtasks = Υποπροβλήματα
sample-input = Παράδειγμα εισόδου { $name }
sample-output = Παράδειγμα εξόδου { $name }
start-outputs = Γράψε ένα ΟΝΟΜΑ.out δίπλα σε κάθε ΟΝΟΜΑ.in και μετά υπόβαλε τον φάκελο.

## Η αναφορά

verdict = { $code ->
        [AC] δεκτή λύση
        [WA] λάθος απάντηση
        [TLE] υπέρβαση ορίου χρόνου
        [MLE] υπέρβαση ορίου μνήμης
        [OLE] υπέρβαση ορίου εξόδου
        [RE] σφάλμα εκτέλεσης
        [CE] σφάλμα μεταγλώττισης
        [PARTIAL] εν μέρει σωστή λύση
        [JE] σφάλμα του κριτή, δεν φταις εσύ
        [RAN] εκτελέστηκε, χωρίς έλεγχο
       *[SKIPPED] παραλείφθηκε
    }
sandbox = sandbox: { $level }
time-allowance = (περιθώριο ×{ $factor })
memory-allowance = ({ $extra } για τη γλώσσα)
samples = παραδείγματα
needs = απαιτεί το { $subtask }
failed-on = στο { $test }
score = { $score }/{ $max } βαθμοί
samples-passed = { $passed }/{ $total } παραδείγματα σωστά
test-failed = Τεστ { $test }: { $verdict }
input = Είσοδος
expected-output = Αναμενόμενη έξοδος
a-right-output = Μία από τις σωστές εξόδους
your-output = Η έξοδός σου
your-errors = Το stderr σου
transcript = Ο διάλογος (< ο κριτής, > εσύ)
excerpt-size = (απόσπασμα από { $size })
excerpt-empty = (τίποτα)
line-has-extra = Η γραμμή σου είναι η αναμενόμενη, μόνο που περισσεύει ένα «{ $text }».
line-lacks = Η γραμμή σου είναι η αναμενόμενη, μόνο που λείπει ένα «{ $text }».
run-finished = ολοκληρώθηκε

## Το εργαστήριο

new-next = Άλλαξε το problem.toml και τα προγράμματα δίπλα του, και έλεγξέ τα με: agon verify { $folder }
new-not-testlib = δεν είναι testlib.h του 2020 ή νεότερο. Πάρε το τρέχον από το github.com/MikeMirzayanov/testlib.
new-testlib-for-icpc = αυτό το testlib.h έχει αλλαχτεί για το DOMjudge, οπότε οι ελεγκτές του καλούνται αλλιώς. Πάρε το αυθεντικό από το github.com/MikeMirzayanov/testlib.
new-lacks-language = τα προγράμματά του δεν μεταγλωττίζονται ακόμη εδώ. Για να τα γράψεις σε άλλη γλώσσα, δώσε στο `agon new` το --language cpp, python ή rust.
tests-written = { $count ->
        [one] Γράφτηκε ένα τεστ
       *[other] Γράφτηκαν { $count } τεστ
    }.
verify-sound = εντάξει
verify-faults = { $count ->
        [one] 1 ελάττωμα
       *[other] { $count } ελαττώματα
    }
verify-counts = { $tests } τεστ, { $solutions ->
        [one] 1 λύση
       *[other] { $solutions } λύσεις
    }
verify-unchanged = { $count ->
        [one] παραλείφθηκε 1 αμετάβλητος έλεγχος
       *[other] παραλείφθηκαν { $count } αμετάβλητοι έλεγχοι
    }
verify-unexpected = απρόσμενο
verify-on-sample = { $verdict } σε παράδειγμα
column-score = βαθμοί
column-time = χρόνος

## doctor

doctor-trying = δοκιμάζεται η { $language }
doctor-sandbox = Sandbox: { $level }, { $landlock ->
        [0] χωρίς Landlock
       *[other] με Landlock έκδοσης { $landlock }
    }. Ένα πρόγραμμα μέσα του
doctor-holds = ισχύει
doctor-fails = ΔΕΝ ΙΣΧΥΕΙ
doctor-languages = Γλώσσες
doctor-works = ναι
doctor-missing = όχι
doctor-precompiled = Το bits/stdc++.h είναι προμεταγλωττισμένο.
doctor-places = Αρχεία
doctor-place = { $place ->
        [cache] cache
        [data] το ιστορικό σου
       *[settings] ρυθμίσεις
    }
