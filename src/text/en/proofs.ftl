# Proofs. $clue, $a, $b and the like are links to numbers on the board, and $cells, $safe, $mines and
# $shared are links to groups of cells. A group that may be absent has a COUNT of 0.

## What a link is called. $place is a letter or coordinates. Never change a letter's case.

link-clue = the { $number } at { $place }
link-cell = cell { $place }
link-group = the { $letter } cells
link-listed = cells { $places }
link-listed-in-part = cells { $places } and { $more } more
link-known = { $count ->
    [one] 1 known mine
   *[other] { $count } known mines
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
technique-one-one = 1-1
technique-one-two = 1-2
technique-one-two-one = 1-2-1
technique-one-two-two-one = 1-2-2-1
technique-reduction = reduction
technique-hole = hole
technique-triangle = triangle
technique-corner = corner
technique-between = between two numbers
technique-chain = chain
technique-contradiction = contradiction
technique-mine-count = mine count

# $needs is what the numbers still need, such as 1-2-1.
step-pattern = { $needs }
step-pattern-title = { $needs } pattern
step-reduced = reduction to { $needs }
step-reduced-title = Reduction to { $needs }
step-corner = { $needs } corner

## Nudges, which name the idea and give no cell away

nudge-look = Look at { $clues }.
nudge-filled = Count its covered neighbours. Are there any to spare?
nudge-satisfied = Count the mines that it already touches. Does it need any more?
nudge-one-one = One of them gets all its mines from the other's cells.
nudge-one-two = How many mines can the cells that they share hold?
nudge-one-two-one = Can the two mines of the middle number be side by side?
nudge-one-two-two-one = Read it as a 1-2 from each end.
nudge-reduction = Subtract the known mines from each number, then compare them.
nudge-triangle = Compare the two numbers, and follow their shared cells round the bend.
nudge-between = What does each outer number do to the middle one?
nudge-chain = Suppose that a cell is a mine, or safe, and follow it from number to number.
nudge-contradiction = Suppose that a cell is a mine, or safe, and see what breaks.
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
    [one] { CAPITAL($clue) } touches all those cells too, and that mine is all it needs. So { proof-safe }.
   *[other] { CAPITAL($clue) } touches all those cells too, and those mines are all it needs. So { proof-safe }.
}

proof-one-two-limit = { CAPITAL($large) } needs { proof-need }. It can get only { $most } from { $shared }, because { $small } touches them too and allows no more.
proof-one-two-mines = { COUNT($mines) ->
    [one] Its other mine has only one place left, so { proof-mines }.
   *[other] Its other { COUNT($mines) } mines have only { COUNT($mines) } places left, so { proof-mines }.
}
proof-one-two-safe = { CAPITAL($large) } must still take { $most } from { $shared }, and that satisfies { $small }. So { proof-safe }.

proof-one-two-one-apart = { CAPITAL($middle) } needs { proof-need } from three cells in a row. Two side by side would be too many for { $a } or { $b }.
proof-one-two-one-mines = So they are at the two ends: { proof-mines }.
proof-one-two-one-safe = Now all three numbers have their mines, so { proof-safe }.

proof-one-two-two-one-first = { CAPITAL($large) } needs { proof-need }, but { $small } allows only 1 in the two cells that they share. So { proof-mines }.
proof-one-two-two-one-second = From the other end, { $large } and { $small } show in the same way that { proof-mines }.
proof-one-two-two-one-safe = Now all four numbers have their mines, so { proof-safe }.

## One number between two others

proof-between-gives-all = { CAPITAL($clue) } needs { proof-need }, and has only { $shared } to choose from.
proof-between-gives-some = { CAPITAL($clue) } needs { proof-need } and has room for only { $spare } elsewhere, so it gets at least { $fewest } from { $shared }.
proof-between-fed = { COUNT($safe) ->
    [0] { CAPITAL($clue) } touches both groups, which gives it the { proof-need } that it needs.
   *[other] { CAPITAL($clue) } touches both groups, which gives it the { proof-need } that it needs. So { proof-safe }.
}
proof-between-fed-mines = It allows neither group any more, so { proof-mines }.
proof-between-needs = { CAPITAL($clue) } needs { proof-need }.
proof-between-limits = It can get at most { $a_need } from { $a_shared }, because of { $a }, and at most { $b_need } from { $b_shared }, because of { $b }.
proof-between-short = { COUNT($mines) ->
    [one] That leaves it 1 mine short, so { proof-mines }.
   *[other] That leaves it { COUNT($mines) } mines short, so { proof-mines }.
}
proof-between-short-safe = It needs all that both groups can give, which satisfies { $a } and { $b }. So { proof-safe }.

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
    [mine] So { $cell } must be safe.
   *[safe] So { $cell } must be a mine.
}
proof-opposite-and-alike = { proof-opposite } The same goes for { $cells }.
proof-then-satisfied = Then { $clue } has all its mines, so { proof-conclusion }.
proof-then-filled = Then { $clue } needs every cell it has left, so { proof-conclusion }.
proof-then-one-one = Then { $b } gets all that it needs from the cells it shares with { $a }, so { proof-conclusion }.
proof-then-one-two = Then { $b } needs { proof-need } but can share only { $most } with { $a }, so { proof-conclusion }.
proof-clash-too-many = But then { $clue } touches { $count } mines. That is too many.
proof-clash-too-few = { $room ->
    [0] But then { $clue } has no cell left for a mine.
    [one] But then { $clue } can touch only 1 mine. That is too few.
   *[other] But then { $clue } can touch only { $room } mines. That is too few.
}
proof-clash-squeezed = But then { $a } cannot get its { proof-need }: { $b } allows only { $most } in the cells that they share, and { $room ->
    [0] it has no other cells.
    [one] it has only 1 other cell.
   *[other] it has only { $room } other cells.
}
proof-case-mine = First try { $cell } as a mine:
proof-case-safe = Now try { $cell } as safe:
proof-cases-fail = Both ways fail.

## The mine count. $bound is `exactly`, `least` or `most`.

proof-count-all-found = Every mine has been found, so { proof-safe }.
proof-count-all-mines = There are just as many cells left as mines, so { proof-mines }.
proof-count-left = { $left ->
    [one] Apart from the known mines, 1 mine is left to find.
   *[other] Apart from the known mines, { $left } mines are left to find.
}
proof-count-clue = { CAPITAL($clue) } needs { proof-need } from { $cells }.
proof-count-clues = However you satisfy { $clues }, { $cells } hold { $sum ->
    [one] { proof-count-sum } mine.
   *[other] { proof-count-sum } mines.
}
proof-count-sum = { $bound ->
    [least] at least { $sum }
    [most] at most { $sum }
   *[exactly] { $sum }
}
proof-count-held = { $groups ->
    [one] That is { proof-count-sum }
   *[other] These groups share no cell, so together they hold { proof-count-sum }
}
proof-count-safe = { proof-count-held }. No mine is left for any other cell, so { proof-safe }.
proof-count-mines = { $others ->
    [one] { proof-count-held }. That leaves 1 for the only other cell, so { proof-mines }.
   *[other] { proof-count-held }. That leaves { $others } for the only other { $others } cells, so { proof-mines }.
}
proof-count-overdrawn = But that is more mines than are left.
proof-count-to-place = { $left ->
    [one] That leaves 1 mine to place.
   *[other] That leaves { $left } mines to place.
}
proof-count-no-room = { proof-count-to-place } But there is room for only { $others }.
proof-count-too-many = { proof-count-held }, which is more than { $left }.
proof-count-too-few = { $others ->
    [0] { proof-count-held }, and there are no other cells. That is too few.
   *[other] { proof-count-held }, and there is room for only { $others } more elsewhere. That is too few.
}
