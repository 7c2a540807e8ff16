## Questions

ask-hint = Give me a hint
ask-hint-tip = Each press gives a little more away
ask-where = Show me where
ask-which-numbers = Show me which numbers
ask-answer = Show me the answer
ask-next-step = Show the next step
ask-best-guess = Show the best guess
ask-hint-done = That is the whole hint
ask-why = Why?
ask-why-tip = Ask about any covered cell
ask-pick-cell = Click a covered cell to ask about it.
page-with-mine = With a mine
page-without = Without
page-earlier = Earlier step
page-later = Later step
page-of-hint = Hint { $page } of { $count }
page-of-proof = Step { $page } of { $count }

## What hints and odds have found

aid-hints = Hints
aid-hints-tip = Mark every provable cell
aid-odds = Odds
aid-odds-tip = Show each cell's chance of being a mine
found-impossible = This position is impossible
found-conflict = { $framed ->
        [one] The framed number has too few covered neighbours.
       *[other] The framed numbers cannot all be right.
    }
found-nothing = No safe cell found
found-only-mines = Every covered cell is a mine
found-guess-needed = No safe cell: a guess is needed
found-safe = { $safe ->
        [one] 1 safe cell
       *[other] { $safe } safe cells
    }
found-mines = { $mines ->
        [0] No new mine is proved.
        [one] 1 mine proved and not flagged.
       *[other] { $mines } mines proved and not flagged.
    }
found-wrong-flags = { $wrong ->
        [one] 1 flag is on a safe cell.
       *[other] { $wrong } flags are on safe cells.
    }
found-inexact = Too tangled to count exactly. What is marked is proved, but the odds are estimates.
found-win-chance = With best play you win { $chance } of the time from here.
