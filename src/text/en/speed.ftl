## Where the seconds and the clicks went

split-moving = Moving
split-moving-tip = Bringing the pointer to each cell and clicking, at your usual pace in this game. It is an estimate.
split-thinking = Thinking
split-thinking-tip = All the time between clicks that your hand did not need. It is an estimate.
split-wasted = Wasted clicks
split-wasted-tip = Moving and clicking, for the clicks that achieved nothing. It is an estimate.
pause-for-left = { $pattern }, left for later
pause-for-guess = a guess
pause-for-search = finding where to go on
pause-for-single = one number
pause-for-ahead-why = This click was easy. The pause before it went on “{ $pattern }” at the dashed cell, which you played right after.
pause-for-left-why = Before this you paused at the dashed cell, where “{ $pattern }” led on, and then went elsewhere.
pause-for-search-why = Nothing simple was left around the dashed cell, so the pause went on finding where to go on.
waste-clicks = Wasted clicks
waste-clicks-tip = Clicks that opened nothing and put no first flag on a mine
waste-flags = Unused flags
waste-flags-tip = Right flags that no chord needed. Each cost a click.
waste-chords = Chords would save
waste-chords-tip = The clicks that a chord would have saved, where single numbers proved its mines and you opened its cells one by one
waste-click = The click at the cross was wasted.
waste-flag = No chord needed this flag, so it cost a click.
waste-chord = You opened { $opens } cells around the circled number one by one. { $flags ->
        [0] A chord
        [one] One flag and a chord
       *[other] { $flags } flags and a chord
    } would have saved { $saved ->
        [one] 1 click
       *[other] { $saved } clicks
    }.
cli-split = Seconds, as estimated: { $parts }
cli-slowest = Slowest patterns:
cli-pattern-time = { $seconds } s  { $pattern }, { $count ->
        [one] once
       *[other] { $count } times
    }
cli-economy = Clicks that could be spared, of the { $clicks } made: { $kinds }
cli-missed-chord = { $seconds } s  a chord on { $cell } would have saved { $saved }
review-tab-speed = Speed
speed-seconds = Where the seconds went
speed-clicks = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }
speed-against-par = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }, against a par of { $par }
speed-par-minimum = That is the proved minimum for the whole board. Par knows where the mines are.
speed-par-found = That is the fewest found for the whole board. Par knows where the mines are.
speed-missed-chord = Move { $number }: a chord would save { $saved }
speed-route = Play par’s route
speed-route-stop = Back to the review
speed-route-place = Par’s click { $number } of { $count }
speed-race = Race the ghost
speed-race-tip = Play this board again while this game runs beside you. It sets no record.
patterns-title = Slowest patterns
patterns-of-games = Slowest patterns, over { $games ->
        [one] 1 game
       *[other] { $games } games
    }
patterns-time = { $pattern }: ≈{ $seconds } s
patterns-time-a-game = { $pattern }: ≈{ $seconds } s a game
patterns-tip = It came up { $count ->
        [one] once
       *[other] { $count } times
    }, and took about { $seconds } s of thinking each time.
patterns-drill = Timed drill
pause-for-run = a run of { $count } numbers
pause-for-run-why = The pause went on the dashed cell, which you played right after. It takes { $count } numbers in a row to prove, with no flags to remember them by.
route-opens = Next, par opens the framed cell.
route-chords = Next, par chords on the framed number.
route-flags = Next, par flags the framed cell.
route-done = The board is clear.
route-knows = Par knows where the mines are, so it makes clicks that no player could prove safe.
pause-for-run-here = It takes { $count } numbers in a row to prove this cell, with no flags to remember them by.
