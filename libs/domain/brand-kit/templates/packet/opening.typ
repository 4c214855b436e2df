// What the compliance packet shares with its thumbnail.

#import "../brand.typ": *

#let packet-pages(body) = {
  set page(
    paper: "us-letter",
    margin: (x: 64pt, top: 68pt, bottom: 76pt),
    background: place(top, rect(width: 100%, height: 8pt, fill: primary)),
  )
  show heading.where(level: 1): title => block(above: 34pt, below: 16pt, sticky: true, display(title.body, size: 19pt))
  show heading.where(level: 2): title => block(above: 24pt, below: 8pt, sticky: true, eyebrow(title.body))
  body
}

// Fixed, so that a severity looks the same in every firm's packet.
#let severities = (
  block: (name: "Needs a decision", color: rgb("#a4262c"), meaning: "Wording or an omission that a rule appears to forbid."),
  evidence: (name: "Needs evidence", color: rgb("#7a5200"), meaning: "A claim that the firm must be able to prove."),
  warn: (name: "Advice", color: rgb("#1f5487"), meaning: "Wording that deserves a second look."),
)

// `count` gives the figure for a severity.
#let opening(count) = [
  #eyebrow("Compliance packet")
  #v(4pt)
  #fitted(brand.about.firm_name, size: 30pt, height: 76pt)
  #v(4pt)
  #text(size: 11pt)[This packet holds the copy of the firm’s brand kit, its disclosure, and the findings of an automatic
    check against SEC and FINRA advertising rules. The check reads wording and cannot verify a fact. It supports your
    review, and is neither an approval nor legal advice.]

  #v(10pt)
  #grid(columns: (1fr,) * 3, column-gutter: 10pt, inset: 14pt, fill: paper, ..severities.pairs().map(((key, severity)) => {
    display(count(key), size: 26pt, fill: severity.color)
    par[#text(weight: 600, severity.name) \ #note(severity.meaning)]
  }))
]
