## Γιατί ένα πρόγραμμα ξεπέρασε το όριο χρόνου.

sampler-unknown = γράψε ένα από τα: native, python, pypy, java, none.

share-of-time = { $share ->
        [100] σχεδόν όλο τον χρόνο
       *[other] περίπου το { $share }% του χρόνου
    }
this-block = { $shape ->
        [loop] αυτός ο βρόχος
        [recursion] αυτή η αναδρομική συνάρτηση
       *[function] αυτή η συνάρτηση
    }

slow-line = { $file }, γραμμή { $line }: αυτή η γραμμή παίρνει { share-of-time }.
    { "  " }{ $code }
slow-short-block = { $file }, γραμμή { $line }: { this-block } παίρνει { share-of-time }.
    { "  " }{ $code }
slow-block = { $file }, γραμμή { $line }: { this-block }, στις γραμμές { $first } έως { $last }, παίρνει { share-of-time }.
    { "  " }{ $code }
slow-block-busiest = { $file }, γραμμή { $line }: αυτή είναι η γραμμή με την περισσότερη δουλειά.
    { "  " }{ $code }
    { $shape ->
        [loop] Ο βρόχος
        [recursion] Η αναδρομική συνάρτηση
       *[function] Η συνάρτηση
    } στις γραμμές { $first } έως { $last } παίρνει { share-of-time }.
slow-in-recursion = Βρίσκεται σε συνάρτηση που καλεί τον εαυτό της, στις γραμμές { $first } έως { $last }.
slow-caller = Οι περισσότερες κλήσεις έρχονται από το { $file }, γραμμή { $line }:
    { "  " }{ $code }

slow-input = { $file }, γραμμή { $line }: η ανάγνωση της εισόδου παίρνει { share-of-time }.
    { "  " }{ $code }
    { $how ->
        [cin] Για να γίνει γρήγορο το cin, ξεκίνα τη main με την παρακάτω γραμμή. Μετά μη χρησιμοποιείς scanf ή printf.
            { "  " }ios::sync_with_stdio(false); cin.tie(nullptr);
        [scanner] Ο Scanner είναι αργός. Διάβαζε γραμμές με BufferedReader και χώριζέ τες με StringTokenizer.
       *[input] Η input() είναι αργή. Χρησιμοποίησε sys.stdin.readline() ή διάβασε όλες τις λέξεις μαζί με sys.stdin.read().split().
    }
slow-output = { $file }, γραμμή { $line }: το γράψιμο της εξόδου παίρνει { share-of-time }.
    { "  " }{ $code }
    { $how ->
        [endl] Το endl στέλνει κάθε γραμμή χωριστά, κι αυτό αργεί. Γράψε '\n' στη θέση του. Αν διαβάζεις με cin, ξεκίνα και τη main με cin.tie(nullptr);
        [flush] Κάθε flush στέλνει αμέσως την έξοδο, κι αυτό αργεί. Βγάλε το: χρειάζεται μόνο στα διαδραστικά προβλήματα.
        [println] Το println! στέλνει κάθε γραμμή χωριστά, κι αυτό αργεί. Φτιάξε ένα BufWriter::new(stdout().lock()) και γράφε σε αυτό με writeln!.
        [system-out] Το System.out στέλνει κάθε κομμάτι χωριστά, και η printf αργεί ακόμη περισσότερο. Μάζεψε την έξοδο σε ένα StringBuilder και τύπωσέ τη μία φορά.
       *[print] Τόσες κλήσεις της print αργούν. Μάζεψε τις γραμμές σε μια λίστα και τύπωσε μία φορά το "\n".join(lines).
    }
slow-stderr = { $file }, γραμμή { $line }: το γράψιμο στην έξοδο σφαλμάτων παίρνει { share-of-time }.
    { "  " }{ $code }
    Ο κριτής αγνοεί ό,τι τυπώνεις εκεί, αλλά ο χρόνος μετράει. Βγάλε τα μηνύματα αποσφαλμάτωσης πριν υποβάλεις.

waits = Όταν τελείωσε ο χρόνος του, περίμενε αντί να υπολογίζει. Βγάλε κάθε sleep ή pause, και ψάξε για νήματα που περιμένουν το ένα το άλλο.
waits-here = { $file }, γραμμή { $line }: εδώ περιμένει.
    { "  " }{ $code }
    { waits }
never-ends = Δεν τελειώνει ούτε με μια πολύ μικρή είσοδο. Ψάξε για ατέρμονα βρόχο, ή για πολλή δουλειά που γίνεται όποια κι αν είναι η είσοδος.

unnamed-size = μέγεθος
time-growth = Ο χρόνος του, καθώς μεγαλώνει το { $name }:
    { $table }
    Από { $from } σε { $to }, το { $name } γίνεται { $larger } φορές μεγαλύτερο και ο χρόνος { $bound ->
        [least] πάνω από
       *[about] περίπου
    } { $longer } φορές μεγαλύτερος{ $rate ->
        [linear] : είναι γραμμικός ως προς το { $name }. Ψάξε για ακριβή δουλειά που επαναλαμβάνεται τόσες φορές.
        [quadratic] : είναι τετραγωνικός ως προς το { $name }.
        [cubic] : είναι κυβικός ως προς το { $name }.
        [explosive] : εκτοξεύεται, όπως όταν δοκιμάζονται όλοι οι συνδυασμοί.
       *[unclear] { "." }
    } Στο τεστ όπου απέτυχε, το { $name } φτάνει το { $largest }.
also-grows = Ο χρόνος μεγαλώνει και με: { $names }.
