## A position from elsewhere

analyse = Analyse a position
analyse-tab-ask = Analyse
analyse-tab-edit = Edit
analyse-how = Pick a tile and click or drag, or type a digit at a cell. Paint mines to build a board. Or paste a screenshot, or a grid as text.
build-mines =
    { $count ->
        [one] A board with 1 mine
       *[other] A board with { $count } mines
    }
build-play = Play it
build-misfit = The framed numbers, or the total, do not match these mines.
build-fit = Make them match
build-needs-whole = Mines can be painted only on a board that is not cut off.
variation = What if…
variation-lost = That would hit a mine
variation-won = That would win
variations = Moves you tried
variation-how = Click a cell to try a move. Nothing here counts for your records.
variation-name = { $number }. { $first }
variation-name-and-more = { $number }. { $first }, +{ $more }
variation-opens = Open { $place }
variation-chords = Chord { $place }
variation-marks = Flag { $place }
variation-weighing = Working out its chance of winning…
variation-chances-game = Win { $own } (the game: { $main }).
variation-chances-position = Win { $own } (before: { $main }).
variation-chance = Win { $own }.
variation-no-chance = The chance of winning is not known.
variation-clicks-more = Clicks: { $count } more.
variation-clicks-fewer = Clicks: { $count } fewer.
variation-clicks-same = Clicks: about the same.
variation-clicks-wasted = Wastes { $count } clicks.
variation-clicks-best = Wastes no clicks.
variation-worth = { $chances } { $clicks }
variation-to-game = Back to the game
variation-to-position = Back to the start
variation-delete = Delete
variation-delete-tip = Forget these moves, and any that branch from them
variation-solve = Auto-solve from here
variation-solve-tip = See how the solver would go on. The game stays as it was.
suppose = What does this cell hold?
suppose-percent = { $chance }%
suppose-chance = Leave it to chance
suppose-no-chances = Their chances cannot be worked out on this board.
analyse-clear = Cover every cell
analyse-all-mines = All mines
found-by-numbers = This is what the numbers alone prove. Any odds are estimates.
edges = Cut off at
edges-tip = If this is only a part of a board, choose each edge at which it goes on.
cell-out-of-view = out of view
cell-doubtful = may be misread
tile-covered = Covered
tile-flag = A flag
tile-blank = Blank
tile-mine = A mine

## Questions about it

ask-cuts = These numbers fit only if the board goes on past its { $edges }.
ask-cuts-yes = Yes, it is cut off there
ask-cell = What does this cell show?
ask-cell-doubts = { $count ->
        [one] This cell may be misread, so the hints leave it out.
       *[other] The { $count } marked cells may be misread, so the hints leave them out.
    } Your answer goes for all that look the same.
ask-cell-alike = Your answer goes for all the cells that look the same.
ask-total = How many mines in all?
ask-total-confirm = Confirm
ask-total-other = Or { $total }
ask-total-part = Only a part
ask-reading = Is it read right?
ask-also-edges = Confirm only if the picture shows the whole board.
ask-also-cells = That also accepts the marked cells as they are shown.
ask-also-grid = Much of it may be misread, so there are no hints yet. Compare it with the picture first.
ask-total-unknown-usual = That is usual for this size, and is not used until you confirm it. Count the flagged mines too.
ask-total-unknown = Type it in, with the flagged mines too. If this is only a part of a board, choose its cut edges under Edit.
readings-title = Which did you mean?
readings-why = This text can be read in more than one way, and each gives a possible position.
readings-boards = This picture has more than one board.
readings-board = Board { $number }
readings-choose = This one

## A picture

photo = The picture
photo-reading = Reading the picture…
photo-how = If the grid is wrong, mark it yourself. If only a cell is misread, click it in the picture.
follow = Follow my screenshots
follow-tip = Reads each new screenshot on the clipboard, to help with a game in another program. It looks at nothing else, and saves none.
follow-on = Watching the clipboard
follow-how = Copy a screenshot of your game after each move.
follow-ranked = Ranked sites forbid help like this.
follow-shrink = Small window
follow-shrink-tip = Only your game and its marks, on top of other windows
follow-grow = Full window
follow-stop = Stop following
follow-safe =
    { $count ->
        [one] The ticked cell is safe.
       *[other] The { $count } ticked cells are safe.
    }
follow-guess = You must guess. The star is best, and safe { $chance }% of the time.
follow-guess-roughly = No safe cell was found. The star is safe roughly { $chance }% of the time.
follow-unconfirmed = No safe cell yet. Open the full window to confirm the board.
follow-misread = This picture may be misread. Open the full window to check it.
follow-unread = Nothing can be said of this picture yet.
photo-mark = Adjust the grid
photo-mark-how = Drag a box round the cells, or correct the count of columns and rows.
photo-no-board = No board was found in this picture. If it has one, drag a box round its cells.
photo-mark-missed = No grid was found in that box. Drag it again, or give its columns and rows.
photo-mark-done = Done
photo-columns = Columns
photo-rows = Rows
photo-read = Read it

## The board as a picture

copied-picture = The board has been copied as a picture.
files-pictures = Pictures
paste-picture-failed = The pasted picture cannot be opened: { $cause }.
caption-marks = A tick is proved safe, and the outline of a flag is a proved mine.
caption-odds = Small figures are the chance of a mine, in percent.
caption-estimates = Small figures are estimates of the chance of a mine, in percent.
caption-left = { $mines ->
        [one] 1 mine left
       *[other] { $mines } mines left
    }
