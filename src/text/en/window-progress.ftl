## Records

records-board = Board
level-best = Best { $seconds } s
level-no-best = No time yet
level-empty = No games yet
level-state = Won { $wins } of { $games }
level-helped = Not for records: won { $wins } of { $games }
trend-faster = Last { $span } wins: { $seconds } s faster
trend-slower = Last { $span } wins: { $seconds } s slower
trend-steady = Last { $span } wins: no change
records-latest = Latest games
records-filter = Which games to plot and list
league = { $board }, { $mode }
records-fair = On your own
records-other = Not for records
records-others = Other players
level-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
total-won-here = Won here
total-won-here-tip = The share of your games in Minewise that you won. Recordings are left out, since few losses are saved.
column-source = Played in
column-player = Player
row-name = { $name }
row-unnamed = No name
row-when-where = { $when }, { $source }
players-all = All players
players-named =
    { $count ->
        [one] { $name } (1 game)
       *[other] { $name } ({ $count } games)
    }
players-nameless =
    { $count ->
        [one] No name (1 game)
       *[other] No name ({ $count } games)
    }
career = Career
career-years = Best time of each year
career-year = Year
career-bbbv = Best time for each 3BV
career-with-flags = With flags
career-time = { $seconds } s
career-seconds = Seconds in a win
career-seconds-key = Estimated. Solid is thinking, and dashed is moving.
career-efficiency = Efficiency, in percent
career-efficiency-key = From your first win to your latest.
records-reading = Reading the history…
records-empty = No games here yet
records-best-times = Best times
records-all-games = All games
total-games = Games
total-won = Won
total-streak = Streak
total-best-streak = Best streak
total-best-time = Best time
total-mean-time = Mean time
total-best-speed = Best 3BV/s
total-best-efficiency = Best efficiency
total-mean-guesses = Guesses per win
plot-win = Win
plot-mean = Mean
column-when = When
column-result = Result
column-guesses = Guesses
row-won = Won
row-won-paused = Won, paused
row-lost = Lost
row-abandoned = Given up
ago-just-now = Just now
ago-minutes = { $count } min ago
ago-hours = { $count ->
        [one] 1 hour ago
       *[other] { $count } hours ago
    }
ago-days = { $count ->
        [one] 1 day ago
       *[other] { $count } days ago
    }
ago-years = { $count ->
        [one] 1 year ago
       *[other] { $count } years ago
    }
records-promise = Finish one, and see your times, your accuracy, and why you lose when you do.
records-play = Play { $board }
row-lost-to = Lost: { $cause }
plot-accuracy = Accuracy in each game, in percent
plot-game = Game
plot-tip = Dots are games, and the line is the mean of the last ten.
column-guesses-tip = The moves that were not proved
total-games-tip = Games on this board and in this mode, those that you gave up too
total-won-tip = The share of those games that you won
total-accuracy-tip = Over all the moves of your last { $games } games. Mistakes and weaker guesses lower it, and bad luck does not. 98% or more is good.
total-unjudged = { $count ->
        [one] 1 game has
       *[other] { $count } games have
    } moves that were too complex to judge. Accuracy leaves them out.
total-streak-tip = Wins since your last loss
total-best-streak-tip = Your longest run of wins
total-best-time-tip = Your fastest win without help, in seconds
total-mean-time-tip = The mean time of your wins, in seconds
total-mean-guesses-tip = The mean number of guesses in the games that you won
losses-title = Why you lost (last { $games ->
        [one] game
       *[other] { $games } games
    })
records-best-no-flag = Best times without flags
records-some-games = { $count } of { $games } games
records-measure = Measure
records-from = from
records-to = to
records-not-a-number = A limit must be a number.
records-kind-all = All games
records-kind-wins = Wins
records-kind-no-flag = No flags
average = Last { $span }
average-tip = The mean over the last { $span } wins, of the games that are chosen here
plot-wins = { $measure } in each win
column-when-tip = When the game ended. Click a heading to sort by it.

## In and out

export-csv = Export as a spreadsheet (CSV)…
export-json = Export as JSON…
import = Add recordings
menu-import = Add recordings…
import-how = Choose a folder of recordings from another program, or drop one on the window.
recordings = Recordings
names-question = Which of these names are yours?
names-why = Your games count for your bests, and show what to practise. Other players' games are kept apart, to review and race.
names-search = Find among all { $count }
names-done = Show my games
names-none = None of them
watch = Watch a folder
menu-watch = Watch a folder…
path-watch = Watch
watch-title = New games
watch-why = Choose the folder where another program saves your games. Each new one is then added and reviewed as you finish it. Nothing in the folder is changed.
watch-state = Games are added as they are saved in { $path }
watch-stop = Stop watching
watch-failed = New games in { $path } are not being added: { $cause }.
importing = Reading the recordings…
importing-count = Reading the recordings: { $done } of { $total }
import-stop = Stop
import-faults = { $count ->
        [one] Not added: { $cause }.
       *[other] { $count } files were not added. The first is { $cause }.
    }
path-import = Add
path-import-field = The folder
