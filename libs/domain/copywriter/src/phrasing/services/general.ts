import type { ServiceWording } from './wording';

/** For a firm that named no service. */
export const GENERAL_SERVICE: ServiceWording = {
  practice: 'financial planning',
  topic: '{financial decisions|money matters|financial questions|personal finances}',
  theme: /\bfinancial plan(?:s|ning)?\b/i,
  taglines: `t:{Guidance|Advice|Planning} for the {long term|years ahead}
    t:{Care and forethought|Good order} in {money matters|financial life}
    t:A {considered|thoughtful|steady} approach to {money|what lies ahead}
    m:{Money|Financial decisions}, {in focus|thought through}
    m:{First the picture|Priorities first}, then {the plan|the next step}
    m:{Clear|Fresh} thinking about {money|what comes next}
    p:{Money|Financial} questions {welcome|are welcome here}
    p:{A good|A friendly} place to talk {about money|things through}
    p:{Money is|Finances are} easier with {a plan|someone to ask}`,
  headlines: `t:{Thoughtful|Careful} {guidance|advice} for {the years ahead|life’s financial decisions}
    t:{A steady|A considered} approach to {money and what it is for|the decisions that matter}
    m:!Your {finances|financial life}, {in focus|thought through}
    m:{Where things stand|What matters most}, and {what to do next|which step comes first|where to go from here}
    m:{Clear thinking|A clear view} for {the next financial decision|the decisions ahead}
    p:{Money|Financial} questions? {Pull up a chair|Start here|Ask away}.
    p:{A good|A friendly} place to {talk about money|think out loud about money}
    p:{Big money decisions are|Planning ahead is} easier with {company|someone to ask}`,
  hope: `{nobody|no one} has to {face|make} a {big|major} financial decision {alone|without help}
    asking for help with money {is|feels} as {ordinary|natural} as {seeing a doctor|asking for directions}
    {people|families} talk about {money|their finances} {calmly|openly} and {often|early}
    {more people|people} {know|understand} where they stand and {what comes next|what to do next}
    money takes up less of {people’s attention|the day}, {leaving|and leaves} more room for {everything else|the rest of life}
    {financial|money} {choices|decisions} {follow from|reflect} what people {care about|value} most
    {planning ahead|having a plan} is {an ordinary|a familiar} part of {life|running a household}`,
  question: `Where do I {start|begin}?
    Am I {on track|saving enough}?
    Which {goal|decision} should come first?
    Should I pay down debt or {save|invest}?
    How do {all my accounts|the pieces of my finances} fit together?
    What should I {do next|be thinking about now}?`,
  description: `Financial planning {looks at|considers} where things stand {today|now} and what to do {next|about the years ahead}.
    We {offer|provide} financial planning, which {connects|links} today’s {decisions|choices} with {long-term goals|plans for the future}.
    {Income|Earning}, {spending and saving|saving and spending} all affect one another. Financial planning {looks at|considers} them {together|side by side}.
    Financial planning {starts|begins} with {a simple|one} question: what is {the|this} money for?
    Which goal comes first, and what will it take? We offer financial planning for questions like {these|those}.
    A financial plan {sets out|describes} what matters {most|to a household} and the steps that could {lead there|support it}.`,
};
