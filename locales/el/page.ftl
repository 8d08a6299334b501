## Κάθε σελίδα

page-skip = Μετάβαση στο περιεχόμενο
page-sections = Ενότητες
page-course = Μαθήματα
page-play = Παιχνίδια
page-grundy = Grundy
page-history = Ιστορικό
page-locale = Γλώσσα της σελίδας
page-theme-light = Αλλαγή σε φωτεινό θέμα
page-theme-dark = Αλλαγή σε σκοτεινό θέμα
page-loading = Φόρτωση
page-failed = Η προβολή απέτυχε
page-offline = Το Agon δεν απαντά. Έλεγξε ότι το «agon serve» τρέχει ακόμη στο τερματικό σου.
page-retry = Δοκίμασε ξανά
page-not-found = Δεν υπάρχει τίποτα εδώ
page-not-found-text = Καμία σελίδα δεν έχει αυτή τη διεύθυνση.
page-to-course = Στα μαθήματα
page-copy = Αντιγραφή: { $what }
page-copied = Αντιγράφηκε
page-not-copied = Δεν επιτρέπεται

## Τα μαθήματα

page-start-here = Ξεκίνα από εδώ
page-continue = Συνέχισε με
page-road-about = Κάθε σειρά έχει μαθήματα και προβλήματα. Μπορείς να αρχίσεις από όποια θέλεις.
page-set-about = Η σειρά τελειώνει με προβλήματα που τα λύνεις με χρονόμετρο, σε { $minutes } λεπτά και χωρίς υποδείξεις. Μην τα διαβάσεις πριν ξεκινήσεις.
page-search = Αναζήτηση με τίτλο, αναγνωριστικό ή θέμα
page-topic = Θέμα
page-any-topic = Όλα τα θέματα
page-difficulty = Δυσκολία
page-any-difficulty = Κάθε δυσκολία
page-difficulty-of = Δυσκολία { $level } στα 5
page-found-more = Αυτά είναι τα πρώτα { $count }. Πρόσθεσε μια λέξη για να περιορίσεις την αναζήτηση.
page-graph = Γράφος. Κορυφές: { $count }. Ακμές: { $edges }
page-found = { $count ->
        [0] Κανένα αποτέλεσμα
        [one] 1 αποτέλεσμα
       *[other] { $count } αποτελέσματα
    }
page-found-none = Κανένα πρόβλημα ή μάθημα δεν ταιριάζει σε όλα αυτά. Δοκίμασε λιγότερες λέξεις, ή όλα τα θέματα και κάθε δυσκολία.
page-private = Όλα εδώ τρέχουν στον δικό σου υπολογιστή.
page-licences = Άδειες τρίτων
page-step = { $kind ->
        [lesson] μάθημα
       *[problem] πρόβλημα
    }, { $state ->
        [done] ολοκληρώθηκε
        [next] έχει σειρά
        [tried] σε εξέλιξη
       *[new] δεν έχει αρχίσει
    }
page-steps = Βήματα της σειράς
page-next = { $kind ->
        [lesson] Επόμενο μάθημα
       *[problem] Επόμενο πρόβλημα
    }
page-previous = { $kind ->
        [lesson] Προηγούμενο μάθημα
       *[problem] Προηγούμενο πρόβλημα
    }
page-lesson-read = Σημειώθηκε ως διαβασμένο
page-picture = { $kind ->
        [staircase] Νομίσματα σε κάθε σκαλί, από κάτω
        [pins] Σειρές από κορίνες
        [coins] Μια σειρά νομισμάτων, με 1 για την κορόνα
        [bush] Ένας θάμνος με ακμές
        [graph] Ένας κατευθυνόμενος γράφος με ακμές
       *[piles] Σωροί από πέτρες
    }: { $numbers }
page-play-short = Παίξε

## Ένα πρόβλημα

page-statement = Εκφώνηση
page-hints = Υποδείξεις
page-editorial = Ανάλυση
page-attempts = Υποβολές
page-result = Αποτέλεσμα
page-time-limit = Όριο χρόνου
page-memory-limit = Όριο μνήμης
page-best = Η καλύτερη βαθμολογία σου
page-grader = Γράψε μόνο τις συναρτήσεις του αρχικού κώδικα· την είσοδο και την έξοδο τις αναλαμβάνει ο grader.
page-exam = Συνθήκες εξέτασης: βλέπεις τα παραδείγματα και τη βαθμολογία κάθε υποπροβλήματος, αλλά τίποτα από τα κρυφά τεστ.
page-no-statement = Αυτό το πρόβλημα δεν έχει εκφώνηση.
page-sample-input = Είσοδος { $name }
page-sample-output = Έξοδος { $name }
page-attachments = Συνημμένα
page-subtask = Αρ.
page-points = Βαθμοί
page-conditions = Περιορισμοί
page-stuck = Κόλλησες;
page-hints-about = { $total ->
        [one] Υπάρχει μία υπόδειξη. Δεν κοστίζει βαθμούς.
       *[other] Υπάρχουν { $total } υποδείξεις, από την πιο μικρή προς την πιο μεγάλη. Δεν κοστίζουν βαθμούς.
    }
page-show-hint = Δείξε την υπόδειξη { $number } από { $total }
page-last-hint = Αυτή ήταν η τελευταία υπόδειξη. Ολόκληρη η λύση είναι στην ανάλυση.
page-no-hints = Αυτό το πρόβλημα δεν έχει υποδείξεις
page-no-editorial = Αυτό το πρόβλημα δεν έχει ανάλυση
page-editorial-closed = Η ανάλυση ανοίγει μόλις λύσεις το πρόβλημα
page-editorial-closed-text = Αποκαλύπτει ολόκληρη τη λύση. Ίσως σου φτάνει μια υπόδειξη.
page-reveal = Δείξε την τώρα

## Ο επεξεργαστής

page-solution = Η λύση σου
page-editor = Πηγαίος κώδικας
page-language = Γλώσσα προγραμματισμού
page-no-language = Το Agon δεν γνωρίζει καμία από τις γλώσσες για τις οποίες το πρόβλημα έχει grader.
page-draft = { $state ->
        [saving] Αποθήκευση…
        [failed] Κρατήθηκε μόνο στον browser
        [unsaved] Δεν αποθηκεύτηκε: μην κλείσεις τη σελίδα
       *[saved] Αποθηκεύτηκε
    }
page-drafts = Πρόχειρα
page-drafts-unread = Τα αποθηκευμένα πρόχειρά σου δεν φορτώθηκαν ακόμη. Μπορείς να γράφεις: αν γράψεις πάνω από κάποιο, θα φυλαχτεί στα παλαιότερα πρόχειρα.
    { $cause }
page-draft-news = { $kind ->
        [stale] Είχε αποθηκευτεί διαφορετικό πρόχειρο, ίσως από άλλη καρτέλα. Το παρακάτω κείμενο πήρε τη θέση του, κι εκείνο φυλάχτηκε στα παλαιότερα πρόχειρα.
       *[updated] Το πρόχειρο άλλαξε σε άλλη καρτέλα ή σε άλλο πρόγραμμα περιήγησης. Τώρα βλέπεις το νεότερο κείμενο.
    }
page-earlier = Παλαιότερα πρόχειρα
page-earlier-none = Δεν υπάρχουν ακόμη παλαιότερα πρόχειρα σε αυτή τη γλώσσα προγραμματισμού.
page-earlier-about = Το Agon φυλάει τα τελευταία 20 πρόχειρα που αντικαταστάθηκαν, και άλλα 10 από όσο έγραφες. Αν επαναφέρεις κάποιο, το τωρινό σου κείμενο μπαίνει σε αυτή τη λίστα.
page-earlier-entry = { $kind ->
        [replaced] Αντικαταστάθηκε
       *[typed] Καθώς έγραφες
    } · { $lines ->
        [one] 1 γραμμή
       *[other] { $lines } γραμμές
    }
page-earlier-restore = Επαναφορά αυτού του προχείρου
page-dismiss = Κλείσιμο
page-upload = Άνοιγμα αρχείου
page-reset = Αρχικός κώδικας
page-reset-about = Επιστροφή στον αρχικό κώδικα. Το κείμενό σου φυλάγεται στα παλαιότερα πρόχειρα.
page-file-large = Το «{ $name }» ξεπερνά το όριο των { $limit }.
page-file-binary = Το «{ $name }» δεν είναι κείμενο. Διάλεξε το αρχείο με τον κώδικα, όχι το μεταγλωττισμένο πρόγραμμα.
page-keys = Ctrl+Enter: εκτέλεση · Ctrl+Shift+Enter: υποβολή · Esc και μετά Tab: έξοδος
page-use-own-input = Με δική μου είσοδο
page-own-input = Η είσοδός σου
page-input-back = Φέρε πίσω ό,τι είχα γράψει
page-input-is-test = Αυτή την είσοδο τη διαβάζει ο κριτής, όπως ένα τεστ, και αποφασίζει τι θα λάβει το πρόγραμμά σου.
page-input-not-kept = Το πρόγραμμα περιήγησης δεν μπορεί να κρατήσει αυτή την είσοδο· με ανανέωση της σελίδας θα χαθεί.
page-cases = Τεστ μου
page-cases-about = Η «Δοκιμή» τα τρέχει μετά τα παραδείγματα, όπως και το «agon test» στο τερματικό. Ένα τεστ χωρίς απάντηση δείχνει μόνο την έξοδό σου. Μπορείς να κρατήσεις έως 100.
page-cases-exam = Σε εξέταση, η «Δοκιμή» δεν τρέχει τα δικά σου τεστ. Μπορείς όμως να χρησιμοποιήσεις κάποιο ως είσοδό σου.
page-case = Τεστ { $name }
page-case-new = Νέο τεστ
page-case-add = Προσθήκη τεστ
page-case-keep = Κράτησέ την ως τεστ
page-case-answer = Αναμενόμενη έξοδος (προαιρετικά)
page-case-save = Αποθήκευση του τεστ
page-case-edit = Αλλαγή
page-case-delete = Διαγραφή
page-case-sure = Να διαγραφεί οριστικά το τεστ { $name };
page-case-cut = Φαίνονται μόνο τα πρώτα 64 KiB του, γι' αυτό δεν αλλάζει από εδώ. Το «agon cases» δείχνει πού είναι τα αρχεία του.
page-test-all = Δοκιμή, με τα τεστ μου
page-test = Δοκιμή στα παραδείγματα
page-run = Εκτέλεση
page-submit = Υποβολή
page-find = Εύρεση
page-find-next = επόμενο
page-find-previous = προηγούμενο
page-find-all = όλα
page-find-case = πεζά-κεφαλαία
page-find-word = ολόκληρες λέξεις
page-replace-with = Αντικατάσταση με
page-replace = αντικατάσταση
page-replace-all = αντικατάσταση όλων
page-close = κλείσιμο
page-outputs = Παράδωσε τις εξόδους σου
page-outputs-how = Σε αυτό το πρόβλημα παραδίδεις μόνο εξόδους. Γράψε ένα ΟΝΟΜΑ.out για κάθε ΟΝΟΜΑ.in και μετά διάλεξε αυτά τα αρχεία ή ένα zip τους.
page-outputs-inputs = Λήψη των εισόδων
page-outputs-pick = Επιλογή των εξόδων

## Αποτελέσματα

page-stage = { $stage ->
        [queued] Αναμονή στην ουρά
        [compiling] Μεταγλώττιση
        [generating] Παραγωγή των τεστ (μόνο την πρώτη φορά)
        [cancelled] Ακυρώθηκε
        [failed] Δεν μπόρεσε να κριθεί
       *[running] Εκτέλεση
    }
page-ahead = { $count ->
        [one] Προηγείται μία εκτέλεση.
       *[other] Προηγούνται { $count } εκτελέσεις.
    }
page-sending = Αποστολή
page-not-sent = Το Agon δεν απάντησε, οπότε ίσως δεν το έλαβε. Έλεγξε ότι το «agon serve» τρέχει στο τερματικό σου και ξαναδοκίμασε.
page-your-submission = Η υποβολή σου: { $state }
page-show-submission = Δείξε την
page-cancel = Ακύρωση
page-cases-pass = Τα τεστ σου περνούν
page-case-test = δικό σου { $name }
page-samples-pass = Τα παραδείγματα περνούν
page-limits = Όρια: { $time }, { $memory }
page-time = Χρόνος
page-memory = Μνήμη
page-used = { $what }: { $used } από { $limit }
page-subtask-number = Υποπρόβλημα { $number }
page-all-tests = Τεστ
page-sample-test = παράδειγμα { $name }
page-needs = { $count ->
        [one] απαιτεί το υποπρόβλημα { $numbers }
       *[other] απαιτεί τα υποπροβλήματα { $numbers }
    }
page-needs-samples = απαιτεί τα παραδείγματα
page-no-tests = Τα τεστ του είναι κρυφά ή δεν έχουν τρέξει ακόμη.
page-compiler = Τα μηνύματα του μεταγλωττιστή
page-go-to-line = Μετάβαση στη γραμμή { $line }
page-play-position = Παίξε αυτή τη θέση
page-use-as-input = Βάλε την ως είσοδό μου
page-input-passes = Η είσοδός σου περνά
page-last-output = Η έξοδός σου στο τελευταίο πέρασμα
page-no-sandbox = Το πρόγραμμα έτρεξε χωρίς απομόνωση, άρα τίποτα δεν το εμπόδιζε να φτάσει στα αρχεία σου και στο δίκτυο.
page-unchecked = Με δική σου είσοδο, η έξοδος δεν ελέγχεται.
page-go-on = Επόμενο: { $title }

## Ιστορικό

page-no-attempts = Δεν υπάρχουν ακόμη υποβολές
page-no-attempts-text = Ό,τι υποβάλλεις, εδώ ή από τη γραμμή εντολών, φυλάγεται με τον κώδικα και το αποτέλεσμά του.
page-submission = Υποβολή
page-verdict = Ετυμηγορία
page-file = Αρχείο
page-when = Πότε
page-newer = Νεότερες
page-older = Παλαιότερες
page-being-judged = Περιμένει την ετυμηγορία
page-discard = Διαγραφή
page-open-in-editor = Άνοιγμα στον επεξεργαστή
page-source = Κώδικας
page-changes = Αλλαγές
page-compare = Σύγκριση με

## Παιχνίδια

page-play-title = Νίκησε έναν τέλειο αντίπαλο
page-games = Παιχνίδια
page-game = { $game ->
        [misere] Misère
        [staircase] Σκάλα
        [bachet] Bachet
       *[nim] Nim
    }
page-board = Το ταμπλό
page-pile-number = Σωρός { $number }
page-step-number = Σκαλί { $number }
page-take-from = { $game ->
        [staircase] { $pile }: κατέβασε { $take } από { $size }
       *[other] { $pile }: πάρε { $take } από { $size }
    }
page-your-move = Σειρά σου
page-agon-moves = Παίζει το Agon
page-how-to-move = Διάλεξε ένα κομμάτι: φεύγει μαζί με όλα όσα είναι από πάνω του.
page-from = Από
page-how-many = Πόσα
page-move = Παίξε
page-undo = Αναίρεση
page-again = Παίξε ξανά
page-moves = Κινήσεις
page-show-binary = Δείξε το XOR στο δυαδικό
page-show-remainder = Δείξε το υπόλοιπο
page-xor-zero = Κάθε στήλη έχει άρτιο πλήθος άσων: όποιος έχει σειρά χάνει.
page-xor-other = Οι χρωματισμένες στήλες έχουν περιττό πλήθος άσων. Μια νικηφόρα κίνηση το κάνει παντού άρτιο.
page-lost-from-start = Η παρτίδα ήταν χαμένη από την αρχή, ό,τι κι αν έπαιζες.
page-retry-from = Δοκίμασε ξανά από εκεί
page-swap = Άλλαξε σειρά
page-new-game = Νέα παρτίδα
page-position = { $game ->
        [staircase] Νομίσματα σε κάθε σκαλί, από το σκαλί 0
        [bachet] Οι πέτρες, και πόσες το πολύ παίρνεις
       *[other] Πέτρες σε κάθε σωρό
    }
page-second = Το Agon παίζει πρώτο
page-begin = Έναρξη
page-random = Τυχαία θέση

## Οι αριθμοί Grundy

page-grundy-title = Αριθμοί Grundy
page-grundy-game = Παιχνίδι
page-grundy-last = Έως n
page-grundy-piles = Σωροί για ανάλυση (προαιρετικά)
page-grundy-go = Υπολογισμός
page-grundy-forms = Για παιχνίδι δώσε πόσες πέτρες παίρνει μια κίνηση (1,3,4 ή 1..3), έναν οκταδικό κωδικό (0.77) ή ένα όνομα.
page-grundy-changed = Η ερώτηση άλλαξε. Πάτησε Enter ή «Υπολογισμός» για την απάντησή της.
page-grundy-position = Η θέση
page-plot = Γράφημα του g(n), για n από 0 έως { $last }. Ο πίνακας πιο κάτω έχει τις ίδιες τιμές.
page-plot-losing = χαμένη θέση: g(n) = 0
page-plot-winning = νικηφόρα θέση
page-plot-period = μία περίοδος
