#import "theme.typ": *
#import "tables.typ": rules

#let most-columns = 12
#let head-height = 124pt
#let name-width = 150pt

#let legend(entries) = par(
  leading: 0.5em,
  linebreaks: "simple",
  text(size: 8.5pt, fill: muted, entries.map(box).join(" " + h(9pt, weak: true))),
)

// The competencies' columns. Their names lie flat if they can, else stand upright, else give way to letters.
#let heads-of(names, room, spare) = {
  let widest-word(name) = calc.max(24pt, ..name.split().map(word => measure[#word].width)) + 8pt
  if names.all(name => name.len() < 48) {
    let needed = names.map(widest-word)
    if needed.sum() <= room + spare {
      let extra = calc.max(0pt, calc.min(24pt, (room - needed.sum()) / names.len()))
      return (widths: needed.map(width => width + extra), labels: names, are-letters: false)
    }
  }
  let width = calc.max(18pt, calc.min(72pt, room / names.len()))
  let names = names.map(name => unbroken(name, 26))
  let are-letters = names.any(name => measure(block(width: head-height, name)).height > width - 1pt)
  let upright(name) = rotate(-90deg, reflow: true, block(
    width: calc.min(head-height, measure[#name].width + 1pt),
    align(left, name),
  ))
  (widths: (width,) * names.len(), labels: if are-letters { names } else { names.map(upright) }, are-letters: are-letters)
}

// One table, for the competencies at these indices.
#let sheet(part, indices) = {
  let labels = part.labels
  let extras = (("total", 36pt), ("recommendation", 84pt)).filter(((key, _)) => labels.at(key) != none)
  let room = measure-width - name-width - extras.map(array.last).sum(default: 0pt)
  let longest = (labels.name, ..part.rows.map(row => row.name)).sorted(key: str.len).last()
  let spare = calc.max(0pt, name-width - calc.max(80pt, measure[#longest].width + 10pt))
  let heads = heads-of(indices.map(at => part.competencies.at(at)), room, spare)
  let letters = indices.map(at => numbering("A", at + 1))
  let padding = gap(if part.rows.len() > 24 { 2.6pt } else if part.rows.len() > 14 { 4.5pt } else { 7pt })

  let is-person(row) = row.candidateId != none
  let cells-of(row) = {
    let marked(body) = if is-person(row) { body } else { text(fill: accent, weight: 600, body) }
    (table.cell(breakable: false, marked(unbroken(row.name, 24))),)
    for at in indices {
      let (text: score, shade) = row.cells.at(at)
      let body = if score == none { "–" } else { marked(score) }
      (if shade == 0 { body } else { table.cell(fill: accent.lighten(100% - shade * 38%), body) },)
    }
    extras.map(((key, _)) => if key == "total" { marked(text(weight: 600, row.total)) } else { row.recommendation })
  }

  table(
    columns: (1fr,) + heads.widths + extras.map(array.last),
    align: (x, y) => (if y == 0 { bottom } else { horizon }) + if x == 0 or x > indices.len() + 1 { left } else { center },
    stroke: rules,
    inset: (x, y) => (left: if x > indices.len() + 1 { 6pt } else { 0pt }, right: if x == 0 { 6pt } else { 0pt }, y: padding),
    // Weights and targets are part of the head, so that each further page has them too.
    table.header(
      labels.name,
      ..if heads.are-letters { letters } else { heads.labels },
      ..extras.map(((key, _)) => labels.at(key)),
      ..part.rows.filter(row => not is-person(row)).map(cells-of).flatten(),
    ),
    ..part.rows.filter(is-person).map(cells-of).flatten(),
  )
  if heads.are-letters { legend(letters.zip(heads.labels).map(((letter, name)) => [*#letter* #name])) }
}

#let overview(part) = small(size: if part.rows.len() > 14 { 8.5pt } else { 9.5pt }, context {
  set par(leading: 0.35em, spacing: 9pt)
  let count = part.competencies.len()
  let per-sheet = calc.ceil(count / calc.max(1, calc.ceil(count / most-columns)))
  for indices in range(count).chunks(calc.max(1, per-sheet)) {
    block(above: gap(12pt), below: 9pt, sheet(part, indices))
  }
  if part.key.len() > 0 { legend(part.key) }
})
