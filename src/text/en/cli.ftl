## The parts of a page of help

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-with-choices = { $text } [possible values: { $choices }]
help-with-default = { $text } [default: { $value }]
help-any-options = OPTIONS
help-a-command = COMMAND
help-a-file = FILE
help-a-folder = DIR
help-a-board = BOARD
help-a-number = N
help-a-cell = X,Y
help-a-first-click = FIRST_CLICK
help-an-effort = EFFORT
help-a-grade = GRADE
help-some-edges = EDGES
help-a-format = FORMAT
help-a-language = LANGUAGE
help-a-date = YYYY-MM-DD
help-a-range = MIN-MAX
help-a-kind = KIND
help-a-value = VALUE

## What each command and flag is for

help-minewise = Minesweeper with an exact solver that explains itself. With no subcommand, opens the window.
help-analyze = Find every safe cell and mine in a position, and the odds of the rest
help-autoplay = Let the solver play whole games, and report how often it wins
help-convert = Write a position, board or recorded game in another format
help-generate = Generate boards, standard or no-guess
help-review = Judge every move of recorded games
help-records = Sum up or export the history of games
help-help = Print this page, or that of a subcommand
help-flag-help = Print help
help-flag-version = Print the version
help-flag-language = The language to speak
help-flag-board = beginner, intermediate, expert, small, wide, tournament-beginner or WxHxM
help-flag-first-click = Whether the first click is only safe, or also opens an area
help-flag-effort = How hard to think about a guess
help-flag-no-guess = Generate only boards that can be won by logic alone
help-flag-mines = The total of mines, for input that does not give it. It confirms that a picture shows the whole board.
help-flag-cut = The edges at which the board goes on out of view: top, right, bottom, left or all, with commas, or none
help-flag-reading = Which one to use, if text has several readings or a picture has several boards
help-window-file = A position, board, screenshot or recorded game to open, or a folder of games to add
help-window-seed = The same seed and first click always give the same board
help-window-hints = Start with proved cells highlighted
help-window-fair-play = Fair play: a forced guess never hits a mine
help-window-strict = Fair play, but a needless guess always hits a mine
help-analyze-file = Positions as .mine text, anything else that the window opens, or - for standard input
help-analyze-json = Print one JSON object for each position
help-analyze-best = Name the cell to open next
help-analyze-guesses = Give the chance of winning, and compare the best guesses
help-analyze-cell = Compare this cell too; implies --guesses, and may be repeated
help-analyze-explain = Give the reason for every proved cell, simplest first
help-analyze-clicks = Give the next click of the cheapest way on, and about how many are left
help-autoplay-clicks = Play for the fewest clicks, and report them
help-review-clicks = With --json, add what each move cost in clicks, and how many Minewise needs
help-review-full = Add that, the fewest clicks, the chances of winning, luck and ratings. It takes seconds a game.
help-autoplay-json = Print the result as JSON
help-autoplay-file = Boards to play in place of new ones: files of boards, lines of codes or of generate's JSON, or - for standard input
help-autoplay-games = How many games to play
help-autoplay-seed = The same seed gives the same boards, which are those of generate [default: random]
help-autoplay-threads = How many threads to play on [default: one for each core]
help-convert-file = Anything that the window opens, or - for standard input
help-convert-to = The format to write
help-convert-json = Write a position or a board code as JSON
help-convert-out = Write to this file, and not to standard output
help-convert-force = Replace that file if it exists
help-generate-json = Print one JSON object for each board
help-generate-count = How many boards to generate
help-generate-bbbv = Only boards whose 3BV is in this range, such as 100-130
help-generate-seed = The same seed gives the same boards [default: random]
help-generate-grade = The hardest technique that a board must need; implies --no-guess
help-generate-start = The first click, counted from 0,0 at the top left [default: near that corner]
help-generate-out = Also write each board to this folder as an .mbf file
help-generate-daily = The daily board of this date
help-puzzle = Make rated puzzles, with their answers
help-puzzle-json = Print one line of JSON for each puzzle
help-puzzle-rating = About how hard, from 400 to 2800
help-puzzle-kind = What to find, if not a mix
help-puzzle-count = How many puzzles
help-puzzle-seed = The same seed gives the same puzzles
help-review-file = An .evf, .evfs, .rawvf, .avf, .rmv or .mvf file, or - for standard input. Several, or a folder, get a line each.
help-review-json = Print the review as JSON
help-records-json = Print every game as a line of JSON
help-records-csv = Print every game as a row of CSV

## Bad usage

usage-bad-value = { $flag } cannot be '{ $value }': { $cause }
usage-choose = choose one of { $choices }
usage-cell = give a column and a row from 0 to 254, such as 3,3
usage-seed = a seed is a whole number from 0 to { $most }
usage-count = give a whole number of at least 1
usage-date = give a real date from the year 2000 on, such as 2027-01-31
usage-bbbv = give the least and the most 3BV, such as 100-130
usage-rating = give a whole number from { $least } to { $most }
usage-mines = give a whole number, 0 or more
usage-cut = give some of top, right, bottom and left, such as top,left, or all, or none
usage-json-format = --json goes only with --to mine or --to code
usage-binary-output = that format is not text: give --out, or redirect the output
usage-threads = give 1 to { $most } threads
usage-start = the start { $cell } is off a board of { $board }
usage-no-value = { $flag } needs a value; see --help
usage-needless-value = { $flag } takes no value, but was given '{ $value }'
usage-missing = { $flag } must be given; see --help
usage-repeated = { $flag } can only be given once
usage-conflict = { $flag } cannot be used with { $other }
usage-unexpected = '{ $argument }' was not expected; see --help
usage-misspelt = '{ $argument }' was not expected; did you mean { $similar }?
usage-misplaced = '{ $argument }' was not expected: the window opens one file, and a subcommand must come first; see --help
usage-no-such-command = '{ $argument }' is not a subcommand; see --help
usage-not-text = an argument is not valid Unicode
usage-other = the arguments cannot be understood; see --help

## Other failures

cli-in-file = { $file }: { $cause }
cli-standard-input = standard input
cli-cannot-open = cannot be opened: { $cause }
cli-cannot-write = cannot be written: { $cause }
cli-exists = it exists already: give --force to replace it
cli-no-output = cannot write the output: { $cause }
cli-no-threads = cannot start the threads: { $cause }
cli-no-window = this build has no window: give a subcommand, or build with the `gui` feature
cli-impossible = impossible position: { $cause }
cli-impossible-unless-cut = impossible position: { $cause }; if the board goes on past its { $edges }, give --cut { $value }
cli-position-has-no-mines = this is a position, which does not say where its mines are: use --to mine
cli-doubtful = These cells may be misread, and count as covered: { $cells }.
cli-doubtful-grid = too much of the picture may be misread for anything to be proved: open it in the window to check the reading, or see `convert --to mine --json`
cli-cell-doubtful = the cell { $cell } may be misread
cli-unsure-edges = The board may go on past its { $edges }. If it is whole, give --cut none.
cli-likely-total = There may be { $total } mines in all. { $why } If that is right and the board is whole, give --mines { $total }.
cli-other-total = Or there may be { $total }.
cli-total-differs = it has a total of { $stated }, but --mines gives { $given }
cli-cut-differs = it is cut off at its { $edges }, but --cut gives none
cli-ambiguous = the text can be read in { $count } ways: { $choices }
cli-several-boards = the picture has { $count ->
        [one] only 1 board
       *[other] { $count } boards
    }: { $choices }
cli-board-at = you mean the { $width }×{ $height } board that begins { $left } pixels from the left and { $top } from the top
cli-reading = give --reading { $number } if { $difference }
cli-readings = { $start }; { $next }
cli-position-not-game = this is a position, not a recorded game
cli-board-not-game = this is a board with no moves, not a recorded game

## Progress bars

cli-games-done = { $done }/{ $total ->
        [one] 1 game
       *[other] { $total } games
    }, { $time } left
cli-boards-done = { $done }/{ $total ->
        [one] 1 board
       *[other] { $total } boards
    }, { $time } left
cli-moves-done = { $done }/{ $total ->
        [one] 1 move
       *[other] { $total } moves
    }, { $time } left

## analyze

cli-proved = Proved: { $safe ->
        [one] 1 safe cell
       *[other] { $safe } safe cells
    } (o) and { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    } (*). A percentage is the chance of a mine.
cli-inexact = Too complex to calculate exactly: some proofs may be missed, and the chances are estimates.
cli-no-total = The total of mines is unknown, so this is what the numbers alone prove, and the chances are estimates. Give it with --mines.
cli-numbers-alone = This is what the numbers alone prove, and the chances are estimates.
cli-cut-off = The board goes on past its { $edges }, so this is what these numbers alone prove, and the chances are estimates.
cli-best-move = Best move: open { $cell }, which is safe.
cli-best-guess = Best guess: { $cell }. Its chance of a mine is { $risk }.
cli-nothing-left = Nothing is left to open.
cli-step = { CAPITAL($technique) }: { $text }

## autoplay

cli-won = Won { $wins } of { $games } on { $board }: { $rate } (95% interval { $low } to { $high })
cli-series = { $guesses } guesses a game, { $seconds } s in all
cli-with-seed = { $series }, seed { $seed }
cli-given-boards = the given boards
cli-not-listed-board = this is neither a board code nor a board as `generate --json` writes it
cli-start-off-board = the start { $cell } is off board { $number }
cli-start-on-mine = the start { $cell } is a mine on board { $number }
read-several-codes = it has { $count } boards or links; give one at a time
read-link-among-positions = a link is not read among positions; send the position as text

## generate

cli-board = Start at { $start } (S). 3BV { $bbbv }, seed { $seed }
cli-puzzle-total = Mines in all, the flagged ones too: { $mines }.
cli-puzzle-cuts = The board goes on past its { $edges }.
cli-puzzle = Rating { $rating }. { $topic }: { $answers }
cli-graded-board = Start at { $start } (S). 3BV { $bbbv }, no guess, { $grade }, seed { $seed }

## records

cli-no-home = there is no home folder, and so no history
cli-history-damaged = some lines of the history are damaged, and were left out
cli-no-records = No games have been played yet.
cli-league-casual = { $board }, { $mode } (assisted, or otherwise setting no record)
cli-league-imported = { $board }, { $mode } (other players)

## review

cli-game = { $board }, { $result } after { $seconds } s
cli-game-in-brief = { $file }: { $board }, { $result }. { $figures }
cli-some-faulty = { $faulty } of { $total } could not be reviewed
cli-figure = { $name } { $value }
cli-figures = { $figures }
cli-tally = Moves: { $counts }
cli-move-open = open { $cell }
cli-move-chord = chord { $cell }
cli-move-flag = flag { $cell }
cli-move-question = question { $cell }
cli-move-clear = clear { $cell }
cli-verdict = { $seconds } s  { $play }: { $verdict }. { $reason }
cli-hesitations = Longest pauses:
cli-hesitation = { $seconds } s  { $play } after { $thought } s of thinking: { $topic }
help-window-effort = How hard the assistant thinks about a guess [default: deep]
help-autoplay-each = Print a line for each game, with the code of its board
usage-no-guess-opens = a no-guess board always opens an area at the first click, so leave out --first-click
cli-played = { $result } after { $guesses ->
        [one] 1 guess
       *[other] { $guesses } guesses
    }: { $code }
cli-replay = To step through a game, run `minewise --effort { $effort } CODE` and use auto-solve.
help-window-desktop = For launchers: show errors on the screen, since no terminal is watching
