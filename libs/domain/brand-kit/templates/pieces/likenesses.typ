// Likenesses of the files that Typst does not set, for their thumbnails and for the style guide.

#import "../look.typ": *
#import "banners.typ": slide-art
#import "letterhead.typ": letterhead-head

#let slide() = sheet(960pt, 540pt, stage.ground, {
  at(560pt, 0pt, 400pt, 540pt, slide-art())
  if brand.style == "traditional" { at(0pt, 0pt, 560pt, 540pt, framed(18pt, 0.8pt + accent)) }
  at(58pt, 58pt, 444pt, 72pt, align(alignment + horizon, logo-on(stage, 230pt, 72pt)))
  at(58pt, 170pt, 444pt, 190pt, align(alignment + bottom, fitted(brand.copy.tagline, size: 42pt, height: 190pt, fill: stage.heading)))
  at(58pt, 384pt, 444pt, 70pt, align(alignment, text(size: 16pt, fill: stage.accent, brand.about.firm_name)))
})

#let web-page() = sheet(800pt, 500pt, stage.ground, {
  let hero(tone) = shrunk(align(alignment, {
    display(brand.copy.website.at(0, default: brand.copy).headline, size: 33pt, fill: tone.heading)
    block(above: 20pt, below: 22pt, text(size: 11pt, fill: tone.text, brand.copy.subheadline))
    button(brand.copy.callToAction, if tone.is-dark { (background: "#ffffff", border: "#ffffff", text: brand.palette.ink) } else { brand.buttonStyle.primary })
  }))
  if brand.style == "traditional" {
    at(0pt, 64pt, 800pt, 436pt, art(0))
    at(170pt, 190pt, 460pt, 310pt, solid(paper, framed(9pt, 0.6pt + accent)))
    at(210pt, 226pt, 380pt, 240pt, align(horizon, hero(light)))
  } else {
    at(430pt, 64pt, 370pt, 436pt, ornament(0))
    at(44pt, 100pt, 350pt, 360pt, align(horizon, hero(stage)))
  }
  at(0pt, 0pt, 800pt, 64pt, solid(white, inset: (x: 44pt), grid(
    columns: (auto, 1fr),
    rows: 100%,
    align: (horizon, horizon + right),
    logo-on(plain, 150pt, 36pt, prefer: "horizontal"), text(weight: 600, ("About", "Services", "Contact").join(h(22pt))),
  )))
})

#let signature() = sheet(320pt, 240pt, white, pad(26pt, align(horizon, shrunk({
  let person = brand.people.first()
  block(stroke: (left: 2pt + accent), inset: (left: 12pt, y: 3pt), {
    display(person.name, size: 15pt)
    block(above: 9pt, text(fill: accent-text, person.title))
    wrapping(lines(person.phone, person.email, brand.about.website))
  })
  block(above: 16pt, logo-on(plain, 140pt, 44pt, prefer: "horizontal"))
}))))

#let messaging() = sheet(612pt, 792pt, white, letterhead-head() + at(72pt, 156pt, 468pt, 560pt, shrunk({
  display("Messaging", size: 28pt)
  for (name, key) in (Tagline: "tagline", Headline: "headline", Mission: "mission", Vision: "vision", Positioning: "positioning") {
    block(above: 24pt, eyebrow(name))
    text(size: 11pt, brand.copy.at(key))
  }
})))
