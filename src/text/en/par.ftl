## The fewest clicks (par, in the code), and `minewise measure`

par-minimum = Fewest clicks possible: { $par }, for someone who knows where the mines are.
par-best-found = Fewest clicks found: { $par }, for someone who knows where the mines are.

help-measure = Measure a board, and find the fewest clicks that clear it
help-measure-file = A board or a recording
help-measure-json = Print the measures and the fewest-click solution as JSON
cli-measure-needs-mines = a position does not say where its mines are, so give a board or a recording
cli-measure-openings = Openings
cli-measure-islands = Islands
cli-measure-zini = ZiNi
