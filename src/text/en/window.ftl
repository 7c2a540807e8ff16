window-title = Minewise

## Used on several screens

back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
learn = Learn
play = Play
place-progress = Progress
details = Details
whole-board = Show the whole board
sheet-raise = Show more
sheet-lower = Show less
seconds-short = { $seconds } s
review = Review
menu = Menu
new-game = New game
previous-game = Go back to the earlier game
undo = Undo
redo = Redo
width = Width
height = Height
mines = Mines
mines-left = Mines left
seconds = Seconds
click-to-flag = Plant flags
progress = Progress
thinking = Thinking…
figure = { $name }: { $value }
tip-with-keys = { $text } ({ $keys })
step = Step
step-tip = Show the next step, or play the one shown
step-back = Step back
start-playing = Play
stop-playing = Stop

## The names of keys

-command = { PLATFORM() ->
        [macos] Cmd
       *[other] Ctrl
    }
key-plain = { $key }
key-shift = Shift+{ $key }
key-command = { -command }+{ $key }
key-escape = Esc
key-end = End
key-home = Home
key-space = Space
key-enter = Enter
key-tab = Tab
key-backspace = Backspace
key-comma = Comma
key-period = Full stop
key-up = Up arrow
key-down = Down arrow
key-left = Left arrow
key-right = Right arrow

## A cell, for screen readers

cell-label = Row { $row }, column { $column }: { $facts }
cell-place = row { $row } column { $column }
cell-named = named in the explanation
cell-wrong-answer = your wrong answer
cell-hidden = hidden
cell-number = { $number ->
        [0] empty
       *[other] { $number }
    }
cell-covered = covered
cell-flagged = flagged
cell-questioned = question mark
cell-mine = mine
cell-exploded = exploded mine
cell-wrong-flag = wrong flag
cell-proved-safe = safe
cell-proved-mine = a mine
cell-risk = { $risk } risk
cell-start = start here
cell-mine-in-layout = a mine in the layout shown

## The main menu, and files

menu-open = Open…
menu-analyse = Analyse a position
menu-share = Share…
share = Share
share-picture = A picture
share-picture-about = The board as it looks now, with any hints
share-position = The position
share-position-about = What is on show, as text, with no hidden mines
share-board = The board
share-board-about = The same mines, for someone else to play
share-recording = The game
share-recording-about = A recording of every move, to replay or review
share-copy = Copy
share-link = Copy a link
share-set-site = Share it as a link…
share-puzzle = The puzzle
share-puzzle-about = For someone else to solve, from its start
share-day = The daily board
share-day-about = The same day's board, with nothing given away
copied-link = The link has been copied.
link-failed = The link cannot be opened: { $cause }.
link-game-too-long = This game is too long for a link. Save it as a file.
link-no-puzzle = its puzzle has no answer
link-unknown = it is mistyped, or for a newer Minewise
puzzle-linked = A shared puzzle
puzzle-unrated = Not rated
share-gives-away = It shows where the mines are, so this game would set no record.
share-save = Save as { $suffix }…
menu-settings = Settings…
files-minesweeper = Minesweeper files
files-all = All files
files-positions = Positions
files-boards = Boards
files-recordings = Recordings
path-open-title = Open a file
path-open = Open
path-open-field = Path of the file
path-save-title = Save a file
path-save = Save
path-save-field = Path of the new { $suffix } file
path-why = No file dialog could be opened, so the path must be typed.

## Notices

copied-position = The position has been copied as text.
copied-code = The board's code has been copied. Paste it into Minewise to play.
saved = Saved { $path }.
save-failed = { $path } cannot be saved: { $cause }.
save-would-replace = { $path } already exists, so nothing was saved.
open-failed = { $path }: { $cause }.
paste-failed = The pasted text cannot be opened: { $cause }.
no-home = There is no home folder, so nothing will be saved.
worker-failed = Some work in the background stopped on a fault in Minewise. Your game is not affected. The fault: { $cause }
font-missing = No font on this system can draw { $language }, so Minewise is in English. Install { $fonts }, and start it again.

## Why the window cannot open

launch-no-display = there is no display to open the window on; `minewise --help` lists what works without one
launch-no-library = cannot open the window: the system library { $library } is missing
launch-no-xlib = cannot open the window: libX11, libXcursor or libXi is missing
launch-no-opengl = cannot open the window: OpenGL is not available; a graphics driver or Mesa provides it
launch-unreachable = cannot open the window: the display cannot be reached; check DISPLAY or WAYLAND_DISPLAY
launch-failed = cannot open the window: { $cause }
launch-crashed = the window has closed because of a fault in Minewise: { $cause }

## Terms of the game: the word as sentences have it, and what it means

term-known = I know this now
term-chord = chord
term-chord-means = To chord is to click a number whose mines are all flagged. It opens the rest of its neighbours.
term-accuracy-means = Accuracy is how close your moves came to the best ones. Luck does not count, and 98% is good.
term-layout = layout
term-layout-means = A layout is one way to place the mines that fits every number.
term-fifty-fifty = 50/50
term-fifty-fifty-means = In a 50/50 the mines fit in two ways, and no number can ever tell which.
term-bbbv-means = 3BV is the fewest clicks that clear a board without flags, and so how much work it is.
