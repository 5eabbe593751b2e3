#import "theme.typ": *

#let first-letter = regex("\p{L}")
#let right-to-left = regex("[\p{Arabic}\p{Hebrew}]")

#let characters(spans) = spans.map(span => span.text).join(default: "")

// A text runs in the direction of its first letter.
#let directed(spans, body) = {
  let letter = characters(spans).find(first-letter)
  set text(dir: rtl) if letter != none and letter.contains(right-to-left)
  body
}

#let inline(spans) = for span in spans {
  let body = span.text.split("\n").map(line => [#line]).join(linebreak())
  if "bold" in span { body = strong(body) }
  if "italic" in span { body = emph(body) }
  body
}

#let listing(part) = {
  let items = part.items.map(item => {
    inline(item.spans)
    if "sublist" in item { listing(item.sublist) }
  })
  if part.ordered { enum(..items) } else { list(..items) }
}

#let subheading(level, body) = {
  show heading: set text(font: data.labelFonts, size: 10pt, fill: ink)
  show heading: set block(above: gap(14pt), below: gap(7pt))
  heading(level: level, bookmarked: false, body)
}

#let prose(parts, level) = for part in parts {
  if part.type == "list" {
    directed(part.items.first().spans, listing(part))
  } else if characters(part.spans).trim() == "" {
    continue
  } else if part.type == "heading" {
    directed(part.spans, subheading(level, inline(part.spans)))
  } else {
    directed(part.spans, par(inline(part.spans)))
  }
}
