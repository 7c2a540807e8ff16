## Boards

board-beginner = Beginner
board-intermediate = Intermediate
board-expert = Expert
board-small = Small
board-wide = Wide
board-tournament-beginner = Tournament beginner
board-custom = { $width }×{ $height }/{ $mines }

## What a player is promised about a board

mode-opening = opening start
mode-safe = safe start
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
