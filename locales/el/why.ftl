why-searching = αναζήτηση της αιτίας
why-failed = η ετυμηγορία ισχύει, αλλά η αναζήτηση της αιτίας απέτυχε:
    { $cause }
why-counterexample = Η μικρότερη είσοδος όπου βρέθηκε να αποτυγχάνει
why-failing-input = Μια είσοδος όπου αποτυγχάνει
why-so-far = αναζήτηση της αιτίας· η μικρότερη είσοδος ως τώρα έχει { $tokens ->
        [one] έναν αριθμό ή μία λέξη
       *[other] { $tokens } αριθμούς ή λέξεις
    }
why-more-effort = Ίσως υπάρχει μικρότερη. Για μακρύτερη αναζήτηση, πρόσθεσε --effort 5.
why-search-longer = Ψάξε περισσότερο
why-right-output = Μια σωστή έξοδος
why-saved = Αποθηκεύτηκε ως { $file }
why-heading = { $kind ->
        [known-mistake] Το πιθανό λάθος
        [overflow] Το πιθανό λάθος
        [unset-variable] Το λάθος
        [precedence] Το λάθος
        [assignment-as-test] Το λάθος
        [windows-format] Το λάθος
        [loose-comparator] Το λάθος
        [missing-file] Το λάθος
        [state-not-cleared] Το λάθος
        [deep-recursion] Το λάθος
        [other-judges] Σε άλλους κριτές
        [compile-cause] Γιατί δεν μεταγλωττίζεται
        [crash] Πού καταρρέει
        [called-from] Από πού κλήθηκε
        [undefined-behaviour] Ένα κρυφό σφάλμα
        [time-growth] Γιατί αργεί
        [slow-line] Πού ξοδεύεται ο χρόνος
        [slow-input] Γιατί αργεί
        [slow-output] Γιατί αργεί
        [slow-stderr] Γιατί αργεί
        [waits] Γιατί αργεί
        [never-ends] Γιατί αργεί
        [debugger] Για εκτέλεση βήμα βήμα
        [unchecked] Σημείωση
        [unsteady] Σημείωση
        [saved-counterexample] Σημείωση
        [own-case-invalid] Έλεγξε το τεστ σου
        [own-case-fails-reference] Έλεγξε το τεστ σου
        [own-case-misanswered] Έλεγξε το τεστ σου
       *[other] Μια απροσεξία
    }
why-tried = { $tries ->
        [one] Δοκιμάστηκε 1 είσοδος
       *[other] Δοκιμάστηκαν { $tries } είσοδοι
    } σε { $seconds } s, με αρχικό seed { $seed }.
why-nothing-found = Δεν βρέθηκε είσοδος όπου να αποτυγχάνει.
why-stress-usage = δώσε πρόβλημα και αρχείο, ή αρχείο με --generator και --brute
why-none-saved = δεν έχει βρεθεί αντιπαράδειγμα για το «{ $problem }».
    Τρέξε πρώτα `agon stress` ή δώσε ένα αρχείο εισόδου.
why-test-added = Προστέθηκε. Την απάντηση τη δίνει η πρότυπη λύση· έλεγξε το πρόβλημα με `agon verify`.
