#import "theme.typ": *

#let letterhead = grid(
  columns: (1fr, auto),
  column-gutter: 20pt,
  align: horizon,
  small(size: 12pt, fill: accent, text(weight: 600, data.senderName)),
  if data.hasLogo { pdf.artifact(box(width: 150pt, height: 44pt, align(right, layout(room => {
    let logo = image("logo.png", height: room.height)
    if measure(logo).width > room.width { align(horizon, image("logo.png", width: room.width)) } else { logo }
  })))) },
)

#let facts(size) = small(size: size, grid(
  columns: (90pt, 1fr),
  row-gutter: 0.85em,
  ..data.front.facts.map(((name, value)) => (text(fill: muted, name), [#value])).flatten(),
))

#let titles(size, eyebrow-fill, title-fill) = {
  set par(justify: false, leading: 0.5em, spacing: 16pt, linebreaks: "optimized")
  set text(costs: (hyphenation: 1000%))
  let shrink = if data.front.title.len() > 90 { 0.7 } else { 1 }
  show title: set text(size: size * shrink, weight: 400, fill: title-fill)
  small(size: 12pt, fill: eyebrow-fill, par(text(weight: 600, data.front.eyebrow)))
  title(unbroken(data.front.title, 26))
}

#let cover() = page(header: none, footer: none, margin: 0pt, {
  let is-coloured = data.cover == "colour"
  let band(height, side, ..style, body) = block(
    width: 100%,
    height: height,
    spacing: 0pt,
    inset: (x: margin.x, y: 44pt),
    ..style,
    align(side, body),
  )
  band(19%, horizon, letterhead)
  if is-coloured {
    band(48%, bottom, fill: brand, titles(32pt, on-brand, on-brand))
  } else {
    band(48%, bottom, titles(32pt, accent, ink) + block(above: 28pt, width: 64pt, height: 3pt, fill: brand))
  }
  band(33%, top, {
    facts(11pt)
    v(1fr)
    small(size: 8.5pt, fill: muted, {
      par(data.words.confidential)
      if data.footer != "" { par(data.footer) }
    })
  })
})

#let head() = {
  block(below: 30pt, width: 100%, inset: (bottom: 10pt), stroke: (bottom: 1.2pt + brand), letterhead)
  if data.front != none {
    titles(25pt, accent, ink)
    block(above: 18pt, below: 24pt, facts(9.5pt))
  }
}
