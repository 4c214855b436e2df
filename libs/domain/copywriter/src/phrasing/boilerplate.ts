/** The paragraph that closes a press release: the plain facts, in the third person. */

export const WHO_AND_WHERE = `
  $Firm is a financial {services |}firm {based |}in $place that {serves|works with} $who.
  Based in $place, $firm {serves|works with} $who.
  $Firm {serves|works with} $who from its base in $place.`;

export const WHO = `
  $Firm is a financial {services |}firm that {serves|works with} $who.
  $Firm {serves|works with} $who.`;

export const WHERE = `
  $Firm is a financial {services |}firm {based |located |}in $place.`;

export const SINCE_AND_WHAT = `
  Founded in $founded, {it|the firm} {offers|provides} $allpractices.
  The firm {opened|was founded} in $founded and {offers|provides} $allpractices.`;

export const WHAT = `
  {It|The firm} {offers|provides} $allpractices.
  {Its services include|Its work covers} $allpractices.`;

export const NAME_AND_WHAT = `
  $Firm {offers|provides} $allpractices.
  $Firm is a {firm|practice} that {offers|provides|helps with} $allpractices.
  The services {offered by|available from} $firm include $allpractices.
  $Firm helps {its clients|people} with $allpractices.
  $Firm {advises|works with} {clients|its clients} on $allpractices.
  {Clients|People} {can turn|can come|can look} to $firm for $allpractices.
  $Firm is a financial {services |}{firm|practice} whose {work|business} {includes|covers} $allpractices.
  The work of $firm {covers|includes|spans} $allpractices.`;

export const FEES = `
  It charges $cost.`;

export const VALUES = `
  The firm’s approach is {guided|shaped} by $values.
  {Its|The firm’s} {core |stated |}values include $values.
  {It|The practice} {places a high value on|is committed to|puts great weight on} $values.
  $Values are among {its|the firm’s} {guiding|central|core} {principles|values}.
  {It|The firm} {names|counts|lists} $values among its {values|principles|priorities}.
  A {commitment to|belief in|focus on} $values {underlies|guides|informs} {its|the firm’s} work.`;

export const CLOSINGS = `
  {To learn more|For more information}, visit $site.
  {More information is|Details are} {available |}at $site.`;
