/** For where the facts run out. None of it says what a firm does, knows or has done. */

/** True of most people's money, and fit to open a passage. */
export const SITUATIONS = `
  {Important|Big} {financial|money} decisions {seldom|rarely} {arrive|come} {one at a time|at a convenient moment}.
  It is {hard|difficult} to {decide well|see the whole picture} when the {facts|details} are {scattered|spread} across {a stack of|so many} {statements|accounts}.
  Work and family {fill|take up} the {week|calendar}, and the {money|financial} questions {wait|pile up|get put off}.
  {One|A single} {decision|question} about $topic {tends to|can} {raise|lead to} {several|three} more.
  It is {easy|natural|tempting} to {put off|postpone} a {financial|money} decision when {it is unclear|it is not obvious} where to {start|begin}.
  Some {financial|money} {decisions|choices} {come only once|are made only once}, with {no|little} chance to {practice|rehearse}.
  Earning {a living|an income} and {managing|looking after} it are {different|separate} skills, and {few|not many} people are {taught|ever shown} the second.
  With $topic, the {hard|tricky} part is {often|usually} {knowing|working out} {which question to ask first|where to begin}.
  {A household|A family} can {manage|do fine} from {month to month|year to year} and still wonder whether it {all adds up|will be enough}.
  {Advice|Opinion} about money is {everywhere|easy to find}, but {little|not much} of it is {written|meant} for {one particular life|any one person}.
  {Life|Circumstances} can change {quickly|in a season}, and the {accounts|finances} {often|usually} take longer to {catch up|follow}.`;

/** What any adviser sets out to do, said as an aim. */
export const AIMS = `
  {Our aim|The aim|Our goal} is {for you to understand|to help you understand} {each|every} {decision|choice} before {it is made|the time comes to make it}.
  {Our hope|The hope} is that you spend less time {worrying about|wondering about} money and {have|keep} more for {everything else|the rest of life}.
  The {goal|aim|idea} is {a clearer|a better} {picture|view} of where things stand, and {of what to do next|a sensible next step}.
  We {want|would like} {financial|money} {decisions|choices} to feel {manageable|less daunting}, {one at a time|step by step}.
  We {aim|try|work} to turn {a vague worry|a general unease} into {a specific question|something specific} that can be {answered|worked on}.
  {The point|The purpose} of {a plan|planning} is the life {that it pays for|it makes room for}, and we {aim|try} to keep that {in view|in mind}.
  We {want|would like} you to {leave|end} {a conversation|each meeting} {knowing|understanding} more than {before|at the start}.
  We {aim|try|hope} to help you {tell|separate} what {needs|deserves} attention {now|today} from what can wait.
  {What we are after|What we work toward} is fewer {loose ends|open questions} and {a clearer sense of direction|more confidence about the next step}.
  We {hope|aim} to make money {an easier|a more comfortable} {subject|thing} to {think|talk} about.`;

export const BELIEFS = `
  Money {touches|shapes} {nearly|almost} every part of life, and we {believe|think} it {deserves|is worth} {an unhurried|a proper|a real} conversation.
  Behind {each|every} {account|statement|number} is {somebody’s|someone’s} {life|story}, and that is {what makes this work matter|why the details matter}.
  We {believe|think} people {make|reach} {better|calmer|wiser} decisions when {they understand|they can see} {their options|the choices in front of them}.
  A {good|frank} {talk|conversation} about money is {usually|often} {about family and time as well|about much more than money}, and that is {why it is worth having|what makes it worthwhile}.
  {Nobody|No one} has a {better|greater} right to understand {a plan|the numbers} than the person whose {money|future} it is.
  We {believe|think} {no one|nobody} should {have to|need to} feel {lost|shut out|embarrassed} when {the subject is|it comes to} their own {money|finances}.
  {Good|Useful} {advice|guidance}, {in our view|as we see it}, {begins|starts} with what {a person|someone} {wants from life|cares about}.
  We {believe|think} the {future|long term} {should have|deserves} {a voice|a say} in {today’s|everyday} {decisions|choices}.`;

/** Added when a passage is to be warmer. */
export const WARM_WORDS = `
  We would {love|be glad} to hear {your story|what is on your mind}.
  Wherever you are starting from, {questions are welcome|you are welcome here}.
  It is personal work, and we would not {have|want} it any other way.`;
