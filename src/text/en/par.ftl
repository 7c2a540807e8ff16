## Par, and `minewise measure`

par-minimum =
    Par is { $par ->
        [one] 1 click
       *[other] { $par } clicks
    }, proved to be the minimum. Par knows where the mines are.
par-best-found = Par is { $par } clicks, the fewest that were found. Par knows where the mines are.

help-measure = Measure a board, and find the fewest clicks that clear it
help-measure-file = A board or a recording
help-measure-json = Print the measures and the route as JSON
cli-measure-needs-mines = a position does not say where its mines are, so give a board or a recording
cli-measure-openings = Openings
cli-measure-islands = Islands
cli-measure-zini = ZiNi
