## Today

today = Today
today-about = A board and three puzzles, in about five minutes.
today-keep-streak = Finish a board or try a puzzle to keep your streak.
today-begun = Today counts for your streak.
today-done = That is all for today. There is a new board tomorrow.
today-puzzles = Three puzzles
today-puzzles-about = Each has one idea, and is picked to suit you.
today-puzzles-state = { $done } of { $count } done · { $rating }
today-solve = Solve puzzles
today-practice = Practice
today-practised = Done for today
today-topics-due = Time to refresh: { $topics }
today-mistakes-due = { $count ->
        [one] 1 position
       *[other] { $count } positions
    } from your own games
streak = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
streak-tip = Days in a row with a daily board, a puzzle or practice. Your best is { $best }.
streak-best-name = Best streak
streak-best-tip = Your most days in a row with a daily board, a puzzle or practice

## The daily board

daily-board = Today's board
daily-about = { CAPITAL($grade) }, { $side }×{ $side }. It needs no guess, and your first try counts.
daily-play = Play it
daily-begun = You have begun it.
daily-given-up = You left your first try unfinished.
daily-won = Won in { $seconds } s
daily-lost = Lost, with { $cleared }% open
daily-with-help = { $result }, with help
daily-copy = Copy result
daily-back = Back to Today
puzzle-skip = Skip, as a miss
puzzle-hint = Hint, as a miss
daily-copied = The result has been copied. Whoever pastes it into Minewise gets the same board.
daily-earlier = Earlier days
daily-first-try = Daily board, { $date }
daily-later-try = Daily board, { $date }: not your first try
daily-too-early = The board of { $date } is not out yet.
daily-share =
    Minewise { $date } · { CAPITAL($grade) }
    { $bar }
    { $result }

## The calendar

date = { $weekday }, { $day } { $month }
month-of-year = { $month } { $year }
month-earlier = Earlier month
month-later = Later month
weekday = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-short = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## Puzzles

puzzles = Puzzles
puzzles-more = More puzzles
puzzles-done = Today's puzzles are done
puzzles-solved = At the first try
puzzles-solved-tip = At the first try and with no hint, of all the rated puzzles that you were given
puzzle-place = Puzzle { $number } of { $count }
puzzle-solved-by = Solved: { $topic }
puzzle-rated = This puzzle is rated { $rating }.
puzzle-help-tip = A hint or a skip counts as a miss.
puzzle-is-cut = The board goes on past the faded cells, which cannot be played.
puzzle-next = Next puzzle
rating = Rating
rating-tip = It rises when you solve a puzzle, the more for a harder one. Ratings run from about 400 to 2800.
rating-is = Your rating: { $rating }
rating-moved = Your rating: { $rating } ({ $change })
rating-none = No rating yet
rating-unsettled = Your rating moves in leaps at first, and settles within about 30 puzzles.
rating-plot = Your rating after each puzzle
rush = Rush
rush-about = Three minutes or three misses, ever harder
rush-state = Solved: { $right } · Misses: { $misses } of { $most }
rush-score = { $right } solved
rush-new-best = { $right } solved: your best yet!
rush-best = Your best rush: { $best }
rush-best-name = Best rush
rush-missed = That was the third miss.
rush-timed-out = The three minutes are up.
my-mistakes = My mistakes
mistake-place = From your games · { $number } of { $count }
mistakes-done = That will do for now
mistakes-left = { $count ->
        [0] You have learnt every one.
        [one] 1 position will come back, to make it stick.
       *[other] { $count } positions will come back, to make them stick.
    }
key-moments = Key moments
moment-played = In the game you chose the framed cell. { $verdict }
moment-verdict = { $name }. { $reason }

## Where the course starts

aim-question = What would you like?
aim-new = I am new to Minesweeper
aim-new-about = Start with what a number means
aim-win = I want to win more
aim-win-about = Patterns, deeper logic, and how to guess
aim-speed = I want to be faster
aim-speed-about = Chording, flagging less, and reading ahead
aim-place-me = Not sure? Try a few puzzles
aim-change = Start somewhere else
placement = Where to start
placement-done = Start at “{ $unit }”
placement-earlier = That was enough to tell. Every other lesson stays open to you.

## Milestones

progress-games = Games
milestones = Milestones
milestones-state = You have { $done } of { $count }. A game counts if it is won without help.
milestone-reached = Milestone: { $milestone }!
milestone-title = A milestone!
milestone-earned = Reached
milestone-to-come = Not reached yet
milestone-win = Win on { $board }
milestone-under = { $board } in under { $seconds } s
milestone-no-flags = No flags (Intermediate or Expert)
milestone-efficient = 100% efficiency (Intermediate or Expert)
milestone-wins = Win { $count } games
milestone-streak = Come { $count } days in a row
milestone-rating = A puzzle rating of { $rating }
milestone-rush = Solve { $count } in a rush
