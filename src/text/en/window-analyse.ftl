## A position from elsewhere

analyse = Analyse a position
analyse-tab-ask = Assistant
analyse-tab-edit = Edit
analyse-how = Pick a tile under the board and click or drag, or type a digit at a cell. You can also paste a screenshot, or a grid as text.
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
photo-how = If a cell is misread, click it in the picture. Paste again at any time, and your settings are kept.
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
