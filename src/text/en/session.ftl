## Why a game sets no record

standing-assisted = assisted
standing-known-board = known board
standing-flag-rule = win by flagging
standing-chosen-bbbv = the 3BV was chosen
standing-imported = imported

## What a game can be best in

best-time = time
best-speed = 3BV/s
best-efficiency = efficiency
best-no-flag-time = no-flag time
best-no-flag-speed = no-flag 3BV/s
best-no-flag-efficiency = no-flag efficiency

## The guesses of a game of fair play

fair-guesses = { $count ->
        [0] no guesses
        [one] 1 guess
       *[other] { $count } guesses
    }
fair-guesses-needless = { $count ->
        [one] 1 guess
       *[other] { $count } guesses
    }, { $needless } needless
fair-guesses-unjudged = { $guesses }; { $count ->
        [one] 1 move
       *[other] { $count } moves
    } too complex to judge

## Recordings that are added to the history

import-added = { $added ->
        [one] 1 game was
       *[other] { $added } games were
    } added to Progress.
import-added-repeats = { $added ->
        [0] No games were
        [one] 1 game was
       *[other] { $added } games were
    } added to Progress. { $repeats ->
        [one] 1 was
       *[other] { $repeats } were
    } there already.
import-unsaved = { $unsaved ->
        [one] 1 game
       *[other] { $unsaved } games
    } could not be saved in Progress. Added: { $added }.

## A race against a recording

ghost-beaten = You beat the ghost by { $seconds } s!
ghost-ahead = The ghost was { $seconds } s faster
ghost-outlasted = The ghost never finished
