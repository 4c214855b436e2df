#import "packet/opening.typ": *

#show: branded
#set document(title: brand.about.firm_name + " compliance packet", author: brand.about.firm_name, date: none)
#show: packet-pages
#set page(footer: context grid(
  columns: (1fr, auto),
  column-gutter: 24pt,
  note(brand.nameParts.core + " · Compliance packet"), note[Page #counter(page).display() of #counter(page).final().first()],
))

#let models = (
  ria: "Registered investment adviser",
  broker_dealer: "Broker-dealer",
  hybrid: "Hybrid: investment adviser and broker-dealer",
)
#let marked = highlight.with(fill: rgb("#fde9a9"), extent: 1pt)

#let held(..pieces) = pieces.named().pairs().filter(((piece, _)) => piece in data.held).map(((piece, name)) => (
  piece, name + if piece in data.replacedPieces { " (but for the replaced files below)" },
))

#let row(name, body) = block(width: 100%, spacing: 0pt, inset: (y: 9pt), stroke: (bottom: hairline), grid(
  columns: (118pt, 1fr),
  column-gutter: 16pt,
  text(size: 8.5pt, fill: muted, name), body,
))
#let fact(name, value) = if value != "" { row(wrapping(name), wrapping(value)) }

#opening(key => str(data.findings.filter(finding => finding.severity == key).len()))

= The firm
#fact("Checked as", models.at(data.operatingModel))
#fact("Address", brand.about.address)
#fact("Phone", brand.about.phone)
#for office in brand.offices.slice(1) { fact("Also at", lines(office.address, office.phone)) }
#fact("Website", brand.about.website)
#for page in brand.links { fact(page.label, page.url) }
#for social in brand.socials { fact(social.label, social.url) }
#fact("Services named", data.services.join(", ", default: ""))
#for person in data.people {
  fact(person.name, (person.title, person.designations).filter(part => part != "").join("; ", default: ""))
}
#fact("First draft by", if data.source == "model" { "A language model, from the firm’s answers" } else {
  "A rule-based composer, from the firm’s answers"
})

= Disclosure
#if brand.disclosure == "" [The firm gave no disclosure, so the generated letterhead, website and other pieces carry none.] else [
  #block(width: 100%, fill: paper, inset: 16pt, wrapping(brand.disclosure))

  #let places = held(
    guide: "in the style guide",
    bios: "on the bio sheets",
    signatures: "in the email signatures",
    presentation: "in the presentation",
    messaging: "in the messaging document",
    captions: "in the captions of the launch posts",
    website: "on every page of the website",
  ).map(array.last)
  #if places.len() > 0 [It is printed in full #places.join(", ", last: " and ").]
  The generated pictures for social media do not carry it.
  #for (piece, name) in held(letterhead: "the letterhead", card: "the business cards") {
    if data.inFull.at(piece) [It stands in full on #name. ] else [It is too long for #name, which instead #if piece == "card" [say] else [says]: “#brand.smallPrint.at(piece)” ]
  }
]
#if data.brokerCheck and "website" in data.held [Every page of the website links to FINRA’s BrokerCheck, at its top and in its footer.]

#if data.missing.len() > 0 [*These files could not be made, and are not in this kit:* #data.missing.join("; ").]

#if data.replaced.len() > 0 [
  *The firm replaced these files with its own:* #data.replaced.join("; "). This packet does not cover them: we have not
  read their wording, nor checked that they carry the disclosure. Please open each one.
]

#if data.added > 0 [
  *The firm added #data.added #if data.added == 1 [file] else [files] of its own*, in the folder your-files. This packet does
  not cover that folder.
]

= Findings
#if data.findings.len() == 0 [The check found none of the wording that it looks for. Please read the copy in full.]
#for (index, finding) in data.findings.enumerate() {
  let severity = severities.at(finding.severity)
  row([#text(weight: 700, fill: severity.color)[#(index + 1). #severity.name] \ #wrapping(finding.label)], {
    set par(spacing: 9pt)
    if finding.quote != "" { par(marked("“" + finding.quote + "”")) }
    par(finding.message)
    if finding.suggestion not in (none, "") { par[#text(weight: 600)[Suggestion:] #finding.suggestion] }
    if finding.reason != none { par[#text(weight: 600)[Reason recorded at publishing:] #finding.reason] }
    par(note(finding.source))
  })
}

= The copy
#for group in data.groups {
  heading(level: 2, group.title)
  for passage in group.passages {
    let numbers = passage.numbers.map(str).join(", ")
    row(
      [#wrapping(passage.label) #if numbers != none [\ #text(weight: 700, fill: ink)[See finding #numbers]]],
      wrapping(passage.runs.map(run => if run.marked { marked(run.text) } else { text(run.text) }).join()),
    )
  }
}
