import type { ServiceWording } from './wording';

/** For a firm that named no service. */
export const GENERAL_SERVICE: ServiceWording = {
  practice: 'financial planning',
  topic: '{money matters|financial matters|personal finances|household finances|financial affairs}',
  theme: /\bplan\b/i,
  taglines: `t:{Guidance|Advice|Planning} for the {long view|years ahead}
    t:{Order|Care|Forethought} in {money matters|financial affairs|the things that last}
    t:A {settled|considered} {view of|approach to} {money|what lies ahead}
    m:{Money|Decisions|Planning}, {in focus|made clear|thought through}
    m:{The whole|One clear} {picture|view}, {then|and} {a plan|the next step}
    m:{Money|Finances|Priorities}, {put in order|sorted out|with a method}
    p:{Money talk|Money questions}, {minus the mumbling|welcome here}
    p:{Money|Planning}, but {friendlier|in plain words|with people in it}
    p:{Goodbye|So long}, {dread|fog}. Hello, {plan|daylight}.`,
  headlines: `m:{The|Your} whole financial picture, {in focus|in one place}
    m:{Where|How} things stand, and {what to do next|which step comes first|where to go from here}
    m:{Income|Earning}, {savings|spending} and {goals|plans}, {on one page|in one view}
    p:Money talk, in words {you|people} {actually|really} use
    p:{Money|Financial} {questions|puzzles}? {Pull up a chair|We’re all ears}.
    p:Let’s {get|put} {the money stuff|all those accounts} {sorted|in order}`,
  hope: `{nobody|no one} {has to face|faces} a {big|major} #money #decision {alone|without help}
    {asking for|seeking} help with money is as {ordinary|natural} as {seeing a dentist|calling a plumber}
    {families|couples} {talk|speak} about {money|their finances} {calmly|openly} and {often|early}
    {people|families} {know|can say} where they stand and {what comes next|what to do about it}
    money {takes up|claims} {less|a smaller part} of {people’s attention|the day}
    {a written|a sensible} plan is {as common as|as familiar as} {a calendar|a spare key} in {most|ordinary} {homes|households}
    {financial|money} {choices|decisions} {follow from|reflect} what {people|families} {care about|value}`,
  question: `{Where|How} do I {even |}#start {with all this|sorting this out}?
    {Am I|Are we} {on track|doing all right}, and how {would|could} {anyone|a person} {tell|know}?
    {Which|What} {comes|should come} first, {paying off|paying down} {debt|the loans} or {saving|building savings}?
    {Is there|Could there be} a {simpler|tidier} way to {run|handle} {all this|our money}?
    {Can|Could} we {really |}afford {to move|a year off} {right now|this year}?`,
  description: `We {look at|review} what you {earn|have}, what you {owe|spend} and what you {hope for|want}, then {suggest|work out} {what to do next|the next steps}.
    {Income|Earnings}, {debts|loans}, {savings|accounts} and {hopes|goals} {go|are set} {on one page|side by side}, where they can be {weighed|compared} together.
    A {financial|written} plan {connects|links} {this month’s|today’s} {choices|habits} to {distant|later} {goals|hopes}, and we help {draw it up|draft it}.
    We help you {take stock|get the facts together}, {choose|rank} {priorities|a few goals} and {decide|agree} {what happens first|where to begin}.`,
};
