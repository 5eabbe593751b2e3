#import "theme.typ": *
#import "front.typ": cover, head
#import "overview.typ": overview
#import "prose.typ": prose, subheading
#import "tables.typ": plain-table, profile, terms-table, verdict

#let is-german = data.language == "de"
#let is-first-part = data.pagesBefore == 0
#let has-cover = is-first-part and data.front != none and data.cover != "none"

#let shortened(words, most) = {
  let characters = words.clusters()
  if characters.len() > most { characters.slice(0, most - 1).join() + "…" } else { words }
}

// Says whose chapter a page continues.
#let running-head = context {
  let marks = query(<chapter>).filter(mark => {
    let (page, y, ..) = mark.location().position()
    page <= here().page() and (page < here().page() or y < margin.top + 40pt)
  })
  if marks.len() > 0 and marks.last().location().page() < here().page() {
    small(size: 8pt, fill: muted, shortened(marks.last().value, 110))
  }
}

#let foot = small(size: 8pt, fill: muted, {
  let folio = context {
    [#data.words.page #(data.pagesBefore + here().page())]
    if data.isWhole [ #data.words.pageOf #counter(page).final().first()]
  }
  set par(spacing: 0.6em)
  par[#data.words.confidential · #shortened(data.title, 84) #h(1fr) #folio]
  if data.footer != "" { par(text(size: 7.5pt, data.footer)) }
})

#set document(title: data.title, author: data.senderName)
// Without `fallback`, no font of the machine is ever used.
#set text(font: data.textFonts, fallback: false, size: 10.5pt, fill: ink, lang: data.language, hyphenate: is-german)
#set par(justify: is-german, leading: gap(0.72em), spacing: gap(1.2em))
#set strong(delta: 200)
#set list(indent: 2pt, body-indent: 8pt, spacing: gap(0.85em), marker: (text(fill: accent, "•"), "–"))
#set enum(indent: 2pt, body-indent: 6pt, spacing: gap(0.85em))
#set page(
  paper: "a4",
  margin: margin,
  header: running-head,
  footer: foot,
  footer-descent: 22pt,
  foreground: if data.watermark != none {
    rotate(-50deg, small(size: 96pt, fill: accent.transparentize(90%), text(weight: 600, data.watermark)))
  },
)
#show heading: set text(size: 13pt, weight: 600, fill: accent, costs: (hyphenation: 1000%))
#show heading: set par(justify: false, leading: 0.5em, linebreaks: "optimized")
#show heading: set block(above: gap(24pt), below: gap(11pt))

#let chapter(part) = {
  if part.at("startsPage", default: false) and (data.front != none or part != data.blocks.first()) { pagebreak(weak: true) }
  v(34pt, weak: true)
  need(part.at("room", default: 0.5) * body-height)
  show heading: set text(size: 21pt, weight: 400, fill: ink)
  show heading: set block(above: 11pt)
  block(sticky: true, above: 0pt, width: 100%, inset: (top: 11pt), stroke: (top: 1.2pt + brand), {
    [#metadata(part.title) <chapter>]
    small(fill: accent, par(text(weight: 600, part.eyebrow)))
  })
  heading(level: 1, unbroken(or-dash(part.title), 38))
}

#let signature(part) = block(breakable: false, above: gap(28pt), {
  if data.hasSignature { pdf.artifact(block(below: 6pt, layout(_ => {
    let picture = image("signature.png", height: 44pt)
    if measure(picture).width > 200pt { image("signature.png", width: 200pt) } else { picture }
  }))) }
  par(justify: false, text(weight: 600, part.name) + linebreak() + small(fill: muted, part.role))
})

#if has-cover { cover() } else if is-first-part { head() }

#for part in data.blocks {
  let kind = part.kind
  if kind == "text" { prose(part.text, part.level) }
  else if kind == "heading" { heading(level: part.level, bookmarked: part.level == 1, part.text) }
  else if kind == "subheading" { subheading(part.level, or-dash(part.text)) }
  else if kind == "chapter" { chapter(part) }
  else if kind == "verdict" { verdict(part.terms) }
  else if kind == "profile" { profile(part.labels, part.levels, part.rows) }
  else if kind == "overview" { overview(part) }
  else if kind == "terms" { terms-table(part.terms) }
  else if kind == "table" { plain-table(part.columns, part.rows) }
  else if kind == "signature" { signature(part) }
  else if kind == "appendix" {
    v(34pt, weak: true)
    need(0.3 * body-height)
    block(sticky: true, above: 0pt, width: 100%, stroke: (top: 1.2pt + brand))[#metadata("") <chapter>]
  }
}

// `typeset.ts` sets the document again if its last page is nearly empty. A single page may be as short as it is.
#context {
  let (page, y, ..) = here().position()
  let is-only = page == if has-cover { 2 } else { 1 }
  [#metadata(if is-only { 1 } else { (y - margin.top) / body-height }) <last-page-fill>]
}
