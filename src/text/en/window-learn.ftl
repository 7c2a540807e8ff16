## The course

course-about = From what a number means to how to guess.
course-start = Start the course
course-continue = Continue the course
course-start-here = start here
course-when-logic-ends = when logic ends
course-level = Level in { $topic }
course-score = { $right } of { $answers } right
practise = Practise
practise-weakest = Drills on your weakest topic: { $topic }
practise-missed = Begins with { $count ->
        [one] 1 missed move
       *[other] { $count } missed moves
    } from your own games
lesson = Lesson
lesson-on = Lesson: { $topic }
drill = Drill
drill-on = Drill: { $topic }

## A lesson or a drill

lesson-place = Lesson { $number } of { $count }
drill-score = Drill: { $right } right, { $wrong } wrong
drill-read-lesson = Read the lesson
missed-source = From one of your games
missed-title = A safe cell was here
exercise-finding = Finding a position…
exercise-unusable = No exercise can be made from this position.
exercise-refused = Not that one. The board shows why. Try again.
exercise-solved = Solved!
exercise-skip = Skip
exercise-finish = Finish
exercise-next-lesson = Next lesson
exercise-another = Another
exercise-drill-this = Drill this
