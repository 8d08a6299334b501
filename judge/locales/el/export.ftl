## What stops an export

export-pass-fail-needs-icpc = το --pass-fail είναι μόνο για πακέτα ICPC. Αφαίρεσέ το.
export-cannot-express = το πρόβλημα χρησιμοποιεί { $feature }, που το `agon export` δεν μπορεί να γράψει· χωρίς αυτό θα άλλαζαν αποτελέσματα ή βαθμοί. Το `--format zip` γράφει μόνο τα τεστ του.
export-output-only-legacy = η μορφή legacy του ICPC δεν έχει προβλήματα μόνο εξόδου. Δώσε --format icpc-2025-09, cms ή zip.
export-points-not-whole = το υποπρόβλημα «{ $name }» δεν έχει ακέραιο πλήθος βαθμών, όπως απαιτεί η έκδοση 2025-09. Στρογγύλεψε τους βαθμούς του ή δώσε --format icpc.
export-sum-with-needs = αυτή η μορφή δεν μπορεί να βαθμολογήσει το υποπρόβλημα «{ $name }», που αθροίζει τα τεστ του και απαιτεί άλλα με μερική βαθμολογία. Αφαίρεσε το `needs` του ή δώσε --format icpc.
export-two-scorers = και ο interactor και ο checker μπορεί να δώσουν μέρος των βαθμών, ενώ ένα πακέτο έχει έναν μόνο output validator. Άφησε μόνο τον checker να τους δίνει ή δώσε --pass-fail.
export-cms-interactor-and-checker = το CMS δεν τρέχει checker μετά από interactor. Άφησε τον interactor να κρίνει ή δώσε --format icpc.
export-no-grader = ο φάκελος graders/ δεν έχει grader που να δέχεται αυτή η μορφή. Πρόσθεσε έναν σε C++, σε ένα αρχείο κώδικα με τα header του.
export-tool-language = μόνο ένα αρχείο κώδικα σε C, C++, Rust ή Python, με τα header του, μπορεί να προσαρμοστεί στο πρωτόκολλο άλλου κριτή. Ξαναγράψε το έτσι.
export-tool-does-not-build = δεν μεταγλωττίζεται όταν ενωθεί σε ένα αρχείο με τον προσαρμογέα του:
    { $log }
export-bounds-ambiguous = αυτό το πρόγραμμα διαβάζει τα όρια, και ο άλλος κριτής ξεχωρίζει τα τεστ μόνο από την είσοδό τους. Τα { $first } και { $second } έχουν την ίδια είσοδο με διαφορετικά όρια. Αφαίρεσε το ένα.

## What differs on the other judge

export-no-allowances = Εκεί το όριο χρόνου είναι ίδιο για όλες τις γλώσσες, εκτός αν ο κριτής ρυθμιστεί αλλιώς. Το Agon δίνει { $languages }.
export-limit-rounded = Το όριο των { $limit } στρογγυλεύεται προς τα πάνω, στα { $whole } MiB.
export-case-ascii = Εκεί πεζά και κεφαλαία ταυτίζονται μόνο στα γράμματα ASCII, και η απάντηση του { $test } έχει και άλλους χαρακτήρες.
export-build-options = Το πρόβλημα μεταγλωττίζεται με { $names }. Το πακέτο δεν μπορεί να το ζητήσει, οπότε ρύθμισε ανάλογα τους μεταγλωττιστές του άλλου κριτή.
export-processes = Εδώ οι υποβολές μπορούν να ξεκινούν διεργασίες. Το πακέτο δεν μπορεί να το δηλώσει.
export-solutions-left-out = Παραλείπονται, ως λύσεις που αυτή η μορφή δεν μπορεί να περιλάβει ή να χαρακτηρίσει: { $names }
export-no-accepted = Η μορφή απαιτεί μια σωστή λύση, και το πρόβλημα δεν έχει να δώσει καμία. Πρόσθεσε μία στο submissions/accepted/.
export-no-validator = Η μορφή απαιτεί validator εισόδου. Το πρόβλημα δεν έχει κάποιον που να μεταφέρεται, οπότε αυτός του πακέτου δέχεται κάθε είσοδο.
export-validator-left-out = Ο validator { $name } παραλείπεται.
export-no-interaction = Το { $test } εμφανίζεται χωρίς διάλογο: χρειάζεται λύση αναφοράς με διάλογο το πολύ 40 σύντομων γραμμών.
export-needs-rustc = Ο output validator είναι σε Rust, άρα οι μηχανές κρίσης χρειάζονται το rustc.
export-icpc-scoring = Το πρόβλημα βαθμολογείται: όποια υποβολή περνά ένα υποπρόβλημα θεωρείται δεκτή. Για διαγωνισμό με κανόνες ICPC, ή για DOMjudge χωρίς βαθμολογία, δώσε --pass-fail.
export-icpc-pass-fail = Τα υποπροβλήματα και η μερική βαθμολογία παραλείπονται: μια υποβολή γίνεται δεκτή μόνο αν περνά πλήρως όλα τα τεστ.
export-icpc-streams = Η μορφή δεν έχει αρχεία εισόδου και εξόδου, άρα οι υποβολές χρησιμοποιούν την τυπική είσοδο και έξοδο. Το λέει η εκφώνηση, και οι λύσεις ανοίγουν πλέον τα /dev/stdin και /dev/stdout.
export-icpc-graders = Οι grader για { $languages } είναι στο include/. Μην επιτρέψεις άλλη γλώσσα. Το DOMjudge αγνοεί αυτόν τον φάκελο, οπότε εκεί πρέπει να μπουν στα script μεταγλώττισης.
export-legacy-time = Το DOMjudge παίρνει το όριο χρόνου από το πακέτο. Το Kattis και το verifyproblem υπολογίζουν δικό τους από τις σωστές λύσεις.
export-domjudge-interactive = Το DOMjudge δεν αναγνωρίζει ως διαδραστικό ένα πακέτο με μερική βαθμολογία. Για το DOMjudge δώσε --pass-fail.
export-icpc-name = Το όνομα «{ $name }» δεν έχει μόνο πεζά λατινικά γράμματα και ψηφία, όπως απαιτεί η μορφή. Μετονόμασε το πακέτο.
export-cms-lines = Το CMS συγκρίνει γραμμή προς γραμμή, άρα εκεί οι σωστές λέξεις σε λάθος γραμμές είναι λάθος απάντηση.
export-cms-files-only = Το CMS δέχεται μόνο τα αρχεία, όχι και την τυπική είσοδο και έξοδο. Το λέει η εκφώνηση.
export-cms-stream-solution = Η λύση { $name } δεν αναφέρει τα αρχεία, άρα εκεί θα αποτύχει.
export-cms-no-answers = Το CMS δεν δίνει αρχείο απάντησης στον interactor, οπότε αυτός το βρίσκει κενό. Αν διαβάζει την απάντηση, μετάφερέ τη στην είσοδο.
export-cms-version = Η βαθμολόγηση είναι στο score_type_parameters, που θέλει CMS 1.5 ή νεότερο.
export-cms-graders = Υπάρχουν grader για { $languages }, και ονομάζουν την υποβολή «{ $task }». Μην επιτρέψεις άλλη γλώσσα.
export-cms-executable = Το check/{ $name } είναι μεταγλωττισμένο για { $machine }. Για worker άλλης αρχιτεκτονικής, τρέξε σε έναν το check/build.
export-cms-dynamic = Το check/{ $name } δεν μπόρεσε να συνδεθεί στατικά εδώ, όπως απαιτεί το CMS. Τρέξε το check/build σε έναν worker.
export-cms-script = Το check/{ $name } είναι script, άρα οι worker χρειάζονται python3.
export-tests-alone = Το zip έχει μόνο τα τεστ, χωρίς όρια, βαθμούς ή τις απαιτήσεις κάθε υποπροβλήματος.
export-tests-not-enough = Η σύγκριση λέξεων με αυτές τις απαντήσεις δεν αρκεί για το πρόβλημα, που έχει: { $parts }
