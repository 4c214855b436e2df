// Six square posts. Each has its own layout, so that they read as a series when they stand in a grid.

#import "../look.typ": *

#let side = 540pt
#let edge = 46pt
#let inner = side - 2 * edge

#let words(string, tone, x, y, width, height, size: 44pt, place: horizon) = at(x, y, width, height, {
  align(alignment + place, fitted(string, size: size, height: height, fill: tone.heading))
})
#let signed(tone, y, x: edge, width: inner) = at(x, y, width, 44pt, align(alignment + horizon, logo-on(tone, 190pt, 44pt, prefer: "horizontal")))
#let ruled(y, x: edge, width: inner) = at(x, y, width, 4pt, align(alignment, rule(48pt, 2pt)))

#let announcement(headline) = sheet(side, side, stage.ground, if brand.style == "playful" {
  signed(stage, 38pt)
  words(headline, stage, edge, 100pt, inner, 140pt)
  at(0pt, 250pt, side, 290pt, ornament(0))
} else {
  at(0pt, 0pt, side, 270pt, ornament(0))
  if brand.style == "traditional" { at(0pt, 270pt, side, 270pt, framed(14pt, 0.8pt + accent)) }
  words(headline, stage, edge, 304pt, inner, 124pt, size: 40pt)
  signed(stage, 454pt)
})

#let on-pattern(headline) = sheet(side, side, primary, {
  // The pattern of the firm's symbol, where it has one, is the last.
  patterned("dark", 0.8pt, tiles: brand.patterns.rev())
  let (x, y, size) = by-style(traditional: (58pt, 58pt, 424pt), modern: (0pt, 92pt, 448pt), playful: (48pt, 48pt, 444pt))
  at(x, y, size, size, solid(light.ground, radius: corner(56pt), if brand.style == "traditional" { framed(10pt, 0.8pt + accent) }))
  if brand.style == "modern" { at(448pt, 0pt, 92pt, 92pt, solid(accent)) }
  ruled(y + 54pt, x: x + edge, width: size - 2 * edge)
  words(headline, light, x + edge, y + 84pt, size - 2 * edge, size - 204pt, size: 58pt)
  signed(light, y + size - 90pt, x: x + edge, width: size - 2 * edge)
})

#let with-icons(headline) = sheet(side, side, light.ground, {
  let icons = brand.icons.slice(0, calc.min(brand.icons.len(), 4))
  let tint = rgb(swatch("complementary-1").tints.first())
  if brand.style == "traditional" { framed(16pt, 0.8pt + accent) }
  signed(light, edge + 4pt)
  words(headline, light, edge, 130pt, inner, 220pt, size: 52pt)
  at(edge, 388pt, inner, 103pt, grid(columns: (1fr,) * 4, rows: 100%, column-gutter: 12pt, ..icons.map(icon => {
    solid(tint, radius: by-style(traditional: 52pt, modern: 0pt, playful: 32pt), align(center + horizon, contained(icon, 54pt, 54pt, icon.label)))
  })))
})

#let on-picture(headline) = sheet(side, side, primary, {
  art(2)
  let (x, y, width, height) = by-style(traditional: (40pt, 286pt, 460pt, 214pt), modern: (0pt, 300pt, 450pt, 240pt), playful: (26pt, 290pt, 488pt, 224pt))
  at(x, y, width, height, solid(light.ground, radius: corner(40pt)))
  words(headline, light, x + 38pt, y + 28pt, width - 76pt, height - 118pt, size: 42pt)
  signed(light, y + height - 72pt, x: x + 38pt, width: width - 76pt)
})

#let statement(headline) = sheet(side, side, primary, {
  if brand.style == "traditional" {
    framed(16pt, 0.8pt + accent)
    framed(21pt, 0.3pt + accent)
  } else if brand.style == "modern" {
    at(side - 92pt, side - 92pt, 92pt, 92pt, solid(accent))
    at(side - 184pt, side - 92pt, 92pt, 92pt, solid(middle))
    at(side - 92pt, side - 184pt, 92pt, 92pt, patterned("light", 0.5pt))
  } else {
    disc(side - 170pt, side - 170pt, 280pt, accent)
    disc(side - 236pt, side - 76pt, 54pt, glow)
    leaf(side - 96pt, side - 240pt, 60pt, middle)
  }
  let centered = alignment == center
  ruled(if centered { 104pt } else { 60pt })
  words(headline, dark, edge + 4pt, if centered { 134pt } else { 96pt }, inner - 8pt, if centered { 250pt } else { 200pt }, size: 62pt, place: if centered { horizon } else { top })
  signed(dark, if centered { 424pt } else { 450pt })
})

#let invitation(headline) = sheet(side, side, light.ground, {
  at(0pt, 350pt, side, 190pt, ornament(1))
  signed(light, 38pt)
  words(headline, light, edge, 104pt, inner, 132pt)
  at(edge, 256pt, inner, 76pt, align(alignment, snug(inner, 76pt, {
    if brand.copy.callToAction != "" { scale(135%, reflow: true, button(brand.copy.callToAction, brand.buttonStyle.primary)) }
    block(above: 14pt, text(size: 14pt, weight: 600, fill: light.accent, brand.about.website))
  })))
})

#let layouts = (announcement, on-pattern, with-icons, on-picture, statement, invitation)
#let post(index: 0, headline: "") = layouts.at(calc.rem(index, layouts.len()))(headline)
