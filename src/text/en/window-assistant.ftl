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
ask-why-tip = Ask about any covered cell or number
ask-pick-cell = Click a covered cell or a number to ask about it.
page-with-mine = With a mine
page-without = Without
page-earlier = Earlier step
page-later = Later step
page-last = Skip to the end
page-supposed = Dashed cells are only supposed.
technique-tip = Learn or practise this idea
technique-lesson = Open its lesson
technique-drill = Practise it
page-of-hint = Hint { $page } of { $count }
page-of-proof = Step { $page } of { $count }
page-of-sentences = Part { $page } of { $count }

## What hints and odds have found

aid-hints = Highlight
aid-hints-tip = Mark every cell that is provably safe or a mine
aid-odds = Odds
aid-odds-tip = Show each cell's chance of being a mine
aid-guard = Guard
aid-guard-tip = Ask before a needless guess. It counts as help, so the game sets no record.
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

## Guessing

win-chance = Chance of winning: { $chance }
win-chance-so-far = Chance of winning: { $chance }, so far…
win-chance-exact = Exact, with best play: every layout that is left has been searched.
win-chance-estimated = An estimate, from playing out { $layouts } layouts. The ± is its margin, in points, at 95% confidence. It allows for the best play winning more often than playouts, which guess quickly.
column-risk-tip = The chance that the cell is a mine
column-progress-tip = The chance that it is safe, and that its number then proves another cell safe
column-win-tip = The chance of winning the game if you open it and play on as Minewise does. Bold figures are equally good.
guess-row = Cell { $letter }: risk { $risk }, progress { $progress }, chance of winning { $win }. { $marks }
facet-verdict = Verdict
facet-numbers = Its numbers
outcome-loses = Loses the game
outcome-how = Point at a number to see it on the board.
outcome-row = Shows { $number }, { $chance } of the time. { $result }
outcome-row-mine = Is a mine, { $chance } of the time. { $result }
way-with-mine = A way in which it is a mine: { $share }, { $caption }
way-without = A way in which it is safe: { $share }, { $caption }
ways-groups = Mines on a colour may lie on any cells of that colour.
legend-away = Cells that touch no number: { $risk } each
legend-fifty-fifty = A true 50/50, which no number can settle
legend-dead = A dead cell, which can show only one number
cell-best-guess = best guess
cell-supposed-mine = supposed to be a mine
cell-supposed-safe = supposed to be safe
loss-cost = That cost { $points } points of your chance of winning.
