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
course-problem-missing = η σειρά «{ $course }» περιέχει το πρόβλημα «{ $name }», αλλά δεν υπάρχει τέτοιος φάκελος με problem.toml. Πρόσθεσέ τον ή διόρθωσε το αρχείο της σειράς.
course-unknown = δεν υπάρχει σειρά μαθημάτων με όνομα «{ $name }».
course-id-taken = η σειρά «{ $course }» έχει το id με το οποίο το Agon δείχνει τα προβλήματα που δεν ανήκουν σε σειρά. Δώσε της άλλο `id`.
course-road = Η πορεία σου
course-road-how = Οι αριθμοί μετρούν τα λυμένα προβλήματα. Το `agon progress ΣΕΙΡΑ` δείχνει τα βήματα μιας σειράς.
course-in-timed-set = με χρονόμετρο
course-timed-set-next = Με αυτό αρχίζει η εξάσκηση με χρονόμετρο της σειράς: { $count ->
        [one] 1 πρόβλημα
       *[other] { $count } προβλήματα
    } σε { $minutes } λεπτά. Για να τρέχει το ρολόι, ξεκίνησέ την από τη σελίδα της σειράς, στο `agon serve --open`.
repeat-heading = Αξίζει να τα ξαναλύσεις
repeat-hints = Το έλυσες με { $count ->
        [one] μία υπόδειξη
       *[other] { $count } υποδείξεις
    }. Μια άλλη μέρα, δοκίμασέ το χωρίς καμία.
repeat-mistake = Το ίδιο λάθος εμφανίστηκε { $times } φορές:

## list

list-none = Κανένα πρόβλημα δεν ταιριάζει. Δοκίμασε λιγότερες λέξεις.
list-search = Τα αστέρια δείχνουν τη δυσκολία. Ψάξε με `agon list ΛΕΞΕΙΣ`, --topic ή --difficulty.
topic-unknown = κανένα πρόβλημα δεν έχει το θέμα «{ $topic }». Τα θέματα είναι: { $topics }.
topic-name = { $topic ->
        [basics] τα βασικά
        [counting] καταμέτρηση
        [sorting] ταξινόμηση
        [greedy] άπληστοι αλγόριθμοι
        [maps] σύνολα και λεξικά
        [heap] ουρά προτεραιότητας
        [sweep] σάρωση
        [prefix-sums] μερικά αθροίσματα
        [two-pointers] δύο δείκτες
        [binary-search] δυαδική αναζήτηση
        [recursion] αναδρομή
        [backtracking] οπισθοδρόμηση
        [stack] στοίβα
        [graphs] γράφοι
        [dfs] DFS
        [bfs] BFS
        [trees] δέντρα
        [dynamic-programming] δυναμικός προγραμματισμός
        [strings] συμβολοσειρές
        [topological-order] τοπολογική διάταξη
        [shortest-paths] συντομότερα μονοπάτια
        [union-find] union-find
        [spanning-tree] συνδετικό δέντρο
        [range-queries] ερωτήματα σε διαστήματα
        [fenwick-tree] δέντρο Fenwick
        [segment-tree] segment tree
        [lca] χαμηλότερος κοινός πρόγονος
        [bits] πράξεις με bit
        [game-theory] θεωρία παιγνίων
        [nim] Nim
        [grundy-numbers] αριθμοί Grundy
        [periods] περιοδικότητα
       *[other] { $topic }
    }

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
editorial-topics = Θέματα: { $topics }.
editorial-solution = Μια λύση ({ $file })
editorial-reference = Πρότυπη λύση ({ $file })
editorial-none = το «{ $problem }» δεν έχει ανάλυση ούτε πρότυπη λύση.
editorial-closed = η ανάλυση ανοίγει μόλις λύσεις το πρόβλημα.
    Για μια μικρή βοήθεια: agon hint { $problem }
    Για να τη διαβάσεις τώρα: agon editorial { $problem } --reveal
