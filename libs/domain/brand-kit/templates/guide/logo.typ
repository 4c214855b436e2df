#import "layout.typ": *

#section("Logo", "Your logo", bleed: true, [
  The logo is your signature. Place it once on a page, with room around it, and always from the files in your kit.

  #if brand.logo.uploaded [
    #advice[As you supplied it][Your logo has not been redrawn or recolored. The rest of the brand is built around it.]
    #advice[On other backgrounds][Where it would not show, set it on a plain panel, as here.]
  ] else [
    #advice[Full color][The first choice, on white and other light backgrounds.]
    #if brand.primaryIsPale [
      #advice[Black][On #swatch("primary").name, which is too light for the reversed logo.]
    ] else [
      #advice[Reversed][On #swatch("primary").name and on dark, quiet parts of a picture.]
    ]
  ]
], grid(
  columns: 100%,
  rows: (3fr, 2fr),
  align: center + horizon,
  fill: (_, row) => if row == 1 { primary },
  logo-on(plain, 340pt, 190pt, bias: 100),
  logo-on(dark, 240pt, 130pt, bias: 100),
))

#let arrangements = (horizontal: "Horizontal", stacked: "Stacked", mark: "Small mark")
#let colorings = (color: "Full color", reversed: "Reversed", black: "Black", white: "White")
#let grounds = (color: white, reversed: if brand.primaryIsPale { ink } else { primary }, black: paper, white: ink)
#let bounds = (horizontal: (150pt, 56pt), stacked: (104pt, 74pt), mark: (46pt, 46pt))

#let version(arrangement, coloring) = {
  let logo = variant(arrangement, coloring)
  let name = arrangements.at(arrangement) + ", " + lower(colorings.at(coloring))
  if logo != none { tile(grounds.at(coloring), contained(logo, ..bounds.at(arrangement), name)) }
}

#if brand.logo.variants.len() > 0 {
  section("Logo", "Versions", [
    Choose the arrangement by the shape of the space, and the coloring by what lies behind it.

    #advice[Horizontal][Website headers, letterhead and email signatures.]
    #advice[Stacked][Covers, signs and other square or tall spaces.]
    #advice[Small mark][Profile pictures and browser tabs, where the name would be too small to read.]
    #advice[Black and white][One-color printing, stamps and engraving.]
  ], grid(
    columns: (1.9fr, 1.45fr, 1fr),
    rows: (auto, 1fr, 1fr, 1fr, 1fr),
    gutter: gutter,
    ..arrangements.values().map(eyebrow.with(fill: muted)),
    ..colorings.keys().map(coloring => arrangements.keys().map(arrangement => version(arrangement, coloring))).flatten(),
  ))
}
