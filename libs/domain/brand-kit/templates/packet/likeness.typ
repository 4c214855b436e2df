// The packet's thumbnail. It states no count and no detail, so that it stays true when those change.

#import "opening.typ": *

#show: branded
#show: packet-pages

#block(height: 100%, clip: true, {
  opening(_ => "–")
  if brand.disclosure != "" {
    heading[Disclosure]
    block(width: 100%, fill: paper, inset: 16pt, wrapping(brand.disclosure))
  }
})
