## Questions

ask-hint = Get a hint
show-why = Show me why
ask-hint-tip = Each press tells you a little more
ask-where = Show me where
ask-which-numbers = Which numbers?
ask-answer = Show the answer
ask-next-step = Next step
ask-best-guess = Best guess
ask-why = Why?
ask-why-tip = Ask about any covered cell or number
ask-pick-cell = Click a covered cell or a number to ask about it.
page-with-mine = With a mine
page-without = Without
page-earlier = Earlier step
page-later = Later step
page-last = Skip to the end
page-supposed = Dashed cells show what is supposed, not what is known.
page-of-proof = Step { $page } of { $count }

## What hints and odds have found

aid-hints = Hints
aid-hints-tip = Mark every cell that the numbers prove safe or a mine
aid-odds = Odds
aid-odds-tip = Show each cell's chance of being a mine
aid-guard = Warn me before a needless guess
aid-guard-tip = It counts as help, so the game sets no record.
found-impossible = This position is impossible
found-conflict = { $framed ->
        [one] The framed number has too few covered neighbours.
       *[other] The framed numbers cannot all be right.
    }
found-nothing = No safe cell found
found-only-mines = Every covered cell is a mine
found-guess-needed = No cell can be proved safe
found-safe = { $safe ->
        [one] 1 safe cell
       *[other] { $safe } safe cells
    }
found-mines = { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
found-wrong-flags = { $wrong ->
        [one] 1 flag is on a safe cell.
       *[other] { $wrong } flags are on safe cells.
    }
found-inexact = This is too complex to calculate exactly. What is marked is proved, but the odds are estimates.

## Guessing

win-chance = Chance of winning: { $chance }
win-chance-so-far = Chance of winning: { $chance }, so far…
win-chance-exact = Exact, with best play: every way that the mines can lie has been searched.
win-chance-estimated = An estimate from { $layouts } simulated games. It is good to ± { $margin } percentage points, at 95% confidence.
column-risk-tip = The chance that the cell is a mine
column-progress-tip = The chance that it is safe, and that its number then proves another cell safe
column-win-tip = The chance of winning the game if you open it and play on as Minewise does. Bold figures are equally good.
guess-row = Row { $row }, column { $column }: risk { $risk }, progress { $progress }, chance of winning { $win }. { $marks }
facet-verdict = Verdict
guesses-compare = Compare
facet-risk = Its risk
facet-numbers = Its numbers
outcome-loses = Loses the game
outcome-how = Point at a number to see it on the board.
outcome-row = Shows { $number }, { $chance } of the time. { $result }
outcome-row-mine = Is a mine, { $chance } of the time. { $result }
way-with-mine = A way in which it is a mine: { $share }, { $caption }
way-without = A way in which it is safe: { $share }, { $caption }
ways-groups = Mines on a colour may lie on any cells of that colour.
legend-away = Cells that touch no number: { $risk } each
legend-fifty-fifty = A 50/50, which no number can settle
legend-dead = A dead cell: its number would tell you nothing
cell-best-guess = best guess
cell-supposed-mine = supposed to be a mine
cell-supposed-safe = supposed to be safe
loss-cost = That guess lowered your chance of winning by about { $points } percentage points.
