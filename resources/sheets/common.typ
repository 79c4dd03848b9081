// The pieces that every game's sheet is laid out from.

#let body-font = ("Inter", "Droid Sans Fallback")
#let display-font = ("Oxanium", ..body-font)
#let accent = rgb("#17527f")
#let faint = luma(85)
#let hairline = 0.4pt + luma(200)
#let outline-stroke = 0.7pt + black

#let small(body) = text(size: 7pt, fill: faint, body)
#let figure-text(body, size: 14pt) = text(font: display-font, size: size, weight: "bold", body)

#let house-style(paper, body) = {
  set page(paper: (a4: "a4", letter: "us-letter").at(paper), margin: (x: 13mm, top: 13mm, bottom: 19mm))
  set text(font: body-font, size: 8.3pt, lang: "en")
  set par(leading: 0.5em, spacing: 0.65em)

  // A word wider than its column would run off the page.
  show regex("[^\s\p{Han}]{24,}"): word => word.text.clusters().join(sym.zws)

  show heading: title => block(
    width: 100%, above: 12pt, below: 3pt, sticky: true, inset: (bottom: 3.5pt), stroke: (bottom: 0.9pt + accent),
    text(font: display-font, size: 10pt, weight: "bold", fill: accent, upper(title.body)),
  )

  body
}

// Typst cannot decode base64, but its SVG reader can.
#let portrait(encoded, width, height) = box(radius: 3pt, clip: true, stroke: outline-stroke, image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='" + str(100 * height / width) + "'>"
      + "<image width='100%' height='100%' preserveAspectRatio='xMidYMid slice' "
      + "href='data:text/plain;base64," + encoded + "'/></svg>",
  ),
  format: "svg", width: width, alt: "Portrait",
))

// The name, game and player, over `below`. A portrait stands to the right of them all.
#let masthead(sheet, subtitle, below) = {
  let letters = sheet.name.clusters().len()
  let size = if letters <= 18 { 28pt } else if letters <= 40 { 18pt } else { 11pt }
  let player = if sheet.player == "" { box(width: 24mm, stroke: (bottom: 0.4pt + faint)) } else { sheet.player }
  let campaign = if sheet.campaign != "" { " · Campaign: " + sheet.campaign }
  let head = {
    grid(
      columns: (1fr, 45mm), column-gutter: 8pt, row-gutter: 6pt, align: (bottom, bottom + right),
      figure-text(size: size, upper(sheet.name)), figure-text(size: 10pt, upper(sheet.game)),
      grid.cell(align: top, text(size: 9pt, subtitle + campaign)), grid.cell(align: top + right, small[Player: #player]),
    )
    v(5pt)
    below
  }
  if sheet.portrait == "" { head } else {
    grid(columns: (1fr, auto), column-gutter: 8pt, head, portrait(sheet.portrait, 31mm, 40mm))
  }
}

// A row of boxes, from pairs of label and figure.
#let tiles(pairs) = block(spacing: 4pt, grid(
  columns: (1fr,) * pairs.len(), column-gutter: 4pt,
  ..pairs.map(((name, figure)) => rect(
    width: 100%, radius: 3pt, stroke: outline-stroke, inset: (x: 1pt, y: 5pt),
    align(center, stack(spacing: 5pt, small(name), figure-text(figure))),
  )),
))

// The number to roll, set off so that it is found at a glance.
#let badge(body) = box(radius: 3pt, stroke: 1pt + black, inset: (x: 4pt, y: 4pt), figure-text(size: 10.5pt, body))

// Pencil boxes, the first `filled` of them crossed.
#let boxes(total, filled: 0) = range(total).map(index => box(
  width: 10pt, height: 10pt, radius: 1.5pt, stroke: outline-stroke,
  if index < filled { place(center + horizon, text(size: 10pt, "×")) },
)).join(h(2.5pt))

// A ruled table. `lines` is an array of arrays of cells.
#let rows(columns, lines, head: none, align: left + horizon, pad: 3.6pt) = table(
  columns: columns, align: align, inset: (x: 3pt, y: pad), stroke: (bottom: hairline, rest: none),
  ..if head != none { (table.header(..head.map(small)),) },
  ..lines.flatten().map(cell => table.cell(breakable: false, cell)),
)

// Each line is a name, a number of boxes, how many are filled, and a hint.
#let tracks(lines) = rows(
  (auto, auto, 1fr),
  lines.map(((name, total, filled, hint)) => (name, [#boxes(total, filled: filled)], small(hint))),
  pad: 2.6pt,
)

// Paragraphs that each start with a name in bold.
#let entries(pairs) = pad(x: 3pt, top: 3pt, for (name, body) in pairs {
  par([#strong(name) #h(2pt) #body])
})

// Nothing at all if `items` is empty, so that no sheet has a heading over nothing.
#let section(title, items, body) = if items.len() > 0 {
  heading(title)
  body(items)
}

// Sections side by side, split where the two columns come out most even. They stay on one page
// if they are short.
#let two-columns(..sections) = layout(area => {
  let parts = sections.pos().filter(part => part != none)
  if parts.len() < 2 { return parts.join() }
  let gutter = 16pt
  let heights = parts.map(part => measure(part, width: (area.width - gutter) / 2).height + 12pt)
  let tallest(at) = calc.max(heights.slice(0, at).sum(), heights.slice(at).sum())
  let at = range(1, parts.len()).sorted(key: tallest).first()
  v(5pt)
  block(breakable: tallest(at) > 130mm, grid(
    columns: (1fr, 1fr), column-gutter: gutter,
    ..(parts.slice(0, at), parts.slice(at)).map(column => column.join()),
  ))
})

// What ends every sheet: the verdict, the rulings, the notes, and lines to write on.
#let closing(sheet, end) = {
  two-columns(
    section(sheet.verdict + ": to look at", sheet.problems, lines => rows((auto, 1fr), lines, align: left + top)),
    section(
      "GM’s decisions, " + if sheet.verified { "verified" } else { "from the player’s file" },
      sheet.decisions, entries,
    ),
    section("Rulings that differ from the defaults", sheet.rulings, lines => rows((auto, 1fr), lines)),
  )
  let notes = sheet.notes.trim()
  if notes != "" {
    heading("Notes")
    pad(x: 3pt, top: 3pt, notes)
  }
  // Takes only the room that is left, so it never starts a page.
  block(height: 1fr, width: 100%, spacing: 0pt, layout(room => {
    let lines = calc.min(calc.floor((room.height - 30pt) / 16pt), 10)
    if lines >= 2 {
      v(12pt)
      if notes == "" { heading("Notes") }
      stack(..range(lines).map(_ => block(width: 100%, height: 16pt, stroke: (bottom: hairline))))
    }
  }))
  [#place(metadata(none))#end]
}

#let footer(sheet, end) = context {
  let brief(words, most) = {
    let letters = words.clusters()
    if letters.len() > most { letters.slice(0, most).join() + "…" } else { words }
  }
  let facts = (
    brief(sheet.name, if sheet.campaign == "" { 40 } else { 20 }),
    sheet.verdict,
    if sheet.campaign != "" { brief(sheet.campaign, 24) },
    if sheet.verified { "verified against the GM’s campaign" } else { "not verified by a GM" },
    if sheet.house { "† house content" },
    if sheet.homebrew { "‡ homebrew" },
    "character file attached",
  )
  small(grid(
    columns: (1fr, auto),
    facts.filter(fact => fact != none).join(" · "),
    [#counter(page).get().first() / #counter(page).at(end).first()],
  ))
}

// What was granted at a step, followed by the GM's notes on it.
#let with-notes(sheet, step, words) = (words, ..sheet.granted.at(step, default: ())).join(" · ")
