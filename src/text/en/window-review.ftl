## A review

review-end = The end of the game
review-opens = Opens the framed cell, after { $seconds } s.
review-chords = Chords on the framed number, after { $seconds } s.
review-flags = Flags the framed cell, after { $seconds } s.
review-questions = Puts a question mark on the framed cell, after { $seconds } s.
review-clears = Takes the mark off the framed cell, after { $seconds } s.
review-find-it = Find it yourself
review-overview = { $board }, { $result }, { $seconds } s
review-player = Played by { $name }
review-hesitations = Longest pauses
review-hesitation = ≈{ $seconds } s: { $topic }
review-judging = Judging each move…
review-place = Move { $number } of { $count }
review-mistakes = Mistakes
review-next-mistake = Next mistake
review-previous-mistake = Previous mistake
review-slider = Move
review-slider-tip = Click or drag to move through the game.
review-summary = Summary
review-graph = Chance of winning, move by move
legend-title = The graph
moment-row = Move { $number }
review-moves = Moves
review-point = After { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }: { $chance }. Click to go there.
review-weighing = Working out your chance of winning at each move…
accuracy-tip = How close your moves came to the best ones: the share of your chance of winning that you keep over ten moves. A needless risk lowers it even if you survive. 98% or more is good.
balance-start-tip = How often Minewise wins from the position that your start gave.
balance-sure-tip = In this mode, correct play always wins.
balance-luck-tip = What chance gave or took: guesses that survived or did not, and numbers that helped or did not.
balance-mistakes-tip = What needless guesses and opening proved mines cost.
balance-over-a-hundred = Every risk counts against you, and surviving it counts as luck. With many risks, both totals can pass 100.
balance-guesses-tip = What your forced guesses cost against the best ones.
balance-end-tip = The lines above add up to this, apart from rounding.
balance-won = At the end (won)
balance-lost = At the end (lost)
balance-left = When you stopped
balance-none = This board is too large or too complex for a chance of winning.
balance-unweighed = { $count ->
        [one] 1 more risky move was not weighed, so its cost counts
       *[other] { $count } more risky moves were not weighed, so their cost counts
    } as luck.
takeaway = One thing to take away
takeaway-learn = Learn “{ $idea }”
takeaway-practise = Practise “{ $idea }”
takeaway-practise-any = Practise your weakest topic
moments-begin = { $count ->
        [one] Replay the key moment
       *[other] Replay { $count } key moments
    }
moments-tip = Each is a question first: what would you open?
moment-place = Key moment { $ordinal } of { $count } · Move { $number }
moment-how = Open a safe cell if there is one, or else the best guess.
legend-chance-tip = How often Minewise wins from each move. The band is the margin of the estimate.
legend-time = Time
legend-time-tip = How long each move took
legend-guess = Good guess
legend-guess-tip = About as good as the best guess
legend-inaccuracy-tip = Cost less than 10% of your winning chances, or was a wrong flag
legend-mistake-tip = Cost 10% to 30% of your winning chances
legend-blunder-tip = Cost 30% or more of your winning chances
summary-blunders = { $count ->
    [one] Blunder
   *[other] Blunders
}
summary-mistakes = { $count ->
    [one] Mistake
   *[other] Mistakes
}
summary-inaccuracies = { $count ->
    [one] Inaccuracy
   *[other] Inaccuracies
}
balance-title = Your chance of winning, in percent
balance-estimate = { $meaning } It is an estimate, good to ± { $margin } percentage points.
review-speed = { $share }×
review-speed-tip = The speed of the replay. Click for slower.
