## progress

course-solved = { $done }/{ $total } λυμένα προβλήματα
course-read = { $done }/{ $total } διαβασμένα μαθήματα
course-rest = Άλλα προβλήματα
course-lesson = μάθημα
course-lesson-named = το μάθημα { $name }
course-hints = { $count ->
        [one] 1 υπόδειξη
       *[other] { $count } υποδείξεις
    }
course-next = Επόμενο βήμα: { $command }
course-also-ready = Μπορείς επίσης να συνεχίσεις με: { $steps }.
course-finished = Διάβασες όλα τα μαθήματα και έλυσες όλα τα προβλήματα. Μπράβο!
course-problem-missing = η σειρά «{ $course }» περιέχει το πρόβλημα «{ $name }», αλλά δεν υπάρχει τέτοιος φάκελος με problem.toml. Πρόσθεσέ τον ή διόρθωσε το course.toml.

## lesson

lesson-read = διαβάστηκε
lesson-how = Διάβασε ένα με `agon lesson ΟΝΟΜΑ`. Το `agon progress` δείχνει τι ακολουθεί.
lesson-unknown = δεν υπάρχει μάθημα με όνομα «{ $name }». Το `agon lesson` τα δείχνει όλα.
lesson-untitled = κάθε μάθημα αρχίζει με τον τίτλο του. Πρόσθεσε μια πρώτη γραμμή όπως: # Δέντρα
lesson-not-marked = το μάθημα δεν σημειώθηκε ως διαβασμένο.

## hint

hint-heading = Υπόδειξη { $number } από { $total }
hint-none = το «{ $problem }» δεν έχει υποδείξεις. Γράφονται στο hints.el.md, μία σε κάθε ενότητα `##`.
hint-first = Δεν έχεις πάρει ακόμη υπόδειξη. Το `agon hint { $problem }` δίνει την πρώτη.
hint-more = Ακόμη δυσκολεύεσαι; Το `agon hint { $problem }` δίνει την επόμενη· με --again ξαναδιαβάζεις όσες έχεις πάρει.
hint-last = Δεν υπάρχουν άλλες υποδείξεις. Το `agon editorial { $problem } --reveal` δίνει τη λύση.
hint-not-marked = δεν σημειώθηκε ότι πήρες αυτή την υπόδειξη.

## editorial

editorial-title = Ανάλυση: { $title }
editorial-reference = Πρότυπη λύση ({ $file })
editorial-none = το «{ $problem }» δεν έχει ανάλυση ούτε πρότυπη λύση.
editorial-closed = η ανάλυση ανοίγει μόλις λύσεις το πρόβλημα.
    Για μια μικρή βοήθεια: agon hint { $problem }
    Για να τη διαβάσεις τώρα: agon editorial { $problem } --reveal
