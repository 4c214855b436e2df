import type { ToneWording } from './wording';

export const LIVELY_TONES: Record<string, ToneWording> = {
  bold: {
    guidance: `We {take a position|have opinions} and {say so|speak up} in {short, strong|few} {sentences|words}.
      We {are willing|are not afraid} to {question|challenge} {the usual advice|conventional wisdom}.
      {Headlines|Openings} {commit to|stake out} {a view|an opinion}, and the {rest|body} {defends|supports} it.
      We {say|print} the {sentence|thing} that {others|most firms} {soften|bury}, and {back it up|give our reasons}.
      We {cut|drop} {bland|stock} {phrases|openings} that any firm {could|might} {use|sign}.
      Our {daring|nerve} {goes into|is spent on} {ideas|questions}, {never|not} {forecasts|predictions}.
      {One|A single} {striking|vivid} {line|image} {is worth|outweighs} {a page|a paragraph} of {hedges|qualifiers}.`,
    example: `{Putting it off|Waiting} is a #decision too, so {let’s make it|make it} {on purpose|deliberately}.
      {Forget|Drop} the rule of thumb. It was {written|made} for {someone else|another era}.
      {Ask|Go} for the {raise|sabbatical}, and let’s plan {around|for} it.
      {Who says|Who decided} {work|a career} {ends|stops} at {sixty-five|one fixed age}?
      {Most|Plenty of} {budgets|money rules} are {guilt|wishes} in {a spreadsheet|disguise}. {Tear this one up|Start over}.
      {Being|Staying} {busy|comfortable} is not a goal. {Name|Pick} a real one.
      {Have|Start} the {awkward|overdue} {conversation|talk} {tonight|this weekend}. {Silence|Delay} has {a price|a cost} too.`,
  },
  energetic: {
    guidance: `We {use|favor} {active|lively} verbs and a {quick|brisk} {pace|rhythm} that {keeps things moving|invites action}.
      {Sentences|Lines} {start|open} with {a verb|the action} and {stop|end} {early|before they drag}.
      We {celebrate|cheer} {progress|small steps}, then {point to|name} the next {move|one}.
      {Short|Quick} {bursts|lines} {alternate|mix} with {longer|fuller} ones, so the {page|prose} {has a pulse|never sags}.
      We {write|speak} in the present tense and {point|look} {forward|ahead}.
      {Enthusiasm|Excitement} {goes to|is for} {getting things done|the work}, {not|never} {hype|market moves}.
      {A reader|Someone reading} should {finish|get up from} {our note|the page} {wanting|itching} to {begin|get going}.`,
    example: `{One|That’s one} down, {two|three} to go, so let’s {keep moving|keep going}.
      {Forms|Papers} are in, {dates|meetings} are set, and {we’re|things are} {rolling|under way}.
      {Got|Have} {five|ten} minutes? Let’s {knock out|finish} {the first item|one thing} now.
      {New|Fresh} {month|quarter}, {clean|blank} {page|slate}. What {shall we|do we} {tackle|take on} first?
      {Done|Filed}! {Next up|On deck}: {the beneficiary forms|that old account}.
      {Grab|Bring} a {pen|coffee}, because {this one|today’s list} {goes fast|moves quickly}.
      {What|Such} a {week|morning}: {three|four} {loose ends|old chores} {tied up|gone} and {counting|more in sight}.`,
  },
  inspiring: {
    guidance: `We {talk about|describe|write about} what the money is for, {before|more than} the money itself.
      We {paint|sketch} the {destination|life ahead} in {specific|real} {detail|scenes}.
      {Stories|Pictures} of what {could be|is possible} {lead|come first}, and the {steps|tasks} {follow|come next}.
      We {honor|notice} the {effort|courage} in {ordinary|quiet} {acts|habits}, {such as|like} {saving|starting over}.
      {Hopes|Dreams} are {taken seriously|treated with respect}, then {tied|linked} to {a first step|something doable}.
      The {hero|lead} of {any|every} {story we tell|piece} is the reader, {not|never} {the firm|us}.
      We {lift|raise} the {eye|reader’s gaze} from {this month’s bills|the statement} to {the years ahead|a whole life}.`,
    example: `{Picture|Imagine} {an ordinary|a good} {Tuesday|morning} ten years from now, and let’s {work back|plan backward} from there.
      {That|The} {workshop|studio} has {waited|been a someday} long enough, so let’s {give it|pick} a date.
      {Someone|A grandchild} not yet born may {be glad of|feel} what {starts|begins} {here|today}.
      What {might|could} {a free year|an open calendar} be {for|spent on}? Let’s {write that down|start there}.
      The first in the family {to own a home|to finish college}: {imagine|picture} what {that begins|follows from that}.
      {Twenty|Thirty} years of {showing up|early shifts} {built|made} this {moment|choice}, so let’s {make it count|use it well}.`,
  },
  witty: {
    guidance: `We {allow ourselves|enjoy} a {dry|light} joke, {at the expense of|aimed at} the {jargon|paperwork} and never the {reader|person asking}.
      {Humor|Wit} is {seasoning|like salt}: a {pinch|little} {per page|here and there}, and none {on bad news|near grief}.
      We {like|enjoy} a {surprising|sly} {word|phrase}, {provided|as long as} the meaning {stays|remains} clear.
      The {facts|answer} {must|should} {stand|survive} if the {joke|quip} is {removed|missed}.
      We {laugh at|poke fun at} {ourselves|our own trade} {first|most}.
      {Understatement|A raised eyebrow} {suits|serves} us better than {puns|slapstick}.
      {A dull|A dry} {subject|topic} is {an invitation|a chance} to find {a fresh|an odd} {comparison|angle}.`,
    example: `We read the {fine print|footnotes} {for fun|on weekends}, which {explains a lot|may explain our social lives}.
      The form {runs to|has} {nine|twelve} pages and, {sadly|alas}, no {plot|pictures}.
      {Budgets|Tax rules} are like {closets|garages}: {nobody|no one} {recalls|remembers} putting all that in there.
      {This|That} {acronym|abbreviation} {stands for|hides} {four|five} words, {none of them|not one of them} {helpful|illuminating}.
      {Our|The office} {crystal ball|fortune teller} is {in the shop|on leave}, so we {made|wrote} a plan {instead|in the meantime}.
      {Good|Exciting} news for {insomniacs|light sleepers}: the {new|annual} {prospectus|plan booklet} {is here|has arrived}.
      The {shoebox|junk drawer} is a filing system with {a long history|a proud tradition}, but {there are others|we can improve on it}.`,
  },
  optimistic: {
    guidance: `We {look for|lead with} what {can be done|is possible}, without {hiding|glossing over} what is {hard|difficult}.
      We {treat|describe} a {setback|problem} as {a starting point|something to work on}, and {stay|remain} {honest|truthful} about its size.
      {Progress|Ground gained} gets {mentioned|noticed} as {readily|often} as what {remains|is left to do}.
      We {say|write} {“not yet”|“so far”} where {“never”|“failed”} would {close the door|end the story}.
      {Our hope|Our good cheer} {rests on|comes from} what people {can do|can change}, {not|never} {luck|market calls}.
      {Fear|Dread} is {a poor|a cheap} way to {get attention|open a letter}, so we {offer|show} {a possibility|a way forward} instead.
      Even {a hard|a sober} {message|letter} {ends|closes} {on|with} {something to try|a door left open}.`,
    example: `There is {a lot|plenty} to work with here, so let’s {start|begin} with {the good news|what is going well}.
      {That|This} is further along than {last spring|a year ago}, and there is {still time|room to do more}.
      One {door|route} has closed, so let’s {try|look at} the {other two|next one}.
      {A late|A slow} {start|beginning} is still {a start|a beginning}, and {this month|today} is {wide open|a good place to build from}.
      {One|Another} {card|loan} is {gone|paid off}, which {frees|leaves} {a little room|some breathing space} for {the next goal|something better}.
      The {first|original} {plan|date} {slipped|fell through}, and {the second|its replacement} may {suit|fit} better.
      {Asking|Noticing} {now|early} {leaves|gives} us {choices|time}, which is {good news|encouraging}.`,
  },
  curious: {
    guidance: `We ask {before we tell|more than we tell}, and we {want|wait for} the {whole|real} answer.
      {Open|Real} questions {turn up|appear} in {nearly|almost} everything we {write|send}.
      We {treat|see} {each|every} {story|household} as {new|unfamiliar}, and {show|admit} our interest.
      {“Why?”|“What else?”} is {among our favorite|one of our most used} {sentences|replies}.
      We {share|pass along} what we {are reading|have just learned}, {doubts|loose ends} {and all|included}.
      {A surprising|An unexpected} {answer|reply} {invites|prompts} {another question|a follow-up}, {not|never} {a lecture|a frown}.
      We {wonder|think} {aloud|on the page}, and {invite|ask} {the reader|others} to {join in|add to it}.`,
    example: `!What {would|might} you {do|change} {first|tomorrow} if {money were no object|work were optional}?
      What {would|might} {a good|the ideal} {year|decade} look like{, in detail|}?
      {Interesting|That’s new to us}. {How|Where} did {that idea|the plan} {start|begin}?
      What {was money like|did money mean} at home, {growing up|back then}?
      Why {that|this} {age|number} {in particular|and not another}? {There must be|We suspect} a story.
      {Which|What} {purchase|expense} {last year|lately} {felt|seemed} most {worthwhile|worth it}?
      We {noticed|spotted} {a pattern|something} in {March|the summer months}, and {would love|want} to {hear|know} {more|what lies behind it}.
      Who {taught|showed} the family {about saving|how to handle money}, and {did it stick|what stuck}?`,
  },
  visionary: {
    guidance: `We {connect|link} today’s {small |}#decisions to {a longer story|the decades ahead}.
      We {write|think} in {decades|generations}, and {place|set} the {day’s|week’s} news {inside|against} {that frame|them}.
      We {describe|point to} where {things|work and family life} may be {heading|going}, and {what that asks of|what it means for} today.
      We {explore|sketch} {several|two or three} {futures|scenarios}, and {call|label} none of them {a forecast|certain}.
      {Slow|Deep} {changes|shifts} {get|deserve} more of our {time|attention} than {the day’s|passing} {headlines|news}.
      {A big|A distant} {idea|picture} {always|then} {comes home|comes down} to {one household|a single choice}.
      We {start|begin} at the {horizon|far end} and {work|reason} {back|backward} to {this morning|the present}.`,
    example: `This {looks|seems} like a question about {next year|this year}, but it is {really|also} about the next {twenty|thirty}.
      {Careers|Lives} are getting longer, so let’s {plan|allow} for {a second act|more than one chapter}.
      {Suppose|Imagine that} the {children|grandchildren} {read|open} this plan {someday|one day}. What should it {tell|show} them?
      The {house|home} that {suits|fits} at {fifty|forty} may not {at eighty|later on}, so let’s {design|think} for both.
      {Some|Many} of the {jobs|careers} {today’s toddlers|the grandchildren} will {hold|choose} have no {name|title} yet. How {do|should} we {prepare|plan} for that?
      {Think of|Treat} this {gift|account} as {a tree|an orchard}, {meant|intended} for {people|those} {fifty years on|we may never meet}.
      What {should|might} the family {name|business} {stand for|mean} in {two generations|half a century}?`,
  },
};
