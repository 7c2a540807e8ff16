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
review-moments = Key moments
review-moves = Moves
review-point = After { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }: { $chance }. Click to go there.
review-weighing = Working out your chance of winning at each point…
accuracy-tip = How much of your chance of winning you keep over ten moves, on average. Any risk beyond the best move’s lowers it, whether you survive or not. 98% or more is good.
balance-start-tip = How often Minewise wins from the position that your start gave.
balance-sure-tip = In this mode, sound play always wins.
balance-luck-tip = The points that chance gave or took: guesses that survived or did not, and numbers that helped or did not.
balance-mistakes-tip = The points that needless guesses and provable mines cost.
balance-over-a-hundred = Luck gives back the points of each risk that you survive, so the sums can pass 100.
balance-guesses-tip = The points that your forced guesses cost against the best ones.
balance-end-tip = The lines above add up to this, apart from rounding.
balance-won = At the end (won)
balance-lost = At the end (lost)
balance-left = When you stopped
balance-none = This board is too large or too tangled for a chance of winning.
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
moment-question = Which cell would you open?
moment-how = Click it on the board. Find a safe cell if there is one, or else the best guess.
moment-in-the-game = In the game
moment-next = Next key moment
moment-finish = Back to the summary
legend-chance-tip = How often Minewise wins from each point. The band around the line is the margin of the estimate.
legend-time = Time
legend-time-tip = How long each move took
legend-guess = Guess
legend-guess-tip = A guess that cost nothing that could be measured
legend-inaccuracy-tip = A move that gave up less than 10% of your chance of winning, or a wrong flag
legend-mistake-tip = A move that gave up 10% to 30% of your chance of winning
legend-blunder-tip = A move that gave up 30% or more of your chance of winning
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
balance-title = Your chance of winning, in points
balance-estimate = { $meaning } It is an estimate, good to ± { $margin } points.
moment-see-game = See what you played
review-speed = { $share }×
review-speed-tip = The speed of the replay. Click for slower.
