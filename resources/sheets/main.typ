// Sets one sheet after another. Users' text arrives as JSON strings, which are never markup.
#import "common.typ": *

#let data = json(bytes(sys.inputs.data))

#set document(title: data.sheets.map(sheet => sheet.name).join(", "), date: none)
#show: house-style.with(data.paper)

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
