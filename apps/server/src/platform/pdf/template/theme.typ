// All of `data` is JSON from `template-data.ts`. Its strings are shown, and never evaluated.
#let data = json(bytes(sys.inputs.data))

#let ink = rgb("#1d2327")
#let muted = rgb("#566066")
#let hairline = 0.5pt + rgb("#d5dadc")
#let brand = rgb(data.colours.brand)
#let on-brand = rgb(data.colours.onBrand)
#let accent = rgb(data.colours.accent)

#let margin = (x: 64pt, top: 72pt, bottom: 80pt)
#let measure-width = 210mm - 2 * margin.x
#let body-height = 297mm - margin.top - margin.bottom

// A vertical distance. They all shrink or grow a little to avoid a nearly empty last page.
#let gap(length) = length * data.spacing

// Names and titles are hyphenated only if a word has more letters than its line can hold.
#let unbroken(words, most) = {
  let fits = words.replace("-", " ").split().all(word => word.clusters().len() <= most)
  if fits { text(hyphenate: false, words) } else { words }
}

// PDF/UA allows no empty heading, and a name may consist of invisible characters.
#let or-dash(words) = if words.trim() == "" { "–" } else { words }

// The type of tables, captions and other small matter.
#let small(size: 9pt, fill: ink, body) = {
  set text(font: data.labelFonts, size: size, fill: fill, costs: (hyphenation: 1000%))
  set par(justify: false, leading: 0.5em, linebreaks: "optimized")
  body
}

// Moves on to the next page unless this much is left, and takes no room itself.
#let need(height) = {
  block(height: height, breakable: false, above: 0pt, below: 0pt)
  v(-height)
}
