window-title = Minewise

## Used on several screens

assistant = Assistant
back = Back
cancel = Cancel
cancel-tip = Stop
close = Close
dismiss = Dismiss
learn = Learn
records = Records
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
click-to-flag = Click to flag
progress = Progress
thinking = Thinking…
figure = { $name }: { $value }
tip-with-keys = { $text } ({ $keys })
step = Step
step-tip = Show the next step, or play the one shown
step-back = Step back
start-playing = Play
stop-playing = Stop playing

## The names of keys

-command = { PLATFORM() ->
        [macos] Cmd
       *[other] Ctrl
    }
key-plain = { $key }
key-shift = Shift+{ $key }
key-command = { -command }+{ $key }
key-command-comma = { -command }+Comma
key-escape = Esc
key-end = End
key-over-cell = { $key } over the cell
key-backspace-over-cell = Backspace over the cell

## A cell, for screen readers

cell-label = Row { $row }, column { $column }: { $facts }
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
cell-letter = letter { $letter }

## The main menu, and files

menu-enter-position = Analyse a position or screenshot
menu-open = Open…
menu-copy-position = Copy the position
menu-copy-code = Copy the board's code
menu-save-position = Save the position…
menu-save-board = Save the board…
menu-save-recording = Save the recording…
menu-settings = Settings…
menu-help = Rules and keys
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
