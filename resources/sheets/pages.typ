// Divides a sheet into pages, so that none has a large gap and the last is never nearly empty.
#import "common.typ": margin

// What cannot be set on one page at this scale leaves at least a fifth of a page for the next.
#let smallest-scale = 0.81
#let least-last-page = 0.2
#let good-last-page = 0.33
// A page in the middle of a sheet shrinks only this far to take one more chunk.
#let gentle-scale = 0.94
// A chunk runs over onto the next page rather than leave this much of a page blank.
#let largest-gap = 0.3
#let worth-a-swap = 30pt
#let (gutter, gap) = (16pt, 12pt)

// A chunk is what moves to a page whole: its `body`, and its `height` with the space above it.
// One in two columns also has its `sections`, each of which is a chunk at half the width, and a
// `breakable` body that can run over onto the next page.
#let chunk(body, width) = (body: body, height: measure(block(height: 0pt) + body, width: width).height)
#let height-of(chunks) = chunks.map(each => each.height).sum(default: 0pt)
#let body-of(chunks) = chunks.map(each => each.body).join()
#let breakable-body-of(chunks) = chunks.map(each => each.at("breakable", default: each.body)).join()

// Splits sections where the two columns come out most even. The two at the split may change places.
#let in-columns(sections, width) = {
  if sections.len() == 1 { return chunk(sections.first().body, width) }
  // Calling a function is slow in Typst, and every page break tries many splits.
  let heights = sections.map(each => each.height)
  let total = heights.sum()
  let (left, in-order, swapped) = (0pt, none, none)
  for at in range(1, sections.len()) {
    left += heights.at(at - 1)
    let height = calc.max(left, total - left)
    if in-order == none or height < in-order.height { in-order = (at: at, height: height) }
    if at + 1 < sections.len() {
      let height = calc.max(left + heights.at(at + 1), total - left - heights.at(at + 1))
      if swapped == none or height < swapped.height { swapped = (at: at, height: height) }
    }
  }
  let swaps = swapped != none and swapped.height + worth-a-swap < in-order.height
  let (at, height) = if swaps { swapped } else { in-order }
  let (first, second) = (sections.slice(0, at), sections.slice(at))
  if swaps { first.push(second.remove(1)) }
  let bodies = (first, second).map(body-of)
  // A grid lays its cells out twice, so it is used only where a page may break.
  let whole = stack(dir: ltr, spacing: gutter, ..bodies.map(block.with(width: 50% - gutter / 2)))
  let breakable = grid(columns: (1fr, 1fr), column-gutter: gutter, ..bodies)
  (
    body: block(above: gap, breakable: false, whole), breakable: block(above: gap, breakable),
    height: height, sections: sections,
  )
}

// A heading, or a space, belongs to the chunk that follows it.
#let chunks-of(body, width) = {
  let (chunks, lead) = ((), none)
  for piece in body.children {
    if piece.at("label", default: none) == <two-columns> {
      chunks.push(in-columns(piece.children.map(section => chunk(section, (width - gutter) / 2)), width))
    } else if piece.func() in (heading, v, parbreak, [ ].func()) {
      lead += piece
    } else {
      chunks.push(chunk(lead + piece, width))
      lead = none
    }
  }
  chunks
}

// `reflow` makes the room that it saves free for what follows, but lays the page out once more.
#let one-page(chunks, width, height, reflow: true) = {
  let body = body-of(chunks)
  let factor = height / height-of(chunks)
  if factor >= 1 { return body }
  // Smaller type has longer lines and so fewer, which often allows a milder scale.
  if factor < 0.9 {
    let milder = factor + 0.04
    if measure(block(width: width / milder, body)).height * milder <= height { factor = milder }
  }
  let scaled = scale.with(factor * 100%, origin: top + left, reflow: reflow)
  if reflow { return scaled(block(width: width / factor, body)) }
  block(height: height, scaled(block(width: width / factor, height: height / factor, breakable: false, body)))
}

// Lets the pages break where they fall. The last chunks stay together, to fill the last page enough.
#let flowing(chunks, height) = {
  let at = chunks.len() - 1
  while at > 0 and height-of(chunks.slice(at)) < least-last-page * height { at -= 1 }
  let tail = chunks.slice(at)
  if height-of(tail) > height / 2 { return breakable-body-of(chunks) }
  breakable-body-of(chunks.slice(0, at))
  block(above: gap, width: 100%, breakable: false, body-of(tail))
}

// Returns the chunks for a page and those for later pages, or none if there is no good break.
#let page-break(chunks, width, height) = {
  let at = range(chunks.len()).find(at => height-of(chunks.slice(0, at + 1)) > height)
  let (before, next, after) = (chunks.slice(0, at), chunks.at(at), chunks.slice(at + 1))
  let sections = next.at("sections", default: ())

  // Each is a way to break, with the fullest page first.
  let breaks = (((..before, next), after),)
  for taken in range(sections.len() - 1, 0, step: -1) {
    let (now, later) = (sections.slice(0, taken), sections.slice(taken))
    breaks.push(((..before, in-columns(now, width)), (in-columns(later, width), ..after)))
  }
  breaks.push((before, (next, ..after)))

  let leaving(share) = breaks.find(((now, later)) => (
    height-of(now) >= (1 - largest-gap) * height
      and height-of(now) <= height / gentle-scale
      and height-of(later) >= share * height
  ))
  (good-last-page, least-last-page).map(leaving).find(found => found != none)
}

// Typst sets a document at least twice. The first pass keeps its measurements under the label `kept`.
#let paginated(body, kept) = context {
  let width = page.width - 2 * margin.x
  let height = page.height - margin.top - margin.bottom - 4pt
  let earlier = query(kept)
  let chunks = if earlier == () { chunks-of(body, width) } else { earlier.first().value }
  place[#metadata(chunks)#kept]
  while height-of(chunks) > height / smallest-scale {
    let parts = page-break(chunks, width, height)
    if parts == none { break }
    one-page(parts.first(), width, height, reflow: false)
    colbreak(weak: true)
    chunks = parts.last()
  }
  if height-of(chunks) > height / smallest-scale { flowing(chunks, height) } else { one-page(chunks, width, height) }
}
