// Sets one sheet after another. Users' text arrives as JSON strings, which are never markup.
#import "common.typ": *

#let data = json(bytes(sys.inputs.data))

#set document(title: data.sheets.map(sheet => sheet.name).join(", "), date: none)
#set page(paper: (a4: "a4", letter: "us-letter").at(data.paper), margin: (x: 13mm, top: 13mm, bottom: 19mm))
#set text(font: body-font, size: 8.3pt, lang: "en")
#set par(leading: 0.5em, spacing: 0.65em)

// A word wider than its column would run off the page.
#show regex("[^\s\p{Han}]{24,}"): word => word.text.clusters().join(sym.zws)

#show heading: title => block(
  width: 100%, above: 12pt, below: 3pt, sticky: true, inset: (bottom: 3.5pt), stroke: (bottom: 0.9pt + accent),
  text(font: display-font, size: 10pt, weight: "bold", fill: accent, upper(title.body)),
)

#for (index, sheet) in data.sheets.enumerate() {
  import sheet.template + ".typ" as template
  let end = label("end-" + str(index))
  page(footer: footer(sheet, end), footer-descent: 4mm, {
    counter(page).update(1)
    pdf.attach(
      sheet.file_name, bytes(sheet.file),
      relationship: "source", mime-type: "application/json", description: "ForceBuilder character",
    )
    template.sheet(sheet, sheet.own)
    closing(sheet, end)
  })
}
