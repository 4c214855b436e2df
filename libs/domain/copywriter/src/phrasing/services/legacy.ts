import type { ServiceWording } from './wording';

export const LEGACY_SERVICES: Record<string, ServiceWording> = {
  estate: {
    practice: 'estate planning',
    topic: '{estate planning|estate matters|estate plans|legacy planning}',
    theme: /\b(estate|heirs?|inherit\w*|beneficiar\w*|passing on|legacy)\b/i,
    taglines: `t:From one generation to the next
      t:For those who {come after|follow|carry on}
      t:{A legacy|An inheritance}, {thoughtfully|carefully} {arranged|prepared}
      m:{Wishes|Intentions}, {set down|stated} clearly
      m:Who, what and when, {in writing|decided|on paper}
      m:{Clear|Plain} {wishes|instructions} for {later|the family}
      p:{Pass on|Leave} more than paperwork
      p:Leave {good stories|fond memories|the recipes}, not {a mess|a mystery|a scavenger hunt}
      p:A {love letter|kindness|last favor}, {with signatures|in legal form|filed neatly}`,
    headlines: `m:{Decide|Settle} now what {passes to whom|happens later}
      m:{Put|Get} {wishes|intentions}, {papers|documents} and {accounts|beneficiaries} {in agreement|in line}
      m:{An estate|A legacy} plan {the family|heirs} can {follow|find and follow}
      p:The family talk {nobody|no one} wants to start? Let’s start it.
      p:Who gets {the piano|the cabin|Grandma’s ring}? Let’s {write it down|settle it nicely|talk it over}.
      p:{Nobody|No one} {loves|enjoys} this {topic|subject}. We {keep it light|go gently}.`,
    hope: `families {talk about|discuss} what will be {passed on|handed down} while there is {still time|time to ask}
      {heirs|children} {inherit|receive} {clear wishes|an explanation} along with {everything else|the paperwork}
      {grief|a loss} is not made {harder|heavier} by {missing|unclear} {papers|instructions}
      {an inheritance|a will} {draws|brings} {a family|brothers and sisters} {closer|together}
      {nobody|no one} has to {guess|wonder} what {a parent|a loved one} {wanted|intended}
      {values|stories} are {handed down|passed on} as {carefully|deliberately} as {property|money}
      {making|writing} a will {feels like|is seen as} {a kindness|an act of care} and {gets done|is not put off}`,
    question: `What {happens|would happen} to all {of |}this {after I’m gone|without me}?
      Would my family know {where to look|what I wanted|whom to call}?
      Is {our|my} {old |}will still {right|current}?
      How do {I|we} {treat|provide for} the {children|kids} fairly when their {needs|lives} {differ|are so different}?
      {Do|Would} {we|I} {need|benefit from} a trust, or is {a will|something simpler} {enough|sufficient}?
      {When|How} should we {tell|talk to} the {children|kids}?`,
    description: `We help you {decide|think through} what should {pass|go} to whom, and {check|see} whether your {accounts|documents} {agree|say the same}.
      An estate plan {records|sets down} your wishes for the people you {love|care about}, and we help you #weigh {the choices in it|what it should say}.
      {Wills|Documents}, {titles|account titles} and beneficiary forms {can drift apart|fall out of date} over {time|the years}, and we help you {review|revisit} them.
      We help you {prepare|get ready} for the {conversations|talks} with {family|heirs} and {an attorney|a lawyer} that an estate plan {calls for|needs}.
      {Someone|Somebody} may {one day|someday} {need|have} to {act|sign} for you, and we help you {consider|choose} who, and what they {should know|would need}.
      We help {list|inventory} what is owned, where it is {kept|held} and how {each piece|it} would {pass|transfer} {today|as things stand}.
      {A marriage|A birth}, {a death|a divorce} or {a new law|a change in the rules} can {outdate|overtake} {a plan|old documents}, so we {prompt|suggest} a {fresh look|review}.
      Equal {shares|portions} and fair ones are not always {the same|alike}, and we help {families|parents} {think|talk} {that through|about the difference}.`,
  },
  charitable: {
    practice: 'charitable planning',
    topic: '{charitable giving|giving|philanthropy|charitable gifts}',
    theme: /\b(charit\w*|giving|donor|philanthrop\w*|foundations?)\b/i,
    taglines: `t:Generosity, {well|carefully} considered
      t:{Good|Generous} {works|intentions}, {wisely|thoughtfully} {planned|arranged}
      t:A {tradition|habit|legacy} of {giving|generosity|open hands}
      m:Giving, with a plan {behind it|attached}
      m:{Cause|Purpose|Mission} first. {Then the gift|Method second|Then the math}.
      m:{Deliberate|Intentional|Organized} {generosity|giving|philanthropy}
      p:Put your money where your heart is
      p:{Doing good|Giving back|Generosity}, {with a game plan|minus the guesswork|on purpose}
      p:The {fun|happy} {part|side} of {money|planning}`,
    headlines: `m:Give {on purpose|with intent}, and with a plan
      m:What to give, {when|how much} and {to whom|in what form|why}
      m:{Turn|Shape} {good intentions|scattered gifts} into a giving {plan|strategy}
      p:{Big|Generous} heart? Let’s give it a plan.
      p:So many {good causes|appeals}. Let’s {pick|choose} {favorites|a few}.
      p:Giving {it|money} away {should|ought to} be {the fun part|a joy}`,
    hope: `{generosity|giving} {gets|receives} as much {thought|care} as {earning|saving} does
      people give {as much as|what} they {mean|meant} to, and {enjoy|take pleasure in} it
      {families|parents and children} {choose|decide on} their {causes|gifts} {together|around one table}
      {good|worthy} causes can {count|rely} on {steady|thoughtful} {friends|supporters}
      {a gift|a donation} {springs|comes} from {conviction|a plan} more often than from {guilt|a deadline}
      {children|grandchildren} {learn|pick up} {generosity|giving} {at home|by example}
      {donors|givers} get to {see|watch} {the good they do|their gifts at work} {in their lifetimes|while they can}`,
    question: `How much can I {afford to |}give{ away|}, and {when|how}?
      Is there a {more thoughtful|more useful|wiser} way to {give|support this cause}?
      {Should|Could} {I|we} give {shares|stock} {instead of|rather than} {cash|writing a check}?
      {Would|Does|Might} a donor-advised fund {suit us|make sense|be worth it}?
      Is it {better|wiser} to give {now|during my life} or {in my will|later}?`,
    description: `We help you {decide|think through} how much to give, {when and in what form|in what form and when}, to the causes you {care about|believe in}.
      {What|Which asset} is given, and in which year, can matter to {both giver and charity|everyone involved}, so we {look at|compare} the #options.
      We help turn {scattered|occasional} {gifts|donations} into a {plan|habit} that {reflects|follows} what {matters to you|the family cares about}.
      {Direct|Outright} gifts, donor-advised funds and {bequests|trusts} each {suit|serve} different {aims|purposes}, and we {explain|describe} {how|the differences}.
      We help {set|find} {a level of giving|a yearly figure for gifts} that {sits|fits} {comfortably|sensibly} {beside|alongside} {other goals|a household’s own needs}.
      {Choosing|Picking} causes {together|as a family} can {teach|show} {a great deal|a lot}, and we help {start|frame} the {conversation|discussion}.`,
  },
};
