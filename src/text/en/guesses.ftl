## The table of guesses

guesses-exact = Chance of winning: { $chance } with best play, by a search of every layout.
guesses-estimate = Chance of winning: { $chance }, from simulated games on { $layouts } layouts.
guesses-no-figure = This position is too complex to calculate a chance of winning.
guesses-no-total = A chance of winning needs the whole board and its total of mines.
guesses-column-cell = Cell
guesses-column-risk = Risk
guesses-column-progress = Progress
guesses-column-win = Win
guesses-marks = { $marks }
guesses-mark-best = best
guesses-mark-equal = as good
guesses-mark-safest = safest
guesses-mark-dead = dead
guesses-mark-fifty-fifty = 50/50
guesses-not-all = Only the most promising cells were compared. --cell X,Y adds any other.
guesses-cell-off-board = --cell { $cell } is off the board
guesses-cell-open = --cell { $cell } is already open

## The best guess

advice-title = Best guess
# $rank is `safest`, `nearly` if some cell is a trifle safer, or `other`.
advice-try = { $rank ->
    [safest] Try { $cell }. Its risk is { $risk }, and no cell is safer.
    [nearly] Try { $cell }. Its risk is { $risk }, and no cell is much safer.
   *[other] Try { $cell }. Its risk is { $risk }.
}
advice-try-roughly = Try { $cell }. Its risk is roughly { $risk }.
advice-estimate = This position is too complex to calculate exactly, so that is an estimate.
advice-no-total = The number of mines is unknown, so that estimate assumes one mine in five cells.
advice-a-number = { $number ->
    [8] an 8
   *[other] a { $number }
}
advice-one-number = It makes progress { $progress } of the time: { advice-a-number } proves { $safe } safe.
advice-mostly-one-number = It makes progress { $progress } of the time, nearly always with { advice-a-number }, which proves { $safe } safe.
advice-sure-progress = If it is safe, progress is certain: whatever it shows proves { $safe } safe.
advice-numbers = It makes progress { $progress } of the time, most often with { advice-a-number } ({ $chance }), which proves { $safe } safe.
advice-fifty-fifty-title = A true 50/50
advice-fifty-fifty = { COUNT($rest) ->
    [one] Either { $cell } or { $rest } is a mine, and no number can ever tell which.
   *[other] The mines in { $cell } and { $rest } fit in two ways, and no number can ever tell which.
}
advice-fifty-fifty-now = Waiting cannot help, so open { $cell } now.
advice-fifty-fifty-now-helps = Waiting cannot help, so open { $cell } now. If it is safe, its number may help elsewhere.
advice-free-try = No number can ever tell it apart from { $partner }. If either is a mine, you must guess between them anyway, so trying now costs nothing.
advice-walled-in = Mines cut it and { $rest } off from the rest of the board, so nothing elsewhere can help. Starting here gives the best chance of clearing them: { $chance }.
advice-only-puts-off = { CAPITAL($other) } is safer, at { $risk }, but would only delay a guess that you must make.
brief-title = Nothing can be proved
brief-title-inexact = No safe cell was found
brief-safety = Best guess: { $cell }. It is safe { $safety } of the time.
brief-roughly = Best guess: { $cell }. It is safe roughly { $safety } of the time.
brief-wins = Best guess: { $cell }. It is safe { $safety } of the time, and with best play you win { $chance } from here.
brief-wins-about = Best guess: { $cell }. It is safe { $safety } of the time, and you win about { $chance } from here.
brief-fifty-fifty = It makes a 50/50 with { $rest }, so waiting cannot help.
brief-safest = No cell is safer.
brief-safest-and-telling = No cell is safer, and { $progress } of the time its number proves another cell safe.
brief-telling = It is not the safest, but { $progress } of the time its number proves another cell safe.
brief-by-outcome = It is not the safest, but the rest of the game goes better after it.
brief-rival = { CAPITAL($cell) } is safe { $safety } of the time. The best guess is { $best }.
brief-rival-roughly = { CAPITAL($cell) } is safe roughly { $safety } of the time. The best guess is { $best }.

## Another cell against the best

advice-equal-title = Equally good
advice-worse-title = A weaker guess
advice-unrated-title = Against the best guess
advice-rival = Compare { $cell } with the best guess, { $best }.
advice-rival-needless = { CAPITAL($cell) } has a risk of { $risk }, while { $best } is safe and may tell you more first.
# The subject of a drawback. $lean is `safer`, `riskier` or `level`.
advice-other = { $lean ->
    [safer] { CAPITAL($other) } is safer, at { $risk }, but it
    [riskier] { CAPITAL($other) } is riskier, at { $risk }, and it
   *[level] { CAPITAL($other) } has about the same risk, but it
}
advice-dead = { advice-other } can show only { advice-a-number }, so it would tell you nothing.
advice-pocket = { advice-other } is sealed off with { $pocket }, so it cannot help elsewhere. Leave those cells for last: the mine count may solve them.
advice-no-progress = { advice-other } can never prove another cell safe, which { $best } does { $more } of the time.
advice-less-progress = { advice-other } makes progress only { $less } of the time, against { $more } for { $best }.
advice-dead-ends = { advice-other } can lead nowhere: { $chance } of the time, the only cells that it proves safe tell you nothing.
advice-fewer-cells = { advice-other } proves fewer cells safe when it makes progress: { $less } on average, against { $more } for { $best }.
advice-worse-next = { advice-other } leaves a worse guess when it makes no progress: a risk of { $higher } on average, against { $lower } after { $best }.
advice-safer = { CAPITAL($other) } is safer, at { $risk }.
advice-riskier = { CAPITAL($other) } is riskier: { $risk }, against { $lower } for { $best }.
advice-riskier-for-progress = { CAPITAL($other) } makes progress more often ({ $progress }), but is riskier: { $risk }, against { $lower } for { $best }.
# $despite is `yes` after a sentence that spoke against the other cell.
advice-both = { $despite ->
    [yes] Overall, { $best } and { $other }
   *[no] { CAPITAL($best) } and { $other }
}
advice-equal-exactly = { advice-both } are equally good: with best play, each wins { $chance } of the time.
advice-equal-in-playouts = { advice-both } seem equally good: in simulated games, their chances of winning differ by { $gap } percentage points.
advice-leans = Simulated games favour { $other } by { $points } percentage points, too little to be sure.
advice-wins-exactly = With best play, { $best } wins { $more } of the time and { $other } { $less }.
advice-wins-in-playouts = In simulated games, the chance of winning is { $points } percentage points higher with { $best } than with { $other }.
advice-only-the-search = Risk and progress alone do not explain that. The evidence is a search of every layout.
advice-only-the-playouts = Risk and progress alone do not explain that. Simulated games are the only evidence.
advice-by-search = A search of every layout shows that { $best } wins at least as often.
advice-by-estimate = The assistant estimates that { $best } wins more often, but has no simple reason.

## A guess that was made

hindsight-title = Your guess
hindsight-sound-title = A good guess
hindsight-unlucky-title = Bad luck
hindsight-costly-title = There was a better move
hindsight-best = { CAPITAL($cell) } was the best guess. Its risk was { $risk }, and your chance of winning { $chance }.
hindsight-solvers-own = The assistant would have tried { $cell } too. This position is too complex to calculate a chance of winning.
hindsight-fifty-fifty = This guess could not be avoided, and you chose as well as possible.
hindsight-equal = Your guess, { $cell }, had a risk of { $risk }. It was as good as the assistant's choice, { $best }.
hindsight-cost = Guessing { $cell } instead of { $best } lowered your chance of winning by { $points } percentage points.
hindsight-needless = You took a risk of { $risk } on { $cell }, while { $best } was safe.
hindsight-unrated = You tried { $cell }, where the assistant would have tried { $best }. This position is too complex to calculate what that cost.
hindsight-bad-luck = That was bad luck, not a mistake.

## Where a risk comes from

odds-title = Why { $risk }?
odds-ways = The mines around { $cell } can lie in { $ways } ways. { COUNT($shares) ->
    [one] It is a mine in one of them, whose share is { $risk }.
   *[other] It is a mine in { COUNT($shares) } of them, whose shares of { $shares } add up to { $risk }.
}
odds-way = { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}{ $arrangements ->
    [one] { "" }
   *[other] , { $arrangements } arrangements
}
odds-even = Each way takes the same number of mines, so all are equally likely.
odds-even-arrangements = Moving mines within their groups gives { $all } arrangements in all, and it is a mine in { $mined }. Each takes the same number of mines, so all are equally likely.
odds-arrangements = A way counts once for each arrangement of the mines within its groups.
odds-mines-fewer = { $fewer ->
    [one] 1 mine
   *[other] { $fewer } mines
}
odds-fewer-weigh-more = An arrangement of { odds-mines-fewer } is { $times } times as likely as one of { $more }. It leaves more mines for the rest of the board, where they fit in { $times } times as many ways.
odds-more-weigh-more = An arrangement of { odds-mines-fewer } is { $times } times less likely than one of { $more }. The rest of the board is crowded, and has fewer ways to hold the extra mines.
odds-weigh-alike = An arrangement of { odds-mines-fewer } is about as likely as one of { $more }, since the rest of the board can make up the total in about as many ways.
odds-weights = So the ways weigh { $weights }, and { $mined } ÷ { $all } = { $risk }.
odds-few-layouts = Just { $all } layouts fit the whole board, all equally likely, and it is a mine in { $mined } of them.
odds-even-further = Followed further along the numbers, each way takes as many mines and fits as many layouts as any other.
odds-in-part = The numbers further along take part too: a way's share counts every layout of the whole board that goes with it.
odds-thrift = Along these numbers, the likeliest way takes { $likeliest } mines on average and the rarest { $rarest }. Fewer mines here are likelier, about { $times } times for each: the rest of the board has more ways to hold them.
odds-crowding = Along these numbers, the likeliest way takes { $likeliest } mines on average and the rarest { $rarest }. More mines here are likelier, about { $times } times for each: the rest of the board is crowded.
odds-away = { $cells ->
    [one] { CAPITAL($cell) } is the only undecided cell that touches no number.
   *[other] { CAPITAL($cell) } is one of { $cells } cells that touch no number, so all have the same risk.
}
odds-left = { $left ->
    [one] One mine is not yet proved
   *[other] { $left } mines are not yet proved
}
odds-away-all = { odds-left }, and no number says where: { $left } ÷ { $cells } = { $risk }.
odds-away-frontier = { odds-left }. The { $frontier } undecided cells beside numbers hold { $held } on average.
odds-away-rest = That leaves { $rest }, and { $rest } ÷ { $cells } = { $risk }.

## What a number would bring

outcome-mines = { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}
outcome-wins = Wins the game
outcome-frees = Proves { $safe ->
    [one] 1 cell
   *[other] { $safe } cells
} safe{ $mines ->
    [0] { "" }
   *[other] , and { outcome-mines }
}
outcome-frees-none = { $mines ->
    [0] Proves nothing new
   *[other] Proves { outcome-mines }
}
outcome-stuck = { outcome-frees-none }; next risk at least { $risk }
