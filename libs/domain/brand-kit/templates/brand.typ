// The brand's colours and type, for every template. Customers' text arrives as strings and is never evaluated.

#let brand = json(bytes(sys.inputs.brand))
#let data = json(bytes(sys.inputs.data))

#let swatch(token) = brand.palette.swatches.find(swatch => swatch.token == token)
#let primary = rgb(brand.colors.primaryColor)
#let on-primary = rgb(swatch("primary").onColor)
#let accent = rgb(brand.colors.accentColor1)
#let accent-text = rgb(swatch("accent-1").textSafe)
#let accent-on-primary = rgb(swatch("accent-1").textOnPrimary)
#let primary-text = rgb(swatch("primary").textSafe)
// Typst's own white is a grey value, and does not equal the same colour read from JSON.
#let white = rgb("#ffffff")
#let paper = rgb(brand.palette.paper)
#let ink = rgb(brand.palette.ink)
#let muted = color.mix((ink, 76%), (paper, 24%), space: rgb)
#let hairline = 0.5pt + color.mix((ink, 16%), (paper, 84%), space: rgb)
#let radius = calc.min(brand.buttonStyle.radius, 12) * 0.75pt

#let families = (
  heading: (brand.fonts.heading.family, brand.fonts.body.family, ..brand.fallbacks),
  body: (brand.fonts.body.family, brand.fonts.heading.family, ..brand.fallbacks),
)

#let display(body, size: 24pt, fill: primary-text) = {
  set par(leading: 0.46em)
  // Many fonts draw this mark as large as a capital.
  show "®": super.with(typographic: false, size: 0.5em)
  let tracking = brand.fonts.scale.first().tracking * 1em
  text(font: families.heading, weight: brand.fonts.heading.weight, size: size, tracking: tracking, fill: fill, body)
}

// The capital of “µ” looks like an M, and would turn micro into mega.
#let capitals(body) = if type(body) == str { body.split("µ").map(upper).join("µ") } else { upper(body) }

// A tagged PDF needs a title and a description of each picture, and a name may consist of emoji alone.
#let or-else(string, other) = if string.trim() == "" { other } else { string }

#let eyebrow(body, fill: accent-text) = text(size: 7pt, weight: 600, tracking: 0.12em, fill: fill, capitals(body))
#let note(body) = text(size: 8pt, fill: muted, body)

// Fallback is off so that a document never depends on the fonts of the machine that set it.
#let branded(body) = {
  set text(font: families.body, weight: brand.fonts.body.weight, size: 9.5pt, fill: ink, lang: "en", fallback: false)
  set par(leading: 0.72em, spacing: 12pt)
  body
}

// Compiling a pattern costs more than setting a line, so each is compiled once.
#let (long-word, blank-line) = (regex("\S{14,}"), regex("\n\s*\n"))

// Lets a word that is wider than its column, such as a long email address, break anywhere.
#let breaking(width, body) = {
  show long-word: word => context {
    if measure(word).width <= width { word } else { word.text.clusters().join(box()) }
  }
  body
}
#let wrapping(string) = layout(column => breaking(column.width, string))

// Display text at the largest size, up to `size`, at which it fits `height` without breaking a word. Its measure is
// then narrowed as far as the same lines allow, so that no word is left alone on the last.
#let fitted(string, size: 24pt, height: 100pt, fill: primary-text) = layout(column => {
  let height-at(size, width) = measure(display(string, size: size), width: width).height
  let fits(size, width, height) = {
    let words-fit = string.split().all(word => measure(display(word, size: size)).width <= width)
    words-fit and height-at(size, width) <= height
  }
  let (size, width) = (size, column.width)
  while size > 10pt and not fits(size, width, height) { size *= 0.92 }
  let lines-height = height-at(size, width)
  while width > column.width / 2 and fits(size, width * 0.94, lines-height) { width *= 0.94 }
  block(width: width, display(wrapping(string), size: size, fill: fill))
})

// A picture in its own proportions, as large as fits.
#let contained(picture, width, height, alt) = {
  let scale = calc.min(width / picture.width, height / picture.height)
  image(picture.path, width: picture.width * scale, height: picture.height * scale, alt: or-else(alt, "A picture"))
}

#let covering(picture, alt) = image(picture.path, width: 100%, height: 100%, fit: "cover", alt: or-else(alt, "A picture"))

#let web-link(url, label) = if url.len() in range(1, 2000) { link(url, label) } else { label }

// Content that wraps, made smaller until it fits the space that it is given.
#let shrunk(body) = layout(space => {
  let factor = 1.0
  while factor > 0.3 and measure(body, width: space.width / factor).height * factor > space.height { factor *= 0.93 }
  scale(factor * 100%, reflow: true, block(width: space.width / factor, body))
})

// Content whose lines must stay as they are, scaled down if it is larger than the given size.
#let snug(width, height, body) = context {
  let size = measure(body)
  let factor = calc.min(1, width / calc.max(size.width, 1pt), height / calc.max(size.height, 1pt))
  scale(factor * 100%, reflow: true, box(width: size.width + 0.1pt, body))
}

#let lines(..strings) = strings.pos().filter(string => string != "").join("\n", default: "")
#let paragraphs(string) = for part in string.split(blank-line) { block(wrapping(part)) }

#let button(label, colors) = {
  let style = brand.buttonStyle
  let words = if style.uppercase { capitals(label) } else { label }
  box(
    fill: if colors.background != none { rgb(colors.background) },
    stroke: 1pt + rgb(colors.border),
    radius: calc.min(style.radius * 0.75pt, 16pt),
    inset: (x: 18pt, y: 12pt),
    text(size: 9pt, weight: style.weight, tracking: style.tracking * 1em, fill: rgb(colors.text), words),
  )
}
