## Checktestdata: why an input is not valid

ctd-rejected = γραμμή { $line }: { $cause } ({ $file }, γραμμή { $rule })
ctd-expected = έπρεπε να υπάρχει { $wanted ->
        [integer] ακέραιος
        [number] αριθμός
        [scientific] αριθμός της μορφής 1.5e3
        [unsigned] μηδέν χωρίς πρόσημο
        [space] κενό
        [newline] το τέλος της γραμμής
        [end] το τέλος της εισόδου
       *[other] { $wanted }
    }, αλλά βρέθηκε { ctd-found }
ctd-found = { $found ->
        [space] κενό
        [newline] το τέλος της γραμμής
        [end] το τέλος της εισόδου
       *[other] { $found }
    }
ctd-no-match = έπρεπε να υπάρχει κείμενο της μορφής { $pattern }, αλλά βρέθηκε { ctd-found }
ctd-out-of-range = το { $value } δεν είναι από { $min } έως { $max }
ctd-decimals = το { $found } πρέπει να έχει από { $min } έως { $max } δεκαδικά ψηφία
ctd-assertion = δεν ισχύει μια συνθήκη για την είσοδο
ctd-count-bad = κάτι θα έπρεπε να επαναληφθεί { $count } φορές
ctd-division-by-zero = μια τιμή οδηγεί σε διαίρεση με το μηδέν
ctd-exponent-negative = μια τιμή οδηγεί στον αρνητικό εκθέτη { $exponent }
ctd-indices-differ = οι πίνακες του UNIQUE δεν έχουν τους ίδιους δείκτες
ctd-no-value = το { $name } χρησιμοποιείται πριν πάρει τιμή
ctd-number-too-long = ένας αριθμός έχει πάνω από { $limit } ψηφία

## What is wrong with a grammar

ctd-wanted = { $wanted ->
        [command] μια εντολή, όπως INT ή NEWLINE
        [variable] όνομα μεταβλητής, με πεζά λατινικά
        [value] αριθμός, συμβολοσειρά ή μεταβλητή
       *[other] «{ $wanted }»
    }
ctd-syntax = στη θέση του «{ $found }» χρειάζεται { ctd-wanted }.
ctd-ends-early = η γραμματική τελειώνει εκεί όπου χρειάζεται { ctd-wanted }.
ctd-string-not-closed = αυτή η συμβολοσειρά δεν τελειώνει. Κλείσε τα εισαγωγικά της.
ctd-escape-bad = ένας οκταδικός κωδικός είναι πολύ μεγάλος. Ο μεγαλύτερος είναι ο \377.
ctd-regex-bad = η κανονική έκφραση δεν διαβάζεται, κοντά στον χαρακτήρα της { $position }. Για να ταιριάξεις ένα σύμβολο όπως ( ^ $ ή *, βάλε πριν από αυτό ανάποδη κάθετο.
ctd-wrong-type = εδώ χρειάζεται { $wanted ->
        [integer] ακέραιος
        [string] συμβολοσειρά
        [condition] συνθήκη
       *[number] αριθμός
    }, αλλά υπάρχει { $found ->
        [integer] ακέραιος
        [string] συμβολοσειρά
        [condition] συνθήκη
       *[float] δεκαδικός αριθμός
    }.
ctd-decimals-negative = το πλήθος των δεκαδικών του FLOATP δεν μπορεί να είναι αρνητικό.
ctd-too-deep = τα μπλοκ και οι παρενθέσεις έχουν βάθος πάνω από { $limit }. Βάλε λιγότερα.
ctd-too-many-indices = ένας πίνακας έχει πάνω από { $limit } δείκτες. Βάλε λιγότερους.
ctd-too-many-steps = η γραμματική κάνει πάνω από { $limit } βήματα σε αυτή την είσοδο. Ψάξε για ατέρμονο βρόχο ή μετάφερε τον έλεγχο σε validator που είναι πρόγραμμα.
ctd-too-much-memory = η γραμματική χρειάζεται πάνω από { $limit } σε αυτή την είσοδο. Μετάφερε τον έλεγχο σε validator που είναι πρόγραμμα.

## Validators that Agon cannot run

note-validators-left-out = Κάποιοι validators παραλείφθηκαν ({ $names }), οπότε οι είσοδοι δεν ελέγχθηκαν πλήρως και μια είσοδος που αποτυγχάνει δεν μικραίνει. Ξαναγράψ' τους σε γλώσσα που ξέρει το Agon, πρόσθεσέ τους στο «validator» και σβήσε το «validators_left_out» από το problem.toml.
import-validator-broken = Ο validator { $name } παραλείφθηκε, γιατί δεν δουλεύει: { $cause }
