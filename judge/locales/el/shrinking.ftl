## A counterexample that is too large to read

summary-size = Έχει { $tokens } αριθμούς ή λέξεις, σε { $lines ->
        [one] μία γραμμή
       *[other] { $lines } γραμμές
    }.
summary-sizes = Τα μεγέθη της: { $sizes }.
summary-passes-with = Χωρίς το τελευταίο στοιχείο, δηλαδή με { $size }, το πρόγραμμά σου περνά.
summary-passes-without = Η μακρύτερη λίστα της έχει { $count } στοιχεία. Χωρίς το τελευταίο, το πρόγραμμά σου περνά.
summary-no-tools = Για να τη μικρύνει, το Agon χρειάζεται πρόβλημα με επικυρωτή και πρότυπη λύση.
summary-incomplete = Το Agon δεν μπορεί να τρέξει έναν από τους επικυρωτές του προβλήματος, γι' αυτό δεν αλλάζει καμία είσοδο: μια αλλαγμένη ίσως παραβίαζε τους κανόνες.
