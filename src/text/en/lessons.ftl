# A lesson's numbered lines are about its board in `course/lessons.txt`, and its rule holds on any.
# $a to $d are links to numbers. A technique's title is its name in `proofs.ftl`.

unit-first-steps = First steps
unit-patterns = Patterns
unit-hidden-patterns = Hidden patterns
unit-deep-logic = Deep logic
unit-guessing = Guessing

checkpoint-graded = Win on { $board }: no-guess, { $grade }
checkpoint-plain = Win on { $board }: may need guesses

lesson-idea-title = The idea
lesson-proof-title = Working it out

## First steps

lesson-numbers = What a number means
lesson-numbers-1 = Some covered cells hide mines. You win by opening all the others.
lesson-numbers-2 = A number counts the mines in the cells that touch it, diagonals included. { CAPITAL($a) } touches { $cells }, so two of those three are mines. A blank cell touches none.
rule-numbers = If a 1 has only one covered neighbour, that is its mine. Any other 1 that touches that mine needs no more, so its other neighbours are safe.

lesson-filled-1 = The easiest mines to find are where the covered area sticks out.
lesson-filled-2 = Count the covered cells that touch { $a }. How many must be mines?
rule-filled = When a number has just as many covered neighbours as it shows, they are all mines.

lesson-satisfied-1 = From now on, the mines that you can find by counting are flagged for you.
lesson-satisfied-2 = { CAPITAL($a) } touches a flag. Can it have another mine?
rule-satisfied = When a number already touches all its mines, its other neighbours are safe.

lesson-chording = Chording
lesson-chording-1 = { CAPITAL($a) } touches a flag, so its three other covered neighbours are safe.
lesson-chording-2 = Click the number itself, or middle-click it, and all three open at once. That is a chord. A chord trusts your flags: in a real game, a wrong flag makes it open a mine.
rule-chording = Once a number's mines are all flagged, click it to open its other neighbours. The middle button does that too.

## Patterns

lesson-one-one-1 = Here no number decides anything alone. So compare two that touch the same cells.
lesson-one-one-2 = { CAPITAL($a) } is at the edge, and touches two covered cells. { CAPITAL($b) } touches the same two, and a third.
rule-one-one = If a 1 touches all the covered cells of another 1, they share their mine. Its other cells are safe. Look for this at the edge of the board.

lesson-one-two-1 = { CAPITAL($a) } faces a wall: a straight row of covered cells. It touches three, and shares two with { $b }.
lesson-one-two-2 = Those two cannot both be mines. So where is the 2's other mine?
rule-one-two = Where a 1 and a 2 share covered cells, only one of those is a mine. If the 2 has just one other cell, that is a mine, and the cells that only the 1 touches are safe. Look along walls first.

lesson-one-two-one-1 = { CAPITAL($a) } stands between { $b } and { $c }, along a wall of covered cells.
lesson-one-two-one-2 = That is a 1-2 from each side, and the answer is always the same.
rule-one-two-one = In a 1-2-1 along a wall, the mines face the 1s. The cell that faces the 2 is safe.

lesson-one-two-two-one-1 = { CAPITAL($b) }, { $a }, { $c } and { $d } stand in a row along a wall.
lesson-one-two-two-one-2 = Read them as a 1-2 from each end.
rule-one-two-two-one = In a 1-2-2-1 along a wall, the mines face the 2s. The other cells that the four numbers touch are safe.

## Hidden patterns

lesson-reduction-1 = Subtract 1 from a number for each flag that it touches. That is called reduction.
lesson-reduction-2 = { CAPITAL($a) }, { $b } and { $c } read 2-2-1. But the first touches a flag, so they act like a 1-2-1.
rule-reduction = Subtract from each number the flags that it touches. Then look for 1-1, 1-2, 1-2-1 and 1-2-2-1 in what is left.

lesson-hole-1 = { CAPITAL($b) } stands in a hole in the wall, with one covered cell above it and one below.
lesson-hole-2 = { CAPITAL($a) } touches only those two cells, so one of them is a mine. The 1 in the hole touches that mine too.
rule-hole = If the number in a hole needs no more mines than the number at its entrance, the cells beyond the hole are safe.

## Deep logic

lesson-triangle-1 = The cells that two numbers share need not lie in a line.
lesson-triangle-2 = { CAPITAL($a) } touches three covered cells, round a bend. { CAPITAL($b) } touches all three as well.
rule-triangle = 1-1 and 1-2 work round a bend too. Trace the covered cells of one number, and see which of them a neighbour shares.

lesson-corner-1 = { CAPITAL($a) } is at a corner of the open area. It shares two covered cells with { $b }, and two with { $c }.
lesson-corner-2 = Only it touches its fifth covered cell, on the diagonal.
rule-corner = At a 1-3-1 corner, the diagonal cell is a mine. At a 2-2-2 corner, it is safe. Subtract any flags first.

lesson-between-1 = { CAPITAL($a) } touches four covered cells. It shares two with { $b }, and the other two with { $c }.
lesson-between-2 = Each pair can hold only one mine, and the 2 needs two. So each pair holds exactly one.
rule-between = Find a number that shares cells with two others. Work out the most and the fewest mines that each shared group can hold, and compare the sum with the number.

lesson-chain-1 = No pattern fits this board. So pick a cell, and suppose that it is a mine.
lesson-chain-2 = Follow what that forces, from number to number. If a number gets too many or too few mines, the cell is safe.
rule-chain = Suppose that a cell is a mine, or safe, and follow it from number to number. If a number cannot be right, the opposite is true.

lesson-contradiction-1 = This begins like a chain: suppose that a cell is a mine.
lesson-contradiction-2 = But here no single number takes you further. You need a pattern that the supposed mine has made.
rule-contradiction = Suppose that a cell is a mine, or safe, and go on with patterns as well as single numbers. If a number cannot be right, the opposite is true.

lesson-mine-count-1 = The counter above the board says that two mines are left. Near the end, that is one more clue.
lesson-mine-count-2 = { CAPITAL($a) } and { $b } each need one more mine, and they share no cell.
rule-mine-count = Pick numbers that share no covered cell, and add up the mines that they still need. Compare that with the counter: the other cells may be all safe, or all mines.

## Guessing. $best and $other are links to cells, and $risk and $theirs are their risks.

lesson-layouts = Counting layouts
lesson-layouts-1 = Sometimes no cell can be proved safe, and you must guess. Some guesses are far better than others.
lesson-layouts-2 = A layout is one way to place all the mines that fits every number. Find them all, and count how often { $best } is a mine, and how often { $other }.
rule-layouts = List the layouts that fit the numbers and the mine counter. The cell that is a mine in the fewest is the safest.

lesson-away = Away from numbers
lesson-away-1 = No number touches { $away }. The mines that no number needs are spread over them, so all have the same risk.
lesson-away-2 = It can feel wiser to stay beside a number. Work out both risks first: is { $best } safer, or { $other }?
rule-away = Subtract from the counter the mines that the numbers need, and share the rest among the cells that touch no number. Compare that risk with the lowest beside a number. If away is safer, choose a corner.

lesson-corners = Corners and edges
lesson-corners-1 = { CAPITAL($best) } and { $other } touch no number, so they have the same risk: { $risk }.
lesson-corners-2 = But you hope for an opening: a blank, which opens all its neighbours. That takes three safe neighbours in a corner, five on an edge and eight in the middle.
rule-corners = Of equally safe cells away from the numbers, take the likeliest blank: a corner, or else an edge. Between two, choose the one whose neighbours are less likely to be mines.

lesson-progress = Making progress
lesson-progress-1 = { CAPITAL($best) } and { $other } have the same risk: { $risk }. But surviving is only half of a good guess.
lesson-progress-2 = A guess makes progress when its number proves another cell safe. Without progress, you must guess again at once.
rule-progress = Of the safest cells, take the one whose number is likeliest to prove another cell safe.

lesson-fifty-fifty = 50/50s
shape-pair-title = The pair
shape-pair = One of { $cells } is a mine. Every number that touches one touches the other too, so nothing can ever tell which. That is a true 50/50.
shape-square-title = The square
shape-square = Two of { $cells } are mines, on one diagonal or the other. Both fit every number.
shape-row-title = The row
shape-row = Along this wall, every second one of { $cells } is a mine, starting with the first or the second. Only a guess can tell which.
lesson-fifty-fifty-1 = On this board, { $best } makes a true 50/50 with { $rest }. You cannot avoid that guess.
lesson-fifty-fifty-2 = { CAPITAL($other) } is safer, at { $theirs }. But take the 50/50 first: its number may save you the other guess.
rule-fifty-fifty = If no number can ever settle a 50/50, take it first. Waiting cannot help it, and its number may help elsewhere.

lesson-dead = Dead cells
lesson-dead-1 = { CAPITAL($other) } has a risk of { $theirs }, and no cell is safer. But if it is safe, it is sure to show { advice-a-number }. A cell that can show only one number is dead.
lesson-dead-2 = Its number would tell you nothing. { CAPITAL($best) }, at { $risk }, has a number worth seeing.
rule-dead = Skip any cell that can show only one number. Take the safest of the others.

lesson-endgame = Small endgames
lesson-endgame-1 = With only a few layouts left, you can be exact. Follow each guess to the end, and count the layouts that it wins.
lesson-endgame-2 = The rules so far would pick { $other }, at { $theirs }. See what happens with { $best }, at { $risk }.
rule-endgame = Sort the layouts by the number that a cell would show, and count how many you would go on to win. The safest cell does not always win the most.

## One guess against another

guess-compare-title = The two compared
guess-layouts = There are { $layouts } layouts, all equally likely. { CAPITAL($best) } is a mine in { $own } of them, and { $other } in { $theirs }.
guess-same-risk = { CAPITAL($best) } and { $other } have the same risk: { $risk }.
guess-risks = The risk of { $best } is { $more }, and that of { $other } is { $less }.
guess-weigh-title = Where the risks come from
guess-ways = Beside the numbers, mines can lie in { $ways } ways. The rest of the counter's { $left } go anywhere in the { $cells } cells that touch no number. That makes { $layouts } layouts.
guess-near-risk = { CAPITAL($cell) } is a mine in { $mined } of them: { $mined } ÷ { $layouts } = { $risk }.
guess-away-risk = On average, the mines left over come to { $rest }. So the risk of { $cell } is { $rest } ÷ { $cells }, or { $risk }.
guess-shelf-ways = { $held } here and { $rest } left over: { $weight ->
        [one] 1 layout
       *[other] { $weight } layouts
    } each
guess-fifty-fifty = { CAPITAL($best) } makes a true 50/50 with { $rest }. You must take that risk anyway, so its number costs nothing extra.
guess-dead = But { $other } is dead: it can show only { advice-a-number }.
guess-zeros = With { $own } neighbours, { $best } is a blank { $more } of the time. With { $theirs }, { $other } is one { $less } of the time.
guess-progress = { CAPITAL($best) } proves another cell safe { $more } of the time, and { $other } only { $less }.
guess-later = The difference is in the guesses that each leaves for later.
guess-wins = With best play, { $best } wins { $more } of the time and { $other } { $less }.
guess-equals = { COUNT($equals) ->
        [one] { CAPITAL($equals) } is
       *[other] { CAPITAL($equals) } are
    } just as good as { $best }.
guess-follow-best-title = After the best guess
guess-follow-other-title = After the weaker guess
guess-follow = Sort the layouts by what { $cell } shows, and play on in each group. You win { $sum } of the { $layouts }, against { $theirs } with { $other }.
guess-shelf-frees = Shows { advice-a-number }, with progress: { $wins } of { $count } won
guess-shelf-stuck = Shows { advice-a-number }, no progress: { $wins } of { $count } won
guess-shelf-dead = Shows { advice-a-number }, as it must: { $wins } of { $count } won
guess-shelf-mine = Is a mine: { $count } lost

## Exercises

exercise-clear-board = Open every safe cell. Right-click, or press F, to flag a mine.
exercise-clear-by-chords = Clear the board with flags and chords alone.
exercise-one-move = Open a safe cell, or flag a mine.
exercise-one-chord = Chord on a number whose mines are all flagged.
exercise-safe-cell = Open a cell that can be proved safe.
exercise-safe-cells = Open { $count } safe cells. The numbers that open will help.
exercise-more-cells = Right. Open { $count } more.
exercise-mine = Flag one more cell that must be a mine.
exercise-best-guess = No cell can be proved safe. Open one with the best chance of winning.
exercise-solved = Solved!
exercise-is-best = Right! No guess wins more often.
exercise-is-weaker = Another guess wins more often. Try again.
exercise-is-safe = That cell needs no flag: it is safe.
exercise-is-mine = That is a mine.
exercise-unproved = Nothing proves that yet.
exercise-not-a-chord = That cell is safe. Open it by a chord: click a number beside it that has all its flags.
exercise-example-title = It could be like this
exercise-example-mine = The mines now shown fit every number, and one of them is in { $cell }.
exercise-example-safe = The mines now shown fit every number, and none of them is in { $cell }.

## Speed

unit-speed = Speed
lesson-pay = When to chord
lesson-pay-1 = The { $count } ticked cells are safe. Opened one by one, they take { $count } clicks.
lesson-pay-2 = A chord costs one click, and one more for each flag that it needs. It saves clicks when it opens more cells than that, or when its flag serves a second chord.
rule-pay = Count the flags that a chord needs, and add one. Chord if it opens more cells than that. Look for a flag that several numbers share.
lesson-slide = The 1.5 click
lesson-slide-1 = A flag and then a chord is the most common pair of moves, and you can make them as one.
lesson-slide-2 = A flag goes down as soon as you press the right button. So there is no need to let go before the chord. This takes a mouse with two buttons.
rule-slide = Press the right button on the mine and hold it. Slide to the number, press the left button too, and let both go.
lesson-less = Flagging less
lesson-less-1 = Here { $mines } mines and { $count } safe cells can be proved. Flagging all those mines would take { $mines } clicks, and open nothing.
lesson-less-2 = You win by opening cells. A flag helps only if a chord will use it, so just remember the other mines.
rule-less = Flag a mine only for a chord that saves clicks. Otherwise just open the safe cells.
lesson-ahead = Reading ahead
lesson-ahead-1 = A slow player clicks, waits for the number, and only then looks for the next move.
lesson-ahead-2 = A fast one already knows the next few. Here the cells that you click stay covered, so you must find them all from the numbers shown.
rule-ahead = Before you click, follow each mine to all the numbers that touch it. Find all the safe cells, and then open them without stopping.
lesson-run = Numbers in a row
lesson-run-1 = Without flags, a safe cell often takes several numbers: some give mines, and the last is satisfied by them.
lesson-run-2 = Fast players spend more time on this than on all the patterns together. Keep each mine in your head, and carry it to the next number.
rule-run = Start at a number that has just as many covered cells. Keep its mines in your head, and look for a number that they satisfy.
lesson-find = Finding a move
lesson-find-1 = When nothing is left where you were working, there is often an easy move somewhere else.
lesson-find-2 = Run your eye along the edge of what is open, in one direction. Stop only at a number that has all its flags.
rule-find = Follow the edge of what is open in one direction, and look for a number that has all its flags and still touches a covered cell.
sprint-within = Open the ticked cells in { $most } clicks. Used: { $used }.
sprint-slide = Open the ticked cells with a 1.5 click.
sprint-find = Click all { $count } safe cells. Found: { $found }.
sprint-too-many = It can be done in { $most } clicks. See how, and try again.
sprint-not-a-slide = That is safe, but keep the right button down from the flag to the chord. Try again.
sprint-answer-title = The quick way
sprint-answer-chords = Flag { $flags }, and chord on { $numbers }.
sprint-answer-slide = Press the right button on { $flags }, and hold it. Slide to { $numbers }, press the left button, and let both go.
sprint-answer-singles = Open { $cells } with a plain click each.
sprint-answer-sum = That is { $clicks } clicks for { $count } cells.
sprint-answer-ahead = The outlined flags are mines found by counting. They prove { $count } cells safe, with no new number needed.
