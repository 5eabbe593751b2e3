#import "theme.typ": *
#import "tables.typ": rules

#let most-columns = 12
#let head-height = 124pt

// One table, for the competencies at these indices.
#let sheet(part, indices) = {
  let labels = part.labels
  let extras = (("total", 36pt), ("recommendation", 84pt)).filter(((key, _)) => labels.at(key) != none)
  let room = measure-width - 150pt - extras.map(array.last).sum(default: 0pt)
  let width = calc.max(18pt, calc.min(72pt, room / indices.len()))
  let names = indices.map(at => part.competencies.at(at))
  let fits(name) = measure(block(width: head-height, name)).height <= width - 1pt
  let is-flat = names.all(name => name.len() < 48 and name.split().all(word => measure[#word].width <= width - 6pt))
  let is-numbered = not is-flat and not names.all(fits)
  let head(at, name) = if is-flat { name } else if is-numbered { str(at + 1) } else {
    rotate(-90deg, reflow: true, block(width: calc.min(head-height, measure[#name].width + 1pt), align(left, name)))
  }
  let padding = gap(if part.rows.len() > 24 { 2.6pt } else if part.rows.len() > 14 { 4.5pt } else { 7pt })

  table(
    columns: (1fr,) + (width,) * indices.len() + extras.map(array.last),
    align: (x, y) => (if y == 0 { bottom } else { horizon }) + if x == 0 or x > indices.len() + 1 { left } else { center },
    stroke: rules,
    inset: (x, y) => (left: if x > indices.len() + 1 { 6pt } else { 0pt }, right: if x == 0 { 6pt } else { 0pt }, y: padding),
    table.header(
      labels.name,
      ..indices.zip(names).map(((at, name)) => head(at, name)),
      ..extras.map(((key, _)) => labels.at(key)),
    ),
    ..for row in part.rows {
      let is-person = row.candidateId != none
      (table.cell(breakable: false, if is-person { unbroken(row.name, 24) } else { text(fill: accent, weight: 600, row.name) }),)
      for at in indices {
        let (text: score, shade) = row.cells.at(at)
        let body = if score == none { "–" } else if is-person { score } else { text(fill: accent, weight: 600, score) }
        (if shade == 0 { body } else { table.cell(fill: accent.lighten(100% - shade * 38%), body) },)
      }
      extras.map(((key, _)) => if key == "total" {
        text(weight: 600, fill: if is-person { ink } else { accent }, row.total)
      } else { row.recommendation })
    },
  )
  if is-numbered {
    par(text(fill: muted, indices.zip(names).map(((at, name)) => str(at + 1) + "\u{a0}" + name).join("  ·  ")))
  }
}

#let overview(part) = small(size: if part.rows.len() > 14 { 8.5pt } else { 9.5pt }, context {
  set par(leading: 0.35em, spacing: 9pt)
  let count = part.competencies.len()
  let per-sheet = calc.ceil(count / calc.max(1, calc.ceil(count / most-columns)))
  for indices in range(count).chunks(calc.max(1, per-sheet)) {
    block(above: gap(12pt), below: 9pt, sheet(part, indices))
  }
  if part.key.len() > 0 { par(leading: 0.5em, text(size: 8.5pt, fill: muted, part.key.join("  ·  "))) }
})
