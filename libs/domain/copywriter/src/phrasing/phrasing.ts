/**
 * Ways to say one thing, one to a line. A line may begin with `t:`, `m:` or `p:` for one style only, then with `we:` or
 * `I:` for a team or one adviser only, and then with `!` if it works only where the copy says "you". The firm is "we",
 * which becomes "I" for one adviser. Within a line, `{a|b}` is a choice, `$slot` something known of the firm (`$Slot`
 * with a capital), and `~` the article for the next word.
 */
export type Phrasing = string;
