# Each error is a clause, which its caller frames or makes a sentence of.

## Boards and layouts

spec-side = a board has 1 to 255 cells a side, not { $side }
spec-too-many-mines = a board of { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } holds at most { $most ->
        [one] 1 mine
       *[other] { $most } mines
    }, not { $mines }
spec-unreadable = a board is WIDTHxHEIGHTxMINES, such as 30x16x99, or one of beginner, intermediate, expert, small, wide and tournament-beginner
layout-off-board = the mine at { $cell } is off the board
layout-repeated = the mine at { $cell } is listed twice
layout-count = the board should hold { $expected ->
        [one] 1 mine
       *[other] { $expected } mines
    }, but holds { $found }
undealable = no board of { $board } without a guess was found: try fewer mines
undealable-grade = no { $grade } board of { $board } without a guess was found: try another grade, size or number of mines
undealable-bbbv = no board of { $board } with a 3BV of { $range } was found: such boards are too rare, so widen the range

## Positions that no layout fits

impossible-starved = the { $number } at { $cell } touches { $covered ->
        [one] 1 covered cell
       *[other] { $covered } covered cells
    }, too few for its mines
impossible-clash = the numbers at { $cells } contradict each other
impossible-wide-clash = the numbers at { $cells } and { $more } more contradict each other
impossible-one-total = the mine total is { $mines }, but the numbers fit only a total of { $most }
impossible-skipped-total = the mine total is { $mines }, and the numbers fit some totals from { $fewest } to { $most }, but not that one
impossible-total = the mine total is { $mines }, but the numbers fit only totals from { $fewest } to { $most }
impossible-unlocated = no layout fits both the numbers and the mine total

## Where a file is faulty

at-line = line { $line }: { $cause }
at-column = line { $line }, column { $column }: { $cause }
at-row = row { $row } of the grid from line { $line }: { $cause }
at-byte = byte { $offset }: { $cause }
at-game = game { $number }: { $cause }

## Files of any format

read-system = cannot be read: { $cause }
read-empty = it is empty
read-too-large = it is larger than the limit of { $megabytes } MB
read-unknown-format = this is not a .mine, .mbf, .evf, .evfs, .rawvf, .avf, .rmv or .mvf file, nor a picture, a grid or a board code
read-long-line = the line is longer than { $limit } characters
read-cut-in-header = the file is cut short in the header
read-cut-in-board = the file is cut short in the board
read-cut-in-mines = the file is cut short in the list of mines
read-cut-in-summary = the file ends without the summary of its game
read-cut-in-events = the file is cut short in the events
read-cut-in-checksum = the file is cut short in the checksum
read-too-many-events = the recording has more than { $limit } events

## Positions as text

read-no-position = no position found: one begins with a line such as 30x16x99
read-endless-junk = the text goes on and on with no position in it
read-bad-header = '{ $text }' is not a width, a height and a number of mines, such as 30x16x99
read-too-many-rows = the header gives { $height ->
        [one] 1 row
       *[other] { $height } rows
    }, but there are more
read-too-few-rows = the header gives { $height ->
        [one] 1 row
       *[other] { $height } rows
    }, but the position ends after { $found }
read-row-length = the row has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but the header gives { $width }
read-not-a-cell = '{ $letter }' is not a cell: use 0 to 8, H for covered or F for a flag
read-partial = this is a partial board, with a cut or with no total
read-several-positions = the text holds { $count } positions, and only 'minewise analyze' takes so many

## Grids in other forms

read-long-text = text of more than { $megabytes } MB is read only as .mine positions, and this has none
read-uneven-row = the row has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but the others have { $width }
read-other-size = the grid below is { $width } by { $height }, which is not what this line says
read-words-among-rows = this line stands between two rows, but is not a row
read-unknown-symbol = it is not clear what '{ $text }' stands for: use 0 to 8, H for covered or F for a flag
read-damaged-address = the address is cut short or mistyped

# How one reading of a grid differs from the others.
reading-clauses = { $clauses }
reading-grid = the grid is { $width } by { $height }, from line { $line }
reading-position = it is position { $number }
reading-symbol = '{ $text }'
reading-empty-cell = an empty cell
reading-covered = { $symbol } is covered
reading-blank = { $symbol } is open and blank
reading-flag = { $symbol } is a flag

## Layouts and board codes

read-after-mines = the file goes on after its { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
read-damaged-code = the board code is cut short or mistyped
link-damaged = part of it is missing or mistyped
link-too-long = it is longer than any that Minewise makes
link-for-window = this link is not to a board, a position or a game; paste it into the window
read-bad-start = the board code starts on a mine or off the board

## Recordings

read-evf-version = this is EVF version { $version }, and only 0 to { $newest } can be read
read-zero-cell-size = the cells are 0 pixels wide
read-recursive-mode = games with recursive chording or flagging cannot be replayed
read-event-code = { $code } is not an event code
read-several-games = this is a set of { $count } games: give the file's name to 'minewise review', or open it in the window
read-not-recorded-as = it does not start as an { $format } recording does
read-avf-level = { $level } is not one of AVF's levels, which are 3 to 6
read-rmv-version = this is RMV version { $version }, and only 1 and 2 can be read
read-mvf-release = this is from a release of Minesweeper Clone other than 0.97, 2006 and 2007
read-nothing-opened = no cell is opened in the recording
folder-no-recordings = the folder has no .evf, .evfs, .rawvf, .avf, .rmv or .mvf files
folder-too-many-recordings = the folder has more than the limit of { $limit } recordings
folder-too-many-files = the folder has more than the limit of { $limit } files and subfolders
read-not-whole = the { $key } must be a whole number, not '{ $value }'
read-not-positive = the { $key } must be a positive number, not '{ $value }'
read-no-board = the file ends before its 'Board:' line
read-no-size = the board comes before its 'Width:' and 'Height:' lines
read-board-rows = the board should have { $height ->
        [one] 1 row
       *[other] { $height } rows
    }, but ends after { $found }
read-not-a-time = '{ $text }' is not a time
read-no-pixel = the event has no pixel position, such as (24 18)
read-setting = a game played with '{ $text }' has other rules, and cannot be replayed
read-board-changes = the mines change here, and only one game on one board can be replayed
read-open-at-start = a cell is open before any click, and such a game cannot be replayed

## Stored data

store-set-aside = { $path } was damaged, so it has been set aside as { $copy }
store-newer = { $path } is from a newer version of Minewise, so it is left alone and not updated
store-unreadable = { $path } cannot be read: { $cause }
store-unwritable = { $path } cannot be saved: { $cause }
store-no-room = Minewise has no room left to store your games. You can play on, and a backup will still hold them
store-moves-unsaved = this game has not been saved yet
store-moves-lost = the moves of this game are missing from { $path }, or damaged
store-crashed = a bug in Minewise has interrupted saving, so the latest changes may not be stored
store-recovered = Saving works again, and everything is now stored.
idle-click = the click on { $cell } would change nothing
