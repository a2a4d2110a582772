# Three teams with no starter's place, deck or first Scheme in common.
extends: mini
name: three teams
periods: {count: 1, seconds: 16, max_overtimes: 0}
teams:
  Hawks:
    roster: [Point Guard, Shooting Guard, Small Forward, Power Forward, Center, Bench Guard]
    offenses: [Spread, Five Out]
    defenses: [Press, Man]
  Bay City, West:
    roster: [Bench Guard, Bench Wing, Bench Big, Center, Power Forward]
    deck: {Post Up: 9, Slash: 0}
    offenses: [Post]
    defenses: [2-3 Zone, Man]
  A/B, search="x":
    roster: [Shooting Guard, Point Guard, Bench Wing, Small Forward, Bench Big, Center, Bench Guard]
    deck: {Block: 0, Slash: 0}
    offenses: [Five Out, Post]
    defenses: [Man]
