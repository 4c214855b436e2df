#import "layout.typ": *

#let details = (
  ("Name", brand.about.firm_name, ""),
  ("Address", brand.about.address, ""),
  ("Phone", brand.about.phone, ""),
  ..brand.offices.slice(1).map(office => ("Also at", lines(office.address, office.phone), "")),
  ("Website", brand.about.website, brand.about.websiteUrl),
  ..brand.socials.map(social => (social.label, social.value, social.url)),
  ..brand.links.map(page => (page.label, page.url, page.url)),
).filter(((_, value, _)) => value != "")

#section("The firm", "Details and disclosure", [
  Give the firm’s name and details the same way everywhere.

  #advice[Disclosure][Print it in full and unchanged on your website, letterhead and marketing, at a size that can be
    read with ease.]
], {
  grid(
    columns: (96pt, 1fr),
    inset: (_, row) => (top: if row == 0 { 0pt } else { 18pt }, bottom: 18pt),
    stroke: (bottom: hairline),
    ..details.map(((name, value, url)) => (eyebrow(name, fill: muted), text(size: 11.5pt, web-link(url, wrapping(value))))).flatten(),
  )
  v(18pt)
  v(1fr)
  block(width: 100%, fill: paper, inset: 24pt, radius: radius, {
    block(sticky: true, eyebrow("Disclosure"))
    if brand.disclosure == "" { text(fill: muted)[No disclosure was given. Add yours before you publish anything.] } else {
      wrapping(brand.disclosure)
    }
  })
})

#page(margin: margin, fill: primary, align(center + horizon, {
  logo-on(dark, 220pt, 130pt)
  v(22pt)
  text(size: 10pt, tracking: 0.04em, fill: accent-on-primary, wrapping(brand.about.website))
}))
