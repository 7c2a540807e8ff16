# Each lesson has a title and numbered paragraphs.

lesson-numbers = What a number means
lesson-numbers-1 = Some covered cells hide mines. You win by opening all the others.
lesson-numbers-2 = A number tells how many mines touch it: beside it, above, below or diagonally. A blank cell touches none.
lesson-numbers-3 = Find a 1 that touches only one covered cell. That cell must be its mine. Any other 1 that touches this mine can have no second, so the rest of its neighbours are safe.

lesson-filled = Just enough cells
lesson-filled-1 = When a number has exactly as many covered neighbours as it needs, they are all mines.
lesson-filled-2 = Look at the corners of the covered area first. That is where numbers touch the fewest cells.

lesson-satisfied = Satisfied numbers
lesson-satisfied-1 = When a number already touches all its mines, its other neighbours are safe. From here on, the obvious mines are flagged for you.
lesson-satisfied-2 = Once the flags around a number match it, click the number itself to open all the rest. This is called a chord, and it is how fast players move.

lesson-one-one = The 1-1 pattern
lesson-one-one-1 = Sometimes no number decides anything alone. Then compare two that touch the same cells.
lesson-one-one-2 = If all the covered cells of one 1 also touch a second 1, the first one's mine satisfies both. Any further cell of the second 1 is safe.
lesson-one-one-3 = Look for it where a row of covered cells starts at the edge of the board.

lesson-one-two = The 1-2 pattern
lesson-one-two-1 = A 1 and a 2 stand side by side along a wall. The 1 allows only one mine in the cells that they share, so the 2 must find its other mine somewhere else.
lesson-one-two-2 = If it has just one cell of its own, that cell is a mine. The cell on the far side of the 1 is safe.

lesson-one-two-one = The 1-2-1 pattern
lesson-one-two-one-1 = Along a straight wall, 1-2-1 is a 1-2 from each side.
lesson-one-two-one-2 = The 2's mines cannot be next to each other, or one of the 1s would touch both. So the mines face the 1s, and the cell that faces the 2 is safe.

lesson-one-two-two-one = The 1-2-2-1 pattern
lesson-one-two-two-one-1 = Along a straight wall, read 1-2-2-1 as a 1-2 from each end.
lesson-one-two-two-one-2 = The mines face the 2s. That satisfies all four numbers, so every other cell that they touch is safe.

lesson-reduction = Subtracting known mines
lesson-reduction-1 = A 3 that touches one known mine needs only two more, so it acts like a 2.
lesson-reduction-2 = Subtract the flags from each number, and the patterns you know turn up everywhere: 2-3-2 becomes 1-2-1, and 2-1 can become 1-1.

lesson-hole = Holes
lesson-hole-1 = A number stands in a gap in the wall, with a covered cell on each side of it. The number behind it touches just those two cells.
lesson-hole-2 = The mine of the number behind is in one of the two. If the number in the gap needs no more than that, every cell beyond the gap is safe.

lesson-triangle = Triangles
lesson-triangle-1 = The cells that two numbers share need not lie in a line. 1-1 and 1-2 work just as well round a bend.
lesson-triangle-2 = Pick a number that needs one mine, and trace its covered cells. Does a neighbour touch them all?

lesson-corner = Corners
lesson-corner-1 = At a corner of the open area, one number has a neighbour on each arm, and one cell that neither of them touches.
lesson-corner-2 = In 1-3-1 the arms give at most one mine each, so the corner cell is the third. In 2-2-2 they give at least one each, so the corner cell is safe.

lesson-between = Between two numbers
lesson-between-1 = The idea of the corner works anywhere. Take a number whose cells overlap with two others.
lesson-between-2 = Add up the least that those two must give it. If that is all it needs, its other cells are safe. Or add up the most that they can give. If that only just leaves enough, its other cells are mines.

lesson-chain = Chains
lesson-chain-1 = When no pattern fits, pick a cell and suppose that it is a mine, or that it is safe.
lesson-chain-2 = Follow what that forces, one number at a time. If you reach a number that cannot be met, the supposition was wrong, and you have proved the opposite.
lesson-chain-3 = Good cells to start from belong to a pair that holds exactly one mine.

lesson-contradiction = Contradiction
lesson-contradiction-1 = This is a chain with a longer reach. While you follow a supposition, use the patterns too.
lesson-contradiction-2 = After the first step two numbers may form a 1-1 or a 1-2 that was not there before. Or one may need more from their shared cells than the other allows.

lesson-mine-count = Counting the mines
lesson-mine-count-1 = Near the end, the counter is one more clue.
lesson-mine-count-2 = Pick numbers that share no covered cell, and add up the mines that they still need. If that is all the mines left, every cell that they do not touch is safe.

lesson-guessing = How to guess
lesson-guessing-1 = Sometimes nothing is provable. Check the mine count first, and then guess well.
lesson-guessing-2 = A number that needs 1 mine from 4 cells is a better bet than one that needs 1 from 2. For a cell that touches no number, share the mines that are left among such cells.
lesson-guessing-3 = Between equals, choose a cell whose number will tell you something: corners are the likeliest to open an area. Take a true 50/50 at once, since waiting cannot help.

## Exercises

exercise-clear-board = Open every safe cell. Right-click, or press F, to flag a mine.
exercise-one-move = Open a safe cell, or flag a mine.
exercise-safe-cell = Open a cell that is provably safe.
exercise-safest-guess = No cell is safe. Open one with the lowest risk.
exercise-lowest-risk-title = Lowest risk
exercise-lowest-risk = The risk of { $cell } is { $risk }, and none is lower.
exercise-right-title = Right
exercise-is-safe-title = That cell is safe
exercise-is-mine-title = That is a mine
exercise-safer-title = There is a safer cell
exercise-safer = The risk of { $cell } is { $risk }, and another has only { $lowest }.
exercise-unproved-title = Not proved
exercise-example-mine = The example now shown fits every number, and it has a mine in { $cell }.
exercise-example-safe = The example now shown fits every number, and it has no mine in { $cell }.
