## Λογαριασμοί

account-sign-in = Σύνδεση
account-sign-out = Αποσύνδεση
account-join = Εγγραφή στην τάξη
account-have-code = Έχω κωδικό τάξης για εγγραφή
account-have-one = Έχω λογαριασμό
account-forgot = Αν έχασες τον κωδικό σου, ο προπονητής μπορεί να σου δώσει νέο.
account-code = Κωδικός της τάξης
account-name = Το ονοματεπώνυμό σου
account-new-password = Νέος κωδικός, με τουλάχιστον 8 χαρακτήρες
account-old-password = Ο τωρινός κωδικός σου
account-joined = Γράφτηκες. Σημείωσε το όνομα χρήστη σου: { $username }
account-go-on = Συνέχεια
account-title = Λογαριασμός
account-change-password = Αλλαγή κωδικού
account-password-changed = Ο κωδικός σου άλλαξε, και αποσυνδέθηκες από κάθε άλλη συσκευή.
account-privacy = Η τάξη αποθηκεύει το όνομά σου και τη δουλειά σου. Ο προπονητής σου μπορεί να τα δει, να σου δώσει αντίγραφο ή να τα διαγράψει.
account-offline = Ο server της τάξης δεν απαντά. Έλεγξε τη σύνδεσή σου ή ενημέρωσε τον προπονητή σου.
account-nothing-open = Τίποτα δεν είναι ανοιχτό για εξάσκηση αυτή τη στιγμή

## Διαγωνισμοί

contest-section = Διαγωνισμοί
contest-section-alone = Με χρονόμετρο
contest-set = Εξάσκηση με χρονόμετρο
contest-new = Νέος διαγωνισμός ή εργασία
contest-new-alone = Νέα εξάσκηση με χρονόμετρο
contest-none = Τίποτα ακόμη
contest-none-text = Εδώ θα εμφανίζονται οι διαγωνισμοί και οι εργασίες.
contest-none-alone = Διάλεξε μερικά προβλήματα και λύσε τα με χρονόμετρο. Όπως σε διαγωνισμό, δεν βλέπεις υποδείξεις ή κρυφά τεστ μέχρι να τελειώσει ο χρόνος.
contest-current = Ο τρέχων διαγωνισμός
contest-problem = Πρόβλημα { $letter }
contest-news = { $count ->
        [one] 1 νέο μήνυμα
       *[other] { $count } νέα μηνύματα
    }
contest-countdown = { $phase ->
        [coming] Αρχίζει σε { $time }
        [ready] Κλείνει σε { $time }
        [virtual] Εικονικά: απομένουν { $time }
       *[running] Απομένουν { $time }
    }
contest-phase = { $phase ->
        [coming] Αρχίζει { $time }
        [waiting] Ο χρόνος σου τελείωσε
        [over] Έληξε { $time }
       *[running] Έως { $time }
    }
contest-rules = { $rules ->
        [icpc] Κανόνες ICPC
        [homework] Εργασία
       *[ioi] Κανόνες IOI
    }
contest-rules-about = { $rules ->
        [icpc] Κανόνες ICPC: μετρά μόνο η πλήρης λύση. Η ποινή της είναι το λεπτό της υποβολής, συν 20 για κάθε προηγούμενη αποτυχημένη προσπάθεια.
        [homework] Εργασία: μετρά η καλύτερη βαθμολογία σε κάθε υποπρόβλημα, με υποδείξεις και διάγνωση. Ό,τι έρθει μετά την προθεσμία σημειώνεται ως εκπρόθεσμο.
       *[ioi] Κανόνες IOI: μετρά η καλύτερη βαθμολογία σε κάθε υποπρόβλημα, από οποιαδήποτε υποβολή.
    }
contest-problems = Προβλήματα
contest-scoreboard = Κατάταξη
contest-notices = Μηνύματα
contest-settings = Ρυθμίσεις
contest-problems-closed = Τα προβλήματα δεν έχουν ανοίξει ακόμη
contest-coming-text = Η έναρξη είναι στις { $start }. Η σελίδα θα αλλάξει μόνη της.
contest-window-text = Από τη στιγμή που θα ξεκινήσεις έχεις { $minutes } λεπτά, και το χρονόμετρο δεν σταματά. Ο διαγωνισμός κλείνει στις { $end }.
contest-begin = Ξεκίνα τώρα
contest-waiting-text = Ο χρόνος σου τελείωσε. Οι υποδείξεις και οι πλήρεις αναφορές ανοίγουν όταν ο διαγωνισμός τελειώσει για όλους.
contest-over-text = { $rules ->
        [homework] Η προθεσμία πέρασε. Μπορείς ακόμη να υποβάλεις, και θα σημειωθεί ως εκπρόθεσμο.
       *[other] Τελείωσε. Άνοιξε ένα πρόβλημα για να το συνεχίσεις: οι προσπάθειές σου δείχνουν πια γιατί απέτυχαν.
    }
contest-limit-count = Υποβολές που επιτρέπονται σε κάθε πρόβλημα: { $count }.
contest-limit-interval = Ανάμεσα σε δύο υποβολές πρέπει να περιμένεις { $seconds } s.
contest-virtual = Ξεκίνα εικονική συμμετοχή
contest-abandon = Εγκατάλειψη της εικονικής συμμετοχής
contest-virtual-row = (εικονικά)
contest-own-result = Το αποτέλεσμά σου
contest-problem-withheld = Δεν είναι ανοιχτό αυτή τη στιγμή
contest-solved = Λυμένα
contest-tries = { $count ->
        [one] 1 υποβολή
       *[other] { $count } υποβολές
    }
contest-pending = { $count } σε αναμονή
contest-late = εκπρόθεσμα: { $score }
contest-frozen = Η κατάταξη έχει παγώσει. Οι τελευταίες υποβολές φαίνονται σε αναμονή.
contest-reveal = Αποκάλυψη της τελικής κατάταξης
contest-as-students = Παγωμένη, όπως τη βλέπουν οι μαθητές
contest-event-feed = Ροή συμβάντων CLICS
contest-announcement = Ανακοίνωση
contest-announce = Δημοσίευση
contest-question = Ερώτηση
contest-ask = Ρώτα τον προπονητή
contest-answer = Απάντηση
contest-answer-public = Απάντηση, προς όλους
contest-unanswered = Δεν έχει απαντηθεί ακόμη.
contest-send-answer = Αποστολή απάντησης
contest-to-everyone = Να τη δουν όλοι

## Στήσιμο διαγωνισμού

contest-title = Τίτλος
contest-rules-label = Κανόνες
contest-start = Έναρξη (κενό για αμέσως)
contest-deadline = Προθεσμία
contest-duration = Διάρκεια, σε λεπτά
contest-more = Περισσότερα: πάγωμα, όρια, συμμετέχοντες, επιπλέον χρόνος
contest-window = Λεπτά για κάθε μαθητή, από τότε που ξεκινά
contest-freeze = Πάγωμα της κατάταξης στα τελευταία λεπτά
contest-max-submissions = Μέγιστες υποβολές σε κάθε πρόβλημα
contest-min-interval = Λεπτά ανάμεσα σε δύο υποβολές
contest-hide-scoreboard = Απόκρυψη της κατάταξης από τους μαθητές
contest-everyone = Συμμετέχουν όλοι οι μαθητές
contest-extra-time = Επιπλέον λεπτά: { $name }
contest-create = Δημιουργία
contest-save = Αποθήκευση
contest-saved = Αποθηκεύτηκε.
contest-end = Λήξη τώρα
contest-end-sure = Να λήξει τώρα; Οι επόμενες υποβολές δεν θα μετρήσουν.
contest-delete = Διαγραφή
contest-delete-sure = Να διαγραφεί, μαζί με τα αποτελέσματα και τα μηνύματα; Οι υποβολές μένουν, ως εξάσκηση.

## Οι σελίδες του προπονητή

coach-class = Τάξη
coach-students = Μαθητές
coach-student = Μαθητής
coach-problem = Πρόβλημα
coach-role = Προπονητής
coach-any = Χωρίς φίλτρο
coach-open = Εξάσκηση
coach-grid = Βαθμολογίες
coach-stuck = Ποιος κόλλησε
coach-submissions = Υποβολές
coach-similar = Όμοιες λύσεις
coach-rejudge = Επανάκριση
coach-waiting = Περιμένουν ετυμηγορία: { $count }
coach-failed = Υποβολές που δεν μπόρεσαν να κριθούν
coach-retry = Να κριθούν ξανά
coach-discard-sure = Να απορριφθεί η υποβολή; Δεν θα κριθεί ποτέ.
coach-names = Ονόματα, ένα σε κάθε γραμμή
coach-add = Προσθήκη μαθητών
coach-roster = Από αρχείο CSV
coach-joining = Να γράφονται οι μαθητές με κωδικό τάξης
coach-joining-about = Όποιος έχει τον κωδικό μπορεί να φτιάξει λογαριασμό. Κλείσε τις εγγραφές όταν γραφτούν όλοι.
coach-reset = Νέος κωδικός
coach-reset-sure = Νέος κωδικός για τον λογαριασμό «{ $name }»; Ο παλιός παύει να ισχύει.
coach-export = Εξαγωγή
coach-delete = Διαγραφή
coach-delete-sure = Να διαγραφεί ο λογαριασμός «{ $name }», με όλη τη δουλειά του; Αυτό δεν αναιρείται.
coach-slips = Χαρτάκια με κωδικούς
coach-slips-about = Τύπωσέ τα πριν φύγεις από αυτή την καρτέλα. Οι κωδικοί δεν εμφανίζονται ξανά.
coach-print = Εκτύπωση
coach-slips-done = Τέλος
coach-open-about = Οι μαθητές εξασκούνται σε ό,τι είναι επιλεγμένο. Ένα πρόβλημα διαγωνισμού είναι κρυφό μέχρι την έναρξη και ανοιχτό μετά τη λήξη, ό,τι κι αν διαλέξεις εδώ.
coach-opens-new = Να ανοίγει κάθε πρόβλημα μόλις μπει στον φάκελο της τάξης
coach-lesson = Μάθημα: { $title }
coach-hints = { $count ->
        [one] 1 υπόδειξη
       *[other] { $count } υποδείξεις
    }
coach-outdated = Τα τεστ έχουν αλλάξει από τότε. Μια επανάκριση ενημερώνει τη βαθμολογία.
coach-nobody-stuck = Κανείς δεν έχει κολλήσει
coach-stuck-about = Όσοι δοκίμασαν ένα πρόβλημα και δεν το έλυσαν ομαδοποιούνται εδώ, με βάση το γιατί αποτυγχάνει η τελευταία υποβολή τους.
coach-solved-by = Το έλυσαν: { $count }
coach-group-size = { $count ->
        [one] 1 μαθητής
       *[other] { $count } μαθητές
    }
coach-for-example = Για παράδειγμα, { $name }:
coach-their-output = Μια λάθος έξοδος
coach-newest = Νεότερες
coach-similar-about = Σε αυτά τα ζευγάρια, οι τελευταίες λύσεις των μαθητών μοιάζουν, αν αγνοήσουμε ονόματα, σχόλια και τον αρχικό κώδικα. Αυτό δεν αποδεικνύει κάτι: οι σύντομες λύσεις συχνά μοιάζουν.
coach-none-similar = Δεν υπάρχουν όμοιες λύσεις
coach-rejudge-about = Αφού διορθώσεις ένα τεστ στον φάκελο της τάξης, κρίνε ξανά τις υποβολές του προβλήματος. Τίποτα δεν αλλάζει μέχρι να εφαρμόσεις το αποτέλεσμα.
coach-rejudge-start = Δες τι θα άλλαζε
coach-rejudge-progress = Ξανακρίθηκαν: { $done } από { $total }. Θα αλλάξουν: { $count }.
coach-rejudge-apply = Εφαρμογή
coach-rejudge-applied = Οι νέες ετυμηγορίες ισχύουν πλέον.
coach-rejudge-kept = Μένει ως έχει. { $cause }
coach-before = Τώρα
coach-after = Μετά
