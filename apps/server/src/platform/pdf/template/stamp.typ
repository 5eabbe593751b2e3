// An empty page with one line at its head, to be laid over each page of a finished PDF.
#let data = json(bytes(sys.inputs.data))

#set page(paper: "a4", margin: (x: 64pt, top: 22pt))
#set text(font: data.fonts, fallback: false, size: 8pt, fill: rgb("#566066"))
#set par(leading: 0.4em)
// The box keeps the day's number from joining a name that runs from right to left.
#pdf.artifact(align(right)[#data.label #box(data.name) · #data.day])
