## Hints

hint-finished-title = Finished
hint-finished = Every covered cell is a mine.
hint-finished-in-view = Every covered cell in view is a mine.
hint-none-title = You must guess
hint-none = No cell can be proved safe.
hint-none-found-title = No safe move found
hint-none-found = This position is too complex to calculate exactly.
hint-none-by-numbers = These numbers alone prove no cell safe. The whole board and its total of mines may prove more.
hint-exists-title = There is a safe move
hint-exists = You do not need to guess.
hint-area-title = Where to look
hint-area = Look inside the frame on the board.
hint-flag-title = Check your flags first
hint-flag = { $wrong ->
    [one] One of your flags is wrong: the numbers prove its cell safe.
   *[other] { $wrong } of your flags are wrong: the numbers prove their cells safe.
}
hint-flag-where-title = The wrong flag
hint-flag-where = Take the flag off { $cell }.

## "Why?"

answer-too-hard-title = Too hard to explain
answer-impossible-title = Impossible position
answer-out-of-view-title = Out of view
answer-out-of-view = That part of the board is not shown. The cell may be open, covered or a mine.
answer-unread-title = It may be misread
answer-unread = That cell is left out until you confirm what it shows.
answer-is-safe = That cell is safe. Here is why.
answer-is-mine = That cell is a mine. Here is why.
answer-either-title = It could be either
answer-either-mine = The mines shown are one example that fits every number. In it, { $cell } is a mine.
answer-either-safe = The mines shown are one example that fits every number. In it, { $cell } is safe.
answer-either-odds = It is a mine in { $risk } of all the layouts that fit.
answer-either-estimate = Its chance of being a mine is estimated at { $risk }.
answer-chord-title = A chord on a wrong flag
answer-chord = You chorded on { $clue }. A chord trusts the flags, and opens every other neighbour.
answer-chord-flags = { COUNT($flags) ->
    [one] The flag on { $flags } was wrong, so the chord hit a mine in { $mines }.
   *[other] The flags on { $flags } were wrong, so the chord hit mines in { $mines }.
}

## Auto-solve

plan-first-click-title = First click
plan-first-click = The first click is never a mine. Start with { $cell }.
plan-all-title = All at once
plan-all = The numbers prove { $safe ->
    [one] 1 safe cell
   *[other] { $safe } safe cells
} and { $mines ->
    [one] 1 new mine.
   *[other] { $mines } new mines.
}
plan-too-hard = This position is too complex to explain in small steps.

# Lines in the list of steps played.
plan-summary-guess = { $title }: { $risk } risk
plan-summary-safe = { $title }: { $safe } safe
plan-summary-mines = { $mines ->
    [one] { $title }: 1 mine
   *[other] { $title }: { $mines } mines
}
plan-summary-both = { $mines ->
    [one] { $title }: { $safe } safe, 1 mine
   *[other] { $title }: { $safe } safe, { $mines } mines
}
