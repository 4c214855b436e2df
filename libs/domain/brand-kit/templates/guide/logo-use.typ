#import "layout.typ": *

#let guide-color = if main-ground == white { accent-text } else if brand.primaryIsPale { paper } else { accent-on-primary }

#let clear-space = context {
  let logo = contained(main-logo, 310pt, 124pt, logo-alt + " inside its clear space")
  let size = measure(logo)
  let unit = calc.min(size.height, size.width) / 2
  let corner = grid.cell(fill: guide-color.transparentize(88%), text(size: 8pt, fill: guide-color, "x"))
  grid(
    columns: (unit, size.width, unit),
    rows: (unit, size.height, unit),
    align: center + horizon,
    stroke: (paint: guide-color, thickness: 0.4pt, dash: (2pt, 2pt)),
    corner, none, corner, none, logo, none, corner, none, corner,
  )
}

// A wide logo has small lettering for its width, so the minimum grows with its proportions.
#let smallest-inches = calc.clamp(calc.ceil(main-logo.width / main-logo.height * 1.2) / 4, 1, 2)

#let stripes = gradient.linear(accent, paper, primary, angle: 35deg).sharp(3).repeat(6)

#let misuse(caption, change) = captioned(
  [#text(weight: 600, fill: ink)[Don’t]~#caption],
  tile(main-ground, change(contained(main-logo, 104pt, 56pt, "A wrong use of the logo"))),
)

#section("Logo", "Using the logo", [
  #advice[Clear space][Keep text, pictures and the edge of the page at least x away: half the logo’s shorter side.]
  #advice[Smallest size][#smallest-inches in wide in print, and #(smallest-inches * 96) pixels on screen, as below.
    #if variant("mark", "color") != none [For anything smaller, use the small mark.]]
  #block(
    fill: if main-ground != white { main-ground },
    outset: 6pt,
    above: 18pt,
    contained(main-logo, smallest-inches * 1in, 2in, logo-alt + " at its smallest size"),
  )
], grid(
  columns: (1fr, 1fr, 1fr),
  rows: (1fr, 160pt),
  column-gutter: gutter,
  row-gutter: 28pt,
  grid.cell(colspan: 3, captioned([Clear space on all four sides], tile(main-ground, clear-space))),
  misuse([stretch or squeeze it.], logo => scale(x: 118%, y: 58%, logo)),
  misuse([tilt it.], logo => rotate(-16deg, logo)),
  misuse([set it on a busy background.], logo => {
    place(pdf.artifact(rect(width: 100%, height: 100%, fill: stripes)))
    logo
  }),
))
