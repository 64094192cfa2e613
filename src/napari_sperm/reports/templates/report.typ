#let report = json(bytes(sys.inputs.content))
#let note(body) = text(size: 7.5pt, fill: luma(85), body)
// A long file name has no spaces, so it may break after any 16 characters.
#let breakable(cell) = cell.replace(regex("\S{16}"), found => found.text + sym.zws)

#set document(title: report.title)
#set text(font: ("Arial", "Liberation Sans", "DejaVu Sans", "Libertinus Serif"), size: 9pt)
#set par(spacing: 0.9em)
#set page(paper: "a4", margin: 16mm, footer: context note[
  #report.title #h(1fr) #counter(page).display("1 / 1", both: true)
])
#show heading: set text(size: 11.5pt, fill: rgb("0b5c8a"))

#text(size: 16pt, weight: "bold", report.title)

#for item in report.blocks {
  if item.kind == "heading" {
    heading(item.text)
  } else if item.kind == "table" {
    set text(size: 8pt)
    table(
      columns: item.header.map(_ => auto) + (1fr,),
      inset: (x, _) => (x: if x < item.header.len() { 5pt } else { 0pt }, y: 3.5pt),
      stroke: (_, y) => (bottom: if y == 0 { 0.6pt + luma(85) } else { 0.4pt + luma(220) }),
      table.header(..item.header.map(strong), []),
      ..item.rows.map(row => row.map(breakable) + ([],)).flatten(),
    )
  } else if item.kind == "pictures" {
    grid(
      columns: (1fr,) * item.columns,
      gutter: 2mm,
      ..item.pictures.map(picture => block(breakable: false, stack(
        spacing: 1mm, image(picture.file, width: 100%), note(picture.caption),
      ))),
    )
  } else if item.kind == "warning" {
    block(
      width: 100%, inset: 4pt, spacing: 4pt, fill: rgb("fff6e3"),
      stroke: (left: 2pt + rgb("d98e00")), item.text,
    )
  } else {
    par(if item.kind == "note" { note(item.text) } else { item.text })
  }
}
