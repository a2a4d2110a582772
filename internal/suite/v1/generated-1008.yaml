extends: standard
name: generated-1008
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 3}
periods: {count: 2, seconds: 48}
switches:
  violation_is_dead_ball: false
  offensive_foul_is_dead_ball: false
  timeout_rearranges: true
  free_throw_rebounds_as_usual: true
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [5, 6, 8, 12, 15, 17, 23], contested: [11, 12, 13, 16, 17, 20, 24], foul_up_to: [4, 4, 2, 1, 1, 0, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_up_to: 10}
  drive: {number: 9, foul_up_to: 3, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 10}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 1, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 12}
  run: {break_factor: 2, help: 2}
statuses: {tired_penalty: 2, cold_penalty: 2, cold_up_to: 3, hot_bonus: 2, hot_from: 19, rhythm_bonus: 2, set_strength: 2}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 2, finishing: 2, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 0, modifiers: {roll: drive, by: this_player, bonus: 2, if: {not: {guarded: true}}}}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2, modifiers: {roll: shot, by: teammates, bonus: 2, if: {any: [{zone: true}, {on_break: false}]}}}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 1, defense: 3, rebounding: 4, stamina: 1, modifiers: {roll: shot, by: this_player, points: 1, uses: 1, per: period}}
  Bench Guard: {speed: 3, finishing: 2, shooting: 2, passing: 2, defense: 2, rebounding: 0, stamina: 4}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 0, defense: 2, rebounding: 1, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 3, stamina: 3}
offenses:
  Post: {pace: 5, triggers: {when: half_court, by: team, effects: [{effect: clock, seconds: 1, clock: game}], uses: 1, per: period}}
  Elbow: {rebounds: -2}
  Five Out: {modifiers: {roll: steal, by: rivals, bonus: -2, if: {on_break: false}}}
  Offense 1: {pace: 5, rebounds: -2, hexes: [[13, 1], [11, 15], [14, 0], [13, 11], [12, 2]], triggers: {when: period_end, by: team, effects: [{effect: draw, count: 2, coach: own}], per: period}}
defenses:
  Man: {pressure: 2}
  Press: {modifiers: {roll: pass, by: rivals, bonus: 1}}
  2-3 Zone: {modifiers: {roll: shot, by: rivals, bonus: -2, if: {status: cold}}}
  3-2 Zone: {rebounds: -2}
  Defense 1: {style: man, sag: true, pressure: 3, rebounds: -2, modifiers: {roll: screen, by: rivals, bonus: -2, if: {on_break: true}}}
cards:
  Catch and Shoot: null
  Crossover: null
  Outlet: null
  Step Back: null
  Alley-Oop: null
  Post Up: null
  Pump Fake: null
  Second Wind: null
  Block: null
  Jump the Lane: null
  Take the Charge: null
  Box Out: null
  Double Team: null
  Chase Down: {copies: 4}
  Card 1: {copies: 1, side: offense, needs: {guarded: true}, effects: [{effect: fake}, {effect: shoot}]}
  Card 2: {copies: 2, side: defense, needs: {all: [{all: [{max_slot: 4}, {min_distance: 2}]}]}, effects: [{effect: read, guess: shot, strength: 7, rebound: 3}], triggers: {when: rebound, by: team, effects: [{effect: clock, seconds: -3, clock: shot}], lasts: possession, uses: 2}}
  Card 3: {copies: 2, side: offense, when: drive, if: {min_rival_hand: 5}, modifiers: {roll: drive, bonus: 3}}
  Card 4: {copies: 3, side: offense, free: true, when: shot, modifiers: {roll: shot, bonus: 5}}
  Card 5: {copies: 3, side: defense, needs: {defender_within: 3}, effects: [{effect: help, hexes: 1}, {effect: steal, bonus: 3, safe: false}]}
  Card 6: {copies: 3, side: offense, effects: [{effect: screen, bonus: 1}]}
  Card 7: {copies: 2, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, bonus: 4}, {effect: pass, bonus: 1}, {effect: shoot}, {effect: clock, seconds: 3, clock: shot, if: {three: true}}]}
  Card 8: {copies: 1, side: defense, effects: [{effect: read, guess: move, strength: 3}, {effect: read, guess: pass, strength: 4}]}
  Card 9: {copies: 2, side: offense, needs: {min_distance: 2}, effects: [{effect: drive}]}
  Card 10: {copies: 3, side: defense, effects: [{effect: read, guess: shot, strength: 9, rebound: 6}]}
  Card 11: {copies: 3, side: offense, effects: [{effect: cut}, {effect: pass, bonus: 0, reroll: true}, {effect: shoot, bonus: 2}]}
  Card 12: {copies: 1, side: offense, free: true, modifiers: {roll: shot, by: team, bonus: 3, if: {status: tired}, lasts: next_action}}
  Card 13: {copies: 3, side: either, free: true, effects: [{effect: clear, statuses: hot, who: rivals}]}
  Card 14: {copies: 1, side: offense, effects: [{effect: pass, bonus: -1}, {effect: cut}]}
teams:
  Team 1: {roster: [Bench Guard, Small Forward, Bench Wing, Power Forward, Center, Point Guard, Bench Big], deck: {Card 2: 3, Card 4: 4, Card 7: 3, Pick and Roll: 4, Card 11: 4, Card 14: 0}, offenses: [Five Out, Post]}
  Team 2: {roster: [Bench Guard, Shooting Guard, Small Forward, Power Forward, Center, Point Guard, Bench Big, Bench Wing], deck: {Card 6: 1, Card 3: 3, Card 13: 2, Pick and Roll: 4}, offenses: [Elbow, Post, Five Out], modifiers: {roll: rebound, by: team, bonus: 1, if: {status: hot}, uses: 2, per: period}}
  Team 3: {roster: [Point Guard, Shooting Guard, Small Forward, Power Forward, Center, Bench Wing], deck: {Card 7: 2}, offenses: [Spread, Elbow, Post], defenses: [Defense 1, Man, 3-2 Zone]}
