#import "look.typ": *

#let person = brand.people.first()
#let services = brand.services
#let band = 250pt

#show: branded
#set document(title: or-else(person.name, "Bio sheet"), author: brand.about.firm_name, date: none)
#set page(paper: "us-letter", margin: (x: 56pt, top: 56pt, bottom: 44pt))

#place(top + left, dx: -56pt, dy: -56pt, sheet(612pt, band, stage.ground, {
  at(392pt, 0pt, 220pt, band, ornament(0))
  if brand.style == "traditional" { at(0pt, 0pt, 392pt, band, framed(12pt, 0.6pt + accent)) }
  if stage.ground == white { at(0pt, band - 3pt, 612pt, 3pt, solid(primary)) }
  at(56pt, 44pt, 300pt, 48pt, logo-on(stage, 160pt, 44pt))
  at(56pt, 112pt, 310pt, 98pt, align(bottom, shrunk({
    display(person.name, size: 29pt, fill: stage.heading)
    block(above: 14pt, text(size: 11pt, fill: stage.accent, (person.designations, person.title).filter(part => part != "").join("  ·  ")))
  })))
}))
#v(band - 20pt)

#let part(title, body) = block(above: 0pt, below: 26pt, { block(below: 10pt, sticky: true, eyebrow(title)); body })

#grid(
  columns: (160pt, 1fr),
  column-gutter: 32pt,
  {
    set text(size: 8.5pt)
    if person.portrait != none { block(below: 26pt, portrait(person, 150pt, 170pt)) }
    part("Contact", {
      let reach = lines(person.phone, person.email, brand.about.website)
      // A slightly smaller address reads better than one that is broken before its last letter.
      if person.email.len() < 46 and brand.about.website.len() < 46 { block(snug(160pt, 80pt, reach)) } else { wrapping(reach) }
      wrapping(person.address)
      person.socials.map(social => web-link(social.url, underline(social.label))).join(h(10pt))
    })
    if services.len() > 0 {
      part("Services", grid(columns: (22pt, 1fr), row-gutter: 5pt, align: horizon, ..services.map(icon => {
        (pdf.artifact(contained(icon, 15pt, 15pt, icon.label)), wrapping(icon.label))
      }).flatten()))
    }
  },
  {
    set par(leading: 0.78em)
    if person.long != "" { part("Biography", text(size: if person.long.len() < 700 { 11.5pt } else { 9.5pt }, paragraphs(person.long))) }
    block(width: 100%, fill: paper, inset: 20pt, radius: radius, {
      display(brand.copy.tagline, size: 16pt)
      text(size: 8.5pt, paragraphs(brand.copy.boilerplate))
    })
  },
)

#let disclosure = if brand.disclosure != "" {
  block(width: 100%, stroke: (top: hairline), inset: (top: 10pt), text(size: 7pt, fill: muted, wrapping(brand.disclosure)))
}

// A short biography leaves room for the firm's pillars.
#context {
  let pillars = block(width: 500pt, above: 30pt, grid(columns: (1fr,) * 3, column-gutter: 22pt, ..brand.copy.pillars.map(pillar => {
    rule(24pt, 1.2pt)
    block(above: 12pt, below: 9pt, display(pillar.title, size: 12.5pt))
    text(size: 8pt, pillar.text)
  })))
  let needed = measure(pillars).height + measure(disclosure, width: 500pt).height
  if here().page() == 1 and here().position().y + needed < 684pt { pillars }
}

#v(1fr)
#disclosure
