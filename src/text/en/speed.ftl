## Where the seconds and the clicks went

split-moving = Moving
split-moving-tip = Bringing the pointer to each cell and clicking, at your usual pace in this game. It is an estimate.
split-thinking = Thinking
split-thinking-tip = The time between clicks that was not spent moving. It is an estimate.
split-wasted = Wasted clicks
split-wasted-tip = Moving and clicking, for the clicks that achieved nothing. It is an estimate.
pause-for-left = { $pattern }, left for later
pause-for-guess = a guess
pause-for-search = looking for a move
pause-for-runs = numbers in a row
pause-for-single = one number
pause-for-ahead-why = This click was easy. You spent the pause on “{ $pattern }” at the dashed cell, which you played right after.
pause-for-left-why = You paused at the dashed cell, which “{ $pattern }” would have solved, and then moved away.
pause-for-search-why = Nothing easy was left near the dashed cell, so you spent the pause looking for a move.
waste-clicks = Wasted clicks
waste-clicks-tip = Clicks that opened nothing and flagged no new mine
waste-flags = Unused flags
waste-flags-tip = Correct flags that no chord used. Each cost a click.
waste-chords = Chords would save
waste-chords-tip = The clicks that chords would have saved, where you opened a number's neighbours one by one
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
cli-slowest = What the thinking went on:
cli-cause-time = { $seconds } s  { $cause }, { $count ->
        [one] once
       *[other] { $count } times
    }
cli-economy = Clicks that could be saved, of the { $clicks } made: { $kinds }
cli-costly-click = { $seconds } s  { $play } cost about { $cost }
cli-next-click = Next click: { $play }. { $reason }
cli-clicks-left = Clicks left: about { $left }
cli-clicks-a-win = { $clicks } clicks a win, at an efficiency of { $efficiency }
review-tab-speed = Speed
speed-seconds = Where the seconds went
speed-clicks = { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }
speed-against-par = Your clicks: { $clicks }. Fewest: { $par }.
speed-par-minimum = The proved minimum, for someone who knows where the mines are.
speed-par-found = The fewest found, for someone who knows where the mines are.
speed-route = Show fewest clicks
speed-route-stop = Back to the review
speed-route-place = Click { $number } of { $count }
speed-race = Race the ghost
speed-race-tip = Play this board again, against a replay of this game. It sets no record.
causes-title = What you thought about
causes-of-games = What you think about, over your last { $games ->
        [one] game
       *[other] { $games } games
    } on any board
causes-time = ≈{ $seconds } s: { $cause }
causes-time-a-game = ≈{ $seconds } s a game: { $cause }
causes-tip = It came up { $count ->
        [one] once
       *[other] { $count } times
    }, and took about { $seconds } s of thinking each time.
causes-drill = Timed drill
pause-for-run = { $count } numbers in a row
pause-for-run-why = You spent the pause on the dashed cell, which you played right after. Proving it takes { $count } numbers in a row, with no flags to help.
route-opens = Next: open the framed cell.
route-chords = Next: chord on the framed number.
route-flags = Next: flag the framed cell.
route-done = The board is clear.
route-knows = This solution knows where the mines are, so a player could not prove all its clicks safe.
pause-for-run-here = Proving this cell takes { $count } numbers in a row, with no flags to help.

## The fewest clicks, from what is on show

aim-help-with = Help me to
aim-winning = Win
aim-clicks = Save clicks
ask-otherwise = And otherwise?
clicks-area = The cheapest move is in the frame.
clicks-chord-title = Chord
clicks-open-title = One click
clicks-chord = { $flags ->
        [0] A chord on { $number } opens
        [one] One flag and a chord on { $number } open
       *[other] { $flags } flags and a chord on { $number } open
    } { $opens } cells
clicks-saves = { $chord }: { $saved ->
        [one] one click
       *[other] { $saved } clicks
    } saved.
clicks-invests = { $chord }. That saves nothing yet, but it sets up the next chords.
clicks-blank = Open { $cell }: it is a blank, which opens its neighbours for nothing.
clicks-likely-blank = Open { $cell }: it may be a blank, which would open its neighbours for nothing.
clicks-site = Open { $cell }: its number may give a chord that pays.
clicks-lone = Open { $cell }: nothing is likely to reach it for less.
clicks-look = Open { $cell }: its number will help to find the cheap way on.
clicks-otherwise = Another way
clicks-by-chord = A chord on { $number }
clicks-by-opening = Opening { $cell } first
clicks-as-good = { $other } is about as good.
clicks-dearer = { $other } would cost about { $cost } clicks more over the game, on average.
clicks-move-cost = That cost about { $cost } clicks more than the cheapest move.
clicks-total = About { $cost } of your clicks could have been saved.
clicks-engine = Without seeing the mines, Minewise needs { $engine }. Move by move, yours cost about { $cost } extra.
clicks-other = Order and choice of moves
clicks-other-tip = Cells that a later blank or chord would have opened, and chords that were not the best. Moves shows each.
clicks-moment = It was one of your costliest clicks.
clicks-replay = { $count ->
        [one] Replay the costliest click
       *[other] Replay the { $count } costliest clicks
    }
pick-cheapest = Make the move that leaves the fewest clicks.
pick-in-frame = In the frame, make the move that leaves the fewest clicks.
pick-idle-flag = The best move needs no flag there.
pick-dearer = That is safe, but costs about { $cost } clicks more.
pick-cheaper-exists = That is safe, but there is a cheaper way.
lesson-cheapest = The cheapest click
lesson-cheapest-1 = You cannot see the mines, so you cannot know the shortest way. But some moves leave fewer clicks than others, on average.
lesson-cheapest-2 = Open a likely blank first. Open a safe cell if its number may give a better chord. And leave the cells that a chord or a blank will open for nothing.
rule-cheapest = Try likely blanks first, and the cells that you may chord from. Leave what a chord or a blank will open for nothing.
checkpoint-efficient = Win on { $board } at { $percent }% efficiency
checkpoint-about-efficient = An easy board that needs no guess. To pass, waste no click and find chords that pay. Time does not count.
checkpoint-too-many = You took { $clicks } clicks. For the checkpoint's { $percent }%, this board allowed { $most }.
