// A sheet shows its tracks as they stand, or blank for a pencil.

#let marked(common, present, blank: 0) = if common.blank { blank } else { present }

// For lines of a name, a number of boxes, how many are filled, and a hint.
#let marked-lines(common, lines) = lines.map(((name, total, filled, hint)) => (
  name, total, marked(common, filled, blank: if total > 0 { 0 }), hint,
))
