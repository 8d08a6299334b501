## Both commands

games-count-bad = το «{ $text }» δεν είναι ακέραιος από 0 έως 10^18. Χώρισε τους αριθμούς με κενά, π.χ. 3 5 7.
games-too-many = η θέση έχει { $count } αριθμούς, ενώ το όριο είναι { $limit }. Δώσε μια μικρότερη.
games-pile = σωρός
games-stones = πέτρες

## agon grundy

grundy-game-unknown = δεν υπάρχει παιχνίδι «{ $text }». Δώσε πόσες πέτρες παίρνει μια κίνηση (1,3,4 ή 1..3), έναν οκταδικό κωδικό (0.77) ή ένα όνομα.
grundy-set-bad = το «{ $text }» δεν είναι σύνολο κινήσεων. Γράψε αριθμούς από 1 έως { $limit }, π.χ. 1,3,4 ή 1..3.
grundy-code-bad = το «{ $text }» δεν είναι οκταδικός κωδικός. Γράψε 0. ή 4. και μετά έως { $limit } ψηφία από 0 έως 7 που να επιτρέπουν κάποια κίνηση, π.χ. 0.77.
grundy-pile-unknown = δεν αποδείχθηκε περίοδος για αυτό το παιχνίδι, οπότε κάθε σωρός μπορεί να έχει το πολύ { $limit } πέτρες.
grundy-steps = το mex των θέσεων στις οποίες οδηγεί μία κίνηση
grundy-binary = στο δυαδικό
grundy-nim = Στο Nim ισχύει g(n) = n.
grundy-period = Περίοδος { $length }, από το n = { $start }.
grundy-proved-window = Αποδείχθηκε: κάθε τιμή εξαρτάται μόνο από το παράθυρο μήκους { $take } πριν από αυτήν, και ένα ολόκληρο παράθυρο επαναλαμβάνεται.
grundy-proved-guy-smith = Αποδείχθηκε με το θεώρημα Guy-Smith, από τις τιμές έως το n = { $last }.
grundy-observed = Μόνο παρατηρήθηκε, δεν αποδείχθηκε: ισχύει έως το n = { $last }, αλλά ίσως χαλάει αργότερα.
grundy-no-period = Δεν βρέθηκε περίοδος έως το n = { $last }.
grundy-loses = Το Nim-άθροισμα είναι 0, άρα όποιος έχει σειρά χάνει: δεν υπάρχει νικηφόρα κίνηση.
grundy-wins = Το Nim-άθροισμα είναι { $sum }, άρα όποιος έχει σειρά κερδίζει, αν πάει έναν σωρό από g σε g ⊕ s. Όλες οι νικηφόρες κινήσεις:
grundy-move = σωρός { $pile }: πάρε { $take }, { $change }
grundy-more = και { $count } ακόμη, μεταφέροντας κάθε φορά { $step } από το μεγάλο μέρος στο μικρό

## agon play: the start

play-bachet-numbers = το παιχνίδι του Bachet θέλει δύο αριθμούς: τις πέτρες, και πόσες το πολύ παίρνει μια κίνηση (τουλάχιστον 1). Δοκίμασε `agon play bachet 10 3`.
play-no-counterexample = δεν έχει βρεθεί ακόμη αντιπαράδειγμα για το { $problem }. Ψάξε ένα με το `agon stress { $problem } FILE`.
play-counterexample-bad = το τελευταίο αντιπαράδειγμα για το { $problem } δεν αρχίζει με θέση αυτού του παιχνιδιού. Βρες άλλο με το `agon stress { $problem } FILE`.
play-rules-bachet = Το παιχνίδι του Bachet: πάρε από 1 έως { $most } πέτρες. Όποιος πάρει την τελευταία κερδίζει.
play-rules-nim = Nim: πάρε όσες πέτρες θέλεις από έναν σωρό. Όποιος πάρει την τελευταία κερδίζει.
play-rules-misere = Misère Nim: πάρε όσες πέτρες θέλεις από έναν σωρό. Όποιος πάρει την τελευταία χάνει.
play-rules-staircase = Nim στη σκάλα: κατέβασε νομίσματα κατά ένα σκαλί. Όποιος δεν έχει κίνηση χάνει.
play-form-bachet = Γράψε έναν αριθμό: πόσες πέτρες παίρνεις.
play-form-nim = Γράψε δύο αριθμούς: τον σωρό, και πόσες πέτρες ΑΦΗΝΕΙΣ σε αυτόν.
play-form-staircase = Γράψε δύο αριθμούς: το σκαλί, και πόσα νομίσματά του κατεβάζεις.
play-quit = Με q σταματάς.

## agon play: moves

play-step = σκαλί
play-coins = νομίσματα
play-prompt = Κίνηση { $number }>
play-no-pile = Διάλεξε σωρό από 1 έως { $last }.
play-no-step = Διάλεξε σκαλί από 1 έως { $last }.
play-pile-empty = Ο σωρός { $pile } είναι άδειος. Διάλεξε άλλον.
play-step-empty = Το σκαλί { $step } είναι άδειο. Διάλεξε άλλο.
play-take-range = Πάρε τουλάχιστον 1 και το πολύ { $most }.
play-leave-range = Άφησε το πολύ { $most } στον σωρό { $pile }: κάθε κίνηση πρέπει να παίρνει κάτι.
play-coins-range = Κατέβασε τουλάχιστον 1 και το πολύ { $most } από το σκαλί { $step }.
play-you-moved = Εσύ: { $described }
play-agon-moved = Agon: { $described }
play-move-bachet = αφαίρεση { $take }, { $change }
play-move-nim = σωρός { $pile }, { $change }
play-move-staircase = { $take } από το σκαλί { $step } στο σκαλί { $below }

## agon play: the review

play-you-win = Δεν μένει άλλη κίνηση. Κέρδισες!
play-agon-wins = Δεν μένει άλλη κίνηση. Κέρδισε το Agon.
play-unfinished = Η παρτίδα έμεινε στη μέση.
play-still-winning = Μπορούσες ακόμη να κερδίσεις.
play-lost-from-start = Η παρτίδα ήταν χαμένη από την αρχή, ό,τι κι αν έπαιζες. Για να την κερδίσεις, άλλαξε σειρά: βάλε ή βγάλε το --second.
play-slip = Έχασες τη νίκη στην κίνηση { $number }, σε αυτή τη θέση:
play-slip-played = Έπαιξες: { $described }
play-slip-better = Μια νικηφόρα κίνηση: { $described }
play-why-bachet = Πρέπει να αφήνεις πολλαπλάσιο του { $cycle }. Η κίνησή σου άφησε υπόλοιπο { $value }.
play-why-nim = Πρέπει να αφήνεις Nim-άθροισμα 0. Η κίνησή σου άφησε { $value }.
play-why-misere = Όταν μόνο ένας σωρός έχει πάνω από μία πέτρα, άφησε μόνο σωρούς της μίας πέτρας, σε περιττό πλήθος.
play-why-staircase = Το XOR των περιττών σκαλιών πρέπει να γίνεται 0. Η κίνησή σου άφησε { $value }.
