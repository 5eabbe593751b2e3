#import "theme.typ": *

#let rules(x, y) = (bottom: if y == 0 { 0.7pt + ink } else { hairline })

// Keeps a short table on one page. A long one may break between its rows.
#let together(rows, body) = block(breakable: rows > 12, above: gap(10pt), below: gap(12pt), small(body))

// About how many lines a meaning takes. What may not break and is taller than a page runs off the paper.
#let lines-of(meaning) = meaning.split("\n").map(line => calc.max(1, calc.ceil(line.len() / 70))).sum()

#let terms-table(pairs) = {
  let lengths = pairs.map(pair => lines-of(pair.last()))
  together(lengths.sum(), {
    set table.cell(breakable: calc.max(..lengths) > 30)
    table(
      columns: (2fr, 3fr),
      stroke: (x, y) => (bottom: hairline),
      inset: (left: 0pt, right: 10pt, y: gap(5pt)),
      ..pairs.map(((term, meaning)) => (unbroken(term, 36), text(fill: muted, meaning))).flatten(),
    )
  })
}

#let plain-table(columns, rows) = together(rows.len(), table(
  columns: columns.map(column => column.share * 1fr),
  stroke: rules,
  inset: (left: 0pt, right: 10pt, y: gap(5pt)),
  table.header(..columns.map(column => text(fill: muted, column.label))),
  ..rows.flatten().map(cell => table.cell(breakable: false, cell)),
))

#let verdict(pairs) = block(sticky: true, breakable: false, above: gap(14pt), small(stack(
  dir: ltr,
  spacing: 30pt,
  ..pairs.map(((term, value)) => par[
    #text(fill: muted, term) #h(4pt) #text(size: 12pt, weight: 600, fill: accent, value)
  ]),
)))

#let track-width = 140pt

#let track(levels, score, target) = pdf.artifact(block(width: track-width, height: 8pt, {
  let mark(position, width, height, ..style) = place(
    top + left,
    dx: position * track-width - width / 2,
    dy: 4pt - height / 2,
    rect(width: width, height: height, ..style),
  )
  place(top + left, dy: 2pt, curve(stroke: 0.8pt + rgb("#c3cacd"), curve.move((0pt, 2pt)), curve.line((track-width, 2pt)), ..for position in levels {
    (curve.move((position * track-width, 0pt)), curve.line((position * track-width, 4pt)))
  }))
  if target != none { mark(target, 1.6pt, 13pt, fill: ink) }
  if score != none {
    mark(score / 2, score * track-width, 3.5pt, fill: accent)
    mark(score, 8pt, 8pt, fill: accent, radius: 4pt)
  }
}))

#let profile(labels, levels, rows) = {
  let has-target = labels.target != none
  let position(mark) = if mark != none { mark.position }
  let axis = pdf.artifact(block(width: track-width, height: 6pt, for level in levels {
    place(dx: level.position * track-width - 10pt, box(width: 20pt, align(center, text(fill: muted, level.text))))
  }))
  together(rows.len(), table(
    columns: (1fr, track-width + 16pt, 112pt) + if has-target { (36pt,) },
    align: (x, y) => horizon + if x == 3 { right } else { left },
    stroke: rules,
    inset: (x, y) => (left: 0pt, right: if x == 0 { 14pt } else { 0pt }, y: gap(5.5pt)),
    table.header(
      text(fill: muted, labels.name),
      axis,
      text(fill: muted, labels.score),
      ..if has-target {
        (pdf.artifact(box(width: 1.6pt, height: 8pt, baseline: 1pt, fill: ink)) + h(4pt) + text(fill: muted, labels.target),)
      },
    ),
    ..for row in rows {
      (
        table.cell(breakable: false, unbroken(row.name, 32)),
        track(levels.map(position), position(row.score), position(row.target)),
        par(hanging-indent: 20pt, {
          if row.score != none { box(width: 18pt, text(weight: 600, row.score.text)) + " " }
          text(fill: muted, row.level)
        }),
      ) + if has-target { (if row.target != none { row.target.text } else { "" },) }
    },
  ))
}
