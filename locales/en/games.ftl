## Both commands

games-count-bad = “{ $text }” is not a whole number from 0 to 10^18. Put spaces between the numbers, as in 3 5 7.
games-too-many = this position has { $count } numbers, and the limit is { $limit }. Give a smaller one.
games-pile = pile
games-stones = stones

## agon grundy

grundy-game-unknown = there is no game called “{ $text }”. Give what a move may take (1,3,4 or 1..3), an octal code (0.77), or a name.
grundy-set-bad = “{ $text }” is not a set of moves. List numbers from 1 to { $limit }, as in 1,3,4 or 1..3.
grundy-code-bad = “{ $text }” is not an octal code. Write 0. or 4. and then up to { $limit } digits from 0 to 7 that allow some move, as in 0.77.
grundy-pile-unknown = no period of this game could be proved, so a pile may hold at most { $limit } stones.
grundy-steps = the mex of what one move reaches
grundy-binary = in binary
grundy-nim = In Nim, g(n) = n.
grundy-period = Period { $length }, from n = { $start }.
grundy-proved-window = Proved: each value depends only on the window of { $take } before it, and a whole window repeats.
grundy-proved-guy-smith = Proved by the Guy-Smith theorem, from the values up to n = { $last }.
grundy-observed = Only observed, not proved: it holds up to n = { $last }, and may fail later.
grundy-no-period = No period was found up to n = { $last }.
grundy-loses = The nim-sum is 0, so the player to move loses: there is no winning move.
grundy-wins = The nim-sum is { $sum }, so the player to move wins, by taking a pile from g to g ⊕ s. Every winning move:
grundy-move = pile { $pile }: take { $take }, { $change }
grundy-more = and { $count } more, each shifting another { $step } from the larger part to the smaller

## agon play: the start

play-bachet-numbers = Bachet's game needs two numbers: the stones, and the most that a move takes (at least 1). Try `agon play bachet 10 3`.
play-no-counterexample = no counterexample has been found for { $problem } yet. `agon stress { $problem } FILE` looks for one.
play-counterexample-bad = the last counterexample for { $problem } does not begin with a position of this game. Find another with `agon stress { $problem } FILE`.
play-rules-bachet = Bachet's game: take from 1 to { $most } stones. Whoever takes the last one wins.
play-rules-nim = Nim: take any stones from one pile. Whoever takes the last stone wins.
play-rules-misere = Misère Nim: take any stones from one pile. Whoever takes the last stone loses.
play-rules-staircase = Staircase Nim: move coins down one step. Whoever cannot move loses.
play-form-bachet = Type one number: how many stones to take.
play-form-nim = Type two numbers: the pile, and how many stones to LEAVE in it.
play-form-staircase = Type two numbers: the step, and how many of its coins to move down.
play-quit = q quits.

## agon play: moves

play-step = step
play-coins = coins
play-prompt = Move { $number }>
play-no-pile = Choose a pile from 1 to { $last }.
play-no-step = Choose a step from 1 to { $last }.
play-pile-empty = Pile { $pile } is empty. Choose another.
play-step-empty = Step { $step } is empty. Choose another.
play-take-range = Take at least 1 and at most { $most }.
play-leave-range = Leave at most { $most } in pile { $pile }: a move must take something.
play-coins-range = Move at least 1 and at most { $most } from step { $step }.
play-you-moved = You: { $described }
play-agon-moved = Agon: { $described }
play-move-bachet = take { $take }, { $change }
play-move-nim = pile { $pile }, { $change }
play-move-staircase = { $take } from step { $step } to step { $below }

## agon play: the review

play-you-win = No move is left. You win!
play-agon-wins = No move is left. Agon wins.
play-unfinished = The game was left unfinished.
play-still-winning = You could still have won.
play-lost-from-start = The game was lost from the start, whatever you played. To win it, swap sides: add or remove --second.
play-slip = You lost the win at move { $number }, in this position:
play-slip-played = You played: { $described }
play-slip-better = A winning move: { $described }
play-why-bachet = Leave a multiple of { $cycle }. Your move left a remainder of { $value }.
play-why-nim = Leave nim-sum 0. Your move left { $value }.
play-why-misere = When just one pile has more than one stone, leave only piles of one, and an odd number of them.
play-why-staircase = Make the XOR of the odd steps 0. Your move left { $value }.
