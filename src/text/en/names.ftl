## Boards

board-beginner = Beginner
board-intermediate = Intermediate
board-expert = Expert
board-small = Small
board-wide = Wide
board-tournament-beginner = Tournament beginner
board-custom = { $width }×{ $height }/{ $mines }

## What a player is promised about a board

mode-opening = standard, first click opens an area
mode-safe = standard, safe first click
mode-no-guess = no-guess
mode-graded = no-guess, { $grade }
mode-fair-play = fair play
mode-strict = strict fair play

## How a game ended

result-won = won
result-lost = lost
result-unfinished = unfinished

## Measures

measure-bbbv = 3BV
measure-speed = 3BV/s
measure-clicks = Clicks
measure-efficiency = Efficiency
measure-bbbv-tip = The fewest left clicks that clear this board, and so a measure of how much work it is. An unfinished game shows how many of them were done.
measure-speed-tip = Speed: 3BV done each second
measure-clicks-tip = Every click, flag and chord, wasted ones too
measure-efficiency-tip = 3BV done for each click. Good chording can take it past 100%.


## The edges of a board

edge-top = top
edge-right = right
edge-bottom = bottom
edge-left = left
