// What makes a piece look like this brand: its grounds, its logo and the ornament of its style.

#import "brand.typ": *

#let by-style(..choices) = choices.named().at(brand.style)
#let alignment = by-style(traditional: center, modern: left, playful: left)
#let corner(size) = by-style(traditional: 0pt, modern: 0pt, playful: size)
#let middle = rgb(brand.colors.complementaryColor1)
#let glow = rgb(brand.colors.accentColor2)

#let logo-alt = brand.about.firm_name + " logo"
#let main-logo = brand.logo.main
#let main-ground = rgb(main-logo.ground)
#let variant(arrangement, coloring) = brand.logo.variants.find(v => v.arrangement == arrangement and v.coloring == coloring)

// A ground, with the colours that can be read on it.
#let dark = (is-dark: true, ground: primary, text: on-primary, heading: on-primary, accent: accent-on-primary)
#let light = (is-dark: false, ground: rgb(brand.lightGround), text: ink, heading: primary-text, accent: accent-text)
#let plain = (..light, ground: white)
#let stage = if brand.darkStage == none { light } else { (..dark, ground: rgb(brand.darkStage)) }

// A primary colour too pale for white text is too pale for the reversed logo.
#let coloring-on(tone) = if not tone.is-dark { "color" } else if brand.primaryIsPale { "black" } else { "reversed" }

// The logo for a ground, in its main arrangement unless another fills the space much better. An uploaded logo that
// would not show there stands on a panel.
#let logo-on(tone, width, height, prefer: brand.logo.arrangement, bias: 2) = {
  let versions = brand.logo.variants.filter(v => v.coloring == coloring-on(tone) and v.arrangement != "mark")
  let merit(v) = calc.pow(calc.min(width / v.width, height / v.height).pt(), 2) * v.width * v.height * if v.arrangement == prefer { bias } else { 1 }
  if versions.len() > 0 { return contained(versions.sorted(key: merit).last(), width, height, logo-alt) }
  if tone.ground in brand.logo.bareOn.map(rgb) { return contained(main-logo, width, height, logo-alt) }
  let inset = calc.min(width, height) / 5
  let logo = contained(main-logo, width - 2 * inset, height - 2 * inset, logo-alt)
  block(fill: main-ground, inset: inset, radius: calc.min(radius, inset), logo)
}

#let mark-on(tone, size) = {
  let mark = variant("mark", coloring-on(tone))
  if mark != none { contained(mark, size, size, logo-alt) }
}

#let solid(fill, ..shape) = block(width: 100%, height: 100%, fill: fill, ..shape)

// `unit` is the length of one of the tile's pixels. The ground beneath hides the joins that PDF viewers leave.
// The tile is the first for the ground, unless other `tiles` are given to choose from.
#let patterned(ground, unit, tiles: auto, ..shape) = {
  let tile = (if tiles == auto { brand.patterns } else { tiles }).find(pattern => pattern.ground == ground)
  solid(if ground == "dark" { primary } else { paper }, ..shape, if tile != none {
    let (width, height) = (tile.width * unit, tile.height * unit)
    pdf.artifact(solid(tiling(size: (width, height), image(tile.path, width: width, height: height)), ..shape))
  })
}

// A brand whose pictures all belong to a photo library has its pattern in their place.
#let art(index) = if brand.images.len() == 0 { patterned("dark", 0.6pt) } else {
  let picture = brand.images.at(calc.rem(index, brand.images.len()))
  covering(picture, picture.alt)
}

#let at(x, y, width, height, body) = place(top + left, dx: x, dy: y, block(width: width, height: height, body))
#let sheet(width, height, fill, body) = block(width: width, height: height, fill: fill, clip: true, body)
#let framed(inset, stroke) = place(top + left, pad(inset, solid(none, stroke: stroke)))
#let disc(x, y, size, fill) = at(x, y, size, size, solid(fill, radius: size))
#let leaf(x, y, size, fill) = at(x, y, size, size, solid(fill, radius: (top-left: size, bottom-right: size)))
#let rule(length, weight) = pdf.artifact(line(length: length, stroke: (
  paint: accent,
  thickness: weight * by-style(traditional: 0.6, modern: 1.4, playful: 2),
  cap: by-style(traditional: "butt", modern: "butt", playful: "round"),
)))

// Typst rounds a corner by at most half a side, so a quarter circle is a whole one, clipped.
#let quarter(x, y, size, body) = at(x, y, size, size, solid(none, clip: true, at(-size, 0pt, 2 * size, 2 * size, body)))

// A picture as the style presents it: whole, in a grid of blocks, or in an arch among shapes. It fills its container.
#let ornament(index) = layout(((width, height)) => block(width: width, height: height, clip: true, {
  let unit = calc.min(width, height)
  let pattern = patterned.with("dark", unit / 480)
  if brand.style == "traditional" { art(index) } else if brand.style == "modern" and width > height {
    let side = calc.min(height / 2, width / 4)
    at(0pt, 0pt, width - side + 0.5pt, height, art(index))
    at(width - side, 0pt, side, height - side + 0.5pt, pattern())
    at(width - side, height - side, side, side, solid(accent))
  } else if brand.style == "modern" {
    let side = width / 3
    at(0pt, 0pt, width, height - side + 0.5pt, art(index))
    at(0pt, height - side, width - side + 0.5pt, side, pattern())
    at(width - side, height - side, side, side, solid(accent))
  } else {
    let span = calc.min(width * 0.64, height * 1.1)
    let rise = calc.min(height * 0.9, span * 1.6)
    let side = calc.min(width - span, height * 0.56)
    let start = (width - span - side) / 2
    let arch = block(width: span, height: rise + span, radius: span, clip: true, block(height: rise, width: span, art(index)))
    at(start, height - rise, span, rise + span, arch)
    place(top + left, dx: start, dy: height - rise, rect(width: span, height: rise + span, radius: span, stroke: unit / 70 + middle))
    quarter(start + span, height - side, side, pattern(radius: side))
    disc(start + span + side * 0.24, height - side * 1.56, side * 0.52, accent)
    if start > side * 0.5 {
      disc(start - side * 0.52, height - side * 0.44, side * 0.44, glow)
      leaf(start + span + side * 1.06, height - side * 0.44, side * 0.44, middle)
    }
  }
}))

#let portrait(person, width, height) = block(
  width: width,
  height: height,
  fill: primary,
  clip: true,
  radius: corner(width / 2),
  align(center + horizon, if person.portrait != none { covering(person.portrait, "Portrait of " + person.name) } else {
    place(patterned("dark", width / 360))
    let size = width * 0.56
    block(width: size, height: size, radius: size, fill: primary, stroke: width / 160 + accent, {
      display(person.initials, size: size * 0.36, fill: on-primary)
    })
  }),
)
