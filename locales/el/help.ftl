## Το πλαίσιο μιας σελίδας βοήθειας

help-usage = Χρήση:
help-commands = Εντολές
help-for-students = Για μαθητές
help-for-coaches = Για προπονητές
help-for-everyone = Για όλους
help-arguments = Ορίσματα
help-options = Επιλογές
help-global-options = Γενικές επιλογές
help-default = [προεπιλογή: { $value }]
help-values = [τιμές: { $values }]

## Οι επικεφαλίδες μιας σελίδας του εγχειριδίου

manual-name = ΟΝΟΜΑ
manual-synopsis = ΣΥΝΟΨΗ
manual-description = ΠΕΡΙΓΡΑΦΗ
manual-version = ΕΚΔΟΣΗ

## Το `agon` χωρίς εντολή

welcome = Το Agon κρίνει τις λύσεις σου σε προβλήματα προγραμματισμού και δείχνει γιατί μια λύση είναι λάθος.
welcome-serve = δούλεψε στον browser σου
welcome-progress = δες τα μαθήματα και πού έχεις φτάσει
welcome-help = δες όλες τις εντολές
welcome-other-language = in English
welcome-needs-language = Για να κρίνονται οι λύσεις σου, εγκατάστησε πρώτα C++ ή Python.
welcome-missing = { $cause }

## Λάθη στη γραμμή εντολών

usage-no-command = δεν δόθηκε εντολή
usage-unknown-command = δεν υπάρχει εντολή «{ $name }»
usage-unexpected = άγνωστο ή περιττό όρισμα «{ $argument }»
usage-missing = πρέπει να δώσεις και: { $arguments }
usage-twice = το { $argument } δίνεται μόνο μία φορά
usage-conflict = το { $argument } δεν συνδυάζεται με { $other }
usage-no-value = το { $argument } θέλει τιμή
usage-bad-value = το { $argument } δεν δέχεται την τιμή «{ $value }»
usage-cause = Αιτία: { $cause }
usage-range = Δώσε αριθμό από { $min } έως { $max }.
usage-whole-number = Δώσε ακέραιο, ούτε αρνητικό ούτε τεράστιο.
usage-values = Διάλεξε από: { $values }
usage-similar = Μήπως εννοείς «{ $name }»;
usage-form = { help-usage } { $usage }
usage-see-help = Για περισσότερα, δοκίμασε το --help.

## Ορίσματα κοινά σε πολλές εντολές: about--ΟΡΙΣΜΑ

about--help = Δείξε τη βοήθεια
about--version = Δείξε την έκδοση
about--json = Τύπωσε ένα έγγραφο JSON και τίποτε άλλο
about--jobs = Πόσα προγράμματα τρέχουν μαζί [προεπιλογή: όσοι οι πυρήνες, έως 8]
about--sandbox = Πώς απομονώνονται τα προγράμματα
about--lang = Η γλώσσα των μηνυμάτων [προεπιλογή: του συστήματος]
about--problem = Το id ή ο φάκελος ενός προβλήματος
about--file = Το αρχείο με τον κώδικα
about--language = Η γλώσσα προγραμματισμού [προεπιλογή: από την κατάληξη του αρχείου]
about--time-limit = Ακριβές όριο χρόνου CPU, π.χ. 500ms, χωρίς περιθώριο για τη γλώσσα
about--memory-limit = Όριο μνήμης, π.χ. 64MiB
about--all = Τρέξε όλα τα τεστ, ακόμη και μετά από αποτυχία
about--effort = Ψάξε N φορές περισσότερο για μια μικρή είσοδο όπου αποτυγχάνει
about--no-diagnose = Δώσε μόνο την ετυμηγορία, χωρίς αναζήτηση της αιτίας
about--exam = Μην αποκαλύψεις τίποτα από τα κρυφά τεστ

## Εντολές και τα δικά τους ορίσματα: about-ΕΝΤΟΛΗ και about-ΕΝΤΟΛΗ--ΟΡΙΣΜΑ

about-agon = Τοπικός κριτής για εξάσκηση στον διαγωνιστικό προγραμματισμό
about-help = Δείξε αυτή τη βοήθεια ή τη βοήθεια μιας εντολής
about-list = Δες τα προβλήματα με τη σειρά των μαθημάτων, ή ψάξε ανάμεσά τους
about-list--words = Μόνο τα προβλήματα με αυτές τις λέξεις στο αναγνωριστικό, στον τίτλο ή στα θέματά τους
about-list--topic = Μόνο τα προβλήματα με αυτό το θέμα, όπως greedy
about-list--difficulty = Μόνο τα προβλήματα με αυτή τη δυσκολία, από 1 έως 5
about-show = Δες εκφώνηση, όρια, υποπροβλήματα και παραδείγματα

about-start = Φτιάξε αρχείο με αρχικό κώδικα
about-start--language = Η γλώσσα προγραμματισμού [προεπιλογή: του προτύπου, αλλιώς cpp]
about-start--template = Δικό σου αρχείο για να αντιγραφεί [προεπιλογή: ο αρχικός κώδικας της γλώσσας]

about-test = Δοκίμασε μια λύση στα παραδείγματα και στα δικά σου τεστ, χωρίς καταγραφή
about-test--problem = { about-submit--problem }
about-test--verbose = Δείξε την έξοδο και το stderr και για τα τεστ που περνούν
about-test--checker = { about-stress--checker }
about-test--ignore-case = { about-stress--ignore-case }
about-test--tolerance = { about-stress--tolerance }
about-test--file = { about-submit--file }
about-test--watch = Κρίνε ξανά τη λύση κάθε φορά που αποθηκεύεται

about-submit = Υπόβαλε μια λύση, για να κριθεί σε όλα τα τεστ
about-submit--problem = Το id ή ο φάκελος ενός προβλήματος. Αν λείπει, εννοείται το πρόβλημα του αρχείου
about-submit--file = Το αρχείο με τον κώδικα· σε πρόβλημα μόνο εξόδου, φάκελος ή zip με τις εξόδους

about-run = Μεταγλώττισε ένα πρόγραμμα και τρέξε το με την τυπική είσοδο

about-stress = Ψάξε είσοδο όπου μια λύση αποτυγχάνει, και μίκρυνέ την
about-stress--problem = { about-submit--problem }
about-stress--file = { about-submit--file }
about-stress--ignore-case = Δέξου το `yes` αντί για το `YES`
about-stress--tolerance = Δέξου αριθμούς που απέχουν τόσο από της απάντησης, όπως 1e-6
about-stress--generator = Δική σου γεννήτρια, που παίρνει για όρισμα ένα seed
about-stress--brute = Δική σου λύση, αργή αλλά σωστή
about-stress--validator = Δικός σου validator· χωρίς κανέναν, η είσοδος που θα βρεθεί δεν μικραίνει
about-stress--checker = Δικός σου checker, όταν υπάρχουν πολλές σωστές έξοδοι
about-stress--seed = Το πρώτο seed
about-stress--tries = Σταμάτα μετά από τόσες εισόδους
about-stress--duration = Σταμάτα μετά από τόσο χρόνο
about-stress--no-diagnose = Δώσε την είσοδο όπως βρέθηκε, χωρίς να μικρύνει

about-lesson = Διάβασε ένα μάθημα
about-lesson--name = Το μάθημα [προεπιλογή: ο κατάλογος των μαθημάτων]

about-hint = Πάρε την επόμενη υπόδειξη για ένα πρόβλημα
about-hint--again = Ξαναδιάβασε τις υποδείξεις που πήρες, χωρίς να πάρεις νέα

about-editorial = Διάβασε την ανάλυση και την πρότυπη λύση ενός προβλήματος
about-editorial--reveal = Άνοιξέ την πριν λύσεις το πρόβλημα

about-play = Παίξε ένα παιχνίδι με αντίπαλο που παίζει τέλεια
about-play--game = Το παιχνίδι
about-play--position = Έως 1000 σωροί ή σκαλιά, από 0 έως 10^18· στο bachet, οι πέτρες και η μεγαλύτερη κίνηση
about-play--counterexample = Ξεκίνα από το τελευταίο αντιπαράδειγμα του ομώνυμου προβλήματος
about-play--second = Άφησε το Agon να παίξει πρώτο

about-grundy = Δες τους αριθμούς Grundy ενός παιχνιδιού ή ανάλυσε μια θέση
about-grundy--game = Πόσες πέτρες παίρνει μια κίνηση (1,3,4 ή 1..3), οκταδικός κωδικός (0.77), ή nim, bachet, kayles, dawson
about-grundy--piles = Μια θέση για ανάλυση: έως 100 σωροί, με 0 έως 10^18 πέτρες ο καθένας
about-grundy--up-to = Η τελευταία γραμμή του πίνακα, έως 1000 [προεπιλογή: 12· για μια θέση, χωρίς πίνακα]

about-history = Δες, σύγκρινε και εξάγαγε παλαιότερες υποβολές
about-history--problem = Μόνο τις υποβολές αυτού του προβλήματος
about-history--limit = Πόσες από τις πιο πρόσφατες θα φανούν
about-history--show = Δες τον κώδικα και την αναφορά μιας υποβολής
about-history--source = Τύπωσε μόνο τον κώδικα μιας υποβολής
about-history--diff = Σύγκρινε δύο υποβολές, ή μία με την προηγούμενή της
about-history--export = Γράψε όλες τις υποβολές σε νέο αρχείο .json ή .csv

about-progress = Δες την πρόοδό σου με μια ματιά, και τι ακολουθεί
about-progress--course = Δείξε κάθε βήμα αυτής της σειράς [προεπιλογή: όλες οι σειρές, μία σε κάθε γραμμή]

about-serve = Άνοιξε τα μαθήματα και τον κριτή στον browser
about-serve--port = Η θύρα· με 0 διαλέγεται μια ελεύθερη [προεπιλογή: 7171, ή η επόμενη ελεύθερη]
about-serve--exam = Μην αποκαλύψεις κρυφά τεστ, υποδείξεις ή αναλύσεις
about-serve--open = Άνοιξε και τη σελίδα στον browser σου

about-new = Φτιάξε νέο πρόβλημα, που περνά ήδη το `verify`
about-new--dir = Ο φάκελος του νέου προβλήματος
about-new--kind = Το είδος του προβλήματος
about-new--testlib = Γράψε τα προγράμματά του σε C++ με το δικό σου testlib.h, αντί για το kit του Agon
about-new--language = Η γλώσσα των προγραμμάτων του

about-import = Μετάτρεψε πακέτα ICPC, Polygon, CMS, TPS και Library Checker, ή φακέλους με τεστ, σε προβλήματα
about-import--source = Ο φάκελος ή το zip ενός προβλήματος ή ενός διαγωνισμού
about-import--dir = Ο φάκελος του νέου προβλήματος· για διαγωνισμό, ο φάκελος όπου θα μπουν τα προβλήματά του
about-import--keep-going = Γράψε όσα προβλήματα ενός διαγωνισμού εισάγονται, ακόμη κι αν άλλα αποτύχουν

about-verify = Έλεγξε ότι τα προβλήματα είναι σωστά φτιαγμένα
about-verify--problems = Τα id ή οι φάκελοι των προβλημάτων [προεπιλογή: όλα τα διαθέσιμα]
about-verify--pin = Γράψε το hashes.toml, που κλειδώνει τα παραγόμενα τεστ όπως είναι τώρα

about-tests = Γράψε σε αρχεία τα τεστ ενός προβλήματος, και τα παραγόμενα
about-tests--dir = Πού θα γραφτούν τα ΟΝΟΜΑ.in και ΟΝΟΜΑ.out

about-print = Τύπωσε προβλήματα ως ένα φυλλάδιο, σε PDF
about-print--problems = Αναγνωριστικά ή φάκελοι προβλημάτων, με τη σειρά του φυλλαδίου
about-print--output = Το PDF που θα γραφτεί
about-print--title = Το όνομα του διαγωνισμού, για το εξώφυλλο και την κορυφή κάθε σελίδας
about-export = Γράψε ένα πρόβλημα ως πακέτο για DOMjudge, Kattis, CMS ή μαθητές
about-export--dest = Το πακέτο που θα γραφτεί: νέος φάκελος, ή αρχείο με κατάληξη .zip
about-export--format = Η μορφή του πακέτου· το icpc είναι η έκδοση legacy, που διαβάζει το DOMjudge, και το student δεν έχει μυστικά
about-export--pass-fail = Για το icpc: παράλειψε τα υποπροβλήματα, ώστε να μετρά μόνο η πλήρης λύση

about-listen = Δέξου προβλήματα από την επέκταση Competitive Companion του browser
about-listen--dir = Ο φάκελος όπου θα μπουν τα προβλήματα
about-listen--port = Η θύρα· το 0 παίρνει οποιαδήποτε [προεπιλογή: μια ελεύθερη από όσες χρησιμοποιεί η επέκταση]
about-listen--once = Σταμάτα μετά από ένα πρόβλημα ή έναν ολόκληρο διαγωνισμό, όπως και με το --json
about-listen--start = Γράψε και ένα αρχείο κώδικα για κάθε πρόβλημα, στον τρέχοντα φάκελο
about-listen--language = Γράψε τα αρχεία κώδικα σε αυτή τη γλώσσα [προεπιλογή: του προτύπου, αλλιώς cpp]
about-listen--template = Γράψε τα αρχεία κώδικα ως αντίγραφα αυτού του αρχείου [προεπιλογή: ο αρχικός κώδικας της γλώσσας]

about-cases = Δες ή σβήσε τα δικά σου τεστ
about-cases--problem = Το id ή ο φάκελος ενός προβλήματος, ή το αρχείο με τον κώδικά σου
about-cases--remove = Σβήσε πρώτα το τεστ με αυτόν τον αριθμό

about-rejudge = Κρίνε ξανά τις υποβολές σου, αφού άλλαξαν τα τεστ ενός προβλήματος
about-rejudge--problems = Τα id ή οι φάκελοι προβλημάτων [προεπιλογή: όλα όσα έχουν υποβολή σου]
about-rejudge--all = Και τις υποβολές που δεν είναι γνωστό ότι άλλαξαν τα τεστ τους

about-add-test = Κάνε μια είσοδο τεστ του προβλήματος ή δικό σου τεστ
about-add-test--problem = { about-cases--problem }
about-add-test--answer = Κράτησέ την ως δικό σου τεστ, με αυτή την απάντηση
about-add-test--own = Κράτησέ την ως δικό σου τεστ, ακόμη και χωρίς απάντηση
about-add-test--file = Η είσοδος [προεπιλογή: το τελευταίο αντιπαράδειγμα που βρέθηκε για το πρόβλημα]
about-add-test--subtask = Το υποπρόβλημα όπου θα μπει [προεπιλογή: το πρώτο του οποίου τηρεί τους περιορισμούς]
about-add-test--name = Το όνομα του τεστ [προεπιλογή: found-1, found-2 κ.ο.κ.]

about-grade = Βαθμολόγησε τις λύσεις μιας τάξης, σε πίνακα
about-grade--dir = Φάκελος ή zip με αρχεία ΜΑΘΗΤΗΣ/ΠΡΟΒΛΗΜΑ.ΚΑΤΑΛΗΞΗ, ή λήψη από Moodle, eClass ή Classroom
about-grade--problem = Θεώρησε κάθε πηγαίο αρχείο λύση αυτού του προβλήματος
about-grade--roster = Αντιστοίχισε τα αρχεία στους μαθητές αυτού του αρχείου CSV
about-grade--feedback = Γράψε και μια σελίδα για κάθε μαθητή, που εξηγεί γιατί έχασε βαθμούς
about-grade--since = Δείξε τι άλλαξε από αυτή την έξοδο του --json [προεπιλογή: η τελευταία εκτέλεση στο ίδιο DIR]
about-grade--csv = Γράψε τον πίνακα και για υπολογιστικό φύλλο
about-grade--decimal-comma = Γράψε το CSV με ερωτηματικά (;) και δεκαδικό κόμμα, όπως το θέλει το ελληνικό Excel
about-grade--html = Γράψε και μια σελίδα με τα λάθη της τάξης, και τις όμοιες λύσεις δίπλα δίπλα

about-class = Τρέξε μια τάξη, με λογαριασμούς, εργασίες και διαγωνισμούς
about--class-folder = Ο φάκελος της τάξης
about-class-init = Φτιάξε τον φάκελο μιας τάξης και τον λογαριασμό του προπονητή της
about-class-add = Πρόσθεσε τους μαθητές μιας λίστας και τύπωσε τους κωδικούς τους
about-class-add--roster = Αρχείο CSV με μια στήλη ονομάτων
about-class-add--coaches = Πρόσθεσέ τους ως προπονητές
about-class-serve = Άνοιξε την τάξη για browser
about-class-serve--listen = Πού ακούει· με 0.0.0.0:7272 μπαίνουν και άλλοι υπολογιστές
about-class-serve--certificate = Χρησιμοποίησε HTTPS με αυτό το πιστοποιητικό, σε PEM
about-class-serve--key = Το ιδιωτικό κλειδί του πιστοποιητικού, σε PEM
about-class-serve--public-url = Η διεύθυνση στην οποία προσφέρει την τάξη ένας reverse proxy
about-class-reset = Δώσε νέο κωδικό σε έναν λογαριασμό
about-class-reset--username = Το όνομα χρήστη του λογαριασμού
about-class-backup = Αντίγραψε τη βάση δεδομένων της τάξης, ακόμη και όσο τρέχει
about-class-backup--file = Το νέο αρχείο που θα γραφτεί

about--nats = Άφησε την κρίση στους βοηθούς αυτού του διακομιστή NATS
about--nats-ca = Εμπιστέψου αυτό το πιστοποιητικό για το TLS του NATS, σε PEM [προεπιλογή: του συστήματος]
about-grade--without-worker = Μη δώσεις εργασία στον βοηθό με αυτό το όνομα
about-worker = Κρίνε λύσεις για μια τάξη ή ένα `grade` που τρέχει σε άλλο μηχάνημα
about-worker--nats = Ο διακομιστής NATS από τον οποίο παίρνει εργασίες
about-worker--name = Πώς λέγεται στις αναφορές και στη σελίδα του προπονητή [προεπιλογή: το όνομα του μηχανήματος]
about-worker--languages = Πάρε εργασίες μόνο σε αυτές τις γλώσσες [προεπιλογή: όσες δουλεύουν εδώ]
about-nats-config = Γράψε τις ρυθμίσεις του διακομιστή NATS που χρειάζονται οι βοηθοί
about-nats-config--nats-folder = Ο φάκελος για τις ρυθμίσεις και για τα αρχεία που ταξιδεύουν προς τους βοηθούς
about-nats-config--listen = Πού θα ακούει το NATS· με 0.0.0.0:4272 μπαίνουν και άλλοι υπολογιστές
about-nats-config--certificate = Να χρησιμοποιεί TLS με αυτό το πιστοποιητικό, σε PEM
about-nats-config--key = Το ιδιωτικό κλειδί του πιστοποιητικού, σε PEM
about-nats-config--store-size = Ο μέγιστος χώρος που μπορεί να πιάσει στον δίσκο

about-doctor--nats = Δείξε και τους βοηθούς και την ουρά αυτού του διακομιστή NATS
about-doctor = Δοκίμασε το sandbox και τα εργαλεία κάθε γλώσσας

about-completions = Τύπωσε τον κώδικα αυτόματης συμπλήρωσης για το κέλυφος
about-completions--shell = Το κέλυφος
