## Ανάγνωση ενός πακέτου

import-not-zip = δεν είναι ούτε φάκελος ούτε zip που διαβάζεται ({ $cause }).
    Αν είναι άλλου είδους συμπιεσμένο αρχείο, αποσυμπίεσέ το πρώτα.
import-too-many = υπάρχουν πάνω από { $limit } αρχεία. Κάνε εισαγωγή ενός προβλήματος τη φορά.
import-too-large = τα αρχεία ξεπερνούν συνολικά τα { $limit }. Κάνε εισαγωγή ενός προβλήματος τη φορά.
import-too-deep = οι φάκελοι έχουν βάθος πάνω από { $limit }. Αφαίρεσε όποιον σύνδεσμο κάνει κύκλο.
import-too-many-problems = υπάρχουν πάνω από { $limit } προβλήματα. Κάνε εισαγωγή ενός διαγωνισμού τη φορά.
import-too-many-programs = υπάρχουν πάνω από { $limit } λύσεις και validators. Αφαίρεσε μερικά.
import-path-outside = η διαδρομή «{ $path }» οδηγεί έξω από το πακέτο. Ξαναφτιάξ' το με σχετικές διαδρομές.
import-leads-outside = οδηγεί έξω από το πακέτο ή δεν είναι κανονικό αρχείο. Βάλε στη θέση του ένα αντίγραφο του αρχείου.
import-link-broken = ο σύνδεσμος δεν οδηγεί πουθενά. Βάλε στη θέση του ένα αντίγραφο του αρχείου.
import-name-twice = το «{ $path }» υπάρχει δύο φορές στο πακέτο. Αφαίρεσε το ένα.
import-names-repeat = το zip έχει δύο αρχεία με το ίδιο όνομα. Ξαναφτιάξ' το από τον φάκελο.
import-nothing-found = δεν βρέθηκε εδώ πρόβλημα σε μορφή που ξέρει το Agon. Το `agon import --help` τις αναφέρει.
import-already-native = είναι ήδη πρόβλημα του Agon και δεν χρειάζεται εισαγωγή
yaml-syntax = δεν είναι έγκυρο YAML: { $cause }
yaml-not-table = πρέπει να έχει γραμμές της μορφής «κλειδί: τιμή»
yaml-expands = με τα ψευδώνυμά του αναπτυγμένα, θα ξεπερνούσε τα { $limit }
xml-syntax = δεν είναι έγκυρο XML: { $cause }
nested-too-deep = οι τιμές είναι φωλιασμένες σε βάθος πάνω από { $limit }

## Γράψιμο του προβλήματος

import-folder-taken = υπάρχει ήδη και δεν είναι άδειος φάκελος, και το Agon δεν αντικαθιστά ποτέ αρχεία.
    Δώσε νέο φάκελο για το πρόβλημα.
import-program-failed = με τα ορίσματα «{ $args }» απέτυχε: { $account }
import-does-not-load = δεν δίνει πρόβλημα που μπορεί να κριθεί:
    { $cause }
import-time-unknown = το πακέτο δεν δίνει όριο χρόνου, ούτε σωστή λύση που μπορεί να χρονομετρηθεί εδώ.
    Δώσε όριο με το --time-limit.
import-too-slow = δεν βγαίνει όριο χρόνου: το { $solution } δεν τελείωσε το { $test } σε { $limit }.
    Δώσε όριο με το --time-limit.
import-time-inferred = Το όριο χρόνου, { $limit }, υπολογίστηκε σε αυτόν τον υπολογιστή: το { $solution } χρειάστηκε { $time }, επί { $factor }, με στρογγύλευση προς τα πάνω.
import-time-narrow = Το περιθώριο είναι τόσο μικρό που μια σωστή λύση μπορεί να ξεπεράσει τον χρόνο. Αν ξέρεις το όριο του διαγωνισμού, κάνε την εισαγωγή με --time-limit.
import-time-assumed = Το πακέτο δεν δίνει όριο χρόνου, οπότε μπήκε { $limit }. Άλλαξέ το στο problem.toml ή κάνε εισαγωγή με --time-limit.
import-memory-assumed = Το πακέτο δεν δίνει όριο μνήμης, οπότε μπήκε { $limit }. Άλλαξέ το στο problem.toml ή κάνε εισαγωγή με --memory-limit.
import-validator-left-out = Ο validator { $name } παραλείφθηκε: δεν είναι σε γλώσσα που ξέρει το Agon.
import-solutions-left-out = Παραλείφθηκαν, ως λύσεις που το Agon δεν μπορεί να κρίνει: { $names }

## Ό,τι χρησιμοποιούν τα εισαγμένα προβλήματα από τη μορφή του Agon

pattern-matches-no-name = κανένα όνομα τεστ δεν ταιριάζει με το «{ $pattern }». Τα ονόματα είναι αυτά της αναφοράς, όπως sample/1.
compare-flag-bad = το «{ $flag }» δεν είναι επιλογή της σύγκρισης ICPC ή του λείπει ο αριθμός. Οι επιλογές είναι case_sensitive, space_change_sensitive, float_tolerance, float_absolute_tolerance και float_relative_tolerance.
expected-count = το «{ $key }» θέλει ακέραιο από 1 έως { $limit }
passes-need-icpc = το «max_passes» θέλει checker ή interactor με protocol = "icpc", που θα ζητά το επόμενο πέρασμα
pass-too-many = ο checker ζήτησε κι άλλο πέρασμα ενώ είχε απορρίψει, ή περισσότερα από { $limit }
in-pass = στο πέρασμα { $pass }: { $reason }
feedback-too-large = το { $file } άφησε πάνω από { $limit } για το επόμενο πέρασμα
award-bad = το { $file } πρέπει να γράφει έναν αριθμό στο score.txt ή έναν από 0 έως 1 στο score_multiplier.txt, όχι και τα δύο
scorer-failed = πρέπει να τυπώνει ετυμηγορία και βαθμούς, όπως «AC 10», και να τερματίζει με 0. Όμως: { $account }
score-out-of-range = ο τύπος του υποπροβλήματος { $subtask } έδωσε { $score } βαθμούς, που δεν είναι από 0 έως { $most }.
    Διόρθωσε τον τύπο ή τους βαθμούς του υποπροβλήματος.
folder-too-full = περιέχει πάνω από { $limit } αρχεία και φακέλους
folder-language-unclear = ο κώδικας σε αυτόν τον φάκελο πρέπει να είναι σε μία μόνο γλώσσα, που την ξέρει το Agon
folder-main-unclear = δεν είναι σαφές από ποιο αρχείο ξεκινά το πρόγραμμα. Ονόμασέ το «main», με την κατάληξή του.
solution-lacks-verdict = δηλώνεται ότι παίρνει { $declared }, αλλά δεν το παίρνει σε κανένα από τα αντίστοιχα τεστ.
    Πρόσθεσε ένα τέτοιο τεστ ή άλλαξε το solutions/expected.toml.
note-no-compiler = Αυτές οι λύσεις δεν κρίθηκαν, γιατί λείπει ο μεταγλωττιστής τους: { $names }

## Εκφωνήσεις και ό,τι παραλείπεται

import-left-out = Παραλείφθηκαν: { $names }
import-no-statement = Το πακέτο δεν έχει εκφώνηση.
import-statement-attached = Το { $file } δεν μετατρέπεται σε κείμενο, οπότε η εκφώνηση παραπέμπει σε αυτό.
import-markup-unknown = Το { $file } έχει εντολές που δεν μετατρέπονται: { $names }
import-images-missing = Το { $file } δείχνει εικόνες που λείπουν από το πακέτο: { $names }
import-lfs-pointer = είναι δείκτης του Git LFS και όχι το ίδιο το τεστ. Τρέξε πρώτα `git lfs pull`.

## Πακέτα ICPC

icpc-keys-unknown = Το { $file } έχει κλειδιά που δεν ορίζει η μορφή και αγνοούνται: { $keys }
icpc-not-enforced = Το { $key } του problem.yaml δεν εφαρμόζεται: ισχύει ο κανόνας του Agon.
icpc-not-checked = Το «{ $key }» του submissions.yaml δεν ελέγχεται.
icpc-minimises = εδώ κερδίζει η μικρότερη βαθμολογία, ενώ στο Agon η μεγαλύτερη.
    Κάνε τον validator να δίνει περισσότερους βαθμούς στις καλύτερες εξόδους.
icpc-server-program = το «{ $key }» αναφέρει πρόγραμμα ενός διακομιστή DOMjudge.
    Βάλ' το στο output_validators/ και πρόσθεσε «validation: custom» στο problem.yaml.
icpc-static-validator = το Agon δεν τρέχει static validator, που θα μπορούσε να αλλάξει μια ετυμηγορία.
    Αφαίρεσέ τον για να γίνεται η κρίση χωρίς αυτόν.
icpc-several-programs = εδώ υπάρχουν πολλά προγράμματα, ενώ το Agon τρέχει ένα. Ένωσέ τα ή κράτα αυτό που κρίνει.
icpc-validator-missing = ζητά δικό του output validator, αλλά το πακέτο δεν έχει. Πρόσθεσέ τον ή ζήτα τον προεπιλεγμένο.
icpc-validator-unused = Το { $folder } παραλείφθηκε: το problem.yaml δεν λέει «validation: custom», οπότε κρίνει η προεπιλεγμένη σύγκριση.
icpc-grader-missing = μια ομάδα έχει «grading: custom», αλλά εδώ δεν υπάρχει grader. Πρόσθεσέ τον.
icpc-processes = Το πρόγραμμα στο { $folder } ξεκινά διεργασίες, οπότε το ίδιο επιτρέπεται και στις υποβολές (processes = true).
icpc-no-tests = εδώ δεν υπάρχει κανένα τεστ. Αν το πακέτο παράγει τα τεστ του, φτιάξ' τα πρώτα.
icpc-input-missing = μοιάζει με μέρος ενός τεστ, αλλά δεν υπάρχει το αντίστοιχο NAME.in.
    Πρόσθεσε ή μετονόμασε την είσοδο, ή αφαίρεσε αυτό το αρχείο.
icpc-answer-missing = το τεστ δεν έχει αρχείο .ans. Αν το πακέτο παράγει τις απαντήσεις του, φτιάξ' τες πρώτα.
icpc-groups-and-tests = το data/secret πρέπει να έχει είτε ομάδες, σε ένα επίπεδο και καθεμία με test_group.yaml, είτε τεστ. Αναδιάταξέ το.
icpc-pass-fail-graded = το πρόβλημα είναι pass-fail, αλλά ένας grader εδώ ή πιο μέσα θα δεχόταν υποβολή που αποτυγχάνει.
    Αφαίρεσε τις επιλογές του ή βάλε «type: scoring».
icpc-scoring-unsupported = η βαθμολογία αυτής της ομάδας δεν είναι άθροισμα υποπροβλημάτων, οπότε το Agon δεν θα έδινε την ίδια.
    Κάνε τη να αθροίζει ομάδες που έχουν μόνο τεστ: «on_reject: continue» και «grader_flags: accept_if_any_accepted», με «ignore_sample» στο data/testdata.yaml· στο 2025-09, «score_aggregation: sum».
icpc-unbounded = το Agon πρέπει να ξέρει τους περισσότερους βαθμούς που δίνει η ομάδα, από 0 και πάνω.
    Πρόσθεσε μια γραμμή όπως «{ $key }».
icpc-points-exceed = οι ομάδες αξίζουν { $total } βαθμούς, περισσότερους από τους { $most } που επιτρέπονται εδώ. Άλλαξε κάποιο max_score.
icpc-require-bad = το require_pass αναφέρει το «{ $name }», που δεν είναι ούτε το «sample» ούτε προηγούμενη ομάδα pass-fail. Άλλαξέ το.
icpc-rejected-group = Μια ομάδα που απορρίπτεται δεν δίνει βαθμούς, όπως ορίζει η μορφή. Κάποια εργαλεία μετρούν τα σωστά τεστ της· αυτό το ζητά το «accept_if_any_accepted».
icpc-pattern-too-wide = το μοτίβο είναι πολύ μακρύ ή ισοδυναμεί με πάνω από 1000 μοτίβα. Συντόμευσέ το.
icpc-no-pypy = Το PyPy δεν είναι εγκατεστημένο, οπότε οι λύσεις σε Python κρίνονται με CPython και ίσως αργούν περισσότερο απ' όσο δηλώνεται.
icpc-sample = { $kind ->
        [in] Παράδειγμα εισόδου
        [ans] Παράδειγμα εξόδου
       *[interaction] Παράδειγμα διαλόγου
    } { $name }
icpc-links-as-text = Κάποια αρχεία τεστ έχουν μόνο τη διαδρομή ενός άλλου, όπως οι σύνδεσμοι που πέρασαν από Windows. Διαβάζονται ως σύνδεσμοι.
icpc-only-samples = Το πακέτο δεν έχει κρυφά τεστ, οπότε κρίνουν μόνο τα παραδείγματα.

## Γεννήτριες, και ό,τι παραλείπεται

import-generator-missing = καλείται η γεννήτρια «{ $name }», αλλά το πακέτο δεν έχει κώδικα με αυτό το όνομα. Πρόσθεσέ τον ή φτιάξε πρώτα τα τεστ.
import-generator-python-2 = η γεννήτρια { $name } είναι γραμμένη σε Python 2, που το Agon δεν την τρέχει. Φτιάξε τα τεστ με το εργαλείο του πακέτου και κάνε ξανά εισαγωγή.
import-python-2 = Αυτά είναι γραμμένα σε Python 2, που το Agon δεν την τρέχει, και παραλείπονται: { $names }
import-reference-replaced = Το { $old } δεν μεταγλωττίζεται, οπότε λύση αναφοράς είναι το { $new }.
import-links-left-out = Αυτοί οι σύνδεσμοι είναι σπασμένοι ή οδηγούν έξω, και παραλείπονται: { $names }. Για να τους κρατήσεις, κάνε εισαγωγή του φακέλου που περιέχει και τους στόχους τους.
import-subtask-validators = Αυτοί οι validators αφορούν μεμονωμένα υποπροβλήματα και παραλείπονται: { $names }
icpc-grader-adds-up = Σε κάθε δοκιμή ο grader του πακέτου απλώς πρόσθετε τους βαθμούς των ομάδων, οπότε το Agon τους προσθέτει μόνο του. Τα παραδείγματα δεν δίνουν βαθμούς.
icpc-case-without-input = το τεστ { $name } δεν έχει είσοδο. Δώσε του `generate`, `copy` ή `in`.
cms-cases-bad = αυτή η γραμμή δεν διαβάζεται. Έλεγξε την εντολή της, και ότι η γεννήτρια ή το υποπρόβλημα που αναφέρει δηλώνεται πιο πάνω.
tps-type = το Agon δεν κρίνει προβλήματα τύπου «{ $name }». Εισάγει τους τύπους Batch, Communication και OutputOnly.
tps-data-bad = αυτή η γραμμή δεν διαβάζεται ή χρειάζεται shell: { $line }
    Τρέξε πρώτα `tps gen` και κάνε εισαγωγή του προβλήματος μαζί με τον φάκελο tests/.
library-checker-no-common = χρειάζεται το { $path }. Κάνε εισαγωγή του προβλήματος μέσα από ένα πλήρες αντίγραφο του αποθετηρίου του Library Checker.
library-checker-other-hashes = Αυτές οι είσοδοι βγήκαν διαφορετικές από εκείνες του ιστοτόπου: { $names }
tps-checker-missing = αυτό το πρόβλημα του TPS είναι ελλιπές: δεν έχει checker. Πρόσθεσέ τον ή γράψε `"has_checker": false` στο problem.json.
icpc-generators-unread = Το generators/generators.yaml δεν διαβάζεται, οπότε εισάγονται μόνο τα τεστ του data/. Έλεγξε ότι είναι όλα εκεί.
