## The course

course-start = Start the course
course-continue = Continue
course-next-lesson = Next lesson
course-next-game = Checkpoint
course-warm-up = Time to refresh
course-warm-up-topics = { $topics }
course-complete = Course complete
course-keep-sharp = Keep sharp with a round of drills
course-progress = { $done } of { $count } done
course-level = Mastery: { $level }%
course-here = You are here
course-done = Done
course-not-begun = Not begun
unit-state = Unit { $number } · { $done } of { $count } done
course-in-drills = In drills: { $right } of { $count } right
course-in-games = In your games: { $right } of { $count } right
course-earlier = Earlier, in drills and games: { $right } of { $count } right
course-due = Mastery: { $level }% · Time to practise again
course-level-how = The ring shows your mastery. Right answers fill it, and wrong ones take some away.
checkpoint-about-graded = A real game that needs no guess, only what you have learned so far. Win it without help.
checkpoint-about-plain = A standard game, in which you may have to guess. Even the best play often loses, so expect a few tries. Win it without help.
checkpoint-passed = You have won this game, or a harder one, without help.
checkpoint-play = Play
practise = Practise
practise-weakest = Drills on your weakest topic: { $topic }
practise-due = { $count ->
        [one] 1 topic is
       *[other] { $count } topics are
    } due again
lesson = Lesson
drill = Drill

## A lesson

lesson-place = { $unit } · Lesson { $number }
lesson-try = Your turn
lesson-see-example = See the example again
lesson-done = Lesson complete!
lesson-start-drill = Practise it
slide-next = Next
slide-previous = Previous
gallery-tip = Point at a picture to see it on the board.
gallery-picture = A layout with mines in { $cells }

## A round of drills

round-place = Drill { $number } of { $count } · Goal: { $goal } at the first try
round-place-short = Drill { $number } of { $count }
round-passed = Round won!
round-missed = Not there yet
round-score = { $right } of { $count } at the first try. The goal was { $goal }.
round-level = { $topic }: your mastery was { $before }%, and is now { $now }%.
round-another = Another round
drill-read-lesson = Open the lesson
exercise-finding = Finding a position…
exercise-skip = Skip
exercise-try-again = Try again
exercise-skip-tip = Counts as a miss in this round, and leaves your mastery alone
drill-timed = Timed
round-pace = A typical answer took { $seconds } s. Your best is { $best } s.
round-pace-best = A typical answer took { $seconds } s, your best yet.
