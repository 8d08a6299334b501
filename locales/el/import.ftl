progress-importing = εισαγωγή
import-subtasks = { $count } υποπροβλήματα
import-next = Για επαλήθευση, τρέξε: agon verify { $problems }
import-nothing-written = Δεν γράφτηκε τίποτα. Για να εισαχθούν τα υπόλοιπα προβλήματα, πρόσθεσε --keep-going.
verify-weakness = { $count ->
        [one] Μια αδυναμία
       *[other] Μία από { $count } τέτοιες αδυναμίες
    }, στο { $file }: { $cause }
