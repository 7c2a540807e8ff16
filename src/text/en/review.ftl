## Verdicts on moves: a name, and a sentence

verdict-first-click-name = first click
verdict-first-click = Nothing is known before the first click.
verdict-proven-name = proven
verdict-proven = The numbers proved this move.
verdict-forced-guess-name = forced guess
verdict-forced-guess = No cell was safe. The risk taken was { $risk }; the lowest was { $lowest }.
verdict-forced-guess-safest = No cell was safe. The risk was { $risk }, and no other was lower.
verdict-needless-guess-name = needless guess
verdict-needless-guess = That cell had a { $risk } risk, while another was provably safe.
verdict-needless-guess-lead-in = The safe move that was there:
verdict-provable-mine-name = provable mine
verdict-provable-mine = The numbers proved that cell to be a mine.
verdict-wrong-flag-name = wrong flag
verdict-wrong-flag = There is no mine under that flag.
verdict-unproven-flag-name = unproven flag
verdict-unproven-flag = That is a mine, but nothing proved it yet.
verdict-unsettled-flag = Nothing proved that a mine yet, and in fair play an unproved mine can still move.
verdict-fifty-fifty = No number could ever settle this 50/50, so taking it early cost nothing.
verdict-note-name = note
verdict-note = Taking a flag off, placing a question mark, or flagging before the first click risks nothing.
verdict-unjudged-name = unjudged
verdict-unjudged = The position was too hard to judge in the time allowed.
verdict-risky-cell = The risk was in { $cell }, which the chord opened.
# The verdicts that a tally does not list one by one.
verdict-other-name = other
