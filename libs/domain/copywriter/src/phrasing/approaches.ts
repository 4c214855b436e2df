/** What any adviser can stand behind, for wherever the firm has no sentence of its own. */

/** How an adviser goes about its work, in terms true of any. */
export const APPROACHES = `
  We listen {first|before we advise|#carefully}, then #explain the #options in #plain.
  {Our work|Everything} #starts with your {goals|priorities}, and the {numbers|figures} {follow from there|come second}.
  #each recommendation {comes with|arrives with} its reasons, so {that |}you can {judge|weigh} it {for yourself|on its merits}.
  We {look at|consider} the whole {picture|situation} before {suggesting|proposing} {a change to any part of it|any single change}.
  A plan should {change|bend} {as|when} life does, so we {treat|regard} it as {a working document|work in progress}.
  We would {rather|sooner} ask {one more|another} question than {make an assumption|guess}.
  No two {households|families} are {alike|the same}, so we #start {from|with} {the particulars|a blank page} {each|every} time.
  Where there are {trade-offs|drawbacks}, we {point them out|say so}{ early| plainly}.
  We {break|divide} #big #decisions into {steps|pieces} {small|short} enough to {take|handle}.
  You {set|choose} the {pace|speed}, and we keep {track of|an eye on} the {details|loose ends}.
  {Jargon|Technical language} {gets|is} {translated|put into plain words} {as we go|on the spot}.
  We {#aim|intend} to leave {you|each person} {clearer|better informed} after #each {meeting|conversation} than before{ it|}.
  {What|Whatever} is {urgent|pressing} {gets|receives} attention first, and what is {important|slow and important} is not {forgotten|left behind}.
  Good #advice {depends on|grows out of|comes from} good questions, so we ask {plenty|a great many|a lot of them}.
  {Sometimes|Now and then} the {right|sensible} {move|course} is to {wait|leave things alone}, and we are {willing|ready} to say so.
  The {point|purpose} of {a plan|planning} is {the life|everything} it {pays for|makes room for}, and we {keep|hold} that in {view|mind}.
  {Facts|The facts} get {gathered|collected} before {opinions|conclusions} get {formed|offered}.
  When we do not {know|have an answer}, we {say so|admit it}, and then we {go and find out|look into it}.
  {Simple|Plain} is our {first choice|default}, and anything {more elaborate|fancier} has to {justify itself|make its case}.
  We {ask|want to know} what {the money|all the saving} is for {well |long |}before we {discuss|get to} where it {goes|sits}.
  {An assumption|An estimate} is {labeled|marked} as one, so {nobody|no one} {mistakes it for|confuses it with} a {fact|certainty}.
  {There is|We leave} {room|time} to {sleep on|think over} a #decision before {anything is signed|it is made}.
  {Everyone|Anyone} {affected|touched} by a #decision is {welcome|invited} to {join|be part of} the #talk.
  We {like|prefer} to {compare|set out} {two or three|several} {paths|routes} before {settling on|favoring} one.
  {Disagreement|Pushback} is {useful|welcome}, because it {shows|tells} us what we have {missed|overlooked}.
  {What|Whatever} {already works|is working} can {stay|remain} {as it is|in place}.
  We {give|pay} more attention to what can be {controlled|influenced} than to {forecasts|predictions}.
  A {meeting|conversation} should {end|close} with {a next step|something settled}, and we {steer|work} toward that.
  {Earlier|Old} #decisions get {a second look|revisited} when the {facts|reasons} behind them {change|shift}.
  {Feelings|Worries} about money {tell us a great deal|are useful information}, and we {ask about|listen for} them.
  We {plan|prepare} for {surprises|the unexpected} as well as for {the likely case|things going smoothly}.
  {Small|Minor} questions get {real|proper} answers, since they {often|sometimes} {lead to|hide} {larger|bigger} ones.
  {However|No matter how} {tangled|untidy} things {look|seem}, there is a {sensible|reasonable} {first step|place to begin}.
  We {check|ask} whether an explanation {landed|made sense}, and {try again|rephrase it} if {not|need be}.
  {Where|When} a question {belongs to|calls for} {an attorney or an accountant|another professional}, we {say so|point that out}.
  The {order|sequence} of #decisions can matter as much as the {decisions|steps} themselves, so we {think about|consider} both.
  {Past|Earlier} {choices|decisions} get no {lecture|scolding} from us; we {work|go} from {today|here}.
  We {weigh|judge} {an idea|a suggestion} by how it {fits|suits} {the life around it|a particular household}, not by how {clever|new} it is.
  A {short|brief} plan is {more likely to be used|easier to follow}, so we {keep it short|leave out the padding}.
  {Priorities|Goals} {often|sometimes} {compete|collide}, and we help you {rank them|put them in order}.
  We {prefer|favor} {steady|gradual} {progress|steps} over {sudden changes|dramatic moves}.
  Before {a change|a move} is {settled|agreed}, we {ask|consider} how {hard|costly} it would be to {undo|reverse}.
  We {read|go through} the {actual|original} {documents|paperwork} {rather than|instead of} {relying on|trusting to} {memory|a summary}.
  {Costs|Taxes} are {part of|included in} {the comparison|the discussion} from the {start|outset}.
  {A recommendation|A proposal} {is offered|arrives} as {something to discuss|a draft}, and “no” is {an acceptable|a respectable} {reply|answer}.
  We {sort|separate} what is {known|certain} from what is {guessed|assumed}, and {plan|prepare} for {each|the two} differently.
  Before {adding|recommending} anything new, we {ask|check} whether {something|what is} already {there|in place} {will serve|can do the job}.
  {A rough|An approximate} answer to the {right|real} question is {more useful|worth more} than {an exact|a precise} answer to {the wrong one|a side issue}.
  We {like|try} to {hear|learn} how {earlier|past} {decisions|plans} {went|turned out}, {since|because} that {shapes|colors} the next.
  {Two people|Partners} {seldom|rarely} {see|think about} money {alike|the same way}, so we {ask|listen to} {each|both}.
  We {leave|keep} {slack|a margin} in {a plan|the numbers}, because {life|something} {tends to use it|usually claims it}.
  We {keep|like to keep} the {first|early} {steps|tasks} {small|simple}, since {getting started|making a start} is often the {hardest|slowest} part.
  Not every {question|problem} {needs|calls for} {a product|a purchase}; {some|many} {need|take} {only|just} {a conversation|a calculation}.
  We {describe|explain} what {would|could} {change our minds|make us reconsider}, {along with|as well as} what we {think|advise} {now|today}.
  {Time|Energy} is {scarce|limited} too, so we {count|weigh} the {effort|upkeep} {a strategy|an idea} {demands|asks for}.
  {When|If} {the numbers|the math} and {the gut|instinct} {disagree|part ways}, we {slow down|stop} and {ask|find out} why.
  We {return|come back} to the {original|stated} {goal|purpose} {often|regularly}, to {see|check} whether it {still holds|has moved}.
  {Each|Every} {piece|part} of a plan should have {a job|a purpose} that {can be stated|fits} in {a sentence|one line}.
  {We start|Work begins} with whatever {records|papers} {there may be|can be found}, and {gaps|blanks} {get filled|are filled in} {as we go|later}.
  {The day’s|This week’s} {headlines|stories} {get|receive} {a hearing|a glance}, and then {the plan|the long view} {gets|has} the {last|final} word.`;

export const BELIEFS = `
  We #believe {everyone|every household} {deserves|should have} {a clear|an honest} {explanation|answer} {about|when it comes to} their own money.
  Money {touches|shapes} {nearly|almost} {everything|every part of life}, and we #believe it {deserves|is worth} {an unhurried|a proper} conversation.
  We do this {work|job} because a {well-understood|well-explained} #decision can {matter|echo} for {decades|a lifetime}.
  Behind #each {account|statement} is {somebody’s|someone’s} {life|story}, and that is {the part that interests us|what we care about}.
  {Nobody|No one} should {feel|be made to feel} {foolish|small} for asking {about|how to handle} their own {money|savings}.
  People {make|reach} {wiser|calmer} #decisions when {someone|somebody} has {taken|made} the time to {listen|explain}.
  {Savings|A nest egg} {can stand for|can represent} {years|decades} of {early mornings|effort}, and that {deserves|commands} respect.
  The {arithmetic|math} {interests|absorbs} us, but the people are {why we stay|the reason we do it}.
  We #believe {finance|the financial world} is {harder to follow|more confusing} than it {needs|has} to be, and we {want|would like} to {do something about it|help change that}.
  A {good|frank} {talk|conversation} about money is {usually|often} {a talk|one} about {family|time} {as well|too}.
  {It is|We count it} a privilege to be {asked|invited} into #decisions {this|so} {personal|close to home}.
  {Nobody|No one} has a better right to understand {a plan|the numbers} than the person whose {money|future} it is.
  {Good|Sound} #advice {is|should be} {a kind|a form} of care, and that is how we {try|aim} to {give|offer} it.
  {Too many|Many} {capable|bright} people {feel|are left feeling} {lost|shut out} {around|on the subject of} money, and that {bothers|troubles} us.
  Money is {a means|a tool}, and the {interesting|real} question is {what it is for|whom it helps}.
  {Few|Not many} things {please us more than|are as satisfying as} the moment when {something|a hard idea} {clicks|makes sense}.
  {A household’s|A family’s} {plans|hopes} {deserve|merit} as much {thought|care} as {any business plan|a company gives its own}.
  We {think|believe} the future {should have|deserves} {an advocate|a voice} in {today’s|everyday} {decisions|choices}.
  {Worry|Anxiety} {thrives on|feeds on} {vagueness|guesswork}, so we {like|try} to {get specific|spell things out}.
  {Being|Feeling} {heard|understood} {comes before|matters as much as} {being advised|any calculation}, {in our view|we believe}.`;

/** Added when a passage is to be warmer. */
export const WARM_WORDS = `
  We are {glad|happy} to {take this|go} at your pace.
  You are {always |very |}welcome to ask, {however small the question|as often as you like}.
  Wherever you are starting from, we would {love|be glad} to hear {the story|about it}.
  We care {how it turns out|about the people behind the numbers}.
  It is personal work, and we would not {have|want} it {otherwise|differently}.`;
