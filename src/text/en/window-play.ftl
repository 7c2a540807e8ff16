## The top bar

board-tip = { $width }×{ $height } with { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
more-boards = More boards
choose-board = Choose a board
menu-custom = Custom…
choose-mode = Choose a mode
classic = Classic
classic-tip = The mines lie at random, and you may have to guess
no-guess = No-guess
no-guess-tip = Deal only boards that logic alone can win
any-grade = Any grade
no-guess-grade-tip = Only no-guess boards whose hardest step is { $grade }
fair-play = Fair play
fair-play-tip = When no cell is safe, your guess will be
strict = Strict fair play
strict-short = Strict play
strict-tip = A guess you must make is safe; a needless one is always a mine
pause = Pause
resume = Resume
records-tip = Best times and past games
learn-tip = Lessons and drills

## On and under the board

paused = Paused
paused-how = Click, or press P, to go on
first-tip = Stuck? The assistant on the right has hints. F1 has the rules.
dealing = Dealing a board that needs no guess…
fair-judging = Working out whether that move is a guess…
end-won = Cleared in { $seconds } s
end-provable-mine = Lost on a provable mine
end-needless-guess = Lost on a needless guess
end-forced-guess = Bad luck on a forced guess
end-weaker-guess = Lost on a weaker guess
end-fast-start = Lost in a fast start
end-newcomer = The review shows what happened.
end-lost = Lost
end-bests = New best { $bests }!
end-bests-paused = New best { $bests }, with a pause
play-again = Play again
review-tip = See what you did well, what it cost, and what to learn
retry = Retry this board
retry-short = Retry
retry-tip = Play the same mines again
take-back = Take it back
take-back-tip = Take the move back and play on

## Dialogs

custom = Custom board
custom-not-numbers = Width, height and mines must be whole numbers.
custom-density = { $density } of the cells are mines. Expert has 20.6%.
custom-start = Start
guard-title = That is not proved safe
guard-question = Some other cell is certainly safe. Take the risk anyway?
guard-mine = No cell is certainly safe, but this one is certainly a mine.
guard-chord = That chord opens a cell that may be a mine. Check the flags beside the framed number.
guard-thinking = The solver is still thinking. Do you want to take the risk?
guard-keep-looking = Keep looking
guard-open = Open it
undealable-title = No such board was found
undealable-resize = Change the size…
undealable-any-grade = Take any grade
undealable-allow-guesses = Allow guesses

## Auto-solve

auto-solve = Auto-solve
auto-keep-going = Keep going at guesses
auto-guess = Guess
auto-consent = Press Guess to take the risk, or make your own move.
auto-steps = Steps played. Click one to go back to it.
auto-step-row = { $number }. { $summary }
pace-slow = Slow
pace-steady = Steady
pace-fast = Fast
pace-instant = Instant
start-at-mark = Start at the marked cell.
start-anywhere = The first click is always safe.

## Fair play

fair-guess-is-safe = In fair play, any guess here is safe. The figures are those of a classic game.

## Before and after a game

checkpoint = checkpoint
next-review = Review the game
next-continue = Continue the course
next-invitation = From what a number means to your first Expert win
next-checkpoint-passed = Checkpoint passed!
next-checkpoint-rule = Win without help to pass it. Any hint makes this a practice game. Try as often as you like.
next-own-games = From your own games
next-missed = { $count ->
        [one] 1 safe cell
       *[other] { $count } safe cells
    } that you missed
next-course = The course
next-checkpoint-void = This game is practice, and cannot pass it. Start a new one when you are ready.
more-measures = All the measures
live-rate = Clicks/s
live-rate-tip = Clicks of any kind, each second
live-open = Open
live-open-tip = The share of the safe cells that are open
ghost = Ghost, { $seconds } s
ghost-you = You
