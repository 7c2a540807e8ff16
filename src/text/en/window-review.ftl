## A review

review-end = The end of the game
review-opens = Opens the framed cell, after { $seconds } s.
review-chords = Chords on the framed number, after { $seconds } s.
review-flags = Flags the framed cell, after { $seconds } s.
review-questions = Questions the framed cell, after { $seconds } s.
review-clears = Clears the framed cell, after { $seconds } s.
review-play-from-here = Play from here
review-find-it = Find it yourself
review-overview = { $board }, { $result }, { $seconds } s
review-hesitations = Longest hesitations
review-hesitation = { $seconds } s at move { $number }: { $topic }
review-judging = Judging each move…
review-place = Move { $number } of { $count }
review-mistakes = Mistakes
review-next-mistake = Next mistake
review-previous-mistake = Previous mistake
review-slider = Move
review-slider-tip = The time that each move took. Drag to move through the game.

## Records

records-board = Board
league = { $board }, { $mode }
records-fair = On your own
records-other = With help, or a known board
records-reading = Reading the history…
records-empty = No games here yet. Finish one, and it will appear.
records-only-fair = You played all your games on this board on your own.
records-only-other = All your games on this board had help, or a known board.
records-best-times = Best times
records-all-games = All games
total-games = Games
total-won = Won
total-streak = Streak
total-best-streak = Best streak
total-best-time = Best time
total-mean-time = Mean time
total-best-speed = Best 3BV/s
total-best-efficiency = Best efficiency
total-mean-guesses = Guesses per win
plot-title = Seconds for each win, and the mean of the last ten
plot-win = Win
plot-mean = Mean
column-when = When
column-result = Result
column-time = Time
column-guesses = Guesses
row-won = Won
row-won-paused = Won, paused
row-lost = Lost
row-abandoned = Given up
ago-just-now = Just now
ago-minutes = { $count } min ago
ago-hours = { $count ->
        [one] 1 hour ago
       *[other] { $count } hours ago
    }
ago-days = { $count ->
        [one] 1 day ago
       *[other] { $count } days ago
    }
ago-years = { $count ->
        [one] 1 year ago
       *[other] { $count } years ago
    }

## A position from elsewhere

study = Analyse a position
study-how = To edit, pick a number under the board and click a cell, or type a digit at the cell. Backspace covers it.
study-clear = Clear
study-clear-tip = Cover every cell
study-all-mines = All mines
brush-ask = Ask
brush-ask-tip = A click asks why, and changes nothing
brush-cover = Cover
brush-cover-tip = A click covers a cell
brush-flag = Flag
brush-number-tip = A click writes this number
