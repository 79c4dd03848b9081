#import "common.typ": *
#import "tracks.typ": *

#let power-row(power) = (
  [#strong(power.name) \ #small(power.source)],
  power.rank,
  ..if "needs" in power {
    (power.check, small(power.parts), power.dc, badge(power.needs))
  } else {
    ("", small("No roll"), "", "")
  },
  with-situational(power.effect, if power.at("situations", default: "") == "" { "" } else {
    "Check " + power.situations
  }),
)

// A longer table of attacks takes the page's width, where it can run over onto the next page.
#let most-attacks-in-a-column = 5

// The rules are the same on every sheet, so they are set smaller than the character's own figures.
#let rule-size = 7.4pt

#let rule-rows(lines, head: none, first: auto) = text(size: rule-size, rows(
  (first, 1fr), lines.map(((name, words)) => (strong(name), words)), head: head, align: left + top, pad: 2.5pt,
))

#let run-in(lines) = pad(x: 3pt, top: 3pt, text(size: rule-size, lines.map(
  ((name, words)) => [#box(strong(name))~#words],
).join([ #h(2pt, weak: true) ])))

#let sheet(common, own) = {
  masthead(common, own.subtitle, {
    tiles(own.abilities)
    tiles(own.statistics)
  })

  section("Force powers", own.powers, powers => rows(
    (36mm, auto, auto, 23mm, auto, auto, 1fr),
    powers.map(power-row),
    head: ("Power", "Rank", "Check", "", "DC", "Roll", "Effect"),
    align: (column, _) => horizon + if column in (1, 2, 4, 5) { center } else { left },
  ))

  let uses = limited-uses(common, own.uses)
  let skills = section("Skills", own.skills, skills => rows(
    (1fr, auto, 9mm),
    skills.map(((name, ranks, bonus, situations)) => (
      with-situational(name, situations), small(ranks), if ranks == "" { bonus } else { strong(bonus) },
    )),
    align: (left, right + horizon, right + horizon),
    pad: 2.8pt,
  ))
  let attacks = section("Attacks", own.attacks, attacks => rows(
    (1fr, auto, auto),
    attacks.map(attack => (
      with-situational([#strong(attack.name) #h(3pt) #small(attack.note)], attack.situations),
      strong(attack.bonus), attack.damage,
    )),
    head: ("Weapon", "Attack", "Damage"),
    align: (left, center + horizon, center + horizon),
  ) + pad(x: 3pt, small[
    Hit on 10 + their Parry (close) or Dodge (ranged). They resist at DC~#own.resist + Damage.
  ]))

  let many-attacks = own.attacks.len() > most-attacks-in-a-column
  if many-attacks { attacks }

  let rules = own.rules
  let figures = (
    section("Tracks", marked-lines(common, own.tracks), tracks), uses, if not many-attacks { attacks }, skills,
  )
  let belongings = (section("Features", own.features, entries), gear(common, own.gear))
  let fight-rules = (
    section("When a Force check fails", own.failures, rule-rows.with(first: 19mm)),
    section("Fatigue", rules.fatigue, run-in),
    section(rules.dark_track, rules.dark_bands, run-in),
    section("When you are hit", rules.damage, lines => {
      pad(x: 3pt, top: 3pt, text(size: rule-size)[Roll d20 + Toughness against DC~#own.resist + the Damage.])
      block(above: 4pt, rule-rows(lines, head: ("Miss by", "Result")))
    }),
    section("Spend a Hero Point to", rules.hero_points, rule-rows),
  )
  let basic-rules = (section("Turns and movement", rules.turn, rule-rows), section("Conditions", rules.conditions, run-in))
  let levels = section("Levels", own.levels, levels => rows(
    (auto, auto, 1fr),
    levels.map(((number, title, picks)) => (strong(number), title, picks)),
    pad: 2.8pt,
  ))
  let word = section(
    "GM’s word, " + if common.verified { "verified" } else { "as the player recorded it" },
    own.word.map(((level, words)) => ("Level " + level, with-notes(common, level, words))),
    lines => rows((auto, 1fr), lines),
  )

  if own.levels.len() > 1 {
    // What play needs most comes first, so that it shares the front page.
    two-columns(..figures, ..fight-rules, ..belongings, levels, word, ..basic-rules)
  } else {
    // A first level fits one page, and all its picks are among the features.
    two-columns(..figures, ..belongings, word, ..fight-rules, ..basic-rules)
  }
}
