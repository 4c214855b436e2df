#import "layout.typ": *

#section("The brand", "Story", bleed: true, [
  Why the firm exists, and for whom. Everything else in this guide follows from it.

  #advice[Mission][What you do every day.]
  #advice[Vision][What you hope it adds up to.]
], grid(
  columns: 100%,
  rows: (262pt, 1fr),
  inset: margin,
  fill: (_, row) => if row == 0 { primary },
  {
    eyebrow("Mission", fill: accent-on-primary)
    v(1fr)
    fitted(brand.copy.mission, size: 27pt, height: 136pt, fill: on-primary)
  },
  shrunk({
    passage("Vision", display(brand.copy.vision, size: 16pt))
    grid(
      columns: (1fr, 1fr),
      column-gutter: 28pt,
      passage("Audience", paragraphs(brand.copy.audience)), passage("Positioning", paragraphs(brand.copy.positioning)),
    )
  }),
))

#let pillar((index, item)) = {
  display(two-digits(index + 1), size: 22pt, fill: accent-text)
  block(above: 16pt, display(wrapping(item.title), size: 14pt))
  text(size: 8.5pt, paragraphs(item.text))
}

#section("The brand", "Pillars and values", [
  Pillars are the reasons to choose the firm: build each page and presentation on one of them.

  #advice[Values][How you behave when a choice is hard. Show them with an example, rather than by naming them.]
], shrunk({
  if brand.copy.pillars.len() > 0 {
    grid(
      columns: (1fr,) * calc.min(brand.copy.pillars.len(), 3),
      gutter: gutter,
      inset: (x: 15pt, y: 22pt),
      fill: paper,
      ..brand.copy.pillars.enumerate().map(pillar),
    )
    v(14pt)
  }
  grid(
    columns: (140pt, 1fr),
    column-gutter: 16pt,
    inset: (y: if brand.copy.values.len() > 3 { 19pt } else { 30pt }),
    stroke: (_, row) => if row > 0 { (top: hairline) },
    ..brand.copy.values.map(value => (display(wrapping(value.title), size: 16pt), paragraphs(value.text))).flatten(),
  )
}))
