# Proofs. $clue, $a, $b and the like are links to numbers on the board, and $cells, $safe, $mines and
# $shared are links to groups of cells. A group that may be absent has a COUNT of 0.

## What a link is called. $place is a letter or coordinates. Never change a letter's case.

link-clue = the { $number } at { $place }
link-numbers-listed = the numbers at { $places }
link-cell = cell { $place }
mark-clue = the { $mark }
mark-numbers = the numbers in { $mark }
mark-cell = the { $mark } cell
mark-group = the { $mark } cells
link-listed = cells { $places }
link-listed-in-part = cells { $places } and { $more } more
link-known = { $count ->
    [one] 1 known mine
   *[other] { $count } known mines
}
link-supposed = { $count ->
    [one] 1 supposed mine
   *[other] { $count } supposed mines
}
link-own-mines = { $count ->
    [one] its one mine
   *[other] its { $count } mines
}
link-all-known = the known mines

# Joins the lines of a proof.
proof-paragraph = { $start } { $next }
proof-too-hard = this position is too hard to explain in the time allowed

## Names

grade-easy = easy
grade-medium = medium
grade-hard = hard
grade-evil = evil

technique-filled = just enough cells
technique-satisfied = satisfied number
technique-one-one = 1-1 pattern
technique-one-two = 1-2 pattern
technique-one-two-one = 1-2-1 pattern
technique-one-two-two-one = 1-2-2-1 pattern
technique-reduction = reduction
technique-hole = hole
technique-triangle = triangle
technique-corner = corner
technique-between = between two numbers
technique-chain = chain
technique-contradiction = contradiction
technique-mine-count = mine count

# $needs is what the numbers still need, such as 2-3.
step-variant = { $technique } (here { $needs })

## Nudges, which name the idea and give no cell away

nudge-look = Look at { $clues }.
nudge-filled = Count its covered neighbours. How many of them must be mines?
nudge-satisfied = Count the mines that it already touches. Does it need any more?
nudge-one-one = Where must the mines of one number lie? What does that leave for the other?
nudge-one-two = How many mines can the cells that they share hold?
nudge-one-two-one = Can the two mines of the middle number be side by side?
nudge-one-two-two-one = Read it as a 1-2 from each end.
nudge-reduction = Subtract the known mines from each number, then compare them.
nudge-triangle = Compare the two numbers, and follow their shared cells round the bend.
nudge-between = How many mines can the middle number share with each of the other two?
nudge-chain = Suppose that a cell is a mine, or safe, and follow it from number to number.
nudge-contradiction = Suppose that a cell is a mine, or safe, and look for a number that cannot be right.
nudge-mine-count = Compare the mines that these numbers need with the mines that are left.
nudge-mines-left = How many mines are left to find?

## Wording that the sentences below share

proof-safe = { COUNT($safe) ->
    [one] { $safe } is safe
   *[other] { $safe } are safe
}
proof-mines = { COUNT($mines) ->
    [one] { $mines } is a mine
   *[other] { $mines } are mines
}
proof-conclusion = { COUNT($mines) ->
    [0] { proof-safe }
   *[other] { COUNT($safe) ->
        [0] { proof-mines }
       *[other] { proof-mines } and { proof-safe }
    }
}
# A number needs $need mines besides the $found that it is known to touch.
proof-need = { $found ->
    [0] { $need ->
        [one] 1 mine
       *[other] { $need } mines
    }
   *[other] { $need ->
        [one] 1 more mine
       *[other] { $need } more mines
    }
}
proof-most = { $most ->
    [one] 1 mine
   *[other] { $most } mines
}

## One number

proof-filled = { COUNT($mines) ->
    [one] { CAPITAL($clue) } has only 1 covered neighbour, so { proof-mines }.
   *[other] { CAPITAL($clue) } has only { COUNT($mines) } covered neighbours, so { proof-mines }.
}
proof-filled-after-safe = { COUNT($mines) ->
    [one] { CAPITAL($clue) } has only 1 neighbour not known to be safe, so { proof-mines }.
   *[other] { CAPITAL($clue) } has only { COUNT($mines) } neighbours not known to be safe, so { proof-mines }.
}
proof-filled-after-mines = { COUNT($mines) ->
    [one] { CAPITAL($clue) } touches { $known } and has only 1 cell left for the other one, so { proof-mines }.
   *[other] { CAPITAL($clue) } touches { $known } and has only { COUNT($mines) } cells left for the other { COUNT($mines) }, so { proof-mines }.
}
proof-satisfied = { CAPITAL($clue) } already touches { $known }, so { proof-safe }.
proof-satisfied-zero = { CAPITAL($clue) } touches no mines, so { proof-safe }.

## "Why?" on a number

number-title = What this number needs
number-done = { CAPITAL($clue) } needs nothing more, and has no neighbour left to open.
number-needs-more = { CAPITAL($clue) } touches { $known }, so it needs { $need } more from { $cells }.
number-unproved-flags = { COUNT($flags) ->
    [one] The flag on { $flags } is not counted, because the numbers do not prove it right.
   *[other] The flags on { $flags } are not counted, because the numbers do not prove them right.
}

## Many easy steps at once

proof-easy-run-title = The easy part
proof-easy-run = { $safe ->
    [0] Reading one number at a time already proves { proof-easy-mines }.
    [one] Reading one number at a time already proves { proof-easy-mines } and 1 safe cell.
   *[other] Reading one number at a time already proves { proof-easy-mines } and { $safe } safe cells.
}
proof-easy-mines = { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}

## Subtracting known mines

proof-reduce-one = { CAPITAL($a) } already touches { $known }, so it acts like a { $a_need }.
proof-reduce-two = After subtracting { $known }, { $a } acts like a { $a_need } and { $b } like a { $b_need }.
proof-reduce-three = After subtracting { $known }, { $a } acts like a { $a_need }, { $b } like a { $b_need } and { $c } like a { $c_need }.
proof-reduce-four = After subtracting { $known }, { $a } acts like a { $a_need }, { $b } like a { $b_need }, { $c } like a { $c_need } and { $d } like a { $d_need }.

## Patterns

proof-one-one-inner = { $need ->
    [one] { CAPITAL($clue) } needs { proof-need }, and can only get it from { $shared }.
   *[other] { CAPITAL($clue) } needs { proof-need }, and can only get them from { $shared }.
}
proof-one-one-outer = { $need ->
    [one] { CAPITAL($clue) } touches { $shared } too, and the mine there is all that it needs. So { proof-safe }.
   *[other] { CAPITAL($clue) } touches { $shared } too, and the { $need } mines there are all that it needs. So { proof-safe }.
}

proof-one-two-limit = { CAPITAL($large) } needs { proof-need }, but { $shared } can hold only { $most }. Any more would be too many for { $small }.
proof-one-two-mines = { COUNT($mines) ->
    [one] So { $large } needs a mine outside { $shared }, and has only 1 place for it: { proof-mines }.
   *[other] So { $large } needs { COUNT($mines) } mines outside { $shared }, and has only { COUNT($mines) } places for them: { proof-mines }.
}
proof-takes-all = { CAPITAL($large) } still needs { proof-most } in { $shared }. Then { $small } has all its mines, so { proof-safe }.

proof-one-two-one-apart = { CAPITAL($middle) } needs { proof-need } from { $cells }. Two side by side would be too many for { $a } or for { $b }.
proof-one-two-one-mines = So the mines of { $middle } lie apart, one at each end: { proof-mines }.
proof-all-satisfied = Now { $clues } have all their mines, so { proof-safe }.

proof-one-two-two-one-first = { CAPITAL($large) } needs { proof-need }, but { $small } allows only 1 in { $shared }. So { proof-mines }.
proof-one-two-two-one-second = The other end is alike: { $small } allows only 1 mine in { $shared }, and { $large } needs another. So { proof-mines }.

## One number between two others

proof-between-gives = { CAPITAL($clue) } needs { proof-need }, and { $rest } can hold only { COUNT($rest) }. So at least { $fewest } must be in { $shared }.
proof-between-fed = { COUNT($safe) ->
    [0] { CAPITAL($clue) } needs { proof-need }, and { $a_shared } and { $b_shared } already hold that many.
   *[other] { CAPITAL($clue) } needs { proof-need }, and { $a_shared } and { $b_shared } already hold that many. So { proof-safe }.
}
proof-between-fed-mines = More than { proof-most } in { $shared } would be too many for { $clue }. So { $side } needs mines in all its other cells: { proof-mines }.
proof-between-short = { CAPITAL($clue) } needs { proof-need }, and gets at most { $sum } from { $a_shared } and { $b_shared } together. That is { COUNT($mines) } too few, so { proof-mines }.

## Supposing the opposite. $supposed is `mine` or `safe`.

proof-suppose = { $supposed ->
    [mine] Suppose { $cell } is a mine.
   *[safe] Suppose { $cell } is safe.
}
proof-suppose-too-long = { $supposed ->
    [mine] If { $cell } is a mine, every way to satisfy { $clues } fails. There are too many cases to spell out.
   *[safe] If { $cell } is safe, every way to satisfy { $clues } fails. There are too many cases to spell out.
}
proof-opposite = { $supposed ->
    [mine] So { $cell } cannot be a mine. It must be safe.
   *[other] So { $cell } cannot be safe. It must be a mine.
}
proof-opposite-and-alike = { proof-opposite } The same goes for { $cells }.
proof-then-satisfied = Then { $clue } has all its mines, so { proof-conclusion }.
proof-then-filled = Then { $clue } needs a mine in every cell that it has left, so { proof-conclusion }.
proof-then-one-one = Then { $a } needs { proof-most } in { $shared }. That is all that { $b } needs, so { proof-conclusion }.
proof-then-one-two = Then { $b } needs { proof-need }, but { $a } allows only { $most } in { $shared }. So { proof-mines }.
proof-clash-too-many = But then { $clue } touches { COUNT($mines) } mines, in { $mines }. That is too many.
proof-clash-too-few = { COUNT($rest) ->
    [0] But then { $clue } has no cell left for a mine.
    [one] But then { $clue } can touch only 1 mine, in { $rest }. That is too few.
   *[other] But then { $clue } can touch only { COUNT($rest) } mines, in { $rest }. That is too few.
}
proof-clash-squeezed = But then { $a } cannot get the { proof-need } that it needs. { CAPITAL($b) } allows only { $most } in { $shared }, and { COUNT($rest) ->
        [0] there is no other place.
       *[other] { $rest } can hold only { COUNT($rest) }.
    }
proof-case-mine = Now there are two cases. First suppose that { $cell } is a mine.
proof-case-safe = That case fails, so suppose instead that { $cell } is safe.
proof-cases-fail = Both cases fail: { $cell } can be neither a mine nor safe.

## The mine count. $bound is `exactly`, `least` or `most`.

proof-count-all-found = Every mine has been found, so { proof-safe }.
proof-count-all-mines = There are just as many cells left as mines, so { proof-mines }.
proof-count-total = { $total ->
    [0] The board has no mines.
    [one] The board has 1 mine.
   *[other] The board has { $total } mines.
}
proof-count-left = { proof-count-total } Take away { $known }, and { proof-count-remain } to find.
proof-count-remain = { $left ->
    [0] none is left
    [one] 1 is left
   *[other] { $left } are left
}
proof-count-clue = { CAPITAL($clue) } needs { proof-need } from { $cells }.
proof-count-clues = However you satisfy { $clues }, { $cells } hold { proof-count-sum }.
proof-count-sum = { $bound ->
    [least] at least { proof-count-figure }
    [most] at most { proof-count-figure }
   *[other] { proof-count-figure }
}
proof-count-figure = { $sum ->
    [one] 1 mine
   *[other] { $sum } mines
}
proof-count-held = { $groups ->
    [one] So { $held } hold { proof-count-sum }
   *[other] Those groups share no cell, so together { $held } hold { proof-count-sum }
}
proof-count-safe = { proof-count-held }. No mine is left for any other cell, so { proof-safe }.
proof-count-mines = { proof-count-held }. But { proof-count-remain } to find, and there { COUNT($mines) ->
        [one] is only 1 other cell.
       *[other] are only { COUNT($mines) } other cells.
    } So { proof-mines }.
proof-count-overdrawn = But that makes { $supposed }, with only { $before } left to find.
proof-count-to-place = { $before ->
        [one] 1 mine was
       *[other] { $before } mines were
    } left to find. Take away { $supposed }, and { proof-count-remain } to place.
proof-count-no-room = But { proof-count-remain } to place, and { COUNT($rest) ->
        [0] no cell is free.
       *[other] { $rest } can hold only { COUNT($rest) }.
    }
proof-count-too-many = { proof-count-held }. That is too many, since { proof-count-remain } to place.
proof-count-too-few = { proof-count-held }, and { COUNT($rest) ->
        [0] there is no other cell.
       *[other] { $rest } can hold only { COUNT($rest) }.
    } That is too few, since { proof-count-remain } to place.
