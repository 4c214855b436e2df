#import "layout.typ": *
#import "../pieces/all.typ" as pieces
#import "../pieces/card.typ": bleed

#let desk = rgb(swatch("complementary-1").tints.first())
#let laid(x, y, body) = place(top + left, dx: x, dy: y, body)

#section("In use", "Stationery", bleed: true, [
  Cards and letterhead are in your kit, ready for the printer.

  #advice[Business cards][3.5 by 2 inches, with an eighth of an inch of bleed. Ask for an uncoated stock of 16 point or heavier.]
  #advice[Letterhead][Write letters in the Word file. The press version is for having blank sheets printed.]
], solid(desk, {
  laid(30pt, 114pt, shown(296pt, pieces.letterhead()))
  laid(346pt, 114pt, shown(180pt, pieces.card-back(), crop: bleed))
  for index in range(calc.min(brand.people.len(), 2)) {
    laid(346pt, 254pt + index * 140pt, shown(180pt, pieces.card-front(person: index), crop: bleed))
  }
}))

#section("In use", "On screen", bleed: true, [
  The same few parts make the website, the presentation and every post.

  #advice[Social media][Give each post one thought, and put the rest in its caption.]
  #advice[Presentations][Start new slides from the layouts in the deck, which carry your colors and fonts.]
], solid(desk, {
  laid(margin, 68pt, shown(456pt, pieces.web-page()))
  for (place, index) in (1, 2, 4).filter(index => index < brand.copy.launchPosts.len()).enumerate() {
    laid(margin + place * 158pt, 400pt, shown(140pt, pieces.post(index: index, headline: brand.copy.launchPosts.at(index).headline)))
  }
}))
