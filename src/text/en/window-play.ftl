## The top bar

menu-custom = Custom…
picker = Boards and modes
picker-modes = Mode
picker-boards = Other boards
board-about = { $width }×{ $height } with { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
custom-about = Any size, number of mines or 3BV
standard = Standard
standard-about = The mines lie at random, and you may have to guess.
no-guess-about = Logic alone wins every board. Choose how hard the logic gets.
fair-play-about = If you are forced to guess, you will not hit a mine.
strict-about = Forced guesses are safe. Guess when you did not have to, and you hit a mine.
panel-hide = Hide the side panel
panel-show = Show the side panel
no-guess = No-guess
any-grade = Any
fair-play = Fair play
strict = Strict fair play
pause = Pause
resume = Resume

## On and under the board

paused = Paused
paused-how = Press the board to go on
dealing = Generating a board that needs no guess…
fair-judging = Working out whether that move is a guess…
end-won = You won!
end-solved = Solved
end-provable-mine = Lost on a proved mine
end-needless-guess = Lost on a needless guess
end-forced-guess = Bad luck on a forced guess
end-weaker-guess = Lost on a weaker guess
end-fast-start = Lost in a fast start
end-lost = Lost
end-first-win = Your first win!
end-first-win-on = First win on { $board }!
end-best-time = New best time!
end-checkpoint = Checkpoint passed!
end-paused = The clock was paused on the way.
no-record = { $reason }: sets no record
pin-how = Pin a measure to see it after every game.
pin = Pin { $measure }
end-bests = Your best { $bests } yet.
play-again = Play again
review-tip = See what you did well, what it cost, and what to learn
retry = Retry this board
retry-tip = Play the same mines again
take-back-tip = Take the move back and play on

## Dialogs

custom = Custom board
custom-not-numbers = Width, height and mines must be whole numbers.
custom-density = { $density } of the cells are mines. Expert has 20.6%.
custom-bbbv = 3BV, such as 100-130 (optional)
custom-not-a-range = Give the least and the most 3BV, such as 100-130, or leave it empty.
custom-no-record = Games with a chosen 3BV set no record.
custom-start = Start
guard-title = That is not proved safe
guard-question = Another cell can be proved safe. Take the risk anyway?
guard-mine = No cell can be proved safe, but this one is certainly a mine.
guard-chord = That chord opens a cell that may be a mine. Check the flags beside the framed number.
guard-thinking = The assistant is still thinking. Take the risk anyway?
guard-keep-looking = Keep looking
guard-open = Open it
undealable-title = No such board was found
undealable-resize = Change the size…
undealable-widen = Change the 3BV…
undealable-any-grade = Take any difficulty
undealable-allow-guesses = Allow guesses

## Auto-solve

auto-solve = Auto-solve
auto-run = Run
auto-keep-going = Keep going at guesses
auto-guess = Guess
auto-consent = Press Guess to take the risk, or make your own move.
auto-steps = Steps played. Click one to go back to it.
auto-details = Speed and steps
auto-step-undone = taken back
start-with-hints = Open any cell. Hints will then mark what the numbers prove.
auto-step-row = { $number }. { $summary }
pace-slow = Slow
pace-steady = Steady
pace-fast = Fast
pace-instant = Instant
start-at-mark = Start at the marked cell.
start-anywhere = Open any cell. The first is never a mine.
how-to-flag = Right-click a cell to flag a mine.
how-to-flag-touch = Press and hold a cell to flag a mine, or turn on the flag button.

## Fair play

fair-guess-is-safe = In fair play, any guess here is safe. The figures are those of a standard game.

## Before and after a game

next-continue = Continue the course
next-invitation = From what a number means to your first Expert win
next-checkpoint-rule = Win on your own to pass it. Try as often as you like.
next-course = The course
next-new = New here?
next-rules = A number counts the mines that touch it. Open all the safe cells to win.
checkpoint-leave = Leave the checkpoint
next-checkpoint-void = This game is practice, and cannot pass it. Start a new one when you are ready.
live-rate = Clicks/s
live-rate-tip = Clicks of any kind, each second
live-open = Open
live-open-tip = The share of the safe cells that are open
ghost = Ghost, { $seconds } s
ghost-you = You
ghost-you-ahead = You, { $seconds } s ahead
ghost-you-behind = You, { $seconds } s behind
