## Verdicts on moves: a name, and a sentence

verdict-first-click-name = first click
verdict-first-click = Nothing is known before the first click.
verdict-fast-start-name = fast start
verdict-fast-start = This click came before you could read the first numbers. It is a gamble for speed, not a mistake of logic.
verdict-proven-name = proved
verdict-proven = The numbers proved this move.
verdict-forced-guess-name = forced guess
verdict-forced-guess = No cell could be proved safe. The risk was { $risk }; the lowest was { $lowest }.
verdict-forced-guess-safest = No cell could be proved safe. The risk was { $risk }, and no other was lower.
verdict-needless-guess-name = needless guess
verdict-needless-guess = The risk there was { $risk }, while another cell could be proved safe.
verdict-needless-uncounted = That cell was a guess, while another could be proved safe. Its risk is too complex to calculate.
verdict-needless-guess-lead-in = How a safe cell could be proved:
verdict-provable-mine-name = proved mine
verdict-provable-mine = The numbers proved that cell to be a mine.
verdict-wrong-flag-name = wrong flag
verdict-wrong-flag = There is no mine under that flag.
verdict-unproven-flag-name = unproved flag
verdict-unproven-flag = That is a mine, but nothing proved it yet.
verdict-unsettled-flag = That mine was not proved yet, and in fair play an unproved mine can still move.
verdict-fifty-fifty = No number could ever settle this 50/50, so taking it early cost nothing.
verdict-note-name = note
verdict-note = Taking a flag off, placing a question mark, or flagging before the first click risks nothing.
verdict-unjudged-name = unjudged
verdict-unjudged = The position was too complex to judge in the time allowed.
verdict-risky-cell = The risk was in { $cell }, which the chord opened.
# The verdicts that a tally does not list one by one.
verdict-other-name = other

## What a move cost

rating-best = Best guess
rating-good = Good guess
rating-harmless = Harmless
rating-inaccuracy = Inaccuracy
rating-mistake = Mistake
rating-blunder = Blunder
toll = Your chance of winning was { $before }. This move lowered it by { $points } percentage points.
toll-too-small = What that cost is too small to measure.
toll-nothing = It cost nothing: the best play wins no more often.

## Why a game was lost

downfall-provable-mine = You opened a cell that the numbers proved to be a mine.
downfall-needless-guess = You guessed while another cell could be proved safe.
downfall-wrong-flag = You chorded beside a flag that was wrong.
downfall-weaker-guess = You had to guess, but another cell was much better.
downfall-forced-guess = You had to guess, and it was a mine.
downfall-fast-start = One of your first, blind clicks hit a mine.

## An answer at a key moment

marking-safe = Right: your answer can be proved safe.
marking-good-guess = Right: no cell can be proved safe, and no guess is clearly better. Its risk is { $risk }.
marking-fifty-fifty = Good: no number can ever settle this 50/50, so you may guess it now.
marking-mine = The numbers prove that cell to be a mine. Try another.
marking-needless = The risk there is { $risk }, and another cell can be proved safe. Try again.
marking-weak-guess = Its risk is { $risk }. A better guess adds { $points } percentage points to your chance of winning. Try again.
marking-too-hard = This position is too complex to judge that cell.

## The one thing to learn. $idea is the title of a lesson.

takeaway-needless = Look for a safe cell before you guess. At move { $number }, “{ $idea }” would have found one.
takeaway-haste = At move { $number } you guessed while another cell could be proved safe. That saves time, but loses games.
takeaway-mine = Check a cell before you open it. At move { $number } you opened one that the numbers proved a mine, by “{ $idea }”.
takeaway-flag = Flag only what is proved. At move { $number }, “{ $idea }” proved that cell safe.
takeaway-chord = A chord trusts your flags. At move { $number } you chorded beside one that was not proved.
takeaway-guess = Not all guesses are equal. At move { $number } there was a better one, and “{ $idea }” teaches how to find it.
takeaway-unproved = Flag and open only what the numbers prove.
takeaway-unlucky = No mistake was found. You had to guess, and luck was against you.
takeaway-fast-start = A fast start saves time, but loses games. To win more often, look before your second click.
takeaway-slowest = No mistake was found. What took you longest was “{ $cause }”: about { $seconds } s in all.
takeaway-sound = No mistake was found. A harder board would have more to teach you.

## The summary of a game

toll-title = { $rating }: { $verdict }
weaker-guess = weaker guess
accuracy = Accuracy
accuracy-scale = An accuracy of 98% or more is good. The best play scores 100%.
accuracy-partial = { $count ->
        [one] 1 move was
       *[other] { $count } moves were
    } too complex to judge, which the accuracy leaves out.
accuracy-unknown = { $count ->
        [one] 1 move was
       *[other] { $count } moves were
    } too complex to judge, so there is no accuracy.
unjudged-moves = Unjudged moves
fast-start = Fast start: { $count ->
        [one] 1 blind click, which loses
       *[other] { $count } blind clicks, which lose
    } about { $risk } of games. Accuracy leaves it out.
cli-fatal-fault = { $title }. That move lost the game.
chance-of-winning = Chance of winning
balance-start = After the first click
balance-fast-start = After the fast start
balance-luck = Luck
balance-mistakes = Needless risks
balance-guesses = Weaker guesses
losses-missed = What you missed most was “{ $idea }”, in { $count ->
        [one] 1 lost game
       *[other] { $count } lost games
    }.
losses-chords = A chord trusts your flags, so flag only what is proved.
losses-guesses = You lose most often on guesses that you had to make. Nobody wins them all, but better guesses win more.
