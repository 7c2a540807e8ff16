## A position from elsewhere

study = Analyse a position
study-how = To edit, pick a number under the board and click a cell, or type a digit at the cell. Backspace covers it.
study-clear = Clear
study-clear-tip = Cover every cell
study-all-mines = All mines
brush-ask = Ask
brush-ask-tip = A click asks why, and changes nothing
brush-cover = Cover
brush-cover-tip = A click covers a cell
brush-flag = Flag
brush-number-tip = A click writes this number
