// US Letter. The head is a picture of its own, because the Word letterhead uses it too.

#import "../look.typ": *

#let (width, height) = (brand.print.letterhead.width * 1in, brand.print.letterhead.height * 1in)
#let head-height = 126pt
#let margin = 1in

// Drawn from the trimmed page's corner, and reaching beyond it.
#let head() = if brand.style == "traditional" {
  at(-12pt, -12pt, width + 24pt, 24pt, solid(primary))
  at(-12pt, 14.5pt, width + 24pt, 0.8pt, solid(accent))
  at(0pt, 40pt, width, 72pt, align(center + horizon, logo-on(plain, 210pt, 68pt, prefer: "stacked")))
} else if brand.style == "modern" {
  at(width - 144pt, -12pt, 108.5pt, 48pt, patterned("dark", 0.36pt))
  at(width - 36pt, -12pt, 48pt, 48pt, solid(primary))
  at(width - 36pt, 36pt, 48pt, 36pt, solid(accent))
  at(margin, 46pt, 220pt, 56pt, align(horizon, logo-on(plain, 180pt, 50pt)))
} else {
  at(width - 104pt, -78pt, 180pt, 180pt, patterned("dark", 0.4pt, radius: 90pt))
  disc(width - 156pt, -26pt, 56pt, middle)
  disc(width - 124pt, 56pt, 26pt, accent)
  at(margin, 44pt, 220pt, 60pt, align(horizon, logo-on(plain, 190pt, 56pt)))
}

#let foot() = block(width: width - 2 * margin, {
  set text(size: 7.5pt)
  set par(leading: 0.6em, spacing: 9pt)
  pdf.artifact(line(length: 100%, stroke: 0.5pt + accent))
  grid(
    columns: (1fr, 1fr),
    column-gutter: 18pt,
    align: if alignment == center { (top + right, top + left) } else { (top + left, top + right) },
    [#text(weight: 600, fill: primary-text, brand.about.firm_name) \ #brand.about.address],
    wrapping(lines(brand.about.phone, brand.about.website)),
  )
  align(alignment, text(size: 6.5pt, fill: muted, wrapping(brand.smallPrint.letterhead)))
})

#let letterhead-head() = sheet(width, head-height, white, head())

#let letterhead(bleed: false) = {
  let extra = if bleed { brand.print.letterhead.bleed * 1in } else { 0pt }
  sheet(width + 2 * extra, height + 2 * extra, white, at(extra, extra, width, height, {
    head()
    place(bottom + left, dx: margin, dy: -36pt, foot())
  }))
}
