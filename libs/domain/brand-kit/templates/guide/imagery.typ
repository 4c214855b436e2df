#import "layout.typ": *

// Nine pictures fill a grid of three by four: the first takes four cells. Fewer share equal cells.
#let mosaic(images) = {
  let featured = images.len() == 9
  let columns = calc.min(images.len(), 3)
  let cells = images.enumerate().map(((index, picture)) => {
    let span = if featured and index == 0 { 2 } else { 1 }
    grid.cell(colspan: span, rowspan: span, covering(picture, picture.alt))
  })
  let rows = if featured { 4 } else { calc.ceil(images.len() / columns) }
  grid(columns: (1fr,) * columns, rows: (1fr,) * rows, gutter: 4pt, ..cells)
}

#section("Imagery", "Pictures", bleed: true, [
  Use one picture at a time, large, and keep words to its quiet parts.

  #advice[Choosing photographs][#data.photographyBrief]
  #if data.photographs.len() > 0 {
    let credits = data.photographs.map(credit => web-link(credit.url, credit.name + " (" + credit.source + ")"))
    advice[From photo libraries][Download these from their source: #credits.join(", ").]
  }
], if brand.images.len() > 0 { mosaic(brand.images.slice(0, calc.min(brand.images.len(), 9))) })

#let icon-cell(icon) = tile(paper, pad(8pt, grid(
  rows: (52pt, 18pt),
  row-gutter: 14pt,
  align: center + top,
  contained(icon, 52pt, 52pt, icon.label + " icon"),
  note(icon.label),
)))

#if brand.icons.len() > 0 {
  let columns = if brand.icons.len() > 12 { 4 } else if brand.icons.len() in (4, 6, 8) { 2 } else { 3 }
  let rows = calc.ceil(brand.icons.len() / columns)
  section("Imagery", "Icons", [
    Icons help a reader find a service at a glance. They are drawn in one weight, so that they look like a family.

    #advice[With a label][An icon supports a word and never replaces it.]
    #advice[One size][Keep the icons on a page the same size, and no smaller than 24 pixels.]
  ], grid(
    columns: (1fr,) * columns,
    rows: (1fr,) * rows,
    gutter: gutter,
    ..brand.icons.map(icon-cell),
  ))
}

#let pattern-cell(pattern) = block(width: 100%, height: 100%, {
  patterned(pattern.ground, 0.7pt, tiles: (pattern,))
  let label = eyebrow(pattern.name + ", " + pattern.ground, fill: ink)
  place(bottom + right, dx: -24pt, dy: -24pt, block(fill: white, radius: radius, inset: (x: 12pt, y: 9pt), label))
})

#if brand.patterns.len() > 0 {
  section("Imagery", "Patterns", bleed: true, [
    A pattern gives a plain surface the feel of the brand: the back of a card, a folder, the edge of a slide.

    #advice[In the background][Put text and the logo on a solid panel, never straight on a pattern.]
    #advice[One at a time][Use a single pattern in a piece, at a single scale.]
  ], grid(columns: (1fr,) * calc.ceil(brand.patterns.len() / 2), rows: (1fr,) * calc.min(2, brand.patterns.len()), gutter: 4pt, ..brand.patterns.map(pattern-cell)))
}
