progress-importing = importing
import-subtasks = { $count } subtasks
import-next = To prove it, run: agon verify { $problems }
import-nothing-written = Nothing was written. To import the other problems, add --keep-going.
verify-weakness = { $count ->
        [one] A weakness
       *[other] One of { $count } such weaknesses
    }, in { $file }: { $cause }
