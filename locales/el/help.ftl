## Το πλαίσιο μιας σελίδας βοήθειας

help-usage = Χρήση:
help-commands = Εντολές
help-arguments = Ορίσματα
help-options = Επιλογές
help-global-options = Γενικές επιλογές
help-default = [προεπιλογή: { $value }]
help-values = [τιμές: { $values }]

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
about--no-diagnose = Δώσε μόνο την ετυμηγορία, χωρίς αναζήτηση της αιτίας
about--exam = Μην αποκαλύψεις τίποτα από τα κρυφά τεστ

## Εντολές και τα δικά τους ορίσματα: about-ΕΝΤΟΛΗ και about-ΕΝΤΟΛΗ--ΟΡΙΣΜΑ

about-agon = Τοπικός κριτής για εξάσκηση στον διαγωνιστικό προγραμματισμό
about-help = Δείξε αυτή τη βοήθεια ή τη βοήθεια μιας εντολής
about-list = Δες τα προβλήματα, με τη σειρά των μαθημάτων
about-show = Δες εκφώνηση, όρια, υποπροβλήματα και παραδείγματα

about-start = Φτιάξε αρχείο με αρχικό κώδικα
about-start--language = Η γλώσσα προγραμματισμού

about-test = Δοκίμασε μια λύση στα παραδείγματα, χωρίς καταγραφή
about-test--file = { about-submit--file }

about-submit = Υπόβαλε μια λύση, για να κριθεί σε όλα τα τεστ
about-submit--file = Το αρχείο με τον κώδικα· σε πρόβλημα μόνο εξόδου, φάκελος ή zip με τις εξόδους

about-run = Μεταγλώττισε ένα πρόγραμμα και τρέξε το με την τυπική είσοδο

about-stress = Ψάξε είσοδο όπου μια λύση αποτυγχάνει, και μίκρυνέ την
about-stress--problem = Το id ή ο φάκελος ενός προβλήματος· με --generator, το αρχείο με τον κώδικα
about-stress--generator = Δική σου γεννήτρια, που παίρνει για όρισμα ένα seed
about-stress--brute = Δική σου λύση, αργή αλλά σωστή
about-stress--validator = Δικός σου validator· χωρίς αυτόν η είσοδος που θα βρεθεί δεν μικραίνει
about-stress--checker = Δικός σου checker, όταν υπάρχουν πολλές σωστές έξοδοι
about-stress--seed = Το πρώτο seed
about-stress--tries = Σταμάτα μετά από τόσες εισόδους
about-stress--duration = Σταμάτα μετά από τόσο χρόνο
about-stress--no-diagnose = Δώσε την είσοδο όπως βρέθηκε, χωρίς να μικρύνει

about-lesson = Διάβασε ένα μάθημα

about-hint = Πάρε την επόμενη υπόδειξη για ένα πρόβλημα

about-editorial = Διάβασε την ανάλυση και την πρότυπη λύση ενός προβλήματος

about-play = Παίξε ένα παιχνίδι με αντίπαλο που παίζει τέλεια

about-grundy = Δες τους αριθμούς Grundy ενός παιχνιδιού ή ανάλυσε μια θέση

about-history = Δες, σύγκρινε και εξάγαγε παλαιότερες υποβολές

about-progress = Δες την πρόοδό σου με μια ματιά, και τι ακολουθεί

about-new = Φτιάξε νέο πρόβλημα, που περνά ήδη το `verify`
about-new--dir = Ο φάκελος του νέου προβλήματος
about-new--kind = Το είδος του προβλήματος
about-new--language = Η γλώσσα των προγραμμάτων του

about-verify = Έλεγξε ότι τα προβλήματα είναι σωστά φτιαγμένα
about-verify--problems = Τα id ή οι φάκελοι των προβλημάτων [προεπιλογή: όλα τα διαθέσιμα]
about-verify--pin = Γράψε το hashes.toml, που κλειδώνει τα παραγόμενα τεστ όπως είναι τώρα

about-tests = Γράψε σε αρχεία τα τεστ ενός προβλήματος, και τα παραγόμενα
about-tests--dir = Πού θα γραφτούν τα ΟΝΟΜΑ.in και ΟΝΟΜΑ.out

about-add-test = Κάνε μόνιμο τεστ μια είσοδο ή το τελευταίο αντιπαράδειγμα
about-add-test--file = Η είσοδος [προεπιλογή: το τελευταίο αντιπαράδειγμα που βρέθηκε για το πρόβλημα]
about-add-test--subtask = Το υποπρόβλημα όπου θα μπει [προεπιλογή: το πρώτο του οποίου τηρεί τους περιορισμούς]
about-add-test--name = Το όνομα του τεστ [προεπιλογή: found-1, found-2 κ.ο.κ.]

about-grade = Βαθμολόγησε τις λύσεις μιας τάξης, σε πίνακα

about-doctor = Δοκίμασε το sandbox και τα εργαλεία κάθε γλώσσας

about-completions = Τύπωσε τον κώδικα αυτόματης συμπλήρωσης για το κέλυφος
about-completions--shell = Το κέλυφος
