// A business card of 3.5 by 2 inches. Each side is drawn with its bleed.

#import "../look.typ": *

#let bleed = brand.print.card.bleed * 1in
#let (width, height) = (brand.print.card.width * 1in + 2 * bleed, brand.print.card.height * 1in + 2 * bleed)
#let edge = bleed + 15pt
#let inner = width - 2 * edge

#let depth = height - 2 * edge
#let smallest = 6pt

// Tried in turn: the type gets smaller, and then the mark gives up its room. The questionnaire's card-fit.ts refuses
// details that the last might not hold.
#let fits = (
  (name: 13.5pt, title: 7.5pt, details: 6.8pt, leading: 0.62em, gap: 7pt, mark: true),
  (name: 12pt, title: 7pt, details: 6.4pt, leading: 0.56em, gap: 6pt, mark: true),
  (name: 11pt, title: 6.5pt, details: smallest, leading: 0.5em, gap: 5.5pt, mark: true),
  (name: 12pt, title: 7pt, details: 6.4pt, leading: 0.56em, gap: 6pt, mark: false),
  (name: 10.5pt, title: smallest, details: smallest, leading: 0.5em, gap: 5pt, mark: false),
  (name: 8pt, title: smallest, details: smallest, leading: 0.48em, gap: 4pt, mark: false),
)

#let column(width, fit, ..parts) = block(width: width, align(alignment, {
  set par(leading: fit.leading)
  show: breaking.with(width)
  stack(spacing: fit.gap, ..parts.pos().filter(part => part not in (none, "")))
}))

#let contact(person, width, fit) = text(size: fit.details, column(
  width,
  fit,
  lines(person.phone, person.email, brand.about.website),
  or-else(person.address, brand.about.address),
))

#let identity(person, width, fit) = {
  let letters = if person.designations != "" { text(size: calc.min(7pt, fit.title), ", " + person.designations) }
  // Not `display`, which would set “®” at half the size.
  let name = text(font: families.heading, weight: brand.fonts.heading.weight, size: fit.name, fill: primary-text, {
    text(tracking: brand.fonts.scale.first().tracking * 1em, person.name)
    letters
  })
  column(width, fit, name, if person.title != "" { by-style(
    traditional: text(size: smallest, weight: 600, tracking: 0.12em, fill: accent-text, capitals(person.title)),
    modern: text(size: fit.title, fill: muted, person.title),
    playful: text(size: fit.title, weight: 700, fill: accent-text, person.title),
  ) })
}

// The name and the details in one of the fits, or nothing if they would come too close.
#let lettered(person, fit, has-mark) = {
  let beside = if fit.mark { by-style(traditional: 0pt, modern: 36pt, playful: 58pt) } else { 0pt }
  let above = if fit.mark { by-style(traditional: if has-mark { 26pt } else { 8pt }, modern: 1pt, playful: 3pt) } else { 0pt }
  let (upper, lower) = (identity(person, inner - beside, fit), contact(person, inner, fit))
  if measure(lower).height > by-style(traditional: depth, modern: depth - 30pt, playful: 54pt) { lower = contact(person, inner - beside, fit) }
  let spare = depth - above - measure(upper).height - measure(lower).height
  if spare < fit.gap + if fit.mark { 3pt } else { 0pt } { return none }
  let drop = if alignment == center { calc.min((spare - fit.gap) / 3, 7pt) } else { 0pt }
  place(top + left, dx: edge, dy: edge + above + drop, upper)
  place(bottom + left, dx: edge, dy: -edge, lower)
}

#let card-front(person: 0) = context {
  let person = brand.people.at(person)
  let has-mark = variant("mark", "color") != none
  let fit = fits.find(fit => lettered(person, fit, has-mark) != none)
  assert(fit != none, message: "The details do not fit on a card in type that can be read.")
  sheet(width, height, by-style(traditional: paper, modern: white, playful: paper), {
    if brand.style == "traditional" {
      at(0pt, height - bleed - 4pt, width, bleed + 4pt, solid(primary))
      at(0pt, height - bleed - 6pt, width, 0.6pt, solid(accent))
      if fit.mark { at(edge, edge - 2pt, inner, 22pt, align(center, mark-on(light, 22pt))) }
    } else if brand.style == "modern" {
      at(0pt, 0pt, bleed + 4pt, height, solid(primary))
      at(0pt, 0pt, bleed + 4pt, edge + 26pt, solid(accent))
      if fit.mark { at(width - edge - 26pt, edge, 26pt, 26pt, mark-on(light, 26pt)) }
    } else if fit.mark {
      at(width - 72pt, -44pt, 116pt, 116pt, if has-mark { solid(primary, radius: 58pt) } else { patterned("dark", 0.3pt, radius: 58pt) })
      disc(width - 30pt, 72pt, 11pt, accent)
      at(width - edge - 22pt, edge - 4pt, 26pt, 26pt, mark-on(dark, 26pt))
    } else {
      disc(width - 30pt, -22pt, 52pt, primary)
      disc(width - 20pt, 34pt, 7pt, accent)
    }
    lettered(person, fit, has-mark)
  })
}

#let card-back() = sheet(width, height, stage.ground, context {
  let span = by-style(traditional: inner, modern: inner - 46pt, playful: inner)
  let small = text(size: smallest, fill: stage.text, column(span, (leading: 0.42em, gap: 0pt), brand.smallPrint.card))
  let room = depth - if brand.smallPrint.card == "" { 0pt } else { measure(small).height + 6pt }
  // The tagline gives way to the logo and the disclosure.
  let tagline = (9pt, 8pt, 7pt, smallest).map(size => block(
    width: by-style(traditional: inner, modern: span, playful: 126pt),
    align(alignment, text(
      font: families.heading,
      weight: brand.fonts.heading.weight,
      size: size,
      fill: if brand.style == "traditional" { stage.accent } else { stage.heading },
      par(leading: 0.46em, brand.copy.tagline),
    )),
  )).find(tagline => measure(tagline).height <= calc.min(20pt, room - 42pt))
  let above = room - if tagline == none { 0pt } else { measure(tagline).height + 10pt }
  if brand.style == "traditional" {
    framed(bleed + 8pt, 0.5pt + accent)
    at(edge, edge, inner, above, align(center + horizon, logo-on(stage, 140pt, calc.min(above - 2pt, 60pt), prefer: "stacked")))
  } else if brand.style == "modern" {
    at(width - 56pt, 0pt, 56pt, height - 55.5pt, art(0))
    at(width - 56pt, height - 56pt, 56pt, 56pt, solid(accent))
    at(edge, edge, span, above, logo-on(stage, 128pt, calc.min(above - 2pt, 38pt)))
  } else {
    at(width - 112pt, edge - 6pt, 96pt, room + 4pt, ornament(0))
    at(edge, edge, 126pt, above, align(horizon, logo-on(stage, 122pt, calc.min(above - 2pt, 50pt))))
  }
  at(edge, edge, inner, room - 2pt, align(bottom, tagline))
  place(bottom + left, dx: edge, dy: -edge + 2pt, small)
})
